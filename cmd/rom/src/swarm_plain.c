/* Bullets as a careful game does them without arcbake: SGDK's trigonometry to aim, gravity to lob,
 * and 16.16 velocities written straight into the sprite table. */
#include "plain.h"
#include "swarm.h"

#define BOLT_LIFETIME 400
#define LOB_HEIGHT 220

typedef struct {
    u32 x, y; /* the sprite's corner, in 16.16 */
    s32 velocityX, velocityY, gravity;
    u16 framesLeft, attribute;
} Bullet;

static Bullet bullets[ARC_MAX_SPRITES];
static Bullet *end = bullets;
static u16 total;

static void clear(s16 cameraX)
{
    end = bullets;
    total = 0;
}

static u16 count(void)
{
    return total;
}

static Bullet *add(ArcPoint from, u16 frames, u16 attribute)
{
    total++;
    end->x = toCorner(from.x);
    end->y = toCorner(from.y);
    end->framesLeft = frames + 1;
    end->attribute = attribute;
    return end++;
}

static void drop(Bullet *bullet)
{
    total--;
    *bullet = *--end;
}

static void shoot(ArcPoint from, ArcPoint to)
{
    s16 speed = IS_PAL_SYSTEM ? 1843 : 1536; /* 1.5 pixels at 60 Hz, in 1/1024 */
    fix16 angle = F16_getAngle(0, 0, (s16)(to.x - from.x) * 64, (s16)(to.y - from.y) * 64);
    Bullet *bullet = add(from, BOLT_LIFETIME, ART(ART_BOLT));
    bullet->velocityX = muls(F16_cos(angle), speed);
    bullet->velocityY = muls(F16_sin(angle), speed);
    bullet->gravity = 0;
}

PLAIN_INLINE void lobFor(ArcPoint from, u16 reach, s16 frames)
{
    Bullet *bullet = add(from, frames, ART(ART_GRENADE));
    bullet->velocityX = muls(FIRST_REACH + reach * REACH_STEP, 65536 / frames);
    bullet->gravity = 8L * LOB_HEIGHT * 65536 / (frames * frames);
    bullet->velocityY = -bullet->gravity * (frames + 1) / 2;
}

static void lob(ArcPoint from, u16 reach)
{
    if (IS_PAL_SYSTEM)
        lobFor(from, reach, 83);
    else
        lobFor(from, reach, 100);
}

PLAIN_INLINE void drawStill(Pen *pen, s16 cameraX)
{
    for (const Bullet *bullet = bullets; bullet != end; bullet++) {
        u16 x = (bullet->x >> 16) - cameraX, y = bullet->y >> 16;
        if (isVisible(pen, x, y))
            drawSprite(pen, x, y, bullet->attribute);
    }
}

PLAIN_INLINE void stepAndDraw(Pen *pen, s16 cameraX, u16 *hits)
{
    for (Bullet *bullet = bullets; bullet != end;) {
        u16 x = ((bullet->x += bullet->velocityX) >> 16) - cameraX;
        u16 y = (bullet->y += bullet->velocityY += bullet->gravity) >> 16;
        bool visible = isVisible(pen, x, y);
        if (!--bullet->framesLeft || (!visible && !bullet->gravity)) {
            drop(bullet);
            continue;
        }
        if (touchesBody(pen, x, y)) {
            drop(bullet);
            ++*hits;
            continue;
        }
        if (visible)
            drawSprite(pen, x, y, bullet->attribute);
        bullet++;
    }
}

static u16 fly(s16 cameraX, const ArcBox *body, bool isPaused, u16 *hits)
{
    u16 first = ARC_findFreeSprite(vdpSpriteCache);
    Pen pen = startPen(cameraX, first, body);
    if (isPaused)
        drawStill(&pen, cameraX);
    else
        stepAndDraw(&pen, cameraX, hits);
    u16 sprites = ARC_joinSprites(vdpSpriteCache, first, finishPen(&pen));
    VDP_updateSprites(sprites, DMA_QUEUE);
    return sprites;
}

const Swarm plainSwarm = {"plain C", clear, count, shoot, lob, fly};
