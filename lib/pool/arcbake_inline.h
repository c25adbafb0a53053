/* arcbake player: the bodies of the calls that are declared ARC_INLINE. Private.
 *
 * Passing arguments on the stack would cost as much as most of these calls do. Inline, the compiler
 * also folds away a constant table or look. */
#ifndef ARCBAKE_INLINE_H
#define ARCBAKE_INLINE_H

#include "arcbake_collisions.h"

ARC_BEGIN_C

#include "../console/aim.h"
#include "../console/jump.h"
#include "collisions/boxes.h"
#include "collisions/hits.h"
#include "collisions/walls.h"
#include "core/engine.h"
#include "core/frame.h"
#include "core/sprites.h"
#include "kinds/aimed.h"
#include "kinds/path.h"
#include "kinds/thrown.h"
#include "kinds/volley.h"

ARC_END_C

#endif
