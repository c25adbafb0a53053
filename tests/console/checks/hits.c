/* Every way of testing a pool against boxes, checked against trying each bullet on each box. */
#include "crowd.h"

enum { FRAMES = 384, MOST_BOXES = 40, MOST_HITS = 400, WHOLE_STEP = 256, NEVER = -1 };

/* When a shot met a box, in 256ths of its step, or NEVER. */
typedef ArcS16 meeting(const shot *it, const ArcBox *box);

static ArcBox boxes[MOST_BOXES];
static ArcHit hits[MOST_HITS + 1];
static ArcS16 wanted[CAPACITY][64]; /* by shot and box */

static ArcBool share_a_pixel(ArcS16 start, ArcU16 size, ArcS16 other, ArcU16 other_size)
{
    return size && other_size &&
           ((ArcU16)minus(start, other) < other_size || (ArcU16)minus(other, start) < size);
}

/* Whether the hitbox covers any of a box while its bullet goes from x, y straight across or down.
 */
static ArcBool covers(const shot *it, ArcS16 x, ArcS16 y, ArcS16 across, ArcS16 down,
                      const ArcBox *box)
{
    const ArcBox *hitbox = &it->hitbox;
    return it->moved && hitbox->width && hitbox->height &&
           share_a_pixel(plus(x, hitbox->x + ARC_LESSER(across, 0)),
                         (ArcU16)(hitbox->width + arc_abs(across)), box->x, box->width) &&
           share_a_pixel(plus(y, hitbox->y + ARC_LESSER(down, 0)),
                         (ArcU16)(hitbox->height + arc_abs(down)), box->y, box->height);
}

static ArcS16 meets_at_the_end(const shot *it, const ArcBox *box)
{
    return covers(it, it->at.x, it->at.y, 0, 0, box) ? WHOLE_STEP : NEVER;
}

/* Follows the step from each moment at which x or y is whole to the next. In between, the hitbox
 * lies partly on one more pixel along each axis that moves. */
static ArcS16 meets_on_the_way(const shot *it, const ArcBox *box)
{
    ArcS16 x = it->before.x;
    ArcS16 y = it->before.y;
    ArcS16 step_x = minus(it->at.x, x);
    ArcS16 step_y = minus(it->at.y, y);
    if (!covers(it, x, y, step_x, step_y, box))
        return NEVER;
    ArcU16 y_period = step_x ? arc_abs(step_x) : 1;
    ArcU16 x_period = step_y ? arc_abs(step_y) : 1;
    ArcU16 end = (ArcU16)arc_mulu(x_period, y_period);
    for (ArcU16 now = 0, next_x = x_period, next_y = y_period; now != end;) {
        if (covers(it, x, y, sign(step_x), sign(step_y), box))
            return (ArcS16)arc_divide((ArcU32)now << 8, end);
        now = ARC_LESSER(next_x, next_y);
        if (now == next_x) {
            x = plus(x, sign(step_x));
            next_x = (ArcU16)(next_x + x_period);
        }
        if (now == next_y) {
            y = plus(y, sign(step_y));
            next_y = (ArcU16)(next_y + y_period);
        }
    }
    return NEVER;
}

/* The first `found` hits must be different true pairs, and as many as there is room for. */
static void check_pairs(meeting *meets, ArcU16 count, ArcU16 found, ArcU16 limit)
{
    ArcU16 pairs = 0;
    EACH (it) {
        volatile ArcS16 *row = wanted[it->bullet->user]; /* or gcc may call memset */
        for (const ArcBox *box = boxes; box != boxes + count; box++) {
            ArcS16 when = meets(it, box);
            *row++ = when;
            if (when != NEVER)
                pairs++;
        }
    }
    CHECK(found == ARC_LESSER(pairs, limit));
    mix_into_hash(pairs);
    for (const ArcHit *hit = hits; found; found--, hit++) {
        ArcBool is_pair = shot_of(hit->bullet)->bullet == hit->bullet && hit->box < count;
        CHECK(is_pair);
        if (is_pair) {
            CHECK(wanted[hit->bullet->user][hit->box] == (ArcS16)hit->when);
            wanted[hit->bullet->user][hit->box] = NEVER;
        }
    }
}

static ArcU16 check_one_box(ArcU16 limit)
{
    static ArcBullet *bullets[CAPACITY + 1];
    bullets[limit] = 0;
    ArcU16 found = ARC_findHits(&pool, boxes, bullets, limit);
    CHECK(!bullets[limit]);
    ArcHit *hit = hits;
    for (ArcBullet **bullet = bullets; bullet != bullets + found; hit++) {
        hit->bullet = *bullet++;
        hit->box = 0;
        hit->when = WHOLE_STEP;
    }
    check_pairs(meets_at_the_end, 1, found, limit);
    return found;
}

static ArcU16 check_boxes(ArcU16 count, ArcU16 limit)
{
    hits[limit].bullet = 0;
    ArcU16 found = ARC_findBoxHits(&pool, boxes, count, hits, limit);
    CHECK(!hits[limit].bullet);
    check_pairs(meets_at_the_end, count, found, limit);
    return found;
}

static ArcU16 check_sweeps(ArcU16 count, ArcU16 limit)
{
    hits[limit].bullet = 0;
    ArcU16 found = ARC_findSweptHits(&pool, boxes, count, hits, limit);
    CHECK(!hits[limit].bullet);
    check_pairs(meets_on_the_way, count, found, limit);
    return found;
}

/* Updates with the first box watched. If it `meddles`, it also removes, fires and tests another
 * box between one hit and the next. */
static ArcU16 check_watched(ArcU16 sprite_limit, ArcBool meddles)
{
    ARC_watchBox(&pool, boxes);
    update_crowd(sprite_limit);
    EACH (it)
        it->seen = 0;
    ArcU16 found = 0;
    for (ArcBullet *bullet; (bullet = ARC_nextHit(&pool)); found++) {
        shot *it = shot_of(bullet);
        CHECK(it->bullet == bullet && !it->seen && meets_at_the_end(it, boxes) != NEVER);
        it->seen = 1;
        if (!meddles)
            continue;
        if (!random_below(3))
            remove_shot(random_below(2) ? it : random_shot());
        if (!random_below(3))
            fire_at_random();
        ArcBullet *other;
        ARC_findHits(&pool, boxes + 1, &other, 1);
    }
    EACH (it)
        CHECK(it->seen || meets_at_the_end(it, boxes) == NEVER);
    CHECK(!ARC_nextHit(&pool));
    mix_into_hash(found);
    return found;
}

static void set_box(ArcBox *box, ArcS16 x, ArcS16 y, ArcU16 width, ArcU16 height)
{
    box->x = x;
    box->y = y;
    box->width = width;
    box->height = height;
}

/* One axis of a box: mostly small, and mostly within a pixel of touching either end of a hitbox. */
static void pick_span(ArcS16 *start, ArcU16 *size, ArcS16 hit_start, ArcU16 hit_size)
{
    static const ArcU16 MOST[] = {2, 4, 20, 20, 40, 40, 100, 300};
    *size = random_below(30) ? random_below((ArcU16)(MOST[random_below(8)] + 1)) : 32767;
    ArcU16 place = random_below(4);
    ArcS32 offset = place == 0   ? -(ArcS32)*size
                    : place == 1 ? (ArcS32)hit_size
                    : place == 2 ? -(ArcS32)random_below(*size)
                                 : random_between(-60, 60);
    *start = plus(hit_start, offset + random_between(-1, 1));
}

static void pick_boxes(ArcU16 count)
{
    for (ArcBox *box = boxes; count; count--, box++) {
        const shot *it = random_shot();
        if (!it || !random_below(12)) { /* anywhere in the world */
            pick_span(&box->x, &box->width, (ArcS16)random_below(0xFFFF), 0);
            pick_span(&box->y, &box->height, (ArcS16)random_below(0xFFFF), 0);
        } else {
            pick_span(&box->x, &box->width, plus(it->at.x, it->hitbox.x), it->hitbox.width);
            pick_span(&box->y, &box->height, plus(it->at.y, it->hitbox.y), it->hitbox.height);
        }
    }
}

/* Wherever the watched box is, a bullet that can be seen has not escaped. */
static void check_escapes(void)
{
    EACH (it) {
        ArcS16 x = minus(minus(it->at.x, it->anchor.x), camera.x);
        ArcS16 y = minus(minus(it->at.y, it->anchor.y), camera.y);
        if (ARC_getEnding(it->bullet) == ARC_ESCAPED)
            CHECK(x < -MARGIN || x >= WIDTH || y < -MARGIN || y >= HEIGHT);
    }
}

/* Its bits choose the hitboxes, flicker, bounds and place. Some places are where 16 bits wrap. */
static void start_scene(ArcU16 scene)
{
    static const ArcS16 PLACES[] = {-150, 32600, 5000};
    start_crowd();
    has_odd_hitboxes = (scene & 3) == 3;
    ARC_setFlicker(&pool, scene & 4);
    ArcS16 x = PLACES[random_below(3)];
    move_camera(x, PLACES[random_below(3)]);
    ArcBox bounds;
    set_box(&bounds, plus(camera.x, -2000), plus(camera.y, -2000), 4000, 4000);
    ARC_setBounds(&pool, scene & 8 ? &bounds : 0);
    stir_crowd(scene & 1 ? 150 : 0);
}

static void check_random_frames(void)
{
    for (ArcU16 frame = 0; frame != FRAMES; frame++) {
        set_check_case(frame);
        if (!(frame & 15))
            start_scene(frame >> 4);
        ArcS16 x = plus(camera.x, random_between(-3, 6));
        move_camera(x, plus(camera.y, random_between(-3, 6)));
        pick_boxes(2);
        if (!random_below(4)) /* a band across the screen, or across its top or bottom */
            set_box(boxes, plus(camera.x, -100), plus(camera.y, random_between(-90, HEIGHT)), 500,
                    60);
        ArcU16 sprite_limit = random_limit(ARC_MAX_SPRITES);
        check_watched(sprite_limit, random_below(2));
        check_escapes();
        stir_crowd(6);
        for (ArcU16 left = 3; left; left--) {
            pick_boxes(1);
            check_one_box(random_limit(CAPACITY));
        }
        ArcU16 count = random_below(random_below(4) ? 6 : MOST_BOXES + 1);
        pick_boxes(count);
        check_boxes(count, random_limit(MOST_HITS));
        check_sweeps(count, random_limit(MOST_HITS));
    }
}

/* A square, alone in its pool, goes past each pixel of a box's edges, and of a watched one's. */
static void check_edges(void)
{
    set_box(boxes, 100, 100, 3, 2);
    for (ArcS16 y = 94; y != 105; y++) {
        start_crowd();
        fire_square(4, 93, y, 1, 0);
        for (ArcS16 x = 94; x != 106; x++) {
            ArcBool overlaps = x > 96 && x < 103 && y > 96 && y < 102;
            CHECK(check_watched(ARC_MAX_SPRITES, 0) == overlaps);
            CHECK(check_one_box(1) == overlaps);
            CHECK(check_boxes(1, 1) == overlaps);
        }
    }
}

/* Where a span starts, in its mirror image about 0 if `flips`. */
static ArcS16 mirror(ArcS16 start, ArcU16 size, ArcBool flips)
{
    return (ArcS16)(flips ? -start - (ArcS16)size : start);
}

/* Every short step, against boxes of one pixel all around it, so that many only graze a corner. */
static void check_mirrored_sweeps(ArcS16 step_x, ArcS16 step_y)
{
    ArcU32 unmirrored = 0;
    for (ArcU16 flip = 0; flip != 4; flip++) {
        ArcBool in_x = flip & ARC_FLIP_X;
        ArcBool in_y = flip & ARC_FLIP_Y;
        start_crowd();
        fire_square(1, mirror(1, 1, in_x), mirror(1, 1, in_y), mirror(step_x, 0, in_x),
                    mirror(step_y, 0, in_y));
        update_crowd(0);
        ArcBox *box = boxes;
        for (ArcS16 y = 0; y != 6; y++)
            for (ArcS16 x = 0; x != 6; x++)
                set_box(box++, mirror(x, 1, in_x), mirror(y, 1, in_y), 1, 1);
        ArcU32 sum = 0;
        const ArcHit *hit = hits;
        for (ArcU16 left = check_sweeps(36, MOST_HITS); left; left--, hit++)
            sum += arc_mulu((ArcU16)(hit->box + 1), (ArcU16)(hit->when + 1));
        if (!flip)
            unmirrored = sum;
        CHECK(sum && sum == unmirrored);
    }
}

/* 8 px shots at 16 px a frame, at a box 2 px wide: from 16 starts a pixel apart, and from inside.
 */
static void check_thin_box(void)
{
    set_box(boxes, 100, 40, 2, 40);
    start_crowd();
    for (ArcS16 x = 40; x != 56; x++)
        fire_square(8, x, 50, 16, 0);
    fire_square(8, 97, 50, 16, 0);
    ArcU16 at_the_end = 0;
    ArcU16 on_the_way = 0;
    for (ArcU16 frame = 0; frame != 6; frame++) {
        update_crowd(ARC_MAX_SPRITES);
        at_the_end = (ArcU16)(at_the_end + check_boxes(1, MOST_HITS));
        const ArcHit *hit = hits;
        for (ArcU16 left = check_sweeps(1, MOST_HITS); left; left--, on_the_way++)
            remove_shot(shot_of((hit++)->bullet));
    }
    CHECK(at_the_end == 9 && on_the_way == 17 && !ARC_countBullets(&pool));
}

/* A 16 by 16 ball with a 6 by 6 hitbox misses a point 8 px from its center, on any side. */
static void check_small_hitbox(void)
{
    static const ArcLook BALL = ARC_BOXED_LOOK(2, 2, 0, 8, 8, 5, 5, 6, 6);
    static const ArcBox HITBOX = {5, 5, 6, 6};
    static const ArcVelocity STILL = {0, 0, 0};
    start_crowd();
    enlist(ARC_fireAimed(&pool, &STILL, 100, 100, 100, &BALL, 0), 8, 8, &HITBOX);
    update_crowd(1);
    for (ArcS16 off = -8; off <= 8; off++) {
        ArcBool is_inside = off >= -3 && off < 3;
        set_box(boxes, plus(100, off), 100, 1, 1);
        CHECK(check_one_box(1) == is_inside);
        set_box(boxes, 100, plus(100, off), 1, 1);
        CHECK(check_one_box(1) == is_inside);
    }
}

int main(void)
{
    check_thin_box();
    check_small_hitbox();
    check_edges();
    for (ArcS16 step_y = 0; step_y != 5; step_y++)
        for (ArcS16 step_x = 0; step_x != 5; step_x++)
            check_mirrored_sweeps(step_x, step_y);
    check_random_frames();
    return finish_checks();
}
