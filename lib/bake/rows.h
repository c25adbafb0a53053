/* A volley's table as the console has it: a row of words for each frame, with y down, that holds
 * only the directions that symmetry does not give. lib/write/README.md describes a row. */
#ifndef BAKE_ROWS_H
#define BAKE_ROWS_H

#include "bake/table.h"

enum { ROW_MAX_WORDS = 3 * MAX_DIRECTIONS + VOLLEY_BOUNDS_WORDS };

/* The most folds that the directions allow: 4, 2 or 1. */
uint8_t rows_find_folds(const table *volley);

/* Where direction 0 ends up, in 65536ths of the circle. */
uint16_t rows_bearing(const table *volley);

/* Returns how many words the row has. */
size_t rows_pack(const table *volley, size_t frame, int32_t words[ROW_MAX_WORDS]);

/* Gives a frame to every direction, from its row's entries. False if one is out of range. */
bool rows_unpack(table *volley, size_t frame, const int32_t *words);

#endif
