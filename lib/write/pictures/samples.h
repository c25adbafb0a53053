/* An aim or lob table holds no path, so a picture shows some of the shots that it gives. Each is
 * flown from one stored row, and they all start in the middle of the screen. */
#ifndef WRITE_PICTURES_SAMPLES_H
#define WRITE_PICTURES_SAMPLES_H

#include "write/pictures/canvas.h"

enum { MOST_SAMPLE_SHOTS = 24, SAMPLE_X = SCREEN_WIDTH / 2, SAMPLE_Y = SCREEN_HEIGHT / 2 };

typedef struct {
    size_t row;
    uint32_t frames;
    vec chord; /* with y down */
    double lift;
} sample_shot;

typedef struct {
    sample_shot shots[MOST_SAMPLE_SHOTS];
    size_t count;
    uint32_t most_frames;
} sample_set;

/* A table that has paths of its own has none. */
sample_set samples_of(const table *self);

/* From the start, with y down. After its last frame a shot stays where it is. */
vec sample_offset(const sample_shot *self, uint32_t frame);

void samples_include(const sample_set *self, box *bounds);

void samples_draw(const sample_set *self, const char *color, const canvas *picture);

#endif
