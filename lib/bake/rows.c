#include "bake/rows.h"

#include "curve/angle.h"
#include "curve/round.h"

#include <stdlib.h>

/* As on the screen. The heading is 0 in a table without any. */
typedef struct {
    int32_t x, y, heading;
} entry;

static entry entry_at(const table *volley, size_t direction, size_t frame)
{
    size_t index = direction * volley->rows + frame;
    const int32_t *pair = volley->pairs[index];
    return (entry){pair[0], volley->y_up ? -pair[1] : pair[1],
                   volley->heading_at ? volley->heading_at[index] : 0};
}

static void set_entry(table *volley, size_t direction, size_t frame, entry value)
{
    size_t index = direction * volley->rows + frame;
    volley->pairs[index][0] = value.x;
    volley->pairs[index][1] = volley->y_up ? -value.y : value.y;
    if (volley->heading_at)
        volley->heading_at[index] = (uint8_t)value.heading;
}

/* Clockwise, by a quarter for 4 folds and by a half for 2. */
static entry turn_by_fold(entry from, unsigned folds, uint8_t headings)
{
    if (folds == 4)
        return (entry){-from.y, from.x, 0};
    return (entry){-from.x, -from.y, headings ? (from.heading + headings / 2) % headings : 0};
}

static bool has_folds(const table *volley, unsigned folds)
{
    if (!table_may_fold(volley, folds))
        return false;
    size_t stored = volley->directions / folds;
    for (size_t direction = stored; direction < volley->directions; direction++) {
        for (size_t frame = 0; frame < volley->rows; frame++) {
            entry baked = entry_at(volley, direction, frame);
            entry turned =
                turn_by_fold(entry_at(volley, direction - stored, frame), folds, volley->headings);
            if (baked.x != turned.x || baked.y != turned.y || baked.heading != turned.heading)
                return false;
        }
    }
    return true;
}

uint8_t rows_find_folds(const table *volley)
{
    return has_folds(volley, 4) ? 4 : has_folds(volley, 2) ? 2 : 1;
}

static int32_t squared_distance(entry at)
{
    return at.x * at.x + at.y * at.y;
}

static entry farthest_entry(const table *volley)
{
    entry farthest = {0, 0, 0};
    for (size_t frame = 0; frame < volley->rows; frame++)
        if (squared_distance(entry_at(volley, 0, frame)) > squared_distance(farthest))
            farthest = entry_at(volley, 0, frame);
    return farthest;
}

uint16_t rows_bearing(const table *volley)
{
    entry aim = entry_at(volley, 0, volley->rows - 1);
    if (squared_distance(aim) <= 1)
        aim = farthest_entry(volley);
    return (uint16_t)round_nearest(atan2(aim.y, aim.x) / (360 * RADIANS_PER_DEGREE) * 65536);
}

static int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Turning by quarters changes no bound, so those of the stored directions are those of all. */
size_t rows_pack(const table *volley, size_t frame, int32_t words[ROW_MAX_WORDS])
{
    size_t count = 0;
    int32_t nearest = INT32_MAX;
    int32_t farthest = 0;
    int32_t reach = 0;
    for (size_t direction = 0; direction < table_stored_directions(volley); direction++) {
        entry at = entry_at(volley, direction, frame);
        words[count++] = at.x;
        words[count++] = at.y;
        if (volley->headings)
            words[count++] = at.heading;
        int32_t longer = greater(abs(at.x), abs(at.y));
        int32_t distance = longer + abs(at.x) + abs(at.y);
        nearest = distance < nearest ? distance : nearest;
        farthest = greater(farthest, distance);
        reach = greater(reach, longer);
    }
    words[count++] = nearest;
    words[count++] = farthest;
    words[count++] = reach;
    return count;
}

bool rows_unpack(table *volley, size_t frame, const int32_t *words)
{
    size_t stored = table_stored_directions(volley);
    for (size_t first = 0; first < stored; first++) {
        entry at = {words[0], words[1], volley->headings ? words[2] : 0};
        words += volley->headings ? 3 : 2;
        if (greater(abs(at.x), abs(at.y)) > TABLE_FORMATS[TABLE_VOLLEY].largest || at.heading < 0 ||
            (volley->headings && at.heading >= volley->headings))
            return false;
        for (size_t direction = first; direction < volley->directions; direction += stored) {
            set_entry(volley, direction, frame, at);
            at = turn_by_fold(at, volley->folds, volley->headings);
        }
    }
    return true;
}
