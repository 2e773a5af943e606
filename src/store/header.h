/* The two records that a game can be made from. A header holds what a run began with: its seed,
 * class and catalog. A state holds a whole saved game. Every journal and checkpoint opens with the
 * header, so each can be read alone. */
#ifndef STORE_HEADER_H
#define STORE_HEADER_H

#include "game/game.h"
#include "store/records.h"

typedef struct {
    uint64_t run_id;
    int64_t began; /* seconds since 1970 */
    int32_t rules_version;
    uint64_t seed;
    char class_id[ENTRY_ID_MAX + 1];
    char scene_id[ENTRY_ID_MAX + 1]; /* empty for the dungeon */
    char name[HERO_NAME_SIZE];
    int32_t built_in; /* how many of the catalog's sources are the game's own; the rest are mods */
    Variant variant;  /* as read from a file; header_put() writes the catalog's */
} RunHeader;

/* For a game that starts now. */
RunHeader header_of_new_run(const Game *game);
/* Appends the file's head, and a record with the header and the catalog's sources. */
void header_put(Bytes *out, const RunHeader *header, const Catalog *catalog);
/* Returns the run's own catalog, which the caller frees; or NULL, saying why. `too_new` is set
 * if the cause is not damage but a newer format. */
Catalog *header_get(const RecordFile *file, RunHeader *header, bool *too_new, Error *error);
/* Reads the header without its catalog. Returns false if it is not sound. */
bool header_peek(const RecordFile *file, RunHeader *header);
/* The mods among the run's sources. */
Sources header_mods(const RunHeader *header, const Catalog *catalog);
/* The game as it was before any input. */
Game *header_begin_game(const RunHeader *header, GameHost host);

/* A state record holds a whole game, and where its journal stood when it was taken. */
typedef struct {
    int32_t rules_version;
    int32_t journal_offset;
} StateMark;

/* `saved` is from game_save(). Returns false, adding nothing, if it is too large to read back. */
bool header_put_state(Bytes *out, int32_t journal_offset, const Bytes *saved);
Game *header_get_state(const StoredRecord *record, GameHost host, StateMark *mark, bool *too_new,
                       Error *error);

#endif
