#include "write/pictures/preview_data.h"

#include "spec/describe.h"
#include "write/pictures/backdrop_draw.h"
#include "write/pictures/gallery.h"
#include "write/pictures/samples.h"
#include "write/pictures/trace.h"

#include <stdio.h>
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

/* Users' text, for inside a JSON string. What a message would escape is escaped. */
static void write_text(const char *text, sink *out)
{
    char shown[DIAG_LINE_BYTES];
    diag_escape(shown, sizeof shown, text);
    for (const char *at = shown; *at; at++)
        if (strchr("\"\\<", *at))
            sink_printf(out, "\\u%04x", (unsigned)*at);
        else
            sink_bytes(out, at, 1);
}

static void write_typed(const typed_rows *typed, sink *out)
{
    list rows = begin_list("typed", out);
    for (size_t i = 0; typed && i < typed->count; i++) {
        next_item(&rows);
        sink_text(out, "\"");
        for (const char *at = typed->rows[i]; *at;) {
            char part[TYPED_ROW_BYTES + 1];
            size_t length = strcspn(at, "\t\n");
            (void)snprintf(part, sizeof part, "%.*s", (int)length, at);
            write_text(part, out);
            at += length;
            if (*at)
                sink_text(out, *at++ == '\t' ? "\\t" : "\\n");
        }
        sink_text(out, "\"");
    }
    sink_text(out, "]");
}

static void write_source(place where, sink *out)
{
    sink_text(out, "{\"source\":\"");
    write_text(where.file ? where.file : "the command line", out);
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

/* Takes a point with y down, and writes it in the user's coordinates. */
static void write_point(const table *self, const char *before, vec at, sink *out)
{
    sink_printf(out, "%s:[%s,%s]", before, SVG(at.x), SVG(self->y_up ? -at.y : at.y));
}

static void write_construction(const table *self, const leg_outline *arc, sink *out)
{
    vec start = vec_add(self->from, arc->start);
    write_point(self, ",\"construction\":{\"start\"", start, out);
    write_point(self, ",\"target\"", vec_add(start, arc->chord), out);
    write_point(self, ",\"reference\"", vec_add(start, outline_reference(arc)), out);
    sink_printf(out, ",\"distance\":%s,\"bow\":[\"%s\",%s]", SVG(vec_length(arc->chord)),
                arc->bow.x == 0 ? "lift" : "bend",
                SVG(arc->bow.x == 0 ? -arc->bow.y : vec_length(arc->bow)));
    const circle *round = &arc->construction;
    if (round->radius > 0) {
        write_point(self, ",\"circle\":{\"center\"", vec_add(start, round->center), out);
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
        describe_leg(self->asked, i, (describer){write_setting, &settings});
        sink_printf(out, "],\"frames\":%lu", outline ? (unsigned long)outline->frames : 0);
        if (outline && i)
            write_point(self, ",\"start\"", vec_add(self->from, outline->start), out);
        if (outline && outline->kind == KIND_ARC && outline->length > 0)
            write_construction(self, outline, out);
        sink_text(out, "}");
    }
    sink_text(out, "]");
}

/* An aim or lob table's sample shots take the place of paths, in pixels. */
static void write_samples(const table *self, sink *out)
{
    sample_set samples = samples_of(self);
    sink_printf(out, ",\"scale\":1,\"start\":[%d,%d],\"paths\":%zu,\"rows\":%lu", SAMPLE_X,
                SAMPLE_Y, samples.count, (unsigned long)samples.most_frames + 1);
    list raw = begin_list("raw", out);
    for (size_t i = 0; i < samples.count; i++) {
        for (uint32_t frame = 0; frame <= samples.most_frames; frame++) {
            vec at = sample_offset(&samples.shots[i], frame);
            next_item(&raw);
            sink_printf(out, "%s,%s", SVG(at.x), SVG(self->y_up ? -at.y : at.y));
        }
    }
    sink_text(out, "]");
    list shots = begin_list("samples", out);
    for (const sample_shot *shot = samples.shots; shot < samples.shots + samples.count; shot++) {
        next_item(&shots);
        sink_printf(out, "{\"row\":%zu,\"stored\":[%ld,%ld],\"frames\":%lu,\"lift\":%s}", shot->row,
                    (long)self->pairs[shot->row][0], (long)self->pairs[shot->row][1],
                    (unsigned long)shot->frames, SVG(shot->lift));
    }
    sink_text(out, "]");
}

static void write_paths(const table *self, sink *out)
{
    sink_printf(out, ",\"scale\":%ld,\"start\":[%s,%s],\"paths\":%zu,\"rows\":%zu",
                (long)table_number(self)->scale, decimal_exact(self->start[0], 9).text,
                decimal_exact(self->start[1], 9).text, table_paths(self), self->rows);
    begin_list("raw", out);
    for (size_t i = 0; i < table_pairs(self); i++)
        sink_printf(out, "%s%ld,%ld", i ? "," : "", (long)self->pairs[i][0],
                    (long)self->pairs[i][1]);
    sink_text(out, "],\"samples\":[]");
}

static void write_values(const table *self, sink *out)
{
    if (table_paths(self))
        write_paths(self, out);
    else
        write_samples(self, out);
    begin_list("stored", out);
    for (size_t i = 0; !table_is_plain(self) && i < self->rows * table_columns(self); i++)
        sink_printf(
            out, "%s%ld", i ? "," : "",
            (long)table_value(self, i / table_columns(self), (unsigned)(i % table_columns(self))));
    sink_text(out, "]");
    begin_list("headings", out);
    for (size_t i = 0; table_paths(self) && self->heading_at && i < table_pairs(self); i++)
        sink_printf(out, "%s%u", i ? "," : "", self->heading_at[i]);
    sink_text(out, "]");
    begin_list("marks", out);
    for (size_t i = 0; i < self->mark_count; i++)
        sink_printf(out, "%s[\"%s\",%lu]", i ? "," : "", self->marks[i].name,
                    (unsigned long)self->marks[i].frame);
    sink_text(out, "]");
}

static void write_table(const table *self, size_t index, size_t panel, const typed_rows *typed,
                        sink *out)
{
    sink_printf(out,
                "{\"name\":\"%s\",\"color\":\"%s\",\"type\":\"%s\",\"panel\":%zu,\"bytes\":%zu,"
                "\"rate\":%d,\"yUp\":%s,\"play\":\"%s\",\"list\":\"%s\",\"layout\":\"%s\"",
                self->name, trace_color(index), table_number(self)->name, panel,
                table_data_bytes(self), self->pal ? 50 : 60, self->y_up ? "true" : "false",
                SETTINGS[SET_PLAY].words[self->play], self->list.name ? self->list.name : "",
                table_suffix(self));
    write_values(self, out);
    write_legs(self, out);
    write_typed(typed, out);
    sink_text(out, "}");
}

void preview_data_write(const table_set *set, const backdrop *behind, sink *out)
{
    sink_printf(out, "{\"screen\":[%d,%d],\"screenTop\":%s,\"grid\":%u,\"tables\":[\n",
                SCREEN_WIDTH, SCREEN_HEIGHT,
                SVG(backdrop_screen(behind, backdrop_is_y_up(set)).low.y), behind->tile);
    size_t panel = 0;
    const typed_rows *typed = NULL;
    for (size_t i = 0; i < set->count && !out->error; i++) {
        panel += i && !gallery_joins(set, i);
        const table *item = &set->items[i];
        if (!item->typed_as_before)
            typed = item->asked ? item->asked->typed : NULL;
        write_table(item, i, panel, typed, out);
        sink_text(out, i + 1 < set->count ? ",\n" : "\n");
    }
    sink_text(out, "]}");
}
