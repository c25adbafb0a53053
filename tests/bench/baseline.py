"""What a plain Python script does to bake a shot list of ballistic fix16 arcs: the baseline
for host.py. Usage: baseline.py SHOTS.csv OUT.csv|OUT.bin

It writes arcbake's CSV exactly. Its bank is the pairs alone, and it checks nothing."""

import csv
import math
import struct
import sys


def nearest(value):
    return int(value + 0.500000001) if value >= 0 else -int(0.500000001 - value)


def bake(dx, dy, frames):
    distance = math.hypot(dx, dy)
    half_angle = math.radians((1 - distance / 400) * 80 + 180) / 2
    rise = abs(dx) / (2 * math.tan(half_angle))
    lift = rise + math.hypot(distance / 2, rise)
    middle_x, middle_y = dx / 2, dy / 2 - lift
    values = []
    for frame in range(frames + 1):
        u = frame / frames
        middle, end = 256 * u * (1 - u), 64 * u * (2 * u - 1)
        values.append(nearest(middle * middle_x + end * dx))
        values.append(nearest(middle * middle_y + end * dy))
    return values


def main(source, target):
    binary = target.endswith(".bin")
    with open(source, newline="") as shots, open(target, "wb" if binary else "w") as out:
        if not binary:
            out.write("name,frame,x,y,raw_x,raw_y\n")
        for row in csv.DictReader(shots):
            name, x0, y0 = row["name"], float(row["x0"]), float(row["y0"])
            values = bake(float(row["x1"]) - x0, float(row["y1"]) - y0, int(row["frames"]))
            if binary:
                out.write(struct.pack(f">{len(values)}h", *values))
            else:
                out.writelines(f"{name},{frame},{x0 + x / 64:.12g},{y0 + y / 64:.12g},{x},{y}\n"
                               for frame, (x, y) in enumerate(zip(values[::2], values[1::2])))


main(*sys.argv[1:])
