/* Turning all of a pool's bullets into something else. One model bullet is launched from 0,0, and
 * each new bullet is a copy of it that is moved into place. */
#include "../kinds/path.h"

typedef ArcU32 __attribute__((may_alias)) AnyLong;
#ifdef __m68k__
#define ADDRESS "+a"
#else
#define ADDRESS "+r"
#endif

/* The copy keeps its own place in the ring, its handle and its claims. */
static void copyModel(ArcBullet *bullet, const ArcBullet *model, ArcU16 x, ArcU16 y)
{
    ArcBullet *next = bullet->next;
    ArcBullet *nextSuspect = bullet->nextSuspect;
    ArcHandle handle = bullet->handle;
    ArcU16 claims = bullet->claims;
    ArcU16 claimedAt = bullet->claimedAt;
    AnyLong *to = (AnyLong *)bullet;
    const AnyLong *from = (const AnyLong *)model;
#pragma GCC unroll 32
    for (ArcU16 left = sizeof *model / 4; left; left--) {
        *to++ = *from++;
        __asm__("" : ADDRESS(to), ADDRESS(from)); /* or the compiler would call memcpy */
    }
    if (sizeof *model % 4) /* its size is even */
        *(ArcU16 *)to = *(const ArcU16 *)from;
    bullet->next = next;
    bullet->nextSuspect = nextSuspect;
    bullet->handle = handle;
    bullet->claims = claims;
    bullet->claimedAt = claimedAt;
    bullet->cornerX = (ArcU16)(bullet->cornerX + x);
    bullet->cornerY = (ArcU16)(bullet->cornerY + y);
    bullet->path.originX = (ArcU16)(bullet->path.originX + x);
    bullet->path.originY = (ArcU16)(bullet->path.originY + y);
}

/* Removes a volley. Its slot may go to a member at once, whatever lists of hits have named it. */
static void giveUpSlot(ArcPool *pool, ArcBullet *volley)
{
    volley->claims = 0;
    ARC_removeBullet(pool, volley);
}

/* Removes the next volley after `spare` that has no member in the window, and returns where the
 * search stopped. That is null when there is none. */
static ArcBullet *dropVolleyOutside(ArcPool *pool, ArcBullet *spare, const ArcWindow *window)
{
    ArcMembers inside;
    do {
        spare = ARC_nextBullet(pool, spare);
        inside.bits = 1;
        if (spare && arc_isVolley(spare))
            arc_volleysOf(pool)->findMembers(spare, window, &inside);
    } while (spare && inside.bits);
    if (spare)
        giveUpSlot(pool, spare);
    return spare;
}

/* Replaces each member in the window with a copy of the model, while there are slots. If there is a
 * window, volleys with no member in it give up their slots when those run out. Returns whether a
 * volley may be left. */
static ArcBool scatterVolleys(ArcPool *pool, const ArcWindow *window, const ArcBullet *model)
{
    ArcBullet *spare = window ? &pool->head : 0;
    ArcBool hasOthers = 0;
    for (ArcBullet *volley = 0; (volley = ARC_nextBullet(pool, volley));) {
        if (!arc_isVolley(volley))
            continue;
        ArcMembers found;
        arc_volleysOf(pool)->findMembers(volley, window, &found);
        ArcU16 anchorX = (ArcU16)volley->shapeX.anchor;
        ArcU16 anchorY = (ArcU16)volley->shapeY.anchor;
        if (volley->volley.members &= ~found.bits)
            hasOthers = 1;
        else
            giveUpSlot(pool, volley);
        for (const ArcMember *member = found.list; member != found.end; member++) {
            if (!pool->free && arc_isVolley(volley))
                giveUpSlot(pool, volley);
            if (!pool->free && spare)
                spare = dropVolleyOutside(pool, spare, window);
            if (!pool->free)
                break;
            copyModel(arc_takeSlot(pool), model, (ArcU16)(member->cornerX + anchorX),
                      (ArcU16)(member->cornerY + anchorY));
        }
    }
    return hasOthers;
}

static void restartBullets(ArcPool *pool, const ArcPath *path, const ArcLook *look, ArcU16 user)
{
    ArcBullet model;
    arc_clearBytes(&model, sizeof model);
    arc_launchPath(pool, &model, path, 0, 0, 0, look, user);
    for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next) {
        ArcPoint at = ARC_getPosition(pool, bullet);
        if (arc_isSingle(bullet))
            copyModel(bullet, &model, (ArcU16)at.x, (ArcU16)at.y);
    }
    if (!pool->kinds[ARC_NUMBER_OF_VOLLEY])
        return;
    ArcWindow view; /* members that are in view get the free slots first */
    arc_findView(pool, &view);
    if (scatterVolleys(pool, &view, &model))
        scatterVolleys(pool, 0, &model);
}

ArcU16 ARC_convertBullets(ArcPool *pool, const ArcPath *path, const ArcLook *look, ArcU16 user)
{
    if (path && !arc_isPoolPath(path))
        return 0;
    if (path)
        restartBullets(pool, path, look, user);
    for (ArcBullet *bullet = 0; !path && (bullet = ARC_nextBullet(pool, bullet));) {
        if (arc_isSingle(bullet) || arc_isVolley(bullet)) {
            ARC_setLook(pool, bullet, look);
            bullet->user = user;
        }
    }
    return ARC_countBullets(pool);
}
