/* The offsets in an ArcRing. */
#ifndef ARCBAKE_BATCH_RINGS_LAYOUT_H
#define ARCBAKE_BATCH_RINGS_LAYOUT_H

#define ARC_RINGS_LAYOUT(ROW)                                                                      \
    ROW(RING_MEMBERS, 0, ARC_BATCH_AT(ArcRing, members))                                           \
    ROW(RING_FIRED, 4, ARC_BATCH_AT(ArcRing, fired))                                               \
    ROW(RING_UNSEEN, 8, ARC_BATCH_AT(ArcRing, unseen))                                             \
    ROW(RING_ROW, 12, ARC_BATCH_AT(ArcRing, row))                                                  \
    ROW(RING_FIRST, 16, ARC_BATCH_AT(ArcRing, first))                                              \
    ROW(RING_SPAN, 18, ARC_BATCH_AT(ArcRing, span))                                                \
    ROW(RING_ATTRIBUTE, 20, ARC_BATCH_AT(ArcRing, attribute))                                      \
    ROW(RING_STEP, 22, ARC_BATCH_AT(ArcRing, step))                                                \
    ROW(RING_X, 24, ARC_BATCH_AT(ArcRing, x))                                                      \
    ROW(RING_Y, 26, ARC_BATCH_AT(ArcRing, y))                                                      \
    ROW(RING_HALF, 28, ARC_BATCH_AT(ArcRing, half))                                                \
    ROW(RING_CIRCLE, 30, ARC_BATCH_AT(ArcRing, circle))                                            \
    ROW(RING_FRAMES_LEFT, 32, ARC_BATCH_AT(ArcRing, framesLeft))                                   \
    ROW(RING_FOURFOLD, 34, ARC_BATCH_AT(ArcRing, fourfold))                                        \
    ROW(RING_BOUNDS_BYTES, 6, ARC_RING_BOUNDS_BYTES)

#endif
