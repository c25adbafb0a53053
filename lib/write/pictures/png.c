#include "write/pictures/png.h"

#include "base/bytes.h"
#include "base/limits.h"

#include <string.h>

/* A chunk is its length, its type, its data and a checksum. IHDR starts with the image's size. */
enum { SIGNATURE_BYTES = 8, TYPE_AT = 4, DATA_AT = 8, CHUNK_FRAME_BYTES = 12, IHDR_BYTES = 13 };

static bool is_chunk(const char *chunk, const char *type)
{
    return memcmp(chunk + TYPE_AT, type, 4) == 0;
}

static bool has_pixels_and_end(const source *file)
{
    bool has_pixels = false;
    for (size_t at = SIGNATURE_BYTES; file->size - at >= CHUNK_FRAME_BYTES;) {
        const char *chunk = file->bytes + at;
        if (big_endian(chunk, 4) > file->size - at - CHUNK_FRAME_BYTES)
            return false;
        if (is_chunk(chunk, "IEND"))
            return has_pixels;
        has_pixels |= is_chunk(chunk, "IDAT");
        at += CHUNK_FRAME_BYTES + (size_t)big_endian(chunk, 4);
    }
    return false;
}

bool png_measure(const source *file, vec *size, diag *report)
{
    place where = {file->name, 0};
    if (file->size < SIGNATURE_BYTES ||
        memcmp(file->bytes, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) != 0)
        return diag_error(report, where,
                          "this is not a PNG, which --background needs; export the level as one");
    const char *header = file->bytes + SIGNATURE_BYTES;
    if (!has_pixels_and_end(file) || !is_chunk(header, "IHDR") ||
        big_endian(header, 4) != IHDR_BYTES)
        return diag_error(report, where, "this PNG is cut short or damaged; export it again");
    uint32_t width = big_endian(header + DATA_AT, 4);
    uint32_t height = big_endian(header + DATA_AT + 4, 4);
    if (!width || !height || width > MAX_COORDINATE || height > MAX_COORDINATE)
        return diag_error(report, where,
                          "this PNG is %lu by %lu pixels, and a side must be 1 to %d; export it "
                          "again",
                          (unsigned long)width, (unsigned long)height, MAX_COORDINATE);
    *size = (vec){width, height};
    return true;
}
