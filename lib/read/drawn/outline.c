#include "read/drawn/outline.h"

#include "curve/angle.h"

/* A drawing in millimetres keeps too few digits to land on a pixel exactly. */
static const double SNAP = 0.001;

static bool differ(vec a, vec b)
{
    return a.x != b.x || a.y != b.y;
}

static bool piece_moves(const piece *part)
{
    switch (part->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        if (differ(part->start, part->controls[0]) || differ(part->start, part->controls[1]))
            return true;
        break;
    case PIECE_ELLIPTIC:
        return part->ellipse.sweep != 0 &&
               vec_length(part->ellipse.across) + vec_length(part->ellipse.down) != 0;
    }
    return differ(part->start, part->end);
}

bool outline_has_length(const piece *pieces, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (piece_moves(&pieces[i]))
            return true;
    return false;
}

size_t outline_rectangle(vec corner, vec size, vec radii, piece pieces[RECTANGLE_PIECES])
{
    static const double QUARTER = 90 * RADIANS_PER_DEGREE;
    bool is_round = radii.x > 0 && radii.y > 0;
    radii = is_round ? (vec){fmin(radii.x, size.x / 2), fmin(radii.y, size.y / 2)} : (vec){0, 0};
    vec far = vec_add(corner, size);
    /* The corners' centers are those of a smaller rectangle. */
    vec low = vec_add(corner, radii);
    vec high = vec_add(low, vec_sub(size, vec_scale(radii, 2)));
    const struct {
        vec from, center, to;
    } turns[] = {
        {{high.x, corner.y}, {high.x, low.y}, {far.x, low.y}},
        {{far.x, high.y}, high, {high.x, far.y}},
        {{low.x, far.y}, {low.x, high.y}, {corner.x, high.y}},
        {{corner.x, low.y}, low, {low.x, corner.y}},
    };
    size_t count = 0;
    vec at = turns[3].to;
    for (int i = 0; i < 4; i++) {
        if (differ(at, turns[i].from))
            pieces[count++] = piece_straight(at, turns[i].from);
        at = turns[i].to;
        if (differ(turns[i].from, at))
            pieces[count++] = (piece){
                PIECE_ELLIPTIC, turns[i].from, at,
                .ellipse = {
                    turns[i].center, {radii.x, 0}, {0, radii.y}, (i - 1) * QUARTER, QUARTER}};
    }
    return count;
}

bool outline_is_finite(vec point)
{
    return vec_length(point) < HUGE_VAL;
}

bool outline_is_computable(const piece *part)
{
    bool ends = outline_is_finite(part->start) && outline_is_finite(part->end);
    switch (part->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        return ends && outline_is_finite(part->controls[0]) && outline_is_finite(part->controls[1]);
    case PIECE_ELLIPTIC:
        return ends && outline_is_finite(part->ellipse.center) &&
               outline_is_finite(part->ellipse.across) && outline_is_finite(part->ellipse.down);
    }
    return ends;
}

static double snap_shift(double at)
{
    double shift = round(at) - at;
    return fabs(shift) <= SNAP ? shift : 0;
}

bool outline_place(piece *pieces, size_t count, double scale)
{
    vec start = count ? vec_scale(pieces[0].start, scale) : (vec){0, 0};
    affine scaling = {{scale, 0}, {0, scale}, {0, 0}};
    affine snapping = {{1, 0}, {0, 1}, {snap_shift(start.x), snap_shift(start.y)}};
    for (size_t i = 0; i < count; i++) {
        piece scaled = piece_mapped(&pieces[i], scaling);
        pieces[i] = piece_mapped(&scaled, snapping);
        if (!outline_is_computable(&pieces[i]))
            return false;
    }
    return true;
}
