"""Plays the shooter on the batch loops: compares its frames with the hand-written side's, and times
it from several frames of the script. Run by itself, it does so for one, and prints the shares."""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterator

import games

LATER_STARTS = (333, 777)

# No side runs out of sprites, and the hand-written one takes its curls from a table. It would
# otherwise round them differently.
COMPARING = ["-DCOMPARE_FRAMES=1", "-DSPRITE_LIMIT=200", "-DWITH_TABLES"]
FRAME_FIELDS = ("sprites", "hash", "hero hits", "enemy hits", "grazes", "items")
SCREEN_CORNER = 128

Rows = dict[str, list[tuple[int, ...]]]  # by side and part, as in "hand_boss"


def find_sources(scratch: Path) -> list[Path]:
    return next(games.find_sources(scratch, source, tables)
                for _, name, source, tables in games.SIDES if name == "batch")


def record(scratch: Path, start: int, *flags: str) -> dict[str, Rows]:
    """Returns the numbers of each "frame" line and each "sprite" line."""
    rows: dict[str, Rows] = {"frame": defaultdict(list), "sprite": defaultdict(list)}
    title = ""
    for first, *rest in games.run(scratch, "stage", "frames", find_sources(scratch), *COMPARING,
                                  f"-DFIRST_FRAME={start}", *flags):
        if first in rows:
            rows[first][title].append(tuple(int(word, 16) for word in rest))
        elif rest:
            frame = start + len(rows["frame"][title])
            sys.exit(f"{title}, frame {frame}: {first} {' '.join(rest)}")
        else:
            title = first
    return rows


def describe_sprites(scratch: Path, start: int, part: str, frame: int) -> Iterator[str]:
    """Plays again, to list the sprites that only one side shows on a frame."""
    sprites = record(scratch, start, f"-DLISTED_FRAME={frame}")["sprite"]
    hand, ours = (Counter(sprites[f"{side}_{part}"]) for side in ("hand", "arcbake"))
    for side, extra in (("by hand", hand - ours), ("by the batch", ours - hand)):
        for x, y, size, attribute in sorted(extra.elements()):
            yield (f"only {side}: at {x - SCREEN_CORNER}, {y - SCREEN_CORNER} on the screen, "
                   f"size {size}, attribute {attribute}")


def require_same_frames(scratch: Path, start: int) -> None:
    frames = record(scratch, start)["frame"]
    for part in games.PARTS["stage"]:
        pairs = zip(frames[f"hand_{part}"], frames[f"arcbake_{part}"], strict=True)
        for frame, (hand, ours) in enumerate(pairs, start):
            if hand != ours:
                sys.exit("\n  ".join([
                    f"{part}, played from frame {start}, first differs on frame {frame}",
                    *(f"{field}: {theirs} by hand, {mine} by the batch"
                      for field, theirs, mine in zip(FRAME_FIELDS, hand, ours) if theirs != mine),
                    *describe_sprites(scratch, start, part, frame)]))


def time_from(scratch: Path, start: int) -> dict[str, int]:
    return games.time_side(scratch, "stage", "batch", find_sources(scratch),
                           f"-DFIRST_FRAME={start}")


def measure(scratch: Path) -> dict[str, int]:
    """The figures of the later starts, as in from333_game_boss_batch. games.py has frame 0's."""
    for start in (0, *LATER_STARTS):
        require_same_frames(scratch, start)
    return {f"from{start}_{name}": figure for start in LATER_STARTS
            for name, figure in time_from(scratch, start).items()}


def print_shares(scratch: Path, start: int) -> None:
    figures = time_from(scratch, start)
    for part in games.PARTS["stage"]:
        pairs = [(figures[name], figures[f"game_{part}_hand{frame}"]) for frame in ("", "_worst")
                 if (name := f"game_{part}_batch{frame}") in figures]
        print(f"{part:7}", *(f"{ours:6} / {hand} = {ours / hand:.3f}" for ours, hand in pairs))
    print(games.count_bytes(scratch, "stage", "batch", find_sources(scratch)), "bytes of ROM")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arcbake", default=games.machine.ROOT / "build/arcbake")
    parser.add_argument("--from", dest="start", type=int, default=0, help="the first frame")
    parser.add_argument("--cycles", action="store_true", help="only time it")
    parser.add_argument("--frames", action="store_true", help="only compare its frames")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        games.prepare(options.arcbake, Path(folder))
        if not options.cycles:
            require_same_frames(Path(folder), options.start)
            print("every frame is the same")
        if not options.frames:
            print_shares(Path(folder), options.start)


if __name__ == "__main__":
    main()
