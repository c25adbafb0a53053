# Columns are named as the options are.
$ printf 'name,x0,y0,x1,y1,kind,speed,play,mark,apex,gravity\nlift,0,0,0,100,line,2,yoyo,top,,\ntoss,40,180,200,180,,,,,20,0.5\n' >plain.csv; arcbake plain.csv --strict -f h | grep '_FRAMES\? [0-9]'
#define LIFT_FRAMES 100
#define LIFT_TOP_FRAME 50
#define TOSS_FRAMES 18
# The spelling of stored lists bakes the same, and wins on either side of the plain one.
$ sed '1s/play,mark,apex,gravity/leg_play,leg_mark,Leg Apex,leg_gravity/' plain.csv | arcbake - --strict -f h | grep '_FRAMES\? [0-9]'
#define LIFT_FRAMES 100
#define LIFT_TOP_FRAME 50
#define TOSS_FRAMES 18
$ printf 'name,x1,y1,gravity,leg_gravity,leg_apex,apex\ntoss,160,0,heavy,0.5,20,90\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define TOSS_FRAMES 18
# A misspelt column is an error.
$ printf 'name,x1,y1,hieght,leg_apx,leg_wibble,leg_speed,gravty,leg trun,x2\na,9,0\n' | arcbake -
! stdin:1: error: column 4 (hieght) is not a setting; did you mean height? Or, if the column is your own, start its name with note_
! stdin:1: error: column 5 (leg_apx) is not a setting; did you mean apex? Or, if the column is your own, start its name with note_
! stdin:1: error: column 6 (leg_wibble) starts with leg_ but is none of the settings in arcbake --help; if the column is your own, start its name with note_
! stdin:1: error: column 7 (leg_speed) is not a setting; did you mean speed? Or, if the column is your own, start its name with note_
! stdin:1: error: column 8 (gravty) is not a setting; did you mean gravity? Or, if the column is your own, start its name with note_
! stdin:1: error: column 9 (leg trun) is not a setting; did you mean turn? Or, if the column is your own, start its name with note_
! stdin:1: error: column 10 (x2) is not a setting; did you mean x0? Or, if the column is your own, start its name with note_
! [exit 1]
# Columns of one's own are harmless.
$ printf 'name,x1,y1,notes,damage,sprite,id,weight,type,sound,seed,mask,wind speed,legend,leg,xp,note_gravity\na,9,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 4
$ printf 'name,x1,y1,to,weight,height,height (old)\na,9,0,hero,5,0,40\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 3
$ printf 'name,x1,y1,direction\na,9,0,left\n' | arcbake -
! stdin:2: error: column 4 (direction) is "left": it must be a number from -360000 to 360000, such as 0; if the column is your own, start its name with note_
! [exit 1]
