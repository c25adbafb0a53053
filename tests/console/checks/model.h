/* A pool, beside a plain list of what should be flying in it. Each call here acts on both, and
 * run_frame compares them. A bullet's `user` is its index in the list. */
#ifndef MODEL_H
#define MODEL_H

#include "wardrobe.h"

enum { CAPACITY = 80, UNTOUCHED = 0xABAB };

typedef enum { REPLAYED, AIMED, LOBBED } motion;

typedef struct {
    ArcHandle handle; /* 0 when free */
    ArcHandle outdated;
    motion moves;
    ArcEnding ending;
    ArcS16 x, y;
    ArcU16 frame;
    outfit worn;
    ArcU32 worn_since;
    ArcBool seen;

    const ArcPath *path;
    ArcU16 flip;
    ArcCursor cursor;

    ArcU32 fine_x, fine_y;
    ArcVelocity velocity;
    ArcU16 lifetime;

    ArcHandle twin;
    ArcS16 target_x, target_y;
} expected;

static ArcPool pool;
static ARC_SLOTS(CAPACITY) slots;
static ArcSprite sprites[ARC_MAX_SPRITES + 1];

/* live.c checks a lob's course. Here it must be that of a twin, which nothing disturbs. */
static ArcPool twins;
static ARC_SLOTS(CAPACITY) twin_slots;

static expected model[CAPACITY + 1]; /* the last is for a shot that is refused */
static ArcU32 updates;
static ArcS16 camera_x, camera_y;
static ArcU16 width = 320, height = 224, margin = 31;
static const ArcBox *bounds;

#define EACH(it)                                                                                   \
    for (expected * (it) = model; (it) != model + CAPACITY; (it)++)                                \
        if ((it)->handle)

static void start_model(void)
{
    fill_wardrobe();
    ARC_initPool(&pool, &slots);
    ARC_initPool(&twins, &twin_slots);
}

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)((ArcU16)a + (ArcU16)b);
}

static void forget(expected *it)
{
    ARC_cancel(&twins, it->twin);
    it->outdated = it->handle;
    it->handle = 0;
}

static void set_bounds(const ArcBox *box)
{
    bounds = box;
    ARC_setBounds(&pool, box);
}

/* ---- Firing, and changing looks ---- */

/* Returns the index of the next bullet, which one of the calls after this must fire. */
static ArcU16 prepare(ArcS16 x, ArcS16 y, const reel *pictures, ArcU16 sizes)
{
    ArcU16 index = 0;
    expected *it = model;
    for (; index < CAPACITY && it->handle; index++)
        it++;
    it->ending = ARC_FLYING;
    it->frame = 0;
    it->x = x;
    it->y = y;
    it->worn_since = updates;
    choose_outfit(&it->worn, pictures, sizes);
    return index;
}

static void follow(expected *it, const ArcPath *path, ArcU16 flip)
{
    it->moves = REPLAYED;
    it->path = path;
    it->flip = flip;
    ARC_startCursor(&it->cursor, path, it->x, it->y, flip);
}

/* Inline, so that a constant path and flip fold away as they do in a game. */
ARC_INLINE void fire_path(ArcU16 index, const ArcPath *path, ArcU16 flip)
{
    expected *it = AT(model, index);
    ArcLook look = look_of(&it->worn);
    follow(it, path, flip);
    it->handle = ARC_fire(&pool, path, it->x, it->y, flip, &look, index);
}

static void fire_aimed(ArcU16 index, const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcU16 lifetime)
{
    expected *it = AT(model, index);
    ArcLook look = look_of(&it->worn);
    it->moves = AIMED;
    ARC_aimAt(aim, dx, dy, &it->velocity);
    it->lifetime = lifetime;
    it->fine_x = (ArcU32)it->x << 16 | (it->velocity.x < 0 ? 0x7FFFU : 0x8000U);
    it->fine_y = (ArcU32)it->y << 16 | (it->velocity.y < 0 ? 0x7FFFU : 0x8000U);
    it->handle = ARC_fireAimed(&pool, &it->velocity, it->x, it->y, lifetime, &look, index);
}

static void fire_lob(ArcU16 index, const ArcLob *lob, ArcS16 dx, ArcS16 dy)
{
    static const ArcLook PLAIN = ARC_LOOK(1, 1, 0, 0, 0);
    expected *it = AT(model, index);
    ArcLook look = look_of(&it->worn);
    it->moves = LOBBED;
    ArcS16 x = it->target_x = plus(it->x, dx);
    ArcS16 y = it->target_y = plus(it->y, dy);
    it->handle = ARC_fireLob(&pool, lob, it->x, it->y, x, y, ARC_REFUSE, &look, index);
    if (it->handle)
        it->twin = ARC_fireLob(&twins, lob, it->x, it->y, x, y, ARC_REFUSE, &PLAIN, 0);
}

static void set_look(expected *it, const reel *pictures, ArcU16 sizes)
{
    choose_outfit(&it->worn, pictures, sizes);
    it->worn_since = updates;
    ArcLook look = look_of(&it->worn);
    ARC_setLook(&pool, ARC_findBullet(&pool, it->handle), &look);
}

static void set_attribute(expected *it)
{
    it->worn.reel = 0;
    it->worn.attribute = random_below(0xFFFF);
    ARC_setAttribute(&pool, ARC_findBullet(&pool, it->handle), it->worn.attribute);
}

/* ---- What an update should do ---- */

static ArcS16 screen_x(const expected *it)
{
    return plus(it->x, -(ArcS32)it->worn.anchor_x - camera_x);
}

static ArcS16 screen_y(const expected *it)
{
    return plus(it->y, -(ArcS32)it->worn.anchor_y - camera_y);
}

static ArcBool leaves(ArcS16 at, ArcU16 extent, ArcS32 velocity)
{
    ArcS16 in_view = plus(at, margin); /* 16 bits wrap from the view's corner */
    return in_view < 0 ? velocity <= 0 : in_view >= (ArcS16)(extent + margin) && velocity >= 0;
}

static ArcBool is_between(ArcS16 at, ArcS16 from, ArcU16 length)
{
    ArcS16 past = plus(at, -(ArcS32)from);
    return past >= 0 && past < (ArcS16)length;
}

static ArcBool has_escaped(const expected *it)
{
    if (bounds)
        return !is_between(it->x, bounds->x, bounds->width) ||
               !is_between(it->y, bounds->y, bounds->height);
    return it->moves == AIMED && (leaves(screen_x(it), width, it->velocity.x) ||
                                  leaves(screen_y(it), height, it->velocity.y));
}

static void step(expected *it)
{
    it->frame++;
    if (it->moves == REPLAYED) {
        it->ending = ARC_stepCursor(&it->cursor) ? ARC_LANDED : ARC_FLYING;
        it->x = (ArcS16)it->cursor.x;
        it->y = (ArcS16)it->cursor.y;
    } else if (it->moves == AIMED) {
        it->ending = it->frame == it->lifetime ? ARC_EXPIRED : ARC_FLYING;
        it->x = (ArcS16)((it->fine_x += (ArcU32)it->velocity.x) >> 16);
        it->y = (ArcS16)((it->fine_y += (ArcU32)it->velocity.y) >> 16);
    } else {
        const ArcBullet *twin = ARC_findBullet(&twins, it->twin);
        ArcPoint at = ARC_getPosition(&twins, twin);
        it->ending = ARC_getEnding(twin);
        it->x = at.x;
        it->y = at.y;
        CHECK(it->ending == ARC_FLYING
                  ? it->frame < 120
                  : it->ending == ARC_LANDED && at.x == it->target_x && at.y == it->target_y);
    }
    if (it->ending == ARC_FLYING && has_escaped(it))
        it->ending = ARC_ESCAPED;
}

/* ---- Comparing ---- */

static void check_turn(const expected *it, ArcU16 heading, ArcU16 turn, ArcU16 turns)
{
    if (it->moves == AIMED) {
        CHECK(heading == it->velocity.heading);
        CHECK(turns == 1 || faces(turn, turns, it->velocity.x, it->velocity.y));
    } else if (it->moves == LOBBED) { /* whose table has 32 headings */
        CHECK(heading == ARC_getHeading(&twins, ARC_findBullet(&twins, it->twin)));
        CHECK(turns == 1 || is_nearest(turn, turns, heading, 0));
    } else if (it->path->turns) {
        ArcU16 count = it->path->table.headings;
        ArcU16 stored = ((const ArcU8 *)it->path->turns)[it->frame];
        ArcU16 angle = mirrored(angle_of(stored, count), it->flip);
        CHECK(angle_of(heading, count) == angle);
        CHECK(turns == 1 || is_nearest(turn, turns, angle, 1));
    } else {
        CHECK(heading == 0 && turn == 0);
    }
}

/* Also notes the picture that it shows, for check_table. */
static void check_bullet(expected *it)
{
    const ArcBullet *bullet = ARC_findBullet(&pool, it->handle);
    CHECK(bullet && AT(model, bullet->user) == it && !ARC_findBullet(&pool, it->outdated));
    if (!bullet)
        return;
    ArcPoint at = ARC_getPosition(&pool, bullet);
    CHECK(at.x == it->x && at.y == it->y);
    CHECK(ARC_getFrame(&pool, bullet) == it->frame && ARC_getEnding(bullet) == it->ending);
    const reel *shown = it->worn.reel;
    ArcU16 turns = shown ? shown->turns : 1;
    ArcU16 turn = 0;
    if (shown) {
        it->worn.attribute = ARC_getAttribute(bullet);
        ArcU16 frame = frame_of(shown, updates, updates - it->worn_since);
        turn = (ArcU16)(it->worn.attribute - (ArcU16)FIRST_PICTURE - arc_mulu(frame, turns));
    }
    CHECK(turn < turns && ARC_getAttribute(bullet) == it->worn.attribute);
    check_turn(it, ARC_getHeading(&pool, bullet), turn, turns);
}

static void check_bullets(void)
{
    ArcU16 count = 0;
    EACH (it) {
        check_bullet(it);
        count++;
    }
    CHECK(ARC_countBullets(&pool) == count);
}

/* Finds an entry among the sprites that should be drawn, and moves that one to where none is. */
static ArcBool tick_off(ArcSprite *wanted, const ArcSprite *end, const ArcSprite *entry)
{
    for (; wanted != end; wanted++) {
        if (wanted->x == entry->x && wanted->y == entry->y && wanted->size == entry->size &&
            wanted->attribute == entry->attribute) {
            wanted->x = 0;
            return 1;
        }
    }
    return 0;
}

static void check_table(ArcU16 first, ArcU16 limit, ArcU16 count)
{
    static ArcSprite wanted[CAPACITY];
    ArcSprite *end = wanted;
    EACH (it) {
        end->x = (ArcU16)plus(screen_x(it), 128);
        end->y = (ArcU16)plus(screen_y(it), 128);
        end->size = (ArcU8)it->worn.size;
        end->attribute = it->worn.attribute;
        if (is_between(screen_x(it), (ArcS16)-margin, (ArcU16)(margin + width)) &&
            is_between(screen_y(it), (ArcS16)-margin, (ArcU16)(margin + height)))
            end++;
    }
    ArcU16 room = first + limit > ARC_MAX_SPRITES ? (ArcU16)(ARC_MAX_SPRITES - first) : limit;
    ArcU16 visible = (ArcU16)(end - wanted);
    CHECK(count == (visible < room ? visible : room));
    for (ArcU16 i = 0; i <= ARC_MAX_SPRITES; i++) {
        const ArcSprite *entry = &sprites[i];
        if (i < first || i >= first + room)
            CHECK(entry->y == UNTOUCHED && entry->x == UNTOUCHED && entry->link == 0xAB);
        if (i < first || i >= first + count)
            continue;
        CHECK(tick_off(wanted, end, entry) && entry->x != 0);
        CHECK(entry->link == (i + 1 == first + count ? 0 : i + 1));
        mix_into_hash((ArcU16)(entry->x ^ entry->y << 7 ^ entry->attribute));
    }
}

static void run_frame(ArcBool paused, ArcU16 first, ArcU16 limit)
{
    for (volatile ArcSprite *entry = sprites; entry <= sprites + ARC_MAX_SPRITES; entry++) {
        entry->y = entry->x = UNTOUCHED;
        entry->link = 0xAB;
    }
    ArcU16 count = paused ? ARC_drawPool(&pool, sprites, first, limit)
                          : ARC_updatePool(&pool, sprites, first, limit);
    if (!paused) {
        set_check_case((ArcU16)++updates);
        ARC_updatePool(&twins, sprites, 0, 0);
        EACH (it) {
            if (it->ending != ARC_FLYING)
                forget(it);
            else
                step(it);
        }
    }
    check_bullets();
    check_table(first, limit, count);
}

#endif
