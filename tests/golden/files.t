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
! game.h: error: arcbake did not write this file as a header, and will not overwrite it; move it, or choose another name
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
$ echo '/* edited */' >>src/player/arcbake_pool.h; arcbake s.csv -o game.c --write-player src/player
! src/player: note: this player is left as it is, because its arcbake_pool.h differs from this arcbake's; to get this arcbake's player, move out any work of your own, run make clean, then delete the folder and bake again
! arcbake: wrote game.c (40 bytes of ROM), game.h
$ arcbake --write-player src/player --strict --quiet
! src/player: note: this player is left as it is, because its arcbake_pool.h differs from this arcbake's; to get this arcbake's player, move out any work of your own, run make clean, then delete the folder and bake again
# The batch loops come alone, or share a folder with the player. Edited ones are kept.
$ arcbake --write-batch src/loops && arcbake --write-batch src/loops && ls src/loops
arcbake_batch.h
arcbake_batch.s
! arcbake: wrote the batch loops to src/loops
$ arcbake --write-player src/loops && arcbake --write-batch both/in --write-player ./both/in/ && diff -r src/loops both/in
! arcbake: wrote the player to src/loops
! arcbake: wrote the player to ./both/in/, the batch loops to both/in
$ rm both/in/arcbake_batch.h; echo '| edited' >both/in/arcbake_batch.s; arcbake --write-batch both/in; cat both/in/arcbake_batch.*
| edited
! both/in: note: the batch loops are left as they are, because arcbake_batch.s differs from this arcbake's; to get this arcbake's loops, move out any work of your own, then delete arcbake_batch.h and arcbake_batch.s and bake again
$ arcbake --write-player new/player --write-batch s.csv; test ! -e new && echo undone
undone
! s.csv: error: cannot make this folder; check its parent, and that no file has its name
! [exit 1]
$ arcbake --write-batch a --write-batch b
! arcbake: error: --write-batch is given twice; keep one
! [exit 2]
$ arcbake s.csv -o src/player/arcbake.c
! src/player/arcbake.h: error: arcbake did not write this file as a header, and will not overwrite it; move it, or choose another name
! [exit 1]
$ arcbake s.csv -o new.svg -o level.tmx
! arcbake: error: the extension of level.tmx names no format; change it, or give -f and one of csv|h|asm|c|bin|raw|svg|html|info
! [exit 2]
$ arcbake s.csv -o src
! src: error: this is a folder; give a file's name
! [exit 1]
$ arcbake --to 500,0 --kind line --frames 32767 --count 33 -o big.bin
! big.bin: warning: it takes 4326976 bytes of ROM, more than the console's 4 MB; bake fewer or faster paths, or split them into banks to switch between
! arcbake: wrote big.bin (4326976 bytes of ROM), big_ids.h
