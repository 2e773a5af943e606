#include "schema/audit.h"

#include "schema/loader.h"

struct Audit {
    const Loader *loader;
    const PendingCheck *check;
    const Origin *suspect; /* the likeliest of those given to audit_suspect() */
};

typedef enum { FINDING_ERROR, FINDING_WARNING } Finding;

static const Origin *origin_of(const Loader *loader, const void *member)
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

void audit_note_origin(Loader *loader, const void *member, Place place)
{
    if (loader_in_mod(loader))
        set_origin(loader, member, &(Origin){place, loader->entry, loader->file, false});
    else if (loader->entry->has_mod_values)
        set_origin(loader, member, NULL);
}

void audit_inherit_origins(Loader *loader, const Draft *model, Place like)
{
    Draft *const entry = loader->entry;
    if (!loader_in_mod(loader) && !model->has_mod_values)
        return;
    entry->has_mod_values = true;
    for (const Field *field = entry->section->record->fields; field->key; field++) {
        const Origin *const from = origin_of(loader, (char *)model->value + field->offset);
        Origin origin = from ? *from : (Origin){0};
        if (loader_in_mod(loader))
            origin = (Origin){like, entry, loader->file};
        origin.inherited = true;
        set_origin(loader, (char *)entry->value + field->offset, origin.entry ? &origin : NULL);
    }
}

static const Origin *likelier(const Origin *first, const Origin *second)
{
    if (!first || !second)
        return first ? first : second;
    if (first->file != second->file)
        return first->file > second->file ? first : second;
    return first->inherited && !second->inherited ? second : first;
}

void audit_suspect(Audit *audit, const void *member)
{
    audit->suspect = likelier(audit->suspect, origin_of(audit->loader, member));
}

bool audit_is_written(const Audit *audit, const void *member)
{
    const Origin *const origin = origin_of(audit->loader, member);
    return origin && !origin->inherited;
}

bool audit_is_newer(const Audit *audit, const void *member, const void *other)
{
    if (!audit_is_written(audit, member))
        return false;
    return !audit_is_written(audit, other) ||
           origin_of(audit->loader, other)->file < origin_of(audit->loader, member)->file;
}

static void report(Audit *audit, Finding finding, Suspects suspects, Error error)
{
    const Origin *origin = NULL;
    for (; *suspects; suspects++)
        origin = likelier(origin, origin_of(audit->loader, *suspects));
    origin = likelier(origin, audit->suspect);
    audit->suspect = NULL;
    if (!origin && finding == FINDING_WARNING)
        return;
    const PendingCheck *const check = audit->check;
    if (origin && origin->entry != check->entry && !check->entry->section->single)
        error_set(&error, "in the %s \"%s\", %s", check->entry->section->record->noun,
                  check->entry->id, error.text);
    if (finding == FINDING_WARNING)
        diagnostics_warn(audit->loader->diagnostics, origin->place, "%s", error.text);
    else
        diagnostics_add(audit->loader->diagnostics, origin ? origin->place : check->place, "%s",
                        error.text);
}

bool audit_refuse(Audit *audit, Suspects suspects, const char *format, ...)
{
    Error error;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    report(audit, FINDING_ERROR, suspects, error);
    return false;
}

void audit_warn(Audit *audit, Suspects suspects, const char *format, ...)
{
    Error error;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    report(audit, FINDING_WARNING, suspects, error);
}

void audit_deny(Audit *audit, Suspects suspects, const char *format, ...)
{
    Error error;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    report(audit, audit_is_written(audit, *suspects) ? FINDING_ERROR : FINDING_WARNING, suspects,
           error);
}

void audit_run(const Loader *loader, const void *root)
{
    const Diagnostics *const diagnostics = loader->diagnostics;
    for (int32_t i = 0; i < loader->checks.count && !diagnostics->overflowed; i++) {
        const PendingCheck *const check = &loader->checks.at[i];
        if (check->record->check)
            check->record->check(check->value, root, &(Audit){loader, check});
    }
    if (diagnostics->kept.count > 0 || loader->origins.count == 0)
        return;
    for (int32_t i = 0; i < loader->checks.count && !diagnostics->overflowed; i++) {
        const PendingCheck *const check = &loader->checks.at[i];
        if (check->record->review)
            check->record->review(check->value, root, &(Audit){loader, check});
    }
}
