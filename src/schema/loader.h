/* What reading entries and reading fields share. Private to schema/. */
#ifndef SCHEMA_LOADER_H
#define SCHEMA_LOADER_H

#include "base/idmap.h"
#include "schema/schema.h"

typedef LIST_OF(void) AnyList;

/* One file's say on an entry. */
typedef struct Layer Layer;
struct Layer {
    const Node *node;
    const Node *document;
    Layer *next;
};

typedef enum { DRAFT_NEW, DRAFT_READING, DRAFT_READ } DraftState;

/* An entry while it is being put together. */
typedef struct {
    const char *id;
    Layer *first, *last;
    DraftState state;
    uint64_t given; /* a bit for each field that has a value */
    void *value;
} Draft;

typedef struct {
    const Section *section;
    VEC_OF(Draft *) drafts;
    IdMap by_id;
} Shelf;

typedef struct {
    const Record *record;
    const void *value;
    Place place;
} PendingCheck;

typedef struct {
    Arena *arena;  /* what is read */
    Arena scratch; /* nodes and drafts */
    Diagnostics *diagnostics;
    bool partial; /* a file was unreadable, and may hold what the others seem to lack */
    VEC_OF(Shelf) shelves;
    VEC_OF(PendingCheck) checks;
} Loader;

/* schema.c: finds the entry that `name` names, or says what is wrong and returns NULL. */
Draft *loader_resolve(Loader *loader, const char *section, const Node *name);

/* field.c */
void fields_set_defaults(Loader *loader, const Record *record, void *value, Place place,
                         uint64_t given);
/* Returns a bit for each field that `map` gives. `extra_key` is passed over; it may be NULL. */
uint64_t fields_read(Loader *loader, const Record *record, void *value, const Node *map,
                     const char *extra_key);
/* Says that `suggestion` did not match, with the likeliest word or else the start of `all`. */
bool loader_refuse_word(Loader *loader, Place place, const char *noun, const Suggestion *suggestion,
                        const Problem *all);
/* Offers a word to `suggestion` and lists it in `all`. */
void loader_offer(Suggestion *suggestion, Problem *all, const char *word);

#endif
