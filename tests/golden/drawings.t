# A drawing is told by its extension, or else by its first bytes.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><path id="hook" d="M10 20h8v8"/></svg>' >hook.svg
$ arcbake hook.svg --speed 5
name,frame,x,y,raw_x,raw_y
hook,0,10,20,0,0
hook,1,15,20,320,0
hook,2,18,22,512,128
hook,3,18,27,512,448
hook,4,18,28,512,512
$ arcbake - --frames 2 <hook.svg
name,frame,x,y,raw_x,raw_y
hook,0,10,20,0,0
hook,1,18,20,512,0
hook,2,18,28,512,512
$ (echo '<?xml version="1.0"?><!-- <map> -->'; cat hook.svg) | iconv -t UTF-16 >hook.xml; arcbake hook.xml --frames 1
name,frame,x,y,raw_x,raw_y
hook,0,10,20,0,0
hook,1,18,28,512,512
$ map() { echo '<map orientation="orthogonal"><objectgroup name="air">'; cat; echo '</objectgroup></map>'; }; echo '<object id="7" x="4" y="6"><polyline points="0,0 0,9"/></object>' | map >air.TMX; arcbake air.TMX; arcbake - --frames 1 <air.TMX
name,frame,x,y,raw_x,raw_y
air_7,0,4,6,0,0
air_7,1,4,9,0,192
air_7,2,4,12,0,384
air_7,3,4,15,0,576
name,frame,x,y,raw_x,raw_y
air_7,0,4,6,0,0
air_7,1,4,15,0,576
$ printf '<notes>,name,x1,y1\n,listed,3,0\n' >tag.csv; arcbake tag.csv --kind line; arcbake - <tag.csv
name,frame,x,y,raw_x,raw_y
listed,0,0,0,0,0
listed,1,3,0,192,0
! stdin:1: error: XML that starts with <notes> is no drawing that can be read
! stdin: note: it was read as XML because it starts with <; if it is a shot list, give it a name that ends in .csv
! [exit 1]
$ echo '{ "type": "map" }' >level.tmj; arcbake level.tmj
! level.tmj: error: this is JSON, which is not read; in Tiled, choose File > Save As and the type "Tiled map files (*.tmx)"
! [exit 1]
$ gzip <hook.svg >hook.svgz; arcbake hook.svgz
! hook.svgz: error: this is compressed; unpack it, or save it as plain SVG
! [exit 1]
# Options apply, but for the start and the kind.
$ arcbake hook.svg --frames 2 --from 100,100 --kind lob --region both --headings 8
name,frame,x,y,raw_x,raw_y,heading
hook,0,10,20,0,0,0
hook,1,18,20,512,0,2
hook,2,18,28,512,512,2
hook_pal,0,10,20,0,0,0
hook_pal,1,18,20,512,0,2
hook_pal,2,18,28,512,512,2
$ arcbake hook.svg --frames 4 --kind spline
name,frame,x,y,raw_x,raw_y
hook,0,10,20,0,0
hook,1,14.0625,19.546875,260,-29
hook,2,18,20,512,0
hook,3,18.453125,23.9375,541,252
hook,4,18,28,512,512
# Names.
$ lines() { echo '<svg xmlns="http://www.w3.org/2000/svg">'; for id; do echo "<line id='$id' x2='1'/>"; done; echo '</svg>'; }; lines 'boss wave' 1st 'día' '敵' '=A1,&quot;*/&lt;' a A a_3 a lsd_buf >names.svg; lines a a >twice.svg; lines a a_pal >twin.svg
$ arcbake names.svg | cut -d, -f1 | uniq
name
boss_wave
_1st
d_a
_
_A1_____
a
A_2
a_3
a_4
lsd_buf_2
$ arcbake twice.svg --count 3 | cut -d, -f1 | uniq
name
a_0
a_1
a_2
a_3_0
a_3_1
a_3_2
$ arcbake twin.svg --region both | cut -d, -f1 | uniq
name
a
a_pal
a_pal_2
a_pal_2_pal
# A shot list keeps its names, before or after the drawing.
$ printf 'name,x1,y1,frames\nhook,9,9,1\n' >list.csv; arcbake hook.svg list.csv --frames 1; arcbake list.csv hook.svg --frames 1
name,frame,x,y,raw_x,raw_y
hook_2,0,10,20,0,0
hook_2,1,18,28,512,512
hook,0,0,0,0,0
hook,1,9,9,576,576
name,frame,x,y,raw_x,raw_y
hook,0,0,0,0,0
hook,1,9,9,576,576
hook_2,0,10,20,0,0
hook_2,1,18,28,512,512
# A shape's own settings beat the options.
$ own() { echo "<svg xmlns='http://www.w3.org/2000/svg'><line id='a' x2='8' $1/></svg>" | arcbake - --speed 1 ${2:-}; }; own 'data-arc-frames=" 2 " data-arc-ease="in" data-arc-count=""'; own 'data-arc-sped="2" data-arc-colour="red" data-arc-to="1,1" data-arc-region="pal"' --strict; own 'data-arc-speed="fast"'; own 'data-arc-speed="2" data-arc-frames="2"'
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,2,0,128,0
a,2,8,0,512,0
! stdin:1: error: data-arc-sped is no setting; did you mean data-arc-speed? If it is a property of your own, rename it, such as to note_sped
! stdin:1: error: data-arc-colour is no setting; arcbake --help lists them. If it is a property of your own, rename it, such as to note_colour
! stdin:1: error: data-arc-to cannot be used, since a shape has its own name and points; remove it
! stdin:1: error: data-arc-region cannot be used, since it is for a whole run; remove it, and give --region
! [exit 1]
! stdin:1: error: data-arc-speed is "fast": it must be a number from 0 to 10000000, such as 3
! [exit 1]
! stdin:1: error: frames 2 and speed 2 are both given, and each sets the timing; keep one
! [exit 1]
# Shapes of no length, and none at all.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><path id="a" d="M5 5h0M1 1h2"/><circle r="0"/></svg>' | arcbake -
name,frame,x,y,raw_x,raw_y
a,0,1,1,0,0
a,1,3,1,128,0
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><line/><rect width="9" height="9"/></svg>' >bare.svg; arcbake hook.svg bare.svg
! bare.svg:1: error: it has no shapes to bake; draw a path, polyline, polygon or ellipse on a visible layer, or name a hidden one with --layer
! [exit 1]
# Layers.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><g id="sea" display="none"><line id="sub" x2="2"/></g><g id="land"><line id="tank" y2="2"/></g><g id="sky"/></svg>' >layers.svg
$ arcbake layers.svg
name,frame,x,y,raw_x,raw_y
tank,0,0,0,0,0
tank,1,0,2,0,128
! layers.svg:1: note: the layer "sea" is hidden, so it is not baked; show it, or name it with --layer
$ arcbake layers.svg air.TMX hook.svg --layer sea --layer air --frames 1
name,frame,x,y,raw_x,raw_y
sub,0,0,0,0,0
sub,1,2,0,128,0
air_7,0,4,6,0,0
air_7,1,4,15,0,576
$ arcbake layers.svg air.TMX --layer sea --layer See
! layers.svg:1: error: --layer "See" matches nothing; the layers are "sea", "land", "sky", "air"
! [exit 1]
$ arcbake hook.svg --layer sea
! hook.svg:1: error: --layer "sea" matches nothing; no layer has a name
! [exit 1]
$ arcbake layers.svg --layer sky
! layers.svg:1: error: the layers that --layer picks have no shapes to bake; draw a path, polyline, polygon or ellipse there
! [exit 1]
$ arcbake list.csv --layer sea
! arcbake: error: --layer applies only to drawings, and none was given; drop it
! [exit 2]
# A template lies beside its map, and is an input too.
$ mkdir maps; echo '<template><object name="dive"><polyline points="0,0 3,4"/></object></template>' >maps/dive.tx
$ echo '<map orientation="orthogonal"><objectgroup><object id="1" template="dive.tx" x="10" y="0"/><object id="2" template="./dive.tx" x="20" y="0"/></objectgroup></map>' >maps/level.tmx
$ arcbake maps/level.tmx --frames 1
name,frame,x,y,raw_x,raw_y
dive,0,10,0,0,0
dive,1,13,4,192,256
dive_2,0,20,0,0,0
dive_2,1,23,4,192,256
$ arcbake maps/level.tmx -f csv -o maps/dive.tx; cat maps/dive.tx
<template><object name="dive"><polyline points="0,0 3,4"/></object></template>
! maps/dive.tx: error: arcbake did not write this file as csv, and will not overwrite it; move it, or choose another name
! [exit 1]
$ arcbake hook.svg -o hook.svg
! hook.svg: error: this input is also the output hook.svg, and would be lost; write to another file
! [exit 1]
$ rm maps/dive.tx; arcbake maps/level.tmx
! maps/level.tmx:1: error: cannot read the template dive.tx: No such file or directory
! [exit 1]
# A route too wide for fix16.
$ echo '<svg xmlns="http://www.w3.org/2000/svg"><line x2="600"/></svg>' | arcbake -
! stdin:1: error: path line_1, frame 171: the x offset 513 does not fit, as fix16 holds at most 511.984375; use --number pixel or fix32, or --store steps
! [exit 1]
