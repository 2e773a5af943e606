#include "schema/diagnostics.h"

#include <stdlib.h>
#include <string.h>

bool diagnostics_add(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    Error error;
    if (diagnostics->overflowed) /* reading has stopped, so what seems missing may not be */
        return false;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    error_set(&error, "%s:%d:%d: %s", place.file, place.line, place.column, error.text);
    for (int32_t i = 0; i < diagnostics->kept.count; i++) {
        if (strcmp(diagnostics->kept.at[i].text, error.text) == 0) {
            diagnostics->overflowed |= ++diagnostics->repeats > DIAGNOSTICS_REPEATS_MAX;
            return false;
        }
    }
    if (diagnostics->kept.count < DIAGNOSTICS_KEPT_MAX)
        VEC_PUSH(&diagnostics->kept, error);
    else
        diagnostics->overflowed = true;
    return false;
}

void diagnostics_warn(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    Error error;
    if (diagnostics->more_warnings)
        return;
    TEXT_FORMAT_VARARGS(error.text, sizeof error.text, format);
    error_set(&error, "%s%s: warning: %s", place.file,
              place.line ? phrase(":%d:%d", place.line, place.column).text : "", error.text);
    for (int32_t i = 0; i < diagnostics->warnings.count; i++)
        if (strcmp(diagnostics->warnings.at[i].text, error.text) == 0)
            return;
    diagnostics->more_warnings = diagnostics->warnings.count == DIAGNOSTICS_KEPT_MAX;
    if (!diagnostics->more_warnings)
        VEC_PUSH(&diagnostics->warnings, error);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *out)
{
    for (int32_t i = 0; i < diagnostics->kept.count; i++)
        fprintf(out, "%s\n", diagnostics->kept.at[i].text);
    if (diagnostics->overflowed)
        fputs("(there are too many errors to list them all)\n", out);
}

void diagnostics_print_warnings(const Diagnostics *diagnostics, FILE *out)
{
    for (int32_t i = 0; i < diagnostics->warnings.count; i++)
        fprintf(out, "%s\n", diagnostics->warnings.at[i].text);
    if (diagnostics->more_warnings)
        fputs("(there are too many warnings to list them all)\n", out);
}

void diagnostics_free(Diagnostics *diagnostics)
{
    free(diagnostics->kept.at);
    free(diagnostics->warnings.at);
    *diagnostics = (Diagnostics){0};
}
