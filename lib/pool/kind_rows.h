/* The kinds of bullet. Each has a row here, and its code in kinds/. */
#ifndef ARC_KIND_ROWS_H
#define ARC_KIND_ROWS_H

/* Traits are joined with +, because the assembler takes a bar as the start of a comment. */
/* clang-format off */
#define ARC_KIND_ROWS(KIND)                                         \
    KIND(PATH,    ARC_BY_PATH)                                      \
    KIND(AIMED,   ARC_BY_VELOCITY + ARC_ANY_VELOCITY)               \
    KIND(LOB,     ARC_BY_VELOCITY + ARC_FALLS)                      \
    KIND(THROWN,  ARC_BY_VELOCITY + ARC_ANY_VELOCITY + ARC_FALLS)   \
    KIND(ROLLING, ARC_BY_VELOCITY + ARC_FALLS)                      \
    KIND(HOMING,  ARC_BY_VELOCITY)                                  \
    KIND(VOLLEY,  ARC_NOT_SINGLE)                                   \
    KIND(EFFECT,  ARC_NOT_SINGLE)
/* clang-format on */

/* Each row has one of these three traits. The first two say how a bullet's last step is found, for
 * the tests of hits and walls. Those tests pass over the third, whose bit makes a byte negative. */
#define ARC_BY_PATH 0x00     /* from its `path` and its `course` */
#define ARC_BY_VELOCITY 0x40 /* from its `velocity` and the fractions in `moving` */
#define ARC_NOT_SINGLE 0x80  /* it is many bullets, or none that can hit */

/* It keeps its kind when ARC_setVelocity or ARC_bounce changes its velocity. Any other kind becomes
 * a thrown bullet first. */
#define ARC_ANY_VELOCITY 0x20

/* It has a `moving.gravity`. With ARC_ANY_VELOCITY too, a weak bounce on a floor makes it roll. */
#define ARC_FALLS 0x10

/* A bullet's `kind` is a byte such as ARC_KIND_LOB. It holds the row's traits, and in these bits
 * the row's number, counted from 1. A slot with no bullet has ARC_KIND_NONE. */
#define ARC_ROW_BITS 0x0F
#define ARC_KIND_NONE 0

#ifdef __ASSEMBLER__
/* clang-format off */
#define ARC_DEFINE_KIND(name, traits)                               \
    .equ ARC_KIND_##name, ARC_KINDS + (traits); .set ARC_KINDS, ARC_KINDS + 1;
    .set ARC_KINDS, 1
    ARC_KIND_ROWS(ARC_DEFINE_KIND)
/* clang-format on */
#else
#define ARC_NUMBER_KIND(name, traits) ARC_NUMBER_OF_##name,
#define ARC_DEFINE_KIND(name, traits) ARC_KIND_##name = ARC_NUMBER_OF_##name + (traits),
enum { ARC_NUMBER_OF_NONE, ARC_KIND_ROWS(ARC_NUMBER_KIND) ARC_KINDS };
enum { ARC_KIND_ROWS(ARC_DEFINE_KIND) };
#endif

#endif
