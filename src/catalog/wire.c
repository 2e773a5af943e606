/* The names that wires join, and the checks on them. */
#include "catalog/wire.h"

#include "catalog/check.h"
#include "catalog/vault.h"

#include <string.h>

static bool is_waypoint(const char *name)
{
    return vault_is_waypoint(name[0]) && !name[1];
}

bool wire_names_hero(const char *name)
{
    return !*name || text_same(name, WIRE_HERO);
}

bool wire_names_mark(const Vault *vault, const char *name, char mark)
{
    if (is_waypoint(name))
        return *name == mark;
    for (int32_t i = 0; i < vault->legend.count; i++)
        if (vault->legend.at[i].mark == (Rune)mark)
            return *name && text_same(name, vault->legend.at[i].name);
    return false;
}

bool wire_trigger_is_of_place(Trigger trigger)
{
    return trigger == TRIGGER_TRODDEN || trigger == TRIGGER_OPENED || trigger == TRIGGER_SHUT ||
           trigger == TRIGGER_TAKEN;
}

static bool names_monster(const Vault *vault, const char *name)
{
    for (int32_t i = 0; i < vault->legend.count; i++)
        if (*name && text_same(name, vault->legend.at[i].name) &&
            mark_has_monster(&vault->legend.at[i]))
            return true;
    return false;
}

/* `member` is the address of one of a wire's names. */
static bool check_name(const Vault *vault, const char *const *member, Audit *audit)
{
    const char *const name = *member;
    Suggestion nearest = {.typed = name};
    if (wire_names_hero(name))
        return true;
    if (is_waypoint(name))
        return strchr(vault->map, *name) || audit_refuse(audit, SUSPECTS(member, &vault->map),
                                                         "the waypoint %s is not on the map", name);
    bool in_legend = false;
    for (int32_t i = 0; i < vault->legend.count; i++) {
        const Marker *const mark = &vault->legend.at[i];
        if (text_same(name, mark->name) && strchr(vault->map, (char)mark->mark))
            return true;
        in_legend |= text_same(name, mark->name);
        if (*mark->name)
            text_suggest(&nearest, mark->name);
    }
    if (in_legend)
        return audit_refuse(audit, SUSPECTS(member, &vault->map),
                            "\"%s\" is in the legend, but its mark is not on the map", name);
    return audit_refuse(audit, SUSPECTS(member, &vault->legend), "nothing is named \"%s\"; %s",
                        name,
                        nearest.best ? phrase("did you mean \"%s\"?", nearest.best).text
                                     : "give an entry of the legend that name");
}

static bool hero_has_trigger(Trigger trigger)
{
    return effect_trigger_suits_hero(trigger) || trigger == TRIGGER_STARTED;
}

static bool check_output(const Vault *vault, const Wire *wire, Audit *audit)
{
    const char *const on = TRIGGER_NAMES[wire->on];
    const Suspects suspects = SUSPECTS(&wire->on, &wire->from);
    if (wire->waypoint && wire->on != TRIGGER_REACHED_WAYPOINT && wire->on != TRIGGER_LEFT_WAYPOINT)
        return audit_refuse(audit, SUSPECTS(&wire->waypoint, &wire->on),
                            "waypoint goes only with reached_waypoint and left_waypoint");
    if (wire->waypoint && !strchr(vault->map, '0' + wire->waypoint))
        return audit_refuse(audit, SUSPECTS(&wire->waypoint, &vault->map),
                            "the waypoint %d is not on the map", wire->waypoint);
    if (!wire_names_hero(wire->by) && !names_monster(vault, wire->by))
        return audit_refuse(audit, SUSPECTS(&wire->by), "by must name a monster, or the hero");
    if (wire_names_hero(wire->from))
        return hero_has_trigger(wire->on) ||
               audit_refuse(audit, suspects, "%s needs \"from\", naming a %s", on,
                            wire_trigger_is_of_place(wire->on) ? "place" : "monster");
    if (wire->on == TRIGGER_STARTED || wire->on == TRIGGER_FEINTED)
        return audit_refuse(audit, suspects, "%s is the hero's alone; leave out \"from\"", on);
    return wire_trigger_is_of_place(wire->on) || names_monster(vault, wire->from) ||
           audit_refuse(audit, suspects, "%s happens only to a monster, and \"%s\" is a place", on,
                        wire->from);
}

bool wire_needs_doer(EffectKind does)
{
    return does == EFFECT_STRIKE || does == EFFECT_SHOOT || does == EFFECT_LEAP ||
           does == EFFECT_SWAP || does == EFFECT_STEAL || does == EFFECT_SHOUT ||
           does == EFFECT_FEINT || does == EFFECT_SWAY || does == EFFECT_TRAP;
}

static bool check_input(const Wire *wire, Audit *audit)
{
    const EffectKind does = wire->effect.does;
    if (wire_needs_doer(does))
        return audit_refuse(audit, SUSPECTS(&wire->effect.does),
                            "%s needs someone to do it, so a wire cannot", EFFECT_NAMES[does]);
    return check_effect(&wire->effect, NULL, audit);
}

bool wire_check_all(const Vault *vault, Audit *audit)
{
    for (int32_t i = 0; i < vault->legend.count; i++) {
        const char *const *const name = &vault->legend.at[i].name;
        if (**name && (wire_names_hero(*name) || is_waypoint(*name)))
            return audit_refuse(audit, SUSPECTS(name), "the name \"%s\" is taken; choose another",
                                *name);
    }
    bool sound = true;
    for (int32_t i = 0; i < vault->wires.count; i++) {
        const Wire *const wire = &vault->wires.at[i];
        sound &= check_name(vault, &wire->from, audit) && check_name(vault, &wire->by, audit) &&
                 check_name(vault, &wire->to, audit) && check_name(vault, &wire->at, audit) &&
                 check_output(vault, wire, audit) && check_input(wire, audit);
    }
    return sound;
}

static bool reopens(const Vault *vault, const char *name)
{
    for (int32_t i = 0; i < vault->wires.count; i++) {
        const Wire *const wire = &vault->wires.at[i];
        if (wire->on == TRIGGER_SHUT && wire->effect.does == EFFECT_OPEN && !wire->once &&
            wire->effect.chance == 100 && !*wire->by && text_same(wire->from, name) &&
            text_same(wire_target(wire), name))
            return true;
    }
    return false;
}

bool wire_check_reopening(const Vault *vault, Audit *audit)
{
    for (int32_t i = 0; i < vault->wires.count; i++) {
        const Wire *const wire = &vault->wires.at[i];
        const char *const name = wire_target(wire);
        if (wire->effect.does == EFFECT_SHUT && (wire->effect.radius || !reopens(vault, name)))
            return audit_refuse(audit, SUSPECTS(&wire->effect.does),
                                "a vault must not shut the hero in for good; give no radius, and "
                                "add {from: %s, on: shut, does: open, delay: 20}",
                                name);
    }
    return true;
}
