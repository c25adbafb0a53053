#include "write/formats.h"

#include "base/word.h"

#include <stdio.h>
#include <string.h>

/* Rows that share a name stand together, and -f means the first of them. */
/* clang-format off */
#define EACH_FORMAT(ROW) \
    ROW(CSV_FORMAT) \
    ROW(HEADER_ALONE_FORMAT) \
    ROW(GNU_ASSEMBLY_FORMAT) \
    ROW(MOTOROLA_ASSEMBLY_FORMAT) \
    ROW(C_FORMAT) \
    ROW(BANK_FORMAT) \
    ROW(RAW_FORMAT) \
    ROW(SVG_FORMAT) \
    ROW(PREVIEW_FORMAT) \
    ROW(INFO_FORMAT)
/* clang-format on */

#define DECLARE(name) extern const output_format name;
#define ADDRESS(name) &(name),

EACH_FORMAT(DECLARE)

const output_format *const FORMATS[] = {EACH_FORMAT(ADDRESS) NULL};

const output_format *format_named(const char *name)
{
    for (const output_format *const *row = FORMATS; *row; row++)
        if (word_equals(name, (*row)->name))
            return *row;
    return NULL;
}

const output_format *format_with_extension(const char *extension)
{
    for (const output_format *const *row = FORMATS; *row; row++)
        if (word_equals(extension, (*row)->extension))
            return *row;
    return NULL;
}

format_list formats_list(const char *(*word_for)(const output_format *row), const char *between,
                         const char *before_last)
{
    const char *words[sizeof FORMATS / sizeof FORMATS[0]];
    size_t count = 0;
    for (const output_format *const *row = FORMATS; *row; row++) {
        const char *word = word_for(*row);
        if (word && (!count || strcmp(word, words[count - 1]) != 0))
            words[count++] = word;
    }
    format_list list = {""};
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        const char *separator = i + 1 < count ? between : before_last;
        (void)snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? separator : "",
                       words[i]);
    }
    return list;
}
