#include "schema/field_json.h"

#include "base/rng.h"
#include "schema/loader.h"

#include <string.h>

/* Copied, since the real types of lists and references are the client's. */
static AnyList list_at(const void *place)
{
    AnyList list;
    memcpy(&list, place, sizeof list);
    return list;
}

static const void *pointer_at(const void *place)
{
    const void *pointer = NULL;
    memcpy(&pointer, place, sizeof pointer);
    return pointer;
}

static const void *item_of(AnyList list, int32_t index, size_t size)
{
    return index < list.count ? (const char *)list.at + (size_t)index * size : NULL;
}

const void *field_json_entry(const Section *section, const void *root, int32_t index)
{
    return item_of(list_at((const char *)root + section->offset), index, section->record->size);
}

const char *field_json_id(const void *entry)
{
    return entry ? pointer_at(entry) : NULL;
}

static Phrase dice_phrase(Dice dice)
{
    if (dice.count == 0)
        return phrase("%d", dice.bonus);
    return phrase(dice.bonus ? "%dd%d%+d" : "%dd%d", dice.count, dice.sides, dice.bonus);
}

static void write_words(Json *json, const Field *field, uint32_t bits)
{
    json_array(json, field->key);
    for (int32_t i = 0; field->words[i]; i++)
        if (bits >> i & 1)
            json_text(json, NULL, field->words[i]);
    json_close(json);
}

static void write_list(Json *json, const Field *field, AnyList list)
{
    json_array(json, field->key);
    for (int32_t i = 0; i < list.count; i++) {
        if (field->type == FIELD_REFS) {
            json_text(json, NULL, field_json_id(pointer_at(item_of(list, i, sizeof(void *)))));
        } else {
            json_object(json, NULL);
            field_json_write(json, field->record, item_of(list, i, field->record->size));
            json_close(json);
        }
    }
    json_close(json);
}

static void write_field(Json *json, const Field *field, const void *place)
{
    const uint32_t *const bits = place;
    switch (field->type) {
    case FIELD_INT:
        json_int(json, field->key, *(const int32_t *)place);
        break;
    case FIELD_BOOL:
    case FIELD_CHANGES:
        json_bool(json, field->key, *(const bool *)place);
        break;
    case FIELD_TEXT:
        json_text(json, field->key, pointer_at(place));
        break;
    case FIELD_GLYPH:
        json_text(json, field->key, *bits ? phrase_of_rune(*bits).text : NULL);
        break;
    case FIELD_RGB:
        json_text(json, field->key, phrase("#%06x", *bits).text);
        break;
    case FIELD_DICE:
        json_text(json, field->key, dice_phrase(*(const Dice *)place).text);
        break;
    case FIELD_WORD:
        json_text(json, field->key, field->words[*bits]);
        break;
    case FIELD_WORDS:
        write_words(json, field, *bits);
        break;
    case FIELD_REF:
        json_text(json, field->key, field_json_id(pointer_at(place)));
        break;
    case FIELD_REFS:
    case FIELD_LIST:
        write_list(json, field, list_at(place));
        break;
    }
}

void field_json_write(Json *json, const Record *record, const void *value)
{
    for (const Field *field = record->fields; field->key; field++)
        write_field(json, field, (const char *)value + field->offset);
}
