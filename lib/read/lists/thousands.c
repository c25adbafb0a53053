#include "read/lists/thousands.h"

void thousands_note(decimal_signs *self, number parsed, const char *text, origin from)
{
    if (!parsed.decimal_sign)
        return;
    sign_use *use = parsed.decimal_sign == ',' ? &self->comma : &self->point;
    if (!parsed.ambiguous) {
        use->is_decimal = true;
    } else if (!use->first_doubt.column) {
        use->first_doubt = from;
        use->doubtful_text = diag_excerpt(text);
    }
}

/* `customary` says that files with this separator usually have this decimal sign. */
static bool check_use(const sign_use *use, const sign_use *other, bool customary, diag *report)
{
    origin from = use->first_doubt;
    if (!from.column || ((customary || use->is_decimal) && !other->is_decimal))
        return true;
    return diag_error(report, from.where,
                      "column %zu (%s) is \"%s\", which could be a fraction or thousands; drop "
                      "the thousands mark, or add a fourth decimal: %s0",
                      from.column, from.label, use->doubtful_text.text, use->doubtful_text.text);
}

bool thousands_check(const decimal_signs *self, char separator, diag *report)
{
    bool valid = check_use(&self->point, &self->comma, separator != ';', report);
    return check_use(&self->comma, &self->point, separator == ';', report) && valid;
}
