# Settings that work alone, taken together. Each expected value follows from lib/curve/README.md.
# PAL retimes both speeds, here to 6 and 12. So T = 2 * 72 / 18 = 8, and frame i is at 6i + 3i^2/8.
$ arcbake --kind line --to 72,0 --speed 5 --end-speed 10 --region pal
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,6.375,0,408,0
path,2,13.5,0,864,0
path,3,21.375,0,1368,0
path,4,30,0,1920,0
path,5,39.375,0,2520,0
path,6,49.5,0,3168,0
path,7,60.375,0,3864,0
path,8,72,0,4608,0
# A later free leg takes the gravity in its own row, even 0, and with none keeps the one before.
# Each leg adds vt + Gt^2/2 to y, and begins at a v of 0, 4, -4 and -12 in turn.
$ printf 'name,x0,y0,kind,speed,frames,gravity\ndrop,0,0,free,1,2,2\n,,,,,2,-4\n,,,,,2,\n,,,,,2,0\n' | arcbake -
name,frame,x,y,raw_x,raw_y
drop,0,0,0,0,0
drop,1,1,1,64,64
drop,2,2,4,128,256
drop,3,3,6,192,384
drop,4,4,4,256,256
drop,5,5,-2,320,-128
drop,6,6,-12,384,-768
drop,7,7,-24,448,-1536
drop,8,8,-36,512,-2304
# Each pair of the three settings for an arc's lift is refused, as options and as cells.
$ arcbake --to 100,0 --apex 10 --bend 10
! arcbake: error: --apex and --bend are both given, and each sets the curve of the arc; keep one
! [exit 2]
$ arcbake --to 100,0 --height 10 --bend 10
! arcbake: error: --height and --bend are both given, and each sets the curve of the arc; keep one
! [exit 2]
$ printf 'name,x1,y1,height,apex,bend\na,100,0,,10,10\nb,100,0,10,,10\nc,100,0,10,10,\n' | arcbake -
! stdin:2: error: apex and bend are both given, and each sets the curve of the arc; keep one
! stdin:3: error: height and bend are both given, and each sets the curve of the arc; keep one
! stdin:4: error: height and apex are both given, and each sets the curve of the arc; keep one
! [exit 1]
