# Gravity cannot time an arc with no lift, in a path, a fan or a lob table.
$ arcbake --to 300,0 --height 0 --gravity 0.25
! arcbake: error: path lifts 0 px over 300 px, and gravity cannot time an arc with no lift; raise the arc, or give frames or a speed in place of the gravity
! [exit 2]
$ arcbake --to 300,0 --apex 0 --gravity 0.25
! arcbake: error: path lifts 0 px over 300 px, and gravity cannot time an arc with no lift; raise the arc, or give frames or a speed in place of the gravity
! [exit 2]
$ arcbake --to 300,0 --bend 0.01 --gravity 0.25
! arcbake: error: path lifts 0.01 px over 300 px, and gravity cannot time an arc with no lift; raise the arc, or give frames or a speed in place of the gravity
! [exit 2]
$ arcbake --to 0,300 --apex 0 --gravity 0.25 --count 4
! arcbake: error: path_1 lifts 0 px over 300 px, and gravity cannot time an arc with no lift; raise the arc, or give frames or a speed in place of the gravity
! [exit 2]
$ arcbake --kind lob --apex 0 --gravity 0.25
! arcbake: error: path lifts 0 px over 320 px, and gravity cannot time an arc with no lift; raise the arc, or give frames or a speed in place of the gravity
! [exit 2]
# A drop from a ledge has a lift.
$ arcbake --to 300,50 --apex 0 --gravity 0.25 -f h | grep '_FRAMES [0-9]'
#define PATH_FRAMES 20
# A leg that runs into another takes equal steps. This prints how many steps have each width.
$ steps() { awk -F, 'NR > 2 { printf "%.2f\n", $3 - x } { x = $3 }' | uniq -c | awk '{ print $1, $2 }'; }; printf 'name,x0,y0,x1,y1,kind,speed,frames,gravity\nbolt,0,0,100,0,line,3,,\n,,,,,free,,10,0.25\n' | arcbake - --number fix32 | steps
44 2.94
$ arcbake --to 10,0 --to 20,0 --kind line --number fix32 | cut -d, -f3 | xargs
x 0 2.5 5 7.5 10 13 16 19 20
$ printf 'name,x0,y0,x1,y1,kind\na,0,0,5,0,route\n,,,10,0\n,,,16,0,line\n' | arcbake - | cut -d, -f3 | xargs
x 0 2.5 5 7.5 10 13 16
# Before a wait it keeps its speed.
$ printf 'name,x0,y0,x1,y1,kind,frames\na,0,0,10,0,line\n,,,10,0,,2\n' | arcbake - | cut -d, -f3 | xargs
x 0 3 6 9 10 10 10
# A lob table that gravity times needs no warning, unless it is out beyond its first cell.
$ printf 'name,kind,gravity\nmortar,lob,0.25\n' | arcbake - --strict -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
mortar,,lob,,,,,,,,,,,,,5040
$ arcbake --kind lob --gravity 0.1 --strict -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
$ arcbake --kind lob --gravity 0.001 -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
! arcbake: warning: lob table path: an arc's time is up to 12 frames off (at 3,8), and should be within 2; shorten the reach, raise the gravity or give frames
