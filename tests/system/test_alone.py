"""Tables without the player: the h and asm formats hold the bytes of raw, whatever the names."""

import re
import struct
from pathlib import Path

from harness import CONSOLE_CC, GDK, SGDK_FLAGS, InFolder, machine, main

STRICT = ["-Wall", "-Wextra", "-Werror"]
NAMES = "int d0 sp equ end _ __LINE__ a a_xy a_fan class".split()
SHOTS = "name,x1,y1,number,count,frames\n" + "".join(
    f"{name},-300,7,{('fix16', 'fix32', 'pixel')[i % 3]},,{20 + i}\n"
    for i, name in enumerate(NAMES)) + "ring,60,0,,5,\nwide,600,0,fix32,2,3\n"
# As SGDK's makefile assembles, and the nearest that GNU as comes to a Motorola assembler.
ASSEMBLERS = {
    "t.s": [*CONSOLE_CC, "-c", "-x", "assembler-with-cpp",
            "-Wa,--register-prefix-optional,--bitwise-or"],
    "t.asm": [machine.CROSS + "as", "--mri"],
}
ODD_BYTE = {"t.s": ".section .rodata\n.byte 1\n", "t.asm": "\tdc.b\t1\n"}
LAYOUTS = """name,kind,x0,y0,x1,y1,frames,number,axes,store,list,count
hop,line,-3,5,-3,-1,2,byte,y,,,
word,line,0,0,4,2,2,pixel,yx,,,
near,line,10,20,210,20,2,byte,x,steps,throws,
far,line,0,0,-9,0,1,byte,x,steps,throws,
again,line,-70,8,130,99,2,byte,x,steps,throws,
long,line,0,0,600,0,1,fix32,,,wide,
ring,line,0,0,8,0,2,byte,y,,,4
"""


class Assembling(InFolder):
    def assemble(self, source):
        """Returns the bytes, and each symbol's kind and value."""
        self.call(*ASSEMBLERS[source], source, "-o", "t.o")
        self.call(machine.CROSS + "ld", "-e0", "-Ttext=0", "--section-start=.rodata=0",
                  "--oformat=binary", "t.o", "-o", "t.out")
        lines = self.call(machine.CROSS + "nm", "t.o").stdout.decode().splitlines()
        return Path("t.out").read_bytes(), {
            name: (kind, int(value, 16)) for value, kind, name in map(str.split, lines)}


class Alone(Assembling):
    def setUp(self):
        super().setUp()
        self.said = self.bake("-", "--headings", "8", "--region", "both", "-o", "t.h", "-o", "t.s",
                              "-o", "t.asm", "-o", "t.raw", "-o", "t.csv", "-o", "player.c",
                              input=SHOTS.encode()).stderr.decode()

    def test_the_batch_loops_need_no_file_of_the_pool(self):
        self.bake("--to", "9,0", "-o", "shots.h", "--write-batch", "loops")
        Path("game.c").write_text(
            '#include "loops/arcbake_batch.h"\n#include "shots.h"\nArcBatch batch;\n'
            "void _start(void) { ARC_initBatch(&batch, 0, 320, 224, 7); }\n")
        self.call(*CONSOLE_CC, *STRICT, "-c", "game.c")
        self.call(*ASSEMBLERS["t.s"], "loops/arcbake_batch.s")
        self.call(machine.CROSS + "ld", "game.o", "arcbake_batch.o", "-o", "game")

    def test_assembly_holds_the_bytes_of_raw_and_then_the_headings(self):
        rows = [line.split(",") for line in Path("t.csv").read_text().splitlines()[1:]]
        for source in ASSEMBLERS:
            data, symbols = self.assemble(source)
            self.assertTrue(data.startswith(Path("t.raw").read_bytes()), source)
            self.assertIn(f"{source} ({len(data)} bytes", self.said)
            for name, frame, _, _, raw_x, _, heading in rows:
                size = 4 if name.removesuffix("_pal") in (*NAMES[1::3], "wide_0", "wide_1") else 2
                at = symbols[f"{name}_xy"][1] + 2 * size * int(frame)
                self.assertEqual(int.from_bytes(data[at:at + size], "big", signed=True), int(raw_x))
                self.assertEqual(data[symbols[f"{name}_headings"][1] + int(frame)], int(heading))
            self.assertEqual(symbols["D0_FRAMES"][1], 21)

    def test_gnu_assembly_exports_every_name(self):
        self.assertEqual({kind for kind, _ in self.assemble("t.s")[1].values()}, {"R", "A"})

    def test_assembly_after_an_odd_byte_starts_on_an_even_address(self):
        for source, odd in ODD_BYTE.items():
            Path(source).write_text(odd + Path(source).read_text())
            self.assertEqual(self.assemble(source)[1]["int_xy"][1], 2)

    def test_the_header_compiles_alone_in_every_dialect_with_nothing_used(self):
        for compiler in (["gcc", "-xc", "-std=c89", "-pedantic", "-Wunused-const-variable=2"],
                         ["clang", "-xc", "-Wconversion"], ["g++", "-xc++"],
                         [*CONSOLE_CC, "-xc", "-mshort", "-nostdinc"]):
            self.call(*compiler, *STRICT, "-c", "t.h", "-o", "t.o")
        self.assertNotRegex(Path("t.h").read_text(), r"typedef|struct|#include|Arc[A-Z]")
        if GDK:
            for headers in (("t.h", "genesis.h"), ("genesis.h", "t.h")):
                Path("game.c").write_text("".join(f'#include "{name}"\n' for name in headers))
                self.call(*CONSOLE_CC, *SGDK_FLAGS, *STRICT, "-c", "game.c")

    def test_the_header_has_the_types_and_values_of_the_c_format(self):
        program = """#include <stdio.h>
            #define SHOW(array) fwrite(array, 1, sizeof array, stdout)
            int main(void) { SHOW(int_xy); SHOW(d0_pal_xy); SHOW(sp_xy); SHOW(a_headings); }"""
        printed = []
        for tables in ("t.h", "player.c"):
            self.call("gcc", *STRICT, "-include", tables, "-xc", "-", input=program.encode())
            printed.append(self.call("./a.out").stdout)
        self.assertEqual(*printed)

    def test_a_fan_is_indexed_by_direction(self):
        self.call("gcc", *STRICT, "-include", "t.h", "-xc", "-", input=b"""int main(void) {
            return sizeof ring_fan / sizeof *ring_fan != 5 || ring_fan[3] != ring_3_xy ||
                   ring_pal_fan[4] != ring_4_pal_xy || ring_fan_frames[1] != RING_1_FRAMES ||
                   wide_fan[1][3][0] != -600 * 1024; }""")
        self.call("./a.out")

    def test_headers_that_differ_only_in_their_values_clash(self):
        for name, height in (("low.h", 10), ("high.h", 20)):
            self.bake("--to", "30,0", "--frames", "4", "--height", height, "-o", name)
        together = ["gcc", "-fsyntax-only", "-include", "low.h"]
        self.call(*together, "low.h")
        self.assertIn(b"redefinition", self.call(*together, "high.h", status=1).stderr)


class BatchArrays(InFolder):
    GAME = """#include "loops/arcbake_batch.h"
        #include "shots.h"
        typedef struct { ArcMover mover; short damage; } Bolt;
        typedef struct { Bolt bolt; short heat; } Flame;
        typedef struct { short damage; ArcMover mover; } Late;
        ArcBatch batch; ArcEvent events[8], *some;
        ArcMover movers[8]; Bolt bolts[8], *more; Flame flames[8]; Late lates[8];
        ArcRider riders[8]; ArcTableRider tableRiders[8]; ArcShot shots[8];
        void play(void) { %s }"""
    SHOTS = (b"name,kind,x1,y1,number,store,axes\nfine,,90,0,,,\nwhole,,90,0,pixel,,\n"
             b"small,,90,0,byte,steps,\nwide,,90,0,fix32,,\nturned,,90,0,,,yx\n"
             b"stepped,,90,0,pixel,steps,\ntiny,,90,0,byte,,\nmortar,lob,,,,,\n")
    COMPILERS = (["gcc", "-xc"], ["clang", "-xc"], ["g++", "-xc++"], ["clang", "-xc++"])

    def setUp(self):
        super().setUp()
        self.bake("-", "-o", "shots.h", "--write-batch", "loops", input=self.SHOTS)

    def compile(self, code, status):
        Path("game.c").write_text(self.GAME % code)
        for compiler in (*self.COMPILERS, [*CONSOLE_CC, "-O2"]):
            with self.subTest(code=code, compiler=compiler):
                self.call(*compiler, *([] if status else STRICT), "-c", "game.c", status=status)

    def test_an_array_may_be_of_anything_that_begins_with_the_right_type(self):
        self.compile("""
            ARC_stepMovers(&batch, movers, 8, events); ARC_stepMovers(&batch, bolts, 8, some);
            ARC_stepMovers(&batch, more + 1, 8, events + 1);
            ARC_stepMovers(&batch, flames, 8, some);
            ARC_stepShots(&batch, shots, 8, events); ARC_stepPixelRiders(&batch, riders, 8, events);
            ARC_stepRiders(&batch, &tableRiders[1], 7, events);""", status=0)

    def test_any_other_array_does_not_compile(self):
        for loop, array in (("Movers", "&bolts"), ("Movers", "&more"), ("Movers", "riders"),
                            ("Movers", "lates"), ("Movers", "shots"), ("Shots", "movers"),
                            ("Fix16Riders", "tableRiders"), ("PixelRiders", "bolts"),
                            ("Riders", "riders")):
            self.compile(f"ARC_step{loop}(&batch, {array}, 8, events);", status=1)

    def test_boxes_must_be_four_shorts_and_have_a_count_of_16_bits(self):
        code = """
            static ArcSwarm swarm;
            static struct { short %s; } boxes[2];
            static %s count;
            ARC_watchBoxes(&swarm, boxes, %s, 8);"""
        self.compile(code % ("x, y, width, height", "unsigned short", "&count"), status=0)
        self.compile(code % ("x, y, width, height", "short", "count"), status=1)
        self.compile(code % ("x, y, width, height", "unsigned char", "&count"), status=1)
        self.compile(code % ("x, y, width, height, health", "short", "&count"), status=1)

    def test_a_ride_knows_how_its_table_is_stored(self):
        Path("game.c").write_text(self.GAME % "" + """
            int ends(ArcRide ride) {
                static ArcBatchSprite table[80];
                ARC_initBatch(&batch, table, 320, 224, 7);
                ARC_startRider(tableRiders, &ride, 200, 9, 0, ARC_RIDE_MIRROR_X);
                while (!ARC_stepRiders(&batch, tableRiders, 1, events)) continue;
                return events[0].what == ARC_AT_END && events[0].x == 110 && events[0].y == 9;
            }
            int main(void) {
                ArcRide rides[] = {ARC_RIDE(fine_xy), ARC_RIDE(whole_xy), ARC_RIDE(small_xy_steps)};
                return !(ends(rides[0]) && ends(rides[1]) && ends(rides[2]));
            }""")
        for compiler in ("gcc", "g++"):
            self.call(compiler, *STRICT, "game.c")
            self.call("./a.out")

    def test_a_table_that_no_rider_can_replay_does_not_compile(self):
        for array in ("wide_xy", "turned_yx", "stepped_xy_steps", "tiny_xy"):
            self.assertIn(f" {array}[", Path("shots.h").read_text())
            self.compile(f"ArcRide ride = ARC_RIDE({array});", status=1)


class LayoutsAndLists(Assembling):
    def bake_all(self, *options, rows=LAYOUTS):
        return self.bake("-", "-o", "t.h", "-o", "two.c", "-o", "t.s", "-o", "t.asm", "-o", "t.raw",
                         *options, input=rows.encode()).stderr.decode()

    def holds_in_c(self, *truths):
        Path("main.c").write_text("#include <assert.h>\nint main(void) {\n" + "".join(
            f"assert({truth});\n" for truth in truths) + "return 0; }\n")
        for tables in (["t.h"], ["two.h", "two.c"]):
            for compiler in (["gcc", "-std=c89", "-pedantic"], ["g++"]):
                self.call(*compiler, *STRICT, "-c", *tables[1:], "-xc", "main.c", "-include",
                          tables[0])
                self.call("gcc", "main.o", *["two.o"] * len(tables[1:]))
                self.call("./a.out")

    def test_raw_pads_only_before_words(self):
        self.assertIn("t.raw (52 bytes", self.bake_all())
        self.assertEqual(Path("t.raw").read_bytes(), struct.pack(
            ">3bx6h3b2b3b4l12b", 0, -3, -6, 0, 0, 1, 2, 2, 4, 0, 100, 100, 0, -9, 0, 100, 100,
            0, 0, 600 * 1024, 0, 0, 0, 0, 0, 4, 8, 0, 0, 0, 0, -4, -8))

    def test_c_has_each_layout_with_its_start_fan_and_list(self):
        self.bake_all("--region", "both")
        self.holds_in_c(
            "sizeof hop_y == 3 && hop_y[2] == -6 && word_yx[2][0] == 2 && word_yx[2][1] == 4",
            "1-HOP_START_X == 4 && HOP_START_Y == 5 && ring_fan[1][2] == 8",
            "THROWS_COUNT == 3 && NEAR_INDEX == 0 && AGAIN_INDEX == 2 && LONG_INDEX == 0",
            "throws_list[1].x_steps[1] == -9 && throws_list[1].frames == 1",
            "throws_list[2].startX == -70 && throws_list[2].startY == 8",
            "throws_list[2].x_steps == near_x_steps && sizeof again_x_steps == 3",
            "(1 ? throws_pal_list : (const throws_entry *)0)[1].x_steps == far_pal_x_steps",
            "wide_list[0].xy[1][0] == 600 * 1024")
        self.assertEqual(re.findall(r"ArcPath (\w+_path)", Path("two.h").read_text()),
                         ["long_path", "long_pal_path"])

    def test_a_list_holds_a_start_that_no_short_does(self):
        self.bake_all(rows="name,x0,y0,x1,y1,list\nlift,40000,-32769,40009,-32769,lifts\n")
        self.holds_in_c("lifts_list[0].startX == 40000 && lifts_list[0].startY == -32769")

    def test_assembly_lists_point_to_shared_values(self):
        said = self.bake_all("--headings", "8")
        for source in ASSEMBLERS:
            data, symbols = self.assemble(source)
            at = {name: value for name, (_, value) in symbols.items()}
            self.assertIn(f"{source} ({len(data)} bytes", said)
            self.assertEqual([at[name] for name in ("word_yx", "near_x_steps", "again_x_steps",
                                                    "long_xy", "THROWS_COUNT", "AGAIN_INDEX")],
                             [4, 16, 16, 22, 3, 2])
            self.assertEqual((at["HOP_START_X"], at["throws_list"] % 2), (2**32 - 3, 0))
            self.assertEqual(struct.unpack_from(">" + "LHll" * 3, data, at["throws_list"]),
                             (16, 2, 10, 20, 19, 1, 0, 0, 16, 2, -70, 8))

    def test_the_rom_bytes_reported_are_those_compiled(self):
        said = self.bake_all("--headings", "8")
        for source in ("t.h", "two.c"):
            self.call(*CONSOLE_CC, "-fno-toplevel-reorder", "-xc", "-c", source, "-o", "t.o")
            compiled = int(self.call(machine.CROSS + "size", "t.o").stdout.split()[6])
            self.assertRegex(said, rf"{source}[^(]*\({compiled} bytes")


main()
