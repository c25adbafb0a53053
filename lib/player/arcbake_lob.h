/* arcbake player: throwing an arc onto a target that is only known while the game runs. */
#ifndef ARCBAKE_LOB_H
#define ARCBAKE_LOB_H

#include "arcbake_pool.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What to do about a target beyond the table's reach. */
typedef enum {
    ARC_REFUSE,
    ARC_FALL_SHORT /* land on the edge of the reach, in the target's direction */
} ArcBeyond;

/* Throws a bullet from world pixel x, y to land exactly on targetX, targetY. Returns ARC_NO_BULLET
 * when the pool is full, the table is null or of another format version, or the target is beyond
 * the reach and `beyond` is ARC_REFUSE. */
ARC_INLINE ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y,
                                 ArcS16 targetX, ArcS16 targetY, ArcBeyond beyond,
                                 const ArcLook *look, ArcU16 user);

/* The rest of this file is private. */

/* Takes the record for this region. It is the specification of arcbake_lob_68000.s, and does what
 * that leaves: refusals, and throws that are too far or too long. */
__attribute__((noinline)) ArcHandle arc_fireLobInC(ArcPool *pool, const ArcLob *lob, ArcS16 x,
                                                   ArcS16 y, ArcS16 dx, ArcS16 dy, ArcBeyond beyond,
                                                   const ArcLook *look, ArcU16 user);

ARC_INLINE ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y,
                                 ArcS16 targetX, ArcS16 targetY, ArcBeyond beyond,
                                 const ArcLook *look, ArcU16 user)
{
    if (!lob || lob->table.tag != ARC_TAG_LOB)
        return ARC_NO_BULLET;
    lob = (const ArcLob *)arc_forRegion(&lob->table);
    ArcS16 dx = (ArcS16)((ArcU16)targetX - (ArcU16)x);
    ArcS16 dy = (ArcS16)((ArcU16)targetY - (ArcU16)y);
#if ARC_ASSEMBLY
    const void *nodes = arc_follow(&lob->table, lob->table.values);
    ArcU32 start = arc_pack((ArcU16)y, (ArcU16)x);
    ArcU32 headingsAndUser = arc_pack(lob->table.headings, user);
    register ArcPool *poolIn __asm__("a0") = pool;
    register const ArcU16 *gridIn __asm__("a1") = &lob->shift;
    register const void *nodesIn __asm__("a2") = nodes;
    register const ArcLook *lookIn __asm__("a3") = look;
    register ArcU32 userIn __asm__("a4") = headingsAndUser;
    register ArcS16 dxIn __asm__("d0") = dx;
    register ArcS16 dyIn __asm__("d1") = dy;
    register ArcU32 startIn __asm__("d2") = start;
    register ArcHandle handle __asm__("d4");
    __asm__ volatile("jsr arc_fireLob68000"
                     : "+a"(gridIn), "+a"(nodesIn), "+a"(lookIn), "+a"(poolIn), "+d"(dxIn),
                       "+d"(dyIn), "+d"(startIn), "=d"(handle)
                     : "a"(userIn)
                     : "d3", "d5", "d6", "d7", "a5", "cc", "memory");
    if (__builtin_expect(handle != ARC_NO_BULLET, 1))
        return handle;
    /* It changed nothing, so the registers spare the compiler keeping copies. */
    dx = dxIn;
    dy = dyIn;
    x = (ArcS16)startIn;
    y = (ArcS16)(startIn >> 16);
    user = (ArcU16)userIn;
#endif
    return arc_fireLobInC(pool, lob, x, y, dx, dy, beyond, look, user);
}

#ifdef __cplusplus
}
#endif
#endif
