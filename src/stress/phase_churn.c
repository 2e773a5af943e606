/* The phase in which monsters come, go and change while their plans are in flight.
 *
 * Each monster carries a stamp of its own in its memory, in a field that THINK hands back
 * untouched, and gets a new one whenever its plan ought to be dropped. So a plan that reaches the
 * wrong monster, or the right one too late, leaves a stamp that is not the one on record. */
#include "stress/harness.h"

#include <stdlib.h>

enum {
    SIDE = 64,
    POPULATION = 400,
    CHANGES_A_FRAME = 4,
    CHANGES_WANTED = 40,
    STAMP_BASE = 1 << 30,
    IDS_MAX = 1 << 16
};

typedef enum {
    CHANGE_DIE,
    CHANGE_SPAWN,
    CHANGE_REORDER,
    CHANGE_BUCKET,
    CHANGE_LEVEL,
    CHANGE_COUNT
} Change;

typedef struct {
    Level *here, *elsewhere;
    GameMs *stamps; /* by id */
    GameMs last_stamp;
    int32_t in_flight[CHANGE_COUNT]; /* changes made while the monster's bucket had a batch out */
    int32_t misapplied;
    bool lists_sound;
} Churn;

static Point free_cell(Harness *harness, const Level *level)
{
    for (;;) {
        const Point at = rng_point(&harness->rng, (Rect){3, 3, SIDE - 4, SIDE - 4});
        if (level_is_free(level, at, WAY_WALK))
            return at;
    }
}

static void stamp(Harness *harness, Churn *churn, Actor *monster)
{
    synthetic_send(harness, monster, free_cell(harness, churn->here));
    monster->memory.goal_ms = churn->stamps[monster->id.value] = ++churn->last_stamp;
}

static void spawn(Harness *harness, Churn *churn)
{
    const MonsterKind *const kind = synthetic_kind(harness, rng_below(&harness->rng, BUCKET_COUNT));
    stamp(harness, churn,
          world_spawn(&harness->game->state.world, churn->here, kind,
                      free_cell(harness, churn->here)));
}

/* Moves a monster to another address, which would break a plan that held an index or a pointer. */
static void reorder(Level *level, Actor *monster)
{
    const Actor copy = *monster;
    level_remove(level, monster);
    level_admit(level, &copy);
}

static void change_bucket(Harness *harness, Churn *churn, Actor *monster)
{
    const int32_t before = monster->bucket;
    if (monster->statuses.count > 0)
        monster->statuses.count = 0;
    else
        actor_put_status(
            monster,
            (Status){CATALOG_FIND(harness->catalog->statuses, SYNTHETIC_DULLING), AMOUNT_MAX});
    level_refresh(churn->here, monster);
    if (monster->bucket != before)
        stamp(harness, churn, monster);
}

/* Moves a monster to another level and back, so that only its epoch shows its plan to be stale. */
static void change_level(Harness *harness, Churn *churn, Actor *monster)
{
    World *const world = &harness->game->state.world;
    Actor *const away = world_transfer(world, monster, churn->here, churn->elsewhere, point(1, 1));
    stamp(harness, churn,
          world_transfer(world, away, churn->elsewhere, churn->here,
                         free_cell(harness, churn->here)));
    level_sweep(churn->elsewhere);
}

static void change_one(Harness *harness, Churn *churn)
{
    Level *const level = churn->here;
    Actor *const monster = level->monsters.at[rng_below(&harness->rng, level->monsters.count)];
    Change change = (Change)rng_below(&harness->rng, CHANGE_COUNT);
    if (change == CHANGE_DIE || change == CHANGE_SPAWN)
        change = level->monsters.count > POPULATION ? CHANGE_DIE : CHANGE_SPAWN;
    const bool dimmest = catalog_bucket(harness->catalog, monster->kind->iq) == BUCKET_COUNT - 1;
    churn->in_flight[change] += harness_bucket(harness, monster->bucket)->flight != BATCH_NONE &&
                                !(change == CHANGE_BUCKET && dimmest);
    if (change == CHANGE_DIE)
        level_remove(level, monster);
    else if (change == CHANGE_SPAWN)
        spawn(harness, churn);
    else if (change == CHANGE_REORDER)
        reorder(level, monster);
    else if (change == CHANGE_BUCKET)
        change_bucket(harness, churn, monster);
    else
        change_level(harness, churn, monster);
    level_sweep(level);
}

static void inspect(Churn *churn)
{
    const Level *const level = churn->here;
    int32_t population[BUCKET_COUNT] = {0};
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        churn->misapplied += monster->memory.goal_ms != churn->stamps[monster->id.value];
        churn->lists_sound &= level_find(level, monster->id) == monster &&
                              level_occupant(level, monster->at) == monster &&
                              (i == 0 || level->monsters.at[i - 1]->id.value < monster->id.value);
        population[monster->bucket]++;
    }
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        churn->lists_sound &= population[i] == level->population[i];
}

static bool churned_enough(Harness *harness, void *context)
{
    Churn *const churn = context;
    inspect(churn);
    bool enough = true;
    for (int32_t i = 0; i < CHANGE_COUNT; i++)
        enough &= churn->in_flight[i] >= CHANGES_WANTED;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        enough &= harness_bucket(harness, i)->tally.adopted >= 2;
    for (int32_t i = 0; i < CHANGES_A_FRAME && !enough; i++)
        change_one(harness, churn);
    return enough;
}

void phase_churn(Harness *harness)
{
    World *const world = harness_new_game(harness, false);
    Churn churn = {synthetic_open(harness, 1, SIDE, SIDE), synthetic_open(harness, 2, 3, 3),
                   MEM_NEW(GameMs, IDS_MAX), STAMP_BASE, .lists_sound = true};
    world->levels[2] = churn.elsewhere;
    synthetic_hide_hero(churn.here);
    for (int32_t i = 0; i < POPULATION; i++)
        spawn(harness, &churn);
    harness_enter(harness, churn.here);
    harness_check(harness, harness_until(harness, churned_enough, &churn),
                  "each kind of change was made %d times with plans in flight", CHANGES_WANTED);
    int64_t adopted = 0;
    int64_t dropped = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++) {
        adopted += harness_bucket(harness, i)->tally.plans;
        dropped += harness_bucket(harness, i)->tally.dropped;
    }
    harness_check(harness, churn.misapplied == 0,
                  "no plan reached the wrong monster, or came after its time");
    harness_check(harness, dropped > 0 && adopted > 0,
                  "overtaken plans were dropped, and the rest adopted");
    harness_check(harness, churn.lists_sound, "the list, the index and the map of monsters agreed");
    harness_note(harness, "%d plans were dropped", (int32_t)dropped);
    free(churn.stamps);
}
