#include "bake/advice.h"

#include "curve/round.h"

static bool needs_advice(const variant *what, const leg_spec *asked)
{
    return spec_has_angles(asked) && what->member == 0 && !what->twin;
}

static void warn_if_far(const char *name, const leg_spec *asked, vec chord, diag *report)
{
    double distance = vec_length(chord);
    if (distance > spec_angles(asked).max_distance + TIE_TOLERANCE)
        diag_warning(report, asked->where,
                     "%s throws %.7g px, beyond max_distance %.7g, so the angle stays at %g; raise "
                     "--max-distance or give a height",
                     name, distance, spec_angles(asked).max_distance, spec_angles(asked).angle_min);
}

/* The usual cause is an angle range that was meant as launch angles. */
static void note_if_high(const char *name, const leg_spec *asked, const circle *round, diag *report)
{
    if (circle_is_steep(round) && round->lift > (double)SCREEN_HEIGHT && round->lift < HUGE_VAL)
        diag_note(report, asked->where,
                  "%s rises %.0f px, more than a screen; the angle range %g,%g gives the circle's "
                  "angles, not launch angles, and a smaller angle makes a higher arc; try 180,260",
                  name, round->lift, spec_angles(asked).angle_min, spec_angles(asked).angle_max);
}

bool check_launch_reaches(const variant *what, const leg_spec *asked, const leg_plan *plan,
                          diag *report)
{
    if (!asked->settings.has[SET_LAUNCH])
        return true;
    double launch = decided_value(&asked->settings, SET_LAUNCH);
    if (fabs(plan->chord.x) <= TIE_TOLERANCE)
        return diag_invalid(report, asked->where,
                            "%s cannot reach its target with launch %g, as the target is neither "
                            "left nor right of the start; give a height or an apex instead",
                            what->name, launch);
    if (-plan->bow.y > TIE_TOLERANCE)
        return true;
    double bearing = atan2(0 - plan->chord.y, fabs(plan->chord.x)) / RADIANS_PER_DEGREE;
    return diag_invalid(report, asked->where,
                        "%s cannot reach its target with launch %g, as the target itself lies at "
                        "%.4g degrees; give a launch above that, or a height or an apex instead",
                        what->name, launch, bearing);
}

bool check_arc_has_lift(const variant *what, const leg_spec *asked, const leg_plan *plan,
                        diag *report)
{
    double distance = vec_length(plan->chord);
    if (spec_timing(asked).gravity == 0 || plan->duration > 1 || vec_length(plan->bow) >= 1 ||
        distance <= 1)
        return true;
    return diag_invalid(report, asked->where,
                        "%s lifts %.3g px over %.7g px, and gravity cannot time an arc with no "
                        "lift; raise the arc, or give frames or a speed in place of the gravity",
                        what->name, vec_length(plan->bow), distance);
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
    circle level_throw = circle_through((vec){spec->reach_x, 0}, spec_angles(spec->legs));
    note_if_high(spec->name, spec->legs, &level_throw, report);
}
