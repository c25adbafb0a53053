/* Random darts against random boxes, in a swarm that also has bullets. A model keeps each dart in
 * world pixels, and the sprites and events must be the model's. */
#include "console.h"

#include "arcbake_batch.h"

enum { MOST = 30, BULLETS = 10, BOXES = 12, CORNER = 128, WIDTH = 320, HEIGHT = 224 };
enum { BULLET_ATTRIBUTE = 0x100, UNTOUCHED = 0x5A5A };

static struct {
    ArcSwarmSlot slots[MOST + BULLETS];
    ArcFine after;
} memory;
static ArcSwarm swarm;
static ArcBatch batch;
static ArcBatchSprite table[80];
static ArcEvent events[MOST];
static ArcBox boxes[BOXES];
static ArcS16 box_count, camera_x, camera_y, margin, side;
static ArcU16 hits, removals;

/* A dart's attribute is its place in this array. */
static struct dart {
    ArcS16 x, y, vx, vy, box;
    ArcU16 is_alive, size, is_due; /* for a sprite or an event */
} darts[MOST + 1];

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)(ArcU16)((ArcU16)a + (ArcU32)b);
}

static ArcS16 minus(ArcS16 a, ArcS16 b)
{
    return plus(a, -(ArcS32)b);
}

static ArcBool is_in_view(ArcS16 x, ArcS16 y)
{
    x = minus(x, camera_x), y = minus(y, camera_y);
    return x >= -margin && x < WIDTH && y >= -margin && y < HEIGHT;
}

/* Often right on an edge of the view, or of that box. */
static ArcS16 random_place(ArcS16 camera, ArcS16 extent, ArcS16 start, ArcU16 length)
{
    ArcS16 nudge = random_between(-2, 2);
    switch (random_below(8)) {
    case 0:
        return plus(camera, (random_below(2) ? extent : -margin) + nudge);
    case 1:
    case 2:
        return plus(start, (ArcS32)length + nudge);
    case 3:
    case 4:
        return plus(start, nudge - side);
    default:
        return plus(camera, random_between(-40, (ArcS16)(extent + 40)));
    }
}

/* Now and then it is any number at all. */
static ArcS16 mostly_between(ArcS16 low, ArcS16 high)
{
    return (ArcS16)(random_below(30) ? random_between(low, high) : (ArcS16)random_below(0xFFFF));
}

static ArcS16 random_corner(ArcS16 camera, ArcS16 extent)
{
    return plus(camera, mostly_between(-60, extent));
}

static ArcU16 random_length(void)
{
    return random_below(9) ? random_below(random_below(40) ? 60 : 30001) : 0;
}

static void fire(void)
{
    struct dart *dart = darts;
    while (dart->is_alive)
        dart++;
    const ArcBox *box = &boxes[random_below(BOXES)];
    dart->x = random_place(camera_x, WIDTH, box->x, box->width);
    dart->y = random_place(camera_y, HEIGHT, box->y, box->height);
    dart->vx = mostly_between(-2, 2), dart->vy = mostly_between(-2, 2);
    dart->size = swarm.size = random_below(16);
    dart->is_alive = dart != darts + MOST && is_in_view(dart->x, dart->y);
    const ArcDartVelocity velocity = {dart->vx, dart->vy};
    ArcU16 attribute = 0;
    for (const struct dart *before = darts; before != dart; before++)
        attribute++;
    CHECK(ARC_addDarts(&swarm, dart->x, dart->y, &velocity, 1, attribute) == (short)dart->is_alive);
}

static ArcBool overlaps(ArcS16 place, ArcS16 start, ArcU16 length)
{
    ArcS32 from_start = minus(place, start);
    return length && from_start > -side && from_start < (ArcS32)length;
}

/* Returns the first box that a dart touches, or else -1. */
static ArcS16 find_box(const struct dart *dart)
{
    const ArcBox *box = boxes;
    for (ArcS16 i = 0; i < box_count; i++, box++)
        if (overlaps(dart->x, box->x, box->width) && overlaps(dart->y, box->y, box->height))
            return i;
    return -1;
}

static void step_model(void)
{
    for (struct dart *dart = darts; dart != darts + MOST; dart++) {
        if (!dart->is_alive)
            continue;
        if (!batch.isPaused)
            dart->x = plus(dart->x, dart->vx), dart->y = plus(dart->y, dart->vy);
        dart->is_due = is_in_view(dart->x, dart->y);
        dart->box = (ArcS16)(batch.isPaused ? -1 : find_box(dart));
        dart->is_alive = dart->is_due && dart->box < 0;
        removals = (ArcU16)(removals + !dart->is_due);
    }
}

static struct dart *take_dart(ArcU16 attribute, ArcS16 x, ArcS16 y)
{
    struct dart *dart = &darts[attribute < MOST ? attribute : MOST];
    CHECK(dart->is_due-- == 1 && dart->x == x && dart->y == y);
    mix_into_hash(attribute);
    return dart;
}

static void check_sprites(void)
{
    const ArcBatchSprite *sprite = swarm.sent;
    for (ArcU16 left = swarm.sentCount; left; left--, sprite++) {
        ArcS16 x = plus(camera_x, (sprite->x & 511) - CORNER);
        ArcS16 y = plus(camera_y, (sprite->y & 511) - CORNER);
        CHECK(sprite->link == (left == 1 ? 0 : 81 - left));
        if (sprite->attribute < BULLET_ATTRIBUTE && (sprite->y & 511) < CORNER + HEIGHT) {
            const struct dart *dart = take_dart(sprite->attribute, x, y);
            CHECK(dart->is_alive && dart->size == sprite->size);
        }
    }
}

static void play_frame(void)
{
    table[0].link = 0;
    ARC_beginBatch(&batch, camera_x, camera_y);
    step_model();
    const ArcEvent *event = events;
    for (ArcS16 left = ARC_stepSwarm(&batch, &swarm, events); left--; event++, hits++) {
        const struct dart *dart =
            take_dart(ARC_getSwarmAttribute(&swarm, event->bullet), event->x, event->y);
        CHECK(event->what == ARC_HIT && event->index == (ArcU16)dart->box);
        ARC_removeFromSwarm(&swarm, event->bullet); /* a slip, which does nothing */
    }
    ARC_endSwarmBatch(&batch, &swarm);
    check_sprites();
    for (const struct dart *dart = darts; dart != darts + MOST; dart++)
        CHECK(!dart->is_due);
}

static void start_game(void)
{
    for (struct dart *dart = darts; dart != darts + MOST; dart++)
        dart->is_alive = 0;
    ARC_initBatch(&batch, table, WIDTH, HEIGHT, (ArcU16)margin);
    ARC_initSwarm(&swarm, &batch, memory.slots, camera_x, camera_y);
    CHECK(ARC_reserveDarts(&swarm, MOST));
    ARC_watchBoxes(&swarm, boxes, &box_count, side);
}

static void play_game(ArcU16 round)
{
    set_check_case(round);
    margin = (ArcS16)random_below(random_below(8) ? 32 : 128);
    side = random_between(1, 32);
    camera_x = (ArcS16)(random_below(4) ? random_below(0xFFFF) : round & 1 ? 32700 : 0);
    camera_y = (ArcS16)(random_below(4) ? random_below(0xFFFF) : round & 1 ? 32700 : 0);
    start_game();
    for (ArcU16 frame = 0; frame < 5; frame++) {
        for (ArcBox *box = boxes; box != boxes + BOXES; box++) {
            box->x = random_corner(camera_x, WIDTH), box->width = random_length();
            box->y = random_corner(camera_y, HEIGHT), box->height = random_length();
        }
        box_count = random_between(-1, BOXES);
        for (ArcU16 left = random_below(round & 2 ? 3 : 50); left; left--)
            fire();
        ARC_addToSwarm(&swarm, camera_x, camera_y, -0x80000L, 0, BULLET_ATTRIBUTE);
        if (!random_below(9))
            ARC_dropSwarm(&swarm, 3, BULLET_ATTRIBUTE, 0, 0);
        if (!random_below(3))
            camera_x = plus(camera_x, mostly_between(-2, 2)),
            camera_y = plus(camera_y, mostly_between(-2, 2));
        batch.isPaused = !random_below(6);
        batch.picture = random_below(16);
        play_frame();
    }
}

static void slip(void)
{
    static const ArcDartVelocity spread[] = {{1, 0}, {2, 0}, {3, 0}, {4, 0}};
    static struct {
        ArcEvent few[2];
        ArcU16 after;
    } list;
    camera_x = camera_y = 0;
    start_game();
    CHECK(!ARC_reserveDarts(&swarm, 1));
    for (ArcU16 fired = 0; fired < MOST; fired += 4) /* the last four do not all fit */
        CHECK(ARC_addDarts(&swarm, 10, 10, spread, 4, 0) == (fired + 4 <= MOST));
    CHECK(!ARC_addDarts(&swarm, 10, 10, spread, 0xFFFF, 0) && !ARC_countSwarm(&swarm));

    boxes[0].x = 18, boxes[0].y = 10, boxes[0].width = boxes[0].height = 1;
    box_count = 1;
    ARC_watchBoxes(&swarm, (const ArcBox *)0, &box_count, 1);
    ARC_beginBatch(&batch, 0, 0);
    CHECK(!ARC_stepSwarm(&batch, &swarm, list.few));
    ARC_watchBoxes(&swarm, boxes, &box_count, 1);
    CHECK(ARC_stepSwarm(&batch, &swarm, list.few) == 2 && !list.after); /* of 7 */
    boxes[0].x = 22;
    CHECK(ARC_stepSwarm(&batch, &swarm, events) == 5);

    ARC_initSwarm(&swarm, &batch, memory.slots, 0, 0);
    CHECK(!ARC_addDarts(&swarm, 10, 10, spread, 1, 0));
    CHECK(!ARC_reserveDarts(&swarm, MOST + BULLETS + 1));
    CHECK(ARC_addToSwarm(&swarm, 10, 10, 0, 0, 0) && !ARC_reserveDarts(&swarm, 1));
}

int main(void)
{
    memory.after = UNTOUCHED;
    for (ArcU16 round = 0; round < 200; round++)
        play_game(round);
    CHECK(hits > 300 && removals > 300);
    slip();
    CHECK(memory.after == UNTOUCHED);
    return finish_checks();
}
