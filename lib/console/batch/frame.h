/* A frame of the batch loops: the camera, the watched area and the sprite table. */
#ifndef ARCBAKE_BATCH_FRAME_H
#define ARCBAKE_BATCH_FRAME_H

#include "layout.h"

#define ARC_BATCH_INLINE static inline __attribute__((always_inline, unused))
#ifdef __OPTIMIZE__
#define ARC_BATCH_COLD static __attribute__((noinline, unused))
#else /* an unused function is then only dropped if it is inline */
#define ARC_BATCH_COLD static inline __attribute__((unused))
#endif
#define ARC_BATCH_RARELY(condition) __builtin_expect(!!(condition), 0)
#define ARC_BATCH_UNUSED 1   /* the mark of an entry that is not in the list */
#define ARC_BATCH_CORNER 128 /* of the screen, as the VDP counts */

/* 16.16 pixels, in 32 bits. */
#if __SIZEOF_LONG__ == 4
typedef long ArcFine;
#else
typedef int ArcFine;
#endif

/* An address as a number. Under -mshort, some compilers do pointer arithmetic in 16 bits. */
#ifdef __m68k__
typedef unsigned long ArcBatchAddress;
#else
typedef __UINTPTR_TYPE__ ArcBatchAddress;
#endif

/* Keeps a pointer in an address register. gcc would spell out the address of each field of a static
 * structure, which is slower and longer. */
#ifdef __m68k__
#define ARC_BATCH_HOLD(pointer) __asm__("" : "+a"(pointer))
#else
#define ARC_BATCH_HOLD(pointer) (void)0
#endif

typedef enum {
    ARC_NEAR,      /* it is on the screen, and in the watched area */
    ARC_OUTSIDE,   /* it is off the screen; leave it in the array if it may come back */
    ARC_AT_END,    /* the rider showed its last frame on an earlier step, and is no longer drawn */
    ARC_ON_TARGET, /* the lob lands on this frame */
    ARC_HIT        /* the dart touches a box */
} ArcNews;

typedef struct {
    void *bullet;
    short x, y;           /* its position */
    unsigned short what;  /* an ArcNews */
    unsigned short index; /* of the member of a ring, or of the box that was hit */
} ArcEvent;

/* An entry of the sprite table, laid out as SGDK's VDPSprite. */
typedef struct __attribute__((may_alias)) {
    unsigned short y;
    unsigned char size;
    volatile unsigned char link; /* or gcc may merge it into a store at an odd address */
    unsigned short attribute, x;
} ArcBatchSprite;

/* A 16-bit field and the next, as one number. */
typedef ArcFine __attribute__((may_alias, aligned(2))) ArcBatchPair;
#define ARC_BATCH_PAIR(field) (*(ArcBatchPair *)&(field))

/* What the calls of one frame share. The order lets the assembly load the first nine at once.
 *
 * A game may set `size` and `picture` between calls, and `isPaused` between frames. It may write
 * entries of its own while `used` is below `room`: it links each to the next, and counts it in
 * `used`. The rest is private. The view is the screen, with a margin above and to the left. */
typedef struct {
    unsigned short size; /* of the sprites, as from SGDK's SPRITE_SIZE */
    unsigned short used;
    unsigned short room;      /* is `limit`, unless the swarm has first claim on this frame */
    unsigned short width;     /* of the view */
    unsigned short picture;   /* is added to every attribute, to animate */
    unsigned short inset;     /* turns a place in the view into the VDP's */
    unsigned short left, top; /* of the view, in the world */
    unsigned short watchTop;  /* the watched area's first row in the view */
    unsigned short watchEnd;  /* the row after its last */
    unsigned short watchLeft, watchWidth;
    unsigned short height; /* of the view */
    ArcBatchSprite *table;
    ArcEvent *nextEvent;
    unsigned short eventsLeft;
    unsigned short isPaused;  /* while it is set, calls draw, but move and report nothing */
    unsigned short limit;     /* how many entries the table has */
    unsigned short laps;      /* how often this frame's loops may start again when it is full */
    unsigned short overflows; /* how often they have found it full */

    /* Where the engine's sprites end, and what the last frame linked to them. */
    unsigned short first;
    ArcBatchSprite *tail;
    ArcBatchPair *marked; /* the attribute and x of entry `first` */
    unsigned short joint; /* the link that the tail was given */
    ArcBatchPair mark;    /* what was left in `marked` */

    unsigned short margin;
    unsigned char orderedCount; /* `first` if the tail is the engine's highest entry, or else 0 */
} ArcBatch;

ARC_BATCH_LAYOUT(ARC_BATCH_SHARE)

/* Keeps the batch to the table's first entries, up to 255 of them. Call it between frames. */
ARC_BATCH_INLINE void ARC_limitBatch(ArcBatch *batch, unsigned char entries)
{
    batch->room = batch->limit = entries;
}

/* Sets up a batch for a sprite table, such as SGDK's vdpSpriteCache. The screen is 320 or 256
 * pixels wide, and 224 or 240 high. `margin` is the largest sprite's size less one, up to 127.
 * Sprites are one tile until `size` is changed. */
ARC_BATCH_INLINE void ARC_initBatch(ArcBatch *batch, void *table, unsigned short width,
                                    unsigned short height, unsigned short margin)
{
    ARC_BATCH_HOLD(batch);
    if (margin >= ARC_BATCH_CORNER) /* a sprite at the VDP's x = 0 would hide others */
        margin = ARC_BATCH_CORNER - 1;
    batch->size = batch->picture = batch->isPaused = 0;
    batch->marked = &batch->mark;
    batch->tail = batch->table = (ArcBatchSprite *)table;
    ARC_limitBatch(batch, width > 256 ? 80 : 64);
    batch->width = (unsigned short)(width + margin);
    batch->height = (unsigned short)(height + margin);
    batch->inset = (unsigned short)(ARC_BATCH_CORNER - margin);
    batch->left = batch->top = batch->watchLeft = batch->watchWidth = 0;
    batch->watchTop = batch->watchEnd = batch->height;
    batch->used = 1;
    batch->first = 1;
    batch->orderedCount = 0;
    batch->margin = margin;
    batch->joint = 0;
    batch->mark = 0;
    batch->laps = batch->overflows = 0;
}

ARC_BATCH_INLINE ArcBatchSprite *arc_batchEntry(const ArcBatch *batch, unsigned short index)
{
    return (ArcBatchSprite *)((ArcBatchAddress)batch->table +
                              (ArcBatchAddress)(short)(index * sizeof(ArcBatchSprite)));
}

/* Finds the end of the engine's sprites, in whatever order they are linked. If the last frame's
 * bullets still follow them, then no engine has run since, and those bullets are cut off. */
ARC_BATCH_COLD void arc_followEngine(ArcBatch *batch)
{
    ARC_BATCH_HOLD(batch);
    if (batch->tail->link == batch->joint && *batch->marked == batch->mark)
        batch->tail->link = 0;
    ArcBatchSprite *tail = batch->table;
    unsigned short highest = 0;
    for (unsigned short left = batch->limit; left && tail->link && tail->link < batch->limit;
         left--) {
        if (tail->link > highest)
            highest = tail->link;
        tail = arc_batchEntry(batch, tail->link);
    }
    batch->tail = tail;
    batch->first = (unsigned short)(highest + 1);
    batch->orderedCount = (unsigned char)(tail == arc_batchEntry(batch, highest) ? highest + 1 : 0);
    batch->marked = batch->first < batch->limit
                        ? &ARC_BATCH_PAIR(arc_batchEntry(batch, batch->first)->attribute)
                        : &batch->mark;
}

/* Begins a frame, with that world pixel at the screen's top left. Bullets go after the sprites that
 * are linked from entry 0. A game with none starts with that entry's `y` and `link` at 0. */
ARC_BATCH_INLINE void ARC_beginBatch(ArcBatch *batch, short cameraX, short cameraY)
{
    ARC_BATCH_HOLD(batch);
    const unsigned char *link = (unsigned char *)batch->table + ARC_BATCH_AT(ArcBatchSprite, link);
    unsigned char count = 1;
    for (;; link += sizeof(ArcBatchSprite), count++) {
        __asm__("" : "+r"(link), "+r"(count)); /* or gcc makes a slower loop of this */
        if (*link != count)
            break;
    }
    ARC_BATCH_HOLD(link);
    /* Mostly they are linked in order, and end where they did on the last frame. A link of 0 in the
     * last frame's tail would not show that: the engine may have run twice since. */
    if (ARC_BATCH_RARELY(*link) || ARC_BATCH_RARELY(count != batch->orderedCount))
        arc_followEngine(batch);
    batch->used = batch->first;
    batch->left = (unsigned short)((unsigned short)cameraX - batch->margin);
    batch->top = (unsigned short)((unsigned short)cameraY - batch->margin);
    batch->watchWidth = 0;
}

ARC_BATCH_INLINE unsigned short arc_keepInView(const ArcBatch *batch, long row)
{
    return row < 0 ? 0 : row < (short)batch->height ? (unsigned short)row : batch->height;
}

/* For the rest of this frame, a bullet whose position is in this area is ARC_NEAR. To watch a
 * hero's box, grow it up and to the left by a bullet's size less one. */
ARC_BATCH_INLINE void ARC_watchArea(ArcBatch *batch, short x, short y, unsigned short width,
                                    unsigned short height)
{
    ARC_BATCH_HOLD(batch);
    batch->watchLeft = (unsigned short)((unsigned short)x - batch->left);
    batch->watchWidth = width;
    unsigned short top = (unsigned short)((unsigned short)y - batch->top);
    unsigned short end = (unsigned short)(top + height);
    if (ARC_BATCH_RARELY(end < top) || ARC_BATCH_RARELY(end > batch->height)) {
        end = arc_keepInView(batch, (long)(short)top + (long)height);
        top = arc_keepInView(batch, (short)top);
    }
    batch->watchTop = top;
    batch->watchEnd = end;
}

/* The first half of ending a frame. Returns how many entries to send to the VDP. */
ARC_BATCH_INLINE unsigned short arc_endTurns(ArcBatch *batch)
{
    if (ARC_BATCH_RARELY(batch->overflows)) {
        if (batch->used < batch->room)
            batch->used = batch->room;
        if (batch->room == batch->limit) /* go a lap further, until the last bullet has shown */
            batch->laps = (unsigned short)(batch->overflows > batch->laps ? batch->laps + 1 : 0);
        batch->overflows = 0;
    }
    return batch->used;
}

/* The second half. Links the frame's entries after the engine's, and notes how to know them again.
 * The list ends there if `onward` is 0. Otherwise it goes on at that entry, which is sent to the
 * VDP from elsewhere, and is at least `used` and below `limit`. */
ARC_BATCH_INLINE void arc_linkOnward(ArcBatch *batch, unsigned short onward)
{
    unsigned short joint = batch->first;
    if (batch->used == joint) {
        joint = onward;
        *batch->marked = ARC_BATCH_UNUSED; /* or an engine's old sprite there might come back */
        batch->mark = ARC_BATCH_UNUSED;
    } else {
        arc_batchEntry(batch, (unsigned short)(batch->used - 1))->link = (unsigned char)onward;
        batch->mark = *batch->marked;
    }
    batch->joint = joint;
    batch->tail->link = (unsigned char)joint;
}

/* Ends the frame's list of sprites. Returns how many entries to send to the VDP. */
ARC_BATCH_INLINE unsigned short ARC_endBatch(ArcBatch *batch)
{
    ARC_BATCH_HOLD(batch);
    unsigned short used = arc_endTurns(batch);
    batch->room = batch->limit;
    arc_linkOnward(batch, 0);
    return used;
}

#endif
