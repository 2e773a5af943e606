/* Builds the View: all that the hero knows, and no more. */
#include "rules/combat.h"
#include "rules/hero.h"

enum { HEARD_STEPS = 6 };

static Attitude attitude_of(const GameState *state, const Player *player, const Actor *monster)
{
    const Actor *const hero = &player->hero->body;
    if (monster->side == hero->side)
        return ATTITUDE_ALLY;
    return are_enemies(state, monster, hero) ? ATTITUDE_FOE : ATTITUDE_NEUTRAL;
}

/* The hero is not told who is behind a status. */
static Statuses seen_statuses(const Actor *actor)
{
    Statuses seen = {actor->statuses.count};
    for (int32_t i = 0; i < seen.count; i++)
        seen.at[i] = (Status){actor->statuses.at[i].kind, actor->statuses.at[i].turns};
    return seen;
}

static int32_t span_ms(GameMs span)
{
    return (int32_t)max_i64(0, min_i64(span, AMOUNT_MAX));
}

/* A belief that no thought has yet taken in is new. */
static int32_t belief_age(const GameState *state, const Actor *monster)
{
    const Belief belief = monster->orders.belief;
    const bool remembered = belief.held && monster->memory.has_goal &&
                            point_steps(monster->memory.goal, belief.at) <= 1;
    return remembered && !belief.planted
               ? span_ms(state->world.now_ms - monster->memory.goal_ms) / TURN_MS
               : 0;
}

static int32_t swayed_turns(const GameState *state, const Actor *monster)
{
    if (monster->orders.tactic != TACTIC_SWAYED)
        return 0;
    return max_i32(1,
                   monster->memory.resolve_until_turn - (int32_t)(state->world.now_ms / TURN_MS));
}

static const Actor *find_target(const GameState *state, ActorId id)
{
    for (int32_t i = 0; i < state->party.count; i++)
        if (state->party.players[i].body.value == id.value &&
            is_alive(&state->world.heroes[i].body))
            return &state->world.heroes[i].body;
    return level_find(state->world.level, id);
}

/* A plan is cut where it leaves known ground, or it would map the dark. */
static Path seen_path(const GameState *state, const Player *player, const Actor *monster)
{
    const KnownMap *const known_map = &state->party.known_maps[state->world.level->depth];
    const Path *const whole = &monster->orders.path;
    if (player->summary.wizard)
        return *whole;
    Path seen = {whole->start};
    for (Point at = whole->start; seen.length < whole->length;) {
        at = point_step(at, path_dir(whole, seen.length));
        if (!known_map_terrain(known_map, state->world.catalog, at))
            break;
        path_append(&seen, path_dir(whole, seen.length), 1);
    }
    return seen.length > 0 ? seen : (Path){monster->at};
}

static SeenMonster seen_monster(const GameState *state, const Player *player, const Actor *monster,
                                bool unseen)
{
    const Actor *const hero = &player->hero->body;
    const bool after_hero = monster->orders.target.value == hero->id.value;
    const Actor *const target = after_hero ? hero : find_target(state, monster->orders.target);
    const bool sees_target = target && rules_can_see(state, monster, target) &&
                             (player->summary.wizard || hero_sees(state, player->hero, target));
    return (SeenMonster){
        .id = monster->id,
        .kind = monster->kind,
        .role = monster->extras->role,
        .faction = faction_of_side(state->world.catalog, monster->side),
        .attitude = attitude_of(state, player, monster),
        .at = monster->at,
        .hp = monster->hp,
        .max_hp = monster->max_hp,
        .iq = actor_iq(monster),
        .bucket = monster->bucket,
        .statuses = seen_statuses(monster),
        .unseen = unseen,
        .asleep = monster->asleep,
        .unaware = combat_is_unaware(monster),
        .carries = monster->extras->loot.kind != NULL,
        .summoned =
            monster->summoned && monster->side == hero->side && monster->allegiance == hero->side,
        .sees_hero = !monster->asleep && rules_can_see(state, monster, hero),
        .winding_up = monster->winding_up,
        .warned_spell = monster->winding_up ? monster->extras->warned_spell : NO_SPELL,
        .blow_at = monster->winding_up ? monster->extras->blow_at : monster->at,
        .intent = monster->orders.intent,
        .tactic = (Tactic)monster->orders.tactic,
        .after_hero = after_hero,
        .sees_target = sees_target,
        .target_at = sees_target ? target->at : monster->at,
        .belief = target ? monster->orders.belief : NO_BELIEF,
        .wrong_footed = monster->wrong_footed,
        .swayed_turns = swayed_turns(state, monster),
        .wariness = monster->wariness,
        .squad = monster->squad,
        .leads = monster->leads,
        .acts_in_ms = (int32_t)max_i64(0, monster->ready_ms - state->world.now_ms),
        .reloads_in_ms = (int32_t)max_i64(0, monster->extras->reloaded_ms - state->world.now_ms),
        .holds_for_ms = span_ms(monster->strikes_from_ms - state->world.now_ms),
        .casts_in_ms = span_ms(monster->extras->spell_ready_ms - state->world.now_ms),
        .has_spell = monster->orders.spell != NO_SPELL,
        .belief_age = belief_age(state, monster),
        .dull_proof_turns =
            (span_ms(monster->extras->dull_proof_ms - state->world.now_ms) + TURN_MS - 1) / TURN_MS,
        .overdue_ms = (int32_t)max_i64(
            -AMOUNT_MAX, min_i64(state->world.now_ms - monster->upkeep_ms, AMOUNT_MAX)),
        .price = unseen ? 0 : hero_price_of(state, player->hero, monster),
        .path = seen_path(state, player, monster),
    };
}

/* A hunter does not drop off the screen as it passes behind a pillar on the way to its belief. */
static bool is_heard(const GameState *state, const Hero *hero, const Actor *monster)
{
    const Orders *const orders = &monster->orders;
    return orders->target.value == hero->body.id.value && orders->belief.held &&
           !actor_is_concealed(monster) && point_steps(hero->body.at, monster->at) <= HEARD_STEPS &&
           hero_sees_cell(state, hero, orders->belief.at);
}

/* The monsters that the view will show, nearest first. They are sorted before they are described,
 * because a description is large. */
typedef struct {
    const Actor *monster;
    int32_t distance;
    bool seen;
} Sighting;

/* When the list is full, the furthest is left out. */
static void add_monster(const GameState *state, const Player *player, View *view,
                        Sighting *sightings, const Actor *monster)
{
    const bool seen = hero_sees(state, player->hero, monster);
    const bool sensed =
        is_heard(state, player->hero, monster) ||
        (actor_has(&player->hero->body, CONDITION_TELEPATHIC) &&
         point_within(view->hero.at, monster->at, HERO_SIGHT_MAX)) ||
        (view->peeks && hero_sees_from(state, player->hero, player->peeks_from, monster));
    const int32_t distance = point_distance_squared(monster->at, view->hero.at);
    int32_t i = view->monster_count;
    if (!seen && !sensed && !player->summary.wizard)
        return;
    view->monster_count = min_i32(i + 1, VIEW_MONSTERS_MAX);
    for (; i > 0 && sightings[i - 1].distance > distance; i--)
        if (i < VIEW_MONSTERS_MAX)
            sightings[i] = sightings[i - 1];
    if (i < VIEW_MONSTERS_MAX)
        sightings[i] = (Sighting){monster, distance, seen};
}

static void list_what_is_near(const GameState *state, const Player *player, View *view)
{
    const Level *const level = state->world.level;
    const Rect area = area_around(state, view->hero.at, HERO_SIGHT_MAX);
    Sighting sightings[VIEW_MONSTERS_MAX];
    view->monster_count = view->cloud_count = 0;
    FOR_EACH_CELL (at, area) {
        const Actor *const actor = level_occupant(level, at);
        const Cloud *const cloud = level_cloud(level, at);
        if (actor && !actor_is_hero(actor))
            add_monster(state, player, view, sightings, actor);
        if (cloud && fov_shows(&player->fov, cloud->at))
            view->clouds[view->cloud_count++] =
                (Cloud){cloud->kind, cloud->at, cloud->turns, cloud->reach};
    }
    for (int32_t i = 0; i < level->monsters.count && player->summary.wizard; i++)
        if (!rect_contains(area, level->monsters.at[i]->at))
            add_monster(state, player, view, sightings, level->monsters.at[i]);
    for (int32_t i = 0; i < view->monster_count; i++)
        view->monsters[i] = seen_monster(state, player, sightings[i].monster, !sightings[i].seen);
}

static void list_tide(const GameState *state, const Player *player, View *view)
{
    const Level *const level = state->world.level;
    const Rect area =
        rect_overlap((Rect){view->hero.at.x - TIDE_COLUMNS, view->hero.at.y - TIDE_ROWS,
                            2 * TIDE_COLUMNS + 1, 2 * TIDE_ROWS + 1},
                     grid_interior(&level->grid));
    view->tide_count = 0;
    if (level->region->tide == 0 || level->scene)
        return;
    FOR_EACH_CELL (at, area) {
        const Actor *const it = level_occupant(level, at);
        if (it && !actor_is_hero(it) && !actor_is_concealed(it) &&
            attitude_of(state, player, it) == ATTITUDE_FOE)
            view->tide[view->tide_count++] = (TideFoe){it->kind, it->at, swayed_turns(state, it)};
    }
}

static void list_air(const GameState *state, const Player *player, View *view)
{
    const Transients *const transients = &state->world.level->transients;
    view->missile_count = 0;
    for (int32_t i = 0; i < transients->missile_count && view->missile_count < VIEW_MISSILES_MAX;
         i++) {
        const Missile *const missile = &transients->missiles[i];
        const Point at = missile_cell(missile);
        if (fov_shows(&player->fov, at))
            view->missiles[view->missile_count++] = (SeenMissile){
                at, sight_line_cell(&missile->line, missile->last_step),
                appearance_item(state, &missile->item).kind, missile->shooter, missile->step_ms};
    }
    view->noise_count = player->summary.wizard ? transients->noise_count : 0;
    for (int32_t i = 0; i < view->noise_count; i++)
        view->noises[i] = transients->noises[i];
}

static void describe_hero(const GameState *state, const Hero *hero, SeenHero *seen)
{

    *seen =
        (SeenHero){hero->hero_class, hero->body.at,    hero->body.hp,  hero->body.max_hp,
                   hero->level,      hero->experience, hero->food,     seen_statuses(&hero->body),
                   hero->pack,       hero->gold,       hero->enchants, hero->talents,
                   hero->bonus,      hero->ignored};
    seen->pack = appearance_pack(state, &hero->pack);
    seen->dares_not_attack = combat_dares_not_attack(state, &hero->body);
}

static void list_party(const GameState *state, const Player *player, View *view)
{
    const Party *const party = &state->party;
    view->party_count = party->is_coop ? party->count : 0;
    view->own_place = (int32_t)(player - party->players);
    for (int32_t i = 0; i < view->party_count; i++) {
        const Player *const member = &party->players[i];
        const Hero *const hero = member->hero;
        view->party[i] = (SeenMember){
            .hero_class = hero->hero_class,
            .at = hero->body.at,
            .hp = hero->body.hp,
            .max_hp = hero->body.max_hp,
            .presence = member->presence,
            .has_prize = pack_find(&hero->pack, state->world.catalog->rules.prize) != NO_SLOT,
            .pings = state->world.now_ms < member->ping_until_ms &&
                     grid_is_inside(&state->world.level->grid, member->ping),
            .ping = member->ping};
        text_format(view->party[i].name, HERO_NAME_SIZE, "%s", member->summary.name);
    }
}

void rules_view(const GameState *state, const Player *player, View *view)
{
    const World *const world = &state->world;
    view->catalog = world->catalog;
    view->summary = &player->summary;
    view->known_map = &state->party.known_maps[world->level->depth];
    view->messages = &player->messages;
    view->cues = &player->cues;
    view->now_ms = world->now_ms;
    view->depth = world->level->depth;
    view->alarm = level_alarm(world->level);
    view->alarm_turns = world->level->scene
                            ? 0
                            : alarm_turns_left(&world->catalog->rules, world->level->alarm.unrest);
    view->scene = world->level->scene;
    text_format(view->goal, sizeof view->goal, "%s", world->level->goal);
    view->fov = player->fov;
    view->peeks = player->peeks && point_steps(player->hero->body.at, player->peeks_from) == 1;
    describe_hero(state, player->hero, &view->hero);
    list_what_is_near(state, player, view);
    list_tide(state, player, view);
    list_air(state, player, view);
    list_party(state, player, view);
}
