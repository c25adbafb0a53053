# A folder that is no SGDK project is left empty.
$ arcbake --init; ls
! arcbake: error: this folder has neither src nor res, so it is not an SGDK project; run --init in the project's top folder, or create src to start one
! [exit 1]
$ mkdir src; arcbake --init --to 1,1; arcbake --init shots.csv; ls
src
! arcbake: error: --init takes no input or setting; give it alone, then add those to the Makefile's rule
! [exit 2]
! arcbake: error: --init takes no input or setting; give it alone, then add those to the Makefile's rule
! [exit 2]
# A fault of the project's own files stops it before anything is written.
$ echo mine >src/shots.c; arcbake --init; mv src/shots.c src/shots.h; arcbake --init; rm src/shots.h; ls . src
.:
src

src:
! src/shots.c: error: it does not come from a shots.csv here, and baking one would replace it; move it, or bring its shot list here under that name
! [exit 1]
! src/shots.h: error: arcbake did not write this file as a header, and will not overwrite it; move it, or choose another name
! [exit 1]
$ printf 'name,x1,y1\nrock,far,0\n' >shots.csv; arcbake --init; rm shots.csv; ls . src
.:
src

src:
! shots.csv:2: error: column 2 (x1) is "far": it must be a number from -1000000 to 1000000, such as 200
! [exit 1]
$ arcbake --init; cat shots.csv; ls . src
name,x0,y0,x1,y1,kind,frames,height,apex,ease,wave
grenade,40,180,200,180,arc,,,,,
.:
Makefile
shots.csv
src

src:
arcbake
shots.c
shots.h
! arcbake: wrote Makefile, shots.csv, src/shots.c (300 bytes of ROM), src/shots.h, the player to src/arcbake
! Next:
! - Edit shots.csv, and include "shots.h" and "arcbake/arcbake_sgdk.h".
! - Run make, with GDK set to SGDK's folder and arcbake on the PATH.
! - In Genesis Code, set "custom-makefile": "Makefile" in .vscode/settings.json.
$ arcbake shots.csv -f c | cmp - src/shots.c
$ mkdir -p art/res; cd art; arcbake --init --quiet; ls src
arcbake
shots.c
shots.h
# It writes only what is missing.
$ arcbake --init
! arcbake: nothing is missing
! Next:
! - Edit shots.csv, and include "shots.h" and "arcbake/arcbake_sgdk.h".
! - Run make, with GDK set to SGDK's folder and arcbake on the PATH.
! - In Genesis Code, set "custom-makefile": "Makefile" in .vscode/settings.json.
$ printf 'name,x1,y1\nrock,30,0\n' >shots.csv; rm src/shots.?; arcbake --init --quiet; grep FRAMES src/shots.h
#define ROCK_FRAMES 12
$ echo '/* edited */' >>src/arcbake/arcbake.h; rm Makefile; arcbake --init; tail -n 1 src/arcbake/arcbake.h
/* edited */
! src/arcbake: note: this player is left as it is, because its arcbake.h differs from this arcbake's; to get this arcbake's player, move out any work of your own, run make clean, then delete the folder and bake again
! arcbake: wrote Makefile
! Next:
! - Edit shots.csv, and include "shots.h" and "arcbake/arcbake_sgdk.h".
! - Run make, with GDK set to SGDK's folder and arcbake on the PATH.
! - In Genesis Code, set "custom-makefile": "Makefile" in .vscode/settings.json.
$ echo 'mine:' >Makefile; rm -r src/arcbake; arcbake --init; cat Makefile
mine:
! arcbake: wrote the player to src/arcbake
! Next:
! - Your Makefile is unchanged. Add these lines at its end:
! CFLAGS += -Isrc
! ifndef MAKE_RESTARTS
! # It bakes again if an output is missing, or a file that shots.d names has changed.
! BAKED := src/shots.c src/shots.h $(addprefix src/arcbake/arcbake,.h _sgdk.h _player.c _68000.s) shots.d
! .PHONY: $(if $(filter-out $(wildcard $(BAKED)),$(BAKED)),src/shots.c)
! -include shots.d
! src/shots.c: Makefile
! 	arcbake shots.csv -o src/shots.c --write-player src/arcbake --depfile shots.d
! include shots.stamp
! shots.stamp: src/shots.c
! 	echo >$@
! endif
! - Edit shots.csv, and include "shots.h" and "arcbake/arcbake_sgdk.h".
! - Run make, with GDK set to SGDK's folder and arcbake on the PATH.
! - In Genesis Code, set "custom-makefile": "Makefile" in .vscode/settings.json.
# Tables alone, and a project that was set up the other way.
$ arcbake --init -f h; arcbake --init -f asm
! src/shots.c: error: this project was set up with the player; drop -f h, or to do without the player, first delete this file, src/shots.h, src/arcbake and the Makefile
! [exit 1]
! arcbake: error: --init -f is "asm": it must be h, for tables alone, or c, for tables and the player
! [exit 2]
$ mkdir -p plain/res; cd plain; arcbake --init -f h; ls . src; arcbake shots.csv -f h | cmp - src/shots.h; arcbake --init
.:
Makefile
res
shots.csv
src

src:
shots.h
! arcbake: wrote Makefile, shots.csv, src/shots.h (268 bytes of ROM)
! Next:
! - Edit shots.csv, and include "shots.h".
! - Run make, with GDK set to SGDK's folder and arcbake on the PATH.
! - In Genesis Code, set "custom-makefile": "Makefile" in .vscode/settings.json.
! src/shots.h: error: this project was set up without the player; give --init -f h, or to add the player, delete this file and the Makefile and run --init again
! [exit 1]
$ cd plain; rm shots.csv; arcbake --init -f h
! src/shots.h: error: it does not come from a shots.csv here, and baking one would replace it; move it, or bring its shot list here under that name
! [exit 1]
