/* XML files, however they were saved, and the limits on them. */
#include "suites.h"

#include "read/drawn/xml.h"

#include <stdlib.h>

#define BYTES(literal) literal, sizeof(literal) - 1
#define DECLARING(encoding) "<?xml version='1.0' encoding='" encoding "'?>"

static xml_tree tree;

static bool parse(const char *bytes, size_t size)
{
    xml_free(&tree);
    reported = (diag){0};
    return xml_read(&(source){"file", (char *)bytes, size}, (xml_format){"kept", "data", false},
                    &tree, &reported);
}

static const struct {
    const char *bytes;
    size_t size;
    const char *value;
} SAVED[] = {
    {BYTES("<a n='é道'/>"), "é道"},
    {BYTES("\xEF\xBB\xBF" DECLARING("UTF-8") "<a n='é'/>"), "é"},
    {BYTES(DECLARING("windows-1252") "<a n='\x80\xE9'/>"), "€é"},
    {BYTES(DECLARING("windows-1251") "<a n='\xEF\xF3\xF2\xFC'/>"), "путь"},
    {BYTES(DECLARING("Shift_JIS") "<a n='\x93\xB9\x95\x5C\\'/>"), "道表\\"},
    {BYTES(DECLARING("windows-1258") "<a n='a\xE9'/>"), "aé"},
    {BYTES(DECLARING("EUC-KR") "<a n='\xB1\xE6'/>"), "길"},
    {BYTES(DECLARING("ISO-8859-1") "<a n='\xE9t\xE9'/>"), "été"},
    {BYTES("\xFF\xFE<\0a\0 \0n\0=\0'\0\x53\x90'\0/\0>\0"), "道"},
    {BYTES("\xFE\xFF\0<\0a\0 \0n\0=\0'\x90\x53\0'\0/\0>"), "道"},
    {BYTES("\xEF\xBB\xBF" DECLARING("UTF-16") "<a n='é'/>"), "é"},
    {BYTES("\xFF\xFE<\0a\0 \0n\0=\0'\0\x3D\xD8\0\xDE'\0/\0>\0"), "😀"},
    {BYTES("<!DOCTYPE a SYSTEM 'absent.dtd' [<!ENTITY e 'x'>]><a n='&e;&amp;&#233;'/>"), "x&é"},
};

START_TEST(a_file_is_read_however_it_was_saved)
{
    ck_assert_msg(parse(SAVED[_i].bytes, SAVED[_i].size), "%s", reported.lines[0]);
    ck_assert_str_eq(xml_value(tree.root, "n"), SAVED[_i].value);
}
END_TEST

START_TEST(the_tree_has_namespaces_lines_and_the_text_asked_for)
{
    ck_assert(parse(BYTES("<a xmlns='u' xmlns:p='v' p:n='1' n='2'>lost\r\n<p:道/>\r"
                          "<data>1,2<tile/></data>\n<kept>x<![CDATA[<y>]]></kept></a>")));
    ck_assert_str_eq(tree.root->space, "u");
    ck_assert_str_eq(tree.root->text, "");
    ck_assert_str_eq(xml_value_in(tree.root, "v", "n"), "1");
    ck_assert_str_eq(xml_value(tree.root, "n"), "2");
    ck_assert_str_eq(xml_child(tree.root, "道")->space, "v");
    ck_assert_ptr_null(xml_child(tree.root, "data")->first_child);
    ck_assert_str_eq(xml_child(tree.root, "kept")->text, "x<y>");
    ck_assert_uint_eq(xml_child(tree.root, "kept")->where.line, 4);
}
END_TEST

/* The file is `head`, `count` times `body`, and `tail`. */
static const struct {
    const char *head, *body;
    size_t count;
    const char *tail, *message;
} REFUSED[] = {
    {"", "", 0, "", "file:1: error: the file is empty or cut short"},
    {"<a>\n<b>\n<c d='", "", 0, "", "file:3: error: the file is cut short: <b> of line 2"},
    {"<a>\n</b>", "", 0, "", "file:2: error: this is not well-formed XML: mismatched tag"},
    {DECLARING("nonesuch") "<a/>", "", 0, "",
     "nonesuch, which cannot be read here; save it as UTF-8"},
    {DECLARING("UTF-16") "<ab/>", "", 0, "",
     "not in the encoding that it declares; save it as UTF-8"},
    {DECLARING("Shift_JIS") "\r\n<a n='\x93'/>", "", 0, "",
     "file:2: error: a character is cut short or is not valid Shift_JIS"},
    {"<a n='\xE9t\xE9'/>", "", 0, "",
     "not in the file's encoding; correct it, or save the file as UTF-8"},
    {"<!DOCTYPE a [<!ENTITY e SYSTEM 'LICENSE'>]><a>&e;</a>", "", 0, "", "an external entity"},
    {"", "<a>", MAX_XML_DEPTH + 1, "", "more than 256 elements inside one another"},
    {"<a>", "<b/>", MAX_XML_ELEMENTS, "</a>", "more than 500000 elements"},
    {"<!DOCTYPE a [", "<!ENTITY e ''>", MAX_XML_ENTITIES + 1, "]><a/>", "than 10000 entities"},
    {"<!DOCTYPE a [", "<!ATTLIST a b CDATA ''>", MAX_XML_DECLARED_ATTRIBUTES + 1, "]><a/>",
     "more than 256 attributes declared"},
    {"<a xmlns='", "u", MAX_XML_NAMESPACE + 1, "'/>", "more than 1024 bytes in a namespace"},
    {"<!DOCTYPE a [<!ENTITY b '", "b", 1 << 17,
     "'><!ENTITY c '&b;&b;&b;&b;&b;&b;&b;&b;&b;'>]><a n='&c;&c;&c;&c;&c;&c;&c;&c;'/>",
     "more than 8 MB of text from entities"},
    {"<!DOCTYPE a [<!ATTLIST b n CDATA '", "n", 1 << 24,
     "'>]><a><b/><b/><b/><b/><b/><b/><b/><b/><b/><b/></a>", "more than 160 MB of memory"},
};

START_TEST(a_fault_is_reported_once_with_its_cause)
{
    source file = repeated(REFUSED[_i].head, REFUSED[_i].body, REFUSED[_i].count, REFUSED[_i].tail);
    ck_assert(!parse(file.bytes, file.size));
    ck_assert_uint_eq(reported.errors, 1);
    ck_assert_msg(strstr(reported.lines[0], REFUSED[_i].message), "%s", reported.lines[0]);
    free(file.bytes);
}
END_TEST

START_TEST(tile_data_and_embedded_files_take_no_room)
{
    source file = _i ? repeated("<a><data>", "<tile/>1,", MAX_XML_ELEMENTS + 1, "</data></a>")
                     : repeated("<a href='data:", "AAAA", 5000000, "'/>");
    ck_assert_msg(parse(file.bytes, file.size), "%s", reported.lines[0]);
    ck_assert_uint_lt(tree.bytes, 1024);
    free(file.bytes);
}
END_TEST

void add_xml_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_is_read_however_it_was_saved, 0, COUNT(SAVED));
    tcase_add_test(tests, the_tree_has_namespaces_lines_and_the_text_asked_for);
    tcase_add_loop_test(tests, a_fault_is_reported_once_with_its_cause, 0, COUNT(REFUSED));
    tcase_add_loop_test(tests, tile_data_and_embedded_files_take_no_room, 0, 2);
}
