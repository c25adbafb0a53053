/* The offsets and numbers that swarm_loops.s and darts.s share with C. */
#ifndef ARCBAKE_BATCH_SWARM_LAYOUT_H
#define ARCBAKE_BATCH_SWARM_LAYOUT_H

#define ARC_SWARM_LAYOUT(ROW)                                                                      \
    ROW(SWARM_NEWEST, 0, ARC_BATCH_AT(ArcSwarm, newest))                                           \
    ROW(SWARM_NEWEST_MOTION, 4, ARC_BATCH_AT(ArcSwarm, newestMotion))                              \
    ROW(SWARM_ENTRIES, 8, ARC_BATCH_AT(ArcSwarm, entries))                                         \
    ROW(SWARM_FALLING, 12, ARC_BATCH_AT(ArcSwarm, falling))                                        \
    ROW(SWARM_FALLING_MOTION, 16, ARC_BATCH_AT(ArcSwarm, fallingMotion))                           \
    ROW(SWARM_END, 20, ARC_BATCH_AT(ArcSwarm, end))                                                \
    ROW(SWARM_DARTS_END, 24, ARC_BATCH_AT(ArcSwarm, dartsEnd))                                     \
    ROW(SWARM_DART_STEPS, 28, ARC_BATCH_AT(ArcSwarm, dartSteps))                                   \
    ROW(SWARM_BOXES, 32, ARC_BATCH_AT(ArcSwarm, boxes))                                            \
    ROW(SWARM_BOX_COUNT, 36, ARC_BATCH_AT(ArcSwarm, boxCount))                                     \
    ROW(SWARM_REACH, 44, ARC_BATCH_AT(ArcSwarm, reach))                                            \
    ROW(SWARM_FIRST_COLUMN, 46, ARC_BATCH_AT(ArcSwarm, columns.start))                             \
    ROW(SWARM_WIDTH, 48, ARC_BATCH_AT(ArcSwarm, columns.length))                                   \
    ROW(SWARM_FIRST_ROW, 50, ARC_BATCH_AT(ArcSwarm, rows.start))                                   \
    ROW(SWARM_HEIGHT, 52, ARC_BATCH_AT(ArcSwarm, rows.length))                                     \
    ROW(SWARM_LEFT, 54, ARC_BATCH_AT(ArcSwarm, left))                                              \
    ROW(SWARM_TOP, 56, ARC_BATCH_AT(ArcSwarm, top))                                                \
    ROW(SWARM_TO_WORLD_X, 62, ARC_BATCH_AT(ArcSwarm, toWorldX))                                    \
    ROW(SWARM_TO_WORLD_Y, 64, ARC_BATCH_AT(ArcSwarm, toWorldY))                                    \
    ROW(SWARM_PICTURE, 66, ARC_BATCH_AT(ArcSwarm, picture))                                        \
    ROW(SWARM_FASTEST, 68, ARC_BATCH_AT(ArcSwarm, fastest))                                        \
    ROW(SWARM_FALL, 70, ARC_BATCH_AT(ArcSwarm, fall))                                              \
    ROW(SWARM_SIZE, 72, ARC_BATCH_AT(ArcSwarm, size))                                              \
    ROW(SWARM_MAY_REST, 74, ARC_BATCH_AT(ArcSwarm, mayRest))                                       \
    ROW(SPRITE_Y, 0, ARC_BATCH_AT(ArcBatchSprite, y))                                              \
    ROW(SPRITE_SIZE_AT, 2, ARC_BATCH_AT(ArcBatchSprite, size))                                     \
    ROW(SPRITE_ATTRIBUTE, 4, ARC_BATCH_AT(ArcBatchSprite, attribute))                              \
    ROW(SPRITE_X, 6, ARC_BATCH_AT(ArcBatchSprite, x))                                              \
    ROW(SPRITE_BYTES, 8, sizeof(ArcBatchSprite))                                                   \
    ROW(MOTION_VY, 0, ARC_BATCH_AT(ArcSwarmMotion, words.vy))                                      \
    ROW(MOTION_Y_FRACTION, 2, ARC_BATCH_AT(ArcSwarmMotion, words.yFraction))                       \
    ROW(MOTION_VY_FRACTION, 4, ARC_BATCH_AT(ArcSwarmMotion, words.vyFraction))                     \
    ROW(MOTION_VX, 6, ARC_BATCH_AT(ArcSwarmMotion, words.vx))                                      \
    ROW(MOTION_X_FRACTION, 8, ARC_BATCH_AT(ArcSwarmMotion, words.xFraction))                       \
    ROW(MOTION_BYTES, 12, sizeof(ArcSwarmMotion))                                                  \
    ROW(VELOCITY_BYTES, 14, sizeof(ArcSwarmVelocity))                                              \
    ROW(STEP_X, 2, ARC_BATCH_AT(ArcDartStep, x))                                                   \
    ROW(STEP_BYTES, 4, sizeof(ArcDartStep))                                                        \
    ROW(TARGET_Y, 2, ARC_BATCH_AT(ArcDartTarget, y))                                               \
    ROW(TARGET_WIDTH, 4, ARC_BATCH_AT(ArcDartTarget, width))                                       \
    ROW(TARGET_HEIGHT, 6, ARC_BATCH_AT(ArcDartTarget, height))                                     \
    ROW(TARGET_BYTES, 8, sizeof(ArcDartTarget))                                                    \
    ROW(SWARM_SPEED_LIMIT, 256, ARC_SWARM_FASTEST)                                                 \
    ROW(SWARM_REMOVED, 0x41B8, ARC_SWARM_REMOVED)                                                  \
    ROW(SWARM_HALF, 0x8000, ARC_SWARM_HALF)

#endif
