/* Where a volley's members are in its table.
 *
 * The table has a row for each frame, with an entry for each direction. A symmetric shape's table
 * is folded: its rows hold only a half or a quarter of the circle. Members step through the row,
 * and each time that they pass its end they go round again, turned further.
 *
 * A whole ring from a table that is folded in four has its members in another order, so that it can
 * be drawn faster: the four that share an entry come together. */
#ifndef ARC_FLIGHT_MEMBERS_H
#define ARC_FLIGHT_MEMBERS_H

#include "../../console/arithmetic.h"
#include "../core/kind.h"

/* A member's place in its volley's row. */
typedef struct {
    ArcAddress rowEnd;
    ArcS16 entry; /* bytes from there; negative */
    ArcU16 quarters;
} ArcPlace;

ARC_INLINE ArcBool arc_isRing(const ArcSlice *slice)
{
    return slice->loop == ARC_LOOP_RING;
}

ARC_INLINE void arc_findPlace(ArcPlace *place, const ArcBullet *bullet, ArcU16 member)
{
    const ArcSlice *slice = &bullet->slice;
    place->rowEnd = bullet->volley.rowEnd;
    place->entry = slice->firstEntry;
    place->quarters = slice->loop / ARC_LOOP_QUARTER;
    if (!member)
        return;
    if (arc_isRing(slice)) {
        place->quarters = member;
        place->entry = (ArcS16)(place->entry + (ArcS16)arc_mulu(slice->stride, member >> 2));
        return;
    }
    ArcU32 bytes = arc_mulu(member, slice->stride) + (ArcU16)(slice->span + (ArcU16)place->entry);
    ArcU32 passes = arc_divu(bytes, slice->span);
    place->entry = (ArcS16)((ArcU16)(passes >> 16) - slice->span);
    place->quarters = (ArcU16)(place->quarters + arc_mulu((ArcU16)passes, slice->foldQuarters));
}

ARC_INLINE void arc_nextPlace(ArcPlace *place, const ArcSlice *slice)
{
    if (arc_isRing(slice) && (++place->quarters & 3))
        return;
    place->entry = (ArcS16)(place->entry + (ArcS16)slice->stride);
    for (; place->entry >= 0; place->entry = (ArcS16)(place->entry - (ArcS16)slice->span))
        place->quarters = (ArcU16)(place->quarters + slice->foldQuarters);
}

/* A word of an entry or, from the row's end on, of the row's bounds. */
ARC_INLINE ArcU16 arc_wordAt(ArcAddress rowEnd, ArcS16 offset)
{
    return *(const ArcU16 *)(rowEnd + (ArcAddress)offset);
}

/* Each gives the offset from the volley's origin. */
ARC_INLINE ArcU16 arc_offsetXAt(const ArcPlace *place)
{
    ArcU16 along = place->quarters & 1 ? arc_wordAt(place->rowEnd + 2, place->entry)
                                       : arc_wordAt(place->rowEnd, place->entry);
    return (place->quarters + 1) & 2 ? (ArcU16)-along : along;
}

ARC_INLINE ArcU16 arc_offsetYAt(const ArcPlace *place)
{
    ArcU16 along = place->quarters & 1 ? arc_wordAt(place->rowEnd, place->entry)
                                       : arc_wordAt(place->rowEnd + 2, place->entry);
    return place->quarters & 2 ? (ArcU16)-along : along;
}

/* A table with headings is never folded in four, so its members are at most turned by a half. */
ARC_INLINE ArcU16 arc_flipAt(const ArcPlace *place)
{
    return place->quarters & 2 ? ARC_FLIP_X | ARC_FLIP_Y : 0;
}

ARC_INLINE ArcU16 arc_storedHeadingAt(const ArcPlace *place)
{
    return arc_wordAt(place->rowEnd + 4, place->entry);
}

/* The pixels by which the last update moved a member. The volley must have left frame 0. */
ARC_INLINE ArcPoint arc_getMemberStep(const ArcBullet *volley, ArcU16 member)
{
    ArcPlace place;
    arc_findPlace(&place, volley, member);
    ArcU16 x = arc_offsetXAt(&place);
    ArcU16 y = arc_offsetYAt(&place);
    place.rowEnd -= (ArcU16)(volley->slice.span + ARC_ROW_BOUNDS_BYTES);
    ArcPoint step = {(ArcS16)(x - arc_offsetXAt(&place)), (ArcS16)(y - arc_offsetYAt(&place))};
    return step;
}

/* For the volley's ArcVolleyKind. */
void arc_findMembers(const ArcBullet *bullet, const ArcWindow *window, ArcMembers *found);
ArcBool arc_keepMembersWithin(ArcBullet *bullet, const ArcWindow *window);

ArcU16 arc_getMemberHeading(const ArcBullet *bullet, ArcU16 member);

#endif
