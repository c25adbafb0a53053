#include "cost.h"

enum { CARTRIDGE_BYTES = 4 * 1024 * 1024 };

static size_t rom_bytes(const output *item, const table_set *tables)
{
    return item->as && item->as->rom_bytes ? item->as->rom_bytes(tables) : 0;
}

static const table *largest_table(const table_set *tables)
{
    const table *largest = &tables->items[0];
    for (size_t i = 1; i < tables->count; i++)
        if (table_data_bytes(&tables->items[i]) > table_data_bytes(largest))
            largest = &tables->items[i];
    return largest;
}

static void warn_of_size(const output *item, size_t bytes, const table *largest, diag *report)
{
    char advice[DIAG_LINE_BYTES] =
        "bake fewer or faster paths, or split them into banks to switch between";
    if (largest->type == TABLE_VOLLEY)
        (void)snprintf(advice, sizeof advice,
                       "volley %s takes %zu, so give it fewer than %u directions or %zu frames%s",
                       largest->name, table_data_bytes(largest), largest->directions,
                       largest->rows - 1, largest->headings ? ", or drop --headings" : "");
    diag_warning(report, output_place(item),
                 "it takes %zu bytes of ROM, more than the console's 4 MB; %s", bytes, advice);
}

void cost_check(const outputs *planned, const table_set *tables, diag *report)
{
    for (size_t i = 0; i < planned->count; i++) {
        const output *item = &planned->items[i];
        size_t bytes = rom_bytes(item, tables);
        if (bytes > CARTRIDGE_BYTES)
            warn_of_size(item, bytes, largest_table(tables), report);
    }
}

static void print_name(FILE *out, const char *separator, const output *item)
{
    char escaped[DIAG_LINE_BYTES];
    diag_escape(escaped, sizeof escaped, item->bundle ? item->folder : item->path);
    if (item->bundle)
        (void)fprintf(out, "%s%s to %s", separator, item->bundle, escaped);
    else
        (void)fprintf(out, "%s%s", separator, escaped);
}

static void print_contents(FILE *out, const output *item, const table_set *tables)
{
    if (item->as->rom_bytes)
        (void)fprintf(out, " (%zu bytes of ROM)", item->as->rom_bytes(tables));
    else
        (void)fprintf(out, " (%s)", item->as->description);
}

void cost_print(FILE *out, const outputs *planned, const table_set *tables)
{
    static const char OPENING[] = "arcbake: wrote ";
    const char *separator = OPENING;
    for (size_t i = 0; i < planned->count; i++) {
        const output *item = &planned->items[i];
        bool is_named_already = item->bundle && i && item[-1].bundle == item->bundle;
        if (item->to != TO_FILE || is_named_already)
            continue;
        print_name(out, separator, item);
        separator = ", ";
        if (item->as)
            print_contents(out, item, tables);
    }
    if (separator != OPENING)
        (void)fputc('\n', out);
}
