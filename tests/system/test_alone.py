"""Tables without the player: the h and asm formats hold the bytes of raw, whatever the names."""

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


class Alone(InFolder):
    def setUp(self):
        super().setUp()
        self.said = self.bake("-", "--headings", "8", "--region", "both", "-o", "t.h", "-o", "t.s",
                              "-o", "t.asm", "-o", "t.raw", "-o", "t.csv", "-o", "player.c",
                              input=SHOTS.encode()).stderr.decode()

    def assemble(self, source):
        """Returns the bytes, and each symbol's kind and value."""
        self.call(*ASSEMBLERS[source], source, "-o", "t.o")
        self.call(machine.CROSS + "objcopy", "-Obinary", "t.o", "t.out")
        lines = self.call(machine.CROSS + "nm", "t.o").stdout.decode().splitlines()
        return Path("t.out").read_bytes(), {
            name: (kind, int(value, 16)) for value, kind, name in map(str.split, lines)}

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


main()
