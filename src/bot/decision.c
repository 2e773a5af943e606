/* What the bot checks before it gives a command. */
#include "bot/decision.h"

#include "player/flight.h"
#include "player/futility.h"
#include "player/predict.h"

static bool is_restrained(const Decision *decision, Dir dir)
{
    const View *const view = decision->view;
    const SeenMonster *const other = view_monster_at(view, point_step(view->hero.at, dir));
    if (other && other->attitude == ATTITUDE_FOE)
        return view->hero.dares_not_attack;
    return decision_has(decision, CONDITION_ROOTED) ||
           (other &&
            (bonus_of_monster(other->kind, &other->statuses).conditions & CONDITION_ROOTED));
}

/* A step or blow that a restraint forbids becomes a wait, since restraints wear off. */
bool decision_do(Decision *decision, Command command)
{
    if (*futility_of(decision->view, &command).text)
        return false;
    const bool waits =
        command.kind == COMMAND_MOVE &&
        (is_restrained(decision, command.dir) ||
         party_holds_ground(decision->view, point_step(decision->view->hero.at, command.dir)));
    decision->command = waits ? (Command){.kind = COMMAND_WAIT} : command;
    return true;
}

/* The bot does not zap or leap past the front rank, which would still be there afterwards. */
bool decision_reaches(const View *view, Command command)
{
    Line line;
    if (!fov_has_line(&view->fov, command.target))
        return false;
    if (command.kind == COMMAND_THROW)
        return flight_reaches(view, command.slot, command.target);
    flight_line(view, view->hero.at, command.target, &line);
    for (int32_t step = 1; step < line.length; step++) {
        const SeenMonster *const between = view_monster_at(view, sight_line_cell(&line, step));
        if (between && between->attitude != ATTITUDE_ALLY)
            return false;
    }
    return !*futility_of(view, &command).text;
}

/* Harm that would come whatever the bot used, and a wound that it can bear, are weighed elsewhere.
 */
bool decision_backfires(const View *view, Command command)
{
    const Harm harm = predict_command(view, command).harm;
    if (harm.victim)
        return harm.victim->attitude == ATTITUDE_NEUTRAL;
    if (harm.kind == HARM_LANDING || harm.kind == HARM_COVERED)
        return harm.level >= PERIL_HARM;
    return harm.level == PERIL_DEADLY && harm.kind != HARM_STAYING;
}
