#include "rules/wiring.h"

#include "catalog/wire.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"

static_assert(WIRES_MAX <= 64, "deliver_circuit() has a bit for each wire");

static bool is_named(const Circuit *circuit, const NamedThing *thing, const char *name)
{
    return wire_names_mark(circuit->vault, name, thing->mark);
}

static bool names_actor(const Circuit *circuit, const char *name, const Actor *actor)
{
    if (!actor || actor_is_hero(actor))
        return actor && wire_names_hero(name);
    for (int32_t i = 0; i < circuit->things.count; i++)
        if (circuit->things.at[i].monster.value == actor->id.value)
            return is_named(circuit, &circuit->things.at[i], name);
    return false;
}

static bool names_cell(const Circuit *circuit, const char *name, Point at)
{
    for (int32_t i = 0; i < circuit->things.count; i++)
        if (point_equal(circuit->things.at[i].at, at))
            return is_named(circuit, &circuit->things.at[i], name);
    return false;
}

static bool any_alive(const Level *level, const Circuit *circuit, const char *name)
{
    for (int32_t i = 0; i < circuit->things.count; i++) {
        const NamedThing *const thing = &circuit->things.at[i];
        if (thing->monster.value && is_named(circuit, thing, name) &&
            level_find(level, thing->monster))
            return true;
    }
    return false;
}

static bool sets_off(const Level *level, const Circuit *circuit, const Wire *wire,
                     const Occurrence *it)
{
    const bool last_death = wire->on == TRIGGER_ALL_DIED && it->trigger == TRIGGER_DIED;
    const char waypoint[] = {(char)('0' + wire->waypoint), '\0'};
    return (wire->on == it->trigger || last_death) &&
           (it->subject ? names_actor(circuit, wire->from, it->subject)
                        : names_cell(circuit, wire->from, it->at)) &&
           (!*wire->by || names_actor(circuit, wire->by, it->by)) &&
           (!wire->waypoint || names_cell(circuit, waypoint, it->at)) &&
           (!last_death || !any_alive(level, circuit, wire->from));
}

void wiring_notice(GameState *state, Occurrence occurrence)
{
    const Level *const level = state->world.level;
    for (int32_t i = 0; i < level->circuits.count; i++) {
        Circuit *const circuit = &level->circuits.at[i];
        for (int32_t j = 0; j < circuit->vault->wires.count; j++) {
            const Wire *const wire = &circuit->vault->wires.at[j];
            Signal *const signal = &circuit->signals[j];
            if (signal->live || signal->spent || !sets_off(level, circuit, wire, &occurrence))
                continue;
            *signal = (Signal){true, wire->delay, wire->once};
            state->signals_due |= wire->delay == 0;
        }
    }
}

void wiring_tick(GameState *state)
{
    const Circuits *const circuits = &state->world.level->circuits;
    for (int32_t i = 0; i < circuits->count; i++) {
        Circuit *const circuit = &circuits->at[i];
        for (int32_t j = 0; j < circuit->vault->wires.count; j++)
            if (circuit->signals[j].live && circuit->signals[j].turns > 0)
                state->signals_due |= --circuit->signals[j].turns == 0;
    }
}

/* A monster is followed wherever it goes, and leaves the cell where it began when it dies. A place
 * stands for whoever is on it. */
static Aim whereabouts(const GameState *state, const NamedThing *thing)
{
    if (!thing->monster.value)
        return aim_at_cell(state, thing->at);
    Actor *const monster = level_find(state->world.level, thing->monster);
    return monster ? aim_at(monster) : (Aim){NULL, thing->at};
}

/* The nearest thing of that name, or the nearest hero. A living creature comes first. */
static Aim aim_by_name(GameState *state, const Circuit *circuit, const char *name, Point from)
{
    Aim best = aim_at(party_nearest(state, from));
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < circuit->things.count; i++) {
        const NamedThing *const thing = &circuit->things.at[i];
        if (!is_named(circuit, thing, name))
            continue;
        const Aim aim = whereabouts(state, thing);
        const bool dead = thing->monster.value && !aim.target;
        const int32_t steps = dead ? INT32_MAX - 1 : point_steps(from, aim.at);
        if (steps < least) {
            least = steps;
            best = aim;
        }
    }
    return best;
}

static void act_on(GameState *state, const Circuit *circuit, const Wire *wire, Aim subject)
{
    const Cause cause = cause_named(KILLER_WIRE, subject.at);
    effect_apply_to(state, &wire->effect, &cause, subject,
                    aim_by_name(state, circuit, wire->at, subject.at));
}

/* Words are said once, however many things have the name. */
static void carry_out(GameState *state, const Circuit *circuit, const Wire *wire)
{
    const char *const name = wire_target(wire);
    if (wire_names_hero(name) || effect_has_text(wire->effect.does)) {
        act_on(state, circuit, wire, aim_at(party_nearest(state, state->world.level->entry)));
        return;
    }
    for (int32_t i = 0; i < circuit->things.count; i++)
        if (is_named(circuit, &circuit->things.at[i], name))
            act_on(state, circuit, wire, whereabouts(state, &circuit->things.at[i]));
}

/* `fired` has a bit for each wire that has already acted in this step. */
static void deliver_circuit(GameState *state, Circuit *circuit, uint64_t *fired)
{
    for (int32_t i = 0; i < circuit->vault->wires.count; i++) {
        Signal *const signal = &circuit->signals[i];
        if (!signal->live || signal->turns > 0)
            continue;
        if (*fired >> i & 1) {
            signal->turns = 1;
            continue;
        }
        *fired |= UINT64_C(1) << i;
        signal->live = false;
        if (!party_run_is_over(state))
            carry_out(state, circuit, &circuit->vault->wires.at[i]);
    }
}

void wiring_deliver(GameState *state)
{
    if (!state->signals_due)
        return;
    const Circuits *const circuits = &state->world.level->circuits;
    uint64_t fired[CIRCUITS_MAX] = {0};
    while (state->signals_due) {
        state->signals_due = false;
        for (int32_t i = 0; i < circuits->count; i++)
            deliver_circuit(state, &circuits->at[i], &fired[i]);
        ground_settle(state);
    }
}
