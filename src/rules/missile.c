/* Things in flight. Each crosses one cell at a time, so whoever steps aside is not hit. */
#include "rules/act.h"

Missile shot_of_monster(Actor *monster)
{
    return (Missile){.step_ms = monster->kind->shot_ms,
                     .sender = monster->id,
                     .side = monster->side,
                     .shooter = monster->kind,
                     .fighter = fighter_of_monster(monster->kind, &monster->statuses, true),
                     .ambush = 1,
                     .percent = 100};
}

Missile shot_of_hero(Play *play, const Item *means)
{
    const Hero *const hero = &play->world.hero;
    return (Missile){.step_ms = play->world.catalog->rules.missile_ms,
                     .sender = hero->body.id,
                     .side = hero->body.side,
                     .fighter = fighter_of_hero(hero->calling, hero->level, &hero->bonus, means),
                     .ambush = means ? means->kind->ambush : 1,
                     .percent = 100};
}

bool missile_send(Play *play, Missile missile, Point from, Point target, int32_t steps)
{
    Air *const air = &play->world.level->air;
    const Grid *const grid = &play->world.level->grid;
    if (air->missile_count == MISSILES_MAX || point_equal(from, target))
        return false;
    sight_line(grid, from, target, &missile.line);
    missile.last_step = min_i32(steps, MISSILE_STEPS_MAX);
    while (!grid_is_inside(grid, line_cell(&missile.line, missile.last_step)))
        missile.last_step--;
    missile.next_ms = play->world.now_ms;
    missile.spent = true;
    air->missiles[air->missile_count++] = missile;
    return true;
}

/* Nothing rests in bars, which it can fly through. */
static Point landing_of(const Play *play, const Missile *missile)
{
    int32_t step = missile->step;
    while (step > 0 &&
           !grid_has(&play->world.level->grid, line_cell(&missile->line, step), GRID_OPEN))
        step--;
    return line_cell(&missile->line, step);
}

/* Only ammunition is picked up again unasked. */
static void lay_down(Play *play, const Missile *missile)
{
    drop_at(play, (FloorItem){missile->item, landing_of(play, missile),
                              missile->item.kind->type != ITEM_MISSILE});
}

static Doer sender_of(Play *play, const Missile *missile)
{
    return (Doer){world_find(&play->world, missile->sender), missile->line.from, missile->side,
                  NULL, missile->shooter};
}

static bool is_fragile(const Missile *missile)
{
    const ItemKind *const kind = missile->item.kind;
    return kind && (kind->type == ITEM_POTION || kind->type == ITEM_LURE);
}

static void burst(Play *play, const Missile *missile, Aim aim)
{
    const Doer doer = sender_of(play, missile);
    const Item *const item = &missile->item;
    if (hero_sees_cell(play, aim.at))
        identify(play, item->kind);
    if (item->kind->type == ITEM_POTION)
        tell(play, TONE_PLAIN, "The %s shatters%s%s.", seeming(play, item).kind->name,
             aim.target ? " on " : "", aim.target ? the(play, aim.target).text : "");
    else
        tell(play, TONE_PLAIN, "The %s lands.", seeming(play, item).kind->name);
    effects_apply(play, item->kind->effects, &doer, aim);
}

/* Takes it out of the air, and only then lets anything follow from it. */
static void come_down(Play *play, const Missile *flying, Actor *victim, bool whole)
{
    const Missile missile = *flying;
    const Point at = landing_of(play, &missile);
    air_remove_missile(&play->world.level->air, flying);
    if (!missile.shooter || hero_sees_cell(play, at))
        cue(play, (Cue){CUE_BOLT, missile.line.from, at, 0,
                        missile.shooter ? missile.shooter->color : NULL});
    if (!missile.item.kind)
        return;
    if (is_fragile(&missile))
        burst(play, &missile, (Aim){victim, at});
    else if (whole)
        lay_down(play, &missile);
    if (!victim)
        make_noise(play, NOISE_THROWN, at, play->world.catalog->rules.thrown_noise, missile.side);
}

static Attack attack_of(const Play *play, const Missile *missile)
{
    const ItemKind *const kind = missile->item.kind;
    const Item *const bow = pack_equipped(&play->world.hero.pack, ITEM_BOW);
    const bool launched = !kind || (bow && bow->kind->ammo == kind);
    Attack attack = {missile->fighter, launched ? "shoot" : "hit", .ambush = missile->ambush,
                     .percent = missile->percent, .is_shot = true};
    if (missile->shooter) {
        attack.verb = missile->shooter->shot;
        attack.effects = missile->shooter->on_shot;
    } else if (kind && kind->type == ITEM_MISSILE && kind->effects.count) {
        attack.effects = kind->effects;
    } else if (launched && bow) {
        attack.effects = bow->kind->effects;
    }
    return attack;
}

/* Returns whether it is still in the air. Its own side is spared. */
static bool meet(Play *play, Missile *missile)
{
    Actor *const victim = level_occupant(play->world.level, missile_cell(missile));
    const bool spared = victim && !is_fragile(missile) && victim->side == missile->side &&
                        (victim->side != SIDE_NOBODY || victim->id.value == missile->sender.value);
    if (!victim || spared || missile->spent)
        return true;
    missile->spent = true;
    if (is_fragile(missile)) {
        come_down(play, missile, victim, false);
        return false;
    }
    /* A hit may send more missiles, but those go on the end, and leave this one where it is. */
    const Doer sender = sender_of(play, missile);
    const Attack attack = attack_of(play, missile);
    if (!strike(play, &sender, victim, &attack))
        return true;
    const bool whole = !missile->item.kind || missile->item.kind->type != ITEM_MISSILE ||
                       rng_percent(&play->world.rng, play->world.catalog->rules.missile_survival);
    come_down(play, missile, victim, whole);
    return false;
}

static bool can_fly_on(const Play *play, const Missile *missile)
{
    const Level *const level = play->world.level;
    if (missile->step >= missile->last_step)
        return false;
    const Point next = line_cell(&missile->line, missile->step + 1);
    const bool screened =
        missile->step > 0 && !grid_has(&level->grid, missile_cell(missile), GRID_CLEAR);
    return !screened && grid_is_inside(&level->grid, next) &&
           grid_has(&level->grid, next, GRID_CLEAR | GRID_OPEN);
}

/* It looks in its own cell first, for anyone who has walked into it. */
void rules_missile_move(Play *play)
{
    Missile *const missile = air_next_missile(&play->world.level->air);
    if (!meet(play, missile))
        return;
    if (!can_fly_on(play, missile)) {
        come_down(play, missile, NULL, true);
        return;
    }
    missile->step++;
    missile->spent = false;
    missile->next_ms += missile->step_ms;
    meet(play, missile);
}

void missiles_ground(Play *play)
{
    Air *const air = &play->world.level->air;
    for (int32_t i = 0; i < air->missile_count; i++)
        if (air->missiles[i].item.kind)
            lay_down(play, &air->missiles[i]);
    air->missile_count = 0;
}
