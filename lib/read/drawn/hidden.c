#include "read/drawn/hidden.h"

#include <stdio.h>
#include <stdlib.h>

struct hidden_match {
    place where;
    char advice[4 * sizeof(excerpt)]; /* empty while nothing has matched */
};

bool hidden_start(hidden_shapes *self, const patterns *only)
{
    *self = (hidden_shapes){only, calloc(only->count + 1, sizeof *self->matches), NULL};
    return self->matches != NULL;
}

static struct hidden_match describe(const drawn_hidden *shape)
{
    struct hidden_match result = {.where = shape->where};
    if (shape->layer)
        (void)snprintf(result.advice, sizeof result.advice,
                       "the layer \"%s\" is hidden, so it is not baked; show it, or name it with "
                       "--layer",
                       diag_excerpt(shape->layer).text);
    else
        (void)snprintf(result.advice, sizeof result.advice,
                       "the shape \"%s\" is hidden, so it is not baked; show it",
                       diag_excerpt(shape->name ? shape->name : "").text);
    return result;
}

void hidden_note(hidden_shapes *self, const drawn_hidden *shape, const char *name, diag *report)
{
    if (name && !patterns_keep(self->only, name))
        return;
    struct hidden_match found = describe(shape);
    /* A shape of unknown name may be what the pattern means, but a real match is better. */
    for (size_t i = 0; i < self->only->count; i++)
        if (name ? pattern_matches(self->only->items[i], name) : !*self->matches[i].advice)
            self->matches[i] = found;
    if (shape->layer && shape->layer == self->noted_layer)
        return;
    self->noted_layer = shape->layer;
    diag_checkpoint before = diag_here(report);
    diag_note(report, found.where, "%s", found.advice);
    forget_repeats(report, before);
}

bool hidden_explain(const hidden_shapes *self, size_t pattern, diag *report)
{
    const struct hidden_match *found = &self->matches[pattern];
    if (*found->advice)
        diag_error(report, found->where, "--only \"%s\" matches nothing visible: %s",
                   diag_excerpt(self->only->items[pattern]).text, found->advice);
    return *found->advice != '\0';
}

void hidden_free(hidden_shapes *self)
{
    free(self->matches);
}
