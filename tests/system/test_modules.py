"""The player's modules stand alone and depend one way, and a game links only what it uses."""

import graphlib
import re
from pathlib import Path

from harness import CONSOLE_CC, InFolder, machine, main

FILES = sorted(path for folder in (machine.CONSOLE, machine.POOL) for path in folder.rglob("*")
               if path.suffix in (".c", ".h", ".s", ".inc"))
# Each may use those before it. The headers at the top of the pool declare its API.
LAYERS = ["console", "batch", "pool", "core", "flight", "kinds", "changes", "collisions"]
JOINERS = {"arcbake.h", "arcbake_inline.h", "arcbake_player.c", "arcbake_68000.s", "arcbake_sgdk.h",
           "arcbake_batch.h", "arcbake_batch.s"}
LINK = ["-nostdlib", "-static", "-e", "main", "-Wl,--gc-sections,--build-id=none,-z,noexecstack",
        "-o", "game"]

GAME = """#include "player/arcbake.h"
#include "shots.h"
static ArcPool pool;
static ARC_SLOTS(8) slots;
static const ArcLook look = ARC_LOOK(1, 1, 1, 4, 4);
static const ArcVelocity velocity = {1, 1, 0};
ArcSprite sprites[80];
int main(void)
{
    ARC_initPool(&pool, &slots);
    for (;;) {
        %s;
        ARC_joinSprites(sprites, 0, ARC_updatePool(&pool, sprites, 0, 80));
        for (ArcBullet *landed; (landed = ARC_nextLanded(&pool));)
            sprites[0].x = ARC_getHeading(&pool, landed);
    }
}"""
FIRE = {
    "path": "ARC_fire(&pool, &toss_path, 0, 0, 0, &look, 0)",
    "aimed": "ARC_fireAimed(&pool, &velocity, 0, 0, 9, &look, 0)",
    "thrown": "ARC_fireThrown(&pool, &velocity, 0, 0, 0, 9, &look, 0)",
    "lob": "ARC_fireLob(&pool, &mortar_lob, 0, 0, 9, 9, ARC_REFUSE, &look, 0)",
    "volley": "ARC_fireVolley(&pool, &ring_volley, 0, 0, 0, 4, 4, &look, 0)",
    "effect": "ARC_fireEffect(&pool, 0, 0, sprites->x ? &look : (void *)sprites, 0)",
    "homing": "ARC_home(&pool, ARC_nextBullet(&pool, 0), 0, 0, 9)",
}
SHOTS = b"name,kind,x1,y1,directions\ntoss,arc,9,0,\nmortar,lob,,,\nring,line,9,0,16\n"


def includes(path):
    names = re.findall(r'^#include "(.*)"', path.read_text(), re.M)
    return {(path.parent / name).resolve() for name in names}


def inline_calls(path):
    """An inline function that a file does not use leaves no symbols, so its calls are read here."""
    bodies = re.findall(r"^\{$.*?^\}$", path.read_text(), re.M | re.S)
    return set(re.findall(r"\b((?:arc|ARC)_[a-z]\w*)\(", "".join(bodies)))


class Modules(InFolder):
    def compile_alone(self, path):
        language = "c" if path.suffix in (".c", ".h") else "assembler-with-cpp"
        self.call(*CONSOLE_CC, "-nostdinc", *machine.WARNINGS, "-x", language, "-c", path,
                  "-o", f"{path.parent.name}-{path.name}.o")
        return f"{path.parent.name}-{path.name}.o"

    def symbols(self, *arguments):
        return set(self.call(machine.CROSS + "nm", "-j", *arguments).stdout.decode().split())

    def test_each_file_compiles_alone_and_none_depends_on_itself(self):
        """A module is the files of one name. It depends on what they include and what they call."""
        modules = [path for path in FILES if path.name not in JOINERS]
        objects = {path: self.compile_alone(path) for path in modules}
        owners = {name: path for path in modules if path.suffix in (".c", ".s")
                  for name in self.symbols("-g", "--defined-only", objects[path])}
        uses = {path.with_suffix(""): set() for path in modules}
        for path in modules:
            names = self.symbols("-u", objects[path]) | (inline_calls(path) & owners.keys())
            called = {owners[name] for name in names}
            for used in includes(path) | called:
                self.assertLessEqual(LAYERS.index(used.parent.name), LAYERS.index(path.parent.name),
                                     f"{path} uses {used}")
                uses[path.with_suffix("")] |= {used.with_suffix("")} - {path.with_suffix("")}
        graphlib.TopologicalSorter(uses).prepare()

    def test_each_file_that_a_game_gets_compiles_alone(self):
        self.bake("--write-player", "player")
        for path in Path("player").iterdir():
            if path.name != "arcbake_sgdk.h":
                self.compile_alone(path)

    def test_the_adapter_first_says_that_sgdk_is_too_old(self):
        """This genesis.h holds only its version, so other errors follow in any case."""
        for version, is_old in (("1.71", True), ("2.00", True), ("2.10", True), ("2.11", False),
                                ("2.12", False), ("3.00", False)):
            Path("genesis.h").write_text(f"#define SGDK_VERSION {version}\n")
            for language in ("c", "c++"):
                said = self.call(*CONSOLE_CC, "-I.", "-fsyntax-only", "-Wfatal-errors", "-x",
                                 language, machine.PLAYER["arcbake_sgdk.h"], status=1).stderr
                refusal = f"needs SGDK 2.11 or later, and this genesis.h says {version}."
                self.assertEqual(refusal in said.decode(), is_old, said)

    def test_the_joining_files_leave_no_module_out(self):
        joined = set(machine.PLAYER.values())
        for name in ("arcbake_player.c", "arcbake_68000.s", "arcbake_batch.s"):
            joined |= includes(machine.PLAYER[name])
        self.assertEqual({path for path in FILES if path.suffix in (".c", ".s")} - joined, set())

    def link(self, fire):
        Path("game.c").write_text(GAME % fire)
        self.call(*CONSOLE_CC, *machine.RELEASE, "game.c", "shots.o", "player.o", "68000.o", *LINK)
        return self.symbols("game")

    def test_the_batch_loops_need_no_other_file_and_a_game_links_only_those_that_it_calls(self):
        self.bake("--write-player", "player")
        for name in ("arcbake_batch.h", "arcbake_batch.s"):
            Path("player", name).rename(name)
        Path("game.c").write_text("""#include "arcbake_batch.h"
            ArcBatch batch; ArcRider riders[9]; ArcEvent events[9];
            int main(void) { return ARC_stepPixelRiders(&batch, riders, 9, events); }""")
        self.call(*CONSOLE_CC, "game.c", *machine.typed(Path("arcbake_batch.s")), *LINK)
        self.assertEqual({name for name in self.symbols("game") if name.startswith("arc")},
                         {"arc_stepPixelRiders", "arc_stepPixelRidersPaused", "arc_drawPixelRider"})

    def test_a_game_that_calls_none_of_the_player_does_not_grow(self):
        """SGDK asks for a section for each function when it compiles, but not when it links. So
        whatever -flto keeps shares a section with the game's functions, other than main."""
        self.bake("--write-player", "player")
        Path("game.c").write_text("""__attribute__((noipa)) int play(void) { return 0; }
            int main(void) { return play(); }""")
        sources = [Path("game.c"), *Path("player").glob("*.[cs]")]
        objects = [f"{source.name}.o" for source in sources]
        for flags in (machine.RELEASE, ["-O1"]):
            for source, name in zip(sources, objects):
                self.call(*CONSOLE_CC, *flags, "-ffunction-sections", "-fdata-sections", "-c",
                          *machine.typed(source), "-o", name)
            games = []
            for linked in (objects[:1], objects):
                self.call(*CONSOLE_CC, *flags, *linked, *LINK)
                games.append(self.call(machine.CROSS + "size", "game").stdout)
            self.assertEqual(*games)

    def test_a_game_links_only_the_kinds_that_it_fires(self):
        self.bake("-", "-o", "shots.c", "--write-player", "player", input=SHOTS)
        for source, name in (("shots.c", "shots.o"), ("player/arcbake_player.c", "player.o"),
                             ("player/arcbake_68000.s", "68000.o")):
            self.call(*CONSOLE_CC, *machine.RELEASE, "-c", *machine.typed(Path(source)), "-o", name)
        for kind, fire in FIRE.items():
            linked = re.findall(r"\b(?:arc_)?([a-z]+)(?:Routine|Kind)\b", " ".join(self.link(fire)))
            self.assertEqual(set(linked) - {"head", "hole", "ended"}, {kind})
        self.link(FIRE["path"])
        size = self.call(machine.CROSS + "size", "game").stdout.split()[6]
        self.assertLessEqual(int(size), 3800, "bytes of a whole game that flies one path")


main()
