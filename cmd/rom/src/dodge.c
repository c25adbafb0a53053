/* In a scrolling level, turrets aim and lob at the player until the sprite table is full. B
 * pauses, and the bullets stay on the screen. */
#include "contest.h"
#include "swarm.h"

#define TURRET_SPACING 64
#define SKY_TURRET_Y 40

/* While the scene plays by itself, it pauses for the last frames of every round. */
#define ROUND_FRAMES 512
#define PAUSE_FRAMES 64

static const Swarm *swarm;
static s16 cameraX;
static u16 sprites;
static bool isPaused, isPausedByPlayer;

static void chooseSwarm(void)
{
    swarm = contest.maths == BAKED ? &bakedSwarm : &plainSwarm;
    swarm->clear(cameraX);
}

static void start(void)
{
    for (u16 column = 3; column < 64; column += TURRET_SPACING / 8) {
        drawPicture(ART_TURRET, column, SKY_TURRET_Y / 8 - 1);
        drawPicture(ART_TURRET, column, GROUND_Y / 8 - 2);
    }
    cameraX = 0;
    isPaused = isPausedByPlayer = FALSE;
    startContest(&patrol_path, "sprites");
    chooseSwarm();
}

/* One of the turrets on the screen, by a random number. */
static ArcPoint pickTurret(u16 dice)
{
    s16 leftmost = ((cameraX + TURRET_SPACING / 2) & -TURRET_SPACING) + TURRET_SPACING / 2;
    ArcPoint turret = {leftmost + TURRET_SPACING * (mulu(dice & 255, 5) >> 8),
                       dice & 256 ? SKY_TURRET_Y : GROUND_Y - 8};
    return turret;
}

static u16 chooseReach(s16 dx)
{
    s16 reach = divs(dx - FIRST_REACH + REACH_STEP / 2, REACH_STEP);
    return clamp(reach, 0, REACHES - 1);
}

static void fireFrom(ArcPoint turret, ArcPoint target)
{
    if (isPaused || swarm->count() >= ARC_MAX_SPRITES)
        return;
    if (turret.y == SKY_TURRET_Y)
        swarm->shoot(turret, target);
    else
        swarm->lob(turret, chooseReach(target.x - turret.x));
}

static u16 runBullets(void)
{
    ArcPoint player = {cameraX + contest.hero.x, contest.hero.y};
    ArcBox core = getCore(player);
    ArcPoint turrets[2] = {pickTurret(random()), pickTurret(random())};
    startTiming();
    fireFrom(turrets[0], player);
    fireFrom(turrets[1], player);
    u16 count = swarm->fly(cameraX, &core, isPaused, &contest.hits);
    stopTiming();
    return count;
}

static u16 countSprites(void)
{
    return sprites;
}

static void choosePause(const Pad *pad, u16 frame)
{
    bool wasPaused = isPaused;
    if (pad->pressed & BUTTON_B)
        isPausedByPlayer = !wasPaused;
    isPaused =
        isPausedByPlayer || (pad->idle && frame % ROUND_FRAMES >= ROUND_FRAMES - PAUSE_FRAMES);
    if (isPaused != wasPaused)
        VDP_drawText(isPaused ? "PAUSED" : "      ", 18, 1);
}

static void play(const Pad *pad, u16 frame)
{
    if (switchMaths(pad))
        chooseSwarm();
    choosePause(pad, frame);
    if (!isPaused) {
        cameraX += frame & 1;
        VDP_setHorizontalScrollVSync(BG_B, -cameraX);
        flyHero(pad);
    }
    SPR_update();
    sprites = runBullets();
    showMeter(frame, countSprites);
}

const Scene dodgeScene = {"DODGE", "D-pad: move  A: switch maths  B: pause", start, play};
