#include "catalog/fighter.h"
#include "support/test.h"

static void expect_fighter(Fighter fighter, Fighter wanted)
{
    assert_memory_equal(&fighter, &wanted, sizeof fighter);
}

static void a_status_is_lengthened_and_never_pushed_out(void **state)
{
    (void)state;
    static const StatusKind kinds[STATUSES_MAX + 1] = {[2].bonus.conditions = CONDITION_BLIND};
    Statuses statuses = {0};
    for (int32_t i = 0; i < STATUSES_MAX; i++)
        assert_true(statuses_add(&statuses, &kinds[i], i == 2 ? 1 : 5));
    assert_false(statuses_add(&statuses, &kinds[0], 9));
    assert_false(statuses_add(&statuses, &kinds[0], 3));
    assert_int_equal(statuses.at[0].turns, 9);
    assert_true(statuses_have(&statuses, CONDITION_BLIND | CONDITION_AFRAID));
    assert_false(statuses_add(&statuses, &kinds[STATUSES_MAX], 5));
    assert_int_equal(statuses.count, STATUSES_MAX);
    assert_true(statuses_have(&statuses, CONDITION_BLIND));
}

static void paces_multiply_within_bounds_and_the_rest_add(void **state)
{
    (void)state;
    const StatusKind quick = {.bonus = {.pace = 50, .iq = 10, .conditions = CONDITION_NIMBLE}};
    const StatusKind slow = {.bonus.pace = 400};
    const MonsterKind kind = {.conditions = CONDITION_FLYING};
    const Bonus hasted =
        bonus_of_monster(&kind, &(Statuses){.at = {{&quick, 1}, {&quick, 1}}, .count = 2});
    const Bonus slowed =
        bonus_of_monster(&kind, &(Statuses){.at = {{&slow, 1}, {&slow, 1}}, .count = 2});
    assert_int_equal(bonus_pace(&hasted, 1000), 250);
    assert_int_equal(bonus_pace(&hasted, 250), FASTEST_ACTION_MS);
    assert_int_equal(bonus_pace(&slowed, 10000), SLOWEST_ACTION_MS);
    assert_int_equal(hasted.iq, 20);
    assert_int_equal(hasted.conditions, CONDITION_FLYING | CONDITION_NIMBLE);
}

static void statuses_bend_a_monster(void **state)
{
    (void)state;
    const MonsterKind kind = {.accuracy = 80,
                              .evasion = 5,
                              .armour = 2,
                              .damage = {1, 4, 0},
                              .shot_damage = {2, 6, 0},
                              .attack_ms = 200};
    const StatusKind curse = {
        .bonus = {.pace = 150, .accuracy = -20, .evasion = 1, .armour = -9, .power = 7, .aim = 3}};
    expect_fighter(fighter_of_monster(&kind, &(Statuses){0}, false),
                   (Fighter){80, 5, 2, {1, 4, 0}, 200});
    expect_fighter(fighter_of_monster(&kind, &(Statuses){.at = {{&curse, 1}}, .count = 1}, true),
                   (Fighter){60, 6, 0, {2, 6, 3}, 300});
}

static void level_and_equipment_make_the_hero(void **state)
{
    (void)state;
    const HeroClass hero_class = {.accuracy = 80,
                                  .accuracy_per_level = 2,
                                  .evasion = 10,
                                  .levels_per_power = 3,
                                  .damage = {1, 2, 0}};
    const ItemKind sword = {
        .type = ITEM_WEAPON, .damage = {1, 8, 1}, .bonus = {100, .accuracy = 5}, .attack_ms = 300};
    const ItemKind mail = {.type = ITEM_ARMOUR, .bonus = {100, .armour = 4, .evasion = -3}};
    const ItemKind ring = {.type = ITEM_RING, .bonus = {100, .evasion = 10}};
    const Perk strong = {.bonus = {100, .power = 100}};
    Pack pack = pack_empty();
    const int32_t hand = pack_add(&pack, &(Item){.kind = &sword, .count = 1, .enchant = 2});
    const int32_t body = pack_add(&pack, &(Item){.kind = &mail, .count = 1, .enchant = 1});
    const int32_t finger = pack_add(&pack, &(Item){.kind = &ring, .count = 1, .enchant = 2});
    Bonus bonus = bonus_of_hero(&pack, &(Talents){0}, &(Statuses){0});
    expect_fighter(fighter_of_hero(&hero_class, 1, &bonus, NULL),
                   (Fighter){80, 10, 0, {1, 2, 0}, TURN_MS});
    pack.equipped[ITEM_WEAPON] = hand;
    pack.equipped[ITEM_ARMOUR] = body;
    pack.equipped[ITEM_RING] = finger;
    bonus = bonus_of_hero(&pack, &(Talents){{{&strong}}, 1}, &(Statuses){0});
    expect_fighter(fighter_of_hero(&hero_class, 6, &bonus, &pack.slots[hand]),
                   (Fighter){99, 37, 5, {1, 8, 105}, 300});
}

static void no_blow_is_certain_or_hopeless(void **state)
{
    (void)state;
    const Fighter defender = {.evasion = 20};
    assert_int_equal(fighter_hit_percent(&(Fighter){.accuracy = 80}, &defender), 60);
    assert_in_range(fighter_hit_percent(&(Fighter){.accuracy = 0}, &defender), 1, 59);
    assert_in_range(fighter_hit_percent(&(Fighter){.accuracy = 1000}, &defender), 61, 99);
}

static void rolls_agree_with_what_is_shown(void **state)
{
    (void)state;
    const Fighter attacker = {.damage = {2, 6, 4}};
    const Fighter defender = {.armour = 5};
    Rng rng = {1};
    int32_t worst = 0;
    int32_t total = 0;
    for (int32_t i = 0; i < 10000; i++) {
        const int32_t damage = fighter_roll_damage(&attacker, &defender, &rng);
        worst = max_i32(worst, damage);
        total += damage;
    }
    assert_int_equal(fighter_worst_damage(&attacker, &defender), worst);
    assert_int_equal(fighter_mean_damage(&attacker, &defender), 75);
    assert_in_range(total, 74000, 76000);
    assert_int_equal(fighter_roll_damage(&attacker, &(Fighter){.armour = 100}, &rng), 1);
}

static void each_level_costs_more_than_the_last(void **state)
{
    (void)state;
    const Catalog catalog = {.rules.level_experience = 1000};
    assert_int_equal(fighter_experience_for(&catalog, 1), 1000);
    for (int32_t level = 2; level <= HERO_LEVEL_MAX; level++)
        assert_true(fighter_experience_for(&catalog, level) >
                    fighter_experience_for(&catalog, level - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_status_is_lengthened_and_never_pushed_out),
        cmocka_unit_test(paces_multiply_within_bounds_and_the_rest_add),
        cmocka_unit_test(statuses_bend_a_monster),
        cmocka_unit_test(level_and_equipment_make_the_hero),
        cmocka_unit_test(no_blow_is_certain_or_hopeless),
        cmocka_unit_test(rolls_agree_with_what_is_shown),
        cmocka_unit_test(each_level_costs_more_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
