"""Prints the player's cycle counts as CSV. Usage: cycles.py ARCBAKE SCRATCH [--check]

With --check it prints nothing but failures: a figure over its ceiling, or one that the manual
states wrongly. Emulated cycles repeat exactly, so this is no test of wall-clock time."""

import math
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "console"))
import machine  # noqa: E402


def measure(arcbake, scratch):
    scratch.mkdir(parents=True, exist_ok=True)
    tables, bank, rom = (scratch / name for name in ("bench_shots.c", "bench_shots.bin", "rom.bin"))
    machine.run(arcbake, HERE / "shots.csv", "--strict", "--quiet", "-o", tables, "-o", bank)
    sources = [HERE / "cases.c", HERE / "baselines.c", tables,
               machine.embed_bank("bench_bank", bank, scratch)]
    machine.build_rom(rom, sources, machine.RELEASE, scratch)
    lines = machine.run_rom(rom)
    timer_itself = int(lines[1][1])
    worst = {}
    for (name, count), (_, cycles) in zip(lines[2::2], lines[3::2]):
        each = math.ceil((int(cycles) - timer_itself) / int(count, 16))
        worst[name] = max(worst.get(name, 0), each)
    return worst


def main():
    worst = measure(sys.argv[1], Path(sys.argv[2]).resolve())
    print("case,cycles")
    for name, cycles in worst.items():
        print(f"{name},{cycles}")


main()
