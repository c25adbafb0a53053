/* Hitboxes against the watched box, one box, many boxes, and along a step. */
#include "game.h"

static ArcHit hits[MOST_HITS];

void take_watched_hits(ArcBool removing)
{
    for (ArcBullet *hit; (hit = ARC_nextHit(&pool));) {
        ArcU16 member = ARC_getHitMember(&pool, hit);
        add_to(&touched, hash_member(hit, member));
        if (removing)
            ARC_removeMember(&pool, hit, member);
    }
}

static APART ArcU16 find_hits(const ArcBox *boxes, ArcU16 count, ArcBool swept, ArcU16 limit)
{
    return swept ? ARC_findSweptHits(&pool, boxes, count, hits, limit)
                 : ARC_findBoxHits(&pool, boxes, count, hits, limit);
}

/* A bullet may be in several pairs, so none is removed until all have been read. */
void take_box_hits(const ArcBox *boxes, ArcU16 count, ArcBool swept, ArcBool removing)
{
    ArcU16 found = find_hits(boxes, count, swept, MOST_HITS);
    if (found == MOST_HITS)
        print_word("overflow");
    const ArcHit *hit = hits;
    for (ArcU16 left = found; left; left--, hit++)
        add_to(&touched, mix_pair(hash_member(hit->bullet, hit->member), hit->box, hit->when));
    for (hit = hits; removing && found; found--, hit++)
        ARC_removeMember(&pool, hit->bullet, hit->member);
}

static APART ArcU16 count_hits(const ArcBox *box)
{
    static ArcBullet *found[MOST_HITS];
    return ARC_findHits(&pool, box, found, MOST_HITS);
}

/* Prints the first and the last column and row that a still bullet hits, by each of four tests. */
static APART void find_edges(const char *name, const ArcLook *look)
{
    start_scene();
    fire_thrown(0, 0, 0, 160, 110, 999, look, HEADLESS);
    print_word("edges");
    print_word(name);
    for (ArcU16 axis = 0; axis < 2; axis++) {
        ArcU16 before = 0;
        for (ArcS16 offset = -45; offset <= 45; offset++) {
            ArcBox line = {(ArcS16)(axis ? 100 : 160 + offset), (ArcS16)(axis ? 110 + offset : 50),
                           axis ? 120 : 1, axis ? 1 : 120};
            ARC_watchBox(&pool, &line);
            update();
            ArcU16 tests = ARC_nextHit(&pool) != 0;
            tests = (ArcU16)(tests + count_hits(&line) + find_hits(&line, 1, 0, MOST_HITS));
            tests = (ArcU16)(tests + find_hits(&line, 1, 1, MOST_HITS));
            if (tests != before)
                print_point(axis ? "y" : "x", offset, tests);
            before = tests;
        }
    }
    print_end();
}

/* Among them are boxes that overlap, thin ones, one of no size, and one off the screen. */
static const ArcBox ENEMIES[] = {
    {100, 60, 24, 24},  {110, 70, 30, 30}, {220, 40, 1, 150}, {40, 160, 250, 1}, {150, 100, 0, 20},
    {-80, 60, 40, 100}, {180, 90, 8, 8},   {60, 120, 16, 16}, {250, 120, 9, 30}, {130, 20, 60, 4},
    {20, 20, 10, 10},   {290, 20, 10, 10}, {20, 200, 10, 10}, {90, 100, 3, 3},   {200, 130, 5, 5},
    {140, 140, 12, 6},  {170, 60, 6, 12},  {120, 120, 7, 7},  {240, 80, 20, 20}};

static ArcBool removes;

static void keep_firing(void)
{
    static const ArcLook *const LOOKS[] = {&SPARK, &BALL, &PLANK, &ARROW};
    ArcS16 x = (ArcS16)(130 + roll(63));
    ArcS16 y = (ArcS16)(80 + roll(63));
    const ArcLook *look = LOOKS[roll(3)];
    if (now & 1) {
        fire_kind((ArcU16)roll(7), x, y, look, now);
    } else {
        ArcS32 speed = (ArcS32)(4 + roll(31)) << 16;
        fire_along(roll(ARC_CIRCLE - 1), speed, x, y, 14, look, now);
    }
    if (!(now & 15))
        ARC_fireVolley(&pool, &needle_volley, x, y, roll(63), 8, now & 16 ? 8 : 3, &BALL, VOLLEY);
}

/* The hero walks in from above the screen, and out below it. */
static void watch_hero(void)
{
    ArcBox body = {(ArcS16)(100 + now), (ArcS16)(now * 4 - 50), 40, 30};
    keep_firing();
    ARC_watchBox(&pool, &body);
    body.width = 0; /* the pool has its own copy */
}

static void hit_hero(void)
{
    take_watched_hits(removes);
}

static void hit_enemies(void)
{
    take_box_hits(ENEMIES, COUNT(ENEMIES), 0, removes);
    add_to(&touched, count_hits(&ENEMIES[1]));
}

static void sweep_enemies(void)
{
    take_box_hits(ENEMIES, COUNT(ENEMIES), 1, removes);
}

static void limit_hits(void)
{
    static const ArcBox AROUND[] = {{100, 60, 120, 100}, {90, 50, 140, 120}};
    start_scene();
    ARC_watchBox(&pool, AROUND);
    ARC_fireFan(&pool, &fan_0_path, 160, 110, 0, &BALL, 0, 0);
    ARC_fireVolley(&pool, &needle_volley, 160, 110, 0, 4, 16, &BALL, VOLLEY);
    for (ArcU16 frame = 0; frame < 2; frame++) {
        print_field("limits", frame);
        print_field("one-box", count_hits(AROUND));
        for (ArcBool swept = 0; swept < 2; swept++) {
            print_point("pairs", find_hits(AROUND, 2, swept, 0), find_hits(AROUND, 2, swept, 5));
            print_number(find_hits(AROUND, 2, swept, MOST_HITS));
            print_number(find_hits(AROUND, 0, swept, MOST_HITS));
        }
        /* Bullets that are not drawn hit too, and the box stays until it is given again. */
        print_field("drawn", ARC_updatePool(&pool, sprites, 0, frame));
        take_watched_hits(0);
        print_tally("watched", &touched);
        print_end();
    }
}

void play_hits(void)
{
    static const ArcLook GHOST = ARC_BOXED_LOOK(2, 2, 1, 8, 8, 4, 4, 0, 0);
    static const rules WATCHED = {watch_hero, hit_hero, 0};
    static const rules BOXES = {keep_firing, hit_enemies, 0};
    static const rules SWEPT = {keep_firing, sweep_enemies, 0};
    static ArcLook reshaped = ARC_LOOK(3, 3, 1, 0, 0);
    ARC_reshapeLook(&reshaped, -6, 20, -9, 30, 17, 1);
    find_edges("spark", &SPARK);
    find_edges("ball", &BALL);
    find_edges("plank", &PLANK);
    find_edges("coin", &COIN);
    find_edges("ghost", &GHOST);
    find_edges("reshaped", &reshaped);
    limit_hits();
    for (removes = 0; removes < 2; removes++) {
        start_scene();
        play("watched", 80, &WATCHED);
        start_scene();
        play("boxes", 48, &BOXES);
        start_scene();
        play("swept", 48, &SWEPT);
    }
}
