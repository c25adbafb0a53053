/* Pictures that turn and animate, changing a look, and converting bullets. */
#include "game.h"

#define FOUR(first) (first), (first) + 1, (first) + 2, (first) + 3
#define EIGHT(first) FOUR(first), FOUR((first) + 4)
#define SIXTEEN(first) EIGHT(first), EIGHT((first) + 8)

static const ArcU16 OF_3[] = {0x2100, 0x2104, 0x2904};
static const ArcU16 OF_8[] = {EIGHT(0x0200)};
static const ArcU16 OF_16[] = {SIXTEEN(0x4300)};
static const ArcU16 OF_32[] = {SIXTEEN(0x6400), SIXTEEN(0x7400)};
static const ArcU16 OF_3_BY_8[3][8] = {{EIGHT(0x0500)}, {EIGHT(0x0510)}, {EIGHT(0x0520)}};

static const ArcPictures TURNS_8 = ARC_TURNING(OF_8);
static const ArcPictures TURNS_16 = ARC_TURNING(OF_16);
static const ArcPictures TURNS_32 = ARC_TURNING(OF_32);
static const ArcPictures IN_STEP = ARC_ANIMATION(OF_3, 5, ARC_IN_STEP);
static const ArcPictures BY_AGE = ARC_ANIMATION(OF_3, 3, ARC_BY_AGE);
static const ArcPictures ONCE = ARC_ANIMATION(OF_8, 1, ARC_ONCE);
static const ArcPictures SLOW = ARC_ANIMATION(OF_3, 255, ARC_BY_AGE);
static const ArcPictures BOTH_IN_STEP = ARC_TURNING_ANIMATION(OF_3_BY_8, 2, ARC_IN_STEP);
static const ArcPictures BOTH_BY_AGE = ARC_TURNING_ANIMATION(OF_3_BY_8, 4, ARC_BY_AGE);
static const ArcPictures BOTH_ONCE = ARC_TURNING_ANIMATION(OF_3_BY_8, 6, ARC_ONCE);

const ArcLook SPARK = ARC_LOOK(1, 1, 0x0050, 4, 4);
const ArcLook BALL = ARC_BOXED_LOOK(2, 2, 0x2010, 8, 8, 5, 5, 6, 6);
const ArcLook PLANK = ARC_BOXED_LOOK(4, 1, 0x8820, 30, -2, -3, 2, 38, 3);
const ArcLook ARROW = ARC_PICTURED_LOOK(2, 2, &TURNS_16, 8, 8, 4, 4, 8, 8);
const ArcLook COIN = ARC_PICTURED_LOOK(1, 1, &IN_STEP, 4, 4, 0, 0, 8, 8);

#define SHOWING(pictures) ARC_PICTURED_LOOK(1, 3, &(pictures), 2, 20, 0, 0, 8, 24)

static const ArcLook WARDROBE[] = {SHOWING(TURNS_8),  SHOWING(TURNS_16),     SHOWING(TURNS_32),
                                   SHOWING(IN_STEP),  SHOWING(BY_AGE),       SHOWING(ONCE),
                                   SHOWING(SLOW),     SHOWING(BOTH_IN_STEP), SHOWING(BOTH_BY_AGE),
                                   SHOWING(BOTH_ONCE)};

/* They set out a frame apart, which tells the timings from each other. */
static APART void fire_all(const ArcLook *look)
{
    for (ArcU16 kind = 0; kind < KINDS; kind++) {
        fire_kind(kind, 160, 110, look, kind);
        advance(1, 0);
    }
    fire_path(&hook_path, 100, 100, ARC_FLIP_X | ARC_FLIP_Y, look, 6);
    fire_path(&spark_path, 100, 100, 0, look, 7);
    ARC_fireVolley(&pool, &petal_volley, 200, 120, 3, 3, 11, look, VOLLEY);
}

static APART void wear(const char *name, const ArcLook *look)
{
    start_scene();
    fire_all(look);
    advance(34, 0);
    print_word(name);
    print_tallies();
}

static APART void change_looks(const ArcLook *from, const ArcLook *to)
{
    start_scene();
    fire_all(from);
    advance(4, 0);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        ARC_setLook(&pool, bullet, to);
    ArcU16 count = ARC_drawPool(&pool, sprites, 0, ARC_MAX_SPRITES);
    for (const ArcSprite *entry = sprites; count; count--, entry++)
        add_to(&touched, hash_sprite(entry));
    advance(9, 0);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        ARC_setAttribute(&pool, bullet, (ArcU16)(0xE000U + (bullet->user & 7)));
    advance(6, 0);
    print_word("set-look");
    print_tallies();
}

/* Periods and laps go on past 256 updates. */
static void animate_for_long(void)
{
    start_scene();
    fire_thrown(ARC_FINE(0.25), 0, 0, 9, 50, 530, &WARDROBE[6], 0);
    fly("long-animations", fire_thrown(ARC_FINE(0.25), 0, 0, 9, 90, 530, &COIN, 1), 0);
}

static const ArcFrame FRAMES[] = {{0x10, 4}, {0x11, 2}, {0x812, 6}, {0x13, 2},  {0x14, 0},
                                  {0x15, 3}, {0x16, 1}, {0x17, 1},  {0x18, 256}};
static ArcArt art;

/* It prints the order of the pictures, and not how long each lasts. */
static APART void make_animated(const ArcFrame *frames, ArcU16 count, ArcU16 loop)
{
    print_field("animated", !!ARC_makeAnimated(&art, 2, 3, frames, count, loop));
    start_scene();
    ArcHandle handle = fire_thrown(ARC_FINE(1), 0, 0, 50, 50, 99, &art.look, 0);
    ArcU16 shown = 0;
    for (ArcU16 left = 60, changes = 0; left && changes < 8; left--, update())
        if (ARC_getAttribute(find(handle)) != shown) {
            shown = ARC_getAttribute(find(handle));
            print_number(shown);
            changes++;
        }
    print_end();
}

static void make_art(void)
{
    static const ArcU16 TURNS[] = {3, 5, 8, 9, 4};
    make_animated(FRAMES, 4, 0);
    make_animated(FRAMES, 4, 2);
    make_animated(FRAMES, 6, 0);
    make_animated(FRAMES, 4, 4);
    make_animated(FRAMES + 5, 4, 0);
    for (const ArcU16 *count = TURNS; count != END(TURNS); count++) {
        print_point("pictures", *count, !!ARC_makeTurning(&art, 3, 2, FRAMES, *count));
        wear("made", &art.look);
    }
    print_field("too-wide", !!ARC_makeTurning(&art, 5, 2, FRAMES, 5));
    ARC_reshapeLook(&art.look, -7, 40, 1, 2, 3, 4);
    wear("reshaped", &art.look);
}

static APART void convert(const char *name, const ArcPath *path, ArcU16 user)
{
    start_scene();
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        fire_kind(kind, 160, 110, &ARROW, kind);
    ArcHandle kept = fire_along(0, ARC_FINE(2), 50, 50, 6, &PLANK, 6);
    advance(5, 0);
    print_field(name, ARC_convertBullets(&pool, path, &COIN, user));
    print_field("user", find(kept)->user);
    advance(30, 0);
    print_tallies();
}

void play_looks(void)
{
    for (const ArcLook *look = WARDROBE; look != END(WARDROBE); look++) {
        wear("wear", look);
        change_looks(look, &PLANK);
        change_looks(&ARROW, look);
    }
    animate_for_long();
    make_art();
    convert("convert", &coin_path, 20);
    convert("convert-look", 0, 21);
    convert("convert-refused", &patrol_path, 22);
}
