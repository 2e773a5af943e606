#include "support/test.h"
#include "threads/buffer.h"

#include <stdlib.h>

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
        cmocka_unit_test(a_buffer_in_use_outlives_the_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
