/* Gathers each entry's layers from all the files, then reads the entries. Gathering comes first so
 * that an entry can refer to one that is written later. */
#include "schema/loader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LIKE_DEPTH_MAX = 32 };

static DraftList *find_draft_list(const Loader *loader, const char *name)
{
    for (int32_t i = 0; i < loader->draft_lists.count; i++)
        if (*loader->draft_lists.at[i].section->name == text_lower(*name) &&
            text_same(loader->draft_lists.at[i].section->name, name))
            return &loader->draft_lists.at[i];
    return NULL;
}

/* Returns the key under which `id` is filed, or would be: two ids may share a hash. */
static uint64_t key_of(const DraftList *draft_list, const char *id)
{
    uint64_t key = text_hash(id) | 1;
    for (const Draft *draft;
         (draft = idmap_get(&draft_list->by_id, key)) && !text_same(draft->id, id);)
        key += 2;
    return key;
}

Draft *schema_find_draft(const Loader *loader, const char *section, const char *id)
{
    const DraftList *const draft_list = find_draft_list(loader, section);
    assert(draft_list);
    return idmap_get(&draft_list->by_id, key_of(draft_list, id));
}

Draft *schema_resolve(Loader *loader, const char *section, const Node *name)
{
    Draft *const draft = schema_find_draft(loader, section, name->text);
    if (draft)
        draft->is_named = true;
    if (draft || loader->partial || loader->diagnostics->overflowed)
        return draft;
    const DraftList *const draft_list = find_draft_list(loader, section);
    Choices choices = {{.typed = name->text}};
    for (int32_t i = 0; i < draft_list->drafts.count; i++)
        value_offer(&choices, draft_list->drafts.at[i]->id);
    value_refuse_word(loader, name->place, draft_list->section->record->noun, &choices);
    return NULL;
}

bool schema_is_id(const char *id)
{
    size_t length = 0;
    while (id[length] && strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", text_lower(id[length])))
        length++;
    return length > 0 && length <= ENTRY_ID_MAX && !id[length] && !text_same(id, "none");
}

static Draft *add_draft(Loader *loader, DraftList *draft_list, const Node *node)
{
    if (!schema_is_id(node->key)) {
        diagnostics_add(
            loader->diagnostics, node->key_place,
            "\"%.60s\" cannot be an id; use up to %d letters, digits, _ and -, other than \"none\"",
            node->key, ENTRY_ID_MAX);
        return NULL;
    }
    if (draft_list->drafts.count == SECTION_ENTRIES_MAX) {
        diagnostics_add(loader->diagnostics, node->key_place, "%s may have at most %d entries",
                        draft_list->section->name, SECTION_ENTRIES_MAX);
        return NULL;
    }
    char *const id = arena_text(loader->arena, node->key, strlen(node->key));
    for (char *letter = id; *letter; letter++)
        *letter = text_lower(*letter);
    Draft *const draft = ARENA_NEW(&loader->scratch, Draft, 1);
    draft->id = id;
    draft->section = draft_list->section;
    idmap_put(&draft_list->by_id, key_of(draft_list, id), draft);
    VEC_PUSH(&draft_list->drafts, draft);
    return draft;
}

static bool expect_map(Loader *loader, const Node *node, const char *content)
{
    if (node->kind == NODE_MAP || node->kind == NODE_EMPTY)
        return true;
    if (node->is_null)
        return diagnostics_add(loader->diagnostics, node->place,
                               "expected %s here, not YAML's null; nothing can be deleted",
                               content);
    return diagnostics_add(loader->diagnostics, node->place,
                           "expected %s here, each on a line of its own as \"name: ...\"", content);
}

/* An entry that says `new: true` takes nothing from earlier entries of its id. */
static void read_new(Loader *loader, Draft *draft, const Node *given)
{
    bool is_new = false;
    value_read(loader, &(Field){.key = "new", .type = FIELD_BOOL}, given, &is_new);
    if (!is_new)
        return;
    if (draft->first && loader_in_mod(loader))
        diagnostics_warn(loader->diagnostics, given->key_place,
                         "this %s replaces the \"%s\" of %s; rename it to have both",
                         draft->section->record->noun, draft->id, draft->first->node->place.file);
    draft->is_new = true;
    draft->first = draft->last = NULL;
}

static void add_layer(Loader *loader, DraftList *draft_list, const Node *node, const Node *document)
{
    if (!expect_map(loader, node, "fields"))
        return;
    Draft *draft = idmap_get(&draft_list->by_id, key_of(draft_list, node->key));
    if (!draft)
        draft = add_draft(loader, draft_list, node);
    if (!draft)
        return;
    if (draft->last && draft->last->document == document) {
        diagnostics_add(loader->diagnostics, node->key_place,
                        "\"%s\" is already given on line %d; merge the two, or rename one",
                        draft->id, draft->last->node->key_place.line);
        return;
    }
    const Node *const given_new = draft->section->single ? NULL : node_get(node, "new");
    if (given_new)
        read_new(loader, draft, given_new);
    Layer *const layer = ARENA_NEW(&loader->scratch, Layer, 1);
    *layer = (Layer){node, document, loader->file, NULL};
    *(draft->last ? &draft->last->next : &draft->first) = layer;
    draft->last = layer;
}

static void gather_section(Loader *loader, const Node *node, const Node *document)
{
    DraftList *const draft_list = find_draft_list(loader, node->key);
    if (!draft_list) {
        Choices choices = {{.typed = node->key}};
        for (int32_t i = 0; i < loader->draft_lists.count; i++)
            value_offer(&choices, loader->draft_lists.at[i].section->name);
        value_refuse_word(loader, node->key_place, "section", &choices);
    } else if (draft_list->section->single) {
        add_layer(loader, draft_list, node, document);
    } else if (expect_map(loader, node, "entries by id")) {
        for (const Node *entry = node->first; entry && !loader->diagnostics->overflowed;
             entry = entry->next)
            add_layer(loader, draft_list, entry, document);
    }
}

static void gather(Loader *loader, const Node *documents)
{
    for (const Node *document = documents ? documents->first : NULL; document;
         document = document->next)
        if (expect_map(loader, document, "sections"))
            for (const Node *node = document->first; node && !loader->diagnostics->overflowed;
                 node = node->next)
                gather_section(loader, node, document);
}

/* Those of the entries that it is `like` come first. read_entry() reports a bad `like`. */
static void gather_changes(Loader *loader, const Draft *draft, int32_t *likes_left)
{
    for (const Layer *layer = draft ? draft->first : NULL; layer; layer = layer->next) {
        const Node *const like = node_get(layer->node, "like");
        const Node *const changes = node_get(layer->node, "changes");
        if (like && (*likes_left)-- > 0)
            gather_changes(loader, schema_find_draft(loader, draft->section->name, like->text),
                           likes_left);
        loader->file = layer->file;
        for (const Node *node = changes && changes->kind == NODE_MAP ? changes->first : NULL; node;
             node = node->next) {
            if (text_same(node->key, draft->section->name))
                diagnostics_add(loader->diagnostics, node->key_place, "a %s cannot change %s",
                                draft->section->record->noun, draft->section->name);
            else
                gather_section(loader, node, ARENA_NEW(&loader->scratch, Node, 1));
        }
    }
}

static void lay_out(Loader *loader, const DraftList *draft_list, void *root)
{
    const Section *const section = draft_list->section;
    const size_t size = section->record->size;
    char *values = (char *)root + section->offset;
    if (!section->single) {
        char *const list = values;
        values = arena_take(loader->arena, (size_t)draft_list->drafts.count * size);
        memcpy(list, &(AnyList){values, draft_list->drafts.count}, sizeof(AnyList));
    }
    for (int32_t i = 0; i < draft_list->drafts.count; i++)
        draft_list->drafts.at[i]->value = values + (size_t)i * size;
}

/* The `like` lines that led to the entry being read. */
typedef struct {
    int32_t length;
    const Node *last_in_a_mod; /* NULL if none is */
} LikeChain;

static void read_entry(Loader *loader, Draft *draft, LikeChain chain);

static void copy_model(Loader *loader, Draft *draft, const Node *like, LikeChain chain)
{
    const int32_t file = loader->file;
    Draft *const model = schema_resolve(loader, draft->section->name, like);
    draft->given.all = true; /* if this fails, its missing fields are not news */
    if (!model)
        return;
    if (loader_in_mod(loader))
        chain.last_in_a_mod = like;
    if (model->state == DRAFT_READING || chain.length++ == LIKE_DEPTH_MAX) {
        const Node *const blamed = chain.last_in_a_mod ? chain.last_in_a_mod : like;
        diagnostics_add(loader->diagnostics, blamed->place,
                        "\"like: %s\" leads in a circle, or through more than %d entries",
                        blamed->text, LIKE_DEPTH_MAX);
        return;
    }
    read_entry(loader, model, chain);
    loader->entry = draft;
    loader->file = file;
    memcpy(draft->value, model->value, draft->section->record->size);
    audit_inherit_origins(loader, model, like->key_place);
}

/* Of the entries that come before this one, the id that is most like its own; NULL if none is. */
static const char *find_similar_id(const Loader *loader, const Draft *draft)
{
    const DraftList *const draft_list = find_draft_list(loader, draft->section->name);
    Suggestion suggestion = {.typed = draft->id};
    for (int32_t i = 0; draft_list->drafts.at[i] != draft; i++)
        text_suggest(&suggestion, draft_list->drafts.at[i]->id);
    return suggestion.best;
}

/* A mistyped id makes a new entry, which then lacks its required fields. */
static void refuse_mistyped_id(Loader *loader, Draft *draft, Place place)
{
    const Record *const record = draft->section->record;
    Error keys = {""};
    for (int32_t i = 0; record->fields[i].key; i++)
        if (!record->fields[i].fallback && !draft->given.has[i])
            text_append(keys.text, sizeof keys.text, "%s\"%s\"", *keys.text ? ", " : "",
                        record->fields[i].key);
    if (!*keys.text || loader->partial || loader->diagnostics->overflowed)
        return;
    const char *const similar = find_similar_id(loader, draft);
    if (!similar)
        return;
    diagnostics_add(loader->diagnostics, place,
                    "unknown %s \"%s\"; did you mean \"%s\"? A new one would need %s", record->noun,
                    draft->id, similar, keys.text);
    draft->given.all = true; /* so that they are not reported again */
}

static void read_entry(Loader *loader, Draft *draft, LikeChain chain)
{
    if (draft->state != DRAFT_NEW)
        return;
    draft->state = DRAFT_READING;
    const Section *const section = draft->section;
    loader->entry = draft;
    for (const Layer *layer = draft->first; layer; layer = layer->next) {
        loader->file = layer->file;
        draft->has_mod_values |= loader_in_mod(loader);
        if (layer == draft->first && !section->single)
            audit_note_origin(loader, draft->value, layer->node->key_place);
        const Node *const like = section->single ? NULL : node_get(layer->node, "like");
        if (like)
            copy_model(loader, draft, like, chain);
        field_read_all(loader, section->record, draft->value, layer->node, !section->single,
                       &draft->given);
    }
    if (!section->single && !draft->is_new && !draft->given.all)
        refuse_mistyped_id(loader, draft, draft->last->node->key_place);
    field_finish_record(loader, section->record, draft->value, draft->last->node->key_place,
                        &draft->given);
    if (!section->single)
        memcpy(draft->value, &draft->id, sizeof draft->id);
    draft->state = DRAFT_READ;
}

static void read_draft_lists(Loader *loader, void *root, Place start)
{
    for (int32_t i = 0; i < loader->draft_lists.count; i++)
        lay_out(loader, &loader->draft_lists.at[i], root);
    for (int32_t i = 0; i < loader->draft_lists.count; i++) {
        const DraftList *const draft_list = &loader->draft_lists.at[i];
        const Section *const section = draft_list->section;
        if (section->single && draft_list->drafts.count == 0) {
            loader->entry = ARENA_NEW(&loader->scratch, Draft, 1);
            loader->entry->section = section;
            field_finish_record(loader, section->record, (char *)root + section->offset, start,
                                &(FieldSet){.all = false});
        }
        for (int32_t j = 0; j < draft_list->drafts.count && !loader->diagnostics->overflowed; j++)
            read_entry(loader, draft_list->drafts.at[j], (LikeChain){0});
    }
}

/* A mistyped id also makes a new entry where nothing is required of one. */
static void warn_of_unused_entries(const Loader *loader, const DraftList *draft_list)
{
    for (int32_t i = 0; i < draft_list->drafts.count && !loader->diagnostics->more_warnings; i++) {
        const Draft *const draft = draft_list->drafts.at[i];
        if (draft->is_named || draft->first->file < loader->first_mod)
            continue;
        const char *const similar = find_similar_id(loader, draft);
        diagnostics_warn(loader->diagnostics, draft->first->node->key_place,
                         "nothing names the new %s \"%s\", so it is never used%s",
                         draft_list->section->record->noun, draft->id,
                         similar ? phrase("; did you mean \"%s\"?", similar).text : "");
    }
}

static void loader_free(Loader *loader)
{
    for (int32_t i = 0; i < loader->draft_lists.count; i++) {
        free(loader->draft_lists.at[i].drafts.at);
        idmap_free(&loader->draft_lists.at[i].by_id);
    }
    free(loader->draft_lists.at);
    free(loader->checks.at);
    idmap_free(&loader->origins);
    idmap_free(&loader->tables);
    arena_free(&loader->scratch);
}

/* Sets each of `parsed` to a file's documents, or NULL if it is unreadable. Returns false if there
 * is no point in going on: none of the mods could be read, or they are too large. */
static bool parse_files(Loader *loader, SchemaFiles files, const Node **parsed)
{
    int32_t nodes_left = MOD_NODES_MAX;
    bool any_mod = false;
    for (int32_t i = 0; i < files.count && nodes_left >= 0 && !loader->diagnostics->overflowed;
         i++) {
        const bool is_mod = i >= loader->first_mod;
        parsed[i] = files.at[i].parsed
                        ? files.at[i].parsed
                        : node_parse(&loader->scratch, &files.at[i], is_mod ? &nodes_left : NULL,
                                     loader->diagnostics);
        any_mod |= is_mod && parsed[i];
    }
    return files.mods == 0 || (any_mod && nodes_left >= 0);
}

bool schema_load(const Section *sections, void *root, SchemaFiles files, Arena *arena,
                 Diagnostics *diagnostics)
{
    assert(files.count > 0 && diagnostics->kept.count == 0);
    Loader loader = {
        .arena = arena, .diagnostics = diagnostics, .first_mod = files.count - files.mods};
    const Node **const parsed = ARENA_NEW(&loader.scratch, const Node *, files.count);
    for (const Section *section = sections; section->name; section++)
        VEC_PUSH(&loader.draft_lists, (DraftList){.section = section});
    if (parse_files(&loader, files, parsed)) {
        for (; loader.file < files.count; loader.file++) {
            loader.partial |= !parsed[loader.file];
            gather(&loader, parsed[loader.file]);
        }
        for (const ChosenEntry *it = files.chosen.at;
             it && it < files.chosen.at + files.chosen.count; it++)
            gather_changes(&loader, schema_find_draft(&loader, it->section, it->id),
                           &(int32_t){LIKE_DEPTH_MAX});
        read_draft_lists(&loader, root, parsed[0] ? parsed[0]->place : (Place){"", 1, 1});
    }
    if (diagnostics->kept.count == 0)
        audit_run(&loader, root);
    for (int32_t i = 0; i < loader.draft_lists.count && diagnostics->kept.count == 0; i++)
        if (loader.draft_lists.at[i].section->is_passive)
            warn_of_unused_entries(&loader, &loader.draft_lists.at[i]);
    loader_free(&loader);
    return diagnostics->kept.count == 0;
}
