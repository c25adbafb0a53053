/* Aims, lobs and chases over a sample that has the edges, for run.py to hold against the exact
 * values and against every other build. */
#include "console.h"

#include "flights.h"

extern const ArcU8 flights_bank[];
#include "flights_ids.h"

static ArcPool pool;
static ARC_SLOTS(1) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];
static const ArcLook LOOK = ARC_LOOK(1, 1, 0, 3, -4);

static void begin(const char *kind, const char *table, ArcS16 dx, ArcS16 dy)
{
    say(kind);
    say(table);
    say_number(dx);
    say_number(dy);
}

static void aim(const char *name, const ArcAim *table, ArcS16 dx, ArcS16 dy)
{
    ArcVelocity velocity;
    ARC_aimAt(table, dx, dy, &velocity);
    begin("aim", name, dx, dy);
    say_number(velocity.x);
    say_number(velocity.y);
    say_number(velocity.heading);
    end_line();
}

/* Reports the flight's frames, then the position halfway and at the end. */
static void lob(const char *name, const ArcLob *table, ArcS16 dx, ArcS16 dy)
{
    ArcHandle handle = ARC_fireLob(&pool, table, -100, 50, (ArcS16)(dx - 100), (ArcS16)(dy + 50),
                                   ARC_REFUSE, &LOOK, 7);
    begin(handle ? "lob" : "refused", name, dx, dy);
    const ArcBullet *bullet = ARC_findBullet(&pool, handle);
    if (bullet) {
        ArcU16 frames = (ArcU16)(bullet->end - bullet->born);
        say_number(frames);
        for (ArcU16 frame = 0; frame <= frames; frame++) {
            if (frame == frames >> 1 || frame == frames) {
                ArcPoint at = ARC_getPosition(&pool, bullet);
                say_number(at.x + 100);
                say_number(at.y - 50);
                say_number(ARC_getHeading(&pool, bullet));
            }
            ARC_updatePool(&pool, sprites, 0, 1);
        }
        say_number(ARC_countBullets(&pool));
    }
    end_line();
}

/* The bits of a throw, which differ if the assembly's table of rates differs from the C. */
static void launch(const ArcLob *table, ArcS16 dx, ArcS16 dy)
{
    ArcBullet *bullet =
        ARC_findBullet(&pool, ARC_fireLob(&pool, table, 0, 0, dx, dy, ARC_FALL_SHORT, &LOOK, 7));
    begin("launch", "slow", dx, dy);
    say_number((ArcU16)(bullet->end - bullet->born));
    say_number((ArcS32)bullet->velocity.x);
    say_number((ArcS32)bullet->velocity.y);
    say_number((ArcS32)bullet->moving.gravity);
    end_line();
    ARC_removeBullet(&pool, bullet);
}

/* volatile, since gcc 12 under -mshort drops half of two words that it merges into one load. */
static void say_place(const volatile ArcS16 *pixel, ArcU16 fraction)
{
    say_number((ArcS32)(((ArcU32)(ArcU16)*pixel << 16 | fraction) - 0x8000U));
}

/* Reports the steps taken, at most 150, and where they led. */
static void chase(const char *name, const ArcAim *table, ArcS16 dx, ArcS16 dy, ArcU16 radius)
{
    ArcChaser chaser;
    ARC_startChase(&chaser, table, 0, 0, radius);
    ArcU16 steps = 1;
    while (!ARC_stepChase(&chaser, dx, dy) && steps < 150)
        steps++;
    begin("chase", name, dx, dy);
    say_number(radius);
    say_number(steps);
    say_place(&chaser.x, chaser.fractionX);
    say_place(&chaser.y, chaser.fractionY);
    end_line();
}

static void try_direction(ArcS16 dx, ArcS16 dy)
{
    aim("gun", &gun_aim, dx, dy);
    aim("crawl", ARC_getAim(flights_bank, CRAWL_ID), dx, dy);
    aim("rail", &rail_aim, dx, dy);
    lob("mortar", dx & 1 ? &mortar_lob : ARC_getLob(flights_bank, MORTAR_ID), dx, dy);
    lob("dip", &dip_lob, dx, dy);
    chase("rail", &rail_aim, dx, dy, 0);
    if (random_below(4))
        return;
    chase("gun", &gun_aim, dx, dy, dx & 1 ? 20 : 0);
    chase("crawl", &crawl_aim, dx, dy, 0);
}

int main(void)
{
    static const ArcS16 XS[] = {-1023, -321, -320, -9, -1, 0, 1, 4, 8, 224, 319, 320, 1023};
    static const ArcS16 YS[] = {-1023, -224, -8, -1, 0, 1, 5, 223, 224, 225, 1023};
    ARC_initPool(&pool, &slots);
    for (ArcU16 x = 0; x < sizeof XS / sizeof *XS; x++)
        for (ArcU16 y = 0; y < sizeof YS / sizeof *YS; y++)
            try_direction(XS[x], YS[y]);
    for (ArcU16 left = 60; left; left--) {
        ArcS16 dx = random_between(-320, 320);
        try_direction(dx, random_between(-224, 224));
    }
    lob("slow", &slow_lob, 320, -224);
    lob("slow", &slow_lob, -280, 3);
    for (ArcS16 dx = 0; dx < 340; dx++)
        for (ArcS16 dy = 0; dy < 120; dy += 40)
            launch(&slow_lob, dx, (ArcS16)(-dy));
    for (ArcS16 dy = 0; dy < 40; dy++)
        launch(&slow_lob, 2, dy);
    ARC_setPal(1);
    aim("gun_pal", &gun_aim, 30, -40);
    lob("mortar_pal", ARC_getLob(flights_bank, MORTAR_ID), 200, 10);
    chase("gun_pal", &gun_aim, 60, 80, 0);
    return finish();
}
