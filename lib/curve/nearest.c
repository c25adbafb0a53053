#include "curve/nearest.h"

#include <stdbool.h>

enum { PROBES = 32, HALVINGS = 50 };

double nearest_reach(const piece *self)
{
    double chord = vec_length(vec_sub(self->end, self->start));
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        return fmax(chord, fmax(vec_length(vec_sub(self->controls[0], self->start)),
                                vec_length(vec_sub(self->controls[1], self->start))));
    case PIECE_ELLIPTIC:
        return 2 * (vec_length(self->ellipse.across) + vec_length(self->ellipse.down));
    }
    return chord;
}

static double distance_at(const piece *self, double u, vec at)
{
    return vec_length(vec_sub(piece_point(self, u), at));
}

static bool is_approaching(const piece *self, double u, vec at)
{
    vec ahead = piece_tangent(self, u);
    vec away = vec_sub(at, piece_point(self, u));
    return ahead.x * away.x + ahead.y * away.y > 0;
}

/* The piece comes nearer at `low`, and no longer does at `high`. */
static double closest_between(const piece *self, double low, double high, vec at)
{
    for (unsigned i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(is_approaching(self, middle, at) ? &low : &high) = middle;
    }
    return high;
}

/* The nearest place is an end, or a place where the piece stops coming nearer. */
double nearest_u(const piece *self, vec at)
{
    double best = distance_at(self, 1, at) < distance_at(self, 0, at);
    bool was_approaching = is_approaching(self, 0, at);
    for (unsigned probe = 1; probe <= PROBES; probe++) {
        double u = probe / (double)PROBES;
        bool approaching = is_approaching(self, u, at);
        if (was_approaching && !approaching) {
            double closest = closest_between(self, u - 1 / (double)PROBES, u, at);
            if (distance_at(self, closest, at) < distance_at(self, best, at))
                best = closest;
        }
        was_approaching = approaching;
    }
    return best;
}
