#include "support/test.h"
#include "threads/buffer.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL = 100, LARGE = 1000000 };

static PoolReport stats(const BufferPool *pool)
{
    PoolReport report = {0};
    buffer_pool_report(pool, &report);
    return report;
}

static void a_buffer_returns_with_its_last_reference(void **state)
{
    (void)state;
    BufferPool pool = {0};
    Buffer *const buffer = buffer_retain(buffer_acquire(&pool, SMALL));
    buffer_release(buffer);
    buffer_release(NULL);
    assert_int_equal(stats(&pool).in_use, 1);
    buffer_release(buffer);
    assert_int_equal(stats(&pool).in_use, 0);
    assert_ptr_equal(buffer_acquire(&pool, SMALL), buffer);
    buffer_release(buffer);
    buffer_pool_free(&pool);
}

static void an_outgrown_buffer_is_replaced(void **state)
{
    (void)state;
    BufferPool pool = {0};
    buffer_release(buffer_acquire(&pool, SMALL));
    buffer_release(buffer_acquire(&pool, LARGE));
    assert_int_equal(stats(&pool).buffers, 1);
    assert_true(stats(&pool).bytes >= LARGE);
    buffer_pool_free(&pool);
}

static void a_warm_pool_does_not_grow_in_any_order(void **state)
{
    (void)state;
    BufferPool pool = {0};
    buffer_pool_reserve(&pool, 1, LARGE);
    buffer_pool_reserve(&pool, 2, SMALL);
    const PoolReport warm = stats(&pool);
    assert_int_equal(warm.buffers, 2);
    Buffer *const small = buffer_acquire(&pool, SMALL);
    Buffer *const large = buffer_acquire(&pool, LARGE);
    assert_ptr_not_equal(small, large);
    assert_int_equal(stats(&pool).bytes, warm.bytes);
    buffer_release(small);
    buffer_release(large);
    buffer_pool_free(&pool);
}

static void touching_writes_only_to_free_buffers_that_are_large_enough(void **state)
{
    (void)state;
    BufferPool pool = {0};
    Buffer *const held = buffer_acquire(&pool, LARGE);
    Buffer *const large = buffer_acquire(&pool, LARGE);
    Buffer *const small = buffer_acquire(&pool, SMALL);
    for (int32_t i = 0; i < pool.buffers.count; i++)
        memset(pool.buffers.at[i]->bytes, 'x', pool.buffers.at[i]->capacity);
    buffer_release(large);
    buffer_release(small);
    buffer_pool_touch(&pool, LARGE);
    assert_int_equal(*(char *)held->bytes, 'x');
    assert_int_equal(*(char *)small->bytes, 'x');
    assert_int_equal(((char *)large->bytes)[LARGE - 1], 0);
    assert_int_equal(((char *)large->bytes)[LARGE], 'x');
    buffer_release(held);
    buffer_pool_free(&pool);
}

static void a_buffer_in_use_outlives_the_pool(void **state)
{
    (void)state;
    BufferPool pool = {0};
    Buffer *const buffer = buffer_acquire(&pool, SMALL);
    *(char *)buffer->bytes = 'x';
    buffer_pool_free(&pool);
    assert_int_equal(*(char *)buffer->bytes, 'x');
    free(buffer->bytes);
    free(buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_returns_with_its_last_reference),
        cmocka_unit_test(an_outgrown_buffer_is_replaced),
        cmocka_unit_test(a_warm_pool_does_not_grow_in_any_order),
        cmocka_unit_test(touching_writes_only_to_free_buffers_that_are_large_enough),
        cmocka_unit_test(a_buffer_in_use_outlives_the_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
