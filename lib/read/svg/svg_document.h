/* An SVG file's elements in document order, each with the facts that do not depend on where a `use`
 * copies it. */
#ifndef READ_SVG_SVG_DOCUMENT_H
#define READ_SVG_SVG_DOCUMENT_H

#include "curve/vec.h"
#include "read/drawn/typed.h"
#include "read/drawn/xml.h"
#include "read/svg/svg_style.h"

typedef enum {
    SVG_OTHER, /* neither it nor anything in it is drawn where it stands */
    SVG_GROUP,
    SVG_SWITCH,
    SVG_VIEWPORT,
    SVG_SYMBOL,
    SVG_USE,
    SVG_SHAPE,
} svg_role;

typedef struct {
    const xml_element *element;
    svg_role role;
    uint32_t number;            /* among the elements of its type, from 1 */
    uint32_t descendants;       /* the nodes that follow it are these */
    uint32_t bytes;             /* about its tag's size in the file */
    uint8_t traits[SVG_TRAITS]; /* an svg_answer for each */
    /* What the walk has found out. */
    bool is_chosen;    /* it is in a layer that is asked for */
    bool holds_chosen; /* such a layer is in it */
    bool is_used;      /* it has given a stroke or a stop */
} svg_node;

typedef struct {
    xml_tree tree;
    svg_node *nodes; /* the root is the first */
    struct svg_id *ids;
    size_t id_count;
    bool may_have_stops;
    vec page; /* the size that the root's style gives it; a side is NaN where that gives none */
} svg_document;

/* Returns false after reporting a fault. Either way, the document is to be freed. */
bool svg_document_read(const source *file, svg_document *self, diag *report);
void svg_document_free(svg_document *self);

/* The first element with this id, or null. */
svg_node *svg_document_find(const svg_document *self, const char *id);

/* An element's inkscape:label, or null. */
const char *svg_label(const xml_element *element);

/* Adds an element's data-arc- attributes, a level farther away than any that the list has. */
bool svg_gather(const xml_element *element, typed_list *settings, diag *report);

#endif
