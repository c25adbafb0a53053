"""Prints the player's cycle counts as CSV. Usage: cycles.py ARCBAKE SCRATCH [--check]

With --check it prints nothing but failures: a figure over its ceiling, or one that the manual
states wrongly. Emulated cycles repeat exactly, so this is no test of wall-clock time."""

import math
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "console"))
import machine  # noqa: E402

CEILINGS = {"pool_fix16": 200, "pool_pixel": 155, "fire": 500, "aim": 500, "lob": 1700,
            "chase": 800, "pool_live": 235, "pool_aimed": 235, "hit": 70}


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


def read_figures(folder, row):
    return dict(re.findall(row, (folder / "README.md").read_text(), re.M))


def find_faults(worst):
    ceilings = dict(CEILINGS)
    for pool in ("pool_fix16", "pool_pixel"):
        ceilings[f"{pool}_mirrored"] = worst[pool] + 30
        ceilings[f"{pool}_8_of_80"] = 8 * worst[pool] + 600
    documented = read_figures(HERE, r"^\| `(\w+)` \| (\d+) \|")
    headlines = read_figures(machine.ROOT, r"^\|.*\(`(\w+)`\) \| (\d+) \|")
    for name, cycles in worst.items():
        if cycles > ceilings.get(name, cycles):
            yield f"{name} takes {cycles} cycles, over its ceiling of {ceilings[name]}"
        elif not documented.get(name) == headlines.get(name, str(cycles)) == str(cycles):
            yield f"{name} takes {cycles} cycles, and the manual says otherwise"


def main():
    worst = measure(sys.argv[1], Path(sys.argv[2]).resolve())
    if "--check" in sys.argv:
        faults = list(find_faults(worst))
        print(*faults, f"cycles: {len(worst) - len(faults)} passed, {len(faults)} failed", sep="\n")
        return len(faults) > 0
    print("case,cycles")
    for name, cycles in worst.items():
        print(f"{name},{cycles}")
    return 0


sys.exit(main())
