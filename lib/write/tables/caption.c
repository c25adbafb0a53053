#include "write/tables/caption.h"

#include "bake/plan.h"
#include "base/word.h"
#include "write/decimal.h"
#include "write/tables/bank.h"

#include <stdio.h>

enum { PLACES = 3 };

const comment_style C_COMMENT = {"/* ", "\n * ", " */\n"};

capitals capitals_of(const char *name)
{
    capitals result;
    size_t length = 0;
    for (; name[length] && length + 1 < sizeof result.text; length++)
        result.text[length] = to_upper(name[length]);
    result.text[length] = '\0';
    return result;
}

static void write_named(const char *stem, const char *suffix, long value, constant_writer *write,
                        sink *out)
{
    char name[sizeof(capitals) + sizeof "_START_X"];
    (void)snprintf(name, sizeof name, "%s_%s", capitals_of(stem).text, suffix);
    write(name, value, out);
}

void caption_constants(const table *self, constant_writer *write, sink *out)
{
    if (!table_paths(self))
        return;
    write_named(self->name, "FRAMES", (long)self->rows - 1, write, out);
    char name[2 * sizeof(capitals) + sizeof "__FRAME"];
    for (size_t i = 0; i < self->mark_count; i++) {
        (void)snprintf(name, sizeof name, "%s_%s_FRAME", capitals_of(self->name).text,
                       capitals_of(self->marks[i].name).text);
        write(name, (long)self->marks[i].frame, out);
    }
}

void caption_all_constants(const table *self, constant_writer *write, sink *out)
{
    caption_constants(self, write, out);
    for (unsigned axis = 0; table_paths(self) && axis < 2; axis++)
        write_named(self->name, axis ? "START_Y" : "START_X", record_start(self, axis), write, out);
    if (self->list.name)
        write_named(self->name, "INDEX", (long)self->list.index, write, out);
}

void caption_list_count(const table *first, constant_writer *write, sink *out)
{
    write_named(first->list.name, "COUNT", (long)first->list.size, write, out);
}

/* `offset` is from the path's start, with y down. It is written in the user's coordinates. */
static void write_point(const table *path, const char *label, vec offset, sink *out)
{
    vec at = plan_flip(vec_add(path->from, offset), path->y_up);
    sink_printf(out, "%s %s,%s", label, decimal_of(at.x, PLACES).text,
                decimal_of(at.y, PLACES).text);
}

static void describe_arc(const table *path, size_t index, sink *out)
{
    const leg_outline *arc = &path->legs[index];
    if (path->leg_count > 1)
        sink_printf(out, "leg %zu, ", index + 1);
    sink_printf(out, "arc: distance %s", decimal_of(vec_length(arc->chord), PLACES).text);
    if (arc->construction.radius > 0)
        sink_printf(out, ", angle %s", decimal_of(arc->construction.angle, PLACES).text);
    write_point(path, ", reference point", vec_add(arc->start, outline_reference(arc)), out);
}

static void describe_legs(const table *path, const comment_style *style, sink *out)
{
    const leg_outline *last = &path->legs[path->leg_count - 1];
    sink_text(out, style->next_line);
    bool reversed = path->play == PLAY_REVERSE;
    write_point(path, "start", reversed ? last->end : (vec){0, 0}, out);
    write_point(path, ", target", reversed ? (vec){0, 0} : vec_add(last->start, last->chord), out);
    if (path->play == PLAY_YOYO)
        sink_text(out, ", and back");
    for (size_t i = 0; i < path->leg_count; i++)
        if (path->legs[i].kind == KIND_ARC && vec_length(outline_reference(&path->legs[i])) > 0) {
            sink_text(out, style->next_line);
            describe_arc(path, i, out);
        }
}

static const char *meaning_of_values(const table *path)
{
    if (path->layout.steps)
        return "steps from the frame before";
    return path->absolute ? "positions" : "offsets from the start";
}

void caption_comment(const table *self, const comment_style *style, sink *out)
{
    static const char *const AXES[] = {
        [AXES_XY] = "x, y", [AXES_YX] = "y, x", [AXES_X] = "x", [AXES_Y] = "y"};
    sink_printf(out, "%s%s: %s", style->first_line, self->name, table_number(self)->name);
    if (table_is_path(self))
        sink_printf(out, " %s %s", AXES[self->layout.axes], meaning_of_values(self));
    else
        sink_text(out, " table");
    sink_printf(out, "%s%s", self->y_up ? ", y up" : "", self->pal ? ", 50 Hz" : "");
    if (self->leg_count)
        describe_legs(self, style, out);
    sink_text(out, style->end);
}
