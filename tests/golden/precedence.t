# A cell beats an option, which beats the config; frames and speed are one setting.
$ printf 'frames = 7\nheight = 20\nkind = arc\n' >c.cfg
$ printf 'name,x1,y1,frames,angle_max\na,60,0,2,\nb,60,0,,\nc,100,0,,180\n' >s.csv
$ arcbake s.csv --config c.cfg --speed 10 -f info | cut -d, -f1,4,7,12
name,frames,angle,ref_y
a,2,,-20
b,8,,-20
c,15,180,-50
$ arcbake s.csv --config c.cfg --angle-range 180,180 -f info | cut -d, -f1,4,7,12
name,frames,angle,ref_y
a,2,180,-30
b,7,180,-30
c,7,180,-50
# A later leg looks to the first row, and a wait ignores a height that is not its own.
$ printf 'name,x0,y0,x1,y1,kind,height,frames\nhop,0,0,9,0,,6,2\n,,,18,0\n,,,18,0\nhop,,,18,0,,3\n,,,20,0,line,,1\n' >legs.csv
$ arcbake legs.csv --frames 99 | cut -d, -f2-4 | tr '\n' ' '; echo
frame,x,y 0,0,0 1,4.5,-6 2,9,0 3,13.5,-6 4,18,0 5,18,0 6,18,0 7,18,-3 8,18,0 9,20,0 
$ arcbake --kind line --to 3,0 --height 5
! arcbake: error: --height does not apply to kind line; remove it, or give another kind
! [exit 2]
