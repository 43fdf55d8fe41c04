/* Our private declarations against Vulkan's and the kernel's headers. tests/tools/layout.py lists the comparisons, by
   reading gpucaps.h, so none can be forgotten. */
#define GPUCAPS_STATIC
#define GPUCAPS_IMPLEMENTATION
#include "testing.h"

#define SAME(ours, theirs) assert_int_equal((int64_t)(ours), (int64_t)(theirs));
#define SAME_MEMBER(Ours, Theirs, member)                                                                              \
    SAME(offsetof(Ours, member), offsetof(Theirs, member))                                                             \
    SAME(sizeof(((Ours *)0)->member), sizeof(((Theirs *)0)->member))

TEST(vulkan) {
#ifdef MOCK_HAS_1_4
#define LAYOUT_OF_VULKAN
#include "layout.inc"
#undef LAYOUT_OF_VULKAN
#else
    skip_without("Vulkan 1.4's headers");
#endif
}

#ifdef HAVE_DRM_HEADERS
#include <drm/amdgpu_drm.h>
#include <drm/i915_drm.h>
#include <drm/xe_drm.h>

TEST(kernel){
#include "layout.inc"
}
#else
TEST(kernel) { skip_without("the DRM headers of Linux 6.12"); }
#endif

RUN(CASE(vulkan), CASE(kernel))
