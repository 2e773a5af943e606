/* Reviews markers, vaults, scenes, squads and regions. */
#include "catalog/fork.h"
#include "catalog/ground.h"
#include "catalog/item.h"
#include "catalog/review.h"
#include "catalog/vault.h"

#include <string.h>

void review_marker(const void *value, const void *root, Audit *audit)
{
    const Marker *const mark = value;
    const ItemKind *const item = mark->item;
    const uint32_t equipment = (1U << EQUIPMENT_COUNT) - 1;
    const uint32_t types = item ? 1U << item->type : mark->types;
    (void)root;
    if (item && !item_stacks(item) && dice_max(mark->amount) > 1)
        audit_deny(audit, SUSPECTS(&mark->amount, &mark->item, &item->type),
                   "\"%s\" does not stack, so amount must be 0 or 1", item->id);
    review_unused(audit, dice_max(mark->amount) > 1 && !mark_has_item(mark), &mark->amount,
                  "amount is the size of an item's stack, and this mark has no item");
    review_unused(
        audit, dice_max(mark->enchant) > 0 && (types ? !(types & equipment) : !mark_has_item(mark)),
        &mark->enchant, "only a weapon, bow, armour or ring is found enchanted");
    review_unused(audit, mark->found != FOUND_EITHER && !mark_has_monster(mark), &mark->found,
                  "found does nothing without a monster");
    review_unused(audit,
                  mark->chance < 100 && !mark_has_monster(mark) && !mark_has_item(mark) &&
                      !mark_has_trap(mark),
                  &mark->chance,
                  "chance is that of a monster, item or trap; terrain is always there");
    review_unused(audit, mark->iq != OWN_IQ && !mark_has_monster(mark), &mark->iq,
                  "iq does nothing without a monster");
    review_unused(audit, mark->side && !mark_has_monster(mark), &mark->side,
                  "side does nothing without a monster");
    review_unused(audit, mark->waits && !*mark->route && !mark->rounds, &mark->waits,
                  "waits does nothing without route or rounds");
    review_unused(audit, mark->carries && mark->carries->guise, &mark->carries,
                  "carries names a guise, not an item");
}

static void review_drawn_marker(const Marker *mark, Audit *audit)
{
    if (dice_max(mark->count) > 1)
        audit_warn(audit, SUSPECTS(&mark->count),
                   "count does nothing in a vault; draw the mark once for each");
}

/* What can be drawn by chance, as a bit for each ItemType and a bit for each bucket. */
typedef struct {
    uint32_t item_types, buckets;
    uint32_t faction_buckets[FACTIONS_MAX];
} Drawable;

static Drawable find_drawable(const Catalog *catalog)
{
    Drawable drawable = {0};
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].habitat.frequency)
            drawable.item_types |= 1U << catalog->items.at[i].type;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        const uint32_t bucket =
            kind->habitat.frequency ? 1U << catalog_bucket(catalog, kind->iq) : 0;
        drawable.buckets |= bucket;
        if (kind->faction)
            drawable.faction_buckets[kind->faction - catalog->factions.at] |= bucket;
    }
    return drawable;
}

static void review_draws(const Catalog *catalog, const Drawable *drawable, Markers marks,
                         Audit *audit)
{
    for (int32_t i = 0; i < marks.count; i++) {
        const Marker *const mark = &marks.at[i];
        const uint32_t wanted = mark->bucket == ANY_BUCKET ? UINT32_MAX : 1U << mark->bucket;
        const uint32_t found = mark->faction
                                   ? drawable->faction_buckets[mark->faction - catalog->factions.at]
                                   : drawable->buckets;
        if (!mark->monster && mark_has_monster(mark) && !(wanted & found))
            audit_warn(audit, SUSPECTS(&mark->faction, &mark->bucket),
                       "no monster is placed, since none that fits has a frequency above 0");
        if (!mark->item && mark->types && !(mark->types & drawable->item_types))
            audit_warn(audit, SUSPECTS(&mark->types),
                       "no item is placed, since none of these types has a frequency above 0");
    }
}

static void review_shared_markers(const Catalog *catalog, Audit *audit)
{
    static const Vault no_legend;
    for (int32_t i = 0; i < catalog->marks.count; i++) {
        const Marker *const mark = &catalog->marks.at[i];
        const Marker *const used = vault_mark(catalog, &no_legend, (char)mark->mark);
        review_drawn_marker(mark, audit);
        if (!mark->mark)
            audit_warn(audit, SUSPECTS(&mark->id),
                       "the new shared mark \"%s\" has no \"mark\", so no vault can draw it",
                       mark->id);
        else if (!used)
            audit_deny(audit, SUSPECTS(&mark->mark),
                       "\"%c\" has a fixed meaning; choose another mark", (char)mark->mark);
        else if (used != mark)
            audit_deny(audit, SUSPECTS(&mark->mark, &used->mark),
                       "\"%c\" already stands for \"%s\", so \"%s\" is never used; change that "
                       "entry, or choose another mark",
                       (char)mark->mark, used->id, mark->id);
    }
}

void review_all_markers(const Catalog *catalog, Audit *audit)
{
    const Drawable drawable = find_drawable(catalog);
    review_shared_markers(catalog, audit);
    review_draws(catalog, &drawable, catalog->marks, audit);
    for (int32_t i = 0; i < catalog->vaults.count; i++)
        review_draws(catalog, &drawable, catalog->vaults.at[i].legend, audit);
    for (int32_t i = 0; i < catalog->scenes.count; i++)
        review_draws(catalog, &drawable, catalog->scenes.at[i].vault.legend, audit);
    for (int32_t i = 0; i < catalog->regions.count; i++) {
        const Region *const region = &catalog->regions.at[i];
        review_draws(catalog, &drawable, region->extras, audit);
        review_draws(catalog, &drawable, region->horde, audit);
        review_draws(catalog, &drawable, region->rearguard, audit);
        for (int32_t j = 0; j < region->layouts.count; j++)
            review_draws(catalog, &drawable, region->layouts.at[j].garrison, audit);
    }
}

static bool fits_in(const Drawing *drawing, const Region *region)
{
    const int32_t width = region->width - 2 * VAULT_INSET;
    const int32_t height = region->height - 2 * VAULT_INSET;
    return (drawing->width <= width && drawing->height <= height) ||
           (vault_may_transpose(drawing, height) && drawing->height <= width);
}

static bool is_picked_at(const Vault *vault, const Region *region, int32_t depth)
{
    if (vault->certain_at)
        return depth == vault->certain_at;
    return depth >= vault->habitat.from_depth && depth <= vault->habitat.to_depth &&
           (vault->every ? depth % vault->every == 0
                         : vault->hoard || dice_max(region->vaults) > 0);
}

static void review_room(const Catalog *catalog, const Vault *vault, Audit *audit)
{
    const Drawing drawing = vault_drawing(vault);
    const Region *cramped = NULL;
    const int32_t first = vault->certain_at ? vault->certain_at : vault->habitat.from_depth;
    if ((!vault->certain_at && vault->habitat.frequency == 0) || first > catalog->rules.depths)
        return;
    for (int32_t depth = first; depth <= catalog->rules.depths; depth++) {
        const Region *const other = fork_at(catalog, depth).ways[1];
        const Region *const region = other && fork_is_native(&vault->habitat, other)
                                         ? other
                                         : catalog_region(catalog, depth);
        if (!is_picked_at(vault, region, depth))
            continue;
        if (fits_in(&drawing, region))
            return;
        cramped = region;
    }
    if (!cramped) {
        audit_warn(audit, SUSPECTS(&vault->id), "it is never placed, since %s",
                   vault->every ? "none of its depths is a multiple of every"
                                : "the regions of its depths have vaults: 0");
        return;
    }
    /* A mod that shrinks a region can expect to lose the larger random vaults, so that is no
     * error. */
    if (vault->certain_at) {
        audit_suspect(audit, &cramped->width);
        audit_suspect(audit, &cramped->height);
        audit_suspect(audit, &cramped->from_depth);
    }
    audit_deny(audit, SUSPECTS(&vault->id, &vault->map, &vault->certain_at),
               "a map of %d by %d is never placed, since a level of \"%s\" has room for %d by %d",
               drawing.width, drawing.height, cramped->id, cramped->width - 2 * VAULT_INSET,
               cramped->height - 2 * VAULT_INSET);
}

static void review_legend(const Vault *vault, Audit *audit)
{
    for (int32_t i = 0; i < vault->legend.count; i++) {
        const Marker *const mark = &vault->legend.at[i];
        review_drawn_marker(mark, audit);
        review_unused(audit, !strchr(vault->map, (char)mark->mark), &mark->mark,
                      "this mark is not on the map");
        const uint32_t floor = vault->floor ? vault->floor->passes : PASSES_WALK | PASSES_FLY;
        if (mark->monster && !mark->terrain && !(mark->monster->moves & floor))
            audit_warn(audit, SUSPECTS(&mark->monster, &mark->monster->moves),
                       "\"%s\" cannot be on dry floor; give its mark terrain", mark->monster->id);
    }
}

void review_vault(const void *value, const void *root, Audit *audit)
{
    const Vault *const vault = value;
    if (!vault->certain_at)
        review_habitat(root, &vault->habitat, audit);
    review_certainty(root, &vault->habitat, &vault->certain_at, audit);
    review_room(root, vault, audit);
    review_unused(audit, vault->certain_at && vault->every, &vault->every,
                  "every does nothing beside certain_at");
    review_unused(audit, vault->certain_at && vault->hoard, &vault->hoard,
                  "hoard does nothing beside certain_at");
    review_legend(vault, audit);
    for (int32_t i = 0; i < vault->legend.count; i++)
        review_unused(audit, vault->legend.at[i].squad, &vault->legend.at[i].squad,
                      "squad is only for a scene; a vault's monsters of one side are a squad");
}

void review_scene(const void *value, const void *root, Audit *audit)
{
    const SceneKind *const scene = value;
    const Vault *const vault = &scene->vault;
    bool can_win = strchr(vault->map, DRAWN_EXIT);
    (void)root;
    review_legend(vault, audit);
    for (int32_t i = 0; i < vault->wires.count; i++)
        can_win |= vault->wires.at[i].effect.does == EFFECT_WIN;
    review_unused(audit, scene->type != SCENE_PLAIN && !can_win, &scene->type,
                  "it cannot be won; draw \">\", or add a wire with does: win");
}

static void review_footing(const MonsterKind *const *kind, Audit *audit)
{
    if (!((*kind)->moves & (PASSES_WALK | PASSES_FLY)))
        audit_deny(audit, SUSPECTS(kind, &(*kind)->moves),
                   "\"%s\" cannot be on dry floor, where squads are placed", (*kind)->id);
}

void review_squad(const void *value, const void *root, Audit *audit)
{
    const Squad *const squad = value;
    if (!squad->certain_at)
        review_habitat(root, &squad->habitat, audit);
    review_certainty(root, &squad->habitat, &squad->certain_at, audit);
    review_footing(&squad->leader, audit);
    for (int32_t i = 0; i < squad->members.count; i++) {
        const SquadMember *const member = &squad->members.at[i];
        review_footing(&member->monster, audit);
        if (member->monster->faction != squad->leader->faction)
            audit_warn(audit, SUSPECTS(&member->monster, &squad->leader),
                       "\"%s\" is not of its leader's faction, so it will heed no call",
                       member->monster->id);
    }
}

void review_patch(const void *value, const void *root, Audit *audit)
{
    const Patch *const patch = value;
    (void)root;
    if (patch->shape == SHAPE_RIVER && dice_max(patch->size) > RIVER_WIDTH_MAX)
        audit_warn(audit, SUSPECTS(&patch->size), "a river is at most %d wide", RIVER_WIDTH_MAX);
}

/* For a region's extras and horde, and a layout's garrison. */
static void review_scattered_marker(const Marker *mark, Audit *audit)
{
    const int32_t most = dice_max(mark->count);
    review_unused(audit, mark->terrain, &mark->terrain,
                  "terrain is laid only in a vault; use patches here");
    review_unused(audit, *mark->route, &mark->route, "route is only for a vault; use rounds here");
    review_unused(audit, mark->hunts, &mark->hunts, "hunts is only for a vault");
    if (mark_has_trap(mark) && most > TRAPS_MAX)
        audit_warn(audit, SUSPECTS(&mark->count), "a level holds at most %d traps", TRAPS_MAX);
    if ((mark->rounds || mark->stays) && most > LEVEL_PATROLS_MAX)
        audit_warn(audit, SUSPECTS(&mark->count), "at most %d on a level make rounds or stay",
                   LEVEL_PATROLS_MAX);
}

static void review_crowd(Markers marks, Audit *audit)
{
    for (int32_t i = 0; i < marks.count; i++) {
        const Marker *const mark = &marks.at[i];
        review_scattered_marker(mark, audit);
        if (mark_has_item(mark) || mark_has_trap(mark) || mark->chance < 100)
            audit_warn(
                audit,
                SUSPECTS(&mark->item, &mark->types, &mark->trap, &mark->chance, &mark->random),
                "a horde or garrison heeds no item, trap or chance; those are for extras");
    }
}

void review_layout(const void *value, const void *root, Audit *audit)
{
    (void)root;
    review_crowd(((const Floorplan *)value)->garrison, audit);
}

void review_region(const void *value, const void *root, Audit *audit)
{
    const Region *const region = value;
    const Catalog *const catalog = root;
    review_crowd(region->horde, audit);
    review_crowd(region->rearguard, audit);
    for (int32_t i = 0; i < region->extras.count; i++)
        review_scattered_marker(&region->extras.at[i], audit);
    if (region->fork_of) {
        if (audit_is_written(audit, &region->fork_of) &&
            fork_at(catalog, region->fork_of->from_depth).ways[1] != region)
            audit_warn(
                audit, SUSPECTS(&region->fork_of),
                "it is never entered: \"%s\" has a later fork, or no plain stairs lead to it",
                region->fork_of->id);
        return;
    }
    if (!audit_is_written(audit, &region->from_depth))
        return;
    const Region *const chosen = catalog_region(catalog, region->from_depth);
    if (region->from_depth > catalog->rules.depths)
        audit_warn(audit, SUSPECTS(&region->from_depth),
                   "from_depth is below the last depth, which is %d", catalog->rules.depths);
    else if (chosen != region)
        audit_warn(audit, SUSPECTS(&region->from_depth),
                   "it is never entered, since \"%s\" begins at the same depth", chosen->id);
}
