/* arcbake player: a pool's slots, from firing to landing. */
#include "arcbake_pool.h"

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
    bullet->next = pool->free;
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
    for (ArcU16 index = 0; index < capacity; index++, bullets++) {
        bullets->handle = index;
        bullets->previous = 0;
    }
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
    for (ArcBullet *bullet = arc_bulletAt(pool, pool->capacity); bullet != pool->bullets;)
        release(pool, --bullet);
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
        room = room->next;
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
    ArcU16 written = arc_writeSprites(pool, table, first, limit);
    pool->still = 0;
    return written;
}

ARC_INLINE void unschedule(ArcPool *pool, const ArcBullet *bullet)
{
    ArcBullet **slot = arc_wheelSlot(pool, bullet->due);
    if (*slot == bullet)
        *slot = bullet->next;
    else
        bullet->previous->next = bullet->next;
    if (bullet->next)
        bullet->next->previous = bullet->previous;
}

ARC_INLINE void removeBullet(ArcPool *pool, ArcBullet *bullet)
{
    if (pool->unreported == bullet)
        pool->unreported = bullet->next;
    unschedule(pool, bullet);
    arc_leaveLane(pool, bullet);
    release(pool, bullet);
}

/* Makes this frame the bullet's last. Ended bullets lead the wheel's next slot, where
 * ARC_nextLanded finds them and the next update removes them. */
ARC_INLINE void endFlight(ArcPool *pool, ArcBullet *bullet, ArcEnding ending)
{
    unschedule(pool, bullet);
    arc_schedule(pool, bullet, pool->clock + ARC_TICK);
    bullet->state |= (ArcU16)(ending << ARC_STATE_ENDING_SHIFT);
    pool->unreported = bullet;
}

/* Places a lob so that the step to come ends exactly on its target. */
static void snapLob(const ArcBullet *bullet)
{
    ArcLive *live = (ArcLive *)bullet->track;
    ArcU32 stepY = live->velocityY + *arc_prefixOf(bullet->track, ARC_LANE_LOBBED);
    arc_placeLive(live, arc_pixelCenter((ArcS16)bullet->flight.live.target.x) - live->velocityX,
                  arc_pixelCenter((ArcS16)bullet->flight.live.target.y) - stepY);
}

void arc_settleDue(ArcPool *pool)
{
    ArcBullet *next = *arc_wheelSlot(pool, pool->clock);
    pool->unreported = 0;
    while (next) {
        ArcBullet *bullet = next;
        next = bullet->next;
        if (bullet->due != pool->clock)
            continue; /* it has whole turns of the wheel to go */
        if (ARC_getEnding(bullet) != ARC_FLYING) {
            removeBullet(pool, bullet);
            continue;
        }
        if (arc_laneOf(bullet) == ARC_LANE_LOBBED)
            snapLob(bullet);
        endFlight(pool, bullet, arc_laneOf(bullet) == ARC_LANE_AIMED ? ARC_EXPIRED : ARC_LANDED);
    }
}

/* Whether a coordinate is outside the view, and its velocity does not lead back in. */
ARC_INLINE ArcBool isLeaving(ArcU16 corner, ArcU16 shift, ArcU16 extent, ArcU32 velocity)
{
    ArcS16 inView = (ArcS16)(corner + shift);
    return inView < 0 ? (ArcS32)velocity <= 0 : (ArcU16)inView >= extent && (ArcS32)velocity >= 0;
}

void arc_endStrays(ArcPool *pool)
{
    while (pool->strayTotal) {
        ArcBullet *bullet = arc_bulletAt(pool, pool->strays[--pool->strayTotal]);
        const ArcLive *live = (const ArcLive *)bullet->track;
        if ((isLeaving(live->corner.x, pool->view.shiftX, pool->width, live->velocityX) ||
             isLeaving(live->corner.y, pool->view.shiftY, pool->height, live->velocityY)) &&
            ARC_getEnding(bullet) == ARC_FLYING) {
            bullet->flight.live.frames = ARC_getFrame(pool, bullet);
            endFlight(pool, bullet, ARC_ESCAPED);
        }
    }
}

ArcBullet *ARC_nextLanded(ArcPool *pool)
{
    ArcBullet *bullet = pool->unreported;
    if (!bullet || ARC_getEnding(bullet) == ARC_FLYING) {
        pool->unreported = 0;
        return 0;
    }
    pool->unreported = bullet->next;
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
    if (bullet && bullet->state != ARC_NO_LANE)
        removeBullet(pool, bullet);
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
        total = (ArcU16)(total + pool->counts[lane]);
    return total;
}
