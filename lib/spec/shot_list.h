/* A shot list: a CSV file in which a row is a path, or a later leg of the path above. */
#ifndef SPEC_SHOT_LIST_H
#define SPEC_SHOT_LIST_H

#include "spec/resolve.h"
#include "spec/text.h"

/* Passes the rows of decoded text to the resolver. Faults go to `report`. */
void shot_list_read(const source *file, resolver *paths, diag *report);

#endif
