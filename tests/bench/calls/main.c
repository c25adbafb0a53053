/* Times every public call of the player. */
#include "plain.h"

int main(void)
{
    start_timer();
    stop_timer();
    make_plain_tables();
    bench_flight();
    bench_baselines();
    bench_firing();
    bench_bullets();
    bench_hits();
    bench_walls();
    bench_followers();
    bench_steering();
    bench_throws();
    bench_shots();
    bench_volleys();
    bench_bursts();
    bench_setup();
    bench_batch();
    return finish();
}
