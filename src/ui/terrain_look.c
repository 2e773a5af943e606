#include "ui/terrain_look.h"

enum { MEMORY_INK = 0x5f5f87, LAMP_INK = 0xffaf5f, MORTAR_PAPER = 0x1c1c1c };
/* In percent of a light's colour. */
enum { WALL_TINT = 40, FLOOR_TINT = 80 };
enum { STAIN_SYMBOL = 0x2235 };
/* A shade mixes its ink with black, which gives the dark hues that the 256 colours lack. */
enum { FULL_BLOCK = 0x2588, DARK_SHADE = 0x2593, MEDIUM_SHADE = 0x2592 };
enum { FIRST_BLOCK = 0x2580, LAST_BLOCK = 0x258f };
enum {
    GREY_CHROMA_MAX = 24,
    INK_VALUE_NOTABLE = 175,
    INK_VALUE_DIM = 135,
    PAPER_VALUE_DIM = 95,
    GREY_STEP = 10
};

static bool is_grey(Rgb rgb)
{
    return theme_chroma(rgb) <= GREY_CHROMA_MAX;
}

/* These four take a shade from the data if it has one, and otherwise derive it. */

static Rgb ink_shade(const Color *color, Shade shade)
{
    if (color->ramp.count)
        return color->ramp.at->rgb[shade];
    if (shade == SHADE_MEMORY)
        return theme_at_value(color->rgb, is_grey(color->rgb) ? PAPER_VALUE_DIM : INK_VALUE_DIM);
    return color->rgb;
}

static Rgb paper_shade(const Color *color, Shade shade)
{
    const int32_t luma = theme_luma(color->rgb);
    if (color->ramp.count)
        return color->ramp.at->rgb[shade];
    if (!is_grey(color->rgb))
        return shade == SHADE_MEMORY ? theme_at_value(color->rgb, PAPER_VALUE_DIM) : color->rgb;
    return shade == SHADE_MEMORY
               ? 0
               : theme_at_value(color->rgb, luma + GREY_STEP * ((int32_t)shade - SHADE_FAR));
}

static Rgb mass_shade(const Color *color, Shade shade)
{
    static const int32_t values[SHADE_COUNT] = {135, 95, 135, 175};
    return color->ramp.count ? color->ramp.at->rgb[shade]
                             : theme_at_value(color->rgb, values[shade]);
}

static Rgb glow_shade(const Color *color, Shade shade)
{
    static const int32_t values[SHADE_COUNT] = {175, 95, 95, 135};
    return color->glow.count ? color->glow.at->rgb[shade]
                             : theme_at_value(color->rgb, values[shade]);
}

/* A wall, or furniture that is set into one. */
static bool is_masonry(const TerrainKind *terrain)
{
    return !terrain->passes && !terrain->clear && !terrain->opens_to && terrain->glyph == '#';
}

static bool is_wall(const TerrainKind *terrain)
{
    return is_masonry(terrain) && !terrain->symbol;
}

static bool is_hazard(const TerrainKind *terrain)
{
    return terrain_is_open(terrain) && !terrain_is_walkable(terrain);
}

/* Whether it must be told from plain ground even in memory: stairs, doors, signs and hazards. */
static bool is_notable(const TerrainKind *terrain)
{
    return terrain->leads != LEADS_NOWHERE || terrain->opens_to || terrain->closes_to ||
           *terrain->says || terrain->gives_way_to || is_hazard(terrain);
}

static bool is_wise_to_avoid(const TerrainKind *terrain)
{
    return terrain->shunned || terrain->on_enter.count || terrain->each_turn.count;
}

/* Whether lights and stains colour it. Water, lava, chasms and the dark keep their own look. */
static bool takes_light(const TerrainKind *terrain)
{
    return terrain->ground && is_grey(terrain->ground->rgb) && !terrain->dark &&
           !is_hazard(terrain) && !terrain->opens_to && !is_masonry(terrain);
}

/* Whether its colour tells nothing, so that a light or a stain may change it. */
static bool is_plain(const TerrainKind *terrain)
{
    return *terrain->grain && takes_light(terrain) && !is_notable(terrain) &&
           !is_wise_to_avoid(terrain);
}

static Rune grain_at(const char *grain, Point at)
{
    int32_t count = 0;
    for (const char *rest = grain; *rest; count++)
        text_next_rune(&rest);
    uint64_t skipped = mix_u64((uint64_t)at.x << 32 | (uint64_t)at.y) % (uint64_t)max_i32(count, 1);
    for (; skipped > 0; skipped--)
        text_next_rune(&grain);
    return text_next_rune(&grain);
}

/* Remembered ground is faint and blue, but what is notable keeps a colour of its own. */
static Style unshaded(const TerrainKind *terrain, bool seen)
{
    const Rgb ink = terrain->color->rgb;
    if (seen)
        return (Style){theme_blend(ink, LAMP_INK, terrain->dark ? 50 : 0), 0, ATTR_LEGIBLE};
    return is_notable(terrain) ? (Style){theme_blend(0, ink, 70), 0, ATTR_FAINT | ATTR_LEGIBLE}
                               : (Style){MEMORY_INK, 0, ATTR_FAINT};
}

/* The hero's lamp leaves things their own colour. */
static Rgb tinted(Rgb rgb, Lit lit, int32_t percent)
{
    return lit.glow && !lit.lamp ? theme_blend(rgb, lit.glow->rgb, percent) : rgb;
}

/* A solid wall is a block of ink on the floor's paper. A wall and a floor with the same ramp then
 * have the same style, so the terminal is not sent a change of colour between them. A pool of
 * light lies only on the floor, and walls take just a tint, since a bright block glares. */
static Style wall_in_sight(const TerrainKind *terrain, Lit lit, Medium medium)
{
    const int32_t tint = lit.glow_shade == SHADE_FAR ? 0 : WALL_TINT;
    if (terrain->ground)
        return (Style){tinted(ink_shade(terrain->color, lit.shade), lit, tint),
                       paper_shade(terrain->ground, lit.shade), ATTR_LEGIBLE};
    const Rgb mass = tinted(mass_shade(terrain->color, lit.shade), lit, tint);
    if (!medium.unicode)
        return (Style){theme_blend(0, mass, 60), mass, 0};
    return (Style){mass, MORTAR_PAPER, ATTR_LEGIBLE};
}

static Style wall_in_memory(const TerrainKind *terrain, Lit lit, Medium medium)
{
    const Rgb ink =
        lit.glow ? glow_shade(lit.glow, SHADE_MEMORY) : mass_shade(terrain->color, SHADE_MEMORY);
    return (Style){ink, medium.unicode ? 0 : MORTAR_PAPER, ATTR_FAINT};
}

static Style ground_in_sight(const TerrainKind *terrain, Lit lit)
{
    Style style = {ink_shade(terrain->color, lit.shade),
                   terrain->ground ? paper_shade(terrain->ground, lit.shade) : 0, ATTR_LEGIBLE};
    if (lit.glow && takes_light(terrain))
        style.paper = glow_shade(lit.glow, lit.glow_shade);
    if (is_plain(terrain))
        style.ink = tinted(style.ink, lit, lit.glow_shade == SHADE_FAR ? WALL_TINT : FLOOR_TINT);
    return style;
}

static Style ground_in_memory(const TerrainKind *terrain, Lit lit)
{
    const bool matters = is_notable(terrain) || is_wise_to_avoid(terrain);
    Style style = {ink_shade(terrain->color, SHADE_MEMORY),
                   terrain->ground ? paper_shade(terrain->ground, SHADE_MEMORY) : 0,
                   ATTR_FAINT | (matters ? ATTR_LEGIBLE : 0)};
    if (terrain->leads != LEADS_NOWHERE || (terrain->light.color && !is_hazard(terrain)))
        style.ink = terrain->color->rgb;
    else if (matters && !terrain->color->ramp.count)
        style.ink = theme_at_value(terrain->color->rgb, INK_VALUE_NOTABLE);
    else if (is_masonry(terrain) && terrain->ground && terrain->ground->ramp.count)
        style = (Style){style.paper, 0, ATTR_FAINT}; /* the ink of the wall round it */
    if (lit.glow && is_plain(terrain))
        style.ink = glow_shade(lit.glow, SHADE_MEMORY);
    return style;
}

/* Walls fade by their glyph as well as their colour, since a glyph costs few bytes to change. */
static Rune symbol_of(const TerrainKind *terrain, Point at, Shade shade)
{
    if (is_wall(terrain) && shade == SHADE_MEMORY)
        return MEDIUM_SHADE;
    if (is_wall(terrain) && terrain->ground)
        return terrain->glyph;
    if (is_wall(terrain) && (shade == SHADE_FAR || !*terrain->grain))
        return shade == SHADE_FAR ? DARK_SHADE : FULL_BLOCK;
    if (*terrain->grain)
        return grain_at(terrain->grain, at);
    return terrain->symbol ? terrain->symbol : terrain->glyph;
}

static Style shaded(const TerrainKind *terrain, Lit lit, Medium medium)
{
    const bool seen = lit.shade != SHADE_MEMORY;
    Style style = seen ? ground_in_sight(terrain, lit) : ground_in_memory(terrain, lit);
    if (is_wall(terrain))
        style = seen ? wall_in_sight(terrain, lit, medium) : wall_in_memory(terrain, lit, medium);
    if (lit.stain && takes_light(terrain) && lit.stain->ramp.count)
        style.paper = paper_shade(lit.stain, lit.shade);
    if (lit.stain && is_plain(terrain))
        style.ink = seen ? lit.stain->rgb : theme_at_value(lit.stain->rgb, INK_VALUE_NOTABLE);
    style.attrs |= ATTR_SCENERY;
    return style;
}

/* Without shades nothing would show that furniture is part of a wall, so it is drawn as one. */
Cell terrain_look(const TerrainKind *terrain, Point at, Lit lit, Medium medium)
{
    if (!terrain)
        return (Cell){' ', {0}};
    Cell cell = {terrain->glyph, medium.shaded ? shaded(terrain, lit, medium)
                                               : unshaded(terrain, lit.shade != SHADE_MEMORY)};
    if (medium.unicode && medium.shaded)
        cell.rune =
            lit.stain && is_plain(terrain) ? STAIN_SYMBOL : symbol_of(terrain, at, lit.shade);
    else if (medium.unicode && terrain->symbol && !is_masonry(terrain))
        cell.rune = terrain->symbol;
    if (terrain->leads != LEADS_NOWHERE)
        cell.style.attrs = ATTR_BOLD | ATTR_LEGIBLE;
    return cell;
}

Rune terrain_look_unfilled(Rune rune)
{
    return (rune >= FIRST_BLOCK && rune <= LAST_BLOCK) || rune == DARK_SHADE ? '#' : rune;
}
