/* The contact sheet: a panel for each path, whole fan or volley. */
#ifndef EMIT_CONTACT_SHEET_H
#define EMIT_CONTACT_SHEET_H

#include "emit/backdrop.h"
#include "emit/sink.h"

/* Whether a table is in the same panel as the one before it. */
bool contact_sheet_joins(const table_set *set, size_t index);

/* Writes the elements of a page's body. */
void contact_sheet_write(const table_set *set, const backdrop *behind, sink *out);

#endif
