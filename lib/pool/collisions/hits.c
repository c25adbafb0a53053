/* Testing a pool against one box. */
#include "hits.h"

/* Makes the chain of suspects, when the update did not. */
static void findSuspects(ArcPool *pool)
{
    ArcWindow window;
    arc_findWindow(pool, arc_boxOfSuspects(pool), &window);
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

/* The bits of the members whose hitbox overlaps a box. */
static ArcU32 findMembersOn(const ArcPool *pool, const ArcBullet *volley, const ArcBox *box)
{
    ArcWindow window;
    ArcMembers found;
    found.bits = 0;
    if (arc_findExactWindow(volley, box, &window))
        arc_volleysOf(pool)->findMembers(volley, &window, &found);
    return found.bits;
}

/* Names the first member in `bits` after the one that was last named, and returns its bit. */
ARC_INLINE ArcU32 nameNextMember(ArcBullet *volley, ArcU32 bits)
{
    ArcU16 member = volley->slice.hitMember;
    ArcU32 bit = arc_bitOf(member);
    do {
        member++;
        bit = bit >> 1 | bit << (ARC_MAX_MEMBERS - 1);
    } while (!(bits & bit));
    volley->slice.hitMember = (ArcU8)(member & (ARC_MAX_MEMBERS - 1));
    return bit;
}

void arc_nameListedMember(ArcBullet *volley)
{
    nameNextMember(volley, volley->listedMembers);
}

/* A volley's members are all tested at once, and then given one by one. */
static ArcBool findNextMember(ArcPool *pool, ArcBullet *volley)
{
    if (!volley->slice.isTested) {
        pool->hitMembers = findMembersOn(pool, volley, arc_boxOfSuspects(pool));
        volley->slice.isTested = 1;
    }
    ArcU32 left = pool->hitMembers & volley->volley.members;
    if (!left)
        return 0;
    pool->hitMembers = left ^ nameNextMember(volley, left);
    volley->listedMembers = 0;
    return 1;
}

ArcBool arc_tryOtherSuspect(ArcPool *pool)
{
    ArcBullet *suspect = pool->suspects;
    if (arc_canMembersHit(pool, suspect) && findNextMember(pool, suspect))
        return 1;
    if (suspect == &pool->head)
        findSuspects(pool);
    else
        pool->suspects = suspect->nextSuspect;
    return 0;
}

/* Adds the members on a box to the hits `found`, and returns how many there are then. */
static __attribute__((noinline)) ArcU16 addMembers(const ArcPool *pool, const ArcBox *box,
                                                   ArcBullet **hits, ArcU16 found, ArcU16 limit)
{
    for (ArcBullet *bullet = 0; found != limit && (bullet = ARC_nextBullet(pool, bullet));)
        if (arc_canMembersHit(pool, bullet))
            found = (ArcU16)(found + arc_listMembers(bullet, findMembersOn(pool, bullet, box),
                                                     hits + found, (ArcU16)(limit - found)));
    return found;
}

ArcU16 ARC_findHits(const ArcPool *pool, const ArcBox *box, ArcBullet **hits, ArcU16 limit)
{
    if (arc_isIdle(pool))
        return 0;
    ArcWindow window;
    arc_findWindow(pool, box, &window);
    ArcU16 found = 0;
    for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next)
        if (ARC_RARELY(arc_isInWindow(&window, bullet->cornerX, bullet->cornerY)) &&
            arc_hits(pool, bullet, box) && found != limit)
            hits[found++] = bullet;
    if (ARC_RARELY(pool->kinds[ARC_NUMBER_OF_VOLLEY]))
        found = addMembers(pool, box, hits, found, limit);
    return arc_claimAll(pool, hits, found);
}
