"""What the system tests share. Each runs as: test_NAME.py ARCBAKE [unittest's arguments]"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "console"))
import machine  # noqa: E402

ROOT = machine.ROOT
ARCBAKE = str(Path(sys.argv.pop(1)).resolve())
LAUNCHER = os.environ.get("LAUNCHER", "").split()  # wine, for the Windows program
GDK = os.environ.get("GDK")
CONSOLE_CC = [machine.CROSS + "gcc", "-m68000", "-mstrict-align", "-ffreestanding"]
SGDK_FLAGS = [f"-isystem{GDK}/{folder}" for folder in ("inc", "res", "out/release")] + [
    "-DSGDK_GCC", "-fms-extensions", "-fno-builtin", "-Wno-main", "-Wno-unused-parameter"]
ADAPTER = "arcbake_sgdk.h"
ADAPTER_FITS = bool(GDK) and float(re.search(
    r"SGDK_VERSION\s+([\d.]+)", Path(GDK, "inc/genesis.h").read_text())[1]) >= 2.11


class InFolder(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def call(self, *command, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run([str(word) for word in command], stderr=subprocess.PIPE,
                                check=False, **options)
        self.assertEqual(result.returncode, status, (command, result.stderr.decode()[-3000:]))
        return result

    def bake(self, *arguments, **options):
        return self.call(*LAUNCHER, ARCBAKE, *arguments, **options)


def snapshot():
    """Everything in the folder, hidden files too."""
    return {path: path.read_bytes() if path.is_file() else None for path in Path().rglob("*")}


def main():
    result = unittest.main(exit=False).result
    failed = len(result.failures) + len(result.errors)
    name = Path(sys.argv[0]).stem.removeprefix("test_")
    print(f"{name}: {max(0, result.testsRun - failed)} passed, {failed} failed")
    sys.exit(failed > 0 or not result.testsRun)
