# --play reverse has the same positions, last to first, and starts at the old end.
$ arcbake --from 10,20 --to 30,20 --to 30,50 --kind line --speed 10 --headings 8 --play reverse
name,frame,x,y,raw_x,raw_y,heading
path,0,30,50,0,0,6
path,1,30,40,0,-640,6
path,2,30,30,0,-1280,6
path,3,30,20,0,-1920,4
path,4,20,20,-640,-1920,4
path,5,10,20,-1280,-1920,4
$ arcbake --from 10,20 --to 30,20 --kind line --speed 10 --play reverse --absolute --y-up --number pixel -f c | grep -A1 'path_xy.* = '
const short path_xy[3][2] = {
    {30, 20}, {20, 20}, {10, 20},
$ arcbake --from 10,20 --to 170,20 --frames 4 --play reverse -f h | grep -A2 'path: '
/* path: fix16 x, y offsets from the start
 * start 170,20, target 10,20
 * arc: distance 160, angle 228, reference point 90,-31.953 */
# A yoyo takes twice the frames, and does not repeat its far end.
$ arcbake --from 10,20 --to 30,20 --kind line --speed 10 --headings 8 --play yoyo
name,frame,x,y,raw_x,raw_y,heading
path,0,10,20,0,0,0
path,1,20,20,640,0,0
path,2,30,20,1280,0,4
path,3,20,20,640,0,4
path,4,10,20,0,0,4
$ arcbake --to 20,0 --kind line --speed 10 --play yoyo -f info | cut -d, -f1-4,16
name,leg,kind,frames,bytes
path,1,line,2,20
$ arcbake --to 20,0 --kind line --frames 16384 --play yoyo
! arcbake: error: path path takes 32768 frames, over the limit of 32767 frames a path; raise its speed, or shorten or split it
! [exit 1]
$ arcbake --to 20,0 --kind line --directions 16 --play reverse
! arcbake: error: volley path starts where it is fired, so it cannot play in reverse; give a count in place of directions, or play it forward
! [exit 2]
$ arcbake --to 20,0 --kind line --directions 16 --play yoyo -f c | grep '_FRAMES [0-9]'
#define PATH_FRAMES 14
# In reverse, offsets count from the other end, and may no longer fit.
$ arcbake --to 400,0 --to -400,0 --kind line --speed 200 --play reverse
! arcbake: error: path path, frame 3: the x offset 600 does not fit, as fix16 holds at most 511.984375; use --number pixel or fix32, or --store steps
! [exit 1]
$ arcbake --from 999990,0 --kind free --speed 10 --frames 2 --play reverse
! arcbake: error: path path in reverse starts at 1000010,0, and coordinates end at 1000000 either way; move it
! [exit 1]
# Marks are defined wherever the frames are.
$ cp "$DATA"/routes/* . && arcbake marks.csv -f h | grep '_FRAMES\? [0-9]'
#define GUARD_FRAMES 193
#define GUARD_CORNER_FRAME 50
#define GUARD_DOOR_FRAME 80
#define GUARD_LEAVES_FRAME 110
$ arcbake marks.csv --quiet -o m.c -o m.s -o m.asm && grep -h 'DOOR' m.c m.h m.s m.asm
#define GUARD_DOOR_FRAME 80
#define GUARD_DOOR_FRAME 80
	.globl	GUARD_DOOR_FRAME
	.equ	GUARD_DOOR_FRAME, 80
GUARD_DOOR_FRAME	equ	80
$ arcbake marks.csv --quiet -o bank.bin --prefix up && grep DOOR bank_ids.h
#define UP_GUARD_DOOR_FRAME 80
$ arcbake marks.csv --play reverse -f h | grep '_FRAMES\? [0-9]'
#define GUARD_FRAMES 193
#define GUARD_CORNER_FRAME 143
#define GUARD_DOOR_FRAME 83
#define GUARD_LEAVES_FRAME 113
$ arcbake marks.csv --play yoyo -f h | grep '_FRAMES\? [0-9]'
#define GUARD_FRAMES 386
#define GUARD_CORNER_FRAME 50
#define GUARD_DOOR_FRAME 80
#define GUARD_LEAVES_FRAME 110
$ arcbake marks.csv --region both --count 2 -f h | grep 'DOOR'
#define GUARD_0_DOOR_FRAME 80
#define GUARD_1_DOOR_FRAME 80
#define GUARD_0_PAL_DOOR_FRAME 67
#define GUARD_1_PAL_DOOR_FRAME 67
$ arcbake marks.csv -f svg | grep -o '>[a-z]*, frame [0-9]*\|>wait [0-9]*'
>corner, frame 50
>door, frame 80
>leaves, frame 110
>wait 30
$ arcbake marks.csv -f html | grep -o '>[a-z]*, frame [0-9]*\|>wait [0-9]*'
>corner, frame 50
>door, frame 80
>leaves, frame 110
>wait 30
# A mark on a row that only adds a point is on the first frame that has passed it.
$ printf 'name,x0,y0,x1,y1,kind,speed,mark\na,0,0,10,0,route,3,2nd floor\n,,,10,8,,,b\n,,,10,9,,,c\n' | arcbake - -f h | grep '_FRAMES\? [0-9]'
#define A_FRAMES 7
#define A_2ND_FLOOR_FRAME 4
#define A_B_FRAME 6
#define A_C_FRAME 7
# An ease that overshoots passes its target early. An option names the last target.
$ arcbake --to 50,0 --to 100,0 --kind line --frames 20 --ease out-back --mark there -f h | grep '_FRAMES\? [0-9]'
#define PATH_FRAMES 40
#define PATH_THERE_FRAME 28
$ printf 'name,x0,y0,x1,y1,mark\nguard,0,0,9,0,door_open\nguard_door,0,0,9,0,Open\n' | arcbake -
! stdin:3: error: the mark Open of guard_door makes GUARD_DOOR_OPEN_FRAME, and so does the mark at stdin:2; rename one
! [exit 1]
$ printf 'name,x0,y0,x1,y1,mark\na,0,0,9,0,x\n,,,20,0,X\n' | arcbake -
! stdin:3: error: the mark X of a makes A_X_FRAME, and so does the mark at stdin:2; rename one
! [exit 1]
$ arcbake --to 9,0 --mark '*/ evil'
! arcbake: error: --mark is "*/ evil": a name is 1 to 200 ASCII letters, digits, spaces, hyphens and _, such as door
! [exit 2]
$ awk 'BEGIN { print "name,x0,y0,x1,y1,count,mark\na,0,0,1,0,40000,a\n,,,2,0,,b" }' | arcbake -
! stdin:2: error: a takes the run over the limit of 65535 marks; split it into several runs
! [exit 1]
# A stop applies to each route of its layer that passes within 8 px, at the nearest place.
$ stop() { echo "<object x=\"$1\" y=\"$2\"><properties><property name=\"arc_mark\" value=\"$3\"/><property name=\"arc_wait\" value=\"$4\"/></properties><point/></object>"; }; line() { echo "<object name=\"$1\" x=\"0\" y=\"$2\"><polyline points=\"0,0 100,0\"/></object>"; }; echo "<map><objectgroup>$(line a 0; line b 16; line c 17; stop 41 8 door 30; stop 80 0 bell ''; stop 100 0 top 5)</objectgroup><objectgroup>$(line d 0)</objectgroup></map>" >stops.tmx
$ arcbake stops.tmx --speed 2 -f h | grep '_FRAMES\? [0-9]'
#define A_FRAMES 86
#define A_DOOR_FRAME 21
#define A_BELL_FRAME 71
#define A_TOP_FRAME 81
#define B_FRAMES 81
#define B_DOOR_FRAME 21
#define C_FRAMES 50
#define D_FRAMES 50
$ arcbake stops.tmx --speed 2 --only a | sed -n '22,24p;53,54p'
a,20,40,0,2560,0
a,21,41,0,2624,0
a,22,41,0,2624,0
a,51,41,0,2624,0
a,52,43,0,2752,0
# A route's frames are shared among its stretches, and its waits come on top.
$ arcbake stops.tmx --frames 10 --only a -f info | cut -d, -f1-5
name,leg,kind,frames,length
a,1,route,4,41
a,2,line,30,0
a,3,route,6,59
a,4,line,5,0
$ echo '<svg><circle id="wheel" cx="50" cy="50" r="40"/><circle cx="50" cy="95" r="2" data-arc-mark="low" data-arc-wait="3"/></svg>' | arcbake - --frames 8 --number pixel
name,frame,x,y,raw_x,raw_y
wheel,0,90,50,0,0
wheel,1,78,78,-12,28
wheel,2,50,90,-40,40
wheel,3,50,90,-40,40
wheel,4,50,90,-40,40
wheel,5,50,90,-40,40
wheel,6,22,78,-68,28
wheel,7,10,50,-80,0
wheel,8,22,22,-68,-28
wheel,9,50,10,-40,-40
wheel,10,78,22,-12,-28
wheel,11,90,50,0,0
# A closed route takes equal steps, so that it loops smoothly.
$ arcbake loop.tmx --speed 2 --only wheel | awk -F, 'NR > 2 { printf "%.1f\n", sqrt(($3 - x) ^ 2 + ($4 - y) ^ 2) } { x = $3; y = $4 }' | uniq -c | tr -s ' '
 103 2.0
$ echo '<svg><circle r="10"/><circle cy="10" r="1" data-arc-wait="1"/></svg>' | arcbake - --speed 6 | awk -F, 'NR > 2 { printf "%.1f\n", sqrt(($3 - x) ^ 2 + ($4 - y) ^ 2) } { x = $3; y = $4 }' | uniq -c | tr -s ' '
 3 5.2
 1 0.0
 8 5.8
# A fan turns the whole of an ellipse.
$ echo '<svg><ellipse id="e" rx="20" ry="10"/></svg>' | arcbake - --count 4 --frames 4 --number pixel | grep '^e_1'
e_1,0,20,0,0,0
e_1,1,10,-20,-10,-20
e_1,2,20,-40,0,-40
e_1,3,30,-20,10,-20
e_1,4,20,0,0,0
# A wait keeps the direction for a free leg.
$ arcbake wait_then_free.csv | tail -1
b,50,0,110,0,7040
$ arcbake no_start_columns.csv
! no_start_columns.csv:3: error: this row starts a path and has no name; fill in the name column, or for a later leg add x0 and y0 columns, and fill them in only where a path starts
! [exit 1]
# Settings come from the map, the layer, a template and the members of a class.
$ arcbake inherited.tmx -f h | grep '_FRAMES [0-9]\|: pixel'
/* on_layer: pixel x, y offsets from the start
#define ON_LAYER_FRAMES 90
/* by_class: pixel x, y offsets from the start
#define BY_CLASS_FRAMES 30
/* plain_prop: pixel x, y offsets from the start
#define PLAIN_PROP_FRAMES 30
/* in_class_prop: pixel x, y offsets from the start
#define IN_CLASS_PROP_FRAMES 90
/* track: pixel x, y offsets from the start
#define TRACK_FRAMES 215
/* box_patrol: pixel x, y offsets from the start
#define BOX_PATROL_FRAMES 240
$ arcbake template.tmx -f info | cut -d, -f1-5
name,leg,kind,frames,length
swoop,1,route,30,120
# Drawings as editors save them.
$ arcbake millimetres.svg -f c | grep '^const ArcPath'
const ArcPath dive_path = {{0x0101, 0, 0, dive_xy, 0}, 58, 0, 0, 0, 16, 24};
const ArcPath swoop_path = {{0x0101, 0, 0, swoop_xy, 0}, 69, 0, 0, 0, 40, 80};
$ arcbake points.svg --scale 0.75 -f info | cut -d, -f1-5
name,leg,kind,frames,length
cross,1,route,107,320
$ arcbake root_style.svg keyframes.svg -f info | cut -d, -f1-5
name,leg,kind,frames,length
dive,1,route,75,223.606798
dive_2,1,route,38,111.803399
$ arcbake affinity.svg --layer "Enemy Routes" -f info | cut -d, -f1
name
path_1
path_2
$ arcbake points.svg --scale 0
! arcbake: error: --scale is "0": it must be a number above 0 and up to 1000000, such as 0.75
! [exit 2]
$ arcbake --to 9,0 --scale 2 -f info | cut -d, -f1
! arcbake: error: --scale applies only to drawings, and none was given; drop it
! [exit 2]
