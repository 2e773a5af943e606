/* Where effects reach and how they read, and the perks that are offered. */
#include "catalog/talents.h"
#include "support/test.h"

static void an_effect_covers_its_target_its_area_or_its_line(void **state)
{
    (void)state;
    const Point from = point(10, 10);
    const Point at = point(16, 13);
    Effect effect = {EFFECT_HARM, ON_TARGET, .radius = 2};
    assert_true(effect_covers(&effect, from, at, at));
    assert_false(effect_covers(&effect, from, at, point(16, 12)));
    effect.on = ON_ALL;
    assert_true(effect_covers(&effect, from, at, point(12, 11)));
    assert_false(effect_covers(&effect, from, at, at));
    effect.around = AROUND_TARGET;
    assert_true(effect_covers(&effect, from, at, point(18, 13)));
    assert_false(effect_covers(&effect, from, at, point(19, 13)));
    effect.around = AROUND_LINE;
    assert_true(effect_covers(&effect, from, at, point(14, 12)));
    assert_false(effect_covers(&effect, from, at, point(14, 10)));
    assert_false(effect_covers(&effect, from, at, point(18, 14)));
    assert_false(effect_covers(&effect, from, at, point(8, 9)));
}

static void a_mod_s_name_in_a_description_stays_text(void **state)
{
    (void)state;
    const StatusKind status = {.name = "%n{amount}", .verb = ""};
    const Effect effect = {EFFECT_STATUS,       ON_FOES,          AROUND_SELF, 2, 50,
                           .amount = {1, 4, 5}, .status = &status};
    assert_string_equal(
        effect_sentence(&effect, &(Voice){"you", "you"}).text,
        "With a 50% chance for each, leaves all foes within 2 cells %n{amount} for 6-9 turns");
}

static void a_description_agrees_with_its_amount(void **state)
{
    (void)state;
    const MonsterKind leech = {.name = "leech", .plural = ""};
    const ItemKind knife = {.name = "knife", .plural = "knives"};
    const struct {
        Effect effect;
        const char *text;
    } cases[] = {
        {{EFFECT_SHOVE, .amount = {.bonus = 1}}, "Pushes the target back 1 cell"},
        {{EFFECT_SHOVE, .amount = {.bonus = 2}}, "Pushes the target back 2 cells"},
        {{EFFECT_SUMMON, .amount = {.bonus = 1}, .monster = &leech}, "Summons a leech"},
        {{EFFECT_SUMMON, .amount = {1, 3}, .monster = &leech}, "Summons 1-3 leeches"},
        {{EFFECT_GIVE, .amount = {.bonus = 2}, .item = &knife},
         "Makes 2 knives appear on the ground"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Effect effect = cases[i].effect;
        effect.chance = 100;
        assert_string_equal(effect_sentence(&effect, &(Voice){"you", "the target"}).text,
                            cases[i].text);
    }
}

static void only_perks_that_may_be_taken_are_offered(void **state)
{
    (void)state;
    static const Perk first = {.ranks = 1};
    static const Perk second = {.ranks = 1, .needs = &first};
    static const Perk late = {.ranks = 1, .from_level = 3};
    static const Perk *const perks[] = {&first, &second, &late};
    const HeroClass hero_class = {.perks = {perks, COUNT_OF(perks)}};
    assert_int_equal(talents_offers(&(Talents){0}, &hero_class, 3, 1).count, 0);
    Offers offers = talents_offers(&(Talents){.owed = 2}, &hero_class, 3, 1);
    assert_int_equal(offers.count, 1);
    assert_ptr_equal(offers.at[0], &first);
    offers = talents_offers(&(Talents){{{&first}}, 1, 1}, &hero_class, 3, 1);
    assert_int_equal(offers.count, 2);
    assert_ptr_equal(offers.at[0], &second);
    assert_ptr_equal(offers.at[1], &late);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_covers_its_target_its_area_or_its_line),
        cmocka_unit_test(a_mod_s_name_in_a_description_stays_text),
        cmocka_unit_test(a_description_agrees_with_its_amount),
        cmocka_unit_test(only_perks_that_may_be_taken_are_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
