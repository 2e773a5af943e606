#include "base/idmap.h"
#include "base/rng.h"

#include "support/test.h"

enum { IDS = 600, CHANGES = 20000 };

static void an_empty_map_holds_nothing(void **state)
{
    (void)state;
    IdMap map = {0};
    assert_null(idmap_get(&map, 1));
    idmap_put(&map, 1, &map);
    assert_null(idmap_get(&map, 0));
    idmap_free(&map);
    assert_null(idmap_get(&map, 1));
}

static void assert_matches(const IdMap *map, const bool *present)
{
    uint32_t count = 0;
    for (uint64_t id = 1; id <= IDS; id++) {
        assert_ptr_equal(idmap_get(map, id), present[id] ? &present[id] : NULL);
        count += present[id];
    }
    assert_int_equal(map->count, count);
}

static void churn_matches_a_plain_table(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, STREAM_TOOL, 0, 0);
    IdMap map = {0};
    bool present[IDS + 1] = {0};
    for (int32_t change = 0; change < CHANGES; change++) {
        const uint64_t id = (uint64_t)rng_between(&rng, 1, IDS);
        if (present[id])
            idmap_remove(&map, id);
        else
            idmap_put(&map, id, &present[id]);
        present[id] = !present[id];
        if (change % 50 == 0)
            assert_matches(&map, present);
    }
    assert_in_range(map.capacity, 1, 4 * IDS);
    idmap_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_map_holds_nothing),
        cmocka_unit_test(churn_matches_a_plain_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
