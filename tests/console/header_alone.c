/* Live shots from a generated header and nothing else, as C or as C++. It prints a hash of every
 * pixel that they pass through, after a line for each lob that misses its target. */
#include "header_alone.h"

#ifdef __m68k__
#define PUT(c) (*(volatile ArcU16 *)0xC00004 = (ArcU16)(0x9E00 | (ArcU8)((c) == '\n' ? 0 : (c))))
#else
#include <stdio.h>
#define PUT(c) putchar(c)
#endif

static ArcU32 hash;

/* gcc 12 crashes on loops over arrays under -mshort. The header's code gets no such help. */
#if defined(__m68k__) && !defined(__clang__)
#define LOOPS_OVER_ARRAY __attribute__((noinline, optimize("no-ivopts")))
#else
#define LOOPS_OVER_ARRAY
#endif

LOOPS_OVER_ARRAY static void print(const char *text)
{
    for (; *text; text++)
        (void)PUT(*text);
}

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((used)) void
    console_crashed(void)
{
    print("crashed\n");
}

static __attribute__((noinline)) ArcBool step(ArcShot *shot)
{
    ArcBool landed = ARC_stepShot(shot);
    hash = (hash << 5 | hash >> 27) + (ArcU16)ARC_getShotX(shot);
    hash = (hash << 5 | hash >> 27) + (ArcU16)ARC_getShotY(shot);
    return landed;
}

static __attribute__((noinline)) void shoot(const ArcLob *lob, ArcS16 x, ArcS16 y)
{
    ArcShot shot;
    ArcBool reaches = ARC_lobShot(&shot, lob, 1000, -20, x, y);
    while (!step(&shot))
        continue;
    if (reaches != (ARC_getShotX(&shot) == x && ARC_getShotY(&shot) == y))
        print("missed\n");
    step(&shot);
    ARC_aimShot(&shot, &gun_aim, 1000, -20, x, y);
    for (ArcU16 frame = 0; frame < 9; frame++)
        step(&shot);
}

LOOPS_OVER_ARRAY int main(void)
{
    static const ArcS16 DISTANCES[] = {-321, -320, -77, -8, -1, 0, 1, 5, 30, 127, 224, 319};
    const ArcS16 *end = DISTANCES + sizeof DISTANCES / sizeof *DISTANCES;
    for (const ArcS16 *dx = DISTANCES; dx != end; dx++)
        for (const ArcS16 *dy = DISTANCES; dy != end; dy++) {
            ArcS16 x = (ArcS16)(1000 + *dx), y = (ArcS16)(*dy - 20);
            shoot(&mortar_lob, x, y);
            shoot(&mortar_pal_lob, x, y);
            shoot(&slow_lob, x, y);
        }
    for (ArcU16 digit = 0; digit < 8; digit++, hash >>= 4)
        (void)PUT('a' + (ArcU8)(hash & 15));
    print("\nfinished\n");
    return 0;
}
