#include "base/text.h"

#include "base/encoding.h"

#include <stdlib.h>

enum { DOS_END_OF_FILE = 0x1A };

static size_t utf8_bom_length(const source *file)
{
    return source_starts_with(file, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
}

bool text_apply_bom(source *file, diag *report)
{
    const char *encoding = encoding_of_bom(file);
    if (!encoding || utf8_bom_length(file))
        return true;
    source saved = *file;
    bool converted = encoding_convert(&saved, encoding, file, report);
    free(saved.bytes);
    return converted;
}

bool text_check_no_zero(const source *file, diag *report)
{
    const char *zero = file->size ? memchr(file->bytes, 0, file->size) : NULL;
    return !zero ||
           diag_error(report,
                      (place){file->name, source_line_at(file, (size_t)(zero - file->bytes))},
                      "a zero byte: this is not text, or is UTF-16 without a byte order mark; save "
                      "it as UTF-8");
}

char text_first_byte(const source *file)
{
    for (size_t i = utf8_bom_length(file); i < file->size; i++)
        if (!strchr(" \t\r\n", file->bytes[i]))
            return file->bytes[i];
    return '\0';
}

static bool normalize_lines(source *file, diag *report)
{
    char *bytes = realloc(file->bytes, file->size + 2);
    if (!bytes)
        return diag_no_memory(report);
    file->bytes = bytes;
    size_t end = file->size - (file->size && bytes[file->size - 1] == DOS_END_OF_FILE);
    size_t used = 0;
    bool after_return = false;
    for (size_t i = utf8_bom_length(file); i < end; i++) {
        char c = bytes[i];
        if (c != '\n' || !after_return)
            bytes[used++] = (char)(c == '\r' ? '\n' : c);
        after_return = c == '\r';
    }
    if (used && bytes[used - 1] != '\n')
        bytes[used++] = '\n';
    bytes[used] = '\0';
    file->size = used;
    return true;
}

bool text_decode(source *file, diag *report)
{
    if (source_starts_with(file, "PK\3\4") || source_starts_with(file, "\xD0\xCF\x11\xE0"))
        return diag_error(report, (place){file->name, 0},
                          "this is a workbook or an archive, not text; save the sheet as CSV");
    return text_apply_bom(file, report) && text_check_no_zero(file, report) &&
           normalize_lines(file, report);
}
