/* What the user asked for, with every setting decided. */
#ifndef SPEC_PATH_H
#define SPEC_PATH_H

#include "curve/circle.h"
#include "curve/leg.h"
#include "curve/piece.h"
#include "spec/choices.h"
#include "spec/decided.h"
#include "spec/typed_rows.h"

typedef struct {
    place where;
    path_kind kind;
    point to; /* a route's last point; a free leg has none */
    /* A route's or a spline's share of the path's waypoints, or of its drawn pieces. */
    size_t first_waypoint, waypoint_count;
    decided settings; /* those of SCOPE_LEG, but for the kind and the target */
} leg_spec;

/* At 60 Hz. */
static inline timing spec_timing(const leg_spec *spec)
{
    const decided *settings = &spec->settings;
    return (timing){.frames = decided_value(settings, SET_FRAMES),
                    .gravity = decided_value(settings, SET_GRAVITY),
                    .speed = decided_value(settings, SET_SPEED),
                    .has_end_speed = settings->has[SET_END_SPEED],
                    .end_speed = decided_value(settings, SET_END_SPEED),
                    .ease = (ease)decided_value(settings, SET_EASE)};
}

/* Whether an arc gets its lift from the angle rule, and not from a height or its like. */
static inline bool spec_has_angles(const leg_spec *spec)
{
    return spec->settings.has[SET_ANGLE_RANGE];
}

static inline angle_rule spec_angles(const leg_spec *spec)
{
    const double *range = spec->settings.values[SET_ANGLE_RANGE];
    return (angle_rule){decided_value(&spec->settings, SET_MAX_DISTANCE), range[0], range[1]};
}

/* A place on a path. {2, 0} is the start of leg 2, and {2, 1} its first target. Only a route or a
 * spline has more than one target. */
typedef struct {
    size_t leg_index;
    size_t targets; /* how many of the leg's are reached */
} mark_site;

typedef struct {
    char name[MAX_NAME + 1];
    place where;
    mark_site site;
} mark_spec;

/* An aim or lob table has one leg, whose target means nothing. */
typedef struct {
    char name[MAX_NAME + 1];
    size_t input;     /* which of the run's files it is from */
    decided settings; /* those of SCOPE_PATH and SCOPE_RUN, but for the name and the start */
    char names[NAME_SLOTS][MAX_NAME + 1]; /* the text of those that are names */
    point from;
    /* Copies of the settings that are read most. */
    uint32_t count;
    double spread;
    uint16_t directions; /* 0 unless it is a volley */
    number_format number;
    uint16_t reach_x, reach_y;
    play_order play;
    leg_spec *legs;
    size_t leg_count, leg_capacity;
    point *waypoints;
    size_t waypoint_count, waypoint_capacity;
    /* In place of waypoints, for a drawn route: in screen pixels, from the path's start on. */
    piece *drawn;
    size_t drawn_count;
    mark_spec *marks; /* in the order of travel */
    size_t mark_count, mark_capacity;
    typed_rows *typed;  /* null unless it is from a shot list and the sink wants them */
    bool is_over_limit; /* something could not be added, and reading should end */
} path_spec;

/* Each of these reports why it fails. A new leg is the caller's to fill, and a waypoint goes to the
 * last leg. */
leg_spec *path_add_leg(path_spec *self, place where, diag *report);
bool path_add_waypoint(path_spec *self, point to, place where, diag *report);
bool path_add_mark(path_spec *self, const char *name, mark_site site, place where, diag *report);

void path_free(path_spec *self);

/* The text of a path's setting that is a name, or "". */
static inline const char *path_text(const path_spec *self, setting_id id)
{
    return self->names[setting_name_slot(id)];
}

/* A place on the screen, in the user's coordinates. */
static inline point path_point(vec at, bool y_up)
{
    return (point){at.x, y_up ? -at.y : at.y};
}

/* How many paths, NAME_0 and on, a volley or a fan has. */
static inline uint32_t path_members(const path_spec *spec)
{
    return spec->directions ? spec->directions : spec->count;
}

typedef struct {
    bool y_up, absolute;
    region region;
    uint8_t headings; /* 0 for none */
} run_spec;

/* Takes each path as it is read. Returning false ends the reading. */
typedef struct {
    bool (*take)(void *context, const path_spec *path);
    void *context;
    bool wants_typed_rows;
} path_sink;

#endif
