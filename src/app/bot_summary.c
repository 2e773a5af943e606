#include "app/bot_summary.h"

#include <inttypes.h>
#include <stdlib.h>

enum { CAUSES_SHOWN = 12 };

static void count_outcome(ClassCount *count, Outcome outcome)
{
    count->games++;
    count->won += outcome == OUTCOME_WON;
    count->died += outcome == OUTCOME_DIED;
    count->stuck += outcome == OUTCOME_NONE;
}

static void count_cause(BotSummary *summary, const Phrase *cause)
{
    int32_t i = 0;
    while (i < summary->causes.count && !text_same(summary->causes.at[i].cause.text, cause->text))
        i++;
    if (i == summary->causes.count)
        VEC_PUSH(&summary->causes, ((CauseCount){*cause}));
    const CauseCount counted = {*cause, summary->causes.at[i].deaths + 1};
    for (; i > 0 && summary->causes.at[i - 1].deaths < counted.deaths; i--)
        summary->causes.at[i] = summary->causes.at[i - 1];
    summary->causes.at[i] = counted;
}

void bot_summary_add(BotSummary *summary, const HeroClass *hero_class, const BotGameResult *result)
{
    if (summary->classes.count == 0 ||
        summary->classes.at[summary->classes.count - 1].hero_class != hero_class)
        VEC_PUSH(&summary->classes, ((ClassCount){hero_class}));
    count_outcome(&summary->classes.at[summary->classes.count - 1], result->outcome);
    count_outcome(&summary->all, result->outcome);
    if (result->outcome == OUTCOME_WON) {
        summary->winners_met += result->met;
        summary->winners_kills += result->kills;
    }
    if (result->outcome != OUTCOME_DIED)
        return;
    summary->deaths_at[result->deepest]++;
    count_cause(summary, &result->cause);
}

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)whole;
}

static void print_deaths(const BotSummary *summary, FILE *out)
{
    fputs("\ndepth  deaths  of games\n", out);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++)
        if (summary->deaths_at[depth] > 0)
            fprintf(out, "%5d %7" PRId64 " %8.1f%%\n", depth, summary->deaths_at[depth],
                    percent(summary->deaths_at[depth], summary->all.games));
    fputs("\ndeaths  of deaths  cause\n", out);
    int64_t rest = summary->all.died;
    for (int32_t i = 0; i < min_i32(summary->causes.count, CAUSES_SHOWN); i++) {
        const CauseCount *const cause = &summary->causes.at[i];
        fprintf(out, "%6" PRId64 " %9.1f%%  %s\n", cause->deaths,
                percent(cause->deaths, summary->all.died), cause->cause.text);
        rest -= cause->deaths;
    }
    if (rest > 0)
        fprintf(out, "%6" PRId64 " %9.1f%%  %d more\n", rest, percent(rest, summary->all.died),
                summary->causes.count - CAUSES_SHOWN);
}

void bot_summary_print(const BotSummary *summary, FILE *out)
{
    const ClassCount *const all = &summary->all;
    if (all->games == 0)
        return;
    fputs("\ngames    won   died  stuck  win rate  class\n", out);
    for (int32_t i = 0; i < summary->classes.count; i++) {
        const ClassCount *const one = &summary->classes.at[i];
        fprintf(out, "%5" PRId64 " %6" PRId64 " %6" PRId64 " %6" PRId64 " %8.1f%%  %s\n",
                one->games, one->won, one->died, one->stuck, percent(one->won, one->games),
                one->hero_class->id);
    }
    if (all->died > 0)
        print_deaths(summary, out);
    if (summary->winners_met > 0)
        fprintf(out,
                "\nWinners killed %" PRId64 " of the %" PRId64
                " monsters that they met (%.1f%%).\n",
                summary->winners_kills, summary->winners_met,
                percent(summary->winners_kills, summary->winners_met));
    fprintf(out, "\nGames %" PRId64 ": won %" PRId64 ", died %" PRId64 ", stuck %" PRId64 ".\n",
            all->games, all->won, all->died, all->stuck);
}

void bot_summary_free(BotSummary *summary)
{
    free(summary->classes.at);
    free(summary->causes.at);
    *summary = (BotSummary){0};
}
