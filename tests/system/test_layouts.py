"""Seeded random paths in every layout: all formats agree, and steps add up to the target."""

import csv
import io
import itertools
import random
import struct
from collections import defaultdict
from pathlib import Path

from harness import CONSOLE_CC, InFolder, machine, main

NUMBERS = {"byte": ("b", 1), "pixel": ("h", 1), "fix16": ("h", 64), "fix32": ("i", 1024)}
LAYOUTS = list(itertools.product(NUMBERS, ["xy", "yx", "x", "y"], ["offsets", "steps"]))
RUNS = [[], ["--y-up", "--headings", "16"], ["--region", "pal"]]


def random_path(rng, name, number, axes, store):
    """An axis goes far beyond a byte or a fix16 wherever the layout allows it."""
    row = {"name": name, "number": number, "axes": axes, "store": store,
           "kind": rng.choice(["arc", "line"]), "frames": rng.randint(40, 70),
           "play": rng.choice(["forward", "reverse", "yoyo"])}
    row["height"] = rng.randint(1, 30) if row["kind"] == "arc" else ""
    for axis in "xy":
        reach = 90000 if axis not in axes else 3000 if store == "steps" else 90
        row[axis + "0"] = rng.randint(-300, 300)
        row[axis + "1"] = row[axis + "0"] + rng.randint(-reach, reach)
    return row


def array_of(row):
    return f"{row['name']}_{row['axes']}" + ("_steps" if row["store"] == "steps" else "")


class Layouts(InFolder):
    def save(self, rows):
        with open("t.csv", "w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)

    def frames(self, *options):
        found = defaultdict(list)
        for frame in csv.DictReader(io.StringIO(self.bake("t.csv", *options).stdout.decode())):
            found[frame["name"]].append(frame)
        return found

    def link(self, *command):
        """The bytes that a compiler or an assembler makes, and the address of each symbol."""
        self.call(*command, "-o", "t.o")
        self.call(machine.CROSS + "ld", "-Ttext=0", "-e0", "-N", "t.o", "-o", "t")
        self.call(machine.CROSS + "objcopy", "-Obinary", "t", "t.out")
        lines = self.call(machine.CROSS + "nm", "t").stdout.decode().splitlines()
        return Path("t.out").read_bytes(), {line.split()[2]: int(line[:8], 16) for line in lines}

    def images(self, *options):
        self.bake("t.csv", *options, "-o", "alone.h", "-o", "t.c", "-o", "t.s", "-o", "t.asm")
        compiler = [*CONSOLE_CC, "-c", "-Wall", "-Werror", "-xc"]
        yield "h", self.link(*compiler, "alone.h")
        yield "c", self.link(*compiler, "t.c")
        yield "s", self.link(machine.CROSS + "as", "t.s")
        yield "asm", self.link(machine.CROSS + "as", "--mri", "t.asm")

    def check_csv(self, row, frames):
        scale = NUMBERS[row["number"]][1]
        for axis in "xy":
            cells = [frame["raw_" + axis] for frame in frames]
            if axis not in row["axes"]:
                self.assertEqual(set(cells), {""})
                continue
            values = [int(cell) for cell in cells]
            offsets = list(itertools.accumulate(values)) if row["store"] == "steps" else values
            travel = (row[axis + "1"] - row[axis + "0"]) * scale
            self.assertEqual(offsets[0], 0)
            self.assertEqual(offsets[-1],
                             {"forward": travel, "reverse": -travel, "yoyo": 0}[row["play"]])
            for offset, frame in zip(offsets, frames):
                self.assertAlmostEqual(offset / scale, float(frame[axis]) - float(frames[0][axis]),
                                       delta=1e-4)

    def test_every_format_holds_the_same_values(self):
        for seed, options in enumerate(RUNS):
            rng = random.Random(seed)
            rows = [random_path(rng, f"p{i}", *layout) for i, layout in enumerate(LAYOUTS * 2)]
            rng.shuffle(rows)
            self.save(rows)
            frames = self.frames(*options)
            tables = {}
            for row in rows:
                values = [int(frame["raw_" + axis])
                          for frame in frames[row["name"]] for axis in row["axes"]]
                with self.subTest(seed=seed, row=row):
                    self.check_csv(row, frames[row["name"]])
                tables[row["name"]] = struct.pack(f">{len(values)}{NUMBERS[row['number']][0]}",
                                                  *values)
            raw = b""
            for row in rows:
                raw += bytes(len(raw) % 2 * (row["number"] != "byte")) + tables[row["name"]]
            self.assertEqual(self.bake("t.csv", *options, "-f", "raw").stdout, raw)
            for form, (image, symbols) in self.images(*options):
                for row in rows:
                    with self.subTest(seed=seed, form=form, row=row):
                        at, table = symbols[array_of(row)], tables[row["name"]]
                        self.assertEqual(image[at:at + len(table)], table)
                        self.assertTrue(row["number"] == "byte" or at % 2 == 0)

    def test_a_list_holds_its_paths_in_order_and_shares_equal_tables(self):
        rng = random.Random(7)
        shapes = [random_path(rng, "", "byte", "y", "steps") for _ in range(5)]
        rows = []
        for i in range(30):
            row = dict(rng.choice(shapes), name=f"p{i}", list=rng.choice(["one", "two"]))
            rows.append(dict(row, x0=rng.randint(-99, 99), play="forward"))
        self.save(rows)
        frames = self.frames("--region", "both")
        for form, (image, symbols) in self.images("--region", "both"):
            entry = ">IHii" if form in ("s", "asm") else ">IHhh"  # C keeps near starts in shorts
            for name, twin in itertools.product(["one", "two"], ["", "_pal"]):
                at, addresses = symbols[f"{name}{twin}_list"], {}
                for row in (row for row in rows if row["list"] == name):
                    steps = [int(frame["raw_y"]) for frame in frames[row["name"] + twin]]
                    table = struct.pack(f"{len(steps)}b", *steps)
                    address, *rest = struct.unpack_from(entry, image, at)
                    self.assertEqual(rest, [len(steps) - 1, row["x0"], row["y0"]], form)
                    self.assertEqual(image[address:address + len(table)], table, form)
                    self.assertEqual(addresses.setdefault(table, address), address, form)
                    at += struct.calcsize(entry)


if __name__ == "__main__":
    main()
