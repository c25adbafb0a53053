#ifndef _WIN32
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*): the C library's switch for sigaction */
#define _XOPEN_SOURCE 700
#endif

#include "interrupts.h"

#include <signal.h>

static bool are_caught;
static volatile sig_atomic_t came;

bool interrupts_came(void)
{
    return came;
}

#ifdef _WIN32

#include <windows.h>

static BOOL WINAPI note_interrupt(DWORD event)
{
    came = 1;
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void interrupts_catch(void)
{
    are_caught = SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void interrupts_hold(void)
{
    if (!are_caught)
        SetConsoleCtrlHandler(NULL, TRUE);
}

void interrupts_sleep(unsigned milliseconds)
{
    Sleep(milliseconds);
}

#else

#include <time.h>

static void note_interrupt(int number)
{
    (void)number;
    came = 1;
}

void interrupts_catch(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    are_caught = true;
}

void interrupts_hold(void)
{
    sigset_t all;
    sigfillset(&all);
    if (!are_caught)
        sigprocmask(SIG_BLOCK, &all, NULL);
}

void interrupts_sleep(unsigned milliseconds)
{
    struct timespec span = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    nanosleep(&span, NULL);
}

#endif
