"""Real Motorola assemblers make the bytes of raw from a .asm, even after an odd byte.

It runs those that are on PATH, and fails if there is none.
"""

import csv
import itertools
import shutil
import struct
import sys
from pathlib import Path

from harness import InFolder, main

VASM = "vasmm68k_mot -quiet -Fbin -o game.out game.asm"
ASM68K = "clownassembler_asm68k /p {} game.asm,game.out"
# Each is the commands that turn game.asm into game.out. asm68k's ae- turns its own aligning off.
ASSEMBLERS = [
    [VASM],
    [VASM + " -align"],
    ["asl -q -cpu 68000 game.asm", "p2bin game.p game.out"],
    ["clownassembler -i game.asm -o game.out"],
    [ASM68K.format("/o ae+")],
    [ASM68K.format("/o ae-")],
]
PROGRAMS = {commands[0].split()[0] for commands in ASSEMBLERS}
INSTALLED = set(filter(shutil.which, PROGRAMS))

# What a game has before the include, and the bytes that are then before the tables. An assembler
# chooses the byte that it aligns with. AS's `padding` would make the odd byte a word.
ODD_BYTE = "\tif\t(2^3)<>1\n\tpadding\toff\n\tendif\n\tdc.b\t1\n"
OPENINGS = {"": 0, ODD_BYTE: 2}

LAYOUTS = "name,x0,y0,x1,y1,frames,number,axes,store\n" + "".join(
    f"{number}_{axes}_{store},5,-7,-90,33,{20 + i % 3},{number},{axes},{store}\n"
    for i, (number, axes, store) in enumerate(itertools.product(
        ["byte", "pixel", "fix16", "fix32"], ["xy", "yx", "x", "y"], ["offsets", "steps"])))
NAMES = "name,x1,y1,count\nring,60,0,5\n" + "".join(
    f"{name},-300,7,\n" for name in "d0 sp equ end even if _ a a_xy".split())
LISTS = """name,kind,x0,y0,x1,y1,frames,number,axes,store,list
near,line,10,20,210,20,2,byte,x,steps,throws
far,line,0,0,-9,0,1,byte,x,steps,throws
again,line,-70,8,130,99,2,byte,x,steps,throws
long,line,40000,-32769,40600,-32769,1,fix32,,,wide
"""


class Assemblers(InFolder):
    def bake_rows(self, rows, *options):
        """Writes t.asm, and returns the bytes of raw."""
        self.bake("-", *options, "-o", "t.asm", "-o", "t.raw", "-o", "t.csv", input=rows.encode())
        return Path("t.raw").read_bytes()

    def check(self, expected, ending=""):
        """`expected` gives the bytes for the address that the tables start at."""
        for commands, (opening, start) in itertools.product(ASSEMBLERS, OPENINGS.items()):
            if commands[0].split()[0] not in INSTALLED:
                continue
            with self.subTest(assembler=commands[0], start=start):
                Path("game.out").unlink(missing_ok=True)
                Path("game.asm").write_text(f'{opening}\tinclude\t"t.asm"\n{ending}')
                for command in commands:
                    self.call(*command.split())
                self.assertEqual(Path("game.out").read_bytes()[start:], expected(start))

    def test_every_layout_has_the_bytes_of_raw(self):
        for options in ([], ["--region", "both", "--y-up"]):
            raw = self.bake_rows(LAYOUTS, *options)
            self.check(lambda start: even(raw))

    def test_a_fan_and_names_that_are_words_of_assembly(self):
        raw = self.bake_rows(NAMES)
        self.check(lambda start: raw)

    def test_headings_follow_the_values(self):
        raw = self.bake_rows(LAYOUTS, "--headings", "32")
        paths = itertools.groupby(csv.DictReader(Path("t.csv").read_text().splitlines()),
                                  lambda row: row["name"])
        headings = b"".join(even(bytes(int(row["heading"]) for row in rows)) for _, rows in paths)
        self.check(lambda start: even(raw) + headings)

    def test_lists_point_to_shared_values_and_the_constants_can_be_used(self):
        raw = self.bake_rows(LISTS)
        near_and_far, again, long = raw[:5], raw[5:8], raw[8:]
        self.assertEqual(again, near_and_far[:3])
        self.check(
            lambda start: even(near_and_far) + long + struct.pack(
                ">" + "LHll" * 4 + "4l", start, 2, 10, 20, start + 3, 1, 0, 0, start, 2, -70, 8,
                start + 6, 1, 40000, -32769, 3, 2, -70, start + 22),
            ending="\tdc.l\tTHROWS_COUNT,AGAIN_INDEX,AGAIN_START_X,throws_list\n")


def even(data):
    return data + bytes(len(data) % 2)


if not INSTALLED:
    sys.exit(f"No assembler is on PATH. Install one of these: {', '.join(sorted(PROGRAMS))}")
for program in sorted(PROGRAMS):
    print(f"{program}: {'used' if program in INSTALLED else 'not installed'}")
main()
