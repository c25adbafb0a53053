/* The insides of a look and its pictures. */
#ifndef ARC_RECORD_LOOK_H
#define ARC_RECORD_LOOK_H

#include "arcbake_layout.h"
#include "basics.h"

struct ArcBullet;
struct ArcPool;

/* An attribute's bits, as the VDP has them. */
#define ARC_ATTRIBUTE_FLIP_H 0x0800U
#define ARC_ATTRIBUTE_FLIP_V 0x1000U

/* The attributes of an animation. Each of its pictures has `facings` of them, one for each way that
 * it can face. A picture is known by the index of its first attribute. */
typedef struct {
    const ArcU16 *attributes;
    const ArcU8 *facingMaps; /* see core/look.h; null with only one facing */
    ArcU16 facings;
    ArcU16 period;    /* updates for each picture; 0 if it is not animated */
    ArcU16 last;      /* the last picture */
    ArcU16 afterLast; /* the picture that follows it */
    ArcU16 isShared;  /* bullets show them in step, and they do not turn (core/in_step.c) */
    ArcU16 lap;       /* updates for all the pictures, if bullets show them in step; else 0 */
    ArcU16 delay;     /* updates that the first picture lasts longer, the first time */
} ArcPictures;

ARC_BEGIN_C
extern const ArcU8 arc_facingMaps[3][4 * ARC_FACING_MAP_BYTES];
ARC_END_C

#define ARC_FACINGS_OF(row)                                                                        \
    ARC_CHECKED(ARC_LENGTH(row),                                                                   \
                ARC_LENGTH(row) == 8 || ARC_LENGTH(row) == 16 || ARC_LENGTH(row) == 32)
#define ARC_PICTURES(attributes, frames, facings, period, timing)                                  \
    {                                                                                              \
        (attributes), (facings) > 1 ? arc_facingMaps[(facings) / 16] : 0, (facings), (period),     \
            ARC_CHECKED(((frames)-1) * (facings), (frames) * (facings) <= 256 && (period) <= 255), \
            (timing) == ARC_ONCE ? ((frames)-1) * (facings) : 0,                                   \
            (timing) == ARC_IN_STEP && (facings) == 1 && (period),                                 \
            (timing) == ARC_IN_STEP ? (frames) * (period) : 0, 0                                   \
    }

/* A look along one axis, in pixels from the sprite's top left corner. */
typedef union {
    struct {
        ArcS16 anchor;
        ArcU16 hit; /* where the hitbox starts, as a signed byte, above its length */
    };
    ArcU32 whole; /* to compare two at once */
} ArcShape;

typedef struct {
    const ArcPictures *pictures; /* null for a fixed attribute */
    void (*startMirroring)(struct ArcPool *pool, struct ArcBullet *bullet,
                           ArcBool facedLeft); /* or null */
    ArcShape shapeX, shapeY;
    ArcU16 attribute;
    ArcU8 size; /* as the VDP has it */
} ArcLook;

#define ARC_SIZE(width, height) ((ArcU8)((((width)-1) & 3) << 2 | (((height)-1) & 3)))
#define ARC_PIXELS(tiles) (((((tiles)-1) & 3) + 1) * 8)
#define ARC_SHAPE(anchor, start, length)                                                           \
    {                                                                                              \
        {                                                                                          \
            (ArcS8)(anchor), (ArcU16)((ArcU16)(ArcU8)(start) << 8 | (ArcU8)(length))               \
        }                                                                                          \
    }
#define ARC_ANY_LOOK(width, height, attribute, pictures, anchorX, anchorY, hitX, hitY, hitWidth,   \
                     hitHeight)                                                                    \
    {                                                                                              \
        (pictures), 0, ARC_SHAPE(anchorX, hitX, hitWidth), ARC_SHAPE(anchorY, hitY, hitHeight),    \
            (ArcU16)(attribute), ARC_SIZE(width, height)                                           \
    }

#endif
