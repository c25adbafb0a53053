/* Seeking to each side of a path's last frame, with a cursor that loops and one that does not. */
#include "console.h"

enum { FRAMES = 3, START_X = 100 };

static const ArcS16 PAIRS[FRAMES + 1][2] = {{0, 0}, {3, 0}, {5, 0}, {9, 0}};
static const ArcPath PATH = {{ARC_TAG_PIXEL, 0, 0, PAIRS, 0}, .frames = FRAMES};

static void seek(ArcU16 flags, ArcU16 frame, ArcU16 reached, ArcS16 offset)
{
    ArcCursor cursor;
    set_check_case(frame);
    CHECK(ARC_startCursor(&cursor, &PATH, START_X, 0, flags));
    CHECK(ARC_seekCursor(&cursor, frame) == (reached == FRAMES));
    CHECK(cursor.frame == reached && cursor.x == START_X + offset);
    mix_into_hash((ArcU32)cursor.x);
}

int main(void)
{
    seek(0, FRAMES - 1, FRAMES - 1, 5);
    seek(0, FRAMES, FRAMES, 9);
    seek(0, FRAMES + 1, FRAMES, 9);
    seek(ARC_LOOP, FRAMES - 1, FRAMES - 1, 5);
    seek(ARC_LOOP, FRAMES, FRAMES, 9); /* the last frame itself does not wrap */
    seek(ARC_LOOP, FRAMES + 1, 1, 3);
    return finish_checks();
}
