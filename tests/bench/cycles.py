"""Prints the player's figures as CSV. Usage: [UPDATE=1] cycles.py ARCBAKE SCRATCH [--check]

With --check it prints nothing but failures: a figure over its ceiling, one that the manual states
wrongly, or a public call that no case uses. UPDATE=1 first rewrites the manual's figures. Emulated
cycles repeat exactly, so this is no test of wall-clock time."""

import os
import sys
from pathlib import Path

import pages
import targets
from measure import measure


def main():
    figures = measure(sys.argv[1], Path(sys.argv[2]).resolve())
    if os.environ.get("UPDATE") == "1":
        pages.update(figures)
    if "--check" in sys.argv:
        faults = [*targets.find_faults(figures), *targets.find_untimed_calls(),
                  *pages.find_faults(figures)]
        print(*faults, f"cycles: {len(figures)} figures, {len(faults)} faults", sep="\n")
        return len(faults) > 0
    print("case,figure")
    for name, figure in figures.items():
        print(f"{name},{figure}")
    return 0


sys.exit(main())
