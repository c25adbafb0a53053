/* Where a bullet's last step met a wall. */
#ifndef ARC_COLLISIONS_CONTACT_H
#define ARC_COLLISIONS_CONTACT_H

#include "walk.h"

typedef struct {
    ArcWalk walk;
    ArcU16 fromX, fromY; /* where the walk began */
    ArcS16 side;
    ArcU16 member; /* of a volley; else 0 */
} ArcMeeting;

/* Walks a record's last step, and returns whether it met a wall. For a volley, it finds the first
 * member from `first` on that did. */
ArcBool arc_meetWall(const ArcPool *pool, const ArcBullet *bullet, ArcU16 first, const ArcMap *map,
                     ArcMeeting *meeting);

#endif
