/* The line on which thread commands are typed, with completion and history. */
#include "ui/screens.h"

#include <stdio.h>
#include <string.h>

static EditLine *history_line(ConsoleHistory *history, int32_t back)
{
    return &history->lines[(history->entered + CONSOLE_HISTORY - back) % CONSOLE_HISTORY];
}

/* The screen's row is how far back in the history the line comes from; 0 for a new one. */
static void recall(Ui *ui, int32_t step)
{
    ConsoleHistory *const history = &ui->console_history;
    const int32_t back =
        clamp_i32(ui->position.row + step, 0, min_i32(history->entered, CONSOLE_HISTORY));
    ui->position.row = back;
    ui->position.typed = back ? *history_line(history, back) : (EditLine){""};
}

static bool read_kind(const Catalog *catalog, const char *word, Command *command, Error *error)
{
    const MonsterKind *const kind = CATALOG_FIND(catalog->monsters, word);
    if (kind) {
        text_format(command->id, sizeof command->id, "%s", kind->id);
        return true;
    }
    Suggestion suggestion = {.typed = word};
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        text_suggest(&suggestion, catalog->monsters.at[i].id);
    return error_set(error, "No monster \"%s\". %s", word,
                     suggestion.best ? phrase("Did you mean %s?", suggestion.best).text
                                     : "`underbrood catalog` lists their ids.");
}

/* Reads "spawn KIND X Y [COUNT]". Whether it can be done is for the rules. */
static bool parse_spawn(const EditLine *line, const View *view, Command *command, Error *error)
{
    const Grid *const grid = &view->known_map->grid;
    Phrase kind;
    Phrase numbers[3] = {[2] = {"1"}};
    char extra = 0;
    const int words = sscanf(line->text, "%*s %95s %95s %95s %95s %c", kind.text, numbers[0].text,
                             numbers[1].text, numbers[2].text, &extra);
    if (words < 3 || extra)
        return error_set(error, "Usage: spawn KIND X Y [COUNT] (the hero is at %d %d)",
                         view->hero.at.x, view->hero.at.y);
    int32_t x = 0;
    int32_t y = 0;
    if (!text_to_i32(numbers[0].text, 0, grid->width - 1, &x) ||
        !text_to_i32(numbers[1].text, 0, grid->height - 1, &y))
        return error_set(error, "A cell is two numbers, from 0 0 to %d %d.", grid->width - 1,
                         grid->height - 1);
    *command = (Command){COMMAND_WIZARD_SPAWN, .target = point(x, y)};
    if (!text_to_i32(numbers[2].text, 1, SPAWN_COUNT_MAX, &command->number))
        return error_set(error, "\"%s\" is no count: give 1 to %d.", numbers[2].text,
                         SPAWN_COUNT_MAX);
    error->text[0] = '\0';
    return read_kind(view->catalog, kind.text, command, error);
}

static Request enter(Ui *ui, const Model *model)
{
    ConsoleHistory *const history = &ui->console_history;
    const EditLine typed = ui->position.typed;
    if (*typed.text && strcmp(typed.text, history_line(history, 1)->text) != 0)
        history->lines[history->entered++ % CONSOLE_HISTORY] = typed;
    ui_back(ui);
    Request request = {REQUEST_THREAD_COMMAND};
    if (!thread_command_parse(typed.text, model->threads, &request.thread_command, &ui->reply))
        return NO_REQUEST;
    if (request.thread_command.verb != THREAD_SPAWN)
        return request;
    request.kind = REQUEST_COMMAND;
    return parse_spawn(&typed, model->view, &request.command, &ui->reply) ? request : NO_REQUEST;
}

static Request console_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Model *const model = frame->model;
    EditLine *const line = &ui->position.typed;
    if (key == K_ENTER)
        return enter(ui, model);
    if (key == K_ESCAPE || (key == K_BACKSPACE && !*line->text))
        ui_back(ui);
    else if (key == K_UP || key == K_DOWN)
        recall(ui, key == K_UP ? 1 : -1);
    else if (key == K_TAB)
        error_set(&ui->reply, "%s",
                  thread_command_complete(line->text, sizeof line->text, model->threads).text);
    else if (!ui_scroll_threads(ui, key))
        line_edit_key(line, key);
    return NO_REQUEST;
}

static void console_draw(const Frame *frame)
{
    Pen pen = ui_pen(frame, frame->ui->layout.last_row);
    if (!*frame->ui->position.typed.text) {
        pen.x = 3;
        pen_keys(&pen, "Tab complete|Up recall|help list commands|Esc back");
        pen.x = 0;
    }
    pen_text(&pen, STYLE_KEY, ":");
    line_edit_draw(&frame->ui->position.typed, &pen);
}

const ScreenKind CONSOLE_SCREEN = {console_draw, console_key};
