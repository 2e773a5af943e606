/* The fields of terrain, clouds and traps. */
#include "catalog/field_macros.h"

/* clang-format off */
const char *const WAY_NAMES[] = {"walk", "doors", "swim", "fly", "fire", NULL};
static const char *const LEADS[] = {"nowhere", "down", "up", "out", NULL};

#define ROW TerrainKind
const Record TERRAIN_RECORD = {"terrain", sizeof(ROW), (const Field[]){
    NAME, DESCRIPTION, GLYPH, SYMBOL, COLOR,
    REF(ground, "colors", UNSET, "the colour behind its glyph"),
    WORDS(passes, WAY_NAMES, UNSET, "the ways of moving that choose to enter it; without walk, it is a hazard that a walker can still be put in"),
    BOOL(clear, "true", "whether sight and missiles cross it"),
    BOOL(dark, "false", "it, and whoever stands on it, are seen only from near"),
    BOOL(wet, "false", "puts out fire, and holds no scent"),
    BOOL(falls, "false", "what cannot fly falls: a monster dies, and the hero drops a depth or climbs back out"),
    BOOL(shunned, "false", "exploring and travel keep off it where they can"),
    BOOL(guarded, "false", "exploring never steps onto it from other ground; for the floor of a hoard"),
    INT(pace, 50, 400, "100", "percent of the usual time that a step into it takes"),
    INT(noise, 0, LOUDNESS_MAX, "0", "the loudness of a step into it"),
    REF(opens_to, "terrain", UNSET, "what it becomes when opened"),
    REF(closes_to, "terrain", UNSET, "what it becomes when closed"),
    REF(burns_to, "terrain", UNSET, "what fire leaves of it; without this it does not burn"),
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
    EFFECTS(effects, "on whoever sets it off"),
    {0}}, check_trap, review_trap};
#undef ROW
/* clang-format on */
