/* The groups around the shape that is being read, and what it gets from them: their settings and
 * their stops. */
#ifndef READ_DRAWN_GROUPS_H
#define READ_DRAWN_GROUPS_H

#include "read/drawn/inherit.h"

/* Starts as zeros, and serves one file. */
typedef struct {
    struct {
        uint32_t number;
        heritage settings;
    } open[MAX_GROUP_DEPTH];
    struct {
        drawn_stop stop;
        drawn_group group;
        bool is_shared, is_beside_hidden;
    } found[MAX_STOPS];
    size_t found_count;
    /* Copies of the stops that apply in the group `lent_to`, and where each is in `found`. */
    drawn_stop lent[MAX_STOPS];
    uint16_t lent_from[MAX_STOPS];
    size_t lent_count;
    uint32_t lent_to;
    bool has_lent;
} groups;

void groups_enter(groups *self, drawn_group group, const typed_list *settings, run_settings run,
                  diag *report);

/* Keeps a stop, which is at `at` after scaling. Returns false if there are too many. */
bool groups_add_stop(groups *self, const drawn_point *drawn, vec at, diag *report);

/* Gives a route the stops of its group and of the groups around that. */
void groups_lend_stops(groups *self, drawn_group group, drawn_route *route);

/* Reports each stop that no route has used. `scale` is the one that they were placed by. */
void groups_check_stops(groups *self, double scale, diag *report);

/* Says that the group has a hidden shape, which may be the route of a stop that goes unused. */
void groups_add_hidden(groups *self, drawn_group group);

/* Says that --class leaves out a shape of the group whose outline is unknown. Any stop that the
 * group has may be that shape's. */
void groups_excuse_stops(groups *self, drawn_group group);

#endif
