/* The kind of bullet that is many: firing a volley, and drawing it in C. */
#include "volley.h"

#include "../../console/angle.h"
#include "../../console/tables.h"
#include "../core/look.h"
#include "../flight/members.h"

#define ALL_MEMBERS 0xFFFFFFFFUL

extern const char arc_volleyRoutine[], arc_volleyFlickerRoutine[];

static void flyVolley(ArcPool *pool, ArcBullet *bullet)
{
    bullet->volley.rowEnd += (ArcU16)(bullet->slice.span + ARC_ROW_BOUNDS_BYTES);
    arc_endIfDue(pool, bullet, ARC_LANDED);
}

/* Each member finds its own facing as it is drawn. */
static void faceVolley(const ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    ArcSlice *slice = &bullet->slice;
    slice->facingMap = arc_findFacingMap(bullet->pictures, 0, slice->headingCount);
    slice->loop &= (ArcU8)~ARC_LOOP_TURNING;
    if (slice->facingMap)
        slice->loop |= ARC_LOOP_TURNING;
}

static ArcU16 getVolleyHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool;
    return arc_getMemberHeading(bullet, 0);
}

ARC_INLINE ArcU16 attributeAt(const ArcBullet *bullet, const ArcPlace *place)
{
    if (!(bullet->slice.loop & ARC_LOOP_TURNING) || !bullet->pictures)
        return bullet->attribute;
    ArcU16 index = (ArcU16)(arc_flipAt(place) * ARC_FACING_MAP_BYTES + arc_storedHeadingAt(place));
    return bullet->pictures->attributes[(ArcU16)(bullet->picture + bullet->slice.facingMap[index])];
}

static void drawMembers(const ArcBullet *bullet, ArcU32 members, ArcPen *pen)
{
    ArcPlace place;
    arc_findPlace(&place, bullet, 0);
    for (; members && pen->link != pen->lastLink; members <<= 1) {
        if ((ArcS32)members < 0)
            arc_draw(pen, (ArcU16)(bullet->cornerX + arc_offsetXAt(&place)),
                     (ArcU16)(bullet->cornerY + arc_offsetYAt(&place)), bullet->size,
                     attributeAt(bullet, &place));
        arc_nextPlace(&place, &bullet->slice);
    }
}

/* While the pool flickers, the last few members are drawn before the others. The pool's phase says
 * how many, so a different member comes first on each frame. A whole ring seldom crowds a line, so
 * it is reordered only when the sprite table has no room for all of it. */
static void drawVolley(const ArcPool *pool, const ArcBullet *bullet, ArcPen *pen)
{
    ArcU32 others = bullet->volley.members;
    ArcBool mayLoseSome =
        !arc_isRing(&bullet->slice) || pen->lastLink - pen->link < bullet->slice.memberCount;
    if (pool->flicker && mayLoseSome)
        for (ArcU32 leaders = arc_mulu(bullet->slice.memberCount, pool->flickerPhase) >> 16;
             leaders; leaders--)
            others &= others - 1;
    drawMembers(bullet, bullet->volley.members & ~others, pen);
    drawMembers(bullet, others, pen);
}

static const ArcVolleyKind volleyKind = {
    .kind = {.wake = 0,
             .fly = ARC_SPECIFICATION(flyVolley),
             .face = faceVolley,
             .shift = 0,
             .getHeading = getVolleyHeading,
             .getMotion = 0},
    .draw = drawVolley,
    .findMembers = arc_findMembers,
    .keepWithin = arc_keepMembersWithin,
    .routines = {ARC_ROUTINE(arc_volleyRoutine), ARC_ROUTINE(arc_volleyFlickerRoutine)}};

ARC_INLINE ArcBool isVolleyTable(const ArcVolley *table)
{
    return table && table->table.tag == ARC_TAG_VOLLEY;
}

ARC_INLINE ArcU16 entryBytes(const ArcVolley *table)
{
    return table->table.headings ? 6 : 4;
}

/* From 0 to `directions` - 1. */
ARC_INLINE ArcU16 wrapDirection(ArcS16 direction, ArcU16 directions)
{
    if ((ArcU16)direction < directions)
        return (ArcU16)direction;
    ArcU16 rest = arc_remainder(arc_abs(direction), directions);
    return direction < 0 && rest ? (ArcU16)(directions - rest) : rest;
}

ARC_INLINE void cutSlice(ArcSlice *slice, const ArcVolley *table, ArcU16 first, ArcU16 count,
                         ArcS16 step)
{
    ArcBool isRing =
        table->folds == 4 && !(count & 3) && arc_mulu(arc_abs(step), count) == table->directions;
    ArcU16 stride = (ArcU16)((isRing ? arc_abs(step) : wrapDirection(step, table->directions)) *
                             entryBytes(table));
    ArcU32 passes = arc_divu((ArcU16)(first * entryBytes(table)), isRing ? stride : table->span);
    ArcU16 foldQuarters = table->folds == 4 ? 1 : table->folds & 2;
    slice->firstEntry = (ArcS16)((ArcU16)(passes >> 16) - table->span);
    slice->stride = stride;
    slice->span = table->span;
    slice->loop =
        isRing ? ARC_LOOP_RING : (ArcU8)((ArcU16)passes * foldQuarters * ARC_LOOP_QUARTER);
    slice->foldQuarters = (ArcU8)foldQuarters;
    slice->memberCount = (ArcU8)count;
    slice->hitMember = 0;
    slice->headingCount = table->table.headings;
}

ArcHandle ARC_fireVolley(ArcPool *pool, const ArcVolley *volley, ArcS16 x, ArcS16 y, ArcS16 first,
                         ArcU16 count, ArcS16 step, const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !isVolleyTable(volley) || !count || count > ARC_MAX_MEMBERS)
        return ARC_NO_BULLET;
    volley = (const ArcVolley *)arc_forRegion(&volley->table);
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_VOLLEY, &volleyKind.kind,
               volleyKind.routines[pool->flicker != 0]);
    arc_launch(pool, bullet, volley->frames, x, y, look, user);
    bullet->volley.rowEnd =
        (ArcAddress)arc_resolve(&volley->table, volley->table.values) + volley->span;
    bullet->volley.members = (ArcU32)(ALL_MEMBERS << (ARC_MAX_MEMBERS - count));
    bullet->listedMembers = 0;
    cutSlice(&bullet->slice, volley, wrapDirection(first, volley->directions), count, step);
    return arc_finishLaunch(pool, bullet, &volleyKind.kind, look);
}

/* By how much a direction's end misses an angle. The table is not folded. */
static ArcU16 missOf(const ArcVolley *volley, ArcAddress lastRow, ArcS16 direction, ArcAngle wanted)
{
    ArcAddress entry =
        lastRow + arc_mulu(wrapDirection(direction, volley->directions), entryBytes(volley));
    ArcAngle angle = ARC_angleTo((ArcS16)arc_wordAt(entry, 0), (ArcS16)arc_wordAt(entry, 2));
    ArcU16 clockwise = (ArcU16)(angle - wanted) & (ARC_CIRCLE - 1);
    return ARC_LESSER(clockwise, (ArcU16)(ARC_CIRCLE - clockwise));
}

/* The ends of a shape that falls are not evenly spread, so this searches for the best. It tries
 * directions all round the circle, and then ever closer to the best so far. Returns `guess` if that
 * is within half a direction. */
static __attribute__((noinline)) ArcS16 searchEnds(const ArcVolley *volley, ArcS16 guess,
                                                   ArcAngle wanted)
{
    ArcAddress lastRow = (ArcAddress)arc_resolve(&volley->table, volley->table.values) +
                         arc_mulu(volley->frames, (ArcU16)(volley->span + ARC_ROW_BOUNDS_BYTES));
    ArcS16 best = guess;
    ArcU16 least = missOf(volley, lastRow, guess, wanted);
    if (least <= 1 || arc_mulu((ArcU16)(least - 1), volley->directions) <= ARC_CIRCLE / 2)
        return guess;
    ArcS16 reach = (ArcS16)(volley->directions >> 1);
    for (ArcS16 stride = (ArcS16)((volley->directions + 15) >> 4); stride;
         reach = stride, stride = (ArcS16)(stride > 1 ? (stride + 1) >> 1 : 0)) {
        ArcS16 last = (ArcS16)(best + reach);
        for (ArcS16 tried = (ArcS16)(best - reach); tried <= last;
             tried = (ArcS16)(tried + stride)) {
            ArcU16 miss = missOf(volley, lastRow, tried, wanted);
            if (miss < least) {
                least = miss;
                best = tried;
            }
        }
    }
    return best;
}

ArcS16 ARC_aimVolley(const ArcVolley *volley, ArcS16 dx, ArcS16 dy, ArcU16 count, ArcS16 step)
{
    if (!isVolleyTable(volley))
        return 0;
    /* Directions in 16.16, from the slice's middle back to its first, and then to the nearest. */
    ArcAngle wanted = ARC_angleTo(dx, dy);
    ArcU32 middle =
        arc_mulu((ArcU16)((ArcU16)((ArcU16)wanted << 6) - volley->bearing), volley->directions);
    if (volley->folds == 1) {
        ArcS16 guess = (ArcS16)((middle + 0x8000U) >> 16);
        ArcS16 best = searchEnds(volley, guess, wanted);
        if (best != guess)
            middle = (ArcU32)arc_toFine(best);
    }
    ArcU32 halfWidth = (ArcU32)arc_muls((ArcS16)(count - 1), step) << 15;
    return (ArcS16)((middle - halfWidth + 0x8000U) >> 16);
}
