/* Collects what is wrong with input files, so that all of it can be reported in one go.
 * All zeroes is an empty list. One thread at a time. */
#ifndef SCHEMA_DIAGNOSTICS_H
#define SCHEMA_DIAGNOSTICS_H

#include "base/error.h"
#include "base/mem.h"

#include <stdio.h>

/* An alias can repeat one mistake a million times, and finding a suggestion for it is slow. */
enum { DIAGNOSTICS_KEPT_MAX = 50, DIAGNOSTICS_REPEATS_MAX = 200 };

typedef struct {
    const char *file;
    int32_t line, column; /* from 1 */
} Place;

typedef struct {
    VEC_OF(Error) kept;     /* the errors, each "file:line:column: message" */
    VEC_OF(Error) warnings; /* likewise: what loads, but may not do as its author meant */
    int32_t repeats;
    bool overflowed;    /* past either limit: stop looking */
    bool more_warnings; /* there were more warnings than are kept */
} Diagnostics;

/* Returns false. A message that is already listed is not listed again. */
PRINTF_LIKE(3, 4)
bool diagnostics_add(Diagnostics *diagnostics, Place place, const char *format, ...);
/* Likewise. A place with line 0 is the whole file. */
PRINTF_LIKE(3, 4)
void diagnostics_warn(Diagnostics *diagnostics, Place place, const char *format, ...);
/* Prints the errors. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *out);
void diagnostics_print_warnings(const Diagnostics *diagnostics, FILE *out);
void diagnostics_free(Diagnostics *diagnostics);

#endif
