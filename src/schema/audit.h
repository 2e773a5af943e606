/* How a record's checks report what they find, at the line of the mod that caused it.
 *
 * A check often fails on a built-in entry because a mod changed another. So each finding lists its
 * suspects: the addresses of the struct members that it was worked out from. It is placed where the
 * latest mod gave one of them; among those of one mod, the first listed counts. An entry's `id`
 * stands for the line that added the entry. One thread at a time. */
#ifndef SCHEMA_AUDIT_H
#define SCHEMA_AUDIT_H

#include "base/text.h"

typedef struct Audit Audit;

typedef const void *const *Suspects; /* ends with NULL */
#define SUSPECTS(...) ((const void *const[]){__VA_ARGS__, NULL})

/* Adds a suspect to those that the next finding lists, behind them. */
void audit_suspect(Audit *audit, const void *member);
/* Whether a mod writes this member itself, and not through `like`. */
bool audit_is_written(const Audit *audit, const void *member);
/* Whether a mod wrote `member` after `other` got its value. */
bool audit_is_newer(const Audit *audit, const void *member, const void *other);

/* An error. Returns false. */
PRINTF_LIKE(3, 4) bool audit_refuse(Audit *audit, Suspects suspects, const char *format, ...);
/* A warning, unless no mod gives any of the suspects. */
PRINTF_LIKE(3, 4) void audit_warn(Audit *audit, Suspects suspects, const char *format, ...);
/* For something that is asked for and cannot happen: an error if a mod wrote the first suspect, and
 * else as audit_warn(). */
PRINTF_LIKE(3, 4) void audit_deny(Audit *audit, Suspects suspects, const char *format, ...);

#endif
