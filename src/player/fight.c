#include "player/fight.h"

#include "player/flight.h"

/* The hero shoots unasked only with a bow, since thrown weapons are scarce. */
static bool would_shoot(const View *view, int32_t quiver, const SeenMonster *monster)
{
    if (quiver == NO_SLOT || !pack_launcher(&view->hero.pack, quiver) ||
        !flight_reaches(view, quiver, monster->at))
        return false;
    const Fighter shot = view_shot_fighter(view, quiver);
    const Fighter blow = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    return fighter_mean_damage(&shot, &foe) >= fighter_mean_damage(&blow, &foe);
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
        left -= expected_damage(&blow, &foe, true) * view_ambush(view);
    if (would_shoot(view, quiver, monster) && monster->kind->range == 0) {
        const Fighter shot = view_shot_fighter(view, quiver);
        const int32_t walk_ms =
            (point_steps(view->hero.at, monster->at) - 1) * monster->kind->move_ms;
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

bool fight_nearest(Router *router, const View *view, FightStyle style, const SeenMonster *only,
                   Command *command)
{
    const bool assisted = style == FIGHT_ASSISTED;
    const int32_t quiver = pack_quiver(&view->hero.pack);
    if (assisted && !only)
        only = fight_wrong_footed(view);
    if (assisted)
        route_survey_with(router, view, CAUTION_LEAST);
    else
        route_survey(router, view);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!view_is_foe(it) || (only && it != only))
            continue;
        if (view_in_reach(view, it->at))
            *command = (Command){COMMAND_MOVE, dir_toward(view->hero.at, it->at)};
        else if (assisted && would_shoot(view, quiver, it))
            *command = (Command){COMMAND_THROW, .slot = quiver, .target = it->at};
        else if (route_step(router, it->at) != DIR_NONE)
            *command = (Command){COMMAND_MOVE, assisted ? route_toward(router, view, it->at)
                                                        : route_step(router, it->at)};
        else
            continue;
        return true;
    }
    return false;
}
