/* A Tiled map is a tree of groups, whose leaves are layers. Offsets add up on the way down, and
 * the objects of object layers are the shapes. A tileset's own objects are outside that tree.
 * The tree is walked twice, first for the stops, since a stop may be drawn after its route. */
#include "read/tiled/tmx_object.h"
#include "read/tiled/tmx_properties.h"

#include <stdlib.h>
#include <string.h>

/* The map, a group or a layer, while the walk is inside it. */
typedef struct {
    const xml_element *element;
    const xml_element *hider; /* the innermost hidden layer so far, or null */
    vec offset;
    size_t shapes_before;
    bool is_chosen; /* by --layer, or by the lack of it */
    bool is_read;   /* chosen, and not hidden */
} scope;

static bool is_layer(const xml_element *element)
{
    return xml_is(element, "group") || xml_is(element, "objectgroup");
}

/* The group or object layer after this one, or after the map, in the file's order. Null at the
 * end. Keeps `depth`, which is 0 at the map. */
static const xml_element *next_layer(const xml_element *at, size_t *depth)
{
    do {
        if (at->first_child && (!*depth || xml_is(at, "group"))) {
            at = at->first_child;
            ++*depth;
            continue;
        }
        for (; at && !at->next; at = at->parent)
            --*depth;
        at = at ? at->next : NULL;
    } while (at && !is_layer(at));
    return at;
}

/* Staggered and hexagonal maps keep their objects in the screen's pixels; others do not. */
static bool check_orientation(const xml_element *map, diag *report)
{
    const char *orientation = xml_value(map, "orientation");
    return !orientation || strcmp(orientation, "orthogonal") == 0 ||
           strcmp(orientation, "staggered") == 0 || strcmp(orientation, "hexagonal") == 0 ||
           diag_error(report, map->where,
                      "the map is %s, so its objects are not placed in the screen's pixels; draw "
                      "the routes on an orthogonal map",
                      diag_excerpt(orientation).text);
}

static bool has_value(const xml_element *layer, const char *attribute, const char *wanted)
{
    const char *value = xml_value(layer, attribute);
    return value && strcmp(value, wanted) == 0;
}

static bool names_a_layer(const xml_element *map, const char *name)
{
    size_t depth = 0;
    const xml_element *layer = next_layer(map, &depth);
    while (layer && !has_value(layer, "name", name))
        layer = next_layer(layer, &depth);
    return layer;
}

/* --layer 3 picks the layer whose id is 3, unless a layer is named "3". For each --layer, `is_name`
 * says whether some layer has that name. */
static bool is_asked_for(const tmx_reader *reader, const xml_element *layer, const bool *is_name)
{
    const drawing_sink *sink = reader->templates.sink;
    const char *name = xml_value(layer, "name");
    if (name && *name && reader->wants_stops)
        sink->meet_layer(sink->context, name);
    bool asked = false;
    for (size_t i = 0; i < sink->layer_count; i++) {
        if (!has_value(layer, is_name[i] ? "name" : "id", sink->layers[i]))
            continue;
        asked = true;
        if (!is_name[i] && reader->wants_stops)
            sink->meet_layer(sink->context, sink->layers[i]);
    }
    return asked;
}

static bool add_offset(const xml_element *layer, vec *offset, diag *report)
{
    vec own = {0, 0};
    if (!tmx_number(layer, "offsetx", &own.x, report) ||
        !tmx_number(layer, "offsety", &own.y, report))
        return false;
    *offset = vec_add(*offset, own);
    return true;
}

/* Old versions could move a layer by whole tiles, and programs differ on what that does. */
static bool check_unshifted(const xml_element *layer, diag *report)
{
    vec tiles = {0, 0};
    if (!tmx_number(layer, "x", &tiles.x, report) || !tmx_number(layer, "y", &tiles.y, report))
        return false;
    return (tiles.x == 0 && tiles.y == 0) ||
           diag_error(report, layer->where,
                      "the layer is moved by x and y, in tiles, which Tiled no longer supports; "
                      "use offsetx and offsety, in pixels");
}

static bool read_objects(tmx_reader *reader, const scope *own, drawn_group group)
{
    tmx_site site = {group, own->offset, 0};
    if (own->is_read && !check_unshifted(own->element, reader->report))
        return false;
    for (const xml_element *child = own->element->first_child; child; child = child->next) {
        if (!xml_is(child, "object"))
            continue;
        site.ordinal++;
        if (own->is_read && !tmx_read_object(reader, child, site))
            return false;
        if (!own->is_read && !reader->wants_stops)
            tmx_pass_hidden(reader, child, own->hider, site);
    }
    return true;
}

static bool enter(tmx_reader *reader, scope *own, drawn_group group)
{
    own->shapes_before = reader->shapes;
    if (reader->wants_stops)
        return true;
    typed_list settings;
    settings.count = 0;
    if (!tmx_gather(own->element, (typed_setting){.is_lenient = true}, &settings, reader->report))
        return false;
    const drawing_sink *sink = reader->templates.sink;
    sink->enter(sink->context, group, &settings);
    return true;
}

/* Says which of the settings here have reached no shape. */
static void leave(const tmx_reader *reader, const scope *own)
{
    if (reader->wants_stops || !own->is_read)
        return;
    diag *report = reader->report;
    for (const xml_element *child = own->element->first_child; child; child = child->next) {
        if (xml_is(child, "properties")) {
            if (reader->shapes == own->shapes_before)
                tmx_ignore_within(child, "there is no visible path to inherit it", report);
        } else if (!is_layer(child) && !xml_is(child, "object")) {
            tmx_ignore_within(child, "a tileset, tile layer or image layer holds no paths", report);
        }
    }
}

static bool read_layers(tmx_reader *reader, const xml_element *map, const bool *is_name)
{
    bool reads_all = reader->templates.sink->layer_count == 0;
    scope scopes[MAX_GROUP_DEPTH] = {{map, .is_chosen = reads_all, .is_read = reads_all}};
    drawn_group group = {0, 0};
    if (!enter(reader, scopes, group))
        return false;
    size_t depth = 0;
    for (const xml_element *layer = map; (layer = next_layer(layer, &depth));) {
        for (size_t open = group.depth; open >= depth; open--)
            leave(reader, &scopes[open]);
        group = (drawn_group){group.number + 1, (uint16_t)depth};
        scope *own = &scopes[depth];
        *own = scopes[depth - 1];
        own->element = layer;
        bool is_asked = is_asked_for(reader, layer, is_name);
        own->is_chosen |= is_asked;
        own->is_read = is_asked || (own->is_read && !tmx_is_hidden(layer));
        if (tmx_is_hidden(layer))
            own->hider = layer;
        if (!add_offset(layer, &own->offset, reader->report) || !enter(reader, own, group))
            return false;
        if (own->is_chosen && xml_is(layer, "objectgroup") && !read_objects(reader, own, group))
            return false;
    }
    for (size_t open = group.depth + 1U; open-- > 0;)
        leave(reader, &scopes[open]);
    return true;
}

static bool read_map(const source *file, const xml_element *map, const drawing_sink *sink,
                     diag *report)
{
    bool *is_name = calloc(sink->layer_count + 1, sizeof *is_name);
    if (!is_name)
        return diag_no_memory(report);
    for (size_t i = 0; i < sink->layer_count; i++)
        is_name[i] = names_a_layer(map, sink->layers[i]);
    tmx_reader reader = {
        .templates = {.map = file, .sink = sink}, .report = report, .wants_stops = true};
    bool read = read_layers(&reader, map, is_name);
    reader.wants_stops = false;
    reader.templates.bytes_used = 0; /* the first pass has counted every use */
    read = read && read_layers(&reader, map, is_name);
    tmx_templates_free(&reader.templates);
    free(reader.pieces);
    free(is_name);
    return read;
}

bool tmx_read(const source *file, const drawing_sink *sink, diag *report)
{
    xml_tree tree;
    bool read = tmx_parse(file, "map", &tree, report) && check_orientation(tree.root, report) &&
                read_map(file, tree.root, sink, report);
    xml_free(&tree);
    return read;
}
