/* Walking the pool, and reading, changing and removing its bullets. */
#include "bench.h"

/* Makes the compiler work a value out, at no cost of its own. */
#define USE(value) __asm__ volatile("" : : "r"(value))

static const ArcLook SMALL = ARC_LOOK(1, 1, TILE + 1, 4, 4);

static void require_all(ArcU16 attribute, const char *name)
{
    ArcU16 count = 0;
    EACH (bullet)
        if (ARC_getAttribute(bullet) == attribute)
            count++;
    require(count == BULLETS, name);
}

CASE time_reading(void)
{
    launch(MIXED);
    TIME("walk", BULLETS, EACH (bullet) USE(bullet));
    TIME(
        "walk_position", BULLETS, EACH (bullet) {
            ArcPoint at = ARC_getPosition(&pool, bullet);
            to_x = at.x;
            to_y = at.y;
            __asm__ volatile("" : : "m"(to_x), "m"(to_y));
        });
    TIME("walk_frame", BULLETS, EACH (bullet) USE(ARC_getFrame(&pool, bullet)));
    TIME("walk_ending", BULLETS, EACH (bullet) USE(ARC_getEnding(bullet)));
    TIME("walk_attribute", BULLETS, EACH (bullet) USE(ARC_getAttribute(bullet)));
    TIME("find", BULLETS,
         for (const ArcHandle *next = handles; next != handles + BULLETS; next++)
             USE(ARC_findBullet(&pool, *next)));
    require(ARC_findBullet(&pool, handles[BULLETS - 1]) != 0, "find");
}

CASE time_attribute(void)
{
    launch(MIXED);
    user = TILE + 2;
    TIME("walk_set_attribute", BULLETS, EACH (bullet) ARC_setAttribute(&pool, bullet, user));
    require_all(TILE + 2, "walk_set_attribute");
}

CASE time_heading(const char *name, load kind)
{
    launch(kind);
    TIME(name, BULLETS,
         EACH (bullet)
             ARC_setAttribute(&pool, bullet, (ArcU16)(TILE + ARC_getHeading(&pool, bullet))));
    require(ARC_getAttribute(ARC_findBullet(&pool, handles[0])) > TILE, name);
}

CASE time_looks(load kind)
{
    launch(kind);
    TIME("walk_move", BULLETS, EACH (bullet) ARC_moveBullet(&pool, bullet, from_x, from_y));
    TIME("walk_set_look", BULLETS, EACH (bullet) ARC_setLook(&pool, bullet, &SMALL));
    require_all(TILE + 1, "walk_set_look");
    TIME("convert_look", BULLETS, ARC_convertBullets(&pool, 0, &PLAIN, user));
    require_all(TILE, "convert_look");
    TIME("convert", BULLETS, ARC_convertBullets(&pool, &coarse_path, &SMALL, user));
    require_all(TILE + 1, "convert");
}

CASE time_velocity(load kind)
{
    launch(kind);
    TIME("walk_velocity", BULLETS,
         EACH (bullet) result = ARC_getVelocity(&pool, bullet, &velocity));
    require(result && velocity.x, "walk_velocity");
    TIME("walk_let_go", BULLETS, EACH (bullet) result = ARC_letGo(&pool, bullet, 0, 60));
    require(result, "walk_let_go");
    TIME("walk_set_velocity", BULLETS,
         EACH (bullet) result = ARC_setVelocity(&pool, bullet, &velocity));
    require(result, "walk_set_velocity");
    TIME("walk_home_at", BULLETS,
         EACH (bullet) result = ARC_homeAt(&pool, bullet, to_x, to_y, 9, velocity.x & 0xFFFFF));
    require(result, "walk_home_at");
}

CASE time_empty_walk(void)
{
    ArcU16 met = 0;
    TIME("walk_empty", 1, EACH (bullet) met++);
    require(!met, "walk_empty");
}

CASE time_removal(void)
{
    launch(MIXED);
    TIME("walk_remove", BULLETS, EACH (bullet) ARC_removeBullet(&pool, bullet));
    require(!ARC_countBullets(&pool), "walk_remove");
    time_empty_walk();
    TIME("after_removal", BULLETS, update());
    time_empty_walk();
}

/* An odd stride meets every bullet once. */
CASE time_cancel(ArcU16 stride)
{
    ArcHandle order[BULLETS];
    launch(MIXED);
    for (ArcU16 i = 0; i < BULLETS; i++)
        order[i] = handles[arc_mulu(i, stride) & (BULLETS - 1)];
    TIME("cancel", BULLETS,
         for (const ArcHandle *next = order; next != order + BULLETS; next++)
             ARC_cancel(&pool, *next));
    require(!ARC_countBullets(&pool), "cancel");
}

CASE time_clear(void)
{
    launch(MIXED);
    TIME("clear", BULLETS, ARC_clearPool(&pool));
    require(!ARC_countBullets(&pool), "clear");
}

void bench_bullets(void)
{
    time_reading();
    time_attribute();
    time_heading("walk_heading", HEADED_PIXEL);
    time_heading("walk_heading_aimed", HEADED_AIMED);
    time_heading("walk_heading_lob", HEADED_LOBBED);
    for (load kind = PIXEL; kind <= MIXED; kind++)
        time_looks(kind);
    for (load kind = PIXEL; kind <= THROWN_HELD; kind++)
        time_velocity(kind);
    time_removal();
    time_cancel(1);
    time_cancel(27);
    time_cancel(BULLETS - 1);
    time_clear();
}
