/* What the user asked for, with every setting decided. */
#ifndef SPEC_PATH_H
#define SPEC_PATH_H

#include "curve/circle.h"
#include "curve/leg.h"
#include "curve/piece.h"
#include "spec/layer.h"

typedef enum { LIFT_BY_ANGLE, LIFT_HEIGHT, LIFT_APEX, LIFT_BEND } lift_rule;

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
    /* A route's or a spline's, among the path's. */
    size_t first_waypoint, waypoint_count;
    free_spec free;
} leg_spec;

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
    leg_spec *legs;
    size_t leg_count;
    point *waypoints;
    size_t waypoint_count;
    /* In place of waypoints, for a drawn route: in screen pixels, from the path's start on. */
    const piece *drawn;
    size_t drawn_count;
} path_spec;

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
