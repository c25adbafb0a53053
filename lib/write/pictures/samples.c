#include "write/pictures/samples.h"

enum { AIM_FRAMES = 60, LEVEL_THROWS = 8 };

static void add(sample_set *self, sample_shot shot)
{
    self->shots[self->count++] = shot;
    self->most_frames = shot.frames > self->most_frames ? shot.frames : self->most_frames;
}

/* A shot for every 15 degrees. The second half of each quarter mirrors the first. */
static void add_aims(const table *aim, sample_set *self)
{
    static const size_t SLOPES[] = {0, 69, 148, AIM_SLOPES, 148, 69};
    enum { QUARTER = sizeof SLOPES / sizeof *SLOPES };
    double unit = ldexp(AIM_FRAMES, aim->shift) / TABLE_FORMATS[TABLE_AIM].scale;
    for (unsigned i = 0; i < 4 * QUARTER; i++) {
        size_t row = SLOPES[i % QUARTER];
        bool steep = i % QUARTER > QUARTER / 2;
        vec chord = {aim->pairs[row][steep] * unit, aim->pairs[row][!steep] * unit};
        for (unsigned turn = 0; turn < i / QUARTER; turn++)
            chord = (vec){-chord.y, chord.x};
        add(self, (sample_shot){row, AIM_FRAMES, chord, 0});
    }
}

/* The throw to a node of the grid; a negative `down` is above the start. */
static void add_lob(const table *lob, int across, int down, sample_set *self)
{
    size_t row = (size_t)(down < 0 ? -down : down) * table_lob_nodes(lob, 0) + (size_t)across;
    int32_t frames = (lob->pairs[row][0] + LOB_UNITS - 1) / LOB_UNITS;
    add(self, (sample_shot){row, frames > 1 ? (uint32_t)frames : 1,
                            (vec){ldexp(across, lob->shift), ldexp(down, lob->shift)},
                            lob->pairs[row][1] / (double)LOB_UNITS});
}

/* Level throws from the farthest to the nearest, and then the two far corners of the reach. */
static void add_lobs(const table *lob, sample_set *self)
{
    int across = lob->reach[0] >> lob->shift;
    int down = lob->reach[1] >> lob->shift;
    int throws = across < 1 ? 1 : across < LEVEL_THROWS ? across : LEVEL_THROWS;
    for (int i = throws; i > 0; i--)
        add_lob(lob, across * i / throws, 0, self);
    if (down) {
        add_lob(lob, across, -down, self);
        add_lob(lob, across, down, self);
    }
}

sample_set samples_of(const table *self)
{
    sample_set found = {0};
    if (self->type == TABLE_AIM)
        add_aims(self, &found);
    if (self->type == TABLE_LOB)
        add_lobs(self, &found);
    return found;
}

vec sample_offset(const sample_shot *self, uint32_t frame)
{
    double part = fmin(1, frame / (double)self->frames);
    return vec_sub(vec_scale(self->chord, part), (vec){0, 4 * self->lift * part * (1 - part)});
}

static vec sample_point(const sample_shot *self, uint32_t frame)
{
    return vec_add((vec){SAMPLE_X, SAMPLE_Y}, sample_offset(self, frame));
}

void samples_include(const sample_set *self, box *bounds)
{
    for (size_t i = 0; i < self->count; i++)
        for (uint32_t frame = 0; frame <= self->shots[i].frames; frame++)
            box_include(bounds, sample_point(&self->shots[i], frame));
}

void samples_draw(const sample_set *self, const char *color, const canvas *picture)
{
    for (size_t i = 0; i < self->count; i++) {
        sink_printf(picture->out,
                    "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" points=\"", color,
                    SVG(0.5 * picture->unit));
        for (uint32_t frame = 0; frame <= self->shots[i].frames; frame++) {
            vec at = sample_point(&self->shots[i], frame);
            sink_printf(picture->out, "%s%s,%s", frame ? " " : "", SVG(at.x), SVG(at.y));
        }
        sink_text(picture->out, "\"/>\n");
    }
}
