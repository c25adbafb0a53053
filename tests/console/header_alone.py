"""Plays live shots from a generated header alone, with no player and no libgcc, in every build.

Usage: header_alone.py ARCBAKE SCRATCH
Each build must pass through the same pixels as this machine, where the unit tests try every
target."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import machine

SHOTS = """name,kind,speed,frames,reach_x,reach_y
mortar,lob,,,,
slow,lob,,300,40,40
gun,aim,2,,,
"""
GAME = machine.HERE / "header_alone.c"
BUILDS = [[language, *level, *ints] for language in ("-xc", "-xc++") for ints in ([], ["-mshort"])
          for level in (["-O0"], ["-O1"], ["-O2"], ["-Os"], machine.RELEASE)]


def prepare(arcbake, folder):
    machine.run(arcbake, "-", "--region", "both", "--quiet", "-o", folder / "header_alone.h",
                input=SHOTS)


def play(folder, flags):
    elf = folder / f"header_alone{''.join(flags)}.elf"
    machine.run(machine.tool(machine.CROSS + "gcc"), *machine.TARGET_FLAGS, *machine.WARNINGS,
                *flags, f"-I{folder}", GAME, *machine.typed(machine.HERE / "boot.s"), "-nostdlib",
                "-static", "-Wl,--build-id=none,-z,noexecstack", "-T", machine.HERE / "rom.ld",
                "-o", elf)
    machine.run(machine.tool(machine.CROSS + "objcopy"), "-O", "binary", elf,
                elf.with_suffix(".bin"))
    return [word for line in machine.run_rom(elf.with_suffix(".bin")) for word in line]


def main():
    folder = Path(sys.argv[2]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    prepare(sys.argv[1], folder)
    machine.run("cc", f"-I{folder}", GAME, "-o", folder / "header_alone")
    expected = machine.run(folder / "header_alone").split()[:-1]
    assert len(expected) == 1, expected
    with ThreadPoolExecutor(2) as workers:
        reports = zip(BUILDS, workers.map(partial(play, folder), BUILDS))
    wrong = [f"{' '.join(flags)}: {report[:3]}" for flags, report in reports if report != expected]
    print(*wrong, f"shots: {len(BUILDS) - len(wrong)} passed, {len(wrong)} failed", sep="\n")
    return len(wrong) > 0


if __name__ == "__main__":
    sys.exit(main())
