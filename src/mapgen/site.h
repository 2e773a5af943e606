/* A level under construction, and the passes that build it. Private to mapgen/.
 *
 * Vaults are laid first and never touched again. A generator digs round them and need not join
 * anything: join_up() does that, and each pass after it keeps the level connected. */
#ifndef MAPGEN_SITE_H
#define MAPGEN_SITE_H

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
} Site;

static inline bool is_chosen(Point at)
{
    return at.x > 0;
}

static inline uint8_t *cell_flags(const Site *site, Point at)
{
    return &site->cells[grid_index(&site->level->grid, at)];
}

static inline bool is_passable(const Site *site, Point at)
{
    return grid_has(&site->level->grid, at, HERO_WAYS);
}

/* site.c */
/* Inside the border, and neither in a vault nor kept. */
bool is_workable(const Site *site, Point at);
bool is_terrain(const Site *site, Point at, const TerrainKind *terrain);
/* Does nothing with NULL, or where the cell is not workable. So do the three after it. */
void lay(Site *site, Point at, const TerrainKind *terrain);
void lay_rect(Site *site, Rect area, const TerrainKind *terrain);
void lay_oval(Site *site, Rect area, const TerrainKind *terrain);
/* Floor through rock, or a bridge over anything else that bars the way. */
void open_up(Site *site, Point at);
/* Opens a way in straight steps, of which `stray` percent go anywhere. */
void tunnel(Site *site, Point from, Point to, int32_t stray);
/* Gives this share of the area to the horde or the garrison. */
void make_nest(Site *site, Rect area, int32_t percent);
bool overlaps_vault(const Site *site, Rect area);
int32_t count_neighbours(const Site *site, Point at, const TerrainKind *terrain);
/* Whether all that is connected would stay so without this cell, with every trap closed. */
bool can_be_blocked(const Site *site, Point at);
/* Measures the hero's way from a cell to everywhere. Valid until the level's search is next used.
 */
const Search *survey(Site *site, Point from);

/* The generators, each in the file of its name. */
#define GENERATOR_PROTOTYPE(upper, lower) void dig_##lower(Site *site);
GENERATOR_LIST(GENERATOR_PROTOTYPE)

/* caves.c: `rock` is the percent that starts as wall. */
void grow_caves(Site *site, int32_t rock);

/* partition.c: divides `area` with walls of one cell into rooms of at least `least` wide and half
 * as high, with a gap in each wall, and has each furnished. */
void partition(Site *site, Rect area, int32_t least, void (*furnish)(Site *, Rect));

/* connect.c */
void join_up(Site *site);
void add_loops(Site *site);
void hang_doors(Site *site);

/* decorate.c */
void flood_lakes(Site *site);
void grow_patches(Site *site);
void let_in_daylight(Site *site);

/* vaults.c */
void lay_vaults(Site *site);
void furnish_vaults(Site *site);
void hide_keys(Site *site);

/* stairs.c */
void place_stairs(Site *site);

/* draw.c: by chance, to suit the depth and the mark. Each gives NULL if nothing does. */
const MonsterKind *draw_monster(Site *site, const Marker *mark, Ways ground);
const ItemKind *draw_item(Site *site, const Marker *mark);
const TrapKind *draw_trap(Site *site, const Marker *mark);
/* Gives how many, the certain ones first. */
int32_t draw_vaults(const Site *site, const Vault *drawn[LEVEL_VAULTS_MAX]);
bool has_monster(const Level *level, const MonsterKind *kind);

/* things.c: each puts one on a cell, as the mark describes it. */
Actor *put_monster(Site *site, const Marker *mark, const MonsterKind *kind, Point at);
void put_item(Site *site, const Marker *mark, const ItemKind *kind, Point at);
void put_trap(Site *site, const TrapKind *kind, Point at);
/* Asks for nothing in particular. Unlike any other, it draws only what is at home on the depth,
 * and may draw the peaceful. */
extern const Marker PLAIN_MARK;

/* populate.c */
void gather_spots(Site *site);
Point random_spot(Site *site);
void scatter_item(Site *site, const Marker *mark, const ItemKind *kind);
/* Whether a monster at `at` would be too near a hero who arrives at `entry`. */
bool threatens_arrival(const Level *level, Point entry, Point at);
void populate(Site *site);

#endif
