/* The title screen's menu, and the lists that it opens. */
#include "base/version.h"
#include "ui/screens.h"

enum { LIST_WIDTH = 26, GUTTER = 4 };

typedef struct {
    Key key;
    const char *label, *help;
    Screen opens; /* SCREEN_TITLE: it makes a request */
    RequestKind request;
} Entry;

static const Entry ENTRIES[] = {
    {'p', "Play", NULL, SCREEN_TITLE, REQUEST_BEGIN},
    {'n', "New game", "Choose a class and a name.", SCREEN_CLASS},
    {'m', "Short, daily, harder", "A whole run in half an hour, the day's run, and harder rules.",
     SCREEN_VARIANT},
    {'t', "Play together", "Up to four in one dungeon. Friends choose this in other terminals.",
     SCREEN_CLASS},
    {'l', "Lessons and puzzles", "Five lessons of a minute each, and puzzles that Tab cannot win.",
     SCREEN_SCENES},
    {'e', "Enter a seed", "The same seed gives the same dungeon, so friends can try yours.",
     SCREEN_SEED},
    {'h', "Living heroes", "Several can be under way at once.", SCREEN_HEROES},
    {'w', "Watch the bot", "It sees only what you would.", SCREEN_TITLE, REQUEST_WATCH_BOT},
    {'r', "Recordings", "Every run that ends can be watched again.", SCREEN_RECORDINGS},
    {'s', "Scores", "Those who went before.", SCREEN_SCORES},
    {'o', "Options", "Colours, keys, warnings, real time, and a screen reader's mode.",
     SCREEN_OPTIONS},
    {'?', "Help", "Every key, and a short manual.", SCREEN_HELP},
    {'q', "Quit", "The Brood can wait. It is good at that.", SCREEN_TITLE, REQUEST_EXIT},
};

static Request continue_hero(const Frame *frame, int32_t index)
{
    Request request = {REQUEST_CONTINUE};
    text_format(request.hero.name.text, sizeof request.hero.name.text, "%s",
                frame->model->lists->heroes[index]);
    return request;
}

static Request choose(const Frame *frame, int32_t row)
{
    const Entry *const entry = &ENTRIES[row];
    frame->ui->position.row = row;
    if (row == 0 && frame->model->lists->hero_count > 0)
        return continue_hero(frame, 0);
    if (entry->key == 't')
        return ui_open_with(frame->ui, SCREEN_CLASS, &(HeroChoice){.together = true});
    return entry->opens == SCREEN_TITLE
               ? (Request){entry->request, .hero = new_hero_default(frame->model->lists)}
               : ui_open(frame->ui, entry->opens);
}

static Request title_key(const Frame *frame, Key key)
{
    int32_t *const row = &frame->ui->position.row;
    if (key == K_UP || key == 'k' || key == '8' || key == K_WHEEL_UP)
        *row = (*row + COUNT_OF(ENTRIES) - 1) % COUNT_OF(ENTRIES);
    if (key == K_DOWN || key == 'j' || key == '2' || key == K_TAB || key == K_WHEEL_DOWN)
        *row = (*row + 1) % COUNT_OF(ENTRIES);
    for (int32_t i = 0; i < COUNT_OF(ENTRIES); i++)
        if (key == ENTRIES[i].key)
            return choose(frame, i);
    if (key == 'Q' || key == 'S')
        return (Request){REQUEST_EXIT};
    return key == K_ENTER ? choose(frame, *row) : NO_REQUEST;
}

static void draw_entries(const Frame *frame, Pen pen)
{
    const TitleLists *const lists = frame->model->lists;
    for (int32_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const bool chosen = i == frame->ui->position.row;
        const Phrase label = i == 0 && lists->hero_count > 0
                                 ? phrase("Continue %s", lists->heroes[0])
                                 : phrase("%s", ENTRIES[i].label);
        pen_text(&pen, STYLE_KEY, " %c  ", ENTRIES[i].key);
        if (chosen)
            pen_park(&pen);
        pen_clipped(&pen, chosen ? STYLE_BRIGHT : STYLE_TEXT, LIST_WIDTH - 1, label.text);
        if (chosen)
            draw_paper(pen.canvas, pen_row(&pen), PAPER_CHOSEN, ATTR_MARKED);
        canvas_button(pen.canvas, pen_row(&pen), ENTRIES[i].key);
        pen_break(&pen);
    }
}

static void title_draw(const Frame *frame)
{
    const Rect menu = title_art_draw(frame, COUNT_OF(ENTRIES));
    const char *const help = ENTRIES[frame->ui->position.row].help;
    const char *const notice = frame->ui->notice.text;
    draw_entries(frame, ui_pen(frame, (Rect){menu.x, menu.y, LIST_WIDTH, menu.height}));
    Pen pen = ui_pen(frame, (Rect){menu.x + LIST_WIDTH + GUTTER, menu.y,
                                   menu.width - LIST_WIDTH - GUTTER, menu.height});
    if (*notice) {
        pen_paragraph(&pen, STYLE_WARNING, "%s", notice);
    } else {
        pen_paragraph(&pen, STYLE_WARM, "%s", frame->model->lists->catalog->rules.premise);
        pen_gap(&pen);
        pen_prose(&pen, STYLE_DIM, help ? help : "Press Enter to go down.");
    }
    pen = ui_pen(frame, (Rect){1, frame->canvas->height - 1, frame->canvas->width - 2, 1});
    pen_keys(&pen, "Up/Down choose|Enter go");
    pen_right(&pen, STYLE_DIM, "Underbrood " UNDERBROOD_VERSION);
}

const ScreenKind TITLE_SCREEN = {title_draw, title_key};

static void list_heroes(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Living heroes"}, "Enter continue|Esc back", "Nobody is below just now."};
    for (int32_t i = 0; i < frame->model->lists->hero_count; i++)
        panel_add_row(listing, (Row){phrase("%s", frame->model->lists->heroes[i]), i});
}

const ScreenKind HEROES_SCREEN = {
    .list = list_heroes, .pick = continue_hero, .width = 52, .list_width = 48, .height = 3};

static void list_scores(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Scores"}, "Esc back", "No run has ended yet."};
    const TitleEntries *const scores = &frame->model->lists->scores;
    for (int32_t i = 0; i < scores->count; i++) {
        const TitleEntry *const entry = &scores->at[i];
        if (i == 0 || !text_same(entry->variant.text, scores->at[i - 1].variant.text))
            panel_add_heading(listing, entry->variant.text);
        panel_add_row(listing, (Row){entry->label, i, .note = entry->note});
    }
}

static void tell_score(const Frame *frame, Pen *pen, int32_t index)
{
    const TitleEntry *const entry = &frame->model->lists->scores.at[index];
    for (int32_t i = 0; i < COUNT_OF(entry->lines); i++)
        pen_paragraph(pen, i ? STYLE_TEXT : STYLE_BRIGHT, "%s", entry->lines[i].text);
    pen_paragraph(pen, STYLE_DIM, "A %s", entry->variant.text);
}

const ScreenKind SCORES_SCREEN = {
    .list = list_scores, .text = tell_score, .width = 76, .list_width = 38, .height = 8};

static void list_recordings(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Recordings"}, "Enter watch|Esc back", "A run leaves one when it ends."};
    const TitleEntries *const entries = &frame->model->lists->recordings;
    for (int32_t i = 0; i < entries->count; i++)
        panel_add_row(listing, (Row){entries->at[i].label, i, .note = entries->at[i].note});
}

static Request watch_recording(const Frame *frame, int32_t index)
{
    (void)frame;
    return (Request){REQUEST_REPLAY, .index = index};
}

const ScreenKind RECORDINGS_SCREEN = {
    .list = list_recordings, .pick = watch_recording, .width = 80, .list_width = 76, .height = 3};
