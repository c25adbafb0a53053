#include "read/tiled/tmx_templates.h"

#include "base/array.h"

#include <string.h>

struct tmx_template {
    const char *path;
    xml_tree tree;
    const xml_element *object;
};

bool tmx_parse(const source *file, const char *root, xml_tree *tree, diag *report)
{
    *tree = (xml_tree){0};
    if (text_first_byte(file) == '{') {
        diag_error(report, (place){file->name, 1}, "this %s is JSON; in Tiled, %s", root,
                   strcmp(root, "map") == 0
                       ? "choose File > Save As and save it as TMX (*.tmx)"
                       : "save its object as an XML template (*.tx), or detach it");
        return false;
    }
    if (!xml_read(file, (xml_format){.with_text = "property", .hollow = "data"}, tree, report))
        return false;
    return xml_is(tree->root, root) ||
           diag_error(report, tree->root->where, "this is no Tiled %s: it starts with <%s>", root,
                      diag_excerpt(tree->root->name).text);
}

/* Where `path` is among the known templates, or belongs. */
static size_t position_of(const tmx_templates *known, const char *path)
{
    size_t low = 0;
    for (size_t high = known->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(known->items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool use_bytes(tmx_templates *known, size_t bytes, place where, diag *report)
{
    known->bytes_used += bytes;
    return known->bytes_used <= MAX_TEMPLATE_BYTES ||
           diag_error(report, where,
                      "more than %d MB of templates, counted at each use, which is the limit; "
                      "choose layers with --layer",
                      MAX_TEMPLATE_BYTES >> 20);
}

static bool load(tmx_templates *known, size_t position, const char *path, place where, diag *report)
{
    if (known->count == MAX_TEMPLATE_FILES)
        return diag_error(report, where,
                          "more than %d templates, which is the limit; choose layers with --layer",
                          MAX_TEMPLATE_FILES);
    const char *cause = "";
    const source *file = known->sink->open_beside(known->sink->context, known->map, path, &cause);
    if (!file)
        return diag_error(report, where, "cannot read the template %.300s: %s", path, cause);
    struct tmx_template *items =
        array_reserve(known->items, &known->capacity, known->count + 1, sizeof *items);
    if (!items)
        return diag_no_memory(report);
    known->items = items;
    struct tmx_template *added = &items[position];
    memmove(added + 1, added, (known->count++ - position) * sizeof *items);
    *added = (struct tmx_template){.path = path};
    if (!use_bytes(known, file->size, where, report) ||
        !tmx_parse(file, "template", &added->tree, report))
        return false;
    added->object = xml_child(added->tree.root, "object");
    return added->object ||
           diag_error(report, added->tree.root->where, "the template has no <object>");
}

const xml_element *tmx_template_object(tmx_templates *known, const char *path, place where,
                                       diag *report)
{
    size_t position = position_of(known, path);
    bool is_known = position < known->count && strcmp(known->items[position].path, path) == 0;
    if (!is_known && !load(known, position, path, where, report))
        return NULL;
    const struct tmx_template *found = &known->items[position];
    return use_bytes(known, found->tree.bytes, where, report) ? found->object : NULL;
}

void tmx_templates_free(tmx_templates *known)
{
    for (size_t i = 0; i < known->count; i++)
        xml_free(&known->items[i].tree);
    free(known->items);
}
