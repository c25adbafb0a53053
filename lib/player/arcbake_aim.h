/* arcbake player: shooting straight at a target that is only known while the game runs. */
#ifndef ARCBAKE_AIM_H
#define ARCBAKE_AIM_H

#include "arcbake_pool.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    ArcS32 x, y;    /* 16.16 pixels a frame */
    ArcU16 heading; /* 0 is right, counting clockwise in the table's headings */
} ArcVelocity;

/* The longest lifetime: 18 minutes at 60 Hz. */
#define ARC_LONGEST_LIFE 0xFFFF

/* Finds the velocity toward dx, dy at the speed that `aim` was baked with. For 0, 0 it is zero,
 * with heading 0. Returns false, with a zero velocity, when the table is null or of another format
 * version. */
ARC_INLINE ArcBool ARC_aimAt(const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcVelocity *velocity);

/* Fires a bullet that keeps `velocity`. It ends after `lifetime` frames, or when it is off the
 * screen and not heading back toward it. Returns ARC_NO_BULLET when the pool is full or the
 * lifetime is 0. */
ARC_INLINE ArcHandle ARC_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user);

/* The rest of this file is private. */

/* Entry i of 0 to 256 is for the slope i / 256. */
typedef struct {
    ArcU16 major, minor, heading;
} ArcAimEntry;

/* The entry for a direction: 0 < major, and minor <= major. */
ARC_INLINE const ArcAimEntry *arc_findAim(const void *entries, ArcU16 major, ArcU16 minor)
{
    ArcU16 slope = arc_divide(((ArcU32)minor << 8) + (major >> 1), major);
    ArcU16 doubled = (ArcU16)(slope + slope);
    return (const ArcAimEntry *)((const ArcU8 *)entries + (ArcS16)(doubled + doubled + doubled));
}

ARC_INLINE ArcBool ARC_aimAt(const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcVelocity *velocity)
{
    ArcBool usable = aim && aim->table.tag == ARC_TAG_AIM;
    if (!usable || !(dx | dy)) {
        velocity->x = velocity->y = 0;
        velocity->heading = 0;
        return usable;
    }
    aim = (const ArcAim *)arc_forRegion(&aim->table);
    const void *entries = arc_follow(&aim->table, aim->table.values);
    ArcU16 acrossX = arc_magnitude(dx);
    ArcU16 acrossY = arc_magnitude(dy);
    ArcU16 headings = aim->table.headings;
    ArcU32 x, y;
    ArcU16 heading;
    if (acrossY > acrossX) {
        const ArcAimEntry *entry = arc_findAim(entries, acrossY, acrossX);
        y = entry->major;
        x = entry->minor;
        heading = (ArcU16)((headings >> 2) - entry->heading);
    } else {
        const ArcAimEntry *entry = arc_findAim(entries, acrossX, acrossY);
        x = entry->major;
        y = entry->minor;
        heading = entry->heading;
    }
    x <<= aim->shift;
    y <<= aim->shift;
    if (dx < 0) {
        x = -x;
        heading = (ArcU16)((headings >> 1) - heading);
    }
    if (dy < 0) {
        y = -y;
        heading = (ArcU16)(-heading & (headings - 1));
    }
    velocity->x = (ArcS32)x;
    velocity->y = (ArcS32)y;
    velocity->heading = heading;
    return 1;
}

ARC_INLINE ArcHandle ARC_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    ArcBullet *bullet = pool->free;
    if (!bullet || !lifetime)
        return ARC_NO_BULLET;
    ArcLive *live = arc_launchLive(pool, bullet, ARC_LANE_AIMED, lifetime, x, y, look, user);
    live->velocityX = (ArcU32)velocity->x;
    live->velocityY = (ArcU32)velocity->y;
    bullet->flight.live.heading = (ArcU8)velocity->heading;
    return bullet->handle;
}

#ifdef __cplusplus
}
#endif
#endif
