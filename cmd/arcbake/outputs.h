/* What a run will write, and whether it may. Nothing is written here. */
#ifndef ARCBAKE_OUTPUTS_H
#define ARCBAKE_OUTPUTS_H

#include "formats.h"
#include "inputs.h"

typedef enum { TO_FILE, TO_STDOUT, TO_STREAM } destination;

typedef struct {
    char *path; /* as typed */
    destination to;
    const format *as;       /* null for a header or a fixed text */
    writer *write;          /* null for a picture or a fixed text */
    const char *text;       /* a file of the player, or one that --init starts a project with */
    const char *mark;       /* how an existing file must begin to be replaced, or null */
    const backdrop *behind; /* a picture's, or null */
    bool by_default;        /* neither its extension nor -f names its format */
} output;

static inline bool output_is_player(const output *item)
{
    return item->text && item->mark;
}

static inline place output_place(const output *item)
{
    return (place){item->to == TO_STDOUT ? "stdout" : item->path, 0};
}

typedef struct {
    output *items;
    size_t count, capacity;
    const char *folder; /* made if it is missing, or null */
    bool bakes;         /* false when only the player is asked for */
} outputs;

/* The caller frees `self`, whatever the result. */
bool outputs_plan(outputs *self, const request *asked, diag *report);

bool outputs_add_text(outputs *self, const char *path, const char *text, diag *report);

/* Puts the level and the grid under each picture. */
void outputs_set_backdrop(outputs *self, const backdrop *behind, diag *report);

/* Refuses to overwrite an input, or someone else's C. */
bool outputs_check(const outputs *self, const inputs *read, diag *report);

/* Refuses tables that an output's format cannot hold. */
bool outputs_check_tables(const outputs *self, const table_set *tables, diag *report);

/* Whether this file is one of them, under any name. */
bool outputs_include(const outputs *self, file_identity file);

bool outputs_need_legs(const outputs *self);
bool outputs_need_settings(const outputs *self);

void outputs_free(outputs *self);

#endif
