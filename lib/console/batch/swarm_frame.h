/* A swarm's frame: scrolling, stepping, culling and sending. All of this is private.
 *
 * The VDP hides at least 64 pixels beyond each edge of the screen, so a bullet that has left need
 * not be culled at once. A pass looks at one bullet in ARC_SWARM_PASSES. A frame makes one pass, or
 * as many as it takes for no bullet to drift through those hidden pixels between two looks. */
#ifndef ARCBAKE_BATCH_SWARM_FRAME_H
#define ARCBAKE_BATCH_SWARM_FRAME_H

#include "swarm_loops.h"

#define ARC_SWARM_PASSES 8
#define ARC_SWARM_HIDDEN 64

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

ARC_BATCH_COLD void arc_makeMorePasses(ArcSwarm *swarm)
{
    if (swarm->drift >= swarm->driftPerPass * ARC_SWARM_PASSES) {
        arc_cullWholeSwarm(swarm);
        return;
    }
    do {
        swarm->drift = (unsigned short)(swarm->drift - swarm->driftPerPass);
        arc_makePass(swarm);
    } while (swarm->drift > swarm->driftPerPass);
}

ARC_BATCH_INLINE void arc_cullSomeOfSwarm(ArcSwarm *swarm)
{
    arc_makePass(swarm);
    if (ARC_BATCH_RARELY(swarm->drift > swarm->driftPerPass))
        arc_makeMorePasses(swarm);
    swarm->drift = 0;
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
    short x = (short)(batch->left - swarm->left), y = (short)(batch->top - swarm->top);
    unsigned short far = ARC_SWARM_GREATER(arc_distance(x), arc_distance(y));
    if (ARC_BATCH_RARELY(far >= ARC_SWARM_HIDDEN || batch->isPaused)) {
        arc_cullWholeSwarm(swarm);
        far = ARC_SWARM_HIDDEN; /* which takes every pass */
    } else {
        if (x != swarm->scrollX)
            arc_removeOutside(swarm, ARC_SWARM_AT(x), swarm->width);
        if (y != swarm->scrollY)
            arc_removeOutside(swarm, ARC_SWARM_AT(y), swarm->height);
    }
    swarm->left = batch->left, swarm->top = batch->top;
    swarm->scrollX = x, swarm->scrollY = y;
    swarm->drift = (unsigned short)(swarm->drift + far);
    if (x)
        arc_addToEntries(swarm, ARC_SWARM_AT(x), (unsigned short)(0U - (unsigned short)x));
    if (y)
        arc_addToEntries(swarm, ARC_SWARM_AT(y), (unsigned short)(0U - (unsigned short)y));
}

ARC_BATCH_INLINE short arc_stepSwarm(ArcBatch *batch, ArcSwarm *swarm, ArcEvent *events, short room)
{
    ARC_BATCH_HOLD(batch);
    ARC_BATCH_HOLD(swarm);
    if (ARC_BATCH_RARELY(batch->left != swarm->left) ||
        ARC_BATCH_RARELY(batch->top != swarm->top) ||
        ARC_BATCH_RARELY(swarm->scrollX || swarm->scrollY))
        arc_scrollSwarm(batch, swarm);
    unsigned short change = (unsigned short)(batch->picture - swarm->picture);
    if (change) {
        swarm->picture = batch->picture;
        arc_addToEntries(swarm, ARC_SWARM_AT(attribute), change);
    }
    if (ARC_BATCH_RARELY(batch->isPaused))
        return 0;
    swarm->drift = (unsigned short)(swarm->drift + swarm->fastest);
    return (short)(room - arc_moveSwarm(
                              swarm, (unsigned short)(batch->watchLeft + batch->inset),
                              (unsigned short)(batch->watchTop + batch->inset), batch->watchWidth,
                              (unsigned short)(batch->watchEnd - batch->watchTop), events, room));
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

/* Links the entries so that the oldest bullet that is not skipped is the table's last. */
ARC_BATCH_COLD void arc_linkSwarm(ArcSwarm *swarm, unsigned short limit, unsigned short skipped)
{
    ArcBatchSprite *end = arc_entryAfter(swarm->end, (short)-(short)skipped);
    unsigned short count = arc_countEntries(swarm->entries, end);
    swarm->linkedLimit = limit, swarm->skipped = skipped;
    arc_linkEntries(arc_entryAfter(end, -1), limit, count > limit && limit ? limit : count);
}

/* Returns how many bullets to show when not all fit. The swarm has first claim on every other
 * frame. If it is too large even then, each such frame shows the next part of it. */
ARC_BATCH_COLD unsigned short arc_shareTable(ArcBatch *batch, ArcSwarm *swarm)
{
    unsigned short count = ARC_countSwarm(swarm), skipped = swarm->skipped;
    unsigned short taken = batch->lapStart ? batch->lapStart : batch->used;
    unsigned short most = (unsigned short)(taken < batch->limit ? batch->limit - taken : 0);
    unsigned short shown =
        (unsigned short)(batch->used < batch->limit ? batch->limit - batch->used : 0);
    unsigned short spare = (unsigned short)(count > most ? count - most : 0);
    if (batch->room == batch->limit)
        batch->reserved = (unsigned short)(count - spare);
    else
        skipped = (unsigned short)(skipped >= spare ? 0 : skipped + most);
    if (skipped > spare)
        skipped = spare;
    if (skipped != swarm->skipped || batch->limit != swarm->linkedLimit)
        arc_linkSwarm(swarm, batch->limit, skipped);
    return shown;
}

/* After arc_endTurns, adds the swarm to the frame's list of sprites. */
ARC_BATCH_INLINE void arc_showSwarm(ArcBatch *batch, ArcSwarm *swarm)
{
    unsigned short shown = ARC_countSwarm(swarm);
    swarm->sent = swarm->newest;
    if (ARC_BATCH_RARELY(!shown)) {
        swarm->fastest = 0;
    } else if (ARC_BATCH_RARELY((unsigned short)(batch->used + shown) > batch->limit)) {
        shown = arc_shareTable(batch, swarm);
        swarm->sent = arc_entryAfter(swarm->end, (short)-(short)(swarm->skipped + shown));
    } else if (ARC_BATCH_RARELY(swarm->skipped || swarm->linkedLimit != batch->limit)) {
        arc_linkSwarm(swarm, batch->limit, 0);
    }
    unsigned short at = (unsigned short)(batch->limit - shown);
    swarm->sentAt = at;
    swarm->sentCount = shown;
    arc_linkOnward(batch, shown ? at : 0);
}

#endif
