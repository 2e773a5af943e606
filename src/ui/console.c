/* The line on which thread commands are typed, with completion and history. */
#include "ui/screens.h"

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

static Request enter(Ui *ui, const Model *model)
{
    ConsoleHistory *const history = &ui->console_history;
    const EditLine typed = ui->position.typed;
    if (*typed.text && strcmp(typed.text, history_line(history, 1)->text) != 0)
        history->lines[history->entered++ % CONSOLE_HISTORY] = typed;
    ui_back(ui);
    Request request = {REQUEST_THREAD_COMMAND};
    return thread_command_parse(typed.text, model->threads, &request.thread_command, &ui->reply)
               ? request
               : NO_REQUEST;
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
