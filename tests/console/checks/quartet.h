/* A bullet and its three mirror images, alone in a pool. Each frame checks that they still mirror
 * each other, and how the first is drawn and hit. The program checks where it goes. */
#ifndef QUARTET_H
#define QUARTET_H

#include "wardrobe.h"

enum { IMAGES = 4, QUARTET_USER = 77 };

#define EACH(flip) for (ArcU16(flip) = 0; (flip) < IMAGES; (flip)++)
#define PIXEL ((ArcS32)0x10000)

static ArcPool pool;
static ARC_SLOTS(IMAGES) slots;
static ArcSprite sprites[IMAGES];
static ArcU32 updates;

static ArcBullet *images[IMAGES]; /* by their flips */
static ArcHandle handles[IMAGES];
static ArcPoint span; /* a position plus its image */
static ArcU32 fired_at, dressed_at;
static outfit worn;
static ArcLook look;
static ArcBool is_homing;          /* one that is on course keeps its picture a little longer */
static ArcBool faces_its_velocity; /* a path or a lob does not */

/* Of the first bullet, as last checked. */
static ArcPoint place;
static ArcVelocity pace;

static ArcS16 minus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)((ArcU16)a - (ArcU16)b);
}

static ArcS16 image_x(ArcS16 x, ArcU16 flip)
{
    return (ArcS16)(flip & ARC_FLIP_X ? minus(span.x, x) : x);
}

static ArcS16 image_y(ArcS16 y, ArcU16 flip)
{
    return (ArcS16)(flip & ARC_FLIP_Y ? minus(span.y, y) : y);
}

static ArcS32 negated_if(ArcS32 value, ArcU16 negated)
{
    return negated ? -value : value;
}

/* Up to `most` either way, and as often tiny as large. Some are 0, or whole halves of a pixel. */
static ArcS32 random_fine(ArcU16 most)
{
    ArcU32 size = arc_mulu(random_below(0xFFFF), most);
    if (random_below(2))
        size >>= random_below(16);
    if (!random_below(5))
        size &= ~(ArcU32)0x7FFF;
    return negated_if((ArcS32)size, random_below(2));
}

static void choose_look(ArcU16 one_in)
{
    ArcU16 index = random_below(random_below(2) ? TURNING_REELS : REEL_COUNT);
    choose_outfit(&worn, random_below(one_in) ? 0 : AT(REELS, index), 16);
    look = look_of(&worn);
    dressed_at = updates;
}

/* Empties the pool, and chooses a look, of which one in `pictured` has pictures. */
static void start_quartet(ArcS16 span_x, ArcS16 span_y, ArcU16 pictured)
{
    static ArcU16 started;
    if (!started) {
        ARC_initPool(&pool, &slots);
        fill_wardrobe();
    }
    set_check_case(++started);
    ARC_clearPool(&pool);
    ARC_setBounds(&pool, 0);
    span.x = span_x;
    span.y = span_y;
    fired_at = updates;
    faces_its_velocity = 1;
    choose_look(pictured);
}

/* For aimed bullets, which the screen's edges would end. */
static void bound_widely(void)
{
    static const ArcBox WIDE = {-16000, -16000, 32000, 32000};
    ARC_setBounds(&pool, &WIDE);
}

static void adopt(ArcU16 flip, ArcHandle handle)
{
    handles[flip] = handle;
    images[flip] = ARC_findBullet(&pool, handle);
    CHECK(images[flip]);
}

static void throw_quartet(ArcS16 x, ArcS16 y, const ArcVelocity *velocity, const ArcFall *fall,
                          ArcU16 lifetime)
{
    EACH (flip) {
        ArcVelocity own = {negated_if(velocity->x, flip & ARC_FLIP_X),
                           negated_if(velocity->y, flip & ARC_FLIP_Y), 0};
        ArcFall own_fall = {negated_if(fall->gravity, flip & ARC_FLIP_Y), fall->topSpeed};
        adopt(flip, ARC_fireThrown(&pool, &own, fall->gravity ? &own_fall : 0, image_x(x, flip),
                                   image_y(y, flip), lifetime, &look, QUARTET_USER));
    }
}

static void aim_quartet(ArcS16 x, ArcS16 y, ArcAngle angle, ArcS32 speed, ArcU16 lifetime)
{
    EACH (flip) {
        ArcS16 own = (ArcS16)(flip & ARC_FLIP_X ? minus(ARC_CIRCLE / 2, angle) : angle);
        adopt(flip,
              ARC_fireAlong(&pool, (ArcS16)(flip & ARC_FLIP_Y ? minus(0, own) : own), speed,
                            image_x(x, flip), image_y(y, flip), lifetime, &look, QUARTET_USER));
    }
}

static void check_pictures(void)
{
    ArcU16 turns = worn.reel->turns;
    ArcU16 frame = frame_of(worn.reel, updates, updates - dressed_at);
    ArcU16 row = (ArcU16)(FIRST_PICTURE + arc_mulu(frame, turns));
    ArcU16 turn = (ArcU16)(ARC_getAttribute(images[0]) - row);
    CHECK(turn < turns);
    if (!faces_its_velocity || !(pace.x | pace.y))
        return;
    ArcU16 off = angle_between(angle_of(turn, turns), pace.heading);
    CHECK(turns == 1 || faces(turn, turns, pace.x, pace.y) ||
          (is_homing && off <= angle_of(1, turns) / 2 + 1));
    EACH (flip) {
        ArcU16 own = (ArcU16)(ARC_getAttribute(images[flip]) - row);
        CHECK(turns == 1 ? !own : angle_of(own, turns) == mirrored(angle_of(turn, turns), flip));
    }
}

/* Reads `place` and `pace`. */
static void check_quartet(void)
{
    place = ARC_getPosition(&pool, images[0]);
    CHECK(ARC_getVelocity(&pool, images[0], &pace));
    for (ArcU16 flip = 1; flip < IMAGES; flip++) {
        ArcPoint at = ARC_getPosition(&pool, images[flip]);
        ArcVelocity own;
        ARC_getVelocity(&pool, images[flip], &own);
        CHECK(at.x == image_x(place.x, flip) && at.y == image_y(place.y, flip));
        CHECK(own.x == negated_if(pace.x, flip & ARC_FLIP_X));
        CHECK(own.y == negated_if(pace.y, flip & ARC_FLIP_Y));
        CHECK(ARC_getEnding(images[flip]) == ARC_getEnding(images[0]));
    }
    CHECK(ARC_findBullet(&pool, handles[0]) == images[0] && images[0]->user == QUARTET_USER);
    CHECK(ARC_getFrame(&pool, images[0]) == (ArcU16)(updates - fired_at));
    if (worn.reel)
        check_pictures();
    else
        CHECK(ARC_getAttribute(images[0]) == worn.attribute);
    mix_into_hash((ArcU16)place.x);
    mix_into_hash((ArcU16)place.y);
    mix_into_hash((ArcU32)pace.x + ((ArcU32)pace.y << 1) + ARC_getAttribute(images[0]));
}

static ArcBool sweeps_over(const ArcBox *box)
{
    ArcHit hits[IMAGES];
    for (ArcU16 left = ARC_findSweptHits(&pool, box, 1, hits, IMAGES); left; left--)
        if (AT(hits, (ArcU16)(left - 1))->bullet == images[0])
            return 1;
    return 0;
}

/* `corner` is the pixel that the sprite's top left was on, and is watched. */
static void check_hits(const ArcBox *corner, ArcS16 step_x, ArcS16 step_y)
{
    ArcBool covers = step_x <= 0 && -step_x < 8 * ((ArcS16)(worn.size >> 2) + 1) && step_y <= 0 &&
                     -step_y < 8 * ((ArcS16)(worn.size & 3) + 1);
    ArcBool watched = 0;
    for (const ArcBullet *hit; (hit = ARC_nextHit(&pool));)
        watched |= hit == images[0];
    ArcBullet *hits[IMAGES];
    ArcBool found = 0;
    for (ArcU16 left = ARC_findHits(&pool, corner, hits, IMAGES); left; left--)
        found |= hits[left - 1] == images[0];
    CHECK(watched == covers && found == covers && sweeps_over(corner));
    ArcBox left = {minus(corner->x, 1), corner->y, 1, 1};
    ArcBox above = {corner->x, minus(corner->y, 1), 1, 1};
    CHECK(step_x < 0 || !sweeps_over(&left));
    CHECK(step_y < 0 || !sweeps_over(&above));
}

/* One update, with the camera on the first bullet. */
static void step_quartet(void)
{
    ArcPoint from = ARC_getPosition(&pool, images[0]);
    ArcBox corner = {minus(from.x, worn.anchor_x), minus(from.y, worn.anchor_y), 1, 1};
    ARC_setCamera(&pool, minus(corner.x, 100), minus(corner.y, 100));
    ARC_watchBox(&pool, &corner);
    ArcU16 drawn = ARC_updatePool(&pool, sprites, 0, IMAGES);
    updates++;
    check_quartet();
    ArcS16 step_x = minus(place.x, from.x);
    ArcS16 step_y = minus(place.y, from.y);
    ArcBool is_drawn = 0;
    for (const ArcSprite *sprite = sprites; drawn; drawn--, sprite++)
        is_drawn |= minus((ArcS16)sprite->x, 228) == step_x &&
                    minus((ArcS16)sprite->y, 228) == step_y &&
                    sprite->attribute == ARC_getAttribute(images[0]);
    CHECK(is_drawn || arc_abs(step_x) > 100 || arc_abs(step_y) > 100);
    if (!random_below(8))
        check_hits(&corner, step_x, step_y);
}

/* The heading is the nearest to the velocity. */
static void check_heading(void)
{
    CHECK(pace.heading == ARC_getHeading(&pool, images[0]));
    CHECK(faces(pace.heading, 32, pace.x, pace.y));
}

/* Now and then gives them another look, either way, which must not move them. */
static void perhaps_change_look(void)
{
    if (random_below(40))
        return;
    ArcPoint before = ARC_getPosition(&pool, images[0]);
    choose_look(2);
    if (random_below(2))
        CHECK(ARC_convertBullets(&pool, 0, &look, QUARTET_USER) == IMAGES);
    else
        EACH (flip)
            ARC_setLook(&pool, images[flip], &look);
    check_quartet();
    CHECK(place.x == before.x && place.y == before.y);
}

#endif
