#include "curve/ease.h"

#include "curve/angle.h"

#include <stdio.h>
#include <string.h>

/* A family is given by how it eases in. Out is that backward, and in-out is half of each. */
typedef enum { IN, OUT, IN_OUT, SIDE_COUNT } side;
typedef enum { SINE, QUAD, CUBIC, QUART, QUINT, EXPO, CIRC, BACK, ELASTIC, BOUNCE } family;

static const char *const SIDES[] = {"in", "out", "inout"};
static const char *const FAMILIES[] = {"sine", "quad", "cubic", "quart",   "quint",
                                       "expo", "circ", "back",  "elastic", "bounce"};

enum { FAMILY_COUNT = sizeof FAMILIES / sizeof *FAMILIES, MAX_LETTERS = 16 };
_Static_assert(EASE_COUNT == 1 + FAMILY_COUNT * SIDE_COUNT, "none, and each family's sides");

static family family_of(ease self)
{
    return (family)((self - 1) / SIDE_COUNT);
}

static side side_of(ease self)
{
    return (side)((self - 1) % SIDE_COUNT);
}

/* In lower case and without separators. False if it is too long for a name. */
static bool plain_spelling(const char *name, size_t size, char letters[MAX_LETTERS + 1])
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        if (name[i] == '-' || name[i] == '_' || name[i] == ' ' || name[i] == '.')
            continue;
        if (count == MAX_LETTERS || name[i] == '\0')
            return false;
        letters[count++] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    }
    letters[count] = '\0';
    return true;
}

/* What follows a prefix, or null without it. */
static const char *after(const char *prefix, const char *letters)
{
    return strncmp(letters, prefix, strlen(prefix)) == 0 ? letters + strlen(prefix) : NULL;
}

static bool is_called(ease self, const char *letters)
{
    if (self == EASE_NONE)
        return strcmp(letters, "none") == 0;
    const char *rest = after(SIDES[side_of(self)], letters);
    return rest && strcmp(*rest ? rest : FAMILIES[QUAD], FAMILIES[family_of(self)]) == 0;
}

bool ease_named(const char *name, size_t size, ease *result)
{
    char letters[MAX_LETTERS + 1] = "";
    if (!plain_spelling(name, size, letters))
        return false;
    const char *rest = after("ease", letters);
    for (int candidate = EASE_NONE; candidate < EASE_COUNT; candidate++) {
        if (is_called((ease)candidate, rest ? rest : letters)) {
            *result = (ease)candidate;
            return true;
        }
    }
    return false;
}

ease_label ease_name(ease self)
{
    ease_label name;
    (void)snprintf(name.text, sizeof name.text, "%s-%s",
                   side_of(self) == IN_OUT ? "in-out" : SIDES[side_of(self)],
                   FAMILIES[family_of(self)]);
    return name;
}

static double back_in(double t, double overshoot)
{
    return t * t * ((overshoot + 1) * t - overshoot);
}

static double elastic_in(double t, double period)
{
    return exp2(10 * (t - 1)) * angle_direction(360 * (t - 1) / period).x;
}

/* A fall that takes 1 of 2.75 units of time, then three hops, each half as long as the last. */
static double bounce_out(double t)
{
    static const struct {
        double top, landing;
    } HOPS[] = {{0, 1}, {1.5, 2}, {2.25, 2.5}, {2.625, 2.75}};
    double now = 2.75 * t;
    size_t hop = 0;
    while (hop + 1 < sizeof HOPS / sizeof *HOPS && now > HOPS[hop].landing)
        hop++;
    double since_top = now - HOPS[hop].top;
    double fall = HOPS[hop].landing - HOPS[hop].top;
    return 1 - fall * fall + since_top * since_top;
}

/* In Penner's in-out eases, `back` overshoots further and `elastic` has a longer period. */
static double ease_in(ease self, double t)
{
    bool halved = side_of(self) == IN_OUT;
    switch (family_of(self)) {
    case SINE:
        return 1 - angle_direction(90 * t).x;
    case QUAD:
        return t * t;
    case CUBIC:
        return t * t * t;
    case QUART:
        return t * t * t * t;
    case QUINT:
        return t * t * t * t * t;
    case EXPO:
        return exp2(10 * (t - 1));
    case CIRC:
        return 1 - sqrt(1 - t * t);
    case BACK:
        return back_in(t, halved ? 1.70158 * 1.525 : 1.70158);
    case ELASTIC:
        return elastic_in(t, halved ? 0.45 : 0.3);
    case BOUNCE:
        return 1 - bounce_out(1 - t);
    }
    return t;
}

double ease_progress(ease self, double time)
{
    if (self == EASE_NONE || time <= 0 || time >= 1)
        return time;
    if (side_of(self) == IN)
        return ease_in(self, time);
    if (side_of(self) == OUT)
        return 1 - ease_in(self, 1 - time);
    return time < 0.5 ? ease_in(self, 2 * time) / 2 : 1 - ease_in(self, 2 - 2 * time) / 2;
}
