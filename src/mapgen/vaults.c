/* Finds room for vaults, draws them there turned and mirrored, and puts their things in them. */
#include "catalog/vault.h"
#include "mapgen/builder.h"

enum { TURN_MIRRORS = 1 << 0, TURN_FLIPS = 1 << 1, TURN_TRANSPOSES = 1 << 2, TURNS = 8 };

static_assert((int)LEVEL_VAULTS_MAX <= CIRCUITS_MAX, "every vault of a level may have wires");

enum { PLACING_TRIES = 40, HOARD_PLACING_TRIES = 400, VAULT_GAP = 3 };

/* A vault as it lies on the level. */
typedef struct {
    Builder *builder;
    const PlacedVault *placed;
    Drawing drawing;
} Overlay;

static Overlay overlay_of(Builder *builder, int32_t index)
{
    const PlacedVault *const placed = &builder->blueprint->vaults[index];
    return (Overlay){builder, placed, vault_drawing(placed->vault)};
}

static char drawn_at(const Overlay *overlay, Point at)
{
    const Rect area = overlay->placed->area;
    const uint8_t turn = overlay->placed->turn;
    const int32_t x = turn & TURN_MIRRORS ? area.x + area.width - 1 - at.x : at.x - area.x;
    const int32_t y = turn & TURN_FLIPS ? area.y + area.height - 1 - at.y : at.y - area.y;
    return vault_drawn_at(&overlay->drawing, turn & TURN_TRANSPOSES ? point(y, x) : point(x, y));
}

static const Marker *marker_at(const Overlay *overlay, Point at)
{
    const char drawn = drawn_at(overlay, at);
    if (drawn == DRAWN_START && overlay->builder->level->scene)
        return NULL;
    return vault_mark(overlay->builder->catalog, overlay->placed->vault, drawn);
}

static const TerrainKind *terrain_at(const Overlay *overlay, Point at)
{
    const Vault *const vault = overlay->placed->vault;
    const Region *const region = overlay->builder->region;
    const Marker *const marker = marker_at(overlay, at);
    if (marker && marker->terrain)
        return marker->terrain;
    if (drawn_at(overlay, at) == DRAWN_WALL || drawn_at(overlay, at) == DRAWN_OUTSIDE)
        return vault->wall ? vault->wall : region->wall;
    if (drawn_at(overlay, at) == DRAWN_DOOR)
        return region->door;
    return vault->floor ? vault->floor : region->floor;
}

static void keep_doorsteps(const Overlay *overlay, Point entrance)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point step = point_step(entrance, dir);
        if (drawn_at(overlay, step) == DRAWN_OUTSIDE) {
            builder_open(overlay->builder, step);
            *cell_flags(overlay->builder, step) |= CELL_KEPT;
        }
    }
}

static void note_landmark(Builder *builder, char drawn, Point at)
{
    if (drawn == DRAWN_EXIT)
        builder->exit = at;
    if (drawn == DRAWN_PRIZE)
        builder->prize_at = at;
}

static void stamp_cell(const Overlay *overlay, Point at)
{
    Builder *const builder = overlay->builder;
    const char drawn = drawn_at(overlay, at);
    const Marker *const marker = marker_at(overlay, at);
    const TerrainKind *const terrain = terrain_at(overlay, at);
    if (drawn == DRAWN_OUTSIDE)
        return;
    level_set_terrain(builder->level, at, terrain);
    *cell_flags(builder, at) |= CELL_VAULT | (marker && mark_has_trap(marker) ? CELL_TRAP : 0);
    if (is_passable(builder, at) || terrain->opens_to)
        keep_doorsteps(overlay, at);
    note_landmark(builder, drawn, at);
}

void vaults_lay_scene(Builder *builder)
{
    Level *const level = builder->level;
    const Rect area = builder->interior;
    builder->blueprint->vaults[builder->blueprint->vault_count++] =
        (PlacedVault){&level->scene->vault, grid_bounds(&level->grid)};
    const Overlay overlay = overlay_of(builder, 0);
    FOR_EACH_CELL (at, area) {
        level_set_terrain(level, at, terrain_at(&overlay, at));
        note_landmark(builder, drawn_at(&overlay, at), at);
        if (drawn_at(&overlay, at) == DRAWN_START)
            level->entry = at;
        if (terrain_is_walkable(level_terrain(level, at)))
            VEC_PUSH(&builder->spots, at);
    }
}

/* A lair lies at one end of the level, and anything near a fortress keeps out of its way. */
static bool try_place(Builder *builder, const Drawing *drawing, PlacedVault *placed)
{
    const Rect room = rect_grown(grid_bounds(&builder->level->grid), -VAULT_INSET);
    const bool at_an_end =
        placed->vault->certain_at || builder->layout->generator == GENERATOR_FORTRESS;
    Rng *const rng = &builder->rng;
    placed->turn = (uint8_t)rng_below(rng, TURNS);
    if (!vault_may_transpose(drawing, room.height))
        placed->turn &= (uint8_t)~TURN_TRANSPOSES;
    Rect *const area = &placed->area;
    area->width = placed->turn & TURN_TRANSPOSES ? drawing->height : drawing->width;
    area->height = placed->turn & TURN_TRANSPOSES ? drawing->width : drawing->height;
    if (area->width > room.width || area->height > room.height)
        return false;
    const int32_t slack = room.width - area->width;
    area->x = room.x + (at_an_end ? rng_below(rng, 2) * slack : rng_between(rng, 0, slack));
    area->y = room.y + rng_between(rng, 0, room.height - area->height);
    return !builder_overlaps_vault(builder, rect_grown(*area, VAULT_GAP));
}

static void lay_vault(Builder *builder, const Vault *vault)
{
    Blueprint *const blueprint = builder->blueprint;
    const Drawing drawing = vault_drawing(vault);
    PlacedVault placed = {vault};
    for (int32_t tries = 0; !try_place(builder, &drawing, &placed);)
        if (++tries == (vault->hoard ? HOARD_PLACING_TRIES : PLACING_TRIES))
            return;
    blueprint->vaults[blueprint->vault_count] = placed;
    const Overlay overlay = overlay_of(builder, blueprint->vault_count++);
    FOR_EACH_CELL (at, placed.area)
        stamp_cell(&overlay, at);
}

void vaults_lay(Builder *builder)
{
    const Vault *drawn[LEVEL_VAULTS_MAX];
    const int32_t count = pick_vaults(builder, drawn);
    for (int32_t i = 0; i < count; i++)
        lay_vault(builder, drawn[i]);
}

/* The nearest place where a character is drawn. */
static bool find_drawn(const Overlay *overlay, char drawn, Point near, Point *found)
{
    const Rect area = overlay->placed->area;
    int32_t least = INT32_MAX;
    FOR_EACH_CELL (at, area) {
        if (drawn_at(overlay, at) == drawn && !point_equal(at, near) &&
            point_distance_squared(at, near) < least) {
            least = point_distance_squared(at, near);
            *found = at;
        }
    }
    return least < INT32_MAX;
}

static void furnish_cell(const Overlay *overlay, const Marker *marker, Point at)
{
    Builder *const builder = overlay->builder;
    if (!rng_percent(&builder->rng, marker->chance))
        return;
    if (mark_has_trap(marker))
        spawn_trap(builder, pick_trap(builder, marker), at);
    if (mark_has_item(marker))
        spawn_item(builder, marker, pick_item(builder, marker), at);
    const MonsterKind *const kind =
        mark_has_monster(marker)
            ? pick_monster(builder, marker, level_terrain(builder->level, at)->passes)
            : NULL;
    if (kind && level_is_free(builder->level, at, kind->moves))
        spawn_monster(builder, marker, kind, at);
}

static void give_orders(const Overlay *overlay, const Marker *marker, Actor *monster)
{
    Level *const level = overlay->builder->level;
    Route route = {0};
    Point at;
    for (const char *digit = marker->route; *digit; digit++)
        if (find_drawn(overlay, *digit, monster->at, &at))
            route.at[route.count++] = at;
    level_give_route(level, monster, &route);
    level_enlist(level, monster, (uint8_t)(level->scene ? marker->squad : 0));
    if (marker->hunts && find_drawn(overlay, (char)marker->hunts, monster->at, &at) &&
        level_occupant(level, at))
        actor_edit_extras(monster)->quarry = level_occupant(level, at)->id;
}

static void connect_wires(const Overlay *overlay)
{
    Level *const level = overlay->builder->level;
    const Rect area = overlay->placed->area;
    Circuit circuit = {overlay->placed->vault};
    if (circuit.vault->wires.count == 0)
        return;
    FOR_EACH_CELL (at, area) {
        const char drawn = drawn_at(overlay, at);
        const Marker *const marker = marker_at(overlay, at);
        const Actor *const monster = level_occupant(level, at);
        if (marker ? *marker->name : vault_is_waypoint(drawn))
            VEC_PUSH(&circuit.things,
                     ((NamedThing){drawn, at, monster ? monster->id : (ActorId){0}}));
    }
    VEC_PUSH(&level->circuits, circuit);
}

void vaults_furnish(Builder *builder)
{
    const Actors *const monsters = &builder->level->monsters;
    for (int32_t i = 0; i < builder->blueprint->vault_count; i++) {
        const Overlay overlay = overlay_of(builder, i);
        const int32_t first = monsters->count;
        FOR_EACH_CELL (at, overlay.placed->area)
            if (marker_at(&overlay, at))
                furnish_cell(&overlay, marker_at(&overlay, at), at);
        for (int32_t j = first; j < monsters->count; j++)
            give_orders(&overlay, marker_at(&overlay, monsters->at[j]->at), monsters->at[j]);
        if (builder->level->scene)
            squads_choose_leaders(builder->level);
        else
            squads_enlist(builder, first);
        connect_wires(&overlay);
    }
}

static int32_t count_keys(const Level *level, const ItemKind *key)
{
    int32_t count = 0;
    for (int32_t i = 0; i < level->items.count; i++) {
        const FloorItem *const lying = &level->items.at[i];
        count += lying->item.kind == key && !lying->price ? lying->item.count : 0;
    }
    for (int32_t i = 0; i < level->monsters.count; i++)
        count += level->monsters.at[i]->extras->loot.kind == key;
    return count;
}

/* Scatters a key in the open for each lock whose key is not already on the level. */
void vaults_hide_keys(Builder *builder)
{
    const Catalog *const catalog = builder->catalog;
    const Level *const level = builder->level;
    int32_t cells[TERRAIN_KINDS_MAX + 1] = {0};
    for (int32_t i = 0; i < grid_area(&level->grid); i++)
        cells[level->tiles[i]] += builder->cells[i] & CELL_VAULT;
    for (int32_t i = 0; i < catalog->terrain.count; i++) {
        const ItemKind *const key = catalog->terrain.at[i].key;
        int32_t locks = 0;
        for (int32_t j = 0; key && j < catalog->terrain.count; j++)
            if (catalog->terrain.at[j].key == key && catalog->terrain.at[j].opens_to)
                locks += cells[catalog_tile(catalog, &catalog->terrain.at[j])];
        for (int32_t lacking = key ? locks - count_keys(level, key) : 0; lacking > 0; lacking--)
            populate_scatter_item(builder, &PLAIN_MARKER, key);
    }
}
