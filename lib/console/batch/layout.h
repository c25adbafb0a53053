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
    ROW(BATCH_SIZE, 0, ARC_BATCH_AT(ArcBatch, size))                                               \
    ROW(BATCH_USED, 2, ARC_BATCH_AT(ArcBatch, used))                                               \
    ROW(BATCH_ROOM, 4, ARC_BATCH_AT(ArcBatch, room))                                               \
    ROW(BATCH_WIDTH, 6, ARC_BATCH_AT(ArcBatch, width))                                             \
    ROW(BATCH_PICTURE, 8, ARC_BATCH_AT(ArcBatch, picture))                                         \
    ROW(BATCH_INSET, 10, ARC_BATCH_AT(ArcBatch, inset))                                            \
    ROW(BATCH_LEFT, 12, ARC_BATCH_AT(ArcBatch, left))                                              \
    ROW(BATCH_TOP, 14, ARC_BATCH_AT(ArcBatch, top))                                                \
    ROW(BATCH_WATCH_TOP, 16, ARC_BATCH_AT(ArcBatch, watchTop))                                     \
    ROW(BATCH_WATCH_END, 18, ARC_BATCH_AT(ArcBatch, watchEnd))                                     \
    ROW(BATCH_WATCH_LEFT, 20, ARC_BATCH_AT(ArcBatch, watchLeft))                                   \
    ROW(BATCH_WATCH_WIDTH, 22, ARC_BATCH_AT(ArcBatch, watchWidth))                                 \
    ROW(BATCH_HEIGHT, 24, ARC_BATCH_AT(ArcBatch, height))                                          \
    ROW(BATCH_TABLE, 26, ARC_BATCH_AT(ArcBatch, table))                                            \
    ROW(BATCH_NEXT_EVENT, 30, ARC_BATCH_AT(ArcBatch, nextEvent))                                   \
    ROW(BATCH_EVENTS_LEFT, 34, ARC_BATCH_AT(ArcBatch, eventsLeft))                                 \
    ROW(BATCH_IS_PAUSED, 36, ARC_BATCH_AT(ArcBatch, isPaused))                                     \
    ROW(BATCH_LAPS, 40, ARC_BATCH_AT(ArcBatch, laps))                                              \
    ROW(BATCH_OVERFLOWS, 42, ARC_BATCH_AT(ArcBatch, overflows))                                    \
    ROW(BATCH_FIRST, 44, ARC_BATCH_AT(ArcBatch, first))                                            \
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
