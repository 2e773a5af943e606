/* The tools of `play --wizard`. */
#include "ui/screens.h"

static const struct {
    Key key;
    const char *label;
    CommandKind command;
    bool counted; /* it asks how many first */
} TOOLS[] = {
    {'r', "Reveal the level", COMMAND_WIZARD_REVEAL},
    {'s', "Spawn a monster", COMMAND_WIZARD_SPAWN},
    {'c', "Spawn a crowd", COMMAND_WIZARD_SPAWN, true},
    {'e', "Erase a monster", COMMAND_WIZARD_ERASE},
    {'t', "Teleport", COMMAND_WIZARD_TELEPORT},
    {'i', "Set a monster's iq", COMMAND_WIZARD_SET_IQ},
    {'n', "Notarget: be ignored", COMMAND_WIZARD_NOTARGET},
    {'g', "Get an item", COMMAND_WIZARD_GIVE},
    {'d', "Go to a depth", COMMAND_WIZARD_DEPTH},
    {'l', "Set your level", COMMAND_WIZARD_LEVEL},
    {'m', "Turn death off or on", COMMAND_WIZARD_IMMORTAL},
};

const char *wizard_tool_name(CommandKind command)
{
    int32_t i = 0;
    while (i < COUNT_OF(TOOLS) - 1 && TOOLS[i].command != command)
        i++;
    return TOOLS[i].label;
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

/* Once it has its argument, a command that needs a target goes on to be aimed. */
static Request aim_or_give(const Frame *frame, Command command)
{
    return command_has(&command, NEEDS_TARGET) ? aim_open(frame, command)
                                               : ui_request_command(frame->ui, command);
}

static Request use_tool(const Frame *frame, int32_t index)
{
    Ui *const ui = frame->ui;
    const Command command = {.kind = TOOLS[index].command};
    const CommandArgument takes =
        TOOLS[index].counted ? ARGUMENT_NUMBER : COMMANDS[command.kind].takes;
    return takes == ARGUMENT_NONE
               ? aim_or_give(frame, command)
               : ui_open_with(ui, takes == ARGUMENT_NUMBER ? SCREEN_NUMBER : SCREEN_CONJURE,
                              &command);
}

const ScreenKind WIZARD_SCREEN = {
    .list = list_tools, .pick = use_tool, .width = 36, .list_width = 32};

static void list_kinds(const Frame *frame, Listing *listing)
{
    const Catalog *const catalog = frame->view->catalog;
    const char *const typed = frame->ui->position.typed.text;
    const bool spawns = ui_pending_command(frame)->kind == COMMAND_WIZARD_SPAWN;
    *listing =
        (Listing){phrase("%s: %s_", wizard_tool_name(ui_pending_command(frame)->kind), typed),
                  "a-z narrow|Enter choose|Esc back", "Nothing has such a name."};
    for (int32_t i = 0; i < catalog->monsters.count && spawns; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        if (panel_matches(kind->name, typed))
            panel_add_row(listing, (Row){phrase("%s", kind->name), i, K_NONE,
                                         phrase("iq %d", kind->iq), kind->glyph, kind->color->rgb});
    }
    for (int32_t i = 0; i < catalog->items.count && !spawns; i++) {
        const ItemKind *const kind = &catalog->items.at[i];
        if (!kind->guise && panel_matches(kind->name, typed))
            panel_add_row(listing, (Row){phrase("%s", kind->name), i, .glyph = kind->glyph,
                                         .glyph_ink = kind->color->rgb});
    }
}

static void tell_kind(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog = frame->view->catalog;
    if (ui_pending_command(frame)->kind == COMMAND_WIZARD_SPAWN)
        describe_kind(pen, frame->view, &catalog->monsters.at[index]);
    else
        describe_item(pen, frame->view, &(Item){.kind = &catalog->items.at[index], .count = 1});
}

static Request pick_kind(const Frame *frame, int32_t index)
{
    const Catalog *const catalog = frame->view->catalog;
    Command command = *ui_pending_command(frame);
    text_append(command.id, sizeof command.id, "%s",
                command.kind == COMMAND_WIZARD_SPAWN ? catalog->monsters.at[index].id
                                                     : catalog->items.at[index].id);
    return aim_or_give(frame, command);
}

const ScreenKind CONJURE_SCREEN = {.state_size = sizeof(Command),
                                   .list = list_kinds,
                                   .text = tell_kind,
                                   .pick = pick_kind,
                                   .width = 80,
                                   .list_width = 31,
                                   .height = 22,
                                   .narrows = true};

static void head_number(const Frame *frame, Listing *listing)
{
    const CommandKind kind = ui_pending_command(frame)->kind;
    *listing = (Listing){
        phrase("%s", kind == COMMAND_WIZARD_SPAWN ? "Spawn how many?" : wizard_tool_name(kind)),
        "Enter go on|Esc back", "a number"};
}

static Request enter_number(const Frame *frame, const EditLine *typed)
{
    Command command = *ui_pending_command(frame);
    const bool spawns = command.kind == COMMAND_WIZARD_SPAWN;
    const int32_t low = spawns ? 1 : 0;
    const int32_t high = spawns ? SPAWN_COUNT_MAX : 1000;
    if (!text_to_i32(typed->text, low, high, &command.number))
        return ui_notify(frame->ui, "That is no number from %d to %d.", low, high);
    return spawns ? ui_open_with(frame->ui, SCREEN_CONJURE, &command) : aim_or_give(frame, command);
}

const ScreenKind NUMBER_SCREEN = {.state_size = sizeof(Command),
                                  .list = head_number,
                                  .enter = enter_number,
                                  .width = 44,
                                  .height = 4};
