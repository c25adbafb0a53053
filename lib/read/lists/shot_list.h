/* A shot list: a CSV file in which a row is a path, or a later leg of the path above. */
#ifndef READ_LISTS_SHOT_LIST_H
#define READ_LISTS_SHOT_LIST_H

#include "base/text.h"
#include "spec/resolve.h"

/* Passes the rows of decoded text to the resolver. Faults go to `report`. */
void shot_list_read(const source *file, resolver *paths, diag *report);

#endif
