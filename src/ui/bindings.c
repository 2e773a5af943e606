/* The keys of the map screen. A key is one row, from which dispatch and help both follow. */
#include "base/mem.h"
#include "ui/screens.h"

#include <string.h>

#define ONLY(type) (1 << (type))
#define USABLE (0xff & ~(ONLY(ITEM_MISSILE) | ONLY(ITEM_RELIC)))
#define EQUIPMENT (ONLY(ITEM_WEAPON) | ONLY(ITEM_BOW) | ONLY(ITEM_ARMOUR))

static Request notify(Ui *ui, const char *text)
{
    problem_set(&ui->notice, "%s", text);
    return NO_REQUEST;
}

static Request order(Ui *ui, const View *view, int32_t kind)
{
    (void)ui;
    (void)view;
    return request_command((Command){.kind = (CommandKind)kind});
}

static Request ask(Ui *ui, const View *view, int32_t kind)
{
    (void)ui;
    (void)view;
    return (Request){(RequestKind)kind};
}

static Request open_screen(Ui *ui, const View *view, int32_t screen)
{
    (void)view;
    ui->screen = (Screen)screen;
    ui->scroll = 0;
    ui->word = (EditLine){""};
    if (screen == SCREEN_CONSOLE)
        ui->threads_open = true;
    return NO_REQUEST;
}

static Request toggle(Ui *ui, const View *view, int32_t threads)
{
    (void)view;
    bool *const shown = threads ? &ui->threads_open : &ui->intents_shown;
    *shown = !*shown;
    ui->reply.text[0] = '\0';
    return threads ? NO_REQUEST
                   : notify(ui, *shown ? "Planned paths are shown." : "Planned paths are hidden.");
}

static Request set_out(Ui *ui, const View *view, int32_t kind)
{
    journey_begin(&ui->journey, view, (JourneyKind)kind, view->hero.at, DIR_NONE);
    return NO_REQUEST;
}

static Request fight(Ui *ui, const View *view, int32_t unused)
{
    (void)unused;
    Command command;
    router_survey(&ui->journey.router, view);
    for (int32_t i = 0; i < view->monster_count; i++)
        if (route_attack(&ui->journey.router, view, &view->monsters[i], &command))
            return request_command(command);
    return notify(ui,
                  view->monster_count ? "You know of no way to reach it." : "No foe is in view.");
}

/* The way out answers to both keys: it is where the run leads, and it goes up. */
static Request take_stairs(Ui *ui, const View *view, int32_t leads)
{
    const TerrainKind *const here = view_terrain(view, view->hero.at);
    const bool escaping = pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
    if (here->leads == (Leads)leads || here->leads == LEADS_OUT)
        return request_command((Command){.kind = COMMAND_STAIRS});
    Point stairs;
    router_survey(&ui->journey.router, view);
    if (!(escaping && route_find_stairs(&ui->journey.router, view, LEADS_OUT, &stairs)) &&
        !route_find_stairs(&ui->journey.router, view, (Leads)leads, &stairs))
        return notify(ui, leads == LEADS_DOWN ? "You know of no way down from here."
                                              : "You know of no way up from here.");
    journey_begin(&ui->journey, view, JOURNEY_TRAVEL, stairs, DIR_NONE);
    return NO_REQUEST;
}

static Request close_door(Ui *ui, const View *view, int32_t unused)
{
    (void)unused;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const TerrainKind *const terrain = view_terrain(view, point_step(view->hero.at, dir));
        if (terrain && terrain->closes_to)
            return request_command((Command){.kind = COMMAND_CLOSE, .dir = dir});
    }
    return notify(ui, "There is no open door beside you.");
}

static Request look(Ui *ui, const View *view, int32_t unused)
{
    (void)unused;
    look_open(ui, view);
    return NO_REQUEST;
}

static Request fire(Ui *ui, const View *view, int32_t unused)
{
    (void)unused;
    aim_open(ui, view, pack_quiver(&view->hero.pack));
    return NO_REQUEST;
}

static Request list_pack(Ui *ui, const View *view, int32_t purpose)
{
    pack_open(ui, view, (PackPurpose)purpose, UINT32_MAX);
    return NO_REQUEST;
}

static Request list_usable(Ui *ui, const View *view, int32_t types)
{
    pack_open(ui, view, PACK_USE, (uint32_t)types);
    return NO_REQUEST;
}

const Binding BINDINGS[] = {
    {{'.', '5', K_CENTRE}, ".", "wait a turn", order, COMMAND_WAIT},
    {{'Z'}, "Z", "rest until healed", set_out, JOURNEY_REST},
    {{'o'}, "o", "explore", set_out, JOURNEY_EXPLORE},
    {{K_TAB}, "Tab", "fight the nearest foe", fight},
    {{'>'}, ">", "go down, or walk to the stairs", take_stairs, LEADS_DOWN},
    {{'<'}, "<", "go up, or walk to the stairs", take_stairs, LEADS_UP},
    {{'x', 'G', 'X'}, "x G", "look, and travel", look},
    {{'c'}, "c", "close a door", close_door},
    {{'f'}, "f", "fire", fire},
    {{'t'}, "t", "throw", list_pack, PACK_THROW},
    {{'g', ','}, "g ,", "pick up", order, COMMAND_PICK_UP},
    {{'i'}, "i", "pack", list_pack, PACK_BROWSE},
    {{'d'}, "d", "drop", list_pack, PACK_DROP},
    {{'a'}, "a", "use anything", list_usable, USABLE},
    {{'q'}, "q", "drink", list_usable, ONLY(ITEM_POTION)},
    {{'r'}, "r", "read", list_usable, ONLY(ITEM_SCROLL)},
    {{'e'}, "e", "eat", list_usable, ONLY(ITEM_FOOD)},
    {{'w'}, "w", "wield or wear", list_usable, EQUIPMENT},
    {{'m'}, "m", "message log", open_screen, SCREEN_LOG},
    {{'@'}, "@", "character", open_screen, SCREEN_CHARACTER},
    {{'T', K_F2}, "T F2", "THREADS panel", toggle, true},
    {{':'}, ":", "thread commands", open_screen, SCREEN_CONSOLE},
    {{'I', K_F3}, "I F3", "show planned paths", toggle, false},
    {{'R'}, "R", "real time on or off", ask, REQUEST_TOGGLE_REAL_TIME},
    {{' '}, "Space", "pause real time", ask, REQUEST_TOGGLE_PAUSE},
    {{'?'}, "?", "this help", open_screen, SCREEN_HELP},
    {{K_ESCAPE}, "Esc", "back; game menu", open_screen, SCREEN_MENU},
    {{'S'}, "S ^C", "save and exit", ask, REQUEST_SAVE_AND_EXIT},
    {{'Q'}, "Q", "abandon the run", open_screen, SCREEN_ABANDON},
    {{0}},
};

Dir key_direction(Key key, bool *shifted)
{
    static const char *const rows[] = {"kljhunby", "86249317",
                                       "KLJHUNBY"}; /* in the order of Dir */
    *shifted = key >= K_SHIFT_DIR;
    if (key >= K_DIR && key < K_BACK_TAB)
        return (Dir)(key - (*shifted ? K_SHIFT_DIR : K_DIR));
    for (int32_t row = 0; row < COUNT_OF(rows) && key > 0 && key < 0x80; row++) {
        const char *const found = strchr(rows[row], key);
        *shifted = row == 2;
        if (found)
            return (Dir)(found - rows[row]);
    }
    return DIR_NONE;
}

Request map_key(Ui *ui, const Model *model, Key key)
{
    bool runs = false;
    const Dir dir = key_direction(key, &runs);
    if (dir != DIR_NONE && !runs)
        return request_command((Command){.kind = COMMAND_MOVE, .dir = dir});
    if (dir != DIR_NONE) {
        journey_begin(&ui->journey, model->view, JOURNEY_RUN, model->view->hero.at, dir);
        return NO_REQUEST;
    }
    for (const Binding *binding = BINDINGS; binding->label; binding++)
        for (int32_t i = 0; i < COUNT_OF(binding->keys); i++)
            if (binding->keys[i] == key)
                return binding->run(ui, model->view, binding->argument);
    return key > ' ' && key < K_BACKSPACE ? notify(ui, "That key does nothing. Press ? for help.")
                                          : NO_REQUEST;
}
