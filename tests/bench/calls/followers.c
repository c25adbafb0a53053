/* Cursors and chasers. */
#include "bench.h"

KEPT ArcCursor cursors[BULLETS];
KEPT ArcChaser chaser;

CASE time_cursor(const char *name, const ArcPath *path)
{
    for (ArcU16 i = 0; i < BULLETS; i++) {
        from_x = start_x(i);
        from_y = start_y(i);
        TIME("start_cursor", 1, result = ARC_startCursor(&cursors[i], path, from_x, from_y, 0));
    }
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        TIME(name, BULLETS, {
            for (ArcCursor *cursor = cursors; cursor != cursors + BULLETS; cursor++)
                result = ARC_stepCursor(cursor);
        });
    }
    require(cursors[0].x == start_x(0) + FRAMES, name);
    TIME("seek_cursor", 1, result = ARC_seekCursor(cursors, 1));
    require(cursors[0].x == start_x(0) + 1, "seek_cursor");
}

CASE time_cursor_heading(void)
{
    ARC_startCursor(cursors, &arrow_path, 0, 0, ARC_FLIP_X);
    TIME("cursor_heading", 1, result = ARC_getCursorHeading(cursors));
    require(result, "cursor_heading");
}

CASE time_step(const char *name, ArcU16 radius)
{
    TIME("start_chase", 1, result = ARC_startChase(&chaser, &gun_aim, from_x, from_y, radius));
    require(result, "start_chase");
    TIME(name, 1, result = ARC_stepChase(&chaser, to_x, to_y));
    require(result || chaser.x || chaser.y, name);
}

static void time_chase(void)
{
    time_step("chase", 0);
    time_step("chase_radius", 32);
}

void bench_followers(void)
{
    time_cursor("cursor_pixel", &coarse_path);
    time_cursor("cursor_fix16", &smooth_path);
    time_cursor("cursor_fix32", &wide_path);
    time_cursor_heading();
    for_each_target(time_chase);
}
