/* The tables as JSON, for the preview page's script. preview/types.d.ts describes it. */
#ifndef EMIT_PREVIEW_DATA_H
#define EMIT_PREVIEW_DATA_H

#include "emit/backdrop.h"
#include "emit/sink.h"

/* The text is safe inside a script element. */
void preview_data_write(const table_set *set, const backdrop *behind, sink *out);

#endif
