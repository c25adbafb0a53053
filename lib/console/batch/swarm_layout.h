/* The offsets and numbers that swarm_loops.s shares with C. */
#ifndef ARCBAKE_BATCH_SWARM_LAYOUT_H
#define ARCBAKE_BATCH_SWARM_LAYOUT_H

#define ARC_SWARM_LAYOUT(ROW)                                                                      \
    ROW(SWARM_NEWEST, 0, ARC_BATCH_AT(ArcSwarm, newest))                                           \
    ROW(SWARM_NEWEST_MOTION, 4, ARC_BATCH_AT(ArcSwarm, newestMotion))                              \
    ROW(SWARM_ENTRIES, 8, ARC_BATCH_AT(ArcSwarm, entries))                                         \
    ROW(SWARM_FALLING, 12, ARC_BATCH_AT(ArcSwarm, falling))                                        \
    ROW(SWARM_FALLING_MOTION, 16, ARC_BATCH_AT(ArcSwarm, fallingMotion))                           \
    ROW(SWARM_END, 20, ARC_BATCH_AT(ArcSwarm, end))                                                \
    ROW(SWARM_INSET, 24, ARC_BATCH_AT(ArcSwarm, inset))                                            \
    ROW(SWARM_WIDTH, 26, ARC_BATCH_AT(ArcSwarm, width))                                            \
    ROW(SWARM_HEIGHT, 28, ARC_BATCH_AT(ArcSwarm, height))                                          \
    ROW(SWARM_LEFT, 30, ARC_BATCH_AT(ArcSwarm, left))                                              \
    ROW(SWARM_TOP, 36, ARC_BATCH_AT(ArcSwarm, top))                                                \
    ROW(SWARM_PICTURE, 38, ARC_BATCH_AT(ArcSwarm, picture))                                        \
    ROW(SWARM_FASTEST, 40, ARC_BATCH_AT(ArcSwarm, fastest))                                        \
    ROW(SWARM_FALL, 42, ARC_BATCH_AT(ArcSwarm, fall))                                              \
    ROW(SWARM_SIZE, 44, ARC_BATCH_AT(ArcSwarm, size))                                              \
    ROW(SPRITE_Y, 0, ARC_BATCH_AT(ArcBatchSprite, y))                                              \
    ROW(SPRITE_SIZE_AT, 2, ARC_BATCH_AT(ArcBatchSprite, size))                                     \
    ROW(SPRITE_LINK, 3, ARC_BATCH_AT(ArcBatchSprite, link))                                        \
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
    ROW(SWARM_SPEED_LIMIT, 256, ARC_SWARM_FASTEST)                                                 \
    ROW(SWARM_REMOVED, 0x41B8, ARC_SWARM_REMOVED)                                                  \
    ROW(SWARM_HALF, 0x8000, ARC_SWARM_HALF)

#endif
