/* The offsets that the darts' loop uses. */
#ifndef ARCBAKE_BATCH_DARTS_LAYOUT_H
#define ARCBAKE_BATCH_DARTS_LAYOUT_H

#define ARC_DARTS_LAYOUT(ROW)                                                                      \
    ROW(DART_Y, 2, ARC_BATCH_AT(ArcDart, y))                                                       \
    ROW(DART_VX, 4, ARC_BATCH_AT(ArcDart, vx))                                                     \
    ROW(DART_X, 6, ARC_BATCH_AT(ArcDart, x))                                                       \
    ROW(DART_ATTRIBUTE, 8, ARC_BATCH_AT(ArcDart, attribute))                                       \
    ROW(DART_BYTES, 10, sizeof(ArcDart))                                                           \
    ROW(TARGET_Y, 2, ARC_BATCH_AT(ArcDartTarget, y))                                               \
    ROW(TARGET_WIDTH, 4, ARC_BATCH_AT(ArcDartTarget, width))                                       \
    ROW(TARGET_HEIGHT, 6, ARC_BATCH_AT(ArcDartTarget, height))                                     \
    ROW(TARGET_BYTES, 8, sizeof(ArcDartTarget))

#endif
