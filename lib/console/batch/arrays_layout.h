/* The offsets in the elements of a game's arrays. The assembly reads each from first to last. */
#ifndef ARCBAKE_BATCH_ARRAYS_LAYOUT_H
#define ARCBAKE_BATCH_ARRAYS_LAYOUT_H

#define ARC_MOVERS_LAYOUT(ROW)                                                                     \
    ROW(MOVER_Y, 4, ARC_BATCH_AT(ArcMover, y))                                                     \
    ROW(MOVER_VX, 8, ARC_BATCH_AT(ArcMover, vx))                                                   \
    ROW(MOVER_X, 12, ARC_BATCH_AT(ArcMover, x))                                                    \
    ROW(MOVER_ATTRIBUTE, 16, ARC_BATCH_AT(ArcMover, attribute))                                    \
    ROW(SHOT_GRAVITY, 18, ARC_BATCH_AT(ArcBatchShot, gravity))                                     \
    ROW(SHOT_FRAMES_LEFT, 22, ARC_BATCH_AT(ArcBatchShot, framesLeft))

#define ARC_RIDERS_LAYOUT(ROW)                                                                     \
    ROW(RIDER_NEXT, 2, ARC_BATCH_AT(ArcRider, next))                                               \
    ROW(RIDER_X, 6, ARC_BATCH_AT(ArcRider, x))                                                     \
    ROW(RIDER_Y, 8, ARC_BATCH_AT(ArcRider, y))                                                     \
    ROW(RIDER_ATTRIBUTE, 10, ARC_BATCH_AT(ArcRider, attribute))

#define ARC_TABLE_RIDERS_LAYOUT(ROW)                                                               \
    ROW(TABLE_RIDER_MANNER, 2, ARC_BATCH_AT(ArcTableRider, manner))                                \
    ROW(TABLE_RIDER_NEXT, 4, ARC_BATCH_AT(ArcTableRider, next))                                    \
    ROW(TABLE_RIDER_ORIGIN_X, 8, ARC_BATCH_AT(ArcTableRider, originX))                             \
    ROW(TABLE_RIDER_ORIGIN_Y, 10, ARC_BATCH_AT(ArcTableRider, originY))                            \
    ROW(TABLE_RIDER_X, 12, ARC_BATCH_AT(ArcTableRider, x))                                         \
    ROW(TABLE_RIDER_Y, 14, ARC_BATCH_AT(ArcTableRider, y))                                         \
    ROW(TABLE_RIDER_ATTRIBUTE, 16, ARC_BATCH_AT(ArcTableRider, attribute))                         \
    ROW(RIDE_MIRROR_X, 32, ARC_RIDE_MIRROR_X *ARC_RIDE_CODE_BYTES)                                 \
    ROW(RIDE_MIRROR_Y, 64, ARC_RIDE_MIRROR_Y *ARC_RIDE_CODE_BYTES)                                 \
    ROW(RIDE_PIXELS, 0, ARC_RIDE_PIXELS)                                                           \
    ROW(RIDE_FIX16, 128, ARC_RIDE_FIX16)                                                           \
    ROW(RIDE_BYTE_STEPS, 256, ARC_RIDE_BYTE_STEPS)                                                 \
    ROW(RIDE_OVER, 1, ARC_RIDE_OVER)

#endif
