/* Random rings and fans, flown to their ends under a moving camera. A model reads each member's
 * direction from the table, as the manual describes it. */
#include "console.h"

#include "arcbake_batch.h"
#include "flights.h"

enum { RINGS = 3, CORNER = 128, WIDTH = 320, HEIGHT = 224, MARGIN = 7, UNTOUCHED = 0x5A5A };

static const ArcVolley *const VOLLEYS[] = {&curl_volley, &dart_volley, &needle_volley, &odd_volley,
                                           &toss_volley};

static struct ring {
    ArcRing core;
    ArcU16 own;
} rings[RINGS];

static struct model {
    const ArcVolley *volley;
    ArcS16 x, y;
    ArcU16 frame, count;
    struct member {
        ArcU16 direction;
        ArcS16 x, y;
        ArcBool is_left, was_seen, shows;
    } members[ARC_RING_MOST];
} models[RINGS];

static ArcBatch batch;
static ArcBatchSprite table[121];
static ArcEvent events[RINGS * ARC_RING_MOST];
static ArcS16 camera_x, camera_y;
static ArcBox watched;
static ArcU16 fourfold_rings, removals, entrances;

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)(ArcU16)((ArcU16)a + (ArcU32)b);
}

static ArcBool is_within(ArcS16 pixel, ArcS16 start, ArcU16 length)
{
    return (ArcU16)((ArcU16)pixel - (ArcU16)start) < length;
}

static ArcS16 random_place(ArcS16 camera, ArcS16 extent)
{
    return plus(camera, random_between(-30, (ArcS16)(extent + 30)));
}

static void fire(struct ring *ring, struct model *model)
{
    const ArcVolley *volley = model->volley = VOLLEYS[random_below(5)];
    ArcS16 directions = (ArcS16)volley->directions, first = random_between(-50, 50);
    ArcS16 count = random_between(1, ARC_RING_MOST), step = random_between(-20, 20);
    if (random_below(2)) {
        ArcU16 doublings = random_below(3);
        count = (ArcS16)(16 >> doublings), step = (ArcS16)(1 << doublings);
    }
    model->x = random_place(camera_x, WIDTH);
    model->y = random_place(camera_y, HEIGHT);
    model->frame = 0;
    model->count = (ArcU16)count;
    ARC_fireRing(&ring->core, volley, model->x, model->y, first, count, step, random_below(0xFFFF));
    ring->own = UNTOUCHED;
    fourfold_rings = (ArcU16)(fourfold_rings + (ring->core.fourfold != 0));
    for (struct member *member = model->members; count--; member++) {
        while (first < 0)
            first = (ArcS16)(first + directions);
        while (first >= directions)
            first = (ArcS16)(first - directions);
        member->direction = (ArcU16)first;
        member->is_left = 1, member->was_seen = 0;
        first = (ArcS16)(first + step);
    }
}

static void place(const struct model *model, struct member *member)
{
    const ArcVolley *volley = model->volley;
    ArcU16 stored = (ArcU16)(volley->directions >> (volley->folds >> 1));
    ArcU16 entry = member->direction, quarters = 0;
    for (; entry >= stored; entry = (ArcU16)(entry - stored))
        quarters = (ArcU16)(quarters + (volley->folds == 4 ? 1 : 2));
    const ArcS16 *pair = (const ArcS16 *)volley->table.values +
                         (ArcU16)(model->frame * (ArcU16)(volley->span / 2 + 3) + entry * 2);
    ArcS16 x = pair[0], y = pair[1];
    while (quarters--) {
        ArcS16 old_x = x;
        x = (ArcS16)-y, y = old_x;
    }
    member->x = plus(model->x, x), member->y = plus(model->y, y);
}

/* The loop chooses the order of a ring's members, so lists of them are compared by their sums. */
static ArcU32 print_of(ArcS16 x, ArcS16 y, ArcU16 attribute)
{
    return arc_mulu((ArcU16)((ArcU16)x ^ attribute) | 1, (ArcU16)y ^ 0x9E37) + (ArcU16)x;
}

static struct tally {
    ArcU32 sprites, events;
    ArcU16 shown;
} expected;

/* Returns whether the ring has ended. */
static ArcBool foretell(const struct ring *ring, struct model *model)
{
    ArcBool has_members = 0, moves = !batch.isPaused;
    for (struct member *member = model->members; member != model->members + model->count;
         member++) {
        member->shows = 0;
        if (moves && model->frame == model->volley->frames)
            member->is_left = 0;
        has_members |= member->is_left;
    }
    if (!has_members)
        return 1;
    model->frame = (ArcU16)(model->frame + moves);
    for (struct member *member = model->members; member != model->members + model->count;
         member++) {
        if (!member->is_left)
            continue;
        place(model, member);
        member->shows = is_within(member->x, plus(camera_x, -MARGIN), WIDTH + MARGIN) &&
                        is_within(member->y, plus(camera_y, -MARGIN), HEIGHT + MARGIN);
        if (moves && member->shows) {
            entrances = (ArcU16)(entrances + (model->frame > 1 && !member->was_seen));
            member->was_seen = 1;
            if (is_within(member->x, watched.x, watched.width) &&
                is_within(member->y, watched.y, watched.height))
                expected.events += print_of(member->x, member->y, ring->core.attribute);
        } else if (moves && member->was_seen) {
            member->is_left = 0;
        }
    }
    return 0;
}

/* Removes a member, unless another is at the same place and the model could not tell them apart. */
static void remove_member(const ArcEvent *event, struct model *model)
{
    struct member *found = 0;
    for (struct member *member = model->members; member != model->members + model->count;
         member++) {
        if (member->shows && member->x == event->x && member->y == event->y) {
            if (found)
                return;
            found = member;
        }
    }
    CHECK(found);
    if (found)
        found->is_left = found->shows = 0;
    ARC_removeFromRing(&batch, event);
    removals++;
}

/* Checks the list of members, and adds the ring's sprites to those that are expected. */
static void check_members(const struct ring *ring, const struct model *model)
{
    ArcU32 sum = 0;
    ArcRingList list;
    ARC_listRing(&ring->core, &list);
    for (const ArcRingPlace *listed = list.places; listed != list.places + list.count; listed++)
        sum += print_of(listed->x, listed->y, 0);
    const struct member *member = model->members;
    for (; member != model->members + model->count; member++) {
        if (member->is_left)
            sum -= print_of(member->x, member->y, 0);
        if (member->shows) {
            expected.shown++;
            expected.sprites += print_of(plus(member->x, CORNER - (ArcS32)camera_x),
                                         plus(member->y, CORNER - (ArcS32)camera_y),
                                         (ArcU16)(ring->core.attribute + batch.picture));
        }
    }
    CHECK(!sum && ring->own == UNTOUCHED);
}

static void begin_frame(ArcU16 engine, ArcU8 limit)
{
    for (ArcU16 i = 0; i < 121; i++) {
        table[i].y = UNTOUCHED;
        table[i].link = (ArcU8)(i + 1 == engine ? 0 : i + 1);
    }
    ARC_initBatch(&batch, table, WIDTH, HEIGHT, MARGIN);
    ARC_limitBatch(&batch, limit);
    ARC_beginBatch(&batch, camera_x, camera_y);
}

static void take_events(ArcS16 count, ArcU16 ended)
{
    for (const ArcEvent *event = events; count--; event++) {
        ArcU16 index = event->bullet == &rings[0] ? 0 : event->bullet == &rings[1] ? 1 : 2;
        CHECK(event->bullet == &rings[index]);
        if (event->what == ARC_AT_END) {
            ended ^= (ArcU16)(1U << index);
            continue;
        }
        CHECK(event->what == ARC_NEAR);
        expected.events -= print_of(event->x, event->y, ((ArcRing *)event->bullet)->attribute);
        mix_into_hash(event->index);
        if (!random_below(5))
            remove_member(event, &models[index]);
    }
    CHECK(!expected.events && !ended);
}

static void play_frame(void)
{
    camera_x = plus(camera_x, random_between(-5, 5));
    camera_y = plus(camera_y, random_between(-5, 5));
    ArcU16 engine = (ArcU16)(1 + random_below(20)), ended = 0;
    begin_frame(engine, 120);
    batch.isPaused = !random_below(6);
    batch.size = random_below(16);
    batch.picture = random_below(0xFFFF);
    watched.x = plus(random_place(camera_x, WIDTH), -60);
    watched.y = plus(random_place(camera_y, HEIGHT), -60);
    watched.width = random_below(200);
    watched.height = random_below(200);
    ARC_watchArea(&batch, watched.x, watched.y, watched.width, watched.height);

    expected.sprites = expected.events = expected.shown = 0;
    struct model *model = models;
    ArcU16 bit = 1;
    for (struct ring *ring = rings; ring != rings + RINGS; ring++, bit = (ArcU16)(bit << 1))
        if (foretell(ring, model++) && !batch.isPaused)
            ended |= bit;
    take_events(ARC_stepRings(&batch, rings, RINGS, events), ended);
    model = models, bit = 1;
    for (struct ring *ring = rings; ring != rings + RINGS; ring++, bit = (ArcU16)(bit << 1)) {
        check_members(ring, model);
        if (ended & bit)
            fire(ring, model);
        model++;
    }

    ArcU16 used = ARC_endBatch(&batch);
    CHECK(used == engine + expected.shown);
    for (ArcU16 i = engine; i < used; i++) {
        CHECK(table[i].size == batch.size && table[i].link == (i + 1 == used ? 0 : i + 1));
        expected.sprites -= print_of((ArcS16)table[i].x, (ArcS16)table[i].y, table[i].attribute);
        mix_into_hash(arc_joinWords(table[i].x, table[i].y));
    }
    CHECK(!expected.sprites);
}

/* A paused ring and fan of 16 each have 8 entries, so four frames show every member once. */
static void take_turns(ArcS16 watched_row)
{
    camera_x = camera_y = 0;
    ARC_fireRing(&rings[0].core, &curl_volley, 100, 100, 0, 16, 1, 1);
    ARC_fireRing(&rings[1].core, &odd_volley, 200, 100, 0, 16, 1, 2);
    begin_frame(1, 80);
    ARC_stepRings(&batch, rings, 2, events);
    ArcU32 sum = 0;
    for (ArcU16 i = 1; i <= 32; i++)
        sum += print_of((ArcS16)table[i].x, (ArcS16)table[i].y, table[i].attribute);
    begin_frame(72, 80);
    batch.isPaused = 1;
    for (ArcU16 frame = 0; frame < 4; frame++) {
        table[71].link = 0;
        ARC_beginBatch(&batch, 0, 0);
        ARC_watchArea(&batch, 0, watched_row, 100, 10);
        CHECK(!ARC_stepRings(&batch, rings, 2, events));
        CHECK(ARC_endBatch(&batch) == 80 && table[80].y == UNTOUCHED);
        for (ArcU16 i = 72; i < 80; i++)
            sum -= print_of((ArcS16)table[i].x, (ArcS16)table[i].y, table[i].attribute);
    }
    CHECK(!sum);
}

/* Three rings of 16 meet a table with so many entries left. Members that find no entry are still
 * reported, and still go when they leave the screen. */
static void overflow(ArcU16 entries, ArcS16 watched_row)
{
    camera_x = camera_y = 0;
    for (struct ring *ring = rings; ring != rings + RINGS; ring++)
        ARC_fireRing(&ring->core, &curl_volley, 100, 100, 0, 16, 1, 0);
    ArcU16 engine = (ArcU16)(80 - entries);
    begin_frame(engine, 80);
    ARC_watchArea(&batch, 0, watched_row, WIDTH, 100);
    CHECK(ARC_stepRings(&batch, rings, RINGS, events) == (watched_row < 100 ? RINGS * 16 : 0));
    CHECK(batch.used == (entries > RINGS * 16 ? engine + RINGS * 16 : 80));
    CHECK(table[batch.used - 1].link == (entries ? batch.used : 0));
    CHECK(table[batch.used].y == UNTOUCHED);

    rings[RINGS - 1].core.x = -100;
    ARC_stepRings(&batch, rings, RINGS, events);
    CHECK(rings[0].core.members && !rings[RINGS - 1].core.members && table[80].y == UNTOUCHED);
}

/* A whole ring skips its tests only if its bounds are clear. This slides one, a pixel at a time,
 * across an edge of the view or the top of the watched area. */
static void cross_edge(ArcS16 x, ArcS16 y, ArcS16 across, ArcS16 down, ArcU16 watched_rows)
{
    camera_x = camera_y = 0;
    for (ArcU16 left = 24; left; left--, x = plus(x, across), y = plus(y, down)) {
        ARC_fireRing(&rings[0].core, &curl_volley, x, y, 0, 16, 1, 0);
        begin_frame(1, 80);
        ARC_watchArea(&batch, 0, 100, WIDTH, watched_rows);
        ArcS16 near = ARC_stepRings(&batch, rings, 1, events);
        ArcU16 shown = 0;
        ArcRingList list;
        ARC_listRing(&rings[0].core, &list);
        for (const ArcRingPlace *at = list.places; at != list.places + list.count; at++) {
            if (is_within(at->x, -MARGIN, WIDTH + MARGIN) &&
                is_within(at->y, -MARGIN, HEIGHT + MARGIN))
                shown++;
            if (is_within(at->y, 100, watched_rows))
                near--;
        }
        CHECK(list.count == 16 && !near && batch.used == 1 + shown);
    }
}

static void slip(void)
{
    static struct {
        ArcEvent few[2];
        ArcU16 after;
    } list;
    begin_frame(1, 80);
    ARC_fireRing(&rings[0].core, 0, 100, 100, 0, 16, 1, 0);
    ARC_fireRing(&rings[1].core, &curl_volley, 100, 100, 0, ARC_RING_MOST + 1, 1, 0);
    ARC_fireRing(&rings[2].core, &curl_volley, 100, 100, 0, -1, 1, 0);
    CHECK(!ARC_stepRings(&batch, rings, -1, events));
    CHECK(ARC_stepRings(&batch, rings, 100, events) == RINGS && batch.used == 1);
    for (const ArcEvent *event = events; event != events + RINGS; event++)
        CHECK(event->what == ARC_AT_END);

    ARC_fireRing(&rings[0].core, &curl_volley, 100, 100, 0, 16, 1, 0);
    ARC_watchArea(&batch, 0, 0, WIDTH, HEIGHT);
    CHECK(ARC_stepRings(&batch, rings, 1, list.few) == 2 && !list.after && batch.used == 17);
}

int main(void)
{
    for (ArcU16 round = 0; round < 30; round++) {
        set_check_case(round);
        camera_x = (ArcS16)(random_below(4) ? random_below(0xFFFF) : 32700);
        camera_y = (ArcS16)(random_below(4) ? random_below(0xFFFF) : 32700);
        struct model *model = models;
        for (struct ring *ring = rings; ring != rings + RINGS; ring++)
            fire(ring, model++);
        for (ArcU16 left = 25; left; left--)
            play_frame();
    }
    CHECK(fourfold_rings > 30 && removals > 100 && entrances > 100);
    take_turns(0);
    take_turns(95);
    take_turns(200);
    for (ArcU16 entries = 0; entries <= 50; entries++) {
        overflow(entries, 50);
        overflow(entries, 200);
    }
    cross_edge(-MARGIN - 12, 50, 1, 0, 0);
    cross_edge(WIDTH - 12, 50, 1, 0, 0);
    cross_edge(50, -MARGIN - 12, 0, 1, 0);
    cross_edge(50, HEIGHT - 12, 0, 1, 0);
    cross_edge(50, 100 - 12, 0, 1, 50);
    slip();
    return finish_checks();
}
