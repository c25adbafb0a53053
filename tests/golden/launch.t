# 45 degrees over 100 level pixels is a height of 25, to either side and with y up.
$ arcbake --to 100,0 --launch 45 --frames 2 --number pixel
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,50,-25,50,-25
path,2,100,0,100,0
$ arcbake --to -100,0 --launch 45 --frames 2 --number pixel --y-up
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,-50,25,-50,25
path,2,-100,0,-100,0
# A level launch onto a lower target has fallen a quarter of the way at half time.
$ arcbake --to 100,80 --launch 0 --frames 2 --number pixel
name,frame,x,y,raw_x,raw_y
path,0,0,0,0,0
path,1,50,20,50,20
path,2,100,80,100,80
# A cell beats an option, a later leg inherits the angle, and a wait does not.
$ printf 'name,x0,y0,x1,y1,height\na,0,0,100,0,10\nb,0,0,100,0,\n,,,140,0,\n,,,140,0,\n' | arcbake - --launch 45 --frames 2 --number pixel
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,50,-10,50,-10
a,2,100,0,100,0
b,0,0,0,0,0
b,1,50,-25,50,-25
b,2,100,0,100,0
b,3,120,-10,120,-10
b,4,140,0,140,0
b,5,140,0,140,0
b,6,140,0,140,0
$ printf 'name,x1,y1,launch\na,100,0,45\n' | arcbake - --height 10 --frames 2 --number pixel
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,50,-25,50,-25
a,2,100,0,100,0
$ arcbake --to 100,0 --launch 45 --apex 3
! arcbake: error: --apex and --launch are both given, and each sets the curve of the arc; keep one
! [exit 2]
$ arcbake --to 100,0 --launch 90
! arcbake: error: --launch is "90": it must be a number above -90 and below 90, such as 45
! [exit 2]
$ arcbake --to 100,-100 --launch 45
! arcbake: error: path cannot reach its target with launch 45, as the target itself lies at 45 degrees; give a launch above that, or a height or an apex instead
! [exit 2]
$ arcbake --to 100,0 --launch -10
! arcbake: error: path cannot reach its target with launch -10, as the target itself lies at 0 degrees; give a launch above that, or a height or an apex instead
! [exit 2]
$ arcbake --to 0,50 --launch 45
! arcbake: error: path cannot reach its target with launch 45, as the target is neither left nor right of the start; give a height or an apex instead
! [exit 2]
$ arcbake --to 100,0 --launch 45 --count 4
! arcbake: error: path_1 cannot reach its target with launch 45, as the target is neither left nor right of the start; give a height or an apex instead
! [exit 2]
$ arcbake --to 100,0 --launch 45 --kind line
! arcbake: error: --launch does not apply to kind line; remove it, or give another kind
! [exit 2]
$ printf 'name,kind\nmortar,lob\n' | arcbake - --launch 45
! stdin:2: error: a lob table cannot keep launch 45, as it lifts a throw upward as much as one downward; give it a height, an apex or an angle range instead
! [exit 1]
