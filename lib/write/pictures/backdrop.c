#include "write/pictures/backdrop.h"

#include "write/pictures/png.h"

bool backdrop_take_png(backdrop *self, const source *file, diag *report)
{
    self->png = png_measure(file, &self->size, report) ? file : NULL;
    return self->png != NULL;
}

bool backdrop_is_y_up(const table_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        if (set->items[i].y_up)
            return true;
    return false;
}
