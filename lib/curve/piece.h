/* A piece of a curve: straight, cubic, or part of an ellipse. An affine map of any of them is
 * another of its kind, so a drawing's transforms are exact. */
#ifndef CURVE_PIECE_H
#define CURVE_PIECE_H

#include "curve/vec.h"

typedef enum { PIECE_STRAIGHT, PIECE_CUBIC, PIECE_ELLIPTIC } piece_kind;

typedef struct {
    piece_kind kind;
    vec start, end;
    union {
        vec controls[2]; /* a cubic Bezier's */
        /* At angle t the ellipse is at center + across cos t + down sin t. In radians. */
        struct {
            vec center, across, down;
            double from, sweep;
        } ellipse;
    };
} piece;

/* Takes x,y to origin + across x + down y. */
typedef struct {
    vec across, down, origin;
} affine;

static inline piece piece_straight(vec start, vec end)
{
    return (piece){.kind = PIECE_STRAIGHT, .start = start, .end = end};
}

/* A piece runs from its start at u = 0 to its end at u = 1. */
vec piece_point(const piece *self, double u);

/* The point's derivative by u. */
vec piece_velocity(const piece *self, double u);

/* The unit vector along the piece, even where it stands still; 0,0 if it has no length. */
vec piece_tangent(const piece *self, double u);

/* The part of a piece between two values of u. */
piece piece_between(const piece *self, double from, double to);

piece piece_mapped(const piece *self, affine map);

#endif
