/* What reading entries, reading fields and checking them share. Private to schema/. */
#ifndef SCHEMA_LOADER_H
#define SCHEMA_LOADER_H

#include "base/idmap.h"
#include "schema/schema.h"

typedef LIST_OF(void) AnyList;

/* What one document gives of an entry. */
typedef struct Layer Layer;
struct Layer {
    const Node *node;
    const Node *document;
    int32_t file; /* an index into SchemaFiles.at */
    Layer *next;
};

typedef enum { DRAFT_NEW, DRAFT_READING, DRAFT_READ } DraftState;

enum { RECORD_FIELDS_MAX = 128 };

/* Some of a record's fields, by their place in its table. */
typedef struct {
    bool has[RECORD_FIELDS_MAX];
    bool all; /* after an error, so that none is reported as missing */
} FieldSet;

/* An entry while it is being put together. */
typedef struct {
    const char *id;
    const Section *section;
    Layer *first, *last;
    DraftState state;
    FieldSet given;      /* the fields that have a value */
    bool has_mod_values; /* some of its members may have an Origin */
    bool is_new;         /* it says `new: true` */
    bool is_named;       /* another entry refers to it */
    void *value;
} Draft;

typedef struct {
    const Section *section;
    VEC_OF(Draft *) drafts;
    IdMap by_id;
} DraftList;

/* Where a mod gave a member its value. A member that has its built-in value has no origin. */
typedef struct {
    Place place;
    const Draft *entry;
    int32_t file;
    bool inherited; /* through `like` */
} Origin;

typedef struct {
    const Record *record;
    const void *value;
    Place place;
    const Draft *entry; /* the value itself, or the entry in whose list it is */
} PendingCheck;

typedef struct {
    Arena *arena;  /* what is read */
    Arena scratch; /* what is needed only while reading */
    Diagnostics *diagnostics;
    int32_t first_mod;
    bool partial; /* a file was unreadable, and may hold what the others seem to lack */
    VEC_OF(DraftList) draft_lists;
    VEC_OF(PendingCheck) checks;
    IdMap origins; /* by the member's address */
    IdMap tables;  /* field.c's index of each record, by the record's address */

    Draft *entry; /* being read */
    int32_t file; /* of the layer being read */
} Loader;

/* The words that were allowed where an unknown one was typed. */
typedef struct {
    Suggestion nearest;
    Error all; /* as many as fit */
} Choices;

static inline bool loader_in_mod(const Loader *loader)
{
    return loader->file >= loader->first_mod;
}

/* schema.c */
/* NULL if the section has no such entry. */
Draft *schema_find_draft(const Loader *loader, const char *section, const char *id);
/* Finds the entry that `name` names, or says what is wrong and returns NULL. */
Draft *schema_resolve(Loader *loader, const char *section, const Node *name);

/* field.c */
/* Adds each field that `map` gives to `given`. An entry's `like` and `new` are skipped. */
void field_read_all(Loader *loader, const Record *record, void *value, const Node *map,
                    bool is_entry, FieldSet *given);
/* Sets the defaults of the fields that are not among `given`, and queues the record's checks. */
void field_finish_record(Loader *loader, const Record *record, void *value, Place place,
                         const FieldSet *given);

/* value.c */
/* Reads `node` into the member of `value` that `field` describes. */
void value_read(Loader *loader, const Field *field, const Node *node, void *value);
/* The size of a member of this type. */
size_t value_size(FieldType type);
void value_offer(Choices *choices, const char *word);
/* Says that the typed word is none of those offered, and gives the likeliest or else a list. */
void value_refuse_word(Loader *loader, Place place, const char *noun, const Choices *choices);

/* audit.c */
/* The layer being read gives this member, at `place`. */
void audit_note_origin(Loader *loader, const void *member, Place place);
/* The layer being read copies `model`, at `like`. */
void audit_inherit_origins(Loader *loader, const Draft *model, Place like);
/* Runs every check and, if they pass and there are mods, every review. */
void audit_run(const Loader *loader, const void *root);

#endif
