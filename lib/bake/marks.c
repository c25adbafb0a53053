#include "bake/marks.h"

#include "curve/round.h"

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

/* The frame, counted forward, that a path in reverse gives to the walk's place. It arrives there
 * from the other side, and so it also begins each wait at the wait's other end. */
static uint32_t frame_in_reverse(const walk *self, const path_spec *spec, const workspace *room)
{
    size_t index = self->site.leg_index;
    const leg *timed = &room->legs[index].timed;
    uint32_t frame = self->leg_start;
    if (self->site.targets) {
        if (leg_length(timed) == 0)
            return frame;
        double beyond = self->distance * (1 + 2 * TIE_TOLERANCE);
        if (beyond < timed->shape.span)
            return frame + leg_frame_reaching(timed, beyond, self->frame ? self->frame : 1) - 1;
        frame += (uint32_t)timed->frames;
        index++;
    }
    for (; index < spec->leg_count && leg_length(&room->legs[index].timed) == 0; index++)
        frame += (uint32_t)room->legs[index].timed.frames;
    return frame;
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
        mark->frame = spec->play == PLAY_REVERSE
                          ? (uint32_t)out->rows - 1 - frame_in_reverse(&along, spec, room)
                          : along.leg_start + along.frame;
        memcpy(mark->name, asked->name, sizeof mark->name);
    }
    return true;
}
