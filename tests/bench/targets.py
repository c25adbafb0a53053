"""What the figures are held to."""

# The most cycles that a scene's mean frame may take, which is 3% more than with release 2.
CEILINGS = {"scene_few": 1858, "scene_arrows": 9533, "scene_walls": 13116, "scene_foes": 8992,
            "scene_bounce": 13980, "scene_rings": 15324, "scene_fans": 19290, "scene_curves": 11232}
SCENES = [name.removeprefix("scene_") for name in CEILINGS]
CEILINGS.update(burst_bomb=1400, burst_boxes=66000, burst_ring=1300)


def find_faults(figures):
    for name, ceiling in CEILINGS.items():
        if figures[name] > ceiling:
            yield f"{name} is {figures[name]}, over its ceiling of {ceiling}"
