#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds)
{
    if (!holds)
        abort();
}

static bool is_finite(vec point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static void check_piece(const piece *self)
{
    require(is_finite(self->start) && is_finite(self->end));
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        require(is_finite(self->controls[0]) && is_finite(self->controls[1]));
        break;
    case PIECE_ELLIPTIC:
        require(is_finite(self->ellipse.center) && is_finite(self->ellipse.across) &&
                is_finite(self->ellipse.down) && isfinite(self->ellipse.from) &&
                isfinite(self->ellipse.sweep));
        break;
    }
}

static void check_settings(const typed_list *settings)
{
    require(settings->count <= MAX_DRAWN_SETTINGS);
    for (size_t i = 0; i < settings->count; i++) {
        const typed_setting *own = &settings->items[i];
        require(strlen(own->key) < strlen(own->label) && strlen(own->value) < MAX_XML_MEMORY);
    }
}

static void check_group(void *context, drawn_group group, const typed_list *settings)
{
    (void)context;
    require(group.depth < MAX_GROUP_DEPTH);
    check_settings(settings);
}

static bool check_stop(void *context, const drawn_point *stop)
{
    require(is_finite(stop->at) && stop->where.line);
    check_group(context, stop->group, stop->settings);
    return true;
}

static bool check_shape(void *context, const drawn_shape *shape)
{
    require(strlen(shape->name) && shape->where.line);
    for (size_t i = 0; i < shape->piece_count; i++) {
        const piece *self = &shape->pieces[i];
        check_piece(self);
        require(!i || (self->start.x == self[-1].end.x && self->start.y == self[-1].end.y));
    }
    check_group(context, shape->group, shape->settings);
    return true;
}

static void check_layer(void *context, const char *name)
{
    (void)context;
    require(strlen(name) < MAX_XML_MEMORY);
}

static const source *give_template(void *context, const source *drawing, const char *path,
                                   const char **cause)
{
    (void)drawing, (void)path;
    const source *beside = context;
    *cause = "there is none";
    return beside->size ? beside : NULL;
}

static bool ignore_path(void *context, const path_spec *path)
{
    (void)context, (void)path;
    return true;
}

/* Settings, inheritance and stops are worked out on the way to the resolver. */
static void resolve(drawing_reader *read, const source *file, const drawing_options *options)
{
    static const run_choices NO_SETTINGS;
    diag *report = fuzz_report();
    resolver paths;
    resolver_init(&paths, &NO_SETTINGS, (path_sink){.take = ignore_path}, report);
    drawings drawn;
    if (drawings_start(&drawn, options, &paths, report))
        drawings_read(&drawn, read, file);
    drawings_finish(&drawn);
    drawings_free(&drawn);
    resolver_free(&paths);
}

static void check_hidden(void *context, const drawn_hidden *shape)
{
    (void)context;
    require((!shape->name || *shape->name) && (!shape->layer || *shape->layer));
}

void fuzz_drawing(bool (*read)(const source *, const drawing_sink *, diag *), const uint8_t *data,
                  size_t size)
{
    static const char *const LAYERS[] = {"routes", "1"};
    const uint8_t *feed = memchr(data, '\f', size);
    size_t drawn = feed ? (size_t)(feed - data) : size;
    source file = fuzz_source(data, drawn);
    source beside = fuzz_source(feed ? feed + 1 : data, feed ? size - drawn - 1 : 0);
    drawing_sink checks = {LAYERS,       size % 3,   check_layer,   check_group,
                           check_shape,  check_stop, give_template, &beside,
                           check_hidden, NULL,       NULL};
    diag *report = fuzz_report();
    bool accepted = read(&file, &checks, report);
    require(accepted == (report->errors == 0));
    resolve(
        read, &file,
        &(drawing_options){LAYERS, size % 3, give_template, &beside, 0.75, LAYERS, size / 3 % 3});
    free(file.bytes);
    free(beside.bytes);
}
