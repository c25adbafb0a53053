# A line snaps onto its target, and an exact multiple adds no frame.
$ arcbake --kind line --to 10,0 --speed 4
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,4,0,256,0
path,2,8,0,512,0
path,3,10,0,640,0
$ arcbake --kind line --to 12,0 --speed 4
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,4,0,256,0
path,2,8,0,512,0
path,3,12,0,768,0
$ arcbake --kind line --to 1,0 --speed 4
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,1,0,64,0
$ arcbake --kind line --to 10,0 --speed 3 --arrive 1.5
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,3,0,192,0
path,2,6,0,384,0
path,3,9,0,576,0
$ arcbake --kind line --metric manhattan --to 60,40 --speed 5 | sed -n '3p;4p;$p'
path,1,3,2,192,128
path,2,6,4,384,256
path,20,60,40,3840,2560
$ arcbake --kind line --from 50,100 --to 50,20 --speed 30
name,frame,x,y,raw_x,raw_y
path,0,50,100,0,0
path,1,50,70,0,-1920
path,2,50,40,0,-3840
path,3,50,20,0,-5120
$ arcbake --kind line --from -0.3,0.1 --to -30,40 --frames 3 --number fix32
name,frame,x,y,raw_x,raw_y
path,0,-0.3,0.1,0,0
path,1,-10.200390625,13.3998046875,-10138,13619
path,2,-20.0998046875,26.699609375,-20275,27238
path,3,-30.0001953125,40.000390625,-30413,40858
