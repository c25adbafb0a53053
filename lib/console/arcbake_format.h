/* arcbake player: the records that describe baked tables. Generated C carries a copy of this
 * file, so that it compiles alone. A bank holds the same records, 32 bytes apart. */
#ifndef ARC_FORMAT
#define ARC_FORMAT 1
#define ARC_VOLLEY_FORMAT 1 /* or a game's 1.2 player would define ArcVolley again */

typedef unsigned char ArcU8;
typedef short ArcS16;
typedef unsigned short ArcU16;
#if defined(__SIZEOF_LONG__) && __SIZEOF_LONG__ > 4
typedef int ArcS32;
typedef unsigned int ArcU32;
#else
typedef long ArcS32;
typedef unsigned long ArcU32;
#endif

/* How every record begins. In a bank, a pointer field holds an offset from its record instead. */
typedef struct ArcTable {
    ArcU16 tag;     /* the format version, then what the table holds: ARC_TAG_... */
    ArcU8 flags;    /* ARC_TABLE_... */
    ArcU8 headings; /* 8, 16 or 32 directions; 0 for none */
    const void *values;
    const void *twin; /* the record retimed for PAL, if any */
} ArcTable;

/* A path: frames + 1 pairs of x and y offsets. */
typedef struct ArcPath {
    ArcTable table;
    ArcU16 frames;
    ArcU16 reserved;
    const void *turns; /* a heading byte for each pair, if any */
    const void *next;  /* the next path of its fan, if any */
    ArcS32 startX;     /* the start that it was baked from, in whole pixels */
    ArcS32 startY;
} ArcPath;

/* Velocities of one speed over an eighth of the circle. */
typedef struct ArcAim {
    ArcTable table;
    ArcU16 shift; /* a stored velocity, shifted left by this, is 16.16 */
} ArcAim;

/* Flight time and lift on a grid of distances. */
typedef struct ArcLob {
    ArcTable table;
    ArcU16 shift; /* nodes are 1 << shift pixels apart */
    ArcU16 columns;
    ArcU16 reachX;
    ArcU16 reachY;
} ArcLob;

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

#elif ARC_FORMAT != 1
#error "arcbake's tables and its player differ in format: bake again and run --write-player"
#endif
