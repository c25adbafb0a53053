/* Rows go in one at a time, and whole paths come out. */
#ifndef SPEC_RESOLVE_H
#define SPEC_RESOLVE_H

#include "spec/levels.h"
#include "spec/patterns.h"
#include "spec/stops.h"
#include "spec/unused.h"

typedef struct {
    choices options, config;
    patterns only; /* the names to keep */
} run_choices;

run_spec resolve_run(const run_choices *chosen);

typedef struct {
    bool stopped;     /* the sink wants no more */
    bool open;        /* a path has begun, so a leg may follow */
    bool has_no_legs; /* the file has no x0 and y0 columns, so each row starts a path */
    const patterns *only;
    /* Private. */
    bool broken, own_arrive, y_up;
    bool joinable; /* the last leg takes more waypoints */
    levels levels;
    choices first_row, defaults;
    choices leg_row; /* the row that began the last leg, if that is joinable */
    first_row_use first_use;
    path_spec path;
    size_t stop_trials;
    path_sink sink;
    diag *report;
} resolver;

void resolver_init(resolver *self, const run_choices *chosen, path_sink sink, diag *report);

/* Ends the path before, and begins one. A row that is not `valid` has been reported already, or is
 * not wanted; its path is dropped. */
void resolver_begin_path(resolver *self, const choices *row, place where, bool valid);

void resolver_add_leg(resolver *self, const choices *row, place where, bool valid);

/* Adds to the text of the current path, if the sink wants it. */
void resolver_add_typed(resolver *self, text_span row);

void resolver_end_path(resolver *self);

/* Ends the path before, and resolves a drawn shape as a path. `own` holds its name and its own
 * settings, which choices_check has passed. */
void resolver_add_drawn(resolver *self, const choices *own, const drawn_route *route);

/* The name in the current path's first row, or "". */
const char *resolver_row_name(const resolver *self);

/* Resolves the one path that options and a config describe. */
void resolver_read_options(resolver *self);

void resolver_free(resolver *self);

#endif
