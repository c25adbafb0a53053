/* Plain tables, in the game's own loop and in the batch loops. */
#include "game.h"

#include "arcbake_batch.h"
#include "plain.h"

typedef struct {
    ArcMover mover;
    short damage;
} Bolt;

static ArcS32 sum_events(const ArcEvent *events, short count)
{
    ArcS32 sum = 0;
    for (const ArcEvent *event = events; count--; event++)
        sum += event->what == ARC_NEAR ? 1 : event->what == ARC_OUTSIDE ? 16 : 256;
    return sum;
}

static void play_batch(void)
{
    static ArcBatch batch;
    static ArcEvent events[2];
    static Bolt bolts[2] = {{{.x = 10L << 16, .y = 50L << 16, .vx = 0x128000, .attribute = 16}, 2},
                            {{.x = 90L << 16, .y = 20L << 16, .vy = -0x48000, .attribute = 17}, 3}};
    static ArcRider grenades[1] = {{GRENADE_FRAMES, grenade_xy[1], 40, 180, 18}};
    static ArcRider pebbles[1] = {{PEBBLE_FRAMES, pebble_xy[1], 60, 50, 19}};
    short pebble_count = 1;

    ARC_initBatch(&batch, sprites, 320, 224, 7);
    for (short frame = 0; frame < 16; frame++) {
        sprites[0] = (ArcSprite){200, 0, 0, 1, 200}; /* as SPR_update leaves it */
        ARC_beginBatch(&batch, frame, 0);
        ARC_watchArea(&batch, 93, 43, 23, 23);
        batch.picture = (unsigned short)(frame & 1);
        ArcS32 seen = sum_events(events, ARC_stepMovers(&batch, bolts, 2, events));
        seen += sum_events(events, ARC_stepFix16Riders(&batch, grenades, 1, events));
        if (ARC_stepPixelRiders(&batch, pebbles, pebble_count, events) &&
            events[0].what == ARC_AT_END && events[0].bullet == pebbles)
            pebble_count = 0;
        ArcU16 count = ARC_endBatch(&batch);
        SHOW("batch", seen, pebble_count, count, sum_sprites(count));
    }
}

void play_tables(void)
{
    SHOW("header", GRENADE_FRAMES, grenade_xy[9][0], grenade_xy[9][1], ring_fan_frames[3],
         ring_fan[3][4][1], ring_3_xy[4][1]);
    SHOW("source", ARROW_FRAMES, ARROW_PAL_FRAMES, arrow_xy[9][1], arrow_headings[9],
         PATROL_CORNER_FRAME, patrol_xy[7][1], arrow_path.startX, arrow_path.startY);
    SHOW("bank", ARC_isBank(shots_bank), ARROW_ID, PETAL_ID, !ARC_getPath(shots_bank, GUN_ID),
         !ARC_getAim(shots_bank, GUN_ID), !ARC_getLob(shots_bank, MORTAR_ID));
    play_batch();
}
