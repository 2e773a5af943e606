/* Turns an order to go somewhere or to attack into a step, and asks before a dangerous one. */
#include "player/fight.h"
#include "player/footwork.h"
#include "player/forecast.h"
#include "player/threat.h"
#include "ui/hud.h"

/* Empty if there is nothing to ask. */
static Phrase doubt_about(const View *view, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    const SeenMonster *const monster = view_monster_at(view, to);
    const Peril ahead = view_peril(view, to);
    if (monster && monster->attitude == ATTITUDE_FOE)
        return (Phrase){""};
    if (ahead.level != PERIL_NONE && ahead.name != view_peril(view, view->hero.at).name)
        return phrase("Step into the %s?%s", ahead.name,
                      ahead.level == PERIL_DEADLY ? " It could kill you." : "");
    for (Dir any = DIR_N; any < DIR_NONE && view->hero.bonus.conditions & CONDITION_CONFUSED;
         any++) {
        const Peril beside = view_peril(view, point_step(view->hero.at, any));
        if (beside.level == PERIL_DEADLY)
            return phrase("Confused, you may stumble into the %s. Step all the same?", beside.name);
    }
    return (Phrase){""};
}

Request movement_step(const Frame *frame, Dir dir)
{
    Ui *const ui = frame->ui;
    const Command command = {.kind = COMMAND_MOVE, .dir = dir};
    const Phrase question = ui->settings.warn_steps ? doubt_about(frame->view, dir) : (Phrase){""};
    return *question.text ? game_menu_confirm(ui, command, question)
                          : ui_request_command(ui, command);
}

Request movement_take_stairs(const Frame *frame)
{
    const View *const view = frame->view;
    const Command command = {.kind = COMMAND_STAIRS};
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (frame->ui->settings.warn_steps && view_threatens(it, view->hero.at))
            return game_menu_confirm(
                frame->ui, command,
                phrase("The announced attack will land first. Take the stairs?"));
    return ui_request_command(frame->ui, command);
}

/* `only` may be NULL, for the nearest foe. */
static Request attack(const Frame *frame, const SeenMonster *only)
{
    Command command;
    if (!fight_nearest(&frame->ui->journey.router, frame->view, FIGHT_ASSISTED, only, &command))
        return ui_notify(frame->ui, "You know of no way to %s.", only ? "it" : "reach a foe");
    return command.kind == COMMAND_MOVE ? movement_step(frame, command.dir)
                                        : ui_request_command(frame->ui, command);
}

/* Toward the unexplored, or stairs with no known way to them, one goes as far as is known. */
static Point as_far_as_known(const Frame *frame, Point goal)
{
    Router *const router = &frame->ui->journey.router;
    const TerrainKind *const terrain = view_terrain(frame->view, goal);
    Point edge = goal;
    if ((terrain && terrain->leads == LEADS_NOWHERE) || point_equal(goal, frame->view->hero.at) ||
        route_toward(router, frame->view, goal) != DIR_NONE)
        return goal;
    for (Caution caution = CAUTION_MOST; caution < CAUTION_LEAST; caution++) {
        route_survey_with(router, frame->view, caution);
        if (route_find_approach(router, frame->view, goal, &edge))
            break;
    }
    return edge;
}

/* With a foe near, a journey would not start; then one step is taken, as if by its key. */
Request movement_travel(const Frame *frame, Point goal)
{
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    const SeenMonster *const monster = view_monster_at(view, goal);
    if (frame->model->keys || ui_is_over(frame))
        return NO_REQUEST;
    ui_close_screens(ui);
    if (monster && view_is_foe(monster))
        return attack(frame, monster);
    const Point edge = as_far_as_known(frame, goal);
    if (view_in_reach(view, edge))
        return movement_step(frame, dir_toward(view->hero.at, edge));
    const SeenMonster *const threat = journey_threat(&ui->journey, view);
    const Dir dir = threat ? route_toward(&ui->journey.router, view, edge) : DIR_NONE;
    if (dir != DIR_NONE) {
        ui_notify(ui, "The %s is after you, so you go one step at a time.", threat->kind->name);
        return movement_step(frame, dir);
    }
    journey_begin(&ui->journey, view, JOURNEY_TRAVEL, edge, DIR_NONE);
    ui->journey.partway = !point_equal(edge, goal);
    return NO_REQUEST;
}

static Request warn_of_odds(const Frame *frame, const SeenMonster *foe, int32_t loss)
{
    Ui *const ui = frame->ui;
    const bool slow = foe->bucket >= BUCKET_COUNT / 2;
    ui->alarm_state.warned_of_odds = true;
    return ui_notify(
        ui,
        "Trading blows would cost about %d health, and you have %d. %s Press %s "
        "again to fight anyway.",
        loss, frame->view->hero.hp,
        slow ? phrase("The %s is slow-witted: let it come, go to a + when one shows, and wait.",
                      foe->kind->name)
                   .text
             : phrase("The %s is the danger: find a better way.", foe->kind->name).text,
        keymap_label(&ui->settings.keymap, ACTION_FIGHT).text);
}

static Request tell_of_no_foe(const Frame *frame)
{
    const View *const view = frame->view;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (it->attitude == ATTITUDE_FOE && describe_is_heard(view, it))
            return ui_notify(frame->ui, "You hear the %s, %s, but cannot see it.", it->kind->name,
                             map_cursor_bearing(view->hero.at, it->at).text);
    return ui_notify(frame->ui, "No foe is in view.");
}

/* An attack would tell the foe where the hero is, and a step might walk into its belief. */
static bool is_worth_waiting(const View *view, const SeenMonster *foe)
{
    const Footwork footwork = footwork_find(view);
    if (fight_wrong_footed(view) || threat_after_step(view, NULL, DIR_NONE))
        return false;
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_threatens(&view->monsters[i], view->hero.at))
            return false;
    return (footwork.waits && footwork.hunter == foe) ||
           (view_in_reach(view, foe->at) && forecast_of(view, foe) == FORECAST_STRIKES_EMPTY);
}

Request movement_fight_nearest(const Frame *frame)
{
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    const SeenMonster *nearest = NULL;
    for (int32_t i = view->monster_count - 1; i >= 0; i--)
        nearest = view_is_foe(&view->monsters[i]) ? &view->monsters[i] : nearest;
    if (!nearest)
        return tell_of_no_foe(frame);
    if (is_worth_waiting(view, nearest)) {
        ui_notify(ui, "You hold your blow, to let the %s miss first.", nearest->kind->name);
        return ui_request_command(ui, (Command){.kind = COMMAND_WAIT});
    }
    if (hud_health_is_low(ui, view) && !ui->alarm_state.warned_off) {
        ui->alarm_state.warned_off = ui->alarm_state.warned_of_odds = true;
        return ui_notify(ui, "You are badly hurt. Press %s again to fight on.",
                         keymap_label(&ui->settings.keymap, ACTION_FIGHT).text);
    }
    const int32_t loss = fight_expected_loss(view);
    if (loss >= view->hero.hp && !ui->alarm_state.warned_of_odds && !nearest->wrong_footed &&
        !fight_wrong_footed(view))
        return warn_of_odds(frame, fight_costliest_foe(view), loss);
    return attack(frame, NULL);
}
