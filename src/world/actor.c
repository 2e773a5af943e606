#include "world/actor.h"

#include "grid/archive.h"

#include <assert.h>

enum { FIRST_SLOW_BUCKET = 2 };

void actor_use_room(Actor *actor, ActorRoom *room)
{
    room->extras = (ActorExtras){0};
    actor->extras = &room->extras;
    actor->statuses = (ActorStatuses){room->statuses, 0, STATUSES_MAX};
}

int32_t actor_iq(const Actor *monster)
{
    int32_t iq = monster->kind->iq + monster->extras->iq_shift;
    for (int32_t i = 0; i < monster->statuses.count; i++)
        iq += monster->statuses.at[i].kind->bonus.iq;
    return max_i32(iq, 0);
}

int32_t actor_bucket(const Catalog *catalog, const Actor *monster, bool quickens)
{
    const int32_t own = catalog_bucket(catalog, actor_iq(monster));
    const bool alarmed = quickens && own >= FIRST_SLOW_BUCKET &&
                         monster->side != side_of_faction(catalog, catalog->rules.hero_faction);
    return max_i32(0, own - alarmed - monster->wariness);
}

void actor_cancel_plan(Actor *monster, Orders orders)
{
    monster->orders = orders;
    monster->epoch++;
}

void actor_adopt(Actor *actor, const Plan *plan)
{
    assert(plan->id.value == actor->id.value && plan->epoch == actor->epoch);
    /* It may have been woken since the snapshot, and no plan puts it back to sleep. */
    actor->asleep = actor->asleep && !plan->awake;
    actor->memory = plan->memory;
    actor->orders = plan->orders;
    actor_forget(actor, plan->digested);
}

void actor_archive_memory(Archive *archive, Memory *memory, Rect within)
{
    archive_version(archive, "memory", 1);
    archive_u64(archive, &memory->foe.value);
    archive_bool(archive, &memory->has_goal);
    if (memory->has_goal || memory->foe.value)
        archive_point(archive, &memory->goal, within);
    archive_i64(archive, &memory->goal_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &memory->flee_until_ms, 0, GAME_MS_MAX);
    archive_u32(archive, &memory->heard);
    ARCHIVE_AS(archive, uint8_t, memory->resolve, TACTIC_COUNT - 1);
    if (memory->resolve) {
        archive_point(archive, &memory->post, within);
        archive_i32(archive, &memory->resolve_until_turn, 0, INT32_MAX);
    }
    ARCHIVE_AS(archive, uint8_t, memory->tried, UINT8_MAX);
    ARCHIVE_AS(archive, uint8_t, memory->lure, NOISE_DIN);
    ARCHIVE_AS(archive, uint8_t, memory->fooled, UINT8_MAX);
    ARCHIVE_AS(archive, uint8_t, memory->losses, UINT8_MAX);
    archive_bool(archive, &memory->grudge);
    archive_bool(archive, &memory->has_seen);
}

void actor_archive_senses(Archive *archive, Senses *senses, Rect within)
{
    archive_version(archive, "senses", 1);
    archive_u32(archive, &senses->last_number);
    archive_u32(archive, &senses->sealed);
    archive_i32(archive, &senses->count, 0, PERCEPTS_MAX);
    for (int32_t i = 0; i < senses->count; i++) {
        Percept *const percept = &senses->at[i];
        archive_u64(archive, &percept->who.value);
        archive_point(archive, &percept->at, within);
        archive_u32(archive, &percept->number);
        ARCHIVE_AS(archive, PerceptKind, percept->kind, PERCEPT_LOSS);
        archive_i32(archive, &percept->turns, 0, AMOUNT_MAX);
    }
}

static void spell_archive(Archive *archive, const MonsterKind *kind, int8_t *spell)
{
    const int32_t index = archive_number(archive, *spell, NO_SPELL, kind->spells.count - 1);
    if (archive_loading(archive))
        *spell = (int8_t)index;
}

void actor_archive_orders(Archive *archive, const MonsterKind *kind, Orders *orders, Rect within)
{
    const int32_t version = archive_version(archive, "orders", 2);
    ARCHIVE_AS(archive, uint8_t, orders->intent, INTENT_FLEE);
    archive_u64(archive, &orders->target.value);
    archive_u64(archive, &orders->patient.value);
    spell_archive(archive, kind, &orders->spell);
    ARCHIVE_AS(archive, uint8_t, orders->tactic, TACTIC_COUNT - 1);
    archive_bool(archive, &orders->shouts);
    grid_archive_path(archive, &orders->path, within);
    if (version < 2)
        return;
    ARCHIVE_AS(archive, uint8_t, orders->range, UINT8_MAX);
    belief_archive(archive, &orders->belief, within);
}

static void part_archive(Archive *archive, const Catalog *catalog, Actor *monster)
{
    const int32_t iq_shift =
        archive_number(archive, monster->own_extras->iq_shift, -IQ_MAX, IQ_MAX);
    if (archive_loading(archive))
        monster->own_extras->iq_shift = (int16_t)iq_shift;
    side_archive(archive, catalog, &monster->allegiance);
    CATALOG_ARCHIVE(archive, catalog->roles, monster->own_extras->role, true);
    archive_u64(archive, &monster->own_extras->quarry.value);
    ARCHIVE_AS(archive, uint16_t, monster->own_extras->spent, UINT16_MAX);
    ARCHIVE_AS(archive, uint8_t, monster->route, UINT8_MAX);
    ARCHIVE_AS(archive, uint8_t, monster->leg, UINT8_MAX);
    item_archive(archive, catalog, &monster->own_extras->loot, true);
}

static void wits_archive(Archive *archive, Actor *monster)
{
    ARCHIVE_AS(archive, bool, monster->wrong_footed, 1);
    ARCHIVE_AS(archive, bool, monster->fooled, 1);
    ARCHIVE_AS(archive, uint8_t, monster->wariness, BUCKET_COUNT - 1);
    ARCHIVE_AS(archive, uint8_t, monster->squad, UINT8_MAX);
    ARCHIVE_AS(archive, bool, monster->leads, 1);
    archive_u32(archive, &monster->senses.told);
    archive_i64(archive, &monster->strikes_from_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &monster->own_extras->wary_after_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &monster->own_extras->calls_after_ms, 0, GAME_MS_MAX);
}

static void timers_archive(Archive *archive, Actor *monster)
{
    ARCHIVE_AS(archive, uint8_t, monster->door_blows, UINT8_MAX);
    archive_i64(archive, &monster->hurt_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &monster->own_extras->dull_proof_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &monster->own_extras->fades_ms, 0, GAME_MS_MAX);
}

static void duties_archive(Archive *archive, Actor *monster, Rect within)
{
    ARCHIVE_AS(archive, bool, monster->waits, 1);
    ARCHIVE_AS(archive, bool, monster->runs, 1);
    if (monster->runs) {
        archive_point(archive, &monster->own_extras->runs_to, within);
        archive_i64(archive, &monster->own_extras->runs_until_ms, 0, GAME_MS_MAX);
    }
}

void actor_archive(Archive *archive, const Catalog *catalog, Actor *actor, Rect within)
{
    const int32_t version = archive_version(archive, "actor", 6);
    archive_u64(archive, &actor->id.value);
    CATALOG_ARCHIVE(archive, catalog->monsters, actor->kind, true);
    archive_point(archive, &actor->at, within);
    archive_i32(archive, &actor->max_hp, 1, AMOUNT_MAX);
    archive_i32(archive, &actor->hp, 0, actor->max_hp);
    archive_i64(archive, &actor->ready_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &actor->upkeep_ms, 0, GAME_MS_MAX);
    statuses_archive_list(archive, catalog, actor->statuses.at, &actor->statuses.count);
    ARCHIVE_AS(archive, uint8_t, actor->dazed, DAZED_BY_STAGGER | DAZED_BY_STUN);
    if (version >= 2) {
        ARCHIVE_AS(archive, uint8_t, actor->heading, DIR_NONE);
        ARCHIVE_AS(archive, uint8_t, actor->strides, 2);
    }
    if (version >= 6)
        blame_archive(archive, catalog, &actor->blame);
    if (actor_is_hero(actor))
        return;
    archive_u32(archive, &actor->epoch);
    archive_bool(archive, &actor->asleep);
    ARCHIVE_AS(archive, bool, actor->summoned, 1);
    ARCHIVE_AS(archive, bool, actor->winding_up, 1);
    if (actor->winding_up) {
        archive_point(archive, &actor->own_extras->blow_at, within);
        spell_archive(archive, actor->kind, &actor->own_extras->warned_spell);
    }
    ARCHIVE_AS(archive, bool, actor->lurking, 1);
    ARCHIVE_AS(archive, uint8_t, actor->blocked, UINT8_MAX);
    archive_i64(archive, &actor->own_extras->routed_until_ms, 0, GAME_MS_MAX);
    part_archive(archive, catalog, actor);
    archive_i64(archive, &actor->own_extras->reloaded_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &actor->own_extras->spell_ready_ms, 0, GAME_MS_MAX);
    actor_archive_orders(archive, actor->kind, &actor->orders, within);
    actor_archive_memory(archive, &actor->memory, within);
    Senses senses = actor_senses(actor);
    actor_archive_senses(archive, &senses, within);
    if (archive_loading(archive))
        actor_set_senses(actor, &senses);
    if (version >= 2)
        wits_archive(archive, actor);
    if (version >= 3)
        ARCHIVE_AS(archive, uint8_t, actor->errand, ERRAND_COUNT - 1);
    if (version >= 4)
        timers_archive(archive, actor);
    if (version >= 5)
        duties_archive(archive, actor, within);
}
