/* A lob table: flight time and lift on a grid of |dx| and |dy|, as the arc rule depends on neither
 * sign. The grid is the coarsest that is accurate enough, within the size allowed. */
#include "bake/live.h"

#include "bake/advice.h"
#include "curve/round.h"

enum { LIFT_TOLERANCE = 3, TIME_TOLERANCE = 2, REFINED_BYTES = 10000 };

typedef struct {
    double size;
    unsigned x, y;
} miss;

typedef struct {
    miss lift, time;
    /* Under gravity, the time goes with the root of the distance, which no grid can follow in its
     * first cell. This leaves those few pixels out, since no setting would mend them. */
    miss avoidable_time;
    miss slack; /* the part of the lift's error that a long flight causes, and not the grid */
} accuracy;

static leg_plan exact_throw(const variant *what, size_t x, size_t y)
{
    const leg_spec *spec = &what->spec->legs[0];
    leg_plan arc;
    plan_leg(&(leg_site){.facing = UNTURNED, .time = live_timing(what)}, spec, (vec){0, 0},
             (vec){(double)x, (double)y}, &arc);
    return arc;
}

static bool fill_grid(const variant *what, table *out, diag *report)
{
    size_t columns = table_lob_nodes(out, 0);
    if (!table_allocate(out, columns * table_lob_nodes(out, 1)))
        return diag_no_memory(report);
    double largest = TABLE_FORMATS[TABLE_LOB].largest / (double)LOB_UNITS;
    for (size_t i = 0; i < out->rows; i++) {
        size_t x = i % columns << out->shift;
        size_t y = i / columns << out->shift;
        leg_plan arc = exact_throw(what, x, y);
        double frames = arc.duration;
        if (!(frames <= largest && fabs(arc.bow.y) <= largest))
            return diag_error(report, what->spec->legs[0].where,
                              "lob table %s: a throw to %zu,%zu takes %.0f frames and lifts %.0f "
                              "px, and a table holds %.0f of each; shorten the reach, or throw "
                              "faster or flatter",
                              what->name, x, y, frames, -arc.bow.y, largest);
        out->pairs[i][0] = (int32_t)round_nearest(frames * (double)LOB_UNITS);
        out->pairs[i][1] = (int32_t)round_nearest(-arc.bow.y * (double)LOB_UNITS);
    }
    return true;
}

static uint32_t packed_node(const table *grid, unsigned column, unsigned row)
{
    const int32_t *pair = grid->pairs[row * table_lob_nodes(grid, 0) + column];
    return (uint32_t)pair[0] << 16 | (uint16_t)pair[1];
}

/* What arc_readLob in lib/console/arcbake_shot.h gives, but that a time may be a quarter of a frame
 * less here. Value 0 is the time. */
static double interpolate(const table *grid, unsigned x, unsigned y, unsigned value)
{
    enum { CELL = 1 << LOB_WIDEST_SHIFT };
    unsigned column = x >> grid->shift;
    unsigned row = y >> grid->shift;
    unsigned across = (x * CELL >> grid->shift) % CELL;
    unsigned down = (y * CELL >> grid->shift) % CELL;
    bool right = column || row ? across + down > CELL : across > down;
    bool below = column || row ? right : !right;
    uint32_t from = packed_node(grid, column + right, row + below);
    uint32_t sideways = packed_node(grid, column + !right, row + below) - from;
    uint32_t up_or_down = packed_node(grid, column + right, row + !below) - from;
    uint32_t rise =
        sideways * (right ? CELL - across : across) + up_or_down * (below ? CELL - down : down);
    unsigned half = value ? 0 : 16;
    return ((int16_t)(from >> half) + floor((int16_t)(rise >> half) / (double)CELL)) /
           (double)LOB_UNITS;
}

/* At most how far the player's 16.16 gravity and velocity move the middle of a flight. */
static double arithmetic_slack(double frames, double lift, unsigned y)
{
    return frames * frames / (1 << 20) + frames / (1 << 16) + (3 * fabs(lift) + y) / (1 << 14);
}

static void note(miss *worst, double size, unsigned x, unsigned y)
{
    if (size > worst->size + TIE_TOLERANCE)
        *worst = (miss){size, x, y};
}

static accuracy measure(const variant *what, const table *grid)
{
    accuracy found = {0};
    for (unsigned y = 0; y <= grid->reach[1]; y++) {
        for (unsigned x = 0; x <= grid->reach[0]; x++) {
            leg_plan arc = exact_throw(what, x, y);
            double frames = fmax(1, ceil(interpolate(grid, x, y, 0)));
            double lift_error = fabs(interpolate(grid, x, y, 1) + arc.bow.y);
            double time_error = fabs(frames - arc.timed.frames);
            note(&found.time, time_error, x, y);
            if (spec_timing(what->spec->legs).gravity == 0 || (x | y) >> grid->shift)
                note(&found.avoidable_time, time_error, x, y);
            double slack = arithmetic_slack(frames, arc.bow.y, y);
            note(&found.slack, slack, x, y);
            note(&found.lift, lift_error + slack, x, y);
        }
    }
    return found;
}

static bool may_refine(const table *grid)
{
    if (!grid->shift)
        return false;
    table finer = *grid;
    finer.shift--;
    finer.rows = table_lob_nodes(&finer, 0) * table_lob_nodes(&finer, 1);
    return table_data_bytes(&finer) <= REFINED_BYTES;
}

static const char *advice_on_lift(const leg_spec *spec, accuracy found)
{
    if (found.slack.size > found.lift.size / 2)
        return spec_timing(spec).frames != 0    ? "give fewer frames, or lower the arc"
               : spec_timing(spec).gravity != 0 ? "raise the gravity, or lower the arc"
                                                : "raise the speed, or lower the arc";
    if (spec_has_angles(spec))
        return "shorten the reach, narrow the angle range or raise max_distance";
    return "shorten the reach";
}

static void warn_of_misses(const variant *what, accuracy found, diag *report)
{
    place where = what->spec->legs[0].where;
    if (found.lift.size > (double)LIFT_TOLERANCE)
        diag_warning(
            report, where,
            "lob table %s: an arc's height is up to %.1f px off (at %u,%u), and should be within "
            "%d; %s",
            what->name, found.lift.size, found.lift.x, found.lift.y, LIFT_TOLERANCE,
            advice_on_lift(what->spec->legs, found));
    miss time = found.avoidable_time;
    if (time.size > (double)TIME_TOLERANCE)
        diag_warning(
            report, where,
            "lob table %s: an arc's time is up to %.0f frames off (at %u,%u), and should be "
            "within %d; shorten the reach, raise the %s or give frames",
            what->name, time.size, time.x, time.y, TIME_TOLERANCE,
            spec_timing(what->spec->legs).gravity != 0 ? "gravity" : "speed");
}

/* Measures every target in the reach, and warns if the table is not accurate enough. */
static bool bake(const variant *what, table *out, diag *report)
{
    leg_plan level_throw = exact_throw(what, what->spec->reach_x, 0);
    if (!check_arc_has_lift(what, what->spec->legs, &level_throw, report))
        return false;
    out->headings = live_headings(what->run);
    out->reach[0] = what->spec->reach_x;
    out->reach[1] = what->spec->reach_y;
    for (out->shift = LOB_WIDEST_SHIFT; fill_grid(what, out, report); out->shift--) {
        accuracy found = measure(what, out);
        if ((found.lift.size <= (double)LIFT_TOLERANCE &&
             found.time.size <= (double)TIME_TOLERANCE) ||
            !may_refine(out)) {
            warn_of_misses(what, found, report);
            return true;
        }
    }
    return false;
}

static size_t count_targets(const path_spec *spec)
{
    return (size_t)(spec->reach_x + 1) * (size_t)(spec->reach_y + 1);
}

const live_kind LOB_TABLE = {TABLE_LOB, count_targets, bake};
