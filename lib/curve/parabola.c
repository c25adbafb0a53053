#include "curve/parabola.h"

#include "curve/angle.h"
#include "curve/round.h"
#include "curve/search.h"

enum { MAX_SERIES_STEPS = 4 };

double parabola_lift_for_apex(vec chord, double apex)
{
    double roots = sqrt(apex) + sqrt(apex + fabs(chord.y));
    return roots * roots / 4;
}

double parabola_lift_for_launch(vec chord, double degrees)
{
    return (fabs(chord.x) * tan(degrees * RADIANS_PER_DEGREE) + chord.y) / 4;
}

/* The integral of sqrt(x^2 + w^2) over the vertical speed w, which grows evenly with u. */
double parabola_length(parabola self, double u)
{
    double x = fabs(self.chord.x);
    double w0 = parabola_velocity(self, 0).y;
    double w1 = parabola_velocity(self, u).y;
    double s0 = vec_length((vec){x, w0});
    double s1 = vec_length((vec){x, w1});
    double change = 8 * self.lift * u;
    if (fabs(change) < 1e-12)
        return s0 * u;
    double straight;
    double bent;
    if (w0 * w1 > 0) {
        /* The same two differences, arranged so that nothing cancels on a nearly flat curve. */
        double squares = change * (w0 + w1);
        straight = squares * (x * x + w0 * w0 + w1 * w1) / (w1 * s1 + w0 * s0);
        bent = asinh(squares / (w1 * s0 + w0 * s1));
    } else {
        straight = w1 * s1 - w0 * s0;
        bent = x > 1e-30 ? asinh((w1 * s0 - w0 * s1) / (x * x)) : 0;
    }
    return (straight + x * x * bent) / (16 * self.lift);
}

static double search_for_length(parabola self, double length, double from)
{
    search guess = {.low = from, .u = from, .high = 1};
    while (search_step(&guess, parabola_length(self, guess.u) - length,
                       vec_length(parabola_velocity(self, guess.u))))
        continue;
    return guess.u;
}

/* Newton's step, with the next two terms of its series in how much the velocity changes on the
 * way. The first step trusts `from`, and the second measures, so nothing drifts; the two are
 * usually exact. Where that change is large, the search takes over. */
double parabola_at_length(parabola self, double length, parabola_place from)
{
    double u = from.u;
    for (int i = 0; i < MAX_SERIES_STEPS; i++) {
        double speed = vec_length(parabola_velocity(self, u));
        if (speed == 0)
            break;
        double step = (length - (i ? parabola_length(self, u) : from.length)) / speed;
        double change = 8 * self.lift / speed * step;
        if (fabs(change) > 0.25)
            break;
        double sine = parabola_velocity(self, u).y / speed;
        u += step * (1 - change * (sine / 2 - change * ((4 * sine * sine - 1) / 6)));
        if (i > 0 && fabs(step * change * change * change) < 1e-15)
            return u;
    }
    return search_for_length(self, length, from.u);
}

bool parabola_quadratic(parabola self, vec start, quadratic *result)
{
    if (fabs(self.chord.x) <= TIE_TOLERANCE)
        return false;
    double a = 4 * self.lift / (self.chord.x * self.chord.x);
    double slope = parabola_velocity(self, 0).y / self.chord.x;
    *result = (quadratic){a, slope - 2 * a * start.x, start.y + (a * start.x - slope) * start.x};
    return true;
}
