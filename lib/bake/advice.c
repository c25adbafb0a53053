#include "bake/advice.h"

#include "curve/round.h"

static bool needs_advice(const variant *what, const leg_spec *asked)
{
    return asked->lift_rule == LIFT_BY_ANGLE && what->member == 0 && !what->twin;
}

static void warn_if_far(const char *name, const leg_spec *asked, vec chord, diag *report)
{
    double distance = vec_length(chord);
    if (distance > asked->angles.max_distance + TIE_TOLERANCE)
        diag_warning(report, asked->where,
                     "%s throws %.7g px, beyond max_distance %.7g, so the angle stays at %g; raise "
                     "--max-distance or give a height",
                     name, distance, asked->angles.max_distance, asked->angles.angle_min);
}

/* The usual cause is an angle range that was meant as launch angles. */
static void note_if_high(const char *name, const leg_spec *asked, const circle *round, diag *report)
{
    if (circle_is_steep(round) && round->lift > SCREEN_HEIGHT && round->lift < HUGE_VAL)
        diag_note(report, asked->where,
                  "%s rises %.0f px, more than a screen; the angle range %g,%g gives the circle's "
                  "angles, not launch angles, and a smaller angle makes a higher arc; try 180,260",
                  name, round->lift, asked->angles.angle_min, asked->angles.angle_max);
}

void advise_on_arc(const variant *what, const leg_spec *asked, const leg_plan *plan, diag *report)
{
    if (!needs_advice(what, asked))
        return;
    warn_if_far(what->spec->name, asked, plan->chord, report);
    note_if_high(what->spec->name, asked, &plan->construction, report);
}

void advise_on_lob(const variant *what, diag *report)
{
    const path_spec *spec = what->spec;
    if (!needs_advice(what, spec->legs))
        return;
    warn_if_far(spec->name, spec->legs, (vec){spec->reach_x, spec->reach_y}, report);
    circle level_throw = circle_through((vec){spec->reach_x, 0}, spec->legs->angles);
    note_if_high(spec->name, spec->legs, &level_throw, report);
}
