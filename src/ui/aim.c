/* Choosing where a missile, a zap, an ability or a wizard's tool goes. */
#include "player/flight.h"
#include "player/futility.h"
#include "player/odds.h"
#include "player/predict.h"
#include "ui/hud.h"

enum { AREA_PAPER = 0x875f00 };

/* What is being aimed. */
typedef struct {
    Phrase name;
    int32_t range; /* 0: anywhere, through anything */
    bool flies;    /* and so stops at the first monster */
    int32_t slot;  /* of what flies */
    bool sways;    /* and so is aimed at far ground, not at a foe */
} Aim;

static Aim aim_of(const Frame *frame)
{
    const SeenHero *const hero = &frame->view->hero;
    const Command *const command = ui_pending_command(frame);
    if (command->kind == COMMAND_ABILITY) {
        const Ability *const ability = hero->talents.at[command->index].perk->ability;
        return (Aim){phrase("%s", ability->name), ability->range,
                     .sways = effect_list_has(ability->effects, EFFECT_SWAY)};
    }
    if (command->kind == COMMAND_PING)
        return (Aim){{"Mark a place"}};
    if (command->kind != COMMAND_THROW && command->kind != COMMAND_USE)
        return (Aim){phrase("%s", wizard_tool_name(command->kind))};
    const Item *const item = &hero->pack.slots[command->slot];
    const bool zaps = command->kind == COMMAND_USE;
    return (Aim){item_name(item),
                 zaps ? item->kind->range
                      : pack_range(&hero->pack, command->slot, frame->view->catalog),
                 !zaps, command->slot};
}

static bool reaches(const View *view, const Aim *aim, Point at)
{
    return aim->flies ? flight_reaches(view, aim->slot, at)
                      : aim->range == 0 || (fov_has_line(&view->fov, at) &&
                                            point_within(view->hero.at, at, aim->range));
}

/* Foes that can be hit come first; among those, hunters; then the last target; then the nearest. */
static Point first_target(const Frame *frame, const Aim *aim)
{
    const View *const view = frame->view;
    Point best = view->hero.at;
    int32_t best_rank = 0;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        const bool spawns = ui_pending_command(frame)->kind == COMMAND_WIZARD_SPAWN;
        const bool remembered = it->id.value == frame->ui->last_target.value;
        const int32_t rank = !view_is_foe(it) || spawns || aim->sways ? 0
                             : !reaches(view, aim, it->at)
                                 ? 1 + view_is_hunting(it)
                                 : 3 + 2 * view_is_hunting(it) + remembered;
        best = rank > best_rank ? it->at : best;
        best_rank = max_i32(rank, best_rank);
    }
    return best;
}

Request aim_open(const Frame *frame, Command command)
{
    ui_close_screens(frame->ui);
    ui_open_with(frame->ui, SCREEN_AIM, &command);
    const Aim aim = aim_of(frame);
    frame->ui->cursor = first_target(frame, &aim);
    return NO_REQUEST;
}

/* A sway's first direction takes the cursor as far as it can be aimed. Returns whether it did. */
static bool fling_cursor(const Frame *frame, Key key)
{
    const View *const view = frame->view;
    const Aim aim = aim_of(frame);
    bool runs = false;
    const Dir dir = keymap_direction(&frame->ui->settings.keymap, key, &runs);
    if (!aim.sways || dir == DIR_NONE || !point_equal(frame->ui->cursor, view->hero.at))
        return false;
    for (Point at = view->hero.at; point_within(view->hero.at, at, aim.range);
         at = point_step(at, dir))
        if (reaches(view, &aim, at) && view_terrain(view, at) && view_terrain(view, at)->passes)
            frame->ui->cursor = at;
    return !point_equal(frame->ui->cursor, view->hero.at);
}

static Request aim_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Action action = keymap_action(&ui->settings.keymap, key);
    if (key == K_ESCAPE || key_button(key) == K_RIGHT_CLICK)
        return ui_back(ui);
    if (fling_cursor(frame, key) || map_cursor_key(frame, TARGETS_MONSTERS, 1, key))
        return NO_REQUEST;
    if (!map_clicked(frame, key, &ui->cursor) && key != K_ENTER && action != ACTION_FIRE &&
        action != ACTION_THROW && action != ACTION_ABILITIES && action != ACTION_WAIT)
        return NO_REQUEST;
    const SeenMonster *const target = view_monster_at(frame->view, ui->cursor);
    ui->last_target = target ? target->id : ui->last_target;
    ui_pending_command(frame)->target = ui->cursor;
    return confirm_command(frame, *ui_pending_command(frame));
}

static Command command_at_cursor(const Frame *frame)
{
    Command command = *ui_pending_command(frame);
    command.target = frame->ui->cursor;
    return command;
}

void aim_draw_way(const Frame *frame)
{
    const View *const view = frame->view;
    const Point target = frame->ui->cursor;
    const Aim aim = aim_of(frame);
    if (aim.range == 0)
        return;
    const Prediction prediction = predict_command(view, command_at_cursor(frame));
    const Rect near = rect_around(view->hero.at, PREDICT_RADIUS);
    FOR_EACH_CELL (cell, near)
        if (predict_covers(&prediction, cell))
            map_tint(frame, cell, AREA_PAPER, ATTR_MARKED);
    Line line;
    flight_line(view, view->hero.at, target, &line);
    const int32_t flown = aim.flies ? flight_foresee(view, aim.slot, target, &line) : 0;
    bool clear = true;
    for (int32_t step = 1; step < line.length; step++) {
        const Point at = sight_line_cell(&line, step);
        clear = aim.flies ? step <= flown
                          : clear && point_within(view->hero.at, at, aim.range) &&
                                (fov_has_line(&view->fov, target) ||
                                 grid_has(&view->known_map->grid, at, GRID_CLEAR));
        map_stamp(frame, at, clear ? '*' : 'x', clear ? STYLE_KEY.ink : STYLE_BAD.ink, ATTR_BOLD);
    }
}

static void tell_odds(const Frame *frame, Pen *pen, const SeenMonster *target)
{
    const AttackOdds odds = odds_of_shot(frame->view, ui_pending_command(frame)->slot, target);
    pen_wrap(pen, STYLE_TEXT, "%d%% to hit, for up to %d; about %d to kill.", odds.next.hit_percent,
             odds.next.most, odds.attacks);
}

static void aim_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const Point at = frame->ui->cursor;
    const Aim aim = aim_of(frame);
    const SeenMonster *const target = view_monster_at(view, at);
    const Command command = command_at_cursor(frame);
    const Harm harm = predict_command(view, command).harm;
    const Phrase futility = futility_of(view, &command);
    Pen pen = ui_clear_pen(frame, frame->ui->layout.messages);
    pen_wrap(&pen, STYLE_BRIGHT, "%s%s:", command.kind == COMMAND_PING ? "" : "Aiming ",
             aim.name.text);
    pen_paragraph(&pen, STYLE_TEXT, "%s, %s.", look_place_name(view, at).text,
                  map_cursor_bearing(view->hero.at, at).text);
    if (point_equal(at, view->hero.at))
        pen_wrap(&pen, STYLE_DIM, "%s",
                 aim.sways ? "Press a direction to send them that way, or click."
                           : "Move the cursor, or click.");
    else if (!reaches(view, &aim, at))
        pen_wrap(&pen, STYLE_BAD, "%s",
                 (aim.flies ? point_steps(view->hero.at, at) <= aim.range
                            : point_within(view->hero.at, at, aim.range))
                     ? "The way is not clear."
                     : "Out of range.");
    else if (*futility.text)
        pen_wrap(&pen, STYLE_BAD, "%s", futility.text);
    if (harm.level != PERIL_NONE)
        pen_wrap(&pen, STYLE_WARNING, "%s", predict_warning(&harm).text);
    else if (target && aim.flies && reaches(view, &aim, at) &&
             view->hero.pack.slots[command.slot].kind->type == ITEM_MISSILE)
        tell_odds(frame, &pen, target);
    if (command.kind != COMMAND_PING)
        return;
    pen = ui_clear_pen(frame, frame->ui->layout.last_row);
    pen_keys(&pen, "Enter mark it|Tab next creature|Esc back");
}

const ScreenKind AIM_SCREEN = {
    aim_draw, aim_key, "Arrows aim|Enter let fly|Tab next target|Esc back", sizeof(Command)};
