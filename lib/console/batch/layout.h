/* The offsets and numbers that the assembly shares with C. Each row of a list has a name, its
 * value, and what C must agree with. */
#ifndef ARCBAKE_BATCH_LAYOUT_H
#define ARCBAKE_BATCH_LAYOUT_H

/* Given to a list, this defines its names in assembly. In C it checks them, and a compile error
 * means that the row of that name is out of date. */
#if defined(__ASSEMBLER__)
#define ARC_BATCH_SHARE(name, value, truth) .equ name, value;
#elif defined(__m68k__)
#define ARC_BATCH_SHARE(name, value, truth)                                                        \
    typedef char arcShared_##name[(truth) == (value) ? 1 : -1];
#else
#define ARC_BATCH_SHARE(name, value, truth)
#endif
#define ARC_BATCH_AT(type, field) __builtin_offsetof(type, field)

#define ARC_BATCH_LAYOUT(ROW)                                                                      \
    ROW(BATCH_USED, 0, ARC_BATCH_AT(ArcBatch, used))                                               \
    ROW(BATCH_LAP_START, 2, ARC_BATCH_AT(ArcBatch, lapStart))                                      \
    ROW(BATCH_SIZE, 4, ARC_BATCH_AT(ArcBatch, size))                                               \
    ROW(BATCH_ROOM, 6, ARC_BATCH_AT(ArcBatch, room))                                               \
    ROW(BATCH_WIDTH, 8, ARC_BATCH_AT(ArcBatch, width))                                             \
    ROW(BATCH_PICTURE, 10, ARC_BATCH_AT(ArcBatch, picture))                                        \
    ROW(BATCH_INSET, 12, ARC_BATCH_AT(ArcBatch, inset))                                            \
    ROW(BATCH_LEFT, 14, ARC_BATCH_AT(ArcBatch, left))                                              \
    ROW(BATCH_TOP, 16, ARC_BATCH_AT(ArcBatch, top))                                                \
    ROW(BATCH_WATCH_TOP, 18, ARC_BATCH_AT(ArcBatch, watchTop))                                     \
    ROW(BATCH_TABLE, 20, ARC_BATCH_AT(ArcBatch, table))                                            \
    ROW(BATCH_HEIGHT, 24, ARC_BATCH_AT(ArcBatch, height))                                          \
    ROW(BATCH_WATCH_END, 26, ARC_BATCH_AT(ArcBatch, watchEnd))                                     \
    ROW(BATCH_WATCH_LEFT, 28, ARC_BATCH_AT(ArcBatch, watchLeft))                                   \
    ROW(BATCH_WATCH_WIDTH, 30, ARC_BATCH_AT(ArcBatch, watchWidth))                                 \
    ROW(BATCH_NEXT_EVENT, 32, ARC_BATCH_AT(ArcBatch, nextEvent))                                   \
    ROW(BATCH_EVENTS_LEFT, 36, ARC_BATCH_AT(ArcBatch, eventsLeft))                                 \
    ROW(BATCH_LAPS_LEFT, 38, ARC_BATCH_AT(ArcBatch, lapsLeft))                                     \
    ROW(BATCH_IS_PAUSED, 40, ARC_BATCH_AT(ArcBatch, isPaused))                                     \
    ROW(EVENT_X, 4, ARC_BATCH_AT(ArcEvent, x))                                                     \
    ROW(EVENT_Y, 6, ARC_BATCH_AT(ArcEvent, y))                                                     \
    ROW(EVENT_WHAT, 8, ARC_BATCH_AT(ArcEvent, what))                                               \
    ROW(EVENT_INDEX, 10, ARC_BATCH_AT(ArcEvent, index))                                            \
    ROW(EVENT_BYTES, 12, sizeof(ArcEvent))                                                         \
    ROW(NEWS_NEAR, 0, ARC_NEAR)                                                                    \
    ROW(NEWS_OUTSIDE, 1, ARC_OUTSIDE)                                                              \
    ROW(NEWS_AT_END, 2, ARC_AT_END)                                                                \
    ROW(NEWS_ON_TARGET, 3, ARC_ON_TARGET)                                                          \
    ROW(NEWS_HIT, 4, ARC_HIT)

#endif
