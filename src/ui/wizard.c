/* The tools of `play --wizard`. */
#include "ui/screens.h"

#include <string.h>

static const struct {
    Key key;
    const char *label;
    CommandKind command;
    Screen asks; /* SCREEN_MAP: nothing */
} TOOLS[] = {
    {'r', "Reveal the level", COMMAND_WIZARD_REVEAL, SCREEN_MAP},
    {'s', "Spawn a monster", COMMAND_WIZARD_SPAWN, SCREEN_CONJURE},
    {'e', "Erase a monster", COMMAND_WIZARD_ERASE, SCREEN_AIM},
    {'t', "Teleport", COMMAND_WIZARD_TELEPORT, SCREEN_AIM},
    {'i', "Set a monster's iq", COMMAND_WIZARD_SET_IQ, SCREEN_NUMBER},
    {'n', "Notarget: be ignored", COMMAND_WIZARD_NOTARGET, SCREEN_MAP},
    {'g', "Get an item", COMMAND_WIZARD_GIVE, SCREEN_CONJURE},
    {'d', "Go to a depth", COMMAND_WIZARD_DEPTH, SCREEN_NUMBER},
};

const char *wizard_tool_name(CommandKind command)
{
    int32_t i = 0;
    while (i < COUNT_OF(TOOLS) - 1 && TOOLS[i].command != command)
        i++;
    return TOOLS[i].label;
}

/* The state of the screens that ask for a kind or a number is the command that needs it. */
static const Command *pending(const Frame *frame)
{
    return frame->ui->state;
}

static void list_tools(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Wizard"}, "Enter use|Esc back"};
    for (int32_t i = 0; i < COUNT_OF(TOOLS); i++) {
        const bool toggles = TOOLS[i].command == COMMAND_WIZARD_NOTARGET;
        panel_add_row(listing, (Row){phrase("%s", TOOLS[i].label), i, TOOLS[i].key,
                                     phrase("%s", !toggles                    ? ""
                                                  : frame->view->hero.ignored ? "on"
                                                                              : "off")});
    }
}

static Request use_tool(const Frame *frame, int32_t index)
{
    Ui *const ui = frame->ui;
    const Command command = {.kind = TOOLS[index].command};
    if (TOOLS[index].asks == SCREEN_MAP)
        return ui_request_command(ui, command);
    return TOOLS[index].asks == SCREEN_AIM ? aim_open(frame, command)
                                           : ui_open_with(ui, TOOLS[index].asks, &command);
}

const ScreenKind WIZARD_SCREEN = {
    .list = list_tools, .pick = use_tool, .width = 36, .list_width = 32};

/* With its number given, a command that needs a place goes on to be aimed. */
static Request go_on(const Frame *frame, int32_t number)
{
    Command command = *pending(frame);
    command.slot = number;
    return command.kind == COMMAND_WIZARD_SPAWN || command.kind == COMMAND_WIZARD_SET_IQ
               ? aim_open(frame, command)
               : ui_request_command(frame->ui, command);
}

static bool holds(const char *name, const char *typed)
{
    for (int length = (int)strlen(typed); *name; name++)
        if (text_same(phrase("%.*s", length, name).text, typed))
            return true;
    return false;
}

static void list_kinds(const Frame *frame, Listing *listing)
{
    const Catalog *const catalog = frame->view->catalog;
    const char *const typed = frame->ui->position.typed.text;
    const bool spawns = pending(frame)->kind == COMMAND_WIZARD_SPAWN;
    *listing = (Listing){phrase("%s: %s_", wizard_tool_name(pending(frame)->kind), typed),
                         "a-z narrow|Enter choose|Esc back", "Nothing has such a name."};
    for (int32_t i = 0; i < catalog->monsters.count && spawns; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (holds(kind->name, typed))
            panel_add_row(listing, (Row){phrase("%s", kind->name), i, K_NONE,
                                         phrase("iq %d", kind->iq), kind->glyph, kind->color->rgb});
    }
    for (int32_t i = 0; i < catalog->items.count && !spawns; i++) {
        const ItemKind *const kind = &catalog->items.at[i];
        if (!kind->guise && holds(kind->name, typed))
            panel_add_row(listing, (Row){phrase("%s", kind->name), i, .glyph = kind->glyph,
                                         .glyph_ink = kind->color->rgb});
    }
}

static void tell_kind(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog = frame->view->catalog;
    if (pending(frame)->kind == COMMAND_WIZARD_SPAWN)
        describe_kind(pen, frame->view, &catalog->monsters.at[index]);
    else
        describe_item(pen, frame->view, &(Item){.kind = &catalog->items.at[index], .count = 1});
}

const ScreenKind CONJURE_SCREEN = {.state_size = sizeof(Command),
                                   .list = list_kinds,
                                   .text = tell_kind,
                                   .pick = go_on,
                                   .width = 80,
                                   .list_width = 31,
                                   .height = 22,
                                   .narrows = true};

static void head_number(const Frame *frame, Listing *listing)
{
    *listing = (Listing){phrase("%s", wizard_tool_name(pending(frame)->kind)),
                         "Enter go on|Esc back", "a number"};
}

static Request enter_number(const Frame *frame, const EditLine *typed)
{
    int64_t number = 0;
    return text_to_i64(typed->text, &number) && number >= 0 && number <= 1000
               ? go_on(frame, (int32_t)number)
               : ui_notify(frame->ui, "That is no number from 0 to 1000.");
}

const ScreenKind NUMBER_SCREEN = {.state_size = sizeof(Command),
                                  .list = head_number,
                                  .enter = enter_number,
                                  .width = 44,
                                  .height = 4};
