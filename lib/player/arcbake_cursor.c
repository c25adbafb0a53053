/* arcbake player: the cursor. */
#include "arcbake_cursor.h"

ARC_INLINE void place(ArcCursor *cursor, ArcU16 frame)
{
    ArcU32 index = (ArcU32)frame << 1;
    ArcS32 dx = arc_pixelOffset(cursor->tag, cursor->values, index);
    ArcS32 dy = arc_pixelOffset(cursor->tag, cursor->values, index + 1);
    cursor->frame = frame;
    cursor->x = cursor->originX + (cursor->negated & ARC_FLIP_X ? -dx : dx);
    cursor->y = cursor->originY + (cursor->negated & ARC_FLIP_Y ? -dy : dy);
}

/* Moves the origin so that frame 0 falls where the cursor is. */
static __attribute__((noinline)) void beginLap(ArcCursor *cursor)
{
    ArcS32 endX = cursor->x;
    ArcS32 endY = cursor->y;
    place(cursor, 0);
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
    cursor->values = arc_follow(&path->table, path->table.values);
    cursor->frames = path->frames;
    cursor->tag = path->table.tag;
    cursor->flags = flags;
    cursor->negated = arc_negatedAxes(path, flags);
    place(cursor, 0);
    return 1;
}

ArcBool ARC_stepCursor(ArcCursor *cursor)
{
    if (cursor->frame == cursor->frames) {
        if (!(cursor->flags & ARC_LOOP))
            return 1;
        beginLap(cursor);
    }
    place(cursor, (ArcU16)(cursor->frame + 1));
    return cursor->frame == cursor->frames;
}

ArcU16 ARC_getCursorHeading(const ArcCursor *cursor)
{
    if (!cursor->path)
        return 0;
    /* A looping cursor's next step, from its last frame, is the path's first. */
    ArcBool lapEnded = (cursor->flags & ARC_LOOP) && cursor->frame == cursor->frames;
    return arc_pathHeading(cursor->path, lapEnded ? 0 : cursor->frame, cursor->flags);
}
