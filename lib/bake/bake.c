#include "bake/bake.h"

#include "bake/advice.h"
#include "bake/kind.h"
#include "bake/names.h"
#include "bake/sample.h"
#include "bake/volley.h"
#include "spec/array.h"

#include <stdlib.h>
#include <string.h>

/* Paths are baked as they pass their checks, up to this many samples or the first live table. The
 * rest wait for a second reading, so that refusing a run takes little time and memory. */
enum { EARLY_SAMPLES = 1000000 };

enum { SCREENED_BYTES = 12 * 1024 * 1024 };

typedef struct {
    const bake_job *job;
    run_spec run;
    diag *report;
    workspace room;
    size_t piece_capacity;
    /* While checking. */
    name_set names;
    size_t tables, samples, waypoints;
    bool over_limit;
    /* While baking. */
    table_set *out;
    size_t baked_early; /* paths that a second reading has yet to skip */
    bool has_late;
} baker;

typedef bool variant_step(baker *self, const variant *what);

static path_kind kind_of(const path_spec *spec)
{
    return spec->legs[0].kind;
}

static uint32_t members_of(const path_spec *spec)
{
    return setting_applies(SET_COUNT, kind_of(spec)) ? spec->count : 1;
}

/* Toward the limits, each direction of a volley is a path. */
static size_t paths_a_table(const path_spec *spec)
{
    return spec->directions ? spec->directions : 1;
}

static uint32_t regions_of(const baker *self)
{
    return self->run.region == REGION_BOTH ? 2 : 1;
}

/* A fan's members come first and their twins after, so that each has consecutive ids. */
static bool for_each_variant(baker *self, const path_spec *spec, variant_step *step)
{
    char name[VARIANT_NAME_BYTES];
    variant what = {.spec = spec, .run = &self->run};
    for (uint32_t twin = 0; twin < regions_of(self); twin++) {
        what.twin = twin;
        what.pal = twin || self->run.region == REGION_PAL;
        for (what.member = 0; what.member < members_of(spec); what.member++) {
            what.name = names_variant(name, spec->name, what.member, members_of(spec), twin);
            if (!step(self, &what))
                return false;
        }
    }
    return true;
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
    return claimed;
}

static bool check_variant(baker *self, const variant *what)
{
    const path_spec *spec = what->spec;
    if (!claim_names(self, what))
        return false;
    if (setting_applies(SET_REACH, kind_of(spec)))
        advise_on_lob(what, self->report);
    const live_kind *live = KINDS[kind_of(spec)].live;
    if (live)
        return count_up(self, &self->samples, live->samples(spec), MAX_SAMPLES, "samples", spec);
    double frames = plan_path(what, self->room.legs, self->room.pieces);
    for (size_t i = 0; i < spec->leg_count; i++)
        if (setting_applies(SET_MAX_DISTANCE, spec->legs[i].kind))
            advise_on_arc(what, &spec->legs[i], &self->room.legs[i], self->report);
    if (frames > (double)MAX_FRAMES)
        return diag_error(self->report, spec->legs[0].where,
                          "path %s takes %.9g frames, over the limit of %d frames a path; raise "
                          "its speed, or shorten or split it",
                          what->name, frames, MAX_FRAMES);
    if (!count_up(self, &self->samples, paths_a_table(spec) * ((size_t)frames + 1), MAX_SAMPLES,
                  "samples", spec))
        return false;
    return spec->directions ? volley_check(what, &self->room, self->report)
                            : sample_check(what, self->room.legs, self->room.points, self->report);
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

static void check_path(baker *self, const path_spec *spec)
{
    if (spec->directions && !volley_check_settings(spec, &self->run, self->report))
        return;
    size_t tables = paths_a_table(spec) * members_of(spec) * regions_of(self);
    /* A leg takes a frame at least, which refuses a fan of long paths before any is planned. */
    size_t fewest_samples = self->samples;
    if (count_up(self, &self->tables, tables, MAX_PATHS, "paths", spec) &&
        count_up(self, &fewest_samples, tables * (spec->leg_count + 1), MAX_SAMPLES, "samples",
                 spec) &&
        count_up(self, &self->waypoints, tables * plan_pieces(spec), MAX_SAMPLES, "route points",
                 spec) &&
        reserve_pieces(self, spec))
        for_each_variant(self, spec, check_variant);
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
                                     .chord = plan->chord,
                                     .bow = plan->bow,
                                     .construction = plan->construction};
    }
    out->leg_count = spec->leg_count;
    return true;
}

static bool bake_path(baker *self, const variant *what, table *out)
{
    const workspace *room = &self->room;
    plan_path(what, room->legs, room->pieces);
    if (self->job->keep_legs && !keep_legs(self, what->spec, out))
        return false;
    if (what->spec->directions)
        return volley_bake(what, room, out);
    if (!sample_prepare(what, room->legs, out))
        return false;
    sample_fill(what, room->legs, room->points, out);
    return true;
}

static bool bake_variant(baker *self, const variant *what)
{
    const path_spec *spec = what->spec;
    int32_t index = (int32_t)self->out->count;
    const live_kind *live = KINDS[kind_of(spec)].live;
    table *out = table_add(self->out, what->name, live ? live->type : sample_type(spec));
    if (!out)
        return diag_no_memory(self->report);
    out->pal = what->pal;
    if (self->run.region == REGION_BOTH && !what->pal)
        out->twin = index + (int32_t)members_of(spec);
    if (what->member + 1 < members_of(spec))
        out->next = index + 1;
    if (what->member == 0 && members_of(spec) > 1)
        out->fan_size = members_of(spec);
    if (live)
        return live->bake(what, out, self->report);
    return bake_path(self, what, out) || diag_no_memory(self->report);
}

static bool check_and_bake_early(void *context, const path_spec *spec)
{
    baker *self = context;
    check_path(self, spec);
    self->has_late |= self->samples > EARLY_SAMPLES || KINDS[kind_of(spec)].live;
    if (!self->report->errors && !self->has_late) {
        for_each_variant(self, spec, bake_variant);
        self->baked_early++;
    }
    return !self->over_limit;
}

static bool bake_late(void *context, const path_spec *spec)
{
    baker *self = context;
    if (self->baked_early)
        self->baked_early--;
    else
        for_each_variant(self, spec, bake_variant);
    return !diag_full(self->report);
}

/* A path with a fault of its own ends the screening, and is left to the check. */
static bool screen_path(void *context, const path_spec *spec)
{
    baker *self = context;
    double frames =
        kind_is_leg(kind_of(spec)) ? plan_fewest_frames(spec, self->run.region != REGION_NTSC) : 0;
    size_t tables = paths_a_table(spec) * members_of(spec) * regions_of(self);
    return frames <= (double)MAX_FRAMES &&
           count_up(self, &self->tables, tables, MAX_PATHS, "paths", spec) &&
           count_up(self, &self->samples, tables * ((size_t)frames + 1), MAX_SAMPLES, "samples",
                    spec);
}

/* Planning millions of legs takes seconds, so an input that can hold as many is first held to the
 * limits by its chords alone. The check repeats any warning, so only a failure is reported. */
static bool passes_screening(const baker *self, diag *scratch)
{
    const path_inputs *from = &self->job->from;
    size_t bytes = 0;
    for (size_t i = 0; i < from->file_count; i++)
        bytes += from->files[i].size;
    if (bytes < SCREENED_BYTES)
        return true;
    *scratch = *self->report;
    baker screener = {.job = self->job, .run = self->run, .report = scratch};
    readers_read(from, (path_sink){screen_path, &screener}, scratch);
    bool passed = !scratch->errors;
    if (!passed)
        *self->report = *scratch;
    *scratch = (diag){0};
    return passed;
}

static void check_and_bake(baker *self, diag *repeats)
{
    diag *report = self->report;
    if (!passes_screening(self, repeats))
        return;
    readers_read(&self->job->from, (path_sink){check_and_bake_early, self}, report);
    names_free(&self->names);
    if (!report->errors && !self->tables)
        diag_error(report, COMMAND_LINE, "there is nothing to bake; add a row to the shot list");
    if (report->errors || !self->has_late)
        return;
    readers_read(&self->job->from, (path_sink){bake_late, self}, repeats);
    if (repeats->errors)
        diag_no_memory(report); /* all else was ruled out by the first reading */
}

bool bake_run(const bake_job *job, table_set *out, diag *report)
{
    baker self = {.job = job, .run = resolve_run(job->from.layers), .report = report, .out = out};
    self.room.legs = malloc(MAX_FRAMES * sizeof *self.room.legs);
    self.room.leg_frames = malloc(MAX_FRAMES * sizeof *self.room.leg_frames);
    self.room.points = malloc((MAX_FRAMES + 1) * sizeof *self.room.points);
    diag *repeats = calloc(1, sizeof *repeats);
    if (self.room.legs && self.room.leg_frames && self.room.points && repeats)
        check_and_bake(&self, repeats);
    else
        diag_no_memory(report);
    free(repeats);
    free(self.room.pieces);
    free(self.room.points);
    free(self.room.leg_frames);
    free(self.room.legs);
    return !report->errors;
}
