"""What the figures are held to, and which calls must have one."""

import itertools
import re
from pathlib import Path

from games import GAMES, HERE, machine
from stage import LATER_STARTS

# Not arcbake_sgdk.h, whose calls need SGDK.
PUBLIC_HEADERS = ["arcbake_collisions.h", "arcbake_looks.h", "arcbake_motion.h", "arcbake_pool.h",
                  "arcbake_shot.h"]
BATCH_HEADERS = sorted(machine.CONSOLE.glob("batch/*.h"))
NEEDS_SGDK = {"ARC_sendSwarm"}  # sgdk/main.c times the transfer that it queues

# The most cycles or bytes that each may take. A scene's is for its mean frame.
CEILINGS = {"scene_few": 1910, "scene_arrows": 9650, "scene_walls": 29700, "scene_foes": 9220,
            "scene_bounce": 26300, "scene_rings": 15324, "scene_fans": 19290, "scene_curves": 11232,
            "burst_bomb": 336000, "burst_boxes": 66000, "burst_ring": 1300,
            "game_idle_pool": 2650, "lob_shot": 2400, "aim_shot": 850, "step_shot": 200,
            "game_stage_batch_bytes": 15000}
SCENES = [name.removeprefix("scene_") for name in CEILINGS if name.startswith("scene_")]

# The greatest share of the hand-written cycles, in the mean frame and in the worst. The batch loops
# are held to theirs from every start of the script.
SHARES = {("fight", "pool"): (2.1, 2.2), ("scatter", "pool"): (2.3, 2.6),
          ("waves", "pool"): (1.45, 1.4), ("boss", "pool"): (1.02, 1.36),
          ("bomb", "pool"): (1.35, 3.4), ("waves", "batch"): (0.64, 0.70),
          ("boss", "batch"): (0.55, 0.58), ("bomb", "batch"): (0.58, 0.58),
          ("scroll", "batch"): (0.66, 0.74)}


def find_faults(figures):
    ceilings = dict(CEILINGS)
    for (part, side), shares in SHARES.items():
        later = [f"from{start}_" for start in LATER_STARTS if side == "batch"]
        for start, (frame, share) in itertools.product(["", *later], zip(("", "_worst"), shares)):
            by_hand = figures[f"{start}game_{part}_hand{frame}"]
            ceilings[f"{start}game_{part}_{side}{frame}"] = int(share * by_hand)
    for name, ceiling in ceilings.items():
        if figures[name] > ceiling:
            yield f"{name} is {figures[name]}, over its ceiling of {ceiling}"


def find_calls(paths: list[Path]) -> set[str]:
    code = re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in paths), flags=re.S)
    return set(re.findall(r"\b(ARC_[a-z]\w*)\(", code))


def find_untimed_calls() -> list[str]:
    public = find_calls([machine.PLAYER[name] for name in PUBLIC_HEADERS])
    used = find_calls(list(HERE.glob("calls/*.[ch]")))
    loops = find_calls(BATCH_HEADERS) - find_calls([GAMES / "stage_by_batch.c"]) - NEEDS_SGDK
    return [f"no case in {HERE / 'calls'} uses {call}" for call in sorted((public | loops) - used)]
