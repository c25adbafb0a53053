/* The part of the SGDK adapter that needs no SGDK. */
#include "console.h"

enum { PALETTE = 0x2000, TILE_LIMIT = 1440 };

static ArcArt art;
static ArcEngineAnimation animation;

/* Three whole frames of 2 by 3 tiles, of which the second is blank. */
static void describe(void)
{
    animation.width = 16;
    animation.height = 24;
    animation.frameCount = 3;
    animation.loop = 1;
    for (ArcEngineFrame *frame = animation.frames; frame != animation.frames + 3; frame++) {
        frame->parts = 1;
        frame->offsetX = frame->offsetY = 0;
        frame->size = 6;
        frame->time = 4;
    }
    animation.frames[1].parts = 0;
    animation.frames[1].size = 0;
}

static ArcU16 plan(ArcBool turns, ArcU16 tile)
{
    return arc_planArt(&art, &animation, turns, (ArcU16)(PALETTE + tile), TILE_LIMIT);
}

static void number_the_tiles(void)
{
    describe();
    CHECK(plan(0, 100) == 6 && art.look.size == 6);
    for (ArcU16 i = 0; i < 3; i++)
        CHECK(art.attributes[i] == PALETTE + 100 + 6 * i);
    CHECK(art.pictures.period == 4 && art.pictures.last == 2 && art.pictures.afterLast == 1);
    CHECK(plan(1, 100) == 6 && art.pictures.facings == 8 && art.attributes[2] == PALETTE + 112);
    CHECK(plan(0, TILE_LIMIT - 18) && !plan(0, TILE_LIMIT - 17));
}

/* Each change makes an animation that a bullet cannot show. */
static void refuse(ArcU16 *field, ArcU16 value)
{
    describe();
    *field = value;
    CHECK(!plan(0, 100) && !plan(1, 100));
}

static void share_the_screen(ArcU16 width, ArcBool shows_meter)
{
    static const ArcLook LOOK = ARC_LOOK(1, 1, 7, 0, 0);
    static const ArcVelocity STILL = {0, 0, 0};
    static ArcPool pool;
    static ArcPool *const POOLS[] = {&pool};
    static ARC_SLOTS(90) slots;
    static ArcSprite sprites[ARC_MAX_SPRITES];
    ARC_initPool(&pool, &slots);
    for (ArcU16 left = 90; left; left--)
        ARC_fireAimed(&pool, &STILL, 9, 9, 9, &LOOK, 0);
    sprites[0].attribute = 1;
    *(ArcOddByte *)&sprites[0].link = 0;
    ArcU16 entries = arc_shareScreen(sprites, width, shows_meter, POOLS, 1, ARC_IN_FRONT);
    CHECK(entries == (width == 256 ? 64 : 80));
    CHECK(sprites[0].attribute == (shows_meter ? 1 : 7));
}

static void share_nothing(void)
{
    static const ArcLook LOOK = ARC_LOOK(1, 1, 7, 0, 0);
    static ArcPool first, second;
    static ArcPool *const POOLS[] = {&first, &second};
    static ARC_SLOTS(1) first_slots, second_slots;
    static ArcSprite sprites[ARC_MAX_SPRITES] = {{9, 0, 1, 1, 9}, {9, 0, 2, 2, 9}, {9, 0, 0, 3, 9}};
    ARC_initPool(&first, &first_slots);
    ARC_initPool(&second, &second_slots);
    ArcHandle shot = ARC_fireAlong(&second, 0, 0, 9, 9, 9, &LOOK, 0);
    CHECK(!arc_shareNothing(sprites, POOLS, 2) && !first.clock);
    ARC_cancel(&second, shot);
    CHECK(arc_shareNothing(sprites, POOLS, 2) && first.clock == 1 && second.clock == 1);
    CHECK(ARC_getFirstSprite(&first) == 3 && ARC_getFirstSprite(&second) == 3);
    CHECK(ARC_sharePools(sprites, 80, POOLS, 2, ARC_IN_FRONT | ARC_PAUSED) == 3);
    CHECK(sprites[0].attribute == 1);
}

int main(void)
{
    share_nothing();
    number_the_tiles();
    refuse(&animation.frames[2].parts, 2);
    refuse(&animation.frames[2].offsetX, 8);
    refuse(&animation.frames[0].offsetY, 8);
    refuse(&animation.frames[2].size, 5);
    refuse(&animation.width, 48);
    refuse(&animation.frameCount, 0);
    refuse(&animation.frameCount, ARC_ART_PICTURES + 1);
    share_the_screen(320, 0);
    share_the_screen(256, 1);
    return finish_checks();
}
