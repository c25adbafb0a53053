/* What C and assembly both say about a table: its constants, and the comment above it. */
#ifndef EMIT_CAPTION_H
#define EMIT_CAPTION_H

#include "bake/table.h"
#include "emit/sink.h"

typedef struct {
    char text[MAX_NAME + sizeof "_4294967295_pal"];
} capitals;

/* A name as it stands in a constant: grenade is GRENADE. */
capitals capitals_of(const char *name);

/* Writes one constant, such as GRENADE_FRAMES, in some language. */
typedef void constant_writer(const char *name, size_t value, sink *out);

/* Writes the frames and the marks of a path or a volley. Other tables have none. */
void caption_constants(const table *self, constant_writer *write, sink *out);

/* How a language writes a comment of several lines. */
typedef struct {
    const char *first_line, *next_line, *end;
} comment_style;

extern const comment_style C_COMMENT;

/* Writes a path's number format, start and target, and how each arc was found. Needs the legs. */
void caption_comment(const table *path, const comment_style *style, sink *out);

#endif
