/* The operating system as the tests' copy of the implementation sees it. A test sets the hooks it needs; without them
   there is no library and no file. */
#ifndef MOCK_SYSTEM_H
#define MOCK_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

typedef void (*MockFunction)(void);

typedef struct MockSystem {
    uint32_t allocations, fail_allocation; /* how many were asked for, and which (from 1) fails */
    int32_t live_allocations, open_files;
    uint64_t ram;
    MockFunction (*symbol)(const char *library, const char *name); /* with a NULL name: whether the library exists */
    int (*open)(const char *path);                                 /* a descriptor, or -1 */
    int (*ioctl)(int file, uint32_t request, void *argument);
    const char *file_text;
} MockSystem;

extern MockSystem mock_system;

#endif
