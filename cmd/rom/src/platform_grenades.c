/* One solved throw gives both the dotted line and the grenade, which then bounces and rolls. */
#include "platform.h"

#define THROW_FRAMES 48
#define THROW_HEIGHT 52
#define FUSE_FRAMES 180
#define RELOAD_FRAMES 24
#define DOT_SPACING 3 /* frames */
#define DOTS (THROW_FRAMES / DOT_SPACING)
#define BOUNCINESS 128 /* 256ths */
#define FRICTION 5     /* 256ths on each frame of rolling, so a rate to be retimed */

static const ArcLook grenade = ARC_LOOK(1, 1, ART(ART_GRENADE), 4, 6);

static Sprite *dots[DOTS];
static s32 range;
static u16 reloading;

void startGrenades(void)
{
    for (u16 i = 0; i < DOTS; i++)
        dots[i] = SPR_addSprite(&dot_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    range = ARC_FINE(44);
    reloading = 0;
}

/* Every frame is plotted, not just the dots, so that the line ends even at a corner that it clips.
 */
static void showLine(const ArcThrow *solved, s16 x, s16 y)
{
    ArcPoint line[THROW_FRAMES];
    u16 length = ARC_plotThrow(solved, x, y, 1, line, THROW_FRAMES);
    u16 clear = 0;
    while (clear < length && !ARC_isSolid(&map, line[clear].x, line[clear].y))
        clear++;
    for (u16 i = 0, step = DOT_SPACING - 1; i < DOTS; i++, step += DOT_SPACING) {
        SPR_setVisibility(dots[i], step < clear ? VISIBLE : HIDDEN);
        if (step < clear)
            SPR_setPosition(dots[i], line[step].x - 4, line[step].y - 4);
    }
}

void aimAndThrow(const Pad *pad)
{
    if ((pad->held & BUTTON_UP) && range < ARC_FINE(176))
        range += ARC_retimeSpeed(ARC_FINE(2));
    if ((pad->held & BUTTON_DOWN) && range > ARC_FINE(16))
        range -= ARC_retimeSpeed(ARC_FINE(2));

    ArcThrow solved;
    ARC_solveThrow(hero.facing * (range >> 16), HAND, ARC_retimeFrames(THROW_FRAMES), THROW_HEIGHT,
                   &solved);
    showLine(&solved, hero.x, hero.y - HAND);
    if (reloading) {
        reloading--;
    } else if (pad->pressed & BUTTON_B) {
        reloading = ARC_retimeFrames(RELOAD_FRAMES);
        ArcHandle thrown = ARC_fireSolved(&pool, &solved, hero.x, hero.y - HAND, &grenade, GRENADE);
        /* Let go, it flies on past its target until the fuse runs out. */
        ARC_letGo(&pool, ARC_findBullet(&pool, thrown), NULL, ARC_retimeFrames(FUSE_FRAMES));
    }
}

/* Each is asked, so that none slips between two cells of the diagonal wall. */
void bounceGrenades(void)
{
    for (ArcBullet *bullet = NULL; (bullet = ARC_nextBullet(&pool, bullet));)
        if (bullet->user == GRENADE)
            ARC_bounce(&pool, bullet, &map, BOUNCINESS, 256 - ARC_retimeSpeed(FRICTION));
}
