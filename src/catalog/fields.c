/* The sections of the data files, and the fields of the rules. */
#include "catalog/alarm.h"
#include "catalog/field_macros.h"

/* clang-format off */
#define ROW DepthSpan
static const Record SPAN = {"span", sizeof(ROW), (const Field[]){
    INT(from, 1, DEPTH_MAX, REQUIRED, "the first depth whose certain things the level has"),
    INT(to, 1, DEPTH_MAX, REQUIRED, "the last, and the depth that its other things are drawn for"),
    {0}}, check_span};
#undef ROW

#define ROW Ruleset
static const Field RULESET[] = {
    NAME,
    TEXT(description, 400, UNSET, "what the title screen says of it"),
    {FIELD(ROW, changes, FIELD_CHANGES, UNSET, "laid over all the other data, for a run that is begun with it")},
    {0}};
static const Record MODE = {"mode", sizeof(ROW), RULESET};
static const Record CHALLENGE = {"challenge", sizeof(ROW), RULESET};
#undef ROW

/* A default is what a stored run gets if its data lacks the field. Tune the game in data/. */
#define ROW RuleNumbers
static const Record RULES = {"rules", sizeof(ROW), (const Field[]){
    INT(depths, 1, DEPTH_MAX, "18", "levels in the dungeon; the way out is on the last"),
    INT(prize_depth, 1, DEPTH_MAX, "17", "where the prize lies; no fall leads deeper than this"),
    LIST(spans, SPAN, DEPTH_MAX, "for each level in turn, the depths of the data that it stands for, if not its own"),
    REF(daily_mode, "modes", UNSET, "that of the daily run, if not full"),
    INT(sight, 2, HERO_SIGHT_MAX, "9", "how far the hero sees"),
    INT(light, 1, HERO_SIGHT_MAX, "3", "how far the hero sees into the dark"),
    INT(dark_sight, 1, HERO_SIGHT_MAX, "2", "how far a monster does"),
    INT(food, 0, AMOUNT_MAX, "0", "turns of food at the start; 0 for no hunger"),
    INT(food_max, 1, AMOUNT_MAX, "3600", "turns of food that the hero can hold"),
    INT(hungry_below, 0, AMOUNT_MAX, "300", "turns of food left when hunger is announced"),
    INT(heal_turns, 1, 10000, "160", "turns of peace to heal from nothing to full"),
    INT(level_experience, 1, 1000, "9", "experience for level 2; later ones scale from it"),
    INT(depth_experience, 0, 1000, "0", "percent of the experience for leaving level N that reaching depth N has given in all"),
    INT(kill_experience, 0, 1000, "100", "percent of a monster's experience that its death gives"),
    INT(alarm_turns, 0, 100000, "0", "turns for a level's alarm to rise by one; 0 for no alarm"),
    INT(alarm_corpse, 0, 100000, "15", "turns that a found corpse puts the alarm forward"),
    INT(alarm_fetch, 0, 100000, "50", "the same for fetched help"),
    INT(alarm_quickens, 1, ALARM_NEVER, "3", "the alarm that moves the two slowest buckets up one; 6 for never"),
    INT(alarm_searches, 1, ALARM_NEVER, "4", "the alarm that brings searchers"),
    INT(alarm_breaks, 1, ALARM_NEVER, "5", "the alarm that brings a breaker of doors"),
    INT(search_turns, 1, 10000, "50", "turns between parties of searchers"),
    INT(boss_turns, 0, 100000, "0", "turns after the hero leaves a boss's level before it follows; 0 for never"),
    REFS(searchers, "monsters", 32, "their kinds; those that live nearest the depth come"),
    REFS(breakers, "monsters", 32, "the same for the breaker of doors"),
    INT(monster_heal_turns, 0, 10000, "60", "turns for a monster that is left alone to heal from nothing to full; 0 for never"),
    INT(monster_peace_turns, 1, 10000, "12", "turns without a wound before it begins to"),
    INT(door_blows, 1, 100, "5", "blows, or openings in a row, with which a hunter breaks a door"),
    INT(dull_proof_turns, 0, 10000, "16", "turns after a status that lowers its iq before a monster can take another"),
    INT(summon_turns, 1, 100000, "60", "how long what the hero summons stays"),
    INT(teleport_range, 1, 10000, "30", "the furthest that a teleport goes, in steps"),
    INT(sway_range, 1, SWAY_RANGE_MAX, "20", "how far from its user a sway reaches, through walls"),
    INT(flee_turns, 1, 1000, "12", "how long a wounded monster runs before it turns"),
    INT(wrong_footed_ms, 0, 2000, "250", "game time lost by a blow on an empty belief"),
    INT(wary_turns, 0, 1000, "6", "turns after a squad grows wary before it can grow warier"),
    INT(wariness_max, 0, BUCKET_COUNT - 1, "3", "buckets that being fooled can move it up"),
    INT(call_turns, 1, 1000, "8", "turns between a leader's calls to its squad"),
    INT(party_squads, 0, 300, "35", "percent more followers in a squad for each hero after the first"),
    INT(party_health, 0, 300, "6", "percent more health that the hero's foes have, likewise"),
    INT(party_return_health, 1, 100, "50", "percent of its health with which a fallen hero returns on a new depth"),
    INT(missile_survival, 0, 100, "75", "percent of missiles that survive a hit"),
    INT(throw_range, 1, HERO_SIGHT_MAX, "7", "how far anything can be thrown"),
    INT(missile_ms, 5, 1000, "10", "game time for the hero's missiles to cross a cell"),
    INT(trap_notice, 0, 100, "45", "percent each turn that the hero spots a trap nearby"),
    INT(noise_turns, 1, 1000, "20", "how long a noise is worth following"),
    INT(fight_noise, 0, LOUDNESS_MAX, "6", "the loudness of a blow, in cells"),
    INT(door_noise, 0, LOUDNESS_MAX, "4", "that of a door"),
    INT(thrown_noise, 0, LOUDNESS_MAX, "7", "that of a thrown thing landing"),
    DICE(fall_damage, 0, 10000, "2d4", "to a hero who falls a level"),
    DICE(fire_turns, 1, 100, "1d3+3", "how long a cell burns"),
    INT(due_ms, 60, 1000, "100", "game time from a snapshot to its plans' adoption"),
    INT(horde_due_ms, 60, 1000, "200", "the same in a horde, and the shortest period"),
    INT(horde_size, 1, AMOUNT_MAX, "2000", "monsters on a level that make a horde"),
    INT(shared_fields, 1, SHARED_FIELDS_MAX, "8", "whole distance fields in a batch"),
    INT(lone_search_cells, LONE_CELLS_MIN, LONE_CELLS_MAX, "256", "cells that an unshared search always gets"),
    INT(batch_search_cells, 0, 1 << 30, "400000", "cells that unshared searches divide"),
    REF(stairs_down, "terrain", "stairs_down", "the way to the next depth"),
    REF(stairs_up, "terrain", "stairs_up", "the way back"),
    REF(stairs_last, "terrain", "sealed_shaft", "the way on from the prize, if there are deeper levels"),
    REF(stairs_closed, "terrain", UNSET, "what the stairs not taken at a fork become, if not the floor"),
    REF(way_out, "terrain", "way_out", "where the prize must be carried"),
    REF(fire, "clouds", "fire", "what burning things give off"),
    REF(blood, "colors", UNSET, "the stain that a bad wound or a death leaves"),
    REF(scorch, "colors", UNSET, "the stain that fire leaves"),
    REF(hero_faction, "factions", "delvers", "the side of the hero and of allies"),
    REF(bribed_faction, "factions", UNSET, "the peaceful side that a bribed monster joins; without it nobody takes a bribe"),
    INT(talismans_offered, 0, TALISMANS_OFFERED_MAX, "3", "talismans that each region lays out, of which one may be taken"),
    REF(prize, "items", "queens_shell", "what the hero came for"),
    REF(default_class, "classes", "brawler", "the class of a hero who names none"),
    TEXT(hero_name, 24, "Wren", "the name of a hero who gives none"),
    TEXT(premise, 400, UNSET, "the story, for the title screen"),
    TEXT(victory, 150, "You have won.", "the last message of a winning run"),
    {0}}, check_rules, review_rules};
#undef ROW

#define ROW BucketKind
static const Record BUCKET = {"bucket", sizeof(ROW), (const Field[]){
    INT(min_iq, 0, IQ_MAX, REQUIRED, "the lowest iq that it serves; the last serves all below"),
    INT(period_ms, 60, 600000, REQUIRED, "game time between its thoughts"),
    {0}}, check_bucket};
#undef ROW

#define ROW Ramp
#define SHADE(shade, key, help) ROW_AT(rgb[shade], key, FIELD_RGB, REQUIRED, help, .min = 0)
static const Record RAMP = {"ramp", sizeof(ROW), (const Field[]){
    SHADE(SHADE_MEMORY, memory, "out of sight"),
    SHADE(SHADE_FAR, far, "at the edge of the light"),
    SHADE(SHADE_MID, mid, "halfway to it"),
    SHADE(SHADE_NEAR, near, "beside the hero, or a light"),
    {0}}, NULL};
#undef ROW

#define EPISODE_WORD(upper, word) word,
static const char *const EPISODES[] = {EPISODE_LIST(EPISODE_WORD) NULL};
static const char *const OUTCOMES[] = {"won", "died", "abandoned", NULL};

#define ROW EpilogueLine
static const Record EPILOGUE = {"epilogue line", sizeof(ROW), (const Field[]){
    WORD(of, EPISODES, REQUIRED, "what it tells of; of the lines that fit, one with the most conditions is told"),
    TEXT(text, 200, REQUIRED, "the words; {hero}, {class}, {region}, {depth}, {name} and {amount} are filled in"),
    WORDS(outcomes, OUTCOMES, UNSET, "only for a run that ended so"),
    REF(region, "regions", UNSET, "only if it happened there"),
    REF(monster, "monsters", UNSET, "only of this boss, or this most killed kind"),
    REF(item, "items", UNSET, "only of this item"),
    WORDS(types, ITEM_TYPE_NAMES, UNSET, "only of an item of these types"),
    INT(at_least, 0, AMOUNT_MAX, "0", "only if the amount is this or more; the highest that fits is preferred"),
    {0}}, NULL};
#undef ROW

#define ROW Color
static const Record PAINT = {"color", sizeof(ROW), (const Field[]){
    ROW_OF(rgb, FIELD_RGB, REQUIRED, "red, green and blue, as \"#rrggbb\"", .resets = {"ramp", "glow"}),
    LIST(ramp, RAMP, 1, "its shades on terrain; derived from rgb if there is none"),
    LIST(glow, RAMP, 1, "what a light of this colour makes of the floor; derived likewise"),
    {0}}, NULL};
#undef ROW

const Section CATALOG_SECTIONS[] = {
    {"rules", &RULES, offsetof(Catalog, rules), true},
    {"buckets", &BUCKET, offsetof(Catalog, buckets), false},
    {"colors", &PAINT, offsetof(Catalog, colors), .is_passive = true},
    {"terrain", &TERRAIN_RECORD, offsetof(Catalog, terrain), .is_passive = true},
    {"clouds", &CLOUD_RECORD, offsetof(Catalog, clouds), .is_passive = true},
    {"traps", &TRAP_RECORD, offsetof(Catalog, traps), false},
    {"statuses", &STATUS_RECORD, offsetof(Catalog, statuses), .is_passive = true},
    {"factions", &FACTION_RECORD, offsetof(Catalog, factions), .is_passive = true},
    {"monsters", &MONSTER_RECORD, offsetof(Catalog, monsters), false},
    {"roles", &ROLE_RECORD, offsetof(Catalog, roles), .is_passive = true},
    {"items", &ITEM_RECORD, offsetof(Catalog, items), false},
    {"abilities", &ABILITY_RECORD, offsetof(Catalog, abilities), .is_passive = true},
    {"perks", &PERK_RECORD, offsetof(Catalog, perks), .is_passive = true},
    {"classes", &CLASS_RECORD, offsetof(Catalog, classes), false},
    {"regions", &REGION_RECORD, offsetof(Catalog, regions), false},
    {"marks", &MARK_RECORD, offsetof(Catalog, marks), false},
    {"vaults", &VAULT_RECORD, offsetof(Catalog, vaults), false},
    {"squads", &SQUAD_RECORD, offsetof(Catalog, squads), false},
    {"grounds", &GROUND_RECORD, offsetof(Catalog, grounds), false},
    {"scenes", &SCENE_RECORD, offsetof(Catalog, scenes), false},
    {"epilogue", &EPILOGUE, offsetof(Catalog, epilogue), false},
    {"modes", &MODE, offsetof(Catalog, modes), false},
    {"challenges", &CHALLENGE, offsetof(Catalog, challenges), false},
    {0},
};
/* clang-format on */
