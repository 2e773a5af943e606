/* The fields of terrain, clouds and traps. */
#include "catalog/field_macros.h"

/* clang-format off */
const char *const WAY_NAMES[] = {"walk", "doors", "swim", "fly", "fire", NULL};
static const char *const LEADS[] = {"nowhere", "down", "up", "out", NULL};

#define LIGHT \
    ROW_AT(light.color, light, FIELD_REF, UNSET, "the colour of the light that it gives, which no rule heeds", .section = "colors"), \
    ROW_AT(light.radius, light_radius, FIELD_INT, "3", "how many columns that light reaches", .min = 1, .max = LIGHT_RADIUS_MAX)

#define ROW TerrainKind
const Record TERRAIN_RECORD = {"terrain", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION,
    ROW_OF(glyph, FIELD_GLYPH, REQUIRED, "its character, in quotes", .max = 0x7e, .resets = {"grain"}),
    ROW_OF(symbol, FIELD_GLYPH, UNSET, "a Unicode twin of its glyph", .max = 0x2bff, .resets = {"grain"}),
    TEXT(grain, 64, UNSET, "characters that vary its look in sight; each cell takes one of them"),
    COLOR,
    REF(ground, "colors", UNSET, "the colour behind its glyph; a wall without one is a solid mass of its color"),
    LIGHT,
    WORDS(passes, WAY_NAMES, UNSET, "the ways of moving that choose to enter it; without walk, it is a hazard that a walker can still be put in"),
    BOOL(clear, "true", "whether sight and missiles cross it"),
    BOOL(dark, "false", "it, and whoever stands on it, are seen only from near"),
    BOOL(wet, "false", "puts out fire, holds no scent, and carries conducted effects"),
    BOOL(falls, "false", "what cannot fly falls: a monster dies, and the hero drops a depth or climbs back out"),
    BOOL(shunned, "false", "exploring and travel keep off it where they can"),
    BOOL(guarded, "false", "exploring never steps onto it from other ground; for the floor of a hoard"),
    BOOL(trail, "false", "travel to the way out follows it, until the whole way is known"),
    INT(pace, 50, 400, "100", "percent of the usual time that a step into it takes"),
    INT(noise, 0, LOUDNESS_MAX, "0", "the loudness of a step into it"),
    BOOL(muffles, "false", "a step into it makes no noise, and nor does a blow on whoever stands there"),
    REF(opens_to, "terrain", UNSET, "what it becomes when opened"),
    REF(closes_to, "terrain", UNSET, "what it becomes when closed"),
    REF(shuts_to, "terrain", UNSET, "what a shut effect makes of it, if it cannot be closed by hand"),
    REF(burns_to, "terrain", UNSET, "what fire leaves of it; without this it does not burn"),
    REF(flares, "clouds", UNSET, "fire beside it catches at once, and burns there as this for a turn"),
    REF(gives_way_to, "terrain", UNSET, "what it becomes under a monster that is heavy or winds up, unless that one is idle or unique"),
    REF(trodden_to, "terrain", UNSET, "what it becomes when stepped on"),
    REF(key, "items", UNSET, "opens it, and is used up; on stairs, must be carried"),
    WORD(leads, LEADS, "nowhere", "where it takes the hero"),
    TEXT(says, 150, UNSET, "the message when the hero steps on it, which marks it as a shrine: only the hero sets it off"),
    EFFECTS(on_enter, "on one who steps on it, unless flying, swimming or fireproof in its element"),
    EFFECTS(each_turn, "on one who stays on it, likewise"),
    {0}}, check_terrain, review_terrain};
#undef ROW

#define ROW CloudKind
const Record CLOUD_RECORD = {"cloud", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION, GLYPH, SYMBOL, COLOR,
    REF(ground, "colors", UNSET, "the colour behind its glyph"),
    LIGHT,
    BOOL(harmful, "true", "whether monsters and journeys keep out of it"),
    BOOL(clear, "true", "whether sight and missiles cross it"),
    BOOL(fire, "false", "spreads to whatever burns, and lights the dark"),
    BOOL(flammable, "false", "fire runs through it"),
    INT(noise, 0, LOUDNESS_MAX, "0", "a loudness that it has each turn, as a lure"),
    EFFECTS(each_turn, "on one who is in it"),
    {0}}, check_cloud};
#undef ROW

#define ROW TrapKind
const Record TRAP_RECORD = {"trap", sizeof(ROW), (const Field[]){
    NAME, ARTICLE, DESCRIPTION, GLYPH, COLOR, FOUND_AT,
    TEXT(says, 100, REQUIRED, "the message when it goes off"),
    BOOL(once, "true", "it is gone afterwards"),
    BOOL(touchy, "false", "a thrown or fired item that lands on it sets it off"),
    EFFECTS(effects, "on whoever sets it off"),
    {0}}, check_trap, review_trap};
#undef ROW
/* clang-format on */
