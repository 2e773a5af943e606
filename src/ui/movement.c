/* Turns an order to go somewhere or to attack into a step. */
#include "player/fight.h"
#include "player/footwork.h"
#include "player/forecast.h"
#include "player/predict.h"
#include "player/threat.h"
#include "ui/hud.h"

Request movement_step(const Frame *frame, Dir dir)
{
    return confirm_command(frame, (Command){.kind = COMMAND_MOVE, .dir = dir});
}

/* The fight key is pressed without thought, so under an announced attack it holds back once. */
static Request hold_back(const Frame *frame, Command command, const Harm *harm)
{
    Ui *const ui = frame->ui;
    if (frame->view->now_ms < ui->alarm_state.held_back_until_ms)
        return ui_request_command(ui, command);
    ui->alarm_state.held_back_until_ms = frame->view->now_ms + TURN_MS;
    return ui_notify(ui, "%s Step aside, or press %s again to fight anyway.",
                     predict_warning(harm).text,
                     keymap_label(&ui->settings.keymap, ACTION_FIGHT).text);
}

/* `only` may be NULL, for the nearest foe. */
static Request attack(const Frame *frame, const SeenMonster *only)
{
    Command command;
    if (!fight_nearest(&frame->ui->journey.router, frame->view, FIGHT_ASSISTED, only, &command))
        return ui_notify(frame->ui, "You know of no way to %s.", only ? "it" : "reach a foe");
    const Harm harm = predict_command(frame->view, command).harm;
    return harm.kind == HARM_ANNOUNCED && !only ? hold_back(frame, command, &harm)
                                                : confirm_command(frame, command);
}

Request movement_click(const Frame *frame, Point at)
{
    const SeenMonster *const monster = view_monster_at(frame->view, at);
    if (!monster || !view_is_foe(monster) || frame->model->keys || ui_is_over(frame))
        return movement_travel(frame, at);
    ui_close_screens(frame->ui);
    return attack(frame, monster);
}

/* With a foe near, a journey would not start; then one step is taken, as if by its key. */
Request movement_travel(const Frame *frame, Point goal)
{
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    if (frame->model->keys || ui_is_over(frame))
        return NO_REQUEST;
    ui_close_screens(ui);
    const Point edge = route_as_far_as_known(&ui->journey.router, view, goal);
    const SeenMonster *const threat = journey_threat(&ui->journey, view);
    const bool beside = view_in_reach(view, edge);
    const Dir dir = beside   ? dir_toward(view->hero.at, edge)
                    : threat ? route_travel_step(&ui->journey.router, view, edge)
                             : DIR_NONE;
    if (dir == DIR_NONE) {
        journey_begin(&ui->journey, view, JOURNEY_TRAVEL, edge, DIR_NONE);
        ui->journey.partway = !point_equal(edge, goal);
        return NO_REQUEST;
    }
    const SeenMonster *const blocker = route_foe_struck(view, dir);
    if (blocker)
        return ui_notify(ui, "The %s is in the way.", blocker->kind->name);
    if (!beside)
        ui_notify(ui, "The %s is after you, so you go one step at a time.", threat->kind->name);
    return movement_step(frame, dir);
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
        slow ? phrase("The %s is slow-witted: let it come, go to a v when one shows, and wait.",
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
    if (fight_wrong_footed(view) || threat_after_step(view, NULL, DIR_NONE) ||
        predict_command(view, (Command){.kind = COMMAND_WAIT}).harm.level != PERIL_NONE)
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
