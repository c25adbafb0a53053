/* Plays random volleys among ordinary bullets, and reports all that it does and sees for
 * check_volleys.py, which plays the same from the baker's CSV. */

#include "volley_firing.h"

enum { SCENES = 48, SCENE_FRAMES = 50, MOST_HITS = 400 };

static ArcS16 random_direction(void)
{
    static const ArcS16 odd[] = {0, 1, -1, 16, -17, 100, 255, -256, 32767, -32767 - 1};
    if (one_in(3))
        return odd[random_below(ARC_LENGTH(odd))];
    if (one_in(3))
        return (ArcS16)random_below(0xFFFF);
    return random_between(-20, 20);
}

static void fire_something(ArcU16 look)
{
    ArcBool is_central = one_in(2);
    ArcS16 x = near(camera.x, is_central ? 10 : -90, is_central ? 280 : 380);
    ArcS16 y = near(camera.y, is_central ? 10 : -90, is_central ? 190 : 290);
    if (one_in(4)) {
        ArcHandle handle = ARC_fire(&pool, arms->path, x, y, 0, LOOKS[look], 0);
        firings[NAME(handle)].table = 0;
        REPORT("single", NAME(handle), x, y, look);
        return;
    }
    ArcU16 id = random_below(RANDOM_SHAPES);
    ArcU16 directions = table_of(id)->directions;
    ArcU16 count = (ArcU16)(1 + random_below(one_in(3) ? ARC_MAX_MEMBERS : 7));
    ArcS16 step = random_direction();
    if (one_in(2)) { /* a whole ring */
        do
            count = (ArcU16)random_between(4, ARC_MAX_MEMBERS);
        while (arc_remainder(directions, count));
        step = (ArcS16)arc_divide(directions, count);
        step = (ArcS16)(one_in(3) ? -step : step);
    }
    fire_volley(id, x, y, random_direction(), count, step, look);
}

static ArcBullet *random_bullet(void)
{
    ArcBullet *bullet = ARC_nextBullet(&pool, 0);
    for (ArcU16 skipped = random_below(ARC_countBullets(&pool)); skipped; skipped--)
        bullet = ARC_nextBullet(&pool, bullet);
    return bullet;
}

/* Along one axis, the start of a box that overlaps a hitbox by a pixel, or just fails to. */
static ArcS16 touch(ArcS16 position, const ArcS16 *hitbox, ArcU16 length)
{
    ArcU16 start = (ArcU16)((ArcU16)position + (ArcU16)hitbox[0]);
    ArcU16 overlap = !one_in(4);
    return (ArcS16)(one_in(2) ? start + (ArcU16)hitbox[1] - overlap : start - length + overlap);
}

/* Most boxes touch a corner of some member, as it will be in `ahead` frames. */
static void choose_box(ArcBox *box, ArcU16 ahead)
{
    ArcU16 most = one_in(2) ? 4 : one_in(8) ? 500 : 40;
    box->width = (ArcU16)(random_below(most) + !one_in(16));
    box->height = (ArcU16)(random_below(most) + !one_in(16));
    box->x = near(camera.x, -120, 400);
    box->y = near(camera.y, -120, 300);
    if (one_in(40))
        box->width = box->height = 32767;
    const ArcBullet *bullet = random_bullet();
    if (!bullet || !firings[NAME(bullet->handle)].table || one_in(8))
        return;
    const firing *shot = &firings[NAME(bullet->handle)];
    const ArcBullet *later = foresee(shot, (ArcU16)(ARC_getFrame(&pool, bullet) + ahead));
    ArcPoint at = ARC_getMemberPosition(&scout, later, random_below(shot->count));
    box->x = touch(at.x, HITBOXES[shot->look], box->width);
    box->y = touch(at.y, HITBOXES[shot->look] + 2, box->height);
}

static void remove_member(ArcBullet *bullet, ArcU16 member)
{
    ArcHandle handle = bullet->handle;
    ARC_removeMember(&pool, bullet, member);
    REPORT("remove", NAME(handle), member, ARC_findBullet(&pool, handle) == bullet);
}

static void show(ArcBool moves, ArcU16 first, ArcU16 limit)
{
    ArcU16 end = (ArcU16)ARC_LESSER(first + limit, ARC_MAX_SPRITES);
    sprites[end].x = 0;
    ARC_setCamera(&pool, camera.x, camera.y);
    ArcU16 count = moves ? ARC_updatePool(&pool, sprites, first, limit)
                         : ARC_drawPool(&pool, sprites, first, limit);
    CHECK(!sprites[end].x);
    for (const ArcSprite *entry = sprites + first; count; count--, entry++)
        REPORT("sprite", entry->x, entry->y, entry->size, entry->attribute, entry->link);
    REPORT("show", moves, camera.x, camera.y, first, limit);
}

static void take_hits(const ArcBox *watched)
{
    REPORT("box", watched->x, watched->y, watched->width, watched->height);
    for (ArcBullet *hit; (hit = ARC_nextHit(&pool));) {
        ArcU16 member = ARC_getHitMember(&pool, hit);
        REPORT("hit", NAME(hit->handle), member, 0);
        if (one_in(3))
            remove_member(hit, member);
    }
    REPORT("hits", CAPACITY * ARC_MAX_MEMBERS);
}

static void graze(void)
{
    static ArcHit hits[MOST_HITS];
    ArcBox boxes[2];
    for (ArcBox *box = boxes; box != boxes + 2; box++) {
        choose_box(box, 0);
        REPORT("box", box->x, box->y, box->width, box->height);
    }
    ArcU16 limit = one_in(8) ? random_below(3) : MOST_HITS;
    ArcU16 count = ARC_findBoxHits(&pool, boxes, 2, hits, limit);
    for (const ArcHit *hit = hits; count; count--, hit++)
        REPORT("hit", NAME(hit->bullet->handle), hit->member, hit->box);
    REPORT("hits", limit);
}

static void walk_members(ArcBullet *bullet, ArcBool removes)
{
    for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;) {
        ArcPoint at = ARC_getMemberPosition(&pool, bullet, i);
        REPORT("member", i, at.x, at.y, ARC_getMemberHeading(&pool, bullet, i));
        if (removes && !one_in(3))
            remove_member(bullet, i);
    }
}

static void meddle(ArcBullet *bullet, ArcU16 look)
{
    ArcU16 name = NAME(bullet->handle);
    ArcPoint origin = ARC_getPosition(&pool, bullet);
    REPORT("walk", name, origin.x, origin.y, ARC_getFrame(&pool, bullet));
    ArcBool removes = one_in(12);
    walk_members(bullet, removes);
    REPORT("walked", name);
    if (removes)
        return;
    if (one_in(12)) {
        ARC_setLook(&pool, bullet, LOOKS[look]);
        firings[name].look = look;
        REPORT("look", name, look);
    } else if (one_in(30)) {
        ArcU16 attribute = random_below(0xFFFF);
        ARC_setAttribute(&pool, bullet, attribute);
        REPORT("attribute", name, attribute);
    } else if (one_in(20)) { /* perhaps one that has gone, or never was */
        remove_member(bullet, random_below(ARC_MAX_MEMBERS + 2));
    } else if (one_in(60)) {
        ArcHandle handle = bullet->handle;
        CHECK(ARC_cancel(&pool, handle) && !ARC_cancel(&pool, handle));
        REPORT("cancel", name);
    }
}

static void convert(const ArcPath *path, ArcU16 look)
{
    ArcU16 count = ARC_convertBullets(&pool, path, LOOKS[look], look);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
        firing *shot = &firings[NAME(bullet->handle)];
        shot->look = look;
        shot->table = path ? 0 : shot->table;
        ArcPoint at = ARC_getPosition(&pool, bullet);
        CHECK(bullet->user == look);
        if (path)
            REPORT("coin", NAME(bullet->handle), at.x, at.y);
    }
    REPORT("convert", path != 0, look, count);
}

static void set_flicker(ArcBool flickers)
{
    ARC_setFlicker(&pool, flickers);
    REPORT("flicker", flickers);
}

static void begin(ArcU16 index, ArcU16 capacity)
{
    arms = &ARMORIES[index];
    ARC_setPal(arms->pal);
    arc_initPool(&pool, slots.bullets, capacity);
    REPORT("begin", index, capacity);
}

static void change_rules(ArcU16 look)
{
    if (one_in(15))
        set_flicker(one_in(2));
    if (one_in(25)) {
        ArcBox bounds = {0, 0, 300, 220};
        bounds.x = near(camera.x, -40, 40);
        bounds.y = near(camera.y, -40, 40);
        ArcBool is_bounded = !one_in(3);
        ARC_setBounds(&pool, is_bounded ? &bounds : 0);
        REPORT("bounds", is_bounded, bounds.x, bounds.y, bounds.width, bounds.height);
    }
    if (one_in(60)) {
        ArcU16 margin = random_below(128);
        ARC_setScreen(&pool, 256, 240, margin);
        REPORT("screen", 256, 240, margin);
    }
    if (one_in(50))
        convert(one_in(3) ? 0 : arms->path, look);
    if (one_in(150)) {
        ARC_clearPool(&pool);
        REPORT("clear", ARC_countBullets(&pool));
    }
}

/* A pool with one look has the narrowest window for hits, and so leans hardest on rows' bounds. */
static void play_scene(ArcU16 scene)
{
    static const ArcS16 starts[] = {0, -160, 32600, 9000};
    begin(arc_remainder(scene, ARMORY_COUNT), one_in(3) ? 4 : CAPACITY);
    camera.x = starts[random_below(4)];
    camera.y = starts[random_below(4)];
    ArcBool has_one_look = one_in(2);
    ArcU16 look = random_below(LOOK_COUNT);
    for (ArcU16 frame = 0; frame < SCENE_FRAMES; frame++) {
        look = has_one_look ? look : random_below(LOOK_COUNT);
        if (frame < 2 || one_in(5))
            fire_something(look);
        change_rules(look);
        camera.x = near(camera.x, -3, 5);
        camera.y = near(camera.y, -4, 4);
        ArcBox watched;
        choose_box(&watched, 1);
        ARC_watchBox(&pool, &watched);
        ArcBool moves = !one_in(10);
        ArcU16 first = one_in(4) ? random_below(ARC_MAX_SPRITES + 1) : 0;
        show(moves, first, one_in(4) ? random_below(12) : ARC_MAX_SPRITES);
        for (const ArcBullet *bullet; (bullet = ARC_nextLanded(&pool));)
            REPORT("ended", NAME(bullet->handle), ARC_getEnding(bullet));
        REPORT("count", ARC_countBullets(&pool));
        if (moves)
            take_hits(&watched);
        graze();
        if (ARC_countBullets(&pool))
            meddle(random_bullet(), look);
    }
}

/* Puts the camera where a ring's outermost member is on the view's edge, or a pixel beyond. */
static void brush_edge(const firing *shot, ArcU16 frame)
{
    const ArcLook *look = LOOKS[shot->look];
    const ArcBullet *later = foresee(shot, frame);
    ArcS16 reach = 0;
    for (ArcU16 i = 0; i < shot->count; i++) {
        ArcPoint at = ARC_getMemberPosition(&scout, later, i);
        reach = (ArcS16)ARC_GREATER(reach, at.x - shot->x);
    }
    ArcS16 left = (ArcS16)(shot->x - look->shapeX.anchor);
    ArcS16 top = (ArcS16)(shot->y - look->shapeY.anchor);
    ArcU16 side = random_below(8); /* or none */
    camera.x = near(left, -150, -140);
    camera.y = near(top, -100, -95);
    if (side == 0)
        camera.x = near((ArcS16)(left - reach), 31, 32);
    if (side == 1)
        camera.x = near((ArcS16)(left + reach), -320, -319);
    if (side == 2)
        camera.y = near((ArcS16)(top - reach), 31, 32);
    if (side == 3)
        camera.y = near((ArcS16)(top + reach), -224, -223);
}

/* A whole ring that is in view and misses the watched box is drawn with no test of its members. */
static void play_close_calls(void)
{
    begin(0, CAPACITY);
    ArcU16 look = 1; /* whose hitbox is one pixel */
    ArcHandle handle = fire_volley(0, 500, 500, random_direction(), 4, 4, look);
    for (ArcU16 frame = 1; frame <= 10 && ARC_findBullet(&pool, handle); frame++) {
        brush_edge(&firings[NAME(handle)], frame);
        ArcBox watched;
        choose_box(&watched, 1);
        ARC_watchBox(&pool, &watched);
        show(1, 0, one_in(4) ? 0 : ARC_MAX_SPRITES);
        take_hits(&watched);
    }
}

/* Volleys of a slow shape, all in view, of which only `limit` members can be drawn. */
static void crowd(ArcU16 volleys, ArcU16 count, ArcU16 limit, ArcU16 frames)
{
    begin(0, CAPACITY);
    camera.x = camera.y = 0;
    for (ArcS16 x = 110; volleys; volleys--, x = (ArcS16)(x + 7))
        fire_volley(SLOW_SHAPE, x, 110, x, count, count == 16 ? 2 : 1, 0);
    for (ArcU16 frame = 0; frame < 40; frame++) /* until the members are apart */
        show(1, 0, 0);
    set_flicker(1);
    for (ArcU16 frame = 0; frame < frames; frame++)
        show(frame < frames >> 1, 0, limit);
    REPORT("fair", frames);
}

static void aim(ArcU16 id)
{
    ArcS16 dx = random_between(-400, 400);
    ArcS16 dy = random_between(-400, 400);
    ArcU16 count = (ArcU16)random_between(1, ARC_MAX_MEMBERS);
    ArcS16 step = random_between(-40, 40);
    REPORT("aim", id, dx, dy, count, step, ARC_aimVolley(table_of(id), dx, dy, count, step));
}

static void check_refusals(void)
{
    static const ArcVelocity velocity = {0x10000, 0, 0};
    static const ArcBox all = {-500, -500, 1000, 1000};
    const ArcLook *look = LOOKS[0];
    const ArcVolley *table = table_of(0);
    const ArcVolley *path = (const ArcVolley *)arms->path;
    CHECK(!ARC_fireVolley(&pool, 0, 0, 0, 0, 1, 1, look, 0) && !ARC_aimVolley(0, 5, 9, 3, 1));
    CHECK(!ARC_fireVolley(&pool, path, 0, 0, 0, 1, 1, look, 0));
    CHECK(!ARC_fire(&pool, (const ArcPath *)table, 0, 0, 0, look, 0));
    CHECK(!ARC_fireVolley(&pool, table, 0, 0, 0, 0, 1, look, 0));
    CHECK(!ARC_fireVolley(&pool, table, 0, 0, 0, ARC_MAX_MEMBERS + 1, 1, look, 0));
    CHECK(!ARC_countBullets(&pool));
    CHECK(!arms->bank || (!ARC_getPath(arms->bank, arms->ids[0]) && !ARC_getVolley(arms->bank, 0) &&
                          !ARC_getVolley(arms->bank, 999)));

    ArcHandle handle = ARC_fireVolley(&pool, table, 50, 50, 0, 5, 1, look, 77);
    ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
    ArcBullet *bullet = ARC_findBullet(&pool, handle);
    ArcVelocity found;
    ArcBullet *single;
    ArcHit hit;
    CHECK(bullet->user == 77 && !ARC_getVelocity(&pool, bullet, &found));
    CHECK(!ARC_letGo(&pool, bullet, 0, 9) && !ARC_setVelocity(&pool, bullet, &velocity));
    CHECK(!ARC_home(&pool, bullet, 0, 0, 8));
    CHECK(ARC_findHits(&pool, &all, &single, 1) && ARC_findSweptHits(&pool, &all, 1, &hit, 1));
    CHECK(ARC_findBoxHits(&pool, &all, 1, &hit, 1) == 1);
    ARC_removeMember(&pool, 0, 0);
    ARC_clearPool(&pool);
    CHECK(!ARC_findBullet(&pool, handle) && ARC_nextMember(bullet, ARC_NO_MEMBER) == ARC_NO_MEMBER);
}

int main(void)
{
    for (ArcU16 index = 0; index < ARMORY_COUNT; index++) {
        begin(index, CAPACITY);
        check_refusals();
        for (ArcU16 left = 60; left; left--)
            aim(random_below(TURNED_SHAPES));
    }
    for (ArcU16 scene = 0; scene < SCENES; scene++)
        play_scene(scene);
    for (ArcU16 left = 120; left; left--)
        play_close_calls();
    crowd(1, 32, 5, 80);
    crowd(1, 31, 1, 200);
    crowd(3, 20, 7, 100);
    crowd(15, 16, 80, 30);
    crowd(8, 30, 80, 30);
    return finish();
}
