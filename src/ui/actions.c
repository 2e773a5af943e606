/* What the keys and clicks of the map screen do. */
#include "player/feint.h"
#include "ui/hud.h"

#define ONLY(type) (1 << (type))
#define ANY INT32_MAX
#define USABLE (ANY & ~(ONLY(ITEM_KEY) | ONLY(ITEM_RELIC) | ONLY(ITEM_TALISMAN)))
#define EQUIPMENT (ONLY(ITEM_WEAPON) | ONLY(ITEM_BOW) | ONLY(ITEM_ARMOUR) | ONLY(ITEM_RING))

static Request give_command(const Frame *frame, int32_t kind)
{
    return confirm_command(frame, (Command){.kind = (CommandKind)kind});
}

static Request make_request(const Frame *frame, int32_t kind)
{
    (void)frame;
    return (Request){(RequestKind)kind};
}

static Request open_screen(const Frame *frame, int32_t screen)
{
    if (screen == SCREEN_CONSOLE && (frame->model->is_guest || frame->ui->is_hosted))
        return ui_notify(frame->ui, "Thread commands are for whoever keeps the game.");
    frame->ui->cursor = frame->view->hero.at;
    frame->ui->threads_open |= screen == SCREEN_CONSOLE;
    return ui_open(frame->ui, (Screen)screen);
}

/* The THREADS panel, or else the monsters' plans. */
static Request toggle(const Frame *frame, int32_t threads)
{
    Ui *const ui = frame->ui;
    if (threads && frame->model->is_guest)
        return ui_notify(ui, "The workers run on the host, so there is no THREADS panel here.");
    bool *const shown = threads ? &ui->threads_open : &ui->intents_shown;
    *shown = !*shown;
    ui->reply.text[0] = '\0';
    return threads ? NO_REQUEST
                   : ui_notify(ui, "Monsters' plans are %s.", *shown ? "shown" : "hidden");
}

static Request step(const Frame *frame, int32_t dir)
{
    return movement_step(frame, (Dir)dir);
}

static Request run(const Frame *frame, int32_t dir)
{
    journey_begin(&frame->ui->journey, frame->view, JOURNEY_RUN, frame->view->hero.at, (Dir)dir);
    return NO_REQUEST;
}

static Request begin_journey(const Frame *frame, int32_t kind)
{
    journey_begin(&frame->ui->journey, frame->view, (JourneyKind)kind, frame->view->hero.at,
                  DIR_NONE);
    return NO_REQUEST;
}

/* A talisman on offer is shown beside the others before it is taken. */
static Request pick_up(const Frame *frame, int32_t unused)
{
    (void)unused;
    const FloorItems *const items = &frame->view->known_map->items;
    for (int32_t i = 0; i < items->count; i++)
        if (items->at[i].offered && point_equal(items->at[i].at, frame->view->hero.at))
            return open_screen(frame, SCREEN_TALISMANS);
    return give_command(frame, COMMAND_PICK_UP);
}

static Request fight(const Frame *frame, int32_t unused)
{
    (void)unused;
    return movement_fight_nearest(frame);
}

/* The way out answers to both keys: it is where the run leads, and it goes up. */
static Request take_stairs(const Frame *frame, int32_t leads)
{
    const View *const view = frame->view;
    Router *const router = &frame->ui->journey.router;
    const TerrainKind *const here = view_terrain(view, view->hero.at);
    Point stairs;
    const SeenMember *const behind = party_far_behind(view);
    if (here->leads == (Leads)leads && behind)
        return confirm_ask(frame->ui, (Command){COMMAND_STAIRS},
                           phrase("%s is far off, and would be brought along. Go?", behind->name));
    if (here->leads == (Leads)leads || here->leads == LEADS_OUT)
        return give_command(frame, COMMAND_STAIRS);
    if (route_choose_stairs(router, view, (Leads)leads, &stairs))
        return movement_travel(frame, stairs);
    return ui_notify(frame->ui, "You know of no way %s from here.",
                     leads == LEADS_DOWN ? "down" : "up");
}

static Request choose_goal(const Frame *frame, int32_t unused)
{
    (void)unused;
    open_screen(frame, SCREEN_LEVEL);
    map_cursor_key(frame, TARGETS_PLACES, 1, K_TAB);
    return NO_REQUEST;
}

/* Gives the command in the one direction that has a bit in `dirs`, or asks which of several. */
static Request choose_direction(const Frame *frame, CommandKind kind, uint32_t dirs,
                                const char *question)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (dirs == 1U << dir)
            return confirm_command(frame, (Command){kind, dir});
    return confirm_direction(frame->ui, kind, phrase("%s", question));
}

/* A blocked door counts only if there is no other, so that the rules can say why it will not shut.
 */
static Request close_door(const Frame *frame, int32_t unused)
{
    (void)unused;
    const View *const view = frame->view;
    uint32_t doors = 0;
    uint32_t clear = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(view->hero.at, dir);
        const TerrainKind *const terrain = view_terrain(view, at);
        doors |= (uint32_t)(terrain && terrain->closes_to) << dir;
        clear |= (uint32_t)(!view_monster_at(view, at) && !known_map_item(view->known_map, at))
                 << dir;
    }
    if (!doors)
        return ui_notify(frame->ui, "There is no open door beside you.");
    return choose_direction(frame, COMMAND_CLOSE, doors & clear ? doors & clear : doors,
                            "Close which door?");
}

/* The cells near that the hero would see from a neighbouring cell, and does not see now. */
static int32_t count_revealed(const View *view, Point from)
{
    enum { NEAR = 3 };
    const Rect near = rect_overlap(rect_around(from, NEAR), grid_bounds(&view->known_map->grid));
    int32_t count = 0;
    Fov fov;
    fov_compute(&fov, &view->known_map->grid, from, NEAR);
    FOR_EACH_CELL (at, near)
        count += fov_shows(&fov, at) && !fov_shows(&view->fov, at);
    return count;
}

/* A shut door comes first, and then the corner that hides most. */
static Request peek(const Frame *frame, int32_t unused)
{
    (void)unused;
    const View *const view = frame->view;
    Command command = {.kind = COMMAND_PEEK};
    uint32_t doors = 0;
    int32_t best = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(view->hero.at, dir);
        const TerrainKind *const terrain = view_terrain(view, at);
        if (!terrain || !(dir < DIR_NE || view_in_reach(view, at)) ||
            !(terrain_is_open(terrain) || terrain->opens_to))
            continue;
        const int32_t worth = count_revealed(view, at);
        doors |= (uint32_t)(terrain->opens_to != NULL) << dir;
        command.dir = worth > best ? dir : command.dir;
        best = max_i32(best, worth);
    }
    if (doors)
        return choose_direction(frame, COMMAND_PEEK, doors, "Peek past which door?");
    return best > 0 ? confirm_command(frame, command)
                    : ui_notify(frame->ui, "There is no shut door or corner beside you.");
}

static Request look(const Frame *frame, int32_t unused)
{
    (void)unused;
    const View *const view = frame->view;
    return look_open(frame, view->monster_count > 0 ? view->monsters[0].at : view->hero.at);
}

static Request fire(const Frame *frame, int32_t unused)
{
    (void)unused;
    const int32_t slot = pack_quiver(&frame->view->hero.pack);
    return slot == NO_SLOT ? ui_notify(frame->ui, "You have nothing to fire.")
                           : aim_open(frame, (Command){.kind = COMMAND_THROW, .slot = slot});
}

static Request feint(const Frame *frame, int32_t unused)
{
    (void)unused;
    const int32_t talent = feint_talent(frame->view);
    return talent == NO_FEINT ? ui_notify(frame->ui, "You know no feint.")
                              : talents_use_ability(frame, talent);
}

static Request list_pack(const Frame *frame, int32_t purpose)
{
    return pack_open(frame, (PackPurpose)purpose, ANY);
}

static Request list_usable(const Frame *frame, int32_t types)
{
    return pack_open(frame, PACK_USE, (uint32_t)types);
}

static Request choose_advance(const Frame *frame, int32_t unused)
{
    (void)unused;
    const bool enchants = frame->view->hero.enchants > 0;
    if (enchants)
        pack_open(frame, PACK_ENCHANT, ANY);
    return frame->ui->screen == SCREEN_MAP ? open_screen(frame, SCREEN_PERKS) : NO_REQUEST;
}

static Request wizard(const Frame *frame, int32_t unused)
{
    (void)unused;
    return frame->view->summary->wizard
               ? open_screen(frame, SCREEN_WIZARD)
               : ui_notify(frame->ui, "Those are for a wizard: underbrood play --wizard.");
}

static Request chat_or_ping(const Frame *frame, int32_t kind)
{
    if (frame->view->party_count == 0)
        return ui_notify(frame->ui,
                         "You are alone down here. Play together is on the title screen.");
    return kind == COMMAND_SAY ? ui_open(frame->ui, SCREEN_CHAT)
                               : aim_open(frame, (Command){COMMAND_PING});
}

/* A scene has nothing to save or to lose, and a party's run is the host's. */
static Request leave(const Frame *frame, int32_t abandons)
{
    if (frame->view->scene || frame->model->is_guest)
        return make_request(frame, REQUEST_LEAVE);
    return abandons ? open_screen(frame, SCREEN_ABANDON) : make_request(frame, REQUEST_EXIT);
}

static Request restart(const Frame *frame, int32_t unused)
{
    (void)unused;
    return frame->view->scene ? make_request(frame, REQUEST_RESTART)
                              : ui_notify(frame->ui, "Only a scene can be started again.");
}

#define HANDLER(upper, lower, group, help, vi, numpad, laptop, run, argument) {run, argument},
static const struct {
    Request (*run)(const Frame *frame, int32_t argument);
    int32_t argument;
} HANDLERS[ACTION_COUNT] = {ACTION_LIST(HANDLER)};

/* A watcher, or the dead, can only look about. */
static bool is_allowed(const Frame *frame, Action action)
{
    if (frame->model->is_guest && !ui_is_over(frame) &&
        (action == ACTION_CHAT || action == ACTION_PING))
        return frame->model->may_speak;
    if (frame->model->keys || ui_is_over(frame))
        return ACTIONS[action].group == GROUP_KNOWING || action == ACTION_THREADS ||
               ((action == ACTION_SAVE || action == ACTION_RESTART) && !frame->model->keys);
    return true;
}

Request actions_run(const Frame *frame, Action action)
{
    return is_allowed(frame, action) ? HANDLERS[action].run(frame, HANDLERS[action].argument)
                                     : NO_REQUEST;
}

/* A click on the hero picks up, takes the stairs or waits. */
static Request click(const Frame *frame, Point at)
{
    const View *const view = frame->view;
    if (!point_equal(at, view->hero.at))
        return movement_click(frame, at);
    const Leads leads = view_terrain(view, at)->leads;
    if (known_map_item(view->known_map, at))
        return actions_run(frame, ACTION_PICK_UP);
    if (leads == LEADS_NOWHERE)
        return actions_run(frame, ACTION_WAIT);
    return actions_run(frame, leads == LEADS_UP ? ACTION_ASCEND : ACTION_DESCEND);
}

static Request mouse_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    Point at;
    if (map_clicked(frame, key, &at))
        return key_button(key) == K_CLICK ? click(frame, at) : look_open(frame, at);
    if (key >= ABILITY_BUTTON && key < ABILITY_BUTTON + frame->view->hero.talents.count &&
        frame->view->hero.talents.at[key - ABILITY_BUTTON].perk->ability &&
        is_allowed(frame, ACTION_ABILITIES))
        return talents_use_ability(frame, key - ABILITY_BUTTON);
    if (key >= K_BUTTON && key < K_BUTTON + frame->view->monster_count)
        return look_open(frame, frame->view->monsters[key - K_BUTTON].at);
    if (ui->threads_open && ui_scroll_threads(ui, key))
        return NO_REQUEST;
    return key == K_WHEEL_UP ? open_screen(frame, SCREEN_LOG) : NO_REQUEST;
}

static Request map_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    if ((key != K_ESCAPE || ui->journey.kind == JOURNEY_NONE) &&
        ui_threads_key(ui, frame->model->threads, key))
        return NO_REQUEST;
    const bool lets_journey_on =
        action == ACTION_THREADS || action == ACTION_PAUSE || action == ACTION_REAL_TIME;
    const bool interrupts = !lets_journey_on && ui->journey.kind != JOURNEY_NONE;
    if (interrupts)
        ui->journey.kind = JOURNEY_NONE;
    hints_count_key(&ui->hints);
    if (key == K_ESCAPE && frame->model->is_trial && !interrupts)
        return make_request(frame, REQUEST_LEAVE);
    /* Only a deliberate key, so that one more swing does not hide the last blow. */
    if (ui_is_over(frame) && (key == K_ENTER || key == K_ESCAPE || key == ' '))
        return end_screen_open(frame);
    if (key == K_ESCAPE)
        return interrupts ? NO_REQUEST : ui_open(ui, SCREEN_MENU);
    if (!key_is_typed(key))
        return mouse_key(frame, key);
    if (action != ACTION_NONE)
        return actions_run(frame, action);
    return key > ' ' && key < K_BACKSPACE && is_allowed(frame, ACTION_HELP)
               ? ui_notify(ui, "That key does nothing. Press %s for help.",
                           keymap_label(&ui->settings.keymap, ACTION_HELP).text)
               : NO_REQUEST;
}

const ScreenKind MAP_SCREEN = {.key = map_key};
