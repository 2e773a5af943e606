/* What the hero does in real time when the player gives no command: goes on attacking the foe last
 * attacked, and hits back. It answers with ordinary commands. Main thread only. */
#ifndef PLAYER_AUTO_ATTACK_H
#define PLAYER_AUTO_ATTACK_H

#include "player/command.h"
#include "player/view.h"

/* All zeroes attacks nobody. */
typedef struct {
    ActorId foe;
    int32_t hp;           /* when last seen */
    bool hurt;            /* since the last command, with a hunter in reach */
    GameMs busy_until_ms; /* until then the player may be about to give another command */
} AutoAttack;

/* Call it with every command, before the command is given. Any but an attack ends the attack. */
void auto_attack_note(AutoAttack *attack, const View *view, Command command);
/* Returns false if there is no attack to make. It never takes a step, or an act that would be
 * asked about. */
bool auto_attack_next(AutoAttack *attack, const View *view, Command *command);

#endif
