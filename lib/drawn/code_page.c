#include "drawn/code_page.h"

#include <stdbool.h>
#include <stdint.h>

enum { NO_CHARACTER = -1, FIRST_OF_TWO_BYTES = -2 };

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>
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
        if (_stricmp(name, NAMED[i].name) == 0)
            return NAMED[i].number;
    for (size_t i = 0; i < sizeof NUMBERED / sizeof *NUMBERED; i++) {
        size_t length = strlen(NUMBERED[i].prefix);
        if (_strnicmp(name, NUMBERED[i].prefix, length) == 0)
            return NUMBERED[i].base + (UINT)strtoul(name + length, NULL, 10);
    }
    return 0;
}

static bool open_page(const char *name, void **page)
{
    UINT number = page_number(name);
    *page = (void *)(uintptr_t)number;
    return number && IsValidCodePage(number);
}

static void XMLCALL close_page(void *page)
{
    (void)page;
}

static int decode(void *page, const char *bytes, size_t size)
{
    wchar_t unit;
    int count = MultiByteToWideChar((UINT)(uintptr_t)page, MB_ERR_INVALID_CHARS, bytes, (int)size,
                                    &unit, 1);
    return count ? unit : NO_CHARACTER;
}

#else

#include <iconv.h>
#include <strings.h>

static bool open_page(const char *name, void **page)
{
    /* What is called Shift_JIS is Windows' form of it, which has a backslash and more signs. */
    *page = iconv_open("UTF-16BE", strcasecmp(name, "Shift_JIS") == 0 ? "CP932" : name);
    return (intptr_t)*page != -1;
}

static void XMLCALL close_page(void *page)
{
    iconv_close(page);
}

static int decode(void *page, const char *bytes, size_t size)
{
    unsigned char unit[2] = {0};
    char *in = (char *)bytes;
    char *out = (char *)unit;
    size_t room = sizeof unit;
    iconv(page, &in, &size, &out, &room);
    /* Some converters hold a letter back until they know that no accent follows it. */
    iconv(page, NULL, NULL, &out, &room);
    return size || room ? NO_CHARACTER : unit[0] << 8 | unit[1];
}

#endif

static int XMLCALL decode_pair(void *page, const char *bytes)
{
    return decode(page, bytes, 2);
}

int XMLCALL code_page_describe(void *unused, const char *name, XML_Encoding *encoding)
{
    (void)unused;
    if (!open_page(name, &encoding->data))
        return XML_STATUS_ERROR;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        int character = decode(encoding->data, &(char){(char)byte}, 1);
        encoding->map[byte] = character == NO_CHARACTER ? FIRST_OF_TWO_BYTES : character;
    }
    encoding->convert = decode_pair;
    encoding->release = close_page;
    return XML_STATUS_OK;
}
