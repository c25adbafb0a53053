# What a drawing asks for is done or refused. These write a map from objects and their properties.
$ echo 'p() { echo "<property name=\"$1\" value=\"$2\" ${3:-}/>"; }; has() { echo "<properties>$1</properties>"; }; class() { echo "<property name=\"$1\" type=\"class\" propertytype=\"$2\">$(has "$3")</property>"; }; route() { echo "<object name=\"$1\" x=\"0\" y=\"${3:-0}\">$(has "${2:-}")<polyline points=\"0,0 120,0\"/></object>"; }; point() { echo "<object x=\"$1\" y=\"$2\">$(has "$3")<point/></object>"; }; layer() { echo "<objectgroup name=\"$1\" ${3:-}>$2</objectgroup>"; }; bake() { text=$1; shift; echo "$text" | tr -d "\n" | arcbake - -f h "$@" | grep "_FRAMES\? [0-9]"; }; map() { objects=$1; shift; bake "<map>$(layer L "$objects")</map>" "$@"; }' >kit
# A setting may be spelt in any usual way. A name that only starts alike is the game's own.
$ . ./kit; map "$(for name in arc_speed arc-speed 'arc speed' arcSpeed ArcSpeed arc.speed arcspeed; do route p "$(p "$name" 1)"; done)" --strict
#define P_FRAMES 120
#define P_2_FRAMES 120
#define P_3_FRAMES 120
#define P_4_FRAMES 120
#define P_5_FRAMES 120
#define P_6_FRAMES 120
#define P_7_FRAMES 120
$ . ./kit; map "$(route p "$(for name in archer arcade arcRadius arcHeight arcSeed arc speed note_arc_speed; do p $name 1; done)")" --strict
#define P_FRAMES 40
$ . ./kit; bake '<svg><line id="a" x2="120" data-arc_speed="1"/><line id="b" x2="120" data-arcSpeed="1"/><g arc-speed="1"><line id="c" x2="120"/></g><line id="own" x2="120" data-archive="1"/></svg>' --strict
#define A_FRAMES 120
#define B_FRAMES 120
#define C_FRAMES 120
#define OWN_FRAMES 40
$ . ./kit; map "$(route a "$(class arc Motion "$(p speed 1; p colour red)")"; route b "$(class motion Arc "$(p speed 1)")"; route own "$(class stats Stats "$(p speed 1)")")" --strict
#define A_FRAMES 120
#define B_FRAMES 120
#define OWN_FRAMES 40
$ . ./kit; bake "<map>$(has "$(p arcSpeed 1)")$(layer L "$(route a; point 60 0 "$(class arc Stop "$(p wait 5; p mark door)")")")</map>" --strict
#define A_FRAMES 125
#define A_DOOR_FRAME 60
$ echo "<template>$(. ./kit; route a "$(p 'arc speed' 1)")</template>" >slow.tx; . ./kit; map '<object template="slow.tx"/>'
#define A_FRAMES 120
$ . ./kit; map "$(route a "$(class arc Motion '')")"
#define A_FRAMES 40
! stdin:1: note: arc is ignored, since none of its members is set, and a class's defaults are not read
# Of two spellings, arc_speed wins. Two that are equally good are an error.
$ . ./kit; map "$(route a "$(p arc_speed 1; p arcSpeed 2)")"; map "$(route a "$(p arc-speed 1; p arcSpeed 2)")"
#define A_FRAMES 120
! stdin:1: note: arcSpeed is ignored, since it is given again beside it; keep one
! stdin:1: error: arc-speed cannot be used, since it is given twice, with different values; keep one
! [exit 1]
# A misspelt setting is an error, wherever it stands.
$ . ./kit; map "$(route a; point 45 0 "$(p arc_wiat 30)")"
! stdin:1: error: arc_wiat is no setting; did you mean arc_wait? If it is a property of your own, rename it, such as to note_wiat
! [exit 1]
$ . ./kit; map "$(route a; point 45 0 "$(p arc_wait 30; p arc_makr door)")"
! stdin:1: error: arc_makr is no setting; did you mean arc_mark? If it is a property of your own, rename it, such as to note_makr
! [exit 1]
$ . ./kit; map "$(route a "$(p arcSped 1)"; route b "$(p arc_wibble 1)"; route c "$(class arc Arc "$(p sped 1)")")"
! stdin:1: error: arcSped is no setting; did you mean speed? If it is a property of your own, rename it, such as to note_Sped
! stdin:1: error: arc_wibble is no setting; arcbake --help lists them. If it is a property of your own, rename it, such as to note_wibble
! stdin:1: error: sped is no setting; did you mean speed? If it is a property of your own, rename it, such as to note_sped
! [exit 1]
$ . ./kit; map "$(has "$(p arc_frame 9)"; route a; route b)"
! stdin:1: error: arc_frame is no setting; did you mean arc_frames? If it is a property of your own, rename it, such as to note_frame
! [exit 1]
$ . ./kit; bake '<svg><line x2="90"/><circle cx="45" r="2" data-arc-wiat="30"/></svg>'
! stdin:1: error: data-arc-wiat is no setting; did you mean data-arc-wait? If it is a property of your own, rename it, such as to note_wiat
! [exit 1]
# But it does not fail a run that leaves its layer or its shape out.
$ . ./kit; bake "<map>$(layer L "$(route a; route b "$(p arc_sped 1)")"; layer M "$(has "$(p arc_sped 1)"; route c)")</map>" --layer L --only a
#define A_FRAMES 40
# So is a setting that would change the table, and cannot be used.
$ . ./kit; map "$(route a "$(p arc_wait 30)"; route b "$(p arc_wave 8)"; route c "$(p arc_kind lob)"; route d "$(p arc_region pal)"; point 45 0 "$(p arc_wait 30; p arc_speed 1)")"
! stdin:1: error: arc_speed cannot be used, since a stop has only a mark and a wait; put it on the route
! stdin:1: error: arc_wait cannot be used, since only a stop waits; put it on a Tiled point or an SVG circle
! stdin:1: error: arc_wave cannot be used, since it does not apply to a drawn route; remove it
! stdin:1: error: arc_kind cannot be used, since a drawn shape is a route or a spline; remove it
! stdin:1: error: arc_region cannot be used, since it is for a whole run; remove it, and give --region
! [exit 1]
$ . ./kit; map "$(route a)<object gid='1' x='45'>$(has "$(p arc_wait 30)")</object>"; map "$(route a)<object x='45'>$(has "$(p arc_wait 30)")</object>"; bake '<svg><line x2="90"/><text data-arc-mark="door"/></svg>'
! stdin:1: error: arc_wait cannot be used, since only a Tiled point or an SVG circle is a stop; put it on one
! [exit 1]
! stdin:1: error: arc_wait cannot be used, since only a Tiled point or an SVG circle is a stop; put it on one
! [exit 1]
! stdin:1: error: data-arc-mark cannot be used, since only a Tiled point or an SVG circle is a stop; put it on one
! [exit 1]
$ . ./kit; map "$(has "$(p arc_frames 9; p arc_end_speed 1)"; route a)"; map "$(has "$(p arc_speed 4; p arc_end_speed 1)"; route a "$(p arc_frames 9)")"
#define A_FRAMES 9
! stdin:1: error: arc_end_speed cannot be used, since frames and no speed set a route's timing; give a speed
! [exit 1]
! stdin:1: note: arc_end_speed is ignored, since frames and no speed set a route's timing; give a speed
# One that changes nothing still bakes.
$ . ./kit; map "$(route a "$(p arc_wait 0; p arc_height 0; p arc_pace even; p arc_kind line; p arc_region pal; p arc_colour '')")" --region pal
#define A_FRAMES 34
! stdin:1: warning: arc_wait is ignored, since only a stop waits; put it on a Tiled point or an SVG circle
! stdin:1: warning: arc_height is ignored, since it does not apply to a drawn route; remove it
! stdin:1: warning: arc_pace is ignored, since it does not apply to a drawn route; remove it
! stdin:1: warning: arc_region is ignored, since it is for a whole run; remove it, and give --region
! stdin:1: note: arc_kind is ignored, since a drawn shape is a route or a spline; remove it
# An index, an id or a flag is no value.
$ . ./kit; map "$(route a "$(p arc_speed 2 'type="int" propertytype="Speed"')"; route b "$(p arc_frames 7 'type="object"')"; route c "$(p arc_mark door 'type="file"')"; route d '<property name="arc_speed" type="list"><item value="1"/></property>'; point 60 0 "$(p arc_mark false 'type="bool"')"; point 60 0 "$(p arc_wait 1 'type="int" propertytype="Pause"')")"
! stdin:1: error: arc_mark cannot be used, since its type is bool; make it a string, an int or a float
! stdin:1: error: arc_wait cannot be used, since its type is enum, saved as a number; make it a string, an int or a float
! stdin:1: error: arc_speed cannot be used, since its type is enum, saved as a number; make it a string, an int or a float
! stdin:1: error: arc_frames cannot be used, since its type is object; make it a string, an int or a float
! stdin:1: error: arc_mark cannot be used, since its type is file; make it a string, an int or a float
! stdin:1: error: arc_speed cannot be used, since its type is list; make it a string, an int or a float
! [exit 1]
$ . ./kit; map "$(has "$(p arc_frames 7 'type="object"')"; route a)"
! stdin:1: error: arc_frames cannot be used, since its type is object; make it a string, an int or a float
! [exit 1]
$ . ./kit; map "$(route a "$(p arc_play yoyo 'propertytype="Play"'; p arc_speed 2 'type="int"')")" --strict
#define A_FRAMES 120
# A stop that is near no route is an error, unless an option has left its route out.
$ . ./kit; map "$(route a; point 60 9 "$(p arc_wait 30)")"; map "$(route a; route b '' 50; point 60 9 "$(p arc_wait 30)")" --only a
! stdin:1: error: no visible route of its layer or group passes within 8 px of the stop at 60,9; move it onto one, or remove it
! [exit 1]
! stdin:1: error: no visible route of its layer or group passes within 8 px of the stop at 60,9; move it onto one, or remove it
! [exit 1]
$ . ./kit; map "$(route a; route b '' 50; point 60 50 "$(p arc_wait 30)")" --only a --strict
#define A_FRAMES 40
$ . ./kit; bake '<svg><line id="a" x2="30"/><polyline id="b" data-arc-kind="spline" points="0,200 200,200 200,400"/><circle cx="120" cy="186" r="2" data-arc-wait="9"/></svg>' --only a --strict
#define A_FRAMES 10
$ . ./kit; bake '<svg><g id="x"><line id="a" x2="30"/></g><g id="y"><line y1="50" y2="90"/></g><circle cy="60" r="2" data-arc-wait="9"/></svg>' --layer x --strict
#define A_FRAMES 10
$ . ./kit; bake '<svg><line id="a" x2="30"/><line id="b" y1="50" y2="90" display="none"/><circle cy="60" r="2" data-arc-wait="9"/></svg>'
#define A_FRAMES 10
! stdin:1: note: the shape "b" is hidden, so it is not baked; show it
! stdin:1: warning: no visible route of its layer or group passes within 8 px of the stop at 0,60; move it onto one, or remove it
# Its 8 px are measured as drawn.
$ . ./kit; map "$(route a; point 60 6 "$(p arc_wait 30)")" --scale 2; map "$(route a; point 60 9 "$(p arc_wait 30)")" --scale 0.5
#define A_FRAMES 110
! stdin:1: error: no visible route of its layer or group passes within 8 px of the stop at 60,9; move it onto one, or remove it
! [exit 1]
# Two waits at one place add up.
$ . ./kit; map "$(route a; point 60 0 "$(p arc_wait 30)"; point 60 0 "$(p arc_wait 5)")"
#define A_FRAMES 75
# In reverse, a mark is still the first frame that has reached its place.
$ . ./kit; map "$(route a; point 70 0 "$(p arc_wait 30; p arc_mark door)"; point 120 0 "$(p arc_wait 5; p arc_mark first)"; point 0 0 "$(p arc_wait 5; p arc_mark last)")" --speed 1 --play reverse
#define A_FRAMES 160
#define A_LAST_FRAME 155
#define A_DOOR_FRAME 55
#define A_FIRST_FRAME 0
$ . ./kit; map "$(route a; point 70 0 "$(p arc_mark between)"; point 30 0 "$(p arc_mark on)")" --speed 3 --play reverse
#define A_FRAMES 40
#define A_ON_FRAME 30
#define A_BETWEEN_FRAME 17
# What is hidden is named.
$ . ./kit; hidden="<map>$(layer walls "$(route wall)"; layer lifts "$(route lift; route lift2)" 'visible="0"'; layer boxes '<object width="8" height="8"/>' 'visible="0"')</map>"; bake "$hidden" --strict; bake "$hidden" --only lift; bake "$hidden" --only wall; bake "$hidden" --only lift --layer lifts
#define WALL_FRAMES 40
#define WALL_FRAMES 40
#define LIFT_FRAMES 40
! stdin:1: note: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! stdin:1: note: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! stdin:1: error: --only "lift" matches nothing visible: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! [exit 1]
$ . ./kit; bake "<map>$(layer L "$(route a)")<group name='act2' visible='0'>$(layer M '<object template="missing.tx"/>')</group></map>" --only lift
! stdin:1: note: the layer "act2" is hidden, so it is not baked; show it, or name it with --layer
! stdin:1: error: --only "lift" matches nothing visible: the layer "act2" is hidden, so it is not baked; show it, or name it with --layer
! [exit 1]
$ . ./kit; map "$(route a)<object name='b' visible='0'><polyline points='0,0 9,0'/></object>" --only b
! stdin:1: note: the shape "b" is hidden, so it is not baked; show it
! stdin:1: error: --only "b" matches nothing visible: the shape "b" is hidden, so it is not baked; show it
! [exit 1]
$ . ./kit; hidden='<svg><line id="a" x2="9"/><g id="lifts" style="display:none"><g><line id="lift" x2="9"/></g></g><use id="copy" href="#a" display="none"/></svg>'; bake "$hidden" --strict; bake "$hidden" --only lift --quiet
#define A_FRAMES 3
! stdin:1: note: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! stdin:1: note: the shape "copy" is hidden, so it is not baked; show it
! stdin:1: note: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! stdin:1: error: --only "lift" matches nothing visible: the layer "lifts" is hidden, so it is not baked; show it, or name it with --layer
! [exit 1]
