/* What the user asked for, with every setting decided. */
#ifndef SPEC_PATH_H
#define SPEC_PATH_H

#include "spec/layer.h"

typedef struct {
    place where;
    path_kind kind;
    point to;
    bool has_height; /* otherwise the angle rule applies */
    double height;
    double max_distance, angle_min, angle_max;
    uint32_t frames; /* 0 when the speed applies */
    double speed;
    pace pace;
    metric metric;
    bool has_arrive;
    double arrive;
} leg_spec;

/* An aim or lob table has one leg, whose target means nothing. */
typedef struct {
    char name[MAX_NAME + 1];
    point from;
    uint32_t count;
    double spread;
    number_format number;
    uint16_t reach_x, reach_y;
    leg_spec *legs;
    size_t leg_count;
} path_spec;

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
