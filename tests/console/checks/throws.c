/* Throws without a pool: a jump, a seek, a plot and a bullet pass through the same pixels, and all
 * of it mirrors, out to the ends of every range. */
#include "console.h"

#include "flights.h"

enum { MOST_DOTS = 16, MARK = 0x5A5A };

static ArcPool pool;
static ARC_SLOTS(1) slots;
static ArcSprite sprite;
static const ArcLook LOOK = ARC_LOOK(1, 1, 0, 3, -4);
static const ArcVelocity STILL = {0, 0, 0};
static const ArcS16 EDGES[] = {-32768, -32767, -1, 0, 1, 32767};

static ArcS16 plus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)((ArcU16)a + (ArcU16)b);
}

static ArcS16 minus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)((ArcU16)a - (ArcU16)b);
}

static ArcBool same_throw(const ArcThrow *a, const ArcThrow *b)
{
    return a->velocityX == b->velocityX && a->velocityY == b->velocityY &&
           a->gravity == b->gravity && a->frames == b->frames && a->dx == b->dx && a->dy == b->dy;
}

static ArcBool same_place(const ArcJump *a, const ArcJump *b)
{
    return a->x == b->x && a->y == b->y && a->groundY == b->groundY && a->lift == b->lift &&
           a->frame == b->frame;
}

/* The ground point is within half a pixel, and rounding, of the straight line. */
static void check_ground(const ArcJump *jump, const ArcThrow *solved, ArcS16 y)
{
    ArcS32 off = arc_muls(minus(jump->groundY, y), (ArcS16)solved->frames) -
                 arc_muls(solved->dy, (ArcS16)jump->frame);
    CHECK(arc_absLong(off) <= (ArcU32)(solved->frames >> 1) + (solved->frames >> 4));
    CHECK(plus(jump->y, jump->lift) == jump->groundY);
}

static void follow(const ArcThrow *solved)
{
    static ArcPoint dots[MOST_DOTS + 1];
    ArcS16 x = random_between(-16000, 16000), y = random_between(-16000, 16000);
    ArcU16 every = (ArcU16)(1 + random_below((ArcU16)((solved->frames >> 3) + 2)));
    ArcU16 limit = random_below(MOST_DOTS + 1);
    ArcU16 count = ARC_LESSER(arc_divide(solved->frames, every), limit);
    dots[count].x = MARK;
    CHECK(ARC_plotThrow(solved, x, y, every, dots, limit) == count && dots[count].x == MARK);

    ArcJump jump, sought;
    ARC_startJump(&jump, solved, x, y);
    ARC_startJump(&sought, solved, x, y);
    CHECK(jump.x == x && jump.y == y && jump.groundY == y && !jump.lift && !jump.frame);
    ARC_clearPool(&pool);
    const ArcBullet *bullet = ARC_findBullet(&pool, ARC_fireSolved(&pool, solved, x, y, &LOOK, 0));
    for (ArcU16 frame = 1, dot = 0; frame <= solved->frames; frame++) {
        ArcBool last = frame == solved->frames;
        CHECK(ARC_stepJump(&jump) == last && jump.frame == frame);
        CHECK((random_below(4) ? ARC_stepJump(&sought) : ARC_seekJump(&sought, frame)) == last);
        CHECK(same_place(&jump, &sought));
        check_ground(&jump, solved, y);
        ARC_updatePool(&pool, &sprite, 0, 1);
        ArcPoint at = ARC_getPosition(&pool, bullet);
        CHECK(at.x == jump.x && at.y == jump.y);
        if (dot < count && frame == arc_mulu(every, (ArcU16)(dot + 1))) {
            CHECK(dots[dot].x == jump.x && dots[dot].y == jump.y);
            dot++;
        }
        mix_into_hash((ArcU16)jump.y);
    }
    CHECK(jump.x == plus(x, solved->dx) && jump.y == plus(y, solved->dy) && !jump.lift);
    CHECK(ARC_stepJump(&jump) && same_place(&jump, &sought));
    CHECK(!ARC_seekJump(&sought, 0) && sought.x == x && sought.y == y && sought.groundY == y);
    CHECK(ARC_seekJump(&sought, 0xFFFF) && same_place(&jump, &sought));
}

static void check_mirrored(const ArcThrow *solved, const ArcThrow *image, ArcBool upside_down)
{
    ArcJump jump, other;
    ARC_startJump(&jump, solved, 0, 0);
    ARC_startJump(&other, image, 0, 0);
    CHECK(solved->frames == image->frames && solved->velocityX == -image->velocityX);
    for (ArcBool landed = 0; !landed;) {
        landed = ARC_stepJump(&jump);
        ARC_stepJump(&other);
        CHECK(jump.x == -other.x && jump.y == (upside_down ? -other.y : other.y));
        CHECK(jump.lift == (upside_down ? -other.lift : other.lift));
    }
}

static void check_refused(ArcBool result, const ArcThrow *solved)
{
    ArcJump jump;
    ArcPoint dot;
    CHECK(!result && !solved->frames && !ARC_plotThrow(solved, 5, 6, 1, &dot, 1));
    ARC_clearPool(&pool);
    CHECK(ARC_fireSolved(&pool, solved, 5, 6, &LOOK, 0) == ARC_NO_BULLET);
    ARC_startJump(&jump, solved, 5, 6);
    CHECK(ARC_stepJump(&jump) && ARC_seekJump(&jump, 0));
    CHECK(jump.x == 5 && jump.y == 6 && jump.groundY == 6 && !jump.lift && !jump.frame);
}

static void check_refusals(void)
{
    static const ArcS16 CASES[][2] = {{0, 9}, {4096, 9}, {-1, 9}, {9, 4096}, {9, -32768}};
    const ArcLob *other_kind = (const ArcLob *)(const void *)&gun_aim;
    ArcThrow solved;
    ArcVelocity shot;
    ArcPoint dot;
    for (ArcU16 i = 0; i < ARC_LENGTH(CASES); i++) {
        ArcU16 frames = (ArcU16)CASES[i][0];
        CHECK(ARC_solveThrow(9, 9, 9, 9, &solved) && !ARC_plotThrow(&solved, 0, 0, 0, &dot, 1));
        check_refused(ARC_solveThrow(9, 9, frames, CASES[i][1], &solved), &solved);
        check_refused(ARC_leadThrow(9, 9, &STILL, frames, CASES[i][1], &solved), &solved);
    }
    check_refused(ARC_solveLob(0, 9, 9, ARC_FALL_SHORT, &solved), &solved);
    check_refused(ARC_solveLob(other_kind, 9, 9, ARC_FALL_SHORT, &solved), &solved);
    check_refused(ARC_solveLob(&mortar_lob, -321, 9, ARC_REFUSE, &solved), &solved);
    check_refused(ARC_leadLob(0, 9, 9, &STILL, &solved), &solved);
    CHECK(!ARC_aimAhead(0, 9, 9, &STILL, &shot) && !shot.x && !shot.y);
}

static void check_throw(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height)
{
    ArcThrow solved, image;
    set_check_case(frames);
    CHECK(ARC_solveThrow(dx, dy, frames, height, &solved));
    CHECK(solved.dx == dx && solved.dy == dy && solved.frames == frames);
    follow(&solved);
    if (arc_abs(dx) < 1000 && arc_abs(dy) < 1000) {
        ARC_solveThrow((ArcS16)-dx, (ArcS16)-dy, frames, (ArcS16)-height, &image);
        check_mirrored(&solved, &image, 1);
    }
}

static void check_lob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion)
{
    ArcThrow solved, image;
    ArcVelocity mirrored = {-motion->x, motion->y, 0};
    ArcBool caught = ARC_leadLob(lob, dx, dy, motion, &solved);
    CHECK(ARC_leadLob(lob, (ArcS16)-dx, dy, &mirrored, &image) == caught);
    follow(&solved);
    check_mirrored(&solved, &image, 0);
    mix_into_hash(caught);
}

/* A lob is solved just as ARC_fireLob throws it. */
static void check_like_fired(const ArcLob *lob, ArcS16 dx, ArcS16 dy)
{
    ArcThrow solved;
    CHECK(ARC_solveLob(lob, dx, dy, ARC_FALL_SHORT, &solved));
    ARC_clearPool(&pool);
    const ArcBullet *bullet =
        ARC_findBullet(&pool, ARC_fireLob(&pool, lob, 0, 0, dx, dy, ARC_FALL_SHORT, &LOOK, 0));
    CHECK((ArcU16)(bullet->end - bullet->born) == solved.frames);
    CHECK((ArcS32)bullet->velocity.x == solved.velocityX);
    CHECK((ArcS32)bullet->velocity.y == solved.velocityY);
    CHECK((ArcS32)bullet->moving.gravity == solved.gravity);
}

static void check_shot(const ArcAim *aim, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion)
{
    ArcVelocity shot, image = {-motion->x, motion->y, 0};
    ArcBool caught = ARC_aimAhead(aim, dx, dy, motion, &shot);
    CHECK(ARC_aimAhead(aim, (ArcS16)-dx, dy, &image, &image) == caught);
    CHECK(image.x == -shot.x && image.y == shot.y);
    CHECK(!shot.x || ((image.heading + shot.heading) & 31) == 16);
    image.x = motion->x;
    image.y = -motion->y;
    CHECK(ARC_aimAhead(aim, dx, (ArcS16)-dy, &image, &image) == caught);
    CHECK(image.x == shot.x && image.y == -shot.y);
    mix_into_hash((ArcU32)shot.x + (ArcU32)shot.y + shot.heading + caught);
}

/* Targets at the ends of the range, which stand, creep or go as fast as can be said. */
static void check_edge(ArcS16 dx, ArcS16 dy)
{
    static const ArcS32 SPEEDS[] = {0, 1, -0x7FFFFFFF - 1, 0x7FFFFFFF};
    check_throw(dx, dy, 1, ARC_LONGEST_THROW);
    check_throw(dx, dy, 2, ARC_LONGEST_THROW);
    check_throw(dx, dy, 3, -ARC_LONGEST_THROW);
    for (ArcU16 i = 0; i < 16; i++) {
        ArcVelocity motion = {SPEEDS[i & 3], SPEEDS[i >> 2], 0}, shot, straight;
        ArcThrow led, plain;
        ArcBool slow = !(i & 0xA);
        ARC_aimAt(&rail_aim, dx, dy, &straight);
        if (!ARC_aimAhead(&rail_aim, dx, dy, &motion, &shot) || !i)
            CHECK(shot.x == straight.x && shot.y == straight.y && (!slow || !i));
        ARC_solveThrow(dx, dy, ARC_LONGEST_THROW, 9, &plain);
        CHECK(ARC_leadThrow(dx, dy, &motion, ARC_LONGEST_THROW, 9, &led) == slow);
        CHECK(same_throw(&led, &plain));
        ARC_solveLob(&dip_lob, dx, dy, ARC_FALL_SHORT, &plain);
        CHECK(ARC_leadLob(&dip_lob, dx, dy, &motion, &led) ==
              (slow && plain.dx == dx && plain.dy == dy));
        CHECK(same_throw(&led, &plain));
        mix_into_hash((ArcU32)shot.x + ARC_leadLob(&mortar_lob, dx, dy, &motion, &led));
    }
}

/* A target that is as fast as the shot is caught only if it comes nearer. */
static void check_equal_speeds(void)
{
    ArcVelocity motion, shot;
    for (ArcS16 x = -40; x <= 40; x++) {
        ARC_aimAt(&gun_aim, x, 30, &motion);
        if (x)
            CHECK(ARC_aimAhead(&gun_aim, 100, 0, &motion, &shot) == (x < 0));
    }
    CHECK(ARC_aimAhead(&gun_aim, 0, 0, &motion, &shot) && !shot.x && !shot.y);
}

/* Each figure is retimed once: by a twin, or by the game's one call. */
static void check_region(ArcBool pal)
{
    static const ArcVelocity SIDEWAYS = {0, ARC_FINE(1.2), 0};
    ArcThrow solved, led;
    ArcVelocity shot;
    ARC_setPal(pal);
    CHECK(ARC_retimeSpeed(-500) == (pal ? -600 : -500));
    CHECK(ARC_retimeGravity(ARC_FINE(100)) == (pal ? ARC_FINE(144) : ARC_FINE(100)));
    CHECK(ARC_retimeGravity(0x7FFFFFFF) == 0x7FFFFFFF && ARC_retimeFrames(1) == 1);
    CHECK(ARC_retimeFrames(60000U) == (pal ? 50000U : 60000U));
    CHECK(ARC_leadThrow(90, 0, &SIDEWAYS, 60, 20, &led) && led.frames == 60 && led.dy == 72);
    ARC_solveLob(&mortar_lob, 200, 0, ARC_REFUSE, &solved);
    CHECK(ARC_leadLob(&mortar_lob, 200, 0, &STILL, &led) && same_throw(&solved, &led));
    check_like_fired(&mortar_lob, 200, 0);
    CHECK(ARC_aimAhead(&gun_aim, 100, 0, &SIDEWAYS, &shot));
    CHECK(arc_absLong(shot.x - (pal ? ARC_FINE(2.0785) : ARC_FINE(1.6))) < 100);
    CHECK(arc_absLong(shot.y - SIDEWAYS.y) < 100);
}

int main(void)
{
    static const ArcLob *const LOBS[] = {&mortar_lob, &dip_lob, &mortar_lob, &slow_lob};
    static const ArcAim *const AIMS[] = {&gun_aim, &crawl_aim, &gun_aim, &rail_aim};
    ARC_initPool(&pool, &slots);
    check_refusals();
    check_equal_speeds();
    check_region(1);
    check_region(0);
    for (ArcU16 i = 0; i < ARC_LENGTH(EDGES); i++)
        for (ArcU16 j = 0; j < ARC_LENGTH(EDGES); j++)
            check_edge(EDGES[i], EDGES[j]);
    check_throw(32767, -32768, ARC_LONGEST_THROW, ARC_LONGEST_THROW);
    check_throw(0, 0, ARC_LONGEST_THROW, -ARC_LONGEST_THROW);
    for (ArcU16 i = 0; i < 8; i++)
        check_throw(1, -5, 4, -1); /* gravity alone takes it to half a pixel on frame 1 */
    for (ArcU16 i = 0; i < 400; i++) {
        ArcS16 dx = (ArcS16)(i & 7 ? random_between(-350, 350) : 0);
        ArcS16 dy = random_between(-240, 240);
        ArcVelocity motion = STILL;
        motion.x = random_between(-16000, 16000) * (ArcS32)8;
        motion.y = random_between(-16000, 16000) * (ArcS32)8;
        check_throw(dx, dy, (ArcU16)(1 + random_below(24)), random_between(-60, 60));
        check_shot(AIMS[i & 3], dx, dy, &motion);
        check_like_fired(LOBS[i & 3], dx, dy);
        if (i < 40)
            check_lob(LOBS[i & 3], dx, dy, i & 4 ? &STILL : &motion);
    }
    return finish_checks();
}
