#include "app/standings.h"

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

static void count_cause(Standings *standings, const Phrase *cause)
{
    int32_t i = 0;
    while (i < standings->causes.count &&
           !text_same(standings->causes.at[i].cause.text, cause->text))
        i++;
    if (i == standings->causes.count)
        VEC_PUSH(&standings->causes, ((CauseCount){*cause}));
    const CauseCount counted = {*cause, standings->causes.at[i].deaths + 1};
    for (; i > 0 && standings->causes.at[i - 1].deaths < counted.deaths; i--)
        standings->causes.at[i] = standings->causes.at[i - 1];
    standings->causes.at[i] = counted;
}

void standings_add(Standings *standings, const HeroClass *calling, const MatchResult *result)
{
    if (standings->classes.count == 0 ||
        standings->classes.at[standings->classes.count - 1].calling != calling)
        VEC_PUSH(&standings->classes, ((ClassCount){calling}));
    count_outcome(&standings->classes.at[standings->classes.count - 1], result->outcome);
    count_outcome(&standings->all, result->outcome);
    if (result->outcome != OUTCOME_DIED)
        return;
    standings->deaths_at[result->deepest]++;
    count_cause(standings, &result->cause);
}

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)whole;
}

static void print_deaths(const Standings *standings, FILE *out)
{
    fputs("\ndepth  deaths  of games\n", out);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++)
        if (standings->deaths_at[depth] > 0)
            fprintf(out, "%5d %7" PRId64 " %8.1f%%\n", depth, standings->deaths_at[depth],
                    percent(standings->deaths_at[depth], standings->all.games));
    fputs("\ndeaths  of deaths  cause\n", out);
    int64_t rest = standings->all.died;
    for (int32_t i = 0; i < min_i32(standings->causes.count, CAUSES_SHOWN); i++) {
        const CauseCount *const cause = &standings->causes.at[i];
        fprintf(out, "%6" PRId64 " %9.1f%%  %s\n", cause->deaths,
                percent(cause->deaths, standings->all.died), cause->cause.text);
        rest -= cause->deaths;
    }
    if (rest > 0)
        fprintf(out, "%6" PRId64 " %9.1f%%  %d more\n", rest, percent(rest, standings->all.died),
                standings->causes.count - CAUSES_SHOWN);
}

void standings_print(const Standings *standings, FILE *out)
{
    const ClassCount *const all = &standings->all;
    if (all->games == 0)
        return;
    fputs("\ngames    won   died  stuck  win rate  class\n", out);
    for (int32_t i = 0; i < standings->classes.count; i++) {
        const ClassCount *const one = &standings->classes.at[i];
        fprintf(out, "%5" PRId64 " %6" PRId64 " %6" PRId64 " %6" PRId64 " %8.1f%%  %s\n",
                one->games, one->won, one->died, one->stuck, percent(one->won, one->games),
                one->calling->id);
    }
    if (all->died > 0)
        print_deaths(standings, out);
    fprintf(out, "\nGames %" PRId64 ": won %" PRId64 ", died %" PRId64 ", stuck %" PRId64 ".\n",
            all->games, all->won, all->died, all->stuck);
}

void standings_free(Standings *standings)
{
    free(standings->classes.at);
    free(standings->causes.at);
    *standings = (Standings){0};
}
