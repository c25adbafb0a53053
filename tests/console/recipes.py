"""Makes one header of the manual's recipes and their tables, for checks/recipes.c to play."""

import re

import machine


def prepare(arcbake, folder):
    page = (machine.PLAYER / "recipes.md").read_text()
    shots, *code = re.findall(r"^```(?:csv|c)\n(.*?)^```", page, re.S | re.M)
    tables = folder / "recipes_shots.c"
    machine.run(arcbake, "-", "--strict", "--quiet", "-o", tables, input=shots)
    (folder / "recipes_page.h").write_text(
        "".join(code).replace("arcbake/", "").replace("shots.h", tables.name))
