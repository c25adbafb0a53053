/* How a swarm keeps its bullets. ARC_countSwarm and the fields that swarm.h names are public.
 *
 * A bullet's whole pixels are the x and y of its sprite entry, so moving it also draws it. The
 * entries are packed against the end of their array, oldest last, and go to the top of the VDP's
 * table. Their links stay in place when bullets come and go. The oldest may be falling together,
 * and then their motions are not used. Entries for darts come after them all. */
#ifndef ARCBAKE_BATCH_SWARM_STORE_H
#define ARCBAKE_BATCH_SWARM_STORE_H

#include "loop.h"

#define ARC_SWARM_MOST 1000   /* bullets, so that offsets fit 16 bits */
#define ARC_SWARM_FASTEST 256 /* pixels a frame, along an axis */
#define ARC_SWARM_ENTRY ((short)sizeof(ArcBatchSprite))
#define ARC_SWARM_AT(field) ((short)ARC_BATCH_AT(ArcBatchSprite, field))

/* Is added to every y, in bits that the VDP ignores, so that none is ever negative. */
#define ARC_SWARM_LIFT 0x1000

/* A removed bullet's y. It is far from the view, and its low bits are among the hidden rows. */
#define ARC_SWARM_REMOVED (0x4000 + 440)

/* The rest of a bullet. A step adds from the last word to the first, with one carry throughout. A
 * step to the left therefore carries 1 into y's fraction, and the stored vy is less by that 1. */
typedef union __attribute__((may_alias)) {
    struct {
        unsigned short vy, yFraction, vyFraction, vx, xFraction, vxFraction;
    } words;
    ArcFine longs[3]; /* for copying */
} ArcSwarmMotion;

typedef struct {
    ArcFine bytes[(sizeof(ArcBatchSprite) + sizeof(ArcSwarmMotion)) / sizeof(ArcFine)];
} ArcSwarmSlot;

typedef struct {
    ArcSwarmMotion motion;
    unsigned short speed;
} ArcSwarmVelocity;

typedef unsigned short __attribute__((may_alias)) ArcSwarmWord;

/* A dart's velocity. These are packed into the motions of the darts' slots. */
typedef struct __attribute__((may_alias)) {
    unsigned short y, x;
} ArcDartStep;

typedef struct __attribute__((may_alias)) {
    unsigned short x, y, width, height;
} ArcDartTarget;

/* The batch's view along one axis, as the entries count. */
typedef struct {
    unsigned short start, length;
} ArcSwarmSpan;

typedef struct {
    ArcBatchSprite *newest;
    ArcSwarmMotion *newestMotion;
    ArcBatchSprite *entries; /* the array's start */
    ArcBatchSprite *falling; /* the first of those that fall together, or `end` */
    ArcSwarmMotion *fallingMotion;
    ArcBatchSprite *end;      /* of the bullets, where the darts begin */
    ArcBatchSprite *dartsEnd; /* where the spare darts begin */
    ArcDartStep *dartSteps;
    const ArcDartTarget *boxes;
    const short *boxCount;
    ArcBatchSprite *last; /* the array's end */
    unsigned short reach; /* a dart's side, less one */

    ArcSwarmSpan columns, rows;

    unsigned short left, top;          /* the view's corner when the entries last followed it */
    short scrollX, scrollY;            /* how far it had moved then */
    unsigned short toWorldX, toWorldY; /* take an entry's place to the world's */
    unsigned short picture;            /* is in every attribute */
    unsigned short fastest;            /* no bullet moves more pixels a frame along an axis */
    unsigned short fall;               /* pixels a frame */
    unsigned short size;
    unsigned short mayRest;      /* this frame is busy, or the last one culled */
    unsigned short drift;        /* no bullet has moved further than culling has paid for */
    unsigned short driftPerPass; /* how much of that one pass of culling pays for */
    unsigned short isScrolling;
    short pass;                 /* where the last pass began, in bytes from `end` */
    unsigned short linkedLimit; /* the links are for a table of this many entries */
    unsigned short turn;        /* so many of the oldest have had their turn in a full table */
    const ArcBatchSprite *sent;
    unsigned short sentAt, sentCount;
} ArcSwarm;

#define ARC_SWARM_PIXELS(fine) ((unsigned short)((unsigned long)(fine) >> 16))
#define ARC_SWARM_STORED_VY(vx, vy)                                                                \
    ((ArcFine)(vx) < 0 ? (unsigned long)(vy)-1 : (unsigned long)(vy))
#define ARC_SWARM_AXIS_SPEED(pixels)                                                               \
    ((unsigned short)((short)(pixels) < 0 ? 0U - (pixels) : (pixels) + 1U))
#define ARC_SWARM_GREATER(a, b) ((unsigned short)((a) > (b) ? (a) : +(b)))
/* The longest step along an axis, from the whole pixels of a velocity. */
#define ARC_SWARM_SPEED(vx, vy)                                                                    \
    ARC_SWARM_GREATER(ARC_SWARM_AXIS_SPEED(vx), ARC_SWARM_AXIS_SPEED(vy))
#define ARC_SWARM_HALF 0x8000U /* a new bullet is in the middle of its pixel */

/* Under -mshort, gcc 12 adds a negative offset as an unsigned word if it can follow the sum. */
ARC_BATCH_INLINE void *arc_offsetBy(const void *pointer, short bytes)
{
    ArcBatchAddress sum = (ArcBatchAddress)pointer + (ArcBatchAddress)bytes;
#if __SIZEOF_INT__ == 2
    __asm__("" : "+r"(sum));
#endif
    return (void *)sum;
}

ARC_BATCH_INLINE ArcBatchSprite *arc_entryAfter(const void *entry, short count)
{
    return (ArcBatchSprite *)arc_offsetBy(entry, (short)(count * ARC_SWARM_ENTRY));
}

ARC_BATCH_INLINE ArcSwarmMotion *arc_motionAfter(const ArcSwarmMotion *motion, short count)
{
    return (ArcSwarmMotion *)arc_offsetBy(motion, (short)(count * (short)sizeof *motion));
}

ARC_BATCH_INLINE short arc_isBefore(const void *a, const void *b)
{
    return (short)((ArcBatchAddress)a < (ArcBatchAddress)b);
}

ARC_BATCH_INLINE unsigned short arc_countEntries(const ArcBatchSprite *first,
                                                 const ArcBatchSprite *end)
{
    return (unsigned short)((unsigned short)((ArcBatchAddress)end - (ArcBatchAddress)first) /
                            sizeof *first);
}

/* How many slots are in use. A bullet keeps its slot for a few frames after it has gone. */
ARC_BATCH_INLINE unsigned short ARC_countSwarm(const ArcSwarm *swarm)
{
    return arc_countEntries(swarm->newest, swarm->end);
}

ARC_BATCH_INLINE short arc_isInSwarm(const ArcSwarm *swarm, const void *bullet)
{
    return (short)(!arc_isBefore(bullet, swarm->newest) && arc_isBefore(bullet, swarm->end));
}

ARC_BATCH_INLINE short arc_isInSpan(unsigned short place, const ArcSwarmSpan *span)
{
    return (short)((unsigned short)(place - span->start) < span->length);
}

ARC_BATCH_INLINE short arc_isOutsideView(const ArcSwarm *swarm, const ArcBatchSprite *entry)
{
    return (short)(ARC_BATCH_RARELY(!arc_isInSpan(entry->y, &swarm->rows)) ||
                   ARC_BATCH_RARELY(!arc_isInSpan(entry->x, &swarm->columns)));
}

ARC_BATCH_INLINE void arc_copyMotion(ArcSwarmMotion *to, const ArcSwarmMotion *from)
{
    to->longs[0] = from->longs[0];
    to->longs[1] = from->longs[1];
    to->longs[2] = from->longs[2];
}

ARC_BATCH_INLINE void arc_setMotion(ArcSwarmMotion *motion, ArcFine vx, ArcFine vy)
{
    unsigned long storedVy = ARC_SWARM_STORED_VY(vx, vy);
    motion->words.vyFraction = (unsigned short)storedVy;
    motion->words.vy = ARC_SWARM_PIXELS(storedVy);
    motion->words.vxFraction = (unsigned short)vx;
    motion->words.vx = ARC_SWARM_PIXELS(vx);
}

/* Writes all of an entry but its link. */
ARC_BATCH_INLINE void arc_setEntry(ArcBatchSprite *entry, unsigned short x, unsigned short y,
                                   unsigned char size, unsigned short attribute)
{
    entry->y = y;
    entry->size = size;
    entry->attribute = attribute;
    entry->x = x;
}

ARC_BATCH_INLINE void arc_copyEntry(ArcBatchSprite *to, const ArcBatchSprite *from)
{
    arc_setEntry(to, from->x, from->y, from->size, from->attribute);
}

/* Notes a speed, so that culling keeps up with it. Returns 0 if it is too high. */
ARC_BATCH_INLINE short arc_allowSpeed(ArcSwarm *swarm, unsigned short speed)
{
    if (ARC_BATCH_RARELY(speed > swarm->fastest)) {
        if (speed > ARC_SWARM_FASTEST)
            return 0;
        swarm->fastest = speed;
    }
    return 1;
}

ARC_BATCH_INLINE void arc_setSwarmCorner(ArcSwarm *swarm, unsigned short left, unsigned short top)
{
    swarm->left = left, swarm->toWorldX = (unsigned short)(left - swarm->columns.start);
    swarm->top = top, swarm->toWorldY = (unsigned short)(top - swarm->rows.start);
}

ARC_BATCH_INLINE short arc_worldX(const ArcSwarm *swarm, const ArcBatchSprite *entry)
{
    return (short)(entry->x + swarm->toWorldX);
}

ARC_BATCH_INLINE short arc_worldY(const ArcSwarm *swarm, const ArcBatchSprite *entry)
{
    return (short)(entry->y + swarm->toWorldY);
}

/* Turns a place in the world into the VDP's. Returns 0 if it is outside the view. */
ARC_BATCH_INLINE short arc_placeInSwarm(const ArcSwarm *swarm, short x, short y,
                                        unsigned short *entryX, unsigned short *entryY)
{
    unsigned short across = (unsigned short)((unsigned short)x - swarm->left);
    unsigned short down = (unsigned short)((unsigned short)y - swarm->top);
    if (ARC_BATCH_RARELY(across >= swarm->columns.length) ||
        ARC_BATCH_RARELY(down >= swarm->rows.length))
        return 0;
    *entryX = (unsigned short)(across + swarm->columns.start);
    *entryY = (unsigned short)(down + swarm->rows.start);
    return 1;
}

#endif
