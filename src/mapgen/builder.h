/* A level under construction, and the passes that build it. Private to mapgen/.
 *
 * Vaults are laid first and never touched again. A generator digs round them and need not join
 * anything: connect_areas() does that, and each pass after it keeps the level connected. */
#ifndef MAPGEN_BUILDER_H
#define MAPGEN_BUILDER_H

#include "mapgen/mapgen.h"

enum {
    CELL_VAULT = 1 << 0,
    CELL_KEPT = 1 << 1, /* stays as it is: the step before a vault's entrance, stairs, the prize */
    CELL_TRAP = 1 << 2,
    CELL_NEST = 1 << 3, /* for the horde or the garrison */
    CELL_ITEM = 1 << 4,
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
    /* A vault or the generator may choose these. A corner of the border stands for none. */
    Point entry_near, exit_near, exit, prize_at;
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
/* Inside the border, and neither in a vault nor kept. */
bool builder_can_change(const Builder *builder, Point at);
bool builder_is_terrain(const Builder *builder, Point at, const TerrainKind *terrain);
/* Does nothing with NULL, or where the cell is not workable. So do the three after it. */
void builder_lay(Builder *builder, Point at, const TerrainKind *terrain);
void builder_lay_rect(Builder *builder, Rect area, const TerrainKind *terrain);
void builder_lay_oval(Builder *builder, Rect area, const TerrainKind *terrain);
/* Floor through rock, or a bridge over anything else that bars the way. */
void builder_open(Builder *builder, Point at);
/* Opens a way in straight steps, of which `stray` percent go anywhere. */
void builder_tunnel(Builder *builder, Point from, Point to, int32_t stray);
/* Gives this share of the area to the horde or the garrison. */
void builder_make_nest(Builder *builder, Rect area, int32_t percent);
bool builder_overlaps_vault(const Builder *builder, Rect area);
int32_t builder_count_neighbours(const Builder *builder, Point at, const TerrainKind *terrain);
/* Whether all that is connected would stay so without this cell, with every trap closed. */
bool builder_can_block(const Builder *builder, Point at);
/* Measures the hero's way from a cell to everywhere. Valid until the level's search is next used.
 */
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

/* vaults.c */
void vaults_lay(Builder *builder);
void vaults_furnish(Builder *builder);
void vaults_hide_keys(Builder *builder);

/* stairs.c */
void stairs_place(Builder *builder);

/* pick.c: by chance, to suit the depth and the mark. Each gives NULL if nothing does. */
const MonsterKind *pick_monster(Builder *builder, const Marker *mark, Ways ground);
const ItemKind *pick_item(Builder *builder, const Marker *mark);
const TrapKind *pick_trap(Builder *builder, const Marker *mark);
/* Gives how many, the certain ones first. */
int32_t pick_vaults(const Builder *builder, const Vault *drawn[LEVEL_VAULTS_MAX]);
bool mapgen_has_monster(const Level *level, const MonsterKind *kind);

/* spawn.c: each puts one on a cell, as the mark describes it. */
Actor *spawn_monster(Builder *builder, const Marker *mark, const MonsterKind *kind, Point at);
void spawn_item(Builder *builder, const Marker *mark, const ItemKind *kind, Point at);
void spawn_trap(Builder *builder, const TrapKind *kind, Point at);
/* Asks for nothing in particular. Unlike any other, it draws only what is at home on the depth,
 * and may draw the peaceful. */
extern const Marker PLAIN_MARK;

/* populate.c */
void populate_gather_spots(Builder *builder);
Point populate_random_spot(Builder *builder);
void populate_scatter_item(Builder *builder, const Marker *mark, const ItemKind *kind);
/* Whether a monster at `at` would be too near a hero who arrives at `entry`. */
bool populate_threatens_arrival(const Level *level, Point entry, Point at);
void populate(Builder *builder);

#endif
