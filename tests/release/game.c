#include "game.h"

ArcPool pool;
ArcSprite sprites[80];
const ArcLook ball = ARC_BOXED_LOOK(2, 2, 40, 8, 8, 5, 5, 6, 6);

void show(const char *name, const ArcS32 *numbers, ArcU16 count)
{
    say(name);
    while (count--)
        say_number(*numbers++);
    end_line();
}

void start_scene(void)
{
    static ARC_SLOTS(40) slots;
    ARC_initPool(&pool, &slots);
    ARC_setScreen(&pool, 320, 224, 15);
}

ArcU16 update(void)
{
    return ARC_updatePool(&pool, sprites, 0, 80);
}

ArcS32 sum_sprites(ArcU16 count)
{
    ArcS32 sum = 0;
    for (const ArcSprite *entry = sprites; count--; entry++)
        sum += ((ArcS32)entry->x << 4) + entry->y + entry->size + entry->attribute;
    return sum;
}

void fly(const char *name)
{
    ArcS32 frames = 0, drawn = 0, landed = 0, expired = 0, escaped = 0, places = 0;
    for (; ARC_countBullets(&pool); frames++) {
        drawn += sum_sprites(update());
        for (const ArcBullet *bullet; (bullet = ARC_nextLanded(&pool));) {
            ArcPoint at = ARC_getPosition(&pool, bullet);
            places += (ArcS32)at.x + at.y + bullet->user + ARC_getFrame(&pool, bullet);
            landed += ARC_getEnding(bullet) == ARC_LANDED;
            expired += ARC_getEnding(bullet) == ARC_EXPIRED;
            escaped += ARC_getEnding(bullet) == ARC_ESCAPED;
        }
    }
    SHOW(name, frames, landed, expired, escaped, places, drawn);
}

int main(void)
{
    play_tables();
    for (ArcU16 region = 0; region < 2; region++) {
        ARC_setPal(region == 1);
        play_pool();
        play_motion();
    }
    return finish();
}
