/* arcbake player: bullets against boxes and walls. Include arcbake.h to get this. */
#ifndef ARCBAKE_COLLISIONS_H
#define ARCBAKE_COLLISIONS_H

#include "arcbake_pool.h"

ARC_BEGIN_C

/* ---- Hits ----
 *
 * A bullet can hit from its first update on, even when it is not drawn. These calls remove nothing,
 * so pass what should go to ARC_removeMember. A volley is given once for each member that hits.
 * Each ARC_find call returns how many it put in `hits`, which is at most `limit`. */

/* Finds the bullets whose hitbox overlaps a box. */
ArcU16 ARC_findHits(const ArcPool *pool, const ArcBox *box, ArcBullet **hits, ArcU16 limit);

/* The fastest way to test one box, such as the hero's. Give the box before the update, and the
 * update tests each bullet as it moves it. The box is copied, and stays until you give another. */
ARC_INLINE void ARC_watchBox(ArcPool *pool, const ArcBox *box);

/* The next bullet that overlapped the watched box in the last update, or null. */
ARC_INLINE ArcBullet *ARC_nextHit(ArcPool *pool);

/* Which member of a volley hit; 0 for any other bullet. After ARC_findHits or ARC_findWallHits,
 * call it once for each entry of the list. Each call gives another of the members that the last
 * search found. */
ARC_INLINE ArcU16 ARC_getHitMember(const ArcPool *pool, const ArcBullet *hit);

typedef struct {
    ArcBullet *bullet;
    ArcU16 box;    /* an index into the boxes */
    ArcU16 when;   /* how much of its last step it had flown when it met the box, in 256ths */
    ArcU16 member; /* of a volley; else 0 */
} ArcHit;

/* Finds each pair of a bullet and one of `count` boxes that overlap. `when` is 256. */
ARC_INLINE ArcU16 ARC_findBoxHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count,
                                  ArcHit *hits, ArcU16 limit);

/* Does the same along the whole of each bullet's last step, including both ends. If a bullet hits
 * several boxes, the hit with the smallest `when` happened first. */
ArcU16 ARC_findSweptHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 limit);

/* ---- Walls ---- */

/* Describes a game's tile map, whose top left is world pixel 0,0. `rows` is an array with the
 * address of each row, of bytes or of words; it is not copied, and cells may change at any time.
 * Any cell but 0 is solid, and nothing outside the map is. Returns false, and makes a map with no
 * cells, if a cell's width or height is 0. Square cells of 4, 8, 16... pixels are the fastest. */
#define ARC_initMap(map, rows, columnCount, rowCount, cellWidth, cellHeight)                       \
    arc_initMap(map, rows, ARC_CELL_BYTES(rows), columnCount, rowCount, cellWidth, cellHeight)

/* Says which cells are solid. With a null `table`, a cell is solid if it has any bit of `mask`.
 * Otherwise table[cell & mask] must also be non-zero. The table is not copied. */
void ARC_setSolid(ArcMap *map, ArcU16 mask, const ArcU8 *table);

/* Makes a one-way platform of each cell that has any bit of `mask`. Such a cell is not solid. It
 * stops only a bullet that falls into it from above. */
void ARC_setOneWay(ArcMap *map, ArcU16 mask);

/* Whether a world pixel is in a solid cell, for the game's own objects. */
ArcBool ARC_isSolid(const ArcMap *map, ArcS16 x, ArcS16 y);

/* Finds the bullets that met a wall anywhere on their last step, including both ends. Returns how
 * many it put in `hits`, which is at most `limit`. */
ARC_INLINE ArcU16 ARC_findWallHits(const ArcPool *pool, const ArcMap *map, ArcBullet **hits,
                                   ArcU16 limit);

/* The side of a wall that a bullet met. */
typedef enum {
    ARC_INSIDE, /* none: its last step began in a wall */
    ARC_TOP,    /* so the wall is a floor */
    ARC_BOTTOM,
    ARC_LEFT,
    ARC_RIGHT
} ArcSide;

typedef struct {
    ArcPoint at;        /* the last pixel before the wall; for ARC_INSIDE, where the step began */
    ArcU16 column, row; /* the wall's cell */
    ArcSide side;
    ArcU16 member; /* of a volley; else 0 */
} ArcContact;

/* Finds the first wall along a bullet's last step. Returns false if there is none. For a volley it
 * gives the first member that met a wall, so remove that member and ask again for the next. */
ArcBool ARC_getContact(const ArcPool *pool, const ArcBullet *bullet, const ArcMap *map,
                       ArcContact *contact);

/* Bounces a bullet off the first wall on its last step, if there is one. Call it after the update.
 *
 * The bullet keeps `across` 256ths of its speed into the wall, reversed, and `along` 256ths of its
 * other speed. When it is too slow to leave a floor it rolls, and keeps `along` on each frame. It
 * falls again where the floor ends, so the map must last as long as it does.
 *
 * Returns false if it met no wall, has ended or is a volley. It also does so for a bullet that is
 * buried in a wall, which ends as ARC_EXPIRED. */
ArcBool ARC_bounce(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 across,
                   ArcU16 along);

ARC_END_C

#endif
