# In CSV a volley's directions are named as a ring's paths are.
$ arcbake --kind line --from 5,5 --to 15,5 --frames 1 --directions 16 --name v --headings 8 --region both | grep -E '^(name|v_[0145](_pal)?,1,)'
name,frame,x,y,raw_x,raw_y,heading
v_0,1,15,5,10,0,0
v_1,1,14,9,9,4,1
v_4,1,5,15,0,10,2
v_5,1,1,14,-4,9,2
v_0_pal,1,15,5,10,0,0
v_1_pal,1,14,9,9,4,1
v_4_pal,1,5,15,0,10,2
v_5_pal,1,1,14,-4,9,2
$ arcbake --kind line --to 0,10 --frames 1 --directions 16 --name v --y-up | grep -E '^v_[04],1,'
v_0,1,0,10,0,10
v_4,1,10,0,10,0
$ arcbake --kind line --to 0,10 --frames 1 --directions 16 --name v --y-up -f c | grep -A2 '^const'
const short v_spokes[2][11] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, -10, 4, -9, 7, -7, 9, -4, 20, 22, 10},
--
const ArcVolley v_volley = {{0x0105, 2, 0, v_spokes, 0}, 1, 16, 16, 4, 49152, 0, 0, 0};
$ arcbake "$DATA/volleys.csv" -f info
name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes
curl,1,free,8,64,56.180625,,,,,,,,,,198
needle,1,line,6,51.722819,51.722819,,,,,,,,,,294
odd,1,line,5,44.72136,44.72136,,,,,,,,,,444
toss,1,arc,5,57.9449,50,250,105,187.505188,30.519365,105,156.985824,0.020822682022,-4.3727632246,386.55589303,420
drop,1,line,4,30,30,,,,,,,,,,20
dart,1,free,6,42,40.107046,,,,,,,,,,154
$ arcbake "$DATA/volleys.csv" -o v.bin -o v.raw -o v.svg && grep CURL v_ids.h && arcbake v.bin -f svg | cmp - v.svg && grep -c 'curl, direction' v.svg
#ifndef CURL_EAAA3A17_BANKED_H
#define CURL_EAAA3A17_BANKED_H
#define CURL_ID 0
#define CURL_FRAMES 8
15
! arcbake: wrote v.bin (1822 bytes of ROM), v_ids.h, v.raw (2340 bytes of ROM), v.svg (an SVG picture)
$ arcbake "$DATA/volleys.csv" --headings 16 --region both -f bin | cksum
3388817814 5348
# A drawn shape can be one, and its directions' names are taken too.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><path id="hook" d="M9 9q40 0 40 40"/><path id="hook_3" d="M9 9h30"/></svg>' >hook.svg
$ arcbake hook.svg --directions 32 -f c | grep '^const ArcVolley'
const ArcVolley hook_volley = {{0x0105, 0, 0, hook_spokes, 0}, 22, 32, 32, 4, 8192, 0, 9, 9};
const ArcVolley hook_3_2_volley = {{0x0105, 0, 0, hook_3_2_spokes, 0}, 10, 32, 32, 4, 0, 0, 9, 9};
$ printf 'name,x1,y1,directions\nv,9,9,16\nv_3,9,9,\n' >clash.csv; arcbake clash.csv
! clash.csv:3: error: the name v_3 is taken by v_3 at clash.csv:2; rename one (letter case does not count, and fans and PAL twins add names of their own)
! [exit 1]
# An aim table has no use for the setting.
$ arcbake --kind aim --directions 16 -f info
! arcbake: error: --directions does not apply to kind aim; remove it, or give another kind
! [exit 2]
# What is refused.
$ arcbake --to 9,0 --directions 15
! arcbake: error: --directions is "15": it must be a whole number from 16 to 256, such as 64
! [exit 2]
$ arcbake --to 9,0 --directions 257
! arcbake: error: --directions is "257": it must be a whole number from 16 to 256, such as 64
! [exit 2]
$ arcbake --to 9,0 --directions 16 --count 2
! arcbake: error: volley path has both 16 directions and a count of 2; drop the count, as a volley gets its count when it is fired
! [exit 2]
$ arcbake --to 9,0 --directions 16 --absolute
! arcbake: error: volley path holds offsets from where it is fired; drop --absolute, or bake it in a run of its own
! [exit 2]
$ printf 'name,x0,y0,x1,y1,directions\nv,0,0,9,9,16\n,,,20,9,32\n' >legs.csv; arcbake legs.csv
! legs.csv:3: error: directions is for the whole path, and this leg's differs; give it in the path's first row
! [exit 1]
$ arcbake --kind line --to 16383,0 --frames 1 --directions 16 -f c | grep -A2 '^const'
const short path_spokes[2][11] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {16383, 0, 15136, 6270, 11585, 11585, 6270, 15136, 32766, -28994, 16383},
--
const ArcVolley path_volley = {{0x0105, 0, 0, path_spokes, 0}, 1, 16, 16, 4, 0, 0, 0, 0};
$ arcbake --kind line --to 12000,12000 --frames 1 --directions 16
! arcbake: error: path path_2, frame 1: the y offset 16970.56 does not fit, as a volley holds at most 16383; shorten the path, or lower its arc
! [exit 1]
# Size.
$ arcbake --kind line --to 900,0 --frames 6000 --directions 256 --headings 8 --name slow -o slow.bin
! slow.bin: warning: it takes 4644836 bytes of ROM, more than the console's 4 MB; volley slow takes 4644774, so give it fewer than 256 directions or 6000 frames, or drop --headings
! arcbake: wrote slow.bin (4644836 bytes of ROM), slow_ids.h
$ printf 'name,x1,y1,frames\na,9,0,32000\nb,9,0,32000\n' >long.csv; arcbake long.csv --kind line --directions 256
! long.csv:3: error: b takes the run over the limit of 16000000 samples, as each direction counts; give fewer, or split it into several runs
! [exit 1]
$ (echo name,x1,y1; seq 256 | sed 's/.*/v&,1,0/') >many.csv; arcbake many.csv --kind line --directions 256
! many.csv:257: error: v256 takes the run over the limit of 65535 paths, as each direction counts; give fewer, or split it into several runs
! [exit 1]
