/* The batch loops. A step is timed with no bullet, with one, and with many, which shows both what
 * the call costs and what each bullet adds. */
#include "arcbake_batch.h"
#include "bench.h"

enum { RING = 16, RING_STEP = 4, DART_SIZE = 8 };

KEPT ArcBatch batch;
KEPT ArcEvent batch_events[BULLETS];
KEPT ArcS16 batch_count;

KEPT ArcSwarm swarm;
KEPT ArcSwarmSlot swarm_slots[BULLETS];
KEPT ArcMover batch_movers[BULLETS];
KEPT ArcShot batch_shots[BULLETS];
KEPT ArcRider pixel_riders[BULLETS], fix16_riders[BULLETS];
KEPT ArcTableRider table_riders[BULLETS];
KEPT ArcRing batch_rings[BULLETS / RING];
KEPT ArcRingList ring_list;

/* Begins a frame after an engine that has one sprite, with the hero away from every bullet. */
ARC_INLINE void begin(void)
{
    ARC_beginBatch(&batch, camera_x, camera_y);
    ARC_watchArea(&batch, from_x, from_y, 23, 23);
}

CASE start(void)
{
    camera_x = camera_y = 0;
    from_x = 20, from_y = 200;
    *(ArcBatchSprite *)sprites = (ArcBatchSprite){0, 0, 0, 0, 0};
    TIME("batch_init", 1, ARC_initBatch(&batch, sprites, 320, 224, 7));
    TIME("swarm_init", 1, ARC_initSwarm(&swarm, &batch, swarm_slots, camera_x, camera_y));
    TIME("batch_begin", 1, begin());
    TIME("batch_end", 1, result = ARC_endBatch(&batch));
}

CASE fill_arrays(void)
{
    static const ArcRide RIDE = ARC_RIDE(coarse_xy);
    for (ArcU16 i = 0; i < BULLETS; i++) {
        ArcS16 x = to_x = start_x(i), y = to_y = start_y(i);
        batch_movers[i].x = (ArcS32)x << 16, batch_movers[i].y = (ArcS32)y << 16;
        batch_movers[i].vx = ARC_FINE(0.5);
        ARC_lobShot(&batch_shots[i], &mortar_lob, x, y, (ArcS16)(x + 60), (ArcS16)(y + 10));
        pixel_riders[i] = (ArcRider){COARSE_FRAMES, coarse_xy[1], x, y, TILE};
        fix16_riders[i] = (ArcRider){SMOOTH_FRAMES, smooth_xy[1], x, y, TILE};
        TIME("start_rider", 1, ARC_startRider(&table_riders[i], &RIDE, to_x, to_y, TILE, 0));
    }
    for (ArcRing *ring = batch_rings; ring != batch_rings + BULLETS / RING; ring++)
        TIME("fire_batch_ring", 1,
             ARC_fireRing(ring, &burst_volley, to_x, to_y, 0, RING, RING_STEP, TILE));
}

/* Defines a case that times a step of `count` elements, each of which draws `members` sprites. */
#define STEP_CASE(function, members, ...)                                                          \
    CASE function(const char *name, ArcS16 count, ArcU16 divisor)                                  \
    {                                                                                              \
        ArcS16 events;                                                                             \
        batch_count = count;                                                                       \
        begin();                                                                                   \
        TIME(name, divisor, events = __VA_ARGS__);                                                 \
        require(!events && ARC_endBatch(&batch) == 1 + count * (members), name);                   \
    }

STEP_CASE(time_movers, 1, ARC_stepMovers(&batch, batch_movers, batch_count, batch_events))
STEP_CASE(time_shots, 1, ARC_stepShots(&batch, batch_shots, batch_count, batch_events))
STEP_CASE(time_riders, 1, ARC_stepRiders(&batch, table_riders, batch_count, batch_events))
STEP_CASE(time_pixel, 1, ARC_stepPixelRiders(&batch, pixel_riders, batch_count, batch_events))
STEP_CASE(time_fix16, 1, ARC_stepFix16Riders(&batch, fix16_riders, batch_count, batch_events))
STEP_CASE(time_rings, RING, ARC_stepRings(&batch, batch_rings, batch_count, batch_events))

/* The figure for many is for each bullet. */
#define TIME_STEPS(name, function, many)                                                           \
    (function(name "_none", 0, 1), function(name "_one", 1, 1),                                    \
     function(name "_each", many, BULLETS))

/* Over a round of frames, since a swarm culls only a few bullets on each. */
CASE time_swarm(const char *name, ArcS16 count, ArcU16 divisor)
{
    ARC_initSwarm(&swarm, &batch, swarm_slots, camera_x, camera_y);
    for (ArcU16 i = 0; i < count; i++) {
        to_x = start_x(i), to_y = start_y(i);
        TIME("swarm_add", 1,
             result = (ArcU16)ARC_addToSwarm(&swarm, to_x, to_y, ARC_FINE(0.5), motion.y, TILE));
        require(result, "swarm_add");
    }
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        ArcS16 events;
        begin();
        TIME(name, divisor, events = ARC_stepSwarm(&batch, &swarm, batch_events));
        TIME("swarm_end", 1, result = ARC_endSwarmBatch(&batch, &swarm));
        require(!events && swarm.sentCount == count, name);
    }
}

CASE time_darts(const char *name, ArcS16 count, ArcU16 divisor)
{
    static const ArcDartVelocity UP = {0, -1};
    ArcS16 events;
    ARC_initSwarm(&swarm, &batch, swarm_slots, camera_x, camera_y);
    ARC_reserveDarts(&swarm, BULLETS);
    batch_count = SIDES;
    ARC_watchBoxes(&swarm, beside, &batch_count, DART_SIZE);
    for (ArcU16 i = 0; i < count; i++) {
        to_x = start_x(i), to_y = start_y(i);
        TIME("dart_add", 1, result = (ArcU16)ARC_addDarts(&swarm, to_x, to_y, &UP, 1, TILE));
        require(result, "dart_add");
    }
    begin();
    TIME(name, divisor, events = ARC_stepSwarm(&batch, &swarm, batch_events));
    require(!events, name);
    ARC_endSwarmBatch(&batch, &swarm);
}

CASE time_aimed(void)
{
    ARC_initSwarm(&swarm, &batch, swarm_slots, camera_x, camera_y);
    ARC_aimShot(batch_shots, &gun_aim, start_x(0), start_y(0), from_x, from_y);
    TIME("swarm_add_shot", 1, result = (ArcU16)ARC_addShotToSwarm(&swarm, batch_shots, TILE));
    TIME("swarm_count", 1, result = ARC_countSwarm(&swarm));
    ArcSwarmWalk walk = ARC_walkSwarm(&swarm);
    require(result == 1 && ARC_nextInSwarm(&walk), "swarm_add_shot");
    TIME("swarm_attribute", 1, result = ARC_getSwarmAttribute(&swarm, walk.bullet));
    require(result == TILE, "swarm_attribute");
    TIME("swarm_change", 1, result = (ArcU16)ARC_changeInSwarm(&walk, motion.x, motion.y, TILE));
    require(result, "swarm_change");
    TIME("list_ring", RING, ARC_listRing(batch_rings, &ring_list));
    require(ring_list.count == RING, "list_ring");
}

void bench_batch(void)
{
    start();
    fill_arrays();
    TIME_STEPS("movers", time_movers, BULLETS);
    TIME_STEPS("shots", time_shots, BULLETS);
    TIME_STEPS("riders", time_riders, BULLETS);
    TIME_STEPS("pixel_riders", time_pixel, BULLETS);
    TIME_STEPS("fix16_riders", time_fix16, BULLETS);
    TIME_STEPS("rings", time_rings, BULLETS / RING);
    TIME_STEPS("darts", time_darts, BULLETS);
    motion.y = 0;
    TIME_STEPS("swarm", time_swarm, BULLETS);
    time_aimed();
}
