#include "player/view.h"

enum { SCORE_A_DEPTH = 100, SCORE_FOR_VICTORY = 10000 };

const TerrainKind *view_terrain(const View *view, Point at)
{
    return known_map_terrain(view->known_map, view->catalog, at);
}

const SeenMonster *view_monster_at(const View *view, Point at)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (point_equal(view->monsters[i].at, at))
            return &view->monsters[i];
    return NULL;
}

const SeenMonster *view_find(const View *view, ActorId id)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].id.value == id.value)
            return &view->monsters[i];
    return NULL;
}

const SeenMonster *view_leader(const View *view, const SeenMonster *monster)
{
    for (int32_t i = 0; i < view->monster_count && monster->squad; i++)
        if (view->monsters[i].squad == monster->squad && view->monsters[i].leads)
            return &view->monsters[i];
    return NULL;
}

const Cloud *view_cloud(const View *view, Point at)
{
    for (int32_t i = 0; i < view->cloud_count; i++)
        if (point_equal(view->clouds[i].at, at))
            return &view->clouds[i];
    return NULL;
}

static bool does_damage(Effects effects, Conditions conditions)
{
    for (int32_t i = 0; i < effects.count; i++)
        if (effects.at[i].does == EFFECT_HARM && !(effects.at[i].unless & conditions))
            return true;
    return false;
}

static Peril peril_of_terrain(const TerrainKind *terrain, Conditions conditions)
{
    const uint32_t ways = PASSES_WALK | (conditions & CONDITION_FLYING ? (uint32_t)PASSES_FLY : 0) |
                          (conditions & CONDITION_FIREPROOF ? (uint32_t)PASSES_FIRE : 0);
    if (!terrain || !terrain_is_open(terrain) || (terrain->passes & ways))
        return (Peril){PERIL_NONE, ""};
    const bool deadly = terrain->falls || does_damage(terrain->on_enter, conditions) ||
                        does_damage(terrain->each_turn, conditions);
    return (Peril){deadly ? PERIL_DEADLY : PERIL_HARM, terrain->name};
}

Peril view_peril(const View *view, Point at)
{
    const Conditions conditions = view->hero.bonus.conditions;
    const Peril ground = peril_of_terrain(view_terrain(view, at), conditions);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const Cloud *const cloud = view_cloud(view, at);
    if (ground.level != PERIL_NONE)
        return ground;
    if (trap && !trap->of_hero && !(conditions & CONDITION_FLYING))
        return (Peril){PERIL_HARM, trap->kind->name};
    if (cloud && cloud->kind->harmful && !(cloud->kind->fire && (conditions & CONDITION_FIREPROOF)))
        return (Peril){PERIL_HARM, cloud->kind->name};
    return ground;
}

Offers view_offers(const View *view)
{
    return talents_offers(&view->hero.talents, view->hero.hero_class, view->hero.level,
                          view->summary->seed);
}

int32_t view_ability_wait(const View *view, int32_t talent)
{
    const GameMs left =
        talents_wait_ms(&view->hero.talents.at[talent], &view->hero.bonus, view->now_ms);
    return (int32_t)((left + TURN_MS - 1) / TURN_MS);
}

int32_t view_ability_charges(const View *view, int32_t talent)
{
    return talents_charges(&view->hero.talents.at[talent], &view->hero.bonus, view->now_ms);
}

Fighter view_hero_fighter(const View *view)
{
    const SeenHero *const hero = &view->hero;
    return fighter_of_hero(hero->hero_class, hero->level, &hero->bonus,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Fighter view_shot_fighter(const View *view, int32_t slot)
{
    const SeenHero *const hero = &view->hero;
    const Item *const bow = pack_launcher(&hero->pack, slot);
    return fighter_of_hero(hero->hero_class, hero->level, &hero->bonus,
                           bow ? bow : &hero->pack.slots[slot]);
}

int32_t view_ambush(const View *view)
{
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    return (weapon ? weapon->kind->ambush : 1) + view->hero.bonus.backstab;
}

Fighter view_monster_fighter(const SeenMonster *monster)
{
    return fighter_of_monster(monster->kind, &monster->statuses, false);
}

const char *view_activity(const SeenMonster *monster)
{
    return monster->asleep ? "asleep" : TACTIC_WORDS[monster->tactic];
}

bool view_is_foe(const SeenMonster *monster)
{
    return monster->attitude == ATTITUDE_FOE && !monster->unseen;
}

bool view_threatens(const SeenMonster *monster, Point at)
{
    if (!monster->winding_up || monster->warned_spell < 0)
        return monster->winding_up && point_equal(monster->blow_at, at);
    const Effects effects = monster->kind->spells.at[monster->warned_spell].effects;
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        const bool own_affair =
            effect->on == ON_ALLIES || effect->does == EFFECT_NOISE || point_equal(at, monster->at);
        if (!own_affair && effect_covers(effect, monster->at, monster->blow_at, at))
            return true;
    }
    return false;
}

bool view_is_hunting(const SeenMonster *monster)
{
    return !monster->asleep && monster->after_hero &&
           (monster->intent == INTENT_ENGAGE || monster->intent == INTENT_KITE);
}

bool view_has_shot(const View *view, Point target, int32_t range)
{
    Line line;
    if (!fov_has_line(&view->fov, target) || !point_within(view->hero.at, target, range))
        return false;
    /* The known map may call it blocked: a clear line can cross a cell that is not itself in sight.
     */
    sight_line(&view->known_map->grid, view->hero.at, target, &line);
    for (int32_t step = 1; step < line.length; step++) {
        const SeenMonster *const between = view_monster_at(view, sight_line_cell(&line, step));
        if (between && between->attitude != ATTITUDE_ALLY)
            return false;
    }
    return line.length > 0;
}

int32_t view_score(const View *view)
{
    const bool won = view->summary->outcome == OUTCOME_WON;
    return view->summary->deepest * SCORE_A_DEPTH + view->hero.experience +
           (won ? SCORE_FOR_VICTORY : 0);
}
