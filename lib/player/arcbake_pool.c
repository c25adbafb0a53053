/* arcbake player: a pool's slots, from firing to landing. */
#include "arcbake_quirks.h"

#include "arcbake_pool.h"

#define CALLED_BY_ASSEMBLY __attribute__((used))
#define GENERATION 0x100U
#define MAX_MARGIN (ARC_SCREEN_CORNER - 1) /* a sprite at x = 0 would hide others */
#define MAX_SCREEN (512U - ARC_SCREEN_CORNER)

/* Frees a slot and outdates its handle. */
ARC_INLINE void release(ArcPool *pool, ArcBullet *bullet)
{
    bullet->handle += GENERATION;
    if (bullet->handle < GENERATION)
        bullet->handle += GENERATION;
    bullet->state = ARC_NO_LANE;
    bullet->until.free = pool->free;
    pool->free = bullet;
}

void arc_initPool(ArcPool *pool, ArcU16 capacity, ArcBullet *bullets, ArcReplay *plain,
                  ArcMirrored *mirrored, ArcLobbed *live)
{
    pool->bullets = bullets;
    pool->capacity = capacity;
    pool->clock = 0;
    pool->still = 0;
    pool->strayTotal = 0;
    for (ArcU16 index = 0; index < capacity; index++)
        arc_bulletAt(pool, index)->handle = index;
    arc_initLanes(pool, plain, mirrored, live);
    pool->view.inset = ARC_SCREEN_CORNER;
    ARC_setCamera(pool, 0, 0);
    ARC_setScreen(pool, 320, 224, 31);
    pool->drawnView.shiftX = pool->drawnView.shiftY = pool->drawnView.inset = 0;
    ARC_clearPool(pool);
}

void ARC_clearPool(ArcPool *pool)
{
    pool->free = 0;
    pool->unreported = 0;
    for (ArcU16 index = pool->capacity; index;)
        release(pool, arc_bulletAt(pool, --index));
    /* volatile keeps the compiler from calling memset, which a bare ROM lacks. */
    ArcBullet *volatile *slot = pool->wheel;
    for (ArcU16 left = ARC_WHEEL_SLOTS; left; left--)
        *slot++ = 0;
    arc_emptyLanes(pool);
}

void ARC_setScreen(ArcPool *pool, ArcU16 width, ArcU16 height, ArcU16 margin)
{
    if (margin > MAX_MARGIN)
        margin = MAX_MARGIN;
    ArcU16 inset = (ArcU16)(ARC_SCREEN_CORNER - margin);
    ArcU16 growth = (ArcU16)(pool->view.inset - inset);
    pool->view.shiftX = (ArcU16)(pool->view.shiftX + growth);
    pool->view.shiftY = (ArcU16)(pool->view.shiftY + growth);
    pool->view.inset = inset;
    pool->width = (ArcU16)((width < MAX_SCREEN ? width : MAX_SCREEN) + margin);
    pool->height = (ArcU16)((height < MAX_SCREEN ? height : MAX_SCREEN) + margin);
}

static const ArcPath *nextOfFan(const ArcPath *path)
{
    return path->next ? (const ArcPath *)arc_follow(&path->table, path->next) : 0;
}

ArcU16 ARC_fireFan(ArcPool *pool, const ArcPath *first, ArcS16 x, ArcS16 y, ArcU16 flip,
                   const ArcLook *look, ArcU16 user, ArcHandle *handles)
{
    if (!first || (first->table.tag != ARC_TAG_PIXEL && first->table.tag != ARC_TAG_FIX16))
        return 0;
    const ArcBullet *room = pool->free;
    for (const ArcPath *path = first; path; path = nextOfFan(path)) {
        if (!room)
            return 0;
        room = room->until.free;
    }
    ArcU16 fired = 0;
    for (const ArcPath *path = first; path; path = nextOfFan(path), fired++) {
        ArcHandle handle = ARC_fire(pool, path, x, y, flip, look, user);
        if (handles)
            *handles++ = handle;
    }
    return fired;
}

ArcU16 ARC_drawPool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    pool->still = 1;
    ArcU16 written = arc_flyLanes(pool, 1, table, first, limit);
    pool->still = 0;
    return written;
}

static void unschedule(ArcPool *pool, const ArcBullet *bullet)
{
    ArcBullet **link = arc_wheelSlot(pool, bullet->until.due);
    while (*link != bullet)
        link = &(*link)->next;
    *link = bullet->next;
}

/* Makes this frame the last of a bullet that is in no slot. Ended bullets lead the wheel's next
 * slot, where ARC_nextLanded finds them and the next update removes them. */
ARC_INLINE void endFlight(ArcBullet **nextSlot, ArcU32 clock, ArcBullet *bullet, ArcEnding ending)
{
    arc_schedule(nextSlot, bullet, clock + ARC_TICK);
    bullet->state |= (ArcU16)(ending << ARC_STATE_ENDING_SHIFT);
}

/* The bullet, if there is one and its flight has ended; else null. */
ARC_INLINE ArcBullet *ifEnded(ArcBullet *bullet)
{
    return bullet && ARC_getEnding(bullet) != ARC_FLYING ? bullet : 0;
}

/* Places a lob so that the step to come ends exactly on its target. */
static void snapLob(const ArcBullet *bullet)
{
    ArcLive *live = (ArcLive *)bullet->track;
    ArcU32 stepY = live->velocityY + *arc_prefixOf(bullet->track, ARC_LANE_LOBBED);
    arc_placeLive(live, arc_pixelCenter(bullet->target.x) - live->velocityX,
                  arc_pixelCenter(bullet->target.y) - stepY);
}

CALLED_BY_ASSEMBLY void arc_settleDue(ArcPool *pool)
{
    ArcU32 clock = pool->clock;
    ArcBullet **nextSlot = arc_wheelSlot(pool, clock + ARC_TICK);
    for (ArcBullet **link = arc_wheelSlot(pool, clock); *link;) {
        ArcBullet *bullet = *link;
        if (bullet->until.due != clock) { /* it has whole turns of the wheel to go */
            link = &bullet->next;
            continue;
        }
        *link = bullet->next;
        if (ARC_getEnding(bullet) != ARC_FLYING) {
            arc_leaveLane(pool, bullet);
            release(pool, bullet);
        } else if (bullet->state == ARC_LANE_AIMED) {
            endFlight(nextSlot, clock, bullet, ARC_EXPIRED);
        } else {
            if (bullet->state == ARC_LANE_LOBBED)
                snapLob(bullet);
            endFlight(nextSlot, clock, bullet, ARC_LANDED);
        }
    }
    pool->unreported = ifEnded(*nextSlot);
}

/* Whether a coordinate is outside the view, and its velocity does not lead back in. */
ARC_INLINE ArcBool isLeaving(ArcU16 corner, ArcU16 shift, ArcU16 extent, ArcU32 velocity)
{
    ArcS16 inView = (ArcS16)(corner + shift);
    return inView < 0 ? (ArcS32)velocity <= 0 : (ArcU16)inView >= extent && (ArcS32)velocity >= 0;
}

CALLED_BY_ASSEMBLY void arc_endStrays(ArcPool *pool)
{
    while (pool->strayTotal) {
        ArcBullet *bullet = arc_bulletAt(pool, pool->strays[--pool->strayTotal]);
        const ArcLive *live = (const ArcLive *)bullet->track;
        if ((isLeaving(live->corner.x, pool->view.shiftX, pool->width, live->velocityX) ||
             isLeaving(live->corner.y, pool->view.shiftY, pool->height, live->velocityY)) &&
            ARC_getEnding(bullet) == ARC_FLYING) {
            bullet->flight.live.frames = ARC_getFrame(pool, bullet);
            unschedule(pool, bullet);
            endFlight(arc_wheelSlot(pool, pool->clock + ARC_TICK), pool->clock, bullet,
                      ARC_ESCAPED);
            pool->unreported = bullet;
        }
    }
}

ArcBullet *ARC_nextLanded(ArcPool *pool)
{
    ArcBullet *bullet = pool->unreported;
    if (bullet)
        pool->unreported = ifEnded(bullet->next);
    return bullet;
}

ArcBullet *ARC_nextBullet(const ArcPool *pool, const ArcBullet *previous)
{
    ArcBullet *end = arc_bulletAt(pool, pool->capacity);
    ArcBullet *bullet = previous ? (ArcBullet *)previous + 1 : pool->bullets;
    for (; bullet != end; bullet++)
        if (bullet->state != ARC_NO_LANE)
            return bullet;
    return 0;
}

ArcBullet *ARC_findBullet(const ArcPool *pool, ArcHandle handle)
{
    if ((ArcU8)handle >= pool->capacity)
        return 0;
    ArcBullet *bullet = arc_bulletAt(pool, (ArcU8)handle);
    return bullet->handle == handle && bullet->state != ARC_NO_LANE ? bullet : 0;
}

void ARC_removeBullet(ArcPool *pool, ArcBullet *bullet)
{
    if (!bullet || bullet->state == ARC_NO_LANE)
        return;
    if (pool->unreported == bullet)
        pool->unreported = ifEnded(bullet->next);
    unschedule(pool, bullet);
    arc_leaveLane(pool, bullet);
    release(pool, bullet);
}

ArcBool ARC_cancel(ArcPool *pool, ArcHandle handle)
{
    ArcBullet *bullet = ARC_findBullet(pool, handle);
    ARC_removeBullet(pool, bullet);
    return bullet != 0;
}

ArcU16 ARC_countBullets(const ArcPool *pool)
{
    ArcU16 total = 0;
    for (ArcU16 lane = 0; lane < ARC_LANES; lane++)
        total = (ArcU16)(total + pool->lanes[lane].count);
    return total;
}
