/* The tables as JSON, for the preview page's script. preview/types.d.ts describes it. */
#ifndef WRITE_PICTURES_PREVIEW_DATA_H
#define WRITE_PICTURES_PREVIEW_DATA_H

#include "write/pictures/backdrop.h"
#include "write/sink.h"

/* The text is safe inside a script element. */
void preview_data_write(const table_set *set, const backdrop *behind, sink *out);

#endif
