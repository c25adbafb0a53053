/* The one table of settings. Its rows are in settings.def. */
#ifndef SPEC_SETTINGS_H
#define SPEC_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
#define SETTING(id, ...) id,
#include "spec/settings.def"
#undef SETTING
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
typedef enum { NUMBER_FIX16, NUMBER_FIX32, NUMBER_PIXEL, NUMBER_BYTE } number_format;
typedef enum { AXES_XY, AXES_YX, AXES_X, AXES_Y } stored_axes;
typedef enum { STORE_OFFSETS, STORE_STEPS } stored_rows;
typedef enum { PLAY_FORWARD, PLAY_REVERSE, PLAY_YOYO } play_order;
typedef enum { REGION_NTSC, REGION_PAL, REGION_BOTH } region;

typedef enum {
    VALUE_NAME,
    VALUE_REAL,
    VALUE_WHOLE,
    VALUE_HALVES,
    VALUE_WORD,
    VALUE_EASE,
    VALUE_FLAG
} value_type;

/* How many settings are names. */
enum {
    NAME_SLOTS = 0
#define SETTING(id, type, ...) +((type) == VALUE_NAME) /* NOLINT(bugprone-macro-parentheses) */
#include "spec/settings.def"
#undef SETTING
};

/* What a setting is about. A path's later rows never inherit a setting of SCOPE_ROW. */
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
    const char *columns[2];    /* two for a pair of values */
    const char *argument;      /* as the help shows it; null for a choice or a flag */
    const char *preset;        /* the default, as it would be typed; null for none */
    const char *example;       /* for messages, where there is no default */
    const char *stored_column; /* the spelling in lists that were stored with arcbake 1 */
    const char *help;
    const char *words[MAX_CHOICES];
    value_range range;
    value_type type;
    setting_scope scope;
    unsigned kinds; /* a bit for each path_kind that it applies to */
    /* On a kind that it does not apply to, it gets a warning and not an error. */
    bool is_detail;
    /* The page leaves it out while it is 0, false or its first word. */
    bool hides_zero;
    /* A list that is older than the setting may have a column of its own by this name. So may one
     * that is older than a setting with a stored_column. */
    bool may_be_own;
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

/* False for an aim or lob table. */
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
    return SETTINGS[SET_KIND].words[kind];
}

/* Which of the NAME_SLOTS holds the text of a setting that is a name. */
unsigned setting_name_slot(setting_id id);

/* Finds by a loosely typed name. */
bool setting_find_option(const char *typed, setting_id *id);
bool setting_find_column(const char *typed, field *found);

bool setting_is_stored_column(const char *typed, setting_id id);

/* The option that `typed` looks like a slip for, or null. */
const char *setting_suggest_option(const char *typed);

/* Writes a choice's words, joined by `separator`. */
void setting_list_words(setting_id id, const char *separator, char *out, size_t capacity);

#endif
