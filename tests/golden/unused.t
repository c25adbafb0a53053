# A setting that nothing would use is an error, in a first row, a later one, or the options.
$ printf 'name,x0,y0,x1,y1,kind,wave,ease,frames\na,0,0,9,0,,8\nb,0,0,9,0\n,,,,,free,,in,3\n' | arcbake -
! stdin:2: error: wave does not apply to kind arc; remove it, or give another kind
! stdin:4: error: ease does not apply to kind free; remove it, or give another kind
! [exit 1]
$ arcbake --to 90,0 --kind line --gravity 0.25
! arcbake: error: --gravity does not apply to kind line; remove it, or give another kind
! [exit 2]
$ printf 'name,kind,mark\ngun,aim,door\n' | arcbake -
! stdin:2: error: mark does not apply to kind aim; remove it, or give another kind
! [exit 1]
# A later free leg inherits nothing, so it does not use the first row's gravity.
$ printf 'name,x0,y0,x1,y1,kind,gravity,frames\na,0,0,9,0,line,0.25\n,,,,,free,,3\n' | arcbake -
! stdin:2: error: gravity does not apply to kind line; remove it, or give another kind
! [exit 1]
# A first row may hold a setting for a later leg, and a sheet may be filled down or with zeros.
$ printf 'name,x0,y0,x1,y1,kind,frames,height,wave\na,0,0,8,0,line,2,5,0\n,,,16,0,arc,,,0\n,,,24,0,line,,5,0\n' | arcbake - --strict --number pixel
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,4,0,4,0
a,2,8,0,8,0
a,3,12,-5,12,-5
a,4,16,0,16,0
a,5,20,0,20,0
a,6,24,0,24,0
$ printf 'name,x0,y0,x1,y1,kind,ease\na,0,0,3,0,route,in\n,,,3,3,route,in\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 2
# A line loses nothing without a max_distance.
$ printf 'name,x1,y1,kind,max_distance\na,9,0,line,320\n' | arcbake - -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 3
! stdin:2: warning: max_distance does not apply to kind line, and is ignored; remove it
