$ arcbake --kind aim --speed 2 --name gun -o gun.bin -o gun.csv && sed -n '1,3p;$p' gun.csv
name,frame,x,y,raw_x,raw_y,heading,kind,time,lift
gun,0,2,0,32768,0,0,aim,,
gun,1,2,0.007813,32768,128,0,aim,,
gun,256,1.414185,1.414185,23170,23170,4,aim,,
! arcbake: wrote gun.bin (1602 bytes of ROM), gun_ids.h, gun.csv (CSV)
$ arcbake gun.bin | cmp - gun.csv
$ arcbake --kind lob --reach 8,1 --name mortar -o mortar.bin -o -
name,frame,x,y,raw_x,raw_y,heading,kind,time,lift
mortar,0,0,0,0,0,,lob,0,0
mortar,1,8,0,12,8,,lob,3,2
mortar,2,16,0,24,15,,lob,6,3.75
mortar,3,0,8,13,16,,lob,3.25,4
mortar,4,8,8,17,13,,lob,4.25,3.25
mortar,5,16,8,27,19,,lob,6.75,4.75
! arcbake: wrote mortar.bin (88 bytes of ROM), mortar_ids.h
$ arcbake mortar.bin | tail -n 1
mortar,5,16,8,27,19,,lob,6.75,4.75
$ arcbake --kind lob --reach 8,1 --name mortar -f c | grep -A1 '^const'
const short mortar_nodes[6][2] = {
    {0, 0}, {12, 8}, {24, 15}, {13, 16}, {17, 13}, {27, 19},
--
const ArcLob mortar_lob = {{0x0104, 0, 32, mortar_nodes, 0}, 3, 3, 8, 1};
$ arcbake --kind lob --max-distance 100 --angle-range 30,160 -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
! arcbake: warning: path throws 390.6098 px, beyond max_distance 100, so the angle stays at 30; raise --max-distance or give a height
! arcbake: note: path rises 1215 px, more than a screen; the angle range 30,160 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
! arcbake: warning: lob table path: an arc's height is up to 27.4 px off (at 100,0), and should be within 3; shorten the reach, narrow the angle range or raise max_distance
! arcbake: warning: lob table path: an arc's time is up to 18 frames off (at 100,0), and should be within 2; shorten the reach, raise the speed or give frames
