/* The one table of settings. It drives the options, the config keys, the columns and the help. */
#ifndef SPEC_SETTINGS_H
#define SPEC_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SET_NAME,
    SET_FROM,
    SET_TO,
    SET_KIND,
    SET_MAX_DISTANCE,
    SET_ANGLE_RANGE,
    SET_HEIGHT,
    SET_APEX,
    SET_BEND,
    SET_FRAMES,
    SET_SPEED,
    SET_GRAVITY,
    SET_END_SPEED,
    SET_EASE,
    SET_PACE,
    SET_METRIC,
    SET_ARRIVE,
    SET_WAVE,
    SET_CYCLES,
    SET_DIRECTION,
    SET_TURN,
    SET_MARK,
    SET_PLAY,
    SET_COUNT,
    SET_SPREAD,
    SET_DIRECTIONS,
    SET_NUMBER,
    SET_REACH,
    SET_Y_UP,
    SET_ABSOLUTE,
    SET_REGION,
    SET_HEADINGS,
    SETTING_COUNT
} setting_id;

/* A choice's value is the index of its word, so these follow the table's order. */
typedef enum {
    KIND_ARC,
    KIND_LINE,
    KIND_ROUTE,
    KIND_SPLINE,
    KIND_FREE,
    KIND_AIM,
    KIND_LOB,
    KIND_COUNT
} path_kind;
typedef enum { PACE_BALLISTIC, PACE_EVEN } pace;
typedef enum { METRIC_EUCLID, METRIC_MANHATTAN } metric;
typedef enum { NUMBER_FIX16, NUMBER_FIX32, NUMBER_PIXEL } number_format;
typedef enum { PLAY_FORWARD, PLAY_REVERSE, PLAY_YOYO } play_order;
typedef enum { REGION_NTSC, REGION_PAL, REGION_BOTH } region;

typedef enum {
    VALUE_NAME,
    VALUE_REAL,
    VALUE_WHOLE,
    VALUE_HALVES,
    VALUE_CHOICE,
    VALUE_EASE,
    VALUE_FLAG
} value_type;
/* What a setting is about. One of SCOPE_ROW is never handed on to a path's later rows. */
typedef enum { SCOPE_LEG, SCOPE_ROW, SCOPE_PATH, SCOPE_RUN } setting_scope;

typedef struct {
    double min, max;
    bool above_min, below_max; /* the bound itself is not allowed */
} value_range;

#define EASE_NAMES                                                                                 \
    "none, or in-, out- or in-out- before sine, quad, cubic, quart, quint, expo, circ, back, "     \
    "elastic or bounce"

enum { MAX_CHOICES = KIND_COUNT };

typedef struct {
    const char *option;
    const char *columns[2]; /* two for a pair of values */
    const char *argument;   /* as the help shows it; null for a choice or a flag */
    const char *preset;     /* the default, as it would be typed; null for none */
    const char *example;    /* for messages, where there is no default */
    const char *help;
    const char *choices[MAX_CHOICES];
    value_range range;
    value_type type;
    setting_scope scope;
    unsigned kinds; /* a bit for each path_kind that it applies to */
} setting;

extern const setting SETTINGS[SETTING_COUNT];

/* One value of a setting: a column. */
typedef struct {
    setting_id id;
    unsigned part;
} field;

static inline unsigned setting_parts(setting_id id)
{
    return SETTINGS[id].columns[1] ? 2 : 1;
}

static inline bool setting_applies(setting_id id, path_kind kind)
{
    return (SETTINGS[id].kinds >> kind & 1) != 0;
}

/* A leg of a path, and not a table for live targets. */
static inline bool kind_is_leg(path_kind kind)
{
    return setting_applies(SET_FROM, kind);
}

/* Consecutive rows of such a kind make one curve. */
static inline bool kind_joins_rows(path_kind kind)
{
    return kind == KIND_ROUTE || kind == KIND_SPLINE;
}

static inline const char *kind_name(path_kind kind)
{
    return SETTINGS[SET_KIND].choices[kind];
}

/* Finds by a loosely typed name. */
bool setting_find_option(const char *typed, setting_id *id);
bool setting_find_column(const char *typed, field *found);

/* The option or the column that `typed` looks like a slip for, or null. */
const char *setting_suggest_option(const char *typed);
const char *setting_suggest_column(const char *typed);

/* Columns that came after the first release have this prefix, since a list from before may have a
 * column of its own by their bare name. setting_suggest_column leaves them out. */
#define RESERVED_PREFIX "leg_"

bool setting_is_prefixed(setting_id id);

/* The prefixed column that `typed` resembles, or null. */
const char *setting_suggest_prefixed(const char *typed);

/* Writes a choice's words, joined by `separator`. */
void setting_list_choices(setting_id id, const char *separator, char *out, size_t capacity);

#endif
