# An apex and a gravity time an arc; for PAL the gravity is 36/25 as strong.
$ arcbake --to 48,-96 --apex 20 --gravity 0.5 --region both -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,1,arc,31,149.315089,107.331263,,,,,24,-106.083189,0.10083887007,-6.8402657631,0,128
path_pal,1,arc,26,149.315089,107.331263,,,,,24,-106.083189,0.10083887007,-6.8402657631,0,108
# A bend turns with a fan, and only a level one is a function of x.
$ arcbake --to 40,0 --bend 10 --frames 2 --count 4 -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path_0,1,arc,2,45.911743,40,,,,,20,-10,0.025,-1,0,12
path_1,1,arc,2,45.911743,40,,,,,10,20,,,,12
path_2,1,arc,2,45.911743,40,,,,,-20,10,-0.025,-1,0,12
path_3,1,arc,2,45.911743,40,,,,,-10,-20,,,,12
$ arcbake --to 0,40 --bend 10 --frames 2 -f svg | grep -o 'reference point[^<]*' | uniq
reference point, bend 10
# At one level gravity beats a speed, and frames beat gravity; a higher speed beats both.
$ printf 'gravity = 1\nspeed = 50\nheight = 8\nto = 20,0\n' >both.cfg
$ for more in --quiet --frames=3 --speed=100; do arcbake --config both.cfg $more -f info | cut -d, -f4 | tail -1; done
8
3
1
# An ease overshoots along the tangent, and none cancels an inherited one.
$ printf 'name,x1,y1,ease\nback,100,0,\nplain,100,0,none\n' | arcbake - --kind line --frames 4 --ease easeOutBack
name,frame,x,y,raw_x,raw_y
back,0,0,0,0,0
back,1,81.734375,0,5231,0
back,2,108.765625,0,6961,0
back,3,106.40625,0,6810,0
back,4,100,0,6400,0
plain,0,0,0,0,0
plain,1,25,0,1600,0
plain,2,50,0,3200,0
plain,3,75,0,4800,0
plain,4,100,0,6400,0
$ arcbake --to 500,0 --kind line --frames 4 --ease out-back
! arcbake: error: path path, frame 2: the x offset 543.8488 does not fit, as fix16 holds at most 511.984375; use --number pixel or fix32, or --store steps
! [exit 1]
$ arcbake --to 20,0 --kind line --speed 8 --end-speed 0 --region both
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,7.203125,0,461,0
path,2,12.796875,0,819,0
path,3,16.796875,0,1075,0
path,4,19.203125,0,1229,0
path,5,20,0,1280,0
path_pal,0,0,0,0,0
path_pal,1,8.453125,0,541,0
path_pal,2,14.59375,0,934,0
path_pal,3,18.4375,0,1180,0
path_pal,4,19.96875,0,1278,0
path_pal,5,20,0,1280,0
# Left is up for what flies right, with either y; and arrive measures the waved position.
$ arcbake --to 40,0 --kind line --frames 4 --wave 8 --y-up --headings 8
name,frame,x,y,raw_x,raw_y,heading
path,0,0,0,0,0,7
path,1,10,8,640,512,1
path,2,20,0,1280,0,1
path,3,30,-8,1920,-512,7
path,4,40,0,2560,0,7
$ arcbake --to 40,0 --kind line --frames 4 --wave 8 --arrive 11 | tail -1
path,4,40,0,2560,0
# A route loses no speed at its waypoints.
$ arcbake --kind route $(seq -f '--to %g,0' 4 4 200) -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,1,route,67,200,200,,,,,,,,,,272
# A row with a speed or frames starts a leg, as does the row after a wait.
$ printf 'name,x0,y0,x1,y1,kind,speed,frames\na,0,0,30,0,spline,5\n,,,30,30\n,,,60,30,,10\n,,,60,30,,,4\n,,,90,0\n,,,99,9\n' | arcbake - -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
a,1,spline,13,61.557086,42.426407,,,,,,,,,,56
a,2,spline,4,31.145422,30,,,,,,,,,,16
a,3,spline,4,0,0,,,,,,,,,,16
a,4,spline,12,56.185763,44.294469,,,,,,,,,,48
$ printf 'name,x0,y0,x1,y1,kind,ease\na,0,0,3,0,route\n,,,3,3,,in\n' | arcbake -
! stdin:3: error: ease cannot change here, as this row only adds a point to the route; remove it, or start a leg here with frames or a speed
! [exit 1]
# A fan turns a free leg's direction, and not its gravity.
$ arcbake --kind free --frames 2 --speed 4 --gravity 2 --direction -90 --count 2 --number pixel
name,frame,x,y,raw_x,raw_y
path_0,0,0,0,0,0
path_0,1,0,-3,0,-3
path_0,2,0,-4,0,-4
path_1,0,0,0,0,0
path_1,1,0,5,0,5
path_1,2,0,12,0,12
# A later free leg carries on as the leg before it ended at 60 Hz.
$ printf 'name,x0,y0,x1,y1,kind,frames,height\npit,0,0,60,0,,6,9\n,,,,,free,6\n' | arcbake - --region both | grep -E '^pit(,12|_pal,10),'
pit,12,120,72,7680,4608
pit_pal,10,120,72,7680,4608
$ printf 'name,x0,y0,x1,y1,kind,frames,speed,turn\nback,0,0,,,free,2,5\n,,,,,,2,,180\n,,,0,0,line,2\n' | arcbake - -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
back,1,free,2,10,10,,,,,,,,,,12
back,2,free,2,10,6.366198,,,,,,,,,,8
back,3,line,2,11.854471,11.854471,,,,,,,,,,8
# A wait ignores an inherited apex or wave.
$ printf 'name,x0,y0,x1,y1,kind\na,5,5,5,5,arc\nb,5,5,5,5,line\n' | arcbake - --frames 2 --apex 9 --wave 9 --cycles 0.5
name,frame,x,y,raw_x,raw_y
a,0,5,5,0,0
a,1,5,5,0,0
a,2,5,5,0,0
b,0,5,5,0,0
b,1,5,5,0,0
b,2,5,5,0,0
# A lob takes an apex and a gravity, and a long one is told to be shorter.
$ arcbake --kind lob --apex 30 --gravity 0.25 --region both -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
path_pal,,lob,,,,,,,,,,,,,5040
$ arcbake --kind lob --frames 2000 --height 50 -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
! arcbake: warning: lob table path: an arc's height is up to 3.9 px off (at 0,224), and should be within 3; give fewer frames, or lower the arc
# Frames beat gravity.
$ printf 'name,x1,y1,frames,gravity\na,8,0,1,3\n' | arcbake - --quiet -f raw | wc -c
8
# What is refused.
$ arcbake --to 9,9 --height 1 --apex 2
! arcbake: error: --height and --apex are both given, and each sets the curve of the arc; keep one
! [exit 2]
$ arcbake --to 9,9 --ease in --end-speed 2
! arcbake: error: --ease and --end-speed are both given, and each sets the change of speed; keep one
! [exit 2]
$ arcbake --to 9,9 --ease wobble
! arcbake: error: --ease is "wobble": it must be none, or in-, out- or in-out- before sine, quad, cubic, quart, quint, expo, circ, back, elastic or bounce, such as out-quad
! [exit 2]
$ arcbake --to 9,9 --gravity -1
! arcbake: error: gravity is -1: for kind arc it must be above 0, such as 0.25
! [exit 2]
$ arcbake --to 9,9 --kind line --wave 1 --cycles 0.7
! arcbake: error: --cycles is "0.7": it must be a number in steps of 0.5, above 0 and up to 32767, such as 1
! [exit 2]
$ arcbake --to 9,9 --kind free --frames 3
! arcbake: error: a free leg has no target; drop --to, or give another kind
! [exit 2]
$ arcbake --kind free
! arcbake: error: a free leg has no target to end it; give it --frames N
! [exit 2]
$ printf 'name,x0,y0,x1,y1,kind\na,0,0,9,0\n,,,,,free\n' | arcbake - --frames 3
! stdin:3: error: a free leg has no target to end it; give it frames in its own row
! [exit 1]
$ printf 'name,x1,y1\na,9,0\nb,9,0\n' | arcbake - --frames 3 --speed 2
! arcbake: error: --frames 3 and --speed 2 are both given, and each sets the timing; keep one
! [exit 2]
$ arcbake --to 9,9 --frames 1 --end-speed 2
! arcbake: error: --end-speed needs a leg that is timed by its speed; give a speed, or an ease in its place
! [exit 2]
# Millions of legs are held to the limit on samples.
$ awk 'BEGIN { print "name,x0,y0,x1,y1"; for (i = 0; i < 2000000; i++) print (i % 1000 ? ",," : "p" i ",0,0") "," (i % 2 ? 0 : 45) ",0" }' | arcbake -
! stdin:888002: error: p888000 takes the run over the limit of 16000000 samples; split it into several runs
! [exit 1]
