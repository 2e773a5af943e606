/* Turns a wish to go somewhere, or at someone, into a step; and asks before a dangerous one. */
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
    return *question.text ? menu_confirm(ui, command, question) : ui_request_command(ui, command);
}

static Dir way_to(const Frame *frame, Point goal)
{
    const View *const view = frame->view;
    if (grid_in_reach(&view->known_map->grid, view->hero.at, goal))
        return dir_toward(view->hero.at, goal);
    return route_toward(&frame->ui->journey.router, view, goal);
}

/* For one whose bow is the better weapon. Thrown things are too few to spend unasked. */
static bool would_shoot(const View *view, const SeenMonster *monster)
{
    const Pack *const pack = &view->hero.pack;
    const int32_t quiver = pack_quiver(pack);
    if (quiver == NO_SLOT || !pack_launcher(pack, quiver) ||
        grid_in_reach(&view->known_map->grid, view->hero.at, monster->at) ||
        !view_has_shot(view, monster->at, pack_range(pack, quiver, view->catalog)))
        return false;
    const Fighter shot = view_shot_fighter(view, quiver);
    const Fighter blow = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    return fighter_mean_damage(&shot, &foe) >= fighter_mean_damage(&blow, &foe);
}

/* False if there is no way to get at it. */
static bool attack(const Frame *frame, const SeenMonster *monster, Request *request)
{
    const Dir dir = way_to(frame, monster->at);
    const bool shoots = would_shoot(frame->view, monster);
    if (shoots)
        *request =
            ui_request_command(frame->ui, (Command){.kind = COMMAND_THROW,
                                                    .slot = pack_quiver(&frame->view->hero.pack),
                                                    .target = monster->at});
    else if (dir != DIR_NONE)
        *request = movement_step(frame, dir);
    return shoots || dir != DIR_NONE;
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
    Request request = NO_REQUEST;
    if (frame->model->keys || ui_is_over(frame))
        return request;
    ui_close_screens(ui);
    if (monster && view_is_foe(monster))
        return attack(frame, monster, &request) ? request
                                                : ui_notify(ui, "You know of no way to it.");
    goal = as_far_as_known(frame, goal);
    const bool one_step = grid_in_reach(&view->known_map->grid, view->hero.at, goal) ||
                          journey_threat(&ui->journey, view);
    const Dir dir = one_step ? way_to(frame, goal) : DIR_NONE;
    if (dir != DIR_NONE)
        return movement_step(frame, dir);
    journey_begin(&ui->journey, view, JOURNEY_TRAVEL, goal, DIR_NONE);
    return request;
}

Request movement_fight_nearest(const Frame *frame)
{
    enum { FOES_TRIED = 8 };
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    Request request = NO_REQUEST;
    int32_t foes = 0;
    for (int32_t i = 0; i < view->monster_count && foes < FOES_TRIED; i++) {
        if (!view_is_foe(&view->monsters[i]))
            continue;
        if (hud_health_is_low(ui, view) && !ui->alarm_state.warned_off) {
            ui->alarm_state.warned_off = true;
            return ui_notify(ui, "You are badly hurt. Press %s again to fight on.",
                             keymap_label(&ui->settings.keymap, ACTION_FIGHT).text);
        }
        if (attack(frame, &view->monsters[i], &request))
            return request;
        foes++;
    }
    return ui_notify(ui, foes ? "You know of no way to reach a foe." : "No foe is in view.");
}
