/* Each command, rehearsed. It mirrors the handlers in rules/hero_*.c: a function here returns false
 * where the rules refuse. */
#include "player/feint.h"
#include "player/futility.h"
#include "player/rehearsal.h"
#include "player/threat.h"

static bool hero_has(const Rehearsal *rehearsal, Conditions any_of)
{
    return (rehearsal->view->hero.bonus.conditions & any_of) != 0;
}

static void act(Rehearsal *rehearsal, Effects effects, Point at)
{
    rehearsal_apply(rehearsal, effects, (Origin){rehearsal->bodies, .of_hero = true, .sure = true},
                    rehearsal_body_at(rehearsal, at), at);
}

static bool can_step(Rehearsal *rehearsal, Dir dir)
{
    const Point from = rehearsal->view->hero.at;
    const Point to = point_step(from, dir);
    const Ways ways = peril_ways(rehearsal->bodies[0].creature);
    return rehearsal_passes(rehearsal, to, ways) && !rehearsal_is_taken(rehearsal, to) &&
           (dir < DIR_NE || (rehearsal_passes(rehearsal, point(from.x, to.y), ways) &&
                             rehearsal_passes(rehearsal, point(to.x, from.y), ways)));
}

static Body *foe_from(Rehearsal *rehearsal, Point from, Dir dir)
{
    Body *const body = rehearsal_body_at(rehearsal, point_step(from, dir));
    return body && rehearsal_is_foe(body) &&
                   grid_in_reach(&rehearsal->view->known_map->grid, from, body->at)
               ? body
               : NULL;
}

static uint32_t weapon_style(const Rehearsal *rehearsal)
{
    const Item *const weapon = pack_equipped(&rehearsal->pack, ITEM_WEAPON);
    return weapon ? weapon->kind->style : 0;
}

static bool has_foe_beyond(Rehearsal *rehearsal, Dir dir, uint32_t style)
{
    const Body *const foe = foe_from(rehearsal, point_step(rehearsal->view->hero.at, dir), dir);
    return (weapon_style(rehearsal) & style) && foe && !foe->seen->unseen &&
           !rehearsal->view->hero.dares_not_attack;
}

static void attack(Rehearsal *rehearsal, Dir dir, int32_t percent)
{
    const Point from = rehearsal->bodies[0].at;
    const uint32_t style = weapon_style(rehearsal);
    Body *victims[DIR_COUNT + 1] = {0};
    for (Dir side = DIR_N; side < DIR_NONE; side++)
        if (side == dir || (style & STYLE_OF_SWEEP))
            victims[side] = foe_from(rehearsal, from, side);
    if (style & STYLE_OF_REACH)
        victims[DIR_COUNT] = foe_from(rehearsal, point_step(from, dir), dir);
    for (int32_t i = 0; i < COUNT_OF(victims); i++)
        if (victims[i] && !victims[i]->gone)
            rehearsal_strike(rehearsal, victims[i], percent, percent > 100, true);
}

static bool strike(Rehearsal *rehearsal, Dir dir)
{
    if (rehearsal->view->hero.dares_not_attack)
        return false;
    rehearsal->took_ms = view_hero_fighter(rehearsal->view).attack_ms;
    attack(rehearsal, dir, 100);
    return true;
}

static bool change_places(Rehearsal *rehearsal, Body *other)
{
    Body *const hero = rehearsal->bodies;
    const Point from = hero->at;
    const Point to = other->at;
    if (hero_has(rehearsal, CONDITION_ROOTED) || (other->creature.conditions & CONDITION_ROOTED) ||
        !rehearsal_can_occupy(rehearsal, hero, to) ||
        !(view_terrain(rehearsal->view, from)->passes & peril_ways(other->creature)))
        return false;
    hero->at = to;
    rehearsal_move(rehearsal, other, from, true);
    rehearsal_move(rehearsal, hero, to, true);
    return true;
}

/* A confused hero strays only on to ground that it would walk on by choice. */
static void stray(Rehearsal *rehearsal, Dir meant)
{
    const View *const view = rehearsal->view;
    rehearsal->arrival = HARM_STRAY;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(view->hero.at, dir);
        if (dir == meant || !can_step(rehearsal, dir))
            continue;
        rehearsal->took_ms = threat_step_ms(view, to);
        if (grid_has(&view->known_map->grid, to, GRID_OPEN))
            rehearsal_try_move(rehearsal, rehearsal->bodies, to);
        else
            rehearsal_settle(rehearsal, rehearsal->bodies);
    }
    rehearsal->arrival = HARM_STEP;
}

static void step(Rehearsal *rehearsal, Dir dir)
{
    const View *const view = rehearsal->view;
    Body *const hero = rehearsal->bodies;
    const Point to = point_step(hero->at, dir);
    const bool lunges = has_foe_beyond(rehearsal, dir, STYLE_OF_LUNGE);
    if (hero_has(rehearsal, CONDITION_CONFUSED | CONDITION_MADDENED))
        stray(rehearsal, dir);
    rehearsal->took_ms = threat_step_ms(view, to);
    if (!terrain_is_open(view_terrain(view, to)))
        return;
    rehearsal_move(rehearsal, hero, to, true);
    if (lunges && !hero->gone && point_equal(hero->at, to)) {
        rehearsal->took_ms = max_i32(rehearsal->took_ms, view_hero_fighter(view).attack_ms);
        attack(rehearsal, dir, LUNGE_PERCENT);
    }
}

static bool move(Rehearsal *rehearsal, Dir dir)
{
    const View *const view = rehearsal->view;
    const Point to = point_step(view->hero.at, dir < DIR_NONE ? dir : DIR_NONE);
    const TerrainKind *const terrain = view_terrain(view, to);
    Body *const other = rehearsal_body_at(rehearsal, to);
    const bool in_reach = view_in_reach(view, to);
    rehearsal->arrival = HARM_STEP;
    if (dir >= DIR_NONE || !terrain)
        return false;
    if (other)
        return in_reach &&
               (rehearsal_is_foe(other) ? strike(rehearsal, dir) : change_places(rehearsal, other));
    if (in_reach && view_friend_at(view, to)) {
        rehearsal_swap_heroes(rehearsal, view_friend_at(view, to), true);
        return !hero_has(rehearsal, CONDITION_ROOTED);
    }
    if (terrain->key && terrain->opens_to)
        return in_reach && pack_find(&rehearsal->pack, terrain->key) != NO_SLOT;
    if (in_reach && terrain_is_open(terrain) && has_foe_beyond(rehearsal, dir, STYLE_OF_REACH))
        return strike(rehearsal, dir);
    if (!(terrain->passes & PASSES_DOORS) && !terrain_is_open(terrain))
        return false;
    if (dir >= DIR_NE && !in_reach && !can_step(rehearsal, dir))
        return false;
    if (hero_has(rehearsal, CONDITION_ROOTED))
        return false;
    step(rehearsal, dir);
    return true;
}

/* What hinders or drains its wearer all the while. */
static void put_on(Rehearsal *rehearsal, const Item *item)
{
    const Conditions hindrances = CONDITION_CONFUSED | CONDITION_BLIND | CONDITION_ROOTED |
                                  CONDITION_AFRAID | CONDITION_STUNNED | CONDITION_CHARMED |
                                  CONDITION_MADDENED | CONDITION_SILENCED | CONDITION_BURNING;
    const Bonus bonus = bonus_of_item(item);
    if (bonus.health < 0)
        rehearsal_note(rehearsal, rehearsal->bodies, (Harm){HARM_WOUND, PERIL_HARM, ""});
    for (int32_t bit = 0; CONDITION_NAMES[bit]; bit++)
        if (bonus.conditions & hindrances & 1U << bit)
            rehearsal_note(rehearsal, rehearsal->bodies,
                           (Harm){HARM_STATUS, PERIL_SLIGHT, CONDITION_NAMES[bit]});
}

static bool use(Rehearsal *rehearsal, const Item *item, const Command *command)
{
    const View *const view = rehearsal->view;
    const ItemKind *const kind = item->kind;
    if (item_is_equipment(kind)) {
        const bool removes = pack_is_equipped(&rehearsal->pack, command->slot);
        rehearsal->pack.equipped[kind->type] = removes ? NO_SLOT : command->slot;
        rehearsal_refresh_hero(rehearsal);
        if (!removes)
            put_on(rehearsal, item);
        return true;
    }
    const bool zaps = kind->type == ITEM_WAND;
    const bool reads =
        kind->type == ITEM_SCROLL && !hero_has(rehearsal, CONDITION_BLIND | CONDITION_SILENCED);
    if (!zaps && !reads && kind->type != ITEM_POTION && kind->type != ITEM_FOOD)
        return false;
    act(rehearsal, kind->effects, zaps ? command->target : view->hero.at);
    return true;
}

static void part_with(Rehearsal *rehearsal, int32_t slot)
{
    pack_take(&rehearsal->pack, slot, 1);
    rehearsal_refresh_hero(rehearsal);
}

static bool use_item(Rehearsal *rehearsal, const Command *command)
{
    const View *const view = rehearsal->view;
    const int32_t slot = command->slot;
    if (slot < 0 || slot >= PACK_SLOTS || !view->hero.pack.slots[slot].kind)
        return false;
    const Item *const item = &view->hero.pack.slots[slot];
    if (command->kind == COMMAND_USE)
        return use(rehearsal, item, command);
    part_with(rehearsal, slot);
    if (command->kind == COMMAND_DROP) {
        rehearsal_drop(rehearsal, item, view->hero.at);
        return true;
    }
    if (!rect_contains(grid_bounds(&view->known_map->grid), command->target) ||
        point_equal(command->target, view->hero.at))
        return false;
    rehearsal->took_ms = view_shot(view, slot).fighter.attack_ms;
    rehearsal_shoot(rehearsal, slot, command->target, 100, true);
    return true;
}

/* A feint's effects fall on the hunter that it names, or else on the nearest. */
static bool feint(Rehearsal *rehearsal, const Ability *ability, const Command *command)
{
    for (Body *it = rehearsal->bodies + 1; it < rehearsal->bodies + rehearsal->body_count; it++) {
        if (!feint_is_hunter(it->seen) ||
            (command->hunter.value && command->hunter.value != it->seen->id.value))
            continue;
        rehearsal_apply(rehearsal, ability->effects,
                        (Origin){rehearsal->bodies, .of_hero = true, .sure = true}, it,
                        command->target);
        return feint_result(rehearsal->view, ability->range, (Feint){it->seen, command->target}) >=
               FEINT_WASTED;
    }
    return false;
}

static bool use_ability(Rehearsal *rehearsal, const Command *command)
{
    const View *const view = rehearsal->view;
    const Talents *const talents = &view->hero.talents;
    const bool listed = command->index >= 0 && command->index < talents->count;
    const Ability *const ability = listed ? talents->at[command->index].perk->ability : NULL;
    if (!ability || view_ability_wait(view, command->index) > 0 ||
        hero_has(rehearsal, CONDITION_SILENCED))
        return false;
    const bool aimed = ability->at != ABILITY_AT_SELF;
    if (ability->at == ABILITY_AT_BELIEF)
        return feint(rehearsal, ability, command);
    act(rehearsal, ability->effects, aimed ? command->target : view->hero.at);
    return true;
}

static bool pick_up(Rehearsal *rehearsal)
{
    const View *const view = rehearsal->view;
    const FloorItem *const lying = known_map_item(view->known_map, view->hero.at);
    if (lying && lying->item.kind->type == ITEM_RELIC && !lying->unwanted &&
        lying->price <= view->hero.gold)
        act(rehearsal, lying->item.kind->effects, view->hero.at);
    return lying != NULL;
}

/* One who is bought off drops the attack that it has announced. */
static bool pay(Rehearsal *rehearsal, Point target)
{
    const SeenMonster *const paid = view_monster_at(rehearsal->view, target);
    for (int32_t i = 1; i < rehearsal->body_count && paid; i++)
        rehearsal->bodies[i].interrupted |= view_is_bought_with(rehearsal->bodies[i].seen, paid);
    return paid != NULL;
}

static bool can_take_stairs(const Rehearsal *rehearsal)
{
    const View *const view = rehearsal->view;
    const TerrainKind *const stairs = view_terrain(view, view->hero.at);
    return stairs->leads != LEADS_NOWHERE && (stairs->leads != LEADS_OUT || view->scene) &&
           !hero_has(rehearsal, CONDITION_ROOTED) &&
           (!stairs->key || pack_find(&rehearsal->pack, stairs->key) != NO_SLOT ||
            (stairs->key == view->catalog->rules.prize && view_party_has_prize(view)));
}

static bool rehearse(Rehearsal *rehearsal, const Command *command)
{
    const View *const view = rehearsal->view;
    const TerrainKind *door = NULL;
    switch (command->kind) {
    case COMMAND_MOVE:
        return move(rehearsal, command->dir);
    case COMMAND_USE:
    case COMMAND_THROW:
    case COMMAND_DROP:
        return use_item(rehearsal, command);
    case COMMAND_ABILITY:
        return use_ability(rehearsal, command);
    case COMMAND_PICK_UP:
        return pick_up(rehearsal);
    case COMMAND_PAY:
        return pay(rehearsal, command->target);
    case COMMAND_STAIRS:
        return can_take_stairs(rehearsal);
    case COMMAND_CLOSE:
        if (command->dir < DIR_NONE)
            door = view_terrain(view, point_step(view->hero.at, command->dir));
        return door && door->closes_to;
    default:
        return true;
    }
}

/* Returns how many branches the rehearsal has, or 0 if the rules would refuse the command. */
static int32_t rehearse_branch(const View *view, const Command *command, int32_t branch,
                               Prediction *prediction)
{
    const SeenHero *const hero = &view->hero;
    Rehearsal rehearsal = {
        view,           prediction,     command->kind, bonus_pace(&hero->bonus, TURN_MS),
        hero->pack,     hero->statuses, HARM_LANDING,  .branch = branch,
        .body_count = 1};
    rehearsal.bodies[0] =
        (Body){NULL, {NULL, hero->bonus.conditions, hero->hp}, hero->hp, hero->at};
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        rehearsal.bodies[rehearsal.body_count++] =
            (Body){it, peril_creature_of(it), it->hp, it->at};
    if (!rehearse(&rehearsal, command))
        return 0;
    rehearsal_fly(&rehearsal);
    rehearsal_finish(&rehearsal);
    return max_i32(1, rehearsal.branch_count);
}

Prediction predict_command(const View *view, Command command)
{
    const SeenHero *const hero = &view->hero;
    const Prediction harmless = {.harm.name = "", .centre = hero->at};
    if (command_has(&command, NO_TIME | ANY_TIME) || (hero->bonus.conditions & CONDITION_STUNNED) ||
        hero->hp <= 0 || *futility_of(view, &command).text)
        return harmless;
    Prediction prediction = harmless;
    const int32_t branches = rehearse_branch(view, &command, 0, &prediction);
    for (int32_t branch = 1; branch < branches; branch++)
        rehearse_branch(view, &command, branch, &prediction);
    return branches > 0 ? prediction : harmless;
}

bool predict_covers(const Prediction *prediction, Point cell)
{
    const int32_t index = rehearsal_cell(prediction->centre, cell);
    return index != NO_CELL && prediction->covered[index];
}
