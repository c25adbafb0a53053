/* A line: equal steps in its metric, to the target or until it arrives. */
#include "bake/kind.h"

void plan_line(const leg_site *site, const leg_spec *spec, leg_plan *out)
{
    leg *line = &out->timed;
    line->shape = curve_straight(out->chord);
    double manhattan = fabs(out->chord.x) + fabs(out->chord.y);
    metric steps = (metric)decided_value(&spec->settings, SET_METRIC);
    leg_time(line, site->time, steps == METRIC_MANHATTAN ? manhattan : line->shape.length);
    const path_spec *path = site->path;
    if (spec->settings.has[SET_ARRIVE] && spec == &path->legs[path->leg_count - 1])
        leg_arrive(line, decided_value(&spec->settings, SET_ARRIVE), MAX_FRAMES);
}
