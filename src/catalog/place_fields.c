/* The fields of regions, vaults and squads. */
#include "catalog/field_macros.h"
#include "catalog/vault.h"

#define GENERATOR_NAME(upper, lower) #lower,

/* clang-format off */
static const char *const GENERATORS[] = {GENERATOR_LIST(GENERATOR_NAME) NULL};
static const char *const SHAPES[] = {"patch", "lake", "river", NULL};
static const char *const RANDOMS[] = {"monster", "item", "trap", NULL};
static const char *const STATES[] = {"either", "asleep", "awake", NULL};

#define CHARACTER(member, help) {FIELD(ROW, member, FIELD_GLYPH, UNSET, help), .max = 0x7e}

#define ROW Marker
const Record MARK_RECORD = {"mark", sizeof(ROW), (const Field[]){
    CHARACTER(mark, "the character that stands for it in a vault's map"),
    REF(terrain, "terrain", UNSET, "the ground there, if not the floor"),
    WORDS(random, RANDOMS, UNSET, "what is drawn by chance for the depth"),
    INT(chance, 1, 100, "100", "percent of the time that its monster, item or trap is there"),
    INT(deeper, -DEPTH_MAX, DEPTH_MAX, "0", "added to the depth that things are drawn for"),
    DICE(count, 0, 10000, "1", "how many there are, in a region's extras, horde or garrison"),
    REF(monster, "monsters", UNSET, "a particular monster"),
    REF(faction, "factions", UNSET, "a random monster of this faction"),
    INT(bucket, ANY_BUCKET, BUCKET_COUNT - 1, "-1", "a random monster of this bucket"),
    REF(role, "roles", UNSET, "the monster's role"),
    WORD(found, STATES, "either", "whether the monster sleeps"),
    TEXT(route, WAYPOINTS_MAX, UNSET, "the monster's waypoints, as digits of the vault's map"),
    INT(rounds, 0, WAYPOINTS_MAX, "0", "or so many waypoints anywhere on the level"),
    BOOL(stays, "false", "or it keeps to its place, and returns there"),
    CHARACTER(hunts, "the mark of a monster that it is set on"),
    REF(carries, "items", UNSET, "what the monster drops"),
    REF(item, "items", UNSET, "a particular item"),
    WORDS(types, ITEM_TYPE_NAMES, UNSET, "a random item of one of these types"),
    DICE(amount, 0, 999, "0", "the size of its stack; 0 for the usual"),
    DICE(enchant, 0, 20, "0", "added to its enchantment, if it is equipment"),
    BOOL(for_sale, "false", "it must be paid for"),
    REF(trap, "traps", UNSET, "a particular trap"),
    {0}}, check_mark, review_marker};
#undef ROW

#define ROW Vault
const Record VAULT_RECORD = {"vault", sizeof(ROW), (const Field[]){
    TEXT(description, 400, UNSET, "its idea, for those who read the data"),
    FOUND_AT,
    {FIELD(ROW, map, FIELD_TEXT, REQUIRED, "rows of marks, all of one length"),
     .max = (VAULT_SIDE_MAX + 1) * VAULT_SIDE_MAX, .is_drawing = true},
    LIST(legend, MARK_RECORD, 64, "marks of its own, which come before the shared ones"),
    REF(wall, "terrain", UNSET, "its walls, if not the region's"),
    REF(floor, "terrain", UNSET, "its floor, if not the region's"),
    INT(certain_at, 0, DEPTH_MAX, "0", "a depth that always has it"),
    INT(every, 0, DEPTH_MAX, "0", "each depth that this divides has one such vault, and no other has"),
    BOOL(hoard, "false", "each of its depths has one such vault, besides the region's number"),
    {0}}, check_vault, review_vault};
#undef ROW

#define ROW SquadMember
static const Record MEMBER = {"member", sizeof(ROW), (const Field[]){
    REF(monster, "monsters", REQUIRED, "its kind"),
    DICE(count, 0, 12, "1", "how many"),
    {0}}, NULL};
#undef ROW

#define ROW Squad
const Record SQUAD_RECORD = {"squad", sizeof(ROW), (const Field[]){
    TEXT(description, 400, UNSET, "its idea, for those who read the data"),
    FOUND_AT,
    REF(leader, "monsters", REQUIRED, "the one who calls its belief to the rest"),
    LIST(members, MEMBER, 8, "the rest, who should be of the leader's faction"),
    WORD(found, STATES, "either", "whether they all sleep"),
    INT(rounds, 0, WAYPOINTS_MAX, "0", "waypoints that they patrol together; with 0 they keep to their clearing"),
    INT(certain_at, 0, DEPTH_MAX, "0", "a depth that always has it"),
    BOOL(early, "false", "it is placed near the entry, on the way to the exit"),
    {0}}, check_squad, review_squad};
#undef ROW

#define ROW Patch
static const Record PATCH = {"patch", sizeof(ROW), (const Field[]){
    REF(terrain, "terrain", REQUIRED, "what it is made of"),
    REF(fringe, "terrain", UNSET, "what surrounds it"),
    WORD(shape, SHAPES, "patch", "a patch lies on the floor; the others cut through walls, and are bridged"),
    DICE(count, 0, 500, "1", "how many to try for"),
    DICE(size, 1, 400, "10", "cells in each; for a river, its width, up to 6"),
    {0}}, NULL, review_patch};
#undef ROW

#define ROW Floorplan
static const Record LAYOUT = {"layout", sizeof(ROW), (const Field[]){
    WORD(generator, GENERATORS, REQUIRED, "what digs it"),
    INT(doors, 0, 100, "0", "percent of doorways that have one"),
    INT(loops, 0, 200, "8", "short cuts to try for, once all is joined"),
    REF(feature, "terrain", UNSET, "the generator's pillars, tombs, pools, moat or nests"),
    REF(fringe, "terrain", UNSET, "what goes with those"),
    LIST(patches, PATCH, 16, "besides the region's"),
    LIST(garrison, MARK_RECORD, 16, "monsters that hold the keep of a fortress, or else any floor"),
    {0}}, NULL, review_layout};
#undef ROW

#define ROW Region
const Record REGION_RECORD = {"region", sizeof(ROW), (const Field[]){
    NAME,
    TEXT(welcome, 150, UNSET, "the message on first entering it"),
    INT(from_depth, 1, DEPTH_MAX, REQUIRED, "it lasts from here until the next begins"),
    INT(width, 41, 256, "71", "of its levels"),
    INT(height, 21, 256, "31", "of its levels"),
    REF(wall, "terrain", REQUIRED, "its walls"),
    REF(floor, "terrain", REQUIRED, "its floors"),
    REF(door, "terrain", REQUIRED, "its doors"),
    REF(bridge, "terrain", UNSET, "what crosses its lakes and rivers, if not the floor"),
    REF(pillar, "terrain", UNSET, "what stands in its squads' clearings, if not the wall"),
    LIST(layouts, LAYOUT, 16, "its depths take these in turn, from a random one; plain rooms if there are none"),
    LIST(patches, PATCH, 16, "grass, water and the like"),
    REFS(daylight, "terrain", 8, "floors that take over on the way to the exit, the nearest to it first"),
    DICE(vaults, 0, REGION_VAULTS_MAX, "1", "vaults to try for, counting those that are certain"),
    DICE(traps, 0, 500, "2", "traps on a level, outside vaults"),
    DICE(squads, 0, LEVEL_SQUADS_MAX, "0", "squads to try for, counting those that are certain; unless it is 0, a vault's monsters of one side are a squad too"),
    DICE(monsters, 0, 500, "8", "stray groups on a level, outside vaults and squads"),
    DICE(items, 0, 500, "5", "items on a level, besides those that are certain"),
    INT(enchanted, 0, 100, "0", "percent of equipment that is found enchanted"),
    DICE(enchant, 1, 20, "1", "by how much"),
    LIST(extras, MARK_RECORD, 16, "more things for each level: gold, patrols, lures"),
    LIST(horde, MARK_RECORD, 16, "monsters that fill the nests of an expanse, or else any floor"),
    BOOL(awake, "false", "no monster is found asleep"),
    BOOL(charts_exit, "false", "the hero knows on arriving where the way on is"),
    {0}}, check_region, review_region};
#undef ROW
/* clang-format on */
