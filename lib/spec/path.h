/* What the user asked for, with every setting decided. */
#ifndef SPEC_PATH_H
#define SPEC_PATH_H

#include "curve/circle.h"
#include "curve/leg.h"
#include "curve/piece.h"
#include "spec/layer.h"

typedef enum { LIFT_BY_ANGLE, LIFT_HEIGHT, LIFT_APEX, LIFT_BEND } lift_rule;

/* The setting that gives a lift. There is none for LIFT_BY_ANGLE. */
static inline setting_id lift_setting(lift_rule rule)
{
    return rule == LIFT_HEIGHT ? SET_HEIGHT : rule == LIFT_APEX ? SET_APEX : SET_BEND;
}

typedef struct {
    double direction, turn;
    bool keeps_direction, keeps_speed, keeps_gravity; /* as the leg before ended */
} free_spec;

typedef struct {
    place where;
    path_kind kind;
    point to;    /* a route's last; a free leg has none */
    timing time; /* at 60 Hz; a free leg flies by its speeds and gravity, beside its frames */
    wave wave;
    /* An arc's. */
    lift_rule lift_rule;
    double lift; /* the height, apex or bend */
    angle_rule angles;
    pace pace;
    /* A line's. */
    metric metric;
    bool has_arrive;
    double arrive;
    /* A route's or a spline's, among the path's waypoints or its drawn pieces. */
    size_t first_waypoint, waypoint_count;
    free_spec free;
} leg_spec;

/* A place on a path. With no targets it is a leg's start. Only a route or a spline has more than
 * one target. */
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
    size_t input; /* which of the run's files it is from */
    point from;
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
    bool is_over_limit; /* something could not be added, and reading should end */
} path_spec;

/* Each of these reports why it fails. A new leg is the caller's to fill, and a waypoint goes to the
 * last leg. */
leg_spec *path_add_leg(path_spec *self, place where, diag *report);
bool path_add_waypoint(path_spec *self, point to, place where, diag *report);
bool path_add_mark(path_spec *self, const char *name, mark_site site, place where, diag *report);

void path_free(path_spec *self);

/* A place on the screen, in the user's coordinates. */
static inline point path_point(vec at, bool y_up)
{
    return (point){at.x, y_up ? -at.y : at.y};
}

/* The paths NAME_0 and on that it makes, as a volley or as a fan. */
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
} path_sink;

#endif
