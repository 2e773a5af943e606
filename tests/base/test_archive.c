#include "base/archive.h"
#include "base/mem.h"

#include "support/test.h"

#include <string.h>

typedef struct {
    uint64_t id;
    uint32_t flags;
    int64_t time;
    int32_t health;
    bool awake;
    Point at;
    Dir facing;
    char name[16];
    uint8_t raw[3];
    int32_t added; /* in version 2 */
} Sample;

static const Sample SAMPLE = {UINT64_MAX, UINT32_MAX, INT64_MIN,     -7, true, {9, 4},
                              DIR_SW,     "Zoë",      {0, 128, 255}, 42};

static void sample_archive(Archive *archive, Sample *sample, int32_t current)
{
    const int32_t version = archive_version(archive, "sample", current);
    archive_u64(archive, &sample->id);
    archive_u32(archive, &sample->flags);
    archive_i64(archive, &sample->time, INT64_MIN, INT64_MAX);
    archive_i32(archive, &sample->health, -10, 10);
    archive_bool(archive, &sample->awake);
    archive_point(archive, &sample->at, (Rect){0, 0, 10, 5});
    ARCHIVE_AS(archive, Dir, sample->facing, DIR_NONE);
    archive_text(archive, sample->name, sizeof sample->name);
    archive_raw(archive, sample->raw, COUNT_OF(sample->raw));
    if (version >= 2)
        archive_i32(archive, &sample->added, 0, 100);
}

static Bytes saved(Sample sample, int32_t version)
{
    Bytes bytes = {0};
    Archive saver = archive_saver(&bytes);
    sample_archive(&saver, &sample, version);
    return bytes;
}

/* Saves as one version of a program, and loads as another. */
static Archive reload(Sample sample, int32_t writer, int32_t reader, Sample *loaded)
{
    Bytes bytes = saved(sample, writer);
    Archive loader = archive_loader(bytes.at, bytes.count);
    *loaded = (Sample){0};
    sample_archive(&loader, loaded, reader);
    bytes_free(&bytes);
    return loader;
}

static uint64_t hash_of(Sample sample, int32_t version)
{
    Archive hasher = archive_hasher();
    sample_archive(&hasher, &sample, version);
    return hasher.hash;
}

static void every_field_comes_back(void **state)
{
    (void)state;
    Sample loaded;
    const Archive loader = reload(SAMPLE, 2, 2, &loaded);
    assert_false(loader.failed);
    assert_int_equal(loader.left, 0);
    assert_true(loaded.id == UINT64_MAX && loaded.flags == UINT32_MAX && loaded.time == INT64_MIN);
    assert_true(loaded.health == -7 && loaded.awake && loaded.facing == DIR_SW);
    assert_true(point_equal(loaded.at, SAMPLE.at));
    assert_string_equal(loaded.name, SAMPLE.name);
    assert_memory_equal(loaded.raw, SAMPLE.raw, sizeof loaded.raw);
    assert_int_equal(loaded.added, 42);
}

static void the_encoding_is_fixed(void **state)
{
    (void)state;
    Bytes bytes = {0};
    Archive saver = archive_saver(&bytes);
    archive_u64(&saver, &(uint64_t){300});
    archive_number(&saver, -1, -9, 9);
    archive_number(&saver, 1, -9, 9);
    assert_int_equal(bytes.count, 4);
    assert_memory_equal(bytes.at, "\xac\x02\x01\x02", 4);
    bytes_free(&bytes);
}

static void every_truncation_fails(void **state)
{
    (void)state;
    Bytes bytes = saved(SAMPLE, 2);
    for (int32_t size = 0; size < bytes.count; size++) {
        Sample loaded = {0};
        Archive loader = archive_loader(bytes.at, size);
        sample_archive(&loader, &loaded, 2);
        assert_true(loader.failed && !loader.too_new && loader.left >= 0);
        assert_string_equal(loader.error.text, "it ends too soon");
    }
    bytes_free(&bytes);
}

static void after_a_broken_limit_values_read_as_their_smallest(void **state)
{
    (void)state;
    for (int32_t health = -11; health <= 11; health += 22) {
        Sample sample = SAMPLE;
        sample.health = health;
        Sample loaded;
        const Archive loader = reload(sample, 2, 2, &loaded);
        assert_string_equal(loader.error.text, "a number is past its limit");
        assert_int_equal(loaded.health, -10);
        assert_true(!loaded.awake && !loaded.name[0] && !loaded.raw[2] && !loaded.added);
    }
}

static void stray_points_and_control_codes_are_refused(void **state)
{
    (void)state;
    Sample loaded;
    Sample sample = SAMPLE;
    sample.at.x = 10;
    assert_true(reload(sample, 2, 2, &loaded).failed);
    sample = SAMPLE;
    sample.name[0] = '\033';
    assert_true(reload(sample, 2, 2, &loaded).failed);
    assert_string_equal(loaded.name, "");
}

static void a_count_cannot_exceed_the_bytes_left(void **state)
{
    (void)state;
    const uint8_t three_items[] = {6, 0, 0, 0};
    Archive whole = archive_loader(three_items, 4);
    assert_int_equal(archive_count(&whole, 0, 100), 3);
    Archive cut = archive_loader(three_items, 3);
    assert_int_equal(archive_count(&cut, 0, 100), 0);
    assert_true(cut.failed);
}

static void a_number_beyond_64_bits_is_refused(void **state)
{
    (void)state;
    uint8_t bytes[11];
    memset(bytes, 0xff, sizeof bytes);
    const uint8_t tenth[] = {0x02, 0x81};
    for (int32_t i = 0; i < COUNT_OF(tenth); i++) {
        bytes[9] = tenth[i];
        Archive loader = archive_loader(bytes, COUNT_OF(bytes));
        archive_u64(&loader, &(uint64_t){0});
        assert_string_equal(loader.error.text, "a number is too long");
    }
}

static void older_versions_load_and_newer_ones_do_not(void **state)
{
    (void)state;
    Sample loaded;
    assert_false(reload(SAMPLE, 1, 2, &loaded).failed);
    assert_true(loaded.health == -7 && loaded.added == 0);
    const Archive newer = reload(SAMPLE, 3, 2, &loaded);
    assert_true(newer.failed && newer.too_new);
    assert_string_equal(newer.error.text, "its sample is of format 3, and this game reads up to 2");
}

static void the_hash_follows_values_and_not_versions(void **state)
{
    (void)state;
    assert_int_equal(hash_of(SAMPLE, 2), hash_of(SAMPLE, 3));
    Sample changed[] = {SAMPLE, SAMPLE, SAMPLE, SAMPLE};
    changed[0].id--;
    changed[1].at = point(SAMPLE.at.y, SAMPLE.at.x);
    changed[2].name[0] = 'z';
    changed[3].added++;
    for (int32_t i = 0; i < COUNT_OF(changed); i++)
        assert_int_not_equal(hash_of(changed[i], 2), hash_of(SAMPLE, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_comes_back),
        cmocka_unit_test(the_encoding_is_fixed),
        cmocka_unit_test(every_truncation_fails),
        cmocka_unit_test(after_a_broken_limit_values_read_as_their_smallest),
        cmocka_unit_test(stray_points_and_control_codes_are_refused),
        cmocka_unit_test(a_count_cannot_exceed_the_bytes_left),
        cmocka_unit_test(a_number_beyond_64_bits_is_refused),
        cmocka_unit_test(older_versions_load_and_newer_ones_do_not),
        cmocka_unit_test(the_hash_follows_values_and_not_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
