#include "emit/preview_data.h"

#include "bake/describe.h"
#include "emit/contact_sheet.h"
#include "emit/trace.h"

#include <string.h>

/* A JSON array that is being written. */
typedef struct {
    sink *out;
    bool has_items;
} list;

static list begin_list(const char *key, sink *out)
{
    sink_printf(out, ",\"%s\":[", key);
    return (list){out, false};
}

static void next_item(list *self)
{
    sink_text(self->out, self->has_items ? "," : "");
    self->has_items = true;
}

/* A file's name is the only text here that is not an identifier or a number. */
static void write_source(place where, sink *out)
{
    char name[DIAG_LINE_BYTES];
    diag_escape(name, sizeof name, where.file ? where.file : "the command line");
    sink_text(out, "{\"source\":\"");
    for (const char *at = name; *at; at++)
        if (strchr("\"\\<", *at))
            sink_printf(out, "\\u%04x", (unsigned)*at);
        else
            sink_bytes(out, at, 1);
    if (where.line)
        sink_printf(out, ":%lu", (unsigned long)where.line);
    sink_text(out, "\"");
}

static void write_setting(void *context, const char *column, const char *word, double value)
{
    list *settings = context;
    next_item(settings);
    sink_printf(settings->out, "[\"%s\",\"%s\"]", column, word ? word : decimal_of(value, 6).text);
}

static void write_point(const char *before, vec at, sink *out)
{
    sink_printf(out, "%s:[%s,%s]", before, SVG(at.x), SVG(at.y));
}

static void write_construction(const table *self, const leg_outline *arc, sink *out)
{
    vec start = vec_add(vec_add(self->from, arc->start), (vec){0, self->y_up ? SCREEN_HEIGHT : 0});
    write_point(",\"construction\":{\"start\"", start, out);
    write_point(",\"target\"", vec_add(start, arc->chord), out);
    write_point(",\"reference\"", vec_add(start, outline_reference(arc)), out);
    const circle *round = &arc->construction;
    if (round->radius > 0) {
        write_point(",\"circle\":{\"center\"", vec_add(start, round->center), out);
        sink_printf(out, ",\"radius\":%s,\"angle\":%s}", SVG(round->radius),
                    decimal_of(round->angle, 1).text);
    }
    sink_text(out, "}");
}

static void write_legs(const table *self, sink *out)
{
    list settings = begin_list("settings", out);
    if (self->asked)
        describe_path(self->asked, (describer){write_setting, &settings});
    sink_text(out, "]");
    list legs = begin_list("legs", out);
    for (size_t i = 0; self->asked && i < self->asked->leg_count; i++) {
        const leg_outline *outline = self->legs ? &self->legs[i] : NULL;
        next_item(&legs);
        write_source(self->asked->legs[i].where, out);
        settings = begin_list("settings", out);
        describe_leg(&self->asked->legs[i], (describer){write_setting, &settings});
        sink_printf(out, "],\"frames\":%lu", outline ? (unsigned long)outline->frames : 0);
        if (outline && outline->kind == KIND_ARC && outline->length > 0)
            write_construction(self, outline, out);
        sink_text(out, "}");
    }
    sink_text(out, "]");
}

static void write_values(const table *self, sink *out)
{
    begin_list("raw", out);
    for (size_t i = 0; table_paths(self) && i < table_pairs(self); i++)
        sink_printf(out, "%s%ld,%ld", i ? "," : "", (long)self->pairs[i][0],
                    (long)self->pairs[i][1]);
    sink_text(out, "]");
    begin_list("headings", out);
    for (size_t i = 0; table_paths(self) && self->turns && i < self->rows; i++)
        sink_printf(out, "%s%u", i ? "," : "", self->turns[i]);
    sink_text(out, "]");
    begin_list("marks", out);
    for (size_t i = 0; i < self->mark_count; i++)
        sink_printf(out, "%s[\"%s\",%lu]", i ? "," : "", self->marks[i].name,
                    (unsigned long)self->marks[i].frame);
    sink_text(out, "]");
}

static void write_table(const table *self, size_t index, size_t panel, sink *out)
{
    const table_format *stored = &TABLE_FORMATS[self->type];
    sink_printf(out,
                "{\"name\":\"%s\",\"color\":\"%s\",\"type\":\"%s\",\"panel\":%zu,\"bytes\":%zu,"
                "\"rate\":%d,\"scale\":%ld,\"start\":[%s,%s],\"yUp\":%s,\"paths\":%zu,\"rows\":%zu,"
                "\"play\":\"%s\"",
                self->name, trace_color(index), stored->name, panel, table_data_bytes(self),
                self->pal ? 50 : 60, (long)stored->scale, decimal_exact(self->start[0], 9).text,
                decimal_exact(self->start[1], 9).text, self->y_up ? "true" : "false",
                table_paths(self), self->rows, SETTINGS[SET_PLAY].choices[self->play]);
    write_values(self, out);
    write_legs(self, out);
    sink_text(out, "}");
}

void preview_data_write(const table_set *set, const backdrop *behind, sink *out)
{
    sink_printf(out, "{\"screen\":[%d,%d],\"grid\":%u,\"tables\":[\n", SCREEN_WIDTH, SCREEN_HEIGHT,
                behind->tile);
    size_t panel = 0;
    for (size_t i = 0; i < set->count && !out->error; i++) {
        panel += i && !contact_sheet_joins(set, i);
        write_table(&set->items[i], i, panel, out);
        sink_text(out, i + 1 < set->count ? ",\n" : "\n");
    }
    sink_text(out, "]}");
}
