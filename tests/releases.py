"""Builds each release's frozen game against today's player, and holds it to the recorded trace.

Usage: releases.py SCRATCH [GAME...]
A game is a folder beside this file, such as release1. With none named, all of them run."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "console"))
import machine  # noqa: E402

HERE = Path(__file__).resolve().parent
BUILDS = [machine.RELEASE]
if machine.IS_MATRIX:
    BUILDS += [["-O0", "-DTABLES_FIRST"], ["-O2", "-mshort"], ["-O2", "-DARC_PLAIN_C"]]


def play(folder, game, flags):
    """Returns the file that holds this build's trace."""
    home = folder / f"{game.name}{''.join(flags)}"
    home.mkdir(parents=True, exist_ok=True)
    baked = game / "baked"
    banks = [machine.embed_bank(f"{bank.stem}_bank", bank, home)
             for bank in sorted(baked.glob("*.bin"))]
    sources = [*sorted(game.glob("*.c")), *sorted(baked.glob("*.c")), *banks]
    machine.build_rom(home / "rom.bin", sources, flags, baked)
    trace = home / "trace.txt"
    trace.write_text("".join(" ".join(line) + "\n" for line in machine.run_rom(home / "rom.bin")))
    return trace


def matches(game, trace):
    recorded = (game / "trace.txt").read_text().splitlines()
    pairs = enumerate(zip_longest(recorded, trace.read_text().splitlines()), 1)
    wrong = [(number, then, now) for number, (then, now) in pairs if then != now]
    if wrong:
        number, then, now = wrong[0]
        print(f"{trace}:{number}: the first of {len(wrong)} lines that differ\n"
              f"  recorded: {then}\n  now:      {now}")
    return not wrong


def main():
    folder = Path(sys.argv[1]).resolve()
    games = [HERE / name for name in sys.argv[2:]] or sorted(HERE.glob("release[0-9]*"))
    any_failed = False
    with ThreadPoolExecutor(2) as workers:
        for game in games:
            traces = workers.map(partial(play, folder, game), BUILDS)
            failed = sum(not matches(game, trace) for trace in traces)
            print(f"{game.name}: {len(BUILDS) - failed} passed, {failed} failed")
            any_failed |= failed > 0
    return any_failed


sys.exit(main())
