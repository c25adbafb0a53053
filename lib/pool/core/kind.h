/* What the pool asks of each kind of bullet. */
#ifndef ARC_CORE_KIND_H
#define ARC_CORE_KIND_H

#include "../arcbake_layout.h"
#include "../arcbake_pool.h"

/* Define ARC_PLAIN_C to use the C that specifies the assembly, in its place. */
#if defined(__m68k__) && !defined(ARC_PLAIN_C)
#define ARC_ASSEMBLY 1
#define ARC_ROUTINE(routine) ((const void *)(routine))
#else
#define ARC_ASSEMBLY 0
#define ARC_ROUTINE(routine) 0
#endif
#define ARC_SPECIFICATION(function) (ARC_ASSEMBLY ? 0 : (function))

/* How a bullet would fly on if it were let go. */
typedef struct {
    ArcS32 velocityX, velocityY, gravity;
    ArcU16 topSpeed; /* in 8.8; 0 for none */
    ArcU16 fractionX, fractionY;
} ArcMotion;

/* An area in which to look for sprites' corners. */
typedef struct {
    ArcU16 left, top, width, height;
} ArcWindow;

ARC_INLINE ArcBool arc_isInWindow(const ArcWindow *window, ArcU16 x, ArcU16 y)
{
    return (ArcU16)(y - window->top) < window->height && (ArcU16)(x - window->left) < window->width;
}

/* Writes sprite entries in C. */
typedef struct {
    ArcWindow view;
    ArcU16 inset;
    ArcSprite *out;
    ArcU16 link, lastLink; /* the table is full when these are equal */
} ArcPen;

/* Draws a sprite if its corner is in view. The table must not be full. */
ARC_INLINE void arc_draw(ArcPen *pen, ArcU16 cornerX, ArcU16 cornerY, ArcU8 size, ArcU16 attribute)
{
    if (!arc_isInWindow(&pen->view, cornerX, cornerY))
        return;
    ArcSprite *out = pen->out++;
    out->y = (ArcU16)(cornerY - pen->view.top + pen->inset);
    out->size = size;
    out->link = (ArcU8)++pen->link;
    out->attribute = attribute;
    out->x = (ArcU16)(cornerX - pen->view.left + pen->inset);
}

typedef struct ArcKind {
    /* What its routine calls with WAKE_IN_C, if anything. Returns the frames for which it need not
     * be called again. */
    ArcU16 (*wake)(ArcPool *pool, ArcBullet *bullet);
    /* Moves the bullet onto the frame that the pool's clock has just reached, sets its facing, and
     * ends it if that frame is its last. This specifies the kind's routine in assembly. */
    void (*fly)(ArcPool *pool, ArcBullet *bullet);
    /* Sets its facing, after it has been given new pictures or a new velocity. */
    void (*face)(const ArcPool *pool, ArcBullet *bullet);
    /* Moves the rest of its flight along with its corner. It is null if there is nothing to move.
     */
    void (*shift)(ArcBullet *bullet, ArcS16 dx, ArcS16 dy);
    ArcU16 (*getHeading)(const ArcPool *pool, const ArcBullet *bullet);
    void (*getMotion)(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion);
} ArcKind;

typedef struct {
    ArcU16 number, cornerX, cornerY;
} ArcMember;

/* Some of a volley's members, in the order of their numbers. */
typedef struct {
    ArcU32 bits; /* as in a bullet's `members` */
    ArcMember *end;
    ArcMember list[ARC_MAX_MEMBERS];
} ArcMembers;

ARC_INLINE ArcU32 arc_bitOf(ArcU16 member)
{
    return (ArcU32)0x80000000UL >> member;
}

/* A volley is many bullets, so it has more calls than other kinds. Its `getMotion` is null. */
typedef struct {
    ArcKind kind;
    void (*draw)(const ArcPool *pool, const ArcBullet *bullet, ArcPen *pen);
    /* Finds the members whose corner is in the window, or all of them if that is null. */
    void (*findMembers)(const ArcBullet *bullet, const ArcWindow *window, ArcMembers *found);
    /* Removes the other members. If none would be left, it keeps them all and returns false. */
    ArcBool (*keepWithin)(ArcBullet *bullet, const ArcWindow *window);
    const void *routines[2]; /* without flicker, and with it */
} ArcVolleyKind;

ARC_INLINE const ArcKind *arc_kindOf(const ArcPool *pool, const ArcBullet *bullet)
{
    return pool->kinds[bullet->kind & ARC_ROW_BITS];
}

/* The pool must have had a volley. */
ARC_INLINE const ArcVolleyKind *arc_volleysOf(const ArcPool *pool)
{
    return (const ArcVolleyKind *)pool->kinds[ARC_NUMBER_OF_VOLLEY];
}

/* Whether a record holds one bullet: it is not empty, a volley or an effect. */
ARC_INLINE ArcBool arc_isSingle(const ArcBullet *bullet)
{
    return (ArcS8)bullet->kind > 0;
}

ARC_INLINE ArcBool arc_isVolley(const ArcBullet *bullet)
{
    return bullet->kind == ARC_KIND_VOLLEY;
}

/* Makes a bullet one of a kind. Only a game that calls this with a kind links that kind's code. */
ARC_INLINE void arc_become(ArcPool *pool, ArcBullet *bullet, ArcU16 id, const ArcKind *kind,
                           const void *routine)
{
    pool->kinds[id & ARC_ROW_BITS] = kind;
    bullet->kind = (ArcU8)id;
    bullet->routine = routine;
}

/* Makes a bullet wake on the next update. Otherwise it sleeps until its next picture or its last
 * frame, and its kind's `wake` is not called before then. */
ARC_INLINE void arc_wakeSoon(const ArcPool *pool, ArcBullet *bullet)
{
    bullet->due = (ArcU16)(pool->clock + 1);
}

#endif
