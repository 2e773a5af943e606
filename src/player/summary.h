/* The story of a run so far, for its last screen, its morgue file and the scores. */
#ifndef PLAYER_SUMMARY_H
#define PLAYER_SUMMARY_H

#include "catalog/catalog.h"

enum {
    HERO_NAME_SIZE = 64,
    HERO_NAME_RUNES_MAX = 24,
    MOMENTS_MAX = 64,
    SUMMARY_KINDS_MAX = SECTION_ENTRIES_MAX, /* every kind of monster that a catalog can hold */
};

typedef enum { OUTCOME_NONE, OUTCOME_WON, OUTCOME_DIED, OUTCOME_ABANDONED } Outcome;

typedef struct {
    int32_t turn, depth;
    Phrase what;
} Moment;

typedef struct {
    const MonsterKind *kind;
    int32_t count;
} KillCount;

/* What an item that has been identified used to look like. */
typedef struct {
    const ItemKind *kind, *guise;
} Discovery;

typedef struct {
    char name[HERO_NAME_SIZE];
    uint64_t seed;
    Outcome outcome;
    Phrase cause;          /* of death: "a goblin" */
    Phrase killer_thought; /* empty unless a monster did it */
    bool unranked;         /* the workers were tampered with, or a wizard played */
    bool wizard;
    int32_t deepest, kills;
    KillCount kill_counts[SUMMARY_KINDS_MAX];
    int32_t kill_kinds;
    const MonsterKind *met[SUMMARY_KINDS_MAX]; /* in the order first seen */
    int32_t met_count;
    Discovery discoveries[DISCOVERIES_MAX];
    int32_t discovery_count;
    Moment moments[MOMENTS_MAX];
    int32_t moment_count;
} Summary;

/* Any printable text of up to HERO_NAME_RUNES_MAX characters will do for a name. */
bool summary_check_name(const char *name, Error *error);
/* "won", "died", "abandoned"; NULL while the run goes on. */
const char *summary_outcome_name(Outcome outcome);
/* "killed by a goblin". */
Phrase summary_fate(Outcome outcome, const char *cause);
void summary_add_kill(Summary *summary, const MonsterKind *kind);
void summary_meet(Summary *summary, const MonsterKind *kind);
/* When full, the latest is replaced: the beginning and the end matter most. */
void summary_add_moment(Summary *summary, Moment moment);
/* A hash takes in only what the rules decide: no name, and no wording. */
void summary_archive(Archive *archive, const Catalog *catalog, Summary *summary);

#endif
