/* A swarm's frame: scrolling, stepping, culling and sending. All of this is private.
 *
 * The VDP hides at least 64 pixels beyond each edge of the screen, so a bullet that has left need
 * not be culled at once. A pass looks at one bullet in ARC_SWARM_PASSES. Every other frame makes
 * one, but a frame that fires or animates leaves it to the next. A frame also makes as many as it
 * takes for no bullet to drift through those hidden pixels between two looks. */
#ifndef ARCBAKE_BATCH_SWARM_FRAME_H
#define ARCBAKE_BATCH_SWARM_FRAME_H

#include "swarm_loops.h"

#define ARC_SWARM_PASSES 4
#define ARC_SWARM_HIDDEN 64

/* A swarm is culled as if it drifted at least this many pixels a frame. */
#define ARC_SWARM_SLOWEST 4

/* ---- Culling ---- */

ARC_BATCH_INLINE void arc_cullWholeSwarm(ArcSwarm *swarm)
{
    arc_cullSwarm(swarm, arc_entryAfter(swarm->end, -1), ARC_SWARM_ENTRY);
}

ARC_BATCH_INLINE void arc_makePass(ArcSwarm *swarm)
{
    const short stride = ARC_SWARM_PASSES * ARC_SWARM_ENTRY;
    short pass = swarm->pass = (short)((swarm->pass + ARC_SWARM_ENTRY) | -stride);
    arc_cullSwarm(swarm, (ArcBatchSprite *)arc_offsetBy(swarm->end, pass), stride);
}

ARC_BATCH_COLD void arc_catchUpCulling(ArcSwarm *swarm)
{
    swarm->mayRest = 1;
    if (swarm->newest == swarm->end)
        swarm->fastest = ARC_SWARM_SLOWEST;
    if (swarm->drift > swarm->driftPerPass * ARC_SWARM_PASSES) {
        arc_cullWholeSwarm(swarm);
        swarm->drift = 0;
    }
    for (; swarm->drift > swarm->driftPerPass; arc_makePass(swarm))
        swarm->drift = (unsigned short)(swarm->drift - swarm->driftPerPass);
}

ARC_BATCH_INLINE void arc_cullSomeOfSwarm(ArcSwarm *swarm)
{
    if (ARC_BATCH_RARELY(swarm->drift > swarm->driftPerPass)) {
        arc_catchUpCulling(swarm);
    } else if (swarm->mayRest) {
        swarm->mayRest = 0;
    } else {
        arc_makePass(swarm);
        swarm->drift = 0, swarm->mayRest = 1;
    }
}

/* ---- Stepping ---- */

ARC_BATCH_INLINE unsigned short arc_distance(short signedDistance)
{
    return (unsigned short)(signedDistance < 0 ? 0U - (unsigned short)signedDistance
                                               : (unsigned short)signedDistance);
}

/* While the camera keeps its step, a bullet that has left the view can only get further away. When
 * the step changes, or a pause stops the bullets, those are removed before they can come back. */
ARC_BATCH_COLD void arc_scrollSwarm(const ArcBatch *batch, ArcSwarm *swarm)
{
    ARC_BATCH_HOLD(batch);
    ARC_BATCH_HOLD(swarm);
    short x = (short)(batch->left - swarm->left), y = (short)(batch->top - swarm->top);
    unsigned short far = ARC_SWARM_GREATER(arc_distance(x), arc_distance(y));
    if (ARC_BATCH_RARELY(far >= ARC_SWARM_HIDDEN || batch->isPaused)) {
        arc_cullWholeSwarm(swarm);
        far = far ? ARC_SWARM_HIDDEN + 1 : 0; /* which takes every pass */
    } else {
        if (x != swarm->scrollX)
            arc_removeOutside(swarm, ARC_SWARM_AT(x), &swarm->columns);
        if (y != swarm->scrollY)
            arc_removeOutside(swarm, ARC_SWARM_AT(y), &swarm->rows);
    }
    arc_setSwarmCorner(swarm, (unsigned short)(swarm->left + (unsigned short)x),
                       (unsigned short)(swarm->top + (unsigned short)y));
    swarm->scrollX = x, swarm->scrollY = y;
    swarm->isScrolling = (unsigned short)(x | y);
    swarm->drift = (unsigned short)(swarm->drift + far);
    if (x)
        arc_addToEntries(swarm, swarm->dartsEnd, ARC_SWARM_AT(x),
                         (unsigned short)(0U - (unsigned short)x));
    if (y)
        arc_addToEntries(swarm, swarm->dartsEnd, ARC_SWARM_AT(y),
                         (unsigned short)(0U - (unsigned short)y));
    if (batch->isPaused)
        arc_cullDarts(swarm);
}

ARC_BATCH_INLINE short arc_stepSwarm(ArcBatch *batch, ArcSwarm *swarm, ArcEvent *events, short room)
{
    ARC_BATCH_HOLD(batch);
    ARC_BATCH_HOLD(swarm);
    unsigned short change = (unsigned short)(batch->picture - swarm->picture);
    if (change) {
        swarm->picture = batch->picture;
        swarm->mayRest = 1;
        arc_addToEntries(swarm, swarm->end, ARC_SWARM_AT(attribute), change);
    }
    if (ARC_BATCH_RARELY(ARC_BATCH_PAIR(batch->left) != ARC_BATCH_PAIR(swarm->left)) ||
        ARC_BATCH_RARELY(batch->isPaused | swarm->isScrolling)) {
        arc_scrollSwarm(batch, swarm);
        if (batch->isPaused)
            return 0;
    }
    swarm->drift = (unsigned short)(swarm->drift + swarm->fastest);
    return (short)(room - arc_moveSwarm(batch, swarm, events, room));
}

/* Gives each falling bullet a motion of its own, so that it can be changed alone. */
ARC_BATCH_COLD void arc_separateFalling(ArcSwarm *swarm)
{
    for (; swarm->falling != swarm->end; swarm->falling++) {
        ArcSwarmMotion *motion = swarm->fallingMotion++;
        arc_setMotion(motion, 0, (ArcFine)((unsigned long)swarm->fall << 16));
        motion->words.xFraction = motion->words.yFraction = ARC_SWARM_HALF;
    }
}

/* ---- Sending ---- */

/* Links the entries so that the array's last is the table's last. */
ARC_BATCH_COLD void arc_linkSwarm(ArcSwarm *swarm, unsigned short limit)
{
    ArcBatchSprite *entry = swarm->last;
    swarm->linkedLimit = limit;
    for (unsigned short link = 0; limit && entry != swarm->entries; link = --limit)
        (entry = arc_entryAfter(entry, -1))->link = (unsigned char)link;
}

/* The oldest `fit` bullets are sent from where they are. The others have their turn as copies in
 * the batch's own entries, in place of as many of those. Each such frame copies the next few, and
 * after the last comes a frame with no copies. Returns how many it made. */
ARC_BATCH_COLD unsigned short arc_copyNextTurn(ArcBatch *batch, ArcSwarm *swarm,
                                               unsigned short count, unsigned short fit)
{
    unsigned short from = ARC_SWARM_GREATER(swarm->turn, fit);
    if (from >= count) {
        swarm->turn = fit;
        return 0;
    }
    unsigned short to = (unsigned short)(count - from > fit ? from + fit : count);
    swarm->turn = to < count ? to : ARC_SWARM_MOST;
    const ArcBatchSprite *entry = arc_entryAfter(swarm->last, (short)-(short)to);
    ArcBatchSprite *copy = arc_batchEntry(batch, batch->used);
    unsigned char link = (unsigned char)batch->used;
    unsigned short copies = (unsigned short)(to - from);
    batch->used = (unsigned short)(link + copies);
    for (unsigned short left = copies; left--; copy++, entry++) {
        ARC_BATCH_PAIR(copy->y) = ARC_BATCH_PAIR(entry->y);
        ARC_BATCH_PAIR(copy->attribute) = ARC_BATCH_PAIR(entry->attribute);
        copy->link = ++link;
    }
    return copies;
}

/* Returns how many of `count` entries to send when not all fit, or did not on the last frame. The
 * swarm then has first claim on the table on every other frame. */
ARC_BATCH_INLINE unsigned short arc_shareTable(ArcBatch *batch, ArcSwarm *swarm,
                                               unsigned short count)
{
    unsigned short limit = batch->limit;
    if (ARC_BATCH_RARELY(limit != swarm->linkedLimit))
        arc_linkSwarm(swarm, limit);
    arc_endTurns(batch);
    unsigned short fit = (unsigned short)(batch->used < limit ? limit - batch->used : 0);
    if (batch->room != limit) {
        batch->room = limit;
        if (count > fit)
            fit = (unsigned short)(fit - arc_copyNextTurn(batch, swarm, count, fit));
    } else if (count > fit) {
        batch->room = (unsigned short)(count < limit ? limit - count : 0);
    }
    if (count > fit)
        count = fit;
    swarm->sent = arc_entryAfter(swarm->last, (short)-(short)count);
    return count;
}

/* Adds the swarm to the frame's list of sprites. */
ARC_BATCH_INLINE void arc_showSwarm(ArcBatch *batch, ArcSwarm *swarm)
{
    unsigned short shown = arc_countEntries(swarm->newest, swarm->last);
    unsigned short limit = (unsigned short)(batch->room - batch->overflows); /* if all is well */
    swarm->sent = swarm->newest;
    if (ARC_BATCH_RARELY(limit != swarm->linkedLimit) ||
        ARC_BATCH_RARELY((short)(limit - shown) < (short)batch->used)) {
        shown = arc_shareTable(batch, swarm, shown);
        limit = batch->limit;
    }
    swarm->sentCount = shown;
    unsigned short at = swarm->sentAt = (unsigned short)(limit - shown);
    arc_linkOnward(batch, ARC_BATCH_RARELY(!shown) ? 0 : at);
}

#endif
