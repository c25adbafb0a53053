#include "spec/path.h"

#include "base/array.h"

#include <stdio.h>

leg_spec *path_add_leg(path_spec *self, place where, diag *report)
{
    if (self->leg_count == MAX_FRAMES) {
        self->is_over_limit = true;
        diag_error(report, where,
                   "path %s has too many legs: the limit is %d frames a path; split it", self->name,
                   MAX_FRAMES);
        return NULL;
    }
    leg_spec *legs =
        array_reserve(self->legs, &self->leg_capacity, self->leg_count + 1, sizeof *legs);
    if (!legs) {
        diag_no_memory(report);
        return NULL;
    }
    self->legs = legs;
    return &legs[self->leg_count++];
}

bool path_add_waypoint(path_spec *self, point to, place where, diag *report)
{
    if (self->waypoint_count == MAX_WAYPOINTS) {
        self->is_over_limit = true;
        return diag_error(report, where,
                          "path %s has too many points: the limit is %d a path; split it",
                          self->name, MAX_WAYPOINTS);
    }
    point *waypoints = array_reserve(self->waypoints, &self->waypoint_capacity,
                                     self->waypoint_count + 1, sizeof to);
    if (!waypoints)
        return diag_no_memory(report);
    self->waypoints = waypoints;
    waypoints[self->waypoint_count++] = to;
    self->legs[self->leg_count - 1].to = to;
    self->legs[self->leg_count - 1].waypoint_count++;
    return true;
}

bool path_add_mark(path_spec *self, const char *name, mark_site site, place where, diag *report)
{
    if (self->mark_count == MAX_MARKS) {
        self->is_over_limit = true;
        return diag_error(report, where, "path %s has too many marks: the limit is %d a run",
                          self->name, MAX_MARKS);
    }
    mark_spec *marks =
        array_reserve(self->marks, &self->mark_capacity, self->mark_count + 1, sizeof *marks);
    if (!marks)
        return diag_no_memory(report);
    self->marks = marks;
    mark_spec *added = &marks[self->mark_count++];
    *added = (mark_spec){.where = where, .site = site};
    (void)snprintf(added->name, sizeof added->name, "%s", name);
    return true;
}

void path_free(path_spec *self)
{
    free(self->legs);
    free(self->waypoints);
    free(self->marks);
    free(self->drawn);
    typed_rows_free(self->typed);
}
