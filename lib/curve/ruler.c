#include "curve/ruler.h"

#include "curve/search.h"

enum { MAX_HALVINGS = 30 };

static ruler_tick tick_at(const piece *measured, double u)
{
    return (ruler_tick){.u = u, .speed = vec_length(piece_velocity(measured, u))};
}

/* Lobatto's rule of five points. Unlike Gauss's it looks at the ends, so no cusp hides there. */
static double length_between(const piece *measured, ruler_tick from, ruler_tick to)
{
    double middle = (from.u + to.u) / 2;
    double half = (to.u - from.u) / 2;
    double aside = half * sqrt(3.0 / 7);
    double sides =
        tick_at(measured, middle - aside).speed + tick_at(measured, middle + aside).speed;
    return half *
           (9 * (from.speed + to.speed) + 49 * sides + 64 * tick_at(measured, middle).speed) / 90;
}

static void add_tick(ruler *self, ruler_tick tick, double from_last)
{
    tick.distance = ruler_length(self) + from_last;
    self->ticks[self->count++] = tick;
}

/* Works toward the nearest of a stack of goals, adding a nearer one while the two halves of the
 * way there disagree with the whole. The halves are some 250 times as accurate as the whole. */
static void tick_curve(ruler *self)
{
    const piece *measured = self->measured;
    ruler_tick goals[MAX_HALVINGS] = {tick_at(measured, 1)};
    for (size_t pending = 1; pending > 0;) {
        ruler_tick from = self->ticks[self->count - 1];
        ruler_tick to = goals[pending - 1];
        ruler_tick middle = tick_at(measured, (from.u + to.u) / 2);
        double whole = length_between(measured, from, to);
        double first = length_between(measured, from, middle);
        double second = length_between(measured, middle, to);
        bool has_room =
            pending < MAX_HALVINGS && self->count + 2 * (pending + 1) <= MAX_RULER_TICKS;
        if (has_room && fabs(first + second - whole) > 1e-6 + whole * 1e-12) {
            goals[pending++] = middle;
        } else {
            add_tick(self, middle, first);
            add_tick(self, to, second);
            pending--;
        }
    }
}

void ruler_lay(ruler *self, const piece *measured)
{
    self->measured = measured;
    self->ticks[0] = tick_at(measured, 0);
    self->count = 1;
    if (measured->kind == PIECE_STRAIGHT)
        add_tick(self, tick_at(measured, 1), self->ticks[0].speed);
    else
        tick_curve(self);
}

double ruler_u_at(const ruler *self, double distance)
{
    if (distance <= 0)
        return 0;
    if (distance >= ruler_length(self))
        return 1;
    const ruler_tick *from = self->ticks;
    while (from[1].distance < distance)
        from++;
    double wanted = distance - from->distance;
    double share = wanted / (from[1].distance - from->distance);
    search guess = {
        .low = from->u, .u = from->u + share * (from[1].u - from->u), .high = from[1].u};
    for (bool searching = self->measured->kind != PIECE_STRAIGHT; searching;) {
        ruler_tick here = tick_at(self->measured, guess.u);
        double excess = length_between(self->measured, *from, here) - wanted;
        searching = search_step(&guess, excess, here.speed);
    }
    return guess.u;
}
