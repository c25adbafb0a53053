/* arcbake player: the one header that a game includes. MIT licence. */
#ifndef ARCBAKE_H
#define ARCBAKE_H

#include "arcbake_aim.h"
#include "arcbake_chase.h"
#include "arcbake_cursor.h"
#include "arcbake_hits.h"
#include "arcbake_lob.h"
#include "arcbake_pool.h"
#include "arcbake_sprites.h"
#include "arcbake_tables.h"

#endif
