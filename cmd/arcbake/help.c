#include "help.h"

#include "base/word.h"
#include "options.h"
#include "write/formats.h"

#include <string.h>

enum { TERM_WIDTH = 28, PAGE_WIDTH = 80, TEXT_BYTES = 256 };

typedef struct {
    void (*heading)(FILE *out, const char *text);
    void (*line)(FILE *out, const char *text);
    void (*entry)(FILE *out, const char *term, const char *meaning);
} style;

static const char SUMMARY[] = "bake projectile paths into tables that a Mega Drive replays";

static void describe_setting(FILE *out, const style *as, setting_id id)
{
    const setting *about = &SETTINGS[id];
    char words[TEXT_BYTES / 2] = "";
    setting_list_words(id, "|", words, sizeof words);
    const char *argument = about->argument ? about->argument : words;
    char term[TEXT_BYTES];
    (void)snprintf(term, sizeof term, "--%s%s%s", about->option, *argument ? " " : "", argument);
    char meaning[TEXT_BYTES];
    size_t used = (size_t)snprintf(meaning, sizeof meaning, "%s", about->help);
    if (about->preset)
        used +=
            (size_t)snprintf(meaning + used, sizeof meaning - used, " (default %s)", about->preset);
    if (setting_parts(id) == 2)
        (void)snprintf(meaning + used, sizeof meaning - used, "; columns %s and %s",
                       about->columns[0], about->columns[1]);
    as->entry(out, term, meaning);
}

static void describe_option(FILE *out, const style *as, const command_option *option)
{
    char letter[] = {'-', option->letter, ',', ' ', '\0'};
    char term[TEXT_BYTES];
    (void)snprintf(term, sizeof term, "%s--%s%s%s", option->letter ? letter : "", option->name,
                   option->argument ? " " : "", option->argument ? option->argument : "");
    as->entry(out, term, option->help);
}

static void describe_format(FILE *out, const style *as, const output_format *row)
{
    char term[TEXT_BYTES];
    if (format_named(row->name) == row)
        (void)snprintf(term, sizeof term, "FILE%s, -f %s", row->extension, row->name);
    else
        (void)snprintf(term, sizeof term, "FILE%s", row->extension);
    as->entry(out, term, row->description);
}

static void describe(FILE *out, const style *as)
{
    as->heading(out, "Synopsis");
    as->line(out, "arcbake --to X,Y [OPTION]...");
    as->line(out, "arcbake SHOTS.csv... [OPTION]...");
    as->line(out,
             "arcbake LEVEL.tmx|ROUTES.svg... [--layer NAME]... [--class NAME]... [OPTION]...");
    as->line(out, "arcbake BANK.bin [-o FILE.csv] [-o FILE.svg]");
    as->line(out, "arcbake --init [-f h]");
    as->heading(out, "Examples");
    as->line(out, "arcbake --from 40,180 --to 200,180 --max-distance 320 --angle-range 150,260");
    as->line(out, "arcbake --from 40,180 --to 200,180 --name grenade -o src/shots.h");
    as->line(out, "arcbake shots.csv -o res/shots.bin -o shots.svg");
    as->line(out, "arcbake shots.csv -o src/shots.h -o shots.html --watch");
    as->line(out, "arcbake --kind aim --speed 2 --name turret -o src/turret.c");
    as->line(out, "arcbake --write-player src/arcbake");
    as->heading(out, "Description");
    as->line(out, "arcbake turns a start and a target into a fix16 table with an x and a y for");
    as->line(out, "each frame. --angle-range gives the angles of a circle through both points,");
    as->line(out, "not launch angles: a smaller angle makes a higher arc.");
    as->line(out, "A shot list has a row for each path, and - reads one from stdin. Each path");
    as->line(out, "setting is an option, a config key and a column: a cell beats an option,");
    as->line(out, "which beats the config. Coordinates are pixels, with y down.");
    for (int run_wide = 0; run_wide < 2; run_wide++) {
        as->heading(out, run_wide ? "Settings for the whole run" : "Path settings");
        for (setting_id id = 0; id < SETTING_COUNT; id++)
            if ((SETTINGS[id].scope == SCOPE_RUN) == run_wide)
                describe_setting(out, as, id);
    }
    as->heading(out, "Options");
    for (size_t i = 0; i < OPTION_COUNT; i++)
        describe_option(out, as, &COMMAND_OPTIONS[i]);
    as->heading(out, "Formats");
    for (const output_format *const *row = FORMATS; *row; row++)
        describe_format(out, as, *row);
    as->heading(out, "Exit status");
    as->line(out, "0 on success, 1 for bad data or failed input or output, 2 for a wrong");
    as->line(out, "command line. A failed run changes no file.");
}

static void plain_heading(FILE *out, const char *text)
{
    (void)fprintf(out, "\n%s:\n", text);
}

static void plain_line(FILE *out, const char *text)
{
    (void)fprintf(out, "  %s\n", text);
}

static void plain_entry(FILE *out, const char *term, const char *meaning)
{
    int column = fprintf(out, "  %s", term);
    while (*meaning) {
        int length = (int)strcspn(meaning, " ");
        if (column + 1 + length >= PAGE_WIDTH || (term && column >= TERM_WIDTH - 1)) {
            (void)fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%*s%.*s", column < TERM_WIDTH ? TERM_WIDTH - column : 1, "", length,
                          meaning);
        meaning += length + (meaning[length] == ' ');
        term = NULL;
    }
    (void)fputc('\n', out);
}

void help_print(FILE *out)
{
    (void)fprintf(out, "arcbake: %s\n", SUMMARY);
    describe(out, &(style){plain_heading, plain_line, plain_entry});
}

static void roff_text(FILE *out, const char *before, const char *text, const char *after)
{
    (void)fputs(before, out);
    for (; *text; text++)
        (void)fprintf(out, "%s%c", *text == '-' ? "\\" : "", *text);
    (void)fputs(after, out);
}

static void roff_heading(FILE *out, const char *text)
{
    (void)fputs(".SH ", out);
    for (; *text; text++)
        (void)fputc(to_upper(*text), out);
    (void)fputc('\n', out);
}

static void roff_line(FILE *out, const char *text)
{
    roff_text(out, strncmp(text, "arcbake ", 8) == 0 ? ".br\n" : "", text, "\n");
}

static void roff_entry(FILE *out, const char *term, const char *meaning)
{
    roff_text(out, ".TP\n\\fB", term, "\\fR\n");
    roff_text(out, "", meaning, "\n");
}

void help_print_man_page(FILE *out)
{
    (void)fprintf(out, ".TH ARCBAKE 1 \"\" \"arcbake %s\"\n.nh\n.ad l\n.SH NAME\narcbake \\- %s\n",
                  ARCBAKE_VERSION, SUMMARY);
    describe(out, &(style){roff_heading, roff_line, roff_entry});
    roff_heading(out, "See also");
    roff_line(out, "The manual, from README.md in the share/doc/arcbake folder.");
}
