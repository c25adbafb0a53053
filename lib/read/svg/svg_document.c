#include "read/svg/svg_document.h"

#include "base/word.h"

#include <stdlib.h>
#include <string.h>

static const char SETTING_PREFIX[] = "data-arc-";
static const char SVG_SPACE[] = "http://www.w3.org/2000/svg";
static const char INKSCAPE_SPACE[] = "http://www.inkscape.org/namespaces/inkscape";

static const struct {
    const char *name;
    svg_role role;
} TYPES[] = {
    {"path", SVG_SHAPE},   {"line", SVG_SHAPE},    {"polyline", SVG_SHAPE}, {"polygon", SVG_SHAPE},
    {"circle", SVG_SHAPE}, {"ellipse", SVG_SHAPE}, {"g", SVG_GROUP},        {"a", SVG_GROUP},
    {"svg", SVG_VIEWPORT}, {"switch", SVG_SWITCH}, {"symbol", SVG_SYMBOL},  {"use", SVG_USE},
    {"rect", SVG_SHAPE},
};

enum { TYPE_COUNT = sizeof TYPES / sizeof *TYPES };

struct svg_id {
    const char *id;
    svg_node *node;
};

const char *svg_label(const xml_element *element)
{
    return xml_value_in(element, INKSCAPE_SPACE, "label");
}

/* The setting that an attribute gives. Its key is null if the attribute is any other. */
static typed_setting as_typed(const xml_element *element, const xml_attribute *attribute)
{
    typed_setting typed = {attribute->name, .value = attribute->value, .where = element->where};
    if (!*attribute->space)
        typed_find_key(&typed, SETTING_PREFIX);
    return typed;
}

bool svg_gather(const xml_element *element, typed_list *settings, diag *report)
{
    int distance = settings->count ? settings->items[settings->count - 1].distance + 1 : 0;
    for (size_t i = 0; i < element->attribute_count; i++) {
        typed_setting typed = as_typed(element, &element->attributes[i]);
        typed.distance = (uint16_t)distance;
        if (typed.key && !typed_add(settings, typed, report))
            return false;
    }
    return true;
}

/* A drawing is full of rectangles that are no routes, so only a setting makes one a path. */
static bool is_bare_rectangle(const xml_element *element)
{
    bool is_bare = xml_is(element, "rect");
    for (size_t i = 0; is_bare && i < element->attribute_count; i++)
        is_bare = !as_typed(element, &element->attributes[i]).key;
    return is_bare;
}

/* A file typed by hand may have no namespace at all. */
static bool is_type(const xml_element *element, const char *name)
{
    return strcmp(element->name, name) == 0 &&
           (!*element->space || strcmp(element->space, SVG_SPACE) == 0);
}

static svg_node classify(const xml_element *element, uint32_t counts[TYPE_COUNT])
{
    for (size_t i = 0; i < TYPE_COUNT; i++)
        if (is_type(element, TYPES[i].name))
            return (svg_node){.element = element,
                              .role = is_bare_rectangle(element) ? SVG_OTHER : TYPES[i].role,
                              .number = ++counts[i]};
    return (svg_node){.element = element, .role = SVG_OTHER};
}

static void list_nodes(svg_document *self)
{
    uint32_t counts[TYPE_COUNT] = {0};
    svg_node *open[MAX_XML_DEPTH];
    size_t depth = 0;
    svg_node *node = self->nodes;
    for (const xml_element *element = self->tree.root; element; node++) {
        *node = classify(element, counts);
        open[depth++] = node;
        element = element->first_child;
        while (!element && depth > 0) {
            svg_node *closed = open[--depth];
            closed->descendants = (uint32_t)(node - closed);
            element = closed->element->next;
        }
    }
}

static int compare_ids(const void *first, const void *second)
{
    const struct svg_id *a = first;
    const struct svg_id *b = second;
    return strcmp(a->id, b->id);
}

/* Of several elements with one id, the first is kept. */
static void index_ids(svg_document *self)
{
    size_t count = 0;
    for (size_t i = 0; i < self->tree.element_count; i++) {
        const char *id = xml_value(self->nodes[i].element, "id");
        if (id)
            self->ids[count++] = (struct svg_id){id, &self->nodes[i]};
    }
    qsort(self->ids, count, sizeof *self->ids, compare_ids);
    for (size_t i = 0; i < count; i++) {
        struct svg_id *last = self->id_count ? &self->ids[self->id_count - 1] : NULL;
        if (!last || compare_ids(last, &self->ids[i]) != 0)
            self->ids[self->id_count++] = self->ids[i];
        else if (self->ids[i].node < last->node)
            *last = self->ids[i];
    }
}

svg_node *svg_document_find(const svg_document *self, const char *id)
{
    const struct svg_id *found =
        bsearch(&(struct svg_id){.id = id}, self->ids, self->id_count, sizeof *found, compare_ids);
    return found ? found->node : NULL;
}

static bool is_screen_css(const xml_element *element)
{
    if (!is_type(element, "style"))
        return false;
    const char *type = xml_value(element, "type");
    const char *media = xml_value(element, "media");
    return (!type || !*type || word_equals(type, "text/css")) &&
           !(media && word_equals(media, "print"));
}

static bool read_css(const svg_document *self, svg_css *css, diag *report)
{
    for (size_t i = 0; i < self->tree.element_count; i++) {
        const xml_element *element = self->nodes[i].element;
        if (is_screen_css(element) && !svg_css_add(css, element->text, element->where, report))
            return false;
    }
    svg_css_index(css);
    return true;
}

static bool describe(svg_document *self, svg_node *node, const svg_css *css, diag *report)
{
    const xml_element *element = node->element;
    svg_style style = {0};
    for (size_t i = 0; i < element->attribute_count; i++) {
        const xml_attribute *attribute = &element->attributes[i];
        node->bytes +=
            (uint32_t)(strlen(attribute->name) + strlen(attribute->value) + strlen(" =''"));
        if (!*attribute->space)
            svg_style_attribute(&style, attribute->name, attribute->value);
        typed_setting typed = as_typed(element, attribute);
        self->may_have_stops |= typed.key && typed_is_for_stop(&typed);
        if (!typed.key || node->role != SVG_OTHER)
            continue;
        if (!typed_check_no_stop(&typed, report))
            return false;
        if (!diag_full(report))
            diag_warning(report, element->where, "%s is ignored, since <%s> is no path",
                         diag_excerpt(attribute->name).text, diag_excerpt(element->name).text);
    }
    svg_style_select(&style, css, element->name, xml_value(element, "id"),
                     xml_value(element, "class"));
    const char *own = xml_value(element, "style");
    if (own && !svg_style_inline(&style, own, report))
        return false;
    for (size_t trait = 0; trait < SVG_TRAITS; trait++)
        node->traits[trait] = (uint8_t)style.answers[trait];
    if (node == self->nodes)
        self->page = (vec){style.answers[SVG_CSS_WIDTH] == SVG_YES ? style.width : NAN,
                           style.answers[SVG_CSS_HEIGHT] == SVG_YES ? style.height : NAN};
    return true;
}

bool svg_document_read(const source *file, svg_document *self, diag *report)
{
    *self = (svg_document){0};
    if (!xml_read(file, (xml_format){.with_text = "style"}, &self->tree, report))
        return false;
    const xml_element *root = self->tree.root;
    if (!is_type(root, "svg"))
        return diag_error(report, root->where, "this is no SVG: its <%s> is not SVG's <svg>",
                          diag_excerpt(root->name).text);
    self->nodes = calloc(self->tree.element_count, sizeof *self->nodes);
    self->ids = calloc(self->tree.element_count, sizeof *self->ids);
    if (!self->nodes || !self->ids)
        return diag_no_memory(report);
    list_nodes(self);
    index_ids(self);
    svg_css css = {0};
    bool ok = read_css(self, &css, report);
    for (size_t i = 0; ok && i < self->tree.element_count; i++)
        ok = describe(self, &self->nodes[i], &css, report);
    svg_css_free(&css);
    return ok;
}

void svg_document_free(svg_document *self)
{
    free(self->ids);
    free(self->nodes);
    xml_free(&self->tree);
}
