#include "read/svg/svg_space.h"

#include "read/svg/svg_scan.h"

#include <string.h>

svg_space svg_space_of_page(const svg_document *document)
{
    return (svg_space){.to_pixels = svg_translation((vec){0, 0}), .viewport = document->page};
}

void svg_space_fail(svg_space *self, const xml_element *element, const char *attribute,
                    const char *cause)
{
    if (!self->fault.element)
        self->fault = (svg_fault){element, attribute, cause};
}

bool svg_space_check(const svg_space *self, diag *report)
{
    const xml_element *element = self->fault.element;
    const char *attribute = self->fault.attribute;
    if (!element)
        return true;
    if (!attribute)
        return diag_error(report, element->where, "<%s> %s", element->name, self->fault.cause);
    return diag_error(report, element->where, "<%s>'s %s=\"%s\" %s", element->name, attribute,
                      diag_excerpt(xml_value(element, attribute)).text, self->fault.cause);
}

static double length(svg_space *self, const xml_element *element, const char *name, double whole,
                     double otherwise)
{
    const char *text = xml_value(element, name);
    if (!text || !*text || strcmp(text, "auto") == 0)
        return otherwise;
    double pixels = 0;
    const char *cause = svg_length(text, whole, &pixels);
    if (cause)
        svg_space_fail(self, element, name, cause);
    return cause ? otherwise : pixels;
}

double svg_space_size(svg_space *self, const xml_element *element, const char *name, double whole,
                      double otherwise)
{
    double size = length(self, element, name, whole, NAN);
    if (size < 0)
        svg_space_fail(self, element, name, "is negative");
    return size >= 0 ? size : otherwise;
}

vec svg_space_point(svg_space *self, const xml_element *element, const char *x, const char *y)
{
    double across = length(self, element, x, self->viewport.x, 0);
    return (vec){across, length(self, element, y, self->viewport.y, 0)};
}

static void apply(svg_space *self, affine map)
{
    self->to_pixels = svg_compose(self->to_pixels, map);
    self->collapsed |= map.across.x * map.down.y == map.across.y * map.down.x;
}

static bool is_styled_rectangle(const svg_node *node)
{
    return xml_is(node->element, "rect") &&
           (node->traits[SVG_CSS_CORNER] == SVG_YES || node->traits[SVG_CSS_WIDTH] == SVG_YES ||
            node->traits[SVG_CSS_HEIGHT] == SVG_YES);
}

static void refuse_css(svg_space *self, const svg_node *node)
{
    const char *cause = NULL;
    if (node->traits[SVG_IN_DOUBT] == SVG_YES)
        cause = "may be hidden or moved by a style rule that is too complex: select by one class";
    else if (node->traits[SVG_CSS_TRANSFORM] == SVG_YES)
        cause = "has a transform in its style: make it a transform attribute";
    else if (node->traits[SVG_CSS_GEOMETRY] == SVG_YES || is_styled_rectangle(node))
        cause = "is placed or shaped by its style: use attributes";
    if (cause)
        svg_space_fail(self, node->element, NULL, cause);
}

static void apply_transform(svg_space *self, const svg_node *node)
{
    const xml_element *element = node->element;
    const char *text = xml_value(element, "transform");
    affine map;
    if (!text || node->traits[SVG_CSS_TRANSFORM] == SVG_NO)
        return;
    if (!svg_transform(text, &map))
        svg_space_fail(self, element, "transform", "is not a list of SVG's transforms");
    else if (node->traits[SVG_CSS_PIVOT] == SVG_YES)
        svg_space_fail(self, element, "transform",
                       "has a transform-origin or transform-box: work it into the transform");
    else if (!element->parent)
        svg_space_fail(self, element, "transform", "depends on the viewer: move it to a group");
    else
        apply(self, map);
}

static vec size_of(svg_space *self, const xml_element *element, vec otherwise)
{
    double width = svg_space_size(self, element, "width", self->viewport.x, otherwise.x);
    return (vec){width, svg_space_size(self, element, "height", self->viewport.y, otherwise.y)};
}

/* A style overrides the attribute. A percentage of the window gives no size. */
static double page_side(svg_space *self, const xml_element *root, const char *name, double styled)
{
    if (!svg_is_unknown(styled))
        return styled;
    const char *text = xml_value(root, name);
    return text && strchr(text, '%') ? NAN : svg_space_size(self, root, name, NAN, NAN);
}

/* A missing side keeps the viewBox's proportions; with neither, a unit is a pixel. */
static svg_box page_of(svg_space *self, const xml_element *root, vec view)
{
    double width = page_side(self, root, "width", self->viewport.x);
    double height = page_side(self, root, "height", self->viewport.y);
    if (svg_is_unknown(width) && svg_is_unknown(height))
        return (svg_box){.size = view};
    return (svg_box){.size = {svg_is_unknown(width) ? height * view.x / view.y : width,
                              svg_is_unknown(height) ? width * view.y / view.x : height}};
}

static svg_box port_of(svg_space *self, const xml_element *element, const xml_element *use)
{
    vec size = size_of(self, element, self->viewport);
    if (use)
        size = size_of(self, use, size);
    return (svg_box){svg_space_point(self, element, "x", "y"), size};
}

static void enter_viewport(svg_space *self, const xml_element *element, const xml_element *use)
{
    const char *view_text = xml_value(element, "viewBox");
    const char *aspect = xml_value(element, "preserveAspectRatio");
    svg_box view = {.size = {NAN, NAN}};
    if (view_text && !svg_view_box(view_text, &view))
        svg_space_fail(self, element, "viewBox", "is not x, y, a width and a height");
    svg_box port =
        element->parent ? port_of(self, element, use) : page_of(self, element, view.size);
    self->collapsed |= port.size.x == 0 || port.size.y == 0 || view.size.x == 0 || view.size.y == 0;
    self->viewport = view_text ? view.size : port.size;
    affine map = svg_translation(port.corner);
    if (view_text && svg_is_unknown(port.size.x + port.size.y))
        svg_space_fail(self, element, NULL, "fills a window of unknown size: give it a size");
    else if (view_text && !svg_fit(aspect ? aspect : "", view, port, &map))
        svg_space_fail(self, element, "preserveAspectRatio", "is not like \"xMidYMid meet\"");
    apply(self, map);
}

void svg_space_enter(svg_space *self, const svg_node *node, const xml_element *use)
{
    const xml_element *element = node->element;
    refuse_css(self, node);
    if (xml_value(element, "systemLanguage"))
        svg_space_fail(self, element, "systemLanguage", "shows it to some viewers only");
    if (node->role != SVG_SYMBOL)
        apply_transform(self, node);
    else if (xml_value(element, "refX") || xml_value(element, "refY"))
        svg_space_fail(self, element, NULL, "has a refX or refY, on which viewers disagree");
    if (node->role == SVG_USE)
        apply(self, svg_translation(svg_space_point(self, element, "x", "y")));
    if (node->role == SVG_VIEWPORT || node->role == SVG_SYMBOL)
        enter_viewport(self, element, use);
}
