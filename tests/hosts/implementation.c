/* The implementation in a unit of its own. With COPY, a private one behind a function of that name. */
#ifdef COPY
#define GPUCAPS_STATIC
#endif
#define GPUCAPS_IMPLEMENTATION
#include "gpucaps.h"

#ifdef COPY
uint32_t COPY(void);
uint32_t COPY(void) {
    uint32_t count;
    gpucaps_probe(NULL, NULL, 0, &count);
    return count;
}
#endif
