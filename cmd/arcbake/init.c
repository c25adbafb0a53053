#include "init.h"

#include "contents.h"
#include "init_makefile.h"

#include <stdlib.h>

static const char FIRST_SHOTS[] = "name,x0,y0,x1,y1,kind,frames,height,apex,ease,wave\n"
                                  "grenade,40,180,200,180,arc,,,,,\n";

static bool recognize_makefile(const source *opening)
{
    return recognize_pattern(opening, MAKEFILE_SIGNATURE);
}

/* The one that make would read, or null. */
static const char *find_makefile(void)
{
    static const char *const NAMES[] = {"GNUmakefile", MAKEFILE, "makefile"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (contents_exist(NAMES[i]))
            return NAMES[i];
    return NULL;
}

static bool is_alone(const request *asked)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (asked->given[id] && id != OPTION_INIT && id != OPTION_FORMAT && id != OPTION_QUIET &&
            id != OPTION_STRICT)
            return false;
    return !asked->input_count && !choices_count(&asked->chosen.options);
}

static bool asks_for(const request *asked, const char *format_name)
{
    const char *given = asked->given[OPTION_FORMAT];
    return format_named(given ? given : "c") == format_named(format_name);
}

static bool check_project(bool with_player, diag *report)
{
    if (system_identify("src").kind != FILE_FOLDER && system_identify("res").kind != FILE_FOLDER)
        return diag_error(report, COMMAND_LINE,
                          "this folder has neither src nor res, so it is not an SGDK project; run "
                          "--init in the project's top folder, or create src to start one");
    bool has_header_alone = contents_match(HEADER, recognize_header_alone);
    if ((contents_exist(TABLES) || has_header_alone) && !contents_exist(SHOT_LIST))
        return diag_error(report, (place){has_header_alone ? HEADER : TABLES, 0},
                          "it does not come from a " SHOT_LIST " here, and baking one would "
                          "replace it; move it, or bring its shot list here under that name");
    if (with_player && has_header_alone)
        return diag_error(report, (place){HEADER, 0},
                          "this project was set up without the player; give --init -f h, or to add "
                          "the player, delete this file and the Makefile and run --init again");
    if (!with_player && contents_match(TABLES, recognize_source))
        return diag_error(report, (place){TABLES, 0},
                          "this project was set up with the player; drop -f h, or to do without "
                          "the player, first delete this file, " HEADER ", " PLAYER
                          " and the Makefile");
    return true;
}

/* Tables are written only with their header: half of one bake does not fit half of another. */
static void keep_missing(outputs *planned)
{
    size_t kept = 0;
    for (size_t i = 0; i < planned->count; i++) {
        output item = planned->items[i];
        if (contents_exist(item.path) || (item.as && contents_exist(HEADER)))
            free(item.path);
        else
            planned->items[kept++] = item;
    }
    planned->count = kept;
    planned->bakes = !contents_exist(HEADER);
}

bool init_plan(request *asked, outputs *planned, inputs *read, diag *report)
{
    if (!is_alone(asked))
        return diag_invalid(report, COMMAND_LINE,
                            "--init takes no input or setting; give it alone, then add those to "
                            "the Makefile's rule");
    bool with_player = asks_for(asked, "c");
    if (!with_player && !asks_for(asked, "h"))
        return diag_invalid(report, COMMAND_LINE,
                            "--init -f is \"%s\": it must be h, for tables alone, or c, for tables "
                            "and the player",
                            diag_excerpt(asked->given[OPTION_FORMAT]).text);
    if (!check_project(with_player, report))
        return false;
    bool has_shots = contents_exist(SHOT_LIST);
    asked->inputs[asked->input_count++] = SHOT_LIST;
    asked->outputs[asked->output_count++] = with_player ? TABLES : HEADER;
    asked->given[OPTION_WRITE_PLAYER] = with_player ? PLAYER : NULL;
    /* These come first, so that make finds the tables no older. */
    if (!find_makefile())
        outputs_add_text(planned, MAKEFILE, init_makefile(with_player), report);
    if (!has_shots)
        outputs_add_text(planned, SHOT_LIST, FIRST_SHOTS, report);
    if (!outputs_plan(planned, asked, report) ||
        !(has_shots ? inputs_read(read, asked, report)
                    : inputs_from_text(read, SHOT_LIST, FIRST_SHOTS, report)) ||
        !outputs_check(planned, read, report))
        return false;
    keep_missing(planned);
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].write)
            planned->items[i].folder = "src";
    return true;
}

void init_print_next_steps(FILE *out, const request *asked, const outputs *written)
{
    const char *makefile = find_makefile();
    bool with_player = asks_for(asked, "c");
    if (!written->count)
        (void)fputs("arcbake: nothing is missing\n", out);
    (void)fputs("Next:\n", out);
    if (makefile && !contents_match(makefile, recognize_makefile)) {
        (void)fprintf(out, "- Your %s is unchanged. Add these lines at its end:\n", makefile);
        init_print_rule(out, makefile, with_player);
    }
    (void)fprintf(out,
                  "- Edit " SHOT_LIST ", and include \"shots.h\"%s.\n"
                  "- Run make, with GDK set to SGDK's folder and arcbake on the PATH.\n"
                  "- In Genesis Code, set \"custom-makefile\": \"%s\" in .vscode/settings.json.\n",
                  with_player ? " and \"arcbake/arcbake_sgdk.h\"" : "",
                  makefile ? makefile : MAKEFILE);
}
