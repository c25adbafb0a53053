/* One axis of a walk, in C. */
#ifndef ARC_COLLISIONS_TRACE_H
#define ARC_COLLISIONS_TRACE_H

#include "../../console/arithmetic.h"

/* A step along one axis, which is followed from cell to cell. */
typedef struct {
    ArcU16 start, length;
    ArcBool backward;
    ArcU16 pixel, cell; /* the first pixel that it reached in its present cell, and that cell */
    ArcU16 border;      /* pixels into the step at which the next cell begins */
} ArcTrace;

ARC_INLINE ArcU16 arc_pixelAt(const ArcTrace *trace, ArcU16 distance)
{
    return (ArcU16)(trace->backward ? trace->start - distance : trace->start + distance);
}

/* Goes on to the cell that is `distance` pixels into the step. Where 16 bits wrap there is a border
 * too. */
ARC_INLINE void arc_enterCell(ArcTrace *trace, ArcU16 distance, ArcU16 cellSize)
{
    ArcU16 pixel = trace->pixel = arc_pixelAt(trace, distance);
    ArcU32 divided = arc_divu(pixel, cellSize);
    ArcU16 before = (ArcU16)(divided >> 16);
    ArcU16 ahead =
        trace->backward ? before : ARC_LESSER((ArcU16)(cellSize - 1 - before), (ArcU16)~pixel);
    trace->cell = (ArcU16)divided;
    trace->border = (ArcU16)(distance + ARC_LESSER(ahead, (ArcU16)(trace->length - distance)) + 1);
}

/* Follows a step as far as pixel `reached`. */
ARC_INLINE void arc_startTrace(ArcTrace *trace, ArcU16 from, ArcU16 reached, ArcU16 to,
                               ArcU16 cellSize)
{
    ArcS16 step = (ArcS16)(to - from);
    trace->start = from;
    trace->length = arc_abs(step);
    trace->backward = step < 0;
    arc_enterCell(trace, arc_abs((ArcS16)(reached - from)), cellSize);
}

#endif
