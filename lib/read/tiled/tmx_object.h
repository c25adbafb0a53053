/* From an <object> of a Tiled map to a shape or a stop. */
#ifndef READ_TILED_TMX_OBJECT_H
#define READ_TILED_TMX_OBJECT_H

#include "read/tiled/tmx_templates.h"

/* What lasts from one object of a map to the next. */
typedef struct {
    tmx_templates templates;
    diag *report;
    bool wants_stops;      /* and no shapes, in this pass over the map */
    size_t points, shapes; /* so far */
    piece *pieces;
    size_t piece_capacity;
} tmx_reader;

/* Where an object stands in the map. */
typedef struct {
    drawn_group layer;
    vec offset;     /* its layer's, in all */
    size_t ordinal; /* stands in for an id that an old map lacks */
} tmx_site;

/* Hands the object to the sink if it is visible, and what this pass wants. */
bool tmx_read_object(tmx_reader *reader, const xml_element *own, tmx_site site);

/* Tells the sink of an object in a hidden layer, if it may be a path. `layer` is the innermost
 * hidden one. No template is read, so nothing in that layer can fail the run. */
void tmx_pass_hidden(const tmx_reader *reader, const xml_element *own, const xml_element *layer,
                     tmx_site site);

/* Reads an attribute into `value`, which an absent one leaves as it was. */
bool tmx_number(const xml_element *element, const char *name, double *value, diag *report);

/* Whether the element itself is marked as hidden. */
bool tmx_is_hidden(const xml_element *element);

#endif
