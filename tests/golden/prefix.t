# Fans and twins take the prefix too, and a bank keeps it.
$ arcbake --to 9,0 --name fan --count 2 --region both --prefix cave -o a.bin --quiet; grep _ID a_ids.h
#define CAVE_FAN_0_ID 0
#define CAVE_FAN_1_ID 1
#define CAVE_FAN_0_PAL_ID 2
#define CAVE_FAN_1_PAL_ID 3
$ arcbake a.bin | cut -d, -f1 | uniq
name
cave_fan_0
cave_fan_1
cave_fan_0_pal
cave_fan_1_pal
$ arcbake --to 9,0 --name rock --prefix sky_ -f c | grep '^extern const'
extern const short sky_rock_xy[5][2];
extern const ArcPath sky_rock_path;
$ arcbake --to 9,0 --prefix 1st
! arcbake: error: --prefix is "1st": it must be ASCII letters, digits and _, with no leading digit, such as level1
! [exit 2]
$ arcbake --to 9,0 --name buf --prefix lsd
! arcbake: error: the name lsd_buf makes a macro that SGDK has; rename it
! [exit 2]
$ arcbake --to 9,0 --prefix "$(printf 'p%0195d' 0)"
! arcbake: error: --prefix gives path a name of 201 characters, over the limit of 200; shorten either
! [exit 2]
