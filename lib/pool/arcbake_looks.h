/* arcbake player: what a bullet looks like. Include arcbake.h to get this. */
#ifndef ARCBAKE_LOOKS_H
#define ARCBAKE_LOOKS_H

#include "arcbake_records.h"

ARC_BEGIN_C

/* An initializer for an ArcLook. For a 16x16 sprite that is centered on its bullet:
 *
 *     static const ArcLook ball = ARC_LOOK(2, 2, TILE_ATTR_FULL(PAL1, 0, 0, 0, 40), 8, 8);
 *
 * The width and height are 1 to 4 tiles. The anchor is the pixel of the sprite that sits on the
 * bullet's position, from -128 to 127 each way. The whole sprite hits. Firing copies the look. */
#define ARC_LOOK(width, height, attribute, anchorX, anchorY)                                       \
    ARC_BOXED_LOOK(width, height, attribute, anchorX, anchorY, 0, 0, ARC_PIXELS(width),            \
                   ARC_PIXELS(height))

/* The same with a hitbox: its corner from the sprite's top left (-128 to 127), and its size (up to
 * 128). One of no size never hits. */
#define ARC_BOXED_LOOK(width, height, attribute, anchorX, anchorY, hitX, hitY, hitWidth,           \
                       hitHeight)                                                                  \
    ARC_ANY_LOOK(width, height, attribute, 0, anchorX, anchorY, hitX, hitY, hitWidth, hitHeight)

/* The same for a look that turns or animates, which takes the address of an ArcPictures in place of
 * the attribute. The pictures and their array are not copied, so they must outlast the bullet. */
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
 * 255. For both at once the array is [frames][facings]. */
#define ARC_TURNING(attributes) ARC_PICTURES(attributes, 1, ARC_FACINGS_OF(attributes), 0, ARC_ONCE)
#define ARC_ANIMATION(attributes, period, timing)                                                  \
    ARC_PICTURES(attributes, ARC_LENGTH(attributes), 1, period, timing)
#define ARC_TURNING_ANIMATION(attributes, period, timing)                                          \
    ARC_PICTURES((attributes)[0], ARC_LENGTH(attributes), ARC_FACINGS_OF((attributes)[0]), period, \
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

/* These make art from a list of frames, for a game that loads its own tiles. The art is 1 to 4
 * tiles each way, and is anchored in its middle. After its last frame, an animation goes on from
 * frame `loop`. The frames of a turning picture are as for ARC_loadTurning in arcbake_sgdk.h. Both
 * return false, and change nothing, for a size or a number of frames that the art cannot hold. */
ArcBool ARC_makeAnimated(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                         ArcU16 count, ArcU16 loop);
ArcBool ARC_makeTurning(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                        ArcU16 count);

ARC_END_C

#endif
