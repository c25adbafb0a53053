#include "emit/caption.h"

#include "bake/plan.h"
#include "emit/decimal.h"
#include "spec/word.h"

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

void caption_constants(const table *self, constant_writer *write, sink *out)
{
    if (!table_paths(self))
        return;
    char name[2 * sizeof(capitals) + sizeof "__FRAME"];
    (void)snprintf(name, sizeof name, "%s_FRAMES", capitals_of(self->name).text);
    write(name, self->rows - 1, out);
    for (size_t i = 0; i < self->mark_count; i++) {
        (void)snprintf(name, sizeof name, "%s_%s_FRAME", capitals_of(self->name).text,
                       capitals_of(self->marks[i].name).text);
        write(name, self->marks[i].frame, out);
    }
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

void caption_comment(const table *path, const comment_style *style, sink *out)
{
    const leg_outline *last = &path->legs[path->leg_count - 1];
    sink_printf(out, "%s%s: %s x, y %s%s%s", style->first_line, path->name,
                TABLE_FORMATS[path->type].name,
                path->absolute ? "positions" : "offsets from the start", path->y_up ? ", y up" : "",
                path->pal ? ", 50 Hz" : "");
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
    sink_text(out, style->end);
}
