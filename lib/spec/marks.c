#include "spec/marks.h"

void marks_note(marks *self, number parsed, const char *text, origin from)
{
    if (!parsed.mark)
        return;
    mark_use *use = parsed.mark == ',' ? &self->comma : &self->point;
    if (!parsed.ambiguous) {
        use->is_decimal = true;
    } else if (!use->first_doubt.column) {
        use->first_doubt = from;
        use->doubtful_text = diag_excerpt(text);
    }
}

/* `customary` says that files with this separator usually have this decimal mark. */
static bool check_use(const mark_use *use, const mark_use *other, bool customary, diag *report)
{
    origin from = use->first_doubt;
    if (!from.column || ((customary || use->is_decimal) && !other->is_decimal))
        return true;
    return diag_error(report, from.where,
                      "column %zu (%s) is \"%s\", which could be a fraction or thousands; drop "
                      "the thousands mark, or add a fourth decimal: %s0",
                      from.column, from.label, use->doubtful_text.text, use->doubtful_text.text);
}

bool marks_check(const marks *self, char separator, diag *report)
{
    bool valid = check_use(&self->point, &self->comma, separator != ';', report);
    return check_use(&self->comma, &self->point, separator == ';', report) && valid;
}
