/* Describing a game's tile map. */
#include "map.h"

#define MOST_QUICK_ROWS 0x3FFF /* the assembly keeps a row's byte offset in a word */

ArcBool arc_initMap(ArcMap *map, const void *rows, ArcU16 cellBytes, ArcU16 columns,
                    ArcU16 rowCount, ArcU16 cellWidth, ArcU16 cellHeight)
{
    ArcBool hasCells = rows && cellWidth && cellHeight;
    map->rows = rows;
    map->cellBytes = cellBytes;
    map->columns = columns;
    map->rowCount = hasCells ? rowCount : 0;
    map->cellWidth = hasCells ? cellWidth : 1;
    map->cellHeight = hasCells ? cellHeight : 1;
    map->shift = 0;
    if (cellWidth == cellHeight && rowCount <= MOST_QUICK_ROWS)
        for (ArcU16 shift = 2; shift < 16; shift++)
            if (cellWidth == 1U << shift)
                map->shift = shift;
    ARC_setSolid(map, 0xFFFF, 0);
    map->oneWay = 0;
    return hasCells;
}

void ARC_setSolid(ArcMap *map, ArcU16 mask, const ArcU8 *table)
{
    map->mask = mask;
    map->solid = table;
}

void ARC_setOneWay(ArcMap *map, ArcU16 mask)
{
    map->oneWay = mask;
}

ArcBool ARC_isSolid(const ArcMap *map, ArcS16 x, ArcS16 y)
{
    return arc_isSolid(map, (ArcU16)x, (ArcU16)y);
}
