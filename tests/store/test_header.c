/* A header gives back the data that it was written from, whichever part of it was compressed during
 * the build. */
#include "catalog/built_in.h"
#include "store/header.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char MOD[] = "rules: {hero_name: Modded}\n";
static const Source MOD_FILE = {"mods/mod.yaml", (const uint8_t *)MOD, sizeof MOD - 1};

/* Returns the catalog that is read back, and frees the one that is given. */
static Catalog *through_a_header(Catalog *catalog)
{
    RunHeader header = {.rules_version = RULES_VERSION, .seed = 7};
    RecordFile file = {0};
    Error error = {""};
    assert_non_null(catalog);
    text_format(header.class_id, sizeof header.class_id, "%s", catalog->classes.at[0].id);
    header_put(&file.bytes, &header, catalog);
    records_scan(&file);
    header.seed = 0;
    Catalog *const read = header_get(&file, &header, &(bool){false}, &error);
    assert_string_equal(error.text, "");
    assert_int_equal(header.seed, 7);
    assert_int_equal(read->sources.count, catalog->sources.count);
    for (int32_t i = 0; i < read->sources.count; i++) {
        const Source *const given = &catalog->sources.at[i];
        assert_non_null(strstr(given->name, read->sources.at[i].name));
        assert_int_equal(read->sources.at[i].size, given->size);
        assert_memory_equal(read->sources.at[i].bytes, given->bytes, (size_t)given->size);
    }
    records_free(&file);
    catalog_free(catalog);
    return read;
}

static void the_built_in_data_comes_back_without_being_parsed(void **state)
{
    (void)state;
    Catalog *const read = through_a_header(built_in_catalog());
    assert_ptr_equal(read->sources.at, CATALOG_BUILT_IN.at);
    catalog_free(read);
}

static void a_mod_comes_back_after_the_built_in_data(void **state)
{
    (void)state;
    Catalog *const read =
        through_a_header(catalog_load_with((Sources){&MOD_FILE, 1}, &(Diagnostics){0}));
    assert_string_equal(read->rules.hero_name, "Modded");
    catalog_free(read);
}

static void the_data_of_another_build_is_kept_as_it_was(void **state)
{
    (void)state;
    const int32_t count = CATALOG_BUILT_IN.count;
    Source *const files = MEM_NEW(Source, count);
    memcpy(files, CATALOG_BUILT_IN.at, (size_t)count * sizeof *files);
    Source *const last = &files[count - 1];
    Bytes text = {0};
    bytes_append(&text, last->bytes, last->size);
    bytes_append(&text, "---\n", 4);
    bytes_append(&text, MOD_FILE.bytes, MOD_FILE.size);
    *last = (Source){last->name, text.at, text.count};
    Catalog *const read =
        through_a_header(catalog_load((Sources){files, count}, &(Diagnostics){0}));
    assert_string_equal(read->rules.hero_name, "Modded");
    catalog_free(read);
    bytes_free(&text);
    free(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_data_comes_back_without_being_parsed),
        cmocka_unit_test(a_mod_comes_back_after_the_built_in_data),
        cmocka_unit_test(the_data_of_another_build_is_kept_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
