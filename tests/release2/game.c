/* The order of the scenes. game.h says what this game is for. */
#include "game.h"

static void show_constants(void)
{
    print_word("constants");
    print_field("bullets", ARC_MAX_BULLETS);
    print_point("members", ARC_MAX_MEMBERS, ARC_NO_MEMBER);
    print_field("pictures", ARC_ART_PICTURES);
    print_field("throw", ARC_LONGEST_THROW);
    print_field("circle", ARC_CIRCLE);
    print_point("degrees", ARC_DEGREES(15), ARC_DEGREES(-100));
    print_point("fine", ARC_FINE(0.2), ARC_FINE(-2.5));
    print_end();
    ArcTiming timing = ARC_IN_STEP;
    ArcSide side = ARC_INSIDE;
    print_word("names");
    print_point("timings", timing, ARC_BY_AGE);
    print_number(ARC_ONCE);
    print_point("sides", side, ARC_TOP);
    print_number(ARC_BOTTOM);
    print_number(ARC_LEFT);
    print_number(ARC_RIGHT);
    print_point("sharing", ARC_BEHIND, ARC_IN_FRONT);
    print_number(ARC_PAUSE_POOLS);
    print_number(ARC_PAUSE_ENGINE);
    print_number(ARC_PAUSED);
    print_end();
}

/* A bullet in flight keeps the table that it was fired with. */
static void play_on_pal(void)
{
    start_scene();
    ArcHandle handle = ARC_fireVolley(&pool, &petal_volley, 160, 110, 0, 8, 4, &ARROW, VOLLEY);
    ARC_setPal(1);
    fly("before-pal", handle, 0);
    use_motion_tables();
    use_flight_tables();
    use_volley_tables();
    play_battle("pal", 96, -200, 100);
    ARC_setPal(0);
    start_scene();
    fly("after-pal", ARC_fireVolley(&pool, &petal_volley, 160, 110, 0, 8, 4, &ARROW, VOLLEY), 0);
}

int main(void)
{
    show_constants();
    play_motion();
    play_flights();
    play_looks();
    play_hits();
    play_walls();
    play_volleys();
    play_sharing();
    play_battle("battle", 320, 0, 0);
    play_battle("wrapping", 96, 32560, -32700);
    play_on_pal();
    print_word("finished");
    print_end();
    return 0;
}
