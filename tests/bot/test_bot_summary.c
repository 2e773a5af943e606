#include "app/bot_summary.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const HeroClass FIRST = {.id = "first"};
static const HeroClass SECOND = {.id = "second"};

static void add(BotSummary *summary, const HeroClass *hero_class, Outcome outcome, int32_t depth,
                const char *cause)
{
    bot_summary_add(
        summary, hero_class,
        &(BotGameResult){.outcome = outcome, .deepest = depth, .cause = phrase("%s", cause)});
}

/* Frees the standings. The caller frees the text. */
static char *printed(BotSummary *summary)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    assert_non_null(out);
    bot_summary_print(summary, out);
    fclose(out);
    bot_summary_free(summary);
    return text;
}

static void games_are_summed_by_class_depth_and_cause(void **state)
{
    (void)state;
    BotSummary summary = {0};
    add(&summary, &FIRST, OUTCOME_DIED, 7, "a fall");
    add(&summary, &FIRST, OUTCOME_WON, 18, "");
    add(&summary, &SECOND, OUTCOME_DIED, 7, "hunger");
    add(&summary, &SECOND, OUTCOME_DIED, 2, "hunger");
    add(&summary, &SECOND, OUTCOME_NONE, 3, "");
    char *const text = printed(&summary);
    assert_string_equal(text, "\ngames    won   died  stuck  win rate  class\n"
                              "    2      1      1      0     50.0%  first\n"
                              "    3      0      2      1      0.0%  second\n"
                              "\ndepth  deaths  of games\n"
                              "    2       1     20.0%\n"
                              "    7       2     40.0%\n"
                              "\ndeaths  of deaths  cause\n"
                              "     2      66.7%  hunger\n"
                              "     1      33.3%  a fall\n"
                              "\nGames 5: won 1, died 3, stuck 1.\n");
    free(text);
}

static void rare_causes_share_a_line(void **state)
{
    (void)state;
    BotSummary summary = {0};
    for (int32_t i = 0; i < 20; i++)
        add(&summary, &FIRST, OUTCOME_DIED, 1, phrase("cause %d", i).text);
    char *const text = printed(&summary);
    assert_non_null(strstr(text, "cause 11\n     8      40.0%  8 more\n"));
    free(text);
}

static void only_winners_count_toward_the_share_killed(void **state)
{
    (void)state;
    BotSummary summary = {0};
    const BotGameResult results[] = {{.outcome = OUTCOME_WON, .met = 30, .kills = 20},
                                     {.outcome = OUTCOME_DIED, .met = 9, .kills = 9},
                                     {.outcome = OUTCOME_WON, .met = 50, .kills = 10}};
    for (int32_t i = 0; i < COUNT_OF(results); i++)
        bot_summary_add(&summary, &FIRST, &results[i]);
    char *const text = printed(&summary);
    assert_non_null(strstr(text, "Winners killed 30 of the 80 monsters that they met (37.5%)."));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_summed_by_class_depth_and_cause),
        cmocka_unit_test(rare_causes_share_a_line),
        cmocka_unit_test(only_winners_count_toward_the_share_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
