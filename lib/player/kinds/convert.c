/* Turning all of a pool's bullets into something else. */
#include "path.h"
#include "volley.h"

/* Fires each member on a path. The last takes the volley's own slot. */
static void scatter(ArcPool *pool, ArcBullet *volley, const ArcPath *path, const ArcLook *look,
                    ArcU16 user)
{
    for (ArcU16 member = ARC_NO_MEMBER; arc_isVolley(volley);) {
        member = ARC_nextMember(volley, member);
        ArcPoint at = ARC_getMemberPosition(pool, volley, member);
        ARC_removeMember(pool, volley, member);
        ARC_fire(pool, path, at.x, at.y, 0, look, user);
    }
}

ArcU16 ARC_convertBullets(ArcPool *pool, const ArcPath *path, const ArcLook *look, ArcU16 user)
{
    if (path && !arc_isPoolPath(path))
        return 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (!path) {
            ARC_setLook(pool, bullet, look);
            bullet->user = user;
        } else if (arc_isSingle(bullet)) {
            ArcPoint at = ARC_getPosition(pool, bullet);
            bullet->ending = ARC_FLYING;
            bullet->unreported = 0;
            arc_launchPath(pool, bullet, path, at.x, at.y, 0, look, user);
        }
    }
    /* Volleys go last, or the walk above might meet their members and start them twice. */
    for (ArcBullet *bullet = 0; path && (bullet = ARC_nextBullet(pool, bullet));)
        if (arc_isVolley(bullet))
            scatter(pool, bullet, path, look, user);
    return ARC_countBullets(pool);
}
