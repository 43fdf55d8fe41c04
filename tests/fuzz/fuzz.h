/* What the libFuzzer targets share. tests/fuzz/run.sh builds and runs them. */
#ifndef FUZZ_H
#define FUZZ_H

#include "properties.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition, const char *what) {
    if (!condition) fprintf(stderr, "broken: %s\n", what), abort();
}

static inline void require_properties(const GpuInfo *gpu, uint64_t seed) {
    const char *broken = broken_property(gpu, seed, 6);
    require(!broken, broken);
}

#endif
