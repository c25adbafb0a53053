/* The files of a Tiled map: the map itself, and the templates that its objects borrow from. */
#ifndef READ_TILED_TMX_TEMPLATES_H
#define READ_TILED_TMX_TEMPLATES_H

#include "read/drawn/drawing.h"
#include "read/drawn/xml.h"

/* Each template is read once. Starts as zeros but for `map` and `sink`. */
typedef struct {
    const source *map;
    const drawing_sink *sink;
    struct tmx_template *items; /* sorted by path */
    size_t count, capacity;
    size_t bytes_used;
} tmx_templates;

/* Reads a file of Tiled's whose outermost element must be `root`. The caller frees the tree,
 * whatever the result. */
bool tmx_parse(const source *file, const char *root, xml_tree *tree, diag *report);

/* The <object> of the template at `path`, which `where` names. Null after reporting a fault. */
const xml_element *tmx_template_object(tmx_templates *known, const char *path, place where,
                                       diag *report);

void tmx_templates_free(tmx_templates *known);

#endif
