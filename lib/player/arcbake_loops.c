/* arcbake player: the frame's loops in plain C. They say what the assembly must do, and they are
 * what runs on other processors and under ARC_PLAIN_C. */
#include "arcbake_quirks.h"

#include "arcbake_loops.h"

typedef struct {
    ArcPool *pool;
    ArcSprite *out;
    ArcU16 room;
    ArcU32 look; /* size, link and attribute of the next sprite */
} ArcPen;

/* Returns the corner, shifted into the view. */
static ArcCorner replay(const ArcPool *pool, ArcU8 *track, ArcU16 lane)
{
    ArcReplay *self = (ArcReplay *)track;
    const ArcS16 *pair = (const ArcS16 *)(self->at.cursor + pool->clock);
    ArcU32 mask = lane >= ARC_LANE_MIRRORED_PIXEL ? *arc_prefixOf(track, lane) : 0;
    /* Inverting is negating less one: a pixel track's origin makes up the one, and in fix16 it
     * turns rounding halves up into rounding halves down, as a mirror image needs. */
    ArcS16 seen[2];
    seen[0] = (ArcS16)(pair[0] ^ (ArcS16)(mask >> 16));
    seen[1] = (ArcS16)(pair[1] ^ (ArcS16)mask);
    ArcU16 tag = lane & 1 ? ARC_TAG_FIX16 : ARC_TAG_PIXEL;
    ArcCorner corner;
    corner.x = (ArcU16)(arc_pixelOffset(tag, seen, 0) + self->originX + pool->view.shiftX);
    corner.y = (ArcU16)(arc_pixelOffset(tag, seen, 1) + self->originY + pool->view.shiftY);
    self->drawn.x = corner.x;
    self->drawn.y = (ArcU16)(corner.y + pool->view.inset);
    return corner;
}

/* Returns the corner, shifted into the view. */
static ArcCorner move(const ArcPool *pool, ArcU8 *track, ArcU16 lane)
{
    ArcLive *self = (ArcLive *)track;
    if (!pool->still) {
        if (lane == ARC_LANE_LOBBED)
            self->velocityY += *arc_prefixOf(track, lane);
        arc_placeLive(self, arc_liveX(self) + self->velocityX, arc_liveY(self) + self->velocityY);
    }
    ArcCorner corner;
    corner.x = (ArcU16)(self->corner.x + pool->view.shiftX);
    corner.y = (ArcU16)(self->corner.y + pool->view.shiftY);
    return corner;
}

static ArcBool draw(ArcPen *pen, ArcU16 x, ArcU16 y)
{
    const ArcPool *pool = pen->pool;
    if (!pen->room || y >= pool->height || x >= pool->width) {
        pen->look -= ARC_LINK_STEP;
        return 0;
    }
    ArcSprite *sprite = pen->out++;
    pen->room--;
    sprite->y = (ArcU16)(y + pool->view.inset);
    sprite->size = (ArcU8)(pen->look >> 24);
    sprite->link = (ArcU8)(pen->look >> 16);
    sprite->attribute = (ArcU16)pen->look;
    sprite->x = (ArcU16)(x + pool->view.inset);
    return 1;
}

static void flyTrack(ArcPen *pen, ArcU8 *track, ArcU16 lane)
{
    ArcPool *pool = pen->pool;
    ArcCorner corner = lane >= ARC_LANE_AIMED ? move(pool, track, lane) : replay(pool, track, lane);
    ArcU32 lookStep = *arc_lookStepOf(track, lane);
    if (!(lane & 1))
        pen->look += lookStep;
    if (!draw(pen, corner.x, corner.y) && lane == ARC_LANE_AIMED && !pool->still)
        pool->strays[pool->strayTotal++] = (ArcU8)((ArcLive *)track)->owner;
    if (lane & 1)
        pen->look -= lookStep;
}

static void flyLane(ArcPen *pen, ArcU16 index)
{
    const ArcLane *lane = &pen->pool->lanes[index];
    ArcBool odd = index & 1;
    ArcU8 *track = odd ? lane->edge : lane->first;
    if (odd)
        pen->look += lane->look - ARC_LINK_STEP;
    for (ArcU16 left = lane->count; left; left--) {
        flyTrack(pen, track, index);
        track = arc_offset(track, (ArcS16)(odd ? -lane->stride : lane->stride));
    }
    pen->look += odd ? (ArcU32)ARC_LINK_STEP : -lane->look;
}

ArcU16 arc_flyLanesInC(ArcPool *pool, ArcSprite *out, ArcU16 first, ArcU16 limit)
{
    if (!pool->still) {
        pool->clock += ARC_TICK;
        if (*arc_wheelSlot(pool, pool->clock))
            arc_settleDue(pool);
    }
    ArcPen pen;
    pen.pool = pool;
    pen.out = out;
    pen.room = limit;
    pen.look = (ArcU32)(first + 1) << 16;
    pool->drawnView.shiftX = pool->view.shiftX;
    pool->drawnView.shiftY = pool->view.shiftY;
    pool->drawnView.inset = pool->view.inset;
    for (ArcU16 lane = 0; lane < ARC_LANES; lane++)
        flyLane(&pen, lane);
    arc_endStrays(pool);
    if (pen.room != limit)
        arc_endLinks(pen.out);
    return (ArcU16)(limit - pen.room);
}
