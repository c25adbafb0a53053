/* Random darts against random boxes. A model says what each dart should do. */
#include "console.h"

#include "arcbake_batch.h"

enum { MOST = 40, BOXES = 12, CORNER = 128, WIDTH = 320, HEIGHT = 224, UNTOUCHED = 0x5A5A };

static ArcDart darts[MOST], before[MOST];
static ArcBox boxes[BOXES];
static ArcBatch batch;
static ArcBatchSprite table[81];
static ArcEvent events[MOST];
static ArcS16 camera_x, camera_y, margin, side;
static ArcU16 hits, removals;

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)(ArcU16)((ArcU16)a + (ArcU32)b);
}

static ArcS16 minus(ArcS16 a, ArcS16 b)
{
    return plus(a, -(ArcS32)b);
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

static void scatter(void)
{
    ArcS16 lowest = random_between(-30, HEIGHT + 30);
    for (ArcBox *box = boxes; box != boxes + BOXES; box++) {
        box->x = plus(camera_x, random_between(-40, WIDTH));
        box->y = plus(camera_y, random_below(30) ? random_between(-60, lowest)
                                                 : (ArcS16)random_below(0xFFFF));
        box->width = random_below(9) ? random_below(random_below(40) ? 60 : 30001) : 0;
        box->height = random_below(9) ? random_below(random_below(40) ? 60 : 30001) : 0;
    }
    for (ArcDart *dart = darts; dart != darts + MOST; dart++) {
        const ArcBox *box = &boxes[random_below(BOXES)];
        dart->x = random_place(camera_x, WIDTH, box->x, box->width);
        dart->y = random_place(camera_y, HEIGHT, box->y, box->height);
        dart->vx = random_between(-2, 2);
        dart->vy = random_between(-2, 2);
        dart->attribute = random_below(0xFFFF);
    }
}

static ArcBool overlaps(ArcS16 place, ArcS16 start, ArcU16 length)
{
    ArcS32 from_start = minus(place, start);
    return length && from_start > -side && from_start < (ArcS32)length;
}

/* Returns the first box that a dart touches, or else -1. */
static ArcS16 find_box(const ArcDart *dart, ArcS16 box_count)
{
    const ArcBox *box = boxes;
    for (ArcS16 i = 0; i < box_count; i++, box++)
        if (overlaps(dart->x, box->x, box->width) && overlaps(dart->y, box->y, box->height))
            return i;
    return -1;
}

static void begin_frame(ArcU16 engine)
{
    for (ArcU16 i = 0; i < 81; i++) {
        table[i].y = UNTOUCHED;
        table[i].link = (ArcU8)(i + 1 == engine ? 0 : i + 1);
    }
    ARC_initBatch(&batch, table, WIDTH, HEIGHT, (ArcU16)margin);
    ARC_beginBatch(&batch, camera_x, camera_y);
}

static void copy_dart(ArcDart *to, const ArcDart *from)
{
    to->x = from->x, to->y = from->y, to->vx = from->vx, to->vy = from->vy;
    to->attribute = from->attribute;
}

static void play_frame(ArcS16 count, ArcS16 box_count)
{
    ArcU16 used = (ArcU16)(1 + random_below(random_below(3) ? 10 : 80));
    begin_frame(used);
    batch.isPaused = !random_below(6);
    batch.size = random_below(16);
    batch.picture = random_below(0xFFFF);
    for (ArcU16 i = 0; i < MOST; i++)
        copy_dart(&before[i], &darts[i]);

    ArcS16 kept = count;
    ArcS16 left = ARC_stepDarts(&batch, darts, kept, boxes, box_count, side, events);
    const ArcEvent *event = events;
    const ArcDart *dart = darts;
    ArcDart *model = before;
    for (ArcS16 to_do = count; to_do-- > 0;) {
        if (!batch.isPaused)
            model->x = plus(model->x, model->vx), model->y = plus(model->y, model->vy);
        ArcS16 x = minus(model->x, camera_x), y = minus(model->y, camera_y);
        ArcBool shows = x >= -margin && x < WIDTH && y >= -margin && y < HEIGHT;
        if (!shows && !batch.isPaused) {
            copy_dart(model, &before[--count]);
            removals++;
            continue;
        }
        CHECK(dart->x == model->x && dart->y == model->y && dart->attribute == model->attribute);
        CHECK(dart->vx == model->vx && dart->vy == model->vy);
        ArcS16 box = (ArcS16)(batch.isPaused ? -1 : find_box(dart, box_count));
        if (box >= 0) {
            CHECK(left-- > 0 && event->bullet == dart && event->x == dart->x &&
                  event->y == dart->y);
            CHECK(event->what == ARC_HIT && event->index == (ArcU16)box);
            mix_into_hash(event++->index);
            hits++;
        } else if (shows && used < 80) {
            const ArcBatchSprite *sprite = &table[used++];
            CHECK(sprite->x == (ArcU16)(x + CORNER) && sprite->y == (ArcU16)(y + CORNER));
            CHECK(sprite->size == batch.size && sprite->link == used);
            CHECK(sprite->attribute == dart->attribute);
        }
        dart++, model++;
    }
    CHECK(kept == count);
    CHECK(!left && ARC_endBatch(&batch) == used && table[used].y == UNTOUCHED);
}

/* Forty darts stand still, with ten entries for them. The boxes put half above the loop's floor. */
static void take_turns(void)
{
    static ArcU16 shown[MOST];
    camera_x = camera_y = 0;
    boxes[0].x = 300, boxes[0].y = 0, boxes[0].width = 8, boxes[0].height = MOST / 2;
    ArcS16 row = 0, count = MOST;
    for (ArcDart *dart = darts; dart != darts + MOST; dart++)
        dart->vx = dart->vy = dart->x = 0, dart->y = row++;
    begin_frame(70);
    for (ArcU16 frame = 0; frame < 4; frame++) {
        table[69].link = 0;
        ARC_beginBatch(&batch, 0, 0);
        CHECK(!ARC_stepDarts(&batch, darts, count, boxes, 1, 8, events));
        CHECK(ARC_endBatch(&batch) == 80 && table[80].y == UNTOUCHED);
        for (ArcU16 i = 70; i < 80; i++)
            shown[table[i].y - CORNER]++;
    }
    for (ArcU16 i = 0; i < MOST; i++)
        CHECK(shown[i] == 1);
}

static void slip(void)
{
    static struct {
        ArcEvent few[2];
        ArcU16 after;
    } list;
    begin_frame(1);
    ArcS16 count = MOST;
    boxes[0].x = 0;
    CHECK(!ARC_stepDarts(&batch, darts, count, (const ArcBox *)0, 3, 8, list.few));
    CHECK(ARC_stepDarts(&batch, darts, count, boxes, 1, 8, list.few) == 2 && !list.after);
    CHECK(count == MOST);
    ARC_beginBatch(&batch, 1000, 0);
    CHECK(!ARC_stepDarts(&batch, darts, count, boxes, 1, 8, list.few) && !count);
}

int main(void)
{
    for (ArcU16 round = 0; round < 400; round++) {
        set_check_case(round);
        margin = (ArcS16)random_below(random_below(8) ? 32 : 128);
        side = random_between(1, 32);
        camera_x = (ArcS16)(random_below(4) ? random_below(0xFFFF) : round & 1 ? 32700 : 0);
        camera_y = (ArcS16)(random_below(4) ? random_below(0xFFFF) : round & 1 ? 32700 : 0);
        scatter();
        for (ArcU16 left = 2; left; left--) {
            ArcS16 count = random_between(-1, MOST);
            play_frame(count, random_between(-1, BOXES));
        }
    }
    CHECK(hits > 300 && removals > 300);
    take_turns();
    slip();
    return finish_checks();
}
