/* Why effects could do nothing, as far as the hero knows. futility.h declares the one function. */
#include "player/futility.h"
#include "player/known_line.h"
#include "player/peril.h"

#include <string.h>

/* One effect that the hero would send. */
typedef struct {
    const View *view;
    const Effect *effect;
    Point target;
} Sending;

/* One whom an effect would fall on. */
typedef struct {
    const SeenMonster *monster; /* NULL for the hero */
    Conditions conditions;
    const Statuses *statuses;
    bool unhurt;
} Subject;

/* ---- One effect on one body */

static Subject subject_of(const View *view, const SeenMonster *monster)
{
    const SeenHero *const hero = &view->hero;
    if (!monster)
        return (Subject){NULL, hero->bonus.conditions, &hero->statuses, hero->hp == hero->max_hp};
    return (Subject){monster, bonus_of_monster(monster->kind, &monster->statuses).conditions,
                     &monster->statuses, monster->hp == monster->max_hp};
}

/* "You are unhurt.", or "The goblin is unhurt." */
static Phrase subject_is(const Subject *subject, const char *what)
{
    return subject->monster ? phrase("The %s is %s.", subject->monster->kind->name, what)
                            : phrase("You are %s.", what);
}

static Phrase subject_is_if(bool holds, const Subject *subject, const char *what)
{
    return holds ? subject_is(subject, what) : FUTILITY_NONE;
}

static Phrase unmoved_if(bool holds, const Subject *subject)
{
    if (!holds)
        return FUTILITY_NONE;
    return subject->monster
               ? phrase("That would do nothing to the %s.", subject->monster->kind->name)
               : phrase("That would do nothing to you.");
}

static bool is_ailing(const Subject *subject)
{
    for (int32_t i = 0; i < subject->statuses->count; i++)
        if (subject->statuses->at[i].kind->harmful)
            return true;
    return false;
}

static bool only_mends(const StatusKind *status)
{
    Bonus rest = status->bonus;
    rest.health = 0;
    return status->bonus.health > 0 && memcmp(&rest, &BONUS_NONE, sizeof rest) == 0;
}

static bool is_in_danger(const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].attitude == ATTITUDE_FOE)
            return true;
    return peril_at(view, view->hero.at).level != PERIL_NONE;
}

static bool stuns(const StatusKind *status)
{
    return status->harmful && (status->bonus.conditions & CONDITION_STUNNED);
}

/* A stun cannot be lengthened, nor followed by another before its victim has acted. */
static const StatusKind *stun_of(const Subject *subject)
{
    for (int32_t i = 0; i < subject->statuses->count; i++)
        if (stuns(subject->statuses->at[i].kind))
            return subject->statuses->at[i].kind;
    return NULL;
}

/* A monster's count of turns can be one behind, so its status must outlast the new one. */
static Phrase of_status(const Sending *it, const Subject *subject)
{
    const StatusKind *const status = it->effect->status;
    const int32_t longest = dice_max(it->effect->amount) + (subject->monster != NULL);
    if (subject->conditions & status->unless)
        return subject_is(subject, phrase("proof against being %s", status->name).text);
    if (stuns(status) && stun_of(subject))
        return subject_is(subject, phrase("already %s", stun_of(subject)->name).text);
    if (subject->monster && peril_blinds_the_blind(status, subject->monster->kind))
        return subject_is(subject, "blind already");
    if (subject->monster && status->bonus.iq < 0 && subject->monster->dull_proof_turns > 0)
        return subject_is(subject, "proof against dulling for now");
    for (int32_t i = 0; i < subject->statuses->count; i++)
        if (subject->statuses->at[i].kind == status && subject->statuses->at[i].turns >= longest)
            return subject_is(subject, phrase("already %s", status->name).text);
    return subject_is_if(only_mends(status) && subject->unhurt && !is_ailing(subject) &&
                             !is_in_danger(it->view),
                         subject, "unhurt");
}

static Phrase of_identifying(const Pack *pack)
{
    for (const Item *item = pack->slots; item < pack->slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->guise)
            return FUTILITY_NONE;
    return phrase("You know all that you carry.");
}

static Phrase of_recharging(const Sending *it)
{
    const SeenHero *const hero = &it->view->hero;
    for (int32_t i = 0; i < hero->talents.count; i++)
        if (hero->talents.at[i].ready_ms > it->view->now_ms)
            return FUTILITY_NONE;
    for (const Item *item = hero->pack.slots; item < hero->pack.slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->type == ITEM_WAND && dice_max(it->effect->amount) > 0)
            return FUTILITY_NONE;
    return phrase("You have nothing to recharge.");
}

static Phrase of_falling(const View *view, const Subject *subject)
{
    if (view->scene || view->depth >= catalog_prize_depth(view->catalog))
        return phrase("The floor here will not let anyone through.");
    return subject_is_if((subject->conditions & CONDITION_FLYING) ||
                             (subject->monster && (subject->monster->kind->moves & PASSES_FLY)),
                         subject, "in the air, and cannot fall");
}

static Point cell_of(const View *view, const Subject *subject)
{
    return subject->monster ? subject->monster->at : view->hero.at;
}

/* Whether a cell is not known to be solid. */
static bool may_be_open(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    if (!terrain)
        return !view->known_map->mapped;
    return terrain->passes || (terrain->opens_to && !fov_shows(&view->fov, at));
}

static Rect interior_around(const View *view, Point centre, int32_t steps)
{
    const Grid *const grid = &view->known_map->grid;
    return rect_overlap(rect_around(centre, min_i32(steps, grid->width + grid->height)),
                        grid_interior(grid));
}

static Phrase of_teleporting(const View *view, const Subject *subject)
{
    const Rect area =
        interior_around(view, cell_of(view, subject), view->catalog->rules.teleport_range);
    const Ways ways = peril_ways(
        (Creature){subject->monster ? subject->monster->kind : NULL, subject->conditions});
    FOR_EACH_CELL (at, area) {
        const TerrainKind *const terrain = view_terrain(view, at);
        const bool taken =
            point_equal(at, view->hero.at) || view_seen_at(view, at) || view_friend_at(view, at);
        if (may_be_open(view, at) &&
            (!fov_shows(&view->fov, at) || (!taken && (terrain->passes & ways))))
            return FUTILITY_NONE;
    }
    return phrase("There is nowhere to teleport to.");
}

static bool is_maddened(const SeenMonster *monster)
{
    return peril_creature_of(monster).conditions & CONDITION_MADDENED;
}

static bool may_have_rival(const View *view, const SeenMonster *monster)
{
    const Rect area = interior_around(view, monster->at, EFFECT_FEUD_STEPS);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (it->attitude != ATTITUDE_ALLY && rect_contains(area, it->at) &&
            (it->faction != monster->faction || is_maddened(it) != is_maddened(monster)))
            return true;
    FOR_EACH_CELL (at, area)
        if (!fov_shows(&view->fov, at) && may_be_open(view, at))
            return true;
    return false;
}

static Phrase of_feuding(const View *view, const Subject *subject)
{
    const SeenMonster *const monster = subject->monster;
    if (!monster || monster->attitude == ATTITUDE_ALLY)
        return unmoved_if(true, subject);
    return may_have_rival(view, monster)
               ? FUTILITY_NONE
               : phrase("The %s has nobody to quarrel with.", monster->kind->name);
}

static Phrase of_forgetting(const Subject *subject)
{
    const SeenMonster *const monster = subject->monster;
    if (!monster)
        return unmoved_if(true, subject);
    const bool at_ease = monster->unaware && monster->intent == INTENT_IDLE &&
                         monster->tactic < TACTIC_INVESTIGATE && !monster->belief.held;
    return at_ease ? phrase("The %s has nothing to forget.", monster->kind->name) : FUTILITY_NONE;
}

/* The effects that need a character sheet. */
static Phrase of_hero_effect(const Sending *it, const Subject *subject)
{
    const View *const view = it->view;
    if (subject->monster)
        return unmoved_if(true, subject);
    if (it->effect->does == EFFECT_IDENTIFY)
        return of_identifying(&view->hero.pack);
    if (it->effect->does == EFFECT_REVEAL && view->known_map->mapped)
        return phrase("This level is mapped already.");
    return subject_is_if(it->effect->does == EFFECT_FEED &&
                             view->hero.food >= view->catalog->rules.food_max,
                         subject, "full");
}

static Phrase of_body(const Sending *it, const SeenMonster *monster)
{
    const Subject subject = subject_of(it->view, monster);
    if (subject.conditions & it->effect->unless)
        return subject_is(&subject, "proof against that");
    switch (it->effect->does) {
    case EFFECT_HEAL:
        return subject_is_if(subject.unhurt, &subject, "unhurt");
    case EFFECT_CURE:
        return subject_is_if(!is_ailing(&subject), &subject, "in need of no cure");
    case EFFECT_STATUS:
        return of_status(it, &subject);
    case EFFECT_FEED:
    case EFFECT_TEACH:
    case EFFECT_REVEAL:
    case EFFECT_IDENTIFY:
    case EFFECT_ENCHANT:
        return of_hero_effect(it, &subject);
    case EFFECT_RECHARGE:
        return monster ? unmoved_if(monster->casts_in_ms == 0, &subject) : of_recharging(it);
    case EFFECT_FALL:
        return of_falling(it->view, &subject);
    case EFFECT_TELEPORT:
        return of_teleporting(it->view, &subject);
    case EFFECT_FEUD:
        return of_feuding(it->view, &subject);
    case EFFECT_FORGET:
        return of_forgetting(&subject);
    case EFFECT_SWAP:
        return subject.conditions & CONDITION_ROOTED ? subject_is(&subject, "held fast")
                                                     : unmoved_if(!monster, &subject);
    case EFFECT_BLINK:
    case EFFECT_SHOVE:
    case EFFECT_PULL:
        return subject_is_if(subject.conditions & CONDITION_ROOTED, &subject, "held fast");
    case EFFECT_LULL:
        return subject_is_if(monster && monster->asleep, &subject, "already asleep");
    case EFFECT_WAKE:
        return subject_is_if(!monster || !monster->asleep, &subject, "awake");
    case EFFECT_TARGET:
        if (monster && point_equal(monster->at, it->target))
            return phrase("No other foe is near the %s.", monster->kind->name);
        return unmoved_if(!monster, &subject);
    case EFFECT_STRIKE:
    case EFFECT_SHOOT:
    case EFFECT_SPLIT:
    case EFFECT_FLEE:
    case EFFECT_CAST:
    case EFFECT_FEINT:
    case EFFECT_MISLEAD:
    case EFFECT_PATROL:
    case EFFECT_RUN:
        return unmoved_if(!monster, &subject);
    case EFFECT_STEAL:
        return unmoved_if(true, &subject);
    default:
        return FUTILITY_NONE;
    }
}

/* Of another hero, the View shows only the health. */
static Phrase of_friend(const Sending *it, const SeenMember *member)
{
    if (peril_spares_friends(it->effect))
        return phrase("You will not harm %s.", member->name);
    return it->effect->does == EFFECT_HEAL && member->hp == member->max_hp
               ? phrase("%s is unhurt.", member->name)
               : FUTILITY_NONE;
}

/* ---- One effect on all that it covers */

static bool is_of_side(EffectAim on, Attitude attitude)
{
    return on == ON_ALL || attitude == (on == ON_FOES ? ATTITUDE_FOE : ATTITUDE_ALLY);
}

static bool may_cover(const Sending *it, Point cell)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    if (!effect_covers(effect, view->hero.at, it->target, cell))
        return false;
    if (effect->around == AROUND_TARGET)
        return known_line_may_join(view, it->target, cell, GRID_CLEAR);
    return known_line_may_see(view, cell) &&
           !(effect_is_by_touch(effect) && known_line_is_squeezed(view, cell));
}

static bool can_turn_invisible(const MonsterKind *kind)
{
    for (const Spell *spell = kind->spells.at; spell < kind->spells.at + kind->spells.count;
         spell++)
        for (int32_t i = 0; i < spell->effects.count; i++)
            if (spell->effects.at[i].does == EFFECT_STATUS &&
                (spell->effects.at[i].status->bonus.conditions & CONDITION_INVISIBLE))
                return true;
    return kind->conditions & CONDITION_INVISIBLE;
}

static bool has_met_the_invisible(const View *view)
{
    for (int32_t i = 0; i < view->summary->met_count; i++)
        if (can_turn_invisible(view->summary->met[i]))
            return true;
    return false;
}

/* Whether the hero aims where nobody is seen, with reason to think that somebody may be there. */
static bool is_a_guess(const Sending *it)
{
    const View *const view = it->view;
    return point_steps(view->hero.at, it->target) > 1 && !view_seen_at(view, it->target) &&
           (!fov_shows(&view->fov, it->target) || view_monster_at(view, it->target) ||
            has_met_the_invisible(view));
}

/* Whether an effect that spreads from a cell may reach open ground that is out of sight. */
static bool spreads_out_of_sight(const Sending *it, Point centre)
{
    const View *const view = it->view;
    const int32_t radius = it->effect->around == AROUND_LINE ? HERO_SIGHT_MAX : it->effect->radius;
    const Rect area = grid_around(&view->known_map->grid, centre, radius);
    FOR_EACH_CELL (cell, area)
        if (!fov_shows(&view->fov, cell) && !known_line_stops_at(view, cell, GRID_OPEN) &&
            may_cover(it, cell))
            return true;
    return false;
}

/* What is aimed at a monster is judged by those who are seen around it. */
static bool may_find_the_unseen(const Sending *it)
{
    if (it->effect->around == AROUND_SELF)
        return spreads_out_of_sight(it, it->view->hero.at);
    return is_a_guess(it) ||
           (!view_seen_at(it->view, it->target) && spreads_out_of_sight(it, it->target));
}

static Phrase of_area(const Sending *it)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    if (may_find_the_unseen(it))
        return FUTILITY_NONE;
    Phrase why = phrase("%s near enough.", effect->on == ON_FOES ? "No foe is" : "Nobody is");
    if (effect->around == AROUND_TARGET && effect->on != ON_FOES && may_cover(it, view->hero.at))
        why = of_body(it, NULL);
    for (int32_t i = 0; i < view->party_count && futility_holds(why); i++) {
        const SeenMember *const member = &view->party[i];
        if (view_friend_at(view, member->at) == member && effect->on != ON_FOES &&
            may_cover(it, member->at))
            why = of_friend(it, member);
    }
    /* The nearest is taken last, so that the reason is about it. */
    for (int32_t i = view->monster_count - 1; i >= 0 && futility_holds(why); i--) {
        const SeenMonster *const monster = &view->monsters[i];
        if (is_of_side(effect->on, monster->attitude) && may_cover(it, monster->at))
            why = of_body(it, monster);
    }
    return why;
}

static bool may_be_free(const View *view, Point at, Ways ways)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return !view_seen_at(view, at) && !view_friend_at(view, at) &&
           !point_equal(at, view->hero.at) &&
           (!terrain || (terrain->passes & ways & WAYS_UNBARRED));
}

static Phrase of_leaping(const View *view, Point to)
{
    const int32_t steps = point_steps(view->hero.at, to);
    const Line in = {view->hero.at, to, steps, false};
    const Line out = {view->hero.at, to, steps, true};
    const Ways ways = peril_ways((Creature){NULL, view->hero.bonus.conditions});
    for (int32_t step = 1; step <= steps; step++)
        if (may_be_free(view, sight_line_cell(&in, step), ways) ||
            may_be_free(view, sight_line_cell(&out, step), ways))
            return FUTILITY_NONE;
    return phrase("There is nowhere to land.");
}

static int32_t summoned_near(const View *view, Point centre)
{
    int32_t count = 0;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        count += it->summoned && point_steps(it->at, centre) <= EFFECT_RADIUS_MAX;
    return count;
}

static Phrase of_summoning(const View *view, const MonsterKind *kind, Point centre)
{
    if (summoned_near(view, centre) >= EFFECT_SUMMONED_MAX)
        return phrase("No more will come while %d that were called stand near.",
                      EFFECT_SUMMONED_MAX);
    const Rect area = grid_around(&view->known_map->grid, centre, EFFECT_SUMMON_RADIUS);
    FOR_EACH_CELL (at, area)
        if (point_within(centre, at, EFFECT_SUMMON_RADIUS) && may_be_free(view, at, kind->moves) &&
            known_line_may_join(view, centre, at, GRID_CLEAR | GRID_OPEN))
            return FUTILITY_NONE;
    return phrase("There is no room for the %s.", kind->name);
}

static Phrase of_covering(const Sending *it, Point centre)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    const Rect area = grid_around(&view->known_map->grid, centre,
                                  effect->around == AROUND_LINE ? HERO_SIGHT_MAX : effect->radius);
    FOR_EACH_CELL (at, area) {
        const TerrainKind *const terrain = view_terrain(view, at);
        const bool stays = terrain && (!terrain_is_plain(terrain) ||
                                       (terrain == effect->terrain && fov_shows(&view->fov, at)));
        if (!stays && effect_covers(effect, view->hero.at, it->target, at) &&
            known_line_may_join(view, centre, at, GRID_CLEAR))
            return FUTILITY_NONE;
    }
    return phrase("There is no ground for the %s to cover.", effect->terrain->name);
}

static Phrase of_setting_trap(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    if (ground_find_trap(&view->known_map->traps, at))
        return phrase("There is a trap there already.");
    return terrain && !terrain_is_plain(terrain)
               ? phrase("No trap can be set in the %s.", terrain->name)
               : FUTILITY_NONE;
}

/* A door that is out of sight may have been opened or shut since it was seen. */
static bool may_hold_door(const View *view, Point at, EffectKind does)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    if (!terrain)
        return !view->known_map->mapped;
    const bool shuts = terrain->shuts_to || terrain->closes_to;
    if (!fov_shows(&view->fov, at))
        return shuts || terrain->opens_to;
    return does == EFFECT_OPEN ? terrain->opens_to != NULL : shuts;
}

static Phrase of_working_doors(const Sending *it, Point centre)
{
    const Effect *const effect = it->effect;
    const Rect area = grid_around(&it->view->known_map->grid, centre, effect->radius);
    FOR_EACH_CELL (at, area)
        if (point_within(centre, at, effect->radius) && may_hold_door(it->view, at, effect->does))
            return FUTILITY_NONE;
    return phrase("There is nothing to %s.", EFFECT_NAMES[effect->does]);
}

static Phrase of_calming(const View *view)
{
    return view->alarm == 0 &&
                   (view->alarm_turns == 0 || view->alarm_turns == view->catalog->rules.alarm_turns)
               ? phrase("The level is calm already.")
               : FUTILITY_NONE;
}

static Phrase of_effect(const Sending *it)
{
    const View *const view = it->view;
    const Effect *const effect = it->effect;
    const Point at = effect->on == ON_SELF ? view->hero.at : it->target;
    if (effect->does == EFFECT_LEAP)
        return of_leaping(view, at);
    if (effect->does == EFFECT_TRAP)
        return of_setting_trap(view, at);
    if (effect->does == EFFECT_SUMMON)
        return of_summoning(view, effect->monster, at);
    if (effect->does == EFFECT_TERRAIN)
        return of_covering(it, effect->around == AROUND_LINE ? view->hero.at : at);
    if (effect->does == EFFECT_OPEN || effect->does == EFFECT_SHUT)
        return of_working_doors(it, at);
    if (effect->does == EFFECT_CALM)
        return of_calming(view);
    if (effect_acts_on_place(effect->does))
        return FUTILITY_NONE;
    if (effect->on > ON_SELF)
        return of_area(it);
    if (point_equal(at, view->hero.at) || view_seen_at(view, at))
        return of_body(it, view_seen_at(view, at));
    if (view_friend_at(view, at))
        return of_friend(it, view_friend_at(view, at));
    return is_a_guess(it) ? FUTILITY_NONE : phrase("You see nobody there.");
}

Phrase futility_of_effects(const View *view, Effects effects, Point target)
{
    const bool moves = effect_list_moves_user(effects);
    if (view->hero.dares_not_attack && effect_list_attacks(effects))
        return FUTILITY_DARES_NOT;
    if (moves && (view->hero.bonus.conditions & CONDITION_ROOTED))
        return phrase("You are held fast.");
    if (moves && known_line_is_barred(view, target))
        return phrase("The way is barred.");
    Phrase first = FUTILITY_NONE;
    for (int32_t i = effects.count - 1; i >= 0; i--) {
        first = of_effect(&(Sending){view, &effects.at[i], target});
        if (!futility_holds(first))
            break;
    }
    return first;
}
