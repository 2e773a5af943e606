/* Reads the value of each type of field. */
#include "base/rng.h"
#include "schema/loader.h"

#include <stdlib.h>
#include <string.h>

enum { DICE_COUNT_MAX = 100, DICE_NUMBER_MAX = 100000, LISTED_WORDS_BYTES = 220 };

void loader_offer(Suggestion *suggestion, Problem *all, const char *word)
{
    suggestion_offer(suggestion, word);
    const size_t used = strlen(all->text);
    if (used < LISTED_WORDS_BYTES)
        text_append(all->text, sizeof all->text, "%s%s", used ? ", " : "", word);
    else if (all->text[used - 1] != '.')
        text_append(all->text, sizeof all->text, ", ...");
}

bool loader_refuse_word(Loader *loader, Place place, const char *noun, const Suggestion *suggestion,
                        const Problem *all)
{
    if (suggestion->best)
        return diagnose(loader->diagnostics, place, "unknown %s \"%.60s\"; did you mean \"%s\"?",
                        noun, suggestion->typed, suggestion->best);
    return diagnose(loader->diagnostics, place, "unknown %s \"%.60s\"; use one of: %s", noun,
                    suggestion->typed, all->text);
}

/* Says what the field should have been, and what it was. */
static bool refuse(Loader *loader, const Field *field, const Node *node, Phrase wanted)
{
    static const char *const kinds[] = {
        [NODE_EMPTY] = "nothing", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    const Phrase found =
        node->kind == NODE_TEXT ? phrase("\"%.60s\"", node->text) : phrase("%s", kinds[node->kind]);
    return diagnose(loader->diagnostics, node->place, "%s must be %s, not %s", field->key,
                    wanted.text, found.text);
}

static bool read_int(Loader *loader, const Field *field, const Node *node, int32_t *out)
{
    int64_t number = 0;
    if (!text_to_i64(node->text, &number) || number < field->min || number > field->max)
        return refuse(loader, field, node,
                      phrase("a whole number from %d to %d", field->min, field->max));
    *out = (int32_t)number;
    return true;
}

static bool read_bool(Loader *loader, const Field *field, const Node *node, bool *out)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        if (text_same(node->text, words[i])) {
            *out = i % 2 == 1;
            return true;
        }
    }
    return refuse(loader, field, node, phrase("true or false"));
}

/* Lines of a block are joined: the screen wraps text to its own width. */
static bool read_text(Loader *loader, const Field *field, const Node *node, const char **out)
{
    size_t length = strlen(node->text);
    while (length > 0 && strchr(" \n", node->text[length - 1]))
        length--;
    if (node->kind != NODE_TEXT || length < (size_t)field->min || length > (size_t)field->max)
        return refuse(loader, field, node,
                      phrase("text of %d to %d bytes", field->min, field->max));
    char *const text = arena_text(loader->arena, node->text, length);
    for (char *newline = text; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    *out = text;
    return text_is_printable(text) ||
           refuse(loader, field, node, phrase("text without control codes"));
}

static bool read_glyph(Loader *loader, const Field *field, const Node *node, Rune *out)
{
    const char *rest = node->text;
    *out = *rest ? text_next_rune(&rest) : 0;
    if (rune_is_printable(*out) && !*rest && *out <= (Rune)field->max)
        return true;
    return refuse(
        loader, field, node,
        phrase("one %scharacter in quotes, like \"#\"", field->max < 0x80 ? "ASCII " : ""));
}

static bool read_rgb(Loader *loader, const Field *field, const Node *node, uint32_t *out)
{
    const char *const digits = node->text + (node->text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return refuse(loader, field, node, phrase("a colour in quotes, like \"#ff8000\""));
    *out = (uint32_t)strtoul(digits, NULL, 16);
    return true;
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

static bool read_dice(Loader *loader, const Field *field, const Node *node, Dice *out)
{
    if (parse_dice(node->text, out) && dice_min(*out) >= field->min && dice_max(*out) <= field->max)
        return true;
    return refuse(loader, field, node,
                  phrase("a number or dice like 2d6+1, giving %d to %d", field->min, field->max));
}

static bool read_word(Loader *loader, const Field *field, const Node *node, int32_t *out)
{
    Suggestion suggestion = {.typed = node->text};
    Problem all = {""};
    for (int32_t i = 0; field->words[i]; i++) {
        if (text_same(node->text, field->words[i])) {
            memcpy(out, &i, sizeof i);
            return true;
        }
    }
    for (int32_t i = 0; field->words[i]; i++)
        loader_offer(&suggestion, &all, field->words[i]);
    if (node->kind != NODE_TEXT)
        return refuse(loader, field, node, phrase("a word such as %s", field->words[0]));
    return loader_refuse_word(loader, node->place, "word", &suggestion, &all);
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
           diagnose(loader->diagnostics, node->place, "%s may list at most %d, not %d", field->key,
                    field->max, item_count(node));
}

static void read_words(Loader *loader, const Field *field, const Node *node, uint32_t *out)
{
    *out = 0;
    int32_t index = 0;
    for (const Node *item = first_item(node); item; item = next_item(node, item))
        if (read_word(loader, field, item, &index))
            *out |= 1U << index;
}

static void read_ref(Loader *loader, const Field *field, const Node *node, void *out)
{
    const bool none = field->fallback && !*field->fallback && text_same(node->text, "none");
    const Draft *const draft = none ? NULL : loader_resolve(loader, field->section, node);
    const void *const entry = draft ? draft->value : NULL;
    memcpy(out, &entry, sizeof entry);
}

static void read_refs(Loader *loader, const Field *field, const Node *node, void *out)
{
    const int32_t count = item_count(node);
    if (!is_short_enough(loader, field, node))
        return;
    const void **entry = ARENA_NEW(loader->arena, const void *, count);
    memcpy(out, &(AnyList){(void *)entry, count}, sizeof(AnyList));
    for (const Node *item = first_item(node); item; item = next_item(node, item)) {
        const Draft *const draft = loader_resolve(loader, field->section, item);
        *entry++ = draft ? draft->value : NULL;
    }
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
            refuse(loader, field, item,
                   phrase("a list of maps, like [{%s: ...}]", field->record->fields[0].key));
            continue;
        }
        const uint64_t given = fields_read(loader, field->record, value, item, NULL);
        fields_set_defaults(loader, field->record, value, item->place, given);
        value += field->record->size;
    }
}

static void read_field(Loader *loader, const Field *field, const Node *node, void *value)
{
    void *const out = (char *)value + field->offset;
    switch (field->type) {
    case FIELD_INT:
        read_int(loader, field, node, out);
        break;
    case FIELD_BOOL:
        read_bool(loader, field, node, out);
        break;
    case FIELD_TEXT:
        read_text(loader, field, node, out);
        break;
    case FIELD_GLYPH:
        read_glyph(loader, field, node, out);
        break;
    case FIELD_RGB:
        read_rgb(loader, field, node, out);
        break;
    case FIELD_DICE:
        read_dice(loader, field, node, out);
        break;
    case FIELD_WORD:
        read_word(loader, field, node, out);
        break;
    case FIELD_WORDS:
        read_words(loader, field, node, out);
        break;
    case FIELD_REF:
        read_ref(loader, field, node, out);
        break;
    case FIELD_REFS:
        read_refs(loader, field, node, out);
        break;
    case FIELD_LIST:
        read_list(loader, field, node, out);
        break;
    }
}

static const Field *find_field(Loader *loader, const Record *record, const Node *pair,
                               const char *extra_key)
{
    for (const Field *field = record->fields; field->key; field++)
        if (text_same(pair->key, field->key))
            return field;
    if (extra_key && text_same(pair->key, "<<")) {
        diagnose(loader->diagnostics, pair->key_place,
                 "YAML's \"<<\" is not read; copy an entry with \"%s: its_id\"", extra_key);
        return NULL;
    }
    Suggestion suggestion = {.typed = pair->key};
    Problem all = {""};
    for (const Field *field = record->fields; field->key; field++)
        loader_offer(&suggestion, &all, field->key);
    if (extra_key)
        loader_offer(&suggestion, &all, extra_key);
    loader_refuse_word(loader, pair->key_place, phrase("%s field", record->noun).text, &suggestion,
                       &all);
    return NULL;
}

uint64_t fields_read(Loader *loader, const Record *record, void *value, const Node *map,
                     const char *extra_key)
{
    uint64_t given = 0;
    for (const Node *pair = map->first; pair && !loader->diagnostics->overflowed;
         pair = pair->next) {
        const Node *const first = node_get(map, pair->key);
        if (first != pair) {
            diagnose(loader->diagnostics, pair->key_place,
                     "\"%.60s\" is already given on line %d; remove one of the two", pair->key,
                     first->key_place.line);
            continue;
        }
        const bool extra = extra_key && text_same(pair->key, extra_key);
        const Field *const field = extra ? NULL : find_field(loader, record, pair, extra_key);
        if (field) {
            read_field(loader, field, pair, value);
            given |= UINT64_C(1) << (field - record->fields);
        }
    }
    return given;
}

void fields_set_defaults(Loader *loader, const Record *record, void *value, Place place,
                         uint64_t given)
{
    for (const Field *field = record->fields; field->key; field++, given >>= 1) {
        if (given & 1 || (!field->fallback && loader->partial))
            continue;
        if (!field->fallback)
            diagnose(loader->diagnostics, place, "this %s needs \"%s\" (%s)", record->noun,
                     field->key, field->help);
        else if (*field->fallback || field->type == FIELD_TEXT)
            read_field(loader, field,
                       &(Node){.kind = NODE_TEXT, .place = place, .text = field->fallback}, value);
    }
    if (record->check || record->inspect)
        VEC_PUSH(&loader->checks, ((PendingCheck){record, value, place}));
}
