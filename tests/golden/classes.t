# --class keeps the shapes of a class, which Tiled saves as type or as class, or takes from a template.
$ echo '<template><object type="Path"><polyline points="0,0 0,3"/></object></template>' >dive.tx
$ echo '<map><objectgroup name="air"><object name="wall" type="Collision"><polygon points="0,0 600,0 600,16"/></object><object name="old" type="Path"><polyline points="0,0 1,0"/></object><object name="new" class="Path"><polyline points="0,0 2,0"/></object><object name="dive" template="dive.tx"/><object name="boss" class="Big boss" template="dive.tx"/><object name="bare"><polyline points="0,0 4,0"/></object><object type="Zone" width="9" height="9"/></objectgroup><objectgroup name="sea" visible="0"><object name="sub" type="Sub"><polyline points="0,0 5,0"/></object></objectgroup></map>' >level.tmx
$ arcbake level.tmx --class Path --frames 1 | grep '^[a-z]*,1,'
old,1,1,0,64,0
new,1,2,0,128,0
dive,1,0,3,0,192
$ arcbake level.tmx --class Path --class 'Big boss' --only 'b*' --only old --frames 1 | grep '^[a-z]*,1,'
old,1,1,0,64,0
boss,1,0,3,0,192
$ arcbake level.tmx --class Sub --layer air --layer sea --frames 1
name,frame,x,y,raw_x,raw_y
sub,0,0,0,0,0
sub,1,5,0,320,0
# Each class must turn up.
$ arcbake level.tmx --class Path --class path --class Paths
! level.tmx:1: error: --class "path" matches nothing; the paths that were read have the classes "Collision", "Path", "Big boss"
! level.tmx:1: error: --class "Paths" matches nothing; the paths that were read have the classes "Collision", "Path", "Big boss"
! [exit 1]
$ arcbake level.tmx --class Sub
! level.tmx:1: note: the layer "sea" is hidden, so it is not baked; show it, or name it with --layer
! level.tmx:1: error: --class "Sub" matches nothing; the paths that were read have the classes "Collision", "Path", "Big boss"
! [exit 1]
$ arcbake level.tmx --class Path --only wall
! arcbake: error: --only "wall" matches nothing; give a row's or a shape's name as it is written, with * for any text, and see that --class keeps it
! [exit 1]
$ echo '<svg><line x2="1"/></svg>' | arcbake - --class Path
! stdin:1: error: --class "Path" matches nothing; no path that was read has a class
! [exit 1]
$ echo '<svg><line x2="1"/><line class="dot"/></svg>' | arcbake - --class dot
! stdin:1: error: the shapes that --class picks have no length; give the class to a route
! [exit 1]
$ arcbake --to 1,1 --class Path
! arcbake: error: --class applies only to drawings, and none was given; drop it
! [exit 2]
$ arcbake level.tmx --class ''
! arcbake: error: --class is empty; give it NAME
! [exit 2]
$ arcbake --to 1,1 -o bank.bin --quiet; arcbake bank.bin --class Path
! arcbake: error: settings do not change a bank that is read back; drop them, or bake the shot list again
! [exit 2]
# An SVG shape has each word of its class, and those of its use, but not those of its group.
$ echo '<svg><defs><line id="a" class="red" x2="3"/></defs><line id="both" class=" thin  route " x2="1"/><line id="near" class="routes" x2="2"/><use id="copy" class="route" href="#a"/><g class="route"><line id="inner" x2="4"/></g></svg>' >routes.svg
$ arcbake routes.svg --class route --frames 1 | grep '^[a-z]*,1,'
both,1,1,0,64,0
copy,1,3,0,192,0
$ arcbake routes.svg --class blue
! routes.svg:1: error: --class "blue" matches nothing; the paths that were read have the classes "thin", "route", "routes", "red"
! [exit 1]
# A shot list's rows stay, and a drawing may have nothing of the class.
$ printf 'name,x1,y1\nhop,8,0\n' >list.csv; arcbake list.csv level.tmx routes.svg --class red --frames 1 | grep '^[a-z]*,1,'
hop,1,8,0,512,0
copy,1,3,0,192,0
# A kept route has its stops, and the stop of a route that is left out is no error.
$ stop() { echo "<object type='Stop' x='$1' y='$2'><properties><property name='arc_wait' value='2'/></properties><point/></object>"; }; kept='<object name="lift" type="Path"><polyline points="0,0 2,0"/></object>'; for other in 'y="50"><polyline points="0,0 9,0"/>' 'y="90"><polyline points="0,0 9,0"/>' 'y="50"><polyline points="0,0 9,oops"/>' 'y="50" visible="0"><polyline points="0,0 9,0"/>'; do echo "<map><objectgroup>$kept$(stop 1 0)$(stop 5 50)<object $other</object></objectgroup></map>" | arcbake - --class Path --speed 1 --strict 2>&1 | tail -1; done
lift,4,2,0,128,0
[exit 1]
lift,4,2,0,128,0
lift,4,2,0,128,0
$ for other in 'd="M0 50h9"' 'd="M0 90h9"' 'd="M0 50h"' 'd="M0 50h9" display="none"'; do echo "<svg><line id='lift' class='Path' x2='2'/><circle cx='1' data-arc-wait='2'/><circle cx='5' cy='50' data-arc-wait='2'/><path $other/></svg>" | arcbake - --class Path --speed 1 --strict 2>&1 | tail -1; done
lift,4,2,0,128,0
[exit 1]
lift,4,2,0,128,0
lift,4,2,0,128,0
# Mistakes count only in the shapes that are kept.
$ echo '<map><objectgroup><object name="a" type="A"><polyline points="0,0 1,0"/></object><object type="B" x="left"><ellipse/></object><object type="C"><properties><property name="arc_sped" value="1"/></properties><polyline points="0,0 1,0"/></object><object gid="1"><properties><property name="arc_wait" value="1"/></properties></object></objectgroup></map>' >wrong.tmx
$ arcbake wrong.tmx --class A --strict
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,1,0,64,0
$ arcbake wrong.tmx --class B
! wrong.tmx:1: error: x is "left", not a number from -1000000 to 1000000
! [exit 1]
$ arcbake wrong.tmx --class C
! wrong.tmx:1: error: arc_sped is no setting; did you mean arc_speed? If it is a property of your own, rename it, such as to note_sped
! [exit 1]
$ echo '<svg><line id="a" class="A" x2="1"/><path class="B" d="M0 0 Z?" data-arc-speed="1"/><line x2="1" data-arc-sped="1"/><line x2="1" transform="spin(1)"/></svg>' >wrong.svg
$ arcbake wrong.svg --class A --strict
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,1,0,64,0
$ arcbake wrong.svg --class B
! wrong.svg:1: error: <path>'s d needs a command at "?"
! [exit 1]
