/* The field reference and the example mod, as shipped in docs/. */
#include "catalog/catalog.h"
#include "schema/reference.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Bytes read_doc(const char *path)
{
    Bytes text = {0};
    Problem problem;
    if (!bytes_read_file(&text, path, SOURCE_BYTES_MAX, &problem))
        fail_msg("%s", problem.text);
    return text;
}

static void the_field_reference_is_current(void **state)
{
    (void)state;
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    reference_write(CATALOG_SECTIONS, out);
    assert_int_equal(fclose(out), 0);
    Bytes shipped = read_doc("docs/fields.md");
    const bool current = (size_t)shipped.count == size && memcmp(shipped.at, text, size) == 0;
    bytes_free(&shipped);
    free(text);
    if (!current)
        fail_msg("docs/fields.md is out of date: run `make reference`");
}

static void the_example_mod_does_what_it_says(void **state)
{
    (void)state;
    Bytes text = read_doc("docs/examples/scholars.yaml");
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with(
        (Sources){&(Source){"scholars.yaml", text.at, text.count}, 1}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    assert_non_null(catalog);
    const MonsterKind *const skeleton = CATALOG_FIND(catalog->monsters, "skeleton");
    const MonsterKind *const scholar = CATALOG_FIND(catalog->monsters, "bone_scholar");
    const MonsterKind *const lich = CATALOG_FIND(catalog->monsters, "lich");
    assert_int_equal(catalog_bucket(catalog, skeleton->iq), 0);
    assert_int_equal(scholar->glyph, '&');
    assert_ptr_equal(scholar->color, lich->color);
    assert_int_equal(scholar->habitat.from_depth, 2);
    catalog_free(catalog);
    bytes_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_reference_is_current),
        cmocka_unit_test(the_example_mod_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
