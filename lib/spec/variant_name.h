/* The names of a path's tables: ring_3 for a member of the fan ring, and ring_3_pal for its twin.
 */
#ifndef SPEC_VARIANT_NAME_H
#define SPEC_VARIANT_NAME_H

#include "base/limits.h"

#include <stdbool.h>
#include <stdint.h>

enum { VARIANT_NAME_BYTES = MAX_NAME + sizeof "_4294967295_pal" };

/* Returns `name` itself if it needs no suffix, and otherwise `room`. */
const char *names_variant(char room[VARIANT_NAME_BYTES], const char *name, uint32_t member,
                          uint32_t members, bool twin);

/* Whether C that is generated for this name would clash with SGDK's headers. */
bool names_is_reserved(const char *name);

#endif
