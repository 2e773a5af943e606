/* What a command would do to the hero, allies and neutrals, as far as the View shows. Every
 * question before an act, the aiming line, the fight key, journeys and the bot ask here. Pure.
 *
 * It covers the act itself, the ground until the hero's next action, and announced attacks. What
 * foes may choose to do meanwhile is threat.h's. A command that the rules would refuse does no
 * harm. */
#ifndef PLAYER_PREDICT_H
#define PLAYER_PREDICT_H

#include "player/command.h"
#include "player/peril.h"

/* Of two harms of one level, the later kind is the one to tell of. */
typedef enum {
    HARM_NONE,
    HARM_ANNOUNCED, /* the victim ends where an announced attack will fall */
    HARM_LOSS,      /* an item is put where it is lost */
    HARM_STAYING,   /* the victim is left in harmful terrain or a cloud */
    HARM_RETURNED,  /* a foe's thorns, or its death, would do harm */
    HARM_COVERED,   /* a new cloud or terrain, or a trap that another springs, covers the victim */
    HARM_STATUS,    /* an effect afflicts the victim */
    HARM_WOUND,     /* a blow, a missile or an effect hurts the victim */
    HARM_FALL,      /* an effect drops the victim to the depth below */
    HARM_LANDING,   /* the victim is moved into harmful terrain, a trap or a cloud */
    HARM_STRAY,     /* a confused step may go astray into harm */
    HARM_STEP,      /* the hero steps into harm */
    HARM_EXPIRY,    /* flight, or another protection, ends before the hero is clear */
} HarmKind;

typedef struct {
    HarmKind kind;
    PerilLevel level;
    const char *name;          /* of the terrain, trap, cloud, status or foe; may be empty */
    const SeenMonster *victim; /* NULL for a hero */
    const char *detail;        /* the status that expires, or the item that is lost */
    const SeenMember *member;  /* the victim, if it is another hero of the party */
} Harm;

/* A prediction follows what happens within this many steps of the hero. */
enum { PREDICT_RADIUS = 2 * HERO_SIGHT_MAX, PREDICT_SIDE = 2 * PREDICT_RADIUS + 1 };

typedef struct {
    Harm harm;        /* the worst that may come of it; PERIL_NONE if there is nothing to ask */
    bool attacks;     /* it strikes or shoots at someone */
    bool risks_other; /* some harm, not always the worst, may fall on an ally or a neutral */
    Point centre;     /* of `covered`: the hero's cell */
    bool covered[PREDICT_SIDE * PREDICT_SIDE];
} Prediction;

/* Harm that the hero is in already, or cannot step away from, counts only if it is deadly or the
 * command is to wait. A journey should stop at PERIL_HARM, and a key should ask at PERIL_SLIGHT. */
Prediction predict_command(const View *view, Command command);
/* Whether its blast, bolt or cloud takes in a cell. */
bool predict_covers(const Prediction *prediction, Point cell);

/* predict_text.c: "The fire would reach your hawk." Empty for HARM_NONE. */
Phrase predict_warning(const Harm *harm);
/* The same, as a question that fits one row. */
Phrase predict_question(const Harm *harm, CommandKind command);

#endif
