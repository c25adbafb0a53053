#include "console.h"

#ifdef __m68k__
static void put(char c)
{
    CONSOLE_PORT = (ArcU16)(0x9E00 | (ArcU8)(c == '\n' ? 0 : c));
}
#else
#include <stdio.h>
static void put(char c)
{
    (void)putchar(c);
}
#endif

void say(const char *word)
{
    while (*word)
        put(*word++);
    put(' ');
}

void say_number(ArcS32 value)
{
    ArcU32 size = arc_absLong(value);
    char digits[8];
    ArcU16 count = 0;
    do {
        digits[count++] = "0123456789abcdef"[size & 15];
        size >>= 4;
    } while (size);
    if (value < 0)
        put('-');
    while (count)
        put(digits[--count]);
    put(' ');
}

void end_line(void)
{
    put('\n');
}

int finish(void)
{
    say("finished");
    end_line();
    return 0;
}

__attribute__((used)) void console_crashed(void)
{
    say("crashed");
    end_line();
}

static ArcU16 check_case;
static ArcU32 check_hash;

void check_failed(ArcU16 line)
{
    static ArcU16 printed;
    if (printed == 6)
        return;
    printed++;
    say("failed");
    say_number(line);
    say_number(check_case);
    end_line();
}

void set_check_case(ArcU16 number)
{
    check_case = number;
}

void mix_into_hash(ArcU32 value)
{
    check_hash = (check_hash << 5 | check_hash >> 27) + value;
}

int finish_checks(void)
{
    say("hash");
    say_number((ArcS32)(check_hash >> 1));
    end_line();
    return finish();
}

ArcU16 random_below(ArcU16 count)
{
    static ArcU32 state = 2463534242UL; /* xorshift */
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (ArcU16)(arc_mulu((ArcU16)(state >> 16), count) >> 16);
}

ArcS16 random_between(ArcS16 low, ArcS16 high)
{
    return (ArcS16)((ArcS32)low + random_below((ArcU16)((ArcS32)high - low + 1)));
}
