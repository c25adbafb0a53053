/* Numbers made from bytes, the same on every system. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stddef.h>
#include <stdint.h>

/* Of up to four bytes. */
static inline uint32_t big_endian(const void *start, unsigned bytes)
{
    uint32_t value = 0;
    for (const uint8_t *at = start; bytes--; at++)
        value = value << 8 | *at;
    return value;
}

/* FNV-1a, a value at a time. */
#define HASH_START 2166136261U

static inline uint32_t hash_mix(uint32_t hash, uint32_t value)
{
    return (hash ^ value) * 16777619U;
}

static inline uint32_t hash_bytes(uint32_t hash, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash_mix(hash, (unsigned char)bytes[i]);
    return hash;
}

#endif
