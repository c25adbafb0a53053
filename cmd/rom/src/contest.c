/* The meter shows what share of the frame's scanlines the bullets take, a count, the hits on the
 * hero, and how many frames have come late. */
#include "contest.h"

#define AVERAGED_FRAMES 32

Contest contest;

static Sprite *heroSprite;
static ArcCursor patrolling;
static u8 firstLine;
static u16 busyLines;

static void useMaths(Maths maths)
{
    contest.maths = maths;
    VDP_drawText(maths == BAKED ? "arcbake" : "plain C", 8, 1);
}

void startContest(const ArcPath *patrol, const char *counted)
{
    heroSprite = SPR_addSprite(&hero_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    ARC_startCursor(&patrolling, patrol, patrol->startX, patrol->startY, ARC_LOOP);
    contest.hero.x = patrolling.x;
    contest.hero.y = patrolling.y;
    contest.hits = busyLines = 0;
    useMaths(BAKED);
    VDP_drawText("CPU   %              hits      late", 1, 2);
    VDP_drawText(counted, 16 - strlen(counted), 2);
}

bool switchMaths(const Pad *pad)
{
    if (!(pad->pressed & BUTTON_A))
        return FALSE;
    useMaths(contest.maths == BAKED ? PLAIN : BAKED);
    return TRUE;
}

static s16 toward(s16 from, s32 to)
{
    return from + clamp(to - from, -2, 2);
}

void flyHero(const Pad *pad)
{
    ArcPoint *hero = &contest.hero;
    if (pad->idle) {
        ARC_stepCursor(&patrolling);
        hero->x = toward(hero->x, patrolling.x);
        hero->y = toward(hero->y, patrolling.y);
    }
    steer(pad, &hero->x, &hero->y, 2);
    SPR_setPosition(heroSprite, hero->x - 8, hero->y - 8);
}

/* The line counter jumps back during the vertical blank, so measuring waits for the picture. */
void startTiming(void)
{
    while (GET_VDP_STATUS(VDP_VBLANK_FLAG))
        continue;
    firstLine = GET_VCOUNTER;
}

void stopTiming(void)
{
    busyLines += (u8)(GET_VCOUNTER - firstLine);
}

/* One figure a frame, so that printing never costs a frame. */
void showMeter(u16 frame, u16 (*count)(void))
{
    u16 phase = frame & (AVERAGED_FRAMES - 1);
    if (phase == AVERAGED_FRAMES - 1) {
        u16 lines = (IS_PAL_SYSTEM ? 313 : 262) * AVERAGED_FRAMES;
        drawNumber(divu(mulu(busyLines, 100) + lines / 2, lines), 2, 5, 2);
        busyLines = 0;
    } else if (phase == 0) {
        drawNumber(min(lateFrames, 99), 2, 37, 2);
    } else if ((phase & 7) == 3) {
        drawNumber(count(), 3, 17, 2);
    } else if ((phase & 1) == 0) {
        drawNumber(min(contest.hits, 9999), 4, 27, 2);
    }
}
