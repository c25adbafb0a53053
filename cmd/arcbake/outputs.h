/* What a run will write, and whether it may. Nothing is written here. */
#ifndef ARCBAKE_OUTPUTS_H
#define ARCBAKE_OUTPUTS_H

#include "inputs.h"
#include "write/formats.h"

typedef enum { TO_FILE, TO_STDOUT, TO_STREAM } destination;

typedef struct {
    char *path; /* as typed */
    destination to;
    const output_format *as; /* null for a header or a fixed text */
    writer *write;           /* null for a picture or a fixed text */
    const char *text; /* console code, a depfile, or a file that --init starts a project with */
    recognizer *recognize;  /* knows a file that it may replace; null for any */
    const backdrop *behind; /* a picture's, or null */
    run_news news;          /* a page's; its report is null otherwise */
    const char *folder;     /* made before any file is written, if it is missing; or null */
    const char *bundle;     /* "the player" or "the batch loops", if it is one of their files */
    bool is_depfile;
} output;

static inline bool output_is_page(const output *item)
{
    return item->as && item->as->paint_news;
}

static inline place output_place(const output *item)
{
    return (place){item->to == TO_STDOUT ? "stdout" : item->path, 0};
}

typedef struct {
    output *items;
    size_t count, capacity;
    char *depfile_text;
    bool bakes; /* false when only console code is asked for */
} outputs;

/* Console code is planned only where it is missing. The caller frees `self`, whatever the result.
 */
bool outputs_plan(outputs *self, const request *asked, diag *report);

/* False for -, a pipe, a device or a descriptor's name. */
bool outputs_names_file(const char *path);

bool outputs_add_text(outputs *self, const char *path, const char *text, diag *report);

/* Puts the level and the grid under each picture. */
void outputs_set_backdrop(outputs *self, const backdrop *behind, diag *report);

/* Has each page show what the run reports. */
void outputs_set_news(outputs *self, run_news news);

/* Refuses to replace an input, or a file that is not arcbake's own output in that format. */
bool outputs_check(const outputs *self, const inputs *read, diag *report);

/* Refuses tables that an output's format cannot hold. */
bool outputs_check_tables(const outputs *self, const table_set *tables, diag *report);

bool outputs_need_legs(const outputs *self);
bool outputs_need_settings(const outputs *self);

void outputs_free(outputs *self);

#endif
