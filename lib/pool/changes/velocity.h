/* Changing the velocity of a bullet of any kind. */
#ifndef ARC_CHANGES_VELOCITY_H
#define ARC_CHANGES_VELOCITY_H

#include "../arcbake_pool.h"

/* Readies a flying bullet to have its velocity changed. It may become a thrown one. */
ARC_INLINE void arc_loosen(ArcPool *pool, ArcBullet *bullet)
{
    if (ARC_RARELY(!(bullet->kind & ARC_ANY_VELOCITY)))
        ARC_letGo(pool, bullet, 0, (ArcU16)(bullet->end - (ArcU16)pool->clock));
}

#endif
