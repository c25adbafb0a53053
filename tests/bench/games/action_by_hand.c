/* The weapons as a careful programmer writes them without arcbake: one packed array, and one loop
 * that moves, tests and draws, with each kind's figures compiled in. */
#include "action.h"

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { RING, RESTING_RING, PELLET, PUFF, AXE, WAVE, BOOMERANG, ORB, SHELL, COIN };
enum { CAPACITY = 64, SMALL = 8, LARGE = 16, CORNER = 128, MARGIN = LARGE - 1 };
enum { CIRCLE = 64, QUARTER = CIRCLE / 4 };
enum { AXE_FRAMES = 56, WAVE_FRAMES = 64, OUTWARD_FRAMES = 32 };

#ifdef WITH_TABLES /* see action_by_tables.c */
#include "action_shots.h"
#endif

typedef union {
    s32 fine; /* 16.16 */
    s16 pixel;
} Place;

typedef struct {
    Place x, y;
    s32 vx, vy;
    u16 age, kind;
} Shot;

/* Where the next sprite goes, and what takes a small one's middle to its corner in the view. */
typedef struct {
    u16 *out;
    u16 link;
    s16 shift_x, shift_y;
} Pen;

/* In 2.14, and a quarter more for the cosines. */
static const s16 sines[CIRCLE + QUARTER] = {
    0,      1606,   3196,   4756,   6270,   7723,   9102,   10394,  11585,  12665,  13623,  14449,
    15137,  15679,  16069,  16305,  16384,  16305,  16069,  15679,  15137,  14449,  13623,  12665,
    11585,  10394,  9102,   7723,   6270,   4756,   3196,   1606,   0,      -1606,  -3196,  -4756,
    -6270,  -7723,  -9102,  -10394, -11585, -12665, -13623, -14449, -15137, -15679, -16069, -16305,
    -16384, -16305, -16069, -15679, -15137, -14449, -13623, -12665, -11585, -10394, -9102,  -7723,
    -6270,  -4756,  -3196,  -1606,  0,      1606,   3196,   4756,   6270,   7723,   9102,   10394,
    11585,  12665,  13623,  14449,  15137,  15679,  16069,  16305};

static Shot shots[CAPACITY], *shots_end;

INLINE s32 times(s16 a, s16 b)
{
    s32 product;
    __asm__("muls.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b));
    return product;
}

/* Reading it back is cheaper than the shift that the compiler would make of it. */
INLINE s16 pixel_of(const Place *place)
{
    return *(const volatile s16 *)&place->pixel;
}

INLINE s16 divide(s32 dividend, s16 divisor)
{
    __asm__("divs.w %1,%0" : "+d"(dividend) : "dmi"(divisor));
    return (s16)dividend;
}

/* Returns null when there is no room. */
INLINE Shot *spawn(u16 kind, s16 x, s16 y, s32 vx, s32 vy)
{
    if (shots_end == shots + CAPACITY)
        return 0;
    Shot *shot = shots_end++;
    shot->x.fine = (s32)x << 16 | 0x8000;
    shot->y.fine = (s32)y << 16 | 0x8000;
    shot->vx = vx;
    shot->vy = vy;
    shot->age = 0;
    shot->kind = kind;
    return shot;
}

#define GRAVITY(height, frames) (FINE(8 * (height)) / ((frames) * (frames)))

/* Throws it across dx, dy in so many frames. */
INLINE void toss(u16 kind, s16 x, s16 y, s16 dx, s16 dy, u16 frames, s32 gravity)
{
    s16 pace = 0x10000 / frames;
    spawn(kind, x, y, times(dx, pace), times(dy, pace) - gravity * (frames + 1) / 2);
}

static void scatter_rings(void)
{
    s16 x = hero_x, y = hero_y;
    for (const s16 *sine = sines + 2; sine < sines + CIRCLE; sine += CIRCLE / RINGS_IN_CIRCLE) {
        s32 vx = (s32)sine[QUARTER] << 2, vy = (s32)sine[0] << 2;
        spawn(RING, x, y, vx * OUTER_RING_SPEED, vy * OUTER_RING_SPEED);
        spawn(RING, x, y, vx * INNER_RING_SPEED, vy * INNER_RING_SPEED);
    }
}

static void fire_spread(void)
{
    s16 speed = PELLET_SPEED << 2, forward = facing_left ? -speed : speed;
    for (s16 step = 1 - PELLETS; step < PELLETS; step += 2) {
        const s16 *sine = sines + (step & (CIRCLE - 1));
        spawn(PELLET, hero_x, hero_y, times(sine[QUARTER], forward), times(sine[0], speed));
    }
}

static void raise_shield(void)
{
    for (u16 angle = 0; angle < CIRCLE; angle += CIRCLE / 2) {
        Shot *orb = spawn(ORB, 0, 0, 0, 0);
        if (orb)
            orb->age = angle;
    }
}

static __attribute__((noinline)) void fire(void)
{
    s16 x = hero_x, y = hero_y;
    if (events & FIRE_SPREAD)
        fire_spread();
    if (events & FIRE_AXE)
        spawn(AXE, x, y, facing_left ? FINE(-2) : FINE(2), FINE(-6.125));
    if (events & FIRE_WAVE)
        spawn(WAVE, x, y, facing_left ? FINE(-3) : FINE(3), 0);
    if (events & FIRE_BOOMERANG)
        spawn(BOOMERANG, x, y, facing_left ? FINE(-8.125) : FINE(8.125), 0);
    if (events & RAISE_SHIELD)
        raise_shield();
    if (events & ENEMY_LOBS)
        toss(SHELL, lobber->x, lobber->y, x - lobber->x, y - lobber->y, SHELL_FRAMES,
             GRAVITY(SHELL_HEIGHT, SHELL_FRAMES));
    if (events & WIN_COIN) {
        s16 left = x - camera_x, top = y - camera_y;
        toss(COIN, left, top, SCORE_X - left, SCORE_Y - top, COIN_FRAMES,
             GRAVITY(COIN_HEIGHT, COIN_FRAMES));
    }
    if (events & SCATTER_RINGS)
        scatter_rings();
}

/* Returns whether it is on the screen. */
INLINE _Bool draw(Pen *pen, s16 x, s16 y, u16 size, u16 attribute)
{
    u16 wider = (size - SMALL) / 2;
    u16 left = x + pen->shift_x - wider, top = y + pen->shift_y - wider;
    if (RARELY(left >= SCREEN_WIDTH + MARGIN || top >= SCREEN_HEIGHT + MARGIN))
        return 0;
    if (!RARELY(pen->link >= SPRITES)) {
        *pen->out++ = top + CORNER - MARGIN;
        *pen->out++ = (size == LARGE ? 0x500 : 0) | ++pen->link;
        *pen->out++ = attribute;
        *pen->out++ = left + CORNER - MARGIN;
    }
    return 1;
}

INLINE _Bool overlaps(s16 x, s16 y, u16 size, const Box *box)
{
    return RARELY((u16)(x + size / 2 - 1 - box->x) < (u16)(box->width + size - 1)) &&
           (u16)(y + size / 2 - 1 - box->y) < (u16)(box->height + size - 1);
}

INLINE _Bool touches_hero(s16 x, s16 y)
{
    return RARELY((u16)(x + (HERO_WIDTH + SMALL) / 2 - 1 - hero_x) < HERO_WIDTH + SMALL - 1) &&
           (u16)(y + (HERO_HEIGHT + SMALL) / 2 - 1 - hero_y) < HERO_HEIGHT + SMALL - 1;
}

INLINE _Bool strike(s16 x, s16 y, u16 size)
{
    for (const Box *enemy = enemies; enemy != enemies + ENEMIES; enemy++)
        if (overlaps(x, y, size, enemy))
            return hits++, 1;
    return 0;
}

INLINE u8 cell_at(u16 x, u16 y)
{
    if (RARELY(x >= COLUMNS * CELL_SIZE || y >= ROWS * CELL_SIZE))
        return 0;
    return map_rows[(s16)(y >> 4)][(s16)(x >> 4)];
}

INLINE void burst(Shot *shot, s16 y)
{
    shot->y.pixel = y;
    shot->kind = PUFF;
    shot->age = 0;
}

/* It keeps three quarters of its speed into the wall, and seven eighths of that along it. Once it
 * is too slow to leave a floor, it rests. */
INLINE void bounce(Shot *ring, s16 x, s16 y, u8 cell)
{
    s16 from_y = (s16)((ring->y.fine - ring->vy) >> 16), cell_top = y & -CELL_SIZE;
    if (cell == ONE_WAY && from_y >= cell_top)
        return;
    _Bool came_sideways = cell_at(x, from_y) & SOLID;
    if (!came_sideways && from_y < cell_top) {
        ring->y.fine = ((s32)cell_top << 16) - 1;
    } else if (!came_sideways) {
        ring->y.fine -= ring->vy;
    } else {
        s32 cell_left = (s32)(x & -CELL_SIZE) << 16;
        ring->x.fine = ring->vx > 0 ? cell_left - 1 : cell_left + FINE(CELL_SIZE);
        ring->vx = (ring->vx >> 2) - ring->vx;
        ring->vy -= ring->vy >> 3;
        return;
    }
    s32 rebound = (ring->vy >> 2) - ring->vy;
    if (rebound <= 0 && rebound >= -4 * RING_GRAVITY)
        ring->kind = RESTING_RING;
    ring->vy = rebound;
    ring->vx -= ring->vx >> 3;
}

/* Heads it for the hero. Returns false once he has caught it. */
INLINE _Bool bring_back(Shot *boomerang)
{
    s16 dx = hero_x - boomerang->x.pixel, dy = hero_y - boomerang->y.pixel;
    s16 across = dx < 0 ? -dx : dx, down = dy < 0 ? -dy : dy;
    if (across < CATCH_RADIUS && down < CATCH_RADIUS)
        return 0;
    s16 distance = across > down ? across + (down >> 2) : down + (across >> 2);
    s16 pace = divide(FINE(BOOMERANG_SPEED) >> 1, distance);
    boomerang->vx = times(dx, pace) << 1;
    boomerang->vy = times(dy, pace) << 1;
    return 1;
}

INLINE void move(Shot *shot, s32 gravity)
{
    shot->x.fine += shot->vx;
    shot->y.fine += shot->vy += gravity;
}

/* Each of these does one frame of a shot, and returns whether it flies on. */

INLINE _Bool show_ring(Shot *ring, s16 x, s16 y, u16 age, Pen *pen)
{
    draw(pen, x, y, SMALL, RING_TILE + (age >> 2 & 3));
    if (!touches_hero(x, y) || age <= RING_SAFE_FRAMES)
        return age != RING_FRAMES;
    hits++;
    burst(ring, y);
    return 1;
}

INLINE _Bool fly_ring(Shot *ring, u16 age, Pen *pen)
{
    s32 vy = ring->vy + RING_GRAVITY;
    if (RARELY(vy > FINE(RING_TOP_SPEED)))
        vy = FINE(RING_TOP_SPEED);
    ring->y.fine += ring->vy = vy;
    ring->x.fine += ring->vx;
    s16 x = pixel_of(&ring->x), y = pixel_of(&ring->y);
    u8 cell = cell_at(x, y);
    if (RARELY(cell))
        bounce(ring, x, y, cell);
    return show_ring(ring, x, y, age, pen);
}

INLINE _Bool fly_pellet(Shot *pellet, u16 age, Pen *pen)
{
    move(pellet, 0);
    s16 x = pixel_of(&pellet->x), y = pixel_of(&pellet->y);
    if (!draw(pen, x, y, SMALL, PELLET_TILE))
        return 0;
    if (!RARELY(strike(x, y, SMALL) || cell_at(x, y) & SOLID))
        return age != PELLET_FRAMES;
    burst(pellet, y);
    return 1;
}

#ifdef WITH_TABLES
/* Its place is where it was fired from, and its velocity says only which way it faces. */
INLINE void replay(const Shot *shot, const short *pair, s16 *x, s16 *y)
{
    s16 across = pair[0] >> 6;
    *x = shot->x.pixel + (shot->vx < 0 ? -across : across);
    *y = shot->y.pixel + (pair[1] >> 6);
}
#endif

INLINE _Bool fly_axe(Shot *axe, u16 age, Pen *pen)
{
#ifdef WITH_TABLES
    s16 x, y;
    replay(axe, axe_xy[(s16)age], &x, &y);
#else
    move(axe, FINE(0.25));
    s16 x = pixel_of(&axe->x), y = pixel_of(&axe->y);
#endif
    draw(pen, x, y, LARGE, AXE_TILE + (age & 12));
    if (!strike(x, y, LARGE))
        return age != AXE_FRAMES;
#ifdef WITH_TABLES
    axe->x.pixel = x;
#endif
    burst(axe, y);
    return 1;
}

INLINE _Bool fly_wave(Shot *wave, u16 age, Pen *pen)
{
#ifdef WITH_TABLES
    s16 x, y;
    replay(wave, wave_xy[(s16)age], &x, &y);
#else
    wave->x.fine += wave->vx;
    s16 x = pixel_of(&wave->x), y = pixel_of(&wave->y) - (sines[age * 2 & (CIRCLE - 1)] >> 10);
#endif
    draw(pen, x, y, SMALL, WAVE_TILE);
    if (!strike(x, y, SMALL))
        return age != WAVE_FRAMES;
#ifdef WITH_TABLES
    wave->x.pixel = x;
#endif
    burst(wave, y);
    return 1;
}

INLINE _Bool fly_boomerang(Shot *boomerang, u16 age, Pen *pen)
{
    if (age <= OUTWARD_FRAMES)
        boomerang->vx -= boomerang->vx > 0 ? FINE(0.25) : FINE(-0.25);
    else if (!bring_back(boomerang))
        return 0;
    move(boomerang, 0);
    s16 x = pixel_of(&boomerang->x), y = pixel_of(&boomerang->y);
    draw(pen, x, y, LARGE, BOOMERANG_TILE + (age & 12));
    strike(x, y, LARGE);
    return age != OUTWARD_FRAMES + BOOMERANG_FRAMES;
}

INLINE _Bool fly_orb(u16 age, Pen *pen)
{
#ifdef WITH_TABLES
    const short *pair = orbit_xy[age & (CIRCLE - 1)];
    s16 x = hero_x + (pair[0] >> 6), y = hero_y - ORBIT_RADIUS + (pair[1] >> 6);
#else
    const s16 *sine = sines + (age & (CIRCLE - 1));
    s16 x = hero_x + (s16)((times(sine[0], ORBIT_RADIUS << 2) + 0x8000) >> 16);
    s16 y = hero_y - (s16)((times(sine[QUARTER], ORBIT_RADIUS << 2) + 0x8000) >> 16);
#endif
    draw(pen, x, y, SMALL, ORB_TILE);
    strike(x, y, SMALL);
    return 1;
}

INLINE _Bool fly_shell(Shot *shell, u16 age, Pen *pen)
{
    move(shell, GRAVITY(SHELL_HEIGHT, SHELL_FRAMES));
    s16 x = pixel_of(&shell->x), y = pixel_of(&shell->y);
    draw(pen, x, y, SMALL, SHELL_TILE);
    if (!touches_hero(x, y))
        return age != SHELL_FRAMES;
    hits++;
    burst(shell, y);
    return 1;
}

INLINE _Bool fly_coin(Shot *coin, u16 age, Pen *pen)
{
    move(coin, GRAVITY(COIN_HEIGHT, COIN_FRAMES));
    draw(pen, coin->x.pixel + camera_x, coin->y.pixel + camera_y, SMALL,
         RING_TILE + (age >> 2 & 3));
    if (age != COIN_FRAMES)
        return 1;
    hits++;
    return 0;
}

INLINE _Bool fly_puff(const Shot *puff, u16 age, Pen *pen)
{
    draw(pen, puff->x.pixel, puff->y.pixel, SMALL, PUFF_TILE + ((u16)(age - 1) >> 2));
    return age != PUFF_FRAMES;
}

INLINE _Bool fly(Shot *shot, Pen *pen)
{
    u16 age = ++shot->age;
    if (!RARELY(shot->kind != RING)) /* there are most of these */
        return fly_ring(shot, age, pen);
    switch (shot->kind) {
    case RESTING_RING:
        return show_ring(shot, shot->x.pixel, shot->y.pixel, age, pen);
    case PELLET:
        return fly_pellet(shot, age, pen);
    case AXE:
        return fly_axe(shot, age, pen);
    case WAVE:
        return fly_wave(shot, age, pen);
    case BOOMERANG:
        return fly_boomerang(shot, age, pen);
    case ORB:
        return fly_orb(age, pen);
    case SHELL:
        return fly_shell(shot, age, pen);
    case COIN:
        return fly_coin(shot, age, pen);
    default:
        return fly_puff(shot, age, pen);
    }
}

/* Returns the entry after the last that it wrote. */
static __attribute__((noinline)) u16 fly_all(u16 first)
{
    enum { SHIFT = MARGIN - SMALL / 2 };
    Pen pen = {(u16 *)&sprites[first], first, SHIFT - camera_x, SHIFT - camera_y};
    Shot *end = shots_end;
    for (Shot *shot = shots; shot != end;) {
        if (!RARELY(!fly(shot, &pen))) {
            shot++;
            continue;
        }
        end--;
        shot->x.fine = end->x.fine, shot->y.fine = end->y.fine;
        shot->vx = end->vx, shot->vy = end->vy;
        shot->age = end->age, shot->kind = end->kind;
    }
    shots_end = end;
    return pen.link;
}

void hand_start(void)
{
    shots_end = shots;
}

u16 hand_frame(void)
{
    if (events)
        fire();
    Sprite *last = sprites; /* the engine links its entries in order */
    u16 first = 1;
    for (; last->link; last++)
        first++;
    if (shots_end == shots)
        return first;
    u16 entries = fly_all(first);
    last->link = (u8)first;
    sprites[entries - 1].link = 0;
    return entries;
}
