/* arcbake player: all of its assembly. Assemble it with the C preprocessor, as SGDK does:
 * gcc -x assembler-with-cpp. The linker drops the kinds of bullet that the game does not fire. */
#include "arcbake_layout.h"

#ifndef ARC_PLAIN_C

#include "core/ring.s"
#include "flight/steered.s"

#include "kinds/aimed.s"
#include "kinds/effect.s"
#include "kinds/homing.s"
#include "kinds/lob.s"
#include "kinds/path.s"
#include "kinds/thrown.s"
#include "kinds/volley.s"

#include "collisions/boxes.s"
#include "collisions/walk.s"
#include "collisions/walls.s"

#endif
