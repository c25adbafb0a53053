/* Timing: a leg is a curve cut into frames. Frame 0 is its start, and its last frame its end. */
#ifndef CURVE_LEG_H
#define CURVE_LEG_H

#include "curve/curve.h"
#include "curve/ease.h"

#include <stdint.h>

/* A leg is timed by `frames`. If that is 0, an arc may be timed by `gravity`; else by `speed`. */
typedef struct {
    double frames, gravity, speed;
    double end_speed;
    bool has_end_speed;
    ease ease;
} timing;

/* To the left of the way that a leg is steered. */
typedef struct {
    double size, cycles;
} wave;

typedef struct {
    vec start, end;
    curve shape;
    double frames;       /* whole, but unchecked: it may pass any limit */
    double uncut_frames; /* as it was before leg_arrive */
    /* With no ease, frame i is step i + gain i^2 along the curve, in its unit. */
    double step, gain, last_step;
    ease ease;
    wave wave;
    vec ahead; /* the way that it faces where its curve gives none */
} leg;

/* In pixels and frames. */
typedef struct {
    vec velocity, acceleration;
    vec bearing; /* a unit vector: the velocity's, if there is any */
} leg_motion;

/* The whole frames that a duration takes. */
double leg_frames(double duration);

/* Times a leg that has its curve, by frames or by a speed. A speed measures the curve as `length`
 * pixels long. */
void leg_time(leg *self, timing time, double length);

/* Changes the pace so that the leg reaches its end exactly on frame `frames`. It keeps its curve
 * and the way that its speed changes. */
void leg_stretch(leg *self, double frames);

/* Ends a line on the first frame after its start, and up to `latest`, that is within `radius` of
 * its end. */
void leg_arrive(leg *line, double radius, uint32_t latest);

/* The first frame, from `earliest` on, that is at or past a place on the curve. If none is before
 * the last frame, it is the last. */
uint32_t leg_frame_reaching(const leg *self, double along, uint32_t earliest);

/* Without its wave. */
double leg_length(const leg *self);
leg_motion leg_final_motion(const leg *self);

/* Writes frames 1 and on to points[1] and on. The caller has checked `frames`. */
void leg_sample(const leg *self, vec *points);

#endif
