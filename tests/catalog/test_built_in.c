/* The catalog that the build has made ready is the one that parsing gives. */
#include "catalog/built_in.h"
#include "schema/field_json.h"
#include "schema/loader.h"
#include "support/test.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const void *pointer_at(const void *member)
{
    const void *pointer = NULL;
    assert(member);
    memcpy((void *)&pointer, member, sizeof pointer);
    return pointer;
}

typedef struct {
    const Catalog *parsed, *ready;
    int32_t members; /* compared so far */
} Comparison;

/* The entry of the ready catalog that has the id of this parsed one. */
static const void *counterpart(const Comparison *both, const char *section_name, const void *entry)
{
    const Section *section = CATALOG_SECTIONS;
    while (strcmp(section->name, section_name) != 0)
        section++;
    const void *found = NULL;
    for (int32_t i = 0; entry && (found = field_json_entry(section, both->ready, i)); i++)
        if (strcmp(field_json_id(found), field_json_id(entry)) == 0)
            break;
    return found;
}

static void compare_record(Comparison *both, const Record *record, const char *parsed,
                           const char *ready, size_t id_size);

static void compare_list(Comparison *both, const Field *field, const AnyList *parsed,
                         const AnyList *ready)
{
    const size_t size = field->type == FIELD_REFS ? sizeof(void *) : field->record->size;
    assert_int_equal(parsed->count, ready->count);
    assert_int_equal(parsed->at == NULL, ready->at == NULL);
    for (size_t at = 0; at < (size_t)parsed->count * size; at += size) {
        const char *const a = (const char *)parsed->at + at;
        const char *const b = (const char *)ready->at + at;
        if (field->type == FIELD_REFS)
            assert_ptr_equal(counterpart(both, field->section, pointer_at(a)), pointer_at(b));
        else
            compare_record(both, field->record, a, b, 0);
    }
}

/* Pointers are followed. Every other byte must be the same, even one that no field describes. */
static void compare_record(Comparison *both, const Record *record, const char *parsed,
                           const char *ready, size_t id_size)
{
    assert(parsed && ready);
    char *const rest = memcpy(mem_zeroed(1, record->size), parsed, record->size);
    memcpy(rest, ready, id_size);
    for (const Field *field = record->fields; field->key; field++, both->members++) {
        const void *const a = parsed + field->offset;
        const void *const b = ready + field->offset;
        if (field->type == FIELD_TEXT)
            assert_string_equal(pointer_at(a), pointer_at(b));
        else if (field->type == FIELD_REF)
            assert_ptr_equal(counterpart(both, field->section, pointer_at(a)), pointer_at(b));
        else if (field->type == FIELD_REFS || field->type == FIELD_LIST)
            compare_list(both, field, a, b);
        else
            continue;
        memcpy(rest + field->offset, b, value_size(field->type));
    }
    assert_memory_equal(rest, ready, record->size);
    free(rest);
}

static void compare_section(Comparison *both, const Section *section)
{
    if (section->single) {
        compare_record(both, section->record, (const char *)both->parsed + section->offset,
                       (const char *)both->ready + section->offset, 0);
        return;
    }
    int32_t i = 0;
    for (const void *parsed; (parsed = field_json_entry(section, both->parsed, i)); i++) {
        const void *const ready = field_json_entry(section, both->ready, i);
        assert_non_null(ready);
        assert_string_equal(field_json_id(parsed), field_json_id(ready));
        compare_record(both, section->record, parsed, ready, sizeof(char *));
    }
    assert_null(field_json_entry(section, both->ready, i));
}

static void the_ready_catalog_is_the_parsed_one(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const parsed = catalog_load_mods(CATALOG_BUILT_IN, (Sources){0}, &diagnostics);
    Catalog *const ready = built_in_catalog();
    Comparison both = {parsed, ready};
    assert_non_null(parsed);
    assert_int_equal(diagnostics.warnings.count, 0);
    for (const Section *section = CATALOG_SECTIONS; section->name; section++)
        compare_section(&both, section);
    assert_true(both.members > 10000);
    assert_true(variant_is_plain(&ready->variant));
    assert_int_equal(ready->sources.count, parsed->sources.count);
    assert_true(built_in_leads(ready->sources) && built_in_leads(parsed->sources));
    catalog_free(ready);
    catalog_free(parsed);
}

static void other_files_are_not_taken_for_the_built_in_ones(void **state)
{
    (void)state;
    const int32_t count = CATALOG_BUILT_IN.count;
    const Source original = CATALOG_BUILT_IN.at[count - 1];
    Source *const files = MEM_NEW(Source, count + 1);
    memcpy(files, CATALOG_BUILT_IN.at, (size_t)count * sizeof *files);
    Source *const last = &files[count - 1];
    assert_true(built_in_leads((Sources){files, count + 1}));
    assert_false(built_in_leads((Sources){files, count - 1}));
    last->name = strrchr(original.name, '/') + 1;
    assert_true(built_in_leads((Sources){files, count}));
    last->name = "other.yaml";
    assert_false(built_in_leads((Sources){files, count}));
    *last = original;
    last->size--;
    assert_false(built_in_leads((Sources){files, count}));
    Bytes changed = {0};
    bytes_append(&changed, original.bytes, original.size);
    changed.at[changed.count - 1] ^= 1;
    *last = (Source){original.name, changed.at, changed.count};
    assert_false(built_in_leads((Sources){files, count}));
    bytes_free(&changed);
    free(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ready_catalog_is_the_parsed_one),
        cmocka_unit_test(other_files_are_not_taken_for_the_built_in_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
