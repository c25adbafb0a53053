/* The coordinate system in force at an element. A fault in it is kept, not reported: it matters
 * only if a shape is drawn there. */
#ifndef READ_SVG_SVG_SPACE_H
#define READ_SVG_SVG_SPACE_H

#include "read/svg/svg_document.h"
#include "read/svg/svg_transform.h"

typedef struct {
    const xml_element *element; /* null if there is no fault */
    const char *attribute;      /* or null */
    const char *cause;
} svg_fault;

typedef struct {
    affine to_pixels;
    vec viewport;   /* what 100% is, or NaN */
    bool collapsed; /* it has no area, so nothing in it is drawn */
    svg_fault fault;
} svg_space;

/* The space outside the root, whose viewport is the size that the root's style asks for. */
svg_space svg_space_of_page(const svg_document *document);

/* Goes into an element. `use` is the element that copies this very one, or null. */
void svg_space_enter(svg_space *self, const svg_node *node, const xml_element *use);

/* Keeps the first fault. */
void svg_space_fail(svg_space *self, const xml_element *element, const char *attribute,
                    const char *cause);

/* Returns false after reporting the fault, if there is one. */
bool svg_space_check(const svg_space *self, diag *report);

/* An attribute's length, or `otherwise` if it is missing or auto. A size may not be negative. */
double svg_space_size(svg_space *self, const xml_element *element, const char *name, double whole,
                      double otherwise);
vec svg_space_point(svg_space *self, const xml_element *element, const char *x, const char *y);

#endif
