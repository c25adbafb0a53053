"""Prints the mean and the worst of each timer in the ROM of sgdk/main.c. Usage: sgdk.py ROM"""

import sys
from collections import defaultdict
from pathlib import Path

from measure import machine

lines = machine.run_rom(Path(sys.argv[1]).resolve())
cycles = defaultdict(list)
for before, line in zip(lines, lines[1:]):
    if line[0] == "timer" and before != ["untimed"]:
        cycles[before[0]].append(int(line[1]))
print("case,mean,worst")
for name, samples in cycles.items():
    print(f"{name},{round(sum(samples) / len(samples))},{max(samples)}")
