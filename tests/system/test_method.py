"""What the preview page draws and says about the method, in Chromium."""

import csv
import io
import math
import re
import struct
import zlib
from pathlib import Path

from browser import InBrowser
from harness import main
from selenium.webdriver import Keys

THROW = "name,x0,y0,x1,y1\ngrenade,40,180,200,180\n"
ORANGE = (255, 138, 92)

# Draws the view again, and gives each text with its left, its baseline and its right.
LABELS = """
    const pen = CanvasRenderingContext2D.prototype, {fillText} = pen, written = new Map();
    pen.fillText = function (text, x, y, widest) {
        written.set(text, [x, y, x + Math.min(widest, this.measureText(text).width)]);
        fillText.call(this, text, x, y, widest);
    };
    for (const _ of [1, 2]) {
        written.clear();
        document.getElementById('others').click();
    }
    pen.fillText = fillText;
    return Object.fromEntries(written)"""

# The left, top, right and bottom of the canvas's pixels that have a color.
EXTENT = """
    const canvas = document.querySelector('canvas'), {width, height} = canvas;
    const data = canvas.getContext('2d').getImageData(0, 0, width, height).data;
    let box = null;
    for (let i = 0; i < width * height; i++) {
        if (arguments[0].some((value, part) => data[4 * i + part] !== value))
            continue;
        const [x, y] = [i % width, Math.floor(i / width)];
        box = box ? [Math.min(box[0], x), box[1], Math.max(box[2], x), y] : [x, y, x, y];
    }
    return box"""


def write_level(color, width=320, height=224):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
    Path("level.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress((b"\0" + bytes(color) * width) * height))
        + chunk(b"IEND", b""))


def numbers(text):
    return [float(word) for word in text.rstrip("°").split(",")]


class Method(InBrowser):
    def rows(self, *options):
        return list(csv.DictReader(io.StringIO(self.bake("shots.csv", *options).stdout.decode())))

    def extent(self, color):
        return self.browser.execute_script(EXTENT, color)

    def color_at(self, x, y):
        """The canvas's color, so far from its middle."""
        return self.browser.execute_script(
            "const canvas = document.querySelector('canvas'), [x, y] = arguments;"
            "return [...canvas.getContext('2d').getImageData("
            "canvas.width / 2 + x, canvas.height / 2 + y, 1, 1).data]", x, y)

    def labels(self):
        """The texts in the picture, which have to be whole and clear of each other."""
        found = self.browser.execute_script(LABELS)
        size = self.find("canvas").size
        for text, (left, y, right) in found.items():
            self.assertTrue(0 <= left < right <= size["width"] and 10 <= y <= size["height"], text)
            for other, (other_left, other_y, other_right) in found.items():
                self.assertTrue(other == text or abs(y - other_y) >= 12 or right <= other_left
                                or other_right <= left, (text, other))
        return set(found)

    def test_an_arc_gives_its_construction_which_fits_in_the_view(self):
        for options, up in ([], -1), (["--y-up"], 1):
            self.show("--max-distance", "320", "--angle-range", "180,260", *options, shots=THROW)
            self.enlarge("grenade")
            arc = {name: numbers(text) for name, text in self.facts("#arc").items()}
            self.assertEqual((arc["distance"], arc["angle"]), ([160], [220]))
            radius = 80 / math.sin(math.radians(110))
            lift = radius * (1 + math.cos(math.radians(110)))
            self.assertAlmostEqual(arc["radius"][0], radius, 2)
            self.assertAlmostEqual(arc["lift"][0], lift, 2)
            self.assertEqual(arc["reference point"], [120, round(180 + up * lift, 3)])
            self.press("2")
            self.assertEqual(self.labels(),
                             {"center, angle 220°", "reference point", "start", "target"})
            lowest = self.pixel_at(0, self.find("canvas").size["height"] // 2 - 2)[1]
            self.assertGreater(up * (180 - lowest), 2 * radius - lift)
            self.browser.get("about:blank")

    def test_a_path_shows_its_rows_as_they_were_typed_and_as_text(self):
        rows = ['lift, 10.50,20,10,100,line,"</script><b>up</b> & \\away"', ",,,90,100,,"]
        self.show(shots="\n".join(["name,x0,y0,x1,y1,kind,note_why", "dart,0,0,9,9,,", *rows, ""]))
        self.enlarge("lift")
        self.assertEqual(self.find("#typed").text.splitlines()[-2:], rows)
        self.assertNotIn("dart", self.find("#typed").text)
        self.browser.get("about:blank")
        self.show(shots="name\tx1\ty1\tcount\r\ndart\t9\t9\t\r\nring\t40\t0\t4")
        self.enlarge("ring_2")
        self.assertEqual(self.find("#typed").get_attribute("textContent"),
                         "name\tx1\ty1\tcount\nring\t40\t0\t4")

    def test_a_later_leg_shows_its_own_start(self):
        for options in [], ["--y-up"]:
            self.show(*options)
            self.enlarge("lift")
            for key, start in (Keys.HOME, ["10", "20"]), (Keys.END, ["10", "100"]):
                self.press(key)
                self.assertEqual([self.facts("#settings")[name] for name in ("x0", "y0")], start)
            self.browser.get("about:blank")

    def test_a_fan_and_a_list_are_shown_whole_with_their_names(self):
        self.show(shots="name,x1,y1,kind,count,list\nnear,40,0,arc,,throws\nring,40,0,line,4,\n"
                        "far,300,0,arc,,throws\n")
        self.enlarge("ring_0")
        self.assertEqual(self.labels(), {"ring_1", "ring_2", "ring_3"})
        self.assertEqual(self.pixel_at(0, 0), (0, 0))
        self.enlarge("near")
        self.assertIn("far", self.labels())
        self.assertNotIn("ring_1", self.labels())
        self.assertAlmostEqual(self.pixel_at(0, 0)[0], 150, delta=1)

    def test_a_lob_tables_samples_fly_as_the_arcs_to_the_same_targets_do(self):
        self.show(shots="name,kind,speed,reach_x,reach_y,x0,y0,x1,y1\nmortar,lob,3,128,64,,,,\n"
                        "far,arc,3,,,160,112,288,112\nnear,arc,3,,,160,112,192,112\n"
                        "high,arc,3,,,160,112,288,48\n")
        self.assertEqual(len(self.find("figure").find_elements("css selector", "polyline")), 10)
        for sample, name in ("mortar", "far"), ("mortar_6", "near"), ("mortar_8", "high"):
            rows = self.rows("--only", name)
            self.enlarge(sample)
            self.press("." * 7)
            for shown, axis in zip(numbers(self.facts("#values")["position"]), "xy"):
                self.assertAlmostEqual(shown, float(rows[7][axis]), delta=1)
            frames = re.search(r"in (\d+) frames", self.find("#stored").text)[1]
            self.assertAlmostEqual(int(frames), len(rows) - 1, delta=1)

    def test_an_aim_tables_samples_go_all_round_at_its_speed(self):
        self.show(shots="name,kind,speed\ngun,aim,2.5\n")
        for sample in 0, 1, 5, 8, 15, 22:
            self.enlarge(f"gun_{sample}")
            self.press(Keys.END)
            x, y = numbers(self.facts("#values")["position"])
            self.assertAlmostEqual(math.hypot(x - 160, y - 112), 150, delta=0.1)
            self.assertAlmostEqual(math.degrees(math.atan2(y - 112, x - 160)) % 360, 15 * sample,
                                   delta=0.2)

    def test_a_direction_of_a_volley_shows_its_own_values(self):
        self.show("--headings", "16",
                  shots="name,x1,y1,kind,frames,directions\nneedle,100,0,line,10,16\n")
        for name, raw, heading in ("needle_5", "-38, 92", "5"), ("needle", "100, 0", "0"):
            self.enlarge(name)
            self.press(Keys.END)
            self.assertEqual([self.facts("#values")[fact] for fact in ("raw", "heading")],
                             [raw, heading])

    def test_a_layout_is_drawn_as_its_whole_path_beside_all_that_it_stores(self):
        hop = "name,x1,y1,height,frames\nhop,80,0,30,40\n"
        self.show("--number", "pixel", shots=hop)
        self.enlarge("hop")
        plain = self.extent(ORANGE)
        self.browser.get("about:blank")
        layout = ["--number", "byte", "--axes", "y", "--store", "steps"]
        self.show(*layout, shots=hop)
        self.enlarge("hop")
        self.assertEqual(self.extent(ORANGE), plain)
        self.assertEqual(self.facts("#size"),
                         {"frames": "40", "layout": "y_steps", "format": "byte", "bytes": "41"})
        self.assertEqual(self.find("#stored").text.split()[1:],
                         [row["raw_y"] for row in self.rows(*layout)])

    def test_other_paths_are_named_and_outlined_on_a_pale_level(self):
        write_level((225, 240, 255))
        self.show("--background", "level.png", shots="name,x0,y0,x1,y1,kind\n"
                  "mine,100,100,200,124,line\nother,20,112,300,112,line\n")
        self.enlarge("mine")
        self.find("#others").click()
        self.assertEqual(self.labels(), {"other"})
        column = [sum(self.color_at(-200, y)[:3]) for y in range(-8, 14)]
        self.assertLess(min(column), column[0] / 2)
        self.assertGreater(max(column), 450)

    def test_marks_at_a_paths_end_have_whole_labels_that_keep_apart(self):
        self.show(shots="name,x0,y0,x1,y1,kind,frames,mark\n"
                        "dart,0,0,300,0,line,30,the_first_of_three\n"
                        ",,,301,0,,1,second\n,,,302,0,,1,third\n")
        self.enlarge("dart")
        self.assertEqual(self.labels(), {"the_first_of_three, frame 30", "second, frame 31",
                                         "third, frame 32"})

    def test_with_y_up_the_levels_bottom_left_pixel_is_0_0(self):
        write_level((255, 0, 0), 1, 1)
        self.show("--y-up", "--background", "level.png",
                  shots="name,x0,y0,x1,y1,kind,frames\ndart,0,0,0,8,line,1\n")
        self.enlarge("dart")
        self.press(Keys.END, "+++")
        middle = self.find("canvas").size
        left, top, right, bottom = self.extent(self.browser.execute_script(
            "const canvas = document.querySelector('canvas'), {width, height} = canvas;"
            "const {data} = canvas.getContext('2d').getImageData(0, 0, width, height);"
            "const at = data.findIndex((red, i) => i % 4 === 0 && red > 150 && data[i + 1] < 30);"
            "return [...data.slice(at, at + 3)]"))
        y = (top + bottom) // 2 - middle["height"] // 2
        self.assertEqual(self.pixel_at((left + right - middle["width"]) // 2, y), (0, 0))
        self.assertAlmostEqual(self.extent(ORANGE)[3], (top + bottom) / 2, delta=4)

    def test_with_y_up_the_screen_lies_on_the_level_of_a_drawing(self):
        write_level((255, 0, 0))
        self.show("--y-up", "--background", "level.png", name="level.svg", shots=(
            '<svg xmlns="http://www.w3.org/2000/svg"><path id="dart" d="M10,10H90"/></svg>'))
        self.enlarge("dart")
        self.press("1")
        self.assertGreater(self.color_at(9, 9)[0], 150)
        self.assertAlmostEqual(self.pixel_at(0, 0)[1], -112, delta=1)

    def test_playing_does_not_draw_the_other_paths_again(self):
        self.show()
        self.enlarge("grenade")
        self.find("#others").click()
        self.browser.execute_script(
            "window.lines = 0; CanvasRenderingContext2D.prototype.lineTo = () => window.lines++")
        before = self.picture()
        self.find("#frame").click()
        self.assertNotEqual(self.picture(), before)
        self.assertEqual(self.browser.execute_script("return window.lines"), 0)
        self.find("#others").click()
        self.assertGreater(self.browser.execute_script("return window.lines"), 0)


main()
