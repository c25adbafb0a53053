/* An aim table: the velocity for each slope of one octant. The player mirrors it into the other
 * seven, so opposite directions are exact negations. */
#include "bake/live.h"

#include "curve/angle.h"
#include "curve/round.h"

/* 16.16 cannot keep a slower speed within 1%. A faster one's PAL twin needs too wide a shift. */
static const double SLOWEST = 0.002;
static const double FASTEST = 100;

static bool bake(const variant *what, table *out, diag *report)
{
    const leg_spec *spec = &what->spec->legs[0];
    if (spec_timing(spec).speed < SLOWEST || spec_timing(spec).speed > FASTEST)
        return diag_invalid(report, spec->where,
                            "aim table %s has speed %g; give a speed from %g to %g", what->name,
                            spec_timing(spec).speed, SLOWEST, FASTEST);
    const table_format *format = &TABLE_FORMATS[TABLE_AIM];
    double speed = live_timing(what).speed * format->scale;
    while (round_nearest(speed) > format->largest) {
        speed /= 2;
        out->shift++;
    }
    out->headings = live_headings(what->run);
    if (!table_allocate(out, AIM_SLOPES + 1))
        return diag_no_memory(report);
    for (size_t slope = 0; slope <= AIM_SLOPES; slope++) {
        vec direction = {AIM_SLOPES, (double)slope};
        vec velocity = vec_scale(direction, speed / vec_length(direction));
        out->pairs[slope][0] = (int32_t)round_nearest(velocity.x);
        out->pairs[slope][1] = (int32_t)round_nearest(velocity.y);
        out->heading_at[slope] = angle_heading(direction, out->headings);
    }
    return true;
}

static size_t count_slopes(const path_spec *spec)
{
    (void)spec;
    return AIM_SLOPES + 1;
}

const live_kind AIM_TABLE = {TABLE_AIM, count_slopes, bake};
