"""Keeps the manual's figures equal to the measured ones.

A row of a table is known by the `name` that starts it, and a cell by its column's title."""

from pathlib import Path
from typing import Iterator

import games
import targets
from measure import HERE, machine

Figures = dict[str, int]
Cells = dict[str, str]  # by the column's title

PAGES = [HERE / "README.md", machine.ROOT / "README.md"]
FIRST_TITLES = ("case", "scene", "part", "game", "live shot")
SIDE_TITLES = {"hand": "by hand", "tables": "plain tables", "batch": "batch loops",
               "pool": "the pool"}


def compare(figures: Figures, hand: str, ours: str) -> str:
    """The mean and the worst frame: in cycles by hand, and otherwise as shares of those."""
    if ours == hand:
        return f"{figures[hand]}, {figures[hand + '_worst']}"
    return ", ".join(f"{figures[ours + frame] / figures[hand + frame]:.2f}"
                     for frame in ("", "_worst"))


def part_cells(figures: Figures, part: str) -> Cells:
    """An idle frame is given in cycles on every side, since a share of so little says nothing."""
    return {title: str(figures[name]) if part == "idle"
            else compare(figures, f"game_{part}_hand", name)
            for side, title in SIDE_TITLES.items() if (name := f"game_{part}_{side}") in figures}


def game_cells(figures: Figures, game: str) -> Cells:
    return {title: f"{figures[name] / 1000:.1f} KB" for side, title in SIDE_TITLES.items()
            if (name := f"game_{game}_{side}_bytes") in figures}


def scene_cells(figures: Figures, scene: str) -> Cells:
    return {title: compare(figures, f"hand_{scene}", f"{side}_{scene}")
            for side, title in (("hand", "by hand"), ("scene", "the pool"))}


def find_comparisons(figures: Figures) -> dict[str, Cells]:
    """The rows that set arcbake beside hand-written code. The manual must show them all."""
    return {**{part: part_cells(figures, part) for parts in games.PARTS.values() for part in parts},
            **{game: game_cells(figures, game) for game in games.PARTS},
            **{shot: {"arcbake": str(figures[shot]), "plain C": str(figures[f"plain_{shot}"])}
               for shot in ("lob_shot", "aim_shot", "step_shot")},
            **{scene: scene_cells(figures, scene) for scene in targets.SCENES}}


def find_rows(figures: Figures) -> dict[str, Cells]:
    cases = {name: {"cycles": str(figure), "bytes": str(figure), "for 64": str(64 * figure)}
             for name, figure in figures.items()}
    return {**cases, **find_comparisons(figures)}


def read_tables(page: Path) -> Iterator[tuple[str, str, Cells]]:
    """Yields each line, with its name and its cells if it is a row of figures."""
    titles: list[str] = []
    for line in page.read_text().splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]] if line.startswith("|") else []
        titles = titles or cells if cells else []
        if titles and titles[0] in FIRST_TITLES and cells[0].startswith("`"):
            yield line, cells[0].strip("`"), dict(zip(titles, cells))
        else:
            yield line, "", {}


def correct(line: str, cells: Cells, row: Cells | None) -> str:
    if not row:
        return line
    return "|" + "".join(f" {row.get(title, cell)}".rstrip() + " |"
                         for title, cell in cells.items())


def update(figures: Figures) -> None:
    rows = find_rows(figures)
    for page in PAGES:
        page.write_text("".join(correct(line, cells, rows.get(name)) + "\n"
                                for line, name, cells in read_tables(page)))


def find_faults(figures: Figures) -> Iterator[str]:
    rows, shown = find_rows(figures), {}
    for page in PAGES:
        for line, name, cells in read_tables(page):
            if name and not rows.get(name, {}).keys() & cells.keys():
                yield f"{page} has a row for {name}, which is not measured"
            elif name and name in shown:
                yield f"{page} repeats the row for {name}"
            elif (right := correct(line, cells, rows.get(name))) != line:
                yield f"{page} should say {right}"
            shown[name] = cells
    for name, row in find_comparisons(figures).items():
        if not row.keys() <= shown.get(name, {}).keys():
            yield f"the manual needs a row for {name}, with {', '.join(row)}"
