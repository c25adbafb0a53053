/* Expat calls back for each tag, and the tree grows in blocks that are freed together. Expat and
 * the tree share one allowance of memory, because a small DOCTYPE can expand into a huge document.
 */
#include "read/drawn/xml.h"

#include "read/drawn/xml_encoding.h"

/* Without this, expat.h hides its limits on entities. */
#define XML_DTD 1
#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* Expat 2.9 deprecates the call that older ones have. */
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
#define CURRENT_LINE XML_GetCurrentLineNumber64
#else
#define CURRENT_LINE XML_GetCurrentLineNumber
#endif

enum {
    BLOCK_BYTES = 4096,
    FEED_BYTES = 16 * 1024 * 1024, /* large, since expat rescans a tag that two feeds share */
    EMBEDDED_BYTES = 256,          /* how much of a "data:" value is kept */
    MEBIBYTE = 1024 * 1024,
    SEPARATOR = '\1', /* between a namespace and a name; no XML text has it */
};

struct xml_block {
    struct xml_block *previous;
    size_t size, used;
    max_align_t bytes[];
};

typedef struct {
    XML_Parser parser;
    const char *file_name;
    xml_format format;
    xml_tree *tree;
    diag *report;
    xml_element *open, *last_closed;
    size_t depth;
    size_t hollow_depth; /* of the open element whose contents are dropped, or 0 */
    size_t entities, declared_attributes;
    char *text; /* of the open element, so far */
    size_t text_size, text_capacity;
    bool failed;
} builder;

/* Expat's allocators take no context. */
static _Thread_local size_t memory_left;
static _Thread_local bool allowance_spent; /* as opposed to the system having no more to give */

typedef union {
    size_t size;
    max_align_t alignment;
} allocation;

static void *counted_realloc(void *memory, size_t size)
{
    allocation *old = memory ? (allocation *)memory - 1 : NULL;
    size_t available = memory_left + (old ? old->size : 0);
    allowance_spent = size > available;
    allocation *moved = allowance_spent ? NULL : realloc(old, sizeof *moved + size);
    if (!moved)
        return NULL;
    memory_left = available - size;
    moved->size = size;
    return moved + 1;
}

static void *counted_malloc(size_t size)
{
    return counted_realloc(NULL, size);
}

static void counted_free(void *memory)
{
    if (!memory)
        return;
    allocation *header = (allocation *)memory - 1;
    memory_left += header->size;
    free(header);
}

static place here(const builder *build)
{
    return (place){build->file_name, (uint32_t)CURRENT_LINE(build->parser)};
}

static void stop(builder *build)
{
    build->failed = true;
    XML_StopParser(build->parser, XML_FALSE);
}

static void exceed(builder *build, int limit, const char *what)
{
    if (!build->failed)
        diag_error(build->report, here(build),
                   "more than %d %s, which is the limit; save the routes in a simpler file", limit,
                   what);
    stop(build);
}

static void exceed_memory(builder *build)
{
    if (allowance_spent)
        exceed(build, MAX_XML_MEMORY / MEBIBYTE, "MB of memory needed to read it");
    else if (!build->failed)
        diag_error(build->report, here(build),
                   "out of memory; give arcbake more, or save the routes in a simpler file");
    stop(build);
}

/* Memory that lasts as long as the tree, or null after failing the reading. */
static void *reserve(builder *build, size_t size)
{
    size += -size % sizeof(void *);
    struct xml_block *block = build->tree->blocks;
    if (!block || block->size - block->used < size) {
        size_t room = size + BLOCK_BYTES;
        block = counted_malloc(sizeof *block + room);
        if (!block) {
            exceed_memory(build);
            return NULL;
        }
        *block = (struct xml_block){.previous = build->tree->blocks, .size = room};
        build->tree->blocks = block;
    }
    build->tree->bytes += size;
    block->used += size;
    return (char *)block->bytes + block->used - size;
}

static const char *keep(builder *build, const char *text, size_t length)
{
    char *copy = length && !build->failed ? reserve(build, length + 1) : NULL;
    if (!copy)
        return "";
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

/* Most names are in their parent's namespace, which is then not stored again. */
static void keep_name(builder *build, const char *expanded, const char **space, const char **name)
{
    const char *separator = strchr(expanded, SEPARATOR);
    size_t length = separator ? (size_t)(separator - expanded) : 0;
    const char *usual = build->open ? build->open->space : "";
    bool is_usual = strncmp(usual, expanded, length) == 0 && !usual[length];
    *space = is_usual ? usual : keep(build, expanded, length);
    const char *local = separator ? separator + 1 : expanded;
    *name = keep(build, local, strlen(local));
}

static void keep_attributes(builder *build, xml_element *element, const char **pairs)
{
    size_t count = 0;
    while (pairs[2 * count])
        count++;
    xml_attribute *attributes = reserve(build, count * sizeof *attributes);
    if (!attributes)
        return;
    for (size_t i = 0; i < count; i++) {
        const char *value = pairs[2 * i + 1];
        size_t length = strlen(value);
        if (length > EMBEDDED_BYTES && strncmp(value, "data:", 5) == 0)
            length = EMBEDDED_BYTES;
        keep_name(build, pairs[2 * i], &attributes[i].space, &attributes[i].name);
        attributes[i].value = keep(build, value, length);
    }
    element->attributes = attributes;
    element->attribute_count = count;
}

bool xml_is(const xml_element *element, const char *name)
{
    return name && strcmp(element->name, name) == 0;
}

static void XMLCALL open_element(void *context, const char *name, const char **pairs)
{
    builder *build = context;
    if (++build->depth > MAX_XML_DEPTH)
        exceed(build, MAX_XML_DEPTH, "elements inside one another");
    if (build->failed || build->hollow_depth)
        return;
    if (++build->tree->element_count > MAX_XML_ELEMENTS)
        exceed(build, MAX_XML_ELEMENTS, "elements");
    xml_element *element = reserve(build, sizeof *element);
    if (!element)
        return;
    *element = (xml_element){.text = "", .parent = build->open, .where = here(build)};
    keep_name(build, name, &element->space, &element->name);
    keep_attributes(build, element, pairs);
    if (build->last_closed)
        build->last_closed->next = element;
    else if (build->open)
        build->open->first_child = element;
    else
        build->tree->root = element;
    build->open = element;
    build->last_closed = NULL;
    build->text_size = 0;
    if (xml_is(element, build->format.hollow))
        build->hollow_depth = build->depth;
    if (build->format.root_only)
        XML_StopParser(build->parser, XML_FALSE);
}

static void XMLCALL close_element(void *context, const char *name)
{
    (void)name;
    builder *build = context;
    size_t depth = build->depth--;
    if (build->failed || (build->hollow_depth && depth > build->hollow_depth))
        return;
    build->open->text = keep(build, build->text, build->text_size);
    build->text_size = build->hollow_depth = 0;
    build->last_closed = build->open;
    build->open = build->open->parent;
}

static void XMLCALL add_text(void *context, const char *text, int length)
{
    builder *build = context;
    if (build->failed || !length || !xml_is(build->open, build->format.with_text))
        return;
    size_t size = build->text_size + (size_t)length;
    if (size > build->text_capacity) {
        char *grown = counted_realloc(build->text, size + size / 2);
        if (!grown) {
            exceed_memory(build);
            return;
        }
        build->text = grown;
        build->text_capacity = size + size / 2;
    }
    memcpy(build->text + build->text_size, text, (size_t)length);
    build->text_size = size;
}

static void XMLCALL check_namespace(void *context, const char *prefix, const char *uri)
{
    (void)prefix;
    if (uri && strlen(uri) > MAX_XML_NAMESPACE)
        exceed(context, MAX_XML_NAMESPACE, "bytes in a namespace");
}

/* Expat passes each word of the DOCTYPE here. Limiting the number of entities limits how deep they
 * can nest. */
static void XMLCALL count_declaration(void *context, const char *word, int length)
{
    builder *build = context;
    if (length == sizeof "<!ENTITY" - 1 && memcmp(word, "<!ENTITY", (size_t)length) == 0 &&
        ++build->entities > MAX_XML_ENTITIES)
        exceed(build, MAX_XML_ENTITIES, "entities");
}

/* Expat goes through the declared attributes again for every element, so many make it slow. */
static void XMLCALL count_attribute(void *context, const char *element, const char *name,
                                    const char *type, const char *fallback, int required)
{
    (void)element, (void)name, (void)type, (void)fallback, (void)required;
    builder *build = context;
    if (++build->declared_attributes > MAX_XML_DECLARED_ATTRIBUTES)
        exceed(build, MAX_XML_DECLARED_ATTRIBUTES, "attributes declared in the DOCTYPE");
}

/* Skipping an external entity would silently leave out a part of the drawing. */
static int XMLCALL refuse_external(XML_Parser parser, const char *entities, const char *base,
                                   const char *system_id, const char *public_id)
{
    (void)parser, (void)entities, (void)base, (void)system_id, (void)public_id;
    return XML_STATUS_ERROR;
}

static void report_fault(builder *build)
{
    enum XML_Error fault = XML_GetErrorCode(build->parser);
    switch (fault) {
    case XML_ERROR_NO_MEMORY:
        exceed_memory(build);
        break;
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
        exceed(build, MAX_XML_EXPANSION / MEBIBYTE, "MB of text from entities");
        break;
    case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
        diag_error(build->report, here(build),
                   "an external entity, which is never read; put its text in this file");
        break;
    case XML_ERROR_NO_ELEMENTS:
    case XML_ERROR_UNCLOSED_TOKEN:
    case XML_ERROR_PARTIAL_CHAR:
    case XML_ERROR_UNCLOSED_CDATA_SECTION:
        if (build->open)
            diag_error(build->report, here(build),
                       "the file is cut short: <%s> of line %lu is never closed; save it again",
                       diag_excerpt(build->open->name).text,
                       (unsigned long)build->open->where.line);
        else
            diag_error(build->report, here(build), "the file is empty or cut short; save it again");
        break;
    case XML_ERROR_INVALID_TOKEN:
        diag_error(build->report, here(build),
                   "this is not well-formed XML: a character may not stand here, or is not in the "
                   "file's encoding; correct it, or save the file as UTF-8");
        break;
    default:
        diag_error(build->report, here(build),
                   "this is not well-formed XML: %s; correct it, or save it again as UTF-8",
                   XML_ErrorString(fault));
    }
}

static bool parse(builder *build, const source *input)
{
    XML_Parser parser = build->parser;
    XML_SetUserData(parser, build);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetStartNamespaceDeclHandler(parser, check_namespace);
    XML_SetDefaultHandlerExpand(parser, count_declaration);
    XML_SetAttlistDeclHandler(parser, count_attribute);
    XML_SetExternalEntityRefHandler(parser, refuse_external);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 1);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser,
                                                            input->size + MAX_XML_EXPANSION);
    size_t fed = 0;
    do {
        size_t size = input->size - fed < FEED_BYTES ? input->size - fed : FEED_BYTES;
        bool is_last = fed + size == input->size;
        if (XML_Parse(parser, input->bytes + fed, (int)size, is_last) != XML_STATUS_OK) {
            if (!build->failed && XML_GetErrorCode(parser) != XML_ERROR_ABORTED) {
                report_fault(build);
                return false;
            }
            break;
        }
        fed += size;
    } while (fed < input->size);
    return !build->failed;
}

static bool read_utf8(const source *file, xml_format format, xml_tree *tree, diag *report)
{
    static const XML_Memory_Handling_Suite COUNTED = {counted_malloc, counted_realloc,
                                                      counted_free};
    memory_left = MAX_XML_MEMORY;
    allowance_spent = false;
    builder build = {.file_name = file->name, .format = format, .tree = tree, .report = report};
    build.parser = XML_ParserCreate_MM("UTF-8", &COUNTED, (const char[]){SEPARATOR, '\0'});
    bool parsed = build.parser ? parse(&build, file) : diag_no_memory(report);
    XML_ParserFree(build.parser);
    counted_free(build.text);
    if (!parsed)
        xml_free(tree);
    return parsed;
}

bool xml_read(const source *file, xml_format format, xml_tree *tree, diag *report)
{
    *tree = (xml_tree){0};
    source copy = {0};
    const source *text = xml_as_utf8(file, &copy, report);
    bool read = text && read_utf8(text, format, tree, report);
    free(copy.bytes);
    return read;
}

void xml_free(xml_tree *tree)
{
    while (tree->blocks) {
        struct xml_block *block = tree->blocks;
        tree->blocks = block->previous;
        counted_free(block);
    }
    *tree = (xml_tree){0};
}

const char *xml_value_in(const xml_element *element, const char *space, const char *name)
{
    for (size_t i = 0; i < element->attribute_count; i++) {
        const xml_attribute *attribute = &element->attributes[i];
        if (strcmp(attribute->name, name) == 0 && strcmp(attribute->space, space) == 0)
            return attribute->value;
    }
    return NULL;
}

const char *xml_value(const xml_element *element, const char *name)
{
    return xml_value_in(element, "", name);
}

const xml_element *xml_child(const xml_element *element, const char *name)
{
    const xml_element *child = element->first_child;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}
