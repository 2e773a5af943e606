#include "catalog/item.h"
#include "support/test.h"

static const ItemKind ARROW = {.name = "arrow", .type = ITEM_MISSILE, .damage = {1, 2, 0}};
static const ItemKind DART = {.name = "dart", .type = ITEM_MISSILE, .damage = {1, 6, 0}};
static const ItemKind BOW = {.name = "bow", .type = ITEM_BOW, .ammo = &ARROW, .range = 9};
static const ItemKind KNIFE = {.name = "knife", .plural = "knives", .type = ITEM_WEAPON};

static int32_t add(Pack *pack, const ItemKind *kind, int32_t count)
{
    return pack_add(pack, &(Item){.kind = kind, .count = count});
}

static void stacks_grow_up_to_a_limit(void **state)
{
    (void)state;
    Pack pack = pack_empty();
    assert_int_equal(add(&pack, &DART, STACK_MAX - 1), 0);
    assert_int_equal(add(&pack, &DART, 1), 0);
    assert_int_equal(pack.slots[0].count, STACK_MAX);
    assert_int_equal(add(&pack, &DART, 1), 1);
}

static void a_full_pack_takes_only_what_stacks(void **state)
{
    (void)state;
    Pack pack = pack_empty();
    add(&pack, &DART, 1);
    for (int32_t slot = 1; slot < PACK_SLOTS; slot++)
        assert_int_equal(add(&pack, &KNIFE, 1), slot);
    assert_int_equal(add(&pack, &ARROW, 1), NO_SLOT);
    assert_int_equal(add(&pack, &DART, 1), 0);
}

static void taking_leaves_other_slots_alone_and_unequips(void **state)
{
    (void)state;
    Pack pack = pack_empty();
    pack.equipped[ITEM_WEAPON] = add(&pack, &KNIFE, 1);
    add(&pack, &DART, 5);
    assert_int_equal(pack_take(&pack, 1, 2).count, 2);
    assert_int_equal(pack.slots[1].count, 3);
    assert_true(pack_is_equipped(&pack, 0));
    assert_ptr_equal(pack_take(&pack, 0, 1).kind, &KNIFE);
    assert_null(pack_equipped(&pack, ITEM_WEAPON));
    assert_int_equal(pack_find(&pack, &DART), 1);
    assert_int_equal(add(&pack, &ARROW, 1), 0);
}

static void the_quiver_prefers_what_the_bow_shoots(void **state)
{
    (void)state;
    const Catalog catalog = {.rules.throw_range = 4};
    Pack pack = pack_empty();
    assert_int_equal(pack_quiver(&pack), NO_SLOT);
    const int32_t arrows = add(&pack, &ARROW, 5);
    const int32_t darts = add(&pack, &DART, 5);
    const int32_t bow = add(&pack, &BOW, 1);
    assert_int_equal(pack_quiver(&pack), darts);
    pack.equipped[ITEM_BOW] = bow;
    assert_int_equal(pack_quiver(&pack), arrows);
    assert_int_equal(pack_range(&pack, arrows, &catalog), 9);
    assert_int_equal(pack_range(&pack, darts, &catalog), 4);
}

static void names_read_as_english(void **state)
{
    (void)state;
    const ItemKind egg = {.name = "egg", .plural = "", .type = ITEM_FOOD};
    const ItemKind mail = {.name = "mail", .type = ITEM_ARMOUR};
    const ItemKind shell = {.name = "Shell", .type = ITEM_RELIC};
    assert_string_equal(item_name(&(Item){.kind = &egg, .count = 1}).text, "an egg");
    assert_string_equal(item_name(&(Item){.kind = &egg, .count = 12}).text, "12 eggs");
    assert_string_equal(item_name(&(Item){.kind = &KNIFE, .count = 2}).text, "2 knives");
    assert_string_equal(item_name(&(Item){.kind = &mail, .count = 1, .enchant = 2}).text,
                        "mail +2");
    assert_string_equal(item_name(&(Item){.kind = &shell, .count = 1}).text, "the Shell");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stacks_grow_up_to_a_limit),
        cmocka_unit_test(a_full_pack_takes_only_what_stacks),
        cmocka_unit_test(taking_leaves_other_slots_alone_and_unequips),
        cmocka_unit_test(the_quiver_prefers_what_the_bow_shoots),
        cmocka_unit_test(names_read_as_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
