#include "drawn/drawings.h"

#include "drawn/outline.h"
#include "spec/word.h"

#include <stdio.h>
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

static bool run_gives_frames(const resolver *paths)
{
    const layer *options = paths->levels.at[LEVEL_OPTIONS];
    return layer_has(options, SET_FRAMES) ||
           (!layer_has(options, SET_SPEED) &&
            layer_has(paths->levels.at[LEVEL_CONFIG], SET_FRAMES));
}

static void resolve_shape(drawings *self, const drawn_shape *shape, const char *name)
{
    layer own = {0};
    if (!layer_set(&own, SET_NAME, name, (origin){shape->where, "name", 0}, self->report) ||
        !inherit_for_shape(self->groups->open[shape->group.depth].settings, shape,
                           run_gives_frames(self->paths), &own, self->report))
        return;
    drawn_route route = {
        .pieces = shape->pieces, .piece_count = shape->piece_count, .where = shape->where};
    groups_lend_stops(self->groups, shape->group, &route);
    diag_mark before = diag_here(self->report);
    resolver_add_drawn(self->paths, &own, &route);
    forget_repeats(self->report, before);
}

static bool take_shape(void *context, const drawn_shape *shape)
{
    drawings *self = context;
    if (!outline_place(shape->pieces, shape->piece_count, scale_of(self)))
        return refuse_size(self, shape->where);
    if (!outline_has_length(shape->pieces, shape->piece_count)) {
        typed_ignore_all(shape->settings, "a shape of no length is no path", self->report);
        return true;
    }
    self->shapes++;
    char name[MAX_NAME + 1];
    make_identifier(shape->name, name);
    if (patterns_keep(self->paths->only, name))
        resolve_shape(self, shape, name);
    else
        self->has_left_out = true;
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
    groups_enter(self->groups, group, settings, self->report);
}

static void list_layer(drawings *self, const char *name)
{
    char quoted[sizeof(excerpt) + 2];
    (void)snprintf(quoted, sizeof quoted, "\"%s\"", diag_excerpt(name).text);
    if (strstr(self->layer_list, quoted))
        return;
    size_t used = strlen(self->layer_list);
    size_t room = sizeof self->layer_list - used;
    self->more_layers = strlen(quoted) + sizeof ", " > room;
    if (!self->more_layers)
        (void)snprintf(self->layer_list + used, room, "%s%s", used ? ", " : "", quoted);
}

static void meet_layer(void *context, const char *name)
{
    drawings *self = context;
    for (size_t i = 0; i < self->options.layer_count; i++)
        self->layers_met[i] |= strcmp(name, self->options.layers[i]) == 0;
    if (self->options.layer_count && *name && !self->more_layers)
        list_layer(self, name);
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
    self->layers_met = calloc(self->options.layer_count + 1, sizeof *self->layers_met);
    self->cut_short = !self->layers_met;
    return self->layers_met || diag_no_memory(report);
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
                         .context = self};
    size_t before = self->shapes;
    if (!self->first_file)
        self->first_file = file->name;
    self->has_left_out = false;
    self->groups = calloc(1, sizeof *self->groups);
    if (!(self->groups ? read(file, &sink, self->report) : diag_no_memory(self->report)))
        self->cut_short = true;
    else if (self->shapes == before && !self->options.layer_count)
        diag_error(self->report, (place){file->name, 1},
                   "it has no shapes to bake; draw a path, polyline, polygon or ellipse on a "
                   "visible layer, or name a hidden one with --layer");
    else if (!self->has_left_out && !self->report->errors)
        groups_check_stops(self->groups, self->report);
    resolver_end_path(self->paths);
    free(self->groups);
}

static void check_layers(const drawings *self)
{
    if (!self->first_file) {
        diag_invalid(self->report, COMMAND_LINE,
                     "--layer applies only to drawings, and none was given; drop it");
        return;
    }
    place where = {self->first_file, 1};
    bool all_met = true;
    for (size_t i = 0; i < self->options.layer_count; i++)
        if (!self->layers_met[i])
            all_met = diag_error(self->report, where, "--layer \"%s\" matches nothing; %s%s%s",
                                 diag_excerpt(self->options.layers[i]).text,
                                 *self->layer_list ? "the layers are " : "no layer has a name",
                                 self->layer_list, self->more_layers ? " and more" : "");
    if (all_met && !self->shapes)
        diag_error(self->report, where,
                   "the layers that --layer picks have no shapes to bake; draw a path, polyline, "
                   "polygon or ellipse there");
}

void drawings_finish(drawings *self)
{
    if (self->options.layer_count && !self->cut_short && !self->paths->stopped &&
        !diag_full(self->report))
        check_layers(self);
    if (self->options.scale > 0 && !self->first_file && !self->report->errors)
        diag_warning(self->report, COMMAND_LINE,
                     "--scale is ignored, since it scales drawings and no input is one; drop it");
    free(self->layers_met);
}
