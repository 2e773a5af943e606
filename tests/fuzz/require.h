/* What every fuzzer needs. */
#ifndef FUZZ_REQUIRE_H
#define FUZZ_REQUIRE_H

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size);

static inline void require(bool holds, const char *otherwise)
{
    if (holds)
        return;
    fprintf(stderr, "%s\n", otherwise);
    abort();
}

static inline void require_told(const char *reason)
{
    require(*reason, "refused with no reason");
    require(text_is_printable(reason), "the reason holds control codes");
}

#endif
