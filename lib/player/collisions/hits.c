/* Testing a pool against one box. */
#include "hits.h"

/* Makes the chain of suspects, where the update has left that undone. */
static void findSuspects(ArcPool *pool)
{
    ArcWindow window;
    arc_findWindow(pool, &pool->watched, &window);
    pool->suspects = 0;
    for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next) {
        if (ARC_RARELY(arc_isVolley(bullet)))
            bullet->slice.isTested = 0;
        else if (!ARC_RARELY(arc_isInWindow(&window, bullet->cornerX, bullet->cornerY)))
            continue;
        bullet->nextSuspect = pool->suspects;
        pool->suspects = bullet;
    }
}

/* A volley's members are all tested at once, and then given one by one. */
static void testMembers(ArcPool *pool, ArcBullet *volley)
{
    ArcWindow window;
    ArcMembers found;
    found.bits = 0;
    if (arc_findExactWindow(volley, &pool->watched, &window))
        arc_volleysOf(pool)->findMembers(volley, &window, &found);
    volley->slice.isTested = 1;
    pool->hitMembers = found.bits;
    pool->hitMember = found.bits ? found.list[0].number : 0;
}

static ArcBool findNextMember(ArcPool *pool, ArcBullet *volley)
{
    if (!volley->slice.isTested)
        testMembers(pool, volley);
    ArcU32 left = pool->hitMembers & volley->volley.members;
    if (!left)
        return 0;
    ArcU16 member = pool->hitMember;
    ArcU32 bit = arc_bitOf(member);
    for (; !(left & bit); bit >>= 1)
        member++;
    pool->hitMember = member;
    pool->hitMembers = left ^ bit;
    return 1;
}

ArcBool arc_tryOtherSuspect(ArcPool *pool)
{
    ArcBullet *suspect = pool->suspects;
    if (arc_isVolley(suspect) && ARC_getFrame(pool, suspect) && findNextMember(pool, suspect))
        return 1;
    if (suspect == &pool->head)
        findSuspects(pool);
    else
        pool->suspects = suspect->nextSuspect;
    return 0;
}

ArcU16 ARC_findHits(const ArcPool *pool, const ArcBox *box, ArcBullet **hits, ArcU16 limit)
{
    ArcWindow window;
    arc_findWindow(pool, box, &window);
    ArcU16 found = 0;
    for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next)
        if (ARC_RARELY(arc_isInWindow(&window, bullet->cornerX, bullet->cornerY)) &&
            arc_hits(pool, bullet, box) && found != limit) {
            *hits++ = bullet;
            found++;
        }
    return found;
}
