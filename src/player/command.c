#include "player/command.h"

#define INFO(kind, number, verb, takes, flags, ...) [number] = {ARGUMENT_##takes, flags},
const CommandInfo COMMANDS[COMMAND_KIND_COUNT] = {COMMAND_LIST(INFO)};

#define BIT(kind, number, ...) | UINT64_C(1) << (number)
_Static_assert((0 COMMAND_LIST(BIT)) == (UINT64_C(1) << COMMAND_KIND_COUNT) - 1,
               "Give a new command the next unused number.");
_Static_assert(COMMAND_WAIT == 0 && COMMAND_MOVE == 1 && COMMAND_PICK_UP == 2 &&
                   COMMAND_DROP == 3 && COMMAND_USE == 4 && COMMAND_THROW == 5 &&
                   COMMAND_STAIRS == 6 && COMMAND_CLOSE == 7 && COMMAND_ABANDON == 8 &&
                   COMMAND_ABILITY == 9 && COMMAND_PERK == 10 && COMMAND_ENCHANT == 11 &&
                   COMMAND_WIZARD == 12 && COMMAND_WIZARD_REVEAL == 13 &&
                   COMMAND_WIZARD_SPAWN == 14 && COMMAND_WIZARD_ERASE == 15 &&
                   COMMAND_WIZARD_TELEPORT == 16 && COMMAND_WIZARD_SET_IQ == 17 &&
                   COMMAND_WIZARD_NOTARGET == 18 && COMMAND_WIZARD_GIVE == 19 &&
                   COMMAND_WIZARD_DEPTH == 20,
               "Released journals store these numbers: put the old number back.");
