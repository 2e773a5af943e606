/* The questions before an act: whether to do one that is known to be harmful, and which way. */
#include "player/predict.h"
#include "ui/hud.h"

typedef struct {
    Command command;
    Phrase question;
} Confirm;

Request confirm_ask(Ui *ui, Command command, Phrase question)
{
    return ui_open_with(ui, SCREEN_CONFIRM, &(Confirm){command, question});
}

Request confirm_command(const Frame *frame, Command command)
{
    Ui *const ui = frame->ui;
    const Harm harm = predict_command(frame->view, command).harm;
    if (harm.level == PERIL_NONE || !ui->settings.warn_steps)
        return ui_request_command(ui, command);
    return confirm_ask(ui, command, predict_question(&harm, command.kind));
}

static void confirm_draw(const Frame *frame)
{
    const Confirm *const confirm = frame->ui->state;
    const Rect area = frame->ui->layout.messages;
    const Rect row = {0, area.y + area.height, frame->canvas->width, 1};
    Pen pen = ui_clear_pen(frame, row);
    pen_text(&pen, STYLE_BRIGHT, " %s", confirm->question.text);
    pen_park(&pen);
    draw_paper(frame->canvas, row, PAPER_BAD, ATTR_MARKED);
}

/* Enter confirms. The key y is a step, so holding it down would confirm that step. */
static Request confirm_key(const Frame *frame, Key key)
{
    const Confirm *const confirm = frame->ui->state;
    return key == K_ENTER ? ui_request_command(frame->ui, confirm->command) : ui_back(frame->ui);
}

const ScreenKind CONFIRM_SCREEN = {confirm_draw, confirm_key,
                                   "Enter do it|Esc or any other key, stay", sizeof(Confirm)};

Request confirm_direction(Ui *ui, CommandKind kind, Phrase question)
{
    return ui_open_with(ui, SCREEN_DIRECTION, &(Confirm){{kind}, question});
}

static Request direction_key(const Frame *frame, Key key)
{
    Command command = ((const Confirm *)frame->ui->state)->command;
    Point at;
    command.dir = map_clicked(frame, key, &at)
                      ? dir_toward(frame->view->hero.at, at)
                      : keymap_direction(&frame->ui->settings.keymap, key, &(bool){false});
    ui_back(frame->ui);
    return command.dir != DIR_NONE ? confirm_command(frame, command) : NO_REQUEST;
}

const ScreenKind DIRECTION_SCREEN = {confirm_draw, direction_key,
                                     "Step toward it, or click it|Esc back", sizeof(Confirm)};
