#include "options.h"

#include "base/word.h"
#include "write/pictures/backdrop.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const command_option COMMAND_OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] =
        {"output", 'o', "FILE",
         "write FILE in the format of its extension; repeat it for more; - is stdout"},
    [OPTION_FORMAT] =
        {"format", 'f', "FORMAT",
         "the format of stdout (default csv), and of a file whose extension names none"},
    [OPTION_CONFIG] = {"config", 0, "FILE", "read settings from key = value lines"},
    [OPTION_LAYER] = {"layer", 0, "NAME",
                      "read only this layer or group of a drawing; repeat it for more"},
    [OPTION_CLASS] = {"class", 0, "NAME",
                      "keep only the drawn shapes of this Tiled or SVG class; repeat it for more"},
    [OPTION_SCALE] = {"scale", 0, "F", "multiply every coordinate of a drawing by F"},
    [OPTION_ONLY] =
        {"only", 0, "PATTERN",
         "bake only the rows and shapes so named, as in 'grenade*'; repeat it for more"},
    [OPTION_BACKGROUND] = {"background", 0, "FILE.png",
                           "in pictures, show this level under the paths"},
    [OPTION_GRID] = {"grid", 0, "N", "show a grid of N-pixel tiles under the paths"},
    [OPTION_PREFIX] = {"prefix", 0, "NAME",
                       "start every name with NAME_, so that two levels can use the same names"},
    [OPTION_WRITE_PLAYER] =
        {"write-player", 0, "DIR",
         "write the source of the 68000 player, unless DIR holds one that differs"},
    [OPTION_WRITE_BATCH] = {"write-batch", 0, "DIR",
                            "write the batch loops alone, unless DIR holds some that differ"},
    [OPTION_DEPFILE] = {"depfile", 0, "FILE",
                        "write a make rule that names every file that was read"},
    [OPTION_INIT] = {"init", 0, NULL,
                     "give the SGDK project in this folder a Makefile, a shot list, its tables "
                     "and the player, replacing nothing; with -f h, tables and no player"},
    [OPTION_WATCH] = {"watch", 0, NULL, "bake again whenever an input changes, until Ctrl-C"},
    [OPTION_STRICT] = {"strict", 0, NULL, "treat warnings as errors"},
    [OPTION_QUIET] = {"quiet", 0, NULL, "do not say what was written"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};

/* Long options are numbered from here: the settings, then the command's own. */
enum { POSITIONAL = 1, FIRST_LONG = 256, LONG_COUNT = (int)SETTING_COUNT + OPTION_COUNT };

static void list_long_options(struct option options[LONG_COUNT + 1])
{
    for (int i = 0; i < LONG_COUNT; i++) {
        const command_option *own = i < SETTING_COUNT ? NULL : &COMMAND_OPTIONS[i - SETTING_COUNT];
        bool takes_value = own ? own->argument != NULL : SETTINGS[i].type != VALUE_FLAG;
        options[i] =
            (struct option){own ? own->name : SETTINGS[i].option,
                            takes_value ? required_argument : no_argument, NULL, FIRST_LONG + i};
    }
    options[LONG_COUNT] = (struct option){0};
}

static const struct option *find_exact(const struct option *options, const char *token)
{
    size_t length = strcspn(token + 2, "=");
    for (; options->name; options++)
        if (strlen(options->name) == length && strncmp(options->name, token + 2, length) == 0)
            return options;
    return NULL;
}

static bool refuse_unknown(const struct option *options, const char *token, diag *report)
{
    char typed[64];
    const char *name = token + strspn(token, "-");
    (void)snprintf(typed, sizeof typed, "%.*s", (int)strcspn(name, "="), name);
    setting_id id;
    const char *meant = setting_find_option(typed, &id) ? SETTINGS[id].option : NULL;
    for (; !meant && options->name && strlen(typed) > 1; options++)
        if (strncmp(options->name, typed, strlen(typed)) == 0)
            meant = options->name;
    meant = meant ? meant : setting_suggest_option(typed);
    if (meant)
        return diag_invalid(report, COMMAND_LINE,
                            "unknown option %s; options are spelled in full: did you mean --%s?",
                            diag_excerpt(token).text, meant);
    return diag_invalid(report, COMMAND_LINE, "unknown option %s; arcbake --help lists them",
                        diag_excerpt(token).text);
}

static void take_setting(request *asked, setting_id id, const char *value, diag *report)
{
    char label[32];
    (void)snprintf(label, sizeof label, "--%s", SETTINGS[id].option);
    choices_set(&asked->chosen.options, id, value ? value : "true",
                (origin){COMMAND_LINE, label, 0}, report);
}

static void take_tile(request *asked, const char *value, diag *report)
{
    unsigned long tile = value[strspn(value, "0123456789")] ? 0 : strtoul(value, NULL, 10);
    if (tile < 1 || tile > MAX_TILE)
        diag_invalid(report, COMMAND_LINE,
                     "--grid is \"%s\": it must be a tile's side in pixels, from 1 to %d",
                     diag_excerpt(value).text, MAX_TILE);
    asked->tile = (unsigned)tile;
}

static void take_scale(request *asked, const char *value, diag *report)
{
    number scale;
    if (number_parse(value, &scale) && scale.decimal_sign != ',' && scale.value > 0 &&
        scale.value <= (double)MAX_SCALE)
        asked->scale = scale.value;
    else
        diag_invalid(report, COMMAND_LINE,
                     "--scale is \"%s\": it must be a number above 0 and up to %d, such as 0.75",
                     diag_excerpt(value).text, MAX_SCALE);
}

static void take_own(request *asked, option_id id, const char *value, diag *report)
{
    const char *name = COMMAND_OPTIONS[id].name;
    if (value && !*value && id != OPTION_FORMAT) /* a wrong -f gets the list of formats later */
        diag_invalid(report, COMMAND_LINE, "--%s is empty; give it %s", name,
                     COMMAND_OPTIONS[id].argument);
    else if (id == OPTION_PREFIX && value && !word_is_identifier(value))
        diag_invalid(report, COMMAND_LINE,
                     "--prefix is \"%s\": it must be ASCII letters, digits and _, with no leading "
                     "digit, such as level1",
                     diag_excerpt(value).text);
    else if (id == OPTION_OUTPUT)
        asked->outputs[asked->output_count++] = value;
    else if (id == OPTION_LAYER)
        asked->drawn_layers[asked->drawn_layer_count++] = value;
    else if (id == OPTION_CLASS)
        asked->classes[asked->class_count++] = value;
    else if (id == OPTION_ONLY)
        asked->chosen.only.items[asked->chosen.only.count++] = value;
    else if (id == OPTION_GRID && value)
        take_tile(asked, value, report);
    else if (id == OPTION_SCALE && value)
        take_scale(asked, value, report);
    else if (asked->given[id] && (id == OPTION_CONFIG || id == OPTION_WRITE_PLAYER ||
                                  id == OPTION_WRITE_BATCH || id == OPTION_DEPFILE))
        diag_invalid(report, COMMAND_LINE, "--%s is given twice; keep one", name);
    asked->given[id] = value ? value : "";
}

/* Returns false where the rest of the line can no longer be understood. */
static bool take_option(request *asked, const struct option *options, int code, const char *token,
                        diag *report)
{
    bool is_long = token[1] == '-';
    const struct option *exact = is_long ? find_exact(options, token) : NULL;
    if (is_long ? !exact : code == '?')
        return refuse_unknown(options, token, report);
    /* C libraries differ in the code that they return for this. */
    if (exact && exact->has_arg == no_argument && strchr(token, '='))
        return diag_invalid(report, COMMAND_LINE, "%s takes no value; give it alone",
                            diag_excerpt(token).text);
    if (code == ':' || (optarg && strncmp(optarg, "--", 2) == 0 && !strchr(token, '=')))
        return diag_invalid(report, COMMAND_LINE, "%s needs a value after it; see arcbake --help",
                            diag_excerpt(token).text);
    for (int id = 0; id < OPTION_COUNT; id++)
        if (code == COMMAND_OPTIONS[id].letter)
            code = FIRST_LONG + SETTING_COUNT + id;
    if (code < FIRST_LONG + SETTING_COUNT)
        take_setting(asked, (setting_id)(code - FIRST_LONG), optarg, report);
    else
        take_own(asked, (option_id)(code - FIRST_LONG - SETTING_COUNT), optarg, report);
    return true;
}

static void check_together(const request *asked, diag *report)
{
    choices_check(&asked->chosen.options, COMMAND_LINE, report);
    if (asked->input_count && choices_has(&asked->chosen.options, SET_TO))
        diag_invalid(
            report, COMMAND_LINE,
            "--to is given as well as the input %s; a run bakes one or the other, so drop one",
            asked->inputs[0]);
    if (asked->given[OPTION_DEPFILE] && !asked->output_count && !asked->given[OPTION_INIT])
        diag_invalid(report, COMMAND_LINE,
                     "--depfile needs an output to be its rule's target; add -o FILE");
    size_t from_stdin =
        asked->given[OPTION_CONFIG] && strcmp(asked->given[OPTION_CONFIG], "-") == 0;
    from_stdin +=
        asked->given[OPTION_BACKGROUND] && strcmp(asked->given[OPTION_BACKGROUND], "-") == 0;
    for (size_t i = 0; i < asked->input_count; i++)
        from_stdin += strcmp(asked->inputs[i], "-") == 0;
    if (from_stdin > 1)
        diag_invalid(report, COMMAND_LINE,
                     "- is given twice, and stdin can be read once; keep one");
}

bool options_parse(int argc, char **argv, request *asked, diag *report)
{
    asked->inputs = calloc((size_t)argc + 1, sizeof *asked->inputs);
    asked->outputs = calloc((size_t)argc + 1, sizeof *asked->outputs);
    asked->drawn_layers = calloc((size_t)argc + 1, sizeof *asked->drawn_layers);
    asked->classes = calloc((size_t)argc + 1, sizeof *asked->classes);
    asked->chosen.only.items = calloc((size_t)argc + 1, sizeof *asked->chosen.only.items);
    if (!asked->chosen.only.items || !asked->inputs || !asked->outputs || !asked->drawn_layers ||
        !asked->classes)
        return diag_no_memory(report);
    struct option options[LONG_COUNT + 1];
    list_long_options(options);
    opterr = 0;
    for (;;) {
        /* The leading - keeps arguments in order, so this is the token that getopt reads next. */
        int at = optind;
        if (at < argc && strcmp(argv[at], "-") == 0) { /* musl's getopt would stop here */
            asked->inputs[asked->input_count++] = argv[optind++];
            continue;
        }
        optarg = NULL;
        int code = getopt_long(argc, argv, "-:o:f:h", options, NULL);
        if (code == -1)
            break;
        if (code == POSITIONAL)
            asked->inputs[asked->input_count++] = optarg;
        else if (!take_option(asked, options, code, argv[at], report))
            return false;
    }
    while (optind < argc)
        asked->inputs[asked->input_count++] = argv[optind++];
    if (!report->errors)
        check_together(asked, report);
    return !report->errors;
}

void options_free(request *asked)
{
    free(asked->inputs);
    free(asked->outputs);
    free(asked->drawn_layers);
    free(asked->classes);
    free(asked->chosen.only.items);
    choices_free(&asked->chosen.options);
    choices_free(&asked->chosen.config);
}
