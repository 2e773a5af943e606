/* The screens that make a new hero: seed, class and name. */
#include "ui/screens.h"

static bool is_living(const TitleLists *lists, const char *name)
{
    for (int32_t i = 0; i < lists->hero_count; i++)
        if (text_same(lists->heroes[i], name))
            return true;
    return false;
}

NewHero new_hero_default(const TitleLists *lists)
{
    const char *const usual = lists->catalog->rules.hero_name;
    NewHero new_hero = {.hero_class = lists->catalog->rules.default_class};
    text_format(new_hero.name.text, sizeof new_hero.name.text, "%s", usual);
    for (int32_t number = 2; is_living(lists, new_hero.name.text); number++)
        text_format(new_hero.name.text, sizeof new_hero.name.text, "%s %d", usual, number);
    return new_hero;
}

void new_hero_draw_field(const Frame *frame, Pen *pen, const EditLine *line, const char *usual)
{
    pen_break(pen);
    pen_text(pen, STYLE_KEY, "> ");
    line_edit_draw(line, pen);
    if (!*line->text)
        pen_text(pen, STYLE_DIM, "%s", usual);
    draw_paper(pen->canvas, pen_row(pen), PAPER_STRIP, 0);
    pen_gap(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

static void head_seed(const Frame *frame, Listing *listing)
{
    (void)frame;
    *listing = (Listing){{"Which dungeon?"}, "Enter go on|Esc back"};
}

static void ask_seed(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    new_hero_draw_field(frame, pen, &frame->ui->new_hero.seed, "a number; leave it empty for any");
}

static Request type_seed(const Frame *frame, int32_t id, Key key)
{
    (void)id;
    EditLine *const line = &frame->ui->new_hero.seed;
    uint64_t seed = 0;
    line_edit_key(line, key);
    if (key != K_ENTER)
        return NO_REQUEST;
    return !*line->text || text_to_u64(line->text, &seed)
               ? ui_open(frame->ui, SCREEN_CLASS)
               : ui_notify(frame->ui, "A seed is a whole number, of up to 19 digits.");
}

const ScreenKind SEED_SCREEN = {.list = head_seed,
                                .text = ask_seed,
                                .choose = type_seed,
                                .width = 56,
                                .height = 4,
                                .takes_text = true};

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
    frame->ui->new_hero.hero_class = &frame->model->lists->catalog->classes.at[index];
    return ui_open(frame->ui, SCREEN_NAME);
}

const ScreenKind CLASS_SCREEN = {.list = list_classes,
                                 .text = tell_class,
                                 .pick = choose_class,
                                 .width = 78,
                                 .list_width = 15,
                                 .height = 16};

static void head_name(const Frame *frame, Listing *listing)
{
    *listing = (Listing){phrase("The %s's name", frame->ui->new_hero.hero_class->name),
                         "Enter go down|Esc back"};
}

static void ask_name(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    new_hero_draw_field(frame, pen, &frame->ui->word, frame->ui->new_hero.name.text);
}

static Request type_name(const Frame *frame, int32_t id, Key key)
{
    (void)id;
    Ui *const ui = frame->ui;
    line_edit_key(&ui->word, key);
    const EditLine name = *ui->word.text ? ui->word : ui->new_hero.name;
    if (key != K_ENTER || !summary_check_name(name.text, &ui->notice))
        return NO_REQUEST;
    if (is_living(frame->model->lists, name.text))
        return ui_notify(ui, "%s is still alive. Choose another name.", name.text);
    ui->new_hero.name = name;
    return (Request){REQUEST_BEGIN};
}

const ScreenKind NAME_SCREEN = {.list = head_name,
                                .text = ask_name,
                                .choose = type_name,
                                .width = 56,
                                .height = 4,
                                .takes_text = true};
