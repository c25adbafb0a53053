"""The Makefile of --init, over a stand-in for SGDK's that logs what it is asked for."""

import os
import re
import shutil
from pathlib import Path

from harness import ARCBAKE, InFolder, main, snapshot

STAND_IN = """SOURCES := $(wildcard src/*.c)
release debug clean asm:
\t@echo $@ $(SOURCES) $(EXTRA_FLAGS) >>log
"""


class Init(InFolder):
    def setUp(self):
        super().setUp()
        for folder in ("src", "sdk"):
            Path(folder).mkdir()
        Path("sdk/makefile.gen").write_text(STAND_IN)
        self.bake("--init")

    def make(self, *arguments, gdk="sdk", status=0):
        return self.call("make", f"ARCBAKE={ARCBAKE}", *arguments, status=status,
                         env={"PATH": os.environ["PATH"], "GDK": gdk})

    def logged(self):
        return Path("log").read_text().splitlines()

    def test_goals_and_variables_are_passed_on_in_order(self):
        self.make()
        self.make("-j4", "clean", "debug", "asm", "EXTRA_FLAGS=-DA -DB")
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"] + [
            f"{goal} src/shots.c -DA -DB -Isrc" for goal in ("clean", "debug", "asm")])

    def test_it_bakes_before_sgdk_lists_its_sources_but_not_to_clean(self):
        os.remove("src/shots.c")
        self.make("-j4", "clean", "release")
        self.assertEqual(self.logged(), ["clean -Isrc", "release src/shots.c -Isrc"])

    def test_an_edit_changes_the_tables_and_not_the_player(self):
        files = [path for path in Path().rglob("*") if path.is_file()]
        for path in files:
            os.utime(path, (1000, 1000))
        Path("shots.csv").write_text("name,x1,y1\nrock,30,0\n")
        self.make()
        self.assertEqual({str(path) for path in files if path.stat().st_mtime != 1000},
                         {"shots.csv", "src/shots.c", "src/shots.h"})
        self.assertNotIn(b"--write-player", self.make().stdout)

    def test_a_bad_shot_list_stops_the_build(self):
        Path("shots.csv").write_text("name,x1,y1\nrock,far,0\n")
        os.utime("src/shots.c", (1000, 1000))
        self.assertIn(b"shots.csv:2: error", self.make("-j4", status=2).stderr)
        self.assertFalse(Path("log").exists())

    def test_gdk_is_asked_for_and_paths_may_have_backslashes(self):
        self.assertIn(b"GDK is not set", self.make(gdk="", status=2).stderr)
        self.make("MAKE=" + shutil.which("make").replace("/", "\\"), gdk=".\\sdk")
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"])

    def test_make_exe_may_be_started_by_a_path_in_quotes(self):
        Path("sdk/bin").mkdir()
        Path("sdk/bin/make").symlink_to(shutil.which("make"))
        self.make('MAKE=/c/game/"C:/sgdk/bin/make.exe"')
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"])

    def test_sgdk_shares_the_jobs(self):
        self.assertNotIn(b"jobserver unavailable", self.make("-j4").stderr)

    def test_a_missing_file_is_baked_again(self):
        before = snapshot()
        for lost in ("src/shots.h", "src/arcbake", "src/arcbake/arcbake_68000.s"):
            self.call("rm", "-r", lost)
            self.make()
            self.assertLessEqual(before.items(), snapshot().items())

    def test_tables_alone_need_no_player(self):
        self.call("rm", "-r", "Makefile", "src/shots.c", "src/shots.h", "src/arcbake")
        self.bake("--init", "-f", "h")
        Path("shots.csv").write_text("name,x1,y1,frames\nrock,30,0,7\n")
        os.utime("src/shots.h", (1000, 1000))
        for _ in range(2):
            self.make()
            self.assertEqual(os.listdir("src"), ["shots.h"])
            self.assertIn("ROCK_FRAMES 7\n", Path("src/shots.h").read_text())
            os.remove("src/shots.h")


# One make that lists its sources as it starts, and looks at a header before the tables, as a
# makefile that includes SGDK's does.
OWN_MAKEFILE = """SOURCES := $(wildcard src/*.c src/*/*.c)
rom: main.o $(SOURCES)
\t@cat main.o >$@; echo $(SOURCES) >>$@
main.o: src/shots.h
\t@grep 'define GRENADE_FRAMES' $< >$@
"""


class OwnMakefile(InFolder):
    def set_up(self, *options):
        Path("src").mkdir()
        Path("Makefile").write_text(OWN_MAKEFILE)
        said = self.bake("--init", *options).stderr.decode()
        rule = re.search(r"(?sm)its end:\n(.*?)^- ", said)[1]
        Path("Makefile").write_text(OWN_MAKEFILE + rule)
        self.make()

    def make(self):
        path = f"{Path(ARCBAKE).parent}:{os.environ['PATH']}"
        return self.call("make", env={"PATH": path}, timeout=60).stdout

    def age_files(self):
        for path in Path().rglob("*"):
            os.utime(path, (1000, 1000))

    def check_an_edit(self):
        self.age_files()
        self.assertNotIn(b"arcbake", self.make())
        Path("shots.csv").write_text("name,x1,y1,frames\ngrenade,30,0,7\n")
        self.make()
        self.assertIn("GRENADE_FRAMES 7\n", Path("rom").read_text())

    def test_one_make_brings_an_edit_into_the_rom(self):
        self.set_up()
        self.check_an_edit()

    def test_likewise_without_the_player(self):
        self.set_up("-f", "h")
        self.check_an_edit()

    def test_one_make_bakes_missing_sources_and_builds_them(self):
        self.set_up()
        self.call("rm", "-r", "src/arcbake", "src/shots.c", "rom")
        self.make()
        self.assertIn("src/shots.c src/arcbake/arcbake_player.c", Path("rom").read_text())

    def test_a_shot_list_dated_in_the_future_is_baked_once(self):
        self.set_up()
        os.utime("shots.csv", (2 ** 32, 2 ** 32))
        self.assertEqual(self.make().count(b"--write-player"), 1)


main()
