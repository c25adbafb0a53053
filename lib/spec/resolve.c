/* How rows become paths.
 *
 * A reader hands over one row at a time, as a layer of settings. The first row of a path opens it,
 * and each later row adds a leg, or only a point if it continues a route. When the next path opens,
 * or the file ends, the finished path goes to the sink.
 *
 * A row seldom gives every setting. Each is looked up in five levels, and the first that has it
 * wins: the row itself, its path's first row, the options, the config and the defaults (levels.h).
 * This file keeps those levels and the path's shape; decide.c reads one leg's settings from them.
 *
 * After a fault the path is `broken`: its later rows are passed over, and the next path is read as
 * usual. After a fault that every path would repeat, the resolver is `stopped`. */
#include "spec/resolve.h"

#include "curve/spline.h"
#include "spec/decide.h"

#include <stdlib.h>
#include <string.h>

static const layer NO_SETTINGS;

static double run_value(const run_layers *layers, setting_id id)
{
    return (layer_has(&layers->options, id) ? &layers->options : &layers->config)->values[id][0];
}

run_spec resolve_run(const run_layers *layers)
{
    bool headed =
        layer_has(&layers->options, SET_HEADINGS) || layer_has(&layers->config, SET_HEADINGS);
    return (run_spec){
        .y_up = run_value(layers, SET_Y_UP) != 0,
        .absolute = run_value(layers, SET_ABSOLUTE) != 0,
        .region = (region)run_value(layers, SET_REGION),
        .headings = (uint8_t)(headed ? 8U << (unsigned)run_value(layers, SET_HEADINGS) : 0),
    };
}

void resolver_init(resolver *self, const run_layers *layers, path_sink sink, diag *report)
{
    *self = (resolver){.sink = sink, .report = report, .y_up = resolve_run(layers).y_up};
    self->only = &layers->only;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].preset)
            layer_set(&self->defaults, id, SETTINGS[id].preset, (origin){.label = ""}, report);
    self->levels.at[LEVEL_FIRST] = &self->first_row;
    self->levels.at[LEVEL_OPTIONS] = &layers->options;
    self->levels.at[LEVEL_CONFIG] = &layers->config;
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

/* Where a free leg ends is not known yet, so nothing stays there. */
static bool stays_at(const resolver *self, point to)
{
    const path_spec *path = &self->path;
    if (path->leg_count && !setting_applies(SET_TO, last_leg(self)->kind))
        return false;
    point start = path->leg_count ? last_leg(self)->to : path->from;
    return start.x == to.x && start.y == to.y;
}

/* Frames stand beside a speed only for a free leg, and other legs may inherit from a level that was
 * meant for one. A fault of the options or the config would repeat for every path, so it stops. */
static bool check_one_timing(resolver *self)
{
    for (unsigned level = 0; level < LEVELS; level++) {
        const layer *giver = self->levels.at[level];
        if (!layer_has(giver, SET_FRAMES) || !layer_has(giver, SET_SPEED) || level == LEVEL_FIRST)
            continue;
        if (kind_of_row(self) == KIND_FREE ||
            (layer_has(giver, SET_KIND) && giver->values[SET_KIND][0] == (double)KIND_FREE))
            continue;
        place where = giver->timed_at;
        self->stopped = level >= LEVEL_OPTIONS;
        return diag_invalid(self->report, where,
                            "%s %g and %s %g are both given, and each sets the timing; keep one",
                            layer_label(giver, SET_FRAMES, where).text,
                            giver->values[SET_FRAMES][0], layer_label(giver, SET_SPEED, where).text,
                            giver->values[SET_SPEED][0]);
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
    if (spec->kind == KIND_FREE && layer_has(self->levels.at[LEVEL_OWN], SET_TO))
        return diag_invalid(self->report, spec->where,
                            "a free leg has no target; %s, or give another kind",
                            spec->where.file ? "leave x1 and y1 empty" : "drop --to");
    if (decide_leg(&self->levels, (leg_context){path->leg_count > 0, in_place}, spec, self->report))
        return true;
    self->stopped = self->report->usage;
    return false;
}

static bool append_leg(resolver *self, point to, bool in_place, place where)
{
    path_spec *path = &self->path;
    const layer *own = self->levels.at[LEVEL_OWN];
    leg_spec spec = {where, kind_of_row(self), to, .first_waypoint = path->waypoint_count};
    if (!decide_row(self, in_place, &spec))
        return false;
    if (self->own_arrive)
        diag_warning(self->report, last_leg(self)->where,
                     "arrive only cuts a path's last leg, and is ignored here; remove it");
    self->own_arrive = path->leg_count && spec.has_arrive && layer_has(own, SET_ARRIVE);
    self->joinable = kind_joins_rows(spec.kind) && !(in_place && layer_has(own, SET_FRAMES));
    leg_spec *added = path_add_leg(path, where, self->report);
    if (added)
        *added = spec;
    return added != NULL;
}

static bool only_adds_a_point(const resolver *self)
{
    const layer *own = self->levels.at[LEVEL_OWN];
    return self->joinable && kind_of_row(self) == last_leg(self)->kind &&
           !layer_has(own, SET_FRAMES) && !layer_has(own, SET_SPEED);
}

static void warn_of_settings_on_a_point(const resolver *self, place where)
{
    const layer *own = self->levels.at[LEVEL_OWN];
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (layer_has(own, id) && id != SET_TO && id != SET_KIND &&
            (SETTINGS[id].scope == SCOPE_LEG || !setting_applies(id, last_leg(self)->kind)))
            diag_warning(self->report, where,
                         "%s is ignored, as this row only adds a point to the %s; remove it, or "
                         "start a leg here with frames or a speed",
                         layer_label(own, id, where).text, kind_name(last_leg(self)->kind));
}

static bool append_target(resolver *self, point to, place where)
{
    if (only_adds_a_point(self))
        warn_of_settings_on_a_point(self, where);
    else if (!append_leg(self, to, stays_at(self, to), where))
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
    return path_add_mark(&self->path, self->levels.at[level]->mark, site, where, self->report);
}

/* A first row without a target takes those of the options or the config. */
static bool append_first_legs(resolver *self, place where)
{
    unsigned level = level_of(&self->levels, SET_TO);
    if (!setting_applies(SET_DIRECTIONS, kind_of_row(self)))
        self->path.directions = 0;
    if (!setting_applies(SET_TO, kind_of_row(self)))
        return append_leg(self, self->path.from, false, where);
    if (level == LEVELS && !where.file)
        return diag_invalid(
            self->report, where,
            "there is no target; give --to X,Y or a shot list (see arcbake --help)");
    if (level == LEVELS)
        return diag_error(self->report, where, "path %s has no target; fill in x1 and y1",
                          self->path.name);
    const layer *giver = self->levels.at[level];
    bool valid = append_target(
        self, giver->target_count ? giver->targets[0] : point_of(&self->levels, SET_TO), where);
    self->levels.at[LEVEL_OWN] = &NO_SETTINGS;
    for (size_t i = 1; valid && i < giver->target_count; i++)
        valid = append_target(self, giver->targets[i], where);
    return valid;
}

static bool decide_path(resolver *self, place where)
{
    path_spec *path = &self->path;
    unsigned name_level = level_of(&self->levels, SET_NAME);
    if (where.file && name_level == LEVEL_DEFAULTS)
        return diag_error(self->report, where,
                          "this row starts a path and has no name; fill in the name column, or "
                          "for a later leg %s",
                          self->has_no_legs
                              ? "add x0 and y0 columns, and fill them in only where a path starts"
                              : "leave x0 and y0 empty");
    memcpy(path->name, self->levels.at[name_level]->name, sizeof path->name);
    path->from = point_of(&self->levels, SET_FROM);
    path->count = (uint32_t)value_of(&self->levels, SET_COUNT);
    path->spread = value_of(&self->levels, SET_SPREAD);
    path->directions = (uint16_t)value_of(&self->levels, SET_DIRECTIONS);
    path->number = (number_format)value_of(&self->levels, SET_NUMBER);
    path->play = (play_order)value_of(&self->levels, SET_PLAY);
    path->reach_x = (uint16_t)part_of(&self->levels, SET_REACH, 0);
    path->reach_y = (uint16_t)part_of(&self->levels, SET_REACH, 1);
    return true;
}

static void open_path(resolver *self, const layer *row)
{
    self->open = true;
    self->own_arrive = self->joinable = false;
    self->first_row = *row;
    self->levels.at[LEVEL_OWN] = &self->first_row;
    self->path.leg_count = self->path.waypoint_count = self->path.drawn_count = 0;
    self->path.mark_count = 0;
}

void resolver_begin_path(resolver *self, const layer *row, place where, bool valid)
{
    resolver_end_path(self);
    if (self->stopped)
        return;
    open_path(self, row);
    self->broken = !valid || !check_one_timing(self) || !decide_path(self, where) ||
                   !append_first_legs(self, where) || !append_mark(self, LEVEL_CONFIG, where);
    self->stopped |= self->path.is_over_limit;
}

/* A spreadsheet's fill-down repeats a path's settings on its legs, which is harmless. */
static bool agrees_with_path(resolver *self, const layer *row, place where)
{
    self->levels.at[LEVEL_OWN] = &NO_SETTINGS;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (layer_has(row, id) && SETTINGS[id].scope == SCOPE_PATH &&
            setting_applies(id, self->path.legs[0].kind) &&
            row->values[id][0] != value_of(&self->levels, id))
            return diag_error(self->report, where,
                              "%s is for the whole path, and this leg's differs; give it in the "
                              "path's first row",
                              SETTINGS[id].option);
    }
    return true;
}

void resolver_add_leg(resolver *self, const layer *row, place where, bool valid)
{
    self->levels.at[LEVEL_OWN] = row;
    if (valid && !layer_has(row, SET_TO) && kind_of_row(self) != KIND_FREE)
        valid = diag_error(self->report, where,
                           "this row is a later leg of the path above, and has no target; fill in "
                           "x1 and y1, or give it a name of its own");
    self->broken = self->broken || !valid || !agrees_with_path(self, row, where);
    if (self->broken)
        return;
    self->levels.at[LEVEL_OWN] = row;
    self->broken = !check_one_timing(self) ||
                   !append_target(self, point_of(&self->levels, SET_TO), where) ||
                   !append_mark(self, LEVEL_OWN, where);
    self->stopped |= self->path.is_over_limit;
}

void resolver_end_path(resolver *self)
{
    if (self->open && !self->broken && !self->sink.take(self->sink.context, &self->path))
        self->stopped = true;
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

void resolver_add_drawn(resolver *self, const layer *own, const drawn_route *route)
{
    resolver_end_path(self);
    if (self->stopped)
        return;
    open_path(self, own);
    self->broken = !decide_path(self, route->where) || !append_drawn(self, route);
    self->stopped |= self->path.is_over_limit;
    resolver_end_path(self);
}

const char *resolver_row_name(const resolver *self)
{
    return layer_has(&self->first_row, SET_NAME) ? self->first_row.name : "";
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
