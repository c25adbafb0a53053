"""The gallery, and the level and the grid under the paths."""

import base64
import re
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

from harness import InFolder, main, snapshot

SHOTS = b"""name,x0,y0,x1,y1,kind,frames,count,directions
hop,0,0,63,0,line,9,,
march,0,100,504,100,line,99,,
ring,160,112,202,112,line,10,4,
burst,160,112,244,112,line,20,,16
wait,5,5,5,5,line,1,,
gun,,,,,aim,,,
"""


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width, height, note=b""):
    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"tEXt", b"Title\0" + note) +
            chunk(b"IDAT", zlib.compress(bytes((width + 1) * height))) + chunk(b"IEND", b""))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


class Pictures(InFolder):
    def draw(self, form, *options):
        return self.bake("-", "--strict", "-f", form, *options, input=SHOTS).stdout.decode()

    def panels(self, *options):
        return [ElementTree.fromstring(text.replace("&times;", "x")) for text in
                re.findall("<figure>.*?</figure>", self.draw("html", *options), re.S)]

    def test_a_panel_gives_its_scale_frames_and_bytes(self):
        self.assertEqual([[line.text for line in panel if line.tag != "svg"]
                          for panel in self.panels()], [
            ["hop", "63x0 px, scale 4:1", "9 frames, 40 bytes"],
            ["march", "504x0 px, scale 1:2", "99 frames, 400 bytes"],
            ["ring_0 to ring_3", "84x84 px, scale 2:1", "4 paths, 10 frames, 176 bytes"],
            ["burst", "168x168 px, scale 1:1", "16 directions, 20 frames, 462 bytes"],
            ["wait", "0x0 px, scale 8:1", "1 frame, 8 bytes"],
            ["gun", "360x360 px, scale 1:2.14", "aim table, 1542 bytes"]])

    def test_a_panel_holds_all_its_paths_at_that_scale(self):
        pictures = [panel.find("svg") for panel in self.panels()[:5]]
        for picture, count, scale in zip(pictures, (1, 1, 4, 16, 1), (4, 0.5, 2, 1, 8)):
            left, top, width, height = numbers(picture.get("viewBox"))
            self.assertEqual(float(picture.get("width")) / width, scale)
            lines = [numbers(line.get("points")) for line in picture.iter("polyline")]
            self.assertEqual(len(lines), count)
            for line in lines:
                self.assertTrue(all(left < x < left + width for x in line[::2]))
                self.assertTrue(all(top < y < top + height for y in line[1::2]))

    def test_a_layout_does_not_change_the_picture(self):
        hop = ["--from", "9,90", "--to", "300,40", "-f", "svg", "--number"]
        self.assertEqual(self.bake(*hop, "byte", "--axes", "y", "--store", "steps").stdout,
                         self.bake(*hop, "pixel").stdout)

    def test_twins_have_panels_of_their_own(self):
        panels = self.panels("--only", "ring", "--region", "both")
        self.assertEqual([panel.find("figcaption").text for panel in panels],
                         ["ring_0 to ring_3", "ring_0_pal to ring_3_pal"])

    def test_a_bank_gives_the_same_gallery(self):
        self.bake("-", "-o", "shots.bin", "-o", "shots.html", input=SHOTS)
        self.assertEqual(self.bake("shots.bin", "-f", "html").stdout.split(b"<body>")[1],
                         Path("shots.html").read_bytes().split(b"<body>")[1])

    def test_the_level_is_embedded_once_whole_and_under_the_paths(self):
        for padding in range(3):
            level = png(640, 300, b"\xff" * (70000 + padding))
            Path("level.png").write_bytes(level)
            for form, uses in (("svg", 1), ("html", 6)):
                drawn = self.draw(form, "--background", "level.png")
                self.assertEqual(re.findall('base64,(.*?)"', drawn),
                                 [base64.b64encode(level).decode()])
                self.assertEqual(drawn.count('<use href="#level"'), uses)
                self.assertLess(drawn.index("<use"), drawn.index("<polyline"))

    def test_the_level_lies_at_the_origin_and_is_not_shrunk(self):
        Path("level.png").write_bytes(png(4000, 300))
        for options, y in (([], 0), (["--y-up"], 224 - 300)):
            picture = ElementTree.fromstring(self.draw("svg", "--background=level.png", *options))
            image = picture.find(".//{*}image")
            self.assertEqual([float(image.get(key)) for key in ("y", "width", "height")],
                             [y, 4000, 300])
            left, top, width, height = numbers(picture.get("viewBox"))
            self.assertTrue(left < 0 and left + width > 4000 and top < y < top + height - 300)
            self.assertGreaterEqual(float(picture.get("width")), width - 0.5)

    def test_a_drawn_route_lies_on_the_level_where_it_was_drawn(self):
        Path("level.png").write_bytes(png(400, 300))
        Path("route.svg").write_text('<svg><line x1="16" y1="24" x2="90" y2="280"/></svg>')
        for options in ([], ["--y-up"]):
            picture = ElementTree.fromstring(
                self.bake("route.svg", "-f", "svg", "--background=level.png", *options).stdout)
            top = float(picture.find(".//{*}image").get("y"))
            line = numbers(picture.find(".//{*}polyline").get("points"))
            self.assertEqual([line[1] - top, line[-1] - top], [24, 280])

    def test_the_grids_lines_lie_on_the_tiles_edges(self):
        for tile, options, origin in ((8, [], 0), (24, [], 0), (24, ["--y-up"], 224)):
            picture = ElementTree.fromstring(self.draw("svg", "--grid", tile, *options))
            grid = picture.find("{*}g[@class='grid']")
            line, gap = numbers(grid.get("stroke-dasharray"))
            across, down = (numbers(path.get("d")) for path in grid)
            self.assertEqual(line + gap, tile)
            self.assertAlmostEqual((across[0] + line / 2 + 1) % tile, 1, 2)
            self.assertAlmostEqual((down[1] + line / 2 - origin + 1) % tile, 1, 2)
        self.assertEqual(self.draw("html", "--grid", 8).count('class="grid"'), 6)

    def test_what_is_no_whole_png_is_refused(self):
        whole = png(8, 8)
        cases = [(b"", b"not a PNG"), (b"GIF89a" + whole, b"not a PNG"), (png(0, 8), b"0 by 8"),
                 *((whole[:size], b"cut short") for size in (8, 20, 33, 60, len(whole) - 1))]
        for level, message in cases:
            Path("level.png").write_bytes(level)
            result = self.bake("--to", "9,0", "--background", "level.png", "-o", "a.svg", status=1)
            self.assertRegex(result.stderr, b"^level.png: error: .*" + message)
            self.assertFalse(Path("a.svg").exists())

    def test_the_level_is_never_overwritten(self):
        Path("level.png").write_bytes(png(8, 8))
        Path("link.svg").symlink_to("level.png")
        before = snapshot()
        for output in ("level.png", "link.svg"):
            result = self.bake("--to", "9,0", "--background", "level.png", "-f", "svg",
                               "-o", output, status=1)
            self.assertIn(b"level.png: error: this input is also the output", result.stderr)
            self.assertEqual(snapshot(), before)

    def test_options_that_cannot_work_say_so(self):
        for options, status, message in (
                *((["--grid", tile], 2, b"from 1 to 1024") for tile in ("0", "1025", "8x8", "-8")),
                (["--grid", "8"], 0, b"warning: --grid shows only in a picture"),
                (["--background", "missing.png"], 1, b"missing.png: error: cannot open it"),
                (["--background", "-", "--config", "-"], 2, b"stdin can be read once")):
            self.assertIn(message, self.bake("--to", "9,0", *options, status=status).stderr)


main()
