/* The screens that make a new hero: variant or seed, then class and name. The state of all but
 * the seed's is the HeroChoice so far. */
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

/* The rows' ids count through the modes, then the daily run, then the challenges. This gives NULL
 * for the daily run. */
static const Ruleset *ruleset_of(const Catalog *catalog, int32_t id)
{
    const int32_t modes = catalog->modes.count;
    if (id == modes)
        return NULL;
    return id < modes ? &catalog->modes.at[id] : &catalog->challenges.at[id - modes - 1];
}

static void list_variants(const Frame *frame, Listing *listing)
{
    const TitleLists *const lists = frame->model->lists;
    const Catalog *const catalog = lists->catalog;
    const HeroChoice *const hero = frame->ui->state;
    const int32_t daily = catalog->modes.count;
    *listing = (Listing){{"What kind of run?"}, "Up/Down read|Enter begin, or tick|Esc back", ""};
    for (int32_t id = 0; id <= daily + catalog->challenges.count; id++) {
        const Ruleset *const it = ruleset_of(catalog, id);
        Row row = {phrase("%s", it ? it->name : "Daily run"), id, panel_letter(id)};
        if (id == daily + 1)
            panel_add_heading(listing, "Challenges, which stack");
        if (!it)
            row.note = variant_date(&(Variant){.day = lists->today});
        else if (id > daily)
            row.note = phrase("[%c]", variant_has_challenge(&hero->variant, it->id) ? 'x' : ' ');
        panel_add_row(listing, row);
    }
}

static void tell_variant(const Frame *frame, Pen *pen, int32_t id)
{
    const Catalog *const catalog = frame->model->lists->catalog;
    const Ruleset *const it = ruleset_of(catalog, id);
    pen_heading(pen, it ? it->name : "Daily run");
    pen_paragraph(
        pen, STYLE_TEXT, "%s",
        it ? it->description
           : "Everyone gets the same dungeon until midnight, UTC. Each day has its own scores.");
    pen_gap(pen);
    pen_paragraph(pen, STYLE_DIM, "%s",
                  id > catalog->modes.count
                      ? "Tick any of these, then begin a run above. Each mix has its own scores."
                      : "It begins with the challenges that are ticked.");
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

static Request choose_variant(const Frame *frame, int32_t id)
{
    const TitleLists *const lists = frame->model->lists;
    const Ruleset *const it = ruleset_of(lists->catalog, id);
    Variant *const ticked = &((HeroChoice *)frame->ui->state)->variant;
    if (id <= lists->catalog->modes.count) {
        HeroChoice hero = {.variant = *ticked};
        text_format(hero.variant.mode, sizeof hero.variant.mode, "%s", it ? it->id : "");
        hero.variant.day = it ? 0 : lists->today;
        return ui_open_with(frame->ui, SCREEN_CLASS, &hero);
    }
    if (variant_has_challenge(ticked, it->id))
        variant_remove_challenge(ticked, it->id);
    else
        variant_add_challenge(ticked, it->id, &frame->ui->notice);
    return NO_REQUEST;
}

const ScreenKind VARIANT_SCREEN = {.state_size = sizeof(HeroChoice),
                                   .list = list_variants,
                                   .text = tell_variant,
                                   .pick = choose_variant,
                                   .width = 76,
                                   .list_width = 28,
                                   .height = 12};

static void list_classes(const Frame *frame, Listing *listing)
{
    const Catalog *const catalog = frame->model->lists->catalog;
    *listing = (Listing){{"Who goes down?"}, "Up/Down read|Enter choose|Esc back", ""};
    for (int32_t i = 0; i < catalog->classes.count; i++)
        panel_add_row(listing,
                      (Row){phrase("%s", catalog->classes.at[i].name), i, panel_letter(i)});
}

static void tell_class(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog = frame->model->lists->catalog;
    describe_class(pen, catalog, &catalog->classes.at[index]);
}

static Request choose_class(const Frame *frame, int32_t index)
{
    HeroChoice hero = new_hero_default(frame->model->lists);
    const HeroChoice *const so_far = frame->ui->state;
    hero.seed = so_far->seed;
    hero.variant = so_far->variant;
    hero.together = so_far->together;
    if (hero.together) /* a name is how a player takes their hero back, so each must choose one */
        hero.name = (EditLine){""};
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
                         hero->together ? "the same as last time, to take your hero back"
                                        : hero->name.text};
}

static Request enter_name(const Frame *frame, const EditLine *typed)
{
    HeroChoice hero = *(const HeroChoice *)frame->ui->state;
    if (*typed->text)
        hero.name = *typed;
    if (!summary_check_name(hero.name.text, &frame->ui->notice))
        return NO_REQUEST;
    if (!hero.together && is_living(frame->model->lists, hero.name.text))
        return ui_notify(frame->ui, "%s is still alive. Choose another name.", hero.name.text);
    return (Request){REQUEST_BEGIN, .hero = hero};
}

const ScreenKind NAME_SCREEN = {.state_size = sizeof(HeroChoice),
                                .list = head_name,
                                .enter = enter_name,
                                .width = 56,
                                .height = 4};
