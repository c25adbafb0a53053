"""--watch lets a save finish before it bakes. A stand-in for nanosleep plays the editor, and saves
between one poll and the next, so nothing here depends on the clock."""

import os
from pathlib import Path

from harness import InFolder, main
from watching import PATIENCE_SECONDS

# The nth sleep puts the file called n in the list's place. Ctrl-C comes at the last.
EDITOR = """#include <signal.h>
#include <stdio.h>
int nanosleep(const void *time, void *left)
{
    static int sleeps;
    char name[16];
    sprintf(name, "%d", ++sleeps);
    rename(name, "shots.csv");
    return sleeps < LAST_SLEEP ? 0 : raise(SIGINT);
}"""
LIST = "name,x1,y1,frames\ntoss,%s,0,4\n"


class Settling(InFolder):
    def watch(self, saves, last_sleep):
        """Returns the target that was baked last, and what the user was told."""
        Path("shots.csv").write_text(LIST % 10)
        for number, text in enumerate(saves, 1):
            Path(str(number)).write_text(text)
        self.call("cc", "-shared", "-fPIC", f"-DLAST_SLEEP={last_sleep}", "-x", "c", "-",
                  "-o", "editor.so", input=EDITOR.encode())
        told = self.bake("--watch", "shots.csv", "-o", "tables.csv", timeout=PATIENCE_SECONDS,
                         env={**os.environ, "LD_PRELOAD": os.path.abspath("editor.so")}).stderr
        return int(Path("tables.csv").read_text().splitlines()[-1].split(",")[2]), told.decode()

    def test_a_save_in_several_steps_is_baked_only_when_it_is_whole(self):
        whole = LIST % 77
        target, told = self.watch(["", whole[:9], whole[:22], whole], last_sleep=20)
        self.assertEqual(target, 77)
        self.assertNotIn("error", told)

    def test_a_file_that_never_rests_is_still_baked(self):
        target, _ = self.watch([LIST % target for target in range(100, 130)], last_sleep=20)
        self.assertGreaterEqual(target, 100)


main()
