/* The line on which thread commands are typed, with completion and history. */
#include "ui/screens.h"

#include <string.h>

static void recall(Console *console, int32_t step)
{
    console->recalled =
        clamp_i32(console->recalled + step, 0, min_i32(console->entered, CONSOLE_HISTORY));
    console->line = console->recalled
                        ? console->history[(console->entered - console->recalled) % CONSOLE_HISTORY]
                        : (EditLine){""};
}

static void close_console(Ui *ui)
{
    ui->console.line = (EditLine){""};
    ui->console.recalled = 0;
    ui_back(ui);
}

static Request enter(Ui *ui, const Model *model)
{
    Console *const console = &ui->console;
    const EditLine typed = console->line;
    const EditLine *const last =
        &console->history[(console->entered + CONSOLE_HISTORY - 1) % CONSOLE_HISTORY];
    if (*typed.text && strcmp(typed.text, last->text) != 0)
        console->history[console->entered++ % CONSOLE_HISTORY] = typed;
    close_console(ui);
    Request request = {REQUEST_THREAD_COMMAND};
    return thread_command_parse(typed.text, model->threads, &request.thread_command, &ui->reply)
               ? request
               : NO_REQUEST;
}

static Request console_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Model *const model = frame->model;
    Console *const console = &ui->console;
    if (key == K_ENTER)
        return enter(ui, model);
    if (key == K_ESCAPE || (key == K_BACKSPACE && !*console->line.text))
        close_console(ui);
    else if (key == K_UP || key == K_DOWN)
        recall(console, key == K_UP ? 1 : -1);
    else if (key == K_TAB)
        error_set(
            &ui->reply, "%s",
            thread_command_complete(console->line.text, sizeof console->line.text, model->threads)
                .text);
    else if (!ui_scroll_threads(ui, key))
        line_edit_key(&console->line, key);
    return NO_REQUEST;
}

static void console_draw(const Frame *frame)
{
    Pen pen = ui_pen(frame, frame->ui->layout.last_row);
    if (!*frame->ui->console.line.text) {
        pen.x = 3;
        pen_keys(&pen, "Tab complete|Up recall|help list commands|Esc back");
        pen.x = 0;
    }
    pen_text(&pen, STYLE_KEY, ":");
    line_edit_draw(&frame->ui->console.line, &pen);
}

const ScreenKind CONSOLE_SCREEN = {console_draw, console_key};
