/* The parts of generated C that need none of the player's types: guards, constants and arrays.
 *
 * Every symbol ends in a suffix, and no suffix ends another. So names that differ make symbols that
 * differ, and none is a keyword. */
#ifndef EMIT_C_ARRAYS_H
#define EMIT_C_ARRAYS_H

#include "emit/caption.h"

/* A hash of the tables' names and shapes, which is all that a declaration says about them. */
uint32_t c_fingerprint(const table_set *set);

/* Starts a header with `mark` and an include guard. Only headers with the same fingerprint share a
 * guard. The compiler therefore reads both of two that differ, and reports the names that clash. */
void c_open_header(const table_set *set, const char *mark, uint32_t fingerprint, const char *suffix,
                   sink *out);

/* Defines the macro that names a fix32's type, if any table needs it. */
void c_define_fix32(const table_set *set, sink *out);

constant_writer c_define_constant;

const char *c_value_type(const table *self);

/* As in grenade_xy. */
const char *c_values_suffix(const table *self);

/* Each writes a table's values, and its headings if it has any. */
void c_declare_arrays(const table *self, sink *out);
void c_define_arrays(const table *self, const char *qualifiers, sink *out);

#endif
