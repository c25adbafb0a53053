/* Reading an aim table. */
#ifndef ARC_SOLVERS_AIM_H
#define ARC_SOLVERS_AIM_H

#include "../core/tables.h"
#include "angle.h"

/* Entry i of 0 to 256 is for the slope i / 256. */
typedef struct {
    ArcU16 major, minor, heading;
} ArcAimEntry;

/* The entry for a direction: 0 < major, and minor <= major. */
ARC_INLINE const ArcAimEntry *arc_findAim(const void *entries, ArcU16 major, ArcU16 minor)
{
    ArcU16 slope = (ArcU16)(arc_divide((ArcU32)minor << 9, major) + 1) >> 1;
    return (const ArcAimEntry *)((const ArcU8 *)entries + arc_multiply(slope, sizeof(ArcAimEntry)));
}

ARC_INLINE ArcBool ARC_aimAt(const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcVelocity *velocity)
{
    ArcBool isTable = aim && aim->table.tag == ARC_TAG_AIM;
    if (!isTable || !(dx | dy)) {
        arc_standStill(velocity);
        return isTable;
    }
    aim = (const ArcAim *)arc_forRegion(&aim->table);
    ArcU16 acrossX = arc_magnitude(dx);
    ArcU16 acrossY = arc_magnitude(dy);
    ArcBool steep = acrossY > acrossX;
    const ArcAimEntry *entry = arc_findAim(arc_follow(&aim->table, aim->table.values),
                                           steep ? acrossY : acrossX, steep ? acrossX : acrossY);
    ArcS32 x = (ArcS32)(steep ? entry->minor : entry->major) << aim->shift;
    ArcS32 y = (ArcS32)(steep ? entry->major : entry->minor) << aim->shift;
    ArcU16 headings = aim->table.headings;
    velocity->x = dx < 0 ? -x : x;
    velocity->y = dy < 0 ? -y : y;
    velocity->heading =
        arc_mirrorHeading(steep ? (ArcU16)((headings >> 2) - entry->heading) : entry->heading,
                          headings, arc_flipOf(dx, dy));
    return 1;
}

#endif
