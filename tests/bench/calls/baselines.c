/* What a careful programmer writes without arcbake, doing the same work as the pool: step, end
 * check, camera, culling, and all four words of a linked sprite entry. Bullets are packed in an
 * array, anchors are folded into positions, and division is the 68000's own. */
#include "plain.h"

enum { SPEED = 2 << 6 };

typedef struct {
    ArcS32 x, velocity_x, y, velocity_y, gravity; /* 16.16 */
    ArcU16 frames_left, size, attribute;
} falling;

typedef struct {
    ArcS16 x, y, target_x, target_y; /* fix16 */
    ArcU16 size, attribute;
} homing;

typedef struct {
    const ArcS16 *pair, *end; /* the next frame's, and the table's end */
    ArcU16 x, y, size, attribute;
} replaying;

static falling thrown[BULLETS];
static homing steered[BULLETS];
static replaying replayed[BULLETS];
static ArcU16 replayed_count, thrown_count, steered_count;

ARC_INLINE ArcU16 update_replaying(void)
{
    pen drawing = begin_drawing();
    replaying *end = replayed + replayed_count;
    for (replaying *bullet = replayed; bullet != end;) {
        const ArcS16 *pair = bullet->pair;
        if (__builtin_expect(pair == bullet->end, 0)) {
            *bullet = *--end;
            replayed_count--;
            continue;
        }
        ArcU16 x = (ArcU16)(bullet->x + *pair++);
        ArcU16 y = (ArcU16)(bullet->y + *pair++);
        bullet->pair = pair;
        draw(&drawing, x, y, &bullet->size, &bullet->attribute);
        bullet++;
    }
    return end_drawing(&drawing);
}

ARC_INLINE ArcU16 update_falling(void)
{
    pen drawing = begin_drawing();
    falling *end = thrown + thrown_count;
    for (falling *bullet = thrown; bullet != end;) {
        if (__builtin_expect(!--bullet->frames_left, 0)) {
            *bullet = *--end;
            thrown_count--;
            continue;
        }
        ArcS32 x = bullet->x += bullet->velocity_x;
        ArcS32 y = bullet->y += bullet->velocity_y += bullet->gravity;
        draw(&drawing, (ArcU16)(x >> 16), (ArcU16)(y >> 16), &bullet->size, &bullet->attribute);
        bullet++;
    }
    return end_drawing(&drawing);
}

/* The distance is the usual estimate without a root, within 7%: the cheapest that games accept. */
ARC_INLINE ArcU16 update_homing(void)
{
    pen drawing = begin_drawing();
    homing *end = steered + steered_count;
    for (homing *bullet = steered; bullet != end;) {
        ArcS16 dx = (ArcS16)(bullet->target_x - bullet->x);
        ArcS16 dy = (ArcS16)(bullet->target_y - bullet->y);
        ArcU16 major = arc_abs(dx) > arc_abs(dy) ? arc_abs(dx) : arc_abs(dy);
        ArcU16 minor = (ArcU16)(arc_abs(dx) + arc_abs(dy) - major);
        ArcU16 distance = (ArcU16)(major + (minor >> 1) - (minor >> 3));
        if (__builtin_expect(distance <= SPEED, 0)) {
            *bullet = *--end;
            steered_count--;
            continue;
        }
        ArcS16 share = (ArcS16)(arc_divide((ArcU32)SPEED << 16, distance) >> 1);
        ArcS16 x = bullet->x = (ArcS16)(bullet->x + (arc_muls(dx, share) * 2 >> 16));
        ArcS16 y = bullet->y = (ArcS16)(bullet->y + (arc_muls(dy, share) * 2 >> 16));
        draw(&drawing, (ArcU16)(x >> 6), (ArcU16)(y >> 6), &bullet->size, &bullet->attribute);
        bullet++;
    }
    return end_drawing(&drawing);
}

/* Of all the entries, in any order. */
static ArcU16 checksum(void)
{
    ArcU16 sum = 0;
    for (const ArcSprite *entry = sprites; entry != sprites + BULLETS; entry++)
        sum = (ArcU16)(sum + (entry->x ^ entry->y << 7) + entry->size + entry->link +
                       entry->attribute);
    return sum;
}

/* It must draw what the pool draws. */
CASE time_replay(void)
{
    fill(PIXEL, &PLAIN, BULLETS);
    for (ArcU16 i = 0; i < BULLETS; i++)
        replayed[i] = (replaying){coarse_xy[1],
                                  coarse_xy[COARSE_FRAMES] + 2,
                                  (ArcU16)(start_x(i) - 8),
                                  (ArcU16)(start_y(i) - 8),
                                  0x0500,
                                  TILE};
    replayed_count = BULLETS;
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        ArcU16 drawn;
        scroll(frame);
        TIME("replay_c", BULLETS, drawn = update_replaying());
        ArcU16 sum = checksum();
        require(drawn == BULLETS && update() == BULLETS && checksum() == sum, "replay_c");
    }
}

CASE time_maths(void)
{
    for (ArcU16 i = 0; i < BULLETS; i++) {
        ArcS16 x = start_x(i);
        ArcS16 y = start_y(i);
        thrown[i] = (falling){(ArcS32)x << 16, 0x10000, (ArcS32)y << 16, -0x1AAAA, 0xE39, 60, 0, i};
        steered[i] = (homing){(ArcS16)(x << 6),
                              (ArcS16)(y << 6),
                              (ArcS16)((x + 60) << 6),
                              (ArcS16)((y - 25) << 6),
                              0,
                              i};
    }
    thrown_count = steered_count = BULLETS;
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        ArcU16 drawn;
        scroll(frame);
        TIME("gravity_c", BULLETS, drawn = update_falling());
        require(drawn == BULLETS, "gravity_c");
        TIME("normalize_c", BULLETS, drawn = update_homing());
        require(drawn == BULLETS, "normalize_c");
    }
}

void bench_baselines(void)
{
    time_replay();
    time_maths();
}
