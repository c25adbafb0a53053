/* --help and the man page: one text, in two styles. */
#ifndef ARCBAKE_HELP_H
#define ARCBAKE_HELP_H

#include <stdio.h>

/* The caller checks the stream for errors. */
void help_print(FILE *out);
void help_print_man_page(FILE *out);

#endif
