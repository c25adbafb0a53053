/* How rows become paths.
 *
 * A reader hands over one row at a time, as its choices. The first row of a path opens it,
 * and each later row adds a leg, or only a point if it continues a route. When the next path opens,
 * or the file ends, the finished path goes to the sink.
 *
 * A row seldom gives every setting. Each is looked up in five levels, and the first that has it
 * wins: the row itself, its path's first row, the options, the config and the defaults (levels.h).
 * This file keeps those levels and the path's shape; decide.c picks the settings from them.
 *
 * After a fault the path is `broken`: its later rows are passed over, and the next path is read as
 * usual. After a fault that every path would repeat, the resolver is `stopped`. */
#include "spec/resolve.h"

#include "curve/spline.h"
#include "spec/decide.h"

#include <stdlib.h>
#include <string.h>

static double run_value(const run_choices *chosen, setting_id id)
{
    return (choices_has(&chosen->options, id) ? &chosen->options : &chosen->config)->values[id][0];
}

run_spec resolve_run(const run_choices *chosen)
{
    bool headed =
        choices_has(&chosen->options, SET_HEADINGS) || choices_has(&chosen->config, SET_HEADINGS);
    return (run_spec){
        .y_up = run_value(chosen, SET_Y_UP) != 0,
        .absolute = run_value(chosen, SET_ABSOLUTE) != 0,
        .region = (region)run_value(chosen, SET_REGION),
        .headings = (uint8_t)(headed ? 8U << (unsigned)run_value(chosen, SET_HEADINGS) : 0),
    };
}

void resolver_init(resolver *self, const run_choices *chosen, path_sink sink, diag *report)
{
    *self = (resolver){.sink = sink, .report = report, .y_up = resolve_run(chosen).y_up};
    self->only = &chosen->only;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].preset)
            choices_set(&self->defaults, id, SETTINGS[id].preset, (origin){.label = ""}, report);
    self->levels.at[LEVEL_FIRST] = &self->first_row;
    self->levels.at[LEVEL_OPTIONS] = &chosen->options;
    self->levels.at[LEVEL_CONFIG] = &chosen->config;
    self->levels.at[LEVEL_DEFAULTS] = &self->defaults;
}

static path_kind kind_of_row(const resolver *self)
{
    return (path_kind)value_of(&self->levels, SET_KIND);
}

static leg_spec *last_leg(const resolver *self)
{
    return &self->path.legs[self->path.leg_count - 1];
}

/* Whether a leg to `to` would stay in place. False after a free leg, whose end is not known yet. */
static bool stays_at(const resolver *self, point to)
{
    const path_spec *path = &self->path;
    if (path->leg_count && !setting_applies(SET_TO, last_leg(self)->kind))
        return false;
    point start = path->leg_count ? last_leg(self)->to : path->from;
    return start.x == to.x && start.y == to.y;
}

/* Refuses frames and a speed that are given together. Only a free leg takes both, so a level that
 * gives kind free may have both. A fault in the options or the config stops the resolver. */
static bool check_one_timing(resolver *self)
{
    for (unsigned level = 0; level < LEVELS; level++) {
        const choices *giver = self->levels.at[level];
        if (!choices_has(giver, SET_FRAMES) || !choices_has(giver, SET_SPEED) ||
            level == LEVEL_FIRST)
            continue;
        if (kind_of_row(self) == KIND_FREE ||
            (choices_has(giver, SET_KIND) && giver->values[SET_KIND][0] == (double)KIND_FREE))
            continue;
        place where = giver->timed_at;
        self->stopped = level >= LEVEL_OPTIONS;
        return diag_invalid(
            self->report, where,
            "%s %g and %s %g are both given, and each sets the timing; keep one",
            choices_label(giver, SET_FRAMES, where).text, giver->values[SET_FRAMES][0],
            choices_label(giver, SET_SPEED, where).text, giver->values[SET_SPEED][0]);
    }
    return true;
}

static bool decide_row(resolver *self, bool in_place, leg_spec *spec)
{
    const path_spec *path = &self->path;
    if (path->leg_count && !(kind_is_leg(spec->kind) && kind_is_leg(path->legs[0].kind)))
        return diag_invalid(self->report, spec->where,
                            "an aim or lob table cannot be or have a later leg; give this row a "
                            "name of its own");
    if (spec->kind == KIND_FREE && choices_has(self->levels.at[LEVEL_OWN], SET_TO))
        return diag_invalid(self->report, spec->where,
                            "a free leg has no target; %s, or give another kind",
                            spec->where.file ? "leave x1 and y1 empty" : "drop --to");
    leg_context context = {path->leg_count > 0, in_place};
    if (decide_leg(&self->levels, context, spec, self->report) &&
        unused_check_leg(&self->levels, context, spec, &self->first_use, self->report))
        return true;
    self->stopped = self->report->usage;
    return false;
}

static bool append_leg(resolver *self, point to, bool in_place, place where)
{
    path_spec *path = &self->path;
    const choices *own = self->levels.at[LEVEL_OWN];
    leg_spec spec = {where, kind_of_row(self), to, .first_waypoint = path->waypoint_count};
    if (!decide_row(self, in_place, &spec))
        return false;
    if (self->own_arrive)
        return diag_error(self->report, last_leg(self)->where,
                          "arrive only cuts a path's last leg; remove it, or move it there");
    self->own_arrive = path->leg_count && spec.settings.has[SET_ARRIVE] &&
                       unused_is_new(&self->levels, SET_ARRIVE);
    self->joinable = kind_joins_rows(spec.kind) && !(in_place && choices_has(own, SET_FRAMES));
    if (self->joinable)
        self->leg_row = *own;
    leg_spec *added = path_add_leg(path, where, self->report);
    if (added)
        *added = spec;
    return added != NULL;
}

static bool only_adds_a_point(const resolver *self)
{
    const choices *own = self->levels.at[LEVEL_OWN];
    return self->joinable && kind_of_row(self) == last_leg(self)->kind &&
           !choices_has(own, SET_FRAMES) && !choices_has(own, SET_SPEED);
}

static bool append_target(resolver *self, point to, place where)
{
    bool valid = only_adds_a_point(self)
                     ? unused_check_point(&self->levels, &self->leg_row, last_leg(self)->kind,
                                          where, self->report)
                     : append_leg(self, to, stays_at(self, to), where);
    if (!valid)
        return false;
    return !kind_joins_rows(last_leg(self)->kind) ||
           path_add_waypoint(&self->path, to, where, self->report);
}

/* Marks the path's last target so far, if the levels down to `lowest` name a mark. */
static bool append_mark(resolver *self, unsigned lowest, place where)
{
    unsigned level = level_of(&self->levels, SET_MARK);
    if (level > lowest || !setting_applies(SET_MARK, last_leg(self)->kind))
        return true;
    size_t waypoints = last_leg(self)->waypoint_count;
    mark_site site = {self->path.leg_count - 1, waypoints ? waypoints : 1};
    return path_add_mark(&self->path, given_name(&self->levels, SET_MARK), site, where,
                         self->report);
}

/* A first row without a target takes those of the options or the config. */
static bool append_first_legs(resolver *self, place where)
{
    unsigned level = level_of(&self->levels, SET_TO);
    if (!setting_applies(SET_TO, kind_of_row(self)))
        return append_leg(self, self->path.from, false, where);
    if (level == LEVELS && !where.file)
        return diag_invalid(
            self->report, where,
            "there is no target; give --to X,Y or a shot list (see arcbake --help)");
    if (level == LEVELS)
        return diag_error(self->report, where, "path %s has no target; fill in x1 and y1",
                          self->path.name);
    const choices *giver = self->levels.at[level];
    bool valid = append_target(
        self, giver->target_count ? giver->targets[0] : point_of(&self->levels, SET_TO), where);
    self->levels.at[LEVEL_OWN] = &NO_CHOICES;
    for (size_t i = 1; valid && i < giver->target_count; i++)
        valid = append_target(self, giver->targets[i], where);
    return valid;
}

static bool name_and_place(resolver *self, place where)
{
    path_spec *path = &self->path;
    if (where.file && level_of(&self->levels, SET_NAME) == LEVEL_DEFAULTS)
        return diag_error(self->report, where,
                          "this row starts a path and has no name; fill in the name column, or "
                          "for a later leg %s",
                          self->has_no_legs
                              ? "add x0 and y0 columns, and fill them in only where a path starts"
                              : "leave x0 and y0 empty");
    memcpy(path->name, given_name(&self->levels, SET_NAME), sizeof path->name);
    path->from = point_of(&self->levels, SET_FROM);
    return true;
}

static void open_path(resolver *self, const choices *row)
{
    self->open = true;
    self->own_arrive = self->joinable = false;
    self->first_row = *row;
    self->first_use = (first_row_use){0};
    self->levels.at[LEVEL_OWN] = &self->first_row;
    self->path.leg_count = self->path.waypoint_count = self->path.drawn_count = 0;
    self->path.mark_count = 0;
    typed_rows_free(self->path.typed);
    self->path.typed = NULL;
}

void resolver_begin_path(resolver *self, const choices *row, place where, bool valid)
{
    resolver_end_path(self);
    if (self->stopped)
        return;
    open_path(self, row);
    self->broken = !valid || !check_one_timing(self) || !name_and_place(self, where) ||
                   !append_first_legs(self, where) || !append_mark(self, LEVEL_CONFIG, where);
    self->stopped |= self->path.is_over_limit;
}

/* A spreadsheet's fill-down repeats a path's settings on its legs, which is harmless. */
static bool agrees_with_path(resolver *self, place where)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (SETTINGS[id].scope == SCOPE_PATH && setting_applies(id, self->path.legs[0].kind) &&
            unused_is_new(&self->levels, id))
            return diag_error(self->report, where,
                              "%s is for the whole path, and this leg's differs; give it in the "
                              "path's first row",
                              SETTINGS[id].option);
    }
    return true;
}

void resolver_add_leg(resolver *self, const choices *row, place where, bool valid)
{
    self->levels.at[LEVEL_OWN] = row;
    if (valid && !choices_has(row, SET_TO) && kind_of_row(self) != KIND_FREE)
        valid = diag_error(self->report, where,
                           "this row is a later leg of the path above, and has no target; fill in "
                           "x1 and y1, or give it a name of its own");
    self->broken = self->broken || !valid || !agrees_with_path(self, where);
    if (self->broken)
        return;
    self->broken = !check_one_timing(self) ||
                   !append_target(self, point_of(&self->levels, SET_TO), where) ||
                   !append_mark(self, LEVEL_OWN, where);
    self->stopped |= self->path.is_over_limit;
}

void resolver_add_typed(resolver *self, text_span row)
{
    if (self->sink.wants_typed_rows && !typed_rows_add(&self->path.typed, row)) {
        diag_no_memory(self->report);
        self->stopped = true;
    }
}

void resolver_end_path(resolver *self)
{
    if (self->open && !self->broken &&
        unused_check_first_row(&self->levels, &self->first_use, self->path.legs, self->report)) {
        self->levels.at[LEVEL_OWN] = &self->first_row;
        decide_path(&self->levels, &self->path);
        self->stopped |= !self->sink.take(self->sink.context, &self->path);
    }
    self->open = false;
}

static bool is_polyline(const piece *pieces, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (pieces[i].kind != PIECE_STRAIGHT)
            return false;
    return true;
}

/* A straight piece of no length is left out, since a stop on it would make a leg of nothing. */
static bool copy_pieces(path_spec *path, const drawn_route *route)
{
    free(path->drawn);
    path->drawn = malloc(route->piece_count * sizeof *path->drawn);
    for (size_t i = 0; path->drawn && i < route->piece_count; i++) {
        const piece *part = &route->pieces[i];
        if (part->kind != PIECE_STRAIGHT || vec_length(vec_sub(part->end, part->start)) > 0)
            path->drawn[path->drawn_count++] = *part;
    }
    return path->drawn != NULL;
}

static bool append_drawn(resolver *self, const drawn_route *route)
{
    path_spec *path = &self->path;
    vec start = route->pieces[0].start;
    vec end = route->pieces[route->piece_count - 1].end;
    if (!(fabs(start.x) <= (double)MAX_COORDINATE && fabs(start.y) <= (double)MAX_COORDINATE))
        return diag_error(self->report, route->where,
                          "%s starts at %.7g,%.7g, and coordinates end at %d either way; move it",
                          path->name, start.x, start.y, MAX_COORDINATE);
    path->from = path_point(start, self->y_up);
    if (!copy_pieces(path, route))
        return diag_no_memory(self->report);
    bool smooth =
        kind_of_row(self) == KIND_SPLINE && is_polyline(route->pieces, route->piece_count);
    if (smooth)
        spline_smooth(path->drawn, path->drawn_count);
    self->first_row.given[SET_KIND][0] = true;
    self->first_row.values[SET_KIND][0] = smooth ? KIND_SPLINE : KIND_ROUTE;
    if (!check_one_timing(self) ||
        !append_leg(self, path_point(end, self->y_up), false, route->where))
        return false;
    last_leg(self)->waypoint_count = path->drawn_count;
    return stops_apply(path, route, self->y_up, &self->stop_trials, self->report) &&
           append_mark(self, LEVEL_CONFIG, route->where);
}

void resolver_add_drawn(resolver *self, const choices *own, const drawn_route *route)
{
    resolver_end_path(self);
    if (self->stopped)
        return;
    open_path(self, own);
    self->broken = !name_and_place(self, route->where) || !append_drawn(self, route);
    self->stopped |= self->path.is_over_limit;
    resolver_end_path(self);
}

const char *resolver_row_name(const resolver *self)
{
    return choices_has(&self->first_row, SET_NAME) ? choices_name(&self->first_row, SET_NAME) : "";
}

void resolver_read_options(resolver *self)
{
    resolver_begin_path(self, self->levels.at[LEVEL_OPTIONS], COMMAND_LINE, true);
    resolver_end_path(self);
}

void resolver_free(resolver *self)
{
    path_free(&self->path);
}
