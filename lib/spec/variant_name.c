#include "spec/variant_name.h"

#include "base/word.h"

#include <stdio.h>

/* Generated C adds a suffix to a name, which turns each of these into a name of SGDK 1.80 to 2.11.
 */
bool names_is_reserved(const char *name)
{
    return word_equals(name, "lsd_buf") || word_equals(name, "mw_ms_to") ||
           word_equals(name, "mw_cmd_flash");
}

const char *names_variant(char room[VARIANT_NAME_BYTES], const char *name, uint32_t member,
                          uint32_t members, bool twin)
{
    const char *suffix = twin ? "_pal" : "";
    if (members > 1)
        (void)snprintf(room, VARIANT_NAME_BYTES, "%s_%lu%s", name, (unsigned long)member, suffix);
    else if (twin)
        (void)snprintf(room, VARIANT_NAME_BYTES, "%s%s", name, suffix);
    else
        return name;
    return room;
}
