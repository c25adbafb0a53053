#include "read/lists/config.h"

#include "base/word.h"

#include <string.h>

static bool refuse_key(const char *key, place where, diag *report)
{
    field column;
    const char *meant = setting_find_column(key, &column) ? SETTINGS[column.id].option
                                                          : setting_suggest_option(key);
    if (meant)
        return diag_error(report, where, "\"%s\" is not a setting; did you mean %s?",
                          diag_excerpt(key).text, meant);
    return diag_error(report, where,
                      "\"%s\" is not a setting; a line is key = value, with a key from the "
                      "settings in arcbake --help",
                      diag_excerpt(key).text);
}

static char *unquote(char *value)
{
    size_t length = strlen(value);
    if (length < 2 || (value[0] != '"' && value[0] != '\'') || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

static bool read_line(char *line, place where, choices *settings, diag *report)
{
    line[strcspn(line, "#")] = '\0';
    char *equals = strchr(line, '=');
    if (equals)
        *equals = '\0';
    const char *key = word_trim(line);
    if (!*key && !equals)
        return true;
    setting_id id;
    if (!setting_find_option(key, &id))
        return refuse_key(key, where, report);
    const char *option = SETTINGS[id].option;
    if (!equals && SETTINGS[id].type != VALUE_FLAG)
        return diag_error(report, where, "%s has no value; write %s = VALUE", option, option);
    if (choices_has(settings, id) && id != SET_TO)
        return diag_error(report, where, "%s is set twice in this file; keep one", option);
    const char *value = equals ? unquote(word_trim(equals + 1)) : "true";
    /* Stop checking after the first error, or each later line would report the same clash. */
    return choices_set(settings, id, value, (origin){where, option, 0}, report) &&
           (report->errors || choices_check(settings, where, report));
}

bool config_read(source *file, choices *settings, diag *report)
{
    bool valid = true;
    place where = {file->name, 1};
    for (char *line = file->bytes; *line && !diag_full(report); where.line++) {
        char *end = strchr(line, '\n');
        *end = '\0';
        valid &= read_line(line, where, settings, report);
        line = end + 1;
    }
    return valid;
}
