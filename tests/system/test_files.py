"""Nothing is lost: failures, kills, pipes and links, on a POSIX system."""

import os
import re
import resource
import signal
import subprocess
from pathlib import Path

from harness import ARCBAKE, ROOT, InFolder, main, snapshot

SMALL = ["--to", "9,0", "--frames", "2"]
LARGE = ["--to", "99,0", "--frames", "3000", "--count", "20"]
OUTPUTS = ["-o", "a.c", "-o", "a.bin", "-o", "a.csv"]
ALONE = ["-o", "alone.h", "-o", "alone.s", "-o", "alone.asm"]
PLAYER = ["--write-player", "player"]
STALE = Path("player/arcbake_lanes.h")
MARKED = b"/* arcbake player: of an older release. */\n"


class Failures(InFolder):
    def setUp(self):
        super().setUp()
        self.bake(*SMALL, *OUTPUTS)
        self.before = snapshot()

    def test_a_disk_that_fills_on_the_last_file_changes_nothing(self):
        def allow_only_the_c_and_the_bank():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1_500_000, 1_500_000))
        result = self.bake(*LARGE, *OUTPUTS, "--write-player", "new/player", status=1,
                           preexec_fn=allow_only_the_c_and_the_bank)
        self.assertIn(b"a.csv: error: cannot write it", result.stderr)
        self.assertEqual(snapshot(), self.before)

    def test_a_disk_that_fills_keeps_the_old_tables_without_the_player(self):
        self.bake(*SMALL, *ALONE)
        before = snapshot()
        for name in ALONE[1::2]:
            self.bake(*LARGE, "-o", name, status=1,
                      preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
        self.assertEqual(snapshot(), before)

    def test_a_full_stream_changes_no_file(self):
        self.bake(*LARGE, *OUTPUTS, "-o", "/dev/full", status=1)
        with open("/dev/full", "wb") as full:
            self.bake(*SMALL, "--height", "5", *OUTPUTS, "-o", "-", status=1, stdout=full)
            self.bake("--help", status=1, stdout=full)
        self.assertEqual(snapshot(), self.before)

    def held_after_drafting(self, *arguments):
        """A run whose drafts are written, held up by a pipe that nobody drains."""
        run = subprocess.Popen([ARCBAKE, *LARGE, *arguments, "-o", "-"], stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE)
        self.assertEqual(run.stdout.read(4), b"name")
        return run

    def test_a_kill_leaves_the_old_files(self):
        for blow in (signal.SIGKILL, signal.SIGTERM):
            with self.held_after_drafting(*OUTPUTS) as run:
                run.send_signal(blow)
                self.assertEqual(run.wait(), -blow)
            self.assertEqual({path: path.read_bytes() for path in Path().glob("a*")}, self.before)

    def test_a_failed_rename_puts_the_earlier_files_back(self):
        with self.held_after_drafting(*OUTPUTS, "-o", "new.raw", "-o", "late.svg") as run:
            os.mkdir("late.svg")
            self.assertIn(b"late.svg: error", run.communicate()[1])
        os.rmdir("late.svg")
        self.assertEqual(run.returncode, 1)
        self.assertEqual(snapshot(), self.before)

    def test_a_late_failure_puts_a_stale_file_back(self):
        os.mkdir("player")
        STALE.write_bytes(MARKED)
        before = snapshot()
        with self.held_after_drafting(*PLAYER, "-o", "late.svg") as run:
            self.assertEqual(STALE.read_bytes(), MARKED)  # as a kill would leave it
            os.mkdir("late.svg")
            self.assertNotIn(b"removed", run.communicate()[1])
        os.rmdir("late.svg")
        self.assertEqual((run.returncode, snapshot()), (1, before))

    def test_a_stale_file_that_another_run_removes_is_no_failure(self):
        os.mkdir("player")
        STALE.write_bytes(MARKED)
        with self.held_after_drafting(*PLAYER) as run:
            STALE.unlink()
            run.communicate()
        self.assertEqual(run.returncode, 0)

    def test_a_closed_pipe_ends_quietly_and_the_files_are_written(self):
        with self.held_after_drafting("-o", "a.csv", "--quiet") as run:
            run.stdout.close()
            self.assertEqual((run.stderr.read(), run.wait()), (b"", 0))
        self.assertEqual(Path("a.csv").read_bytes(), self.bake(*LARGE).stdout)


class Destinations(InFolder):
    def test_dev_stdout_appends_to_a_redirected_file(self):
        Path("log").write_bytes(b"first\n")
        with open("log", "ab") as log:
            self.bake(*SMALL, "-o", "/dev/stdout", stdout=log)
        self.assertEqual(Path("log").read_bytes(), b"first\n" + self.bake(*SMALL).stdout)

    def test_a_named_pipe_is_written_and_not_replaced(self):
        os.mkfifo("pipe.bin")
        with subprocess.Popen([ARCBAKE, *SMALL, "-o", "pipe.bin"]) as run:
            self.assertEqual(Path("pipe.bin").read_bytes(), self.bake(*SMALL, "-f", "bin").stdout)
        self.assertEqual((run.returncode, os.listdir()), (0, ["pipe.bin"]))

    def test_links_and_permissions_survive(self):
        Path("real.csv").touch(0o640)
        os.symlink("real.csv", "link.csv")
        os.symlink("unborn.raw", "dangling.raw")
        self.bake(*SMALL, "-o", "link.csv", "-o", "dangling.raw")
        self.assertTrue(os.path.islink("link.csv") and os.path.getsize("unborn.raw") == 12)
        self.assertEqual(Path("real.csv").read_bytes(), self.bake(*SMALL).stdout)
        self.assertEqual(os.stat("real.csv").st_mode & 0o777, 0o640)

    def test_an_input_is_safe_under_any_name(self):
        Path("in.csv").write_text("name,x1,y1\na,1,2\n")
        Path("set.cfg").write_text("speed = 2\n")
        os.link("in.csv", "hard.csv")
        os.symlink("in.csv", "soft.csv")
        before = snapshot()
        for output in ("hard.csv", "soft.csv", "set.cfg"):
            self.bake("in.csv", "--config", "set.cfg", "-o", output, status=1)
        with open("in.csv", "rb") as reading, open("in.csv", "ab") as appending:
            self.bake("-", "-o", "in.csv", status=1, stdin=reading)
            self.bake("in.csv", status=1, stdout=appending)
        self.assertEqual(snapshot(), before)


class Player(InFolder):
    def setUp(self):
        super().setUp()
        self.bake(*PLAYER)

    def assert_nothing_goes(self):
        before = snapshot()
        self.assertNotIn(b"removed", self.bake(*PLAYER).stderr)
        self.assertEqual(snapshot(), before)

    def test_each_name_is_on_record_for_when_it_goes(self):
        names = re.findall(r'"(arcbake[^"]*)"', (ROOT / "cmd/arcbake/stale.c").read_text())
        self.assertEqual(set(os.listdir("player")) - set(names), set(), "add to PLAYER_NAMES")

    def test_a_stale_file_goes_without_trace(self):
        fresh = snapshot()
        for text in (MARKED, b"\xef\xbb\xbf" + MARKED):
            STALE.write_bytes(text)
            self.assertIn(f"; removed {STALE}; clean the game's build once\n".encode(),
                          self.bake(*PLAYER).stderr)
            self.assertEqual(snapshot(), fresh)

    def test_copies_and_subfolders_stay(self):
        os.mkdir("player/old")
        for name in ("arcbake_pool_old.c", "my_pool.c", f"{STALE.name}.bak", f"old/{STALE.name}"):
            Path("player", name).write_bytes(MARKED)
        self.assert_nothing_goes()

    def test_an_old_name_without_the_mark_stays(self):
        for text in (b"", b"int mine;\n" + MARKED, MARKED[:10], b"/* Generated by arcbake */"):
            STALE.write_bytes(text)
            self.assert_nothing_goes()

    def test_only_a_regular_file_goes(self):
        Path("kept.h").write_bytes(MARKED)
        STALE.symlink_to("../kept.h")
        self.assert_nothing_goes()
        STALE.unlink()
        os.mkfifo(STALE)
        self.bake(*PLAYER, timeout=10)
        STALE.unlink()
        STALE.mkdir()
        self.assert_nothing_goes()

    def test_an_input_or_output_stays(self):
        STALE.write_bytes(MARKED + b"name,x1,y1\na,1,2\n")
        self.bake(STALE, *PLAYER)
        with STALE.open("ab") as appending:
            self.bake(*SMALL, *PLAYER, stdout=appending)
        self.assertTrue(STALE.exists())
        os.remove("player/arcbake.h")
        os.symlink(STALE.name, "player/arcbake.h")
        self.assertNotIn(b"removed", self.bake(*PLAYER).stderr)

    def test_only_tables_and_changed_files_get_a_new_date(self):
        self.bake(*SMALL, "-o", "a.c")
        fresh = snapshot()
        longer, shorter, edited, *_ = files = sorted(Path("player").iterdir())
        longer.write_bytes(fresh[longer] + b"\n")
        shorter.write_bytes(fresh[shorter][:-1])
        edited.write_bytes(fresh[edited][:-1] + b" ")
        tables = [Path("a.c"), Path("a.h")]
        for path in files + tables:
            os.utime(path, (1000, 1000))
        self.bake(*SMALL, "-o", "a.c", *PLAYER)
        self.assertEqual([path for path in files + tables if path.stat().st_mtime != 1000],
                         [longer, shorter, edited, *tables])
        self.assertEqual(snapshot(), fresh)

    def test_an_unchanged_file_still_cannot_be_another_output(self):
        os.symlink("player/arcbake.h", "link.csv")
        self.bake(*SMALL, "-o", "link.csv", *PLAYER, status=2)


main()
