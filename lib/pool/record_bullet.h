/* The insides of a bullet. */
#ifndef ARC_RECORD_BULLET_H
#define ARC_RECORD_BULLET_H

#include "record_look.h"

typedef ArcU32 ArcHandle;

/* The fields of a bullet on a path that most updates do not read. */
typedef struct {
    ArcAddress headings;    /* plus the clock, the address of this frame's heading */
    const ArcU8 *facingMap; /* the facing for each heading; null if its picture does not turn */
    ArcU16 headingCount;    /* 0 for a path without headings */
    ArcU16 flip;            /* as the game asked */
    ArcU16 reading;         /* see arc_readingOf */
} ArcCourse;

/* The same for a bullet that moves by its velocity. */
typedef struct {
    ArcU16 fractionX, fractionY; /* of a pixel; 0x8000 is its middle */
    union {
        ArcU32 gravity;      /* 16.16, in a kind that has ARC_FALLS */
        ArcU16 givenHeading; /* in any other: as the game gave it, or ARC_CHANGED_HEADING */
    };
    union {
        ArcS32 topVelocity; /* for FALLING in flight/moving.inc: 16.16 and signed, or 0 for none */
        ArcAddress own[2];  /* see ARC_OWN in flight/moving.h */
    };
} ArcMoving;

/* The same for a volley: which entries of a table's row are its members (flight/members.h). */
typedef struct {
    const ArcU8 *facingMap;  /* as a course's */
    ArcS16 firstEntry;       /* bytes from the row's end to member 0's entry; negative */
    ArcU16 stride;           /* bytes from one member's entry to the next's */
    ArcU16 span;             /* bytes of entries in a row */
    ArcU8 loop;              /* ARC_LOOP_...: how the members are drawn */
    ArcOddByte foldQuarters; /* quarter turns from one pass through the row to the next */
    ArcU8 memberCount;       /* how many are left */
    ArcOddByte isTested;     /* ARC_nextHit has found the members that hit in this update */
    ArcU8 headingCount;
    ArcOddByte hitMember; /* the one that a hit last named */
} ArcSlice;

typedef struct ArcBullet {
    /* Each update reads these from first to last. */
    const void *routine; /* the assembly that moves and draws it */
    ArcU16 due;          /* the clock on which it next wakes (core/routine.inc) */
    union {
        struct {
            ArcAddress pairs; /* plus four times the clock, the address of this frame's pair */
            ArcU16 originX, originY; /* where its corner is at an offset of 0,0 */
        } path;
        struct {
            ArcU32 x, y; /* 16.16 */
        } velocity;
        struct {
            ArcAddress rowEnd; /* where the entries of this frame's row end */
            ArcU32 members;    /* a bit for each that is left; member 0 has the top one */
        } volley;
        struct {
            ArcAddress keptRowEnd; /* a removed volley still says where its members were */
            struct ArcBullet *nextFree;
        };
    };
    ArcU16 cornerX,
        cornerY; /* the sprite's top left; a volley's is that of a member at its origin */
    ArcU8 size;
    ArcOddByte pictureDue; /* the clock's low byte on which the next picture shows */
    ArcU16 attribute;
    struct ArcBullet *next;

    /* The assembly reads these when it has to. */
    union {
        ArcCourse course;
        ArcMoving moving;
        ArcSlice slice;
    };
    ArcU16 born, end; /* the clock on its first and its last frame */
    ArcHandle handle;
    struct ArcBullet *nextSuspect;
    ArcShape shapeX, shapeY;
    const ArcPictures *pictures;
    ArcU8 kind; /* see kind_rows.h */
    union {
        ArcOddByte picture;
        ArcOddByte formerKind; /* of a removed bullet, until the next update */
    };
    ArcU8 ending;          /* an ArcEnding */
    ArcOddByte unreported; /* it has ended, and ARC_nextLanded has not said so yet */
    ArcU8 facing;          /* which of its picture's facings it shows */
    ArcOddByte mirrors;    /* its look is mirrored while it faces left */
    ArcU16 flip;           /* ARC_ATTRIBUTE_FLIP_H while that is so; else 0 */
    ArcU16 user;
    ArcU32 changedAt; /* the clock when the velocity in this slot was last changed */

    /* Only C reads the rest, so a new field here needs no line in arcbake_layout.h. */
    ArcU16 claims, claimedAt; /* see core/slots.h */
    union {
        ArcU32 listedMembers; /* of a volley, those in the last list of bullets that named it */
        struct {
            ArcS16 x, y;
        } keptStep; /* its last step, once its velocity has been changed in this frame */
    };
} ArcBullet;

#endif
