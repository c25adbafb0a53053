/* What the plain C baselines share: drawing, and angles. Each is what a careful programmer writes
 * for a game's own ranges: inline, with whole tables, and with the 68000's multiply and divide. */
#ifndef PLAIN_H
#define PLAIN_H

#include "bench.h"

enum { MARGIN = 31, QUARTER = ARC_CIRCLE / 4, HALF = ARC_CIRCLE / 2, ANGLE_MASK = ARC_CIRCLE - 1 };

typedef struct {
    ArcU16 *out;
    ArcU16 link, shift_x, shift_y;
} pen;

ARC_INLINE pen begin_drawing(void)
{
    return (pen){&sprites[0].y, 0, (ArcU16)(MARGIN - camera_x), (ArcU16)(MARGIN - camera_y)};
}

ARC_INLINE void draw(pen *self, ArcU16 x, ArcU16 y, const ArcU16 *size, const ArcU16 *attribute)
{
    x = (ArcU16)(x + self->shift_x);
    y = (ArcU16)(y + self->shift_y);
    if (y >= 224 + MARGIN || x >= 320 + MARGIN)
        return;
    *self->out++ = (ArcU16)(y + 128 - MARGIN);
    *self->out++ = (ArcU16)(*size + ++self->link);
    *self->out++ = *attribute;
    *self->out++ = (ArcU16)(x + 128 - MARGIN);
}

ARC_INLINE ArcU16 end_drawing(const pen *self)
{
    if (self->link)
        ((ArcSprite *)self->out)[-1].link = 0;
    return self->link;
}

/* A circle and a quarter of sines in 8.8, so that cosines need no wrapping; and the angle of each
 * sine from 0 to 1. */
extern ArcS16 sines[ARC_CIRCLE + QUARTER], arcsines[257];

void make_plain_tables(void);

/* The quotient must fit in 16 bits. */
ARC_INLINE ArcS16 divide_signed(ArcS32 dividend, ArcS16 divisor)
{
    __asm__("divs.w %1,%0" : "+d"(dividend) : "dmi"(divisor) : "cc");
    return (ArcS16)dividend;
}

ARC_INLINE ArcU16 plain_angle_to(ArcS16 dx, ArcS16 dy)
{
    ArcU16 across = arc_abs(dx);
    ArcU16 down = arc_abs(dy);
    ArcU16 angle = 0;
    if (down > across)
        angle = (ArcU16)(QUARTER - arc_arctangents[arc_divide((ArcU32)across << 8, down)]);
    else if (across)
        angle = arc_arctangents[arc_divide((ArcU32)down << 8, across)];
    if (dx < 0)
        angle = (ArcU16)(HALF - angle);
    return dy < 0 ? -angle & ANGLE_MASK : angle;
}

/* Each gives 16.16, from an angle within the circle and a length in 8.8. */
ARC_INLINE ArcS32 times_sine(ArcU16 angle, ArcS16 length)
{
    return arc_muls(length, sines[angle]);
}

ARC_INLINE ArcS32 times_cosine(ArcU16 angle, ArcS16 length)
{
    return arc_muls(length, (sines + QUARTER)[angle]);
}

ARC_INLINE ArcBool is_near(ArcS32 a, ArcS32 b, ArcU32 tolerance)
{
    return arc_absLong(a - b) <= tolerance;
}

#endif
