#include "suites.h"

#include "read/lists/config.h"
#include "read/paths.h"
#include "write/tables/bank.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

diag reported;

static int append(void *context, const char *bytes, size_t size)
{
    source *text = context;
    char *grown = realloc(text->bytes, text->size + size + 1);
    if (!grown)
        abort();
    memcpy(grown + text->size, bytes, size);
    text->bytes = grown;
    text->size += size;
    grown[text->size] = '\0';
    return 0;
}

table_set try_bake(const char *shot_list, size_t size, const char *config)
{
    source list = {.name = "list"};
    source settings = {.name = "config"};
    append(&list, shot_list ? shot_list : "", size);
    append(&settings, config, strlen(config));
    run_choices chosen = {0};
    path_inputs from = {&chosen, &list, shot_list != NULL, NULL};
    table_set set = {0};
    reported = (diag){0};
    if (!text_decode(&settings, &reported) || !config_read(&settings, &chosen.config, &reported) ||
        !text_decode(&list, &reported) ||
        !bake_run(
            &(bake_job){.run = resolve_run(&chosen), .keep_legs = true, .keep_settings = true},
            paths_from(&from), &set, &reported))
        table_set_free(&set);
    choices_free(&chosen.config);
    free(list.bytes);
    free(settings.bytes);
    return set;
}

table_set bake_config(const char *format, ...)
{
    char config[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(config, sizeof config, format, arguments);
    va_end(arguments);
    table_set set = try_bake(NULL, 0, config);
    ck_assert_msg(set.count && !reported.warnings, "%s gave %s", config, reported.lines[0]);
    return set;
}

source read_fixture(const char *name)
{
    char buffer[4096];
    (void)snprintf(buffer, sizeof buffer, "tests/data/%s", name);
    FILE *file = fopen(buffer, "rb");
    ck_assert_msg(file, "%s is missing; run the tests from the project's root", buffer);
    source text = {.name = name};
    do
        append(&text, buffer, fread(buffer, 1, sizeof buffer, file));
    while (!feof(file) && !ferror(file));
    ck_assert(fclose(file) == 0);
    return text;
}

source written_by(writer *write, const table_set *set)
{
    source text = {.name = "written"};
    sink out = {.drain = append, .context = &text};
    write(set, &out);
    sink_flush(&out);
    ck_assert_int_eq(out.error, 0);
    return text;
}

vec offset_at(const table *self, size_t frame)
{
    double scale = TABLE_FORMATS[self->type].scale;
    return (vec){self->pairs[frame][0] / scale, self->pairs[frame][1] / scale};
}

playable make_playable(const table *self)
{
    playable result = {.values = malloc(self->rows * 8)};
    ck_assert(result.values);
    uint16_t *words = result.values;
    for (size_t row = 0; row < self->rows && self->type != TABLE_FIX32; row++) {
        *words++ = (uint16_t)self->pairs[row][0];
        *words++ = (uint16_t)self->pairs[row][1];
        if (self->type == TABLE_AIM)
            *words++ = self->heading_at[row];
    }
    if (self->type == TABLE_FIX32)
        memcpy(result.values, self->pairs, self->rows * 8);
    ArcTable head = {(ArcU16)(BANK_VERSION << 8 | self->type), record_flags(self), self->headings,
                     result.values, NULL};
    if (self->type == TABLE_AIM)
        result.as.aim = (ArcAim){head, self->shift};
    else if (self->type == TABLE_LOB)
        result.as.lob = (ArcLob){head, self->shift, (ArcU16)table_lob_nodes(self, 0),
                                 self->reach[0], self->reach[1]};
    else
        result.as.path =
            (ArcPath){head, .frames = (ArcU16)(self->rows - 1), .turns = self->heading_at};
    return result;
}

static uint64_t random_state;

void seed_random(int seed)
{
    random_state = (uint64_t)(seed + 1) * 0x9E3779B97F4A7C15U;
}

int random_int(int low, int high)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((random_state >> 33) % (uint64_t)(high - low + 1));
}
