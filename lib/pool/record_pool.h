/* The insides of a pool. */
#ifndef ARC_RECORD_POOL_H
#define ARC_RECORD_POOL_H

#include "record_bullet.h"

typedef struct {
    ArcS16 x, y;
    ArcU16 width, height;
} ArcBox;

/* The view is the screen, with a margin added above it and to its left. A sprite is drawn if its
 * corner is in the view. */
typedef struct {
    ArcU16 margin, cameraX, cameraY, width, height;
    ArcU16 inset; /* added to a place in the view, it gives the VDP's coordinate */
} ArcView;

/* How ARC_sharePools last linked bullets into a table. A paused engine needs that undone. */
typedef struct {
    const void *table;
    ArcU16 first; /* the entry after the engine's, or 0 if no bullet was drawn */
    ArcBool inFront;
    ArcU16 x, y; /* of the first bullet's entry, to tell whether the engine has written over it */
    ArcU16 topY; /* of entry 0, to tell whether the engine has hidden its sprites since */
} ArcSharing;

typedef void ArcChore(struct ArcPool *pool);

typedef struct ArcPool {
    ArcU32 clock; /* counts updates */
    ArcView view;
    ArcBox watched;
    /* These describe the looks that have been fired since the pool was cleared. */
    ArcS16 hitFrom, hitTo; /* along either axis, every hitbox lies between these */
    ArcShape lastShapeX, lastShapeY;
    ArcU16 firstEntry;        /* in the sprite table, at the last update or draw */
    ArcBullet *suspects;      /* a chain of those that may have hit the watched box */
    ArcBullet *free;          /* a stack of slots: the holes, and then those outside the ring */
    ArcU16 linked, holes;     /* records in the ring; how many of those are free */
    ArcU16 unreportedCount;   /* at least as many as ARC_nextLanded has yet to give */
    ArcBullet *firstToReport; /* none of them is before this record */
    ArcChore *keepInBounds;   /* null without bounds */
    ArcU32 waitingMembers;    /* those of a flickering volley that the assembly draws second */
    ArcU16 flickerPhase; /* the fraction of a bullet that is left over from rotating the ring */
    /* A kind is entered here when it is first fired, so a game links only the kinds that it fires.
     */
    const struct ArcKind *kinds[ARC_KINDS];
    ArcBullet head; /* no bullet: the ring begins and ends here */

    /* Only C reads the rest. */
    ArcBullet *slots;
    ArcU16 capacity;
    ArcU16 choresAt;        /* with this many holes an update has chores; 0 if it has some anyway */
    ArcU32 hitMembers;      /* of the volley that ARC_nextHit is giving, those still to give */
    ArcBox formerlyWatched; /* the last update's box, if the game has since given another */
    ArcU32 rewatchedAt;     /* the clock when it did so */
    ArcBullet *held;        /* a stack of the slots that the game has emptied in this frame */
    ArcU16 heldCount;
    ArcBox bounds;
    ArcChore *flicker;      /* null unless it is on */
    ArcU16 updatesToStep;   /* until shared pictures next change; 0 if no bullet has any */
    ArcChore *keepInStep;   /* which changes them */
    ArcChore *reportBuried; /* null unless ARC_bounce has ended a bullet since the last update */
    ArcU16 (*followTravel)(struct ArcPool *pool, ArcBullet *bullet); /* see changes/mirror.c */
    ArcSharing sharing; /* it comes last, because ARC_initPool may have to keep it */
} ArcPool;

#endif
