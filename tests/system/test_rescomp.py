"""An ARC line in a .res file bakes under SGDK's own makefile. This needs a GDK, and the jar that
`make rescomp` puts beside arcbake."""

import os
import shutil
from pathlib import Path

from harness import ARCBAKE, GDK, InFolder, main, snapshot

JAR = Path(ARCBAKE).with_name("rescomp_ext.jar")
JAVA = shutil.which("java")
ENVIRONMENT = {**os.environ, "PATH": f"{JAR.parent}{os.pathsep}{os.environ['PATH']}"}
SHOTS = "name,x1,y1,frames\ngrenade,160,0,40\n"
# The ROM holds each table's length as text, so it shows which tables main.c was compiled with.
MAIN = """#include <genesis.h>
#include "resources.h"
#define QUOTE(number) #number
#define TEXT(number) " " QUOTE(number)
int main(bool hardReset)
{
    VDP_drawText("frames" TEXT(GRENADE_FRAMES) TEXT(BAT_FRAMES) ".", 0, 0);
    return grenade_xy[random() % GRENADE_FRAMES][0] + bat_xy[random() % BAT_FRAMES][0];
}
"""
MAP = """<map orientation="orthogonal"><objectgroup name="air">
<object id="1" name="bat" template="chauve-souris é #1 $(x).tx" x="0" y="0"/>
</objectgroup></map>
"""
TEMPLATE = """<template><object>
<properties><property name="arc_speed" value="2"/></properties><polyline points="0,0 120,0"/>
</object></template>
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


class Rescomp(InFolder):
    def setUp(self):
        super().setUp()
        os.mkdir("my game")
        os.chdir("my game")
        write("res/shots.csv", SHOTS)
        shutil.copy(JAR, "res")

    def make(self, **options):
        return self.call("make", "-j1", "-f", f"{GDK}/makefile.gen", "release", env=ENVIRONMENT,
                         **options)

    def rescomp(self, line, res="res/resources.res", env=ENVIRONMENT, **options):
        write(res, line + "\n")
        return self.call(JAVA, "-jar", f"{GDK}/bin/rescomp.jar", res, env=env, timeout=60,
                         **options).stderr.decode()

    def refusal(self, line, **options):
        message = self.rescomp(line, status=255, **options)
        self.assertIn("res/resources.res: error on line 1", message)
        self.assertNotIn("\tat ", message)
        self.assertFalse(Path("res/resources.h").exists())
        return message

    def test_the_rom_follows_each_input(self):
        shots, config, level = "res/my shots.csv", "art/my game.cfg", "res/my maps/level 1.tmx"
        template = "res/my maps/chauve-souris é #1 $(x).tx"
        write(shots, "name,x1,y1,kind\ngrenade,160,0,line\n")
        write(config, "speed = 4\n")
        write(level, MAP)
        write(template, TEMPLATE)
        write("src/main.c", MAIN)
        write("res/resources.res", 'ARC shots "my shots.csv" --config "../art/my game.cfg"\n'
                                   'ARC routes "my maps/level 1.tmx" --layer air\n'
                                   'ARC toss --to 90,0 --name toss\n')

        def edit(name, old, new):
            write(name, Path(name).read_text(encoding="utf-8").replace(old, new))

        def expect(frames):
            self.make()
            self.assertTrue(frames in Path("out/rom.bin").read_bytes(), frames)

        expect(b"frames 40 60.")
        self.assertNotIn(b"rescomp.jar", self.make().stdout)
        edit(shots, "160", "200")
        expect(b"frames 50 60.")
        edit(config, "4", "5")
        expect(b"frames 40 60.")
        edit(template, "120", "60")
        expect(b"frames 40 30.")
        edit(level, 'y="0"/>', 'y="0"><polyline points="0,0 20,0"/></object>')
        expect(b"frames 40 10.")

        edit(shots, "200", "far")
        for _ in range(2):
            self.assertIn(b"my shots.csv:2", self.make(status=2).stderr)
        edit(shots, "far", "100")
        expect(b"frames 20 10.")

    def test_the_header_holds_what_arcbake_prints(self):
        self.rescomp('ARC shots "shots.csv" --region both -o shots.svg')
        printed = self.bake("res/shots.csv", "--region", "both", "-f", "h").stdout.decode()
        self.assertIn(printed, Path("res/resources.h").read_text())
        self.assertIn("grenade", Path("res/shots.svg").read_text())

    def test_the_res_file_may_be_in_the_current_folder(self):
        os.chdir("res")
        self.rescomp("ARC shots shots.csv", res="resources.res")
        self.assertIn("GRENADE_FRAMES 40", Path("resources.h").read_text())

    def test_a_mistake_gets_arcbakes_own_message(self):
        for words in ("shots.csv --sped 3", "absent.csv", "-"):
            direct = self.call("sh", "-c", f'! "$0" {words} -f h', ARCBAKE, cwd="res", input=b"")
            self.assertIn(direct.stderr.decode(), self.refusal("ARC shots " + words))

    def test_an_option_that_gives_no_header_is_refused(self):
        for option in ("--watch", "--help", "--version", "--init"):
            with self.subTest(option):
                self.refusal("ARC shots shots.csv " + option)

    def test_a_line_without_a_name_or_a_file_shows_an_example(self):
        for line in ("ARC shots", 'ARC "shots.csv" "more.csv"'):
            self.assertIn('ARC shots "shots.csv"', self.refusal(line))

    def test_a_missing_arcbake_is_named(self):
        message = self.refusal("ARC shots shots.csv", env={"PATH": os.getcwd()})
        self.assertIn("needs arcbake in a folder on the PATH", message)

    def test_no_shell_reads_the_line(self):
        name = "$(touch x) 'a' > b & c.csv"
        write("res/" + name, SHOTS)
        before = set(snapshot())
        self.rescomp(f'ARC shots "{name}"')
        self.assertIn("GRENADE_FRAMES 40", Path("res/resources.h").read_text())
        self.assertEqual({path.stem for path in set(snapshot()) - before}, {"resources"})


main()
