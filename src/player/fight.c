#include "player/fight.h"

#include "player/flight.h"
#include "player/predict.h"

/* The hero shoots unasked only with a bow, since thrown weapons are scarce. */
static bool can_shoot(const View *view, int32_t quiver, const SeenMonster *monster)
{
    const Command shot = {COMMAND_THROW, .slot = quiver, .target = monster->at};
    return quiver != NO_SLOT && pack_launcher(&view->hero.pack, quiver) &&
           flight_reaches(view, quiver, monster->at) && !predict_command(view, shot).risks_other;
}

/* A shot costs no ground, so it is preferred unless a blow would do over twice the damage. */
static bool would_shoot(const View *view, int32_t quiver, const SeenMonster *monster)
{
    if (!can_shoot(view, quiver, monster))
        return false;
    const Fighter shot = view_shot(view, quiver).fighter;
    const Fighter blow = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    return 2 * fighter_mean_damage(&shot, &foe) >= fighter_mean_damage(&blow, &foe);
}

const SeenMonster *fight_wrong_footed(const View *view)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && it->wrong_footed && view_in_reach(view, it->at))
            return it;
    const int32_t quiver = pack_quiver(&view->hero.pack);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && it->wrong_footed && would_shoot(view, quiver, it))
            return it;
    return NULL;
}

/* Thousandths of a point of health that one attack takes off, on average. */
static int64_t expected_damage(const Fighter *attacker, const Fighter *defender, bool sure)
{
    return (int64_t)fighter_mean_damage(attacker, defender) *
           (sure ? 100 : fighter_hit_percent(attacker, defender));
}

static int64_t time_to_kill_ms(const View *view, const SeenMonster *monster)
{
    const Fighter blow = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    const int32_t quiver = pack_quiver(&view->hero.pack);
    int64_t left = (int64_t)monster->hp * 1000;
    if (monster->unaware)
        left -= expected_damage(&blow, &foe, true) * view_blow(view).ambush;
    if (would_shoot(view, quiver, monster) && monster->kind->range == 0) {
        const Fighter shot = view_shot(view, quiver).fighter;
        const int32_t walk_ms = (point_steps(view->hero.at, monster->at) - 1) *
                                monster_step_ms(monster->kind, monster->tactic);
        left -= expected_damage(&shot, &foe, false) * walk_ms / max_i32(1, shot.attack_ms);
    }
    return max_i64(0, left) * bonus_pace(&view->hero.bonus, blow.attack_ms) /
           max_i64(1, expected_damage(&blow, &foe, false));
}

typedef struct {
    int32_t loss;
    const SeenMonster *costliest;
} Toll;

static Toll toll_of_fight(const View *view)
{
    const Fighter hero = view_hero_fighter(view);
    int64_t elapsed_ms = 0;
    int64_t loss = 0;
    int64_t most = -1;
    const SeenMonster *costliest = NULL;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!view_is_foe(it) || (costliest && !view_is_hunting(it)))
            continue;
        const Fighter foe = view_monster_fighter(it);
        const bool winds_up = it->kind->winds_up;
        elapsed_ms = min_i64(elapsed_ms + time_to_kill_ms(view, it), AMOUNT_MAX);
        const int64_t share = expected_damage(&foe, &hero, winds_up) / 10 * elapsed_ms /
                              max_i32(1, foe.attack_ms + (winds_up ? TURN_MS : 0));
        loss = min_i64(loss + share, (int64_t)AMOUNT_MAX * 100);
        costliest = !costliest || share > most ? it : costliest;
        most = max_i64(most, share);
    }
    return (Toll){(int32_t)(loss / 100), costliest};
}

int32_t fight_expected_loss(const View *view)
{
    return toll_of_fight(view).loss;
}

const SeenMonster *fight_costliest_foe(const View *view)
{
    return toll_of_fight(view).costliest;
}

/* Whether a blow reaches it from where the hero stands. */
static bool can_strike(const View *view, const SeenMonster *foe)
{
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    return view_in_reach(view, foe->at) ||
           (weapon && weapon->kind->style & STYLE_OF_REACH &&
            view_in_reach(view, point_step(view->hero.at, dir_toward(view->hero.at, foe->at))) &&
            route_foe_struck(view, dir_toward(view->hero.at, foe->at)) == foe);
}

static Command blow_at(const View *view, const SeenMonster *foe)
{
    return (Command){COMMAND_MOVE, dir_toward(view->hero.at, foe->at)};
}

static Command shot_at(const View *view, const SeenMonster *foe)
{
    return (Command){COMMAND_THROW, .slot = pack_quiver(&view->hero.pack), .target = foe->at};
}

bool fight_attack(const View *view, const SeenMonster *foe, Command *command)
{
    const bool shoots =
        !view_in_reach(view, foe->at) && would_shoot(view, pack_quiver(&view->hero.pack), foe);
    *command = shoots ? shot_at(view, foe) : blow_at(view, foe);
    return shoots || can_strike(view, foe);
}

/* A bow that is much the worse weapon is still used on a foe that cannot be walked to. */
static bool fight_assisted(Router *router, const View *view, const SeenMonster *foe,
                           Command *command)
{
    if (fight_attack(view, foe, command))
        return true;
    const Dir dir = route_toward(router, view, foe->at);
    *command = dir != DIR_NONE ? (Command){COMMAND_MOVE, dir} : shot_at(view, foe);
    return dir != DIR_NONE || can_shoot(view, command->slot, foe);
}

static bool fight_directly(Router *router, const View *view, const SeenMonster *foe,
                           Command *command)
{
    *command = blow_at(view, foe);
    if (view_in_reach(view, foe->at))
        return true;
    route_survey(router, view);
    if (route_step(router, foe->at) == DIR_NONE)
        route_survey_with(router, view, CAUTION_USUAL);
    const Dir dir = route_step(router, foe->at);
    command->dir = dir != DIR_NONE ? dir : command->dir;
    return dir != DIR_NONE || can_strike(view, foe);
}

bool fight_nearest(Router *router, const View *view, FightStyle style, const SeenMonster *only,
                   Command *command)
{
    const bool assisted = style == FIGHT_ASSISTED;
    if (assisted && !only)
        only = fight_wrong_footed(view);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && (!only || it == only) &&
            (assisted ? fight_assisted : fight_directly)(router, view, it, command))
            return true;
    return false;
}
