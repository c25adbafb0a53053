/* arcbake player: what the C and the assembly agree on. Private. */
#ifndef ARCBAKE_LAYOUT_H
#define ARCBAKE_LAYOUT_H

#include "kind_rows.h"

/* Every offset that the assembly uses. Each line defines a symbol for the assembler, and is checked
 * against the C type by core/layout.c. */
/* clang-format off */
#define ARC_LAYOUT(AT)                                              \
    AT(BULLET_ROUTINE,       0, ArcBullet, routine)                 \
    AT(BULLET_DUE,           4, ArcBullet, due)                     \
    AT(BULLET_PAIRS,         6, ArcBullet, path.pairs)              \
    AT(BULLET_ORIGIN_X,     10, ArcBullet, path.originX)            \
    AT(BULLET_ORIGIN_Y,     12, ArcBullet, path.originY)            \
    AT(BULLET_VELOCITY_X,    6, ArcBullet, velocity.x)              \
    AT(BULLET_VELOCITY_Y,   10, ArcBullet, velocity.y)              \
    AT(BULLET_ROW_END,       6, ArcBullet, volley.rowEnd)           \
    AT(BULLET_MEMBERS,      10, ArcBullet, volley.members)          \
    AT(BULLET_NEXT_FREE,    10, ArcBullet, nextFree)                \
    AT(BULLET_CORNER_X,     14, ArcBullet, cornerX)                 \
    AT(BULLET_CORNER_Y,     16, ArcBullet, cornerY)                 \
    AT(BULLET_SIZE,         18, ArcBullet, size)                    \
    AT(BULLET_PICTURE_DUE,  19, ArcBullet, pictureDue)              \
    AT(BULLET_ATTRIBUTE,    20, ArcBullet, attribute)               \
    AT(BULLET_NEXT,         22, ArcBullet, next)                    \
    AT(BULLET_HEADINGS,     26, ArcBullet, course.headings)         \
    AT(BULLET_FACING_MAP,   30, ArcBullet, course.facingMap)        \
    AT(BULLET_READING,      38, ArcBullet, course.reading)          \
    AT(BULLET_FRACTION_X,   26, ArcBullet, moving.fractionX)        \
    AT(BULLET_FRACTION_Y,   28, ArcBullet, moving.fractionY)        \
    AT(BULLET_GRAVITY,      30, ArcBullet, moving.gravity)          \
    AT(BULLET_TOP_VELOCITY, 34, ArcBullet, moving.topVelocity)      \
    AT(BULLET_MEMBER_MAP,   26, ArcBullet, slice.facingMap)         \
    AT(BULLET_FIRST_ENTRY,  30, ArcBullet, slice.firstEntry)        \
    AT(BULLET_STRIDE,       32, ArcBullet, slice.stride)            \
    AT(BULLET_SPAN,         34, ArcBullet, slice.span)              \
    AT(BULLET_LOOP,         36, ArcBullet, slice.loop)              \
    AT(BULLET_FOLD,         37, ArcBullet, slice.foldQuarters)      \
    AT(BULLET_MEMBER_COUNT, 38, ArcBullet, slice.memberCount)       \
    AT(BULLET_IS_TESTED,    39, ArcBullet, slice.isTested)          \
    AT(BULLET_BORN,         42, ArcBullet, born)                    \
    AT(BULLET_END,          44, ArcBullet, end)                     \
    AT(BULLET_HANDLE,       46, ArcBullet, handle)                  \
    AT(BULLET_NEXT_SUSPECT, 50, ArcBullet, nextSuspect)             \
    AT(BULLET_ANCHOR_X,     54, ArcBullet, shapeX.anchor)           \
    AT(BULLET_HIT_X,        56, ArcBullet, shapeX.hit)              \
    AT(BULLET_ANCHOR_Y,     58, ArcBullet, shapeY.anchor)           \
    AT(BULLET_HIT_Y,        60, ArcBullet, shapeY.hit)              \
    AT(BULLET_PICTURES,     62, ArcBullet, pictures)                \
    AT(BULLET_KIND,         66, ArcBullet, kind)                    \
    AT(BULLET_PICTURE,      67, ArcBullet, picture)                 \
    AT(BULLET_ENDING,       68, ArcBullet, ending)                  \
    AT(BULLET_UNREPORTED,   69, ArcBullet, unreported)              \
    AT(BULLET_FACING,       70, ArcBullet, facing)                  \
    AT(BULLET_MIRRORS,      71, ArcBullet, mirrors)                 \
    AT(BULLET_FLIP,         72, ArcBullet, flip)                    \
    AT(BULLET_CHANGED_AT,   76, ArcBullet, changedAt)               \
                                                                    \
    AT(POOL_CLOCK,           0, ArcPool, clock)                     \
    AT(POOL_MARGIN,          4, ArcPool, view.margin)               \
    AT(POOL_CAMERA_X,        6, ArcPool, view.cameraX)              \
    AT(POOL_CAMERA_Y,        8, ArcPool, view.cameraY)              \
    AT(POOL_WIDTH,          10, ArcPool, view.width)                \
    AT(POOL_HEIGHT,         12, ArcPool, view.height)               \
    AT(POOL_INSET,          14, ArcPool, view.inset)                \
    AT(POOL_WATCHED,        16, ArcPool, watched)                   \
    AT(POOL_HIT_FROM,       24, ArcPool, hitFrom)                   \
    AT(POOL_HIT_TO,         26, ArcPool, hitTo)                     \
    AT(POOL_FIRST_ENTRY,    36, ArcPool, firstEntry)                \
    AT(POOL_SUSPECTS,       38, ArcPool, suspects)                  \
    AT(POOL_FREE,           42, ArcPool, free)                      \
    AT(POOL_LINKED,         46, ArcPool, linked)                    \
    AT(POOL_HOLES,          48, ArcPool, holes)                     \
    AT(POOL_UNREPORTED,     50, ArcPool, unreportedCount)           \
    AT(POOL_TO_REPORT,      52, ArcPool, firstToReport)             \
    AT(POOL_KEEP_IN_BOUNDS, 56, ArcPool, keepInBounds)              \
    AT(POOL_WAITING,        60, ArcPool, waitingMembers)            \
    AT(POOL_FLICKER_PHASE,  64, ArcPool, flickerPhase)              \
    AT(POOL_KINDS,          66, ArcPool, kinds)                     \
    AT(POOL_HEAD, 66 + 4 * ARC_KINDS, ArcPool, head)                \
                                                                    \
    AT(KIND_WAKE,            0, ArcKind, wake)                      \
                                                                    \
    AT(PICTURES_ATTRIBUTES,  0, ArcPictures, attributes)            \
    AT(PICTURES_FACING_MAPS, 4, ArcPictures, facingMaps)            \
    AT(PICTURES_FACINGS,     8, ArcPictures, facings)               \
    AT(PICTURES_PERIOD,     10, ArcPictures, period)                \
    AT(PICTURES_LAST,       12, ArcPictures, last)                  \
    AT(PICTURES_AFTER_LAST, 14, ArcPictures, afterLast)             \
    AT(PICTURES_IS_SHARED,  16, ArcPictures, isShared)              \
                                                                    \
    AT(MAP_ROWS,             0, ArcMap, rows)                       \
    AT(MAP_SOLID,            4, ArcMap, solid)                      \
    AT(MAP_COLUMNS,          8, ArcMap, columns)                    \
    AT(MAP_ROW_COUNT,       10, ArcMap, rowCount)                   \
    AT(MAP_MASK,            12, ArcMap, mask)                       \
    AT(MAP_SHIFT,           14, ArcMap, shift)                      \
    AT(MAP_CELL_BYTES,      16, ArcMap, cellBytes)                  \
    AT(MAP_ONE_WAY,         22, ArcMap, oneWay)                     \
                                                                    \
    AT(BOX_X,                0, ArcBox, x)                          \
    AT(BOX_Y,                2, ArcBox, y)                          \
    AT(BOX_WIDTH,            4, ArcBox, width)                      \
    AT(BOX_HEIGHT,           6, ArcBox, height)                     \
                                                                    \
    AT(HIT_BULLET,           0, ArcHit, bullet)                     \
    AT(HIT_BOX,              4, ArcHit, box)                        \
    AT(HIT_WHEN,             6, ArcHit, when)                       \
    AT(HIT_MEMBER,           8, ArcHit, member)
/* clang-format on */

#ifdef __ASSEMBLER__
#define ARC_DEFINE_OFFSET(name, offset, type, field) .equ name, offset;
ARC_LAYOUT(ARC_DEFINE_OFFSET)
#endif

/* The values of ArcEnding. */
#define ARC_ENDING_LANDED 1
#define ARC_ENDING_EXPIRED 2
#define ARC_ENDING_ESCAPED 3

/* A handle's low byte is its slot, counted from 1. This is added each time the slot is freed. */
#define ARC_GENERATION 0x100

/* The bytes of the facing maps for one flip (core/look.h). */
#define ARC_FACING_MAP_BYTES (8 + 16 + 32)

/* A volley's row ends with three words of bounds on its members' offsets: the least and the
 * greatest distance, and the greatest offset along either axis. That distance is twice the longer
 * axis plus the shorter. */
#define ARC_ROW_NEAREST 0
#define ARC_ROW_FARTHEST 2
#define ARC_ROW_REACH 4
#define ARC_ROW_BOUNDS_BYTES 6

/* A volley's loop, as an offset in the assembly's table of branches. A slice has ARC_LOOP_QUARTER
 * for each quarter turn of its first member, and ARC_LOOP_TURNING on top if its pictures turn. */
#define ARC_LOOP_QUARTER 4
#define ARC_LOOP_TURNING 16
#define ARC_LOOP_RING 32

/* How many boxes the assembly takes at once: one for each bit of a word. */
#define ARC_BOXES_AT_ONCE 16

/* An ArcHit's `when` at the end of a step. */
#define ARC_WHOLE_STEP 256

#endif
