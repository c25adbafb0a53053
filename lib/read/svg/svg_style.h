/* As much of CSS as decides whether and where a shape is drawn. A selector may be `*`, a type, a
 * class or an id, or a type with one of the last two: what Inkscape and Illustrator write. A rule
 * with any other selector, or inside @media, sets SVG_IN_DOUBT on every element that it might
 * select. */
#ifndef READ_SVG_SVG_STYLE_H
#define READ_SVG_SVG_STYLE_H

#include "base/diag.h"

typedef enum {
    SVG_DISPLAYED,
    SVG_VISIBLE,
    SVG_CSS_TRANSFORM, /* no: `none`, which cancels the attribute */
    SVG_CSS_PIVOT,     /* transforms turn about another point than the origin */
    SVG_CSS_GEOMETRY,  /* a position, a size or an outline is given as a property */
    SVG_IN_DOUBT,
    /* Unsupported selectors that set only these are ignored. */
    SVG_CSS_CORNER,
    SVG_CSS_WIDTH,
    SVG_CSS_HEIGHT,
    SVG_TRAITS
} svg_trait;

typedef enum { SVG_UNSAID, SVG_NO, SVG_YES } svg_answer;

typedef struct {
    svg_answer answers[SVG_TRAITS];
    uint64_t ranks[SVG_TRAITS]; /* in the cascade */
    double width, height;       /* in pixels where the answer is yes, or NaN for no fixed length */
} svg_style;

typedef struct svg_rule svg_rule;

/* A document's style sheets. Starts as {0}. */
typedef struct {
    svg_rule *rules;
    size_t rule_count, rule_capacity;
    char **texts; /* which the rules point into */
    size_t text_count, text_capacity;
} svg_css;

bool svg_css_add(svg_css *self, const char *css, place where, diag *report);

/* Comes after the last svg_css_add(), and before the first svg_style_select(). */
void svg_css_index(svg_css *self);

void svg_css_free(svg_css *self);

/* These build an element's style from {0}, in any order. */
void svg_style_attribute(svg_style *self, const char *name, const char *value);
void svg_style_select(svg_style *self, const svg_css *css, const char *type, const char *id,
                      const char *classes);
bool svg_style_inline(svg_style *self, const char *declarations, diag *report);

#endif
