"""What the figures are held to."""

# The most cycles that each may take. A scene's is for its mean frame.
CEILINGS = {"scene_few": 1858, "scene_arrows": 9533, "scene_walls": 13116, "scene_foes": 8992,
            "scene_bounce": 13980, "scene_rings": 15324, "scene_fans": 19290, "scene_curves": 11232,
            "burst_bomb": 1400, "burst_boxes": 66000, "burst_ring": 1300, "game_idle_pool": 2500}
SCENES = [name.removeprefix("scene_") for name in CEILINGS if name.startswith("scene_")]

# The greatest share of the hand-written cycles, in the mean frame and in the worst.
SHARES = {("fight", "pool"): (1.7, 1.7), ("scatter", "pool"): (1.75, 4.8),
          ("waves", "pool"): (1.45, 1.4), ("boss", "pool"): (1.0, 1.3),
          ("bomb", "pool"): (1.35, 3.0), ("waves", "batch"): (0.87, 0.9),
          ("boss", "batch"): (0.75, 0.86), ("bomb", "batch"): (0.84, 0.86)}


def find_faults(figures):
    ceilings = dict(CEILINGS)
    for (part, side), shares in SHARES.items():
        for frame, share in zip(("", "_worst"), shares):
            by_hand = figures[f"game_{part}_hand{frame}"]
            ceilings[f"game_{part}_{side}{frame}"] = int(share * by_hand)
    for name, ceiling in ceilings.items():
        if figures[name] > ceiling:
            yield f"{name} is {figures[name]}, over its ceiling of {ceiling}"
