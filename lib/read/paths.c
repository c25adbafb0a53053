#include "read/paths.h"

#include "read/rename.h"

#include <stdlib.h>

typedef struct {
    path_sink next;
    renamer names;
    size_t input; /* the file that is being read */
    bool drawn;   /* it is a drawing */
    const patterns *only;
    bool *matched; /* whether each pattern of `only` has matched a name */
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
        if (readers_choose(file)->rows)
            readers_choose(file)->rows(file, paths, self->report);
    }
    self->drawn = true;
    for (self->input = 0; self->input < from->file_count && !paths->stopped; self->input++) {
        const source *file = &from->files[self->input];
        if (readers_choose(file)->shapes)
            drawings_read(drawn, readers_choose(file)->shapes, file);
    }
}

static void check_patterns(const naming *self, const drawings *drawn)
{
    for (size_t i = 0; i < self->only->count; i++)
        if (!self->matched[i] && !hidden_explain(&drawn->hidden, i, self->report))
            diag_error(self->report, COMMAND_LINE,
                       "--only \"%s\" matches nothing; give a row's or a shape's name as it is "
                       "written, with * for any text%s",
                       diag_excerpt(self->only->items[i]).text,
                       drawn->classes.count ? ", and see that --class keeps it" : "");
}

static void read_paths(const void *context, path_sink sink, diag *report)
{
    const path_inputs *from = context;
    naming self = {.next = sink, .only = &from->chosen->only, .report = report};
    self.matched = calloc(self.only->count + 1, sizeof *self.matched);
    if (!self.matched) {
        diag_no_memory(report);
        return;
    }
    self.names.twins = resolve_run(from->chosen).region == REGION_BOTH;
    resolver paths;
    resolver_init(&paths, from->chosen, (path_sink){pass_on, &self, sink.wants_typed_rows}, report);
    if (!from->file_count)
        resolver_read_options(&paths);
    drawings drawn;
    if (drawings_start(&drawn, from->drawings, &paths, report))
        read_files(&self, from, &paths, &drawn);
    drawings_finish(&drawn);
    if (!report->errors && !paths.stopped)
        check_patterns(&self, &drawn);
    drawings_free(&drawn);
    free(self.matched);
    resolver_free(&paths);
    renamer_free(&self.names);
}

path_source paths_from(const path_inputs *from)
{
    return (path_source){read_paths, from, from->file_count};
}
