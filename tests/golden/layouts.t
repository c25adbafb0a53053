# Only what is stored has to fit.
$ arcbake --to 9000,0 --kind line --speed 100 --number byte --store steps | tail -n 1
path,90,9000,0,100,0
$ arcbake --to 9000,0 --height 30 --frames 2 --number byte --axes y
name,frame,x,y,raw_x,raw_y
path,0,0,0,,0
path,1,4500,-30,,-30
path,2,9000,0,,0
$ arcbake --to 127,-127 --kind line --frames 1 --number byte
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,127,-127,127,-127
$ arcbake --to 0,0 --height 30 --frames 40 --number byte --axes y -f raw | wc -c
41
# An overflow names the layout that would fit.
$ arcbake --to 128,0 --kind line --speed 1 --number byte
! arcbake: error: path path, frame 128: the x offset 128 does not fit, as byte holds at most 127; use --number pixel or fix32, or --store steps
! [exit 1]
$ arcbake --to 0,-128 --kind line --frames 1 --number byte --store steps
! arcbake: error: path path, frame 1: the y step -128 does not fit, as byte holds at most 127; use --number pixel or fix32
! [exit 1]
$ arcbake --to 128,0 --kind line --frames 1 --number byte
! arcbake: error: path path, frame 1: the x offset 128 does not fit, as byte holds at most 127; use --number pixel or fix32
! [exit 1]
$ arcbake --to 40000,0 --kind line --speed 100 --number pixel
! arcbake: error: path path, frame 328: the x offset 32800 does not fit, as pixel holds at most 32767; use --number fix32, or --store steps
! [exit 1]
$ arcbake --from 200,0 --to 210,0 --kind line --number byte --absolute
! arcbake: error: path path, frame 0: the x position 200 does not fit, as byte holds at most 127; use --number pixel or fix32, or drop --absolute
! [exit 1]
$ arcbake --kind free --frames 30000 --speed 100 --number byte --store steps
! arcbake: error: path path, frame 20972: the x offset 2097200 does not fit, as any path holds at most 2097151; shorten the path, or lower its arc
! [exit 1]
$ arcbake --kind free --frames 1 --speed 10000000 --axes y
! arcbake: error: path path, frame 1: the x offset 1e+07 does not fit, as any path holds at most 2097151; shorten the path, or lower its arc
! [exit 1]
# Settings that cannot go together.
$ arcbake --to 9,0 --store steps --absolute
! arcbake: error: path path stores steps, which are not positions; drop --absolute, or store offsets
! [exit 2]
$ arcbake --to 9,0 --directions 16 --number byte
! arcbake: error: volley path has a layout of its own, and cannot take number byte; remove that, or give a count in place of directions
! [exit 2]
$ arcbake --to 9,0 --directions 16 --axes yx
! arcbake: error: volley path has a layout of its own, and cannot take axes yx; remove that, or give a count in place of directions
! [exit 2]
$ arcbake --to 9,0 --directions 16 --store steps
! arcbake: error: volley path has a layout of its own, and cannot take store steps; remove that, or give a count in place of directions
! [exit 2]
$ arcbake --to 9,0 --directions 16 --list a
! arcbake: error: volley path cannot be in the list a; take it out, or give a count in place of directions
! [exit 2]
$ arcbake --kind aim --store steps
! arcbake: error: --store does not apply to kind aim; remove it, or give another kind
! [exit 2]
$ arcbake --kind lob --list a
! arcbake: error: --list does not apply to kind lob; remove it, or give another kind
! [exit 2]
$ printf 'name,x0,y0,x1,y1,axes,list\na,0,0,9,0,y,one\n,,,20,0,x,\nb,0,0,9,0,y,one\n,,,20,0,,two\n' | arcbake -
! stdin:3: error: axes is for the whole path, and this leg's differs; give it in the path's first row
! stdin:5: error: list is for the whole path, and this leg's differs; give it in the path's first row
! [exit 1]
$ printf 'name,x1,y1,store\na,9,0,armoury\n' | arcbake -
! stdin:2: error: column 4 (store) is "armoury": it must be one of offsets, steps; if the column is your own, start its name with note_
! [exit 1]
# Volleys, aim tables and lob tables inherit no layout or list.
$ printf 'name,x1,y1,kind,directions\nv,200,0,line,16\ng,,,aim,\nm,,,lob,\n' > live.csv
$ arcbake live.csv -o a.bin --quiet; arcbake live.csv --number byte --axes y --store steps --list a -o b.bin --quiet; cmp a.bin b.bin
# Lists.
$ printf 'name,x1,y1,list,count\nnear,9,0,throws,\nlone,9,0,,\nring,9,0,Throws,2\nfar,20,0,other,\n' > l.csv
$ arcbake l.csv -f h --region both --prefix cave | grep -E 'define .*_(INDEX|COUNT) '
#define CAVE_NEAR_INDEX 0
#define CAVE_NEAR_PAL_INDEX 0
#define CAVE_RING_0_INDEX 1
#define CAVE_RING_1_INDEX 2
#define CAVE_RING_0_PAL_INDEX 1
#define CAVE_RING_1_PAL_INDEX 2
#define CAVE_FAR_INDEX 0
#define CAVE_FAR_PAL_INDEX 0
#define CAVE_THROWS_COUNT 3
#define CAVE_THROWS_PAL_COUNT 3
#define CAVE_OTHER_COUNT 1
#define CAVE_OTHER_PAL_COUNT 1
$ printf 'name,x1,y1,list,number\na,9,0,throws,byte\nb,9,0,throws,pixel\n' | arcbake -
! stdin:3: error: the list throws mixes layouts: a is byte xy, and b is pixel xy; give them the same number, axes and store, or a list each
! [exit 1]
$ printf 'name,x1,y1,list,axes\na,9,0,throws,\nb,9,0,throws,yx\n' | arcbake -
! stdin:3: error: the list throws mixes layouts: a is fix16 xy, and b is fix16 yx; give them the same number, axes and store, or a list each
! [exit 1]
$ printf 'name,x1,y1,list\na,9,0,throws\nb,9,0,throws_pal\n' | arcbake - --region both
! stdin:3: error: the list throws_pal and another list's PAL twin would both define throws_pal_list; rename one
! [exit 1]
$ arcbake --to 9,0 --list va
! arcbake: error: the list va makes va_list, which SGDK has; rename it
! [exit 2]
$ arcbake --to 9,0 --list a --name Tile_User
! arcbake: error: in a list, the path Tile_User makes an _INDEX macro that SGDK has; rename it
! [exit 2]
$ arcbake --to 9,0 --list a --name font --prefix tile
! arcbake: error: in a list, the path tile_font makes an _INDEX macro that SGDK has; rename it
! [exit 2]
$ printf 'name,x1,y1\njump,9,0\njump_start,9,0\n' > j.csv
$ arcbake j.csv --axes y -o j.h --quiet; arcbake j.csv --axes y -o j.asm
! j.csv:3: error: the array jump_start_y and the start of jump have one name, in an assembler that ignores letter case; rename either path
! [exit 1]
# A layer or a group hands its list down.
$ echo '<map><objectgroup><properties><property name="arc_list" value="lifts"/></properties><object id="1" name="a"><polyline points="0,0 9,0"/></object><object id="2" name="b"><properties><property name="arc_list" value="doors"/></properties><polyline points="0,0 9,0"/></object></objectgroup></map>' > m.tmx
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><g data-arc-list="lifts"><path id="c" d="M0 0H9"/></g><path id="d" d="M0 0H9"/></svg>' > d.svg
$ arcbake m.tmx d.svg -f h | grep -E 'define .*_(INDEX|COUNT) '
#define A_INDEX 0
#define B_INDEX 0
#define C_INDEX 1
#define LIFTS_COUNT 2
#define DOORS_COUNT 1
# Ordinary columns do not look misspelt, and slips do.
$ printf 'name,x1,y1,frames,score,story,last,lift,axis,lunch\na,9,0,1,1,2,3,4,5,6\n' | arcbake -
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,9,0,576,0
$ printf 'name,x1,y1,stroe,lsit,lanuch\na,9,0,,,\n' | arcbake -
! stdin:1: error: column 4 (stroe) is not a setting; did you mean store? Or, if the column is your own, start its name with note_
! stdin:1: error: column 5 (lsit) is not a setting; did you mean list? Or, if the column is your own, start its name with note_
! stdin:1: error: column 6 (lanuch) is not a setting; did you mean launch? Or, if the column is your own, start its name with note_
! [exit 1]
