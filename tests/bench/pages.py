"""Keeps the manual's figures equal to the measured ones.

A row of a table is known by the `name` that starts it, and a cell by its column's title."""

import re

import games
from measure import HERE, machine

MEASUREMENTS = HERE / "README.md"
PAGES = [MEASUREMENTS, machine.ROOT / "README.md"]
# Not arcbake_sgdk.h, whose calls need SGDK. The portable calls that do their work are timed.
PUBLIC_HEADERS = ["arcbake_collisions.h", "arcbake_looks.h", "arcbake_motion.h", "arcbake_pool.h"]


def scene_cells(scene, figures):
    def both(side):
        return figures[f"{side}_{scene}"], figures[f"{side}_{scene}_worst"]

    def rom(side):
        return " + ".join(str(figures[f"bytes_{side}_{scene}_{part}"])
                          for part in ("code", "tables"))

    hand, ours = both("hand"), both("scene")
    return {"by hand": "{}, {}".format(*hand), "arcbake": "{}, {}".format(*ours),
            "share": f"{ours[0] / hand[0]:.2f}, {ours[1] / hand[1]:.2f}",
            "ROM by hand": rom("hand"), "ROM with arcbake": rom("scene")}


SIDE_TITLES = {"hand": "by hand", "tables": "plain tables", "batch": "batch loops",
               "pool": "the pool", "newer": "with newer calls"}


def part_cells(part, figures):
    """Cycles by hand, and the other sides as shares of those. An idle frame has only cycles."""
    def both(side):
        return figures[f"game_{part}_{side}"], figures[f"game_{part}_{side}_worst"]

    def cell(side):
        if part == "idle":
            return str(both(side)[0])
        if side == "hand":
            return "{}, {}".format(*both(side))
        return ", ".join(f"{ours / hand:.2f}" for ours, hand in zip(both(side), both("hand")))

    return {title: cell(side) for side, title in SIDE_TITLES.items()
            if f"game_{part}_{side}" in figures}


def game_cells(game, figures):
    return {title: f"{figures[name] / 1000:.1f} KB" for side, title in SIDE_TITLES.items()
            if (name := f"game_{game}_{side}_bytes") in figures}


def case_cells(name, figures):
    figure, worst = str(figures[name]), f"{name}_worst"
    if worst in figures:
        return {"mean": figure, "worst": str(figures[worst])}
    return {"bytes" if name.startswith(("ram_", "rom_")) else "cycles": figure,
            "plain C": str(figures.get(f"plain_{name}", ""))}


def find_rows(figures):
    """Returns what each row should hold, by its name and then by column."""
    rows = {part: part_cells(part, figures) for parts in games.PARTS.values() for part in parts}
    rows.update({game: game_cells(game, figures) for game in games.PARTS})
    for name in figures:
        if name.startswith("hand_") and not name.endswith("_worst"):
            scene = name.removeprefix("hand_")
            rows[scene] = scene_cells(scene, figures)
        elif not (name.startswith(("scene_", "plain_", "bytes_", "game_"))
                  or name.endswith("_worst")):
            rows[name] = case_cells(name, figures)
    return rows


def read_tables(page):
    """Yields each line, and for a row of a table of cases or scenes its name and its cells."""
    titles = []
    for line in page.read_text().splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]] if line.startswith("|") else []
        titles = titles or cells if cells else []
        if titles[:1] in (["case"], ["scene"], ["part"], ["game"]) and cells[0].startswith("`"):
            yield line, cells[0].strip("`"), dict(zip(titles, cells))
        else:
            yield line, None, {}


def correct(line, cells, row):
    if not row:
        return line
    return "|" + "".join(f" {row.get(title, cell)}".rstrip() + " |"
                         for title, cell in cells.items())


def update(figures):
    rows = find_rows(figures)
    for page in PAGES:
        page.write_text("".join(correct(line, cells, rows.get(name)) + "\n"
                                for line, name, cells in read_tables(page)))


def find_untimed_calls(rows_text):
    header = "".join((machine.PLAYER / name).read_text() for name in PUBLIC_HEADERS)
    calls = set(re.findall(r"\b(ARC_[a-z]\w*)\(", header))
    return sorted(calls - set(re.findall(r"ARC_\w+", rows_text)))


def find_faults(figures):
    rows = find_rows(figures)
    for page in PAGES:
        for line, name, cells in read_tables(page):
            if name and name not in rows:
                yield f"{page} has a row for {name}, which is not measured"
            elif (right := correct(line, cells, rows.get(name))) != line:
                yield f"{page} should say {right}"
    listed = [entry for entry in read_tables(MEASUREMENTS) if entry[1]]
    for wanted, row in rows.items():
        found = [cells for _, name, cells in listed if name == wanted]
        titles = [title for title, cell in row.items() if cell]
        if len(found) != 1 or not set(titles) <= set(found[0]):
            yield f"{MEASUREMENTS} needs one row for {wanted}, with {', '.join(titles)}"
    for call in find_untimed_calls(" ".join(line for line, _, _ in listed)):
        yield f"{MEASUREMENTS} has no figure for {call}"
