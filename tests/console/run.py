"""Runs the real player in BlastEm, built as SGDK builds it.

Usage: run.py ARCBAKE SCRATCH [HOST_CC_AND_FLAGS...]
In the environment, ONLY=NAME runs the programs with that in their names, and MATRIX=1 adds every
other way that a game might build the player.

Each program's report is checked once, and must then be the same in every build. That includes a
build for this machine, which has the C specification in place of the assembly."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import check_live
import check_replay
import check_rings
import check_volleys
import machine
import recipes

BUILDS = [machine.RELEASE]
if machine.IS_MATRIX:
    BUILDS += [["-O0"], ["-O1"], ["-O2"], ["-Os"], ["-O3"], ["-O0", "-mshort"], ["-O2", "-mshort"],
               [*machine.RELEASE, "-mshort"], ["-O2", "-DARC_PLAIN_C"],
               [*machine.RELEASE, "-mshort", "-DARC_PLAIN_C"]]


def run_on_console(folder, name, sources, flags):
    home = folder / (name + "".join(flags))
    home.mkdir(parents=True, exist_ok=True)
    try:
        machine.build_rom(home / "rom.bin", [machine.HERE / f"{name}.c", *sources], flags, folder)
        return machine.run_rom(home / "rom.bin")
    except SystemExit as failure:  # so that the other builds still run
        return [["failed:", str(failure)]]


def check_itself(folder, name, compiler, lines):
    """A program in checks/ prints a line for each failure, and then a hash of what it saw."""
    assert [line[0] for line in lines] == ["hash"], f"{name}: {lines}"
    program = folder / Path(name).name
    machine.run(*compiler, *machine.PLAYER_INCLUDES, f"-I{machine.HERE}", f"-I{folder}",
                machine.HERE / f"{name}.c", machine.HERE / "console.c", folder / "flights.c",
                machine.compile_player(tuple(compiler), "arcbake_player.c"), "-o", program)
    on_host = [line.split() for line in machine.run(program).splitlines()][:-1]
    assert lines == on_host, (name, lines, on_host)


def check_launch(lines):
    assert [line[0] for line in lines] == ["checked"], [" ".join(line) for line in lines[:5]]
    assert int(lines[0][1], 16) > 800


def main():
    arcbake, folder = sys.argv[1], Path(sys.argv[2]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    shot_lists = [machine.ROOT / f"tests/data/{name}.csv"
                  for name in ("flights", "volleys", "specials")]
    machine.run(arcbake, *shot_lists, "--strict", "--quiet", "--region", "both",
                "-o", folder / "flights.c", "-o", folder / "flights.bin")
    flights = [folder / "flights.c",
               machine.embed_bank("flights_bank", folder / "flights.bin", folder)]
    recipes.prepare(arcbake, folder)
    groups, tables = check_replay.prepare(arcbake, folder)
    armories, volleys = check_volleys.prepare(arcbake, folder)

    programs = {
        "replay": (tables, lambda lines: check_replay.check(groups, lines)),
        "live": (flights, lambda lines: check_live.check(arcbake, lines)),
        "launch": (flights, check_launch),
        "volleys": (volleys, lambda lines: check_volleys.check(armories, lines)),
        "rings": (volleys, lambda lines: check_rings.check(armories, lines)),
    }
    for source in sorted(machine.HERE.glob("checks/*.c")):
        name = f"checks/{source.stem}"
        programs[name] = flights, partial(check_itself, folder, name, sys.argv[3:] or ["cc"])
    chosen = os.environ.get("ONLY", "")
    names = [name for name in programs if chosen in name]
    if not names:
        sys.exit(f"ONLY={chosen} matches no program; there are {', '.join(programs)}")

    def count_failures(name):
        sources, check = programs[name]
        first, *others = (run_on_console(folder, name, sources, flags) for flags in BUILDS)
        check(first)
        wrong = [(flags, report) for flags, report in zip(BUILDS[1:], others) if report != first]
        for flags, report in wrong:
            pairs = zip(report + [None], first + [None])
            print(name, *flags, "differs:", next(p for p in pairs if p[0] != p[1]))
        return len(wrong)

    with ThreadPoolExecutor(2) as workers:
        failed = sum(workers.map(count_failures, names))
    print(f"console: {len(names) * len(BUILDS) - failed} passed, {failed} failed")
    return failed > 0


sys.exit(main())
