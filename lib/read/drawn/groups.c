#include "read/drawn/groups.h"

void groups_enter(groups *self, drawn_group group, const typed_list *settings, run_settings run,
                  diag *report)
{
    heritage *handed = &self->open[group.depth].settings;
    *handed = group.depth ? self->open[group.depth - 1].settings : (heritage){0};
    self->open[group.depth].number = group.number;
    inherit_from_group(handed, group, settings, run, report);
}

bool groups_add_stop(groups *self, const drawn_point *drawn, vec at, diag *report)
{
    if (self->found_count == MAX_STOPS)
        return diag_error(report, drawn->where,
                          "more than %d stops, which is the limit; choose layers with --layer",
                          MAX_STOPS);
    drawn_stop stop = {.at = at, .where = drawn->where};
    /* A stop with a wrong setting does nothing, but still counts toward the limit. */
    if (!inherit_for_stop(drawn->settings, &stop, report))
        stop = (drawn_stop){.at = at, .where = drawn->where};
    self->found[self->found_count].stop = stop;
    self->found[self->found_count].group = drawn->group;
    self->found[self->found_count++].is_shared = drawn->is_shared;
    return true;
}

static void take_back(groups *self)
{
    for (size_t i = 0; i < self->lent_count; i++)
        self->found[self->lent_from[i]].stop.is_used = self->lent[i].is_used;
    self->lent_count = 0;
}

static void lend_to(groups *self, drawn_group group)
{
    if (!self->has_lent || self->lent_to != group.number) {
        take_back(self);
        for (size_t i = 0; i < self->found_count; i++) {
            drawn_group home = self->found[i].group;
            if (home.depth > group.depth || self->open[home.depth].number != home.number)
                continue;
            self->lent_from[self->lent_count] = (uint16_t)i;
            self->lent[self->lent_count++] = self->found[i].stop;
        }
        self->has_lent = true;
        self->lent_to = group.number;
    }
}

void groups_lend_stops(groups *self, drawn_group group, drawn_route *route)
{
    lend_to(self, group);
    route->stops = self->lent;
    route->stop_count = self->lent_count;
}

void groups_add_hidden(groups *self, drawn_group group)
{
    lend_to(self, group);
    for (size_t i = 0; i < self->lent_count; i++)
        self->found[self->lent_from[i]].is_beside_hidden = true;
}

void groups_excuse_stops(groups *self, drawn_group group)
{
    lend_to(self, group);
    for (size_t i = 0; i < self->lent_count; i++)
        self->found[self->lent_from[i]].is_shared = true;
}

void groups_check_stops(groups *self, double scale, diag *report)
{
    take_back(self);
    for (size_t i = 0; i < self->found_count; i++) {
        const drawn_stop *stop = &self->found[i].stop;
        if (stop->is_used || self->found[i].is_shared || !(stop->wait || *stop->mark))
            continue;
        (self->found[i].is_beside_hidden ? diag_warning : diag_error)(
            report, stop->where,
            "no visible route of its layer or group passes within %d px of the stop at %.7g,%.7g; "
            "move it onto one, or remove it",
            STOP_REACH, stop->at.x / scale, stop->at.y / scale);
    }
}
