/* A predicted harm in words. predict.h declares these. */
#include "player/predict.h"

static Phrase victim_name(const Harm *harm)
{
    const SeenMonster *const victim = harm->victim;
    if (!victim)
        return phrase("%s", harm->member ? harm->member->name : "you");
    return phrase("%s %s", victim->attitude == ATTITUDE_ALLY ? "your" : "the", victim->kind->name);
}

static bool starts_war(const Harm *harm)
{
    return harm->kind == HARM_WOUND && harm->victim && harm->victim->attitude == ATTITUDE_NEUTRAL &&
           harm->victim->faction;
}

Phrase predict_warning(const Harm *harm)
{
    const Phrase victim = victim_name(harm);
    const char *const whom = victim.text;
    const char *const does = harm->level == PERIL_DEADLY ? "could kill" : "would harm";
    if (starts_war(harm))
        return phrase("That could hurt %s, and start a war with %s.", whom,
                      harm->victim->faction->name);
    switch (harm->kind) {
    case HARM_ANNOUNCED:
        return harm->victim || harm->member ? phrase("The announced attack would fall on %s.", whom)
                                            : phrase("The announced attack will land first.");
    case HARM_LOSS:
        return phrase("The %s would be lost in the %s.", harm->detail, harm->name);
    case HARM_STAYING:
    case HARM_STEP:
        return phrase("The %s %s %s.", harm->name, does, whom);
    case HARM_STRAY:
        return phrase("Confused, you may stumble into the %s.", harm->name);
    case HARM_RETURNED:
        return phrase("Striking the %s %s %s.", harm->name, does, whom);
    case HARM_COVERED:
        return phrase("The %s would reach %s.", harm->name, whom);
    case HARM_STATUS:
        return phrase("That would leave %s %s.", whom, harm->name);
    case HARM_WOUND:
        return phrase("That could %s %s.", harm->level == PERIL_DEADLY ? "kill" : "hurt", whom);
    case HARM_FALL:
        return phrase("That would drop %s to the depth below.", whom);
    case HARM_LANDING:
        return phrase("That could land %s in the %s.", whom, harm->name);
    case HARM_EXPIRY:
        return phrase("You will not be %s long enough to get clear of the %s.", harm->detail,
                      harm->name);
    default:
        return (Phrase){""};
    }
}

Phrase predict_question(const Harm *harm, CommandKind command)
{
    if (harm->kind == HARM_STEP)
        return phrase("Step into the %s?%s", harm->name,
                      harm->level == PERIL_DEADLY ? " It could kill you." : "");
    return phrase("%s %s", predict_warning(harm).text,
                  command == COMMAND_STAIRS ? "Take the stairs?" : "Go on?");
}
