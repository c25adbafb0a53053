#include "bake/marks.h"

#include <stdlib.h>
#include <string.h>

/* A place along a path. Marks are in the order of travel, so one walk visits them all. */
typedef struct {
    mark_site site;
    uint32_t leg_start; /* the frame on which the leg starts */
    double distance;    /* along the leg, in its curve's unit */
    uint32_t frame;     /* the leg's first frame that is there or beyond */
} walk;

static void walk_to(walk *self, mark_site site, const path_spec *spec, const workspace *room)
{
    while (self->site.leg_index < site.leg_index)
        *self = (walk){.site = {self->site.leg_index + 1, 0},
                       .leg_start = self->leg_start +
                                    (uint32_t)room->legs[self->site.leg_index].timed.frames};
    if (site.targets == self->site.targets)
        return;
    const leg_spec *asked = &spec->legs[site.leg_index];
    const leg *timed = &room->legs[site.leg_index].timed;
    if (site.targets < asked->waypoint_count)
        self->distance += track_of(room->pieces + asked->first_waypoint + self->site.targets,
                                   site.targets - self->site.targets)
                              .length;
    else
        self->distance = timed->shape.span;
    self->site = site;
    self->frame = leg_length(timed) == 0 ? (uint32_t)timed->frames
                                         : leg_frame_reaching(timed, self->distance, self->frame);
}

bool marks_fill(const path_spec *spec, const workspace *room, table *out)
{
    if (!spec->mark_count)
        return true;
    out->marks = calloc(spec->mark_count, sizeof *out->marks);
    if (!out->marks)
        return false;
    walk along = {0};
    for (; out->mark_count < spec->mark_count; out->mark_count++) {
        const mark_spec *asked = &spec->marks[out->mark_count];
        table_mark *mark = &out->marks[out->mark_count];
        walk_to(&along, asked->site, spec, room);
        mark->frame = along.leg_start + along.frame;
        if (spec->play == PLAY_REVERSE)
            mark->frame = (uint32_t)out->rows - 1 - mark->frame;
        memcpy(mark->name, asked->name, sizeof mark->name);
    }
    return true;
}
