"""Drawings from the command line: any name, any way of saving, templates, and each limit."""

import csv
import itertools
import os
import re
import resource
import struct
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from harness import CONSOLE_CC, ROOT, InFolder, machine, main
from shooter_map import shooter_map

LIMITS = (ROOT / "lib/base/limits.h").read_text()
STROKE = '<polyline points="0,0 1,0"/>'


def limit(name):
    return int(re.search(rf"\b{name} = (\d+),", LIMITS)[1])


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>'


def tmx(objects):
    return f'<map orientation="orthogonal"><objectgroup name="air">{objects}</objectgroup></map>'


def named(names):
    return tmx("".join(f"<object name={quoteattr(name)}>{STROKE}</object>" for name in names))


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (256_000_000, 256_000_000))


class WithDrawing(InFolder):
    def names(self, drawing, *options):
        table = self.bake("-", *options, input=drawing.encode()).stdout.decode().splitlines()
        return [row["name"] for row in csv.DictReader(table) if row["frame"] == "0"]

    def refused(self, drawing, message):
        result = self.bake("-", input=drawing.encode(), status=1, preexec_fn=cap_memory)
        self.assertRegex(result.stderr.decode(), rf"^stdin:\d+: error: .*{message}")


class Names(WithDrawing):
    def test_any_name_stays_text_in_each_format(self):
        odd = ['"; int x; /*', "*/", "??/", "</title><b>", "=1+1", "a,b\nc", "%s%n", "int", "9",
               "敵", "弾", "🙂", " ", "mw_ms_to", "x" * 300, "x" * 301, "7" * 200]
        names = self.names(named(odd), "--region", "both")
        self.assertEqual(len({name.lower() for name in names}), 2 * len(odd))
        for name in names:
            self.assertRegex(name, r"\A[A-Za-z_][A-Za-z0-9_]{0,199}(_pal)?\Z")
        self.bake("-", "--region", "both", "-o", "t.c", "-o", "t.svg", "-o", "t.bin",
                  "--write-player", "arcbake", input=named(odd).encode())
        self.call(*CONSOLE_CC, "-Wall", "-Werror", "-c", "t.c")
        titles = [title.text for title in ElementTree.parse("t.svg").findall(".//{*}g/{*}title")]
        self.assertEqual(titles, names)
        self.assertEqual(self.bake("t.bin").stdout,
                         self.bake("-", "--region", "both", input=named(odd).encode()).stdout)

    def test_many_repeats_are_numbered_in_order(self):
        self.assertEqual(self.names(named(["a"] * 60000)),
                         ["a"] + [f"a_{n}" for n in range(2, 60001)])

    def test_long_names_that_differ_only_at_the_end(self):
        drawn = [f"{n // 2:x>200}" for n in range(20000)]
        names = self.names(named(drawn))
        self.assertEqual(names[::2], drawn[::2])
        self.assertEqual(len(set(names)), len(drawn))


class Saving(WithDrawing):
    def test_each_way_of_saving_gives_the_same_table(self):
        for drawing in named(["día"]), svg('<polyline id="día" points="0,0 1,0"/>'):
            for encoding, declared in (("utf-8", "UTF-8"), ("utf-8-sig", "UTF-8"),
                                       ("utf-16", "UTF-16"), ("utf-16-be", "UTF-16"),
                                       ("cp1252", "windows-1252")):
                text = f'<?xml version="1.0" encoding="{declared}"?><!-- <svg> -->{drawing}'
                bom = "\ufeff" if encoding == "utf-16-be" else ""  # that codec adds none
                saved = (bom + text).replace("><", ">\r\n<").encode(encoding)
                self.assertEqual(self.bake("-", input=saved).stdout.splitlines()[1:],
                                 [b"d_a,0,0,0,0,0", b"d_a,1,1,0,64,0"], encoding)

    def test_utf_32_is_refused_with_the_fix(self):
        for encoding in "utf-32", "utf-32-le", "utf-32-be":
            Path("a.svg").write_bytes(svg(STROKE).encode(encoding))
            self.assertIn(b"as UTF-8", self.bake("a.svg", status=1).stderr)

    def test_a_file_cut_anywhere_is_refused_with_its_line(self):
        for name, drawing in ("a.tmx", named("a")), ("a.svg", svg(STROKE)):
            for size in range(0, len(drawing), 7):
                Path(name).write_text(drawing[:size])
                self.assertIn(f"{name}:1: error".encode(), self.bake(name, status=1).stderr)


class FractionalStarts(WithDrawing):
    def test_the_start_plus_the_last_offset_is_the_targets_pixel(self):
        places = [-20.67, -20.4, -3, 20.2, 20.4, 20.67, 51, 50.8, 70.3]
        lines = [(start, end) for start in places for end in places if start != end]
        Path("a.svg").write_text(svg("".join(
            f'<line x1="{start}" y1="{end}" x2="{end}" y2="{start}"/>' for start, end in lines)))
        Path("a.csv").write_text("name,x0,y0,x1,y1\n" + "".join(
            f"p{n},{start},{end},{end},{start}\n" for n, (start, end) in enumerate(lines)))
        for name, (number, scale), play in itertools.product(
                ("a.svg", "a.csv"), (("pixel", 1), ("fix16", 64), ("fix32", 1024)),
                ("forward", "reverse", "yoyo")):
            options = name, "--number", number, "--play", play, "--frames", "2"
            table = self.bake(*options).stdout
            self.bake(*options, "-o", "a.bin")
            self.assertEqual(self.bake("a.bin").stdout, table)
            ends = [row for row in csv.DictReader(table.decode().splitlines())
                    if row["frame"] == "2"]
            bank = Path("a.bin").read_bytes()
            starts = [struct.unpack_from(">ii", bank, 16 + 32 * n + 24) for n in range(len(lines))]
            in_c = re.findall(r"^const ArcPath .*, (-?\d+), (-?\d+)};",
                              self.bake(*options, "-f", "c").stdout.decode(), re.M)
            self.assertEqual([(int(x), int(y)) for x, y in in_c], starts)
            landed = [[whole + (int(end[raw]) + scale // 2) // scale
                       for whole, raw in zip(start, ("raw_x", "raw_y"))]
                      for start, end in zip(starts, ends)]
            targets = [line if play == "reverse" else line[::-1] for line in lines]
            self.assertEqual(landed, [[round(x), round(y)] for x, y in targets], options)


class Templates(WithDrawing):
    TEMPLATE = f"<template><object>{STROKE}</object></template>"

    def test_only_a_regular_file_is_read(self):
        os.mkfifo("pipe.tx")
        os.mkdir("folder.tx")
        for path in "pipe.tx", "folder.tx":
            self.refused(tmx(f'<object template="{path}"/>'), "not a regular file")

    def test_an_absolute_path_is_not_beside_the_map(self):
        Path("a.tx").write_text(self.TEMPLATE)
        os.mkdir("maps")
        Path("maps/a.tmx").write_text(tmx(f'<object id="3" template="{Path("a.tx").resolve()}"/>'))
        self.assertIn(b"air_3,1,1,0", self.bake("maps/a.tmx").stdout)

    def test_no_output_replaces_one_by_another_name(self):
        Path("a.tx").write_text(self.TEMPLATE)
        os.symlink("a.tx", "out.raw")
        result = self.bake("-", "-o", "out.raw", input=tmx('<object template="a.tx"/>').encode(),
                           status=1)
        self.assertIn(b"also the output", result.stderr)
        self.assertEqual(Path("a.tx").read_text(), self.TEMPLATE)

    def test_a_file_counts_once_toward_the_limit_on_bytes(self):
        for name in "ab":
            Path(f"{name}.tx").write_text(self.TEMPLATE.ljust(33 << 20))
            Path(f"{name}.tmx").write_text(tmx(f'<object template="{name}.tx"/>'))
        self.bake("a.tmx", "a.tmx")
        self.assertIn(b"64 MiB", self.bake("a.tmx", "b.tmx", status=1).stderr)

    def test_the_limit_on_files(self):
        most = limit("MAX_TEMPLATE_FILES")
        for n in range(most + 1):
            Path(f"{n}.tx").write_text(self.TEMPLATE)
            Path(f"{n}.tmx").write_text(tmx(f'<object template="{n}.tx"/>'))
        maps = [f"{n}.tmx" for n in range(most + 1)]
        self.bake(*maps[:-1])
        self.assertIn(f"{most} templates".encode(), self.bake(*maps, status=1).stderr)


class Shooter(InFolder):
    """A real shooter's map of this size takes 19 KB in the game's own form."""

    STEPS = ("--number", "byte", "--store", "steps")

    def setUp(self):
        super().setUp()
        Path("level.tmx").write_text(shooter_map(routes=175, shapes=92))

    def bake_routes(self, *options):
        return self.bake("level.tmx", "--class", "Path", *options).stdout

    def link(self, source):
        """The ROM's bytes, which start with the list's address."""
        Path("game.c").write_text(
            '#include "t.h"\nconst void *const game = waves_list;' if source == "t.h" else
            "extern const char waves_list[];\nconst void *const game = waves_list;")
        Path("rom.ld").write_text("SECTIONS { .text 0 : { *(.rodata.game) *(.text* .rodata*) } }")
        self.call(*CONSOLE_CC, "-O2", "-fdata-sections", "-nostdlib", "-static",
                  "-Wl,--build-id=none,-z,noexecstack,-e,game", "-T", "rom.ld", "game.c",
                  *([] if source == "t.h" else machine.typed(Path(source))), "-o", "rom.elf")
        self.call(machine.CROSS + "objcopy", "-O", "binary", "rom.elf", "rom.bin")
        return Path("rom.bin").read_bytes()

    def test_a_list_of_byte_steps_holds_every_route_in_less_than_19_kb(self):
        rows = list(csv.DictReader(self.bake_routes("--number", "pixel").decode().splitlines()))
        self.assertAlmostEqual(4 * len(rows) / 1000, 46, delta=1)
        routes = [[(int(row["raw_x"]), int(row["raw_y"])) for row in route]
                  for _, route in itertools.groupby(rows, lambda row: row["name"])]
        self.assertEqual(len(routes), 175)
        for source, entry in ("t.h", ">IHhh"), ("t.c", ">IHhh"), ("t.s", ">IHii"):
            with self.subTest(source):
                self.bake_routes(*self.STEPS, "-o", source)
                rom = self.link(source)
                self.assertLess(len(rom), 19_000)
                first, = struct.unpack_from(">I", rom)
                entries = [struct.unpack_from(entry, rom, first + n * struct.calcsize(entry))
                           for n in range(175)]
                self.assertEqual(len({table for table, *_ in entries}), 92)
                for n, (route, (table, frames, x, _)) in enumerate(zip(routes, entries)):
                    steps = struct.unpack_from(f"{2 * (frames + 1)}b", rom, table)
                    sums = zip(itertools.accumulate(steps[::2]), itertools.accumulate(steps[1::2]))
                    self.assertEqual((x, list(sums)), (320 + 40 * n, route))


class Limits(WithDrawing):
    def test_nesting(self):
        def nested(depth):
            return svg("<g>" * (depth - 2) + STROKE + "</g>" * (depth - 2))
        most = limit("MAX_XML_DEPTH")
        self.assertEqual(self.names(nested(most)), ["polyline_1"])
        self.refused(nested(most + 1), f"{most} elements inside")
        self.refused(tmx("<group>" * 1_000_000), f"{most} elements inside")

    def test_elements(self):
        most = limit("MAX_XML_ELEMENTS")
        self.assertEqual(self.names(svg(STROKE + "<g/>" * (most - 2))), ["polyline_1"])
        self.refused(svg(STROKE + "<g/>" * (most - 1)), f"{most} elements")

    def test_entities(self):
        def doubled(times):
            entities = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(times))
            return (f'<!DOCTYPE svg [<!ENTITY e0 "padding ">{entities}]>'
                    + svg(f"<desc>&e{times};</desc>{STROKE}"))
        self.assertEqual(self.names(doubled(12)), ["polyline_1"])
        self.refused(doubled(40), "text from entities")

    def test_an_external_entity_is_not_read(self):
        Path("more.xml").write_text('<line id="outside" x2="5"/>')
        drawing = '<!DOCTYPE svg [<!ENTITY more SYSTEM "more.xml">]>' + svg(STROKE + "&more;")
        self.refused(drawing, "external entity")

    def test_use(self):
        def doubled(times, leaf):
            groups = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>'
                             for n in range(times))
            return svg(f'<defs><g id="g0">{leaf}</g>{groups}</defs><use href="#g{times}"/>')
        self.assertEqual(len(self.names(doubled(10, STROKE))), 1024)
        self.refused(doubled(40, ""), "limit")
        self.refused(svg('<g id="a"><use href="#a"/></g>'), "leads back")

    def test_points(self):
        for most, wrap in ((limit("MAX_SVG_POINTS"), svg),
                           (limit("MAX_MAP_POINTS"), lambda line: tmx(f"<object>{line}</object>"))):
            def zigzag(points):
                return wrap(f'<polyline points="{"0,0 1,0 " * (points // 2)}"/>')
            self.assertEqual(len(self.names(zigzag(most), "--frames", "9")), 1)
            self.refused(zigzag(most + 2), f"{most} points")
            self.refused(zigzag(10_000_000), "MB of memory")

    def test_running_out_of_memory_is_not_blamed_on_the_limit(self):
        def starve():
            resource.setrlimit(resource.RLIMIT_AS, (30_000_000, 30_000_000))
        for drawing in svg("<g/>" * 400_000), svg(f'<path d="{" " * 9_000_000}"/>'):
            Path("big.svg").write_text(drawing)
            result = self.bake("big.svg", status=1, preexec_fn=starve)
            self.assertIn(b"error: out of memory", result.stderr)

    def test_paths(self):
        self.refused(named(["a"] * 65536), "65535 paths")

    def test_coordinates(self):
        def placed(transform):
            return svg(f'<g transform="{transform}">{STROKE}</g>')
        self.assertEqual(self.names(placed("translate(-1000000)")), ["polyline_1"])
        self.refused(placed("translate(-1000001)"), "end at 1000000")
        self.refused(placed("scale(1e200)"), "too large")


main()
