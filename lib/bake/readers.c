#include "bake/readers.h"

#include "bake/rename.h"
#include "drawn/sniff.h"
#include "spec/shot_list.h"
#include "spec/word.h"

#include <stdlib.h>
#include <string.h>

/* A reader has one of `rows`, `shapes` and `refusal`. */
typedef struct {
    const char *extensions[2];
    bool (*sniff)(const source *file);
    void (*rows)(const source *file, resolver *paths, diag *report); /* takes decoded text */
    drawing_reader *shapes;
    const char *refusal;
} reader;

/* The first row is also that of a file that nothing tells. */
static const reader READERS[] = {
    {{".csv", ".tsv"}, .rows = shot_list_read},
    {{".svg"}, sniff_svg, .shapes = svg_read},
    {{".tmx"}, sniff_xml, .shapes = tmx_read},
    {{".tmj", ".json"},
     sniff_json,
     .refusal = "this is JSON, which is not read; in Tiled, choose File > Save As and the type "
                "\"Tiled map files (*.tmx)\""},
    {{".svgz"}, sniff_gzip, .refusal = "this is compressed; unpack it, or save it as plain SVG"},
};

enum { READER_COUNT = sizeof READERS / sizeof *READERS };

static const reader *reader_of(const source *file)
{
    const char *extension = strrchr(file->name, '.');
    for (const reader *row = READERS; extension && row < READERS + READER_COUNT; row++)
        for (size_t i = 0; i < sizeof row->extensions / sizeof *row->extensions; i++)
            if (row->extensions[i] && word_equals(extension, row->extensions[i]))
                return row;
    for (const reader *row = READERS; row < READERS + READER_COUNT; row++)
        if (row->sniff && row->sniff(file))
            return row;
    return READERS;
}

bool readers_prepare(source *file, diag *report)
{
    const reader *row = reader_of(file);
    /* Decoding drops some bytes, after which the file may look like something else. */
    if (row->rows && !text_decode(file, report))
        return false;
    row = reader_of(file);
    return !row->refusal || diag_error(report, (place){file->name, 0}, "%s", row->refusal);
}

bool readers_is_drawing(const source *file)
{
    return reader_of(file)->shapes != NULL;
}

typedef struct {
    path_sink next;
    renamer names;
    size_t input; /* the file that is being read */
    bool drawn;   /* it is a drawing */
    const patterns *only;
    bool *matched; /* for each of those */
    diag *report;
} naming;

static bool pass_on(void *context, const path_spec *path)
{
    naming *self = context;
    /* The readers drop what they can, but a name may also come from the options or the config. */
    if (!patterns_keep(self->only, path->name))
        return true;
    for (size_t i = 0; i < self->only->count; i++)
        self->matched[i] |= pattern_matches(self->only->items[i], path->name);
    path_spec named = *path;
    named.input = self->input;
    if (!(self->drawn ? renamer_make_free(&self->names, &named)
                      : renamer_reserve(&self->names, &named)))
        return diag_no_memory(self->report);
    return self->next.take(self->next.context, &named);
}

/* Shot lists come first, because their names are fixed and a drawing's names give way to them. */
static void read_files(naming *self, const path_inputs *from, resolver *paths, drawings *drawn)
{
    for (self->input = 0; self->input < from->file_count && !paths->stopped; self->input++) {
        const source *file = &from->files[self->input];
        if (reader_of(file)->rows)
            reader_of(file)->rows(file, paths, self->report);
    }
    self->drawn = true;
    for (self->input = 0; self->input < from->file_count && !paths->stopped; self->input++) {
        const source *file = &from->files[self->input];
        if (reader_of(file)->shapes)
            drawings_read(drawn, reader_of(file)->shapes, file);
    }
}

static void check_patterns(const naming *self)
{
    for (size_t i = 0; i < self->only->count; i++)
        if (!self->matched[i])
            diag_error(self->report, COMMAND_LINE,
                       "--only \"%s\" matches nothing; give a row's or a shape's name as it is "
                       "written, with * for any text",
                       diag_excerpt(self->only->items[i]).text);
}

void readers_read(const path_inputs *from, path_sink sink, diag *report)
{
    naming self = {.next = sink, .only = &from->layers->only, .report = report};
    self.matched = calloc(self.only->count + 1, sizeof *self.matched);
    if (!self.matched) {
        diag_no_memory(report);
        return;
    }
    self.names.twins = resolve_run(from->layers).region == REGION_BOTH;
    resolver paths;
    resolver_init(&paths, from->layers, (path_sink){pass_on, &self}, report);
    if (!from->file_count)
        resolver_read_options(&paths);
    drawings drawn;
    if (drawings_start(&drawn, from->drawings, &paths, report))
        read_files(&self, from, &paths, &drawn);
    drawings_finish(&drawn);
    if (!report->errors && !paths.stopped)
        check_patterns(&self);
    free(self.matched);
    resolver_free(&paths);
    renamer_free(&self.names);
}
