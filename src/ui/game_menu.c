/* The game's menu, and its two questions. */
#include "ui/screens.h"

#define ABANDON_WORD "abandon"

static void list_menu(const Frame *frame, Listing *listing)
{
    static const Action actions[] = {
        ACTION_HELP,      ACTION_OPTIONS, ACTION_CHARACTER, ACTION_DISCOVERIES, ACTION_BESTIARY,
        ACTION_LEVEL_MAP, ACTION_LOG,     ACTION_REAL_TIME, ACTION_SAVE,        ACTION_ABANDON};
    *listing = (Listing){{"Menu"}, "Enter choose|Esc back"};
    for (int32_t i = 0; i < COUNT_OF(actions); i++)
        panel_add_row(listing, (Row){phrase("%s", ACTIONS[actions[i]].help), (int32_t)actions[i],
                                     frame->ui->settings.keymap.of[actions[i]].at[0]});
}

static Request choose_action(const Frame *frame, int32_t action)
{
    ui_back(frame->ui);
    return actions_run(frame, (Action)action);
}

const ScreenKind MENU_SCREEN = {
    .list = list_menu, .pick = choose_action, .width = 32, .list_width = 28};

static void ask_abandon(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    pen_prose(pen, STYLE_TEXT,
              "This hero will be gone for good. To keep them, leave with {save}.\n");
    pen_text(pen, STYLE_WARNING, "Type \"" ABANDON_WORD "\": ");
    line_edit_draw(&frame->ui->position.typed, pen);
}

static Request enter_abandon(const Frame *frame, const EditLine *typed)
{
    Ui *const ui = frame->ui;
    if (!text_same(typed->text, ABANDON_WORD))
        return ui_back(ui);
    const Request request = ui_request_command(ui, (Command){.kind = COMMAND_ABANDON});
    ui_open(ui, SCREEN_END);
    return request;
}

const ScreenKind ABANDON_SCREEN = {
    .listing = {{"Abandon the run?"}, "Enter confirm|Esc keep playing"},
    .text = ask_abandon,
    .enter = enter_abandon,
    .width = 72};

typedef struct {
    Command command;
    Phrase question;
} Confirm;

Request game_menu_confirm(Ui *ui, Command command, Phrase question)
{
    return ui_open_with(ui, SCREEN_CONFIRM, &(Confirm){command, question});
}

static void confirm_draw(const Frame *frame)
{
    const Confirm *const confirm = frame->ui->state;
    const Rect area = frame->ui->layout.messages;
    const Rect row = {0, area.y + area.height, frame->canvas->width, 1};
    Pen pen = ui_pen(frame, row);
    canvas_fill(frame->canvas, row, ' ', STYLE_TEXT);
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
