"""--watch notices every way of saving every kind of input, and survives bad saves."""

import os
import shutil
import time
from pathlib import Path

from harness import ROOT, InFolder, main
from watching import Watcher, wait_until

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

    def test_an_error_page_never_replaces_an_input(self):
        PAGE.write_text(shots("far"))
        Watcher(self, PAGE, "-o", PAGE).wait_to_hear("would be lost")
        self.assertEqual(PAGE.read_text(), shots("far"))

    def test_ctrl_c_ends_it_cleanly_after_a_bake(self):
        watcher = self.watch()
        SHOTS.write_text(shots(20))
        wait_until(lambda: last_x() == "20")
        self.assertEqual(watcher.stop(), 0)
        self.assertEqual(set(Path().iterdir()), {SHOTS, TABLES, PAGE, watcher.log})


main()
