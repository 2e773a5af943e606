/* A level under construction, and the passes that build it. Private to mapgen/.
 *
 * Vaults are laid first and never touched again. A generator digs round them and need not join
 * anything: connect_areas() does that, and each pass after it keeps the level connected. */
#ifndef MAPGEN_BUILDER_H
#define MAPGEN_BUILDER_H

#include "catalog/fork.h"
#include "mapgen/mapgen.h"

enum {
    CELL_VAULT = 1 << 0,
    CELL_KEPT = 1 << 1, /* stays as it is: the step before a vault's entrance, stairs, the prize */
    CELL_TRAP = 1 << 2,
    CELL_NEST = 1 << 3, /* for the horde or the garrison */
    CELL_ITEM = 1 << 4,
    CELL_CLEARING = 1 << 5, /* a squad's ground, where no stray is placed */
};

typedef struct {
    World *world;
    const Catalog *catalog;
    Level *level;
    const Region *region;
    const Floorplan *layout;
    Blueprint *blueprint;
    Rng rng;
    Rect interior;
    uint8_t *cells;      /* CELL_ flags */
    VEC_OF(Point) spots; /* open ground outside the vaults, once the terrain is final */
    /* Set by a vault or the generator, if at all. (0, 0) means not chosen. */
    Point entry_near, exit_near, exit, prize_at;
    uint8_t squads; /* the last squad number given out */
} Builder;

static inline bool is_chosen(Point at)
{
    return at.x > 0;
}

static inline uint8_t *cell_flags(const Builder *builder, Point at)
{
    return &builder->cells[grid_index(&builder->level->grid, at)];
}

static inline bool is_passable(const Builder *builder, Point at)
{
    return grid_has(&builder->level->grid, at, HERO_WAYS);
}

/* builder.c */
/* Whether the cell is inside the border, and is neither CELL_VAULT nor CELL_KEPT. */
bool builder_can_change(const Builder *builder, Point at);
bool builder_is_terrain(const Builder *builder, Point at, const TerrainKind *terrain);
bool builder_is_in_oval(Rect area, Point at);
/* These four skip cells that cannot change. The first three do nothing if `terrain` is NULL. */
void builder_lay(Builder *builder, Point at, const TerrainKind *terrain);
void builder_lay_rect(Builder *builder, Rect area, const TerrainKind *terrain);
void builder_lay_oval(Builder *builder, Rect area, const TerrainKind *terrain);
/* Makes a cell passable: rock becomes floor, and water or a chasm gets a bridge. */
void builder_open(Builder *builder, Point at);
/* Digs a tunnel in orthogonal steps, of which `stray` percent go in a random direction. */
void builder_tunnel(Builder *builder, Point from, Point to, int32_t stray);
/* Marks `percent` of the area's cells as nest, where the horde or the garrison is placed. */
void builder_make_nest(Builder *builder, Rect area, int32_t percent);
bool builder_overlaps_vault(const Builder *builder, Rect area);
/* The largest part of `area` that lies to one side of `obstacle`. It may be empty. */
Rect builder_beside(Rect area, Rect obstacle);
/* What is left of `area` once it is cut back to `margin` cells from each vault. It may be empty. */
Rect builder_clear_of_vaults(const Builder *builder, Rect area, int32_t margin);
int32_t builder_count_neighbours(const Builder *builder, Point at, const TerrainKind *terrain);
/* Whether all that is connected would stay so without this cell, with every trap closed. */
bool builder_can_block(const Builder *builder, Point at);
/* Floods every cell that the hero can reach from `from`. Valid until the level's next search. */
const Search *builder_flood(Builder *builder, Point from);

/* The generators, each in the file of its name. */
#define GENERATOR_PROTOTYPE(upper, lower) void dig_##lower(Builder *builder);
GENERATOR_LIST(GENERATOR_PROTOTYPE)

/* dig_caves.c: `rock` is the percent that starts as wall. */
void dig_cave_cells(Builder *builder, int32_t rock);

/* partition.c: divides `area` with walls of one cell into rooms of at least `least` wide and half
 * as high, with a gap in each wall, and has each furnished. */
void partition(Builder *builder, Rect area, int32_t least, void (*furnish)(Builder *, Rect));

/* connect.c */
void connect_areas(Builder *builder);
void connect_loops(Builder *builder);
void connect_doors(Builder *builder);

/* decorate.c */
void decorate_lakes(Builder *builder);
void decorate_patches(Builder *builder);
void decorate_daylight(Builder *builder);
void decorate_furniture(Builder *builder);

/* vaults.c */
void vaults_lay(Builder *builder);
/* Draws the level's scene over the whole of it, and finds the entry. */
void vaults_lay_scene(Builder *builder);
void vaults_furnish(Builder *builder);
void vaults_hide_keys(Builder *builder);

/* stairs.c */
void stairs_place(Builder *builder);
/* Removes monsters and traps near the entry, for levels so full of vaults that no spot is safe. */
void stairs_clear_arrival(Level *level);

/* squads.c */
void squads_place(Builder *builder);
/* Makes a squad of each side among the level's monsters from index `first` on. */
void squads_enlist(Builder *builder, int32_t first);
/* For a scene, whose markers have numbered the squads. */
void squads_choose_leaders(Level *level);

/* grounds.c */
void grounds_lay(Builder *builder, const Ground *ground, Point centre);

/* pick.c: each picks at random what suits the depth and the marker, or NULL if nothing does. */
const MonsterKind *pick_monster(Builder *builder, const Marker *marker, Ways ground);
const ItemKind *pick_item(Builder *builder, const Marker *marker);
/* Fills `offered` with the talismans that this level offers, and returns their number. */
int32_t pick_talismans(const Builder *builder, const ItemKind *offered[TALISMANS_OFFERED_MAX]);
const TrapKind *pick_trap(Builder *builder, const Marker *marker);
const Squad *pick_squad(Builder *builder);
const Ground *pick_ground(Builder *builder, const Squad *squad);
/* Fills `drawn` with this level's vaults, the certain ones first, and returns their number. */
int32_t pick_vaults(const Builder *builder, const Vault *drawn[LEVEL_VAULTS_MAX]);
bool mapgen_has_squad(const Blueprint *blueprint, const Squad *squad);
bool mapgen_has_monster(const Level *level, const MonsterKind *kind);

/* spawn.c: each puts one thing on a cell, as the marker describes it. */
Actor *spawn_monster(Builder *builder, const Marker *marker, const MonsterKind *kind, Point at);
void spawn_item(Builder *builder, const Marker *marker, const ItemKind *kind, Point at);
void spawn_trap(Builder *builder, const TrapKind *kind, Point at);
/* The marker with no conditions. Only it is limited to kinds native to the depth, and only it picks
 * peaceful monsters without naming their faction. */
extern const Marker PLAIN_MARKER;

/* populate.c */
void populate_gather_spots(Builder *builder);
Point populate_random_spot(Builder *builder);
void populate_scatter_item(Builder *builder, const Marker *marker, const ItemKind *kind);
/* Whether a monster at `at` would be too near a hero who arrives at `entry`. */
bool populate_threatens_arrival(const Level *level, Point entry, Point at);
bool populate_suits_monster(const Builder *builder, Point at, const MonsterKind *kind);
void populate(Builder *builder);

#endif
