/* What can be done from the map, and the keys that do it. An action is one row of ACTION_LIST;
 * dispatch, rebinding and help follow. Pure. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "base/error.h"
#include "term/key.h"

enum { ACTION_KEYS_MAX = 4 };

typedef enum { PRESET_VI, PRESET_NUMPAD, PRESET_LAPTOP } Preset;
typedef enum { GROUP_STEPS, GROUP_MOVING, GROUP_ACTING, GROUP_KNOWING, GROUP_GAME } ActionGroup;

/* Its name in the settings, its group, its help, its keys in the vi, numpad and laptop presets
 * (NULL: as for vi), and its handler in actions.c with an argument. Moves and runs come first, in
 * the order of Dir. */
/* clang-format off */
#define ACTION_LIST(X) \
    X(NORTH, north, STEPS, "step north", "k Up 8", "8 Up", "w Up", step, DIR_N) \
    X(EAST, east, STEPS, "step east", "l Right 6", "6 Right", "d Right", step, DIR_E) \
    X(SOUTH, south, STEPS, "step south", "j Down 2", "2 Down", "x Down", step, DIR_S) \
    X(WEST, west, STEPS, "step west", "h Left 4", "4 Left", "a Left", step, DIR_W) \
    X(NORTH_EAST, north_east, STEPS, "step north-east", "u PgUp 9", "9 PgUp", "e PgUp", \
      step, DIR_NE) \
    X(SOUTH_EAST, south_east, STEPS, "step south-east", "n PgDn 3", "3 PgDn", "c PgDn", \
      step, DIR_SE) \
    X(SOUTH_WEST, south_west, STEPS, "step south-west", "b End 1", "1 End", "z End", step, DIR_SW) \
    X(NORTH_WEST, north_west, STEPS, "step north-west", "y Home 7", "7 Home", "q Home", \
      step, DIR_NW) \
    X(RUN_NORTH, run_north, STEPS, "run north", "K Shift-Up", "Shift-Up", "W Shift-Up", \
      run, DIR_N) \
    X(RUN_EAST, run_east, STEPS, "run east", "L Shift-Right", "Shift-Right", "D Shift-Right", \
      run, DIR_E) \
    X(RUN_SOUTH, run_south, STEPS, "run south", "J Shift-Down", "Shift-Down", "X Shift-Down", \
      run, DIR_S) \
    X(RUN_WEST, run_west, STEPS, "run west", "H Shift-Left", "Shift-Left", "A Shift-Left", \
      run, DIR_W) \
    X(RUN_NORTH_EAST, run_north_east, STEPS, "run north-east", \
      "U Shift-PgUp", "Shift-PgUp", "E Shift-PgUp", run, DIR_NE) \
    X(RUN_SOUTH_EAST, run_south_east, STEPS, "run south-east", \
      "N Shift-PgDn", "Shift-PgDn", "C Shift-PgDn", run, DIR_SE) \
    X(RUN_SOUTH_WEST, run_south_west, STEPS, "run south-west", \
      "B Shift-End", "Shift-End", "Z Shift-End", run, DIR_SW) \
    X(RUN_NORTH_WEST, run_north_west, STEPS, "run north-west", \
      "Y Shift-Home", "Shift-Home", "Q Shift-Home", run, DIR_NW) \
    X(WAIT, wait, MOVING, "wait a turn", ". 5 Centre", "5 . Centre", "s .", \
      give_command, COMMAND_WAIT) \
    X(REST, rest, MOVING, "rest until healed", "Z", "Z -", "y", begin_journey, JOURNEY_REST) \
    X(EXPLORE, explore, MOVING, "explore", "o", "o 0", NULL, begin_journey, JOURNEY_EXPLORE) \
    X(FIGHT, fight, MOVING, "fight nearest foe", "Tab", "Tab +", NULL, fight, 0) \
    X(DESCEND, descend, MOVING, "go down the stairs", ">", NULL, NULL, take_stairs, LEADS_DOWN) \
    X(ASCEND, ascend, MOVING, "go up the stairs", "<", NULL, NULL, take_stairs, LEADS_UP) \
    X(TRAVEL, travel, MOVING, "travel to a place", "G", "G /", NULL, choose_goal, 0) \
    X(CLOSE, close, MOVING, "close a door", "c", NULL, "h", close_door, 0) \
    X(PEEK, peek, MOVING, "peek: door, corner", "P", NULL, ";", peek, 0) \
    X(PACK, pack, ACTING, "pack", "i", NULL, NULL, list_pack, PACK_BROWSE) \
    X(USE, use, ACTING, "use anything", "a", "u a", "u", list_usable, USABLE) \
    X(DRINK, drink, ACTING, "drink", "q", NULL, "b", list_usable, ONLY(ITEM_POTION)) \
    X(READ, read, ACTING, "read", "r", NULL, NULL, list_usable, ONLY(ITEM_SCROLL)) \
    X(EAT, eat, ACTING, "eat", "e", NULL, "n", list_usable, ONLY(ITEM_FOOD)) \
    X(WEAR, wear, ACTING, "wield or wear", "w", NULL, "p", list_usable, EQUIPMENT) \
    X(PICK_UP, pick_up, ACTING, "pick up or buy", "g ,", NULL, NULL, pick_up, 0) \
    X(PAY, pay, ACTING, "bribe or hire", "$", NULL, NULL, open_screen, SCREEN_PAY) \
    X(DROP, drop, ACTING, "drop", "d", NULL, "j", list_pack, PACK_DROP) \
    X(FIRE, fire, ACTING, "fire", "f", NULL, NULL, fire, 0) \
    X(THROW, throw, ACTING, "throw", "t", NULL, NULL, list_pack, PACK_THROW) \
    X(FEINT, feint, ACTING, "feint", "F", NULL, NULL, feint, 0) \
    X(ABILITIES, abilities, ACTING, "abilities", "z", NULL, "k", open_screen, SCREEN_ABILITIES) \
    X(ADVANCE, advance, ACTING, "perk or enchantment", "p", NULL, "P", choose_advance, 0) \
    X(LOOK, look, KNOWING, "look", "x", "l x *", "l", look, 0) \
    X(SURVEY, survey, KNOWING, "list what is in view", "v", NULL, NULL, \
      open_screen, SCREEN_SURVEY) \
    X(LEVEL_MAP, level_map, KNOWING, "map of the level", "X", NULL, "M", \
      open_screen, SCREEN_LEVEL) \
    X(INTENTS, intents, KNOWING, "monsters' plans", "I F3", NULL, NULL, toggle, false) \
    X(LOG, log, KNOWING, "message log", "m", NULL, NULL, open_screen, SCREEN_LOG) \
    X(CHARACTER, character, KNOWING, "character", "@", NULL, NULL, open_screen, SCREEN_CHARACTER) \
    X(DISCOVERIES, discoveries, KNOWING, "discoveries", "\\", NULL, NULL, \
      open_screen, SCREEN_DISCOVERIES) \
    X(BESTIARY, bestiary, KNOWING, "bestiary", "V", NULL, NULL, open_screen, SCREEN_BESTIARY) \
    X(REAL_TIME, real_time, GAME, "real time on/off", "R", NULL, NULL, \
      make_request, REQUEST_TOGGLE_REAL_TIME) \
    X(PAUSE, pause, GAME, "pause real time", "Space", NULL, NULL, \
      make_request, REQUEST_TOGGLE_PAUSE) \
    X(THREADS, threads, GAME, "THREADS panel", "T F2", NULL, NULL, toggle, true) \
    X(CONSOLE, console, GAME, "thread commands", ":", NULL, NULL, open_screen, SCREEN_CONSOLE) \
    X(CHAT, chat, GAME, "talk to the party", "\"", NULL, NULL, chat_or_ping, COMMAND_SAY) \
    X(PING, ping, GAME, "mark a place", "'", NULL, NULL, chat_or_ping, COMMAND_PING) \
    X(OPTIONS, options, GAME, "options", "O", NULL, NULL, open_screen, SCREEN_OPTIONS) \
    X(HELP, help, GAME, "help", "? F1", NULL, NULL, open_screen, SCREEN_HELP) \
    X(SAVE, save, GAME, "save and exit", "S", NULL, NULL, leave, false) \
    X(RESTART, restart, GAME, "reload the scene", "F5 Ctrl-R", NULL, NULL, restart, 0) \
    X(ABANDON, abandon, GAME, "abandon the run", "Q", NULL, "Ctrl-Q", leave, true) \
    X(WIZARD, wizard, GAME, "wizard's tools", "&", NULL, NULL, wizard, 0)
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
