/* Finding a volley's members. */
#include "members.h"

#include "../../console/tables.h"
#include "../core/pool.h"

ArcU16 ARC_nextMember(const ArcBullet *bullet, ArcU16 previous)
{
    ArcU32 members = arc_isVolley(bullet)            ? bullet->volley.members
                     : bullet->kind != ARC_KIND_NONE ? arc_bitOf(0)
                                                     : 0;
    ArcU16 member = (ArcU16)(previous + 1);
    if (member >= ARC_MAX_MEMBERS || !(members <<= member))
        return ARC_NO_MEMBER;
    for (; (ArcS32)members > 0; members <<= 1)
        member++;
    return member;
}

ArcPoint ARC_getMemberPosition(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member)
{
    ArcPoint at = ARC_getPosition(pool, bullet);
    if (arc_hasMembers(bullet)) {
        ArcPlace place;
        arc_findPlace(&place, bullet, member & (ARC_MAX_MEMBERS - 1));
        at.x = (ArcS16)((ArcU16)at.x + arc_offsetXAt(&place));
        at.y = (ArcS16)((ArcU16)at.y + arc_offsetYAt(&place));
    }
    return at;
}

ArcU16 arc_getMemberHeading(const ArcBullet *bullet, ArcU16 member)
{
    if (!bullet->slice.headingCount)
        return 0;
    ArcPlace place;
    arc_findPlace(&place, bullet, member & (ARC_MAX_MEMBERS - 1));
    return arc_mirrorHeading(arc_storedHeadingAt(&place), bullet->slice.headingCount,
                             arc_flipAt(&place));
}

ArcU16 ARC_getMemberHeading(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member)
{
    return arc_hasMembers(bullet) ? arc_getMemberHeading(bullet, member)
                                  : ARC_getHeading(pool, bullet);
}

/* Returns false if the row's bounds show that every member is outside the window. */
ARC_INLINE ArcBool mayReach(const ArcBullet *bullet, const ArcWindow *window)
{
    ArcU32 across = arc_abs((ArcS16)(window->left + (window->width >> 1) - bullet->cornerX));
    ArcU32 down = arc_abs((ArcS16)(window->top + (window->height >> 1) - bullet->cornerY));
    ArcU32 toMiddle = across + down + ARC_GREATER(across, down);
    ArcU32 fromMiddle = (ArcU32)window->width + window->height; /* to any part of it, at most */
    return toMiddle + fromMiddle >= arc_wordAt(bullet->volley.rowEnd, ARC_ROW_NEAREST) &&
           toMiddle <= arc_wordAt(bullet->volley.rowEnd, ARC_ROW_FARTHEST) + fromMiddle;
}

/* A search through a volley's members, in the order of their numbers. */
typedef struct {
    ArcWindow offsets; /* from the volley's origin */
    ArcU16 number;
    ArcU32 bit;
    ArcU32 toCome; /* the bits of the members that are left, with the next one's on top */
} ArcSearch;

/* Adds the next member to those found, if it is left and its offset x, y is in the window. */
ARC_INLINE void offerMember(ArcMembers *found, const ArcBullet *bullet, ArcSearch *search, ArcU16 x,
                            ArcU16 y)
{
    if (arc_isInWindow(&search->offsets, x, y) && (ArcS32)search->toCome < 0) {
        ArcMember *member = found->end++;
        found->bits |= search->bit;
        member->number = search->number;
        member->cornerX = (ArcU16)(bullet->cornerX + x);
        member->cornerY = (ArcU16)(bullet->cornerY + y);
    }
    search->number++;
    search->bit >>= 1;
    search->toCome <<= 1;
}

void arc_findMembers(const ArcBullet *bullet, const ArcWindow *window, ArcMembers *found)
{
    found->bits = 0;
    found->end = found->list;
    /* With no window, the offsets are all that a table can hold. */
    ArcSearch search = {
        {0x8001U, 0x8001U, 0xFFFFU, 0xFFFFU}, 0, arc_bitOf(0), bullet->volley.members};
    if (window) {
        if (!mayReach(bullet, window))
            return;
        search.offsets.left = (ArcU16)(window->left - bullet->cornerX);
        search.offsets.top = (ArcU16)(window->top - bullet->cornerY);
        search.offsets.width = window->width;
        search.offsets.height = window->height;
    }
    ArcPlace place;
    arc_findPlace(&place, bullet, 0);
    if (!arc_isRing(&bullet->slice)) {
        while (search.toCome) {
            offerMember(found, bullet, &search, arc_offsetXAt(&place), arc_offsetYAt(&place));
            arc_nextPlace(&place, &bullet->slice);
        }
        return;
    }
    for (; place.entry < 0; place.entry = (ArcS16)(place.entry + (ArcS16)bullet->slice.stride)) {
        ArcU16 x = arc_wordAt(place.rowEnd, place.entry);
        ArcU16 y = arc_wordAt(place.rowEnd + 2, place.entry);
        offerMember(found, bullet, &search, x, y);
        offerMember(found, bullet, &search, (ArcU16)-y, x);
        offerMember(found, bullet, &search, (ArcU16)-x, (ArcU16)-y);
        offerMember(found, bullet, &search, y, (ArcU16)-x);
    }
}

/* Whether all that is within `reach` of `from` is in the first `length` pixels. */
ARC_INLINE ArcBool reachesWithin(ArcU16 from, ArcU16 reach, ArcU16 length)
{
    return from >= reach && from < length && (ArcU16)(length - from) > reach;
}

ArcBool arc_keepMembersWithin(ArcBullet *bullet, const ArcWindow *window)
{
    ArcU16 reach = arc_wordAt(bullet->volley.rowEnd, ARC_ROW_REACH);
    if (reachesWithin((ArcU16)(bullet->cornerX - window->left), reach, window->width) &&
        reachesWithin((ArcU16)(bullet->cornerY - window->top), reach, window->height))
        return 1;
    ArcMembers within;
    arc_findMembers(bullet, window, &within);
    if (!within.bits)
        return 0;
    bullet->volley.members = within.bits;
    bullet->slice.memberCount = (ArcU8)arc_divide(
        (ArcU32)((ArcAddress)within.end - (ArcAddress)within.list), sizeof *within.list);
    return 1;
}
