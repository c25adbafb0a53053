"""Bakes the tables that replay.c flies, and holds its report against the baker's CSV."""

import csv
import math
import random
from dataclasses import dataclass
from fractions import Fraction

import machine

DATA = machine.ROOT / "tests/data"
SCALES = {"pixel": 1, "fix16": 64, "fix32": 1024}
ANCHOR, SIZE, MARGIN = (5, -7), 0b0110, 31


@dataclass
class Group:
    symbol: str  # of a bank, or of an array of paths
    tables: list  # of (name, number, [(raw_x, raw_y, heading)]), by id
    headings: int
    y_up: bool = False
    pal: bool = False


def random_list(seed, count, prefix):
    dice = random.Random(seed)
    rows = ["name,x0,y0,x1,y1,kind,height,frames,pace,number"]
    for index in range(count):
        number = dice.choice(["fix16", "fix16", "pixel", "pixel", "fix32"])
        for leg in range(dice.choice([1, 1, 2, 3])):
            start = f"{dice.randint(-40, 40)},{dice.randint(-40, 40) / 4}" if leg == 0 else ","
            shape = dice.choice(["line,,{},", "arc,,{},even", f"arc,{dice.randint(-50, 90)},{{}},"])
            target = f"{dice.randint(-130, 130)},{dice.randint(-160, 160) / 2}"
            rows.append(f"{prefix}{index},{start},{target},"
                        f"{shape.format(dice.randint(1, 24))},{number}")
    return "\n".join(rows) + "\n"


def read_tables(shot_list, baked):
    numbers = {row["name"]: row["number"] or "fix16"
               for row in reversed(list(csv.DictReader(shot_list.splitlines())))}
    tables = {}
    for row in csv.DictReader(baked.splitlines()):
        frames = tables.setdefault(row["name"], [])
        if row.get("kind", "path") == "path":
            frames.append((int(row["raw_x"]), int(row["raw_y"]), int(row.get("heading") or 0)))
    return [(name, numbers[name.split("_")[0]], frames) for name, frames in tables.items()]


def prepare(arcbake, folder):
    """Returns the groups, and the sources that hold them."""
    def bake(stem, shot_list, *options):
        baked = machine.run(arcbake, "-", "--strict", "--quiet", "--max-distance", "600", *options,
                            "-o", "-", "-o", folder / f"{stem}.bin", "-o", folder / f"{stem}.c",
                            input=shot_list)
        return read_tables(shot_list, baked)

    # Two paths leave the screen far enough to wrap the VDP's 512, one through sprite x = 0.
    edges = "right,0,0,500,0,line,,125,,fix16\nleft,0,0,-700,0,line,,175,,pixel\n"
    both = bake("both", random_list(1, 12, "p") + edges, "--region", "both", "--headings", "16")
    turned = bake("turned", random_list(2, 10, "q"), "--y-up", "--absolute", "--headings", "8")
    # One table puts the next past 64 KB, where 16-bit arithmetic would lose it.
    large = bake("large", "name,x1,y1,frames,number\nbig,90,90,9000,fix32\nafter,50,9,9,pixel\n")
    frozen = read_tables((DATA / "version1.csv").read_text(),
                         (DATA / "version1.expected.csv").read_text())
    groups = [Group("both", both, 16), Group("both", both, 16, pal=True),
              Group("both_paths", both, 16), Group("both_paths", both, 16, pal=True),
              Group("turned", turned, 8, y_up=True), Group("turned_paths", turned, 8, y_up=True),
              Group("large", large, 0),
              Group("version1", frozen, 8), Group("version1", frozen, 8, pal=True)]
    banks = {name: folder / f"{name}.bin" for name in ("both", "turned", "large")}
    banks["version1"] = DATA / "version1.bin"
    entries = [f"{{.{'bank' if g.symbol in banks else 'paths'} = {g.symbol}, "
               f".count = {len(g.tables)}, .pal = {g.pal:d}}}" for g in groups]
    (folder / "groups.h").write_text(f"""#include "both.h"
#include "turned.h"
typedef struct {{ const ArcU8 *bank; const ArcPath *const *paths; ArcU16 count, pal; }} group;
extern const ArcU8 {", ".join(f"{name}[]" for name in banks)};
static const ArcPath *const both_paths[] = {{{", ".join(f"&{t[0]}_path" for t in both)}}};
static const ArcPath *const turned_paths[] = {{{", ".join(f"&{t[0]}_path" for t in turned)}}};
static const group GROUPS[] = {{{", ".join(entries)}}};
enum {{ GROUP_COUNT = {len(groups)} }};
""")
    embedded = [machine.embed_bank(*bank, folder) for bank in banks.items()]
    return groups, [folder / "both.c", folder / "turned.c", *embedded]


def course(group, index, flip, x, y):
    """The (x, y, heading) of each frame, as the manual defines them."""
    name, number, frames = group.tables[index]
    if group.pal:
        frames = next((twin[2] for twin in group.tables if twin[0] == f"{name}_pal"), frames)
    sign_x = -1 if flip & 1 else 1
    sign_y = -1 if bool(flip & 2) != group.y_up else 1
    result = []
    for raw_x, raw_y, heading in frames:
        dx, dy = (math.floor(Fraction(raw, SCALES[number]) + Fraction(1, 2))
                  for raw in (raw_x, raw_y))
        heading = group.headings // 2 - heading if flip & 1 else heading
        heading = (-heading if flip & 2 else heading) % (group.headings or 1)
        result.append((x + sign_x * dx, y + sign_y * dy, heading))
    return result


def check_frame(flying, seen, camera):
    wanted = {"sprite": [], "bullet": [], "landed": []}
    for index, (frames, age) in list(flying.items()):
        if age + 1 == len(frames):
            del flying[index]
            continue
        flying[index] = frames, age + 1
        x, y, heading = frames[age + 1]
        wanted["bullet"].append([index, x, y, heading, age + 1])
        if age + 2 == len(frames):
            wanted["landed"].append([index, 1, 0, 0, 0])
        left, top = x - ANCHOR[0] - camera[0], y - ANCHOR[1] - camera[1]
        if -MARGIN <= left < 320 and -MARGIN <= top < 224:
            wanted["sprite"].append([top + 128, SIZE, index, left + 128])
    links = [sprite.pop(2) for sprite in seen["sprite"]]
    assert links == [*range(1, len(links)), 0][:len(links)], links
    for kind, rows in wanted.items():
        assert sorted(seen[kind]) == sorted(rows), (kind, seen[kind], rows)
        seen[kind].clear()


def check(groups, lines):
    seen = {"sprite": [], "bullet": [], "landed": []}
    flying, landings, group, frames = {}, 0, None, []
    for kind, *words in lines:
        numbers = [int(word, 16) for word in words]
        if kind == "group":
            assert not flying
            group = groups[numbers[0]]
        elif kind == "follow":
            frames = course(group, *numbers[:4])
        elif kind == "cursor":
            assert numbers[1:] == [*frames[numbers[0]], numbers[0] == len(frames) - 1], numbers
            landings += numbers[4]
        elif kind == "fire":
            _, number, table = group.tables[numbers[0]]
            assert numbers[4] == (bool(table) and number != "fix32"), numbers
            if numbers[4]:
                flying[numbers[0]] = course(group, *numbers[:4]), 0
        elif kind == "frame":
            check_frame(flying, seen, numbers)
        elif kind != "banks":
            seen[kind].append(numbers)
    # A cursor goes through each path twice: by steps, and by seeking.
    assert landings == 2 * sum(bool(table[2]) for group in groups for table in group.tables)
    assert lines[-1] == "banks 0 0 0 0 1".split(), lines[-1]
