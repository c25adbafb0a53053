"""Joins the manual's recipes and bakes their tables, for checks/recipes.c and checks/own_loop.c."""

import re
from pathlib import Path

import machine


def blocks(text: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


def save_inputs(text: str, stem: Path) -> list[Path]:
    """Writes each shot list and map of a page to a file of its own."""
    inputs = []
    for language, extension in ("csv", "csv"), ("xml", "tmx"):
        for block in blocks(text, language):
            inputs.append(Path(f"{stem}_{len(inputs)}.{extension}"))
            inputs[-1].write_text(block)
    return inputs


def join(arcbake: str, text: str, stem: Path, extension: str, *arguments: object,
         more_code: str = "") -> None:
    """Writes STEM_page.h, which includes the tables in STEM_shots."""
    tables = Path(f"{stem}_shots.{extension}")
    machine.run(arcbake, *save_inputs(text, stem), *arguments, "--strict", "--quiet", "-o", tables)
    code = "".join(blocks(text, "c")) + more_code
    # A game seldom asks for these warnings, so the recipes do without casts.
    Path(f"{stem}_page.h").write_text(f"""#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
{code.replace("arcbake/", "").replace("shots.h", tables.name)}
#pragma GCC diagnostic pop
""")


def header_only_part() -> str:
    """The part of the page on a game's own loop that needs no player."""
    page = (machine.CONSOLE / "README.md").read_text()
    return page[:page.index("## Cursors and chasers")]


def prepare(arcbake, folder):
    join(arcbake, (machine.POOL / "motion.md").read_text(), folder / "recipes", "c",
         machine.HERE / "more_recipes.csv", more_code=(machine.HERE / "more_recipes.h").read_text())
    join(arcbake, header_only_part(), folder / "own_loop", "h", "--region", "both")
