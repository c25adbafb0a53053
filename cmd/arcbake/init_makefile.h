/* The files of a project that --init sets up, and the make rules that keep them baked. */
#ifndef ARCBAKE_INIT_MAKEFILE_H
#define ARCBAKE_INIT_MAKEFILE_H

#include <stdbool.h>
#include <stdio.h>

#define MAKEFILE "Makefile"
#define MAKEFILE_SIGNATURE "# Bakes the shots with arcbake"
#define SHOT_LIST "shots.csv"
#define TABLES "src/shots.c"
#define HEADER "src/shots.h"
#define PLAYER "src/arcbake"

/* A whole Makefile, for a project that has none. */
const char *init_makefile(bool with_player);

/* Prints the lines to add to a makefile of the user's own, which may include SGDK's. */
void init_print_rule(FILE *out, const char *makefile, bool with_player);

#endif
