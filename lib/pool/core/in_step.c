/* Animations that all of a pool's bullets show in step.
 *
 * Such bullets would all wake on the same frame, which makes that frame slow. So with the assembly,
 * unless their picture also turns, they do not wake for it. One chore gives them all their next
 * picture instead. The C specification has each bullet find its own. */
#include "in_step.h"

/* Returns the picture at `clock` in the low word, and the frames that it has left in the high. */
ARC_INLINE ArcU32 findPicture(const ArcPictures *pictures, ArcU32 clock)
{
    ArcU16 lap = pictures->lap; /* often a power of two, which needs no division */
    ArcU16 inLap = lap & (lap - 1) ? arc_remainder(clock, lap) : (ArcU16)(clock & (lap - 1U));
    ArcU32 shown = arc_divu(inLap, pictures->period);
    return arc_joinWords((ArcU16)(pictures->period - (shown >> 16)), (ArcU16)shown);
}

static void showNextPictures(ArcPool *pool);

ARC_INLINE void scheduleStep(ArcPool *pool, ArcU16 updates)
{
    if (!pool->updatesToStep || updates < pool->updatesToStep)
        pool->updatesToStep = updates;
    pool->keepInStep = showNextPictures;
    pool->choresAt = 0;
}

/* The attribute for the coming update. */
static __attribute__((noinline)) ArcU16 findNextAttribute(ArcPool *pool,
                                                          const ArcPictures *pictures)
{
    ArcU32 found = findPicture(pictures, pool->clock + 1);
    scheduleStep(pool, (ArcU16)(found >> 16));
    return pictures->attributes[(ArcU16)found];
}

typedef struct {
    const void *pictures;
    ArcU16 attribute;
} ArcKnown;

/* It remembers the last three animations that it has met. */
static void showNextPictures(ArcPool *pool)
{
    ArcKnown newest = {pool, 0}, older = newest, oldest = newest; /* `pool` matches no pictures */
    ArcBullet *bullet = &pool->head;
    for (ArcU16 left = pool->linked; left; left--) {
        bullet = bullet->next;
        const ArcPictures *pictures = bullet->pictures;
        if (pictures == newest.pictures) {
            bullet->attribute = newest.attribute ^ bullet->flip;
        } else if (pictures == older.pictures) {
            bullet->attribute = older.attribute ^ bullet->flip;
        } else if (pictures == oldest.pictures) {
            bullet->attribute = oldest.attribute ^ bullet->flip;
        } else if (pictures && bullet->kind != ARC_KIND_NONE && pictures->isShared) {
            oldest = older;
            older = newest;
            newest.pictures = pictures;
            newest.attribute = findNextAttribute(pool, pictures);
            bullet->attribute = newest.attribute ^ bullet->flip;
        }
    }
}

ArcU16 arc_fallInStep(ArcPool *pool, ArcBullet *bullet)
{
    const ArcPictures *pictures = bullet->pictures;
    ArcU32 found = findPicture(pictures, pool->clock);
    ArcU16 framesLeft = (ArcU16)(found >> 16);
    bullet->pictureDue = (ArcU8)(pool->clock + framesLeft);
    if (!pictures->isShared) {
        bullet->picture = (ArcU8)arc_mulu((ArcU16)found, pictures->facings);
        return 1;
    }
    bullet->picture = (ArcU8)found;
    if (ARC_ASSEMBLY)
        scheduleStep(pool, framesLeft);
    return ARC_NEVER;
}
