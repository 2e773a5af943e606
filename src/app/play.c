/* `underbrood` and `underbrood play`. */
#include "app/app.h"
#include "app/loop.h"
#include "app/scores.h"
#include "ui/title.h"

#include <stdlib.h>
#include <string.h>

/* What lasts from the terminal's opening to its closing. */
typedef struct {
    const Options *options;
    Home home;
    FilePath log;
    Term *term;
    GameHost host;
    /* Said once the terminal is itself again. */
    Problem farewell;
    ExitStatus status;
} Sitting;

static bool sit_down(Sitting *sitting, const Options *options, const Catalog *catalog)
{
    *sitting = (Sitting){options, .status = EXIT_REFUSED};
    if (!home_locate(&sitting->home, options->home, &sitting->farewell))
        return false;
    sitting->term = term_open(&sitting->farewell);
    if (!sitting->term)
        return false;
    sitting->log = file_path("%s/log", sitting->home.state.text);
    Manager *const manager = manager_create((ManagerConfig){.log = {sitting->log.text},
                                                            .on_change = term_wake,
                                                            .context = sitting->term,
                                                            .helpers = options->threads - 1});
    sitting->host = (GameHost){catalog, manager, options->threads > 0};
    sitting->status = EXIT_FINE;
    return true;
}

static ExitStatus stand_up(const Sitting *sitting)
{
    if (sitting->term) {
        manager_destroy(sitting->host.manager);
        term_close(sitting->term);
    }
    if (sitting->status != EXIT_FINE)
        return complain(sitting->status, "%s", sitting->farewell.text);
    if (*sitting->farewell.text)
        puts(sitting->farewell.text);
    return EXIT_FINE;
}

static void bid_farewell(Sitting *sitting, Keeper *keeper)
{
    const View *const view = game_view(keeper_game(keeper));
    const char *const trouble = keeper_trouble(keeper);
    sitting->status = trouble ? EXIT_REFUSED : EXIT_FINE;
    if (trouble || keeper_epilogue(keeper))
        problem_set(&sitting->farewell, "%s", trouble ? trouble : keeper_epilogue(keeper));
    else
        problem_set(&sitting->farewell, "%s is saved, on depth %d at turn %d.", view->summary->name,
                    view->depth, view_turn(view));
}

/* Returns LOOP_GOES_ON if the run was refused, with the reason in `notice`. */
static LoopEnd play_run(Sitting *sitting, RunWish wish, Problem *notice)
{
    Keeper *const keeper = keeper_open(&sitting->home, sitting->host, wish, notice);
    if (!keeper)
        return LOOP_GOES_ON;
    const LoopEnd end = loop_play(sitting->term, keeper, sitting->options->realtime, notice->text);
    bid_farewell(sitting, keeper);
    keeper_close(keeper);
    notice->text[0] = '\0';
    return end;
}

ExitStatus run_play(const Options *options, const Catalog *catalog)
{
    Sitting sitting;
    Problem problem;
    if (options->name && !hero_name_check(options->name, &problem))
        return complain(EXIT_USAGE, "%s", problem.text);
    if (!app_class(options, catalog))
        return EXIT_USAGE;
    if (sit_down(&sitting, options, catalog)) {
        char last[1][HERO_NAME_SIZE];
        const char *const usual =
            home_list_heroes(&sitting.home, last, 1) ? last[0] : catalog->rules.hero_name;
        const RunWish wish = {options->name ? options->name : usual,
                              options->seed.given ? &options->seed.first : NULL, options->class_id,
                              false};
        if (play_run(&sitting, wish, &problem) == LOOP_GOES_ON) {
            sitting.farewell = problem;
            sitting.status = EXIT_REFUSED;
        }
    }
    return stand_up(&sitting);
}

static void stock_title(Title *title, const Sitting *sitting)
{
    Scores scores;
    Problem ignored;
    title->catalog = sitting->host.catalog;
    title->row = 0;
    title->hero_count = home_list_heroes(&sitting->home, title->heroes, TITLE_HEROES_MAX);
    scores_read(&sitting->home, &scores, &ignored);
    title->score_count = min_i32(scores.rows.count, TITLE_SCORES_MAX);
    for (int32_t i = 0; i < title->score_count; i++)
        title->scores[i] = phrase("%s", score_line(&scores.rows.at[i], i + 1).text);
    free(scores.rows.at);
}

static TitleChoice ask_title(Term *term, Title *title)
{
    for (;;) {
        for (Key key; (key = term_key(term)) != K_NONE;) {
            if (key == K_HANG_UP || key == CONTROL('c'))
                return TITLE_QUIT;
            if (key == K_RESIZED || key == K_RESUMED || draw_too_small(term_canvas(term)))
                continue;
            const TitleChoice choice = title_key(title, key);
            if (choice != TITLE_UNDECIDED)
                return choice;
        }
        title_draw(title, term_canvas(term));
        term_show(term);
        term_wait(term, NANOS_FOREVER);
    }
}

ExitStatus run_title(const Options *options, const Catalog *catalog)
{
    Sitting sitting;
    Title title = {0};
    for (bool stays = sit_down(&sitting, options, catalog); stays;) {
        stock_title(&title, &sitting);
        const TitleChoice choice = ask_title(sitting.term, &title);
        uint64_t seed = 0;
        const bool seeded = choice == TITLE_BEGIN && text_to_u64(title.seed.text, &seed);
        const RunWish wish = {title.name.text, seeded ? &seed : NULL, NULL, choice == TITLE_BEGIN};
        stays = choice != TITLE_QUIT && play_run(&sitting, wish, &title.notice) != LOOP_EXIT;
    }
    return stand_up(&sitting);
}
