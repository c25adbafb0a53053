/* The heading of a step. */
#ifndef ARC_FLIGHT_HEADING_H
#define ARC_FLIGHT_HEADING_H

#include "../../console/arcbake_types.h"

/* The nearest of 8, 16 or 32 headings to a step, and 0 if there is only 1. */
ArcU16 arc_headingOf(ArcS32 stepX, ArcS32 stepY, ArcU16 headings);

#endif
