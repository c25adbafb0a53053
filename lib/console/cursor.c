/* A cursor, which follows one path. */
#include "tables.h"

/* `tag` is a constant at each call, so the compiler removes the tests of it. */
ARC_INLINE void readPair(ArcCursor *cursor, ArcU16 tag, ArcU16 reading)
{
    const void *pair = (const void *)cursor->next;
    cursor->next += tag == ARC_TAG_FIX32 ? 2 * sizeof(ArcS32) : 2 * sizeof(ArcS16);
    ArcS32 dx = arc_pixelOffset(tag, pair, 0);
    ArcS32 dy = arc_pixelOffset(tag, pair, 1);
    if (ARC_RARELY(reading & (ARC_FLIP_X | ARC_FLIP_Y))) {
        dx = reading & ARC_FLIP_X ? -dx : dx;
        dy = reading & ARC_FLIP_Y ? -dy : dy;
    }
    cursor->x = cursor->originX + dx;
    cursor->y = cursor->originY + dy;
}

ARC_INLINE void advance(ArcCursor *cursor)
{
    ArcU16 reading = cursor->reading;
    if (reading & ARC_READ_FIX16)
        readPair(cursor, ARC_TAG_FIX16, reading);
    else if (ARC_RARELY(reading & ARC_READ_FIX32))
        readPair(cursor, ARC_TAG_FIX32, reading);
    else
        readPair(cursor, ARC_TAG_PIXEL, reading);
}

static void goTo(ArcCursor *cursor, ArcU16 frame)
{
    ArcU16 pairShift = cursor->reading & ARC_READ_FIX32 ? 3 : 2;
    cursor->next = (ArcAddress)arc_resolve(&cursor->path->table, cursor->path->table.values) +
                   ((ArcAddress)frame << pairShift);
    cursor->frame = frame;
    advance(cursor);
}

/* Moves the origin so that frame 0 falls where the cursor is. */
static __attribute__((noinline)) void beginLap(ArcCursor *cursor)
{
    ArcS32 endX = cursor->x;
    ArcS32 endY = cursor->y;
    goTo(cursor, 0);
    cursor->originX += endX - cursor->x;
    cursor->originY += endY - cursor->y;
}

ArcBool ARC_startCursor(ArcCursor *cursor, const ArcPath *path, ArcS32 x, ArcS32 y, ArcU16 flags)
{
    cursor->x = cursor->originX = x;
    cursor->y = cursor->originY = y;
    if (!path || path->table.tag < ARC_TAG_PIXEL || path->table.tag > ARC_TAG_FIX32) {
        cursor->frame = cursor->frames = cursor->flags = 0;
        cursor->path = 0;
        return 0;
    }
    path = (const ArcPath *)arc_forRegion(&path->table);
    cursor->path = path;
    cursor->frames = path->frames;
    cursor->flags = flags;
    cursor->reading = arc_readingOf(path, flags);
    goTo(cursor, 0);
    return 1;
}

ArcBool ARC_stepCursor(ArcCursor *cursor)
{
    if (__builtin_expect(cursor->frame == cursor->frames, 0)) {
        if (!(cursor->flags & ARC_LOOP))
            return 1;
        beginLap(cursor);
    }
    advance(cursor);
    return ++cursor->frame == cursor->frames;
}

ArcBool ARC_seekCursor(ArcCursor *cursor, ArcU16 frame)
{
    if (!cursor->path)
        return 1;
    if (frame > cursor->frames)
        frame = cursor->flags & ARC_LOOP ? (ArcU16)(frame % cursor->frames) : cursor->frames;
    goTo(cursor, frame);
    return frame == cursor->frames;
}

ArcU16 ARC_getCursorHeading(const ArcCursor *cursor)
{
    const ArcPath *path = cursor->path;
    if (!path || !path->turns)
        return 0;
    /* A looping cursor's next step, from its last frame, is the path's first. */
    ArcBool lapEnded = (cursor->flags & ARC_LOOP) && cursor->frame == cursor->frames;
    const ArcU8 *headingBytes = (const ArcU8 *)arc_resolve(&path->table, path->turns);
    return arc_mirrorHeading(headingBytes[lapEnded ? 0 : cursor->frame], path->table.headings,
                             cursor->flags);
}
