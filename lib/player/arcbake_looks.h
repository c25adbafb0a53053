/* arcbake player: what a bullet looks like. Include arcbake.h to get this. */
#ifndef ARCBAKE_LOOKS_H
#define ARCBAKE_LOOKS_H

#include "arcbake_records.h"

ARC_BEGIN_C

/* An initializer for an ArcLook, which firing copies: a sprite 1 to 4 tiles wide and high, an
 * attribute as from TILE_ATTR_FULL, and the pixel of the sprite, from its top left, that sits on
 * the bullet's position (each from -128 to 127). The whole sprite hits. */
#define ARC_LOOK(width, height, attribute, anchorX, anchorY)                                       \
    ARC_BOXED_LOOK(width, height, attribute, anchorX, anchorY, 0, 0, ARC_PIXELS(width),            \
                   ARC_PIXELS(height))

/* The same with a hitbox: its corner from the sprite's top left (-128 to 127), and its size (up to
 * 128). One of no size never hits. */
#define ARC_BOXED_LOOK(width, height, attribute, anchorX, anchorY, hitX, hitY, hitWidth,           \
                       hitHeight)                                                                  \
    ARC_ANY_LOOK(width, height, attribute, 0, anchorX, anchorY, hitX, hitY, hitWidth, hitHeight)

/* The same with the address of an ArcPictures for the attribute. Those are not copied, so they and
 * their table must last as long as the bullet. */
#define ARC_PICTURED_LOOK(width, height, pictures, anchorX, anchorY, hitX, hitY, hitWidth,         \
                          hitHeight)                                                               \
    ARC_ANY_LOOK(width, height, 0, pictures, anchorX, anchorY, hitX, hitY, hitWidth, hitHeight)

typedef enum {
    ARC_IN_STEP, /* all of a pool's bullets show the same frame */
    ARC_BY_AGE,  /* each starts on the first frame when it gets the look, and loops */
    ARC_ONCE     /* likewise, and stays on the last frame */
} ArcTiming;

/* Initializers for an ArcPictures, from an array of at most 256 attributes. A turning picture has
 * 8, 16 or 32 of them, clockwise from the right. An animation shows each for `period` updates, 1 to
 * 255. For both at once the array is [frames][turns]. */
#define ARC_TURNING(attributes) ARC_PICTURES(attributes, 1, ARC_TURNS_OF(attributes), 0, ARC_ONCE)
#define ARC_ANIMATION(attributes, period, timing)                                                  \
    ARC_PICTURES(attributes, ARC_LENGTH(attributes), 1, period, timing)
#define ARC_TURNING_ANIMATION(attributes, period, timing)                                          \
    ARC_PICTURES((attributes)[0], ARC_LENGTH(attributes), ARC_TURNS_OF((attributes)[0]), period,   \
                 timing)

/* Moves a look's anchor and gives it another hitbox, as ARC_BOXED_LOOK takes them. */
void ARC_reshapeLook(ArcLook *look, ArcS16 anchorX, ArcS16 anchorY, ArcS16 hitX, ArcS16 hitY,
                     ArcU16 hitWidth, ArcU16 hitHeight);

/* From now on, a bullet that gets this look is mirrored while it travels left: its picture, its
 * anchor and its hitbox. Draw the look facing right, with its hitbox within 96 pixels of the
 * sprite. Volleys and effects are never mirrored. Returns false, and does nothing, for a look that
 * turns. */
ArcBool ARC_mirrorLook(ArcLook *look);

/* A look with room for its own pictures, made while the game runs. Fire its `look`. It must stay
 * where it is for as long as bullets wear it. */
#define ARC_ART_PICTURES 64
typedef struct {
    ArcLook look;
    ArcPictures pictures;
    ArcU16 attributes[ARC_ART_PICTURES];
} ArcArt;

typedef struct {
    ArcU16 attribute;
    ArcU16 time; /* updates, up to 255; with 0 the animation stops here */
} ArcFrame;

/* Each makes art of 1 to 4 tiles each way, anchored in its middle, for arcbake_sgdk.h or another
 * loader. An animation goes on from frame `loop` after its last. Each returns false, and changes
 * nothing, for what that adapter's calls refuse. */
ArcBool ARC_makeAnimated(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                         ArcU16 count, ArcU16 loop);
ArcBool ARC_makeTurning(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                        ArcU16 count);

ARC_END_C

#endif
