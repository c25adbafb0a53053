"""A release installs, works with its source gone, and gives the same bytes however it is built."""

import os
import shutil
import tarfile
from pathlib import Path

from harness import ROOT, InFolder, machine, main

# The make that runs this test must not pass its own variables on.
MAKE = ["env", "-u", "MAKEFLAGS", "-u", "BUILD", "-u", "CFLAGS", "make", "-j2"]


class Packaging(InFolder):
    def test_installed_from_the_tarball_it_works_without_its_source(self):
        self.call(*MAKE, "-C", ROOT, "dist", f"BUILD={os.getcwd()}/made")
        with tarfile.open(next(Path("made").glob("*.tar.gz"))) as archive:
            archive.extractall("unpacked")
        source = next(Path("unpacked").iterdir())
        places = [f"DESTDIR={os.getcwd()}/the root", "PREFIX=/opt/x"]
        self.call(*MAKE, "-C", source, "install", *places)
        source.rename("hidden")

        prefix = Path("the root/opt/x")
        self.call(prefix / "bin/arcbake", prefix / "share/doc/arcbake/data/shots.csv",
                  "-o", "shots.c", "--write-player", "player")
        self.assertEqual(set(os.listdir("player")),
                         set(machine.PLAYER))
        self.assertIn("grenade_xy", Path("shots.h").read_text())
        self.assertIn(r"\-\-angle\-range", (prefix / "share/man/man1/arcbake.1").read_text())

        self.call(*MAKE, "-C", "hidden", "uninstall", *places)
        self.assertEqual([path for path in prefix.rglob("*") if path.is_file()], [])

    def test_a_tilde_that_the_shell_left_is_the_home_folder(self):
        home = Path("my home").resolve()
        places = ["-C", ROOT, f"BUILD={os.getcwd()}/made", "CFLAGS=-O0", "PREFIX=~/.local"]
        environment = {**os.environ, "HOME": str(home)}
        self.call(*MAKE, "install", *places, env=environment)
        self.call(home / ".local/bin/arcbake", "--version")
        self.call(*MAKE, "uninstall", *places, env=environment)
        self.assertEqual([path for path in home.rglob("*") if path.is_file()], [])

    def test_every_compiler_gives_the_golden_bytes(self):
        for compiler in ("gcc", "clang"):
            for level in ("-O0", "-O2"):
                self.call(*MAKE, "-C", ROOT, f"BUILD={os.getcwd()}/out", f"CC={compiler}",
                          f"CFLAGS={level} -Werror")
                self.call("sh", ROOT / "tests/golden/run.sh", "out/arcbake")
                shutil.rmtree("out")


main()
