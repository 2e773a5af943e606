/* An image is each section's count, and then each section's entries. An entry is its id and a
 * record. A record is the fields that are not zero, each after its place in the table counted from
 * 1, and then a 0. Numbers are LEB128, and texts end with a NUL. */
#include "schema/image.h"

#include "schema/loader.h"

#include <assert.h>
#include <string.h>

static AnyList entries_of(const Section *section, const void *root)
{
    AnyList entries = {(const char *)root + section->offset, 1};
    if (!section->single)
        memcpy(&entries, entries.at, sizeof entries);
    return entries;
}

typedef struct {
    Bytes *out;
    const Section *sections;
    const void *root;
} Writer;

static void put_number(const Writer *writer, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        *bytes_extend(writer->out, 1) = (uint8_t)(number | 0x80);
    *bytes_extend(writer->out, 1) = (uint8_t)number;
}

static void put_text(const Writer *writer, const char *text)
{
    bytes_append(writer->out, text, (int32_t)strlen(text) + 1);
}

/* The place of its section, and its own place there. */
static void put_ref(const Writer *writer, const Field *field, const char *entry)
{
    const Section *section = writer->sections;
    while (section->name && strcmp(section->name, field->section) != 0)
        section++;
    assert(section->name && entry);
    const char *const first = entries_of(section, writer->root).at;
    put_number(writer, (uint32_t)(section - writer->sections));
    put_number(writer, (uint32_t)((size_t)(entry - first) / section->record->size));
}

static void put_record(const Writer *writer, const Record *record, const char *value);

static void put_list(const Writer *writer, const Field *field, const AnyList *list)
{
    put_number(writer, (uint32_t)list->count);
    for (size_t i = 0; i < (size_t)list->count; i++) {
        if (field->type == FIELD_REFS)
            put_ref(writer, field, ((const char *const *)list->at)[i]);
        else
            put_record(writer, field->record, (const char *)list->at + i * field->record->size);
    }
}

static void put_member(const Writer *writer, const Field *field, const void *member)
{
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_CHANGES:
        break; /* it is not zero, so it is true */
    case FIELD_TEXT:
        put_text(writer, *(const char *const *)member);
        break;
    case FIELD_REF:
        put_ref(writer, field, *(const char *const *)member);
        break;
    case FIELD_REFS:
    case FIELD_LIST:
        put_list(writer, field, member);
        break;
    case FIELD_INT:
    case FIELD_GLYPH:
    case FIELD_RGB:
    case FIELD_DICE:
    case FIELD_WORD:
    case FIELD_WORDS:
        for (size_t i = 0; i < value_size(field->type) / sizeof(uint32_t); i++)
            put_number(writer, ((const uint32_t *)member)[i]);
        break;
    }
}

/* A list's padding is left out of this, since it may hold anything. */
static bool is_zero(const Field *field, const char *member)
{
    const bool is_list = field->type == FIELD_REFS || field->type == FIELD_LIST;
    for (size_t i = 0; i < (is_list ? sizeof(void *) : value_size(field->type)); i++)
        if (member[i])
            return false;
    return true;
}

static void put_record(const Writer *writer, const Record *record, const char *value)
{
    for (const Field *field = record->fields; field->key; field++) {
        if (is_zero(field, value + field->offset))
            continue;
        put_number(writer, (uint32_t)(field - record->fields) + 1);
        put_member(writer, field, value + field->offset);
    }
    put_number(writer, 0);
}

void image_write(Bytes *out, const Section *sections, const void *root)
{
    const Writer writer = {out, sections, root};
    for (const Section *section = sections; section->name; section++)
        put_number(&writer, (uint32_t)entries_of(section, root).count);
    for (const Section *section = sections; section->name; section++) {
        const AnyList entries = entries_of(section, root);
        for (size_t i = 0; i < (size_t)entries.count; i++) {
            const void *const entry = (const char *)entries.at + i * section->record->size;
            if (!section->single)
                put_text(&writer, *(const char *const *)entry);
            put_record(&writer, section->record, entry);
        }
    }
}

/* Where a section's entries are being put. */
typedef struct {
    char *first;
    size_t count, size;
} Room;

typedef struct {
    const uint8_t *next;
    Room *rooms; /* one for each section */
    Arena *arena;
} Reader;

static uint32_t take_number(Reader *reader)
{
    uint32_t number = 0;
    for (uint32_t shift = 0;; shift += 7) {
        const uint32_t byte = *reader->next++;
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
}

static void take_text(Reader *reader, void *member)
{
    const char *const text = (const char *)reader->next;
    reader->next += strlen(text) + 1;
    memcpy(member, &text, sizeof text);
}

static void take_ref(Reader *reader, void *member)
{
    const Room *const room = &reader->rooms[take_number(reader)];
    const void *const entry = room->first + take_number(reader) * room->size;
    memcpy(member, &entry, sizeof entry);
}

static void take_record(Reader *reader, const Record *record, char *value);

static void take_list(Reader *reader, const Field *field, void *member)
{
    const size_t count = take_number(reader);
    const size_t size = field->type == FIELD_REFS ? sizeof(void *) : field->record->size;
    char *const items = arena_take(reader->arena, count * size);
    memcpy(member, &(AnyList){items, (int32_t)count}, sizeof(AnyList));
    for (size_t i = 0; i < count; i++) {
        if (field->type == FIELD_REFS)
            take_ref(reader, items + i * size);
        else
            take_record(reader, field->record, items + i * size);
    }
}

static void take_member(Reader *reader, const Field *field, char *member)
{
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_CHANGES:
        *(bool *)member = true;
        break;
    case FIELD_TEXT:
        take_text(reader, member);
        break;
    case FIELD_REF:
        take_ref(reader, member);
        break;
    case FIELD_REFS:
    case FIELD_LIST:
        take_list(reader, field, member);
        break;
    case FIELD_INT:
    case FIELD_GLYPH:
    case FIELD_RGB:
    case FIELD_DICE:
    case FIELD_WORD:
    case FIELD_WORDS:
        for (size_t at = 0, size = value_size(field->type); at < size; at += sizeof(uint32_t))
            memcpy(member + at, &(uint32_t){take_number(reader)}, sizeof(uint32_t));
        break;
    }
}

static void take_record(Reader *reader, const Record *record, char *value)
{
    for (uint32_t place; (place = take_number(reader)) != 0;) {
        const Field *const field = &record->fields[place - 1];
        take_member(reader, field, value + field->offset);
    }
}

void image_read(const uint8_t *image, const Section *sections, void *root, Arena *arena)
{
    int32_t count = 0;
    while (sections[count].name)
        count++;
    Reader reader = {image, ARENA_NEW(arena, Room, count), arena};
    for (int32_t i = 0; i < count; i++) {
        Room *const room = &reader.rooms[i];
        char *const member = (char *)root + sections[i].offset;
        *room = (Room){member, take_number(&reader), sections[i].record->size};
        if (sections[i].single)
            continue;
        room->first = arena_take(arena, room->count * room->size);
        memcpy(member, &(AnyList){room->first, (int32_t)room->count}, sizeof(AnyList));
    }
    for (int32_t i = 0; i < count; i++) {
        const Room room = reader.rooms[i];
        for (size_t j = 0; j < room.count; j++) {
            if (!sections[i].single)
                take_text(&reader, room.first + j * room.size);
            take_record(&reader, sections[i].record, room.first + j * room.size);
        }
    }
}
