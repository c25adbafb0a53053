"""Builds the benchmark's two ROMs, runs them, and works out the figures."""

import itertools
import math
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import games
import stage
import targets

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "console"))
import machine  # noqa: E402

# What a shot list is baked with, by its name. FOLDER/NAME.csv gives FOLDER_NAME.h, and a bank.
OPTIONS = {"turning": ["--headings", "16"]}

BURSTY = ("look_", "pool_resting", "crowd_")

SHOTS_ALONE = """#include "arcbake_shot.h"
int lob(ArcShot *s, const ArcLob *t, int x, int y) { return ARC_lobShot(s, t, 9, 9, x, y); }
int aim(ArcShot *s, const ArcAim *t, int x, int y) { return ARC_aimShot(s, t, 9, 9, x, y); }
int step(ArcShot *s) { return ARC_stepShot(s); }"""


def prepare(arcbake, scratch):
    """Bakes every shot list."""
    games.prepare(arcbake, scratch)
    for shots in [*HERE.glob("calls/*.csv"), *HERE.glob("scenes/*.csv")]:
        stem = scratch / f"{shots.parent.name}_{shots.stem}"
        machine.run(arcbake, shots, *OPTIONS.get(shots.stem, []), "--strict", "--quiet",
                    "-o", stem.with_suffix(".c"), "-o", stem.with_suffix(".bin"))


def play(folder, scratch, *extra_sources):
    """Returns a ROM's lines. It first times nothing, and that is taken off each later timer."""
    rom = scratch / f"{folder}.bin"
    sources = sorted((HERE / folder).glob("*.c"))
    sources += [scratch / f"{folder}_{shots.stem}.c"
                for shots in sorted((HERE / folder).glob("*.csv"))]
    machine.build_rom(rom, [*sources, *extra_sources], machine.RELEASE, scratch)
    (_, timer_itself), *lines = machine.run_rom(rom)
    return [["timer", int(line[1]) - int(timer_itself)] if line[0] == "timer" else line
            for line in lines]


def mean_and_worst(name, cycles):
    return {name: math.ceil(sum(cycles) / len(cycles)), f"{name}_worst": math.ceil(max(cycles))}


def require_same_work(scene, hand, ours):
    (hand_drawn, hand_hits), (drawn, hits) = hand, ours
    if abs(drawn - hand_drawn) > hand_drawn / 10 or abs(hits - hand_hits) > max(hand_hits / 10, 2):
        sys.exit(f"{scene} draws {drawn} sprites and counts {hits} hits with arcbake, "
                 f"but {hand_drawn} and {hand_hits} by hand")


def measure_scenes(scratch):
    figures, hand_work, cycles = {}, {}, []
    for side, *rest in play("scenes", scratch):
        if side == "timer":
            cycles += rest
            continue
        scene, work = rest[0], [int(number, 16) for number in rest[1:]]
        if side == "hand":
            hand_work[scene] = work
        else:
            require_same_work(scene, hand_work[scene], work)
        figures.update(mean_and_worst(f"{side}_{scene}", cycles))
        cycles = []
    return figures


def measure_calls(scratch):
    """A case's figure is its worst. One whose cost comes in bursts also has a mean."""
    bank = machine.embed_bank("calls_shots_bank", scratch / "calls_shots.bin", scratch)
    samples, sizes, figures = defaultdict(list), {}, {}
    lines = iter(play("calls", scratch, bank))
    for name, *rest in lines:
        if name == "bytes":
            sizes[rest[0]] = int(rest[1], 16)
        else:
            samples[name].append(next(lines)[1] / int(rest[0], 16))
    for name, cycles in samples.items():
        figures.update(mean_and_worst(name, cycles) if name.startswith(BURSTY)
                       else {name: math.ceil(max(cycles))})
    return {**figures, **sizes}


def player_sources():
    return [word for path in machine.PLAYER.values() if path.suffix != ".h"
            for word in machine.typed(path)]


def measure_scene_bytes(scratch):
    """Links each side of each scene alone, once without its tables and once with them."""
    compiler, scenes = machine.tool(machine.CROSS + "gcc"), HERE / "scenes"

    def compile_apart(name, *sources):
        machine.run(compiler, *machine.TARGET_FLAGS, *machine.RELEASE, "-fno-lto", "-r",
                    "-nostdlib", "-ffunction-sections", "-fdata-sections",
                    "-Wl,--unique,-z,noexecstack", *machine.PLAYER_INCLUDES, f"-I{scratch}",
                    *sources, "-o", scratch / name)
        return scratch / name

    def link(side, scene, *objects):
        machine.run(machine.tool(machine.CROSS + "ld"), "-r", "--gc-sections", *objects,
                    "-u", f"{side}_{scene}", "-u", f"{side}_clear", "-o", scratch / "alone.o")
        return machine.count_bytes(scratch / "alone.o")

    code = compile_apart("code.o", *sorted(scenes.glob("by_*.c")), *player_sources())
    tables = compile_apart("tables.o", scenes / "world.c", *sorted(scratch.glob("scenes_*.c")))
    figures = {}
    for side, scene in itertools.product(("hand", "scene"), targets.SCENES):
        code_bytes = link(side, scene, code)
        figures[f"bytes_{side}_{scene}_code"] = code_bytes
        figures[f"bytes_{side}_{scene}_tables"] = link(side, scene, code, tables) - code_bytes
    return figures


def measure_code(scratch):
    """The bytes of all the player's sources, linked with nothing dropped, and of live shots."""
    player, compiler = scratch / "player.o", machine.tool(machine.CROSS + "gcc")
    machine.run(compiler, *machine.TARGET_FLAGS, "-O2", "-r", "-nostdlib", "-Wl,-z,noexecstack",
                *player_sources(), "-o", player)
    (scratch / "shots_alone.c").write_text(SHOTS_ALONE)
    machine.run(compiler, *machine.TARGET_FLAGS, *machine.RELEASE, "-fno-lto", "-c",
                *machine.PLAYER_INCLUDES, scratch / "shots_alone.c", "-o", scratch / "shots.o")
    return {"rom_player": machine.count_bytes(player),
            "rom_shots": machine.count_bytes(scratch / "shots.o")}


def measure(arcbake, scratch):
    """Returns every figure by its name: cycles, or bytes for ram_, rom_ and bytes_."""
    # --write-player keeps a player that is already there, and an old one must not be measured.
    scratch = scratch / "roms"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    prepare(arcbake, scratch)
    with ThreadPoolExecutor() as threads:
        parts = [threads.submit(part, scratch)
                 for part in (games.measure, stage.measure, measure_scenes, measure_calls,
                              measure_scene_bytes, measure_code)]
        return {name: figure for part in parts for name, figure in part.result().items()}
