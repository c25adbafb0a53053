/* The preview page: the contact sheet, the tables as data, and the script that shows them large. */
#include "emit/contact_sheet.h"
#include "emit/emit.h"
#include "emit/preview_data.h"
#include "emit/preview_files.h"
#include "spec/bytes.h"

static void write_as_text(const char *text, sink *out)
{
    for (; *text; text++)
        if (*text == '<' || *text == '&')
            sink_printf(out, "&#%d;", *text);
        else
            sink_bytes(out, text, 1);
}

static void write_failure(const diag *failure, bool has_tables, sink *out)
{
    sink_text(out, "<pre id=\"error\" role=\"alert\">");
    for (size_t i = 0; i < failure->line_count; i++) {
        write_as_text(failure->lines[i], out);
        sink_text(out, "\n");
    }
    sink_text(out, has_tables ? "The paths below are the last that baked.</pre>\n" : "</pre>\n");
}

static int drain_to_digest(void *digest, const char *bytes, size_t size)
{
    *(uint32_t *)digest = hash_bytes(*(uint32_t *)digest, bytes, size);
    return 0;
}

/* A number that changes with what the page shows, by which the script knows when to reload. */
static uint32_t stamp_of(const table_set *set, const backdrop *behind)
{
    uint32_t digest = HASH_START;
    sink hashed = {.drain = drain_to_digest, .context = &digest};
    preview_data_write(set, behind, &hashed);
    if (behind->png)
        sink_bytes(&hashed, behind->png->bytes, behind->png->size);
    if (behind->failure)
        write_failure(behind->failure, set->count, &hashed);
    sink_flush(&hashed);
    return digest;
}

void emit_preview(const table_set *set, const backdrop *behind, sink *out)
{
    sink_printf(out,
                "<!DOCTYPE html>\n<html lang=\"en\" data-stamp=\"%lx\">\n<meta charset=\"utf-8\">\n"
                "<title>arcbake preview</title>\n<script>\n",
                (unsigned long)stamp_of(set, behind));
    sink_text(out, PREVIEW_SCRIPT);
    sink_text(out, "</script>\n<style>\n");
    sink_text(out, PREVIEW_STYLE);
    sink_text(out, "</style>\n");
    sink_text(out, PREVIEW_CONTROLS);
    sink_text(out, "<script type=\"application/json\" id=\"baked\">");
    preview_data_write(set, behind, out);
    sink_text(out, "</script>\n<body>\n");
    if (behind->failure)
        write_failure(behind->failure, set->count, out);
    contact_sheet_write(set, behind, out);
    sink_text(out, "</html>\n");
}
