"""The Makefile of --init, over a stand-in for SGDK's that logs what it is asked for."""

import itertools
import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import ARCBAKE, ROOT, InFolder, main, snapshot

STAND_IN = """SOURCES := $(wildcard src/*.c)
release debug clean asm:
\t@echo $@ $(SOURCES) $(EXTRA_FLAGS) >>log
"""


# Preloaded, this kills arcbake just before its Nth change to a folder or to a file's date.
KILLER = """#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
static int calls;
#define COUNT(name) int name(long a, long b, long c, long d, long e) { \\
    if (++calls == atoi(getenv("KILL_AT"))) _Exit(137); \\
    return ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))(a, b, c, d, e); }
COUNT(link) COUNT(linkat) COUNT(rename) COUNT(unlink) COUNT(utimensat)
"""
PLAYER_ARGUMENTS = ["shots.csv", "-o", "src/shots.c", "--write-player", "src/arcbake",
                    "--depfile", "shots.d"]
MAP = '<map><objectgroup><object id="1" name="bat" %s</objectgroup></map>'
LINE = 'x="0" y="0"><polyline points="0,0 %d,0"/></object>'


def age_files():
    for path in Path().rglob("*"):
        os.utime(path, (1000, 1000))


def add_a_map_and_a_config():
    Path("my level.tmx").write_text(MAP % 'template="bat.tx" x="0" y="0"/>')
    Path("bat.tx").write_text(f"<template><object {LINE % 40}</template>")
    Path("a.cfg").write_text("speed = 2\n")
    makefile = Path("Makefile")
    makefile.write_text(makefile.read_text().replace(" -o ", " 'my level.tmx' --config a.cfg -o "))


def drop_the_template():
    """The map keeps its date, so only the missing template can cause a bake."""
    os.remove("bat.tx")
    Path("my level.tmx").write_text(MAP % (LINE % 12))
    os.utime("my level.tmx", (1000, 1000))


def check_added_inputs(test):
    for frames, edit in (
            (20, add_a_map_and_a_config),
            (10, lambda: Path("a.cfg").write_text("speed = 4\n")),
            (15, lambda: Path("bat.tx").write_text(f"<template><object {LINE % 60}</template>")),
            (3, drop_the_template),
            (6, lambda: Path("my level.tmx").write_text(MAP % (LINE % 24)))):
        age_files()
        edit()
        test.make()
        test.assertIn(f"BAT_FRAMES {frames}\n", Path("src/shots.h").read_text())
    age_files()
    test.make()
    test.assertEqual(os.path.getmtime("src/shots.h"), 1000)


class Project(InFolder):
    def setUp(self):
        super().setUp()
        for folder in ("src", "sdk"):
            Path(folder).mkdir()
        Path("sdk/makefile.gen").write_text(STAND_IN)

    def make(self, *arguments, gdk="sdk", status=0):
        return self.call("make", f"ARCBAKE={ARCBAKE}", *arguments, status=status,
                         env={"PATH": os.environ["PATH"], "GDK": gdk})


class Init(Project):
    def setUp(self):
        super().setUp()
        self.bake("--init")

    def logged(self):
        return Path("log").read_text().splitlines()

    def test_goals_and_variables_are_passed_on_in_order(self):
        self.make()
        self.make("-j4", "clean", "debug", "asm", "EXTRA_FLAGS=-DA -DB")
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"] + [
            f"{goal} src/shots.c -DA -DB -Isrc" for goal in ("clean", "debug", "asm")])

    def test_it_bakes_before_sgdk_lists_its_sources_but_not_to_clean(self):
        os.remove("src/shots.c")
        self.make("-j4", "clean", "release")
        self.assertEqual(self.logged(), ["clean -Isrc", "release src/shots.c -Isrc"])

    def test_an_edit_changes_the_tables_and_not_the_player(self):
        files = [path for path in Path().rglob("*") if path.is_file()]
        for path in files:
            os.utime(path, (1000, 1000))
        Path("shots.csv").write_text("name,x1,y1\nrock,30,0\n")
        self.make()
        self.assertEqual({str(path) for path in files if path.stat().st_mtime != 1000},
                         {"shots.csv", "src/shots.c", "src/shots.h"})
        self.assertNotIn(b"--write-player", self.make().stdout)

    def test_inputs_that_are_added_to_the_command_need_no_rule(self):
        self.make()
        check_added_inputs(self)

    def test_an_edit_of_the_player_survives_a_bake(self):
        Path("src/arcbake/arcbake_pool.h").write_text("mine")
        os.utime("src/shots.c", (1000, 1000))
        self.assertIn(b"delete the folder", self.make().stderr)
        self.assertEqual(Path("src/arcbake/arcbake_pool.h").read_text(), "mine")

    def check_each_kill(self, cause_a_bake):
        """After a kill at any point, make leaves what a whole run would have, and nothing more."""
        self.call("cc", "-shared", "-fPIC", "-xc", "-", "-o", "killer.so", "-ldl",
                  input=KILLER.encode())
        first_shots = Path("shots.csv").read_bytes()

        def start_over():
            Path("shots.csv").write_bytes(first_shots)
            self.bake(*PLAYER_ARGUMENTS)
            age_files()
            cause_a_bake()

        def make():
            self.make()
            os.remove("log")
            return snapshot()

        start_over()
        whole = make()
        for point in itertools.count(1):
            start_over()
            run = subprocess.run([ARCBAKE, *PLAYER_ARGUMENTS], capture_output=True, check=False,
                                 env={"LD_PRELOAD": "./killer.so", "KILL_AT": str(point)})
            self.assertTrue(make() == whole, f"killed at call {point}")
            self.assertGreater(os.path.getmtime("src/shots.h"), 1000)
            if run.returncode == 0:
                break
        self.assertGreater(point, 8)

    def test_a_bake_of_an_edit_may_be_killed(self):
        self.check_each_kill(lambda: Path("shots.csv").write_text("name,x1,y1\nrock,30,0\n"))

    def test_so_may_one_that_writes_a_missing_player(self):
        self.check_each_kill(lambda: shutil.rmtree("src/arcbake"))

    def test_so_may_one_that_only_the_depfile_asks_for(self):
        for cause in (lambda: os.remove("shots.d"),
                      lambda: Path("shots.d").write_text("src/shots.c: lost.tx\nlost.tx:\n")):
            def edit_unseen():
                Path("shots.csv").write_text("name,x1,y1\nrock,30,0\n")
                age_files()
                cause()
            self.check_each_kill(edit_unseen)

    def test_a_bad_shot_list_stops_the_build(self):
        Path("shots.csv").write_text("name,x1,y1\nrock,far,0\n")
        os.utime("src/shots.c", (1000, 1000))
        self.assertIn(b"shots.csv:2: error", self.make("-j4", status=2).stderr)
        self.assertFalse(Path("log").exists())

    def test_gdk_is_asked_for_and_paths_may_have_backslashes(self):
        self.assertIn(b"GDK is not set", self.make(gdk="", status=2).stderr)
        self.make("MAKE=" + shutil.which("make").replace("/", "\\"), gdk=".\\sdk")
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"])

    def test_make_exe_may_be_started_by_a_path_in_quotes(self):
        Path("sdk/bin").mkdir()
        Path("sdk/bin/make").symlink_to(shutil.which("make"))
        self.make('MAKE=/c/game/"C:/sgdk/bin/make.exe"')
        self.assertEqual(self.logged(), ["release src/shots.c -Isrc"])

    def test_sgdk_shares_the_jobs(self):
        self.assertNotIn(b"jobserver unavailable", self.make("-j4").stderr)

    def test_a_missing_file_is_baked_again(self):
        before = snapshot()
        for lost in ("src/shots.h", "src/arcbake", "src/arcbake/arcbake_68000.s"):
            self.call("rm", "-r", lost)
            self.make()
            self.assertLessEqual(before.items(), snapshot().items())

    def test_tables_alone_need_no_player(self):
        self.call("rm", "-r", "Makefile", "src/shots.c", "src/shots.h", "src/arcbake")
        self.bake("--init", "-f", "h")
        Path("shots.csv").write_text("name,x1,y1,frames\nrock,30,0,7\n")
        os.utime("src/shots.h", (1000, 1000))
        for _ in range(2):
            self.make()
            self.assertEqual(os.listdir("src"), ["shots.h"])
            self.assertIn("ROCK_FRAMES 7\n", Path("src/shots.h").read_text())
            os.remove("src/shots.h")


class SetUpBy12(Project):
    """The Makefile, the shot list and the player's records are as 1.2 wrote them."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/data/init_1_2", ".", dirs_exist_ok=True)
        for ending in ".h", "_sgdk.h", "_player.c", "_68000.s":
            Path("src/arcbake/arcbake" + ending).write_text("/* arcbake player: of 1.2. */\n")
        for name in "src/shots.c", "src/shots.h":
            Path(name).write_text("/* Generated by arcbake. */\n")
        age_files()
        with open("shots.csv", "a") as shots:
            shots.write("toss,0,0,90,0,arc,20,,30,,\n")

    def player(self):
        return {path: path.read_bytes() for path in Path("src/arcbake").iterdir()}

    def test_it_bakes_once_with_a_note_and_keeps_its_player(self):
        old = self.player()
        self.assertRegex(self.make().stderr, b"src/arcbake: note: .*delete the folder")
        self.assertIn("TOSS_FRAMES 20\n", Path("src/shots.h").read_text())
        self.assertEqual(self.player(), old)
        self.assertNotIn(b"--write-player", self.make().stdout)

    def test_new_tables_compile_with_its_player(self):
        self.make()
        self.bake("--to", "90,0", "--directions", "16", "--name", "ring", "-o", "src/ring.c")
        records = "arcbake/arcbake_volley_format.h"  # which includes the rest
        for names in itertools.permutations(["shots.h", "ring.h", records]):
            game = "".join(f'#include "{name}"\n' for name in names) + (
                "const ArcPath *path = &toss_path; const ArcVolley *volley = &ring_volley;\n")
            self.call("cc", "-fsyntax-only", "-Werror", "-Isrc", "-xc", "-", input=game.encode())

    def test_deleting_the_folder_brings_the_new_player(self):
        self.make()
        shutil.rmtree("src/arcbake")
        self.assertNotIn(b"note", self.make().stderr)
        self.assertIn(b"ARC_", self.player()[Path("src/arcbake/arcbake_pool.h")])
        self.assertNotIn(b"--write-player", self.make().stdout)


# One make that lists its sources as it starts, and looks at a header before the tables, as a
# makefile that includes SGDK's does.
OWN_MAKEFILE = """SOURCES := $(wildcard src/*.c src/*/*.c)
rom: main.o $(SOURCES)
\t@cat main.o >$@; echo $(SOURCES) >>$@
main.o: src/shots.h
\t@grep 'define GRENADE_FRAMES' $< >$@
"""


class OwnMakefile(InFolder):
    def set_up(self, *options):
        Path("src").mkdir()
        Path("Makefile").write_text(OWN_MAKEFILE)
        said = self.bake("--init", *options).stderr.decode()
        rule = re.search(r"(?sm)its end:\n(.*?)^- ", said)[1]
        Path("Makefile").write_text(OWN_MAKEFILE + rule)
        self.make()

    def make(self):
        path = f"{Path(ARCBAKE).parent}:{os.environ['PATH']}"
        return self.call("make", env={"PATH": path}, timeout=60).stdout

    def check_an_edit(self):
        age_files()
        self.assertNotIn(b"arcbake", self.make())
        Path("shots.csv").write_text("name,x1,y1,frames\ngrenade,30,0,7\n")
        self.make()
        self.assertIn("GRENADE_FRAMES 7\n", Path("rom").read_text())

    def test_one_make_brings_an_edit_into_the_rom(self):
        self.set_up()
        self.check_an_edit()

    def test_likewise_without_the_player(self):
        self.set_up("-f", "h")
        self.check_an_edit()

    def test_inputs_that_are_added_to_the_command_need_no_rule(self):
        self.set_up()
        check_added_inputs(self)

    def test_one_make_bakes_missing_sources_and_builds_them(self):
        self.set_up()
        self.call("rm", "-r", "src/arcbake", "src/shots.c", "rom")
        self.make()
        self.assertIn("src/shots.c src/arcbake/arcbake_player.c", Path("rom").read_text())

    def test_a_shot_list_dated_in_the_future_is_baked_once(self):
        self.set_up()
        os.utime("shots.csv", (2 ** 32, 2 ** 32))
        self.assertEqual(self.make().count(b"--write-player"), 1)


main()
