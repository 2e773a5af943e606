/* The story of a run so far, for its last screen, its morgue file and the scores. */
#ifndef PLAYER_SUMMARY_H
#define PLAYER_SUMMARY_H

#include "catalog/catalog.h"

enum {
    HERO_NAME_SIZE = 64,
    HERO_NAME_RUNES_MAX = 24,
    MOMENTS_MAX = 64,
    BOSSES_MAX = 16,
    CLOSE_CALL_PERCENT = 15,                 /* of full health, or less */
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

/* A boss that was left behind, or died, or both in that order. A depth of 0 means that it did not.
 */
typedef struct {
    const MonsterKind *kind;
    int32_t passed_at, slain_at;
} BossFate;

/* The least health that the hero has lived through, if that was a close call. */
typedef struct {
    int32_t hp, depth; /* both 0 if there has been none */
    Phrase cause;
} CloseCall;

typedef struct {
    char name[HERO_NAME_SIZE];
    uint64_t seed;
    Outcome outcome;
    Phrase cause;          /* of death: "a goblin" */
    Phrase killer_thought; /* empty unless a monster did it */
    bool unranked;         /* the workers were tampered with, or a wizard played */
    bool wizard;
    int32_t deepest, kills, gold_found;
    const Region *route[DEPTH_MAX]; /* the regions, in the order first entered */
    int32_t route_count;
    KillCount kill_counts[SUMMARY_KINDS_MAX];
    int32_t kill_kinds;
    const MonsterKind *met[SUMMARY_KINDS_MAX]; /* in the order first seen */
    int32_t met_count;
    Discovery discoveries[DISCOVERIES_MAX];
    int32_t discovery_count;
    Moment moments[MOMENTS_MAX];
    int32_t moment_count;
    BossFate bosses[BOSSES_MAX];
    int32_t boss_count;
    CloseCall closest_call;
} Summary;

/* Any printable text of up to HERO_NAME_RUNES_MAX characters will do for a name. */
bool summary_check_name(const char *name, Error *error);
/* "won", "died", "abandoned"; NULL while the run goes on. */
const char *summary_outcome_name(Outcome outcome);
/* "killed by a goblin". */
Phrase summary_fate(Outcome outcome, const char *cause);
void summary_enter(Summary *summary, const Region *region);
/* The region that the route has taken through a depth; NULL if it has not been entered. */
const Region *summary_region(const Summary *summary, const Catalog *catalog, int32_t depth);
void summary_add_kill(Summary *summary, const MonsterKind *kind);
/* Notes that a boss has died at a depth, or else that the hero has gone on from there without that.
 */
void summary_note_boss(Summary *summary, const MonsterKind *kind, int32_t depth, bool slain);
void summary_meet(Summary *summary, const MonsterKind *kind);
/* When full, the latest is replaced: the beginning and the end matter most. */
void summary_add_moment(Summary *summary, Moment moment);
/* A hash takes in only what the rules decide: no name, and no wording. */
void summary_archive(Archive *archive, const Catalog *catalog, Summary *summary);

#endif
