/* What can be done from the map, and the keys that do it. An action is one line of ACTION_LIST and
 * one row of HANDLERS in actions.c; dispatch, rebinding and help follow. Pure. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "base/error.h"
#include "term/key.h"

enum { ACTION_KEYS_MAX = 4 };

typedef enum { PRESET_VI, PRESET_NUMPAD, PRESET_LAPTOP } Preset;
typedef enum { GROUP_STEPS, GROUP_MOVING, GROUP_ACTING, GROUP_KNOWING, GROUP_GAME } ActionGroup;

/* Its name in the settings, its group, its help, and its keys in the vi, numpad and laptop presets
 * (NULL: as for vi). Moves and runs come first, in the order of Dir. */
/* clang-format off */
#define ACTION_LIST(X) \
    X(NORTH, north, STEPS, "step north", "k Up 8", "8 Up", "w Up") \
    X(EAST, east, STEPS, "step east", "l Right 6", "6 Right", "d Right") \
    X(SOUTH, south, STEPS, "step south", "j Down 2", "2 Down", "x Down") \
    X(WEST, west, STEPS, "step west", "h Left 4", "4 Left", "a Left") \
    X(NORTH_EAST, north_east, STEPS, "step north-east", "u PgUp 9", "9 PgUp", "e PgUp") \
    X(SOUTH_EAST, south_east, STEPS, "step south-east", "n PgDn 3", "3 PgDn", "c PgDn") \
    X(SOUTH_WEST, south_west, STEPS, "step south-west", "b End 1", "1 End", "z End") \
    X(NORTH_WEST, north_west, STEPS, "step north-west", "y Home 7", "7 Home", "q Home") \
    X(RUN_NORTH, run_north, STEPS, "run north", "K Shift-Up", "Shift-Up", "W Shift-Up") \
    X(RUN_EAST, run_east, STEPS, "run east", "L Shift-Right", "Shift-Right", "D Shift-Right") \
    X(RUN_SOUTH, run_south, STEPS, "run south", "J Shift-Down", "Shift-Down", "X Shift-Down") \
    X(RUN_WEST, run_west, STEPS, "run west", "H Shift-Left", "Shift-Left", "A Shift-Left") \
    X(RUN_NORTH_EAST, run_north_east, STEPS, "run north-east", \
      "U Shift-PgUp", "Shift-PgUp", "E Shift-PgUp") \
    X(RUN_SOUTH_EAST, run_south_east, STEPS, "run south-east", \
      "N Shift-PgDn", "Shift-PgDn", "C Shift-PgDn") \
    X(RUN_SOUTH_WEST, run_south_west, STEPS, "run south-west", \
      "B Shift-End", "Shift-End", "Z Shift-End") \
    X(RUN_NORTH_WEST, run_north_west, STEPS, "run north-west", \
      "Y Shift-Home", "Shift-Home", "Q Shift-Home") \
    X(WAIT, wait, MOVING, "wait a turn", ". 5 Centre", "5 . Centre", "s .") \
    X(REST, rest, MOVING, "rest until healed", "Z", "Z -", "y") \
    X(EXPLORE, explore, MOVING, "explore", "o", "o 0", NULL) \
    X(FIGHT, fight, MOVING, "fight nearest foe", "Tab", "Tab +", NULL) \
    X(DESCEND, descend, MOVING, "go down the stairs", ">", NULL, NULL) \
    X(ASCEND, ascend, MOVING, "go up the stairs", "<", NULL, NULL) \
    X(TRAVEL, travel, MOVING, "travel to a place", "G", "G /", NULL) \
    X(CLOSE, close, MOVING, "close a door", "c", NULL, "h") \
    X(PACK, pack, ACTING, "pack", "i", NULL, NULL) \
    X(USE, use, ACTING, "use anything", "a", "u a", "u") \
    X(DRINK, drink, ACTING, "drink", "q", NULL, "b") \
    X(READ, read, ACTING, "read", "r", NULL, NULL) \
    X(EAT, eat, ACTING, "eat", "e", NULL, "n") \
    X(WEAR, wear, ACTING, "wield or wear", "w", NULL, "p") \
    X(PICK_UP, pick_up, ACTING, "pick up or buy", "g ,", NULL, NULL) \
    X(DROP, drop, ACTING, "drop", "d", NULL, "j") \
    X(FIRE, fire, ACTING, "fire", "f", NULL, NULL) \
    X(THROW, throw, ACTING, "throw", "t", NULL, NULL) \
    X(ABILITIES, abilities, ACTING, "abilities", "z", NULL, "k") \
    X(ADVANCE, advance, ACTING, "perk or enchantment", "p", NULL, "P") \
    X(LOOK, look, KNOWING, "look", "x", "l x *", "l") \
    X(SURVEY, survey, KNOWING, "list what is in view", "v", NULL, NULL) \
    X(LEVEL_MAP, level_map, KNOWING, "map of the level", "X", NULL, "M") \
    X(INTENTS, intents, KNOWING, "monsters' plans", "I F3", NULL, NULL) \
    X(LOG, log, KNOWING, "message log", "m", NULL, NULL) \
    X(CHARACTER, character, KNOWING, "character", "@", NULL, NULL) \
    X(DISCOVERIES, discoveries, KNOWING, "discoveries", "\\", NULL, NULL) \
    X(BESTIARY, bestiary, KNOWING, "bestiary", "V", NULL, NULL) \
    X(REAL_TIME, real_time, GAME, "real time on/off", "R", NULL, NULL) \
    X(PAUSE, pause, GAME, "pause real time", "Space", NULL, NULL) \
    X(THREADS, threads, GAME, "THREADS panel", "T F2", NULL, NULL) \
    X(CONSOLE, console, GAME, "thread commands", ":", NULL, NULL) \
    X(OPTIONS, options, GAME, "options", "O", NULL, NULL) \
    X(HELP, help, GAME, "help", "? F1", NULL, NULL) \
    X(SAVE, save, GAME, "save and exit", "S", NULL, NULL) \
    X(ABANDON, abandon, GAME, "abandon the run", "Q", NULL, "Ctrl-Q") \
    X(WIZARD, wizard, GAME, "wizard's tools", "&", NULL, NULL)
/* clang-format on */

#define ACTION_ENUM(upper, ...) ACTION_##upper,
typedef enum { ACTION_LIST(ACTION_ENUM) ACTION_COUNT, ACTION_NONE = ACTION_COUNT } Action;

typedef struct {
    const char *name;
    ActionGroup group;
    const char *help;
    const char *presets[3];
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

extern const char *const GROUP_NAMES[];

typedef struct {
    Key at[ACTION_KEYS_MAX]; /* the rest are K_NONE */
} Keys;

/* No key serves two actions. */
typedef struct {
    Keys of[ACTION_COUNT];
} Keymap;

/* Names with spaces between them, or "none". */
bool keymap_parse_keys(const char *text, Keys *keys, Error *error);
Phrase keymap_keys_text(const Keys *keys);
/* Puts the key first. The last of too many is let go. */
Keys keymap_keys_with(const Keys *keys, Key key);
/* Refuses the few keys that mean the same on every screen. */
bool keymap_may_bind(Key key, Error *error);

Keymap keymap_of(Preset preset);
Action keymap_action(const Keymap *keymap, Key key);
/* The name of its first key, for prompts. */
Phrase keymap_label(const Keymap *keymap, Action action);
/* Gives the action just these keys, taking them from any other. */
void keymap_assign(Keymap *keymap, Action action, Keys keys);
/* Of a key that steps or runs; DIR_NONE for any other. */
Dir keymap_direction(const Keymap *keymap, Key key, bool *runs);

#endif
