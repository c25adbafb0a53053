/* Printing through the emulator's debug register, hashes and random numbers. */
#include "game.h"

ArcU16 now;

static ArcU16 column;

static void put(char c)
{
    *(volatile ArcU16 *)0xC00004 = (ArcU16)(0x9E00 | (ArcU8)c);
    column = c ? (ArcU16)(column + 1) : 0;
}

/* BlastEm can crash after a long line, so a word past this column goes on a new one. */
static void begin_word(void)
{
    if (column > 100) {
        put(0);
        put('+');
        put(' ');
    }
}

void print_word(const char *word)
{
    begin_word();
    while (*word)
        put(*word++);
    put(' ');
}

void print_number(ArcS32 value)
{
    static const ArcS32 TENS[] = {10000000L, 1000000L, 100000L, 10000, 1000, 100, 10, 1};
    begin_word();
    if (value < 0)
        put('-');
    ArcS32 size = value < 0 ? -value : value;
    volatile ArcS32 rest = size; /* or the subtractions may become a call to libgcc */
    for (const ArcS32 *ten = TENS; ten != END(TENS); ten++) {
        char digit = '0';
        for (; rest >= *ten; digit++)
            rest -= *ten;
        if (size >= *ten || *ten == 1)
            put(digit);
    }
    put(' ');
}

void print_field(const char *name, ArcS32 value)
{
    print_word(name);
    print_number(value);
}

void print_point(const char *name, ArcS32 x, ArcS32 y)
{
    print_field(name, x);
    print_number(y);
}

void print_hash(ArcU32 hash)
{
    begin_word();
    put('#');
    for (ArcU16 left = 6; left; left--, hash >>= 4)
        put("0123456789abcdef"[hash & 15]);
    put(' ');
}

void print_end(void)
{
    put(0);
}

ArcU32 mix(ArcU32 hash, ArcS32 value)
{
    hash += (ArcU32)value + 0x9E3779B9UL;
    hash ^= hash << 13;
    hash ^= hash >> 17;
    return hash ^ hash << 5;
}

ArcU32 mix_pair(ArcU32 hash, ArcS32 x, ArcS32 y)
{
    return mix(mix(hash, x), y);
}

ArcS16 roll(ArcU16 mask)
{
    static ArcU32 dice;
    dice = mix(dice, 0);
    return (ArcS16)(dice >> 16 & mask);
}

void add_to(tally *set, ArcU32 hash)
{
    set->count++;
    set->sum += mix(hash, now);
}

void print_tally(const char *name, tally *set)
{
    print_field(name, set->count);
    if (set->count)
        print_hash(set->sum);
    set->count = 0;
    set->sum = 0;
}
