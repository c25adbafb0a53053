"""Times the baker against baseline.py, and against itself on ten times the rows or points.

Usage: host.py ARCBAKE SCRATCH. Each time is the best of 15 whole runs."""

import random
import struct
import subprocess
import sys
import time
from pathlib import Path

BASELINE = Path(__file__).with_name("baseline.py")


def write_arcs(path, count):
    dice = random.Random(1)
    rows = (f"p{i},{dice.randint(0, 60)},{dice.randint(100, 200)},{dice.randint(70, 320)},"
            f"{dice.randint(40, 220)},60\n" for i in range(count))
    path.write_text("name,x0,y0,x1,y1,frames\n" + "".join(rows))
    return path


def write_curves(path, kind, count, points, frames):
    """Each weaves rightward across the screen, and starts again at the left every ten points."""
    dice = random.Random(1)
    rows = ["name,x0,y0,frames,x1,y1,kind\n"]
    for i in range(count):
        start, target, *rest = (f"{point % 10 * 32 + dice.randint(0, 24)},{dice.randint(40, 180)}"
                                for point in range(points))
        rows.append(f"p{i},{start},{frames},{target},{kind}\n")
        rows += (f",,,,{point},{kind}\n" for point in rest)
    path.write_text("".join(rows))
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


def largest_difference(ours, theirs):
    """Between two runs of stored values, in their unit of 1/64 px."""
    pairs = zip(struct.iter_unpack(">h", ours), struct.iter_unpack(">h", theirs), strict=True)
    return max(abs(a - b) for (a,), (b,) in pairs)


def against_python(bake, shape, shots, extension, target, allowed_difference=0):
    ours, theirs = (shots.with_name(f"{whose}.{extension}") for whose in ("ours", "theirs"))
    times = seconds([sys.executable, BASELINE, shape, shots, theirs], [*bake, shots, "-o", ours])
    expected = subprocess.run([*bake, shots, "-f", extension.replace("bin", "raw")],
                              check=True, stdout=subprocess.PIPE).stdout
    found = theirs.read_bytes()
    if found != expected and (extension == "csv"
                              or largest_difference(expected, found) > allowed_difference):
        sys.exit(f"the baseline's {shape} are not arcbake's, so the comparison is void")
    show(f"{shape}_{extension}_python_against_arcbake", *times, "s", target)


def against_a_tenth(bake, case, lists, extension):
    many, few = ([*bake, shots, "-o", shots.with_name(f"ours.{extension}")] for shots in lists)
    case = f"{case}_{extension}_against_a_tenth"
    show(case, *seconds(many, few), "s", "at most 12")
    show(case, kilobytes(*many) / 1000, kilobytes(*few) / 1000, "MB", "at most 12")


def main(arcbake, scratch):
    scratch.mkdir(parents=True, exist_ok=True)
    bake = [arcbake, "--quiet"]
    arcs = {count: write_arcs(scratch / f"arcs_{count}.csv", count)
            for count in (1000, 6000, 10000, 60000)}
    print("case,measured,against,unit,ratio,target")
    for extension, target in (("bin", "about 10"), ("csv", "")):
        against_python(bake, "arcs", arcs[10000], extension, target)
        against_a_tenth(bake, "60000_arcs", (arcs[60000], arcs[6000]), extension)
    against_python([*bake, "--pace", "even"], "even_arcs", arcs[1000], "bin", "about 10")
    # The script measures more coarsely, so a value near a half may round the other way.
    splines = write_curves(scratch / "splines.csv", "spline", 1000, 10, 120)
    against_python(bake, "splines", splines, "bin", "about 10", allowed_difference=1)
    for kind in ("route", "spline"):
        lists = [write_curves(scratch / f"{kind}_{points}.csv", kind, 1, points, points)
                 for points in (30000, 3000)]
        against_a_tenth(bake, f"30000_{kind}_points", lists, "bin")


main(sys.argv[1], Path(sys.argv[2]))
