# Outputs are replaced, under any name.
$ mkdir 'my 弹道' && printf 'name,x1,y1,frames\na,4,0,1\n' >'my 弹道/射击 list.csv'
$ arcbake --to 1,0 --frames 1 -o 'my 弹道/表 1.c'
! arcbake: wrote my 弹道/表 1.c (40 bytes of ROM), my 弹道/表 1.h
$ arcbake 'my 弹道/射击 list.csv' -o 'my 弹道/表 1.c' --quiet && grep FRAMES 'my 弹道/表 1.h'
#define A_FRAMES 1
$ LC_ALL=C ls -A 'my 弹道' | cat
射击 list.csv
表 1.c
表 1.h
# Neither an input nor someone's own C is, and then nothing else is written either.
$ cp 'my 弹道/射击 list.csv' s.csv; echo 'int mine;' >game.h
$ arcbake s.csv -o new.svg -o ./s.csv
! s.csv: error: this input is also the output ./s.csv, and would be lost; write to another file
! [exit 1]
$ arcbake s.csv -o new.svg -o game.c
! game.h: error: arcbake did not write this file as tables, and will not overwrite it; move it, or choose another name
! [exit 1]
$ arcbake s.csv -o new.svg -o nowhere/t.bin
! nowhere/t.bin: error: cannot write it: No such file or directory; make its folder first
! [exit 1]
$ cat s.csv game.h; LC_ALL=C ls -A | cat
name,x1,y1,frames
a,4,0,1
int mine;
game.h
my 弹道
s.csv
$ : >game.h; arcbake s.csv -o game.c
! arcbake: wrote game.c (40 bytes of ROM), game.h
$ arcbake --write-player src/player && arcbake --write-player src/player --quiet
! arcbake: wrote the player to src/player
$ LC_ALL=C ls src/player
arcbake.h
arcbake_68000.s
arcbake_batch.h
arcbake_batch.s
arcbake_collisions.h
arcbake_format.h
arcbake_inline.h
arcbake_layout.h
arcbake_looks.h
arcbake_motion.h
arcbake_player.c
arcbake_pool.h
arcbake_records.h
arcbake_sgdk.h
arcbake_volley_format.h
$ echo '/* arcbake player: old. */' >src/player/arcbake_lanes.h
$ arcbake s.csv -o game.c --write-player src/player; find src -name '*lanes*' -o -name '.*'
! arcbake: wrote game.c (40 bytes of ROM), game.h, the player to src/player; removed src/player/arcbake_lanes.h; clean the game's build once
$ arcbake s.csv -o src/player/arcbake.c
! src/player/arcbake.h: error: arcbake did not write this file as tables, and will not overwrite it; move it, or choose another name
! [exit 1]
$ arcbake --to 500,0 --kind line --frames 32767 --count 33 -o big.bin
! big.bin: warning: it takes 4326976 bytes of ROM, more than the console's 4 MB; bake fewer or faster paths, or split them into banks to switch between
! arcbake: wrote big.bin (4326976 bytes of ROM), big_ids.h
