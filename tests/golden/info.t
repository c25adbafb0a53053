$ arcbake - <"$DATA/arcs.csv" -f info | grep -E '^(name|default_uphill|default_vertical|semicircle),'
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
default_uphill,1,arc,8,330.981268,252.982213,209.403557,146.495131,191.485392,130.772618,136,61.134597,0.0068656530037,-2.2007909503,233.45504804,36
default_vertical,1,arc,8,100,80,244,124.994774,160,47.167136,100,120,,,,36
semicircle,1,arc,8,147.894286,100,180,50,0,50,50,-50,0.02,-2,0,36
! stdin:11: note: steep_100 rises 380 px, more than a screen; the angle range 30,160 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
$ arcbake --from 0,10 --to 100,10 --to 100,10 --height 25 --frames 5 --y-up -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,1,arc,5,114.779357,100,,,,,50,35,-0.01,1,10,24
path,2,arc,5,0,0,,,,,100,10,,,,20
$ arcbake --kind line --to 30,40 --number fix32 --headings 8 -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,1,line,17,50,50,,,,,,,,,,162
$ arcbake --kind lob -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
path,,lob,,,,,,,,,,,,,5040
