#include "base/arena.h"
#include "base/mem.h"

#include "support/test.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

static void arena_pieces_are_zeroed_aligned_and_apart(void **state)
{
    (void)state;
    const size_t sizes[] = {1, 7, 30000, 100000, 5000, 33};
    uint8_t *pieces[COUNT_OF(sizes)];
    Arena arena = {0};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        pieces[i] = arena_take(&arena, sizes[i]);
        assert_int_equal((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        assert_true(pieces[i][0] == 0 && pieces[i][sizes[i] - 1] == 0);
        memset(pieces[i], i + 1, sizes[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(sizes); i++)
        assert_true(pieces[i][0] == i + 1 && pieces[i][sizes[i] - 1] == i + 1);
    assert_string_equal(arena_text(&arena, "goblin", 3), "gob");
    arena_free(&arena);
    assert_null(arena.newest);
}

static void a_vector_keeps_its_order(void **state)
{
    (void)state;
    VEC_OF(int32_t) numbers = {0};
    for (int32_t i = 0; i < 100; i++)
        VEC_PUSH(&numbers, i);
    VEC_REMOVE(&numbers, 99);
    VEC_REMOVE(&numbers, 40);
    assert_int_equal(numbers.count, 98);
    for (int32_t i = 0; i < numbers.count; i++)
        assert_int_equal(numbers.at[i], i + (i >= 40));
    free(numbers.at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_pieces_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_vector_keeps_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
