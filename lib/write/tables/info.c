/* A row for each leg, with its construction in the user's coordinates. */
#include "bake/plan.h"
#include "write/decimal.h"
#include "write/writers.h"

#define INFO_COLUMNS                                                                               \
    "name,leg,kind,frames,length,distance,angle,center_x,center_y,radius,ref_x,ref_y,a,b,c,bytes"

static void put_cell(sink *out, bool applies, double value)
{
    sink_printf(out, ",%s", applies ? decimal_of(value, 6).text : "");
}

static void put_point(sink *out, bool applies, vec at)
{
    put_cell(out, applies, at.x);
    put_cell(out, applies, at.y);
}

/* Coefficients span many magnitudes, so they get significant digits, and rounding noise gets 0. */
static void put_quadratic(sink *out, const table *self, const leg_outline *plan, vec start)
{
    quadratic found;
    if (plan->kind != KIND_ARC || plan->bow.x != 0 ||
        !parabola_quadratic((parabola){plan->chord, -plan->bow.y}, start, &found)) {
        sink_text(out, ",,,");
        return;
    }
    double sign = self->y_up ? -1 : 1;
    sink_printf(out, ",%.11g,%.11g,%.11g", found.a == 0 ? 0 : sign * found.a,
                fabs(found.b) < 1e-12 ? 0 : sign * found.b,
                fabs(found.c) < 1e-9 ? 0 : sign * found.c);
}

static void write_leg(const table *self, size_t index, sink *out)
{
    const leg_outline *plan = &self->legs[index];
    const circle *round = &plan->construction;
    vec start = vec_add(self->from, plan->start);
    size_t frames = plan->frames;
    bool has_circle = round->radius > 0;
    sink_printf(out, "%s,%zu,%s,%zu", self->name, index + 1, kind_name(plan->kind), frames);
    put_cell(out, true, plan->length);
    put_cell(out, true, vec_length(plan->chord));
    put_cell(out, has_circle, round->angle);
    put_point(out, has_circle, plan_flip(vec_add(start, round->center), self->y_up));
    put_cell(out, has_circle, round->radius);
    put_point(out, plan->kind == KIND_ARC,
              plan_flip(vec_add(start, outline_reference(plan)), self->y_up));
    put_quadratic(out, self, plan, start);
    size_t passes = self->play == PLAY_YOYO ? 2 : 1;
    sink_printf(out, ",%zu\n", (passes * frames + (index == 0)) * table_row_bytes(self));
}

void emit_info(const table_set *set, sink *out)
{
    sink_text(out, INFO_COLUMNS "\n");
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        if (!table_paths(self))
            sink_printf(out, "%s,,%s,,,,,,,,,,,,,%zu\n", self->name, TABLE_FORMATS[self->type].name,
                        table_data_bytes(self));
        for (size_t index = 0; index < self->leg_count; index++)
            write_leg(self, index, out);
    }
}

static bool recognize_info(const source *opening)
{
    return recognize_pattern(opening, INFO_COLUMNS "\n");
}

const output_format INFO_FORMAT = {
    .name = "info",
    .extension = ".info",
    .description = "CSV, a row for each leg",
    .write = emit_info,
    .recognize = recognize_info,
    .needs_legs = true,
};
