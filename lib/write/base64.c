#include "write/base64.h"

#include "base/bytes.h"

#include <string.h>

void base64_write(const source *file, sink *out)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < file->size; at += 3) {
        size_t count = file->size - at < 3 ? file->size - at : 3;
        char group[4] = {0};
        memcpy(group, file->bytes + at, count);
        uint32_t bits = big_endian(group, 4);
        char text[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i <= count; i++)
            text[i] = DIGITS[bits >> (26 - 6 * i) & 63];
        sink_bytes(out, text, sizeof text);
    }
}
