#include "read/tiled/tmx_properties.h"

#include "base/word.h"

#include <string.h>

static const char SETTING_PREFIX[] = "arc_";

static bool has_type(const xml_element *property, const char *wanted)
{
    const char *type = xml_value(property, "type");
    return type && strcmp(type, wanted) == 0;
}

/* A property of a class type that is called "arc", or is of the class "Arc", or has a name such as
 * arc_motion. Its members need no prefix. */
static bool is_our_class(const xml_element *property)
{
    if (!property || !has_type(property, "class"))
        return false;
    typed_setting typed = {.label = xml_value(property, "name")};
    const char *class_name = xml_value(property, "propertytype");
    return (class_name && word_equals(class_name, "arc")) ||
           (typed.label &&
            (word_equals(typed.label, "arc") || typed_find_key(&typed, SETTING_PREFIX)));
}

/* The label and the key of a property. The key is null unless the element gives a setting. */
static typed_setting named(const xml_element *element, typed_setting like)
{
    like.label = xml_is(element, "property") ? xml_value(element, "name") : NULL;
    if (like.label && !typed_find_key(&like, SETTING_PREFIX) &&
        is_our_class(element->parent->parent))
        typed_find_bare_key(&like);
    /* It stands for its members, or gets a note if none is set. */
    if (like.label && word_equals(like.label, "arc") && has_type(element, "class"))
        like.key = like.label;
    return like;
}

/* The next property inside `part` that has a setting's name, in the file's order. The search starts
 * from `part` itself, and gives null at the end. */
static const xml_element *next_setting(const xml_element *at, const xml_element *part)
{
    do {
        if (at->first_child) {
            at = at->first_child;
            continue;
        }
        while (at != part && !at->next)
            at = at->parent;
        at = at == part ? NULL : at->next;
    } while (at && !named(at, (typed_setting){0}).key);
    return at;
}

/* An enum that is saved as a number holds an index, and an object property holds an id. Either
 * would pass for a value. */
static const char *wrong_type_of(const xml_element *property, const xml_element *properties)
{
    for (const xml_element *outer = property; outer != properties; outer = outer->parent)
        if (has_type(outer, "list"))
            return "list";
    if (has_type(property, "int") && xml_value(property, "propertytype"))
        return "enum, saved as a number";
    bool is_plain =
        has_type(property, "string") || has_type(property, "int") || has_type(property, "float");
    return is_plain ? NULL : xml_value(property, "type");
}

static typed_setting as_typed(const xml_element *property, typed_setting like)
{
    const char *value = xml_value(property, "value");
    like = named(property, like);
    like.value = value ? value : property->text;
    like.where = property->where;
    /* A class or a list has elements in place of a value. */
    if (property->first_child || has_type(property, "class"))
        like.value = "...";
    return like;
}

bool tmx_gather(const xml_element *owner, typed_setting like, typed_list *settings, diag *report)
{
    const xml_element *properties = xml_child(owner, "properties");
    for (const xml_element *at = properties; at && (at = next_setting(at, properties));) {
        if (has_type(at, "class") && next_setting(at, at))
            continue;
        typed_setting typed = as_typed(at, like);
        typed.wrong_type = wrong_type_of(at, properties);
        typed.is_member = at->parent != properties;
        typed.is_unset = has_type(at, "class") && !typed_is_known(&typed);
        typed.is_lenient |= typed.is_member || typed.is_unset;
        if (!(typed.is_member && typed_is_empty(&typed)) && !typed_add(settings, typed, report))
            return false;
    }
    return true;
}

bool tmx_has_settings(const xml_element *owner)
{
    return next_setting(owner, owner) != NULL;
}

void tmx_ignore_within(const xml_element *part, const char *cause, diag *report)
{
    const xml_element *first = next_setting(part, part);
    if (!first)
        return;
    typed_setting typed = as_typed(first, (typed_setting){.is_lenient = true});
    typed_ignore(&typed, cause, report);
}
