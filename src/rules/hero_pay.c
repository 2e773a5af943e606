/* Bribes and wages. */
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"

static bool is_above_bribes(const Actor *monster)
{
    return monster->kind->unique || monster->kind->boss;
}

/* Those whom a bribe to `payee` buys, one at a time: itself, or all of the squad that it leads. */
static Actor *next_bought(const Level *level, const Actor *payee, Side side, Actor *after)
{
    if (!payee->leads)
        return after ? NULL : level_occupant(level, payee->at);
    do
        after = level_next_in_squad(level, payee, after);
    while (after && (after->side != side || is_above_bribes(after)));
    return after;
}

/* Once the party has fought those whom it paid, nobody on the level takes its gold. */
static int32_t bribe_for(const GameState *state, const Actor *monster)
{
    const Catalog *const catalog = state->world.catalog;
    const Level *const level = state->world.level;
    const Faction *const faction = faction_of_side(catalog, monster->side);
    const Faction *const bribed = catalog->rules.bribed_faction;
    if (!bribed || !faction || !faction->bribe || is_above_bribes(monster) ||
        enmity_between(&level->enmity, state->party.side, side_of_faction(catalog, bribed)))
        return 0;
    int64_t health = 0;
    for (Actor *it = NULL; (it = next_bought(level, monster, monster->side, it));)
        health += it->max_hp;
    return (int32_t)min_i64((health * faction->bribe + 99) / 100, AMOUNT_MAX);
}

int32_t hero_price_of(const GameState *state, const Hero *hero, const Actor *monster)
{
    if (are_enemies(state, &hero->body, monster))
        return bribe_for(state, monster);
    return monster->side == hero->body.side ? 0 : monster->kind->wage;
}

static void change_sides(GameState *state, Actor *monster, Side side)
{
    effect_wipe_mind(state, monster);
    monster->allegiance = side;
    ground_refresh(state, monster);
}

static void bribe(GameState *state, Actor *payee)
{
    const Catalog *const catalog = state->world.catalog;
    const Side was = payee->side;
    for (Actor *it = NULL; (it = next_bought(state->world.level, payee, was, it));)
        change_sides(state, it, side_of_faction(catalog, catalog->rules.bribed_faction));
}

int32_t hero_pay(GameState *state, Hero *hero, const Command *command)
{
    if (hero_refuse_futile(state, hero, command))
        return 0;
    Actor *const payee = level_occupant(state->world.level, command->target);
    const int32_t price = hero_price_of(state, hero, payee);
    hero->gold -= price;
    if (are_enemies(state, &hero->body, payee)) {
        EMIT(state, EVENT_BRIBES, &hero->body, payee, .amount = price, .extra = payee->leads);
        bribe(state, payee);
    } else {
        EMIT(state, EVENT_HIRES, &hero->body, payee, .amount = price);
        payee->route = payee->leg = 0;
        change_sides(state, payee, hero->body.side);
    }
    return turn_time(hero);
}
