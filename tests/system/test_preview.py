"""The preview page, in Chromium, as a designer uses it."""

import csv
import io
import shutil
from pathlib import Path

from browser import SHOTS, InBrowser
from harness import ROOT, main
from selenium.webdriver import ActionChains, Keys
from watching import Watcher, wait_until


class Preview(InBrowser):
    def test_a_path_shows_its_source_settings_size_and_marks(self):
        self.show("--max-distance", "300")
        self.enlarge("grenade")
        self.assertEqual(self.facts("#size"), {"frames": "30", "format": "fix16", "bytes": "124"})
        self.assertEqual(self.facts("#settings"), {
            "source": "shots.csv:2", "x0": "40", "y0": "180", "x1": "200", "y1": "120",
            "kind": "arc", "max_distance": "300", "angle_min": "180", "angle_max": "260",
            "frames": "30"})
        with_construction = self.picture()
        self.find("#construction").click()
        self.assertNotEqual(self.picture(), with_construction)

        self.enlarge("lift")
        self.assertEqual(self.facts("#marks"), {"floor": "frame 20"})
        self.assertEqual(self.facts("#settings")["ease"], "in-out-sine")
        self.press(Keys.END)
        self.assertEqual(self.facts("#settings")["source"], "shots.csv:4")
        self.enlarge("gun")
        self.assertEqual(self.facts("#size"), {"format": "aim", "bytes": "1542"})

    def test_a_frame_shows_its_own_leg_whichever_way_the_path_plays(self):
        legs = "name,x0,y0,x1,y1,kind,frames,play\nlift,0,0,0,50,line,4,%s\n,,,90,50,,2,\n"
        for play, lines in ("reverse", "3322222"), ("yoyo", "2222233322222"):
            self.show(shots=legs % play)
            self.enlarge("lift")
            shown = ""
            for _ in lines:
                shown += self.facts("#settings")["source"].removeprefix("shots.csv:")
                self.press(".")
            self.assertEqual(shown, lines, play)
            self.browser.get("about:blank")

    def test_a_frame_shows_what_its_layout_stores(self):
        layout = ["--number", "byte", "--axes", "y", "--store", "steps", "--only", "grenade"]
        self.show(*layout)
        rows = list(csv.DictReader(io.StringIO(self.bake("shots.csv", *layout).stdout.decode())))
        self.enlarge("grenade")
        for row in rows[:4]:
            self.assertEqual(self.facts("#values")["raw"], row["raw_y"])
            self.press(".")

    def test_each_frame_shows_the_values_of_the_csv(self):
        self.show("--headings", "16")
        rows = csv.DictReader(io.StringIO(
            self.bake("shots.csv", "--headings", "16", "--only", "grenade").stdout.decode()))
        self.enlarge("grenade")
        for row in rows:
            shown = self.facts("#values")
            self.assertEqual((shown["frame"], shown["raw"], shown["heading"]),
                             (row["frame"], f"{row['raw_x']}, {row['raw_y']}", row["heading"]))
            self.press(".")
        self.assertEqual(self.facts("#values")["position"], "200, 120")
        self.find("#frame").click()
        self.assertEqual(self.facts("#values")["frame"], "15")
        self.press(Keys.LEFT, ",")
        self.assertEqual(self.facts("#values")["frame"], "13")
        self.find("#play").click()
        wait_until(lambda: self.facts("#values")["frame"] != "13")

    def test_the_pointer_reads_pixels_through_zooming_and_panning(self):
        for options, down in ([], 1), (["--y-up"], -1):
            self.show(*options, shots="name,x0,y0,x1,y1,kind\ndart,100,50,111,51,line\n")
            self.enlarge("dart")  # so short a path is fitted at 8 to 1
            middle = 50 if down > 0 else 51
            self.assertEqual(self.pixel_at(0, 0), (105, middle))
            self.assertEqual(self.pixel_at(80, 40), (115, middle + 5 * down))
            self.press("dd")
            self.assertEqual(self.pixel_at(0, 0), (125, middle))
            self.press("+")
            self.assertEqual(self.pixel_at(120, 0), (135, middle))
            ActionChains(self.browser, 0).drag_and_drop_by_offset(
                self.find("canvas"), 240, 0).perform()
            self.assertEqual(self.pixel_at(0, 0), (105, middle))
            self.browser.get("about:blank")

    def test_the_bullet_is_drawn_on_the_pixel_that_is_read_out(self):
        self.show()
        self.enlarge("grenade")
        self.press(Keys.END, *"+" * 9, *"-" * 2)
        x, y = self.browser.execute_script("""
            const canvas = document.querySelector('canvas'), {width, height} = canvas;
            const data = canvas.getContext('2d').getImageData(0, 0, width, height).data;
            let [x, y, count] = [0, 0, 0];
            const isOrange = i => data[4 * i] === 255 && data[4 * i + 1] === 138;
            // The line and the other frames' dots have the bullet's color, but are thinner.
            const corners = [-2, 2].flatMap(down => [down * width - 2, down * width + 2]);
            for (let i = 0; i < width * height; i++)
                if (corners.every(away => isOrange(i + away)))
                    [x, y, count] = [x + i % width, y + Math.floor(i / width), count + 1];
            return [x / count - width / 2, y / count - height / 2].map(Math.round)""")
        self.assertEqual(self.pixel_at(x, y), (200, 120))

    def test_the_keyboard_alone_chooses_a_path_and_copies_a_pixel(self):
        self.show()
        self.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
        self.assertEqual(self.find("#name").text, "lift")
        self.press("]")
        self.assertEqual(self.find("#name").text, "ring_0")
        self.press("[[", Keys.RIGHT, Keys.UP, Keys.UP, "c/")
        self.paste()
        self.assertEqual(self.find("#search").get_attribute("value"), "201,118")

    def test_a_spreadsheet_is_given_x_and_then_y_in_two_cells(self):
        self.show()
        self.enlarge("grenade")
        self.press(Keys.RIGHT, "c")
        self.browser.execute_script(
            "const sheet = document.body.appendChild(document.createElement('div'));"
            "Object.assign(sheet, {id: 'pasted', contentEditable: true}).focus()")
        self.paste()
        cells = self.browser.find_elements("css selector", "#pasted tr:only-child td")
        self.assertEqual([cell.get_attribute("textContent") for cell in cells], ["201", "120"])

    def test_a_thousand_paths_are_searched_and_the_large_view_fits_a_laptop(self):
        self.show(shots="name,x1,y1\n" + "".join(f"shot_{i},{i % 300},9\n" for i in range(1000)))
        self.press("/", "Shot 99")
        self.assertEqual(self.names_shown(), ["shot_99", *(f"shot_99{i}" for i in range(10))])
        self.press("7", Keys.ENTER)
        self.assertEqual(self.facts("#settings")["source"], "shots.csv:999")
        self.assertEqual(self.browser.execute_script(
            "const {scrollWidth, scrollHeight} = document.documentElement;"
            "return [scrollWidth, scrollHeight]"), [1366, 768])
        self.assertGreater(self.find("canvas").size["height"], 600)

    def test_a_save_reloads_the_page_with_the_same_view_and_an_error_shows_until_it_is_mended(self):
        Path("shots.csv").write_text(SHOTS)
        shutil.copy(ROOT / "data/demo.png", "level.png")
        Watcher(self, "shots.csv", "-o", "page.html", "--background", "level.png", "--grid", "8")
        self.load()
        self.enlarge("grenade")
        self.press("++d...")
        view = self.pixel_at(0, 0), self.pixel_at(200, 0)
        Path("shots.csv").write_text(SHOTS.replace("200,120", "<b>far,120"))
        self.wait_for(lambda: 'shots.csv:2: error' in self.find("#error").text)
        self.assertIn("<b>far", self.find("#error").text)
        self.assertEqual(self.facts("#settings")["x1"], "200")
        Path("shots.csv").write_text(SHOTS.replace("200,120", "260,90"))
        self.wait_for(lambda: self.facts("#settings").get("x1") == "260")
        self.assertEqual(self.browser.find_elements("css selector", "#error"), [])
        self.assertEqual(self.find("#name").text, "grenade")
        self.assertEqual(self.facts("#values")["frame"], "3")
        self.assertEqual((self.pixel_at(0, 0), self.pixel_at(200, 0)), view)

    def test_a_files_name_stays_text(self):
        folder = Path('<!--<script>"\\&amp;<')
        folder.mkdir()
        name = f"{folder}/script><img src=x onerror=alert(1)>é.csv"
        self.show(name=name)
        self.enlarge("grenade")
        self.assertEqual(self.facts("#settings")["source"], f"{name}:2")

    def test_with_scripts_off_it_is_the_contact_sheet(self):
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled",
                        {"value": False})
        self.show()
        self.assertEqual(self.browser.find_elements("css selector", "header, canvas"), [])
        self.assertEqual(self.names_shown(), ["grenade", "lift", "ring_0 to ring_3", "gun"])


main()
