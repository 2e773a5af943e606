#include "ui/title.h"

#include "base/mem.h"
#include "base/version.h"

enum { MENU_ROWS = 7 };

typedef enum { ENTRY_NEW, ENTRY_CUSTOM, ENTRY_SCORES, ENTRY_QUIT, ENTRY_COUNT } Entry;

static const struct {
    char key;
    const char *label;
} ENTRIES[ENTRY_COUNT] = {
    {'n', "New game"}, {'c', "Choose a name and seed"}, {'s', "Scores"}, {'q', "Quit"}};

/* Three rows of half blocks; '^' is an upper one, '_' a lower and '#' a whole. */
static const char *const BANNER[] = {
    "#   # #_  # #^^^_ #^^^^ #^^^_ #^^^_ #^^^_ _^^^_ _^^^_ #^^^_",
    "#   # # ^_# #   # #^^^  #^^#  #^^^_ #^^#  #   # #   # #   #",
    " ^^^  ^   ^ ^^^^  ^^^^^ ^   ^ ^^^^  ^   ^  ^^^   ^^^  ^^^^ ",
};

static const char *const SOIL[] = {
    "  \"   \"\"    \"     \"  \"\"      \"   @  \"    \"\"     \"   \"\"    \"  ",
    "###############################>#############################",
    "## n ####### n ######### n ############ n ####### n ##### n #",
};

static bool is_living(const Title *title, const char *name)
{
    for (int32_t i = 0; i < title->hero_count; i++)
        if (text_same(title->heroes[i], name))
            return true;
    return false;
}

static void suggest_name(Title *title)
{
    const char *const usual = title->catalog->rules.hero_name;
    text_format(title->name.text, sizeof title->name.text, "%s", usual);
    for (int32_t number = 2; is_living(title, title->name.text); number++)
        text_format(title->name.text, sizeof title->name.text, "%s %d", usual, number);
    title->seed = (EditLine){""};
}

static TitleChoice choose(Title *title, int32_t row)
{
    if (row < title->hero_count) {
        text_format(title->name.text, sizeof title->name.text, "%s", title->heroes[row]);
        return TITLE_CONTINUE;
    }
    const Entry entry = (Entry)(row - title->hero_count);
    suggest_name(title);
    if (entry == ENTRY_NEW || entry == ENTRY_QUIT)
        return entry == ENTRY_NEW ? TITLE_BEGIN : TITLE_QUIT;
    title->page = entry == ENTRY_CUSTOM ? TITLE_ASKS_NAME : TITLE_SCORES;
    return TITLE_UNDECIDED;
}

static TitleChoice menu_key(Title *title, Key key)
{
    const int32_t rows = title->hero_count + ENTRY_COUNT;
    if (key == K_UP || key == 'k' || key == '8')
        title->row = (title->row + rows - 1) % rows;
    if (key == K_DOWN || key == 'j' || key == '2' || key == K_TAB)
        title->row = (title->row + 1) % rows;
    for (int32_t i = 0; i < ENTRY_COUNT; i++)
        if (key == ENTRIES[i].key)
            return choose(title, title->hero_count + i);
    if (key == K_ESCAPE || key == 'Q' || key == 'S')
        return TITLE_QUIT;
    return key == K_ENTER ? choose(title, title->row) : TITLE_UNDECIDED;
}

static TitleChoice form_key(Title *title, Key key)
{
    uint64_t seed = 0;
    edit_key(title->page == TITLE_ASKS_NAME ? &title->name : &title->seed, key);
    if (key != K_ENTER)
        return TITLE_UNDECIDED;
    if (title->page == TITLE_ASKS_NAME) {
        if (is_living(title, title->name.text))
            problem_set(&title->notice, "%s is still alive. Choose another name.",
                        title->name.text);
        else if (hero_name_check(title->name.text, &title->notice))
            title->page = TITLE_ASKS_SEED;
    } else if (!*title->seed.text || text_to_u64(title->seed.text, &seed)) {
        title->page = TITLE_MENU;
        return TITLE_BEGIN;
    } else {
        problem_set(&title->notice, "A seed is a whole number, of up to 19 digits.");
    }
    return TITLE_UNDECIDED;
}

TitleChoice title_key(Title *title, Key key)
{
    title->notice.text[0] = '\0';
    if (key == CONTROL('c'))
        return TITLE_QUIT;
    if (title->page == TITLE_MENU)
        return menu_key(title, key);
    if (key != K_ESCAPE && title->page != TITLE_SCORES)
        return form_key(title, key);
    title->page = TITLE_MENU;
    return TITLE_UNDECIDED;
}

static void draw_banner(Pen *pen)
{
    static const Rgb inks[] = {0xffd75f, 0xffaf00, 0xd78700};
    for (int32_t row = 0; row < COUNT_OF(BANNER); row++) {
        pen->x = 1;
        for (const char *c = BANNER[row]; *c && pen->canvas->unicode; c++)
            pen_rune(pen, (Style){inks[row], 0, 0},
                     *c == '#'   ? 0x2588
                     : *c == '^' ? 0x2580
                     : *c == '_' ? 0x2584
                                 : ' ');
        if (row == 1 && !pen->canvas->unicode)
            pen_text(pen, STYLE_KEY, "%39s", "U N D E R B R O O D");
        pen_break(pen);
    }
}

static void draw_soil(Pen *pen)
{
    for (int32_t row = 0; row < COUNT_OF(SOIL); row++) {
        for (const char *c = SOIL[row]; *c; c++) {
            const Style earth = {row == 1 ? 0xaf875f : 0x875f00, 0x262626, ATTR_FAINT};
            const Style living = *c == '"' ? STYLE_GOOD : *c == 'n' ? STYLE_BAD : STYLE_BRIGHT;
            pen_rune(pen, *c == '#' ? earth : living, (Rune)*c);
        }
        pen_break(pen);
    }
}

static void draw_menu(const Title *title, Pen *pen)
{
    const int32_t rows = title->hero_count + ENTRY_COUNT;
    const int32_t first = clamp_i32(title->row - MENU_ROWS / 2, 0, max_i32(0, rows - MENU_ROWS));
    for (int32_t row = first; row < min_i32(rows, first + MENU_ROWS); row++) {
        const int32_t entry = row - title->hero_count;
        const Style style = {STYLE_BRIGHT.ink, 0, row == title->row ? ATTR_REVERSE : 0};
        pen->x = 17;
        pen_text(pen, STYLE_KEY, "%c ", entry >= 0 ? ENTRIES[entry].key : ' ');
        if (row == title->row)
            pen->canvas->cursor = point(pen->area.x + pen->x, pen->area.y + pen->y);
        pen_line(pen, style, " %-24s",
                 entry >= 0 ? ENTRIES[entry].label
                            : phrase("Continue %s ", title->heroes[row]).text);
    }
}

static void draw_form(const Title *title, Pen *pen)
{
    const bool named = title->page == TITLE_ASKS_SEED;
    pen_text(pen, STYLE_TEXT, "%24s", "Name: ");
    edit_draw(&title->name, pen);
    pen_break(pen);
    if (named) {
        pen_text(pen, STYLE_TEXT, "%24s", "Seed (empty for any): ");
        edit_draw(&title->seed, pen);
    }
}

static void draw_scores(const Title *title, Canvas *canvas)
{
    Pen pen = draw_box(canvas, centred(canvas_bounds(canvas), 80, TITLE_SCORES_MAX + 2), "Scores",
                       "Esc back");
    for (int32_t i = 0; i < title->score_count; i++)
        pen_line(&pen, STYLE_TEXT, "%s", title->scores[i].text);
    if (title->score_count == 0)
        pen_line(&pen, STYLE_DIM, "No run has ended yet.");
}

void title_draw(const Title *title, Canvas *canvas)
{
    if (draw_too_small(canvas))
        return;
    if (title->page == TITLE_SCORES) {
        draw_scores(title, canvas);
        return;
    }
    Pen pen = pen_in(canvas, centred(canvas_bounds(canvas), 61, 24));
    pen_break(&pen);
    draw_banner(&pen);
    draw_soil(&pen);
    pen_break(&pen);
    pen_paragraph(&pen, STYLE_STORY, title->catalog->rules.premise);
    pen_break(&pen);
    if (title->page == TITLE_MENU)
        draw_menu(title, &pen);
    else
        draw_form(title, &pen);
    pen.x = 0;
    pen.y = pen.area.height - 5;
    pen_paragraph(&pen, STYLE_WARNING, title->notice.text);
    pen.y = pen.area.height - 1;
    if (!*title->notice.text) {
        pen_text(&pen, STYLE_DIM, "Underbrood %s   ", UNDERBROOD_VERSION);
        pen_keys(&pen,
                 title->page == TITLE_MENU ? "Up/Down choose|Enter go" : "Enter go on|Esc back");
    }
}
