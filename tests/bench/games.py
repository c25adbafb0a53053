"""Plays the two games of games/ on each of their sides, and works out the figures."""

import math
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "console"))
import machine  # noqa: E402

GAMES = HERE / "games"
PARTS = {"action": ["idle", "fight", "scatter"], "stage": ["waves", "boss", "bomb", "scroll"]}
ENTRIES = {"action": ["start", "frame"], "stage": ["start", "waves", "boss"]}
# Each side but the hand-written one: its game, its name, its file, and the tables that it links.
SIDES = [("action", "pool", "action_by_arcbake.c", ["action_shots.c"]),
         ("action", "tables", "action_by_tables.c", ["action_shots.c"]),
         ("stage", "pool", "stage_by_arcbake.c", ["stage_tables.c"]),
         ("stage", "batch", "stage_by_batch.c", []),
         ("stage", "tables", "stage_by_tables.c", [])]
# The games are written as games are, without casts for -Wconversion.
FLAGS = [*machine.TARGET_FLAGS, *machine.RELEASE, "-Wall", "-Wextra", "-Werror"]


def prepare(arcbake, scratch):
    for shots, *options in (["action.csv", "-o", "action_shots.c"],
                            ["stage.csv", "--number", "pixel", "-o", "stage_tables.c"],
                            ["curls.csv", "--number", "pixel", "-o", "curls.h"],
                            ["curl_paths.csv", "--number", "pixel", "-o", "curl_paths.h"]):
        machine.run(Path(arcbake).resolve(), GAMES / shots, *options, "--strict", "--quiet",
                    "--write-player", "arcbake", cwd=scratch)


def compile_sources(scratch, sources, *flags):
    machine.run(machine.tool(machine.CROSS + "gcc"), *FLAGS, f"-I{scratch}",
                *machine.PLAYER_INCLUDES,
                *(word for source in sources for word in machine.typed(source)), "-nostdlib",
                "-Wl,--build-id=none,-z,noexecstack", *flags)


def find_sources(scratch, source, tables):
    return [GAMES / source, *(scratch / table for table in tables),
            *sorted(scratch.glob("arcbake/*.[cs]"))]


def run(scratch, game, name, sources, *flags):
    """Builds a game with the hand-written side and one other, and returns the lines it prints."""
    elf = Path(tempfile.mkdtemp(prefix=f"{game}_{name}_", dir=scratch)) / "rom.elf"
    shared = [GAMES / f"{game}_{part}.c" for part in ("main", "world", "by_hand")]
    compile_sources(scratch, [*shared, *sources, machine.HERE / "console.c",
                              machine.HERE / "boot.s"], "-static", "-T", machine.HERE / "rom.ld",
                    *flags, "-o", elf)
    machine.run(machine.tool(machine.CROSS + "objcopy"), "-O", "binary", elf,
                elf.with_suffix(".bin"))
    return machine.run_rom(elf.with_suffix(".bin"), last_word="done")


def play(scratch, game, name, sources, *flags):
    """Yields for each part, by hand and then by this side, its cycles and its totals."""
    title, cycles = None, []
    for first, *rest in run(scratch, game, name, sources, *flags):
        if first == "timer":
            cycles.append(int(rest[0]))
        elif first == "=":
            yield title, cycles, [int(word, 16) for word in rest if word.startswith("0")]
            cycles = []
        elif rest:
            sys.exit(f"{title} by {name}: {first} {' '.join(rest)}")
        else:
            title = first


def count_bytes(scratch, game, name, sources):
    """The ROM that a side's code and tables take, when they are linked alone."""
    prefix = "hand" if name == "hand" else "arcbake"
    alone = scratch / f"{game}_{name}_alone"
    compile_sources(scratch, sources, "-static", "-ffunction-sections", "-fdata-sections",
                    f"-Wl,--gc-sections,--unresolved-symbols=ignore-all,-e,{prefix}_start",
                    *(f"-Wl,-u,{prefix}_{entry}" for entry in ENTRIES[game]), "-o", alone)
    return machine.count_bytes(alone)


def time_side(scratch, game, name, sources, *flags):
    """The mean and the worst frame of each part, on this side and by hand."""
    figures, by_hand = {}, {}
    for title, cycles, totals in play(scratch, game, name, sources, *flags):
        side, part = title.split("_")
        if side == "hand":
            by_hand[part] = totals
        elif any(abs(ours - hand) > max(hand / 10, 2) for ours, hand in zip(totals, by_hand[part])):
            sys.exit(f"{part} draws and hits {totals} by {name}, but {by_hand[part]} by hand")
        key = f"game_{part}_{'hand' if side == 'hand' else name}"
        figures[key] = math.ceil(sum(cycles) / len(cycles))
        figures[f"{key}_worst"] = max(cycles)
    return figures


def measure_side(scratch, game, name, source, tables):
    """Every side's ROM times the hand-written one, and the pool's gives the figures for it."""
    sources = find_sources(scratch, source, tables)
    figures = time_side(scratch, game, name, sources)
    return {f"game_{game}_{name}_bytes": count_bytes(scratch, game, name, sources),
            **{key: figure for key, figure in figures.items()
               if name == "pool" or "_hand" not in key}}


def measure(scratch):
    figures = {f"game_{game}_hand_bytes":
               count_bytes(scratch, game, "hand", [GAMES / f"{game}_by_hand.c"]) for game in PARTS}
    with ThreadPoolExecutor(2) as threads:
        for side in threads.map(lambda side: measure_side(scratch, *side), SIDES):
            figures.update(side)
    return figures
