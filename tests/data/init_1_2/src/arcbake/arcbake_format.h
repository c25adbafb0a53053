/* arcbake player: the records that describe baked tables. Generated C carries a copy of this
 * file, so that it compiles alone. A bank holds the same records, 32 bytes apart. */
#ifndef ARC_FORMAT
#define ARC_FORMAT 1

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
    ArcS32 startX;     /* the start that it was baked from, rounded down to a pixel */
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

#elif ARC_FORMAT != 1
#error "arcbake's tables and its player differ in format: bake again and run --write-player"
#endif
