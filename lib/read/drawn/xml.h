/* An XML file as a tree of elements, by expat. All text in the tree is UTF-8, however the file was
 * saved. Nothing outside the file is read, and base/limits.h bounds the tree's depth and size. */
#ifndef READ_DRAWN_XML_H
#define READ_DRAWN_XML_H

#include "base/text.h"

/* `space` is the URI of a name's namespace, or "" for none, as with any attribute that has no
 * prefix. `name` has no prefix. A value that starts with "data:", an embedded file, is cut short.
 */
typedef struct {
    const char *space, *name, *value;
} xml_attribute;

typedef struct xml_element {
    const char *space, *name;
    const char *text; /* "" unless the element is the one that xml_format names */
    const xml_attribute *attributes;
    size_t attribute_count;
    struct xml_element *parent, *first_child, *next;
    place where;
} xml_element;

/* What a format needs of the tree. */
typedef struct {
    const char *with_text; /* the only element whose text is kept, or null */
    const char *hollow;    /* an element whose contents are dropped, or null */
    bool root_only;        /* stop after the root's opening tag */
} xml_format;

typedef struct {
    const xml_element *root;
    size_t element_count;
    size_t bytes; /* of memory */
    struct xml_block *blocks;
} xml_tree;

/* Returns false after reporting a fault, and the tree is then empty. */
bool xml_read(const source *file, xml_format format, xml_tree *tree, diag *report);
void xml_free(xml_tree *tree);

/* An attribute's value, or null. xml_value is for one without a prefix. */
const char *xml_value(const xml_element *element, const char *name);
const char *xml_value_in(const xml_element *element, const char *space, const char *name);

/* Whether the element has this name, in any namespace. None has a null name. */
bool xml_is(const xml_element *element, const char *name);

/* The first child of this name, in any namespace, or null. */
const xml_element *xml_child(const xml_element *element, const char *name);

#endif
