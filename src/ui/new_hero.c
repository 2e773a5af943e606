/* The screens that make a new hero: seed, class and name. The state of the last two is the
 * HeroChoice so far. */
#include "ui/screens.h"

static bool is_living(const TitleLists *lists, const char *name)
{
    for (int32_t i = 0; i < lists->hero_count; i++)
        if (text_same(lists->heroes[i], name))
            return true;
    return false;
}

HeroChoice new_hero_default(const TitleLists *lists)
{
    const char *const usual = lists->catalog->rules.hero_name;
    HeroChoice hero = {.hero_class = lists->catalog->rules.default_class};
    text_format(hero.name.text, sizeof hero.name.text, "%s", usual);
    for (int32_t number = 2; is_living(lists, hero.name.text); number++)
        text_format(hero.name.text, sizeof hero.name.text, "%s %d", usual, number);
    return hero;
}

static Request enter_seed(const Frame *frame, const EditLine *typed)
{
    uint64_t seed = 0;
    return !*typed->text || text_to_u64(typed->text, &seed)
               ? ui_open_with(frame->ui, SCREEN_CLASS, &(HeroChoice){.seed = *typed})
               : ui_notify(frame->ui, "A seed is a whole number, of up to 19 digits.");
}

const ScreenKind SEED_SCREEN = {
    .listing = {{"Which dungeon?"}, "Enter go on|Esc back", "a number; leave it empty for any"},
    .enter = enter_seed,
    .width = 56,
    .height = 4};

static void list_classes(const Frame *frame, Listing *listing)
{
    const Catalog *const catalog = frame->model->lists->catalog;
    *listing = (Listing){{"Who goes down?"}, "Up/Down read|Enter choose|Esc back", ""};
    for (int32_t i = 0; i < catalog->classes.count; i++)
        panel_add_row(listing, (Row){phrase("%s", catalog->classes.at[i].name), i,
                                     i < 26 ? 'a' + i : K_NONE});
}

static void tell_class(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog = frame->model->lists->catalog;
    describe_class(pen, catalog, &catalog->classes.at[index]);
}

static Request choose_class(const Frame *frame, int32_t index)
{
    HeroChoice hero = new_hero_default(frame->model->lists);
    hero.seed = ((const HeroChoice *)frame->ui->state)->seed;
    hero.hero_class = &frame->model->lists->catalog->classes.at[index];
    return ui_open_with(frame->ui, SCREEN_NAME, &hero);
}

const ScreenKind CLASS_SCREEN = {.state_size = sizeof(HeroChoice),
                                 .list = list_classes,
                                 .text = tell_class,
                                 .pick = choose_class,
                                 .width = 78,
                                 .list_width = 15,
                                 .height = 16};

static void head_name(const Frame *frame, Listing *listing)
{
    const HeroChoice *const hero = frame->ui->state;
    *listing = (Listing){phrase("The %s's name", hero->hero_class->name), "Enter go down|Esc back",
                         hero->name.text};
}

static Request enter_name(const Frame *frame, const EditLine *typed)
{
    HeroChoice hero = *(const HeroChoice *)frame->ui->state;
    if (*typed->text)
        hero.name = *typed;
    if (!summary_check_name(hero.name.text, &frame->ui->notice))
        return NO_REQUEST;
    if (is_living(frame->model->lists, hero.name.text))
        return ui_notify(frame->ui, "%s is still alive. Choose another name.", hero.name.text);
    return (Request){REQUEST_BEGIN, .hero = hero};
}

const ScreenKind NAME_SCREEN = {.state_size = sizeof(HeroChoice),
                                .list = head_name,
                                .enter = enter_name,
                                .width = 56,
                                .height = 4};
