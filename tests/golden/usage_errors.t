$ arcbake
! arcbake: error: there is no target; give --to X,Y or a shot list (see arcbake --help)
! [exit 2]
$ arcbake --to 1,2 --frames 0
! arcbake: error: --frames is "0": it must be a whole number from 1 to 32767, such as 60
! [exit 2]
$ arcbake --to 1,2 --frames 32768
! arcbake: error: --frames is "32768": it must be a whole number from 1 to 32767, such as 60
! [exit 2]
$ arcbake --to 1,2 --speed 0
! arcbake: error: speed is 0, so kind arc would never arrive; give a speed above 0, such as 3
! [exit 2]
$ arcbake --to 1,2 --speed nan
! arcbake: error: --speed is "nan": it must be a number from 0 to 10000000, such as 3
! [exit 2]
$ arcbake --to 1
! arcbake: error: --to is "1": it must be two numbers with a comma between, each from -1000000 to 1000000, such as 200,180
! [exit 2]
$ arcbake --to 1,2x
! arcbake: error: --to is "1,2x": it must be two numbers with a comma between, each from -1000000 to 1000000, such as 200,180
! [exit 2]
$ arcbake --to 1000001,0
! arcbake: error: --to is "1000001,0": it must be two numbers with a comma between, each from -1000000 to 1000000, such as 200,180
! [exit 2]
$ arcbake --to 1,2 --angle-range 350,10
! arcbake: error: --angle-range is "350,10": MIN must not be above MAX; swap them
! [exit 2]
$ arcbake --to 1,2 --angle-range 0,360 --kind spiral --name 2nd
! arcbake: error: --angle-range is "0,360": it must be two numbers with a comma between, each above 0 and below 360, such as 180,260
! arcbake: error: --kind is "spiral": it must be one of arc, line, route, spline, free, aim, lob
! arcbake: error: --name is "2nd": a name is 1 to 200 ASCII letters, digits, spaces, hyphens and _, and does not start with a digit, such as grenade_2
! [exit 2]
$ arcbake --to 1,2 --frames 3 --speed 4
! arcbake: error: --frames 3 and --speed 4 are both given, and each sets the timing; keep one
! [exit 2]
$ arcbake --to 1,2 --fram 3
! arcbake: error: unknown option --fram; options are spelled in full: did you mean --frames?
! [exit 2]
$ arcbake --to 1,2 --heigth=3
! arcbake: error: unknown option --heigth=3; options are spelled in full: did you mean --height?
! [exit 2]
$ arcbake --to 1,2 -x
! arcbake: error: unknown option -x; arcbake --help lists them
! [exit 2]
$ arcbake --to 1,2 --y-up=1
! arcbake: error: --y-up=1 takes no value; give it alone
! [exit 2]
$ arcbake --name --to 1,2
! arcbake: error: --name needs a value after it; see arcbake --help
! [exit 2]
$ arcbake --to
! arcbake: error: --to needs a value after it; see arcbake --help
! [exit 2]
$ arcbake --to 1,2 -f png
! arcbake: error: -f is "png": it must be one of csv|h|asm|c|bin|raw|svg|html|info
! [exit 2]
$ arcbake --to 1,2 -o a.csv -o ./a.csv
! arcbake: error: ./a.csv would be written twice; give each output its own name
! [exit 2]
$ arcbake --to 1,2 shots.csv
! arcbake: error: --to is given as well as the input shots.csv; a run bakes one or the other, so drop one
! [exit 2]
$ arcbake - -
! arcbake: error: - is given twice, and stdin can be read once; keep one
! [exit 2]
$ arcbake "$DATA/version1.bin" -o x.c
! arcbake: error: a bank reads back as csv, svg or html, not as c; bake that from the shot list
! [exit 2]
$ arcbake "$DATA/version1.bin" --y-up -o x.csv
! arcbake: error: settings do not change a bank that is read back; drop them, or bake the shot list again
! [exit 2]
$ ls -A
$ arcbake --watch --to 9,9 -o a.html
! arcbake: error: --watch has no file to watch; give a shot list, a drawing or a config
! [exit 2]
$ arcbake --watch - -o a.html
! arcbake: error: --watch cannot read stdin or a pipe a second time; give it files
! [exit 2]
$ arcbake --watch shots.csv
! arcbake: error: --watch writes files, and not stdout; name each with -o, as in -o shots.html
! [exit 2]
$ arcbake --watch --init
! arcbake: error: --init runs only once; drop --watch
! [exit 2]
