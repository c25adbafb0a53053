#include "write/tables/c_groups.h"

#include "bake/names.h"
#include "write/tables/stored.h"

enum { MEMBERS_A_LINE = 6, ADDRESS_BYTES = 4, FRAMES_BYTES = 2 };

/* What stands before and after a name, to make it a pointer to a path's rows. */
static const char *pointer_before(const table *path)
{
    return table_columns(path) > 1 ? "(*" : "*";
}

static const char *pointer_after(const table *path)
{
    return table_columns(path) > 1 ? ")[2]" : "";
}

/* The members of a fan follow each other in the set. Each has its own number of frames. */
static void write_fan(const table *members, c_role role, sink *out)
{
    char name[VARIANT_NAME_BYTES];
    names_of_fan(name, members->name);
    size_t count = members->fan_size;
    sink_printf(out, "\n/* %s_fan[direction][frame] is a row of a path. */\n", name);
    sink_printf(out, "%s %s %sconst %s_fan[%zu]%s", c_qualifiers(role), c_value_type(members),
                pointer_before(members), name, count, pointer_after(members));
    if (c_begin_initializer(role, out)) {
        for (size_t i = 0; i < count; i++)
            sink_printf(out, "%s%s_%s,", c_gap_before(i, MEMBERS_A_LINE), members[i].name,
                        c_values_suffix(members));
        sink_text(out, "\n};\n");
    }
    sink_printf(out, "%s unsigned short %s_fan_frames[%zu]", c_qualifiers(role), name, count);
    if (c_begin_initializer(role, out)) {
        for (size_t i = 0; i < count; i++)
            sink_printf(out, "%s%s_FRAMES,", c_gap_before(i, MEMBERS_A_LINE),
                        capitals_of(members[i].name).text);
        sink_text(out, "\n};\n");
    }
}

static void define_entry_type(const table *first, bool start_far, sink *out)
{
    sink_printf(out,
                "typedef struct {\n"
                "    const %s %s%s%s;\n"
                "    unsigned short frames;\n"
                "    %s startX, startY;\n"
                "} %s_entry;\n",
                c_value_type(first), pointer_before(first), table_suffix(first),
                pointer_after(first), start_far ? C_LONG_TYPE : "short", first->list.name);
}

static void write_list(const table_set *set, const table *first, const char *type, c_role role,
                       sink *out)
{
    if (role != C_DEFINED)
        caption_list_count(first, c_define_constant, out);
    sink_printf(out, "%s %s_entry %s_list[%lu]", c_qualifiers(role), type, first->list.name,
                (unsigned long)first->list.size);
    if (!c_begin_initializer(role, out))
        return;
    for (const table *path = first; path; path = stored_next_in_list(set, path)) {
        capitals name = capitals_of(path->name);
        sink_printf(out, "\n    {%s_%s, %s_FRAMES, %s_START_X, %s_START_Y},", path->name,
                    table_suffix(path), name.text, name.text, name.text);
    }
    sink_text(out, "\n};\n");
}

/* A list and its PAL twin have one type. In a run for both regions, every table has a twin. */
static void write_lists(const table_set *set, c_role role, sink *out)
{
    bool start_far = c_lists_start_far(set);
    bool twins = set->items[0].twin != NO_TABLE;
    for (const table *first = set->items; first < set->items + set->count; first++) {
        if (!first->list.size || (twins && first->pal))
            continue;
        sink_text(out, "\n");
        if (role != C_DEFINED)
            define_entry_type(first, start_far, out);
        write_list(set, first, first->list.name, role, out);
        if (twins)
            write_list(set, &set->items[first->twin], first->list.name, role, out);
    }
}

void c_write_groups(const table_set *set, c_role role, sink *out)
{
    for (size_t i = 0; i < set->count && !out->error; i++)
        if (set->items[i].fan_size)
            write_fan(&set->items[i], role, out);
    write_lists(set, role, out);
}

size_t c_groups_size(const table_set *set)
{
    size_t member_bytes = ADDRESS_BYTES + FRAMES_BYTES;
    size_t entry_bytes =
        member_bytes + 2 * (c_lists_start_far(set) ? sizeof(int32_t) : sizeof(int16_t));
    size_t size = 0;
    for (const table *self = set->items; self < set->items + set->count; self++)
        size += self->fan_size * member_bytes + self->list.size * entry_bytes;
    return size;
}
