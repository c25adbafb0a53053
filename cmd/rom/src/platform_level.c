/* The platform scene's tile map. The hero and the pool read the same cells. */
#include "platform.h"

#define CELL 16
#define COLUMNS 20
#define ROWS 14
#define SOLID 2   /* a bit that only '#' has */
#define ONE_WAY 4 /* and one that only '-' has */

/* clang-format off */
static const char *const rows[ROWS] = {
    "                    ",
    "                    ",
    "#         #        #",
    "#          #       #",
    "##          #    ###",
    "#            #     #",
    "#    ---           #",
    "#                  #",
    "#  --              #",
    "###                #",
    "###              ###",
    "##########  ########",
    "##########  ########",
    "##########  ########",
};
/* clang-format on */

ArcMap map;

bool isLedgeTop(s16 x, s16 y)
{
    return y >= 0 && y < ROWS * CELL && y % CELL == 0 && (rows[y / CELL][x / CELL] & ONE_WAY);
}

void startLevel(void)
{
    /* Bullets may fly above the screen, and end at the bottom of the pit. */
    static const ArcBox bounds = {0, -128, COLUMNS * CELL, 128 + (ROWS + 1) * CELL};
    ARC_setBounds(&pool, &bounds);
    ARC_initMap(&map, rows, COLUMNS, ROWS, CELL, CELL);
    ARC_setSolid(&map, SOLID, NULL);
    ARC_setOneWay(&map, ONE_WAY);

    VDP_clearTileMapRect(BG_B, 0, FLOOR_Y / 8, 64, 8);
    for (s16 y = 0; y < ROWS * CELL; y += 8)
        for (s16 x = 0; x < COLUMNS * CELL; x += 8)
            if (ARC_isSolid(&map, x, y))
                VDP_setTileMapXY(BG_B, ART(ARC_isSolid(&map, x, y - 8) ? ART_SOIL : ART_GRASS),
                                 x / 8, y / 8);
            else if (isLedgeTop(x, y))
                VDP_setTileMapXY(BG_B, ART(ART_GRASS), x / 8, y / 8);
}
