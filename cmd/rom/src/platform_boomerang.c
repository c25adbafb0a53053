/* A boomerang flies out on a baked path, and then homes on the hero, wherever he has gone. */
#include "platform.h"

#define RETURN_SPEED ARC_FINE(3)
#define RETURN_FRAMES 600
#define CATCH 6 /* pixels from the hand */

static const u16 attributes[] = ART_TURNS(ART_ARROW);
static const ArcPictures spinning = ARC_ANIMATION(attributes, 1, ARC_BY_AGE);
static const ArcLook look = ARC_PICTURED_LOOK(2, 2, &spinning, 8, 8, 5, 5, 6, 6);

static ArcHandle thrown;

void runBoomerang(const Pad *pad)
{
    s16 handY = hero.y - HAND;
    ArcBullet *bullet = ARC_findBullet(&pool, thrown);
    if (!bullet) {
        if (pad->pressed & BUTTON_C)
            thrown = ARC_fire(&pool, &outward_path, hero.x, handY, hero.facing < 0 ? ARC_FLIP_X : 0,
                              &look, BOOMERANG_OUT);
        return;
    }
    if (ARC_getEnding(bullet) == ARC_LANDED) {
        ARC_letGo(&pool, bullet, NULL, ARC_retimeFrames(RETURN_FRAMES));
        bullet->user = BOOMERANG_BACK;
    }
    if (bullet->user != BOOMERANG_BACK)
        return;
    ARC_homeAt(&pool, bullet, hero.x, handY, ARC_DEGREES(180), ARC_retimeSpeed(RETURN_SPEED));
    ArcPoint at = ARC_getPosition(&pool, bullet);
    if (abs(at.x - hero.x) < CATCH && abs(at.y - handY) < CATCH)
        ARC_removeBullet(&pool, bullet);
}
