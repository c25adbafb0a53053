"""The manual is run: its C compiles and links, its recipes plot, and its links lead somewhere."""

import csv
import os
import re
import shutil
from pathlib import Path

from harness import (ADAPTER, ADAPTER_FITS, ARCBAKE, CONSOLE_CC, GDK, ROOT, SGDK_FLAGS, InFolder,
                     machine, main)
import recipes

PAGES = [ROOT / "README.md", *sorted(page for folder in ("cmd", "lib", "tests")
                                     for page in (ROOT / folder).rglob("*.md"))]
# Without an SGDK, the names that examples take from it need only parse.
WITHOUT_SGDK = ["-Wno-implicit-function-declaration", "-Wno-main", "-Wno-unused-parameter",
                "-Dbool=ArcBool", "-Du16=ArcU16", "-Ds16=ArcS16", "-DTRUE=1",
                "-DTILE_FONT_INDEX=0", "-DvdpSpriteCache=0", "-DDMA_QUEUE=0", "-DDMA_VRAM=0",
                "-DVDP_SPRITE_TABLE=0"]
ADAPTER_CALLS = set(re.findall(r"static inline \w+ (ARC_\w+)",
                               machine.PLAYER[ADAPTER].read_text()))
# Eight frames of 16 pixels, in 16 colours.
DRAW_STRIP = """import sys, PIL.Image
strip = PIL.Image.frombytes("P", (128, 16), bytes(1 + i % 15 for i in range(128 * 16)))
strip.putpalette(range(48))
strip.save(sys.argv[1])"""
# Debian's matplotlib belongs to Debian's python.
SHELL = {**os.environ, "PATH": f"{Path(ARCBAKE).parent}:/usr/bin:{os.environ['PATH']}"}


def blocks(page, language):
    return recipes.blocks(page.read_text(), language)


def anchors(page):
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", page.read_text(), re.M)]


def without_sgdk(code):
    """Leaves out SGDK's headers, the adapter, and each line that names a rescomp sprite."""
    code = code.replace(ADAPTER, "arcbake.h")
    return re.sub(r".*(genesis\.h|resources\.h|_sprite\b).*", "", code)


class Examples(InFolder):
    def compile_resources(self, page):
        lines = re.findall(r"^SPRITE .*\n", page.read_text(), re.M)
        for line in lines:
            self.call("python3", "-c", DRAW_STRIP, line.split('"')[1], env=SHELL)
        Path("resources.res").write_text("".join(lines))
        self.call("java", "-jar", f"{GDK}/bin/rescomp.jar", "resources.res", "resources.s")
        return "resources.s"

    def link(self, code, flags, *more):
        """Returns the names that are left undefined."""
        Path("page.c").write_text(code)
        self.call(*CONSOLE_CC, "-O2", "-Wall", "-Wextra", "-Werror", *flags, "-nostdlib", "-r",
                  "-Wl,-z,noexecstack", "page.c", "shots.c", *Path("arcbake").glob("*.c"),
                  "-x", "assembler-with-cpp", *Path("arcbake").glob("*.s"), *more, "-o", "page.o")
        return self.names("-u", "page.o")

    def names(self, *arguments):
        return set(self.call(machine.CROSS + "nm", "-j", *arguments).stdout.decode().split())

    def test_each_pages_c_compiles_against_its_shot_list(self):
        with_c = [page for page in PAGES[1:] if blocks(page, "c")]
        self.assertGreaterEqual(len(with_c), 2)
        for page in with_c:
            self.bake(*recipes.save_inputs(page.read_text(), Path("input")), "--strict",
                      "--headings", "16", "--region", "both", "-o", "shots.c",
                      "--write-player", "arcbake")
            code = "\n".join(blocks(page, "c"))
            if ADAPTER in code and ADAPTER_FITS:
                missing = self.link(code, SGDK_FLAGS, self.compile_resources(page))
                missing -= self.names("--defined-only", f"{GDK}/lib/libmd.a")
                self.assertEqual(missing, set())
            elif ADAPTER in code:
                missing = self.link(without_sgdk(code), [*WITHOUT_SGDK, "-Wno-unused-variable"])
                missing -= ADAPTER_CALLS
            elif GDK:
                missing = self.link(code, SGDK_FLAGS)
            else:
                missing = self.link(without_sgdk(code), WITHOUT_SGDK * ("genesis.h" in code))
            self.assertNotRegex(" ".join(missing), r"(?i)\barc")

    def test_the_readmes_first_sixty_lines_work_as_written(self):
        opening = "".join(PAGES[0].read_text().splitlines(True)[:60])
        Path("opening.md").write_text(opening)
        self.call("sh", "-ec", blocks(Path("opening.md"), "sh")[1], env=SHELL)
        self.assertIn(blocks(Path("opening.md"), "text")[0], Path("src/grenade.h").read_text())
        self.assertEqual(Path("grenade.svg").read_text(),
                         (ROOT / "data/construction.svg").read_text())
        plot = self.call("sh", "-ec", re.search(r"`(.*\| gnuplot.*)`", opening)[1], env=SHELL)
        top = next(line for line in plot.stdout.decode().splitlines() if "AAA" in line)
        self.assertTrue(25 < top.index("AAA") < 55, plot.stdout)

        code, = blocks(Path("opening.md"), "c")
        flags = SGDK_FLAGS
        if ADAPTER_FITS:
            shutil.copy(ROOT / "data/grenade.png", ".")
            Path("resources.res").write_text(re.search(r"`(SPRITE .*?)`", opening)[1])
            self.call("java", "-jar", f"{GDK}/bin/rescomp.jar", "resources.res", "resources.s")
        else:
            code = without_sgdk(code)
            flags = [*WITHOUT_SGDK, "-DArcBool=int", "-DArcU16=short", "-Dgrenade=0"]
        Path("src/main.c").write_text(code)
        self.call(*CONSOLE_CC, "-Wall", "-Wextra", "-Werror", "-I.", *flags, "-c", "src/main.c")

    def test_the_readmes_lob_needs_only_its_header_and_lands_on_the_hero(self):
        Path("src").mkdir()
        self.call("sh", "-ec", blocks(PAGES[0], "sh")[2], env=SHELL)
        Path("src/enemy.c").write_text(blocks(PAGES[0], "c")[1])
        if GDK:
            self.call(*CONSOLE_CC, "-Wall", "-Wextra", "-Werror", *SGDK_FLAGS, "-c", "src/enemy.c")
        Path("genesis.h").write_text("""typedef short s16;
            typedef struct { s16 x, y; } Sprite;
            static void SPR_setPosition(Sprite *at, s16 x, s16 y) { at->x = x, at->y = y; }""")
        Path("main.c").write_text("""#include "src/enemy.c"
            int main(void) {
                Sprite at;
                int landings = 0, top = 180;
                for (int frame = 0; frame < 250; frame++) {
                    updateMortar(&at, 280, 180, 41, 150);
                    landings += at.x == 41 && at.y == 150;
                    top = at.y < top ? at.y : top;
                }
                return landings != 2 || top > 100;
            }""")
        self.call("cc", "-I.", "main.c")
        self.call("./a.out")

    def test_the_readmes_shot_list_gives_the_tables_of_its_commands(self):
        self.call("sh", "-ec", "".join(blocks(PAGES[0], "sh")[1:3]), env=SHELL)
        listed = self.bake("-", "-f", "h", input=blocks(PAGES[0], "csv")[0].encode()).stdout
        for name in "grenade", "mortar":
            array = re.search(rf"const short {name}_.*?;", Path(f"src/{name}.h").read_text(), re.S)
            self.assertIn(array[0], listed.decode())

    def test_the_own_loop_recipes_need_only_their_header(self):
        part = recipes.header_only_part()
        Path("src").mkdir()
        *lists, level = recipes.save_inputs(part, Path("input"))
        level.rename("level.tmx")
        rows = [row for file in lists for row in csv.DictReader(file.read_text().splitlines())]
        with open("shots.csv", "w", newline="") as file:
            merged = csv.DictWriter(file, dict.fromkeys(key for row in rows for key in row))
            merged.writeheader()
            merged.writerows(rows)
        self.call("sh", "-ec", recipes.blocks(part, "sh")[0], env=SHELL)
        Path("src/game.c").write_text("".join(recipes.blocks(part, "c")))
        self.call(*CONSOLE_CC, "-nostdinc", "-O2", "-Wall", "-Wextra", "-Werror", "-c",
                  "src/game.c")
        self.assertEqual(self.names("-u", "game.o"), {"explode"})

    def test_the_batch_examples_need_only_the_loops_and_a_header(self):
        page = machine.CONSOLE / "batch.md"
        self.bake(*recipes.save_inputs(page.read_text(), Path("input")), "--strict",
                  "-o", "shots.h", "--write-batch", "arcbake")
        Path("shots.c").touch()
        code = "\n".join(blocks(page, "c"))
        missing = (self.link(code, SGDK_FLAGS) if GDK
                   else self.link(without_sgdk(code), WITHOUT_SGDK))
        self.assertNotRegex(" ".join(missing), r"(?i)\barc")

    def test_the_readmes_loop_shows_the_pixels_that_a_cursor_does(self):
        self.bake("--to", "-160,0", "--max-distance", "320", "--angle-range", "150,260",
                  "-o", "shots.c", "--write-player", "arcbake")
        rounding = re.search(r"#define PIXELS.*", PAGES[0].read_text())[0]
        Path("main.c").write_text(rounding + """
            #include "arcbake/arcbake.h"
            #include "shots.h"
            int main(void) {
                ArcCursor at;
                int wrong = !ARC_startCursor(&at, &path_path, 0, 0, 0);
                while (!ARC_stepCursor(&at))
                    wrong += at.x != PIXELS(path_xy[at.frame][0]) ||
                             at.y != PIXELS(path_xy[at.frame][1]);
                return wrong;
            }""")
        self.call("cc", "main.c", "shots.c", "arcbake/arcbake_player.c")
        self.call("./a.out")

    def test_each_shot_list_drawing_and_config_bakes(self):
        for page in PAGES:
            for paths in blocks(page, "(?:csv|xml)"):
                self.bake("-", "--strict", input=paths.encode())
            for config in blocks(page, "ini"):
                self.bake("--config", "-", "--to", "50,0", "--strict", input=config.encode())


class Manual(InFolder):
    def test_the_plotting_recipes_draw_an_arc_that_bulges_up(self):
        scripts = blocks(ROOT / "lib/write/README.md", "sh")
        self.assertEqual(len(scripts), 2)
        Path("shots.csv").write_text("name,x0,y0,x1,y1\narc,40,180,200,180\n")
        for recipe in scripts:
            self.call("sh", "-ec", recipe, env=SHELL)
            # Left of the legend, the topmost coloured pixels must lie in the middle, not at an end.
            where = self.call("python3", "-c", """import matplotlib.image as image
picture = image.imread("paths.png")[:, :, :3]
picture = picture[:, :picture.shape[1] * 4 // 5]
rows, columns = (picture.max(2) - picture.min(2) > 0.3).nonzero()
print(columns[rows == rows.min()].mean() / picture.shape[1])""", env=SHELL).stdout
            self.assertTrue(0.4 < float(where) < 0.8, where)
            os.remove("paths.png")

    def test_the_plotting_recipes_draw_thirty_paths_as_thirty_named_curves(self):
        frames = {f"_shot_{i}": 5 + i for i in range(30)}
        Path("shots.csv").write_text("name,x1,y1,frames,kind\ngun,,,,aim\n" + "".join(
            f"{name},{9 * count},{count},{count},\n" for name, count in frames.items()))
        points = [(name, count + 1) for name, count in frames.items()]
        gnuplot, matplotlib = blocks(ROOT / "lib/write/README.md", "sh")
        # Each recipe is made to list what it plots.
        self.call("sh", "-ec", gnuplot.replace("plot for", "set table 'curves'; plot for"),
                  env=SHELL)
        curves = re.findall(r'(\d+) points\n# Curve title: "(.*)"', Path("curves").read_text())
        self.assertEqual([(name, int(count)) for count, name in curves], points)
        listing = """for line, text in zip(plt.gca().lines, plt.gca().get_legend().texts):
    print(text.get_text(), len(line.get_xdata()))
plt.savefig"""
        curves = self.call("sh", "-ec", matplotlib.replace("plt.savefig", listing), env=SHELL)
        self.assertEqual([(name, int(count)) for name, count in
                          map(str.split, curves.stdout.decode().splitlines())], points)

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text()):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), (page, file))
                if anchor:
                    self.assertIn(anchor, anchors(target), page)
        for page in PAGES[1:]:
            self.assertIn(f"({page.relative_to(ROOT)})", PAGES[0].read_text())

    def test_the_example_of_a_bank_has_the_bytes_that_its_command_writes(self):
        page = ROOT / "lib/write/README.md"
        self.bake(*re.search(r"`arcbake (.* dot\.bin)`", page.read_text())[1].split())
        shown = "".join(line[:40] for line in blocks(page, "text")[-1].splitlines())
        self.assertEqual(bytes.fromhex(shown), Path("dot.bin").read_bytes())

    def test_no_page_leads_an_sgdk_project_into_trouble(self):
        """SGDK tries to build every .asm, and a far BIN may be switched out while it is read."""
        self.assertNotIn(".asm", PAGES[0].read_text())
        lines = re.findall(r'BIN \w+ "[^`\n]*', "".join(page.read_text() for page in PAGES))
        self.assertEqual({line.split('" ')[-1] for line in lines}, {"2 2 0 NONE FALSE"})

    def test_the_readme_recommends_one_way_to_bake_on_every_build(self):
        ways = re.findall(r"`ARC |--init|--depfile|CMake", PAGES[0].read_text())
        self.assertEqual(ways, ["`ARC "])

    def test_the_help_opens_with_an_angle_range(self):
        opening = self.bake("--help").stdout.decode().splitlines()[:24]
        self.assertRegex("\n".join(opening), r"arcbake .*--to .*--angle-range \d")

    def test_every_option_and_call_is_described(self):
        def undescribed(names, pages):
            """Whole names are compared, so that a longer one cannot stand for a shorter."""
            self.assertTrue(names)
            text = "\n".join(page.read_text() for page in pages)
            return {name for name in names if not re.search(rf"{name}(?![\w-])", text)}

        options = re.findall(r"--[a-z][a-z0-9-]*", self.bake("--help").stdout.decode())
        self.assertEqual(undescribed(options, [ROOT / "cmd/arcbake/README.md"]), set())
        headers = "".join(path.read_text() for path in machine.PLAYER.values()
                          if path.suffix == ".h")
        pages = [page for page in PAGES if page.parent in (machine.CONSOLE, machine.POOL)]
        self.assertEqual(undescribed(re.findall(r"\b(ARC_[a-z]\w*)\(", headers), pages), set())
        loops = "".join(path.read_text() for path in machine.CONSOLE.glob("batch/*.h"))
        defined = re.findall(r"^(?:#define|\w[\w ]*) (ARC_[a-z]\w*)\(", loops, re.M)
        self.assertEqual(undescribed(defined, [machine.CONSOLE / "batch.md"]), set())

    def test_the_pictures_are_what_arcbake_draws(self):
        drawn = self.bake(ROOT / "data/shots.csv", "-f", "svg").stdout
        self.assertTrue(drawn == (ROOT / "data/shots.svg").read_bytes())

    def test_each_shapes_picture_is_drawn_from_the_rows_beside_it(self):
        """UPDATE=1 draws them again."""
        page = ROOT / "lib/curve/README.md"
        shown = re.findall(r'<img src="(.*?)".*<br><br>(.*) \|', page.read_text())
        for picture, cell in shown:
            rows = cell.replace("`", "").replace("<br>", "\n").encode()
            drawn = self.bake("-", "--strict", "-f", "svg", input=rows).stdout
            if os.environ.get("UPDATE"):
                (page.parent / picture).write_bytes(drawn)
            self.assertTrue(drawn == (page.parent / picture).read_bytes(), picture)
        self.assertEqual({(page.parent / picture).resolve() for picture, _ in shown},
                         set((ROOT / "data").glob("shape_*.svg")))


main()
