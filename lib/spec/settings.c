#include "spec/settings.h"

#include "spec/limits.h"
#include "spec/word.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    ARC = 1 << KIND_ARC,
    LINE = 1 << KIND_LINE,
    AIM = 1 << KIND_AIM,
    LOB = 1 << KIND_LOB,
    FREE = 1 << KIND_FREE,
    TARGETED = ARC | LINE | 1 << KIND_ROUTE | 1 << KIND_SPLINE,
    PATH = TARGETED | FREE,
    ANY = PATH | AIM | LOB,
    MAX_DEGREES = 1000 * 360,
};

/* clang-format off */
const setting SETTINGS[SETTING_COUNT] = {
    [SET_NAME] = {"name", {"name"}, "ID", "path",
        .help = "letters, digits and _; spaces and hyphens become _",
        .type = VALUE_NAME, .scope = SCOPE_PATH, .kinds = ANY},
    [SET_FROM] = {"from", {"x0", "y0"}, "X,Y", "0,0",
        .help = "the start, in pixels",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_TO] = {"to", {"x1", "y1"}, "X,Y", .example = "200,180",
        .help = "the target; repeat it for more legs",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE},
        .kinds = TARGETED},
    [SET_KIND] = {"kind", {"kind"}, .preset = "arc",
        .help = "a path, or a table for aiming or lobbing while the game runs",
        .type = VALUE_CHOICE, .choices = {"arc", "line", "route", "spline", "free", "aim", "lob"},
        .kinds = ANY},
    [SET_MAX_DISTANCE] = {"max-distance", {"max_distance"}, "D", "400",
        .help = "the distance at which an arc gets the smallest angle",
        .type = VALUE_REAL, .range = {.min = 0, .max = 10 * MAX_COORDINATE, .above_min = true},
        .kinds = ARC | LOB},
    [SET_ANGLE_RANGE] = {"angle-range", {"angle_min", "angle_max"}, "MIN,MAX", "180,260",
        .help = "central angles in degrees, for far and near throws; smaller is higher",
        .type = VALUE_REAL, .range = {.min = 0, .max = 360, .above_min = true, .below_max = true},
        .kinds = ARC | LOB},
    [SET_HEIGHT] = {"height", {"height"}, "H", .example = "40",
        .help = "an arc's lift above the midpoint, in place of the angle rule",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE},
        .kinds = ARC | LOB},
    [SET_APEX] = {"apex", {"leg_apex"}, "A", .example = "20",
        .help = "an arc's top above its higher end, in place of a height",
        .type = VALUE_REAL, .range = {.min = 0, .max = MAX_COORDINATE}, .kinds = ARC | LOB},
    [SET_BEND] = {"bend", {"leg_bend"}, "B", .example = "30",
        .help = "an arc's bow to the left of its chord, in place of a height",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE}, .kinds = ARC},
    [SET_FRAMES] = {"frames", {"frames"}, "N", .example = "60",
        .help = "frames for each leg, in place of a speed",
        .type = VALUE_WHOLE, .range = {.min = 1, .max = MAX_FRAMES}, .kinds = PATH | LOB},
    [SET_SPEED] = {"speed", {"speed"}, "S", "3",
        .help = "pixels a frame",
        .type = VALUE_REAL, .range = {.min = 0, .max = 10 * MAX_COORDINATE}, .kinds = ANY},
    [SET_GRAVITY] = {"gravity", {"leg_gravity"}, "G", .example = "0.25",
        .help = "pixels a frame, each frame; it times an arc, in place of a speed",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE},
        .kinds = ARC | LOB | FREE},
    [SET_END_SPEED] = {"end-speed", {"leg_end_speed"}, "S", .example = "0.5",
        .help = "the speed changes evenly to S",
        .type = VALUE_REAL, .range = {.min = 0, .max = 10 * MAX_COORDINATE}, .kinds = PATH},
    [SET_EASE] = {"ease", {"leg_ease"}, "NAME",
        .help = EASE_NAMES,
        .type = VALUE_EASE, .kinds = TARGETED},
    [SET_PACE] = {"pace", {"pace"}, .preset = "ballistic",
        .help = "an arc slows at its top as under gravity, or takes equal steps",
        .type = VALUE_CHOICE, .choices = {"ballistic", "even"}, .kinds = ARC},
    [SET_METRIC] = {"metric", {"metric"}, .preset = "euclid",
        .help = "how a line measures its steps",
        .type = VALUE_CHOICE, .choices = {"euclid", "manhattan"}, .kinds = LINE},
    [SET_ARRIVE] = {"arrive", {"arrive"}, "R", .example = "4",
        .help = "end a path's last line within R pixels of its target",
        .type = VALUE_REAL, .range = {.min = 0, .max = 10 * MAX_COORDINATE}, .kinds = LINE},
    [SET_WAVE] = {"wave", {"leg_wave"}, "SIZE", .example = "8",
        .help = "weave SIZE pixels to each side, first to the left",
        .type = VALUE_REAL, .range = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE},
        .kinds = LINE | FREE},
    [SET_CYCLES] = {"cycles", {"leg_cycles"}, "C", "1",
        .help = "waves in a leg, a multiple of 0.5",
        .type = VALUE_HALVES, .range = {.min = 0, .max = MAX_FRAMES, .above_min = true},
        .kinds = LINE | FREE},
    [SET_DIRECTION] = {"direction", {"leg_direction"}, "DEG", "0",
        .help = "where a free leg sets out, clockwise from the right",
        .type = VALUE_REAL, .range = {.min = -MAX_DEGREES, .max = MAX_DEGREES}, .kinds = FREE},
    [SET_TURN] = {"turn", {"leg_turn"}, "DEG", .example = "90",
        .help = "how far a free leg turns clockwise, from start to end",
        .type = VALUE_REAL, .range = {.min = -MAX_DEGREES, .max = MAX_DEGREES}, .kinds = FREE},
    [SET_MARK] = {"mark", {"leg_mark"}, "NAME", .example = "door",
        .help = "define PATH_NAME_FRAME as the frame that reaches the target",
        .type = VALUE_NAME, .scope = SCOPE_ROW, .kinds = PATH},
    [SET_PLAY] = {"play", {"leg_play"}, .preset = "forward",
        .help = "reverse runs from the end to the start; yoyo goes there and back",
        .type = VALUE_CHOICE, .choices = {"forward", "reverse", "yoyo"},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_COUNT] = {"count", {"count"}, "N", "1",
        .help = "bake a fan of N paths, NAME_0 and on",
        .type = VALUE_WHOLE, .range = {.min = 1, .max = MAX_PATHS},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_SPREAD] = {"spread", {"spread"}, "DEG", "360",
        .help = "a fan's width in degrees; 360 makes a ring",
        .type = VALUE_REAL, .range = {.min = 0, .max = 360},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_DIRECTIONS] = {"directions", {"leg_directions"}, "N", .example = "64",
        .help = "bake a volley: the path in N directions, as one table",
        .type = VALUE_WHOLE, .range = {.min = MIN_DIRECTIONS, .max = MAX_DIRECTIONS},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_NUMBER] = {"number", {"number"}, .preset = "fix16",
        .help = "how offsets are stored; pixel replays fastest",
        .type = VALUE_CHOICE, .choices = {"fix16", "fix32", "pixel"},
        .scope = SCOPE_PATH, .kinds = PATH},
    [SET_REACH] = {"reach", {"reach_x", "reach_y"}, "X,Y", "320,224",
        .help = "how far a lob table throws, either way along each axis",
        .type = VALUE_WHOLE, .range = {.min = 1, .max = MAX_REACH},
        .scope = SCOPE_PATH, .kinds = LOB},
    [SET_Y_UP] = {"y-up", {"y_up"},
        .help = "y grows upward, in input and output",
        .type = VALUE_FLAG, .scope = SCOPE_RUN, .kinds = ANY},
    [SET_ABSOLUTE] = {"absolute", {"absolute"},
        .help = "store positions, not offsets from the start",
        .type = VALUE_FLAG, .scope = SCOPE_RUN, .kinds = ANY},
    [SET_REGION] = {"region", {"region"}, .preset = "ntsc",
        .help = "pal retimes for 50 Hz; both adds a twin NAME_pal",
        .type = VALUE_CHOICE, .choices = {"ntsc", "pal", "both"}, .scope = SCOPE_RUN, .kinds = ANY},
    [SET_HEADINGS] = {"headings", {"headings"},
        .help = "add each frame's direction of travel",
        .type = VALUE_CHOICE, .choices = {"8", "16", "32"}, .scope = SCOPE_RUN, .kinds = ANY},
};
/* clang-format on */

bool setting_find_option(const char *typed, setting_id *id)
{
    for (*id = 0; *id < SETTING_COUNT; ++*id)
        if (word_matches(typed, SETTINGS[*id].option))
            return true;
    return false;
}

bool setting_find_column(const char *typed, field *found)
{
    for (found->id = 0; found->id < SETTING_COUNT; found->id++)
        for (found->part = 0; found->part < setting_parts(found->id); found->part++)
            if (word_matches(typed, SETTINGS[found->id].columns[found->part]))
                return true;
    return false;
}

bool setting_is_prefixed(setting_id id)
{
    return strncmp(SETTINGS[id].columns[0], RESERVED_PREFIX, strlen(RESERVED_PREFIX)) == 0;
}

const char *setting_suggest_prefixed(const char *typed)
{
    setting_id id;
    if (setting_find_option(typed, &id) && setting_is_prefixed(id))
        return SETTINGS[id].columns[0];
    for (id = 0; id < SETTING_COUNT; id++)
        if (setting_is_prefixed(id) &&
            (word_slips(typed, SETTINGS[id].option) || word_slips(typed, SETTINGS[id].columns[0])))
            return SETTINGS[id].columns[0];
    return NULL;
}

static const char *suggest(const char *typed, bool as_column)
{
    const char *best = NULL;
    unsigned fewest = UINT_MAX;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (as_column && setting_is_prefixed(id))
            continue;
        for (unsigned part = 0; part < setting_parts(id); part++) {
            const char *word = as_column ? SETTINGS[id].columns[part] : SETTINGS[id].option;
            unsigned slips = word_slips(typed, word);
            if (slips && slips < fewest) {
                best = word;
                fewest = slips;
            }
        }
    }
    return best;
}

const char *setting_suggest_option(const char *typed)
{
    return suggest(typed, false);
}

const char *setting_suggest_column(const char *typed)
{
    return suggest(typed, true);
}

void setting_list_choices(setting_id id, const char *separator, char *out, size_t capacity)
{
    size_t used = 0;
    for (size_t i = 0; i < MAX_CHOICES && SETTINGS[id].choices[i] && used < capacity; i++)
        used += (size_t)snprintf(out + used, capacity - used, "%s%s", i ? separator : "",
                                 SETTINGS[id].choices[i]);
}
