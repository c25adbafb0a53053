#include "read/drawn/drawings.h"

#include "base/word.h"
#include "curve/spline.h"
#include "read/drawn/outline.h"

#include <stdlib.h>
#include <string.h>

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static void make_identifier(const char *drawn, char name[MAX_NAME + 1])
{
    size_t length = 0;
    if (is_digit(*drawn))
        name[length++] = '_';
    for (; *drawn && length < MAX_NAME; drawn++)
        if (!length || !continues_character(*drawn))
            name[length++] = (char)(is_letter(*drawn) || is_digit(*drawn) ? *drawn : '_');
    name[length] = '\0';
}

static double scale_of(const drawings *self)
{
    return self->options.scale > 0 ? self->options.scale : 1;
}

static bool refuse_size(const drawings *self, place where)
{
    return diag_error(self->report, where, "this is too large to be placed at --scale %g",
                      scale_of(self));
}

static run_settings run_of(const drawings *self)
{
    const levels *given = &self->paths->levels;
    return (run_settings){given->at[LEVEL_OPTIONS], given->at[LEVEL_CONFIG],
                          self->options.scale > 0};
}

static drawn_route route_of(drawings *self, const drawn_shape *shape)
{
    drawn_route route = {shape->pieces, shape->piece_count,
                         .stop_reach = (double)STOP_REACH * scale_of(self), .where = shape->where};
    groups_lend_stops(self->groups, shape->group, &route);
    return route;
}

/* A route that --only or --class leaves out still accounts for its stops. Its settings are not
 * read, so it is tried both as it was drawn and as a spline. */
static void leave_out(drawings *self, const drawn_shape *shape)
{
    drawn_route route = route_of(self, shape);
    stops_account(&route, &self->left_out_trials);
    size_t count = 0;
    for (size_t i = 0; i < shape->piece_count; i++) {
        if (shape->pieces[i].kind != PIECE_STRAIGHT)
            return;
        if (outline_has_length(&shape->pieces[i], 1))
            shape->pieces[count++] = shape->pieces[i];
    }
    spline_smooth(shape->pieces, count);
    route.piece_count = count;
    stops_account(&route, &self->left_out_trials);
}

static void resolve_shape(drawings *self, const drawn_shape *shape, const char *name)
{
    choices own = {0};
    if (!choices_set(&own, SET_NAME, name, (origin){shape->where, "name", 0}, self->report) ||
        !inherit_for_shape(self->groups->open[shape->group.depth].settings, shape, run_of(self),
                           &own, self->report))
        return;
    drawn_route route = route_of(self, shape);
    diag_checkpoint before = diag_here(self->report);
    resolver_add_drawn(self->paths, &own, &route);
    forget_repeats(self->report, before);
}

static void skip_other_class(void *context, drawn_group group)
{
    drawings *self = context;
    groups_excuse_stops(self->groups, group);
}

static void take_other_class(drawings *self, const drawn_shape *shape)
{
    if (!outline_place(shape->pieces, shape->piece_count, scale_of(self))) {
        skip_other_class(self, shape->group);
    } else if (outline_has_length(shape->pieces, shape->piece_count)) {
        self->shapes++;
        leave_out(self, shape);
    }
}

static bool take_shape(void *context, const drawn_shape *shape)
{
    drawings *self = context;
    if (shape->is_other_class) {
        take_other_class(self, shape);
        return true;
    }
    if (!outline_place(shape->pieces, shape->piece_count, scale_of(self)))
        return refuse_size(self, shape->where);
    if (!outline_has_length(shape->pieces, shape->piece_count)) {
        for (size_t i = 0; i < shape->settings->count; i++)
            if (!typed_check_no_stop(&shape->settings->items[i], self->report))
                return false;
        typed_ignore_all(shape->settings, "a shape of no length is no path", self->report);
        return true;
    }
    self->shapes++;
    self->shapes_of_class++;
    char name[MAX_NAME + 1];
    make_identifier(shape->name, name);
    if (patterns_keep(self->paths->only, name))
        resolve_shape(self, shape, name);
    else
        leave_out(self, shape);
    return !self->paths->stopped && !diag_full(self->report);
}

static bool take_stop(void *context, const drawn_point *stop)
{
    drawings *self = context;
    vec at = vec_scale(stop->at, scale_of(self));
    if (!outline_is_finite(at))
        return refuse_size(self, stop->where);
    return groups_add_stop(self->groups, stop, at, self->report) && !diag_full(self->report);
}

static void enter_group(void *context, drawn_group group, const typed_list *settings)
{
    drawings *self = context;
    groups_enter(self->groups, group, settings, run_of(self), self->report);
}

static void meet_hidden(void *context, const drawn_hidden *shape)
{
    drawings *self = context;
    char name[MAX_NAME + 1];
    if (shape->name)
        make_identifier(shape->name, name);
    hidden_note(&self->hidden, shape, shape->name ? name : NULL, self->report);
    groups_add_hidden(self->groups, shape->group);
}

static void meet_layer(void *context, const char *name)
{
    drawings *self = context;
    asked_meet(&self->layers, name, strlen(name));
}

static const source *open_beside(void *context, const source *drawing, const char *path,
                                 const char **cause)
{
    const drawing_options *options = &((drawings *)context)->options;
    *cause = "no other file can be read";
    return options->open_beside ? options->open_beside(options->context, drawing, path, cause)
                                : NULL;
}

bool drawings_start(drawings *self, const drawing_options *options, resolver *paths, diag *report)
{
    *self = (drawings){.paths = paths, .report = report};
    if (options)
        self->options = *options;
    self->cut_short =
        !hidden_start(&self->hidden, paths->only) ||
        !asked_start(&self->layers, self->options.layers, self->options.layer_count) ||
        !asked_start(&self->classes, self->options.classes, self->options.class_count);
    return !self->cut_short || diag_no_memory(report);
}

void drawings_read(drawings *self, drawing_reader *read, const source *file)
{
    drawing_sink sink = {.layers = self->options.layers,
                         .layer_count = self->options.layer_count,
                         .meet_layer = meet_layer,
                         .enter = enter_group,
                         .take = take_shape,
                         .take_stop = take_stop,
                         .open_beside = open_beside,
                         .context = self,
                         .meet_hidden = meet_hidden,
                         .classes = self->classes.count ? &self->classes : NULL,
                         .skip_other_class = skip_other_class};
    size_t before = self->shapes;
    if (!self->first_file)
        self->first_file = file->name;
    self->hidden.noted_layer = NULL;
    self->groups = calloc(1, sizeof *self->groups);
    if (!(self->groups ? read(file, &sink, self->report) : diag_no_memory(self->report)))
        self->cut_short = true;
    else if (self->shapes == before && !self->layers.count && !self->classes.count)
        diag_error(self->report, (place){file->name, 1},
                   "it has no shapes to bake; draw a path, polyline, polygon or ellipse on a "
                   "visible layer, or name a hidden one with --layer");
    else if (!self->report->errors)
        groups_check_stops(self->groups, scale_of(self), self->report);
    resolver_end_path(self->paths);
    free(self->groups);
}

static void refuse_without_drawing(const drawings *self, const char *option)
{
    diag_invalid(self->report, COMMAND_LINE,
                 "%s applies only to drawings, and none was given; drop it", option);
}

/* `shapes` is how many the option has picked. Returns false after reporting a fault. */
static bool check_asked(const drawings *self, const asked_names *asked, asked_wording words,
                        size_t shapes, const char *if_no_shapes)
{
    if (!asked->count)
        return true;
    if (!self->first_file) {
        refuse_without_drawing(self, words.option);
        return false;
    }
    place where = {self->first_file, 1};
    return asked_check_met(asked, words, where, self->report) &&
           (shapes || diag_error(self->report, where, "%s", if_no_shapes));
}

void drawings_finish(const drawings *self)
{
    static const asked_wording LAYER = {"--layer", "the layers are ", "no layer has a name"};
    static const asked_wording CLASS = {"--class", "the paths that were read have the classes ",
                                        "no path that was read has a class"};
    if (!self->cut_short && !self->paths->stopped && !diag_full(self->report) &&
        check_asked(self, &self->layers, LAYER, self->shapes,
                    "the layers that --layer picks have no shapes to bake; draw a path, polyline, "
                    "polygon or ellipse there"))
        check_asked(self, &self->classes, CLASS, self->shapes_of_class,
                    "the shapes that --class picks have no length; give the class to a route");
    if (self->options.scale > 0 && !self->first_file && !self->report->errors)
        refuse_without_drawing(self, "--scale");
}

void drawings_free(drawings *self)
{
    hidden_free(&self->hidden);
    asked_free(&self->layers);
    asked_free(&self->classes);
}
