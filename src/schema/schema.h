/* Reads YAML into C structs through field tables.
 *
 * A field is one struct member and one row, from which parsing, range checks and the default all
 * follow. A file maps section names to entries by id. A later file's entry with a known id changes
 * only the fields it gives, unless it says `new: true`, and `like` copies another entry first.
 * Keys, ids and keywords match in any letter case.
 *
 * Mods are held to more than other files are: see node_parse() and Record.review. That only
 * ever adds errors and warnings. Whatever loads as a mod gives the same values when it is read as
 * an ordinary file, which is how a stored run's own copy is read.
 *
 * What is read lives in the caller's arena. One thread at a time. */
#ifndef SCHEMA_SCHEMA_H
#define SCHEMA_SCHEMA_H

#include "schema/audit.h"
#include "schema/node.h"

enum { SECTION_ENTRIES_MAX = 10000, ENTRY_ID_MAX = 40 };

#define LIST_OF(Type)   \
    struct {            \
        const Type *at; \
        int32_t count;  \
    }

typedef enum {
    FIELD_INT,     /* int32_t, from `min` to `max` */
    FIELD_BOOL,    /* bool */
    FIELD_TEXT,    /* const char *, printable, of `min` to `max` bytes */
    FIELD_GLYPH,   /* Rune, up to `max` */
    FIELD_RGB,     /* uint32_t, from "#rrggbb" */
    FIELD_DICE,    /* Dice, whose rolls lie from `min` to `max` */
    FIELD_WORD,    /* an enum: the place of one of `words` */
    FIELD_WORDS,   /* uint32_t: a bit for each of `words` that is given */
    FIELD_REF,     /* a pointer to an entry of `section`; NULL for "none" */
    FIELD_REFS,    /* LIST_OF(such pointers), of up to `max` */
    FIELD_LIST,    /* LIST_OF(what `record` describes), of up to `max` */
    FIELD_CHANGES, /* bool: whether it gives any. They are sections, read only if the entry is
                      chosen. */
} FieldType;

typedef struct Record Record;

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    /* The default, as it would be written. NULL: the field is required. "": it is left zero. */
    const char *fallback;
    const char *help;
    int32_t min, max;
    const char *const *words; /* ends with NULL */
    const char *section;
    const Record *record;
    const char *resets[2]; /* keys of fields that get their defaults again when this is given */
    bool is_drawing;       /* text whose lines are the rows of a picture */
    bool takes_list;       /* text that may be given as a list, which is joined with spaces */
} Field;

/* The start of a row: the key is the member's name. */
#define FIELD(Type, member, field_type, default_text, help_text)            \
    .key = #member, .offset = offsetof(Type, member), .type = (field_type), \
    .fallback = (default_text), .help = (help_text)

struct Record {
    const char *noun;
    size_t size;
    const Field *fields; /* ends with a row that has no key; at most 128 */
    /* Optional: checks what involves several fields. It runs once everything has been read without
     * error, and returns false after audit_refuse(). */
    bool (*check)(const void *value, const void *root, Audit *audit);
    /* Optional: reports what a mod asks for to no effect. It runs once all checks pass. */
    void (*review)(const void *value, const void *root, Audit *audit);
    bool is_lenient; /* an unknown field is passed over with a warning */
};

typedef struct {
    const char *name;
    const Record *record;
    /* Where the root holds the LIST_OF entries. Each entry begins with `const char *id`. */
    size_t offset;
    bool single; /* the section holds fields, not entries, and the root holds the struct itself */
    bool is_passive; /* an entry does nothing until another names it */
} Section;

/* An entry whose `changes` are laid over all the files, as one more file would be. */
typedef struct {
    const char *section, *id;
} ChosenEntry;

typedef struct {
    const Source *at;
    int32_t count;
    int32_t mods; /* how many of them, at the end, are mods */
    LIST_OF(ChosenEntry)
    chosen; /* in the order to lay them; one that is not there changes nothing */
} SchemaFiles;

/* Whether an entry may have it for an id. */
bool schema_is_id(const char *id);
/* `sections` ends with a row that has no name; `root` starts out zeroed. */
bool schema_load(const Section *sections, void *root, SchemaFiles files, Arena *arena,
                 Diagnostics *diagnostics);

#endif
