/* Orders that take many steps: explore, travel, run and rest. A journey gives one Command at a
 * time, and stops for danger, saying why. Main thread only. */
#ifndef PLAYER_JOURNEY_H
#define PLAYER_JOURNEY_H

#include "player/route.h"

enum { NOTICED_SLOTS = 4096 };

/* The monsters seen lately. All zeroes is none. Ids are issued in turn, so few share a slot. */
typedef struct {
    ActorId slots[NOTICED_SLOTS];
} Noticed;

/* Returns whether it is new. */
bool journey_notice(Noticed *noticed, ActorId id);

typedef enum {
    JOURNEY_NONE,
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
    JOURNEY_RUN,
    JOURNEY_REST
} JourneyKind;

/* Why a journey has ended, for programs. docs/agent.md lists the names. */
/* clang-format off */
#define STOP_LIST(X) \
    X(ARRIVED, "arrived") X(DONE, "done") X(SIGHTED, "sighted") X(HUNTED, "hunted") \
    X(HURT, "hurt") X(HINDERED, "hindered") X(EVENT, "event") X(BLOCKED, "blocked") \
    X(DANGER, "danger") X(NO_WAY, "no_way") X(PACK_FULL, "pack_full") X(HOARD, "hoard")
/* clang-format on */

#define STOP_ENUM(upper, name) STOP_##upper,
typedef enum { STOP_LIST(STOP_ENUM) } StopReason;

/* All zeroes is one that is not under way. */
typedef struct {
    JourneyKind kind;
    Point goal;   /* of travel */
    bool partway; /* the goal is only as near to the chosen place as is known */
    Dir dir;      /* of a run */
    int32_t steps;
    int32_t hp; /* at the last step */
    int32_t depth;
    int64_t messages_read;
    uint32_t flanks;    /* what was open on either side, at the last step of a run */
    Phrase why_stopped; /* empty if it simply arrived, or an event says why */
    StopReason stop_reason;
    /* Monsters that have stopped a journey; while they are no threat they do not do so again. */
    Noticed noticed;
    Fled fled; /* its owner keeps it up to date, with fled_observe() */
    Router router;
} Journey;

void journey_free(Journey *journey);
/* `goal` is for travel, `dir` for a run. */
void journey_begin(Journey *journey, const View *view, JourneyKind kind, Point goal, Dir dir);
/* The nearest monster that is after the hero and can get at them, or NULL. Spoils the survey. */
const SeenMonster *journey_threat(Journey *journey, const View *view);
/* Returns false when the journey is over, with `why_stopped` set. */
bool journey_next(Journey *journey, const View *view, Command *command);

#endif
