/* The stage as a careful programmer writes it without arcbake: a packed array for each kind of
 * thing, and for each one loop that moves, tests and draws. */
#include "stage.h"

#ifdef WITH_TABLES /* see stage_by_tables.c */
#include "curl_paths.h"
#endif

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define END_OF(array) ((array) + sizeof(array) / sizeof *(array))

/* Things keep their sprite's corner as the console counts it, so that drawing adds nothing. */
enum { SCREEN_CORNER = 128, HALF_TILE = 4, TO_CORNER = SCREEN_CORNER - HALF_TILE, MARGIN = 7 };
enum { ONE_TILE = 0, TWO_BY_TWO = 0x500 };
enum { BODY_REACH = (BODY_SIZE + BULLET_SIZE) / 2, GRAZE_REACH = (GRAZE_SIZE + BULLET_SIZE) / 2 };

typedef s16 __attribute__((may_alias)) Half;
typedef u16 __attribute__((may_alias)) Word;

typedef struct {
    s32 vy, y, vx, x; /* 16.16 */
    union {
        u16 tile; /* of a straight bullet */
        u16 life; /* of a shell */
    };
} Bullet;

typedef struct {
#ifdef WITH_TABLES
    const short *next;
    s16 y, x; /* where it was fired from */
    u16 frames_left;
#else
    s32 y, x;
    u16 angle;
    s16 speed;
#endif
} Curler;

typedef struct {
    s16 y, x, drift;
} Shot;

typedef struct {
    s16 y, x;
} Item;

/* What all of a frame's loops share. */
typedef struct {
    Word *out;
    u16 link, picture;
    s16 hero_x, hero_y; /* as a corner on the screen */
    s16 camera_x, camera_y;
} Frame;

static Bullet bullets[96], *bullets_end, shells[6], *shells_end;
static Curler curlers[32], *curlers_end;
static Shot shots[12], *shots_end;
static Item items[96], *items_end;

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

/* ---- Firing ---- */

INLINE s32 times(s16 a, s16 b)
{
    return (s32)a * b;
}

/* Read from memory, which is cheaper than a shift. */
INLINE s16 pixel_of(const s32 *fine)
{
    return *(const volatile Half *)fine;
}

INLINE s32 fine_corner(s16 position)
{
    return (s32)(position + TO_CORNER) << 16 | 0x8000;
}

/* The octant, then the slope in one division. */
static u8 angle_to_hero(s16 x, s16 y)
{
    s16 dx = hero_x - x, dy = hero_y - y;
    u16 across = dx < 0 ? -dx : dx, down = dy < 0 ? -dy : dy;
    u16 longer = across > down ? across : down;
    u32 slope = ((u32)(across > down ? down : across) << 6) + longer / 2;
    if (!longer)
        return 0;
    __asm__("divu.w %1,%0" : "+d"(slope) : "d"(longer));
    u8 angle = across > down ? arctangents[(u16)slope] : QUARTER_TURN - arctangents[(u16)slope];
    angle = dx < 0 ? HALF_TURN - angle : angle;
    return dy < 0 ? -angle : angle;
}

INLINE void launch(Bullet *bullet, s16 x, s16 y, u8 angle, s16 speed)
{
    bullet->x = fine_corner(x), bullet->y = fine_corner(y);
    bullet->vx = times(sines[(u8)(angle + QUARTER_TURN)], speed);
    bullet->vy = times(sines[angle], speed);
}

/* Fires `ways` straight bullets, `step` apart from `angle` on. */
INLINE void fire(s16 x, s16 y, u8 angle, u16 ways, u8 step, s16 speed, u16 tile)
{
    Bullet *bullet = bullets_end;
    if (bullet > END_OF(bullets) - ways)
        return;
    for (; ways; ways--, angle += step, bullet++) {
        launch(bullet, x, y, angle, speed);
        bullet->tile = tile;
    }
    bullets_end = bullet;
}

INLINE u8 first_of_fan(u8 middle, u16 ways, u8 step)
{
    return middle - (ways - 1) * step / 2;
}

static void fire_hero(s16 x, s16 y)
{
    if (shots_end > END_OF(shots) - 3)
        return;
    for (s16 drift = -SHOT_DRIFT; drift <= SHOT_DRIFT; drift += SHOT_DRIFT) {
        Shot *shot = shots_end++;
        shot->x = x + TO_CORNER, shot->y = y + TO_CORNER, shot->drift = drift;
    }
}

static void fire_stack(s16 x, s16 y, s16 speed)
{
    u8 first = first_of_fan(angle_to_hero(x, y), STACK_WAYS, STACK_STEP);
    for (u16 i = 0; i < STACK_SPEEDS; i++, speed += STACK_SPEED_STEP)
        fire(x, y, first, STACK_WAYS, STACK_STEP, speed, BLUE_TILE);
}

static void fire_curl(s16 x, s16 y, u16 angle)
{
    if (curlers_end > END_OF(curlers) - CURL_WAYS)
        return;
    for (u16 i = 0; i < CURL_WAYS; i++, angle += 256 / CURL_WAYS) {
        Curler *curler = curlers_end++;
#ifdef WITH_TABLES
        curler->x = x + TO_CORNER, curler->y = y + TO_CORNER;
        curler->next = curl_fan[(u8)angle / 4][1], curler->frames_left = CURL_FRAMES + 1;
#else
        curler->x = fine_corner(x), curler->y = fine_corner(y);
        curler->angle = angle, curler->speed = CURL_SPEED;
#endif
    }
}

static void fire_shells(s16 x, s16 y, u8 middle, s16 speed)
{
    u8 angle = first_of_fan(middle, SHELL_WAYS, SHELL_STEP);
    if (shells_end > END_OF(shells) - SHELL_WAYS)
        return;
    for (u16 i = 0; i < SHELL_WAYS; i++, angle += SHELL_STEP) {
        launch(shells_end, x, y, angle, speed);
        shells_end++->life = SHELL_FRAMES;
    }
}

INLINE Item *drop_item(Item *item, const s32 *x, const s32 *y)
{
    if (item == END_OF(items))
        return item;
    item->x = pixel_of(x), item->y = pixel_of(y);
    return item + 1;
}

static void bomb(void)
{
    Item *item = items_end;
    for (const Bullet *bullet = bullets; bullet != bullets_end; bullet++)
        item = drop_item(item, &bullet->x, &bullet->y);
    for (const Bullet *shell = shells; shell != shells_end; shell++)
        item = drop_item(item, &shell->x, &shell->y);
    for (const Curler *curler = curlers; curler != curlers_end; curler++) {
#ifdef WITH_TABLES
        s32 x = (s32)(curler->x + curler->next[-2]) << 16;
        s32 y = (s32)(curler->y + curler->next[-1]) << 16;
        item = drop_item(item, &x, &y);
#else
        item = drop_item(item, &curler->x, &curler->y);
#endif
    }
    items_end = item, bullets_end = bullets, shells_end = shells, curlers_end = curlers;
}

static __attribute__((noinline)) void obey(const Order *order)
{
    s16 x = order->x, y = order->y, speed = order->speed;
    switch (order->attack) {
    case FIRE_HERO:
        fire_hero(x, y);
        break;
    case FIRE_SINGLE:
        fire(x, y, angle_to_hero(x, y), 1, 0, speed, RED_TILE);
        break;
    case FIRE_FAN:
        fire(x, y, first_of_fan(angle_to_hero(x, y), FAN_WAYS, FAN_STEP), FAN_WAYS, FAN_STEP, speed,
             BLUE_TILE);
        break;
    case FIRE_SPIRAL:
        fire(x, y, order->angle, 2, HALF_TURN, speed, RED_TILE);
        break;
    case FIRE_STACK:
        fire_stack(x, y, speed);
        break;
    case FIRE_CURL:
        fire_curl(x, y, order->angle);
        break;
    case FIRE_SHELLS:
        fire_shells(x, y, order->angle, speed);
        break;
    case FIRE_BOMB:
        bomb();
        break;
    }
}

static __attribute__((noinline)) void burst(s16 x, s16 y)
{
    fire(x - TO_CORNER, y - TO_CORNER, 0, SHARD_WAYS, 256 / SHARD_WAYS, SHARD_SPEED, RED_TILE);
}

/* ---- Flying ---- */

INLINE u8 is_off_screen(s16 x, s16 y)
{
    return RARELY((u16)(y - (SCREEN_CORNER - MARGIN)) >= SCREEN_HEIGHT + MARGIN) ||
           RARELY((u16)(x - (SCREEN_CORNER - MARGIN)) >= SCREEN_WIDTH + MARGIN);
}

INLINE u8 is_near_hero(const Frame *frame, s16 x, s16 y, s16 reach)
{
    s16 left = frame->hero_x - (reach - 1), top = frame->hero_y - (reach - 1);
    return RARELY((u16)(y - top) < 2 * reach - 1) && RARELY((u16)(x - left) < 2 * reach - 1);
}

/* Scores a bullet's hit or graze. Returns whether it is gone. */
INLINE u8 meet(const Frame *frame, s16 x, s16 y, u8 grazing)
{
    if (is_off_screen(x, y))
        return 1;
    if (grazing && !is_near_hero(frame, x, y, GRAZE_REACH))
        return 0;
    if (is_near_hero(frame, x, y, BODY_REACH))
        return score.hero_hits++, 1;
    score.grazes += grazing;
    return 0;
}

INLINE void draw(Frame *frame, s16 x, s16 y, u16 size, u16 attribute)
{
    if (RARELY(frame->link >= SPRITES))
        return;
    *frame->out++ = y;
    *frame->out++ = size | ++frame->link;
    *frame->out++ = attribute;
    *frame->out++ = x;
}

INLINE void copy_bullet(Bullet *to, const Bullet *from)
{
    to->vy = from->vy, to->y = from->y, to->vx = from->vx, to->x = from->x, to->tile = from->tile;
}

INLINE void fly_bullets(Frame *frame, u8 grazing)
{
    Bullet *end = bullets_end;
    for (Bullet *bullet = bullets; bullet != end;) {
        bullet->y += bullet->vy, bullet->x += bullet->vx;
        s16 y = pixel_of(&bullet->y) - frame->camera_y, x = pixel_of(&bullet->x) - frame->camera_x;
        if (RARELY(meet(frame, x, y, grazing)))
            copy_bullet(bullet, --end);
        else
            draw(frame, x, y, ONE_TILE, bullet++->tile + frame->picture);
    }
    bullets_end = end;
}

INLINE void fly_shells(Frame *frame)
{
    for (Bullet *shell = shells; shell != shells_end;) {
        shell->y += shell->vy, shell->x += shell->vx;
        s16 y = pixel_of(&shell->y) - frame->camera_y, x = pixel_of(&shell->x) - frame->camera_x;
        if (RARELY(meet(frame, x, y, 1))) {
            copy_bullet(shell, --shells_end);
        } else if (RARELY(!--shell->life)) {
            burst(x + frame->camera_x, y + frame->camera_y);
            copy_bullet(shell, --shells_end);
        } else {
            draw(frame, x - HALF_TILE, y - HALF_TILE, TWO_BY_TWO, SHELL_TILE);
            shell++;
        }
    }
}

INLINE void fly_curlers(Frame *frame)
{
    Curler *end = curlers_end;
    for (Curler *curler = curlers; curler != end;) {
#ifdef WITH_TABLES
        const short *pair = curler->next;
        s16 x = curler->x + pair[0] - frame->camera_x, y = curler->y + pair[1] - frame->camera_y;
        curler->next = pair + 2;
        if (RARELY(!--curler->frames_left || meet(frame, x, y, 1))) {
            end--;
            curler->y = end->y, curler->x = end->x;
            curler->next = end->next, curler->frames_left = end->frames_left;
#else
        u8 angle = curler->angle += CURL_TURN;
        s16 speed = curler->speed -= CURL_BRAKE;
        curler->y += times(sines[angle], speed);
        curler->x += times(sines[(u8)(angle + QUARTER_TURN)], speed);
        s16 y = pixel_of(&curler->y) - frame->camera_y, x = pixel_of(&curler->x) - frame->camera_x;
        if (RARELY(speed < CURL_SPEED - CURL_FRAMES * CURL_BRAKE || meet(frame, x, y, 1))) {
            end--;
            curler->y = end->y, curler->x = end->x;
            curler->angle = end->angle, curler->speed = end->speed;
#endif
        } else {
            draw(frame, x, y, ONE_TILE, BLUE_TILE + frame->picture);
            curler++;
        }
    }
    curlers_end = end;
}

INLINE void fly_items(Frame *frame)
{
    Item *end = items_end;
    for (Item *item = items; item != end;) {
        s16 y = (item->y += ITEM_FALL) - frame->camera_y, x = item->x - frame->camera_x;
        if (RARELY(y >= SCREEN_CORNER + SCREEN_HEIGHT)) {
            *item = *--end;
        } else if (is_near_hero(frame, x, y, GRAZE_REACH)) {
            score.items++;
            *item = *--end;
        } else {
            draw(frame, x, y, ONE_TILE, ITEM_TILE + frame->picture);
            item++;
        }
    }
    items_end = end;
}

INLINE u8 hits_enemy(s16 x, s16 y, const Box *end)
{
    s16 right = x - SCREEN_CORNER + SHOT_SIZE - 1, bottom = y - SCREEN_CORNER + SHOT_SIZE - 1;
    for (const Box *box = enemies; box != end; box++)
        if (RARELY((u16)(bottom - box->y) < (u16)(box->height + SHOT_SIZE - 1)) &&
            (u16)(right - box->x) < (u16)(box->width + SHOT_SIZE - 1))
            return score.enemy_hits++, 1;
    return 0;
}

/* Most shots are below this, and need no more testing. */
INLINE s16 lowest_enemy_edge(const Box *end)
{
    s16 lowest = 0;
    for (const Box *box = enemies; box != end; box++)
        if ((s16)(box->y + box->height) > lowest)
            lowest = box->y + box->height;
    return lowest + SCREEN_CORNER;
}

INLINE void fly_shots(Frame *frame)
{
    const Box *enemies_end = enemies + enemy_count;
    s16 lowest = lowest_enemy_edge(enemies_end);
    Shot *end = shots_end;
    for (Shot *shot = shots; shot != end;) {
        s16 y = shot->y -= SHOT_RISE, x = shot->x += shot->drift;
        s16 screen_y = y - frame->camera_y, screen_x = x - frame->camera_x;
        if (RARELY(is_off_screen(screen_x, screen_y) ||
                   (y < lowest && hits_enemy(x, y, enemies_end)))) {
            end--;
            shot->y = end->y, shot->x = end->x, shot->drift = end->drift;
        } else {
            draw(frame, screen_x, screen_y, ONE_TILE, SHOT_TILE);
            shot++;
        }
    }
    shots_end = end;
}

/* A part that does not scroll passes a constant camera of 0, which then costs it nothing. */
INLINE u16 play(u16 time, u8 against_boss, s16 left_edge, s16 top_edge)
{
    const Order *order = orders;
    for (u16 left = order_count; left; left--)
        obey(order++);

    Sprite *last = sprites; /* the engine's entries are in order */
    u16 first = 1;
    for (; last->link; last++)
        first++;
    last->link = first;
    Frame frame = {(Word *)(last + 1),
                   first,
                   time / PICTURE_FRAMES % PICTURES,
                   hero_x + TO_CORNER - left_edge,
                   hero_y + TO_CORNER - top_edge,
                   left_edge,
                   top_edge};
    fly_shots(&frame);
    fly_bullets(&frame, against_boss);
    if (against_boss) {
        fly_shells(&frame);
        fly_curlers(&frame);
        fly_items(&frame);
    }
    ((Sprite *)frame.out)[-1].link = 0;
    return frame.link;
}

void hand_start(void)
{
    bullets_end = bullets, shells_end = shells, curlers_end = curlers;
    shots_end = shots, items_end = items;
}

u16 hand_waves(u16 frame)
{
    return play(frame, 0, 0, 0);
}

u16 hand_boss(u16 frame)
{
    return play(frame, 1, 0, 0);
}

u16 hand_scroll(u16 frame)
{
    return play(frame, 1, camera_x, camera_y);
}
