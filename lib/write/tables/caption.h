/* What C and assembly both say about a table: its constants, and the comment above it. */
#ifndef WRITE_TABLES_CAPTION_H
#define WRITE_TABLES_CAPTION_H

#include "bake/table.h"
#include "write/sink.h"

typedef struct {
    char text[MAX_NAME + sizeof "_4294967295_pal"];
} capitals;

/* A name as it stands in a constant: grenade is GRENADE. */
capitals capitals_of(const char *name);

/* Writes one constant, such as GRENADE_FRAMES, in some language. */
typedef void constant_writer(const char *name, long value, sink *out);

/* Writes the frames and the marks of a path or a volley. Other tables have none. */
void caption_constants(const table *self, constant_writer *write, sink *out);

/* Writes those, and then what a bank's header lacks: the whole pixel on which a path or a volley
 * starts, and a path's place in its list. */
void caption_all_constants(const table *self, constant_writer *write, sink *out);

/* Writes how many paths there are in the list that begins with `first`. */
void caption_list_count(const table *first, constant_writer *write, sink *out);

/* How a language writes a comment of several lines. */
typedef struct {
    const char *first_line, *next_line, *end;
} comment_style;

extern const comment_style C_COMMENT;

/* Says what a table holds. From a path's legs, it adds the start, the target and each arc. */
void caption_comment(const table *self, const comment_style *style, sink *out);

#endif
