/* Single bullets: firing by angle, throwing, changing a flight, homing and bounds. */
#include "game.h"

static const ArcFall FALL = {ARC_FINE(0.25), 0};
static const ArcFall HELD = {ARC_FINE(0.4), ARC_FINE(3.5)};
static const ArcFall RISE = {ARC_FINE(-0.15), ARC_FINE(2)};

static APART void spread(ArcAngle angle, ArcAngle step, ArcU16 count, ArcS32 speed)
{
    static ArcHandle handles[CAPACITY + 1];
    start_scene();
    ArcU16 fired =
        ARC_fireSpread(&pool, angle, step, count, speed, 160, 110, 20, &ARROW, 1, handles);
    for (ArcU16 i = 0; i != fired; i++)
        add_to(&touched, hash_bullet(&pool, find(handles[i])));
    advance(22, 0);
    print_point("spread", count, fired);
    print_tallies();
}

static void fire_by_angle(void)
{
    start_scene();
    for (ArcAngle angle = -70; angle < ARC_CIRCLE; angle = (ArcAngle)(angle + 190))
        fly("along", fire_along(angle, ARC_FINE(7.5), 160, 110, ARC_LONGEST_LIFE, &ARROW, 1), 0);
    fly("along-back", fire_along(ARC_DEGREES(175), ARC_FINE(9), 420, 50, 300, &BALL, 2), 0);
    fly("along-short", fire_along(0, ARC_FINE(0.5), 9, 9, 5, &SPARK, 3), 0);
    fly("along-no-life", fire_along(0, ARC_FINE(1), 9, 9, 0, &SPARK, 4), 0);
    fly("along-too-fast", fire_along(0, ARC_FINE(256), 9, 9, 5, &SPARK, 5), 0);
    spread(ARC_DEGREES(90), ARC_DEGREES(15), 3, ARC_FINE(2));
    spread(-5, -37, 4, ARC_FINE(3.5));
    spread(0, ARC_CIRCLE / 16, 16, ARC_FINE(7));
    spread(0, 1, CAPACITY + 1, ARC_FINE(1));
}

static void throw_bullets(void)
{
    start_scene();
    fly("thrown", fire_thrown(ARC_FINE(2.3), ARC_FINE(-5), &FALL, 20, 150, 70, &ARROW, 1), 0);
    fly("mirrored", fire_thrown(ARC_FINE(-2.3), ARC_FINE(-5), &FALL, 300, 150, 70, &ARROW, 2), 0);
    fly("held", fire_thrown(ARC_FINE(-0.5), ARC_FINE(-2), &HELD, 100, 20, 50, &ARROW, 3), 0);
    fly("held-at-once", fire_thrown(ARC_FINE(1), ARC_FINE(9), &HELD, 100, 20, 9, &BALL, 4), 0);
    fly("rising", fire_thrown(ARC_FINE(1.5), ARC_FINE(3), &RISE, 60, 90, 60, &ARROW, 5), 0);
    fly("weightless", fire_thrown(ARC_FINE(40), ARC_FINE(0.5), 0, 32000, 9, 30, &PLANK, 6), 0);
    fly("thrown-no-life", fire_thrown(0, 0, &FALL, 9, 9, 0, &SPARK, 7), 0);
}

/* Each kind is changed on its ninth frame. */
static APART ArcBullet *fire_and_wait(ArcU16 kind, const ArcLook *look, ArcU16 user)
{
    start_scene();
    ArcHandle handle = fire_kind(kind, 160, 110, look, user);
    advance(9, 0);
    print_field("kind", kind);
    return find(handle);
}

static APART void change_flights(ArcU16 kind)
{
    ArcBullet *bullet = fire_and_wait(kind, &ARROW, 1);
    print_number(!!ARC_letGo(&pool, bullet, 0, 30));
    fly("let-go", bullet->handle, 0);

    bullet = fire_and_wait(kind, &BALL, 2);
    print_number(!!ARC_letGo(&pool, bullet, &RISE, 25));
    fly("let-rise", bullet->handle, 0);

    ArcVelocity velocity;
    bullet = fire_and_wait(kind, &ARROW, 3);
    ARC_getVelocity(&pool, bullet, &velocity);
    print_point("velocity", velocity.x, velocity.y);
    print_number(velocity.heading);
    velocity.x = -velocity.x;
    print_number(!!ARC_setVelocity(&pool, bullet, &velocity));
    fly("parried", bullet->handle, 0);

    bullet = fire_and_wait(kind, &BALL, HEADLESS);
    velocity.x = velocity.y = 0;
    print_number(!!ARC_setVelocity(&pool, bullet, &velocity));
    fly("stopped", bullet->handle, 0);
}

static APART void try_changes(const char *name, ArcBullet *bullet, ArcU16 lifetime)
{
    static const ArcVelocity SLOW = {ARC_FINE(1), ARC_FINE(1), 0};
    ArcVelocity velocity;
    print_word(name);
    print_field("read", !!ARC_getVelocity(&pool, bullet, &velocity));
    print_number(velocity.x);
    print_field("set", !!ARC_setVelocity(&pool, bullet, &SLOW));
    print_field("home", !!ARC_home(&pool, bullet, 0, 0, 9));
    print_field("let-go", !!ARC_letGo(&pool, bullet, &FALL, lifetime));
    print_end();
}

static void refuse_changes(void)
{
    start_scene();
    try_changes("change-null", 0, 9);
    ArcBullet *bullet = find(fire_kind(0, 9, 9, &SPARK, 0));
    ARC_removeBullet(&pool, bullet);
    try_changes("change-removed", bullet, 9);
    bullet = find(fire_along(0, ARC_FINE(2), 9, 9, 1, &SPARK, 0));
    update();
    try_changes("change-ended", bullet, 0);
    bullet = find(ARC_fireVolley(&pool, &needle_volley, 9, 9, 0, 3, 1, &SPARK, VOLLEY));
    try_changes("change-volley", bullet, 9);
}

static void fly_on(ArcBullet *landed)
{
    if (landed->user == 1) {
        landed->user = 2;
        ARC_letGo(&pool, landed, 0, 12);
    }
}

static ArcPoint quarry;
static ArcAngle rate;

static void steer(void)
{
    quarry.y = (ArcS16)(quarry.y + (now & 16 ? -1 : 2));
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        add_to(&touched, !!ARC_home(&pool, bullet, quarry.x, quarry.y, rate));
}

static APART void home(ArcHandle handle, ArcS16 x, ArcS16 y, ArcAngle turn)
{
    static const rules HOMING = {steer, 0, 0};
    quarry.x = x;
    quarry.y = y;
    rate = turn;
    now = 0;
    print_field("turn", turn);
    fly("home", handle, &HOMING);
}

static void home_bullets(void)
{
    start_scene();
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        home(fire_kind(kind, 160, 110, &COIN, HEADLESS), 230, 170, ARC_DEGREES(8));
    home(fire_along(0, ARC_FINE(3), 100, 100, 120, &BALL, HEADLESS), 85, 104, ARC_DEGREES(4));
    home(fire_along(300, ARC_FINE(5), 100, 200, 90, &BALL, HEADLESS), -150, 400, ARC_DEGREES(2));
    home(fire_along(700, ARC_FINE(2), 32750, 9, 40, &BALL, HEADLESS), -32700, 30, ARC_CIRCLE);
    home(fire_along(100, ARC_FINE(2), 100, 100, 10, &BALL, HEADLESS), 0, 0, 0);

    ArcHandle handle = fire_along(0, ARC_FINE(4), 40, 40, 100, &BALL, HEADLESS);
    for (ArcU16 left = 12; left; left--) {
        ARC_home(&pool, find(handle), 60, 200, ARC_DEGREES(5));
        advance(1, 0);
    }
    ARC_letGo(&pool, find(handle), &FALL, 20);
    fly("out-of-fuel", handle, 0);
}

static void use_bounds(void)
{
    static const ArcBox WIDE = {-200, -100, 800, 500};
    for (ArcU16 kind = 0; kind < KINDS; kind++) {
        ArcBox bounds = {125, 70, 75, 70};
        start_scene();
        ARC_setBounds(&pool, &bounds);
        bounds.width = 1; /* the pool has its own copy */
        fly("bounded", fire_kind(kind, 160, 110, &BALL, kind), 0);
    }
    ARC_setBounds(&pool, &WIDE);
    for (ArcAngle angle = 0; angle < ARC_CIRCLE; angle = (ArcAngle)(angle + ARC_CIRCLE / 4))
        fly("wide", fire_along(angle, ARC_FINE(10), 160, 110, 300, &BALL, 0), 0);
    fly("outside", fire_kind(0, 900, 0, &BALL, 0), 0);
    ARC_setBounds(&pool, 0);
    fly("unbounded", fire_along(0, ARC_FINE(10), 160, 110, 300, &BALL, 0), 0);
}

void use_flight_tables(void)
{
    static const rules FLYING_ON = {0, 0, fly_on};
    static const ArcVelocity RUNNING = {ARC_FINE(-0.75), ARC_FINE(0.5), 0};
    start_scene();
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        fly("revived", fire_kind(kind, 160, 110, &ARROW, 1), &FLYING_ON);
    ArcVelocity velocity;
    ARC_aimAt(&gun_aim, 50, -20, &velocity);
    fly("aimed", fire_aimed(&velocity, 100, 100, 25, &ARROW, 1), 0);
    ARC_aimAhead(&gun_aim, 50, -20, &RUNNING, &velocity);
    fly("aimed-ahead", fire_aimed(&velocity, 100, 100, 25, &ARROW, 2), 0);
    ArcThrow solved;
    ARC_leadLob(&mortar_lob, 50, -20, &RUNNING, &solved);
    fly("lob-ahead", ARC_fireSolved(&pool, &solved, 100, 100, &ARROW, 3), 0);
    ArcHandle handle = ARC_fireSolved(&pool, &solved, 100, 100, &BALL, 4);
    ARC_letGo(&pool, find(handle), 0, 45);
    fly("let-go-at-once", handle, 0);
    ARC_solveLob(&mortar_lob, 500, 0, ARC_REFUSE, &solved);
    fly("unsolved", ARC_fireSolved(&pool, &solved, 100, 100, &BALL, 5), 0);
}

void play_flights(void)
{
    fire_by_angle();
    throw_bullets();
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        change_flights(kind);
    refuse_changes();
    home_bullets();
    use_bounds();
    use_flight_tables();
}
