/* What the keys and clicks of the map screen do. */
#include "player/feint.h"
#include "ui/hud.h"

#define ONLY(type) (1 << (type))
#define ANY INT32_MAX
#define USABLE (ANY & ~(ONLY(ITEM_KEY) | ONLY(ITEM_RELIC)))
#define EQUIPMENT (ONLY(ITEM_WEAPON) | ONLY(ITEM_BOW) | ONLY(ITEM_ARMOUR) | ONLY(ITEM_RING))

static Request order(const Frame *frame, int32_t kind)
{
    return ui_request_command(frame->ui, (Command){.kind = (CommandKind)kind});
}

static Request ask(const Frame *frame, int32_t kind)
{
    (void)frame;
    return (Request){(RequestKind)kind};
}

static Request show(const Frame *frame, int32_t screen)
{
    frame->ui->cursor = frame->view->hero.at;
    frame->ui->threads_open |= screen == SCREEN_CONSOLE;
    return ui_open(frame->ui, (Screen)screen);
}

static Request toggle(const Frame *frame, int32_t threads)
{
    Ui *const ui = frame->ui;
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

static Request set_out(const Frame *frame, int32_t kind)
{
    journey_begin(&frame->ui->journey, frame->view, (JourneyKind)kind, frame->view->hero.at,
                  DIR_NONE);
    return NO_REQUEST;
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
    const bool escaping = pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
    if (here->leads == (Leads)leads || here->leads == LEADS_OUT)
        return movement_take_stairs(frame);
    Point stairs;
    route_survey_with(router, view, CAUTION_LEAST);
    if ((escaping && route_locate_stairs(view, LEADS_OUT, &stairs)) ||
        route_find_stairs(router, view, (Leads)leads, &stairs) ||
        route_locate_stairs(view, (Leads)leads, &stairs) ||
        route_locate_stairs(view, LEADS_OUT, &stairs))
        return movement_travel(frame, stairs);
    return ui_notify(frame->ui, "You know of no way %s from here.",
                     leads == LEADS_DOWN ? "down" : "up");
}

static Request choose_goal(const Frame *frame, int32_t unused)
{
    (void)unused;
    show(frame, SCREEN_LEVEL);
    map_cursor_key(frame, TARGETS_PLACES, 1, K_TAB);
    return NO_REQUEST;
}

static Request close_door(const Frame *frame, int32_t unused)
{
    (void)unused;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const TerrainKind *const terrain =
            view_terrain(frame->view, point_step(frame->view->hero.at, dir));
        if (terrain && terrain->closes_to)
            return ui_request_command(frame->ui, (Command){.kind = COMMAND_CLOSE, .dir = dir});
    }
    return ui_notify(frame->ui, "There is no open door beside you.");
}

/* The cells near that the hero would see from a neighbouring cell, and does not see now. */
static int32_t count_revealed(const View *view, Point from)
{
    enum { NEAR = 3 };
    const Rect near = rect_overlap(rect_around(from, NEAR), grid_bounds(&view->known_map->grid));
    int32_t count = 0;
    Fov fov;
    fov_compute(&fov, &view->known_map->grid, from, NEAR);
    for (int32_t i = 0; i < rect_area(near); i++)
        count += fov_shows(&fov, rect_cell(near, i)) && !fov_shows(&view->fov, rect_cell(near, i));
    return count;
}

/* A shut door comes first, and then the corner that hides most. */
static Request peek(const Frame *frame, int32_t unused)
{
    (void)unused;
    enum { DOOR_WORTH = 100 };
    const View *const view = frame->view;
    Command command = {.kind = COMMAND_PEEK};
    int32_t best = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point at = point_step(view->hero.at, dir);
        const TerrainKind *const terrain = view_terrain(view, at);
        if (!terrain || !(dir < DIR_NE || view_in_reach(view, at)) ||
            !(terrain_is_open(terrain) || terrain->opens_to))
            continue;
        const int32_t worth = count_revealed(view, at) + (terrain->opens_to ? DOOR_WORTH : 0);
        command.dir = worth > best ? dir : command.dir;
        best = max_i32(best, worth);
    }
    return best > 0 ? ui_request_command(frame->ui, command)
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
    return aim_fire(frame);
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

static Request advance(const Frame *frame, int32_t unused)
{
    (void)unused;
    const bool enchants = frame->view->hero.enchants > 0;
    if (enchants)
        pack_open(frame, PACK_ENCHANT, ANY);
    return frame->ui->screen == SCREEN_MAP ? show(frame, SCREEN_PERKS) : NO_REQUEST;
}

static Request wizard(const Frame *frame, int32_t unused)
{
    (void)unused;
    return frame->view->summary->wizard
               ? show(frame, SCREEN_WIZARD)
               : ui_notify(frame->ui, "Those are for a wizard: underbrood play --wizard.");
}

#define HANDLER(upper, lower, group, help, vi, numpad, laptop, run, argument) {run, argument},
static const struct {
    Request (*run)(const Frame *frame, int32_t argument);
    int32_t argument;
} HANDLERS[ACTION_COUNT] = {ACTION_LIST(HANDLER)};

/* A watcher, or the dead, can only look about. */
static bool is_allowed(const Frame *frame, Action action)
{
    if (frame->model->keys || ui_is_over(frame))
        return ACTIONS[action].group == GROUP_KNOWING || action == ACTION_THREADS ||
               (action == ACTION_SAVE && !frame->model->keys);
    return true;
}

Request actions_run(const Frame *frame, Action action)
{
    return is_allowed(frame, action) ? HANDLERS[action].run(frame, HANDLERS[action].argument)
                                     : NO_REQUEST;
}

/* On the hero, it does what the cell offers. */
static Request click(const Frame *frame, Point at)
{
    const View *const view = frame->view;
    if (!point_equal(at, view->hero.at))
        return movement_travel(frame, at);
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
    return key == K_WHEEL_UP ? show(frame, SCREEN_LOG) : NO_REQUEST;
}

static Request map_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    const bool looks_on =
        action == ACTION_THREADS || action == ACTION_PAUSE || action == ACTION_REAL_TIME;
    const bool interrupts = !looks_on && ui->journey.kind != JOURNEY_NONE;
    if (interrupts)
        ui->journey.kind = JOURNEY_NONE;
    hints_count_key(&ui->hints);
    /* Only a deliberate key, so that one more swing does not hide the last blow. */
    if (ui_is_over(frame) && (key == K_ENTER || key == K_ESCAPE || key == ' '))
        return ui_open(ui, SCREEN_END);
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
