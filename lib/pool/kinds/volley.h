/* The kind of bullet that is many: a slice of the directions in a volley's table. */
#ifndef ARC_KINDS_VOLLEY_H
#define ARC_KINDS_VOLLEY_H

#include "../core/pool.h"

ARC_INLINE void ARC_removeMember(ArcPool *pool, ArcBullet *bullet, ArcU16 member)
{
    if (!bullet || member >= ARC_MAX_MEMBERS)
        return;
    if (!arc_isVolley(bullet)) {
        if (!member || bullet->kind == ARC_KIND_NONE)
            ARC_removeBullet(pool, bullet);
        return;
    }
    ArcU32 bit = bullet->volley.members & arc_bitOf(member);
    bullet->volley.members ^= bit;
    if (bit && !--bullet->slice.memberCount)
        ARC_removeBullet(pool, bullet);
    else
        arc_settleClaim(bullet);
}

#endif
