"""Each folder uses only those that it may, and no module includes itself by way of others."""

import graphlib
import os
import re
import unittest
from collections import defaultdict
from pathlib import Path

from harness import ARCBAKE, ROOT, main

TOP_LEVEL = {"cmd", "lib", "tests", "data", "Makefile", "README.md", "LICENSE"}
# The folders whose files each folder may include, besides its own.
MAY_USE = {
    "lib/base": [],
    "lib/curve": ["lib/base"],
    "lib/spec": ["lib/base", "lib/curve"],
    "lib/read": ["lib/base", "lib/curve", "lib/spec"],
    "lib/bake": ["lib/base", "lib/curve", "lib/spec"],
    "lib/write": ["lib/base", "lib/curve", "lib/spec", "lib/bake"],
    "lib/console": [],
    "lib/pool": ["lib/console"],
    "cmd/arcbake": ["lib/base", "lib/curve", "lib/spec", "lib/read", "lib/bake", "lib/write"],
    "cmd/rom": [],  # it includes only what arcbake writes
}
# The host may also take the layout of the tables' records from the console's code.
RECORD_LAYOUT = Path("lib/console/arcbake_format.h")
SOURCES = {path.relative_to(ROOT) for folder in ("cmd", "lib", "tests")
           for path in (ROOT / folder).rglob("*") if path.suffix in (".c", ".h", ".s", ".inc")}


def folder_of(path):
    return "/".join(path.parts[:2])


def includes(path):
    """The sources that a file includes, found where the builds look. System headers and generated
    files are none of them."""
    near = [path.parent]
    if path.parts[0] == "tests":
        near += ["lib/console", "lib/pool", "tests/console"]
    for quote, name in re.findall(r'^\s*[#.]\s*include\s*(?:(")|<)(.*?)[">]',
                                  (ROOT / path).read_text(), re.M):
        folders = [*near, "lib"] if quote else ["lib"]
        places = [Path(os.path.normpath(Path(folder, name))) for folder in folders]
        yield from [place for place in places if place in SOURCES][:1]


INCLUDES = [(path, used) for path in sorted(SOURCES) for used in includes(path)]


class Layout(unittest.TestCase):
    maxDiff = None

    def test_the_top_level_holds_nothing_else(self):
        names = {path.name for path in ROOT.glob("[!.]*") if path not in Path(ARCBAKE).parents}
        self.assertEqual(names - {"build"}, TOP_LEVEL)

    def test_every_folder_has_its_place_in_the_order(self):
        self.assertEqual({folder_of(path) for path in SOURCES if path.parts[0] != "tests"},
                         set(MAY_USE))

    def test_each_folder_includes_only_what_it_may_use(self):
        wrong = [f"{path} includes {used}" for path, used in INCLUDES
                 if path.parts[0] != "tests" and used != RECORD_LAYOUT
                 and folder_of(used) not in [folder_of(path), *MAY_USE[folder_of(path)]]]
        self.assertEqual(wrong, [])

    def test_no_modules_include_each_other_in_a_circle(self):
        """A module is a folder's files of one name, such as frame.c and frame.h."""
        users = defaultdict(set)
        for path, used in INCLUDES:
            if used.with_suffix("") != path.with_suffix(""):
                users[str(used.with_suffix(""))].add(str(path.with_suffix("")))
        try:
            graphlib.TopologicalSorter(users).prepare()
        except graphlib.CycleError as cycle:
            self.fail(" includes ".join(cycle.args[1]))


main()
