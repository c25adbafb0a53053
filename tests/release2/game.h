/* A game written against release 2, with every public call and macro. It is frozen: a player that
 * needs it changed, or that changes its trace, breaks a promise.
 *
 * It prints nothing that was not promised, and acts on nothing of the kind: the order of sprites,
 * walks, reports and hits, which bullets a limit leaves out, a handle's value or a member's number.
 * So a set is printed as its count and the sum of its members' hashes.
 *
 * It also keeps clear of release 2's faults: walls that touch only at a corner, two maps for one
 * pool, a resting bullet that is buried, the heading and the turning picture of a bullet that
 * homes, rolls or has stopped, aiming a volley that falls, a conversion that overflows the pool,
 * the timing of ARC_makeAnimated, and ARC_initPool during a pause. */
#ifndef GAME_H
#define GAME_H

/* gcc 12 crashes on ordinary loops under -mshort. */
#if defined(__m68k__) && !defined(__clang__) && __SIZEOF_SIZE_T__ == 2
#pragma GCC optimize("no-ivopts")
#endif

/* A generated header has its own copy of the records' types, and the first copy wins. */
#ifdef TABLES_FIRST
#include "swarm.h"
#endif

#include "arcbake.h"

#include "arsenal.h"
#include "arsenal_ids.h"
#include "swarm.h"
#include "swarm_ids.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define END(array) ((array) + COUNT(array))
#define APART __attribute__((noinline))

extern const ArcU8 arsenal_bank[], swarm_bank[];

/* ---- Printing and hashes, in trace.c ---- */

APART void print_word(const char *word);
APART void print_number(ArcS32 value);
APART void print_field(const char *name, ArcS32 value);
APART void print_point(const char *name, ArcS32 x, ArcS32 y);
APART void print_hash(ArcU32 hash);
APART void print_end(void);

APART ArcU32 mix(ArcU32 hash, ArcS32 value);
APART ArcU32 mix_pair(ArcU32 hash, ArcS32 x, ArcS32 y);

/* A random number with the bits of `mask`. It is never called in a walk or for a report. */
APART ArcS16 roll(ArcU16 mask);

/* A set of things, each with the frame on which it was seen. */
typedef struct {
    ArcU16 count;
    ArcU32 sum;
} tally;

/* Frames since the scene began. */
extern ArcU16 now;

APART void add_to(tally *set, ArcU32 hash);

/* Prints a set, and empties it. */
APART void print_tally(const char *name, tally *set);

/* ---- The pool that the scenes share, in stage.c ---- */

/* Flags in a bullet's `user`. One that may home, roll or stop is HEADLESS: its heading is not
 * printed, and its picture never turns. */
#define VOLLEY 0x4000U
#define HEADLESS 0x2000U

/* No scene fills the pool, or finds this many hits. */
enum { CAPACITY = 100, MOST_HITS = 120 };

extern ArcPool pool;
extern ArcSprite sprites[ARC_MAX_SPRITES];
extern tally touched; /* what a scene's own tests for hits and walls have found */

extern const ArcLook SPARK, BALL, PLANK, ARROW, COIN;

/* What a scene does on each frame. Any of them may be null. */
typedef struct {
    void (*before_update)(void);
    void (*after_update)(void);
    void (*on_landing)(ArcBullet *landed);
} rules;

APART void start_scene(void);
APART ArcU16 update(void);
APART ArcBullet *find(ArcHandle handle);
APART ArcPoint position_of(const ArcBullet *bullet);

/* The bodies of these calls are inline, so the scenes share one copy of each. */
APART ArcHandle fire_path(const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip, const ArcLook *look,
                          ArcU16 user);
APART ArcHandle fire_along(ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y, ArcU16 lifetime,
                           const ArcLook *look, ArcU16 user);
APART ArcHandle fire_aimed(const ArcVelocity *velocity, ArcS16 x, ArcS16 y, ArcU16 lifetime,
                           const ArcLook *look, ArcU16 user);
APART ArcHandle fire_lob(ArcS16 x, ArcS16 y, ArcS16 dx, ArcS16 dy, const ArcLook *look,
                         ArcU16 user);
APART ArcHandle fire_thrown(ArcS32 across, ArcS32 down, const ArcFall *fall, ArcS16 x, ArcS16 y,
                            ArcU16 lifetime, const ArcLook *look, ArcU16 user);

/* Fires a path, a pixel path, an aimed bullet, a lob, a solved throw or a thrown bullet. */
enum { KINDS = 6 };
APART ArcHandle fire_kind(ArcU16 kind, ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user);

APART ArcU32 hash_sprite(const ArcSprite *entry);
APART ArcU32 hash_member(const ArcBullet *bullet, ArcU16 member);
APART ArcU32 hash_bullet(const ArcPool *owner, const ArcBullet *bullet);

/* Runs frames by a scene's rules, which may be null, and adds what they show to the tallies. */
APART void advance(ArcU16 frames, const rules *scene);
APART void print_tallies(void);

/* The same, with a line for every 16 frames. */
APART void play(const char *name, ArcU16 frames, const rules *scene);

/* Runs frames until a bullet has gone, and prints one line. */
APART void fly(const char *name, ArcHandle handle, const rules *scene);

/* ---- The scenes, each in a file of its name ---- */

APART void play_motion(void);
APART void play_flights(void);
APART void play_looks(void);
APART void play_hits(void);
APART void play_walls(void);
APART void play_volleys(void);
APART void play_sharing(void);
APART void play_battle(const char *name, ArcU16 frames, ArcS16 x, ArcS16 y);

/* The parts of those that a PAL console changes. */
APART void use_motion_tables(void);
APART void use_flight_tables(void);
APART void use_volley_tables(void);

/* From hits.c. Each adds what it finds to `touched`, and may remove that. */
APART void take_watched_hits(ArcBool removing);
APART void take_box_hits(const ArcBox *boxes, ArcU16 count, ArcBool swept, ArcBool removing);

#endif
