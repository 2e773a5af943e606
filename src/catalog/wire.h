/* The names that a vault's or a scene's wires use: an entry of its legend, a waypoint's digit, or
 * the hero. Pure. */
#ifndef CATALOG_WIRE_H
#define CATALOG_WIRE_H

#include "catalog/places.h"

#define WIRE_HERO "hero"

/* A name that is left out also means the hero. */
bool wire_names_hero(const char *name);
/* Whether the name stands for what is drawn as `mark`. */
bool wire_names_mark(const Vault *vault, const char *name, char mark);
/* Whether it happens at a cell, and not to a creature. */
bool wire_trigger_is_of_place(Trigger trigger);

/* Whether the effect is done by a creature, and so cannot be a wire's. */
bool wire_needs_doer(EffectKind does);

/* The name of what it acts on. */
static inline const char *wire_target(const Wire *wire)
{
    return *wire->to ? wire->to : wire->from;
}

#endif
