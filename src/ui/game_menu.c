/* The game's menu, and the question before a run is abandoned. */
#include "ui/screens.h"

#define ABANDON_WORD "abandon"

static void list_menu(const Frame *frame, Listing *listing)
{
    static const Action actions[] = {
        ACTION_HELP,      ACTION_OPTIONS, ACTION_CHARACTER, ACTION_DISCOVERIES, ACTION_BESTIARY,
        ACTION_LEVEL_MAP, ACTION_LOG,     ACTION_REAL_TIME, ACTION_SAVE,        ACTION_ABANDON};
    const bool in_scene = frame->view->scene;
    *listing = (Listing){{"Menu"}, "Enter choose|Esc back"};
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        const Action action =
            in_scene && actions[i] == ACTION_ABANDON ? ACTION_RESTART : actions[i];
        const bool leaves = (in_scene || frame->model->is_guest) && action == ACTION_SAVE;
        if (frame->model->is_guest && (action == ACTION_ABANDON || action == ACTION_REAL_TIME))
            continue;
        panel_add_row(listing,
                      (Row){phrase("%s", leaves ? (in_scene ? "leave the scene" : "leave the party")
                                                : ACTIONS[action].help),
                            (int32_t)action, frame->ui->settings.keymap.of[action].at[0]});
    }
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
    end_screen_open(frame);
    return request;
}

const ScreenKind ABANDON_SCREEN = {
    .listing = {{"Abandon the run?"}, "Enter confirm|Esc keep playing"},
    .text = ask_abandon,
    .enter = enter_abandon,
    .width = 72};
