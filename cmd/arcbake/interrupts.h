/* Ctrl-C and its like, on POSIX and on Windows. */
#ifndef ARCBAKE_INTERRUPTS_H
#define ARCBAKE_INTERRUPTS_H

#include <stdbool.h>

/* From now on an interrupt does not end the program, and only makes interrupts_came true. */
void interrupts_catch(void);
bool interrupts_came(void);

/* Holds back interrupts until the program exits, unless they are being caught. */
void interrupts_hold(void);

/* An interrupt may cut this short. */
void interrupts_sleep(unsigned milliseconds);

#endif
