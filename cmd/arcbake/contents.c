#include "contents.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "system.h"

#include <stdlib.h>

/* Opening a pipe would wait for its writer. */
static FILE *open_regular(const char *path)
{
    return system_identify(path).kind == FILE_REGULAR ? fopen(path, "rb") : NULL;
}

bool contents_exist(const char *path)
{
    return system_identify(path).kind != FILE_MISSING || system_is_symbolic_link(path);
}

/* Returns whether it passed over the whole of `text`. */
static bool reads(FILE *file, const char *text)
{
    for (; *text; text++) {
        int next = getc(file);
        if ((next == '\r' ? getc(file) : next) != (unsigned char)*text)
            return false;
    }
    return true;
}

bool contents_equal(const char *path, const char *text)
{
    FILE *file = open_regular(path);
    if (!file)
        return false;
    bool at_text = reads(file, "\xEF\xBB\xBF") || fseek(file, 0, SEEK_SET) == 0;
    bool equal = at_text && reads(file, text) && getc(file) == EOF && !ferror(file);
    (void)fclose(file);
    return equal;
}

bool contents_match(const char *path, recognizer *recognize)
{
    FILE *file = open_regular(path);
    if (!file)
        return false;
    char bytes[OPENING_BYTES];
    source opening = {.name = path, .bytes = bytes, .size = fread(bytes, 1, sizeof bytes, file)};
    (void)fclose(file);
    return recognize(&opening);
}

char *contents_text(const char *path)
{
    FILE *file = open_regular(path);
    if (!file)
        return NULL;
    size_t size = (size_t)system_version(path).size;
    char *text = malloc(size + 1);
    if (text)
        text[fread(text, 1, size, file)] = '\0';
    (void)fclose(file);
    return text;
}

uint32_t contents_digest(const char *path)
{
    FILE *file = open_regular(path);
    if (!file)
        return 0;
    uint32_t digest = HASH_START;
    char block[1 << 14];
    /* A longer input is refused, whatever the rest of it holds. */
    for (size_t total = 0, size = 1; size && total <= MAX_INPUT_BYTES; total += size) {
        size = fread(block, 1, sizeof block, file);
        digest = hash_bytes(digest, block, size);
    }
    (void)fclose(file);
    return digest;
}
