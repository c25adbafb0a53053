/* Robert Penner's thirty eases: each maps the share of a leg's time to its progress. */
#ifndef CURVE_EASE_H
#define CURVE_EASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* EASE_NONE, or one of the thirty. */
typedef uint8_t ease;

enum { EASE_NONE, EASE_COUNT = 31 };

/* Reads `none`, or `in`, `out` or `in-out` and then a family, which is `quad` if left out. Letter
 * case, separators and a leading `ease` do not matter. False for any other name. */
bool ease_named(const char *name, size_t size, ease *result);

typedef struct {
    char text[sizeof "in-out-elastic"];
} ease_label;

/* The usual name of one of the thirty. */
ease_label ease_name(ease self);

/* For a time from 0 to 1, and exact at both. Back and elastic pass beyond them on the way. */
double ease_progress(ease self, double time);

#endif
