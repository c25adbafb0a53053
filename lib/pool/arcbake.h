/* arcbake player: the one header that a game includes. MIT licence.
 *
 * The four public headers below show all that a game may use. Positions are world pixels in 16
 * bits. They wrap around, so a level may be of any size. */
#ifndef ARCBAKE_H
#define ARCBAKE_H

#define ARC_HAS_INLINE_BODIES

#include "../console/arcbake_motion.h" /* tables, aiming, throws and cursors, which need no pool */
#include "arcbake_collisions.h"        /* bullets against boxes and walls */
#include "arcbake_looks.h"             /* what a bullet looks like */
#include "arcbake_pool.h"              /* firing, flying and drawing bullets */

/* Private: the bodies of the calls that are declared ARC_INLINE. */
#include "arcbake_inline.h"

#endif
