/* arcbake player: a cursor follows one path, in any number format, and the game draws. */
#ifndef ARCBAKE_CURSOR_H
#define ARCBAKE_CURSOR_H

#include "arcbake_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A flag for ARC_startCursor: after the last frame, go on with frame 1. A path that does not end
 * where it began carries on from its end. */
#define ARC_LOOP 4

typedef struct {
    ArcS32 x, y;  /* world pixels; read only */
    ArcU16 frame; /* read only */
    /* Private. */
    ArcU16 frames, tag, flags, negated;
    ArcS32 originX, originY;
    ArcAddress next; /* the next frame's pair */
    const ArcPath *path;
} ArcCursor;

/* Puts the cursor on frame 0 of `path`, fired from world pixel x, y. `flags` combines ARC_FLIP_X,
 * ARC_FLIP_Y and ARC_LOOP. Returns false, and leaves the cursor landed on x, y, when the path is
 * null or of another format version. */
ArcBool ARC_startCursor(ArcCursor *cursor, const ArcPath *path, ArcS32 x, ArcS32 y, ArcU16 flags);

/* Moves on one frame. Returns true when the cursor is now on the last frame, where it stays unless
 * it loops. */
ArcBool ARC_stepCursor(ArcCursor *cursor);

/* The direction of travel: 0 is right, counting clockwise in the steps that --headings gave. It is
 * 0 for a path without headings. */
ArcU16 ARC_getCursorHeading(const ArcCursor *cursor);

#ifdef __cplusplus
}
#endif
#endif
