/* The demo: START cycles through the scenes, and so does time until the first button is pressed. */
#include "demo.h"

#define IDLE_FRAMES 180
#define SCENE_FRAMES 1200

ArcPool pool;
static ARC_SLOTS(SLOTS) slots;
u16 lateFrames;

static const u16 puffAttributes[] = {ART(ART_PUFF), ART(ART_PUFF + 1), ART(ART_PUFF + 2)};
static const ArcPictures fading = ARC_ANIMATION(puffAttributes, 4, ARC_ONCE);
const ArcLook puff = ARC_PICTURED_LOOK(1, 1, &fading, 4, 4, 0, 0, 0, 0);

void steer(const Pad *pad, s16 *x, s16 *y, s16 speed)
{
    if ((pad->held & BUTTON_LEFT) && *x > 10)
        *x -= speed;
    if ((pad->held & BUTTON_RIGHT) && *x < 310)
        *x += speed;
    if ((pad->held & BUTTON_UP) && *y > 40)
        *y -= speed;
    if ((pad->held & BUTTON_DOWN) && *y < GROUND_Y - 10)
        *y += speed;
}

void drawPicture(u16 art, u16 column, u16 row)
{
    for (u16 tile = 0; tile < 4; tile++)
        VDP_setTileMapXY(BG_B, ART(art + tile), column + (tile >> 1), row + (tile & 1));
}

void drawNumber(u16 value, u16 digits, u16 column, u16 row)
{
    char text[8];
    uintToStr(value, text, digits);
    VDP_drawText(text, column, row);
}

/* The first two frames of a scene, which load it, do not count. */
static void countLateFrames(u16 frame)
{
    static u16 lastBlank;
    lateFrames = frame > 1 ? lateFrames + (u16)(vtimer - lastBlank) - 1 : 0;
    lastBlank = vtimer;
}

static void startScene(const Scene *scene)
{
    SPR_reset();
    ARC_clearPool(&pool);
    ARC_setBounds(&pool, NULL);
    ARC_setFlicker(&pool, FALSE);
    ARC_setCamera(&pool, 0, 0);
    VDP_setHorizontalScroll(BG_B, 0);
    VDP_clearPlane(BG_A, TRUE);
    VDP_clearPlane(BG_B, TRUE);
    VDP_fillTileMapRect(BG_B, ART(ART_GRASS), 0, GROUND_Y / 8, 64, 1);
    VDP_fillTileMapRect(BG_B, ART(ART_SOIL), 0, GROUND_Y / 8 + 1, 64, 4);
    for (u16 column = 1; column < 64; column += 3)
        VDP_setTileMapXY(BG_B, ART(ART_STAR), column, 7 + (random() & 15));
    VDP_drawText(scene->title, 1, 1);
    VDP_drawText("START: next", 28, 1);
    VDP_drawText(scene->help, 1, 26);
    scene->start();
}

int main(bool hardReset)
{
    static const Scene *const scenes[] = {&tablesScene, &throwsScene, &shapesScene, &routesScene,
                                          &chaseScene,  &dodgeScene,  &bossScene,   &platformScene};
    PAL_setPalette(PAL0, palette.data, CPU);
    VDP_loadTileSet(&small_tiles, TILE_USER_INDEX, CPU);
    VDP_loadTileSet(&large_tiles, TILE_USER_INDEX + ART_ARROW, CPU);
    VDP_setTextPriority(TRUE);
    SPR_init();
    ARC_setPal(IS_PAL_SYSTEM);
    ARC_initPool(&pool, &slots);
    ARC_setScreen(&pool, VDP_getScreenWidth(), VDP_getScreenHeight(), 15);

    const u16 idleFrames = ARC_retimeFrames(IDLE_FRAMES);
    const u16 sceneFrames = ARC_retimeFrames(SCENE_FRAMES);
    Pad pad = {0, 0, TRUE};
    u16 quietFrames = idleFrames;
    bool touched = FALSE;
    for (u16 index = 0;; index = (index + 1) % (sizeof scenes / sizeof *scenes)) {
        startScene(scenes[index]);
        u16 frame = 0;
        do {
            u16 held = JOY_readJoypad(JOY_1);
            pad.pressed = held & ~pad.held;
            pad.held = held;
            touched |= held != 0;
            quietFrames = held & ~BUTTON_START ? 0 : min(quietFrames + 1, idleFrames);
            pad.idle = quietFrames == idleFrames;
            countLateFrames(frame);
            scenes[index]->play(&pad, frame++);
            SYS_doVBlankProcess();
        } while (!(pad.pressed & BUTTON_START) && (touched || frame < sceneFrames));
    }
}
