/* Identity. An id is issued once, never reused, and never an array index. Zero means none.
 * Each kind of id is its own type, so that the compiler refuses a mix-up. */
#ifndef BASE_ID_H
#define BASE_ID_H

#include <stdint.h>

typedef struct {
    uint64_t value;
} ActorId;

typedef struct {
    uint64_t value;
} ItemId;

#endif
