$ arcbake --from 40,180 --to 200,180 --frames 4
name,frame,x,y,raw_x,raw_y
path,0,40,180,0,0
path,1,80,141.03125,2560,-2494
path,2,120,128.046875,5120,-3325
path,3,160,141.03125,7680,-2494
path,4,200,180,10240,0
$ arcbake --from 50,100 --to 50,20 --frames 4
name,frame,x,y,raw_x,raw_y
path,0,50,100,0,0
path,1,50,50,0,-3200
path,2,50,20,0,-5120
path,3,50,10,0,-5760
path,4,50,20,0,-5120
$ arcbake --from 50,100 --to 50,180 --frames 4
name,frame,x,y,raw_x,raw_y
path,0,50,100,0,0
path,1,50,90,0,-640
path,2,50,100,0,0
path,3,50,130,0,1920
path,4,50,180,0,5120
# Standing still, and a toss straight up.
$ arcbake --from 100,100 --to 100,100
name,frame,x,y,raw_x,raw_y
path,0,100,100,0,0
path,1,100,100,0,0
$ arcbake --from 100,100 --to 100,100 --height 30 --frames 20 | grep -E ',(0|10|20),100,'
path,0,100,100,0,0
path,10,100,70,0,-1920
path,20,100,100,0,0
$ arcbake --to 30,0 --height 15 --speed 10 --pace even --headings 32
name,frame,x,y,raw_x,raw_y,heading
path,0,0,0,0,0,27
path,1,5.15625,-8.546875,330,-547,29
path,2,12.84375,-14.6875,822,-940,2
path,3,21.921875,-11.796875,1403,-755,5
path,4,27.9375,-3.84375,1788,-246,5
path,5,30,0,1920,0,5
$ arcbake --from 40,20 --to 80,20 --height 30 --frames 2 --y-up --absolute --headings 8
name,frame,x,y,raw_x,raw_y,heading
path,0,40,20,2560,1280,7
path,1,60,50,3840,3200,1
path,2,80,20,5120,1280,1
$ arcbake --to 120,0 --height 40 --frames 60 --region both | grep -E ',(60,-40|120,0),'
path,30,60,-40,3840,-2560
path,60,120,0,7680,0
path_pal,25,60,-40,3840,-2560
path_pal,50,120,0,7680,0
$ arcbake --from 5000,900 --to 5100,900 --frames 2
name,frame,x,y,raw_x,raw_y
path,0,5000,900,0,0
path,1,5050,871.125,3200,-1848
path,2,5100,900,6400,0
$ arcbake --to 500,0 --frames 1
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,500,0,32000,0
! arcbake: warning: path throws 500 px, beyond max_distance 400, so the angle stays at 180; raise --max-distance or give a height
$ arcbake --to 500,0 --frames 1 --strict
! arcbake: error: path throws 500 px, beyond max_distance 400, so the angle stays at 180; raise --max-distance or give a height
! [exit 1]
# An angle range that was meant as launch angles gets one note, which --strict lets pass.
$ arcbake --to 160,0 --angle-range 30,60 --region both --strict -o high.csv
! arcbake: note: path rises 376 px, more than a screen; the angle range 30,60 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
! arcbake: wrote high.csv (CSV)
$ arcbake --to 240,0 --angle-range 30,60 --quiet
! arcbake: note: path rises 647 px, more than a screen; the angle range 30,60 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
! arcbake: error: path path: the angle range 30,60 lifts the arc by 647 px, which does not fit fix16; give --angle-range larger angles, which make lower arcs
! [exit 1]
