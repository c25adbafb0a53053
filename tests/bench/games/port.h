/* BlastEm's debug port: messages and the cycle timer. */
#define PORT (*(volatile unsigned short *)0xC00004)
#define FENCE() __asm__ volatile("" ::: "memory")
#define BEGIN()                                                                                    \
    do {                                                                                           \
        FENCE();                                                                                   \
        PORT = 0x9FC0;                                                                             \
        FENCE();                                                                                   \
    } while (0)
#define END()                                                                                      \
    do {                                                                                           \
        FENCE();                                                                                   \
        PORT = 0x9F40;                                                                             \
        FENCE();                                                                                   \
    } while (0)
static inline void put(const char *text)
{
    while (*text)
        PORT = 0x9E00 | *text++;
}
static __attribute__((noinline, unused)) void hex(unsigned long value)
{
    PORT = 0x9E20;
    for (short shift = 28; shift >= 0; shift -= 4)
        PORT = 0x9E00 | "0123456789abcdef"[value >> shift & 15];
}
static inline void say(const char *text)
{
    put(text);
    PORT = 0x9E00;
}
