/* What the parts of the picture writers share. They draw in screen pixels, y down; a y-up table is
 * turned over so that its y = 0 is the screen's bottom edge. */
#ifndef EMIT_CANVAS_H
#define EMIT_CANVAS_H

#include "bake/table.h"
#include "emit/backdrop.h"
#include "emit/decimal.h"
#include "emit/sink.h"

enum { MAX_LABELS = 200 };

#define PAPER "#14161f"
#define FONTS "DejaVu Sans Mono,Menlo,Consolas,monospace"

typedef struct {
    vec low, high;
} box;

typedef struct {
    sink *out;
    box plot;
    double
        unit; /* sizes of text and strokes are multiples of this, so they look alike at any zoom */
    double faint; /* the opacity of a volley's other directions */
    box labels[MAX_LABELS];
    size_t label_count;
} canvas;

/* A coordinate as text. */
#define SVG(value) (decimal_of(value, 3).text)

void box_include(box *self, vec at);

void canvas_screen(const canvas *self);

/* Ends an element that has been begun, as a thin grey outline. */
void canvas_end_guide(const canvas *self, bool dashed);

/* A line, or with `dashed` a construction line. */
void canvas_line(canvas *self, vec from, vec to, bool dashed);

/* Writes `text` at the free spot nearest to `at`, with a leader line if that is far. */
void canvas_label(canvas *self, vec at, const char *text, const char *color);

/* This reads every table, so ask once for a file. */
bool backdrop_is_y_up(const table_set *set);

/* Where the level's image lies. */
box backdrop_bounds(const backdrop *self, bool y_up);

/* Embeds the image, once in a file, for any number of backdrop_draw. */
void backdrop_define(const backdrop *self, bool y_up, sink *out);

void backdrop_draw(const backdrop *self, bool y_up, const canvas *picture);

/* Both need a path of one arc leg. */
void construction_include(const table *arc, box *bounds);
void construction_draw(const table *arc, canvas *picture);

#endif
