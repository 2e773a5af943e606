/* Reads the value of each type of field. */
#include "base/rng.h"
#include "schema/loader.h"

#include <stdlib.h>
#include <string.h>

enum { DICE_COUNT_MAX = 100, DICE_NUMBER_MAX = 100000, LISTED_WORDS_BYTES = 220 };

void value_offer(Choices *choices, const char *word)
{
    char *const all = choices->all.text;
    const size_t used = strlen(all);
    text_suggest(&choices->nearest, word);
    if (used < LISTED_WORDS_BYTES)
        text_append(all, sizeof choices->all.text, "%s%s", used ? ", " : "", word);
    else if (all[used - 1] != '.')
        text_append(all, sizeof choices->all.text, ", ...");
}

void value_refuse_word(Loader *loader, Place place, const char *noun, const Choices *choices)
{
    const Suggestion *const nearest = &choices->nearest;
    if (nearest->best)
        diagnostics_add(loader->diagnostics, place, "unknown %s \"%.60s\"; did you mean \"%s\"?",
                        noun, nearest->typed, nearest->best);
    else
        diagnostics_add(loader->diagnostics, place, "unknown %s \"%.60s\"; use one of: %s", noun,
                        nearest->typed, choices->all.text);
}

/* Says what the field should have been, and what it was. */
PRINTF_LIKE(4, 5)
static void refuse(Loader *loader, const Field *field, const Node *node, const char *format, ...)
{
    static const char *const kinds[] = {
        [NODE_EMPTY] = "nothing", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    Phrase wanted;
    TEXT_FORMAT_VARARGS(wanted.text, sizeof wanted.text, format);
    const Phrase found =
        node->kind == NODE_TEXT ? phrase("\"%.60s\"", node->text) : phrase("%s", kinds[node->kind]);
    diagnostics_add(loader->diagnostics, node->place, "%s must be %s, not %s", field->key,
                    wanted.text, found.text);
}

static void read_int(Loader *loader, const Field *field, const Node *node, void *out)
{
    int64_t number = 0;
    if (text_to_i64(node->text, &number) && number >= field->min && number <= field->max)
        *(int32_t *)out = (int32_t)number;
    else
        refuse(loader, field, node, "a whole number from %d to %d", field->min, field->max);
}

/* Returns -1 if the text is none of the words. */
static int32_t index_of_word(const char *const *words, const char *text)
{
    for (int32_t i = 0; words[i]; i++)
        if (text_same(text, words[i]))
            return i;
    return -1;
}

static void read_bool(Loader *loader, const Field *field, const Node *node, void *out)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    const int32_t index = index_of_word(words, node->text);
    if (index >= 0)
        *(bool *)out = index % 2 == 1;
    else
        refuse(loader, field, node, "true or false");
}

/* Lines of a block are joined: the screen wraps text to its own width. */
static void read_one_text(Loader *loader, const Field *field, const Node *node, const char **out)
{
    size_t length = strlen(node->text);
    while (length > 0 && strchr(" \n", node->text[length - 1]))
        length--;
    if (node->kind != NODE_TEXT || length < (size_t)field->min || length > (size_t)field->max) {
        refuse(loader, field, node, "text of %d to %d bytes", field->min, field->max);
        return;
    }
    char *const text = arena_text(loader->arena, node->text, length);
    for (char *newline = text; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    *out = text;
    if (!text_is_printable(text))
        refuse(loader, field, node, "text without control codes");
}

static void read_text(Loader *loader, const Field *field, const Node *node, void *out)
{
    if (!field->takes_list || node->kind != NODE_LIST) {
        read_one_text(loader, field, node, out);
        return;
    }
    Error joined = {""};
    for (const Node *word = node->first; word; word = word->next) {
        if (word->kind != NODE_TEXT) {
            refuse(loader, field, word, "a list of words");
            return;
        }
        text_append(joined.text, sizeof joined.text, "%s%s", *joined.text ? " " : "", word->text);
    }
    read_one_text(loader, field, &(Node){NODE_TEXT, node->place, .text = joined.text}, out);
}

static void read_glyph(Loader *loader, const Field *field, const Node *node, void *out)
{
    const char *rest = node->text;
    const Rune rune = *rest ? text_next_rune(&rest) : 0;
    if (text_can_print(rune) && !*rest && rune <= (Rune)field->max)
        *(Rune *)out = rune;
    else
        refuse(loader, field, node, "one %scharacter in quotes, like \"#\"",
               field->max < 0x80 ? "ASCII " : "");
}

static void read_rgb(Loader *loader, const Field *field, const Node *node, void *out)
{
    const char *const digits = node->text + (node->text[0] == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6)
        *(uint32_t *)out = (uint32_t)strtoul(digits, NULL, 16);
    else
        refuse(loader, field, node, "a colour in quotes, like \"#ff8000\"");
}

/* Returns -1 if there is no number, or it is too large. */
static int32_t take_number(const char **text)
{
    *text += strspn(*text, " ");
    const size_t digits = strspn(*text, "0123456789");
    int64_t number = -1;
    if (!text_to_i64(phrase("%.*s", (int)digits, *text).text, &number) || number > DICE_NUMBER_MAX)
        return -1;
    *text += digits;
    *text += strspn(*text, " ");
    return (int32_t)number;
}

static bool parse_dice(const char *text, Dice *dice)
{
    const int32_t first = text_lower(*text) == 'd' ? 1 : take_number(&text);
    *dice = (Dice){.bonus = first};
    if (first < 0 || text_lower(*text) != 'd')
        return first >= 0 && !*text;
    text++;
    *dice = (Dice){.count = first, .sides = take_number(&text)};
    if (*text == '+' || *text == '-') {
        const int32_t sign = *text++ == '-' ? -1 : 1;
        const int32_t bonus = take_number(&text);
        if (bonus < 0)
            return false;
        dice->bonus = sign * bonus;
    }
    return !*text && first >= 1 && first <= DICE_COUNT_MAX && dice->sides >= 1;
}

static void read_dice(Loader *loader, const Field *field, const Node *node, void *out)
{
    Dice *const dice = out;
    if (!parse_dice(node->text, dice) || dice_min(*dice) < field->min ||
        dice_max(*dice) > field->max)
        refuse(loader, field, node, "a number or dice like 2d6+1, giving %d to %d", field->min,
               field->max);
}

static void read_word(Loader *loader, const Field *field, const Node *node, void *out)
{
    const int32_t index = index_of_word(field->words, node->text);
    if (index >= 0) {
        memcpy(out, &index, sizeof index);
    } else if (node->kind != NODE_TEXT) {
        refuse(loader, field, node, "a word such as %s", field->words[0]);
    } else {
        Choices choices = {{.typed = node->text}};
        for (int32_t i = 0; field->words[i]; i++)
            value_offer(&choices, field->words[i]);
        value_refuse_word(loader, node->place, "word", &choices);
    }
}

/* One value may stand for a list of one. */
static const Node *first_item(const Node *node)
{
    return node->kind == NODE_LIST ? node->first : node;
}

static const Node *next_item(const Node *node, const Node *item)
{
    return node->kind == NODE_LIST ? item->next : NULL;
}

static int32_t item_count(const Node *node)
{
    return node->kind == NODE_LIST ? node->count : 1;
}

static bool is_short_enough(Loader *loader, const Field *field, const Node *node)
{
    return item_count(node) <= field->max ||
           diagnostics_add(loader->diagnostics, node->place, "%s may list at most %d, not %d",
                           field->key, field->max, item_count(node));
}

static void read_words(Loader *loader, const Field *field, const Node *node, void *out)
{
    uint32_t *const bits = out;
    *bits = 0;
    for (const Node *item = first_item(node); item; item = next_item(node, item)) {
        int32_t index = -1;
        read_word(loader, field, item, &index);
        *bits |= index >= 0 ? 1U << index : 0;
    }
}

static const void *resolve(Loader *loader, const Field *field, const Node *node)
{
    if (node->kind != NODE_TEXT) {
        refuse(loader, field, node, "an id in %s", field->section);
        return NULL;
    }
    const Draft *const draft = schema_resolve(loader, field->section, node);
    return draft ? draft->value : NULL;
}

static void read_ref(Loader *loader, const Field *field, const Node *node, void *out)
{
    const bool none = field->fallback && !*field->fallback && text_same(node->text, "none");
    const void *const entry = none ? NULL : resolve(loader, field, node);
    memcpy(out, &entry, sizeof entry);
}

static void read_refs(Loader *loader, const Field *field, const Node *node, void *out)
{
    const int32_t count = item_count(node);
    if (!is_short_enough(loader, field, node))
        return;
    const void **entry = ARENA_NEW(loader->arena, const void *, count);
    memcpy(out, &(AnyList){(void *)entry, count}, sizeof(AnyList));
    for (const Node *item = first_item(node); item; item = next_item(node, item))
        *entry++ = resolve(loader, field, item);
}

static void read_list(Loader *loader, const Field *field, const Node *node, void *out)
{
    const int32_t count = item_count(node);
    if (!is_short_enough(loader, field, node))
        return;
    char *value = arena_take(loader->arena, (size_t)count * field->record->size);
    memcpy(out, &(AnyList){value, count}, sizeof(AnyList));
    for (const Node *item = first_item(node); item; item = next_item(node, item)) {
        if (item->kind != NODE_MAP) {
            refuse(loader, field, item, "a list of maps, like [{%s: ...}]",
                   field->record->fields[0].key);
            continue;
        }
        FieldSet given = {.all = false};
        field_read_all(loader, field->record, value, item, false, &given);
        field_finish_record(loader, field->record, value, item->place, &given);
        value += field->record->size;
    }
}

static void read_changes(Loader *loader, const Field *field, const Node *node, void *out)
{
    if (node->kind != NODE_MAP)
        refuse(loader, field, node, "sections, as in a mod");
    *(bool *)out = node->count > 0;
}

static const struct {
    size_t size;
    void (*read)(Loader *loader, const Field *field, const Node *node, void *out);
} TYPES[] = {
    [FIELD_INT] = {sizeof(int32_t), read_int},   [FIELD_BOOL] = {sizeof(bool), read_bool},
    [FIELD_TEXT] = {sizeof(char *), read_text},  [FIELD_GLYPH] = {sizeof(Rune), read_glyph},
    [FIELD_RGB] = {sizeof(uint32_t), read_rgb},  [FIELD_DICE] = {sizeof(Dice), read_dice},
    [FIELD_WORD] = {sizeof(int32_t), read_word}, [FIELD_WORDS] = {sizeof(uint32_t), read_words},
    [FIELD_REF] = {sizeof(void *), read_ref},    [FIELD_REFS] = {sizeof(AnyList), read_refs},
    [FIELD_LIST] = {sizeof(AnyList), read_list}, [FIELD_CHANGES] = {sizeof(bool), read_changes},
};

/* YAML's null empties a list, and clears a reference that may be "none". Returns false if the word
 * is to be read like any other: as a glyph, as the id of an entry, or as text outside a mod. */
static bool read_null(Loader *loader, const Field *field, const Node *node, void *out)
{
    const FieldType type = field->type;
    const bool optional = field->fallback && !*field->fallback;
    if (field->section && schema_find_draft(loader, field->section, node->text))
        return false;
    if (type == FIELD_WORDS || type == FIELD_REFS || type == FIELD_LIST ||
        (type == FIELD_REF && optional)) {
        memset(out, 0, value_size(type));
        return true;
    }
    if (!loader_in_mod(loader))
        return false;
    if (type == FIELD_GLYPH && *node->text == '~') {
        diagnostics_warn(loader->diagnostics, node->place,
                         "~ is read as that character here, not as YAML's null; put it in quotes");
        return false;
    }
    diagnostics_add(loader->diagnostics, node->place, "%s is YAML's null, and %s needs a value; %s",
                    node->text, field->key,
                    type == FIELD_TEXT ? "give it text in quotes, or leave it out"
                                       : "give it one, or leave it out");
    return true;
}

/* The rows of a drawing are told apart by white space, so a space in a row would make two. */
static void check_drawing(Loader *loader, const Field *field, const Node *node)
{
    if (node->dropped_row) {
        diagnostics_add(
            loader->diagnostics, (Place){node->place.file, node->dropped_row, 1},
            "YAML reads this row of the %s as a comment; write \"%s: |\", and indent every "
            "row as far as the first",
            field->key, field->key);
        return;
    }
    const char *row = node->text;
    for (int32_t number = 1; node->is_literal && *(row += strspn(row, " \n")); number++) {
        row += strcspn(row, " \n");
        row += strspn(row, " ");
        if (*row && *row != '\n') {
            diagnostics_add(
                loader->diagnostics, node->place,
                "row %d of the %s holds a space; use \"_\" for what is outside, and put "
                "comments above \"%s:\"",
                number, field->key, field->key);
            return;
        }
    }
}

void value_read(Loader *loader, const Field *field, const Node *node, void *value)
{
    void *const out = (char *)value + field->offset;
    if (node->is_null && read_null(loader, field, node, out))
        return;
    if (field->is_drawing && loader_in_mod(loader))
        check_drawing(loader, field, node);
    TYPES[field->type].read(loader, field, node, out);
}

size_t value_size(FieldType type)
{
    return TYPES[type].size;
}
