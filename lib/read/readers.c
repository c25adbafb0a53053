#include "read/readers.h"

#include "base/word.h"
#include "read/drawn/xml.h"
#include "read/lists/shot_list.h"

#include <string.h>

/* A file of no known kind is read as a shot list, which is the first row. */
static const reader READERS[] = {
    {{".csv", ".tsv"}, .rows = shot_list_read},
    {{".svg"}, .root = "svg", .shapes = svg_read},
    {{".tmx"}, .root = "map", .shapes = tmx_read},
    {{".tmj", ".json"},
     .refusal = "this is JSON, which is not read; in Tiled, choose File > Save As and the type "
                "\"Tiled map files (*.tmx)\""},
    {{".svgz"}, .refusal = "this is compressed; unpack it, or save it as plain SVG"},
};

enum { READER_COUNT = sizeof READERS / sizeof *READERS };

static const reader *by_extension(const source *file)
{
    const char *extension = strrchr(file->name, '.');
    for (const reader *row = READERS; extension && row < READERS + READER_COUNT; row++)
        for (size_t i = 0; i < sizeof row->extensions / sizeof *row->extensions; i++)
            if (row->extensions[i] && word_equals(extension, row->extensions[i]))
                return row;
    return NULL;
}

static const reader *by_root(const xml_element *root, diag *report)
{
    for (const reader *row = READERS; row < READERS + READER_COUNT; row++)
        if (xml_is(root, row->root))
            return row;
    diag_error(report, root->where, "XML that starts with <%s> is no drawing that can be read",
               diag_excerpt(root->name).text);
    return NULL;
}

static bool read_any_xml(const source *file, const drawing_sink *sink, diag *report)
{
    xml_tree tree;
    bool has_root = xml_read(file, (xml_format){.root_only = true}, &tree, report);
    const reader *row = has_root ? by_root(tree.root, report) : NULL;
    xml_free(&tree);
    if (!row)
        diag_note(report, (place){file->name, 0},
                  "it was read as XML because it starts with <; if it is a shot list, give it a "
                  "name that ends in .csv");
    return row && row->shapes(file, sink, report);
}

const reader *readers_choose(const source *file)
{
    static const reader ANY_XML = {.shapes = read_any_xml};
    const reader *row = by_extension(file);
    return row ? row : text_first_byte(file) == '<' ? &ANY_XML : READERS;
}

bool readers_prepare(source *file, diag *report)
{
    if (!text_apply_bom(file, report))
        return false;
    const reader *row = readers_choose(file);
    if (row->refusal)
        return diag_error(report, (place){file->name, 0}, "%s", row->refusal);
    return !row->rows || text_decode(file, report);
}
