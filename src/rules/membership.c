/* Players joining and leaving the party, heroes falling and returning, and what players tell each
 * other. */
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"

int32_t rules_player_named(const GameState *state, const char *name)
{
    for (int32_t i = 0; i < state->party.count && state->party.is_coop; i++)
        if (text_same(state->party.players[i].summary.name, name))
            return i;
    return NO_PLAYER;
}

/* The first to join takes the place of the hero that the run was begun with. A later one comes as
 * far on in experience and knowledge as the party is. */
static Player *add_player(GameState *state, const HeroClass *hero_class)
{
    Party *const party = &state->party;
    const int32_t index = party->is_coop ? party->count++ : 0;
    const Player *const first = &party->players[0];
    Player *const player = &party->players[index];
    const int32_t experience = first->hero->experience;
    player->hero = world_add_hero(&state->world, index, hero_class);
    player->body = player->hero->body.id;
    if (index > 0) {
        player->summary = first->summary;
        hero_gain_experience(state, player->hero, experience);
    }
    player->summary.unranked = party->is_coop = true;
    for (int32_t i = 0; i < hero_class->kit.count; i++)
        appearance_identify(state, hero_class->kit.at[i].item);
    return player;
}

bool rules_may_join(const GameState *state, const char *name, const char *class_id)
{
    const int32_t known = rules_player_named(state, name);
    if (known != NO_PLAYER)
        return state->party.players[known].presence == PRESENCE_DROPPED;
    return state->party.count < PARTY_MAX &&
           CATALOG_FIND(state->world.catalog->classes, class_id) &&
           summary_check_name(name, &(Error){""}) && world_has_room(&state->world);
}

void rules_join(GameState *state, const char *name, const char *class_id)
{
    const int32_t known = rules_player_named(state, name);
    Player *const player =
        known != NO_PLAYER
            ? &state->party.players[known]
            : add_player(state, CATALOG_FIND(state->world.catalog->classes, class_id));
    if (known == NO_PLAYER)
        text_format(player->summary.name, sizeof player->summary.name, "%s", name);
    player->presence = PRESENCE_HERE;
    state->sight_stale = true;
    EMIT(state, known == NO_PLAYER ? EVENT_JOINS : EVENT_REJOINS, &player->hero->body);
}

void rules_set_presence(GameState *state, Player *player, Presence presence)
{
    static const EventVerb verbs[] = {[PRESENCE_HERE] = EVENT_REJOINS,
                                      [PRESENCE_AWAY] = EVENT_IS_AWAY,
                                      [PRESENCE_DROPPED] = EVENT_IS_DROPPED};
    player->presence = presence;
    EMIT(state, verbs[presence], &player->hero->body);
}

/* What the party cannot go on without is left where the hero fell. */
void membership_fall(GameState *state, Hero *hero)
{
    level_set_occupant(state->world.level, hero->body.at, NULL);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *const item = &hero->pack.slots[slot];
        if (item->kind && (item->kind->type == ITEM_RELIC || item->kind->type == ITEM_KEY)) {
            const Item dropped = *item;
            hero_take_from_pack(state, hero, slot, dropped.count);
            ground_drop(state, (FloorItem){dropped, hero->body.at});
        }
    }
    hero->body.statuses.count = 0;
    world_refresh_hero(hero);
    state->sight_stale = true;
}

void membership_raise_fallen(GameState *state)
{
    const int32_t percent = state->world.catalog->rules.party_return_health;
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        Actor *const body = &player->hero->body;
        if (is_alive(body) || !world_has_room(&state->world))
            continue;
        world_place_hero(&state->world, player->hero);
        body->hp = max_i32(1, (int32_t)((int64_t)body->max_hp * percent / 100));
        player->summary.killer_thought = (Phrase){""};
        EMIT(state, EVENT_RISES, body);
    }
}

int32_t membership_say(GameState *state, Hero *hero, const Command *command)
{
    EMIT(state, EVENT_CHATS, &hero->body, .thing = command->words);
    return FREE_ACTION;
}

int32_t membership_ping(GameState *state, Hero *hero, const Command *command)
{
    Player *const player = party_player(state, &hero->body);
    if (!grid_is_inside(&state->world.level->grid, command->target))
        return REFUSE(state, hero, EVENT_OFF_THE_MAP);
    player->ping = command->target;
    player->ping_until_ms = state->world.now_ms + (GameMs)PING_TURNS * TURN_MS;
    EMIT(state, EVENT_PINGS, &hero->body);
    return FREE_ACTION;
}
