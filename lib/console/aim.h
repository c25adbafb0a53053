/* Reading an aim table. */
#ifndef ARC_CONSOLE_AIM_H
#define ARC_CONSOLE_AIM_H

#include "angle.h"
#include "tables.h"

ARC_INLINE ArcBool ARC_aimAt(const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcVelocity *velocity)
{
    ArcBool isTable = aim && aim->table.tag == ARC_TAG_AIM;
    if (!isTable || !(dx | dy)) {
        arc_standStill(velocity);
        return isTable;
    }
    aim = (const ArcAim *)arc_forRegion(&aim->table);
    ArcShot shot;
    const ArcAimRow *row = arc_aimBy(&shot, aim, dx, dy);
    ArcBool steep = arc_abs(dy) > arc_abs(dx);
    ArcU16 headings = aim->table.headings;
    velocity->x = shot.vx;
    velocity->y = shot.vy;
    velocity->heading =
        arc_mirrorHeading(steep ? (ArcU16)((headings >> 2) - row->heading) : row->heading, headings,
                          arc_flipOf(dx, dy));
    return 1;
}

#endif
