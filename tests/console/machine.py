"""Builds bare ROMs with Debian's cross compiler and runs them in BlastEm."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
PLAYER = ROOT / "lib/player"
CROSS = os.environ.get("CROSS", "m68k-linux-gnu-")
TARGET_FLAGS = ["-m68000", "-mstrict-align", "-ffreestanding", "-nostdinc"]
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]
# As SGDK's makefile builds a release.
RELEASE = ["-O3", "-flto", "-fno-web", "-fno-gcse", "-fomit-frame-pointer"]


def tool(name):
    """A missing tool ends the run: nothing is skipped."""
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    return path or sys.exit(f"{name} is missing; `make setup test` installs it")


def run(*command, **options):
    words = [str(word) for word in command]
    result = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=False, **options)
    if result.returncode:
        sys.exit(f"{result.stdout}exit {result.returncode}: {' '.join(words)}")
    return result.stdout


def embed_bank(symbol, bank, folder):
    """Returns assembly that puts a bank in ROM, as rescomp's BIN does."""
    source = folder / f"{symbol}.s"
    source.write_text(f'.section .rodata\n.balign 2\n.globl {symbol}\n{symbol}: .incbin "{bank}"\n')
    return source


def build_rom(rom, sources, flags, includes):
    """Links without libgcc, so a player that needs it fails here."""
    elf = rom.with_suffix(".elf")
    sources = [*sources, HERE / "console.c", HERE / "boot.s", *sorted(PLAYER.glob("*.[cs]"))]
    typed = []
    for source in sources:
        typed += ["-x", "assembler-with-cpp" if source.suffix == ".s" else "c", source]
    run(tool(CROSS + "gcc"), *TARGET_FLAGS, *WARNINGS, *flags,
        *(f"-I{folder}" for folder in (PLAYER, HERE, includes)), *typed, "-nostdlib", "-static",
        "-Wl,--build-id=none,-z,noexecstack", "-T", HERE / "rom.ld", "-o", elf)
    run(tool(CROSS + "objcopy"), "-O", "binary", elf, rom)


def run_rom(rom):
    """Returns the ROM's lines, split into words; a timer's is ["timer", cycles]."""
    lines = []
    command = [tool("stdbuf"), "-oL", tool("blastem"), "-t", "-b", "40000", "-r", "U", rom]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True,
                          env={**os.environ, "HOME": str(rom.parent)}) as emulator:
        for line in emulator.stdout:
            kind, _, rest = line.partition(":")
            if kind == "KDEBUG TIMER":
                lines.append(["timer", rest.split()[0]])
            elif kind == "KDEBUG MESSAGE":
                lines.append(rest.split())
            if lines and lines[-1][-1:] in (["finished"], ["crashed"]):
                break
        emulator.kill()
    # BlastEm exits 0 even when the machine froze, so only the ROM's own word counts.
    if lines[-1:] != [["finished"]]:
        sys.exit(f"{rom} did not finish; its last lines were {lines[-3:]}")
    return lines[:-1]
