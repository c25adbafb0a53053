"""Builds bare ROMs with Debian's cross compiler and runs them in BlastEm."""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
CONSOLE, POOL = ROOT / "lib/console", ROOT / "lib/pool"
PLAYER_INCLUDES = [f"-I{CONSOLE}", f"-I{POOL}"]
# The files that a game gets, by name.
PLAYER = {path.name: path for folder in (CONSOLE, POOL)
          for path in sorted(folder.glob("arcbake*.[chs]"))}
CROSS = os.environ.get("CROSS", "m68k-linux-gnu-")
TARGET_FLAGS = ["-m68000", "-mstrict-align", "-ffreestanding", "-nostdinc"]
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]
# As SGDK's makefile builds a release.
# Left to split a large program into partitions, gcc warns that it compiles them one at a time.
RELEASE = ["-O3", "-flto", "-flto-partition=one", "-fno-web", "-fno-gcse", "-fomit-frame-pointer"]
IS_MATRIX = os.environ.get("MATRIX") == "1"
OBJECTS, LOCKS = tempfile.TemporaryDirectory(), defaultdict(threading.Lock)

WIDTH, HEIGHT = 320, 224
# The overscan is exactly the border, so a pixel of the window is a pixel of the console. Audio sync
# shows each frame once, however slow the host is.
FILM_CONFIG = """video {
    gl off
    aspect stretch
    scaling nearest
    ntsc {
        overscan {
            top 11
            bottom 8
            left 13
            right 14
        }
    }
}
system {
    sync_source audio
}
"""
# SDL's dummy driver needs no display, and saves each frame in the working folder.
FILM_SDL = {"SDL_VIDEODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
            "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1", "SDL_AUDIODRIVER": "dummy"}
HUNG_SECONDS = 120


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


def typed(source):
    """The arguments that compile a file as SGDK does, which preprocesses assembly too."""
    return ["-x", {".s": "assembler-with-cpp", ".c": "c"}.get(source.suffix, "none"), source]


def compile_player(command, name):
    """Returns the object of one of the player's files. Each is compiled once for a command."""
    with LOCKS[command, name]:
        result = Path(OBJECTS.name, f"{hash(command):x}-{name}.o")
        if not result.exists():
            run(*command, "-c", *typed(PLAYER[name]), "-o", result)
        return result


def build_rom(rom, sources, flags, includes):
    """Links without libgcc, so a player that needs it fails here."""
    elf = rom.with_suffix(".elf")
    command = (tool(CROSS + "gcc"), *TARGET_FLAGS, *WARNINGS, *flags)
    player = [compile_player(command, name) for name in PLAYER if not name.endswith(".h")]
    sources = [*sources, HERE / "console.c", HERE / "boot.s", *player]
    run(*command, *PLAYER_INCLUDES, f"-I{HERE}", f"-I{includes}",
        *(word for source in sources for word in typed(source)), "-nostdlib", "-static",
        "-Wl,--build-id=none,-z,noexecstack", "-T", HERE / "rom.ld", "-o", elf)
    run(tool(CROSS + "objcopy"), "-O", "binary", elf, rom)


def count_bytes(program):
    """Its bytes of ROM."""
    report = run(tool(CROSS + "size"), program)
    return sum(int(size) for size in report.splitlines()[1].split()[:2])


def run_rom(rom, last_word="finished"):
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
            if lines and lines[-1][-1:] in ([last_word], ["crashed"]):
                break
        emulator.kill()
    # BlastEm exits 0 even when the machine froze, so only the ROM's own word counts.
    if lines[-1:] != [[last_word]]:
        sys.exit(f"{rom} did not finish; its last lines were {lines[-3:]}")
    return lines[:-1]


def read_bmp(path):
    """Returns a frame's lines from the top, each with three bytes a pixel."""
    data = path.read_bytes()
    start, _, width, height, _, bits = struct.unpack_from("<IIiiHH", data, 10)
    assert (width, height, bits) == (WIDTH, HEIGHT, 24), (width, height, bits)
    return [data[at:at + 3 * width] for at in reversed(range(start, len(data), 3 * width))]


def wait_for_frame(path, emulator):
    deadline = time.monotonic() + HUNG_SECONDS
    while not path.exists():
        if emulator.poll() is not None or time.monotonic() > deadline:
            emulator.kill()
            sys.exit(f"BlastEm did not draw {path.name}:\n{emulator.stdout.read()}")
        time.sleep(0.02)


def film(rom, count):
    """Returns BlastEm's picture of each of the first `count` frames, as read_bmp does."""
    with tempfile.TemporaryDirectory(dir=rom.parent) as name:
        home = Path(name)
        (home / ".config/blastem").mkdir(parents=True)
        (home / ".config/blastem/blastem.cfg").write_text(FILM_CONFIG)
        # A frame's file is whole once the next one exists.
        files = [home / f"SDL_window1-{number:08}.bmp" for number in range(1, count + 2)]
        command = [tool("blastem"), "-t", "-r", "U", rom, str(WIDTH), str(HEIGHT)]
        with subprocess.Popen(command, cwd=home, env={"HOME": name, **FILM_SDL}, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT) as emulator:
            try:
                for path in files:
                    wait_for_frame(path, emulator)
            finally:
                emulator.kill()
        return [read_bmp(path) for path in files[:-1]]
