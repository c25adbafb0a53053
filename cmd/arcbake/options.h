/* The command line. Settings come from lib/spec's table, and the command's own options from here.
 */
#ifndef ARCBAKE_OPTIONS_H
#define ARCBAKE_OPTIONS_H

#include "spec/resolve.h"

#define ARCBAKE_VERSION "2.0.0"

typedef enum {
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_CONFIG,
    OPTION_LAYER,
    OPTION_CLASS,
    OPTION_SCALE,
    OPTION_ONLY,
    OPTION_BACKGROUND,
    OPTION_GRID,
    OPTION_PREFIX,
    OPTION_WRITE_PLAYER,
    OPTION_WRITE_BATCH,
    OPTION_DEPFILE,
    OPTION_INIT,
    OPTION_WATCH,
    OPTION_STRICT,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

typedef struct {
    const char *name;
    char letter;
    const char *argument; /* null for a switch */
    const char *help;
} command_option;

extern const command_option COMMAND_OPTIONS[OPTION_COUNT];

typedef struct {
    const char *given[OPTION_COUNT]; /* the last value of each, "" for a switch, or null */
    const char **inputs, **outputs, **drawn_layers, **classes;
    size_t input_count, output_count, drawn_layer_count, class_count;
    unsigned tile; /* of --grid, or 0 */
    double scale;  /* of --scale, or 0 */
    run_choices chosen;
} request;

/* The caller frees the request, whatever the result. */
bool options_parse(int argc, char **argv, request *asked, diag *report);

void options_free(request *asked);

#endif
