#include "read/svg/svg_style.h"

#include "base/array.h"
#include "base/word.h"
#include "read/svg/svg_scan.h"

#include <stdio.h>
#include <string.h>

/* The declaration with the higher rank wins. A rank's low bits are the rule's number. */
#define RANK_TYPE (UINT64_C(1) << 32)
#define RANK_CLASS (UINT64_C(1) << 33)
#define RANK_ID (UINT64_C(1) << 34)
#define RANK_INLINE (UINT64_C(1) << 35)
#define RANK_IMPORTANT (UINT64_C(1) << 36)

typedef struct {
    const char *at;
    size_t length;
} span;

/* `type.name` or `type#name`, where either part may be empty. */
typedef struct {
    span type, name;
    char sign;
} selector;

struct svg_rule {
    selector selects;
    svg_style style;
};

static const struct {
    const char *name;
    svg_trait trait;
    bool attribute;    /* whether an attribute of this name means the same */
    const char *no[2]; /* any other value is a yes */
} PROPERTIES[] = {
    {"display", SVG_DISPLAYED, true, {"none"}},
    {"visibility", SVG_VISIBLE, true, {"hidden", "collapse"}},
    {"transform", SVG_CSS_TRANSFORM, false, {"none"}},
    {"transform-origin", SVG_CSS_PIVOT, true, {"0 0", "0px 0px"}},
    {"transform-box", SVG_CSS_PIVOT, false, {"view-box"}},
    {"translate", SVG_CSS_GEOMETRY, false, {"none"}},
    {"rotate", SVG_CSS_GEOMETRY, false, {"none"}},
    {"scale", SVG_CSS_GEOMETRY, false, {"none"}},
    {"d", SVG_CSS_GEOMETRY, false, {0}},
    {"cx", SVG_CSS_GEOMETRY, false, {0}},
    {"cy", SVG_CSS_GEOMETRY, false, {0}},
    {"r", SVG_CSS_GEOMETRY, false, {0}},
    {"rx", SVG_CSS_GEOMETRY, false, {0}},
    {"ry", SVG_CSS_GEOMETRY, false, {0}},
    {"x", SVG_CSS_CORNER, false, {0}},
    {"y", SVG_CSS_CORNER, false, {0}},
    {"width", SVG_CSS_WIDTH, false, {0}},
    {"height", SVG_CSS_HEIGHT, false, {0}},
};

static span span_of(const char *text)
{
    return (span){text ? text : "", text ? strlen(text) : 0};
}

static span trimmed(span text)
{
    for (; text.length && svg_is_space(*text.at); text.length--)
        text.at++;
    while (text.length && svg_is_space(text.at[text.length - 1]))
        text.length--;
    return text;
}

/* Takes from `rest` all before its first `sign`, and the sign. */
static span cut(span *rest, char sign)
{
    const char *found = memchr(rest->at, sign, rest->length);
    span part = {rest->at, found ? (size_t)(found - rest->at) : rest->length};
    size_t taken = part.length + (found != NULL);
    *rest = (span){rest->at + taken, rest->length - taken};
    return trimmed(part);
}

static bool is_keyword(span text, const char *word)
{
    size_t same = 0;
    while (word && same < text.length && word[same] && to_lower(text.at[same]) == word[same])
        same++;
    return word && same == text.length && !word[same];
}

/* A copy without comments or strings, so that all its punctuation counts. */
static char *plain_copy(const char *css)
{
    char *copy = calloc(strlen(css) + 1, 1);
    for (char *out = copy; copy && *css; out++) {
        if (css[0] == '/' && css[1] == '*') {
            const char *end = strstr(css + 2, "*/");
            css = end ? end + 2 : css + strlen(css);
            *out = ' ';
        } else if (*css == '"' || *css == '\'') {
            char quote = *css++;
            while (*css && *css != quote && *css != '\n')
                css += *css == '\\' && css[1] ? 2 : 1;
            css += *css == quote;
            *out = '"';
        } else {
            *out = *css++;
        }
    }
    return copy;
}

/* Returns whether this answer beats the one before. */
static bool answer(svg_style *self, size_t trait, svg_answer given, uint64_t rank)
{
    if (rank < self->ranks[trait])
        return false;
    self->answers[trait] = given;
    self->ranks[trait] = rank;
    return true;
}

/* Lays `other` over a style, with `rank` added to its own. */
static void cascade(svg_style *self, const svg_style *other, uint64_t rank)
{
    for (size_t trait = 0; trait < SVG_TRAITS; trait++) {
        if (!other->ranks[trait] ||
            !answer(self, trait, other->answers[trait], other->ranks[trait] | rank))
            continue;
        if (trait == SVG_CSS_WIDTH)
            self->width = other->width;
        if (trait == SVG_CSS_HEIGHT)
            self->height = other->height;
    }
}

static double fixed_length(span value)
{
    char text[64];
    double pixels = 0;
    if (value.length >= sizeof text)
        return NAN;
    (void)snprintf(text, sizeof text, "%.*s", (int)value.length, value.at);
    return svg_length(text, NAN, &pixels) || pixels < 0 ? NAN : pixels;
}

/* Rank 0 is an attribute's. Returns whether the property matters here. */
static bool declare(svg_style *self, span name, span value, uint64_t rank)
{
    for (size_t i = 0; i < sizeof PROPERTIES / sizeof *PROPERTIES; i++) {
        if (!(rank || PROPERTIES[i].attribute) || !is_keyword(name, PROPERTIES[i].name))
            continue;
        svg_trait trait = PROPERTIES[i].trait;
        svg_answer given = SVG_YES;
        if (is_keyword(value, PROPERTIES[i].no[0]) || is_keyword(value, PROPERTIES[i].no[1]))
            given = SVG_NO;
        else if (is_keyword(value, "inherit") || is_keyword(value, "unset"))
            given = SVG_UNSAID;
        /* Several properties share these traits: rotate:none must not cancel scale:2. */
        if (given != SVG_YES && (trait == SVG_CSS_PIVOT || trait == SVG_CSS_GEOMETRY))
            return false;
        if (answer(self, trait, given, rank) && (trait == SVG_CSS_WIDTH || trait == SVG_CSS_HEIGHT))
            *(trait == SVG_CSS_WIDTH ? &self->width : &self->height) = fixed_length(value);
        return true;
    }
    return false;
}

static bool declare_all(svg_style *self, span block, uint64_t rank)
{
    bool matters = false;
    while (block.length) {
        span rest = cut(&block, ';');
        span name = cut(&rest, ':');
        span value = cut(&rest, '!');
        bool important = is_keyword(trimmed(rest), "important");
        if (value.length)
            matters |= declare(self, name, value, important ? rank | RANK_IMPORTANT : rank);
    }
    return matters;
}

static bool is_name_character(char c)
{
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (unsigned char)c >= 0x80;
}

static span cut_last_name(span *rest)
{
    size_t whole = rest->length;
    while (rest->length && is_name_character(rest->at[rest->length - 1]))
        rest->length--;
    return (span){rest->at + rest->length, whole - rest->length};
}

static bool cut_last_sign(span *rest, char sign)
{
    bool found = rest->length && rest->at[rest->length - 1] == sign;
    rest->length -= found;
    return found;
}

/* Reads a selector from its end. For an unsupported one, such as `g > .a`, this returns false and
 * keeps the last part, which selects at least the same elements. */
static bool read_selector(span text, selector *self)
{
    *self = (selector){.type = cut_last_name(&text), .name = span_of(NULL)};
    bool plain = true;
    for (; cut_last_sign(&text, ':'); plain = false)
        self->type = cut_last_name(&text);
    if (cut_last_sign(&text, '.') || cut_last_sign(&text, '#')) {
        self->sign = text.at[text.length];
        self->name = self->type;
        self->type = cut_last_name(&text);
    }
    cut_last_sign(&text, '*');
    if (text.length && strchr(".#:", text.at[text.length - 1]))
        self->type.length = 0; /* that was no type */
    if (memchr(text.at, '\\', text.length))
        *self = (selector){.type = span_of(NULL), .name = span_of(NULL)};
    return plain && text.length == 0;
}

static uint64_t specificity(const selector *self)
{
    return (self->type.length ? RANK_TYPE : 0) | (self->sign == '.' ? RANK_CLASS : 0) |
           (self->sign == '#' ? RANK_ID : 0);
}

static bool hides_or_moves(const svg_style *self)
{
    for (size_t trait = 0; trait < SVG_TRAITS; trait++)
        if (self->ranks[trait] && trait != SVG_CSS_CORNER && trait != SVG_CSS_WIDTH &&
            trait != SVG_CSS_HEIGHT)
            return true;
    return false;
}

static bool add_rules(svg_css *self, span selectors, span block, bool conditional, place where,
                      diag *report)
{
    svg_style declared = {0};
    if (!declare_all(&declared, block, self->rule_count + 1))
        return true;
    while (selectors.length) {
        if (self->rule_count == MAX_STYLE_RULES)
            return diag_error(report, where, "over %d style rules hide, show or move things",
                              MAX_STYLE_RULES);
        svg_rule *rules =
            array_reserve(self->rules, &self->rule_capacity, self->rule_count + 1, sizeof *rules);
        if (!rules)
            return diag_no_memory(report);
        self->rules = rules;
        svg_rule *rule = &rules[self->rule_count++];
        rule->style = (svg_style){0};
        if (read_selector(cut(&selectors, ','), &rule->selects) && !conditional)
            cascade(&rule->style, &declared, specificity(&rule->selects));
        else if (hides_or_moves(&declared))
            answer(&rule->style, SVG_IN_DOUBT, SVG_YES, RANK_IMPORTANT);
    }
    return true;
}

/* Whether a block holds the steps of an animation, as after @keyframes or @-webkit-keyframes. */
static bool is_animation(span before)
{
    static const char WORD[] = "keyframes";
    size_t end = 0;
    while (end < before.length && !svg_is_space(before.at[end]) && before.at[end] != '"')
        end++;
    return end >= sizeof WORD && *before.at == '@' &&
           is_keyword((span){before.at + end - strlen(WORD), strlen(WORD)}, WORD);
}

/* Returns what follows the brace that closes an open block. */
static const char *skip_block(const char *at)
{
    for (size_t depth = 1; *at && depth; at++)
        depth = depth + (*at == '{') - (*at == '}');
    return at;
}

/* An innermost block is a rule, with its selectors before it. A drawing is read as it stands
 * without its animations. */
static bool read_rules(svg_css *self, const char *at, place where, diag *report)
{
    size_t depth = 0;
    while (*at) {
        span before = {at, strcspn(at, "{};")};
        at += before.length;
        if (!*at)
            break;
        char sign = *at++;
        if (sign == '}' && depth > 0)
            depth--;
        if (sign != '{')
            continue;
        if (is_animation(trimmed(before))) {
            at = skip_block(at);
            continue;
        }
        span block = {at, strcspn(at, "{}")};
        if (at[block.length] != '{') {
            if (!add_rules(self, trimmed(before), block, depth > 0, where, report))
                return false;
            at += block.length;
        }
        depth++;
    }
    return true;
}

bool svg_css_add(svg_css *self, const char *css, place where, diag *report)
{
    char **texts =
        array_reserve(self->texts, &self->text_capacity, self->text_count + 1, sizeof *texts);
    if (!texts)
        return diag_no_memory(report);
    self->texts = texts;
    char *text = plain_copy(css);
    if (!text)
        return diag_no_memory(report);
    texts[self->text_count++] = text;
    return read_rules(self, text, where, report);
}

static int compare_spans(span a, span b)
{
    if (a.length != b.length)
        return a.length < b.length ? -1 : 1;
    return memcmp(a.at, b.at, a.length);
}

/* A rule starts with its selector, so this compares rules too. */
static int compare_selectors(const void *first, const void *second)
{
    const selector *a = first;
    const selector *b = second;
    int order = a->sign != b->sign ? a->sign - b->sign : compare_spans(a->name, b->name);
    return order ? order : compare_spans(a->type, b->type);
}

/* Leaves one rule for each selector, so that an element costs a few searches. */
void svg_css_index(svg_css *self)
{
    if (self->rule_count == 0)
        return;
    qsort(self->rules, self->rule_count, sizeof *self->rules, compare_selectors);
    svg_rule *last = self->rules;
    for (size_t i = 1; i < self->rule_count; i++) {
        if (compare_selectors(last, &self->rules[i]) == 0)
            cascade(&last->style, &self->rules[i].style, 0);
        else
            *++last = self->rules[i];
    }
    self->rule_count = (size_t)(last - self->rules) + 1;
}

void svg_css_free(svg_css *self)
{
    for (size_t i = 0; i < self->text_count; i++)
        free(self->texts[i]);
    free(self->texts);
    free(self->rules);
}

/* Applies the rules for a name, both with the type and without. */
static void select_by(svg_style *self, const svg_css *css, span type, char sign, span name)
{
    const selector wanted[] = {{type, name, sign}, {span_of(NULL), name, sign}};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        const svg_rule *rule =
            bsearch(&wanted[i], css->rules, css->rule_count, sizeof *rule, compare_selectors);
        if (rule)
            cascade(self, &rule->style, 0);
    }
}

void svg_style_select(svg_style *self, const svg_css *css, const char *type, const char *id,
                      const char *classes)
{
    if (css->rule_count == 0)
        return;
    select_by(self, css, span_of(type), '\0', span_of(NULL));
    if (id)
        select_by(self, css, span_of(type), '#', span_of(id));
    for (span rest = span_of(classes); rest.length; rest = trimmed(rest))
        select_by(self, css, span_of(type), '.', cut(&rest, ' '));
}

void svg_style_attribute(svg_style *self, const char *name, const char *value)
{
    declare(self, span_of(name), trimmed(span_of(value)), 0);
}

bool svg_style_inline(svg_style *self, const char *declarations, diag *report)
{
    char *text = plain_copy(declarations);
    if (!text)
        return diag_no_memory(report);
    declare_all(self, span_of(text), RANK_INLINE);
    free(text);
    return true;
}
