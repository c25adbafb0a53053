"""Bakes the tables that volleys.c fires, and holds its report against the baker's CSV."""

import csv
import re
from collections import Counter
from dataclasses import dataclass

import machine
from volley_model import Look, Pool

# Each ends far enough out for its directions to land on different pixels. Those with gravity come
# last of the random ones, since their directions are not one shape turned.
TURNED = {"dart": "line,,,90,0,12,,,,,16", "prime": "line,,,40,-70,15,,,,,17",
          "curl": "free,,,,,20,6,100,2,,100", "needle": "line,,,-200,110,18,,,,,256",
          "hook": "free,,,,,24,2,-200,9,,96", "bolt": "line,,,3000,0,4,,,,,28",
          "petal": "line,20,5,70,30,22,,,,,120"}
FALLING = {"spray": "free,,,,,22,5,,,0.4,32"}
SHAPES = {**TURNED, **FALLING, "slow": "line,,,90,0,150,,,,,32"}
COLUMNS = "name,kind,x0,y0,x1,y1,frames,speed,turn,end_speed,gravity,directions"
PATH = "line,7,-3,60,40,14,,,,,"
BAKINGS = {"bare": (0, "--region", "both"), "headed": (16, "--region", "both"),
           "upward": (32, "--y-up"), "coarse": (8,)}

LOOKS = [Look((1, 1), (4, 4), (0, 0, 8, 8), 0x8001),
         Look((1, 2), (3, 9), (3, 9, 1, 1), 0x0100),
         Look((4, 3), (-20, 40), (-9, 30, 50, 5), 0x0200),
         Look((2, 1), (8, 4), (2, 2, 0, 4), 0x0300),
         Look((2, 2), (8, 8), (5, 5, 6, 6), 0x0400, turns=16),
         Look((2, 2), (8, 8), (7, 7, 2, 2), 0x0500, 1, 3, 2, "ARC_IN_STEP"),
         Look((3, 1), (0, 0), (1, 0, 3, 2), 0x0600, 32, 8, 1, "ARC_BY_AGE"),
         Look((1, 4), (4, 16), (3, 15, 2, 2), 0x0700, 8, 3, 3, "ARC_ONCE")]

# The least that the random scenes must have met.
COVERAGE = {"sprite": 10000, "full table": 200, "hit of 1 boxes": 500, "hit of 2 boxes": 1000,
            "ending 1": 50, "ending 3": 5, "last member": 5, "refused": 3, "enough slots": 3,
            "too few slots": 3, **{f"ring of {count}": 1 for count in (4, 8, 12, 16, 17, 20, 32)}}


@dataclass
class Armory:
    path: list  # the (x, y, heading) of each frame
    volleys: list  # of each shape, such a list for each direction
    headings: int


def read_courses(baked, y_sign):
    """Returns each table's directions, and each direction's frames."""
    tables = {}
    for row in csv.DictReader(baked.splitlines()):
        directions = tables.setdefault(re.sub(r"_\d+", "", row["name"]), {})
        directions.setdefault(row["name"], []).append(
            (int(row["raw_x"]), y_sign * int(row["raw_y"]), int(row.get("heading") or 0)))
    return {name: list(directions.values()) for name, directions in tables.items()}


def define_look(name, look):
    words = ", ".join(map(str, (*look.anchor, *look.hitbox)))
    size = f"{look.tiles[0]}, {look.tiles[1]}"
    if look.turns * look.frames == 1:
        return f"static const ArcLook {name} = ARC_BOXED_LOOK({size}, {look.attribute}, {words});"
    attributes = ", ".join(str(look.attribute + index) for index in range(look.turns * look.frames))
    return f"""static const ArcU16 {name}_attributes[] = {{{attributes}}};
static const ArcPictures {name}_pictures =
    ARC_PICTURES({name}_attributes, {look.frames}, {look.turns}, {look.period}, {look.timing});
static const ArcLook {name} = ARC_PICTURED_LOOK({size}, &{name}_pictures, {words});"""


def write_header(folder, entries):
    """A hitbox is its start from the position and its length, in x and then in y."""
    hitboxes = [f"{{{k.hitbox[0] - k.anchor[0]}, {k.hitbox[2]}, "
                f"{k.hitbox[1] - k.anchor[1]}, {k.hitbox[3]}}}" for k in LOOKS]
    (folder / "armories.h").write_text("\n".join([
        '#include "absolute.h"',
        *(f'#include "{stem}.h"\n#include "{stem}_ids.h"\nextern const ArcU8 {stem}_bank[];'
          for stem in BAKINGS),
        *(define_look(f"look{index}", look) for index, look in enumerate(LOOKS)), f"""
enum {{ ARMORY_COUNT = {len(entries)}, LOOK_COUNT = {len(LOOKS)}, TURNED_SHAPES = {len(TURNED)},
    RANDOM_SHAPES = {len(SHAPES) - 1}, SLOW_SHAPE = RANDOM_SHAPES, SHAPE_COUNT }};
typedef struct {{
    const ArcU8 *bank;
    const ArcPath *path;
    const ArcVolley *volleys[SHAPE_COUNT];
    ArcU16 ids[SHAPE_COUNT], pal;
}} armory;
static const armory ARMORIES[] = {{{", ".join(entries)}}};
static const ArcLook *const LOOKS[] = {{{", ".join(f"&look{i}" for i in range(len(LOOKS)))}}};
static const ArcS16 HITBOXES[][4] = {{{", ".join(hitboxes)}}};
"""]))


def prepare(arcbake, folder):
    """Returns the armories, and the sources that hold them."""
    armories, entries, sources = [], [], []

    def bake(stem, shapes, *options):
        rows = [f"{stem}_{name},{row}" for name, row in shapes.items()]
        source, bank = folder / f"{stem}.c", folder / f"{stem}.bin"
        baked = machine.run(arcbake, "-", "--quiet", "--number", "pixel", *options, "-o", "-",
                            "-o", source, "-o", bank, input="\n".join([COLUMNS, *rows, ""]))
        sources.extend([source, machine.embed_bank(f"{stem}_bank", bank, folder)])
        return read_courses(baked, -1 if "--y-up" in options else 1)

    tables = bake("absolute", {"coin": PATH}, "--absolute")
    for stem, (headings, *options) in BAKINGS.items():
        options += ["--headings", headings] if headings else []
        tables |= bake(stem, {"coin": PATH, **SHAPES}, *options)
        names = [f"{stem}_{name}" for name in SHAPES]
        from_c = f".volleys = {{{', '.join(f'&{name}_volley' for name in names)}}}"
        from_bank = f".bank = {stem}_bank, .ids = {{{', '.join(f'{n.upper()}_ID' for n in names)}}}"
        for twin in ("", "_pal") if "both" in options else ("",):
            for origin, coin in (from_c, "absolute_coin"), (from_bank, f"{stem}_coin"):
                entries.append(f"{{{origin}, .path = &{coin}_path, .pal = {bool(twin):d}}}")
                armories.append(Armory(tables.get(coin + twin, tables[coin])[0],
                                       [tables[name + twin] for name in names], headings))
    write_header(folder, entries)
    return armories, sources


def check(armories, lines):
    pool, tally = None, Counter()
    for index, (kind, *words) in enumerate(lines):
        numbers = [int(word, 16) for word in words]
        assert kind != "failed", f"volleys.c:{numbers[0]}"
        if kind == "begin":
            pool = Pool(armories[numbers[0]], LOOKS, numbers[1], tally)
            continue
        try:
            getattr(pool, kind)(*numbers)
        except (AssertionError, LookupError, ValueError) as error:
            raise AssertionError(f"volleys: line {index}, {kind} {numbers}") from error
    assert not Counter(COVERAGE) - tally, tally
