/* The preview page: the gallery, the tables as data, and the script that shows them large. */
#include "base/bytes.h"
#include "write/format.h"
#include "write/pictures/gallery.h"
#include "write/pictures/preview_data.h"
#include "write/pictures/preview_files.h"

#include <string.h>

/* What lies from the first to the second is kept when a bake fails. */
#define TITLE "<title>arcbake preview</title>\n"
#define NEWS_MARK "<!-- news -->\n"

static void write_as_text(const char *text, sink *out)
{
    for (; *text; text++)
        if (*text == '<' || *text == '&')
            sink_printf(out, "&#%d;", *text);
        else
            sink_bytes(out, text, 1);
}

static void write_news(const run_news *news, bool has_paths, sink *out)
{
    const diag *report = news->report;
    sink_text(out, NEWS_MARK);
    if (news->is_watched)
        sink_text(out, "<p id=\"live\" role=\"status\" hidden></p>\n");
    if (!report->line_count)
        return;
    sink_printf(out, "<pre id=\"%s\" role=\"alert\">", report->errors ? "error" : "warnings");
    for (size_t i = 0; i < report->line_count; i++) {
        write_as_text(report->lines[i], out);
        sink_text(out, "\n");
    }
    if (report->errors + report->warnings + report->notes > report->line_count)
        sink_text(out, "There are more; mend these first.\n");
    if (report->errors && has_paths)
        sink_text(out, "The paths below are the last that baked.");
    sink_text(out, "</pre>\n");
}

static void write_paths(const table_set *set, const backdrop *behind, sink *out)
{
    sink_text(out, "<script>\n");
    sink_text(out, PREVIEW_SCRIPT);
    sink_text(out, "</script>\n<style>\n");
    sink_text(out, PREVIEW_STYLE);
    sink_text(out, "</style>\n");
    sink_text(out, PREVIEW_CONTROLS);
    sink_text(out, "<script type=\"application/json\" id=\"baked\">");
    preview_data_write(set, behind, out);
    sink_text(out, "</script>\n<body>\n");
    gallery_write(set, behind, out);
}

/* An earlier page's paths keep their own script, since another release may have written them. */
static void write_contents(const table_set *set, const backdrop *behind, const run_news *news,
                           sink *out)
{
    const char *title = news->earlier_page ? strstr(news->earlier_page, TITLE) : NULL;
    const char *end = title ? strstr(title, NEWS_MARK) : NULL;
    bool keeps_paths = end && strstr(title, "</figure>\n");
    if (keeps_paths) {
        sink_bytes(out, title, (size_t)(end - title));
    } else {
        sink_text(out, TITLE);
        write_paths(set, behind, out);
    }
    write_news(news, keeps_paths || set->count, out);
}

static int drain_to_digest(void *digest, const char *bytes, size_t size)
{
    *(uint32_t *)digest = hash_bytes(*(uint32_t *)digest, bytes, size);
    return 0;
}

/* The stamp changes with what the page shows, so that the script knows when to reload. */
static void write_page(const table_set *set, const backdrop *behind, const run_news *news,
                       sink *out)
{
    uint32_t stamp = HASH_START;
    sink hashed = {.drain = drain_to_digest, .context = &stamp};
    write_contents(set, behind, news, &hashed);
    sink_flush(&hashed);
    sink_printf(
        out, "<!DOCTYPE html>\n<html lang=\"en\" data-stamp=\"%lx\">\n<meta charset=\"utf-8\">\n",
        (unsigned long)stamp);
    write_contents(set, behind, news, out);
    sink_text(out, "</html>\n");
}

static void paint_page(const table_set *set, const backdrop *behind, sink *out)
{
    static const diag NOTHING;
    write_page(set, behind, &(run_news){.report = &NOTHING}, out);
}

static bool recognize_preview(const source *opening)
{
    return recognize_pattern(opening, "<!DOCTYPE html>\n<html lang=\"en\" data-stamp=\"%\">\n"
                                      "<meta charset=\"utf-8\">\n" TITLE);
}

const output_format PREVIEW_FORMAT = {
    .name = "html",
    .extension = ".html",
    .description = "a web page",
    .paint = paint_page,
    .paint_news = write_page,
    .recognize = recognize_preview,
    .needs_legs = true,
    .needs_settings = true,
    .from_bank = true,
};
