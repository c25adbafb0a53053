/* The insides of a tile map. */
#ifndef ARC_RECORD_MAP_H
#define ARC_RECORD_MAP_H

#include "../console/arcbake_types.h"

typedef struct ArcMap {
    const void *rows;
    const ArcU8 *solid;
    ArcU16 columns, rowCount, mask;
    ArcU16 shift; /* square cells are 1 << shift pixels; 0 when it takes a division */
    ArcU16 cellBytes, cellWidth, cellHeight;
    ArcU16 oneWay; /* a mask */
} ArcMap;

ARC_BEGIN_C
ArcBool arc_initMap(ArcMap *map, const void *rows, ArcU16 cellBytes, ArcU16 columns,
                    ArcU16 rowCount, ArcU16 cellWidth, ArcU16 cellHeight);
ARC_END_C

#define ARC_CELL_BYTES(rows)                                                                       \
    (sizeof(char[sizeof(**(rows)) == 2 ? 2 : sizeof(**(rows)) == 1 ? 1 : -1]))

#endif
