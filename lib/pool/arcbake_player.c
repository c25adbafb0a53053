/* arcbake player: all of its C. The linker drops what the game does not call. */

/* With -mshort, m68k-linux gcc makes size_t and its own 32-bit type 16 bits wide. Version 12 then
 * crashes on ordinary loops, and drops half of two words that it merges into one load. */
#if defined(__m68k__) && !defined(__clang__) && __SIZEOF_SIZE_T__ < __SIZEOF_POINTER__
#pragma GCC optimize("no-ivopts", "no-expensive-optimizations")
#endif

#include "arcbake.h"

ARC_BEGIN_C

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../console/angle.c"
#include "../console/chase.c"
#include "../console/cursor.c"
#include "../console/jump.c"
#include "../console/lead.c"
#include "../console/tables.c"
#include "../console/throw.c"

#include "core/art.c"
#include "core/bounds.c"
#include "core/engine.c"
#include "core/flicker.c"
#include "core/frame.c"
#include "core/in_step.c"
#include "core/layout.c"
#include "core/look.c"
#include "core/map.c"
#include "core/pool.c"
#include "core/slots.c"
#include "core/sprites.c"

#include "flight/heading.c"
#include "flight/members.c"
#include "flight/moving.c"

#include "kinds/aimed.c"
#include "kinds/effect.c"
#include "kinds/homing.c"
#include "kinds/lob.c"
#include "kinds/path.c"
#include "kinds/rolling.c"
#include "kinds/thrown.c"
#include "kinds/volley.c"

#include "changes/convert.c"
#include "changes/mirror.c"
#include "changes/velocity.c"

#include "collisions/bands.c"
#include "collisions/bounce.c"
#include "collisions/boxes.c"
#include "collisions/contact.c"
#include "collisions/hits.c"
#include "collisions/sweep.c"
#include "collisions/walk.c"
#include "collisions/walls.c"
/* NOLINTEND(bugprone-suspicious-include) */

ARC_END_C
