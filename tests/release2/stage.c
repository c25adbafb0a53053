/* The pool that the scenes share, and a frame of the game. */
#include "game.h"

ArcPool pool;
ArcSprite sprites[ARC_MAX_SPRITES];
tally touched;

static ARC_SLOTS(CAPACITY) slots;
static tally flying, drawn, ended;

void start_scene(void)
{
    ARC_initPool(&pool, &slots);
    now = 0;
}

ArcU16 update(void)
{
    return ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
}

ArcBullet *find(ArcHandle handle)
{
    return ARC_findBullet(&pool, handle);
}

ArcPoint position_of(const ArcBullet *bullet)
{
    return ARC_getPosition(&pool, bullet);
}

ArcHandle fire_path(const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip, const ArcLook *look,
                    ArcU16 user)
{
    return ARC_fire(&pool, path, x, y, flip, look, user);
}

ArcHandle fire_along(ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y, ArcU16 lifetime,
                     const ArcLook *look, ArcU16 user)
{
    return ARC_fireAlong(&pool, angle, speed, x, y, lifetime, look, user);
}

ArcHandle fire_aimed(const ArcVelocity *velocity, ArcS16 x, ArcS16 y, ArcU16 lifetime,
                     const ArcLook *look, ArcU16 user)
{
    return ARC_fireAimed(&pool, velocity, x, y, lifetime, look, user);
}

ArcHandle fire_lob(ArcS16 x, ArcS16 y, ArcS16 dx, ArcS16 dy, const ArcLook *look, ArcU16 user)
{
    return ARC_fireLob(&pool, &mortar_lob, x, y, (ArcS16)(x + dx), (ArcS16)(y + dy), ARC_FALL_SHORT,
                       look, user);
}

ArcHandle fire_thrown(ArcS32 across, ArcS32 down, const ArcFall *fall, ArcS16 x, ArcS16 y,
                      ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    ArcVelocity velocity = {across, down, 0};
    return ARC_fireThrown(&pool, &velocity, fall, x, y, lifetime, look, user);
}

ArcHandle fire_kind(ArcU16 kind, ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user)
{
    static const ArcFall FALL = {ARC_FINE(0.3), ARC_FINE(4)};
    ArcThrow solved;
    switch (kind) {
    case 0:
        return fire_path(&arrow_path, x, y, ARC_FLIP_X, look, user);
    case 1:
        return fire_path(ARC_getPath(arsenal_bank, STONE_ID), x, y, ARC_FLIP_Y, look, user);
    case 2:
        return fire_along(ARC_DEGREES(-160), ARC_FINE(2.75), x, y, 30, look, user);
    case 3:
        return fire_lob(x, y, 75, 20, look, user);
    case 4:
        ARC_solveThrow(-61, 13, 26, 35, &solved);
        return ARC_fireSolved(&pool, &solved, x, y, look, user);
    default:
        return fire_thrown(ARC_FINE(1.7), ARC_FINE(-3.8), &FALL, x, y, 32, look, user);
    }
}

ArcU32 hash_sprite(const ArcSprite *entry)
{
    return mix_pair(mix_pair(0, entry->x, entry->y), entry->size, entry->attribute);
}

static APART ArcU32 hash_place(const ArcPool *owner, const ArcBullet *bullet, ArcU16 member)
{
    ArcPoint at = ARC_getMemberPosition(owner, bullet, member);
    ArcU16 heading = bullet->user & HEADLESS ? 0 : ARC_getMemberHeading(owner, bullet, member);
    return mix_pair(mix_pair(0, at.x, at.y), heading, bullet->user);
}

ArcU32 hash_member(const ArcBullet *bullet, ArcU16 member)
{
    return hash_place(&pool, bullet, member);
}

/* A volley's own heading and attribute are those of some member, so they are left out. So are the
 * members that one which has escaped still has. */
ArcU32 hash_bullet(const ArcPool *owner, const ArcBullet *bullet)
{
    ArcEnding ending = ARC_getEnding(bullet);
    ArcU32 hash = 0;
    if (!(bullet->user & VOLLEY) || ending != ARC_ESCAPED)
        for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;)
            hash += hash_place(owner, bullet, i);
    ArcPoint at = ARC_getPosition(owner, bullet);
    hash = mix_pair(mix_pair(hash, at.x, at.y), ARC_getFrame(owner, bullet), ending);
    ArcVelocity velocity;
    ArcBool is_single = !!ARC_getVelocity(owner, bullet, &velocity);
    hash = mix_pair(hash, velocity.x, velocity.y);
    hash = mix_pair(hash, is_single, ARC_findBullet(owner, bullet->handle) == bullet);
    if (is_single)
        hash = mix(hash, ARC_getAttribute(bullet));
    if (is_single && !(bullet->user & HEADLESS))
        hash = mix_pair(hash, ARC_getHeading(owner, bullet), velocity.heading);
    return hash;
}

/* A link counts only as right or wrong. Of a full table, which may have left some out, that is all
 * that counts. */
static void count_sprites(ArcU16 count)
{
    for (ArcU16 index = 0; index != count; index++) {
        const ArcSprite *entry = &sprites[index];
        ArcBool is_linked = entry->link == (index + 1 == count ? 0 : index + 1);
        add_to(&drawn, mix(count == ARC_MAX_SPRITES ? 0 : hash_sprite(entry), is_linked));
    }
}

void advance(ArcU16 frames, const rules *scene)
{
    for (; frames; frames--, now++) {
        if (scene && scene->before_update)
            scene->before_update();
        count_sprites(update());
        if (scene && scene->after_update)
            scene->after_update();
        for (ArcBullet *landed; (landed = ARC_nextLanded(&pool));) {
            add_to(&ended, hash_bullet(&pool, landed));
            if (scene && scene->on_landing)
                scene->on_landing(landed);
        }
        for (const ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
            add_to(&flying, hash_bullet(&pool, bullet));
    }
}

void print_tallies(void)
{
    print_field("left", ARC_countBullets(&pool));
    print_tally("flying", &flying);
    print_tally("drawn", &drawn);
    print_tally("ended", &ended);
    if (touched.count)
        print_tally("touched", &touched);
    print_end();
}

void play(const char *name, ArcU16 frames, const rules *scene)
{
    while (frames) {
        ArcU16 part = frames < 16 ? frames : 16;
        advance(part, scene);
        frames = (ArcU16)(frames - part);
        print_field(name, now);
        print_tallies();
    }
}

void fly(const char *name, ArcHandle handle, const rules *scene)
{
    print_word(name);
    if (handle == ARC_NO_BULLET)
        print_word("refused");
    const ArcBullet *bullet;
    for (ArcU16 left = 600; left && (bullet = find(handle)); left--) {
        if (ARC_getEnding(bullet) != ARC_FLYING) {
            ArcPoint at = position_of(bullet);
            print_field("frame", ARC_getFrame(&pool, bullet));
            print_field("ending", ARC_getEnding(bullet));
            print_point("at", at.x, at.y);
        }
        advance(1, scene);
    }
    print_tallies();
}
