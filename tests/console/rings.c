/* Flies rings and fans from every kind of volley table with the batch loops, and says where their
 * sprites were. check_rings.py holds that against the baker's CSV. */
#include "console.h"

#include "arcbake_batch.h"
#include "armories.h"

enum { START_X = 160, START_Y = 112 };

static ArcBatch batch;
static ArcBatchSprite table[80];
static ArcEvent events[1];
static ArcRing rings[1];

static void fly(const ArcVolley *volley, ArcS16 count, ArcS16 step)
{
    ArcS16 first = random_between(-300, 300);
    say_number(first), say_number(count), say_number(step), end_line();
    ARC_fireRing(rings, volley, START_X, START_Y, first, count, step, 0);
    for (;;) {
        table[0].link = 0;
        ARC_beginBatch(&batch, 0, 0);
        if (ARC_stepRings(&batch, rings, 1, events))
            return;
        ArcU16 used = ARC_endBatch(&batch);
        ArcU32 sum = 0;
        for (const ArcBatchSprite *sprite = table + 1; sprite != table + used; sprite++)
            sum += arc_mulu(sprite->x, sprite->x) + arc_mulu(sprite->x, sprite->y) + sprite->y;
        say("frame"), say_number(used - 1), say_number((ArcS32)sum), end_line();
    }
}

static void begin_flight(ArcU16 armory_index, ArcU16 shape)
{
    say("fire"), say_number(armory_index), say_number(shape);
}

int main(void)
{
    ARC_initBatch(&batch, table, 320, 224, 0);
    const armory *arms = ARMORIES;
    for (ArcU16 index = 0; index < ARMORY_COUNT; index++, arms++) {
        for (ArcU16 shape = 0; shape < RANDOM_SHAPES && !arms->pal; shape++) {
            const ArcVolley *volley =
                arms->bank ? ARC_getVolley(arms->bank, arms->ids[shape]) : arms->volleys[shape];
            ArcS16 count = (ArcS16)(4 << random_below(4)), step = (ArcS16)volley->directions;
            for (ArcS16 left = count; left > 1; left >>= 1)
                step >>= 1;
            begin_flight(index, shape);
            fly(volley, count, step);
            count = random_between(1, ARC_RING_MOST);
            begin_flight(index, shape);
            fly(volley, count, random_between(-40, 40));
        }
    }
    return finish();
}
