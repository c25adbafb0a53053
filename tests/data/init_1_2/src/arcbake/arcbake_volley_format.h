/* arcbake player: the record of a volley's table. Generated C that has one carries a copy of this
 * file, after arcbake_format.h's. */
#include "arcbake_format.h"

#ifndef ARC_VOLLEY_FORMAT
#define ARC_VOLLEY_FORMAT 1

/* One shape in many directions: frames + 1 rows, each of `span` bytes of entries and then three
 * words of bounds. An entry is x and y in pixels, and then a heading if the table has them. */
typedef struct ArcVolley {
    ArcTable table;
    ArcU16 frames;
    ArcU16 directions; /* public, read only */
    ArcU16 span;
    ArcU16 folds; /* a row has the first 1 / folds of the directions; the rest are those, turned */
    ArcU16 bearing; /* where direction 0 ends up, in 65536ths of the circle */
    ArcU16 reserved;
    ArcS32 startX, startY; /* as a path's */
} ArcVolley;

#endif
