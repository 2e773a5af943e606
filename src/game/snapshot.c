#include "game/snapshot.h"

#include "grid/archive.h"

enum { BLOCKED_ACTIONS = 3, FETCH_AHEAD = 32, GROUP_MONSTERS = 128 };
enum { LEAD_AGE_MAX_MS = UINT8_MAX * TURN_MS };
enum { NIBBLE = 0xf };               /* masks a value for one of a Body's four-bit members */
enum { PLACE_MASK = (1 << 24) - 1 }; /* for Thinker.first_percept */
static_assert(LEVEL_MONSTERS_MAX * (1 + PERCEPTS_MAX) <= PLACE_MASK, "every place must fit");

/* An even count keeps the percepts after the leads aligned. */
static size_t lead_places(int32_t bodies)
{
    return (size_t)bodies + (size_t)bodies % 2;
}

size_t snapshot_size_of(int32_t thinkers, int32_t bodies)
{
    return sizeof(Snapshot) +
           (size_t)thinkers * (sizeof(Thinker) + (1 + PERCEPTS_MAX) * sizeof(Percept)) +
           (size_t)bodies * sizeof(Body) + lead_places(bodies) * sizeof(Point);
}

size_t snapshot_size(const Level *level, int32_t bucket)
{
    return snapshot_size_of(level->population[bucket], level->monsters.count + PARTY_MAX);
}

size_t snapshot_usual_size(const Level *level, int32_t bucket)
{
    return snapshot_size(level, bucket) -
           (size_t)level->population[bucket] * PERCEPTS_MAX * sizeof(Percept);
}

Snapshot *snapshot_lay_out(void *memory, int32_t thinkers, int32_t bodies)
{
    Snapshot *const snapshot = memory;
    *snapshot = (Snapshot){.body_count = bodies, .count = thinkers};
    snapshot->bodies = (void *)&snapshot->thinkers[thinkers];
    snapshot->leads = (void *)&snapshot->bodies[bodies];
    snapshot->percepts = (void *)&snapshot->leads[lead_places(bodies)];
    return snapshot;
}

/* Its percepts must be kept next. */
static void keep_duty(Snapshot *snapshot, Thinker *thinker, Duty duty)
{
    thinker->has_duty = duty.quarry.value || !point_equal(duty.waypoint, thinker->at);
    if (thinker->has_duty)
        snapshot->percepts[snapshot->percept_count++] = (Percept){duty.quarry, duty.waypoint};
}

static void keep_percepts(Snapshot *snapshot, Thinker *thinker, const Percept *percepts,
                          int32_t count)
{
    thinker->first_percept = (uint32_t)snapshot->percept_count & PLACE_MASK;
    thinker->percept_count = (uint8_t)count;
    for (int32_t i = 0; i < count; i++)
        snapshot->percepts[snapshot->percept_count++] = percepts[i];
}

static Point waypoint_of(const Level *level, const Actor *monster)
{
    if (monster->runs)
        return monster->extras->runs_to;
    return monster->route && !monster->waits ? level_waypoint(level, monster) : monster->at;
}

/* Sets one member at a time, since compilers clear a large struct slowly. */
static void take_thinker(Snapshot *snapshot, Thinker *thinker, const Level *level,
                         const Actor *monster)
{
    const GameMs now_ms = snapshot->now_ms;
    const Conditions routed = now_ms < monster->extras->routed_until_ms ? CONDITION_AFRAID : 0;
    thinker->id = monster->id;
    thinker->kind = monster->kind;
    thinker->epoch = monster->epoch;
    thinker->at = monster->at;
    thinker->conditions = monster->conditions | routed;
    thinker->last_percept = monster->senses.last_number;
    thinker->ways = (uint8_t)actor_ways(monster);
    thinker->health_percent = (uint8_t)actor_health_percent(monster);
    thinker->side = monster->side;
    thinker->asleep = monster->asleep;
    thinker->can_cast =
        now_ms >= monster->extras->spell_ready_ms && !actor_has(monster, CONDITION_SILENCED);
    thinker->patrols = monster->route != 0;
    thinker->runs = monster->runs;
    thinker->blocked = monster->blocked >= BLOCKED_ACTIONS;
    thinker->leads = monster->leads;
    thinker->memory = monster->memory;
    keep_duty(snapshot, thinker, (Duty){monster->extras->quarry, waypoint_of(level, monster)});
    keep_percepts(snapshot, thinker, actor_percepts(monster), monster->senses.count);
}

static inline void take_body(Body *restrict body, Point *restrict lead, const World *world,
                             const Actor *actor)
{
    const Memory *const memory = &actor->memory;
    const bool after_hero = world_is_hero(world, memory->foe) && !(memory->tried & TRIED_LOOKING);
    const GameMs age_ms = after_hero ? world->now_ms - memory->goal_ms : 0;
    const uint32_t flags =
        (actor_is_concealed(actor) ? BODY_CONCEALED : 0) | (memory->foe.value ? BODY_FIGHTING : 0) |
        (after_hero ? BODY_AFTER_HERO : 0) | (actor->kind && actor->bucket == 0 ? BODY_CAPTAIN : 0);
    const uint32_t heading = actor->strides >= 2 ? actor->heading : DIR_NONE;
    *body = (Body){actor->id,
                   actor->at,
                   actor->side,
                   (uint8_t)actor_health_percent(actor),
                   (uint8_t)((uint32_t)max_i64(0, min_i64(age_ms, LEAD_AGE_MAX_MS)) / TURN_MS),
                   flags & NIBBLE,
                   heading & NIBBLE};
    *lead = after_hero ? memory->goal : actor->at;
}

static void take_surroundings(Snapshot *snapshot, const World *world, uint32_t heard_by_all)
{
    const Level *const level = world->level;
    snapshot->entry = level->entry;
    snapshot->exit = level->exit;
    snapshot->enmity = level->enmity;
    snapshot->monster_sides = snapshot->count > 0 ? level->monster_sides : 0;
    snapshot->trail = level->transients.trail;
    snapshot->last_noise = level->transients.last_noise;
    for (int32_t i = 0; i < level->transients.noise_count; i++)
        if (level->transients.noises[i].number > heard_by_all)
            snapshot->noises[snapshot->noise_count++] = level->transients.noises[i];
}

static void name_the_run(Snapshot *snapshot, const World *world)
{
    snapshot->catalog = world->catalog;
    snapshot->seed = world->seed;
}

/* Takes the bodies of a group of monsters, and lists those who are to think. Returns how many those
 * are. Buckets are mixed at random, so nothing here branches on one. */
static int32_t take_group(Snapshot *snapshot, const World *world, int32_t first,
                          Actor *listed[GROUP_MONSTERS])
{
    const Actors monsters = world->level->monsters;
    const int32_t end = min_i32(first + GROUP_MONSTERS, monsters.count);
    const int32_t bucket = snapshot->bucket;
    Body *const bodies = snapshot->bodies + snapshot->hero_count;
    Point *const leads = snapshot->leads + snapshot->hero_count;
    int32_t count = 0;
    for (int32_t i = first; i < end; i++) {
        Actor *const monster = monsters.at[i];
        prefetch_line(monsters.at[min_i32(i + FETCH_AHEAD, monsters.count - 1)]);
        take_body(&bodies[i], &leads[i], world, monster);
        const bool thinks = monster->bucket == bucket;
        prefetch_line((const char *)monster + thinks * offsetof(Actor, extras));
        prefetch_line((const char *)monster + thinks * offsetof(Actor, senses.only));
        listed[count] = monster;
        count += thinks;
    }
    return count;
}

static int32_t count_heroes(const World *world)
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->hero_count; i++)
        count += world_holds_hero(world, &world->heroes[i]);
    return count;
}

static void take_heroes(Snapshot *snapshot, const World *world)
{
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (!world_holds_hero(world, hero))
            continue;
        const int32_t place = snapshot->hero_count++;
        take_body(&snapshot->bodies[place], &snapshot->leads[place], world, &hero->body);
        snapshot->heroes[place] = (HeroTraits){clamp_i32(hero->bonus.stealth, -100, 100),
                                               hero->ignored, actor_statuses(&hero->body)};
    }
}

void snapshot_take(Snapshot *snapshot, World *world, int32_t bucket, uint8_t *cells)
{
    const Level *const level = world->level;
    const int32_t others = level->population[bucket] ? level->monsters.count : 0;
    uint32_t heard_by_all = UINT32_MAX;
    snapshot_lay_out(snapshot, level->population[bucket], others + count_heroes(world));
    name_the_run(snapshot, world);
    snapshot->now_ms = world->now_ms;
    snapshot->bucket = bucket;
    snapshot->grid = level->grid;
    snapshot->grid.cells = cells;
    take_heroes(snapshot, world);
    Thinker *thinker = snapshot->thinkers;
    for (int32_t first = 0; first < others; first += GROUP_MONSTERS) {
        Actor *listed[GROUP_MONSTERS];
        const int32_t count = take_group(snapshot, world, first, listed);
        for (int32_t i = 0; i < count; i++) {
            Actor *const monster = listed[i];
            const uint32_t heard = monster->memory.heard;
            monster->senses.sealed = monster->senses.last_number;
            heard_by_all = heard < heard_by_all ? heard : heard_by_all;
            take_thinker(snapshot, thinker++, level, monster);
        }
    }
    take_surroundings(snapshot, world, heard_by_all);
}

static void senses_archive(Archive *archive, Snapshot *snapshot, Thinker *thinker, Rect within)
{
    Senses senses = {.count = thinker->percept_count, .last_number = thinker->last_percept};
    for (int32_t i = 0; i < senses.count; i++)
        senses.at[i] = snapshot->percepts[thinker->first_percept + i];
    actor_archive_senses(archive, &senses, within);
    if (archive_loading(archive)) {
        thinker->last_percept = senses.last_number;
        keep_percepts(snapshot, thinker, senses.at, senses.count);
    }
}

static void thinker_archive(Archive *archive, Snapshot *snapshot, Thinker *thinker, Rect within,
                            int32_t version)
{
    const Catalog *const catalog = snapshot->catalog;
    if (archive_loading(archive))
        *thinker = (Thinker){0};
    archive_u64(archive, &thinker->id.value);
    CATALOG_ARCHIVE(archive, catalog->monsters, thinker->kind, false);
    Duty duty = snapshot_duty(snapshot, thinker);
    archive_u64(archive, &duty.quarry.value);
    archive_u32(archive, &thinker->epoch);
    archive_point(archive, &thinker->at, within);
    archive_point(archive, &duty.waypoint, within);
    if (archive_loading(archive))
        keep_duty(snapshot, thinker, duty);
    ARCHIVE_AS(archive, Conditions, thinker->conditions, CONDITIONS_ALL);
    ARCHIVE_AS(archive, uint8_t, thinker->ways, WAYS_UNBARRED | WAY_DOORS);
    ARCHIVE_AS(archive, uint8_t, thinker->health_percent, 100);
    side_archive(archive, catalog, &thinker->side);
    ARCHIVE_AS(archive, bool, thinker->asleep, 1);
    ARCHIVE_AS(archive, bool, thinker->can_cast, 1);
    ARCHIVE_AS(archive, bool, thinker->patrols, 1);
    ARCHIVE_AS(archive, bool, thinker->blocked, 1);
    if (version >= 2) {
        ARCHIVE_AS(archive, bool, thinker->leads, 1);
        ARCHIVE_AS(archive, bool, thinker->runs, 1);
    }
    actor_archive_memory(archive, &thinker->memory, within);
    senses_archive(archive, snapshot, thinker, within);
}

static void body_archive(Archive *archive, Snapshot *snapshot, int32_t index, Rect within,
                         int32_t version)
{
    Body *const body = &snapshot->bodies[index];
    if (archive_loading(archive))
        *body = (Body){.heading = DIR_NONE};
    archive_u64(archive, &body->id.value);
    archive_point(archive, &body->at, within);
    archive_point(archive, &snapshot->leads[index], within);
    side_archive(archive, snapshot->catalog, &body->side);
    ARCHIVE_AS(archive, uint8_t, body->health_percent, 100);
    const uint32_t flags = (uint32_t)archive_number(archive, (int32_t)body->flags, 0, NIBBLE);
    ARCHIVE_AS(archive, uint8_t, body->lead_age_turns, UINT8_MAX);
    const uint32_t heading =
        version >= 2 ? (uint32_t)archive_number(archive, (int32_t)body->heading, 0, DIR_NONE)
                     : DIR_NONE;
    if (archive_loading(archive)) {
        body->flags = flags & NIBBLE;
        body->heading = heading & NIBBLE;
    }
}

static void surroundings_archive(Archive *archive, Snapshot *snapshot, Rect within, int32_t version)
{
    const Catalog *const catalog = snapshot->catalog;
    archive_point(archive, &snapshot->entry, within);
    archive_point(archive, &snapshot->exit, within);
    side_archive_enmity(archive, catalog, &snapshot->enmity);
    if (version < 2) /* the hero's place, which its body gives too */
        archive_point(archive, &(Point){0}, within);
    const int32_t heroes =
        version < 2 ? 1 : archive_number(archive, snapshot->hero_count, 1, PARTY_MAX);
    if (archive_loading(archive))
        snapshot->hero_count = heroes;
    for (HeroTraits *hero = snapshot->heroes; hero < snapshot->heroes + snapshot->hero_count;
         hero++) {
        archive_i32(archive, &hero->stealth, -100, 100);
        archive_bool(archive, &hero->ignored);
        statuses_archive(archive, catalog, &hero->statuses);
    }
    transients_archive_trail(archive, &snapshot->trail, within);
    archive_u32(archive, &snapshot->last_noise);
    archive_i32(archive, &snapshot->noise_count, 0, NOISES_MAX);
    for (int32_t i = 0; i < snapshot->noise_count; i++)
        ground_archive_noise(archive, catalog, &snapshot->noises[i], within);
    archive_require(archive, snapshot->body_count >= heroes, "a snapshot lacks a hero");
    for (int32_t i = 0; i < snapshot->body_count && !archive->failed; i++) {
        body_archive(archive, snapshot, i, within, version);
        if (archive_loading(archive) && i >= heroes)
            snapshot->monster_sides |= UINT32_C(1) << snapshot->bodies[i].side;
    }
}

/* A plan that will be adopted must have been made for that monster, on that map. */
static bool fits_world(const World *world, const Snapshot *snapshot, const Thinker *thinker)
{
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = world->levels[depth];
        const Actor *const monster = level ? level_find(level, thinker->id) : NULL;
        if (monster && monster->epoch <= thinker->epoch &&
            (monster->kind != thinker->kind || level->grid.width != snapshot->grid.width ||
             level->grid.height != snapshot->grid.height))
            return false;
    }
    return true;
}

void snapshot_archive(Archive *archive, const World *world, Snapshot *snapshot)
{
    const Rect within = grid_interior(&snapshot->grid);
    const int32_t version = archive_version(archive, "snapshot", 2);
    if (archive_loading(archive))
        name_the_run(snapshot, world);
    archive_i64(archive, &snapshot->now_ms, 0, GAME_MS_MAX);
    surroundings_archive(archive, snapshot, within, version);
    archive_raw(archive, snapshot->grid.cells, grid_area(&snapshot->grid));
    grid_require_border(archive, &snapshot->grid);
    for (int32_t i = 0; i < snapshot->count && !archive->failed; i++) {
        thinker_archive(archive, snapshot, &snapshot->thinkers[i], within, version);
        if (archive_loading(archive))
            archive_require(archive, fits_world(world, snapshot, &snapshot->thinkers[i]),
                            "a snapshot does not fit the world");
    }
}
