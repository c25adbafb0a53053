"""Bakes and builds a game that follows the last release's manual, and holds it to trace.txt.

Usage: play.py ARCBAKE SCRATCH"""

import difflib
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "console"))
import machine  # noqa: E402

BUILDS = [machine.RELEASE]
if machine.IS_MATRIX:
    BUILDS += [["-O0"], ["-O2", "-mshort"], ["-O2", "-DARC_PLAIN_C"]]


def prepare(arcbake, folder):
    machine.run(arcbake, HERE / "shots.csv", "--quiet", "--headings", "16", "--region", "both",
                "-o", folder / "shots.c", "-o", folder / "shots.bin")
    machine.run(arcbake, HERE / "plain.csv", "--quiet", "-o", folder / "plain.h")


def plays_as_recorded(folder, flags):
    rom = folder / f"rom{''.join(flags)}.bin"
    sources = [*sorted(HERE.glob("*.c")), folder / "shots.c", folder / "shots_bank.s"]
    machine.build_rom(rom, sources, flags, folder)
    trace = [" ".join(line) + "\n" for line in machine.run_rom(rom)]
    rom.with_suffix(".txt").write_text("".join(trace))
    recorded = (HERE / "trace.txt").read_text().splitlines(keepends=True)
    sys.stdout.writelines(difflib.unified_diff(recorded, trace, "trace.txt", " ".join(flags)))
    return trace == recorded


def main():
    folder = Path(sys.argv[2]).resolve()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    prepare(sys.argv[1], folder)
    machine.embed_bank("shots_bank", folder / "shots.bin", folder)
    with ThreadPoolExecutor(2) as workers:
        passed = sum(workers.map(partial(plays_as_recorded, folder), BUILDS))
    print(f"release: {passed} passed, {len(BUILDS) - passed} failed")
    return passed < len(BUILDS)


if __name__ == "__main__":
    sys.exit(main())
