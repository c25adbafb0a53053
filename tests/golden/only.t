# --only keeps whole rows, with their legs, fans and twins, and ids start again at 0.
$ printf 'name,x0,y0,x1,y1,kind,frames,count,directions\nrock,0,0,9,0,,2,,\nGrenade,0,0,8,0,line,1,,\n,,,8,8,line,1,,\nspray,0,0,4,0,line,1,2,\ngrenade_far,0,0,80,0,line,1,,\nburst,0,0,9,0,line,2,,16\n' >shots.csv
$ arcbake shots.csv --only 'grenade*'
name,frame,x,y,raw_x,raw_y
Grenade,0,0,0,0,0
Grenade,1,8,0,512,0
Grenade,2,8,8,512,512
grenade_far,0,0,0,0,0
grenade_far,1,80,0,5120,0
$ arcbake shots.csv --only 'grenade far' --only 's?ray' --region both --quiet -o some.bin
$ grep _ID some_ids.h
#define SPRAY_0_ID 0
#define SPRAY_1_ID 1
#define SPRAY_0_PAL_ID 2
#define SPRAY_1_PAL_ID 3
#define GRENADE_FAR_ID 4
#define GRENADE_FAR_PAL_ID 5
$ grep -e name -e spray -e far shots.csv | arcbake - --region both --quiet -o alone.bin
$ cmp some.bin alone.bin && echo same
same
$ arcbake shots.csv --only '*r*t' | cut -d, -f1 | uniq | sed -n '2p;$p'
burst_0
burst_15
# Each pattern must match a whole name as written, and a failed run writes nothing.
$ arcbake shots.csv --only rock --only gren --only spray_0 -o none.csv; test -e none.csv || echo none
none
! arcbake: error: --only "gren" matches nothing; give a row's or a shape's name as it is written, with * for any text
! arcbake: error: --only "spray_0" matches nothing; give a row's or a shape's name as it is written, with * for any text
! [exit 1]
$ arcbake --to 9,0 --only shot
! arcbake: error: --only "shot" matches nothing; give a row's or a shape's name as it is written, with * for any text
! [exit 1]
$ arcbake --to 9,0 --frames 1 --only 'p*'
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,9,0,576,0
$ arcbake shots.csv --only ''
! arcbake: error: --only is empty; give it PATTERN
! [exit 2]
$ arcbake some.bin --only spray
! arcbake: error: some.bin is a bank, which is read back whole; drop --only, or give the shot list
! [exit 2]
# The faults of other rows do not count: cells, legs, warnings, limits and repeated names.
$ printf 'name,x0,y0,x1,y1,frames\ndraft,0,0,soon,0,\n,,,5,,\nfar,0,0,450,0,\ngood,0,0,8,0,1\nfar,0,0,9000,0,\n' >draft.csv
$ arcbake draft.csv --strict --only good
name,frame,x,y,raw_x,raw_y
good,0,0,0,0,0
good,1,8,0,512,0
$ arcbake draft.csv --only draft
! draft.csv:2: error: column 4 (x1) is "soon": it must be a number from -1000000 to 1000000, such as 200
! draft.csv:3: error: x1 is given but y1 is empty; fill in both
! [exit 1]
# A row that cannot be read might be the wanted one.
$ printf 'name,x0,y0,x1,y1\nother,0,0,8,0\ngood,0,0,8,5,0\n' | arcbake - --only good
! stdin:3: error: column 6 is past the header's last: the row has 6 cells for 5 columns; write a decimal comma as a point, and quote a note that has a comma
! [exit 1]
# Shapes go by the names that they were drawn with.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><path id="left-hook" d="M0 0h8"/><path id="rock" d="M0 0v8"/><path id="draft" data-speed="soon" d="M0 0v8"/></svg>' >routes.svg
$ arcbake routes.svg shots.csv --only 'left-*' --frames 1
name,frame,x,y,raw_x,raw_y
left_hook,0,0,0,0,0
left_hook,1,8,0,512,0
$ arcbake routes.svg shots.csv --only rock | cut -d, -f1 | uniq
name
rock_2
rock
$ arcbake --to 100,0 -o sheet.html && arcbake --to 100,0 -f html | cmp - sheet.html
! arcbake: wrote sheet.html (a web page)
