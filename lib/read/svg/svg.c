/* The walk over an SVG drawing, in the order a browser paints it. A stack holds what each open
 * element hands down, and a `use` is a group whose one child is the element it names.
 *
 * A drawing is walked up to three times. A rehearsal refuses a file that is over a limit before any
 * of it is baked. The next pass finds the stops, since a stop may be drawn after its route, and the
 * last one finds the shapes. */
#include "read/drawn/drawing.h"
#include "read/svg/svg_scan.h"
#include "read/svg/svg_shape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char XLINK_SPACE[] = "http://www.w3.org/1999/xlink";
static const char AFFINITY_SPACE[] = "http://www.serif.com/";

enum { LAYER_NAMES = 5, NUMBERED_BYTES = sizeof "polyline_4294967295" };

typedef enum { REHEARSAL, STOPS, SHAPES } pass;

typedef struct {
    svg_node *node;
    svg_node *next, *end;   /* the children still to visit */
    const svg_node *copier; /* the outermost `use` around it, which names its shapes */
    const svg_node *hider;  /* the innermost element that hides it */
    drawn_group group;      /* the innermost around it, or itself */
    drawn_group stop_group; /* the same, unless a `use` around it has given a mark or a wait */
    uint16_t group_count;   /* of those that are open */
    svg_space space;
    size_t setting_count;
    bool chosen;        /* in a layer that is asked for */
    bool beside_chosen; /* in a group around such a layer, so that its stops count */
    bool displayed;     /* a child cannot undo `display: none`, */
    bool visible;       /* but it can `visibility: hidden` */
} level;

typedef struct {
    const svg_document *document;
    const drawing_sink *sink;
    diag *report;
    svg_plotter plotter;
    level levels[MAX_SVG_DEPTH + 1]; /* the first is the page */
    size_t depth;
    pass pass;
    uint32_t groups_entered;
    typed_list settings; /* of the open `use` elements, and then of the shape */
    size_t copies, copied_bytes;
} walker;

static svg_node *after(svg_node *node)
{
    return node + 1 + node->descendants;
}

/* Where a layer's name would not do as an id, Illustrator keeps it in data-name, and Affinity in
 * serif:id. */
static void list_layer_names(const xml_element *group, const char *names[LAYER_NAMES])
{
    names[0] = svg_label(group);
    names[1] = xml_value(group, "data-name");
    names[2] = xml_value_in(group, AFFINITY_SPACE, "id");
    names[3] = xml_value(group, "name");
    names[4] = xml_value(group, "id");
}

static const char *layer_name(const xml_element *group)
{
    const char *names[LAYER_NAMES];
    list_layer_names(group, names);
    for (size_t i = 0; i < LAYER_NAMES; i++)
        if (names[i] && *names[i])
            return names[i];
    return NULL;
}

static bool is_asked_for(const walker *self, const xml_element *group)
{
    const drawing_sink *sink = self->sink;
    const char *names[LAYER_NAMES];
    list_layer_names(group, names);
    bool asked = false;
    for (size_t i = 0; i < LAYER_NAMES; i++) {
        if (!names[i] || !*names[i])
            continue;
        if (self->pass == SHAPES)
            sink->meet_layer(sink->context, names[i]);
        for (size_t layer = 0; layer < sink->layer_count; layer++)
            asked |= strcmp(sink->layers[layer], names[i]) == 0;
    }
    return asked;
}

/* arcbake supports no SVG extension, so a switch skips Illustrator's private data. */
static bool needs_extension(const svg_node *node)
{
    return xml_value(node->element, "requiredExtensions") != NULL;
}

static void decide_showing(const walker *self, level *here)
{
    const svg_node *node = here->node;
    if (node->role == SVG_GROUP && !here->copier && is_asked_for(self, node->element)) {
        here->chosen = here->displayed = here->visible = true;
        for (size_t i = 1; i < self->depth; i++)
            self->levels[i].node->holds_chosen = true;
        return;
    }
    if ((node->traits[SVG_DISPLAYED] == SVG_NO && node->role != SVG_SYMBOL) ||
        needs_extension(node))
        here->displayed = false;
    if (node->traits[SVG_DISPLAYED] == SVG_NO || node->traits[SVG_VISIBLE] == SVG_NO)
        here->hider = node;
    if (node->traits[SVG_VISIBLE] != SVG_UNSAID)
        here->visible = node->traits[SVG_VISIBLE] == SVG_YES;
}

static bool is_drawn(const walker *self, const level *here)
{
    return (here->chosen || (self->pass == STOPS && here->beside_chosen)) && here->displayed &&
           !here->space.collapsed;
}

/* The settings of a `use` override those of the element that it copies. */
static bool gather_settings(walker *self, level *here)
{
    bool gathered = svg_gather(here->node->element, &self->settings, self->report);
    here->setting_count = self->settings.count;
    return gathered;
}

static bool open_group(walker *self, level *here)
{
    /* Only one pass follows the copies beside a chosen layer, so their groups have no number. */
    bool is_numbered = here->chosen || !here->copier;
    here->group =
        (drawn_group){is_numbered ? self->groups_entered++ : UINT32_MAX, here->group_count++};
    if (!typed_makes_stop(&self->settings))
        here->stop_group = here->group;
    typed_list own;
    own.count = 0;
    if (!svg_gather(here->node->element, &own, self->report))
        return false;
    if (self->pass == SHAPES)
        self->sink->enter(self->sink->context, here->group, &own);
    return true;
}

static const char *name_of(const svg_node *node, char numbered[NUMBERED_BYTES])
{
    const char *label = svg_label(node->element);
    const char *name = label && *label ? label : xml_value(node->element, "id");
    if (name && *name)
        return name;
    (void)snprintf(numbered, NUMBERED_BYTES, "%s_%lu", node->element->name,
                   (unsigned long)node->number);
    return numbered;
}

/* Every open element has given a shape, so its settings are accounted for. */
static void use_open_nodes(walker *self)
{
    for (size_t i = 1; i <= self->depth; i++)
        self->levels[i].node->is_used = true;
}

/* Whether --class leaves out the innermost element. It has its own classes, and those of each `use`
 * that copies it. `meets` tells the sink of them. */
static bool is_other_class(const walker *self, bool meets)
{
    asked_names *asked = self->sink->classes;
    if (!asked)
        return false;
    bool is_kept = false;
    for (size_t i = 1; i <= self->depth; i++) {
        const svg_node *node = self->levels[i].node;
        if (i < self->depth && node->role != SVG_USE)
            continue;
        const char *at = xml_value(node->element, "class");
        for (size_t length = 0; at && *(at = svg_skip_space(at)); at += length) {
            length = strcspn(at, " \t\n\r\f");
            is_kept |= asked_has(asked, at, length);
            if (meets)
                asked_meet(asked, at, length);
        }
    }
    return !is_kept;
}

/* Tells the sink of a shape or a `use` that is not drawn, if hiding is why. */
static bool pass_undrawn(walker *self, const level *here)
{
    const svg_node *hider = here->hider;
    if (self->pass != SHAPES || !here->chosen || !hider || here->space.collapsed)
        return true;
    if (xml_is(here->node->element, "circle")) {
        if (!svg_gather(here->node->element, &self->settings, self->report))
            return false;
        if (typed_makes_stop(&self->settings))
            return true;
    }
    const svg_node *named = here->copier ? here->copier : here->node;
    char numbered[NUMBERED_BYTES];
    const char *layer =
        hider->role == SVG_GROUP && !here->copier ? layer_name(hider->element) : NULL;
    /* A hidden `use` is not followed, so what it copies may have any class. */
    if (here->node->role == SVG_SHAPE && is_other_class(self, false))
        self->sink->skip_other_class(self->sink->context, here->group);
    else
        self->sink->meet_hidden(self->sink->context,
                                &(drawn_hidden){name_of(named, numbered), layer,
                                                (layer ? hider : named)->element->where,
                                                here->group});
    use_open_nodes(self);
    return true;
}

static bool plot_shape(walker *self, const level *here, bool is_other)
{
    const svg_node *named = here->copier ? here->copier : here->node;
    char numbered[NUMBERED_BYTES];
    drawn_shape stroke = {.name = name_of(named, numbered),
                          .where = named->element->where,
                          .group = here->group,
                          .settings = &self->settings,
                          .is_other_class = is_other};
    size_t points_before = self->plotter.points;
    bool plotted = svg_plot(&self->plotter, here->node->element, here->space, stroke);
    if (self->pass == SHAPES && self->plotter.points > points_before)
        use_open_nodes(self);
    return plotted;
}

static bool take_stop(walker *self, const level *here)
{
    const svg_node *named = here->copier ? here->copier : here->node;
    drawn_point stop = {.where = named->element->where,
                        .group = here->stop_group,
                        .settings = &self->settings,
                        .is_shared = !here->chosen};
    /* A group's settings are not for its stops, and a `use` element's are. */
    for (size_t i = 1; i <= self->depth; i++)
        self->levels[i].node->is_used |= i == self->depth || self->levels[i].node->role == SVG_USE;
    return svg_center(here->node->element, here->space, &stop.at, self->report) &&
           self->sink->take_stop(self->sink->context, &stop);
}

/* A shape of another class is plotted for the sake of its stops, and its mistakes are taken back.
 */
static void pass_other_class(walker *self, const level *here)
{
    diag_checkpoint before = diag_here(self->report);
    if (!plot_shape(self, here, true) && self->pass == SHAPES)
        self->sink->skip_other_class(self->sink->context, here->group);
    diag_rewind(self->report, before);
    use_open_nodes(self);
}

static bool read_shape(walker *self, level *here)
{
    if (!gather_settings(self, here))
        return false;
    if (xml_is(here->node->element, "circle") && typed_makes_stop(&self->settings))
        return self->pass != STOPS || take_stop(self, here);
    if (self->pass == STOPS)
        return true;
    if (!is_other_class(self, true))
        return plot_shape(self, here, false);
    pass_other_class(self, here);
    return true;
}

static void visit_only(level *here, svg_node *child)
{
    here->next = child;
    here->end = after(child);
}

static bool count_copy(walker *self, const svg_node *copier, const svg_node *node)
{
    self->copied_bytes += node->bytes;
    if (++self->copies <= MAX_SVG_COPIES && self->copied_bytes <= MAX_SVG_COPIED_BYTES)
        return true;
    return diag_error(self->report, copier->element->where,
                      "<use> copies more than %d elements or %d MB, which is the limit",
                      MAX_SVG_COPIES, MAX_SVG_COPIED_BYTES / (1024 * 1024));
}

static bool is_branch(const svg_node *node)
{
    const char *type = node->element->name;
    return !needs_extension(node) && !xml_value(node->element, "systemLanguage") &&
           strcmp(type, "title") != 0 && strcmp(type, "desc") != 0 && strcmp(type, "metadata") != 0;
}

/* A switch shows its first child that every viewer can. */
static bool choose_branch(walker *self, level *here)
{
    for (; here->next < here->end && !is_branch(here->next); here->next = after(here->next))
        if (here->copier && !count_copy(self, here->copier, here->next))
            return false;
    if (here->next < here->end)
        visit_only(here, here->next);
    return true;
}

static bool is_open(const walker *self, const svg_node *node)
{
    for (size_t i = 1; i <= self->depth; i++)
        if (self->levels[i].node == node)
            return true;
    return false;
}

static bool follow_use(walker *self, level *here)
{
    const xml_element *use = here->node->element;
    const char *link = xml_value(use, "href");
    if (!link)
        link = xml_value_in(use, XLINK_SPACE, "href");
    if (!link)
        return true;
    link = svg_skip_space(link);
    svg_node *target = *link == '#' ? svg_document_find(self->document, link + 1) : NULL;
    if (!target || is_open(self, target))
        return !here->chosen ||
               diag_error(self->report, use->where, "<use> names \"%s\", which %s",
                          diag_excerpt(link).text,
                          target         ? "leads back to this <use>"
                          : *link == '#' ? "is no element's id"
                                         : "is in another file: copy it into this one");
    if (!here->copier)
        here->copier = here->node;
    visit_only(here, target);
    return true;
}

/* Hidden groups are entered too, since a layer that is asked for may lie inside. */
static bool enter(walker *self, svg_node *node)
{
    const level *outer = &self->levels[self->depth];
    const xml_element *use =
        outer->node && outer->node->role == SVG_USE ? outer->node->element : NULL;
    if (outer->copier && !count_copy(self, outer->copier, node))
        return false;
    if (node->role == SVG_OTHER || (node->role == SVG_SYMBOL && !use))
        return true;
    if (self->depth == MAX_SVG_DEPTH)
        return diag_error(self->report, node->element->where,
                          "more than %d groups and <use> inside one another, which is the limit",
                          MAX_SVG_DEPTH);
    level *here = &self->levels[++self->depth];
    *here = *outer;
    here->node = node;
    here->next = node + 1;
    here->end = node->role == SVG_SHAPE || node->role == SVG_USE ? here->next : after(node);
    decide_showing(self, here);
    node->is_chosen |= here->chosen;
    if (!here->copier)
        here->beside_chosen = outer->node && outer->node->holds_chosen;
    self->settings.count = here->setting_count;
    svg_space_enter(&here->space, node, use);
    switch (node->role) {
    case SVG_SHAPE:
        return is_drawn(self, here) && here->visible ? read_shape(self, here)
                                                     : pass_undrawn(self, here);
    case SVG_USE:
        return is_drawn(self, here) ? gather_settings(self, here) && follow_use(self, here)
                                    : pass_undrawn(self, here);
    case SVG_SWITCH:
        return open_group(self, here) && choose_branch(self, here);
    case SVG_GROUP:
    case SVG_VIEWPORT:
    case SVG_SYMBOL:
        return open_group(self, here);
    case SVG_OTHER:
        break;
    }
    return true;
}

static bool walk_levels(walker *self)
{
    self->levels[0] = (level){.space = svg_space_of_page(self->document),
                              .chosen = self->sink->layer_count == 0,
                              .displayed = true,
                              .visible = true};
    bool ok = enter(self, self->document->nodes);
    while (ok && self->depth > 0) {
        level *here = &self->levels[self->depth];
        svg_node *child = here->next;
        if (child == here->end) {
            self->depth--;
        } else {
            here->next = after(child);
            ok = enter(self, child);
        }
    }
    return ok;
}

static bool walk(const svg_document *document, const drawing_sink *sink, pass which, diag *report)
{
    walker self = {.document = document,
                   .sink = sink,
                   .report = report,
                   .pass = which,
                   .plotter = {.sink = which == SHAPES ? sink : NULL, .report = report}};
    bool ok = walk_levels(&self);
    free(self.plotter.pieces);
    return ok;
}

/* Says which settings have reached no shape and no stop, unless --layer is why. */
static bool note_unused(const svg_document *document, bool reads_all, diag *report)
{
    for (size_t i = 0; i < document->tree.element_count; i++) {
        const svg_node *node = &document->nodes[i];
        if (node->is_used || node->role == SVG_OTHER || !(reads_all || node->is_chosen))
            continue;
        typed_list settings;
        settings.count = 0;
        if (!svg_gather(node->element, &settings, report))
            return false;
        typed_ignore_all(&settings, "its element draws no visible path", report);
    }
    return true;
}

bool svg_read(const source *file, const drawing_sink *sink, diag *report)
{
    svg_document document;
    bool ok = svg_document_read(file, &document, report) &&
              walk(&document, sink, REHEARSAL, report) &&
              (!document.may_have_stops || walk(&document, sink, STOPS, report)) &&
              walk(&document, sink, SHAPES, report) &&
              note_unused(&document, sink->layer_count == 0, report);
    svg_document_free(&document);
    return ok;
}
