#include "base/encoding.h"

#include "base/word.h"

#include <stdlib.h>
#include <string.h>

enum { UTF8_PER_BYTE = 3 }; /* at most, as when one byte stands for the euro sign */

typedef enum { CONVERTED, UNKNOWN_ENCODING, INVALID_BYTES, NO_MEMORY } outcome;

#ifdef _WIN32

#include <windows.h>

/* Windows knows code pages by number. Returns 0 for a name that has none. */
static UINT page_number(const char *name)
{
    static const struct {
        const char *name;
        UINT number;
    } NAMED[] = {
        {"Shift_JIS", 932},  {"Shift-JIS", 932}, {"SJIS", 932},        {"Windows-31J", 932},
        {"EUC-JP", 20932},   {"GBK", 936},       {"GB2312", 936},      {"GB18030", 54936},
        {"EUC-KR", 949},     {"Big5", 950},      {"KOI8-R", 20866},    {"KOI8-U", 21866},
        {"TIS-620", 874},    {"latin1", 28591},  {"macintosh", 10000}, {"ASCII", 20127},
        {"US-ASCII", 20127},
    };
    static const struct {
        const char *prefix;
        UINT base;
    } NUMBERED[] = {{"windows-", 0}, {"cp", 0}, {"IBM", 0}, {"ISO-8859-", 28590}};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (word_equals(name, NAMED[i].name))
            return NAMED[i].number;
    for (size_t i = 0; i < sizeof NUMBERED / sizeof *NUMBERED; i++) {
        size_t length = strlen(NUMBERED[i].prefix);
        if (_strnicmp(name, NUMBERED[i].prefix, length) == 0)
            return NUMBERED[i].base + (UINT)strtoul(name + length, NULL, 10);
    }
    return 0;
}

/* Windows converts only to and from UTF-16LE. */
static outcome widen(const source *file, const char *encoding, wchar_t *wide, int *units)
{
    int size = (int)file->size;
    if (word_equals(encoding, "UTF-16LE")) {
        memcpy(wide, file->bytes, file->size);
    } else if (word_equals(encoding, "UTF-16BE")) {
        _swab(file->bytes, (char *)wide, size);
    } else {
        UINT page = page_number(encoding);
        if (!page || !IsValidCodePage(page))
            return UNKNOWN_ENCODING;
        *units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, file->bytes, size, wide, size);
        return *units ? CONVERTED : INVALID_BYTES;
    }
    *units = size / 2;
    return size % 2 ? INVALID_BYTES : CONVERTED;
}

static outcome convert(const source *file, const char *encoding, source *copy, size_t room)
{
    wchar_t *wide = malloc(file->size * sizeof *wide);
    int units = 0;
    outcome result = wide ? widen(file, encoding, wide, &units) : NO_MEMORY;
    if (result == CONVERTED)
        copy->size = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units,
                                                 copy->bytes, (int)room, NULL, NULL);
    free(wide);
    return result == CONVERTED && !copy->size ? INVALID_BYTES : result;
}

#else

#include <iconv.h>

/* Files that declare Shift_JIS are in Windows' form of it, which has a backslash and more signs.
 * musl has one form only, which has the backslash, and does not know it as CP932. */
#if defined __linux__ && !defined __GLIBC__
#define SHIFT_JIS "Shift_JIS"
#else
#define SHIFT_JIS "CP932"
#endif

static outcome convert(const source *file, const char *encoding, source *copy, size_t room)
{
    iconv_t converter =
        iconv_open("UTF-8", word_equals(encoding, "Shift_JIS") ? SHIFT_JIS : encoding);
    if ((intptr_t)converter == -1)
        return UNKNOWN_ENCODING;
    char *in = file->bytes;
    char *out = copy->bytes;
    size_t left = file->size;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    copy->size = (size_t)(out - copy->bytes);
    return left ? INVALID_BYTES : CONVERTED;
}

#endif

const char *encoding_of_bom(const source *file)
{
    return source_starts_with(file, UTF8_BOM)     ? "UTF-8"
           : source_starts_with(file, "\xFF\xFE") ? "UTF-16LE"
           : source_starts_with(file, "\xFE\xFF") ? "UTF-16BE"
                                                  : NULL;
}

bool encoding_convert(const source *file, const char *encoding, source *copy, diag *report)
{
    size_t room = file->size * UTF8_PER_BYTE;
    *copy = (source){file->name, malloc(room), 0};
    switch (copy->bytes ? convert(file, encoding, copy, room) : NO_MEMORY) {
    case CONVERTED:
        return true;
    case UNKNOWN_ENCODING:
        return diag_error(report, (place){file->name, 1},
                          "it declares the encoding %s, which cannot be read here; save it as "
                          "UTF-8, with encoding=\"UTF-8\" in its first line",
                          encoding);
    case INVALID_BYTES:
        return diag_error(report,
                          (place){file->name, copy->size ? source_line_at(copy, copy->size) : 0},
                          "a character is cut short or is not valid %s, which the file says it "
                          "is in; save the file as UTF-8",
                          encoding);
    case NO_MEMORY:
        break;
    }
    return diag_no_memory(report);
}
