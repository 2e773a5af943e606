/* Reads the fields of one record: matches keys to rows, and fills in the defaults. */
#include "schema/loader.h"

#include <assert.h>
#include <string.h>

/* There are more slots than fields, so a probe always ends at an empty slot. */
enum { KEY_SLOTS = 2 * RECORD_FIELDS_MAX };

/* Made once for each record, since a catalog has thousands of values of a few records. */
typedef struct {
    const Field *by_key[KEY_SLOTS]; /* open addressing, by text_hash() */
    char *defaults;                 /* a value of the record */
    FieldSet parsed;                /* the fields whose defaults are in `defaults` */
} FieldTable;

static FieldTable *table_of(Loader *loader, const Record *record)
{
    FieldTable *table = idmap_get(&loader->tables, (uintptr_t)record);
    if (table)
        return table;
    table = ARENA_NEW(&loader->scratch, FieldTable, 1);
    table->defaults = arena_take(&loader->scratch, record->size);
    for (const Field *field = record->fields; field->key; field++) {
        assert(field - record->fields < RECORD_FIELDS_MAX);
        uint64_t slot = text_hash(field->key);
        while (table->by_key[slot % KEY_SLOTS])
            slot++;
        table->by_key[slot % KEY_SLOTS] = field;
    }
    idmap_put(&loader->tables, (uintptr_t)record, table);
    return table;
}

static const Field *find_field(const FieldTable *table, const char *key, uint64_t hash)
{
    const Field *field = NULL;
    while ((field = table->by_key[hash++ % KEY_SLOTS]) && !text_same(key, field->key))
        continue;
    return field;
}

static void refuse_key(Loader *loader, const Record *record, const Node *pair, bool is_entry)
{
    if (text_same(pair->key, "<<")) {
        diagnostics_add(loader->diagnostics, pair->key_place, "YAML's \"<<\" is not read; %s",
                        is_entry ? "copy an entry with \"like: its_id\"" : "write the fields out");
        return;
    }
    Choices choices = {{.typed = pair->key}};
    for (const Field *field = record->fields; field->key; field++)
        value_offer(&choices, field->key);
    if (is_entry) {
        value_offer(&choices, "like");
        value_offer(&choices, "new");
    }
    if (record->is_lenient)
        diagnostics_warn(loader->diagnostics, pair->key_place, "unknown %s \"%.60s\" is ignored%s",
                         record->noun, pair->key,
                         choices.nearest.best
                             ? phrase("; did you mean \"%s\"?", choices.nearest.best).text
                             : "");
    else
        value_refuse_word(loader, pair->key_place, phrase("%s field", record->noun).text, &choices);
}

static void set_default(Loader *loader, const Record *record, FieldTable *table, const Field *field,
                        void *value, Place place)
{
    if (!table->parsed.has[field - record->fields] &&
        (*field->fallback || field->type == FIELD_TEXT))
        value_read(loader, field,
                   &(Node){.kind = NODE_TEXT, .place = place, .text = field->fallback},
                   table->defaults);
    table->parsed.has[field - record->fields] = true;
    memcpy((char *)value + field->offset, table->defaults + field->offset, value_size(field->type));
}

void field_read_all(Loader *loader, const Record *record, void *value, const Node *map,
                    bool is_entry, FieldSet *given)
{
    FieldTable *const table = table_of(loader, record);
    FieldSet here = {.all = false};
    for (const Node *pair = map->first; pair && !loader->diagnostics->overflowed;
         pair = pair->next) {
        const Field *const field = find_field(table, pair->key, pair->key_hash);
        const bool is_first = field && !here.has[field - record->fields];
        const Node *const first = is_first ? pair : node_get(map, pair->key);
        if (first != pair) {
            diagnostics_add(loader->diagnostics, pair->key_place,
                            "\"%.60s\" is already given on line %d; remove one of the two",
                            pair->key, first->key_place.line);
        } else if (field) {
            for (int32_t j = 0; j < COUNT_OF(field->resets) && field->resets[j]; j++) {
                const Field *const reset =
                    find_field(table, field->resets[j], text_hash(field->resets[j]));
                if (reset && !here.has[reset - record->fields])
                    set_default(loader, record, table, reset, value, pair->place);
            }
            value_read(loader, field, pair, value);
            audit_note_origin(loader, (char *)value + field->offset, pair->key_place);
            here.has[field - record->fields] = given->has[field - record->fields] = true;
        } else if (!is_entry || !(text_same(pair->key, "like") || text_same(pair->key, "new"))) {
            refuse_key(loader, record, pair, is_entry);
        }
    }
}

void field_finish_record(Loader *loader, const Record *record, void *value, Place place,
                         const FieldSet *given)
{
    FieldTable *const table = table_of(loader, record);
    for (const Field *field = record->fields; field->key; field++) {
        if (given->all || given->has[field - record->fields] ||
            (!field->fallback && loader->partial))
            continue;
        if (!field->fallback)
            diagnostics_add(loader->diagnostics, place, "this %s needs \"%s\" (%s)", record->noun,
                            field->key, field->help);
        else if (*field->fallback || field->type == FIELD_TEXT)
            set_default(loader, record, table, field, value, place);
    }
    if (record->check || record->review)
        VEC_PUSH(&loader->checks, ((PendingCheck){record, value, place, loader->entry}));
}
