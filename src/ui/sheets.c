/* The small screens that lie over the map: help, character, menu, and a run's end. */
#include "ui/screens.h"

#define ABANDON_WORD "abandon"

static Pen open_sheet(const Frame *frame, int32_t width, int32_t height, const char *title,
                      const char *keys)
{
    return draw_box(frame->canvas, centred(canvas_bounds(frame->canvas), width, height), title,
                    keys);
}

Request sheet_key(Ui *ui, const Model *model, Key key)
{
    (void)model;
    (void)key;
    ui->screen = SCREEN_MAP;
    return NO_REQUEST;
}

void help_draw(const Frame *frame)
{
    Pen pen = open_sheet(frame, 80, 24, "Help", "Esc back");
    pen_text(&pen, STYLE_KEY, "Arrows, hjklyubn, numpad");
    pen_line(&pen, STYLE_TEXT, "  move, attack, open a door; with Shift, run");
    int32_t count = 0;
    while (BINDINGS[count].label)
        count++;
    const int32_t rows = (count + 1) / 2;
    for (int32_t i = 0; i < count; i++) {
        pen.x = i / rows * 42;
        pen.y = 1 + i % rows;
        pen_text(&pen, STYLE_KEY, "%-6s", BINDINGS[i].label);
        pen_text(&pen, STYLE_TEXT, "%s", BINDINGS[i].help);
    }
    pen.x = 0;
    pen.y = rows + 2;
    pen_paragraph(&pen, STYLE_STORY,
                  phrase("Take the %s from depth %d, and carry it to the %s.",
                         frame->view->catalog->rules.prize->name,
                         frame->view->catalog->rules.depths,
                         frame->view->catalog->rules.way_out->name)
                      .text);
    pen_paragraph(&pen, STYLE_DIM,
                  "Monsters think only now and then, the dim ones rarely. Between thoughts they "
                  "follow their last plan, so step out of sight "
                  "when the list says that the next is far off. A monster that has not noticed you "
                  "takes double damage.");
}

static void draw_tally(const View *view, Pen *pen)
{
    const Summary *const summary = view->summary;
    pen_line(pen, STYLE_TEXT, "Level %d, %d turns, deepest %d, %d kills", view->hero.level,
             view_turn(view), summary->deepest, summary->kills);
    pen_line(pen, STYLE_TEXT, "Score %d%s", view_score(view),
             summary->unranked ? " (unranked: the workers were tampered with)" : "");
    pen_line(pen, STYLE_DIM, "Seed %llu", (unsigned long long)summary->seed);
}

void character_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const SeenHero *const hero = &view->hero;
    const Fighter fighter = view_hero_fighter(view);
    Pen pen =
        open_sheet(frame, 66, 12 + hero->statuses.count * 2,
                   phrase("%s the %s", view->summary->name, hero->calling->name).text, "Esc back");
    pen_line(&pen, STYLE_STORY, "In the %s", catalog_region(view->catalog, view->depth)->name);
    draw_tally(view, &pen);
    pen_break(&pen);
    pen_line(&pen, STYLE_TEXT, "Health %d/%d, food for %d turns", hero->hp, hero->max_hp,
             hero->food);
    pen_line(&pen, STYLE_TEXT, "Experience %d, next level at %d", hero->experience,
             fighter_experience_for(view->catalog, hero->level));
    pen_line(&pen, STYLE_TEXT, "Accuracy %d, damage %s", fighter.accuracy,
             dice_text(fighter.damage).text);
    pen_line(&pen, STYLE_TEXT, "Evasion %d, armour %d", fighter.evasion, fighter.armour);
    pen_break(&pen);
    for (int32_t i = 0; i < hero->statuses.count; i++) {
        const StatusKind *const kind = hero->statuses.at[i].kind;
        pen_wrap(&pen, kind->harmful ? STYLE_BAD : STYLE_GOOD, kind->name);
        pen_paragraph(&pen, STYLE_TEXT, kind->description);
    }
}

void menu_draw(const Frame *frame)
{
    static const char *const rows[] = {"Esc back to the game", "? help", "S save and exit",
                                       "Q abandon the run"};
    Pen pen = open_sheet(frame, 30, 6, "Menu", NULL);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        pen.x = i ? 2 : 0;
        pen_keys(&pen, rows[i]);
        pen_break(&pen);
    }
}

Request menu_key(Ui *ui, const Model *model, Key key)
{
    ui->screen = SCREEN_MAP;
    return key == '?' || key == 'S' || key == 'Q' ? map_key(ui, model, key) : NO_REQUEST;
}

void abandon_draw(const Frame *frame)
{
    Pen pen = open_sheet(frame, 56, 5, "Abandon the run?", "Enter confirm|Esc keep playing");
    pen_line(&pen, STYLE_WARNING, "This hero will be gone for good. To keep them, use S.");
    pen_break(&pen);
    pen_text(&pen, STYLE_TEXT, "Type \"" ABANDON_WORD "\": ");
    edit_draw(&frame->ui->word, &pen);
}

Request abandon_key(Ui *ui, const Model *model, Key key)
{
    (void)model;
    edit_key(&ui->word, key);
    if (key != K_ENTER && key != K_ESCAPE)
        return NO_REQUEST;
    const bool sure = key == K_ENTER && text_same(ui->word.text, ABANDON_WORD);
    ui->screen = sure ? SCREEN_END : SCREEN_MAP;
    return sure ? request_command((Command){.kind = COMMAND_ABANDON}) : NO_REQUEST;
}

void end_draw(const Frame *frame)
{
    static const char *const titles[] = {"", "Daylight", "The Brood will climb", "You turn back"};
    const View *const view = frame->view;
    const Summary *const summary = view->summary;
    const int32_t moments = min_i32(summary->moment_count, 7);
    Pen pen =
        open_sheet(frame, 74, 14 + moments, titles[summary->outcome], "Enter leave|m messages");
    pen_wrap(&pen, STYLE_BRIGHT,
             phrase("%s the %s,", summary->name, view->hero.calling->name).text);
    pen_wrap(&pen, summary->outcome == OUTCOME_WON ? STYLE_GOOD : STYLE_BAD,
             summary_fate(summary->outcome, summary->cause.text).text);
    pen_paragraph(&pen, STYLE_TEXT, phrase("on depth %d.", view->depth).text);
    pen_paragraph(&pen, STYLE_DIM, summary->killer_thought.text);
    pen_break(&pen);
    draw_tally(view, &pen);
    pen_break(&pen);
    for (const Moment *moment = summary->moments + summary->moment_count - moments;
         moment < summary->moments + summary->moment_count; moment++)
        pen_line(&pen, STYLE_STORY, "Turn %-6d %s", moment->turn, moment->what.text);
    pen_break(&pen);
    pen_paragraph(&pen, STYLE_DIM, frame->model->epilogue ? frame->model->epilogue : "");
}

Request end_key(Ui *ui, const Model *model, Key key)
{
    (void)model;
    if (key == 'm')
        ui->screen = SCREEN_LOG;
    return (Request){key == K_ENTER || key == K_ESCAPE || key == 'q' ? REQUEST_LEAVE
                                                                     : REQUEST_NONE};
}
