/* What the loops over a game's own arrays share. All of this is private. */
#ifndef ARCBAKE_BATCH_ARRAYS_H
#define ARCBAKE_BATCH_ARRAYS_H

#include "loop.h"

/* ARC_BATCH_REQUIRE compiles only if the array's elements are of that type, or begin with it. An
 * initializer without inner braces goes to the first member, and to that one's first, until it
 * finds its own type. No function can return an array, which is what `&bolts` points to. */
#ifdef __cplusplus
extern "C++" {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
template <class Element> struct ArcHolder {
    Element element;
};
template <class First, class Element>
auto arc_beginsWith(Element *, int) -> decltype(ArcHolder<Element>{First()}, (Element(*)())0);
/* A class with a constructor cannot be looked into, and is trusted. */
template <class First, class Element>
char (&arc_beginsWith(Element *, long))[__is_class(Element) && !__is_aggregate(Element) ? 1 : -1];
#pragma GCC diagnostic pop
}
#define ARC_BATCH_REQUIRE(type, array) (void)sizeof(arc_beginsWith<type>(array, 0))
#else
#define ARC_BATCH_REQUIRE(type, array)                                                             \
    __extension__({                                                                                \
        _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wmissing-braces\"")      \
            _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")(void) sizeof(       \
                __typeof__ (*(array)) (*)(void));                                                  \
        (void)sizeof((struct { __typeof__(*(array)) element; }){*(type *)0});                      \
        _Pragma("GCC diagnostic pop")                                                              \
    })
#endif

/* A call of one of the ARC_step macros. The count is cut to the array's length, if that is known.
 */
#define ARC_BATCH_STEP(loop, type, batch, array, count, events)                                    \
    (ARC_BATCH_REQUIRE(type, array),                                                               \
     loop(batch, array,                                                                            \
          arc_keepCount((short)(count), ARC_BATCH_FIT(__builtin_object_size(array, 1), *(array))), \
          (short)sizeof *(array), events, ARC_BATCH_EVENT_ROOM(events)))

ARC_BATCH_INLINE short arc_keepCount(short count, short length)
{
    return (short)(count > length ? length : count);
}

#if ARC_BATCH_HAS_ASSEMBLY
#define ARC_BATCH_RUN(name, step) ARC_BATCH_CALL(name, batch, array, count, stride)
#else
#define ARC_BATCH_RUN(name, step) arc_visitArray(batch, array, count, stride, step)
#endif

/* Defines a loop from what it does to one element: `draw` in a pause, and otherwise `step`, which
 * specifies the assembly of the same name as the loop. */
#define ARC_BATCH_LOOP(name, step, draw)                                                           \
    ARC_BATCH_COLD void name##Paused(ArcBatch *batch, void *array, short count, short stride)      \
    {                                                                                              \
        arc_visitArray(batch, array, count, stride, draw);                                         \
    }                                                                                              \
    ARC_BATCH_INLINE short name(ArcBatch *batch, void *array, short count, short stride,           \
                                ArcEvent *events, short room)                                      \
    {                                                                                              \
        if (count <= 0)                                                                            \
            return 0;                                                                              \
        if (ARC_BATCH_RARELY(batch->isPaused)) {                                                   \
            name##Paused(batch, array, count, stride);                                             \
            return 0;                                                                              \
        }                                                                                          \
        arc_beginEvents(batch, events, room);                                                      \
        ARC_BATCH_RUN(name, step);                                                                 \
        return arc_countEvents(batch, room);                                                       \
    }

ARC_BATCH_INLINE void arc_visitArray(ArcBatch *batch, void *array, short count, short stride,
                                     void (*visit)(ArcBatch *, void *))
{
    for (char *element = (char *)array; count--; element += stride) {
        __asm__("" : "+r"(element)); /* under -mshort, gcc 12 crashes if it can follow this */
        visit(batch, element);
    }
}

/* Draws a bullet that is at a place in the world. Returns 0 if that is off the screen. */
ARC_BATCH_INLINE short arc_drawInWorld(ArcBatch *batch, short x, short y, unsigned short attribute)
{
    unsigned short across = (unsigned short)((unsigned short)x - batch->left);
    unsigned short down = (unsigned short)((unsigned short)y - batch->top);
    if (across >= batch->width || down >= batch->height)
        return 0;
    arc_drawInView(batch, across, down, attribute);
    return 1;
}

/* Draws a bullet, and reports it if it is near, or if it is outside and may not leave. */
static inline void arc_showBullet(ArcBatch *batch, void *bullet, short x, short y,
                                  unsigned short attribute, short mayLeave)
{
    if (!arc_drawInWorld(batch, x, y, attribute)) {
        if (!mayLeave)
            arc_addEvent(batch, bullet, x, y, ARC_OUTSIDE);
    } else if (arc_isWatched(batch, (unsigned short)((unsigned short)x - batch->left),
                             (unsigned short)((unsigned short)y - batch->top))) {
        arc_addEvent(batch, bullet, x, y, ARC_NEAR);
    }
}

#endif
