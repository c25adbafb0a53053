/* arcbake player: batch loops, for a game that keeps its bullets in its own arrays. MIT licence.
 *
 * One call moves a whole array, writes its sprites, and lists the few bullets that need the game's
 * attention. It never adds or removes a bullet. This header and arcbake_batch.s need no other file.
 *
 *     SPR_update();
 *     ARC_beginBatch(&batch, cameraX, cameraY);
 *     for (short i = ARC_stepMovers(&batch, bolts, count, events); i--;)
 *         *(ArcMover *)events[i].bullet = bolts[--count];
 *     VDP_updateSprites(ARC_endBatch(&batch), DMA_QUEUE);
 *
 * A bullet's position is the top left corner of its sprite, in world pixels. */
#ifndef ARCBAKE_BATCH_H
#define ARCBAKE_BATCH_H

#ifdef __cplusplus
extern "C" {
#endif

/* 16.16 pixels, in 32 bits. */
#if __SIZEOF_LONG__ == 4
typedef long ArcFine;
#else
typedef int ArcFine;
#endif

/* An element of an array is an ArcMover or an ArcRider, or a structure that begins with one. */

/* A bullet with a velocity. Both that and its position are 16.16 pixels. */
typedef struct {
    ArcFine vy, y, vx, x;
    unsigned short attribute; /* as from TILE_ATTR_FULL */
} ArcMover;

/* A bullet that replays a baked table. To start one, set `next` to name_xy[1] and `framesLeft` to
 * NAME_FRAMES. */
typedef struct {
    unsigned short framesLeft;
    const short *next; /* the pair to show on the next step */
    short x, y;        /* what the pairs are added to */
    unsigned short attribute;
} ArcRider;

typedef enum {
    ARC_NEAR,    /* it is on the screen, and in the watched area */
    ARC_OUTSIDE, /* it is off the screen; leave it in the array if it may come back */
    ARC_AT_END   /* the rider showed its last pair on an earlier step, and is no longer drawn */
} ArcNews;

typedef struct {
    void *bullet;
    short x, y;          /* its position */
    unsigned short what; /* an ArcNews */
} ArcEvent;

/* An entry of the sprite table, laid out as SGDK's VDPSprite. */
typedef struct __attribute__((may_alias)) {
    unsigned short y;
    unsigned char size, link;
    unsigned short attribute, x;
} ArcBatchSprite;

/* What the calls of one frame share. The assembly relies on this order. */
typedef struct {
    /* The game may change these two between calls. */
    unsigned short size;    /* of the sprites, as from SGDK's SPRITE_SIZE */
    unsigned short picture; /* is added to every attribute, to animate */

    /* A game that writes entries of its own links each to the next, and counts them in `used`. */
    ArcBatchSprite *table;
    unsigned short used, room;

    /* The rest is private. The view is the screen, with a margin above it and to its left. */
    unsigned short width, inset; /* the inset turns a place in the view into the VDP's */
    unsigned short left, top;
    unsigned short watchTop; /* the watched area's first row in the view */
    unsigned short height;
    unsigned short watchEnd; /* the row after its last */
    unsigned short watchLeft, watchWidth;
} ArcBatch;

#define ARC_BATCH_INLINE static inline __attribute__((always_inline, unused))
#define ARC_BATCH_CORNER 128 /* of the screen, as the VDP counts */

/* Sets up a batch for a sprite table, such as SGDK's vdpSpriteCache. The screen is 320 or 256
 * pixels wide, and 224 or 240 high. `margin` is the largest sprite's size less one, up to 127.
 * Sprites are one tile until `size` is changed. */
ARC_BATCH_INLINE void ARC_initBatch(ArcBatch *batch, void *table, unsigned short width,
                                    unsigned short height, unsigned short margin)
{
    batch->size = batch->picture = 0;
    batch->table = (ArcBatchSprite *)table;
    batch->room = width / 4; /* the VDP has 80 sprites or 64 */
    batch->width = (unsigned short)(width + margin);
    batch->height = (unsigned short)(height + margin);
    batch->inset = (unsigned short)(ARC_BATCH_CORNER - margin);
}

/* Begins a frame, with that world pixel at the screen's top left. Bullets go after the sprites that
 * are in the table. Those must be linked in order from entry 0, as SPR_update() leaves them. A game
 * with none sets entry 0's `y` and `link` to 0. */
ARC_BATCH_INLINE void ARC_beginBatch(ArcBatch *batch, short cameraX, short cameraY)
{
    ArcBatchSprite *last = batch->table;
    unsigned short used = 1;
    for (; last->link; last++)
        used++;
    last->link = (unsigned char)used;
    batch->used = used;
    batch->left = (unsigned short)((unsigned short)cameraX - ARC_BATCH_CORNER + batch->inset);
    batch->top = (unsigned short)((unsigned short)cameraY - ARC_BATCH_CORNER + batch->inset);
    batch->watchTop = batch->watchEnd = batch->height;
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
    short top = (short)((unsigned short)y - batch->top);
    batch->watchTop = arc_keepInView(batch, top);
    batch->watchEnd = arc_keepInView(batch, (long)top + (long)height);
    batch->watchLeft = (unsigned short)((unsigned short)x - batch->left);
    batch->watchWidth = width;
}

/* Each of these steps the first `count` elements of an array by one frame, and draws those on the
 * screen while the table has room. It returns how many events it wrote. There is at most one for
 * each element, so `events` needs as many places as the array. They come in the array's order: take
 * them from last to first, and you can remove a bullet by copying the array's last one over it. */
#define ARC_stepMovers(batch, array, count, events)                                                \
    arc_stepMovers(batch, array, events, count, sizeof *(array))
#define ARC_stepPixelRiders(batch, array, count, events)                                           \
    arc_stepPixelRiders(batch, array, events, count, sizeof *(array))
#define ARC_stepFix16Riders(batch, array, count, events)                                           \
    arc_stepFix16Riders(batch, array, events, count, sizeof *(array))

/* Ends the frame's list of sprites. Returns how many entries to send to the VDP. */
ARC_BATCH_INLINE unsigned short ARC_endBatch(ArcBatch *batch)
{
    batch->table[(short)(batch->used - 1)].link = 0;
    return batch->used;
}

/* ---- The rest is private. ---- */

/* The numbers are long, so that they are passed alike with and without -mshort. */
#define ARC_BATCH_LOOP(name)                                                                       \
    short name(ArcBatch *batch, void *array, ArcEvent *events, long count, unsigned long stride)

#if defined(__m68k__) && !defined(ARC_PLAIN_C)

ARC_BATCH_LOOP(arc_stepMovers);
ARC_BATCH_LOOP(arc_stepPixelRiders);
ARC_BATCH_LOOP(arc_stepFix16Riders);

#else /* This C specifies the assembly, and takes its place on other processors. */

/* Draws the bullet whose event is filled in but for `what`. Returns 1 if it has news, or else 0. */
static inline short arc_showInBatch(ArcBatch *batch, ArcEvent *event, unsigned short attribute)
{
    unsigned short x = (unsigned short)((unsigned short)event->x - batch->left);
    unsigned short y = (unsigned short)((unsigned short)event->y - batch->top);
    event->what = ARC_OUTSIDE;
    if (x >= batch->width || y >= batch->height)
        return 1;
    if (batch->used < batch->room) {
        ArcBatchSprite *sprite = &batch->table[(short)batch->used++];
        sprite->y = (unsigned short)(y + batch->inset);
        sprite->size = (unsigned char)batch->size;
        *(volatile unsigned char *)&sprite->link = (unsigned char)batch->used;
        sprite->attribute = (unsigned short)(attribute + batch->picture);
        sprite->x = (unsigned short)(x + batch->inset);
    }
    event->what = ARC_NEAR;
    return (short)(y >= batch->watchTop && y < batch->watchEnd &&
                   (unsigned short)(x - batch->watchLeft) < batch->watchWidth);
}

static inline ARC_BATCH_LOOP(arc_stepMovers)
{
    short reported = 0;
    for (char *element = (char *)array; count--; element += stride) {
        ArcMover *mover = (ArcMover *)element;
        ArcEvent *event = events + reported;
        mover->x = (ArcFine)((unsigned long)mover->x + (unsigned long)mover->vx);
        mover->y = (ArcFine)((unsigned long)mover->y + (unsigned long)mover->vy);
        event->bullet = mover;
        event->x = (short)(mover->x >> 16);
        event->y = (short)(mover->y >> 16);
        reported = (short)(reported + arc_showInBatch(batch, event, mover->attribute));
    }
    return reported;
}

/* A table's value has so many bits of fraction, and is rounded to the nearest pixel. */
static inline short arc_addOffset(short origin, short value, int fractionBits)
{
    return (short)(origin + (((long)value + (1L << fractionBits >> 1)) >> fractionBits));
}

static inline short arc_stepRiders(ArcBatch *batch, void *array, ArcEvent *events, long count,
                                   unsigned long stride, int fractionBits)
{
    short reported = 0;
    for (char *element = (char *)array; count--; element += stride) {
        ArcRider *rider = (ArcRider *)element;
        ArcEvent *event = events + reported;
        int isAtEnd = !rider->framesLeft;
        if (isAtEnd)
            rider->next -= 2; /* report its last pair again */
        else
            rider->framesLeft--;
        event->bullet = rider;
        event->x = arc_addOffset(rider->x, *rider->next++, fractionBits);
        event->y = arc_addOffset(rider->y, *rider->next++, fractionBits);
        event->what = ARC_AT_END;
        if (isAtEnd || arc_showInBatch(batch, event, rider->attribute))
            reported++;
    }
    return reported;
}

static inline ARC_BATCH_LOOP(arc_stepPixelRiders)
{
    return arc_stepRiders(batch, array, events, count, stride, 0);
}

static inline ARC_BATCH_LOOP(arc_stepFix16Riders)
{
    return arc_stepRiders(batch, array, events, count, stride, 6);
}

#endif

#ifdef __cplusplus
}
#endif

#endif
