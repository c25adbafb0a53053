# Each stored shot list still bakes the bank that its release stored beside it.
$ arcbake "$DATA/stored/shots.csv" --headings 16 --region both -f bin | cmp - "$DATA/stored/shots.bin"
$ arcbake "$DATA/stored/rising.csv" --y-up --absolute --headings 8 -f bin | cmp - "$DATA/stored/rising.bin"
$ arcbake "$DATA/stored/swarm.csv" --region both -f bin | cmp - "$DATA/stored/swarm.bin"
$ arcbake "$DATA/stored/plain.csv" | cksum
1445659686 349
# In this one, a leg that runs into the next now takes equal steps.
$ arcbake "$DATA/stored/arsenal.bin" >old; arcbake "$DATA/stored/arsenal.csv" --headings 16 --region both | diff old -
295,297c295,297
< patrol_pal,6,30,6,30720,6144,4,path,,
< patrol_pal,7,30,12,30720,12288,4,path,,
< patrol_pal,8,30,18,30720,18432,4,path,,
---
> patrol_pal,6,30,5,30720,5120,4,path,,
> patrol_pal,7,30,10,30720,10240,4,path,,
> patrol_pal,8,30,15,30720,15360,4,path,,
# Each stored bank still opens whole.
$ for bank in shots rising arsenal swarm; do arcbake "$DATA/stored/$bank.bin" | cksum; done
2182565643 57805
2185501834 15199
1171911430 86023
1219177683 120480
# A shot list and a map of release 1.2, with marks, stops and inheritance.
$ arcbake "$DATA/stored/shapes.csv" "$DATA/stored/routes.tmx" --config "$DATA/stored/demo.cfg" | cksum
1293882934 130485
$ arcbake "$DATA/stored/routes.tmx" -f h | grep '_FRAMES\{0,1\} '
#define FORMATION_FRAMES 295
#define LIFT_FRAMES 440
#define LIFT_BELL_FRAME 190
#define WHEEL_FRAMES 277
