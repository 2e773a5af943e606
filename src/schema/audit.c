#include "schema/audit.h"

#include "schema/loader.h"

struct Audit {
    const Loader *loader;
    const PendingCheck *check;
    const Origin *suspect; /* the likeliest of those given to audit_suspect() */
};

typedef enum { FINDING_ERROR, FINDING_WARNING } Finding;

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
    audit->suspect = likelier(audit->suspect, loader_origin(audit->loader, member));
}

bool audit_is_written(const Audit *audit, const void *member)
{
    const Origin *const origin = loader_origin(audit->loader, member);
    return origin && !origin->inherited;
}

bool audit_is_newer(const Audit *audit, const void *member, const void *other)
{
    if (!audit_is_written(audit, member))
        return false;
    return !audit_is_written(audit, other) ||
           loader_origin(audit->loader, other)->file < loader_origin(audit->loader, member)->file;
}

PRINTF_LIKE(4, 0)
static void report(Audit *audit, Finding finding, Suspects suspects, const char *format,
                   va_list args)
{
    const Origin *origin = NULL;
    for (; *suspects; suspects++)
        origin = likelier(origin, loader_origin(audit->loader, *suspects));
    origin = likelier(origin, audit->suspect);
    audit->suspect = NULL;
    if (!origin && finding == FINDING_WARNING)
        return;
    const PendingCheck *const check = audit->check;
    Error error;
    text_vformat(error.text, sizeof error.text, format, args);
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
    va_list args;
    va_start(args, format);
    report(audit, FINDING_ERROR, suspects, format, args);
    va_end(args);
    return false;
}

void audit_warn(Audit *audit, Suspects suspects, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    report(audit, FINDING_WARNING, suspects, format, args);
    va_end(args);
}

void audit_deny(Audit *audit, Suspects suspects, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    report(audit, audit_is_written(audit, *suspects) ? FINDING_ERROR : FINDING_WARNING, suspects,
           format, args);
    va_end(args);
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
