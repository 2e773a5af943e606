/* Remembers which line of a mod gave each member its value. */
#include "schema/loader.h"

const Origin *loader_origin(const Loader *loader, const void *member)
{
    return idmap_get(&loader->origins, (uintptr_t)member);
}

static void set_origin(Loader *loader, const void *member, const Origin *origin)
{
    Origin *kept = idmap_get(&loader->origins, (uintptr_t)member);
    if (!origin) {
        if (kept)
            idmap_remove(&loader->origins, (uintptr_t)member);
        return;
    }
    if (!kept) {
        kept = ARENA_NEW(&loader->scratch, Origin, 1);
        idmap_put(&loader->origins, (uintptr_t)member, kept);
    }
    *kept = *origin;
}

void loader_note_origin(Loader *loader, const void *member, Place place)
{
    if (loader_in_mod(loader))
        set_origin(loader, member, &(Origin){place, loader->entry, loader->file, false});
    else if (loader->entry->has_mod_values)
        set_origin(loader, member, NULL);
}

void loader_inherit_origins(Loader *loader, const Draft *model, Place like)
{
    Draft *const entry = loader->entry;
    if (!loader_in_mod(loader) && !model->has_mod_values)
        return;
    entry->has_mod_values = true;
    for (const Field *field = entry->section->record->fields; field->key; field++) {
        const Origin *const from = loader_origin(loader, (char *)model->value + field->offset);
        Origin origin = from ? *from : (Origin){0};
        if (loader_in_mod(loader))
            origin = (Origin){like, entry, loader->file};
        origin.inherited = true;
        set_origin(loader, (char *)entry->value + field->offset, origin.entry ? &origin : NULL);
    }
}
