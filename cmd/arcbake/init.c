#include "init.h"

#include "contents.h"
#include "init_makefile.h"

#include <stdlib.h>

static const char FIRST_SHOTS[] = "name,x0,y0,x1,y1,kind,frames,height,leg_apex,leg_ease,leg_wave\n"
                                  "grenade,40,180,200,180,arc,,,,,\n";

static bool exists(const char *path)
{
    return system_identify(path).kind != FILE_MISSING || system_is_symbolic_link(path);
}

/* The one that make would read, or null. */
static const char *find_makefile(void)
{
    static const char *const NAMES[] = {"GNUmakefile", MAKEFILE, "makefile"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (exists(NAMES[i]))
            return NAMES[i];
    return NULL;
}

static bool is_alone(const request *asked)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (asked->given[id] && id != OPTION_INIT && id != OPTION_FORMAT && id != OPTION_QUIET &&
            id != OPTION_STRICT)
            return false;
    return !asked->input_count && !layer_count(&asked->layers.options);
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
    bool has_header_alone = contents_start_with(HEADER, HEADER_ALONE_MARK);
    if ((exists(TABLES) || has_header_alone) && !exists(SHOT_LIST))
        return diag_error(report, (place){has_header_alone ? HEADER : TABLES, 0},
                          "it does not come from a " SHOT_LIST " here, and baking one would "
                          "replace it; move it, or bring its shot list here under that name");
    if (with_player && has_header_alone)
        return diag_error(report, (place){HEADER, 0},
                          "this project was set up without the player; give --init -f h, or to add "
                          "the player, delete this file and the Makefile and run --init again");
    if (!with_player && contents_start_with(TABLES, GENERATED_MARK))
        return diag_error(report, (place){TABLES, 0},
                          "this project was set up with the player; drop -f h, or to do without "
                          "the player, first delete this file, " HEADER ", " PLAYER
                          " and the Makefile");
    return true;
}

/* Half of one player or one bake does not fit half of another. */
static bool has_other_player(const outputs *planned)
{
    for (size_t i = 0; i < planned->count; i++) {
        const output *item = &planned->items[i];
        if (output_is_player(item) && exists(item->path) && !contents_equal(item->path, item->text))
            return true;
    }
    return false;
}

static void keep_missing(outputs *planned, request *asked, diag *report)
{
    bool other_player = has_other_player(planned);
    bool writes_player = false;
    size_t kept = 0;
    for (size_t i = 0; i < planned->count; i++) {
        output item = planned->items[i];
        if (exists(item.path) || (output_is_player(&item) && other_player) ||
            (item.as && exists(HEADER))) {
            free(item.path);
            continue;
        }
        writes_player |= output_is_player(&item);
        planned->items[kept++] = item;
    }
    planned->count = kept;
    planned->bakes = !exists(HEADER);
    if (!writes_player)
        asked->given[OPTION_WRITE_PLAYER] = NULL;
    if (other_player)
        diag_note(report, (place){PLAYER, 0},
                  "this player differs from arcbake's, and is left alone until the next bake");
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
    bool has_shots = exists(SHOT_LIST);
    asked->inputs[asked->input_count++] = SHOT_LIST;
    asked->outputs[asked->output_count++] = with_player ? TABLES : HEADER;
    asked->given[OPTION_WRITE_PLAYER] = with_player ? PLAYER : NULL;
    planned->folder = "src";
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
    keep_missing(planned, asked, report);
    return true;
}

void init_print_next_steps(FILE *out, const request *asked, const outputs *written)
{
    const char *makefile = find_makefile();
    bool with_player = asks_for(asked, "c");
    if (!written->count)
        (void)fputs("arcbake: nothing is missing\n", out);
    (void)fputs("Next:\n", out);
    if (makefile && !contents_start_with(makefile, MAKEFILE_MARK))
        (void)fprintf(out, "- Your %s is unchanged. Add these lines at its end:\n%s", makefile,
                      init_rule(with_player));
    (void)fprintf(out,
                  "- Edit " SHOT_LIST ", and include \"shots.h\"%s.\n"
                  "- Run make, with GDK set to SGDK's folder and arcbake on the PATH.\n"
                  "- In Genesis Code, set \"custom-makefile\": \"%s\" in .vscode/settings.json.\n",
                  with_player ? " and \"arcbake/arcbake_sgdk.h\"" : "",
                  makefile ? makefile : MAKEFILE);
}
