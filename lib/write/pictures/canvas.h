/* What the parts of the picture writers share. They draw in screen pixels, y down; a y-up table is
 * turned over so that its y = 0 is the screen's bottom edge. */
#ifndef WRITE_PICTURES_CANVAS_H
#define WRITE_PICTURES_CANVAS_H

#include "bake/table.h"
#include "write/decimal.h"
#include "write/sink.h"

enum { MAX_LABELS = 200 };

#define PAPER "#14161f"
#define FONTS "DejaVu Sans Mono,Menlo,Consolas,monospace"

typedef struct {
    vec low, high;
} box;

typedef struct {
    sink *out;
    box plot;
    double unit;  /* text and strokes are sized in these, so they look alike at any zoom */
    double faint; /* the opacity of a volley's other directions */
    box labels[MAX_LABELS];
    size_t label_count;
} canvas;

/* A coordinate as text. */
#define SVG(value) (decimal_of(value, 3).text)

void box_include(box *self, vec at);

void canvas_screen(const canvas *self, box screen);

/* Ends an element that has been begun, as a thin grey outline. */
void canvas_end_guide(const canvas *self, bool dashed);

/* A line, or with `dashed` a construction line. */
void canvas_line(canvas *self, vec from, vec to, bool dashed);

/* Writes `text` at the free spot nearest to `at`, with a leader line if that is far. */
void canvas_label(canvas *self, vec at, const char *text, const char *color);

#endif
