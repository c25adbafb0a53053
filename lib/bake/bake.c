/* How a run is baked.
 *
 * Each path arrives as soon as it has been read, with all its settings decided. A
 * path may stand for several tables, which are its variants: one for each member of its fan, and
 * the same again for PAL twins. Each variant takes these steps:
 *
 * 1. Its name is claimed, so that no two tables have the same.
 * 2. Its legs are planned (plan.c). That gives each its curve and its number of frames.
 * 3. Its frames are counted toward the run's limits. Passing one ends the run, so time and memory
 *    are bounded, whatever is left of the input.
 * 4. Its curves are sampled at each frame, and rounded to integers (sample.c). Each of its marks
 *    gets its frame (marks.c).
 *
 * An aim or lob table has no legs to plan, and bakes itself (kind.h). After any other error the run
 * goes on, so that the user sees the faults of the later paths too. When every path is baked, the
 * lists are put together (lists.c). */
#include "bake/bake.h"

#include "bake/advice.h"
#include "bake/kind.h"
#include "bake/lists.h"
#include "bake/marks.h"
#include "bake/names.h"
#include "bake/sample.h"
#include "bake/volley.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    bake_job job;
    diag *report;
    workspace room;
    size_t piece_capacity;
    name_set names, mark_names;
    size_t tables, samples, waypoints, marks; /* so far, toward the limits */
    bool over_limit;
    /* A set for each input, since inputs are not read in the order in which they were given. */
    table_set *by_input;
} baker;

static path_kind kind_of(const path_spec *spec)
{
    return spec->legs[0].kind;
}

static uint32_t members_of(const path_spec *spec)
{
    return setting_applies(SET_COUNT, kind_of(spec)) ? spec->count : 1;
}

/* Each direction of a volley counts as a path toward the limits. */
static size_t paths_a_table(const path_spec *spec)
{
    return spec->directions ? spec->directions : 1;
}

static uint32_t regions_of(const baker *self)
{
    return self->job.run.region == REGION_BOTH ? 2 : 1;
}

static bool count_up(baker *self, size_t *total, size_t more, size_t limit, const char *unit,
                     const path_spec *spec)
{
    *total += more;
    if (*total <= limit)
        return true;
    self->over_limit = true;
    return diag_error(self->report, spec->legs[0].where,
                      "%s takes the run over the limit of %zu %s%s split it into several runs",
                      spec->name, limit, unit,
                      spec->directions ? ", as each direction counts; give fewer, or" : ";");
}

/* A volley also takes the names that its directions have in CSV. */
static bool claim_names(baker *self, const variant *what)
{
    const path_spec *spec = what->spec;
    place where = spec->legs[0].where;
    char name[VARIANT_NAME_BYTES];
    bool claimed = names_claim(&self->names, what->name, where, self->report);
    for (uint32_t i = 0; claimed && i < spec->directions; i++)
        claimed = names_claim(&self->names,
                              names_variant(name, spec->name, i, spec->directions, what->twin),
                              where, self->report);
    for (size_t i = 0; claimed && i < spec->mark_count; i++)
        claimed = names_claim_mark(&self->mark_names, what->name, spec->marks[i].name,
                                   spec->marks[i].where, self->report);
    return claimed;
}

static bool keep_legs(const baker *self, const path_spec *spec, table *out)
{
    out->legs = malloc(spec->leg_count * sizeof *out->legs);
    if (!out->legs)
        return false;
    for (size_t i = 0; i < spec->leg_count; i++) {
        const leg_plan *plan = &self->room.legs[i];
        out->legs[i] = (leg_outline){.kind = spec->legs[i].kind,
                                     .frames = (uint32_t)plan->timed.frames,
                                     .length = leg_length(&plan->timed),
                                     .start = plan->timed.start,
                                     .end = plan->timed.end,
                                     .chord = plan->chord,
                                     .bow = plan->bow,
                                     .construction = plan->construction};
    }
    out->leg_count = spec->leg_count;
    return true;
}

static bool keep_settings(const variant *what, table *out)
{
    const path_spec *spec = what->spec;
    out->asked = malloc(sizeof *out->asked);
    if (!out->asked)
        return false;
    *out->asked = *spec;
    out->asked->waypoints = NULL;
    out->asked->drawn = NULL;
    out->asked->marks = NULL;
    out->asked->typed = NULL;
    out->typed_as_before = spec->typed && (what->member || what->twin);
    out->asked->legs = malloc(spec->leg_count * sizeof *spec->legs);
    return out->asked->legs &&
           memcpy(out->asked->legs, spec->legs, spec->leg_count * sizeof *spec->legs) &&
           (out->typed_as_before || typed_rows_copy(&out->asked->typed, spec->typed));
}

/* A fan's members are consecutive in the set, and so are their twins, which follow them. */
static table *add_table(baker *self, const variant *what, table_type type)
{
    const path_spec *spec = what->spec;
    table_set *set = &self->by_input[spec->input];
    int32_t index = (int32_t)set->count;
    table *out = table_add(set, what->name, type);
    if (!out || !lists_name(what, out) || (self->job.keep_settings && !keep_settings(what, out)))
        return NULL;
    out->where = spec->legs[0].where;
    out->pal = what->pal;
    out->directions = spec->directions;
    if (self->job.run.region == REGION_BOTH && !what->pal)
        out->twin = index + (int32_t)members_of(spec);
    if (what->member + 1 < members_of(spec))
        out->next = index + 1;
    if (what->member == 0 && members_of(spec) > 1)
        out->fan_size = members_of(spec);
    return out;
}

static bool bake_live_table(baker *self, const variant *what, const live_kind *live)
{
    const path_spec *spec = what->spec;
    if (setting_applies(SET_REACH, kind_of(spec)))
        advise_on_lob(what, self->report);
    if (!count_up(self, &self->samples, live->samples(spec), MAX_SAMPLES, "samples", spec))
        return false;
    table *out = add_table(self, what, live->type);
    return out ? live->bake(what, out, self->report) : diag_no_memory(self->report);
}

static bool plan_and_count(baker *self, const variant *what)
{
    const path_spec *spec = what->spec;
    double frames = plan_path(what, self->room.legs, self->room.pieces);
    for (size_t i = 0; i < spec->leg_count; i++) {
        if (spec->legs[i].kind != KIND_ARC)
            continue;
        if (!check_launch_reaches(what, &spec->legs[i], &self->room.legs[i], self->report) ||
            !check_arc_has_lift(what, &spec->legs[i], &self->room.legs[i], self->report))
            return false;
        advise_on_arc(what, &spec->legs[i], &self->room.legs[i], self->report);
    }
    if (frames > (double)MAX_FRAMES)
        return diag_error(self->report, spec->legs[0].where,
                          "path %s takes %.9g frames, over the limit of %d frames a path; raise "
                          "its speed, or shorten or split it",
                          what->name, frames, MAX_FRAMES);
    return count_up(self, &self->samples, paths_a_table(spec) * ((size_t)frames + 1), MAX_SAMPLES,
                    "samples", spec);
}

static bool bake_variant(baker *self, const variant *what)
{
    const path_spec *spec = what->spec;
    const live_kind *live = KINDS[kind_of(spec)].live;
    if (!claim_names(self, what))
        return false;
    if (live)
        return bake_live_table(self, what, live);
    if (!plan_and_count(self, what))
        return false;
    table *out = add_table(self, what, sample_type(spec));
    if (!out || !sample_prepare(what, self->room.legs, out) ||
        !marks_fill(spec, &self->room, out) || (self->job.keep_legs && !keep_legs(self, spec, out)))
        return diag_no_memory(self->report);
    return spec->directions ? volley_fill(what, &self->room, out, self->report)
                            : sample_fill(what, &self->room, out, self->report);
}

static void bake_variants(baker *self, const path_spec *spec)
{
    char name[VARIANT_NAME_BYTES];
    variant what = {.spec = spec, .run = &self->job.run};
    for (uint32_t twin = 0; twin < regions_of(self); twin++) {
        what.twin = twin;
        what.pal = twin || self->job.run.region == REGION_PAL;
        for (what.member = 0; what.member < members_of(spec); what.member++) {
            what.name = names_variant(name, spec->name, what.member, members_of(spec), twin);
            if (!bake_variant(self, &what))
                return;
        }
    }
}

static bool reserve_pieces(baker *self, const path_spec *spec)
{
    piece *pieces =
        array_reserve(self->room.pieces, &self->piece_capacity, plan_pieces(spec), sizeof *pieces);
    if (!pieces)
        return diag_no_memory(self->report);
    self->room.pieces = pieces;
    return true;
}

static bool take_path(void *context, const path_spec *spec)
{
    baker *self = context;
    size_t tables = paths_a_table(spec) * members_of(spec) * regions_of(self);
    if ((!spec->directions || volley_check_settings(spec, &self->job.run, self->report)) &&
        sample_check_settings(spec, &self->job.run, self->report) &&
        count_up(self, &self->tables, tables, MAX_PATHS, "paths", spec) &&
        count_up(self, &self->waypoints, tables * plan_pieces(spec), MAX_SAMPLES, "route points",
                 spec) &&
        count_up(self, &self->marks, spec->mark_count * members_of(spec) * regions_of(self),
                 MAX_MARKS, "marks", spec) &&
        reserve_pieces(self, spec))
        bake_variants(self, spec);
    return !self->over_limit;
}

static void baker_free(baker *self)
{
    name_set_free(&self->names);
    name_set_free(&self->mark_names);
    free(self->by_input);
    free(self->room.pieces);
    free(self->room.points);
    free(self->room.leg_frames);
    free(self->room.legs);
}

bool bake_run(const bake_job *job, path_source paths, table_set *out, diag *report)
{
    size_t inputs = paths.input_count ? paths.input_count : 1;
    baker self = {.job = *job, .report = report};
    self.room.legs = malloc(MAX_FRAMES * sizeof *self.room.legs);
    self.room.leg_frames = malloc(MAX_FRAMES * sizeof *self.room.leg_frames);
    self.room.points = malloc((MAX_FRAMES + 1) * sizeof *self.room.points);
    self.by_input = calloc(inputs, sizeof *self.by_input);
    if (self.room.legs && self.room.leg_frames && self.room.points && self.by_input)
        paths.read(paths.context, (path_sink){take_path, &self, job->keep_settings}, report);
    else
        diag_no_memory(report);
    if (!report->errors && !self.tables)
        diag_error(report, COMMAND_LINE, "there is nothing to bake; add a row to the shot list");
    for (size_t i = 0; self.by_input && i < inputs; i++)
        if (!table_set_append(out, &self.by_input[i]))
            diag_no_memory(report);
    baker_free(&self);
    return !report->errors && lists_link(out, report) && names_check_lists(out, report);
}
