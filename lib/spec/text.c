#include "spec/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum { BYTES, UTF16_LITTLE, UTF16_BIG } encoding;

enum { SNIFFED_BYTES = 512, DOS_END_OF_FILE = 0x1A };

static bool starts_with(const source *file, const char *prefix, size_t length)
{
    return file->size >= length && memcmp(file->bytes, prefix, length) == 0;
}

/* Without a mark, UTF-16 shows by the zero half of its ASCII characters. */
static encoding detect(const source *file)
{
    if (starts_with(file, "\xFF\xFE", 2))
        return UTF16_LITTLE;
    if (starts_with(file, "\xFE\xFF", 2))
        return UTF16_BIG;
    size_t sniffed = file->size < SNIFFED_BYTES ? file->size : SNIFFED_BYTES;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sniffed; i++)
        zeros[i & 1] += file->bytes[i] == 0;
    if (zeros[0] + zeros[1] <= sniffed / 8)
        return BYTES;
    return zeros[1] > zeros[0] ? UTF16_LITTLE : UTF16_BIG;
}

/* Each half of a surrogate pair becomes three bytes of its own: such text is only ever a note. */
static bool from_utf16(source *file, encoding order, diag *report)
{
    if (file->size % 2)
        return diag_error(report, (place){file->name, 0},
                          "it looks like UTF-16 but ends in half a character; save it again");
    unsigned char *converted = malloc(file->size / 2 * 3 + 1);
    if (!converted)
        return diag_no_memory(report);
    const unsigned char *in = (const unsigned char *)file->bytes;
    unsigned char *out = converted;
    size_t high = order == UTF16_LITTLE;
    for (size_t i = 0; i < file->size; i += 2) {
        unsigned unit = (unsigned)in[i + high] << 8 | in[i + 1 - high];
        if (unit >= 0x800) {
            *out++ = (unsigned char)(0xE0 | unit >> 12);
            *out++ = (unsigned char)(0x80 | (unit >> 6 & 0x3F));
        } else if (unit >= 0x80) {
            *out++ = (unsigned char)(0xC0 | unit >> 6);
        }
        *out++ = (unsigned char)(unit < 0x80 ? unit : 0x80 | (unit & 0x3F));
    }
    free(file->bytes);
    file->bytes = (char *)converted;
    file->size = (size_t)(out - converted);
    return true;
}

static bool normalize_lines(source *file, diag *report)
{
    char *bytes = realloc(file->bytes, file->size + 2);
    if (!bytes)
        return diag_no_memory(report);
    file->bytes = bytes;
    size_t end = file->size - (file->size && bytes[file->size - 1] == DOS_END_OF_FILE);
    size_t used = 0;
    uint32_t line = 1;
    bool after_return = false;
    for (size_t i = starts_with(file, "\xEF\xBB\xBF", 3) ? 3 : 0; i < end; i++) {
        char c = bytes[i];
        if (c == '\0')
            return diag_error(report, (place){file->name, line},
                              "a zero byte: this is not text in UTF-8, UTF-16 or a code page; "
                              "save it as CSV or plain text");
        if (c != '\n' || !after_return) {
            bytes[used] = (char)(c == '\r' ? '\n' : c);
            line += bytes[used++] == '\n';
        }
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
    if (starts_with(file, "PK\3\4", 4) || starts_with(file, "\xD0\xCF\x11\xE0", 4))
        return diag_error(report, (place){file->name, 0},
                          "this is a workbook or an archive, not text; save the sheet as CSV");
    encoding found = detect(file);
    return (found == BYTES || from_utf16(file, found, report)) && normalize_lines(file, report);
}
