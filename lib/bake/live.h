/* Tables for targets that are only known while the game runs. */
#ifndef BAKE_LIVE_H
#define BAKE_LIVE_H

#include "bake/kind.h"
#include "bake/plan.h"

static inline uint8_t live_headings(const run_spec *run)
{
    return run->headings ? run->headings : 32;
}

static inline timing live_timing(const variant *what)
{
    return plan_timing(&(retimer){.pal = what->pal}, &what->spec->legs[0]);
}

#endif
