/* The asm format, in two dialects. All the pairs come first, so they are the bytes of `raw`. Any
 * headings follow them. */
#include "emit/caption.h"
#include "emit/emit.h"

enum { PAIRS_A_LINE = 6, HEADINGS_A_LINE = 24 };

typedef struct {
    const char *mark;
    const comment_style *comment;
    const char *section; /* what precedes the data */
    const char *align;   /* to an even address */
    const char *export;  /* null where a label is global without a directive */
    const char *byte, *word, *long_word;
    constant_writer *constant;
} dialect;

static void gnu_constant(const char *name, size_t value, sink *out)
{
    sink_printf(out, "\t.globl\t%s\n\t.equ\t%s, %zu\n", name, name, value);
}

static void motorola_constant(const char *name, size_t value, sink *out)
{
    sink_printf(out, "%s\tequ\t%zu\n", name, value);
}

static const dialect GNU = {
    .mark = GENERATED_MARK,
    .comment = &C_COMMENT,
    .section = "\t.section .rodata\n",
    .align = "\t.balign\t2\n",
    .export = ".globl",
    .byte = ".byte",
    .word = ".short",
    .long_word = ".long",
    .constant = gnu_constant,
};

/* A game includes this file in its own source. It uses only what asm68k, vasm and AS all have, and
 * AS has neither `even` nor `xdef`. */
static const dialect MOTOROLA = {
    .mark = MOTOROLA_MARK,
    .comment = &(const comment_style){"; ", "\n; ", "\n"},
    .section = "",
    .align = "\tds.w\t0\n",
    .byte = "dc.b",
    .word = "dc.w",
    .long_word = "dc.l",
    .constant = motorola_constant,
};

static void write_label(const dialect *as, const table *path, const char *suffix, sink *out)
{
    if (as->export)
        sink_printf(out, "\t%s\t%s_%s\n", as->export, path->name, suffix);
    sink_printf(out, "%s_%s:", path->name, suffix);
}

/* In Motorola syntax a space ends the operands, so the commas have none. */
static void begin_item(const char *directive, size_t index, size_t a_line, sink *out)
{
    if (index % a_line)
        sink_text(out, ",");
    else
        sink_printf(out, "\n\t%s\t", directive);
}

static void write_pairs(const dialect *as, const table *path, sink *out)
{
    sink_text(out, "\n");
    caption_comment(path, as->comment, out);
    caption_constants(path, as->constant, out);
    write_label(as, path, "xy", out);
    for (size_t row = 0; row < path->rows; row++) {
        begin_item(path->type == TABLE_FIX32 ? as->long_word : as->word, row, PAIRS_A_LINE, out);
        sink_printf(out, "%ld,%ld", (long)path->pairs[row][0], (long)path->pairs[row][1]);
    }
    sink_text(out, "\n");
}

static void write_headings(const dialect *as, const table *path, sink *out)
{
    sink_text(out, "\n");
    write_label(as, path, "headings", out);
    for (size_t row = 0; row < path->rows; row++) {
        begin_item(as->byte, row, HEADINGS_A_LINE, out);
        sink_printf(out, "%u", path->turns[row]);
    }
    if (path->rows % 2) /* so that what follows is on an even address */
        sink_printf(out, "\n\t%s\t0", as->byte);
    sink_text(out, "\n");
}

static void write_assembly(const dialect *as, const table_set *set, sink *out)
{
    sink_printf(out, "%s. Edits are lost when it is baked again.%s%s%s", as->mark, as->comment->end,
                as->section, as->align);
    for (size_t i = 0; i < set->count && !out->error; i++)
        write_pairs(as, &set->items[i], out);
    for (size_t i = 0; i < set->count && !out->error; i++)
        if (set->items[i].turns)
            write_headings(as, &set->items[i], out);
}

void emit_gnu_assembly(const table_set *set, sink *out)
{
    write_assembly(&GNU, set, out);
}

void emit_motorola_assembly(const table_set *set, sink *out)
{
    write_assembly(&MOTOROLA, set, out);
}

size_t assembly_size(const table_set *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += table_data_bytes(&set->items[i]);
    return size;
}
