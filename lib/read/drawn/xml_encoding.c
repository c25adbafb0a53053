#include "read/drawn/xml_encoding.h"

#include "base/encoding.h"
#include "base/word.h"

#include <expat.h>

#define DECLARATION "<?xml"

static void XMLCALL keep_encoding(void *kept, const char *version, const char *encoding,
                                  int standalone)
{
    (void)version, (void)standalone;
    if (encoding)
        *(excerpt *)kept = diag_excerpt(encoding);
}

/* Expat is given only the declaration. If that is malformed, reading the whole file reports it. */
static bool read_declaration(const source *file, excerpt *encoding, diag *report)
{
    const char *end =
        source_starts_with(file, DECLARATION) ? memchr(file->bytes, '>', file->size) : NULL;
    if (!end)
        return true;
    XML_Parser parser = XML_ParserCreate("UTF-8");
    if (!parser)
        return diag_no_memory(report);
    XML_SetUserData(parser, encoding);
    XML_SetXmlDeclHandler(parser, keep_encoding);
    XML_Parse(parser, file->bytes, (int)(end + 1 - file->bytes), XML_TRUE);
    XML_ParserFree(parser);
    return true;
}

const source *xml_as_utf8(const source *file, source *copy, diag *report)
{
    excerpt declared = {"UTF-8"};
    if (!read_declaration(file, &declared, report))
        return NULL;
    const char *by_bom = encoding_of_bom(file);
    const char *encoding = by_bom ? by_bom : declared.text;
    if (word_equals(encoding, "UTF-8"))
        return text_check_no_zero(file, report) ? file : NULL;
    if (!encoding_convert(file, encoding, copy, report))
        return NULL;
    /* An editor may save a file as UTF-8 and leave encoding="UTF-16" in it. */
    if (!by_bom && !source_starts_with(copy, DECLARATION)) {
        diag_error(report, (place){file->name, 1},
                   "it is not in the encoding that it declares; save it as UTF-8, with "
                   "encoding=\"UTF-8\" in its first line");
        return NULL;
    }
    return text_check_no_zero(copy, report) ? copy : NULL;
}
