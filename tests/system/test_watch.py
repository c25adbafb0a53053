"""--watch notices every way of saving every kind of input, and survives bad saves."""

import os
import shutil
import time
from pathlib import Path

from harness import ROOT, InFolder, main, snapshot
from watching import PATIENCE_SECONDS, Watcher, wait_until

SHOTS, TABLES, PAGE = Path("shots.csv"), Path("tables.csv"), Path("page.html")
MAP = """<map orientation="orthogonal"><objectgroup name="routes">
<object id="1" name="lift" template="lift.tx" x="0" y="0"/></objectgroup></map>"""
TEMPLATE = '<template><object><polyline points="0,0 %d,0"/></object></template>'


def shots(target):
    return f"name,x1,y1,frames\ntoss,{target},0,4\n"


def last_x():
    return TABLES.read_text().splitlines()[-1].split(",")[2]


class Watching(InFolder):
    def watch(self, *more):
        SHOTS.write_text(shots(10))
        return Watcher(self, SHOTS, "-o", TABLES, "-o", PAGE, *more)

    def test_it_bakes_after_each_way_of_saving(self):
        self.watch()
        self.assertEqual(last_x(), "10")
        SHOTS.write_text(shots(20))
        wait_until(lambda: last_x() == "20")

        Path("draft").write_text(shots(30))
        Path("draft").replace(SHOTS)
        wait_until(lambda: last_x() == "30")

        SHOTS.rename("shots.csv~")
        wait_until(lambda: "cannot open it" in PAGE.read_text())
        SHOTS.write_text(shots(40))
        wait_until(lambda: last_x() == "40")

    def test_saves_with_the_same_size_and_time_are_each_baked(self):
        self.watch()
        for target in "11", "12", "13", "14", "15":
            time.sleep(0.25)  # so that the watcher has seen the file unchanged since the last save
            SHOTS.write_text(shots(target))
            os.utime(SHOTS, (1e9, 1e9))
            wait_until(lambda: last_x() == target)

    def test_a_half_written_file_keeps_the_tables_and_shows_its_error_until_it_is_whole(self):
        watcher = self.watch()
        good = TABLES.read_bytes()
        with SHOTS.open("w") as half:
            print('name,x1,y1,frames\n"to', end="", file=half, flush=True)
            watcher.wait_to_hear("shots.csv:2: error")
            wait_until(lambda: 'id="error"' in PAGE.read_text())
            self.assertEqual(TABLES.read_bytes(), good)
            self.assertIn(">toss</figcaption>", PAGE.read_text())
            print('ss",77,0,4', file=half)
        wait_until(lambda: last_x() == "77" and 'id="error"' not in PAGE.read_text())

    def test_it_may_start_with_a_bad_input(self):
        SHOTS.write_text(shots("far"))
        Watcher(self, SHOTS, "-o", TABLES, "-o", PAGE)
        self.assertIn("far", PAGE.read_text().split('id="error"')[1])
        self.assertFalse(TABLES.exists())
        SHOTS.write_text(shots(5))
        wait_until(lambda: TABLES.exists() and last_x() == "5")

    def test_a_restart_with_a_mistake_keeps_the_paths_and_shows_only_the_new_error(self):
        self.watch().stop()
        for mistake in "far", "wide":
            SHOTS.write_text(shots(mistake))
            Watcher(self, SHOTS, "-o", PAGE).stop()
            paths, error = PAGE.read_text().split('id="error"')
            self.assertIn(">toss</figcaption>", paths)
            self.assertIn(f'"{mistake}"', error)
            self.assertIn("the last that baked", error)

    def test_making_a_missing_folder_bakes(self):
        self.watch("-o", "src/game/shots.h")
        self.assertIn("make its folder first", PAGE.read_text())
        Path("src/game").mkdir(parents=True)
        wait_until(Path("src/game/shots.h").exists)
        wait_until(lambda: 'id="error"' not in PAGE.read_text())

    def test_a_deleted_output_is_baked_again(self):
        self.watch("-o", "shots.c")
        for output in TABLES, PAGE, Path("shots.h"):
            output.unlink()
            wait_until(output.exists)

    def test_its_own_writing_is_no_reason_to_bake(self):
        SHOTS.write_text(shots("far"))
        watcher = Watcher(self, SHOTS, "-o", TABLES, "-o", PAGE)
        written = PAGE.stat().st_mtime_ns
        wait_until(lambda: PAGE.stat().st_mtime_ns != written)
        self.assertEqual(watcher.log.read_text().count("error"), 1)

    def test_a_config_is_read_afresh(self):
        config = Path("game.cfg")
        config.write_text("headings = 8\n")
        self.watch("--config", config)
        self.assertIn("heading", TABLES.read_text())
        config.write_text("# nothing\n")
        wait_until(lambda: "heading" not in TABLES.read_text())

    def test_a_drawing_and_its_template_are_watched_even_while_that_is_missing(self):
        Path("level.tmx").write_text(MAP)
        Watcher(self, "level.tmx", "-o", TABLES)
        for length in 30, 60:
            Path("lift.tx").write_text(TEMPLATE % length)
            wait_until(lambda: TABLES.exists() and last_x() == str(length))
        Path("level.tmx").write_text(MAP.replace('x="0"', 'x="5"'))
        wait_until(lambda: last_x() == "65")

    def test_a_background_is_watched(self):
        shutil.copy(ROOT / "data/grenade.png", "level.png")
        self.watch("--background", "level.png")
        self.assertIn('id="level" y="0" width="8"', PAGE.read_text())
        shutil.copy(ROOT / "cmd/rom/res/boss.png", "level.png")
        wait_until(lambda: 'id="level" y="0" width="8"' not in PAGE.read_text())
        self.assertNotIn('id="error"', PAGE.read_text())

    def test_the_error_page_keeps_the_background(self):
        shutil.copy(ROOT / "data/grenade.png", "level.png")
        self.watch("--background", "level.png")
        SHOTS.write_text(shots("far"))
        wait_until(lambda: 'id="error"' in PAGE.read_text())
        self.assertIn('id="level" y="0" width="8"', PAGE.read_text())

    def test_a_usage_error_that_a_later_save_causes_does_not_end_it(self):
        config = Path("game.cfg")
        config.write_text("to = 10,0\n")
        watcher = Watcher(self, "--config", config, "-o", TABLES)
        config.write_text("# nothing\n")
        self.bake("--config", config, status=2)
        watcher.wait_to_hear("there is no target")
        config.write_text("to = 20,0\n")
        wait_until(lambda: last_x() == "20")

    def test_it_refuses_to_put_a_page_or_an_error_page_over_the_users_own(self):
        PAGE.write_text("<!DOCTYPE html>\n<title>My game</title>\n")
        for text in None, shots("far"), shots(10):
            if text:
                SHOTS.write_text(text)
            before = snapshot()
            refusal = self.bake("--watch", SHOTS, "-o", PAGE, status=1, timeout=PATIENCE_SECONDS)
            self.assertIn(b"page.html: error: arcbake did not write", refusal.stderr)
            self.assertEqual(snapshot(), before)

    def test_a_page_that_the_user_puts_there_later_is_safe_too(self):
        watcher = self.watch()
        PAGE.write_text("mine")
        SHOTS.write_text(shots("far"))
        watcher.wait_to_hear("will not overwrite")
        self.assertEqual((watcher.stop(), PAGE.read_text()), (0, "mine"))

    def test_an_error_page_never_replaces_an_input(self):
        PAGE.write_text(shots("far"))
        refusal = self.bake("--watch", PAGE, "-o", PAGE, status=1, timeout=PATIENCE_SECONDS)
        self.assertIn(b"would be lost", refusal.stderr)
        self.assertEqual(PAGE.read_text(), shots("far"))

    def test_ctrl_c_ends_it_cleanly_after_a_bake(self):
        watcher = self.watch()
        SHOTS.write_text(shots(20))
        wait_until(lambda: last_x() == "20")
        self.assertEqual(watcher.stop(), 0)
        self.assertEqual(set(Path().iterdir()), {SHOTS, TABLES, PAGE, watcher.log})


main()
