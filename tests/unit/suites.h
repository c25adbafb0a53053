/* The Check suites, and what they share: baking from text, and playing a table on this machine. */
#ifndef UNIT_SUITES_H
#define UNIT_SUITES_H

#include "pool/arcbake.h"

#include "bake/bake.h"
#include "base/text.h"
#include "write/writers.h"

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void add_curve_tests(TCase *tests);
void add_ease_tests(TCase *tests);
void add_track_tests(TCase *tests);
void add_reader_tests(TCase *tests);
void add_xml_tests(TCase *tests);
void add_tmx_tests(TCase *tests);
void add_bake_tests(TCase *tests);
void add_property_tests(TCase *tests);
void add_bank_tests(TCase *tests);
void add_volley_tests(TCase *tests);
void add_player_tests(TCase *tests);
void add_live_tests(TCase *tests);
void add_shot_tests(TCase *tests);
void add_angle_tests(TCase *tests);
void add_throw_tests(TCase *tests);
void add_svg_tests(TCase *tests);

/* What the last call below reported. */
extern diag reported;

/* Bakes a shot list, or with null the config alone. On failure the set is empty. */
table_set try_bake(const char *shot_list, size_t size, const char *config);

/* Bakes a printf-style config that must bake without a message. */
PRINTF_LIKE(1) table_set bake_config(const char *format, ...);

/* These are on the heap, with a NUL after their bytes. */
source read_fixture(const char *name);
source written_by(writer *write, const table_set *set);
source repeated(const char *head, const char *body, size_t count, const char *tail);

/* A path's stored value, in pixels. */
vec offset_at(const table *self, size_t frame);

/* The record that generated C would define for a table, without its links. */
typedef struct {
    union {
        ArcPath path;
        ArcAim aim;
        ArcLob lob;
    } as;
    void *values; /* on the heap */
} playable;

playable make_playable(const table *self);

/* Seeded, and the same on every machine. */
void seed_random(int seed);
int random_int(int low, int high);

#endif
