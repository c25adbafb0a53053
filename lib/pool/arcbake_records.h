/* arcbake player: the insides of the types whose memory a game owns. They are private, except for
 * the fields that a public header names. */
#ifndef ARCBAKE_RECORDS_H
#define ARCBAKE_RECORDS_H

#include "../console/arcbake_types.h"
#include "arcbake_layout.h"
#include "record_map.h"
#include "record_pool.h"

#endif
