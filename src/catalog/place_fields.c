/* The fields of regions, vaults, scenes and squads. */
#include "catalog/field_macros.h"
#include "catalog/vault.h"

#define GENERATOR_NAME(upper, lower) #lower,

/* clang-format off */
static const char *const GENERATORS[] = {GENERATOR_LIST(GENERATOR_NAME) NULL};
static const char *const SHAPES[] = {"patch", "lake", "river", NULL};
static const char *const RANDOMS[] = {"monster", "item", "trap", NULL};
static const char *const STATES[] = {"either", "asleep", "awake", NULL};
static const char *const SCENE_TYPES[] = {"scene", "lesson", "puzzle", NULL};

#define CHARACTER(member, help) {FIELD(ROW, member, FIELD_GLYPH, UNSET, help), .max = 0x7e}

#define ROW Marker
const Record MARK_RECORD = {"mark", sizeof(ROW), (const Field[]){
    CHARACTER(mark, "the character that stands for it in a vault's map"),
    TEXT(name, THING_NAME_MAX, UNSET, "what wires call it; several marks may share one"),
    REF(terrain, "terrain", UNSET, "the ground there, if not the floor"),
    WORDS(random, RANDOMS, UNSET, "what is drawn by chance for the depth"),
    INT(chance, 1, 100, "100", "percent of the time that its monster, item or trap is there"),
    INT(deeper, -DEPTH_MAX, DEPTH_MAX, "0", "added to the depth that things are drawn for"),
    DICE(count, 0, 10000, "1", "how many there are, in a region's extras, horde or garrison"),
    REF(monster, "monsters", UNSET, "a particular monster"),
    REF(faction, "factions", UNSET, "a random monster of this faction"),
    INT(bucket, ANY_BUCKET, BUCKET_COUNT - 1, "-1", "a random monster of this bucket"),
    REF(role, "roles", UNSET, "the monster's role"),
    REF(side, "factions", UNSET, "the faction that it fights for, if not its own"),
    INT(iq, OWN_IQ, IQ_MAX, "-1", "its iq; -1 for that of its kind"),
    INT(squad, 0, SCENE_SQUADS_MAX, "0", "in a scene, monsters of one number are a squad; 0 for none"),
    WORD(found, STATES, "either", "whether the monster sleeps"),
    TEXT(route, WAYPOINTS_MAX, UNSET, "the monster's waypoints, as digits of the vault's map"),
    INT(rounds, 0, WAYPOINTS_MAX, "0", "or so many waypoints anywhere on the level"),
    BOOL(stays, "false", "with no route, it keeps to its place and returns there"),
    BOOL(waits, "false", "until it notices a foe, it stands still; a patrol effect starts its route"),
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
     .max = (VAULT_SIDE_MAX + 1) * VAULT_SIDE_MAX, .is_drawing = true, .resets = {"wires"}},
    ROW_OF(legend, FIELD_LIST, UNSET, "marks of its own, which come before the shared ones",
           .record = &MARK_RECORD, .max = LEGEND_MAX, .resets = {"wires"}),
    LIST(wires, WIRE_RECORD, WIRES_MAX, "what its named things do to each other"),
    REF(wall, "terrain", UNSET, "its walls, if not the region's"),
    REF(floor, "terrain", UNSET, "its floor, if not the region's"),
    INT(certain_at, 0, DEPTH_MAX, "0", "a depth that always has it"),
    INT(every, 0, DEPTH_MAX, "0", "each depth that this divides has one such vault, and no other has"),
    BOOL(hoard, "false", "each of its depths has one such vault, besides the region's number"),
    {0}}, check_vault, review_vault};
#undef ROW

#define ROW SceneKind
#define DRAWN(member, ...) ROW_AT(vault.member, member, __VA_ARGS__)
const Record SCENE_RECORD = {"scene", sizeof(ROW), (const Field[]){
    TEXT(name, 40, UNSET, "its title, if not its id"),
    DRAWN(description, FIELD_TEXT, UNSET, "its goal, shown under the map; {feint} stands for that key", .max = EFFECT_TEXT_MAX),
    WORD(type, SCENE_TYPES, "scene", "the title screen lists lessons and puzzles"),
    INT(par, 0, 100000, "0", "the turns in which it can be won; 0 for none"),
    INT(depth, 1, DEPTH_MAX, "1", "the depth whose region it looks like, and that things are drawn for"),
    ROW_AT(hero_class, class, FIELD_REF, UNSET, "the hero's class, unless --class gives one", .section = "classes"),
    INT(hp, 0, 10000, "0", "the hero's health; 0 for that of the class"),
    BOOL(bare, "false", "the hero has none of the class's kit"),
    LIST(kit, KIT_RECORD, 20, "more that the hero starts with"),
    BOOL(mapped, "true", "the hero knows the map from the start"),
    DRAWN(wall, FIELD_REF, UNSET, "its walls, if not the region's", .section = "terrain"),
    DRAWN(floor, FIELD_REF, UNSET, "its floor, if not the region's", .section = "terrain"),
    DRAWN(map, FIELD_TEXT, REQUIRED, "as a vault's, walled all round, with @ for the start; > wins it",
          .max = (SCENE_SIDE_MAX + 1) * SCENE_SIDE_MAX, .is_drawing = true),
    DRAWN(legend, FIELD_LIST, UNSET, "marks of its own, which come before the shared ones", .record = &MARK_RECORD, .max = LEGEND_MAX),
    DRAWN(wires, FIELD_LIST, UNSET, "what its named things do to each other", .record = &WIRE_RECORD, .max = WIRES_MAX),
    {0}}, scene_check_map, review_scene};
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
    BOOL(early, "false", "it is placed near the entry, on the way to the exit, on bare ground"),
    {0}}, check_squad, review_squad};
#undef ROW

#define ROW Ground
const Record GROUND_RECORD = {"ground", sizeof(ROW), (const Field[]){
    TEXT(description, 400, UNSET, "its idea, for those who read the data"),
    FOUND_AT,
    REF(terrain, "terrain", UNSET, "what covers an oval of 7 cells by 5 in a squad's clearing"),
    REF(core, "terrain", UNSET, "what covers the middle of that, where the squad stands"),
    REF(scattered, "terrain", UNSET, "what two single cells become; if it gives way, the ground is only for squads with a heavy member"),
    REF(trap, "traps", UNSET, "one that is set on its terrain, and known from the start"),
    {0}}, check_ground};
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

#define ROW Furniture
static const Record FURNITURE = {"furniture", sizeof(ROW), (const Field[]){
    REF(terrain, "terrain", REQUIRED, "what is laid"),
    REF(on, "terrain", REQUIRED, "what it replaces; nothing is laid unless passes, clear and dark are the same for both"),
    REF(beside, "terrain", UNSET, "what it must be next to, if not just any open ground"),
    DICE(count, 0, 2000, "1", "how many rows of it to try for, spaced apart"),
    DICE(size, 1, 20, "1", "cells in each row"),
    {0}}, NULL};
#undef ROW

#define ROW Floorplan
static const Record LAYOUT = {"layout", sizeof(ROW), (const Field[]){
    WORD(generator, GENERATORS, REQUIRED, "what digs it"),
    INT(doors, 0, 100, "0", "percent of doorways that have one"),
    INT(loops, 0, 200, "8", "short cuts to try for, once all is joined"),
    REF(feature, "terrain", UNSET, "the generator's pillars, tombs, pools, moat, nests or rivers"),
    REF(fringe, "terrain", UNSET, "what goes with those"),
    REF(indoors, "terrain", UNSET, "the floor of its houses, if not the region's"),
    LIST(patches, PATCH, 16, "besides the region's"),
    LIST(garrison, MARK_RECORD, 16, "monsters that hold the keep of a fortress, or else any floor"),
    {0}}, NULL, review_layout};
#undef ROW

#define ROW Region
const Record REGION_RECORD = {"region", sizeof(ROW), (const Field[]){
    NAME,
    TEXT(welcome, 150, UNSET, "the message on first entering it"),
    INT(from_depth, 1, DEPTH_MAX, REQUIRED, "it lasts from here until the next begins"),
    REF(fork_of, "regions", UNSET, "it is the other way through that region's depths, whatever its own from_depth"),
    REF(stairs, "terrain", UNSET, "the signposted stairs that lead to it from a fork"),
    BOOL(exclusive, "false", "its random monsters and squads are those that name it in their regions"),
    INT(width, 41, 256, "71", "of its levels"),
    INT(height, 21, 256, "31", "of its levels"),
    REF(wall, "terrain", REQUIRED, "its walls"),
    REF(floor, "terrain", REQUIRED, "its floors"),
    REF(door, "terrain", REQUIRED, "its doors"),
    REF(bridge, "terrain", UNSET, "what crosses its lakes and rivers, if not the floor"),
    REF(pillar, "terrain", UNSET, "what stands in its squads' clearings, if not the wall"),
    LIST(layouts, LAYOUT, 16, "its depths take these in turn, from a random one; plain rooms if there are none"),
    LIST(patches, PATCH, 16, "grass, water and the like"),
    LIST(furniture, FURNITURE, 16, "torches, casks and the like, which are laid last and block no way"),
    REF(lamp, "colors", UNSET, "the light whose glow lies on the floor round the hero"),
    REFS(daylight, "terrain", 8, "floors that take over on the way to the exit, the nearest to it first"),
    DICE(vaults, 0, REGION_VAULTS_MAX, "1", "vaults to try for, counting those that are certain"),
    DICE(traps, 0, 500, "2", "traps on a level, outside vaults"),
    DICE(squads, 0, LEVEL_SQUADS_MAX, "0", "squads to try for, counting those that are certain; unless it is 0, a vault's monsters of one side are a squad too"),
    DICE(monsters, 0, 500, "8", "stray groups on a level, outside vaults and squads"),
    DICE(items, 0, 500, "5", "items on a level, besides those that are certain"),
    INT(enchanted, 0, 100, "0", "percent of equipment that is found enchanted"),
    DICE(enchant, 1, 20, "1", "by how much"),
    LIST(extras, MARK_RECORD, 16, "more things for each level: gold, patrols, lures"),
    LIST(horde, MARK_RECORD, 16, "monsters that fill the nests of an expanse or the bands of terraces, or else any floor"),
    INT(tide, 0, 256, "0", "foes that come this near the hero, or begin south of the entry, feel where the hero is for good; the hero sees the map and all foes from afar; 0 for no tide"),
    LIST(rearguard, MARK_RECORD, 16, "monsters that begin out of sight, south of the entry"),
    BOOL(awake, "false", "no monster is found asleep"),
    BOOL(charts_exit, "false", "the hero knows on arriving where the way on is"),
    {0}}, check_region, review_region};
#undef ROW
/* clang-format on */
