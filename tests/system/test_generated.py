"""Generated C and the player compile cleanly, whatever the names. With GDK set, they do so before
and after that SGDK's genesis.h."""

import itertools
import re
import xml.etree.ElementTree as xml
from pathlib import Path

from harness import (ADAPTER, ADAPTER_FITS, CONSOLE_CC, GDK, ROOT, SGDK_FLAGS, InFolder, machine,
                     main)

SUFFIXES = (r"_(xy|path|headings|aim|velocities|lob|nodes|volley|spokes|fan|fan_frames|FRAMES|ID"
            r"|[xy]x?_steps|xy_steps|START_[XY]|BAKED_H|BANKED_H|TABLES_H)")
STRICT = ["-Wall", "-Wextra", "-Werror"]
VOLLEYS = ROOT / "tests/data/volleys.csv"
NAMES = "int abs min NULL arc ARC_FORMAT _ __LINE__ a a_xy a_path a_FRAMES class main VDP".split()


class Generated(InFolder):
    def setUp(self):
        super().setUp()
        rows = [f"{name},30,0,{('fix16', 'fix32', 'pixel')[i % 3]}" for i, name in enumerate(NAMES)]
        Path("one.csv").write_text("\n".join(["name,x1,y1,number", *rows]))
        Path("other").mkdir()
        self.bake("one.csv", "--headings", "8", "--region", "both", "-o", "t.c", "-o", "t.bin",
                  "--write-player", "player")
        self.bake(ROOT / "tests/data/flights.csv", "-o", "other/t.c", "-o", "other/t.bin")
        self.bake(VOLLEYS, "--region", "both", "-o", "v.c", "-o", "v.bin")
        self.bake("--name", "vast", "--kind", "line", "--to", "16383,0", "--frames", "2",
                  "--directions", "16", "--headings", "8", "-o", "vast.c")

    def test_tables_compile_alone_in_every_dialect(self):
        for compiler in (["gcc", "-std=c89", "-pedantic"], ["clang", "-Wconversion"], ["g++"],
                         [*CONSOLE_CC, "-mshort", "-nostdinc"]):
            self.call(*compiler, *STRICT, "-c", "t.c", "other/t.c", "v.c", "vast.c")

    def test_the_arrays_are_what_a_program_indexes(self):
        Path("main.c").write_text("""#include "t.h"
            #include "other/t.h"
            int main(void) { return int_xy[INT_FRAMES][0] != 30 * 64 || far_xy[1][0] != 256; }""")
        self.call("gcc", *STRICT, "-xc++", "main.c", "-xc", "t.c", "other/t.c", "-o", "main")
        self.call("./main")

    def test_a_volley_compiles_to_the_bytes_that_a_bank_holds(self):
        for options in ([], ["--headings", "16", "--y-up"]):
            self.bake("--from", "-3,4", "--to", "11000,9000", "--bend", "900", "--frames", "5",
                      "--directions", "20", *options, "-o", "b.c", "-o", "b.bin")
            self.call(*CONSOLE_CC, "-fdata-sections", "-c", "b.c")
            bank, parts = Path("b.bin").read_bytes(), {}
            for part in ("volley", "spokes"):
                self.call(machine.CROSS + "objcopy", "-Obinary", f"-j.rodata.path_{part}", "b.o",
                          part)
                parts[part] = Path(part).read_bytes()
            self.assertEqual(parts["volley"][12:], bank[28:48])
            self.assertEqual(parts["spokes"], bank[48:-14])  # the note follows

    def test_the_arrays_come_before_the_players_types(self):
        for name in ("t.c", "t.h"):
            text = Path(name).read_text()
            self.assertLess(text.rindex("_headings["), text.index("typedef"))

    def test_headers_go_together_in_any_order(self):
        headers = ['"t.h"', '"t_ids.h"', '"other/t.h"', '"other/t_ids.h"', '"player/arcbake.h"']
        headers = ['"v.h"', '"vast.h"', '"v_ids.h"', *headers]
        headers += ["<genesis.h>"] * bool(GDK) + [f'"player/{ADAPTER}"'] * ADAPTER_FITS
        for order in (headers, headers[::-1]):
            Path("game.c").write_text("".join(f"#include {header}\n" for header in order))
            self.call(*CONSOLE_CC, *SGDK_FLAGS * bool(GDK), *STRICT, "-c", "game.c")

    def include(self, *headers, status=0):
        """What the compiler says of these headers together."""
        Path("game.c").write_text("".join(f'#include "{header}"\n' for header in headers))
        return self.call("gcc", *STRICT, "-Wredundant-decls", "-fsyntax-only", "game.c",
                         status=status).stderr.decode()

    def bake_level(self, level, names, *options):
        rows = "name,x1,y1\n" + "".join(f"{name},30,0\n" for name in names.split())
        self.bake("-", "-o", f"{level}.c", "-o", f"{level}.bin", *options, input=rows.encode())

    def test_headers_that_disagree_are_reported(self):
        self.bake_level("a", "grenade arrow rock")
        self.bake_level("b", "grenade rock arrow")
        self.assertRegex(self.include("a_ids.h", "b_ids.h", status=1), "ARROW_ID.* redefined")
        self.bake_level("b", "grenade arrow rock", "--frames", "99")
        for pair in (("a.h", "b.h"), ("a_ids.h", "b_ids.h"), ("a.h", "b_ids.h")):
            self.assertRegex(self.include(*pair, status=1), "GRENADE_FRAMES.* redefined")
        self.bake_level("b", "grenade arrow rock", "--number", "fix32")
        self.assertRegex(self.include("a.h", "b.h", status=1), "conflicting types for .grenade_xy")

    def test_headers_that_agree_go_together(self):
        self.bake_level("a", "grenade arrow")
        self.bake_level("b", "grenade rock")
        Path("uses.h").write_text("#if ARROW_ID != 1 || ROCK_ID != 1\n#error\n#endif\n")
        self.include("a.h", "a_ids.h", "a.h", "a_ids.h", "b_ids.h", "uses.h")

    def test_a_prefix_lets_two_levels_use_the_same_names(self):
        self.bake_level("a", "grenade arrow rock", "--prefix", "cave")
        self.bake_level("b", "grenade rock arrow", "--prefix", "sky", "--frames", "99")
        Path("main.c").write_text("""#include "a.h"
            #include "b.h"
            #include "a_ids.h"
            #include "b_ids.h"
            int main(void) { return CAVE_ARROW_ID != 1 || SKY_ARROW_ID != 2 ||
                                    cave_rock_xy[CAVE_ROCK_FRAMES][0] != sky_rock_xy[99][0]; }""")
        self.call("gcc", *STRICT, "main.c", "a.c", "b.c", "-o", "main")
        self.call("./main")

    def test_the_player_compiles_as_c_and_as_cpp(self):
        sources = [*Path("player").glob("*.c"), "t.c", "other/t.c"]
        for language in ("c", "c++"):
            self.call(*CONSOLE_CC, "-nostdinc", *STRICT, "-Wconversion", "-O2", "-x", language,
                      "-c", *sources)
        if GDK:
            self.call(*CONSOLE_CC, *SGDK_FLAGS, "-include", "genesis.h", *STRICT, "-O2", "-c",
                      *sources)

    def test_the_written_player_is_the_code_that_the_console_tests_run(self):
        def words(source):
            language = "assembler-with-cpp" if source.suffix == ".s" else "c"
            return self.call(*CONSOLE_CC, "-E", "-P", "-x", language, source).stdout.split()

        for name in ("arcbake_player.c", "arcbake_68000.s"):
            self.assertEqual(words(Path("player", name)), words(machine.PLAYER[name]))

    def test_no_name_can_collide_with_the_player_or_sgdk(self):
        headers = [*Path("player").glob("*.h"), *(Path(GDK, "inc").rglob("*.h") if GDK else [])]
        for header in headers:
            code = re.sub(r"(?s)/\*.*?\*/|(//|#include)[^\n]*", "", header.read_text("latin-1"))
            for stem, _ in set(re.findall(rf"\b(\w+){SUFFIXES}\b", code)):
                self.bake("--name", stem, "--to", "1,1", status=2)

    def test_tables_of_another_format_do_not_compile_with_the_player(self):
        later = Path("t.h").read_text().replace("ARC_FORMAT 1", "ARC_FORMAT 2")
        Path("t.h").write_text(later.replace("ARC_FORMAT != 1", "ARC_FORMAT != 2"))
        for first, second in (("t.h", "player/arcbake.h"), ("player/arcbake.h", "t.h")):
            result = self.call("gcc", "-include", first, "-fsyntax-only", second, status=1)
            self.assertIn(b"differ in format", result.stderr)

    def test_a_files_name_never_reaches_its_contents(self):
        odd = 'a* "<b>&\n??%s\\'
        for extension in ("c", "svg", "csv"):
            self.bake("one.csv", "-o", f"{odd}.{extension}", "-o", f"plain.{extension}")
            self.assertEqual(Path(f"{odd}.{extension}").read_bytes(),
                             Path(f"plain.{extension}").read_bytes())
        texts = [text.text for text in xml.parse("plain.svg").iterfind(".//{*}text")]
        self.assertIn("0 int (12 frames)", texts)

    def test_the_rom_bytes_reported_are_those_compiled(self):
        said = self.bake(ROOT / "tests/data/flights.csv", VOLLEYS, "--headings", "8",
                         "-o", "f.c").stderr
        self.call(*CONSOLE_CC, "-c", "f.c")
        compiled = int(self.call(machine.CROSS + "size", "f.o").stdout.split()[6])
        self.assertEqual(int(re.search(rb"\((\d+) bytes", said)[1]), compiled)


class LiveHeaders(InFolder):
    def setUp(self):
        super().setUp()
        Path("a.csv").write_text("name,kind,x1,y1,directions\nmortar,lob,,,\ncurl,arc,50,0,16\n")
        self.bake("a.csv", "--region", "both", "-o", "a.h", "-o", "both.c", "--write-player", "p")
        self.bake("--name", "gun", "--kind", "aim", "--speed", "2", "-o", "b.h")

    def test_a_header_is_enough_to_lob_and_to_aim(self):
        Path("main.c").write_text("""#include "b.h"
            int main(void) {
                ArcShot shot, bullet;
                ARC_aimShot(&bullet, &gun_aim, 5, 5, 90, 5);
                ARC_stepShot(&bullet);
                ARC_lobShot(&shot, &mortar_pal_lob, 10, 100, -50, 80);
                while (shot.framesLeft)
                    ARC_stepShot(&shot);
                return ARC_getShotX(&shot) != -50 || ARC_getShotY(&shot) != 80 ||
                       ARC_getShotX(&bullet) != 7 || curl_volley.directions != 16 ||
                       mortar_lob.table.twin != &mortar_pal_lob; }""")
        for tables in (["a.h"], ["both.h", "both.c"]):
            for compiler in ("gcc", "g++"):
                self.call(compiler, *STRICT, "-include", *tables, "main.c")
                self.call("./a.out")

    def test_only_a_lob_or_aim_table_brings_the_code(self):
        self.bake("a.csv", "--only", "curl", "-o", "curl.h", "-o", "c.c")
        for header, has_code in (("a.h", 1), ("b.h", 1), ("both.h", 1), ("curl.h", 0), ("c.h", 0)):
            self.assertEqual("ARC_stepShot" in Path(header).read_text(), has_code, header)

    def test_two_of_them_and_the_player_go_together_in_any_order(self):
        for order in itertools.permutations(["a.h", "b.h", "p/arcbake.h"]):
            Path("game.c").write_text("".join(f'#include "{header}"\n' for header in order))
            for language in ("c", "c++"):
                self.call(*CONSOLE_CC, *STRICT, "-fsyntax-only", "-x", language, "game.c")
            if GDK:
                Path("after.c").write_text('#include "game.c"\n#include <genesis.h>\n')
                for source in (["after.c"], ["-include", "genesis.h", "game.c"]):
                    self.call(*CONSOLE_CC, *SGDK_FLAGS, *STRICT, "-fsyntax-only", *source)

    def test_what_a_game_does_not_use_takes_no_rom(self):
        self.call(*CONSOLE_CC, "-O1", "-include", "a.h", "-xc", "-c", "b.h", "-o", "b.o")
        self.assertEqual(self.call(machine.CROSS + "size", "b.o").stdout.split()[6], b"0")


main()
