/* The processor's cores. Any thread. */
#ifndef THREADS_CORES_H
#define THREADS_CORES_H

#include "base/platform.h"

static inline int32_t cores_usable(void)
{
    return platform_cores();
}

#endif
