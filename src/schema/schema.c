/* Gathers each entry's layers from all the files, then reads the entries. Gathering comes first so
 * that an entry can refer to one that is written later. */
#include "schema/loader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LIKE_DEPTH_MAX = 32 };

static Shelf *find_shelf(const Loader *loader, const char *name)
{
    for (int32_t i = 0; i < loader->shelves.count; i++)
        if (text_same(loader->shelves.at[i].section->name, name))
            return &loader->shelves.at[i];
    return NULL;
}

/* Returns the key under which `id` is filed, or would be: two ids may share a hash. */
static uint64_t key_of(const Shelf *shelf, const char *id)
{
    uint64_t key = text_hash(id) | 1;
    for (const Draft *draft; (draft = idmap_get(&shelf->by_id, key)) && !text_same(draft->id, id);)
        key += 2;
    return key;
}

Draft *loader_resolve(Loader *loader, const char *section, const Node *name)
{
    const Shelf *const shelf = find_shelf(loader, section);
    assert(shelf);
    Draft *const draft = idmap_get(&shelf->by_id, key_of(shelf, name->text));
    if (draft || loader->partial || loader->diagnostics->overflowed)
        return draft;
    Suggestion suggestion = {.typed = name->text};
    Problem all = {""};
    for (int32_t i = 0; i < shelf->drafts.count; i++)
        loader_offer(&suggestion, &all, shelf->drafts.at[i]->id);
    loader_refuse_word(loader, name->place, shelf->section->record->noun, &suggestion, &all);
    return NULL;
}

static bool is_valid_id(const char *id)
{
    size_t length = 0;
    while (id[length] && strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", text_lower(id[length])))
        length++;
    return length > 0 && length <= ENTRY_ID_MAX && !id[length] && !text_same(id, "none");
}

static Draft *add_draft(Loader *loader, Shelf *shelf, const Node *node)
{
    if (!is_valid_id(node->key)) {
        diagnose(
            loader->diagnostics, node->key_place,
            "\"%.60s\" cannot be an id; use up to %d letters, digits, _ and -, other than \"none\"",
            node->key, ENTRY_ID_MAX);
        return NULL;
    }
    if (shelf->drafts.count == SECTION_ENTRIES_MAX) {
        diagnose(loader->diagnostics, node->key_place, "%s may have at most %d entries",
                 shelf->section->name, SECTION_ENTRIES_MAX);
        return NULL;
    }
    char *const id = arena_text(loader->arena, node->key, strlen(node->key));
    for (char *letter = id; *letter; letter++)
        *letter = text_lower(*letter);
    Draft *const draft = ARENA_NEW(&loader->scratch, Draft, 1);
    draft->id = id;
    idmap_put(&shelf->by_id, key_of(shelf, id), draft);
    VEC_PUSH(&shelf->drafts, draft);
    return draft;
}

static bool expect_map(Loader *loader, const Node *node, const char *content)
{
    if (node->kind == NODE_MAP || node->kind == NODE_EMPTY)
        return true;
    return diagnose(loader->diagnostics, node->place,
                    "expected %s here, each on a line of its own as \"name: ...\"", content);
}

static void add_layer(Loader *loader, Shelf *shelf, const Node *node, const Node *document)
{
    if (!expect_map(loader, node, "fields"))
        return;
    Draft *draft = idmap_get(&shelf->by_id, key_of(shelf, node->key));
    if (!draft)
        draft = add_draft(loader, shelf, node);
    if (!draft)
        return;
    if (draft->last && draft->last->document == document) {
        diagnose(loader->diagnostics, node->key_place,
                 "\"%s\" is already given on line %d; merge the two, or rename one", draft->id,
                 draft->last->node->key_place.line);
        return;
    }
    Layer *const layer = ARENA_NEW(&loader->scratch, Layer, 1);
    *layer = (Layer){node, document, NULL};
    *(draft->last ? &draft->last->next : &draft->first) = layer;
    draft->last = layer;
}

static void gather_section(Loader *loader, const Node *node, const Node *document)
{
    Shelf *const shelf = find_shelf(loader, node->key);
    if (!shelf) {
        Suggestion suggestion = {.typed = node->key};
        Problem all = {""};
        for (int32_t i = 0; i < loader->shelves.count; i++)
            loader_offer(&suggestion, &all, loader->shelves.at[i].section->name);
        loader_refuse_word(loader, node->key_place, "section", &suggestion, &all);
    } else if (shelf->section->single) {
        add_layer(loader, shelf, node, document);
    } else if (expect_map(loader, node, "entries by id")) {
        for (const Node *entry = node->first; entry && !loader->diagnostics->overflowed;
             entry = entry->next)
            add_layer(loader, shelf, entry, document);
    }
}

static bool gather(Loader *loader, const Source *source)
{
    const Node *const documents = node_parse(&loader->scratch, source, loader->diagnostics);
    for (const Node *document = documents ? documents->first : NULL; document;
         document = document->next)
        if (expect_map(loader, document, "sections"))
            for (const Node *node = document->first; node && !loader->diagnostics->overflowed;
                 node = node->next)
                gather_section(loader, node, document);
    return documents != NULL;
}

static void lay_out(Loader *loader, const Shelf *shelf, void *root)
{
    const Section *const section = shelf->section;
    const size_t size = section->record->size;
    char *values = (char *)root + section->offset;
    if (!section->single) {
        char *const list = values;
        values = arena_take(loader->arena, (size_t)shelf->drafts.count * size);
        memcpy(list, &(AnyList){values, shelf->drafts.count}, sizeof(AnyList));
    }
    for (int32_t i = 0; i < shelf->drafts.count; i++)
        shelf->drafts.at[i]->value = values + (size_t)i * size;
}

static void read_entry(Loader *loader, const Section *section, Draft *draft, int32_t depth);

static void copy_model(Loader *loader, const Section *section, Draft *draft, const Node *like,
                       int32_t depth)
{
    Draft *const model = loader_resolve(loader, section->name, like);
    draft->given = UINT64_MAX; /* if this fails, its missing fields are not news */
    if (!model)
        return;
    if (model->state == DRAFT_READING || depth == LIKE_DEPTH_MAX) {
        diagnose(loader->diagnostics, like->place,
                 "\"like: %s\" leads in a circle, or through more than %d entries", model->id,
                 LIKE_DEPTH_MAX);
        return;
    }
    read_entry(loader, section, model, depth + 1);
    memcpy(draft->value, model->value, section->record->size);
}

static void read_entry(Loader *loader, const Section *section, Draft *draft, int32_t depth)
{
    if (draft->state != DRAFT_NEW)
        return;
    draft->state = DRAFT_READING;
    const char *const like_key = section->single ? NULL : "like";
    for (const Layer *layer = draft->first; layer; layer = layer->next) {
        const Node *const like = like_key ? node_get(layer->node, like_key) : NULL;
        if (like)
            copy_model(loader, section, draft, like, depth);
        draft->given |= fields_read(loader, section->record, draft->value, layer->node, like_key);
    }
    fields_set_defaults(loader, section->record, draft->value, draft->last->node->key_place,
                        draft->given);
    if (!section->single)
        memcpy(draft->value, &draft->id, sizeof draft->id);
    draft->state = DRAFT_READ;
}

static void read_shelves(Loader *loader, void *root, Place start)
{
    for (int32_t i = 0; i < loader->shelves.count; i++)
        lay_out(loader, &loader->shelves.at[i], root);
    for (int32_t i = 0; i < loader->shelves.count; i++) {
        const Shelf *const shelf = &loader->shelves.at[i];
        const Section *const section = shelf->section;
        if (section->single && shelf->drafts.count == 0)
            fields_set_defaults(loader, section->record, (char *)root + section->offset, start, 0);
        for (int32_t j = 0; j < shelf->drafts.count; j++)
            read_entry(loader, section, shelf->drafts.at[j], 0);
    }
}

static void run_checks(const Loader *loader, const void *root)
{
    for (int32_t i = 0; i < loader->checks.count; i++) {
        const PendingCheck *const check = &loader->checks.at[i];
        const Record *const record = check->record;
        const char *wrong = record->check ? record->check(check->value, root) : NULL;
        Problem problem;
        if (!wrong && record->inspect && !record->inspect(check->value, root, &problem))
            wrong = problem.text;
        if (wrong)
            diagnose(loader->diagnostics, check->place, "%s", wrong);
    }
}

bool schema_load(const Section *sections, void *root, const Source *sources, int32_t source_count,
                 Arena *arena, Diagnostics *diagnostics)
{
    assert(source_count > 0 && diagnostics->kept.count == 0);
    Loader loader = {.arena = arena, .diagnostics = diagnostics};
    for (const Section *section = sections; section->name; section++)
        VEC_PUSH(&loader.shelves, (Shelf){.section = section});
    for (int32_t i = 0; i < source_count; i++)
        loader.partial |= !gather(&loader, &sources[i]);
    read_shelves(&loader, root, (Place){sources[0].name, 1, 1});
    if (diagnostics->kept.count == 0)
        run_checks(&loader, root);

    for (int32_t i = 0; i < loader.shelves.count; i++) {
        free(loader.shelves.at[i].drafts.at);
        idmap_free(&loader.shelves.at[i].by_id);
    }
    free(loader.shelves.at);
    free(loader.checks.at);
    arena_free(&loader.scratch);
    return diagnostics->kept.count == 0;
}
