$ arcbake --kind line --to 600,0
! arcbake: error: path path, frame 171: the x offset 513 does not fit, as fix16 holds at most 511.984375; use --number pixel or fix32, or --store steps
! [exit 1]
$ arcbake missing.csv
! missing.csv: error: cannot open it: No such file or directory; check the name
! [exit 1]
# A run reports all its errors, of every stage, across its files.
$ printf 'name,x1,y1,kind\na,1,x\nb,900,0,line\nc,1,2\n' >one.csv
$ printf 'name;x1;y1\nC;1;2\n' | arcbake one.csv -
! one.csv:2: error: column 3 (y1) is "x": it must be a number from -1000000 to 1000000, such as 180
! one.csv:3: error: path b, frame 171: the x offset 513 does not fit, as fix16 holds at most 511.984375; use --number pixel or fix32, or --store steps
! stdin:2: error: the name C is taken by c at one.csv:4; rename one (letter case does not count, and fans and PAL twins add names of their own)
! [exit 1]
$ { echo name,x1,y1; seq 30 | sed 's/.*/p&,x,1/'; } >many.csv; arcbake many.csv 2>&1 | tail -n 3
many.csv:21: error: column 2 (x1) is "x": it must be a number from -1000000 to 1000000, such as 200
arcbake: stopped after 20; mend those first
[exit 1]
$ head -c 100 "$DATA/version1.bin" >cut.bin; arcbake cut.bin
! cut.bin: error: the bank is cut or damaged: it has 100 bytes and should have 4586; bake it again
! [exit 1]
$ printf 'ARCB\0\2............' >later.bin; arcbake later.bin
! later.bin: error: the bank has format version 2, and this arcbake reads version 1; use a newer arcbake, or bake it again
! [exit 1]
$ printf 'name,x1,y1\n' >text.bin; arcbake text.bin
! text.bin: error: this is not a bank, which starts with a 16-byte header and the letters ARCB; give a file written by arcbake -o FILE.bin
! [exit 1]
