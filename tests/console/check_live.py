"""Holds live.c's report against exact arithmetic, and its lobs against the command line's arcs."""

import csv
import math

import machine

SPEEDS = {"gun": 2, "gun_pal": 2.4, "crawl": 0.04, "rail": 77}
LOBS = {"mortar": ",,", "mortar_pal": ",,3.6", "slow": ",,1", "dip": "-25,3,"}


def check_aim(speed, dx, dy, x, y, heading):
    if dx == dy == 0:
        assert (x, y, heading) == (0, 0, 0)
        return
    length = math.hypot(x, y)
    assert abs(length / 65536 / speed - 1) < 0.01
    distance = math.hypot(dx, dy)
    assert math.dist((x / length, y / length), (dx / distance, dy / distance)) < 1 / 200
    assert abs((math.atan2(dy, dx) / math.tau * 32 - heading + 16) % 32 - 16) < 0.52


def check_chase(speed, dx, dy, radius, steps, x, y):
    distance = math.hypot(dx, dy)
    moved = math.hypot(x, y) / 65536
    if steps == 150 or distance > radius > 0:
        assert abs(moved / (steps * speed) - 1) < 0.01
    if steps < 150:
        assert abs(steps - max(1, (distance - radius) / speed)) <= 1
        left = math.dist((x / 65536, y / 65536), (dx, dy))
        assert left <= radius + 0.05 if radius else left == 0


def check_lobs(arcbake, thrown):
    rows = [f"t{index},{dx},{dy},{LOBS[name]}" for index, (name, (dx, dy, *_)) in enumerate(thrown)]
    info = machine.run(arcbake, "-", "-f", "info", "--strict",
                       input="\n".join(["name,x1,y1,height,frames,speed", *rows]))
    for arc, (_, numbers) in zip(csv.DictReader(info.splitlines()), thrown):
        dx, dy, frames, half_x, half_y, _, end_x, end_y, _, still_flying = numbers
        assert (end_x, end_y, still_flying) == (dx, dy, 0), numbers
        assert abs(frames - int(arc["frames"])) <= 2, numbers
        u, lift = frames // 2 / frames, dy / 2 - float(arc["ref_y"])
        assert abs(half_x - dx * u) <= 0.55, numbers
        assert abs(half_y - (dy * u - 4 * lift * u * (1 - u))) <= 3, numbers


def check(arcbake, lines):
    velocities, thrown, lengths = {}, [], set()
    for kind, name, *words in lines:
        numbers = [int(word, 16) for word in words]
        dx, dy = numbers[:2]
        if kind == "aim":
            check_aim(SPEEDS[name], *numbers)
            velocities[name, dx, dy] = numbers[2:4]
        elif kind == "chase":
            check_chase(SPEEDS[name], *numbers)
        elif kind == "launch":
            lengths.add(numbers[2])
        else:
            assert (kind == "lob") == (abs(dx) <= 320 and abs(dy) <= 224), numbers
            thrown += [(name, numbers)] * (kind == "lob")
    for (name, dx, dy), (x, y) in velocities.items():
        assert velocities.get((name, -dx, -dy), [-x, -y]) == [-x, -y]
    assert len(velocities) > 500 and len(thrown) > 200 and len(lengths & set(range(1, 402))) > 380
    check_lobs(arcbake, thrown)
