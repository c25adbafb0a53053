"""Times the baker against baseline.py, and against itself on ten times the rows.

Usage: host.py ARCBAKE SCRATCH. Each time is the best of 15 whole runs."""

import random
import subprocess
import sys
import time
from pathlib import Path


def write_shot_list(path, count):
    dice = random.Random(1)
    rows = (f"p{i},{dice.randint(0, 60)},{dice.randint(100, 200)},{dice.randint(70, 320)},"
            f"{dice.randint(40, 220)},60\n" for i in range(count))
    path.write_text("name,x0,y0,x1,y1,frames\n" + "".join(rows))
    return path


def time_once(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def seconds(*commands):
    """The commands take turns, so that a busy spell slows them alike."""
    rounds = [[time_once(command) for command in commands] for _ in range(15)]
    return [min(times) for times in zip(*rounds)]


def kilobytes(*command):
    """Through GNU time, since a child of this process would start with this one's peak."""
    return int(subprocess.run(["time", "-f", "%M", *command], check=True,
                              stderr=subprocess.PIPE).stderr.split()[-1])


def show(case, measured, against, unit, target):
    print(f"{case},{measured:.4g},{against:.4g},{unit},{measured / against:.1f},{target}")


def main(arcbake, scratch):
    scratch.mkdir(parents=True, exist_ok=True)
    lists = {count: write_shot_list(scratch / f"{count}.csv", count)
             for count in (6000, 10000, 60000)}
    print("case,measured,against,unit,ratio,target")
    for extension, target in (("bin", 10), ("csv", 8)):
        ours, theirs = scratch / f"ours.{extension}", scratch / f"theirs.{extension}"
        few, usual, many = ([arcbake, path, "--quiet", "-o", ours] for path in lists.values())
        baseline = [sys.executable, Path(__file__).with_name("baseline.py"), lists[10000], theirs]
        show(f"{extension}_python_against_arcbake", *seconds(baseline, usual), "s",
             f"at least {target}")
        expected = subprocess.run([arcbake, lists[10000], "-f", extension.replace("bin", "raw")],
                                  check=True, stdout=subprocess.PIPE).stdout
        if theirs.read_bytes() != expected:
            sys.exit("the baseline's values are not arcbake's, so the comparison is void")
        show(f"{extension}_60000_against_6000", *seconds(many, few), "s", "at most 12")
        show(f"{extension}_60000_against_6000", kilobytes(*many) / 1000, kilobytes(*few) / 1000,
             "MB", "at most 12")


main(sys.argv[1], Path(sys.argv[2]))
