/* The screens that change the settings and the keys. */
#include "ui/screens.h"

#include <string.h>

enum { KEYS_ROW = INT16_MAX };

typedef struct {
    Action action;
    Key clash; /* was pressed once already, though another action has it */
} Rebind;

static Phrase label_of(const Field *field)
{
    Phrase label = phrase("%s", field->key);
    text_capitalise(label.text);
    for (char *gap = label.text; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return label;
}

static void list_options(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Options"}, "Enter change|Left/Right step|Esc back"};
    for (int32_t i = 0; SETTINGS_FIELDS[i].key; i++)
        panel_add_row(listing,
                      (Row){label_of(&SETTINGS_FIELDS[i]), i,
                            .note = settings_text(&frame->ui->settings, &SETTINGS_FIELDS[i])});
    panel_add_row(listing, (Row){{"Rebind keys"}, KEYS_ROW, .note = {"..."}});
}

static void tell_choices(Pen *pen, const Field *field, const char *value)
{
    if (field->type == FIELD_INT)
        pen_wrap(pen, STYLE_DIM, "From %d to %d.", field->min, field->max);
    for (int32_t i = 0; field->type == FIELD_WORD && field->words[i]; i++)
        pen_line(pen, text_same(field->words[i], value) ? STYLE_COOL : STYLE_DIM, "(%c) %s",
                 text_same(field->words[i], value) ? '*' : ' ', field->words[i]);
    pen_paragraph(pen, STYLE_DIM, "The default is %s.", field->fallback);
}

static void tell_option(const Frame *frame, Pen *pen, int32_t index)
{
    if (index == KEYS_ROW) {
        pen_paragraph(pen, STYLE_TEXT, "Give any command other keys. They hold in every preset.");
    } else {
        const Field *const field = &SETTINGS_FIELDS[index];
        pen_paragraph(pen, STYLE_TEXT, "%s", field->help);
        pen_gap(pen);
        tell_choices(pen, field, settings_text(&frame->ui->settings, field).text);
    }
    pen_gap(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

static Request change_option(const Frame *frame, int32_t index, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    const bool back = key == K_LEFT || action == ACTION_WEST;
    if (!back && key != K_ENTER && key != ' ' && key != K_RIGHT && action != ACTION_EAST)
        return NO_REQUEST;
    if (index == KEYS_ROW)
        return ui_open(ui, SCREEN_KEYS);
    const bool had_hints = ui->settings.hints;
    settings_step(&ui->settings, &SETTINGS_FIELDS[index], back ? -1 : 1);
    if (ui->settings.hints != had_hints)
        ui->hints = (Hints){0};
    ui->settings_changed = true;
    return NO_REQUEST;
}

const ScreenKind OPTIONS_SCREEN = {.list = list_options,
                                   .text = tell_option,
                                   .choose = change_option,
                                   .width = 72,
                                   .list_width = 27,
                                   .height = 13};

static void list_keys(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Keys"}, "Enter add a key|Delete clear|= reset|Esc back"};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action == 0 || ACTIONS[action].group != ACTIONS[action - 1].group)
            panel_add_heading(listing, GROUP_NAMES[ACTIONS[action].group]);
        panel_add_row(listing,
                      (Row){phrase("%s", ACTIONS[action].help), (int32_t)action,
                            .note = keymap_keys_text(&frame->ui->settings.keymap.of[action])});
    }
}

static Request change_keys(const Frame *frame, int32_t action, Key key)
{
    Ui *const ui = frame->ui;
    if (key == K_DELETE || key == K_BACKSPACE || key == '=') {
        settings_bind(&ui->settings, (Action)action, key == '=' ? NULL : &(Keys){0});
        ui->settings_changed = true;
    }
    return key == K_ENTER ? ui_open_with(ui, SCREEN_REBIND, &(Rebind){(Action)action}) : NO_REQUEST;
}

const ScreenKind KEYS_SCREEN = {
    .list = list_keys, .choose = change_keys, .width = 58, .list_width = 54};

static void head_rebind(const Frame *frame, Listing *listing)
{
    const Rebind *const rebind = frame->ui->state;
    *listing = (Listing){phrase("A key for \"%s\"", ACTIONS[rebind->action].help), "Esc back"};
}

static void ask_key(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    pen_paragraph(pen, STYLE_TEXT, "Press it now.");
    pen_gap(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

static Request take_key(const Frame *frame, int32_t id, Key key)
{
    (void)id;
    Ui *const ui = frame->ui;
    Rebind *const rebind = ui->state;
    const Action holder = keymap_action(&ui->settings.keymap, key);
    if (!key_is_typed(key) || key_parse(key_text(key).text) != key ||
        !keymap_may_bind(key, &ui->notice))
        return NO_REQUEST;
    if (holder != ACTION_NONE && holder != rebind->action && key != rebind->clash) {
        rebind->clash = key;
        return ui_notify(ui, "%s is the key for \"%s\". Press it again to give it to \"%s\".",
                         key_text(key).text, ACTIONS[holder].help, ACTIONS[rebind->action].help);
    }
    const Keys keys = keymap_keys_with(&ui->settings.keymap.of[rebind->action], key);
    settings_bind(&ui->settings, rebind->action, &keys);
    ui->settings_changed = true;
    return ui_back(ui);
}

const ScreenKind REBIND_SCREEN = {.state_size = sizeof(Rebind),
                                  .list = head_rebind,
                                  .text = ask_key,
                                  .choose = take_key,
                                  .width = 58,
                                  .height = 4,
                                  .takes_text = true};
