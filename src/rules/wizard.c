/* The wizard's commands, for looking into how the game works. */
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"
#include "rules/move.h"

/* The entry of `list` that a command names, by its id or else by its position; or NULL. */
#define NAMED_BY(command, list)                                                                     \
    (*(command)->id                                             ? CATALOG_FIND(list, (command)->id) \
     : (command)->index >= 0 && (command)->index < (list).count ? &(list).at[(command)->index]      \
                                                                : NULL)

int32_t wizard_begin(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    Summary *const summary = &party_player(state, &hero->body)->summary;
    if (!summary->wizard)
        EMIT(state, EVENT_BECOMES_WIZARD, &hero->body);
    summary->wizard = summary->unranked = true;
    return FREE_ACTION;
}

int32_t wizard_reveal(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    hero_reveal_level(state, hero);
    return FREE_ACTION;
}

/* Fills the free cells that are the shortest walk from `centre`. Returns how many it spawned. */
static int32_t spawn_crowd(GameState *state, const MonsterKind *kind, Point centre, int32_t count)
{
    World *const world = &state->world;
    Level *const level = world->level;
    Search *const search = &level->search;
    int32_t spawned = 0;
    search_begin(search, &level->grid, kind->moves | WAY_DOORS, centre);
    search_run(search, NULL, count > 1 ? SEARCH_UNBOUNDED : 0, NULL);
    count = min_i32(count, LEVEL_MONSTERS_MAX - level->monsters.count);
    for (int32_t i = 0; i < search->reached && spawned < count; i++) {
        if (level_is_free(level, search_cell(search, i), kind->moves)) {
            ground_note_landing(state, world_spawn(world, level, kind, search_cell(search, i)));
            spawned++;
        }
    }
    return spawned;
}

int32_t wizard_spawn(GameState *state, Hero *hero, const Command *command)
{
    World *const world = &state->world;
    const MonsterKind *const kind = NAMED_BY(command, world->catalog->monsters);
    const int32_t count = command->number ? command->number : 1;
    if (!kind)
        return REFUSE(state, hero, EVENT_NO_SUCH_MONSTER);
    if (count < 1 || count > SPAWN_COUNT_MAX)
        return REFUSE(state, hero, EVENT_BAD_COUNT, .limit = SPAWN_COUNT_MAX);
    const int32_t spawned = grid_is_inside(&world->level->grid, command->target)
                                ? spawn_crowd(state, kind, command->target, count)
                                : 0;
    if (spawned == 0)
        return REFUSE(state, hero, EVENT_NO_ROOM_FOR_IT);
    if (count > 1)
        EMIT(state, EVENT_CROWD_APPEARS, &hero->body, .amount = spawned, .extra = spawned < count);
    return FREE_ACTION;
}

static Actor *monster_at(const Level *level, Point at)
{
    Actor *const actor = grid_is_inside(&level->grid, at) ? level_occupant(level, at) : NULL;
    return actor && !actor_is_hero(actor) ? actor : NULL;
}

int32_t wizard_erase(GameState *state, Hero *hero, const Command *command)
{
    Actor *const monster = monster_at(state->world.level, command->target);
    if (!monster)
        return REFUSE(state, hero, EVENT_NO_MONSTER_THERE);
    ground_remove_monster(state, monster);
    return FREE_ACTION;
}

int32_t wizard_set_iq(GameState *state, Hero *hero, const Command *command)
{
    Level *const level = state->world.level;
    Actor *const monster = monster_at(level, command->target);
    if (!monster)
        return REFUSE(state, hero, EVENT_NO_MONSTER_THERE);
    if (command->number < 0 || command->number > IQ_MAX)
        return REFUSE(state, hero, EVENT_BAD_IQ, .limit = IQ_MAX);
    actor_edit_extras(monster)->iq_shift = (int16_t)(command->number - monster->kind->iq);
    level_refresh(level, monster);
    EMIT(state, EVENT_CHANGES_BUCKET, &hero->body, monster,
         .thing = level->catalog->buckets.at[monster->bucket].id);
    return FREE_ACTION;
}

int32_t wizard_teleport(GameState *state, Hero *hero, const Command *command)
{
    if (!grid_is_inside(&state->world.level->grid, command->target) ||
        !level_is_free(state->world.level, command->target, actor_ways(&hero->body)))
        return REFUSE(state, hero, EVENT_NO_ROOM_FOR_YOU);
    move_place(state, &hero->body, command->target);
    return FREE_ACTION;
}

int32_t wizard_give(GameState *state, Hero *hero, const Command *command)
{
    World *const world = &state->world;
    const ItemKind *const kind = NAMED_BY(command, world->catalog->items);
    if (!kind || kind->guise)
        return REFUSE(state, hero, EVENT_NO_SUCH_ITEM);
    appearance_identify(state, kind);
    ground_drop(state,
                (FloorItem){world_new_item(world, kind, dice_max(kind->stack)), hero->body.at});
    hero_gather_underfoot(state, hero);
    return FREE_ACTION;
}

int32_t wizard_go_to_depth(GameState *state, Hero *hero, const Command *command)
{
    if (state->world.level->scene)
        return REFUSE(state, hero, EVENT_ONE_LEVEL);
    if (command->number < 1 || command->number > state->world.catalog->rules.depths ||
        command->number == state->world.level->depth)
        return REFUSE(state, hero, EVENT_BAD_DEPTH, .limit = state->world.catalog->rules.depths);
    state->travel_to = command->number;
    return FREE_ACTION;
}

int32_t wizard_notarget(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    hero->ignored = !hero->ignored;
    EMIT(state, EVENT_IGNORED, &hero->body, .extra = !hero->ignored);
    return FREE_ACTION;
}

/* Going down takes back the health and the perks of the levels that are lost. */
static void lower_level(GameState *state, Hero *hero, int32_t level)
{
    Talents *const talents = &hero->talents;
    int32_t health = (hero->level - level) * hero->hero_class->hp_per_level;
    for (; hero->level > level; hero->level--) {
        if (talents->owed > 0)
            talents->owed--;
        else if (talents->count > hero->hero_class->gifts.count)
            health += talents->at[--talents->count].perk->hp;
    }
    hero->body.max_hp = clamp_i32(hero->body.max_hp - health, 1, AMOUNT_MAX);
    hero->body.hp = min_i32(hero->body.hp, hero->body.max_hp);
    ground_refresh(state, &hero->body);
}

int32_t wizard_set_level(GameState *state, Hero *hero, const Command *command)
{
    if (command->number < 1 || command->number > HERO_LEVEL_MAX)
        return REFUSE(state, hero, EVENT_BAD_LEVEL, .limit = HERO_LEVEL_MAX);
    if (command->number < hero->level) {
        lower_level(state, hero, command->number);
        state->sight_stale = true;
        EMIT(state, EVENT_LEVELS_DOWN, &hero->body, .amount = hero->level);
    }
    hero->experience = 0;
    hero_gain_experience(state, hero,
                         fighter_experience_for(state->world.catalog, command->number - 1));
    return FREE_ACTION;
}

int32_t wizard_immortal(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    hero->immortal = !hero->immortal;
    EMIT(state, EVENT_IMMORTAL, &hero->body, .extra = hero->immortal);
    return FREE_ACTION;
}
