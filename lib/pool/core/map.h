/* Reading a game's tile map. */
#ifndef ARC_CORE_MAP_H
#define ARC_CORE_MAP_H

#include "../../console/arithmetic.h"
#include "../arcbake_collisions.h"

ARC_INLINE ArcU16 arc_cellOf(const ArcMap *map, ArcU16 pixel, ArcU16 cellSize)
{
    return map->shift ? pixel >> map->shift : arc_divide(pixel, cellSize);
}

/* What a cell holds, or 0 outside the map. */
ARC_INLINE ArcU16 arc_readCell(const ArcMap *map, ArcU16 column, ArcU16 row)
{
    if (column >= map->columns || row >= map->rowCount)
        return 0;
    typedef const void *__attribute__((may_alias)) AnyRow;
    ArcAddress cells =
        (ArcAddress) * (const AnyRow *)((ArcAddress)map->rows + (ArcAddress)row * sizeof(AnyRow));
    return map->cellBytes == 1 ? *(const ArcU8 *)(cells + column)
                               : *(const ArcU16 *)(cells + ((ArcAddress)column << 1));
}

ARC_INLINE ArcBool arc_isSolidCell(const ArcMap *map, ArcU16 cell)
{
    if (cell & map->oneWay)
        return 0;
    cell &= map->mask;
    return cell && (!map->solid || *(const ArcU8 *)((ArcAddress)map->solid + cell));
}

ARC_INLINE ArcU16 arc_cellAt(const ArcMap *map, ArcU16 x, ArcU16 y)
{
    return arc_readCell(map, arc_cellOf(map, x, map->cellWidth),
                        arc_cellOf(map, y, map->cellHeight));
}

ARC_INLINE ArcBool arc_isSolid(const ArcMap *map, ArcU16 x, ArcU16 y)
{
    return arc_isSolidCell(map, arc_cellAt(map, x, y));
}

/* Whether a cell stops a bullet. A one-way cell stops only one that falls into it. */
ARC_INLINE ArcBool arc_stops(const ArcMap *map, ArcU16 cell, ArcBool fallsIn)
{
    return cell & map->oneWay ? fallsIn : arc_isSolidCell(map, cell);
}

#endif
