/* The stage on the batch loops. Straight bullets and items are a swarm, the curls are rings, and
 * the hero's shots are darts. The shells keep the game's own loop. Aiming is stage_by_hand.c's, so
 * that the two sides show the same frames. */
#include "arcbake/arcbake_batch.h"
#include "curls.h"
#include "stage.h"

#define INLINE static inline __attribute__((always_inline))
#define APART static __attribute__((noinline))
#define SELDOM static __attribute__((noinline, cold))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define LENGTH_OF(array) (s16)(sizeof(array) / sizeof *(array))

/* Things keep the corner of a one-tile sprite, in world pixels. */
enum { SCREEN_CORNER = 128, HALF_TILE = 4, MARGIN = 7, TWO_BY_TWO = 0x500 };
enum { BODY_REACH = (BODY_SIZE + BULLET_SIZE) / 2, GRAZE_REACH = (GRAZE_SIZE + BULLET_SIZE) / 2 };
enum { CURL_DIRECTIONS = 64, SHOTS = 12 };

typedef s16 __attribute__((may_alias)) Half;
typedef u16 __attribute__((may_alias)) Word;

typedef struct {
    s32 vy, y, vx, x; /* 16.16 */
    u16 life;
} Shell;

typedef struct {
    s16 x, y;
} Point;

static ArcBatch batch;
static ArcSwarm swarm;
static ArcSwarmSlot slots[128 + SHOTS];
static ArcEvent events[32];
static ArcRing curls[2];
static Shell shells[6], *shells_end;
static Point bursts[6], *bursts_end; /* of the last frame's shells */
static s16 curl_count;
static u8 is_against_boss; /* only the boss's bullets graze */

/* 8.8 */
static const s16 sines[256] = {
    0,    6,    13,   19,   25,   31,   38,   44,   50,   56,   62,   68,   74,   80,   86,   92,
    98,   104,  109,  115,  121,  126,  132,  137,  142,  147,  152,  157,  162,  167,  172,  177,
    181,  185,  190,  194,  198,  202,  206,  209,  213,  216,  220,  223,  226,  229,  231,  234,
    237,  239,  241,  243,  245,  247,  248,  250,  251,  252,  253,  254,  255,  255,  256,  256,
    256,  256,  256,  255,  255,  254,  253,  252,  251,  250,  248,  247,  245,  243,  241,  239,
    237,  234,  231,  229,  226,  223,  220,  216,  213,  209,  206,  202,  198,  194,  190,  185,
    181,  177,  172,  167,  162,  157,  152,  147,  142,  137,  132,  126,  121,  115,  109,  104,
    98,   92,   86,   80,   74,   68,   62,   56,   50,   44,   38,   31,   25,   19,   13,   6,
    0,    -6,   -13,  -19,  -25,  -31,  -38,  -44,  -50,  -56,  -62,  -68,  -74,  -80,  -86,  -92,
    -98,  -104, -109, -115, -121, -126, -132, -137, -142, -147, -152, -157, -162, -167, -172, -177,
    -181, -185, -190, -194, -198, -202, -206, -209, -213, -216, -220, -223, -226, -229, -231, -234,
    -237, -239, -241, -243, -245, -247, -248, -250, -251, -252, -253, -254, -255, -255, -256, -256,
    -256, -256, -256, -255, -255, -254, -253, -252, -251, -250, -248, -247, -245, -243, -241, -239,
    -237, -234, -231, -229, -226, -223, -220, -216, -213, -209, -206, -202, -198, -194, -190, -185,
    -181, -177, -172, -167, -162, -157, -152, -147, -142, -137, -132, -126, -121, -115, -109, -104,
    -98,  -92,  -86,  -80,  -74,  -68,  -62,  -56,  -50,  -44,  -38,  -31,  -25,  -19,  -13,  -6};

/* Of i / 64, in 256ths of a turn. */
static const u8 arctangents[65] = {
    0,  1,  1,  2,  3,  3,  4,  4,  5,  6,  6,  7,  8,  8,  9,  9,  10, 11, 11, 12, 12, 13,
    13, 14, 15, 15, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24,
    25, 25, 25, 26, 26, 27, 27, 27, 28, 28, 29, 29, 29, 30, 30, 30, 31, 31, 31, 32, 32};

/* From a cosine and a sine of that table. */
#define SHARD(cosine, sine)                                                                        \
    ARC_SWARM_VELOCITY((cosine) * (s32)SHARD_SPEED, (sine) * (s32)SHARD_SPEED)
static const ArcSwarmVelocity shards[SHARD_WAYS] = {
    SHARD(256, 0),  SHARD(181, 181),   SHARD(0, 256),  SHARD(-181, 181),
    SHARD(-256, 0), SHARD(-181, -181), SHARD(0, -256), SHARD(181, -181)};

/* ---- Firing ---- */

INLINE s32 times(s16 a, s16 b)
{
    return (s32)a * b;
}

INLINE s16 cosine_of(u8 angle)
{
    return sines[(u8)(angle + QUARTER_TURN)];
}

/* Read from memory, which is cheaper than a shift. */
INLINE s16 pixel_of(const s32 *fine)
{
    return *(const volatile Half *)fine;
}

INLINE s32 fine_corner(s16 position)
{
    return (s32)((u32)(position - HALF_TILE) << 16 | 0x8000);
}

/* Of a slope up to 1, in one division. */
INLINE u8 arctangent(u16 rise, u16 run)
{
    u16 scaled = rise * 64 + run / 2;
    return arctangents[(s16)(scaled / run)];
}

INLINE u8 angle_to_hero(s16 x, s16 y)
{
    s16 dx = hero_x - x, dy = hero_y - y;
    u16 across = dx < 0 ? -dx : dx, down = dy < 0 ? -dy : dy;
    u8 angle = across > down ? arctangent(down, across)
               : down        ? QUARTER_TURN - arctangent(across, down)
                             : 0;
    angle = dx < 0 ? HALF_TURN - angle : angle;
    return dy < 0 ? -angle : angle;
}

INLINE void fire_hero(s16 x, s16 y)
{
    static const ArcDartVelocity spread[] = {
        {-SHOT_DRIFT, -SHOT_RISE}, {0, -SHOT_RISE}, {SHOT_DRIFT, -SHOT_RISE}};
    ARC_addDarts(&swarm, x - HALF_TILE, y - HALF_TILE, spread, LENGTH_OF(spread), SHOT_TILE);
}

/* Fires `ways` straight bullets, `step` apart from `angle` on. */
INLINE void fire(const Order *order, u8 angle, u16 ways, u8 step, u16 tile)
{
    s16 x = order->x - HALF_TILE, y = order->y - HALF_TILE, speed = order->speed;
#pragma GCC unroll 1
    for (; ways; ways--, angle += step)
        ARC_addToSwarm(&swarm, x, y, times(cosine_of(angle), speed), times(sines[angle], speed),
                       tile);
}

SELDOM void fire_stack(const Order *order)
{
    u8 angle = angle_to_hero(order->x, order->y) - (STACK_WAYS - 1) * STACK_STEP / 2;
    s16 x = order->x - HALF_TILE, y = order->y - HALF_TILE;
#pragma GCC unroll 1
    for (u16 ways = STACK_WAYS; ways; ways--, angle += STACK_STEP) {
        s16 cosine = cosine_of(angle), sine = sines[angle];
        s32 vx = times(cosine, order->speed), vy = times(sine, order->speed);
        for (u16 speeds = STACK_SPEEDS; speeds; speeds--) {
            ARC_addToSwarm(&swarm, x, y, vx, vy, BLUE_TILE);
            vx += times(cosine, STACK_SPEED_STEP), vy += times(sine, STACK_SPEED_STEP);
        }
    }
}

INLINE void fire_straight(const Order *order)
{
    if (order->attack == FIRE_SPIRAL)
        return fire(order, order->angle, 2, HALF_TURN, RED_TILE);
    u8 angle = angle_to_hero(order->x, order->y);
    if (order->attack == FIRE_SINGLE)
        fire(order, angle, 1, 0, RED_TILE);
    else
        fire(order, angle - (FAN_WAYS - 1) * FAN_STEP / 2, FAN_WAYS, FAN_STEP, BLUE_TILE);
}

SELDOM void fire_curl(s16 x, s16 y, u16 angle)
{
    if (curl_count < LENGTH_OF(curls))
        ARC_fireRing(&curls[curl_count++], &curling_volley, x - HALF_TILE, y - HALF_TILE,
                     angle / (256 / CURL_DIRECTIONS), CURL_WAYS, CURL_DIRECTIONS / CURL_WAYS,
                     BLUE_TILE);
}

SELDOM void fire_shells(s16 x, s16 y, u8 middle, s16 speed)
{
    u8 angle = middle - (SHELL_WAYS - 1) * SHELL_STEP / 2;
    if (shells_end > shells + LENGTH_OF(shells) - SHELL_WAYS)
        return;
#pragma GCC unroll 1
    for (u16 i = 0; i < SHELL_WAYS; i++, angle += SHELL_STEP) {
        Shell *shell = shells_end++;
        shell->x = fine_corner(x), shell->y = fine_corner(y);
        shell->vx = times(cosine_of(angle), speed), shell->vy = times(sines[angle], speed);
        shell->life = SHELL_FRAMES;
    }
}

SELDOM void bomb(void)
{
    for (const Shell *shell = shells; shell != shells_end; shell++)
        ARC_addToSwarm(&swarm, pixel_of(&shell->x), pixel_of(&shell->y), 0, 0, 0);
    ARC_dropSwarm(&swarm, ITEM_FALL, ITEM_TILE, curls, curl_count);
    shells_end = shells, curl_count = 0;
}

INLINE void obey(const Order *order)
{
    if (order->attack == FIRE_HERO)
        fire_hero(order->x, order->y);
    else if (order->attack < FIRE_STACK)
        fire_straight(order);
    else if (order->attack == FIRE_STACK)
        fire_stack(order);
    else if (order->attack == FIRE_CURL)
        fire_curl(order->x, order->y, order->angle);
    else if (order->attack == FIRE_SHELLS)
        fire_shells(order->x, order->y, order->angle, order->speed);
    else
        bomb();
}

APART void fire_shards(void)
{
    for (const Point *burst = bursts; burst != bursts_end; burst++)
        ARC_addManyToSwarm(&swarm, burst->x, burst->y, shards, RED_TILE);
    bursts_end = bursts;
}

/* ---- Flying ---- */

INLINE u8 is_near_hero(s16 x, s16 y, s16 distance)
{
    s16 to_edge = HALF_TILE + distance - 1;
    return RARELY((u16)(y - hero_y + to_edge) < 2 * distance - 1) &&
           RARELY((u16)(x - hero_x + to_edge) < 2 * distance - 1);
}

/* Scores a bullet in the graze box. Returns whether it hit the hero, and so is gone. */
INLINE u8 hits_hero(s16 x, s16 y)
{
    if (is_near_hero(x, y, BODY_REACH))
        return score.hero_hits++, 1;
    score.grazes++;
    return 0;
}

INLINE void fly_swarm(void)
{
    for (s16 left = ARC_stepSwarm(&batch, &swarm, events); RARELY(left--);) {
        const ArcEvent *event = &events[left];
        if (event->what == ARC_HIT) {
            score.enemy_hits++;
            continue;
        }
        if (!is_against_boss)
            score.hero_hits++;
        else if (ARC_getSwarmAttribute(&swarm, event->bullet) == ITEM_TILE)
            score.items++;
        else if (!hits_hero(event->x, event->y))
            continue;
        ARC_removeFromSwarm(&swarm, event->bullet);
    }
}

INLINE void fly_curls(void)
{
    for (s16 left = ARC_stepRings(&batch, curls, curl_count, events); left--;) {
        const ArcEvent *event = &events[left];
        if (event->what == ARC_AT_END)
            *(ArcRing *)event->bullet = curls[--curl_count];
        else if (hits_hero(event->x, event->y))
            ARC_removeFromRing(&batch, event);
    }
}

/* Moves a shell, and returns whether it is gone. */
INLINE u8 step_shell(Shell *shell)
{
    shell->y += shell->vy, shell->x += shell->vx;
    s16 y = pixel_of(&shell->y), x = pixel_of(&shell->x);
    if (RARELY((u16)(y - camera_y + MARGIN) >= SCREEN_HEIGHT + MARGIN) ||
        RARELY((u16)(x - camera_x + MARGIN) >= SCREEN_WIDTH + MARGIN) ||
        (is_near_hero(x, y, GRAZE_REACH) && hits_hero(x, y)))
        return 1;
    if (RARELY(!--shell->life)) {
        bursts_end->x = x, bursts_end++->y = y;
        return 1;
    }
    if (batch.used < batch.room) {
        Word *entry = (Word *)&sprites[(s16)batch.used++];
        *entry++ = y - camera_y + SCREEN_CORNER - HALF_TILE;
        *entry++ = TWO_BY_TWO | batch.used;
        *entry++ = SHELL_TILE;
        *entry = x - camera_x + SCREEN_CORNER - HALF_TILE;
    }
    return 0;
}

INLINE void fly_shells(void)
{
    for (Shell *shell = shells; shell != shells_end;) {
        if (RARELY(step_shell(shell))) {
            const Shell *last = --shells_end;
            shell->vy = last->vy, shell->y = last->y, shell->vx = last->vx, shell->x = last->x;
            shell->life = last->life;
        } else {
            shell++;
        }
    }
}

INLINE void watch_hero(s16 reach)
{
    s16 to_edge = HALF_TILE + reach - 1;
    ARC_watchArea(&batch, hero_x - to_edge, hero_y - to_edge, 2 * reach - 1, 2 * reach - 1);
}

APART u16 play(void)
{
    if (RARELY(order_count)) {
        const Order *order = orders;
        u16 done = 0;
        do
            obey(order++);
        while (RARELY(++done < order_count));
    }

    ARC_beginBatch(&batch, camera_x, camera_y);
    if (RARELY(is_against_boss)) {
        watch_hero(GRAZE_REACH);
        fly_shells();
        fly_curls();
    } else {
        watch_hero(BODY_REACH);
    }
    fly_swarm();
    return ARC_endSwarmBatch(&batch, &swarm);
}

__attribute__((cold)) void arcbake_start(void)
{
    shells_end = shells, bursts_end = bursts;
    curl_count = is_against_boss = 0;
    ARC_initBatch(&batch, sprites, SCREEN_WIDTH, SCREEN_HEIGHT, MARGIN);
    ARC_limitBatch(&batch, SPRITES);
    ARC_initSwarm(&swarm, &batch, slots, camera_x, camera_y);
    ARC_reserveDarts(&swarm, SHOTS);
    ARC_watchBoxes(&swarm, enemies, &enemy_count, SHOT_SIZE);
}

u16 arcbake_waves(u16 frame)
{
    batch.picture = frame / PICTURE_FRAMES % PICTURES;
    return play();
}

u16 arcbake_boss(u16 frame)
{
    if (bursts_end != bursts)
        fire_shards();
    is_against_boss = 1;
    batch.picture = frame / PICTURE_FRAMES % PICTURES;
    return play();
}

u16 arcbake_scroll(u16 frame)
{
    return arcbake_boss(frame);
}

Transfer arcbake_second_transfer(void)
{
    return (Transfer){swarm.sent, swarm.sentAt, swarm.sentCount};
}
