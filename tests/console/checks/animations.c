/* How long an effect shows art that was made while the game runs, and animations in step on
 * mirrored bullets. */
#include "console.h"

enum { MOST_ANIMATIONS = 4, COPIES = 4, CAPACITY = MOST_ANIMATIONS * COPIES, PERIOD = 3 };

static ArcPool pool;
static ARC_SLOTS(CAPACITY) slots;
static ArcSprite sprites[CAPACITY];

/* Each picture is drawn for as many updates as its frame says, and then the effect ends. */
static void show_an_effect(void)
{
    static const ArcFrame FRAMES[] = {{1, 2}, {2, 4}, {3, 2}};
    static const ArcU16 DRAWN[] = {1, 1, 2, 2, 2, 2, 3, 3};
    static ArcArt art;
    ARC_initPool(&pool, &slots);
    CHECK(ARC_makeAnimated(&art, 1, 1, FRAMES, ARC_LENGTH(FRAMES), 0));
    CHECK(ARC_fireEffect(&pool, 160, 112, &art.look, 0));
    for (const ArcU16 *drawn = DRAWN; drawn != DRAWN + ARC_LENGTH(DRAWN); drawn++) {
        CHECK(ARC_updatePool(&pool, sprites, 0, CAPACITY) == 1 && sprites->attribute == *drawn);
        mix_into_hash(sprites->attribute);
    }
    CHECK(ARC_updatePool(&pool, sprites, 0, CAPACITY) == 0);
}

/* The pool remembers three animations as it goes through its bullets. Firing `count` of them in
 * turn makes each bullet's the newest of those, the middle one, the oldest or none. */
static void mirror_in_step(ArcU16 count)
{
    static const ArcU16 TILES[MOST_ANIMATIONS][2] = {{2, 3}, {4, 5}, {6, 7}, {8, 9}};
    static const ArcPictures PICTURES[MOST_ANIMATIONS] = {
        ARC_ANIMATION(TILES[0], PERIOD, ARC_IN_STEP), ARC_ANIMATION(TILES[1], PERIOD, ARC_IN_STEP),
        ARC_ANIMATION(TILES[2], PERIOD, ARC_IN_STEP), ARC_ANIMATION(TILES[3], PERIOD, ARC_IN_STEP)};
    static ArcLook look = ARC_PICTURED_LOOK(1, 1, PICTURES, 4, 4, 0, 0, 8, 8);
    static const ArcVelocity LEFT = {-0x10000, 0, 0}, RIGHT = {0x10000, 0, 0};
    set_check_case(count);
    ARC_initPool(&pool, &slots);
    CHECK(ARC_mirrorLook(&look));
    for (ArcU16 copy = 0; copy < COPIES; copy++) {
        const ArcU16 flip = copy == 1 ? 0 : ARC_ATTRIBUTE_FLIP_H;
        for (const ArcPictures *each = PICTURES; each != PICTURES + count; each++) {
            look.pictures = each;
            CHECK(ARC_fireThrown(&pool, flip ? &LEFT : &RIGHT, 0, 160, 112, 99, &look,
                                 *each->attributes | flip));
        }
    }
    for (ArcU16 update = 1; update <= 4 * PERIOD; update++) {
        ARC_updatePool(&pool, sprites, 0, CAPACITY);
        CHECK(ARC_countBullets(&pool) == count * COPIES);
        for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
            CHECK(ARC_getAttribute(bullet) == bullet->user + (ArcU16)(update / PERIOD) % 2);
            mix_into_hash(ARC_getAttribute(bullet));
        }
    }
}

int main(void)
{
    show_an_effect();
    for (ArcU16 count = 1; count <= MOST_ANIMATIONS; count++)
        mirror_in_step(count);
    return finish_checks();
}
