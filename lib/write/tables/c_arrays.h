/* The parts of generated C that need none of the player's types: guards, constants and arrays.
 *
 * Every symbol ends in a suffix, and no suffix ends another. So names that differ make symbols that
 * differ, and none is a keyword. */
#ifndef WRITE_TABLES_C_ARRAYS_H
#define WRITE_TABLES_C_ARRAYS_H

#include "write/tables/caption.h"

/* What a file does with the objects that it names. */
typedef enum {
    C_STATIC,   /* an `h` defines them for each file that includes it */
    C_DECLARED, /* the header of a `c` */
    C_DEFINED,  /* the `c` itself */
} c_role;

/* What stands before an object's type. */
const char *c_qualifiers(c_role role);

/* Follows an object's name. It ends a declaration and returns false, or else opens a brace. */
bool c_begin_initializer(c_role role, sink *out);

/* What stands before an element of an initializer. */
const char *c_gap_before(size_t index, size_t a_line);

/* A hash of the tables' names and shapes, which is all that a declaration says about them. */
uint32_t c_fingerprint(const table_set *set);

/* A hash of their values too, since no linker compares macros or static arrays. */
uint32_t c_fingerprint_of_values(const table_set *set);

/* Starts a header with `signature` and an include guard. Only headers with the same fingerprint
 * share a guard. The compiler therefore reads both of two that differ, and reports the names that
 * clash. */
void c_open_header(const table_set *set, const char *signature, uint32_t fingerprint,
                   const char *suffix, sink *out);

/* The type of a 32-bit number, and the macro's definition if the set needs it. */
#define C_LONG_TYPE "ARCBAKE_FIX32"
void c_define_fix32(const table_set *set, sink *out);

/* Defines the macro that C_STATIC needs. */
void c_define_static(sink *out);

constant_writer c_define_constant;

/* Whether some path of a list starts beyond the range of a short. */
bool c_lists_start_far(const table_set *set);

const char *c_value_type(const table *self);

/* As in grenade_xy. */
const char *c_values_suffix(const table *self);

/* Writes a table's values, and its headings if it has any. Where a path uses another's array, its
 * own name is a macro.  */
void c_write_arrays(const table_set *set, const table *self, c_role role, sink *out);

/* The bytes of ROM that the arrays of all tables take. */
size_t c_arrays_size(const table_set *set);

#endif
