/* A request to stop, made by one thread and polled by another. Polling is one relaxed load, so
 * pure code may do it often. */
#ifndef BASE_STOP_TOKEN_H
#define BASE_STOP_TOKEN_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool requested;
} StopToken;

static inline void stop_request(StopToken *token)
{
    atomic_store(&token->requested, true);
}

/* A NULL token never asks. */
static inline bool stop_requested(const StopToken *token)
{
    return token && atomic_load_explicit(&token->requested, memory_order_relaxed);
}

#endif
