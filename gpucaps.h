/* gpucaps.h - what a GPU is, how fast it is, and how to launch work on it. MIT licence; see the end of the file.

EXAMPLE

    #define GPUCAPS_IMPLEMENTATION
    #include "gpucaps.h"
    #include <stdio.h>

    int main(void) {
        GpuInfo gpus[8];
        uint32_t count;
        if (gpucaps_probe(NULL, gpus, 8, &count) != GPUCAPS_OK) return 1;
        for (uint32_t i = 0; i < count; i++)
            printf("%s: %.1f TFLOPS\n", gpus[i].report.name, gpucaps_device_capabilities(&gpus[i]).peak_flops / 1e12);
    }

BUILDING

    Define GPUCAPS_IMPLEMENTATION in one C99 or C++11 file before you include this one. No Vulkan header is needed and
    nothing is linked (except -ldl before glibc 2.34). In that file you may also define:

    GPUCAPS_STATIC              give every function internal linkage
    GPUCAPS_API                 or choose their linkage yourself, such as __declspec(dllexport)
    GPUCAPS_MALLOC(size)        replace malloc and free, both or neither. Only gpucaps_open, gpucaps_probe,
    GPUCAPS_FREE(pointer)       gpucaps_physical_device and gpucaps_measure allocate, and they keep nothing.
    GPUCAPS_NO_LOADER           never open Vulkan's library: you pass vkGetInstanceProcAddr
    GPUCAPS_NO_NATIVE           never ask the operating system or a vendor's library
    GPUCAPS_NO_MEASURE          leave out gpucaps_measure and its shaders
    GPUCAPS_NO_SERIALIZE        leave out JSON, protobuf and XLA text
    GPUCAPS_NO_PRODUCT_TABLE    leave out the makers' ratings; architectures are still named
    GPUCAPS_NO_TABLES           let the optimiser drop those and the architecture tables: only what drivers say is left

    No switch changes a struct. With every NO switch set, the code needs only <string.h> and an allocator.

HOW IT WORKS

    Vulkan, the OS or a JSON file --> GpuReport --> gpucaps_identify --> GpuInfo --> figures, plans, choices, files

    A GpuReport is what the drivers said, lies included. A GpuInfo is that report and what follows from it: plain data
    with no pointers, copied by assignment. Only the functions under API: PROBE and gpucaps_measure touch the machine.
    The rest are pure, so a saved report gives the same answers as the live device.

    Every figure has a GpuSource. Unknown is 0 with GPUCAPS_SOURCE_UNKNOWN; check for it before you divide.
    Sizes are bytes unless a name says otherwise. A multiply-add counts as two operations.
    A set is an integer with one bit for each value of an enum: see GPUCAPS_BIT and GPUCAPS_HAS.
    Zeroed or NULL options mean the defaults, and a GpuError pointer may be NULL. Other pointers must be valid.
    Any function may be called from any thread. None prints, exits or aborts, and none runs at exit.

LOADING VULKAN

    gpucaps takes only vkGetInstanceProcAddr from a loader and never writes a host's function pointers. In order:

    caller      GpuVulkan.get_instance_proc_addr, with your instance if you have one. That is the fast way (creating
                an instance costs tens of milliseconds) and it wakes no sleeping GPU that you had not woken.
    volk        yours, if you included volk.h before the implementation: volkInitialize is called if you have not yet.
                Otherwise a private, static copy of <volk.c>, if it is on the include path.
    builtin     the system's library, opened directly: without volk, or after vulkan.h or windows.h.

    The library is never unloaded, because drivers crash when it is.

CONTENTS (search for the tag; each section uses only those above it)

    [API: ENUMS] [API: REPORT] [API: INFO] [API: PROBE] [API: STRUCTS] [API: LAUNCH] [API: MEMORY] [API: CHOICE]
    [API: MEASURE] [API: JSON] [API: PROTOBUF]

    [BASE]          arithmetic, text and figures        [LAUNCH]        occupancy and dispatch plans
    [NAMES]         enums' names, and errors            [MEMORY]        memory types and queues for each use
    [SYSTEM]        libraries, clock and RAM            [CHOICE]        the best device; splitting work
    [VULKAN]        the part of Vulkan that we use      [STRUCTS]       the five capability structs
    [LOADER]        the three routes; instances         [SHADERS]       SPIR-V, generated
    [QUERY]         Vulkan's answers, into a report     [RUNNER]        a device that runs and times kernels
    [NATIVE]        NVML, CUDA, amdgpu, i915 and xe     [MEASURE]       the micro-benchmarks
    [TABLES]        architectures, chips and models     [JSON SCAN]     JSON syntax
    [PRODUCTS]      the makers' ratings                 [JSON FIELDS]   a snapshot's keys
    [HEAPS]         how much memory, and of what kind   [JSON READ]     snapshots and other programs' reports
    [MATCH]         which rows describe a device        [JSON WRITE]    snapshots
    [IDENTIFY]      a report, into a GpuInfo            [PROTOBUF]      GpuDeviceInfoProto on the wire
    [PROBE]         the entry points                    [XLA]           target files
*/
#ifndef GPUCAPS_H
#define GPUCAPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The version of this file, as major.minor.patch. */
#define GPUCAPS_VERSION "1.0.0"

#ifndef GPUCAPS_API
#if defined(GPUCAPS_STATIC) && defined(__GNUC__)
#define GPUCAPS_API static __attribute__((unused))
#elif defined(GPUCAPS_STATIC)
#define GPUCAPS_API static
#else
#define GPUCAPS_API extern
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ==== [API: ENUMS] ==================================================================================================
   Each enum is one list of (constant, value, name). Values never change. gpucaps_*_name gives the name, as JSON spells
   it, or "unknown" for a value that is not listed. */

/* The set that holds only `value`, and whether `set` holds `value`. */
#define GPUCAPS_BIT(value) ((uint64_t)1 << (value))
#define GPUCAPS_HAS(set, value) ((((uint64_t)(set) >> (value)) & 1u) != 0)

/* clang-format off */
#define GPUCAPS__ENUMERATOR(constant, value, ...) constant = (value),
#define GPUCAPS__ENUM(Type, LIST) typedef enum Type { LIST(GPUCAPS__ENUMERATOR) LIST##_32_BITS = 0x7fffffff } Type

/* What a function returns. The fourth column is gpucaps_result_message: the cause and the likely remedy. */
#define GPUCAPS__RESULTS(X) \
    X(GPUCAPS_OK, 0, "ok", "success") \
    X(GPUCAPS_MORE_DEVICES, 1, "more_devices", "there are more devices than the array holds; pass a larger one") \
    X(GPUCAPS_ERROR_ARGUMENT, 2, "argument", "an argument is NULL or out of range") \
    X(GPUCAPS_ERROR_OUT_OF_MEMORY, 3, "out_of_memory", "out of memory; free some and try again") \
    X(GPUCAPS_ERROR_NO_LOADER, 4, "no_loader", "no Vulkan loader was found; install it (libvulkan1 on Debian) or a GPU driver") \
    X(GPUCAPS_ERROR_NO_DRIVER, 5, "no_driver", "no Vulkan driver works; install your GPU's driver or mesa-vulkan-drivers, and check VK_DRIVER_FILES") \
    X(GPUCAPS_ERROR_NO_DEVICE, 6, "no_device", "Vulkan sees no device; check access to /dev/dri or /dev/nvidia*, and that a container is given the GPU") \
    X(GPUCAPS_ERROR_ENUMERATION, 7, "enumeration", "Vulkan could not list its devices; one broken driver can hide all, and VK_LOADER_DEBUG=error names it") \
    X(GPUCAPS_ERROR_NO_MATCH, 8, "no_match", "no device matches") \
    X(GPUCAPS_ERROR_THREAD_LIMIT, 9, "thread_limit", "the device allows no workgroup: maxComputeWorkGroupInvocations or maxComputeWorkGroupSize is 0") \
    X(GPUCAPS_ERROR_GRID_LIMIT, 10, "grid_limit", "the problem needs more workgroups than maxComputeWorkGroupCount allows; let the kernel stride") \
    X(GPUCAPS_ERROR_SHARED_LIMIT, 11, "shared_limit", "the kernel needs more shared memory than maxComputeSharedMemorySize allows") \
    X(GPUCAPS_ERROR_REGISTER_LIMIT, 12, "register_limit", "the kernel needs more registers than a thread may have") \
    X(GPUCAPS_ERROR_MEMORY_LIMIT, 13, "memory_limit", "the items do not fit in the devices' available memory") \
    X(GPUCAPS_ERROR_NO_MEMORY_TYPE, 14, "no_memory_type", "no allowed memory type suits that use") \
    X(GPUCAPS_ERROR_CANCELLED, 15, "cancelled", "the progress callback cancelled the run") \
    X(GPUCAPS_ERROR_DEVICE_LOST, 16, "device_lost", "the device was lost or stopped answering") \
    X(GPUCAPS_ERROR_VULKAN, 17, "vulkan", "a Vulkan call failed") \
    X(GPUCAPS_ERROR_WRONG_OUTPUT, 18, "wrong_output", "a kernel gave wrong output; the driver or the GPU is faulty") \
    X(GPUCAPS_ERROR_SHORT_BUFFER, 19, "short_buffer", "the buffer is too small for the output") \
    X(GPUCAPS_ERROR_TRUNCATED, 20, "truncated", "the input is truncated") \
    X(GPUCAPS_ERROR_SYNTAX, 21, "syntax", "the input is malformed") \
    X(GPUCAPS_ERROR_NOT_A_REPORT, 22, "not_a_report", "the input is not a GPU report") \
    X(GPUCAPS_ERROR_NEWER_SCHEMA, 23, "newer_schema", "the snapshot has a newer schema; update gpucaps") \
    X(GPUCAPS_ERROR_INPUT_LIMIT, 24, "input_limit", "the input is too large or nested too deeply") \
    X(GPUCAPS_ERROR_TRUNCATED_VARINT, 25, "truncated_varint", "the input ends inside a varint") \
    X(GPUCAPS_ERROR_OVERLONG_VARINT, 26, "overlong_varint", "a varint is longer than 64 bits") \
    X(GPUCAPS_ERROR_WIRE_TYPE, 27, "wire_type", "a field has the wrong wire type") \
    X(GPUCAPS_ERROR_OVERLONG_STRING, 28, "overlong_string", "a string is longer than its field") \
    X(GPUCAPS_ERROR_UTF8, 29, "utf8", "a string is not valid UTF-8, or holds a NUL") \
    X(GPUCAPS_ERROR_NO_PLATFORM, 30, "no_platform", "XLA has no platform for this GPU") \
    X(GPUCAPS_ERROR_UNKNOWN_FIGURE, 31, "unknown_figure", "XLA needs figures that are unknown")
GPUCAPS__ENUM(GpuResult, GPUCAPS__RESULTS);

/* Where a figure comes from, weakest first. A computed figure has the weakest source of its inputs. */
#define GPUCAPS__SOURCES(X) \
    X(GPUCAPS_SOURCE_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_SOURCE_MEASURED, 1, "measured") /* gpucaps_measure, where nothing else is known */ \
    X(GPUCAPS_SOURCE_INFERRED, 2, "inferred") /* a guess from ids, names or properties, or one of several candidates */ \
    X(GPUCAPS_SOURCE_TABLE, 3, "table")       /* the maker's figure, from this file */ \
    X(GPUCAPS_SOURCE_NATIVE, 4, "native")     /* the OS or the vendor's library */ \
    X(GPUCAPS_SOURCE_VULKAN, 5, "vulkan")
GPUCAPS__ENUM(GpuSource, GPUCAPS__SOURCES);

/* The route by which Vulkan was found; none for another program's report. */
#define GPUCAPS__LOADERS(X) \
    X(GPUCAPS_LOADER_NONE, 0, "none") \
    X(GPUCAPS_LOADER_CALLER, 1, "caller") \
    X(GPUCAPS_LOADER_VOLK, 2, "volk") \
    X(GPUCAPS_LOADER_BUILTIN, 3, "builtin")
GPUCAPS__ENUM(GpuLoader, GPUCAPS__LOADERS);

/* The kind of device, with the values of VkPhysicalDeviceType. */
#define GPUCAPS__TYPES(X) \
    X(GPUCAPS_TYPE_OTHER, 0, "other") \
    X(GPUCAPS_TYPE_INTEGRATED, 1, "integrated") \
    X(GPUCAPS_TYPE_DISCRETE, 2, "discrete") \
    X(GPUCAPS_TYPE_VIRTUAL, 3, "virtual") \
    X(GPUCAPS_TYPE_CPU, 4, "cpu")
GPUCAPS__ENUM(GpuType, GPUCAPS__TYPES);

/* Who made the hardware, whoever wrote the driver. */
#define GPUCAPS__VENDORS(X) \
    X(GPUCAPS_VENDOR_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_VENDOR_NVIDIA, 1, "nvidia") \
    X(GPUCAPS_VENDOR_AMD, 2, "amd") \
    X(GPUCAPS_VENDOR_INTEL, 3, "intel") \
    X(GPUCAPS_VENDOR_APPLE, 4, "apple") \
    X(GPUCAPS_VENDOR_QUALCOMM, 5, "qualcomm") \
    X(GPUCAPS_VENDOR_ARM, 6, "arm") \
    X(GPUCAPS_VENDOR_IMAGINATION, 7, "imagination") \
    X(GPUCAPS_VENDOR_BROADCOM, 8, "broadcom") \
    X(GPUCAPS_VENDOR_HUAWEI, 9, "huawei") \
    X(GPUCAPS_VENDOR_SAMSUNG, 10, "samsung")
GPUCAPS__ENUM(GpuVendor, GPUCAPS__VENDORS);

/* The driver, with the values and names of VkDriverId. */
#define GPUCAPS__DRIVERS(X) \
    X(GPUCAPS_DRIVER_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_DRIVER_AMD_PROPRIETARY, 1, "amd_proprietary") \
    X(GPUCAPS_DRIVER_AMD_OPEN_SOURCE, 2, "amd_open_source") \
    X(GPUCAPS_DRIVER_MESA_RADV, 3, "mesa_radv") \
    X(GPUCAPS_DRIVER_NVIDIA_PROPRIETARY, 4, "nvidia_proprietary") \
    X(GPUCAPS_DRIVER_INTEL_PROPRIETARY_WINDOWS, 5, "intel_proprietary_windows") \
    X(GPUCAPS_DRIVER_INTEL_OPEN_SOURCE_MESA, 6, "intel_open_source_mesa") \
    X(GPUCAPS_DRIVER_IMAGINATION_PROPRIETARY, 7, "imagination_proprietary") \
    X(GPUCAPS_DRIVER_QUALCOMM_PROPRIETARY, 8, "qualcomm_proprietary") \
    X(GPUCAPS_DRIVER_ARM_PROPRIETARY, 9, "arm_proprietary") \
    X(GPUCAPS_DRIVER_GOOGLE_SWIFTSHADER, 10, "google_swiftshader") \
    X(GPUCAPS_DRIVER_GGP_PROPRIETARY, 11, "ggp_proprietary") \
    X(GPUCAPS_DRIVER_BROADCOM_PROPRIETARY, 12, "broadcom_proprietary") \
    X(GPUCAPS_DRIVER_MESA_LLVMPIPE, 13, "mesa_llvmpipe") \
    X(GPUCAPS_DRIVER_MOLTENVK, 14, "moltenvk") \
    X(GPUCAPS_DRIVER_COREAVI_PROPRIETARY, 15, "coreavi_proprietary") \
    X(GPUCAPS_DRIVER_JUICE_PROPRIETARY, 16, "juice_proprietary") \
    X(GPUCAPS_DRIVER_VERISILICON_PROPRIETARY, 17, "verisilicon_proprietary") \
    X(GPUCAPS_DRIVER_MESA_TURNIP, 18, "mesa_turnip") \
    X(GPUCAPS_DRIVER_MESA_V3DV, 19, "mesa_v3dv") \
    X(GPUCAPS_DRIVER_MESA_PANVK, 20, "mesa_panvk") \
    X(GPUCAPS_DRIVER_SAMSUNG_PROPRIETARY, 21, "samsung_proprietary") \
    X(GPUCAPS_DRIVER_MESA_VENUS, 22, "mesa_venus") \
    X(GPUCAPS_DRIVER_MESA_DOZEN, 23, "mesa_dozen") \
    X(GPUCAPS_DRIVER_MESA_NVK, 24, "mesa_nvk") \
    X(GPUCAPS_DRIVER_IMAGINATION_OPEN_SOURCE_MESA, 25, "imagination_open_source_mesa") \
    X(GPUCAPS_DRIVER_MESA_HONEYKRISP, 26, "mesa_honeykrisp") \
    X(GPUCAPS_DRIVER_MESA_KOSMICKRISP, 28, "mesa_kosmickrisp")
GPUCAPS__ENUM(GpuDriver, GPUCAPS__DRIVERS);

/* The hardware's generation: 0x100 values to a designer, oldest first in each line of products. Xclipse is RDNA, and
   a Tegra is its desktop generation. */
#define GPUCAPS__ARCHITECTURES(X) \
    X(GPUCAPS_ARCH_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_ARCH_SOFTWARE, 1, "software") \
    X(GPUCAPS_ARCH_KEPLER, 0x100, "kepler") \
    X(GPUCAPS_ARCH_MAXWELL, 0x101, "maxwell") \
    X(GPUCAPS_ARCH_PASCAL, 0x102, "pascal") \
    X(GPUCAPS_ARCH_VOLTA, 0x103, "volta") \
    X(GPUCAPS_ARCH_TURING, 0x104, "turing") \
    X(GPUCAPS_ARCH_AMPERE, 0x105, "ampere") \
    X(GPUCAPS_ARCH_ADA, 0x106, "ada") \
    X(GPUCAPS_ARCH_HOPPER, 0x107, "hopper") \
    X(GPUCAPS_ARCH_BLACKWELL, 0x108, "blackwell") \
    X(GPUCAPS_ARCH_RUBIN, 0x109, "rubin") \
    X(GPUCAPS_ARCH_GCN1, 0x200, "gcn1") \
    X(GPUCAPS_ARCH_GCN2, 0x201, "gcn2") \
    X(GPUCAPS_ARCH_GCN3, 0x202, "gcn3") \
    X(GPUCAPS_ARCH_GCN4, 0x203, "gcn4") \
    X(GPUCAPS_ARCH_GCN5, 0x204, "gcn5") \
    X(GPUCAPS_ARCH_RDNA1, 0x240, "rdna1") \
    X(GPUCAPS_ARCH_RDNA2, 0x241, "rdna2") \
    X(GPUCAPS_ARCH_RDNA3, 0x242, "rdna3") \
    X(GPUCAPS_ARCH_RDNA3_5, 0x243, "rdna3_5") \
    X(GPUCAPS_ARCH_RDNA4, 0x244, "rdna4") \
    X(GPUCAPS_ARCH_CDNA1, 0x280, "cdna1") \
    X(GPUCAPS_ARCH_CDNA2, 0x281, "cdna2") \
    X(GPUCAPS_ARCH_CDNA3, 0x282, "cdna3") \
    X(GPUCAPS_ARCH_CDNA4, 0x283, "cdna4") \
    X(GPUCAPS_ARCH_GEN7, 0x300, "gen7") \
    X(GPUCAPS_ARCH_GEN8, 0x301, "gen8") \
    X(GPUCAPS_ARCH_GEN9, 0x302, "gen9") \
    X(GPUCAPS_ARCH_GEN11, 0x303, "gen11") \
    X(GPUCAPS_ARCH_XE_LP, 0x304, "xe_lp") \
    X(GPUCAPS_ARCH_XE_LPG, 0x305, "xe_lpg") \
    X(GPUCAPS_ARCH_XE_HPG, 0x306, "xe_hpg") \
    X(GPUCAPS_ARCH_XE_HPC, 0x307, "xe_hpc") \
    X(GPUCAPS_ARCH_XE2, 0x308, "xe2") \
    X(GPUCAPS_ARCH_XE3, 0x309, "xe3") \
    X(GPUCAPS_ARCH_APPLE2, 0x402, "apple2") \
    X(GPUCAPS_ARCH_APPLE3, 0x403, "apple3") \
    X(GPUCAPS_ARCH_APPLE4, 0x404, "apple4") \
    X(GPUCAPS_ARCH_APPLE5, 0x405, "apple5") \
    X(GPUCAPS_ARCH_APPLE6, 0x406, "apple6") \
    X(GPUCAPS_ARCH_APPLE7, 0x407, "apple7") \
    X(GPUCAPS_ARCH_APPLE8, 0x408, "apple8") \
    X(GPUCAPS_ARCH_APPLE9, 0x409, "apple9") \
    X(GPUCAPS_ARCH_APPLE10, 0x40a, "apple10") \
    X(GPUCAPS_ARCH_ADRENO4XX, 0x504, "adreno4xx") \
    X(GPUCAPS_ARCH_ADRENO5XX, 0x505, "adreno5xx") \
    X(GPUCAPS_ARCH_ADRENO6XX, 0x506, "adreno6xx") \
    X(GPUCAPS_ARCH_ADRENO7XX, 0x507, "adreno7xx") \
    X(GPUCAPS_ARCH_ADRENO8XX, 0x508, "adreno8xx") \
    X(GPUCAPS_ARCH_MIDGARD, 0x600, "midgard") \
    X(GPUCAPS_ARCH_BIFROST, 0x601, "bifrost") \
    X(GPUCAPS_ARCH_VALHALL, 0x602, "valhall") \
    X(GPUCAPS_ARCH_MALI5, 0x603, "mali5") \
    X(GPUCAPS_ARCH_POWERVR_ROGUE, 0x700, "powervr_rogue") \
    X(GPUCAPS_ARCH_POWERVR_FURIAN, 0x701, "powervr_furian") \
    X(GPUCAPS_ARCH_POWERVR_A, 0x702, "powervr_a") \
    X(GPUCAPS_ARCH_POWERVR_B, 0x703, "powervr_b") \
    X(GPUCAPS_ARCH_POWERVR_C, 0x704, "powervr_c") \
    X(GPUCAPS_ARCH_POWERVR_D, 0x705, "powervr_d") \
    X(GPUCAPS_ARCH_VIDEOCORE6, 0x806, "videocore6") \
    X(GPUCAPS_ARCH_VIDEOCORE7, 0x807, "videocore7") \
    X(GPUCAPS_ARCH_MALEOON, 0x900, "maleoon")
GPUCAPS__ENUM(GpuArchitecture, GPUCAPS__ARCHITECTURES);

/* What one compute unit is. Counts of different units do not compare. */
#define GPUCAPS__UNITS(X) \
    X(GPUCAPS_UNIT_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_UNIT_SM, 1, "sm")           /* NVIDIA */ \
    X(GPUCAPS_UNIT_CU, 2, "cu")           /* AMD and Xclipse; half a WGP on RDNA */ \
    X(GPUCAPS_UNIT_EU, 3, "eu")           /* Intel up to Xe-LP */ \
    X(GPUCAPS_UNIT_XE_CORE, 4, "xe_core") /* later Intel */ \
    X(GPUCAPS_UNIT_CORE, 5, "core")       /* Apple's GPU core, Mali's shader core */ \
    X(GPUCAPS_UNIT_SP, 6, "sp")           /* Adreno's shader processor */ \
    X(GPUCAPS_UNIT_USC, 7, "usc")         /* PowerVR's shading cluster */
GPUCAPS__ENUM(GpuUnit, GPUCAPS__UNITS);

/* What the driver lets a shader use. The values are bit numbers. */
#define GPUCAPS__FEATURES(X) \
    X(GPUCAPS_FEATURE_INT8, 0, "int8") \
    X(GPUCAPS_FEATURE_INT16, 1, "int16") \
    X(GPUCAPS_FEATURE_INT64, 2, "int64") \
    X(GPUCAPS_FEATURE_FLOAT16, 3, "float16") \
    X(GPUCAPS_FEATURE_FLOAT64, 4, "float64") \
    X(GPUCAPS_FEATURE_BUFFER8, 8, "buffer8") \
    X(GPUCAPS_FEATURE_BUFFER16, 9, "buffer16") \
    X(GPUCAPS_FEATURE_PUSH_CONSTANT8, 10, "push_constant8") \
    X(GPUCAPS_FEATURE_PUSH_CONSTANT16, 11, "push_constant16") \
    X(GPUCAPS_FEATURE_SUBGROUP_BASIC, 16, "subgroup_basic") \
    X(GPUCAPS_FEATURE_SUBGROUP_VOTE, 17, "subgroup_vote") \
    X(GPUCAPS_FEATURE_SUBGROUP_ARITHMETIC, 18, "subgroup_arithmetic") \
    X(GPUCAPS_FEATURE_SUBGROUP_BALLOT, 19, "subgroup_ballot") \
    X(GPUCAPS_FEATURE_SUBGROUP_SHUFFLE, 20, "subgroup_shuffle") \
    X(GPUCAPS_FEATURE_SUBGROUP_SHUFFLE_RELATIVE, 21, "subgroup_shuffle_relative") \
    X(GPUCAPS_FEATURE_SUBGROUP_CLUSTERED, 22, "subgroup_clustered") \
    X(GPUCAPS_FEATURE_SUBGROUP_QUAD, 23, "subgroup_quad") \
    X(GPUCAPS_FEATURE_BF16, 24, "bf16") \
    X(GPUCAPS_FEATURE_FP8, 25, "fp8") \
    X(GPUCAPS_FEATURE_INTEGER_DOT_PRODUCT, 26, "integer_dot_product") \
    X(GPUCAPS_FEATURE_COOPERATIVE_MATRIX, 27, "cooperative_matrix") /* offered, which is not accelerated */ \
    X(GPUCAPS_FEATURE_FLOAT_ATOMICS, 28, "float_atomics")           /* FP32 atomic add on buffers */ \
    X(GPUCAPS_FEATURE_INT64_ATOMICS, 29, "int64_atomics") \
    X(GPUCAPS_FEATURE_BUFFER_ADDRESS, 30, "buffer_address") \
    X(GPUCAPS_FEATURE_SUBGROUP_SIZE_CONTROL, 31, "subgroup_size_control") \
    X(GPUCAPS_FEATURE_RAY_TRACING, 32, "ray_tracing") \
    X(GPUCAPS_FEATURE_RAY_QUERY, 33, "ray_query") \
    X(GPUCAPS_FEATURE_MESH_SHADER, 34, "mesh_shader") \
    X(GPUCAPS_FEATURE_MEMORY_MODEL, 35, "memory_model") \
    X(GPUCAPS_FEATURE_FULL_SUBGROUPS, 36, "full_subgroups") \
    X(GPUCAPS_FEATURE_BF16_MATRIX, 37, "bf16_matrix") \
    X(GPUCAPS_FEATURE_DEVICE_SCOPE, 38, "device_scope") /* of the memory model */
GPUCAPS__ENUM(GpuFeature, GPUCAPS__FEATURES);

/* The kinds of arithmetic unit that the hardware has, whatever the driver offers. */
#define GPUCAPS__TENSOR_TYPES(X) \
    X(GPUCAPS_TENSOR_NVIDIA_TENSOR_CORE, 0, "nvidia_tensor_core") \
    X(GPUCAPS_TENSOR_AMD_MATRIX_CORE, 1, "amd_matrix_core") \
    X(GPUCAPS_TENSOR_INTEL_XMX, 2, "intel_xmx") \
    X(GPUCAPS_TENSOR_STANDARD_CORES, 3, "standard_cores") /* no matrix units are known */
GPUCAPS__ENUM(GpuTensorType, GPUCAPS__TENSOR_TYPES);

/* Number formats. */
#define GPUCAPS__PRECISIONS(X) \
    X(GPUCAPS_PRECISION_FP32, 0, "fp32") \
    X(GPUCAPS_PRECISION_FP16, 1, "fp16") \
    X(GPUCAPS_PRECISION_BF16, 2, "bf16") \
    X(GPUCAPS_PRECISION_INT8, 3, "int8") \
    X(GPUCAPS_PRECISION_INT4, 4, "int4") \
    X(GPUCAPS_PRECISION_TF32, 5, "tf32") \
    X(GPUCAPS_PRECISION_FP8, 6, "fp8") \
    X(GPUCAPS_PRECISION_FP4, 7, "fp4") \
    X(GPUCAPS_PRECISION_FP64, 8, "fp64")
GPUCAPS__ENUM(GpuPrecision, GPUCAPS__PRECISIONS);

/* How the GPU's memory relates to the host. */
#define GPUCAPS__TOPOLOGIES(X) \
    X(GPUCAPS_TOPOLOGY_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_TOPOLOGY_UNIFIED, 1, "unified")     /* it shares system RAM */ \
    X(GPUCAPS_TOPOLOGY_REBAR, 2, "rebar")         /* its own, and the host can map all of it */ \
    X(GPUCAPS_TOPOLOGY_SMALL_BAR, 3, "small_bar") /* its own, and the host can map a window */ \
    X(GPUCAPS_TOPOLOGY_DISCRETE, 4, "discrete")   /* its own, and the host can map none */
GPUCAPS__ENUM(GpuTopology, GPUCAPS__TOPOLOGIES);

/* How bulk data should reach the GPU. */
#define GPUCAPS__TRANSFER_STRATEGIES(X) \
    X(GPUCAPS_TRANSFER_STANDARD, 0, "standard")             /* stage it on the compute queue */ \
    X(GPUCAPS_TRANSFER_HIGH_BANDWIDTH, 1, "high_bandwidth") /* stage it on a transfer-only queue, asynchronously */ \
    X(GPUCAPS_TRANSFER_UNIFIED, 2, "unified")               /* shared RAM, but the main heap cannot be mapped */ \
    X(GPUCAPS_TRANSFER_ZERO_COPY, 3, "zero_copy")           /* shared RAM: write it in place */
GPUCAPS__ENUM(GpuTransferStrategy, GPUCAPS__TRANSFER_STRATEGIES);

/* Which sources besides Vulkan a probe asks. */
#define GPUCAPS__NATIVE_MODES(X) \
    X(GPUCAPS_NATIVE_CHEAP, 0, "cheap") /* the kernel; and NVML (20 ms) for an NVIDIA card that the table lacks */ \
    X(GPUCAPS_NATIVE_ALL, 1, "all")     /* also NVML and CUDA always: cuInit takes 100 ms and cannot be undone */ \
    X(GPUCAPS_NATIVE_NONE, 2, "none")
GPUCAPS__ENUM(GpuNativeMode, GPUCAPS__NATIVE_MODES);

/* What bounds a kernel's speed. */
#define GPUCAPS__KERNELS(X) \
    X(GPUCAPS_KERNEL_STREAMING, 0, "streaming") /* memory: a map, a copy, a stencil */ \
    X(GPUCAPS_KERNEL_REDUCTION, 1, "reduction") /* memory, and each workgroup combines its threads' results */ \
    X(GPUCAPS_KERNEL_COMPUTE, 2, "compute")     /* arithmetic */
GPUCAPS__ENUM(GpuKernel, GPUCAPS__KERNELS);

/* What stops a compute unit from holding one more workgroup. */
#define GPUCAPS__LIMITERS(X) \
    X(GPUCAPS_LIMITER_UNKNOWN, 0, "unknown") \
    X(GPUCAPS_LIMITER_THREADS, 1, "threads") \
    X(GPUCAPS_LIMITER_WORKGROUPS, 2, "workgroups") \
    X(GPUCAPS_LIMITER_REGISTERS, 3, "registers") \
    X(GPUCAPS_LIMITER_SHARED_MEMORY, 4, "shared_memory")
GPUCAPS__ENUM(GpuLimiter, GPUCAPS__LIMITERS);

/* What a buffer is for. */
#define GPUCAPS__MEMORY_USES(X) \
    X(GPUCAPS_USE_RESIDENT, 0, "resident")   /* kernels read and write it many times */ \
    X(GPUCAPS_USE_UPLOAD, 1, "upload")       /* the host writes bulk data into it */ \
    X(GPUCAPS_USE_PER_FRAME, 2, "per_frame") /* the host writes a little each frame, and kernels read it in place */ \
    X(GPUCAPS_USE_READBACK, 3, "readback")   /* the host reads results from it */
GPUCAPS__ENUM(GpuMemoryUse, GPUCAPS__MEMORY_USES);

/* What makes one device better than another. */
#define GPUCAPS__PREFERENCES(X) \
    X(GPUCAPS_PREFER_THROUGHPUT, 0, "throughput") \
    X(GPUCAPS_PREFER_BANDWIDTH, 1, "bandwidth") \
    X(GPUCAPS_PREFER_MEMORY, 2, "memory") \
    X(GPUCAPS_PREFER_LOW_POWER, 3, "low_power")
GPUCAPS__ENUM(GpuPreference, GPUCAPS__PREFERENCES);

/* Why a device won or lost. */
#define GPUCAPS__VERDICTS(X) \
    X(GPUCAPS_VERDICT_CHOSEN, 0, "chosen") \
    X(GPUCAPS_VERDICT_OTHER_UUID, 1, "other_uuid")             /* the caller forced another */ \
    X(GPUCAPS_VERDICT_NO_COMPUTE, 2, "no_compute")             /* it cannot run compute shaders */ \
    X(GPUCAPS_VERDICT_API_TOO_OLD, 3, "api_too_old") \
    X(GPUCAPS_VERDICT_LACKS_FEATURES, 4, "lacks_features") \
    X(GPUCAPS_VERDICT_TOO_LITTLE_MEMORY, 5, "too_little_memory") \
    X(GPUCAPS_VERDICT_DUPLICATE, 6, "duplicate")               /* the same GPU as a better entry */ \
    X(GPUCAPS_VERDICT_SOFTWARE, 7, "software") \
    X(GPUCAPS_VERDICT_LAYERED, 8, "layered") \
    X(GPUCAPS_VERDICT_LESS_THROUGHPUT, 9, "less_throughput") \
    X(GPUCAPS_VERDICT_LESS_BANDWIDTH, 10, "less_bandwidth") \
    X(GPUCAPS_VERDICT_LESS_MEMORY, 11, "less_memory") \
    X(GPUCAPS_VERDICT_MORE_POWER, 12, "more_power") \
    X(GPUCAPS_VERDICT_NOT_DISCRETE, 13, "not_discrete")        /* figures were missing, and the winner is discrete */ \
    X(GPUCAPS_VERDICT_TIED, 14, "tied")                        /* as good as the winner */
GPUCAPS__ENUM(GpuVerdict, GPUCAPS__VERDICTS);

/* What gpucaps_measure can measure. Each name ends in its unit: operations a second, 10^9 bytes a second, or
   microseconds from submitting a tiny dispatch to seeing it done. */
#define GPUCAPS__METRICS(X) \
    X(GPUCAPS_METRIC_FP32, 0, "fp32_flops") \
    X(GPUCAPS_METRIC_FP16, 1, "fp16_flops") \
    X(GPUCAPS_METRIC_FP64, 2, "fp64_flops") \
    X(GPUCAPS_METRIC_MATRIX_FP16, 3, "matrix_fp16_flops") \
    X(GPUCAPS_METRIC_MATRIX_BF16, 4, "matrix_bf16_flops") \
    X(GPUCAPS_METRIC_MATRIX_INT8, 5, "matrix_int8_ops") \
    X(GPUCAPS_METRIC_MEMORY, 6, "memory_bandwidth_gb_s") \
    X(GPUCAPS_METRIC_UPLOAD, 7, "upload_gb_s") \
    X(GPUCAPS_METRIC_READBACK, 8, "readback_gb_s") \
    X(GPUCAPS_METRIC_LATENCY, 9, "dispatch_latency_us")
GPUCAPS__ENUM(GpuMetric, GPUCAPS__METRICS);

/* XLA's platforms, and which member of GpuDeviceInfoProto's oneof is set. The values are its field numbers. */
#define GPUCAPS__PLATFORMS(X) \
    X(GPUCAPS_PLATFORM_NONE, 0, "none") \
    X(GPUCAPS_PLATFORM_CUDA, 16, "cuda") \
    X(GPUCAPS_PLATFORM_ROCM, 17, "rocm") \
    X(GPUCAPS_PLATFORM_SYCL, 22, "sycl")
GPUCAPS__ENUM(GpuPlatform, GPUCAPS__PLATFORMS);
/* clang-format on */

/* Static strings, never NULL. */
GPUCAPS_API const char *gpucaps_result_message(GpuResult value);
GPUCAPS_API const char *gpucaps_result_name(GpuResult value);
GPUCAPS_API const char *gpucaps_source_name(GpuSource value);
GPUCAPS_API const char *gpucaps_loader_name(GpuLoader value);
GPUCAPS_API const char *gpucaps_type_name(GpuType value);
GPUCAPS_API const char *gpucaps_vendor_name(GpuVendor value);
GPUCAPS_API const char *gpucaps_driver_name(GpuDriver value);
GPUCAPS_API const char *gpucaps_architecture_name(GpuArchitecture value);
GPUCAPS_API const char *gpucaps_unit_name(GpuUnit value);
GPUCAPS_API const char *gpucaps_feature_name(GpuFeature value);
GPUCAPS_API const char *gpucaps_tensor_type_name(GpuTensorType value);
GPUCAPS_API const char *gpucaps_precision_name(GpuPrecision value);
GPUCAPS_API const char *gpucaps_topology_name(GpuTopology value);
GPUCAPS_API const char *gpucaps_transfer_strategy_name(GpuTransferStrategy value);
GPUCAPS_API const char *gpucaps_native_mode_name(GpuNativeMode value);
GPUCAPS_API const char *gpucaps_kernel_name(GpuKernel value);
GPUCAPS_API const char *gpucaps_limiter_name(GpuLimiter value);
GPUCAPS_API const char *gpucaps_memory_use_name(GpuMemoryUse value);
GPUCAPS_API const char *gpucaps_preference_name(GpuPreference value);
GPUCAPS_API const char *gpucaps_verdict_name(GpuVerdict value);
GPUCAPS_API const char *gpucaps_metric_name(GpuMetric value);
GPUCAPS_API const char *gpucaps_platform_name(GpuPlatform value);

/* The details of a failure. A function that takes one clears it first. */
typedef struct GpuError {
    int32_t vk_result;     /* the VkResult behind it, or 0 */
    uint32_t line, column; /* where in a text input, from 1, or 0 */
    char message[320];     /* the cause, its position and the likely remedy, in one line */
} GpuError;

/* ==== [API: REPORT] =================================================================================================
   What the drivers said, uncorrected. 0 is "did not say". Flags are Vulkan's. Text is valid UTF-8 and terminated, but
   may hold control characters. */

/* Array sizes. What a driver lists beyond them is dropped. */
#define GPUCAPS_MAX_HEAPS 16
#define GPUCAPS_MAX_MEMORY_TYPES 32
#define GPUCAPS_MAX_QUEUE_FAMILIES 16
#define GPUCAPS_MAX_MATRIX_SHAPES 64
#define GPUCAPS_MAX_PRECISIONS 12
#define GPUCAPS_MAX_METRICS 16

/* An index that names nothing. */
#define GPUCAPS_NO_INDEX 0xffffffffu

/* A Vulkan version, as VK_MAKE_API_VERSION packs it. */
#define GPUCAPS_API_VERSION(major, minor) (((uint32_t)(major) << 22) | ((uint32_t)(minor) << 12))

/* A VkMemoryHeap, with this process's budget and usage at the time of the probe. */
typedef struct GpuHeap {
    uint64_t size, budget, usage;
    uint32_t flags;
} GpuHeap;

/* A VkMemoryType. */
typedef struct GpuMemoryType {
    uint32_t flags, heap;
} GpuMemoryType;

/* A queue family: its VkQueueFlags, its number of queues, and the valid bits of its timestamps. */
typedef struct GpuQueueFamily {
    uint32_t flags, count, timestamp_bits;
} GpuQueueFamily;

/* A cooperative-matrix multiply-add that the driver offers: A (m x k) times B (k x n) plus C. */
typedef struct GpuMatrixShape {
    uint16_t m, n, k;
    uint8_t scope;                                /* VkScopeKHR: 3 is a subgroup */
    bool saturating;                              /* the sum saturates */
    uint32_t a_type, b_type, c_type, result_type; /* VkComponentTypeKHR */
} GpuMatrixShape;

/* What the OS and the vendor's libraries said. */
typedef struct GpuNativeReport {
    uint64_t system_memory;          /* RAM that the OS manages */
    uint64_t device_memory;          /* the GPU's own; on an AMD APU, what the firmware set aside */
    uint32_t compute_units;          /* SMs, CUs, or Intel's subslices */
    uint32_t execution_units;        /* Intel's EUs */
    uint32_t total_lanes;            /* NVML's "cores" */
    uint32_t clock_khz;              /* boost clock */
    uint32_t max_clock_khz;          /* NVML's ceiling, which on a GeForce lies above the boost clock */
    uint32_t memory_clock_khz;       /* before the memory's multiplier */
    uint32_t memory_bus_width;       /* bits */
    uint32_t amd_memory_type;        /* AMDGPU_VRAM_TYPE_* */
    uint32_t l2_cache_size;          /* bytes */
    uint32_t cuda_major, cuda_minor; /* compute capability */
    uint32_t threads_per_unit, workgroups_per_unit, registers_per_unit, registers_per_workgroup; /* as in GpuInfo */
    uint32_t shared_memory_per_unit, shared_memory_per_workgroup;                                /* the same */
    uint32_t pcie_generation, pcie_lanes; /* the fastest link that card and slot share */
} GpuNativeReport;

/* One device, as its drivers describe it. */
typedef struct GpuReport {
    char name[256];
    uint32_t vendor_id, device_id;
    GpuType type;
    GpuLoader loader;
    uint32_t index;              /* its place in vkEnumeratePhysicalDevices */
    uint32_t api_version;        /* usable: the lower of the instance's and the device's */
    uint32_t device_api_version; /* the device's own */
    GpuDriver driver;
    uint32_t driver_version; /* raw; GpuInfo has it as text */
    char driver_name[64], driver_info[128];

    uint8_t uuid[16], driver_uuid[16], luid[8];
    bool has_luid, has_pci_address;
    uint32_t pci_domain, pci_bus, pci_device, pci_function;
    uint32_t drm_card, drm_render_node; /* minor numbers; the card's counts only with a render node */

    uint32_t max_workgroup_count[3], max_workgroup_size[3];
    uint32_t max_workgroup_threads; /* maxComputeWorkGroupInvocations */
    uint32_t max_shared_memory;
    uint32_t max_storage_buffer_range;
    uint64_t max_allocation_size, max_buffer_size, non_coherent_atom_size;
    float timestamp_period; /* nanoseconds a tick */

    uint32_t subgroup_size, min_subgroup_size, max_subgroup_size; /* threads */
    uint32_t subgroup_operations, subgroup_stages;
    uint32_t subgroup_pin_stages;     /* requiredSubgroupSizeStages */
    uint32_t max_workgroup_subgroups; /* when the size is pinned */
    uint64_t features;                /* a set of GpuFeature, without the subgroup operations */

    uint32_t nvidia_sm_count, nvidia_warps_per_sm;               /* VK_NV_shader_sm_builtins */
    uint32_t amd_cu_count, amd_simds_per_cu, amd_waves_per_simd; /* VK_AMD_shader_core_properties and 2 */
    uint32_t arm_core_count, arm_warps_per_core, arm_fma_rate;   /* VK_ARM_shader_core_* */
    bool fast_signed_dot, fast_mixed_dot;                        /* packed 4x8 dot products are accelerated */

    uint32_t heap_count, memory_type_count, queue_family_count, matrix_shape_count; /* of the arrays below */
    GpuHeap heaps[GPUCAPS_MAX_HEAPS];
    GpuMemoryType memory_types[GPUCAPS_MAX_MEMORY_TYPES];
    GpuQueueFamily queue_families[GPUCAPS_MAX_QUEUE_FAMILIES];
    GpuMatrixShape matrix_shapes[GPUCAPS_MAX_MATRIX_SHAPES];

    GpuNativeReport native;
} GpuReport;

/* ==== [API: INFO] ===================================================================================================
   What follows from a report. Prefer these fields to the report's: they are corrected. */

/* A number and where it comes from. The value is 0 exactly when the source is unknown. */
typedef struct GpuFigure {
    double value;
    GpuSource source;
} GpuFigure;

/* One result of gpucaps_measure. All zero if it was not measured. */
typedef struct GpuMeasurement {
    float value;      /* the median of the last five samples, in the unit that ends the metric's name */
    float spread;     /* how far those lie apart, as a fraction of the best of them */
    uint32_t samples; /* how many were taken */
    bool settled;     /* they agree within 3% and the clock had stopped rising */
} GpuMeasurement;

/* The results of gpucaps_measure, in a struct so that they can be assigned. */
typedef struct GpuMeasurements {
    GpuMeasurement metric[GPUCAPS_MAX_METRICS]; /* by GpuMetric */
} GpuMeasurements;

/* The device's memory as a whole. */
typedef struct GpuMemory {
    GpuTopology topology;
    bool shares_system_ram;  /* one does not imply the other: an APU's main heap may not be mappable, */
    bool main_heap_mappable; /* and with resizable BAR a card's is */
    uint32_t main_heap;      /* where resident data goes, or GPUCAPS_NO_INDEX */
    GpuFigure size;          /* device-local memory */
    GpuFigure addressable;   /* that, and where RAM is shared, the other heaps too */
    GpuFigure available;     /* safe to allocate now: the driver's budget less usage, else 80% of the size */
    uint64_t largest_buffer; /* the least of the allocation, buffer, binding and heap limits; 0 if none is known */
} GpuMemory;

/* The threads that run in lockstep. All sizes are powers of two in 1..128. Where min_size is not max_size the driver
   chooses for each shader, whatever gl_SubgroupSize says: size scratch arrays for min_size, or pin the size. */
typedef struct GpuSubgroup {
    uint32_t size, min_size, max_size;
    uint32_t hardware_size; /* the architecture's natural size, which a layer may hide; 0 if unknown */
    bool can_pin;           /* a compute pipeline may require a size */
    GpuSource source;       /* inferred: the driver gave no usable size, and this one is assumed */
} GpuSubgroup;

/* How a compute unit hands out registers and shared memory. 0 is unknown. */
typedef struct GpuUnitRules {
    uint32_t partitions;           /* the register file is split among this many schedulers */
    uint32_t register_granule;     /* a subgroup's registers are rounded up to a multiple of this */
    uint32_t registers_per_thread; /* the most that a thread may have */
    uint32_t shared_granule;       /* a workgroup's shared memory is rounded up to a multiple of this, */
    uint32_t shared_reserved;      /* after the driver adds this much */
} GpuUnitRules;

/* One device. About 4 KiB. */
typedef struct GpuInfo {
    GpuReport report;
    GpuMeasurements measured;

    GpuVendor vendor;
    GpuType type;            /* corrected where the driver mistakes integrated for discrete, or hides a CPU */
    GpuDriver driver;        /* from the name or version where an old driver does not say */
    bool layered;            /* it runs on another API or machine: Dozen, Venus, MoltenVK, KosmicKrisp, Juice */
    char driver_version[24]; /* in that driver's own scheme, such as "580.178.04"; empty if unknown */
    GpuArchitecture architecture;
    GpuSource architecture_source;
    char target[8];   /* what its compilers call it: "sm_90", "gfx1100", "BMG"; or empty */
    char product[20]; /* the product row that the ratings come from, or empty */
    GpuUnit unit;

    GpuFigure compute_units;
    GpuFigure lanes_per_unit;              /* FP32 multiply-adds a clock, with dual issue where the maker counts it */
    GpuFigure clock_mhz;                   /* boost */
    GpuFigure memory_bandwidth;            /* bytes a second */
    GpuFigure link_bandwidth;              /* PCIe, bytes a second each way; known only with NVML */
    GpuFigure l2_cache_size;               /* without AMD's Infinity Cache */
    GpuFigure threads_per_unit;            /* resident at once */
    GpuFigure workgroups_per_unit;         /* resident at once */
    GpuFigure registers_per_unit;          /* of 32 bits */
    GpuFigure registers_per_workgroup;     /* of 32 bits */
    GpuFigure shared_memory_per_unit;      /* bytes */
    GpuFigure shared_memory_per_workgroup; /* the hardware's limit; Vulkan's is report.max_shared_memory */
    GpuUnitRules unit_rules;

    /* Dense operations a second, by GpuPrecision. vector_rate[GPUCAPS_PRECISION_FP32] is "the" peak FLOPS. */
    GpuFigure vector_rate[GPUCAPS_MAX_PRECISIONS];
    GpuFigure matrix_rate[GPUCAPS_MAX_PRECISIONS]; /* with the fastest accumulator */
    GpuFigure matrix_fp16_into_fp32_rate;          /* half of FP16's rate on a GeForce */
    uint32_t tensor_types;                         /* a set of GpuTensorType */
    uint32_t precisions;                           /* a set of GpuPrecision: what the hardware computes in */

    uint64_t features; /* a set of GpuFeature */
    GpuSubgroup subgroup;
    GpuMemory memory;
} GpuInfo;

/* Recomputes every other field from gpu->report and gpu->measured. Probing, reading and measuring call it; call it
   yourself after you fill or change either. */
GPUCAPS_API void gpucaps_identify(GpuInfo *gpu);

/* Whether a saved GpuInfo still describes the live one: the same device, driver build and memory size. If so, its
   measurements hold: assign live->measured = saved->measured and call gpucaps_identify. */
GPUCAPS_API bool gpucaps_still_describes(const GpuInfo *saved, const GpuInfo *live);

/* The rated counterpart of a metric, in the metric's unit. Unknown where there is none, or only a measured one. */
GPUCAPS_API GpuFigure gpucaps_rated(const GpuInfo *gpu, GpuMetric metric);

/* ==== [API: PROBE] ================================================================================================ */

/* Any function pointer. Cast vkGetInstanceProcAddr to it. */
typedef void (*GpuProc)(void);

/* How to reach Vulkan. Zeroed, each call finds the loader and makes an instance of its own. */
typedef struct GpuVulkan {
    GpuProc get_instance_proc_addr;
    void *instance;       /* a VkInstance of yours, which needs get_instance_proc_addr too */
    uint32_t api_version; /* the version that your instance was made for. 0 means 1.0, which hides most figures. */
    bool has_properties2; /* it has VK_KHR_get_physical_device_properties2, which helps Vulkan 1.0 devices */
    GpuLoader loader;     /* set by gpucaps_open */
} GpuVulkan;

/* Options of gpucaps_probe. */
typedef struct GpuProbeOptions {
    GpuVulkan vulkan;
    GpuNativeMode native;
    bool skip_matrix_shapes; /* one AMD driver for Windows is reported to crash in that query */
    GpuError *error;
} GpuProbeOptions;

/* Describes each device, in Vulkan's order. It creates no VkDevice and does no GPU work. *count is the number of
   devices that exist, or 0 after an error. If that exceeds `capacity`, it fills what fits and returns
   GPUCAPS_MORE_DEVICES; `gpus` may be NULL when `capacity` is 0. */
GPUCAPS_API GpuResult gpucaps_probe(const GpuProbeOptions *options, GpuInfo *gpus, uint32_t capacity, uint32_t *count);

/* Makes an instance for several calls to share, such as a probe and a measurement. `vulkan` is zeroed, or holds only
   get_instance_proc_addr. Pair it with gpucaps_close, which destroys the instance; after a failure there is none. */
GPUCAPS_API GpuResult gpucaps_open(GpuVulkan *vulkan, GpuError *error);
GPUCAPS_API void gpucaps_close(GpuVulkan *vulkan);

/* Finds the VkPhysicalDevice of vulkan->instance that `gpu` describes, by its ids, driver and addresses; position
   only decides between entries that are alike in all of those. GPUCAPS_ERROR_NO_MATCH if it is gone. */
GPUCAPS_API GpuResult gpucaps_physical_device(const GpuVulkan *vulkan, const GpuInfo *gpu, void **physical_device);

/* ==== [API: STRUCTS] ================================================================================================
   Five summaries of a GpuInfo. Fields without a source here have theirs in the GpuInfo, or are Vulkan's limits. */

/* The headline figures. */
typedef struct GpuDeviceCapabilities {
    uint32_t compute_units;       /* of GpuInfo.unit */
    double memory_bandwidth_gb_s; /* 10^9 bytes a second */
    double peak_flops;            /* FP32, as the maker rates it */
    double memory_size_gb;        /* GiB */
    GpuArchitecture architecture;
    uint32_t max_workgroup_size[3];       /* threads along each axis */
    uint32_t shared_memory_per_workgroup; /* what Vulkan allows */
    GpuSource compute_units_source, memory_bandwidth_source, peak_flops_source, memory_size_source;
    GpuSource architecture_source;
} GpuDeviceCapabilities;

/* Matrix arithmetic. GpuInfo has the rate of each precision, and its report the driver's list of shapes. */
typedef struct GpuTensorCoreCapabilities {
    uint32_t tensor_core_types;    /* a set of GpuTensorType */
    uint32_t supported_precisions; /* a set of GpuPrecision: the hardware's */
    uint32_t vulkan_precisions;    /* those that this driver lets a shader reach */
    uint32_t max_tensor_size[3];   /* the largest M, N and K among the driver's shapes */
    double peak_throughput_tops;   /* dense FP16, 10^12 a second; on the vector units if there are no matrix units */
    double memory_bandwidth_gbps;  /* 10^9 bytes a second */
    double l2_cache_mb;            /* MiB */
    uint32_t num_sms;              /* compute units */
    GpuArchitecture architecture;
    GpuSource peak_throughput_source, memory_bandwidth_source, l2_cache_source, num_sms_source, architecture_source;
} GpuTensorCoreCapabilities;

/* gpucaps_plan_launch's answer for a large streaming kernel that strides. The numbers are 0 without compute. */
typedef struct GpuParams {
    uint32_t workgroup_size;     /* threads */
    uint32_t workgroup_count;    /* along x */
    uint32_t shared_memory_size; /* what a workgroup may use at no cost in occupancy */
    bool use_unified_memory;     /* the GPU shares system RAM */
    GpuTransferStrategy transfer_strategy;
} GpuParams;

/* XLA's message of this name. On a GPU that XLA has a platform for, each field is what that platform would report,
   which is not always Vulkan's limit:

                                CUDA               ROCm                          SYCL
   threads_per_block_limit      1024               1024                          1024
   threads_per_warp             32                 64; 32 on RDNA                32
   shared_memory_per_block      48 KiB             the hardware's limit          the hardware's limit
   block_dim_limit_x, y, z      2^31-1, 65535 x 2  2^31-1 each                   2^31-1 each (saturated)
   a "core" is                  an SM              a CU; two (a WGP) on RDNA     an Xe-core
   fpus_per_core                its FP32 lanes     64; 128 on RDNA and CDNA2+    its FP32 lanes
   threads_per_core_limit       the hardware's     the hardware's                1024
   registers_per_*_limit        the hardware's     the hardware's, for a core    -1

   Elsewhere the limits are Vulkan's. Values that overflow a field saturate. */
typedef struct GpuDeviceInfoProto {
    int32_t threads_per_block_limit;
    int32_t threads_per_warp;
    int32_t shared_memory_per_block;
    int32_t shared_memory_per_core;
    int32_t threads_per_core_limit;
    int32_t core_count;
    int64_t fpus_per_core;
    int32_t block_dim_limit_x, block_dim_limit_y, block_dim_limit_z; /* the grid's limit, in workgroups */
    int64_t memory_bandwidth;                                        /* bytes a second */
    int64_t l2_cache_size;
    float clock_rate_ghz;
    int64_t device_memory_size;
    int32_t shared_memory_per_block_optin;
    int64_t registers_per_core_limit;
    int64_t registers_per_block_limit;
    GpuPlatform compute_capability; /* which of the next three is set */
    struct {
        int32_t major, minor;
    } cuda_compute_capability;
    struct {
        char gcn_arch_name[64];
    } rocm_compute_capability;
    struct {
        char architecture[64];
    } oneapi_compute_capability;
} GpuDeviceInfoProto;

/* What a shader generator needs. */
typedef struct GpuDeviceInfo {
    uint32_t max_groups;  /* along x */
    uint32_t max_threads; /* in a one-dimensional workgroup */
    uint32_t min_subgroup_threads, max_subgroup_threads;
    uint64_t features;        /* a set of GpuFeature */
    uint32_t default_threads; /* GpuParams.workgroup_size */
} GpuDeviceInfo;

/* Each fills its struct. None can fail. */
GPUCAPS_API GpuDeviceCapabilities gpucaps_device_capabilities(const GpuInfo *gpu);
GPUCAPS_API GpuTensorCoreCapabilities gpucaps_tensor_core_capabilities(const GpuInfo *gpu);
GPUCAPS_API GpuParams gpucaps_params_from_gpu(const GpuInfo *gpu);
GPUCAPS_API GpuDeviceInfoProto gpucaps_device_info_proto(const GpuInfo *gpu);
GPUCAPS_API GpuDeviceInfo gpucaps_device_info(const GpuInfo *gpu);

/* ==== [API: LAUNCH] =================================================================================================
   Compile the shader for plan.workgroup_size and dispatch plan.workgroup_count. A thread finds its item like this,
   in 64 bits if there are 2^32 items or more:

       flat  = gl_WorkGroupID.x + gl_NumWorkGroups.x * (gl_WorkGroupID.y + gl_NumWorkGroups.y * gl_WorkGroupID.z)
       1-D:    item = flat * gl_WorkGroupSize.x + gl_LocalInvocationID.x
       else:   group = (flat % grid.x, flat / grid.x % grid.y, flat / grid.x / grid.y)     with grid = plan.grid
               item = group * gl_WorkGroupSize + gl_LocalInvocationID

   Unless plan.folded is set, that is just gl_GlobalInvocationID. Skip items outside the problem. A kernel that strides
   is never folded: it starts at gl_GlobalInvocationID and steps by gl_NumWorkGroups * gl_WorkGroupSize on each axis. */

/* The most plans that gpucaps_launch_candidates gives. */
#define GPUCAPS_MAX_CANDIDATES 8

/* A problem and its kernel. */
typedef struct GpuLaunchRequest {
    uint64_t size[3];    /* items along each axis */
    uint32_t dimensions; /* 1 to 3; 0 means up to the last size that is not 0. Set it if y or z may be empty. */
    GpuKernel kernel;
    uint32_t item_bytes;                  /* bytes that a thread reads for one item; 0 means 4 */
    uint32_t shared_memory_per_workgroup; /* a fixed part, */
    uint32_t shared_memory_per_thread;    /* and a part that grows with the workgroup */
    uint32_t registers;                   /* of 32 bits a thread, if known */
    bool strides;                         /* each thread loops over items, so any number of workgroups covers them */
} GpuLaunchRequest;

/* How many workgroups one compute unit holds at once. */
typedef struct GpuOccupancy {
    uint32_t workgroups; /* 0 if none fits, or if limiter is unknown */
    float fraction;      /* of the unit's threads */
    GpuLimiter limiter;
    GpuSource source;
} GpuOccupancy;

/* A legal dispatch that covers the problem. */
typedef struct GpuLaunchPlan {
    uint32_t workgroup_size[3];    /* powers of two */
    uint32_t workgroup_count[3];   /* all 0 for an empty problem */
    uint64_t grid[3];              /* the count before folding */
    bool folded;                   /* the count was over a limit and was spread over x, y and z, wasting under 1% */
    uint32_t shared_memory_size;   /* what the request comes to for this workgroup */
    uint32_t shared_memory_budget; /* what it could grow to at no cost in occupancy */
    uint32_t subgroup_size;        /* require this size in the pipeline; 0 if it does not vary or cannot be pinned */
    GpuOccupancy occupancy;
} GpuLaunchPlan;

/* Plans a dispatch. An impossible request returns the GPUCAPS_ERROR_*_LIMIT in its way and leaves *plan alone. */
GPUCAPS_API GpuResult gpucaps_plan_launch(const GpuInfo *gpu, const GpuLaunchRequest *request, GpuLaunchPlan *plan);

/* For hosts that tune: *count distinct plans worth timing. The first is gpucaps_plan_launch's. */
GPUCAPS_API GpuResult gpucaps_launch_candidates(const GpuInfo *gpu, const GpuLaunchRequest *request,
                                                GpuLaunchPlan plans[GPUCAPS_MAX_CANDIDATES], uint32_t *count);

/* The occupancy of workgroups of `threads` threads that use `shared_memory` bytes each and `registers` a thread (0 if
   not known). Unknown where a workgroup spans units (Intel's EUs) or the unit's size is not known. */
GPUCAPS_API GpuOccupancy gpucaps_occupancy(const GpuInfo *gpu, uint32_t threads, uint32_t shared_memory,
                                           uint32_t registers);

/* ==== [API: MEMORY] =============================================================================================== */

/* Where to put a buffer, and how to treat it. */
typedef struct GpuMemoryPlan {
    uint32_t memory_type;  /* for VkMemoryAllocateInfo */
    uint32_t heap;         /* the heap of that type */
    bool staged;           /* resident: fill it by a copy. Upload, readback: copy to or from a resident buffer. */
    bool flush;            /* call vkFlushMappedMemoryRanges after the host writes */
    bool invalidate;       /* call vkInvalidateMappedMemoryRanges before the host reads */
    uint32_t queue_family; /* for the copy if this is a staging buffer, else for kernels; or GPUCAPS_NO_INDEX */
} GpuMemoryPlan;

/* Chooses among `type_bits`, the buffer's memoryTypeBits (0 allows all). It never picks a type that needs a device
   feature: protected, lazily allocated, AMD's device-coherent or tile memory. */
GPUCAPS_API GpuResult gpucaps_plan_memory(const GpuInfo *gpu, GpuMemoryUse use, uint32_t type_bits,
                                          GpuMemoryPlan *plan);

/* ==== [API: CHOICE] =================================================================================================
   Measured figures are compared when every contender has them, and rated ones otherwise. */

/* The most devices that these functions take. */
#define GPUCAPS_MAX_DEVICES 256

/* What a device must have, and what makes it best. */
typedef struct GpuChoiceOptions {
    GpuPreference preference;
    uint32_t min_api_version; /* such as GPUCAPS_API_VERSION(1, 2) */
    uint64_t features;        /* a set of GpuFeature, all required */
    uint64_t min_memory;      /* of GpuMemory.addressable */
    uint8_t uuid[16];         /* unless all zero, only this device; it must still meet the rest */
} GpuChoiceOptions;

/* Sets *best to the best device's index, or returns GPUCAPS_ERROR_NO_MATCH with GPUCAPS_NO_INDEX. Hardware beats
   software and a native driver a layered one; then the preference decides, and where its figure is unknown, being
   discrete and then memory. Order matters only between equals. `verdicts` is NULL or has room for `count`. */
GPUCAPS_API GpuResult gpucaps_choose_device(const GpuInfo *gpus, uint32_t count, const GpuChoiceOptions *options,
                                            uint32_t *best, GpuVerdict *verdicts);

/* The device that a user's text names, or GPUCAPS_NO_INDEX: an index, a UUID (dashes and NVIDIA's "GPU-" are optional),
   or part of a name in any case (the first that has it). By convention the text comes from the environment variable
   GPUCAPS_DEVICE; CUDA_VISIBLE_DEVICES means nothing to Vulkan. */
GPUCAPS_API uint32_t gpucaps_find_device(const GpuInfo *gpus, uint32_t count, const char *text);

/* Whether two entries are one GPU, listed twice or under two drivers. */
GPUCAPS_API bool gpucaps_same_gpu(const GpuInfo *a, const GpuInfo *b);

/* Shares `items` among the devices in proportion to their throughput or bandwidth, summing exactly. If `item_bytes`
   is not 0, each share fits that device's available memory. Duplicates get 0, as does software beside hardware. A
   device of unknown speed counts as the slowest known. On an error `shares` is left alone. */
GPUCAPS_API GpuResult gpucaps_split_work(const GpuInfo *gpus, uint32_t count, GpuPreference preference, uint64_t items,
                                         uint64_t item_bytes, uint64_t *shares);

/* ==== [API: MEASURE] ============================================================================================== */

/* Called between submissions with the metric in hand and the part of the whole that is done, 0 to 1. Return false to
   cancel. */
typedef bool (*GpuProgress)(void *user, GpuMetric metric, float done);

/* Options of gpucaps_measure. */
typedef struct GpuMeasureOptions {
    GpuVulkan vulkan;
    uint32_t metrics;      /* a set of GpuMetric; 0 means all */
    uint32_t budget_ms;    /* 0 means 1200. It can overrun by one driver call, such as compiling a shader. */
    uint64_t memory_limit; /* of its buffers together; 0 means a quarter of what is free; it needs 1 GiB at most */
    GpuProgress progress;
    void *user; /* passed to progress */
    GpuError *error;
} GpuMeasureOptions;

#ifndef GPUCAPS_NO_MEASURE
/* Runs micro-benchmarks on a VkDevice of its own and stores them in gpu->measured. Work starts tiny and grows to about
   4 ms a submission, and every kernel's output is checked. A metric stays as it was if the device lacks it, if time
   runs out, or if the memory to be had is too little to get past the caches. After an error *gpu is unchanged and
   everything is released. */
GPUCAPS_API GpuResult gpucaps_measure(const GpuMeasureOptions *options, GpuInfo *gpu);
#endif

#ifndef GPUCAPS_NO_SERIALIZE
/* ==== [API: JSON] ===================================================================================================
   Functions that write set *length to the size of the whole output. If it does not fit, they write nothing and return
   GPUCAPS_ERROR_SHORT_BUFFER, so a NULL buffer of capacity 0 asks for the size. Text is terminated: its capacity must
   exceed *length. No result depends on the locale. */

/* The snapshot format that is written, and the most that is read: bytes, and levels of nesting. */
#define GPUCAPS_SCHEMA 1
#define GPUCAPS_MAX_JSON_SIZE (64u << 20)
#define GPUCAPS_MAX_JSON_DEPTH 64

/* Writes a snapshot of `count` devices: their reports and measurements, and the answers that follow from them. With
   `launch`, each device also gets its plan for that request. */
GPUCAPS_API GpuResult gpucaps_write_json(const GpuInfo *gpus, uint32_t count, const GpuLaunchRequest *launch,
                                         char *buffer, size_t capacity, size_t *length);

/* Reads a snapshot, a vulkan.gpuinfo.org report or a Vulkan profile (as from `vulkaninfo --json`), in UTF-8 or UTF-16.
   Only reports and measurements are read: the answers are worked out afresh. `capacity` and *count are as in
   gpucaps_probe. After an error `gpus` is unchanged. */
GPUCAPS_API GpuResult gpucaps_read_json(const void *data, size_t size, GpuInfo *gpus, uint32_t capacity,
                                        uint32_t *count, GpuError *error);

/* ==== [API: PROTOBUF] ===============================================================================================
   GpuDeviceInfoProto by proto3's rules. Unknown fields are skipped. After an error the destination is unchanged. The
   delimited forms put the message's length before it, as a varint. */

/* Sets every field to its default. */
GPUCAPS_API void gpucaps_proto_clear(GpuDeviceInfoProto *message);

/* Whether two messages encode alike: unset members of the oneof do not count, and floats compare by their bits. */
GPUCAPS_API bool gpucaps_proto_equal(const GpuDeviceInfoProto *a, const GpuDeviceInfoProto *b);

/* The encoded size. */
GPUCAPS_API size_t gpucaps_proto_length(const GpuDeviceInfoProto *message);
GPUCAPS_API size_t gpucaps_proto_length_delimited(const GpuDeviceInfoProto *message);

/* Encodes, with `capacity` and *length as under API: JSON. */
GPUCAPS_API GpuResult gpucaps_proto_encode(const GpuDeviceInfoProto *message, void *buffer, size_t capacity,
                                           size_t *length);
GPUCAPS_API GpuResult gpucaps_proto_encode_delimited(const GpuDeviceInfoProto *message, void *buffer, size_t capacity,
                                                     size_t *length);

/* Decoding replaces *message; merging keeps the fields that the input lacks. *consumed is where the next message
   starts. Fields 8 to 10 are int64 in newer XLA, and saturate. */
GPUCAPS_API GpuResult gpucaps_proto_decode(GpuDeviceInfoProto *message, const void *data, size_t size);
GPUCAPS_API GpuResult gpucaps_proto_merge(GpuDeviceInfoProto *message, const void *data, size_t size);
GPUCAPS_API GpuResult gpucaps_proto_decode_delimited(GpuDeviceInfoProto *message, const void *data, size_t size,
                                                     size_t *consumed);
GPUCAPS_API GpuResult gpucaps_proto_merge_delimited(GpuDeviceInfoProto *message, const void *data, size_t size,
                                                    size_t *consumed);

/* Writes an XLA target file (GpuTargetConfigProto as text), with `capacity` and *length as under API: JSON. It refuses
   where XLA would crash or compile the wrong code: the error names the missing platform or figures. */
GPUCAPS_API GpuResult gpucaps_write_xla(const GpuInfo *gpu, char *buffer, size_t capacity, size_t *length,
                                        GpuError *error);
#endif /* GPUCAPS_NO_SERIALIZE */

#ifdef __cplusplus
}
#endif
#endif /* GPUCAPS_H */

#if defined(GPUCAPS_IMPLEMENTATION) && !defined(GPUCAPS__IMPLEMENTED)
#define GPUCAPS__IMPLEMENTED

/* ==== [BASE] ====================================================================================================== */

#include <string.h>

#if defined(GPUCAPS_MALLOC) != defined(GPUCAPS_FREE)
#error "Define both GPUCAPS_MALLOC and GPUCAPS_FREE, or neither."
#endif
#ifndef GPUCAPS_MALLOC
#include <stdlib.h>
#define GPUCAPS_MALLOC(size) malloc(size)
#define GPUCAPS_FREE(pointer) free(pointer)
#endif

/* OUTLINED marks helpers that many places call, and COLD what a program calls a few times at most. Optimising either
   for speed would cost size and compile time and gain nothing. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define GPUCAPS__OUTLINED static __attribute__((noinline))
#define GPUCAPS__COLD __attribute__((cold))
#else
#define GPUCAPS__OUTLINED static
#define GPUCAPS__COLD
#endif

#define GPUCAPS__COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define GPUCAPS__ZERO(object) memset(&(object), 0, sizeof(object))
#define GPUCAPS__BIT32(value) ((uint32_t)1 << (value))
#define GPUCAPS__MIB ((uint64_t)1 << 20)
#define GPUCAPS__GIB ((uint64_t)1 << 30)

static uint32_t gpucaps__min32(uint32_t a, uint32_t b) { return a < b ? a : b; }
static uint32_t gpucaps__max32(uint32_t a, uint32_t b) { return a > b ? a : b; }
static uint64_t gpucaps__min64(uint64_t a, uint64_t b) { return a < b ? a : b; }
static uint64_t gpucaps__max64(uint64_t a, uint64_t b) { return a > b ? a : b; }
static uint64_t gpucaps__div_up(uint64_t a, uint64_t b) { return a / b + (a % b != 0); }
static uint64_t gpucaps__round_up(uint64_t a, uint64_t b) { return b ? gpucaps__div_up(a, b) * b : a; }

/* The lesser of two limits, where 0 is "none known". */
static uint64_t gpucaps__tighter(uint64_t a, uint64_t b) { return a && (!b || a < b) ? a : b; }

/* Sums, products and conversions that saturate, since a driver or a file can claim anything. */
static uint64_t gpucaps__add(uint64_t a, uint64_t b) { return a + b < a ? UINT64_MAX : a + b; }
static uint64_t gpucaps__mul(uint64_t a, uint64_t b) {
    return (a | b) >> 32 && b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}
static uint32_t gpucaps__to32(uint64_t a) { return (uint32_t)gpucaps__min64(a, UINT32_MAX); }
GPUCAPS__OUTLINED uint64_t gpucaps__to64(double a) {
    return a >= 18446744073709551615.0 ? UINT64_MAX : a > 0 ? (uint64_t)a : 0;
}

/* The greatest power of two that is at most `value`, or 0. */
static uint32_t gpucaps__floor_pow2(uint32_t value) {
    while (value & (value - 1)) value &= value - 1;
    return value;
}

static bool gpucaps__all_zero(const uint8_t *bytes, size_t size) {
    while (size && !bytes[size - 1]) size--;
    return size == 0;
}

GPUCAPS__OUTLINED void *gpucaps__allocate(size_t size) {
    void *memory = GPUCAPS_MALLOC(size);
    if (memory) memset(memory, 0, size);
    return memory;
}

static void gpucaps__release(void *memory) {
    if (memory) GPUCAPS_FREE(memory);
}

/* Characters, without <ctype.h> and its locale. */
static bool gpucaps__is_digit(int32_t c) { return c >= '0' && c <= '9'; }
static int32_t gpucaps__lower(int32_t c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
static bool gpucaps__is_letter(int32_t c) { return gpucaps__lower(c) >= 'a' && gpucaps__lower(c) <= 'z'; }
static bool gpucaps__is_alnum(int32_t c) { return gpucaps__is_digit(c) || gpucaps__is_letter(c); }

/* The value of a hexadecimal digit, or -1. */
static int32_t gpucaps__hex_digit(int32_t c) {
    c = gpucaps__lower(c);
    return gpucaps__is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

/* Whether `text` starts with the first `length` characters of `prefix`, in any case. */
GPUCAPS__OUTLINED bool gpucaps__starts(const char *text, const char *prefix, size_t length) {
    size_t i = 0;
    while (i < length && text[i] && gpucaps__lower(text[i]) == gpucaps__lower(prefix[i])) i++;
    return i == length;
}

/* What follows the first `part` in `text`, in any case; or NULL. */
GPUCAPS__OUTLINED const char *gpucaps__after(const char *text, const char *part) {
    size_t length = strlen(part);
    for (; *text; text++)
        if (gpucaps__starts(text, part, length)) return text + length;
    return NULL;
}

/* The decimal number that `text` starts with, or 0. NULL is allowed. */
GPUCAPS__OUTLINED uint32_t gpucaps__leading_number(const char *text) {
    uint32_t value = 0;
    for (; text && gpucaps__is_digit(*text); text++)
        value = gpucaps__to32((uint64_t)value * 10 + (uint64_t)(*text - '0'));
    return value;
}

/* The length of the UTF-8 character at `text`, or 0 if it is NUL, cut off, overlong, a surrogate or out of range. */
GPUCAPS__OUTLINED size_t gpucaps__utf8_length(const char *text, size_t size) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0x80) return bytes[0] != 0;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > size) return 0;
    for (size_t i = 1; i < length; i++)
        if ((bytes[i] & 0xc0) != 0x80) return 0;
    if ((bytes[0] == 0xe0 && bytes[1] < 0xa0) || (bytes[0] == 0xed && bytes[1] > 0x9f)) return 0;
    if ((bytes[0] == 0xf0 && bytes[1] < 0x90) || (bytes[0] == 0xf4 && bytes[1] > 0x8f)) return 0;
    return length;
}

/* Terminates the text in an array, turns each byte that is not UTF-8 into '?', and zeroes the rest. */
GPUCAPS__OUTLINED void gpucaps__clean_text(char *text, size_t size) {
    size_t at = 0;
    while (at < size - 1 && text[at]) {
        size_t length = gpucaps__utf8_length(text + at, size - 1 - at);
        if (!length) text[at] = '?';
        at += length ? length : 1;
    }
    memset(text + at, 0, size - at);
}

/* Output that counts everything and stores what fits. */
typedef struct gpucaps__Out {
    char *data;
    size_t capacity, length;
} gpucaps__Out;

GPUCAPS__OUTLINED void gpucaps__put_char(gpucaps__Out *out, int32_t c) {
    if (out->length < out->capacity) out->data[out->length] = (char)c;
    out->length++;
}

GPUCAPS__OUTLINED void gpucaps__put(gpucaps__Out *out, const char *text) {
    for (; *text; text++) gpucaps__put_char(out, *text);
}

/* `value` in base 8, 10 or 16, padded with zeros to `width` digits. */
GPUCAPS__OUTLINED void gpucaps__put_digits(gpucaps__Out *out, uint64_t value, uint32_t base, uint32_t width) {
    char digits[24];
    uint32_t count = 0;
    do {
        digits[count++] = "0123456789abcdef"[value % base];
        value /= base;
    } while (value || count < width);
    while (count) gpucaps__put_char(out, digits[--count]);
}

static void gpucaps__put_unsigned(gpucaps__Out *out, uint64_t value) { gpucaps__put_digits(out, value, 10, 1); }

GPUCAPS__OUTLINED void gpucaps__put_signed(gpucaps__Out *out, int64_t value) {
    if (value < 0) gpucaps__put_char(out, '-');
    gpucaps__put_unsigned(out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

/* Output into an array of text, which stays terminated. */
GPUCAPS__OUTLINED gpucaps__Out gpucaps__text_out(char *text, size_t size) {
    gpucaps__Out out = {text, size - 1, 0};
    memset(text, 0, size);
    return out;
}

GPUCAPS__OUTLINED GpuFigure gpucaps__figure(double value, GpuSource source) {
    GpuFigure figure;
    GPUCAPS__ZERO(figure);
    if (value > 0 && source) {
        figure.value = value;
        figure.source = source;
    }
    return figure;
}

/* Gives a figure a value unless it has one, so callers go from the best source to the worst. */
GPUCAPS__OUTLINED void gpucaps__offer(GpuFigure *figure, double value, GpuSource source) {
    if (!figure->source) *figure = gpucaps__figure(value, source);
}

GPUCAPS__OUTLINED uint32_t gpucaps__whole(GpuFigure figure) { return gpucaps__to32(gpucaps__to64(figure.value)); }
static GpuSource gpucaps__weaker(GpuSource a, GpuSource b) { return a < b ? a : b; }

/* ==== [NAMES] ===================================================================================================== */

/* An enum's values, and its names one after another with a NUL between. */
typedef struct gpucaps__Names {
    const uint16_t *values;
    const char *names;
    uint32_t count;
} gpucaps__Names;

GPUCAPS__OUTLINED const char *gpucaps__name(const gpucaps__Names *list, uint32_t value) {
    const char *name = list->names;
    for (uint32_t i = 0; i < list->count; i++, name += strlen(name) + 1)
        if (list->values[i] == value) return name;
    return "unknown";
}

/* clang-format off */
#define GPUCAPS__VALUE(constant, value, ...) value,
#define GPUCAPS__NAME(constant, value, name) name "\0"
#define GPUCAPS__RESULT_NAME(constant, value, name, message) name "\0"
#define GPUCAPS__RESULT_MESSAGE(constant, value, name, message) message "\0"
#define GPUCAPS__TEXT_FUNCTION(function, Type, LIST, TEXT) \
    static const uint16_t gpucaps__##function##_values[] = {LIST(GPUCAPS__VALUE)}; \
    static const gpucaps__Names gpucaps__##function##s = { \
        gpucaps__##function##_values, LIST(TEXT), GPUCAPS__COUNT(gpucaps__##function##_values)}; \
    GPUCAPS_API const char *gpucaps_##function(Type value) { return gpucaps__name(&gpucaps__##function##s, (uint32_t)value); }

GPUCAPS__TEXT_FUNCTION(result_message, GpuResult, GPUCAPS__RESULTS, GPUCAPS__RESULT_MESSAGE)
GPUCAPS__TEXT_FUNCTION(result_name, GpuResult, GPUCAPS__RESULTS, GPUCAPS__RESULT_NAME)
GPUCAPS__TEXT_FUNCTION(source_name, GpuSource, GPUCAPS__SOURCES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(loader_name, GpuLoader, GPUCAPS__LOADERS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(type_name, GpuType, GPUCAPS__TYPES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(vendor_name, GpuVendor, GPUCAPS__VENDORS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(driver_name, GpuDriver, GPUCAPS__DRIVERS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(architecture_name, GpuArchitecture, GPUCAPS__ARCHITECTURES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(unit_name, GpuUnit, GPUCAPS__UNITS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(feature_name, GpuFeature, GPUCAPS__FEATURES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(tensor_type_name, GpuTensorType, GPUCAPS__TENSOR_TYPES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(precision_name, GpuPrecision, GPUCAPS__PRECISIONS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(topology_name, GpuTopology, GPUCAPS__TOPOLOGIES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(transfer_strategy_name, GpuTransferStrategy, GPUCAPS__TRANSFER_STRATEGIES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(native_mode_name, GpuNativeMode, GPUCAPS__NATIVE_MODES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(kernel_name, GpuKernel, GPUCAPS__KERNELS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(limiter_name, GpuLimiter, GPUCAPS__LIMITERS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(memory_use_name, GpuMemoryUse, GPUCAPS__MEMORY_USES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(preference_name, GpuPreference, GPUCAPS__PREFERENCES, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(verdict_name, GpuVerdict, GPUCAPS__VERDICTS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(metric_name, GpuMetric, GPUCAPS__METRICS, GPUCAPS__NAME)
GPUCAPS__TEXT_FUNCTION(platform_name, GpuPlatform, GPUCAPS__PLATFORMS, GPUCAPS__NAME)
/* clang-format on */

static void gpucaps__clear_error(GpuError *error) {
    if (error) GPUCAPS__ZERO(*error);
}

/* Starts an error with its result's message. The caller may add details to what this returns. */
GPUCAPS__OUTLINED gpucaps__Out gpucaps__explain(GpuError *error, GpuResult result) {
    gpucaps__Out out = {NULL, 0, 0};
    if (error) out = gpucaps__text_out(error->message, sizeof error->message);
    gpucaps__put(&out, gpucaps_result_message(result));
    return out;
}

GPUCAPS__OUTLINED GpuResult gpucaps__fail(GpuError *error, GpuResult result, int32_t vk_result) {
    gpucaps__Out out = gpucaps__explain(error, result);
    if (error && vk_result) {
        error->vk_result = vk_result;
        gpucaps__put(&out, " (VkResult ");
        gpucaps__put_signed(&out, vk_result);
        gpucaps__put(&out, ")");
    }
    return result;
}

/* ==== [SYSTEM] ======================================================================================================
   Windows' functions are declared here, exactly as windows.h does, to spare the host that header's macros. */

#if !defined(GPUCAPS_NO_LOADER) && !defined(VOLK_H_) && !defined(VK_VERSION_1_0) && !defined(VOLK_NAMESPACE) &&        \
    !defined(VOLK_IMPLEMENTATION) && !defined(_MINWINDEF_) && defined(__has_include) &&                                \
    (defined(__GNUC__) || defined(_MSC_VER))
#if __has_include(<volk.c>)
#define GPUCAPS__PRIVATE_VOLK
#endif
#endif
#if !defined(GPUCAPS_NO_LOADER) && !defined(VOLK_H_) && !defined(GPUCAPS__PRIVATE_VOLK)
#define GPUCAPS__BUILTIN_LOADER
#endif

#if defined(_WIN32)
#ifdef __cplusplus
extern "C" {
#endif
struct HINSTANCE__;
struct _MEMORYSTATUSEX;
union _LARGE_INTEGER;
typedef intptr_t(__stdcall *gpucaps__FarProc)(void);
__declspec(dllimport) struct HINSTANCE__ *__stdcall LoadLibraryExA(const char *, void *, unsigned long);
__declspec(dllimport) gpucaps__FarProc __stdcall GetProcAddress(struct HINSTANCE__ *, const char *);
__declspec(dllimport) int __stdcall GlobalMemoryStatusEx(struct _MEMORYSTATUSEX *);
__declspec(dllimport) int __stdcall QueryPerformanceCounter(union _LARGE_INTEGER *);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(union _LARGE_INTEGER *);
#ifdef __cplusplus
}
#endif
#endif

#if defined(GPUCAPS__BUILTIN_LOADER) || !defined(GPUCAPS_NO_NATIVE)
#if defined(_WIN32)
static void *gpucaps__open_library(const char *name) {
    return LoadLibraryExA(name, NULL, 0x1000); /* LOAD_LIBRARY_SEARCH_DEFAULT_DIRS: never the working directory */
}

static GpuProc gpucaps__symbol(void *library, const char *name) {
    return (GpuProc)GetProcAddress((struct HINSTANCE__ *)library, name);
}
#else
#include <dlfcn.h>

static void *gpucaps__open_library(const char *name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }

static GpuProc gpucaps__symbol(void *library, const char *name) {
    void *address = dlsym(library, name);
    GpuProc function;
    memcpy(&function, &address, sizeof function); /* ISO C has no such cast */
    return function;
}
#endif
#endif

#ifndef GPUCAPS_NO_NATIVE
#if defined(_WIN32)
static uint64_t gpucaps__system_memory(void) {
    struct {
        uint32_t length, load;
        uint64_t total, others[6];
    } status = {64, 0, 0, {0}};
    return GlobalMemoryStatusEx((struct _MEMORYSTATUSEX *)(void *)&status) ? status.total : 0;
}
#else
#include <unistd.h>

static uint64_t gpucaps__system_memory(void) {
#ifdef _SC_PHYS_PAGES
    int64_t pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0) return (uint64_t)pages * (uint64_t)page_size;
#endif
    return 0;
}
#endif
#endif

#ifndef GPUCAPS_NO_MEASURE
#if defined(_WIN32)
static double gpucaps__seconds(void) {
    int64_t ticks = 0, rate = 1;
    QueryPerformanceCounter((union _LARGE_INTEGER *)(void *)&ticks);
    QueryPerformanceFrequency((union _LARGE_INTEGER *)(void *)&rate);
    return (double)ticks / (double)rate;
}
#else
#include <sys/time.h>
#include <time.h>

static double gpucaps__seconds(void) {
#ifdef CLOCK_MONOTONIC
    struct timespec now = {0, 0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#else /* strict ISO C hides that clock */
    struct timeval now = {0, 0};
    gettimeofday(&now, NULL);
    return (double)now.tv_sec + (double)now.tv_usec * 1e-6;
#endif
}
#endif
#endif

/* ==== [VULKAN] ======================================================================================================
   Vulkan's own names behind a prefix, which is how a test holds every size, offset and value against the real headers.
   Members named unused* stand for runs that we skip. Handles are void * if dispatchable and uint64_t if not. */

#if defined(_WIN32)
#define GPUCAPS__VKCALL __stdcall
#elif defined(__ANDROID__) && defined(__arm__)
#define GPUCAPS__VKCALL __attribute__((pcs("aapcs-vfp")))
#else
#define GPUCAPS__VKCALL
#endif

/* clang-format off */
enum {
    GPUCAPS__VK_INCOMPLETE = 5,
    GPUCAPS__VK_ERROR_OUT_OF_HOST_MEMORY = -1,
    GPUCAPS__VK_ERROR_OUT_OF_DEVICE_MEMORY = -2,
    GPUCAPS__VK_ERROR_INITIALIZATION_FAILED = -3,
    GPUCAPS__VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR = 1,
    GPUCAPS__VK_QUEUE_COMPUTE_BIT = 2,
    GPUCAPS__VK_QUEUE_TRANSFER_BIT = 4,
    GPUCAPS__VK_QUEUE_SPARSE_BINDING_BIT = 8,
    GPUCAPS__VK_QUEUE_PROTECTED_BIT = 0x10,
    GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT = 0x20,
    GPUCAPS__VK_MEMORY_HEAP_TILE_MEMORY_BIT_QCOM = 8,
    GPUCAPS__VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT = 1,
    GPUCAPS__VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT = 2,
    GPUCAPS__VK_MEMORY_PROPERTY_HOST_COHERENT_BIT = 4,
    GPUCAPS__VK_MEMORY_PROPERTY_HOST_CACHED_BIT = 8,
    GPUCAPS__VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT = 0x10,
    GPUCAPS__VK_MEMORY_PROPERTY_PROTECTED_BIT = 0x20,
    GPUCAPS__VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD = 0x40,
    GPUCAPS__VK_COMPONENT_TYPE_FLOAT16_KHR = 0,
    GPUCAPS__VK_COMPONENT_TYPE_FLOAT32_KHR = 1,
    GPUCAPS__VK_COMPONENT_TYPE_SINT8_KHR = 3,
    GPUCAPS__VK_COMPONENT_TYPE_SINT32_KHR = 5,
    GPUCAPS__VK_COMPONENT_TYPE_BFLOAT16_KHR = 1000141000,
    GPUCAPS__VK_SCOPE_SUBGROUP_KHR = 3,
    GPUCAPS__VK_STRUCTURE_TYPE_APPLICATION_INFO = 0,
    GPUCAPS__VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO = 1,
    GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2 = 1000059000,
    GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2 = 1000059001,
    GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PROPERTIES_2 = 1000059006,
    GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT = 1000237000,
    GPUCAPS__VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR = 1000506001
};

#define GPUCAPS__VK_HEAD uint32_t sType; void *pNext
typedef struct { GPUCAPS__VK_HEAD; } gpucaps__VkBaseOutStructure;
typedef struct { GPUCAPS__VK_HEAD; const char *pApplicationName; uint32_t applicationVersion; const char *pEngineName; uint32_t engineVersion, apiVersion; } gpucaps__VkApplicationInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; const gpucaps__VkApplicationInfo *pApplicationInfo; uint32_t enabledLayerCount; const char *const *ppEnabledLayerNames; uint32_t enabledExtensionCount; const char *const *ppEnabledExtensionNames; } gpucaps__VkInstanceCreateInfo;
typedef struct { char extensionName[256]; uint32_t specVersion; } gpucaps__VkExtensionProperties;
typedef struct {
    uint32_t unused0[7], maxStorageBufferRange, unused1[3]; uint64_t unused2[2]; uint32_t unused3[38];
    uint32_t maxComputeSharedMemorySize, maxComputeWorkGroupCount[3], maxComputeWorkGroupInvocations, maxComputeWorkGroupSize[3];
    uint32_t unused4[13]; size_t unused5; uint64_t unused6[3]; uint32_t unused7[22];
    float timestampPeriod; uint32_t unused8[12]; uint64_t unused9[2], nonCoherentAtomSize;
} gpucaps__VkPhysicalDeviceLimits;
typedef struct { uint32_t apiVersion, driverVersion, vendorID, deviceID, deviceType; char deviceName[256]; uint8_t unused0[16]; gpucaps__VkPhysicalDeviceLimits limits; uint32_t unused1[5]; } gpucaps__VkPhysicalDeviceProperties;
typedef struct { GPUCAPS__VK_HEAD; gpucaps__VkPhysicalDeviceProperties properties; } gpucaps__VkPhysicalDeviceProperties2;
typedef struct { GPUCAPS__VK_HEAD; uint8_t deviceUUID[16], driverUUID[16], deviceLUID[8]; uint32_t deviceNodeMask, deviceLUIDValid; } gpucaps__VkPhysicalDeviceIDProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t subgroupSize, supportedStages, supportedOperations, unused0; } gpucaps__VkPhysicalDeviceSubgroupProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t unused0; uint64_t maxMemoryAllocationSize; } gpucaps__VkPhysicalDeviceMaintenance3Properties;
typedef struct { GPUCAPS__VK_HEAD; uint64_t maxBufferSize; } gpucaps__VkPhysicalDeviceMaintenance4Properties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t driverID; char driverName[256], driverInfo[256]; uint8_t unused0[4]; } gpucaps__VkPhysicalDeviceDriverProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t minSubgroupSize, maxSubgroupSize, maxComputeWorkgroupSubgroups, requiredSubgroupSizeStages; } gpucaps__VkPhysicalDeviceSubgroupSizeControlProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t unused0[4], integerDotProduct4x8BitPackedSignedAccelerated, integerDotProduct4x8BitPackedMixedSignednessAccelerated, unused1[24]; } gpucaps__VkPhysicalDeviceShaderIntegerDotProductProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t pciDomain, pciBus, pciDevice, pciFunction; } gpucaps__VkPhysicalDevicePCIBusInfoPropertiesEXT;
typedef struct { GPUCAPS__VK_HEAD; uint32_t hasPrimary, hasRender; int64_t primaryMajor, primaryMinor, renderMajor, renderMinor; } gpucaps__VkPhysicalDeviceDrmPropertiesEXT;
typedef struct { GPUCAPS__VK_HEAD; uint32_t shaderSMCount, shaderWarpsPerSM; } gpucaps__VkPhysicalDeviceShaderSMBuiltinsPropertiesNV;
typedef struct { GPUCAPS__VK_HEAD; uint32_t unused0[3], simdPerComputeUnit, wavefrontsPerSimd, unused1[9]; } gpucaps__VkPhysicalDeviceShaderCorePropertiesAMD;
typedef struct { GPUCAPS__VK_HEAD; uint32_t unused0, activeComputeUnitCount; } gpucaps__VkPhysicalDeviceShaderCoreProperties2AMD;
typedef struct { GPUCAPS__VK_HEAD; uint64_t unused0; uint32_t shaderCoreCount, shaderWarpsPerCore; } gpucaps__VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM;
typedef struct { GPUCAPS__VK_HEAD; uint32_t unused0[2], fmaRate; } gpucaps__VkPhysicalDeviceShaderCorePropertiesARM;
typedef struct { uint32_t unused0[39], shaderFloat64, shaderInt64, shaderInt16, unused1[13]; } gpucaps__VkPhysicalDeviceFeatures;
typedef struct { GPUCAPS__VK_HEAD; gpucaps__VkPhysicalDeviceFeatures features; } gpucaps__VkPhysicalDeviceFeatures2;
typedef struct { uint32_t propertyFlags, heapIndex; } gpucaps__VkMemoryType;
typedef struct { uint64_t size; uint32_t flags; } gpucaps__VkMemoryHeap;
typedef struct { uint32_t memoryTypeCount; gpucaps__VkMemoryType memoryTypes[32]; uint32_t memoryHeapCount; gpucaps__VkMemoryHeap memoryHeaps[16]; } gpucaps__VkPhysicalDeviceMemoryProperties;
typedef struct { GPUCAPS__VK_HEAD; gpucaps__VkPhysicalDeviceMemoryProperties memoryProperties; } gpucaps__VkPhysicalDeviceMemoryProperties2;
typedef struct { GPUCAPS__VK_HEAD; uint64_t heapBudget[16], heapUsage[16]; } gpucaps__VkPhysicalDeviceMemoryBudgetPropertiesEXT;
typedef struct { uint32_t queueFlags, queueCount, timestampValidBits, unused0[3]; } gpucaps__VkQueueFamilyProperties;
typedef struct { GPUCAPS__VK_HEAD; uint32_t MSize, NSize, KSize, AType, BType, CType, ResultType, saturatingAccumulation, scope; } gpucaps__VkCooperativeMatrixPropertiesKHR;

/* Structs that extend a query: (VkPhysicalDevice*, sType, the Vulkan 1.x that has it in core or 0, its extension). */
#define GPUCAPS__PROPERTY_STRUCTS(X) \
    X(IDProperties, 1000071004, 1, "") \
    X(SubgroupProperties, 1000094000, 1, "") \
    X(Maintenance3Properties, 1000168000, 1, "VK_KHR_maintenance3") \
    X(Maintenance4Properties, 1000413001, 3, "VK_KHR_maintenance4") \
    X(DriverProperties, 1000196000, 2, "VK_KHR_driver_properties") \
    X(SubgroupSizeControlProperties, 1000225000, 3, "VK_EXT_subgroup_size_control") \
    X(ShaderIntegerDotProductProperties, 1000280001, 3, "VK_KHR_shader_integer_dot_product") \
    X(PCIBusInfoPropertiesEXT, 1000212000, 0, "VK_EXT_pci_bus_info") \
    X(DrmPropertiesEXT, 1000353000, 0, "VK_EXT_physical_device_drm") \
    X(ShaderSMBuiltinsPropertiesNV, 1000154001, 0, "VK_NV_shader_sm_builtins") \
    X(ShaderCorePropertiesAMD, 1000185000, 0, "VK_AMD_shader_core_properties") \
    X(ShaderCoreProperties2AMD, 1000227000, 0, "VK_AMD_shader_core_properties2") \
    X(ShaderCoreBuiltinsPropertiesARM, 1000497001, 0, "VK_ARM_shader_core_builtins") \
    X(ShaderCorePropertiesARM, 1000415000, 0, "VK_ARM_shader_core_properties")
#define GPUCAPS__FEATURE_STRUCTS(X) \
    X(16BitStorageFeatures, 1000083000, 1, "VK_KHR_16bit_storage") \
    X(8BitStorageFeatures, 1000177000, 2, "VK_KHR_8bit_storage") \
    X(ShaderFloat16Int8Features, 1000082000, 2, "VK_KHR_shader_float16_int8") \
    X(ShaderAtomicInt64Features, 1000180000, 2, "VK_KHR_shader_atomic_int64") \
    X(BufferDeviceAddressFeatures, 1000257000, 2, "VK_KHR_buffer_device_address") \
    X(VulkanMemoryModelFeatures, 1000211000, 2, "VK_KHR_vulkan_memory_model") \
    X(SubgroupSizeControlFeatures, 1000225002, 3, "VK_EXT_subgroup_size_control") \
    X(ShaderIntegerDotProductFeatures, 1000280000, 3, "VK_KHR_shader_integer_dot_product") \
    X(ShaderAtomicFloatFeaturesEXT, 1000260000, 0, "VK_EXT_shader_atomic_float") \
    X(ShaderBfloat16FeaturesKHR, 1000141000, 0, "VK_KHR_shader_bfloat16") \
    X(ShaderFloat8FeaturesEXT, 1000567000, 0, "VK_EXT_shader_float8") \
    X(CooperativeMatrixFeaturesKHR, 1000506000, 0, "VK_KHR_cooperative_matrix") \
    X(RayTracingPipelineFeaturesKHR, 1000347000, 0, "VK_KHR_ray_tracing_pipeline") \
    X(RayQueryFeaturesKHR, 1000348013, 0, "VK_KHR_ray_query") \
    X(MeshShaderFeaturesEXT, 1000328000, 0, "VK_EXT_mesh_shader")

/* A feature struct is a head and a run of VkBool32: (our feature, its struct, its member, the member's place). */
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags[12]; } gpucaps__FeatureStruct;
#define GPUCAPS__FEATURE_MEMBERS(X) \
    X(BUFFER16, 16BitStorageFeatures, storageBuffer16BitAccess, 0) \
    X(PUSH_CONSTANT16, 16BitStorageFeatures, storagePushConstant16, 2) \
    X(BUFFER8, 8BitStorageFeatures, storageBuffer8BitAccess, 0) \
    X(PUSH_CONSTANT8, 8BitStorageFeatures, storagePushConstant8, 2) \
    X(FLOAT16, ShaderFloat16Int8Features, shaderFloat16, 0) \
    X(INT8, ShaderFloat16Int8Features, shaderInt8, 1) \
    X(INT64_ATOMICS, ShaderAtomicInt64Features, shaderBufferInt64Atomics, 0) \
    X(BUFFER_ADDRESS, BufferDeviceAddressFeatures, bufferDeviceAddress, 0) \
    X(MEMORY_MODEL, VulkanMemoryModelFeatures, vulkanMemoryModel, 0) \
    X(DEVICE_SCOPE, VulkanMemoryModelFeatures, vulkanMemoryModelDeviceScope, 1) \
    X(SUBGROUP_SIZE_CONTROL, SubgroupSizeControlFeatures, subgroupSizeControl, 0) \
    X(FULL_SUBGROUPS, SubgroupSizeControlFeatures, computeFullSubgroups, 1) \
    X(INTEGER_DOT_PRODUCT, ShaderIntegerDotProductFeatures, shaderIntegerDotProduct, 0) \
    X(FLOAT_ATOMICS, ShaderAtomicFloatFeaturesEXT, shaderBufferFloat32AtomicAdd, 1) \
    X(BF16, ShaderBfloat16FeaturesKHR, shaderBFloat16Type, 0) \
    X(BF16_MATRIX, ShaderBfloat16FeaturesKHR, shaderBFloat16CooperativeMatrix, 2) \
    X(FP8, ShaderFloat8FeaturesEXT, shaderFloat8, 0) \
    X(COOPERATIVE_MATRIX, CooperativeMatrixFeaturesKHR, cooperativeMatrix, 0) \
    X(RAY_TRACING, RayTracingPipelineFeaturesKHR, rayTracingPipeline, 0) \
    X(RAY_QUERY, RayQueryFeaturesKHR, rayQuery, 0) \
    X(MESH_SHADER, MeshShaderFeaturesEXT, meshShader, 1)

/* Functions: (result, name after "vk", parameters). Every instance has the first list. */
#define GPUCAPS__INSTANCE_FUNCTIONS(X) \
    X(int32_t, EnumeratePhysicalDevices, (void *, uint32_t *, void *)) \
    X(int32_t, EnumerateDeviceExtensionProperties, (void *, const char *, uint32_t *, void *)) \
    X(void, GetPhysicalDeviceProperties, (void *, gpucaps__VkPhysicalDeviceProperties *)) \
    X(void, GetPhysicalDeviceFeatures, (void *, gpucaps__VkPhysicalDeviceFeatures *)) \
    X(void, GetPhysicalDeviceMemoryProperties, (void *, gpucaps__VkPhysicalDeviceMemoryProperties *)) \
    X(void, GetPhysicalDeviceQueueFamilyProperties, (void *, uint32_t *, gpucaps__VkQueueFamilyProperties *))
#define GPUCAPS__OTHER_FUNCTIONS(X) \
    X(GpuProc, GetInstanceProcAddr, (void *, const char *)) \
    X(int32_t, EnumerateInstanceVersion, (uint32_t *)) \
    X(int32_t, EnumerateInstanceExtensionProperties, (const char *, uint32_t *, void *)) \
    X(int32_t, CreateInstance, (const gpucaps__VkInstanceCreateInfo *, const void *, void **)) \
    X(void, DestroyInstance, (void *, const void *)) \
    X(void, GetPhysicalDeviceProperties2, (void *, void *)) /* Features2 and MemoryProperties2 have this form too */ \
    X(int32_t, GetPhysicalDeviceCooperativeMatrixPropertiesKHR, (void *, uint32_t *, void *))

#define GPUCAPS__FUNCTION_TYPE(result, name, parameters) typedef result(GPUCAPS__VKCALL *gpucaps__Pfn##name) parameters;
#define GPUCAPS__FUNCTION_MEMBER(result, name, parameters) gpucaps__Pfn##name name;
#define GPUCAPS__FUNCTION_NAME(result, name, parameters) "vk" #name "\0"
GPUCAPS__INSTANCE_FUNCTIONS(GPUCAPS__FUNCTION_TYPE)
GPUCAPS__OTHER_FUNCTIONS(GPUCAPS__FUNCTION_TYPE)
/* clang-format on */

/* ==== [LOADER] ==================================================================================================== */

#if defined(GPUCAPS__PRIVATE_VOLK)
/* volk.c, compiled with none of its names visible. With volk.h skipped and no VK_VERSION_* defined, its generated
   dispatch code drops out and its search for the library remains. A function that is first declared static stays
   static. Two of them changed signature between volk's releases, so those get `static` through their macro. */
/* clang-format off */
#define VOLK_H_
#define VK_SUCCESS 0
#define VK_ERROR_INITIALIZATION_FAILED (-3)
#define VK_NULL_HANDLE 0
#define VK_API_VERSION_1_0 GPUCAPS_API_VERSION(1, 0)
#define VkResult int32_t
#define VkInstance gpucaps__VolkHandle
#define VkDevice gpucaps__VolkHandle
#define PFN_vkVoidFunction GpuProc
#define PFN_vkGetInstanceProcAddr gpucaps__PfnGetInstanceProcAddr
#define PFN_vkGetDeviceProcAddr gpucaps__PfnGetInstanceProcAddr
#define VolkDeviceTable gpucaps__VolkTable
#define VolkInstanceTable gpucaps__VolkTable
#define FARPROC gpucaps__VolkFarProc
#define vkGetInstanceProcAddr gpucaps__volk_entry
#define vkGetDeviceProcAddr gpucaps__volk_device_entry
#define vkCreateInstance gpucaps__volk_create_instance
#define vkGetInstanceProcAddrStub gpucaps__volk_instance_stub
#define vkGetDeviceProcAddrStub gpucaps__volk_device_stub
#define nullProcAddrStub gpucaps__volk_null_stub
#define loadedModule gpucaps__volk_module
#define loadedInstance gpucaps__volk_instance
#define loadedDevice gpucaps__volk_device
#define volkGenLoadLoader gpucaps__volk_gen_loader
#define volkGenLoadInstance gpucaps__volk_gen_instance
#define volkGenLoadInstanceTable gpucaps__volk_gen_instance_table
#define volkGenLoadDevice gpucaps__volk_gen_device
#define volkGenLoadDeviceTable gpucaps__volk_gen_device_table
#define volkInitialize gpucaps__volk_initialize
#define volkInitializeCustom gpucaps__volk_initialize_custom
#define volkGetInstanceVersion gpucaps__volk_version
#define volkGetLoadedInstance gpucaps__volk_get_instance
#define volkGetLoadedDevice gpucaps__volk_get_device
#define volkLoadInstance gpucaps__volk_load_instance
#define volkLoadInstanceOnly gpucaps__volk_load_instance_only
#define volkLoadDevice gpucaps__volk_load_device
#define volkLoadDeviceTable gpucaps__volk_load_device_table
#define volkFinalize gpucaps__volk_unused1(void); GPUCAPS__VOLK_STATIC void gpucaps__volk_finalize
#define volkLoadInstanceTable gpucaps__volk_unused2(void); GPUCAPS__VOLK_STATIC void gpucaps__volk_load_instance_table
#if defined(__GNUC__)
#define GPUCAPS__VOLK_STATIC static __attribute__((unused))
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#ifndef __cplusplus
#pragma GCC diagnostic ignored "-Wstrict-prototypes"
#endif
#else
#define GPUCAPS__VOLK_STATIC static
#endif
#ifdef __cplusplus
extern "C" {
#endif
typedef void *gpucaps__VolkHandle;
struct gpucaps__VolkTable { char unused; };
static PFN_vkGetInstanceProcAddr vkGetInstanceProcAddr, vkGetDeviceProcAddr;
static GpuProc vkCreateInstance;
GPUCAPS__VOLK_STATIC VkResult volkInitialize(void);
GPUCAPS__VOLK_STATIC uint32_t volkGetInstanceVersion(void);
GPUCAPS__VOLK_STATIC VkInstance volkGetLoadedInstance(void), volkGetLoadedDevice(void);
GPUCAPS__VOLK_STATIC void volkInitializeCustom(PFN_vkGetInstanceProcAddr), volkLoadInstance(VkInstance);
GPUCAPS__VOLK_STATIC void volkLoadInstanceOnly(VkInstance), volkLoadDevice(VkDevice);
GPUCAPS__VOLK_STATIC void volkLoadDeviceTable(struct VolkDeviceTable *, VkDevice);
#ifdef __cplusplus
}
#endif
#include <volk.c>
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
#undef VOLK_H_
#undef VK_SUCCESS
#undef VK_ERROR_INITIALIZATION_FAILED
#undef VK_NULL_HANDLE
#undef VK_API_VERSION_1_0
#undef VkResult
#undef VkInstance
#undef VkDevice
#undef PFN_vkVoidFunction
#undef PFN_vkGetInstanceProcAddr
#undef PFN_vkGetDeviceProcAddr
#undef VolkDeviceTable
#undef VolkInstanceTable
#undef FARPROC
#undef vkGetInstanceProcAddr
#undef vkGetDeviceProcAddr
#undef vkCreateInstance
#undef vkGetInstanceProcAddrStub
#undef vkGetDeviceProcAddrStub
#undef nullProcAddrStub
#undef loadedModule
#undef loadedInstance
#undef loadedDevice
#undef volkGenLoadLoader
#undef volkGenLoadInstance
#undef volkGenLoadInstanceTable
#undef volkGenLoadDevice
#undef volkGenLoadDeviceTable
#undef volkInitialize
#undef volkInitializeCustom
#undef volkGetInstanceVersion
#undef volkGetLoadedInstance
#undef volkGetLoadedDevice
#undef volkLoadInstance
#undef volkLoadInstanceOnly
#undef volkLoadDevice
#undef volkLoadDeviceTable
#undef volkFinalize
#undef volkLoadInstanceTable
/* clang-format on */
#define GPUCAPS__VOLK_ENTRY gpucaps__volk_entry
#define GPUCAPS__VOLK_INITIALIZE gpucaps__volk_initialize
#elif defined(VOLK_H_) && !defined(GPUCAPS_NO_LOADER)
#define GPUCAPS__VOLK_ENTRY vkGetInstanceProcAddr
#define GPUCAPS__VOLK_INITIALIZE volkInitialize
#endif

#if defined(GPUCAPS__VOLK_ENTRY)
#if defined(__GNUC__)
#define GPUCAPS__TRY_LOCK(lock) (!__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
#define GPUCAPS__UNLOCK(lock) __atomic_store_n(lock, 0, __ATOMIC_RELEASE)
#elif defined(_MSC_VER)
#include <intrin.h>
#define GPUCAPS__TRY_LOCK(lock) (!_InterlockedExchange8(lock, 1))
#define GPUCAPS__UNLOCK(lock) _InterlockedExchange8(lock, 0)
#else /* no atomics: such a host calls volkInitialize itself before it starts threads */
#define GPUCAPS__TRY_LOCK(lock) (*(lock) = 1)
#define GPUCAPS__UNLOCK(lock) (*(lock) = 0)
#endif

static void gpucaps__find_loader(GpuVulkan *vulkan) {
    static char lock; /* volk keeps the library in globals */
    while (!GPUCAPS__TRY_LOCK(&lock)) continue;
    if (GPUCAPS__VOLK_ENTRY || GPUCAPS__VOLK_INITIALIZE() == 0)
        vulkan->get_instance_proc_addr = (GpuProc)GPUCAPS__VOLK_ENTRY;
    GPUCAPS__UNLOCK(&lock);
    vulkan->loader = GPUCAPS_LOADER_VOLK;
}
#elif defined(GPUCAPS__BUILTIN_LOADER)
static void gpucaps__find_loader(GpuVulkan *vulkan) {
#if defined(_WIN32)
    static const char *const names[] = {"vulkan-1.dll"};
#elif defined(__APPLE__)
    static const char *const names[] = {"libvulkan.dylib",
                                        "libvulkan.1.dylib",
                                        "/usr/local/lib/libvulkan.dylib",
                                        "/opt/homebrew/lib/libvulkan.dylib",
                                        "libMoltenVK.dylib",
                                        "vulkan.framework/vulkan",
                                        "MoltenVK.framework/MoltenVK"};
#else
    static const char *const names[] = {"libvulkan.so.1", "libvulkan.so"}; /* Android has only the second */
#endif
    for (uint32_t i = 0; i < GPUCAPS__COUNT(names) && !vulkan->get_instance_proc_addr; i++) {
        void *library = gpucaps__open_library(names[i]);
        if (library) vulkan->get_instance_proc_addr = gpucaps__symbol(library, "vkGetInstanceProcAddr");
    }
    vulkan->loader = GPUCAPS_LOADER_BUILTIN;
}
#else
static void gpucaps__find_loader(GpuVulkan *vulkan) { vulkan->loader = GPUCAPS_LOADER_NONE; }
#endif

/* An instance and its functions, for the length of one call. */
typedef struct gpucaps__Instance {
    GpuVulkan vulkan;
    bool owned;
    GpuError *error;
    struct {
        GPUCAPS__INSTANCE_FUNCTIONS(GPUCAPS__FUNCTION_MEMBER)
    } vk;
} gpucaps__Instance;

GPUCAPS__OUTLINED GpuProc gpucaps__function(const GpuVulkan *vulkan, const char *name) {
    return ((gpucaps__PfnGetInstanceProcAddr)vulkan->get_instance_proc_addr)(vulkan->instance, name);
}

#define GPUCAPS__FUNCTION(vulkan, name) ((gpucaps__Pfn##name)gpucaps__function(vulkan, "vk" #name))

/* Fills a struct of function pointers from a list of their names. False if any is missing. */
static bool gpucaps__load_functions(const GpuVulkan *vulkan, const char *names, void *table) {
    for (GpuProc function; *names; names += strlen(names) + 1, table = (char *)table + sizeof function) {
        function = gpucaps__function(vulkan, names);
        if (!function) return false;
        memcpy(table, &function, sizeof function);
    }
    return true;
}

/* One of Vulkan's "count, then fill" queries. */
typedef struct gpucaps__List {
    int32_t (*fetch)(const struct gpucaps__List *list, uint32_t *count, void *items);
    GpuProc function;
    void *handle;
    size_t item_size;
    uint32_t item_type; /* the sType of each item, or 0 */
    uint32_t guess;     /* room that usually suffices, which saves asking for the count; or 0 */
    uint32_t count;
    void *items; /* the caller releases them */
} gpucaps__List;

static int32_t gpucaps__fetch_of_handle(const gpucaps__List *list, uint32_t *count, void *items) {
    return ((gpucaps__PfnEnumeratePhysicalDevices)list->function)(list->handle, count, items);
}

static int32_t gpucaps__fetch_extensions(const gpucaps__List *list, uint32_t *count, void *items) {
    if (!list->handle) return ((gpucaps__PfnEnumerateInstanceExtensionProperties)list->function)(NULL, count, items);
    return ((gpucaps__PfnEnumerateDeviceExtensionProperties)list->function)(list->handle, NULL, count, items);
}

/* Runs the query and returns its VkResult. The count can change between the calls, so it tries again a few times, and
   then takes what it was given. */
GPUCAPS__OUTLINED int32_t gpucaps__fill_list(gpucaps__List *list) {
    int32_t result = GPUCAPS__VK_INCOMPLETE;
    for (uint32_t attempt = 0; attempt < 4 && result == GPUCAPS__VK_INCOMPLETE; attempt++) {
        uint32_t capacity = attempt ? 0 : list->guess, count;
        gpucaps__release(list->items);
        list->items = NULL;
        list->count = 0;
        if (!capacity) result = list->fetch(list, &capacity, NULL);
        if (result < 0 || !capacity) break;
        count = capacity = gpucaps__min32(capacity, 4096);
        list->items = gpucaps__allocate(capacity * list->item_size);
        if (!list->items) return GPUCAPS__VK_ERROR_OUT_OF_HOST_MEMORY;
        for (uint32_t i = 0; i < capacity; i++) memcpy((char *)list->items + i * list->item_size, &list->item_type, 4);
        result = list->fetch(list, &count, list->items);
        if (result >= 0) list->count = gpucaps__min32(count, capacity);
    }
    return result < 0 ? result : 0;
}

GPUCAPS__OUTLINED gpucaps__List gpucaps__list_of(GpuProc function, void *handle, size_t item_size, uint32_t item_type) {
    gpucaps__List list = {gpucaps__fetch_of_handle, function, handle, item_size, item_type, 0, 0, NULL};
    return list;
}

/* The extensions of a device, or with NULL, of the instance. */
static int32_t gpucaps__list_extensions(gpucaps__List *list, GpuProc function, void *physical_device) {
    *list = gpucaps__list_of(function, physical_device, sizeof(gpucaps__VkExtensionProperties), 0);
    list->fetch = gpucaps__fetch_extensions;
    list->guess = physical_device ? 400 : 64; /* each call costs 0.2 ms on NVIDIA's driver, even for the count */
    return function ? gpucaps__fill_list(list) : 0;
}

GPUCAPS__OUTLINED bool gpucaps__lists(const gpucaps__List *extensions, const char *name) {
    const gpucaps__VkExtensionProperties *items = (const gpucaps__VkExtensionProperties *)extensions->items;
    for (uint32_t i = 0; *name && i < extensions->count; i++)
        if (!strncmp(items[i].extensionName, name, sizeof items[i].extensionName)) return true;
    return false;
}

/* Fails with `result`, unless the VkResult says that the cause is memory. */
GPUCAPS__OUTLINED GpuResult gpucaps__fail_vulkan(GpuError *error, GpuResult result, int32_t vk_result) {
    bool memory =
        vk_result == GPUCAPS__VK_ERROR_OUT_OF_HOST_MEMORY || vk_result == GPUCAPS__VK_ERROR_OUT_OF_DEVICE_MEMORY;
    return gpucaps__fail(error, memory ? GPUCAPS_ERROR_OUT_OF_MEMORY : result, vk_result);
}

static uint32_t gpucaps__loader_version(const GpuVulkan *vulkan) {
    gpucaps__PfnEnumerateInstanceVersion query = GPUCAPS__FUNCTION(vulkan, EnumerateInstanceVersion);
    uint32_t version = 0;
    return query && query(&version) == 0 && version >= GPUCAPS_API_VERSION(1, 1) ? version : GPUCAPS_API_VERSION(1, 0);
}

/* Only two extensions, and only if offered: MoltenVK hides without the first, and a Vulkan 1.0 device cannot be asked
   about its own extensions without the second. */
static int32_t gpucaps__create_instance(GpuVulkan *vulkan, const gpucaps__List *offered) {
    static const char *const names[] = {"VK_KHR_portability_enumeration", "VK_KHR_get_physical_device_properties2"};
    bool portability = gpucaps__lists(offered, names[0]);
    gpucaps__PfnCreateInstance create = GPUCAPS__FUNCTION(vulkan, CreateInstance);
    gpucaps__VkApplicationInfo application = {
        GPUCAPS__VK_STRUCTURE_TYPE_APPLICATION_INFO, NULL, NULL, 0, "gpucaps", 0, 0};
    gpucaps__VkInstanceCreateInfo info = {
        GPUCAPS__VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, NULL, 0, &application, 0, NULL, 0, NULL};
    vulkan->has_properties2 = gpucaps__lists(offered, names[1]);
    vulkan->api_version = application.apiVersion = gpucaps__loader_version(vulkan);
    info.flags = portability ? GPUCAPS__VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR : 0;
    info.enabledExtensionCount = (uint32_t)portability + (uint32_t)vulkan->has_properties2;
    info.ppEnabledExtensionNames = portability ? names : names + 1;
    return create ? create(&info, NULL, &vulkan->instance) : GPUCAPS__VK_ERROR_INITIALIZATION_FAILED;
}

GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_open(GpuVulkan *vulkan, GpuError *error) {
    gpucaps__List offered;
    int32_t result;
    gpucaps__clear_error(error);
    if (!vulkan || vulkan->instance) return gpucaps__fail(error, GPUCAPS_ERROR_ARGUMENT, 0);
    if (!vulkan->get_instance_proc_addr) gpucaps__find_loader(vulkan);
    if (!vulkan->get_instance_proc_addr) return gpucaps__fail(error, GPUCAPS_ERROR_NO_LOADER, 0);
    result =
        gpucaps__list_extensions(&offered, gpucaps__function(vulkan, "vkEnumerateInstanceExtensionProperties"), NULL);
    if (result == 0) result = gpucaps__create_instance(vulkan, &offered);
    gpucaps__release(offered.items);
    if (result == 0) return GPUCAPS_OK;
    vulkan->instance = NULL;
    return gpucaps__fail_vulkan(error, GPUCAPS_ERROR_NO_DRIVER, result);
}

GPUCAPS_API void gpucaps_close(GpuVulkan *vulkan) {
    gpucaps__PfnDestroyInstance destroy;
    if (!vulkan || !vulkan->instance || !vulkan->get_instance_proc_addr) return;
    destroy = GPUCAPS__FUNCTION(vulkan, DestroyInstance);
    if (destroy) destroy(vulkan->instance, NULL);
    vulkan->instance = NULL;
}

/* Takes the caller's instance or makes one, and lists its devices. Call gpucaps__leave whatever this returns. */
GPUCAPS__OUTLINED GpuResult gpucaps__enter(gpucaps__Instance *instance, gpucaps__List *devices, const GpuVulkan *vulkan,
                                           GpuError *error) {
    int32_t listed = GPUCAPS__VK_ERROR_INITIALIZATION_FAILED;
    GPUCAPS__ZERO(*instance);
    GPUCAPS__ZERO(*devices);
    instance->vulkan = *vulkan;
    instance->error = error;
    instance->owned = !vulkan->instance;
    if (instance->owned) {
        GpuResult result = gpucaps_open(&instance->vulkan, error);
        if (result) return result;
    } else if (!vulkan->get_instance_proc_addr) {
        return gpucaps__fail(error, GPUCAPS_ERROR_ARGUMENT, 0);
    }
    if (!instance->vulkan.loader) instance->vulkan.loader = GPUCAPS_LOADER_CALLER;
    instance->vulkan.api_version = gpucaps__max32(instance->vulkan.api_version, GPUCAPS_API_VERSION(1, 0));
    if (gpucaps__load_functions(&instance->vulkan, GPUCAPS__INSTANCE_FUNCTIONS(GPUCAPS__FUNCTION_NAME),
                                &instance->vk)) {
        *devices = gpucaps__list_of((GpuProc)instance->vk.EnumeratePhysicalDevices, instance->vulkan.instance,
                                    sizeof(void *), 0);
        listed = gpucaps__fill_list(devices);
    }
    if (listed) return gpucaps__fail_vulkan(error, GPUCAPS_ERROR_ENUMERATION, listed);
    return devices->count ? GPUCAPS_OK : gpucaps__fail(error, GPUCAPS_ERROR_NO_DEVICE, 0);
}

static void gpucaps__leave(gpucaps__Instance *instance, gpucaps__List *devices) {
    gpucaps__release(devices->items);
    if (instance->owned) gpucaps_close(&instance->vulkan);
}

/* ==== [QUERY] =======================================================================================================
   A struct is chained, or a function called, only if the device has it in core or lists its extension. A function
   pointer that is not NULL proves nothing. */

/* clang-format off */
#define GPUCAPS__STRUCT_INDEX(name, type, core, extension) GPUCAPS__HAS_##name,
#define GPUCAPS__STRUCT_ROW(name, type, core, extension) {type, core, extension},
#define GPUCAPS__STRUCT_MEMBER(name, type, core, extension) gpucaps__VkPhysicalDevice##name name;
#define GPUCAPS__STRUCT_OFFSET(name, type, core, extension) offsetof(gpucaps__Properties, name),
#define GPUCAPS__FEATURE_ROW(feature, name, member, place) {GPUCAPS_FEATURE_##feature, GPUCAPS__HAS_##name, place},

enum { GPUCAPS__FEATURE_STRUCTS(GPUCAPS__STRUCT_INDEX) GPUCAPS__FEATURE_STRUCT_COUNT, GPUCAPS__LAST_FEATURE_STRUCT = GPUCAPS__FEATURE_STRUCT_COUNT - 1,
       GPUCAPS__PROPERTY_STRUCTS(GPUCAPS__STRUCT_INDEX) GPUCAPS__STRUCT_COUNT };
static const struct { uint32_t type; uint8_t core; char extension[35]; } gpucaps__structs[] = {
    GPUCAPS__FEATURE_STRUCTS(GPUCAPS__STRUCT_ROW) GPUCAPS__PROPERTY_STRUCTS(GPUCAPS__STRUCT_ROW)};
static const struct { uint8_t feature, owner, place; } gpucaps__feature_members[] = {GPUCAPS__FEATURE_MEMBERS(GPUCAPS__FEATURE_ROW)};

typedef struct gpucaps__Properties { gpucaps__VkPhysicalDeviceProperties2 root; GPUCAPS__PROPERTY_STRUCTS(GPUCAPS__STRUCT_MEMBER) } gpucaps__Properties;
static const uint16_t gpucaps__property_offsets[] = {GPUCAPS__PROPERTY_STRUCTS(GPUCAPS__STRUCT_OFFSET)};
/* clang-format on */

/* A physical device, and what it may be asked. */
typedef struct gpucaps__Physical {
    const gpucaps__Instance *instance;
    void *handle;
    uint32_t api_version;
    uint32_t structs; /* a set of GPUCAPS__HAS_* */
    bool has_budget, has_portability_subset;
} gpucaps__Physical;

static bool gpucaps__in_core(uint32_t structure, uint32_t api_version) {
    return gpucaps__structs[structure].core && api_version >= GPUCAPS_API_VERSION(1, gpucaps__structs[structure].core);
}

GPUCAPS__OUTLINED void gpucaps__chain(void *root, void *structure, uint32_t type) {
    gpucaps__VkBaseOutStructure head, link;
    memcpy(&head, root, sizeof head);
    link.sType = type;
    link.pNext = head.pNext;
    head.pNext = structure;
    memcpy(structure, &link, sizeof link);
    memcpy(root, &head, sizeof head);
}

/* Calls vkGetPhysicalDevice*2, by its core name or its KHR one. False if the device has neither. */
GPUCAPS__OUTLINED bool gpucaps__query2(const gpucaps__Physical *device, const char *name, void *root) {
    const GpuVulkan *vulkan = &device->instance->vulkan;
    char spelled[48];
    gpucaps__Out out = gpucaps__text_out(spelled, sizeof spelled);
    bool core = device->api_version >= GPUCAPS_API_VERSION(1, 1);
    GpuProc function;
    gpucaps__put(&out, name);
    gpucaps__put(&out, core ? "" : "KHR");
    function = core || vulkan->has_properties2 ? gpucaps__function(vulkan, spelled) : NULL;
    if (function) ((gpucaps__PfnGetPhysicalDeviceProperties2)function)(device->handle, root);
    return function != NULL;
}

static void gpucaps__copy_text(char *text, size_t size, const char *from) {
    memcpy(text, from, size);
    gpucaps__clean_text(text, size);
}

static void gpucaps__copy_basics(GpuReport *report, const gpucaps__VkPhysicalDeviceProperties *from) {
    const gpucaps__VkPhysicalDeviceLimits *limits = &from->limits;
    gpucaps__copy_text(report->name, sizeof report->name, from->deviceName);
    report->vendor_id = from->vendorID;
    report->device_id = from->deviceID;
    report->type = from->deviceType <= GPUCAPS_TYPE_CPU ? (GpuType)from->deviceType : GPUCAPS_TYPE_OTHER;
    report->device_api_version = from->apiVersion;
    report->driver_version = from->driverVersion;
    memcpy(report->max_workgroup_count, limits->maxComputeWorkGroupCount, sizeof report->max_workgroup_count);
    memcpy(report->max_workgroup_size, limits->maxComputeWorkGroupSize, sizeof report->max_workgroup_size);
    report->max_workgroup_threads = limits->maxComputeWorkGroupInvocations;
    report->max_shared_memory = limits->maxComputeSharedMemorySize;
    report->max_storage_buffer_range = limits->maxStorageBufferRange;
    report->non_coherent_atom_size = limits->nonCoherentAtomSize;
    report->timestamp_period =
        limits->timestampPeriod > 0 && limits->timestampPeriod < 1e9f ? limits->timestampPeriod : 0;
}

static void gpucaps__copy_identity(GpuReport *report, const gpucaps__Properties *from) {
    report->driver = (GpuDriver)(from->DriverProperties.driverID & 0x7fffffff);
    gpucaps__copy_text(report->driver_name, sizeof report->driver_name, from->DriverProperties.driverName);
    gpucaps__copy_text(report->driver_info, sizeof report->driver_info, from->DriverProperties.driverInfo);
    memcpy(report->uuid, from->IDProperties.deviceUUID, sizeof report->uuid);
    memcpy(report->driver_uuid, from->IDProperties.driverUUID, sizeof report->driver_uuid);
    report->has_luid = from->IDProperties.deviceLUIDValid != 0;
    if (report->has_luid) memcpy(report->luid, from->IDProperties.deviceLUID, sizeof report->luid);
    report->pci_domain = from->PCIBusInfoPropertiesEXT.pciDomain;
    report->pci_bus = from->PCIBusInfoPropertiesEXT.pciBus;
    report->pci_device = from->PCIBusInfoPropertiesEXT.pciDevice;
    report->pci_function = from->PCIBusInfoPropertiesEXT.pciFunction;
    report->drm_card = (uint32_t)from->DrmPropertiesEXT.primaryMinor;
    report->drm_render_node = (uint32_t)from->DrmPropertiesEXT.renderMinor;
}

static void gpucaps__copy_extended_limits(GpuReport *report, const gpucaps__Properties *from) {
    report->max_allocation_size = from->Maintenance3Properties.maxMemoryAllocationSize;
    report->max_buffer_size = from->Maintenance4Properties.maxBufferSize;
    report->subgroup_size = from->SubgroupProperties.subgroupSize;
    report->subgroup_operations = from->SubgroupProperties.supportedOperations;
    report->subgroup_stages = from->SubgroupProperties.supportedStages;
    report->min_subgroup_size = from->SubgroupSizeControlProperties.minSubgroupSize;
    report->max_subgroup_size = from->SubgroupSizeControlProperties.maxSubgroupSize;
    report->subgroup_pin_stages = from->SubgroupSizeControlProperties.requiredSubgroupSizeStages;
    report->max_workgroup_subgroups = from->SubgroupSizeControlProperties.maxComputeWorkgroupSubgroups;
    report->nvidia_sm_count = from->ShaderSMBuiltinsPropertiesNV.shaderSMCount;
    report->nvidia_warps_per_sm = from->ShaderSMBuiltinsPropertiesNV.shaderWarpsPerSM;
    report->amd_cu_count = from->ShaderCoreProperties2AMD.activeComputeUnitCount;
    report->amd_simds_per_cu = from->ShaderCorePropertiesAMD.simdPerComputeUnit;
    report->amd_waves_per_simd = from->ShaderCorePropertiesAMD.wavefrontsPerSimd;
    report->arm_core_count = from->ShaderCoreBuiltinsPropertiesARM.shaderCoreCount;
    report->arm_warps_per_core = from->ShaderCoreBuiltinsPropertiesARM.shaderWarpsPerCore;
    report->arm_fma_rate = from->ShaderCorePropertiesARM.fmaRate;
    report->fast_signed_dot =
        from->ShaderIntegerDotProductProperties.integerDotProduct4x8BitPackedSignedAccelerated != 0;
    report->fast_mixed_dot =
        from->ShaderIntegerDotProductProperties.integerDotProduct4x8BitPackedMixedSignednessAccelerated != 0;
}

static int32_t gpucaps__query_extensions(gpucaps__Physical *device) {
    gpucaps__List offered;
    int32_t result = gpucaps__list_extensions(
        &offered, (GpuProc)device->instance->vk.EnumerateDeviceExtensionProperties, device->handle);
    for (uint32_t i = 0; i < GPUCAPS__STRUCT_COUNT; i++)
        if (gpucaps__in_core(i, device->api_version) || gpucaps__lists(&offered, gpucaps__structs[i].extension))
            device->structs |= GPUCAPS__BIT32(i);
    device->has_budget = gpucaps__lists(&offered, "VK_EXT_memory_budget");
    device->has_portability_subset = gpucaps__lists(&offered, "VK_KHR_portability_subset");
    gpucaps__release(offered.items);
    return result;
}

/* Starts a report with the properties of the device at `index`, which are enough to tell it from the others. */
GPUCAPS__OUTLINED GpuResult gpucaps__query_properties(gpucaps__Physical *device, GpuReport *report,
                                                      const gpucaps__Instance *instance, const gpucaps__List *devices,
                                                      uint32_t index) {
    gpucaps__Properties all;
    uint32_t instance_version = instance->vulkan.api_version;
    int32_t result;
    GPUCAPS__ZERO(all);
    GPUCAPS__ZERO(*device);
    GPUCAPS__ZERO(*report);
    device->instance = instance;
    device->handle = ((void **)devices->items)[index];
    instance->vk.GetPhysicalDeviceProperties(device->handle, &all.root.properties);
    gpucaps__copy_basics(report, &all.root.properties);
    report->index = index;
    report->loader = instance->vulkan.loader;
    report->api_version =
        instance_version >> 12 < report->device_api_version >> 12 ? instance_version : report->device_api_version;
    device->api_version = report->api_version;
    result = gpucaps__query_extensions(device);
    if (result) return gpucaps__fail_vulkan(instance->error, GPUCAPS_ERROR_ENUMERATION, result);

    all.root.sType = GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2;
    for (uint32_t i = GPUCAPS__FEATURE_STRUCT_COUNT; i < GPUCAPS__STRUCT_COUNT; i++)
        if (GPUCAPS_HAS(device->structs, i))
            gpucaps__chain(&all.root, (char *)&all + gpucaps__property_offsets[i - GPUCAPS__FEATURE_STRUCT_COUNT],
                           gpucaps__structs[i].type);
    if (!gpucaps__query2(device, "vkGetPhysicalDeviceProperties2", &all.root)) device->structs = 0;
    report->has_pci_address = GPUCAPS_HAS(device->structs, GPUCAPS__HAS_PCIBusInfoPropertiesEXT);
    gpucaps__copy_identity(report, &all);
    gpucaps__copy_extended_limits(report, &all);
    return GPUCAPS_OK;
}

static void gpucaps__query_features(const gpucaps__Physical *device, GpuReport *report) {
    gpucaps__VkPhysicalDeviceFeatures2 root;
    gpucaps__FeatureStruct structs[GPUCAPS__FEATURE_STRUCT_COUNT];
    GPUCAPS__ZERO(root);
    GPUCAPS__ZERO(structs);
    root.sType = GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
    for (uint32_t i = 0; i < GPUCAPS__FEATURE_STRUCT_COUNT; i++)
        if (GPUCAPS_HAS(device->structs, i)) gpucaps__chain(&root, &structs[i], gpucaps__structs[i].type);
    if (!gpucaps__query2(device, "vkGetPhysicalDeviceFeatures2", &root))
        device->instance->vk.GetPhysicalDeviceFeatures(device->handle, &root.features);
    if (root.features.shaderInt16) report->features |= GPUCAPS_BIT(GPUCAPS_FEATURE_INT16);
    if (root.features.shaderInt64) report->features |= GPUCAPS_BIT(GPUCAPS_FEATURE_INT64);
    if (root.features.shaderFloat64) report->features |= GPUCAPS_BIT(GPUCAPS_FEATURE_FLOAT64);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__feature_members); i++)
        if (structs[gpucaps__feature_members[i].owner].flags[gpucaps__feature_members[i].place])
            report->features |= GPUCAPS_BIT(gpucaps__feature_members[i].feature);
}

static void gpucaps__query_memory(const gpucaps__Physical *device, GpuReport *report) {
    gpucaps__VkPhysicalDeviceMemoryProperties2 root;
    gpucaps__VkPhysicalDeviceMemoryBudgetPropertiesEXT budget;
    const gpucaps__VkPhysicalDeviceMemoryProperties *memory = &root.memoryProperties;
    GPUCAPS__ZERO(root);
    GPUCAPS__ZERO(budget);
    root.sType = GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PROPERTIES_2;
    gpucaps__chain(&root, &budget, GPUCAPS__VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT);
    if (!device->has_budget || !gpucaps__query2(device, "vkGetPhysicalDeviceMemoryProperties2", &root))
        device->instance->vk.GetPhysicalDeviceMemoryProperties(device->handle, &root.memoryProperties);
    report->heap_count = gpucaps__min32(memory->memoryHeapCount, GPUCAPS_MAX_HEAPS);
    report->memory_type_count = gpucaps__min32(memory->memoryTypeCount, GPUCAPS_MAX_MEMORY_TYPES);
    for (uint32_t i = 0; i < report->heap_count; i++) {
        report->heaps[i].size = memory->memoryHeaps[i].size;
        report->heaps[i].flags = memory->memoryHeaps[i].flags;
        report->heaps[i].budget = budget.heapBudget[i];
        report->heaps[i].usage = budget.heapUsage[i];
    }
    for (uint32_t i = 0; i < report->memory_type_count; i++) {
        report->memory_types[i].flags = memory->memoryTypes[i].propertyFlags;
        report->memory_types[i].heap = memory->memoryTypes[i].heapIndex;
    }
}

static void gpucaps__query_queues(const gpucaps__Physical *device, GpuReport *report) {
    gpucaps__VkQueueFamilyProperties families[GPUCAPS_MAX_QUEUE_FAMILIES];
    uint32_t count = 0;
    GPUCAPS__ZERO(families);
    device->instance->vk.GetPhysicalDeviceQueueFamilyProperties(device->handle, &count, NULL);
    count = gpucaps__min32(count, GPUCAPS_MAX_QUEUE_FAMILIES);
    if (count) device->instance->vk.GetPhysicalDeviceQueueFamilyProperties(device->handle, &count, families);
    report->queue_family_count = gpucaps__min32(count, GPUCAPS_MAX_QUEUE_FAMILIES);
    for (uint32_t i = 0; i < report->queue_family_count; i++) {
        report->queue_families[i].flags = families[i].queueFlags;
        report->queue_families[i].count = families[i].queueCount;
        report->queue_families[i].timestamp_bits = families[i].timestampValidBits;
    }
}

static GpuResult gpucaps__query_matrix_shapes(const gpucaps__Physical *device, GpuReport *report) {
    gpucaps__List list = gpucaps__list_of(
        gpucaps__function(&device->instance->vulkan, "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR"),
        device->handle, sizeof(gpucaps__VkCooperativeMatrixPropertiesKHR),
        GPUCAPS__VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR);
    int32_t result = list.function ? gpucaps__fill_list(&list) : 0;
    report->matrix_shape_count = gpucaps__min32(list.count, GPUCAPS_MAX_MATRIX_SHAPES);
    for (uint32_t i = 0; list.items && i < report->matrix_shape_count; i++) {
        const gpucaps__VkCooperativeMatrixPropertiesKHR *from =
            (const gpucaps__VkCooperativeMatrixPropertiesKHR *)list.items + i;
        GpuMatrixShape *shape = &report->matrix_shapes[i];
        shape->m = (uint16_t)gpucaps__min32(from->MSize, UINT16_MAX);
        shape->n = (uint16_t)gpucaps__min32(from->NSize, UINT16_MAX);
        shape->k = (uint16_t)gpucaps__min32(from->KSize, UINT16_MAX);
        shape->scope = (uint8_t)gpucaps__min32(from->scope, UINT8_MAX);
        shape->saturating = from->saturatingAccumulation != 0;
        shape->a_type = from->AType;
        shape->b_type = from->BType;
        shape->c_type = from->CType;
        shape->result_type = from->ResultType;
    }
    gpucaps__release(list.items);
    return result ? gpucaps__fail_vulkan(device->instance->error, GPUCAPS_ERROR_ENUMERATION, result) : GPUCAPS_OK;
}

/* Finishes the report that gpucaps__query_properties started. */
GPUCAPS__OUTLINED GpuResult gpucaps__query_the_rest(const gpucaps__Physical *device, GpuReport *report,
                                                    bool matrix_shapes) {
    gpucaps__query_features(device, report);
    gpucaps__query_memory(device, report);
    gpucaps__query_queues(device, report);
    if (!matrix_shapes || !GPUCAPS_HAS(report->features, GPUCAPS_FEATURE_COOPERATIVE_MATRIX)) return GPUCAPS_OK;
    return gpucaps__query_matrix_shapes(device, report);
}

/* ==== [NATIVE] ======================================================================================================
   Each source adds what it can and is silent about what it cannot: a missing library or a denied file is normal. */
#ifndef GPUCAPS_NO_NATIVE

/* NVML, which uses the C calling convention everywhere. */
static void gpucaps__read_nvml(void *library, void *device, GpuNativeReport *native) {
    typedef int32_t (*Get)(void *, uint32_t *);
    typedef int32_t (*GetClock)(void *, uint32_t, uint32_t *);
    typedef int32_t (*GetPair)(void *, uint32_t *, uint32_t *);
    enum { SM_CLOCK = 1, MEMORY_CLOCK = 2 };
    static const struct {
        char function[36];
        uint32_t offset;
    } getters[] = {
        {"nvmlDeviceGetNumGpuCores", offsetof(GpuNativeReport, total_lanes)},
        {"nvmlDeviceGetMemoryBusWidth", offsetof(GpuNativeReport, memory_bus_width)},
        {"nvmlDeviceGetMaxPcieLinkGeneration", offsetof(GpuNativeReport, pcie_generation)},
        {"nvmlDeviceGetMaxPcieLinkWidth", offsetof(GpuNativeReport, pcie_lanes)},
    };
    GetClock get_clock = (GetClock)gpucaps__symbol(library, "nvmlDeviceGetMaxClockInfo");
    GetPair get_capability = (GetPair)gpucaps__symbol(library, "nvmlDeviceGetCudaComputeCapability");
    uint32_t value = 0, minor = 0;
    for (uint32_t i = 0; i < GPUCAPS__COUNT(getters); i++) {
        Get get = (Get)gpucaps__symbol(library, getters[i].function);
        if (get && get(device, &value) == 0) memcpy((char *)native + getters[i].offset, &value, sizeof value);
    }
    if (get_clock && get_clock(device, SM_CLOCK, &value) == 0) native->max_clock_khz = value * 1000;
    if (get_clock && get_clock(device, MEMORY_CLOCK, &value) == 0) native->memory_clock_khz = value * 1000;
    if (get_capability && get_capability(device, &value, &minor) == 0) {
        native->cuda_major = value;
        native->cuda_minor = minor;
    }
}

static void gpucaps__ask_nvml(GpuReport *report) {
    typedef int32_t (*Call)(void);
    typedef int32_t (*Find)(const char *, void **);
#ifdef _WIN32
    void *library = gpucaps__open_library("nvml.dll");
#else
    void *library = gpucaps__open_library("libnvidia-ml.so.1");
#endif
    Call start = library ? (Call)gpucaps__symbol(library, "nvmlInit_v2") : NULL;
    Call stop = library ? (Call)gpucaps__symbol(library, "nvmlShutdown") : NULL;
    Find find = library ? (Find)gpucaps__symbol(library, "nvmlDeviceGetHandleByUUID") : NULL;
    void *device = NULL;
    char uuid[48];
    gpucaps__Out out = gpucaps__text_out(uuid, sizeof uuid);
    if (!start || !stop || !find || start() != 0) return;
    gpucaps__put(&out, "GPU");
    for (uint32_t i = 0; i < 16; i++) {
        if (i == 0 || i == 4 || i == 6 || i == 8 || i == 10) gpucaps__put_char(&out, '-');
        gpucaps__put_digits(&out, report->uuid[i], 16, 2);
    }
    if (find(uuid, &device) == 0) gpucaps__read_nvml(library, device, &report->native);
    stop();
}

/* CUDA's driver API, which is __stdcall on Windows. */
#ifdef _WIN32
#define GPUCAPS__CUDA_CALL __stdcall
#define GPUCAPS__CUDA_LIBRARY "nvcuda.dll"
#else
#define GPUCAPS__CUDA_CALL
#define GPUCAPS__CUDA_LIBRARY "libcuda.so.1"
#endif

static void gpucaps__read_cuda(void *library, int32_t device, GpuNativeReport *native) {
    typedef int32_t(GPUCAPS__CUDA_CALL * Get)(int32_t *, int32_t, int32_t);
    static const struct {
        uint16_t attribute, offset;
    } attributes[] = {
        {13, offsetof(GpuNativeReport, clock_khz)},
        {16, offsetof(GpuNativeReport, compute_units)},
        {36, offsetof(GpuNativeReport, memory_clock_khz)},
        {37, offsetof(GpuNativeReport, memory_bus_width)},
        {38, offsetof(GpuNativeReport, l2_cache_size)},
        {39, offsetof(GpuNativeReport, threads_per_unit)},
        {75, offsetof(GpuNativeReport, cuda_major)},
        {76, offsetof(GpuNativeReport, cuda_minor)},
        {12, offsetof(GpuNativeReport, registers_per_workgroup)},
        {81, offsetof(GpuNativeReport, shared_memory_per_unit)},
        {82, offsetof(GpuNativeReport, registers_per_unit)},
        {97, offsetof(GpuNativeReport, shared_memory_per_workgroup)},
        {106, offsetof(GpuNativeReport, workgroups_per_unit)},
    };
    Get get = (Get)gpucaps__symbol(library, "cuDeviceGetAttribute");
    for (uint32_t i = 0; get && i < GPUCAPS__COUNT(attributes); i++) {
        int32_t value = 0;
        if (get(&value, attributes[i].attribute, device) == 0 && value > 0)
            memcpy((char *)native + attributes[i].offset, &value, sizeof value);
    }
}

/* CUDA's order is not Vulkan's, so the device is found by its UUID. */
static void gpucaps__ask_cuda(GpuReport *report) {
    typedef int32_t(GPUCAPS__CUDA_CALL * Start)(uint32_t);
    typedef int32_t(GPUCAPS__CUDA_CALL * Get)(void *, int32_t);
    void *library = gpucaps__open_library(GPUCAPS__CUDA_LIBRARY);
    Start start = library ? (Start)gpucaps__symbol(library, "cuInit") : NULL;
    Get get_device = library ? (Get)gpucaps__symbol(library, "cuDeviceGet") : NULL;
    Get get_uuid = library ? (Get)gpucaps__symbol(library, "cuDeviceGetUuid") : NULL;
    int32_t device = 0;
    uint8_t uuid[16];
    if (!start || !get_device || !get_uuid || start(0) != 0) return;
    for (int32_t i = 0; i < GPUCAPS_MAX_DEVICES && get_device(&device, i) == 0; i++)
        if (get_uuid(uuid, device) == 0 && !memcmp(uuid, report->uuid, sizeof uuid))
            gpucaps__read_cuda(library, device, &report->native);
}

#if defined(__linux__)
#include <fcntl.h>
#include <sys/ioctl.h>

/* The kernel's names behind a prefix, tested like Vulkan's. */
/* clang-format off */
typedef struct { int32_t unused0[3]; size_t name_len; char *name; size_t unused1[4]; } gpucaps__drm_version;
typedef struct { uint64_t return_pointer; uint32_t return_size, query, unused0[4]; } gpucaps__drm_amdgpu_info;
typedef struct { uint64_t vram_size, unused0[2]; } gpucaps__drm_amdgpu_info_vram_gtt;
typedef struct {
    uint32_t device_id, unused0[7]; uint64_t max_engine_clock, max_memory_clock; uint32_t cu_active_number, unused1[31];
    uint32_t vram_type, vram_bit_width, unused2[55], gl2c_cache_size;
} gpucaps__drm_amdgpu_info_device; /* the kernel's goes on, and it fills as much as we ask for */
typedef struct { int32_t param; int32_t *value; } gpucaps__drm_i915_getparam;
typedef struct { uint64_t extensions; uint32_t query, size; uint64_t data, unused0[2]; } gpucaps__drm_xe_device_query;
typedef struct { uint16_t gt_id, type; uint32_t num_bytes; } gpucaps__drm_xe_query_topology_mask;
#define GPUCAPS__DRM_IOCTL_VERSION _IOWR('d', 0x00, gpucaps__drm_version)
#define GPUCAPS__DRM_IOCTL_AMDGPU_INFO _IOW('d', 0x45, gpucaps__drm_amdgpu_info)
#define GPUCAPS__DRM_IOCTL_I915_GETPARAM _IOWR('d', 0x46, gpucaps__drm_i915_getparam)
#define GPUCAPS__DRM_IOCTL_XE_DEVICE_QUERY _IOWR('d', 0x40, gpucaps__drm_xe_device_query)
enum {
    GPUCAPS__AMDGPU_INFO_VRAM_GTT = 0x14,
    GPUCAPS__AMDGPU_INFO_DEV_INFO = 0x16,
    GPUCAPS__I915_PARAM_SUBSLICE_TOTAL = 33,
    GPUCAPS__I915_PARAM_EU_TOTAL = 34,
    GPUCAPS__DRM_XE_DEVICE_QUERY_GT_TOPOLOGY = 5,
    GPUCAPS__DRM_XE_TOPO_DSS_GEOMETRY = 1,
    GPUCAPS__DRM_XE_TOPO_DSS_COMPUTE = 2,
    GPUCAPS__DRM_XE_TOPO_EU_PER_DSS = 4,
    GPUCAPS__DRM_XE_TOPO_SIMD16_EU_PER_DSS = 5
};
/* clang-format on */

/* glibc takes the request as an unsigned long, and musl and Android as an int. */
#ifdef __GLIBC__
#define GPUCAPS__IOCTL(file, request, argument) ioctl(file, request, argument)
#else
#define GPUCAPS__IOCTL(file, request, argument) ioctl(file, (int)(request), argument)
#endif

/* Opens `before`, a number and `after` as one path. Strict ISO C hides O_CLOEXEC, but not glibc's spelling of it. */
static int gpucaps__open_numbered(const char *before, uint32_t number, const char *after) {
    char path[80];
    gpucaps__Out out = gpucaps__text_out(path, sizeof path);
    gpucaps__put(&out, before);
    gpucaps__put_unsigned(&out, number);
    gpucaps__put(&out, after);
#ifdef O_CLOEXEC
    return open(path, O_RDONLY | O_CLOEXEC);
#else
    return open(path, O_RDONLY | __O_CLOEXEC);
#endif
}

static uint32_t gpucaps__read_sysfs_khz(const char *before, uint32_t number, const char *after) {
    char megahertz[8] = {0};
    int file = gpucaps__open_numbered(before, number, after);
    if (file < 0) return 0;
    if (read(file, megahertz, sizeof megahertz - 1) < 0) megahertz[0] = 0;
    close(file);
    return gpucaps__to32((uint64_t)gpucaps__leading_number(megahertz) * 1000);
}

static bool gpucaps__amdgpu_info(int file, uint32_t query, void *answer, uint32_t size) {
    gpucaps__drm_amdgpu_info request = {(uintptr_t)answer, size, query, {0}};
    memset(answer, 0, size);
    return GPUCAPS__IOCTL(file, GPUCAPS__DRM_IOCTL_AMDGPU_INFO, &request) == 0;
}

static void gpucaps__ask_amdgpu(int file, GpuReport *report) {
    GpuNativeReport *native = &report->native;
    gpucaps__drm_amdgpu_info_device info;
    gpucaps__drm_amdgpu_info_vram_gtt memory;
    if (!gpucaps__amdgpu_info(file, GPUCAPS__AMDGPU_INFO_DEV_INFO, &info, sizeof info)) return;
    if (info.device_id != report->device_id) return;
    native->compute_units = info.cu_active_number;
    native->clock_khz = gpucaps__to32(info.max_engine_clock);
    native->memory_clock_khz = gpucaps__to32(info.max_memory_clock);
    native->memory_bus_width = info.vram_bit_width;
    native->amd_memory_type = info.vram_type;
#ifndef __i386__ /* there a hole in the struct puts this member in one place under a 32-bit kernel, another under 64 */
    native->l2_cache_size = gpucaps__to32((uint64_t)info.gl2c_cache_size * 1024); /* KiB, and 0 before RDNA3 */
#endif
    if (gpucaps__amdgpu_info(file, GPUCAPS__AMDGPU_INFO_VRAM_GTT, &memory, sizeof memory))
        native->device_memory = memory.vram_size;
}

static uint32_t gpucaps__i915_parameter(int file, int32_t parameter) {
    int32_t value = 0;
    gpucaps__drm_i915_getparam request = {parameter, &value};
    return GPUCAPS__IOCTL(file, GPUCAPS__DRM_IOCTL_I915_GETPARAM, &request) == 0 && value > 0 ? (uint32_t)value : 0;
}

static void gpucaps__ask_i915(int file, GpuReport *report) {
    report->native.compute_units = gpucaps__i915_parameter(file, GPUCAPS__I915_PARAM_SUBSLICE_TOTAL);
    report->native.execution_units = gpucaps__i915_parameter(file, GPUCAPS__I915_PARAM_EU_TOTAL);
    report->native.clock_khz = gpucaps__read_sysfs_khz("/sys/class/drm/card", report->drm_card, "/gt_max_freq_mhz");
}

static uint32_t gpucaps__count_bits(const uint8_t *bytes, size_t size) {
    uint32_t count = 0;
    for (size_t bit = 0; bit < size * 8; bit++) count += GPUCAPS_HAS(bytes[bit / 8], bit % 8);
    return count;
}

/* xe answers with a run of masks. A subslice that can do geometry, compute or both is one subslice. */
static void gpucaps__count_xe_units(const uint8_t *data, size_t size, GpuNativeReport *native) {
    gpucaps__drm_xe_query_topology_mask head;
    uint8_t subslices[32] = {0};
    uint32_t per_subslice = 0;
    for (size_t at = 0; size - at >= sizeof head; at += head.num_bytes) {
        memcpy(&head, data + at, sizeof head);
        at += sizeof head;
        if (head.num_bytes > size - at) return;
        if (head.gt_id != 0) continue;
        if (head.type == GPUCAPS__DRM_XE_TOPO_DSS_GEOMETRY || head.type == GPUCAPS__DRM_XE_TOPO_DSS_COMPUTE)
            for (size_t i = 0; i < head.num_bytes && i < sizeof subslices; i++) subslices[i] |= data[at + i];
        if (head.type == GPUCAPS__DRM_XE_TOPO_EU_PER_DSS || head.type == GPUCAPS__DRM_XE_TOPO_SIMD16_EU_PER_DSS)
            per_subslice = gpucaps__count_bits(data + at, head.num_bytes);
    }
    native->compute_units = gpucaps__count_bits(subslices, sizeof subslices);
    native->execution_units = native->compute_units * per_subslice;
}

static void gpucaps__ask_xe(int file, GpuReport *report) {
    uint8_t data[1024] = {0};
    gpucaps__drm_xe_device_query query = {0, GPUCAPS__DRM_XE_DEVICE_QUERY_GT_TOPOLOGY, 0, (uintptr_t)data, {0}};
    bool sized = GPUCAPS__IOCTL(file, GPUCAPS__DRM_IOCTL_XE_DEVICE_QUERY, &query) == 0 && query.size <= sizeof data;
    size_t size = query.size;
    if (sized && GPUCAPS__IOCTL(file, GPUCAPS__DRM_IOCTL_XE_DEVICE_QUERY, &query) == 0)
        gpucaps__count_xe_units(data, size, &report->native);
    report->native.clock_khz =
        gpucaps__read_sysfs_khz("/sys/class/drm/renderD", report->drm_render_node, "/device/tile0/gt0/freq0/max_freq");
}

/* The same ioctl number means different things to different drivers, so the driver is asked its name first. */
static void gpucaps__ask_kernel(GpuReport *report) {
    char name[16] = {0};
    gpucaps__drm_version version = {{0}, sizeof name - 1, name, {0}};
    int file = report->drm_render_node ? gpucaps__open_numbered("/dev/dri/renderD", report->drm_render_node, "") : -1;
    if (file < 0) return;
    if (GPUCAPS__IOCTL(file, GPUCAPS__DRM_IOCTL_VERSION, &version) == 0) {
        if (!strcmp(name, "amdgpu")) gpucaps__ask_amdgpu(file, report);
        if (!strcmp(name, "i915")) gpucaps__ask_i915(file, report);
        if (!strcmp(name, "xe")) gpucaps__ask_xe(file, report);
    }
    close(file);
}
#else
static void gpucaps__ask_kernel(GpuReport *report) { (void)report; }
#endif
#endif /* GPUCAPS_NO_NATIVE */

/* ==== [TABLES] ======================================================================================================
   To add a GPU: its id range goes in a chip table (or its name in the models, if it has no PCI id), and its rating in
   [PRODUCTS]. A new design needs a core row too. 0 is "none, or not known". */
/* clang-format off */

#ifdef GPUCAPS_NO_TABLES
#define GPUCAPS__TABLES 0
#else
#define GPUCAPS__TABLES 1
#endif

/* Matrix units: dense operations a clock for each compute unit. 1 is "has it, at a rate we do not know". `permille` is
   the clock that the maker rates them at, as a share of the boost clock. `halved`: a GeForce accumulates in FP32 at
   half this rate. */
typedef struct gpucaps__Matrix {
    uint8_t type, halved;
    uint16_t permille, fp16_into_fp32, rate[9]; /* by GpuPrecision */
} gpucaps__Matrix;
#define GPUCAPS__MATRIX_ROWS(X) \
    /*           type         halved permille into32 fp32  fp16  bf16   int8  int4  tf32    fp8    fp4 fp64 */ \
    X(NONE,      STANDARD_CORES,     0,    0,    0,   0,    0,    0,     0,    0,    0,     0,     0,   0) \
    X(VOLTA,     NVIDIA_TENSOR_CORE, 0, 1000, 1024,   0, 1024,    0,     0,    0,    0,     0,     0,   0) \
    X(XAVIER,    NVIDIA_TENSOR_CORE, 0, 1000,    1,   0,    1,    0,     1,    0,    0,     0,     0,   0) \
    X(TURING,    NVIDIA_TENSOR_CORE, 1, 1000, 1024,   0, 1024,    0,  2048, 4096,    0,     0,     0,   0) \
    X(GA100,     NVIDIA_TENSOR_CORE, 0, 1000, 2048,   0, 2048, 2048,  4096,    1, 1024,     0,     0, 128) \
    X(GA10X,     NVIDIA_TENSOR_CORE, 1, 1000, 1024,   0, 1024, 1024,  2048, 4096,  512,     0,     0,   0) \
    X(ORIN,      NVIDIA_TENSOR_CORE, 0, 1000, 2048,   0, 2048,    1,     1,    1, 1024,     0,     0,   0) \
    X(ADA,       NVIDIA_TENSOR_CORE, 1, 1000, 1024,   0, 1024, 1024,  2048, 4096,  512,  2048,     0,   0) \
    X(GH100,     NVIDIA_TENSOR_CORE, 0,  924, 4096,   0, 4096, 4096,  8192,    0, 2048,  8192,     0, 256) \
    X(H800,      NVIDIA_TENSOR_CORE, 0,  924, 4096,   0, 4096, 4096,  8192,    0, 2048,  8192,     0,   1) \
    X(H20,       NVIDIA_TENSOR_CORE, 0, 1000,    1,   0,    1,    1,     1,    0,    1,     1,     0,   1) \
    X(GB100,     NVIDIA_TENSOR_CORE, 0,  934, 8192,   0, 8192, 8192, 16384,    0, 4096, 16384, 32768, 128) \
    X(GB110,     NVIDIA_TENSOR_CORE, 0,  934, 8192,   0, 8192, 8192,     1,    0, 4096, 16384, 49152,   0) \
    X(GB20X,     NVIDIA_TENSOR_CORE, 1, 1000, 1024,   0, 1024, 1024,  2048,    0,  512,  2048,  4096,   0) \
    X(BLACKWELL, NVIDIA_TENSOR_CORE, 0, 1000,    1,   0,    1,    1,     1,    0,    1,     1,     1,   0) \
    X(CDNA1,     AMD_MATRIX_CORE,    0, 1000, 1024,   1, 1024,  512,  1024,    0,    0,     0,     0,   0) \
    X(CDNA2,     AMD_MATRIX_CORE,    0, 1000, 1024,   1, 1024, 1024,  1024,    0,    0,     0,     0, 256) \
    X(CDNA3,     AMD_MATRIX_CORE,    0, 1000, 2048,   1, 2048, 2048,  4096,    0, 1024,  4096,     0, 256) \
    X(CDNA4,     AMD_MATRIX_CORE,    0, 1000, 4096,   1, 4096, 4096,  8192,    0,    0,  8192, 16384, 128) \
    X(RDNA3,     AMD_MATRIX_CORE,    0, 1000,  512,   0,  512,  512,   512, 1024,    0,     0,     0,   0) \
    X(RDNA4,     AMD_MATRIX_CORE,    0, 1000, 1024,   0, 1024, 1024,  2048, 4096,    0,  2048,     0,   0) \
    X(XMX,       INTEL_XMX,          0, 1000,    1,   0,    1,    1,     1,    0,    0,     0,     0,   0) \
    X(XE_HPG,    INTEL_XMX,          0, 1000, 2048,   0, 2048, 2048,  4096, 8192,    0,     0,     0,   0) \
    X(XE_HPC,    INTEL_XMX,          0, 1000,    1,   0,    1, 4096,     1,    0,    0,     0,     0,   0) \
    X(XE2,       INTEL_XMX,          0, 1000, 2048,   0, 2048, 2048,  4096,    0,    0,     0,     0,   0)
#define GPUCAPS__MATRIX_KEY(key, ...) GPUCAPS__MATRIX_##key,
#define GPUCAPS__MATRIX_ROW(key, type, halved, permille, into32, fp32, fp16, bf16, int8, int4, tf32, fp8, fp4, fp64) \
    {GPUCAPS_TENSOR_##type, halved, permille, into32, {fp32, fp16, bf16, int8, int4, tf32, fp8, fp4, fp64}},
enum { GPUCAPS__MATRIX_ROWS(GPUCAPS__MATRIX_KEY) GPUCAPS__MATRIX_COUNT };
static const gpucaps__Matrix gpucaps__matrices[GPUCAPS__MATRIX_COUNT] = {GPUCAPS__MATRIX_ROWS(GPUCAPS__MATRIX_ROW)};

/* The members of GpuUnitRules, in its order. */
#define GPUCAPS__RULE_ROWS(X) \
    X(NONE,    0,   0,   0,    0,    0) \
    X(KEPLER1, 4, 256,  63,  256,    0) \
    X(CUDA3,   4, 256, 255,  256,    0) \
    X(GP100,   2, 256, 255,  256,    0) \
    X(CUDA8,   4, 256, 255,  128, 1024) \
    X(GCN1,    4, 256, 256,  256,    0) \
    X(GCN2,    4, 256, 256,  512,    0) \
    X(CDNA2,   4, 512, 256,  512,    0) \
    X(RDNA1,   2, 256, 256,  512,    0) \
    X(RDNA2,   2, 512, 256, 1024,    0) \
    X(RDNA3,   2, 768, 256, 1024,    0) \
    X(MALI,    0,   0,  64,    0,    0)
#define GPUCAPS__RULE_KEY(key, ...) GPUCAPS__RULES_##key,
#define GPUCAPS__RULE_ROW(key, a, b, c, d, e) {a, b, c, d, e},
enum { GPUCAPS__RULE_ROWS(GPUCAPS__RULE_KEY) GPUCAPS__RULE_COUNT };
static const GpuUnitRules gpucaps__rules[GPUCAPS__RULE_COUNT] = {GPUCAPS__RULE_ROWS(GPUCAPS__RULE_ROW)};

/* One compute unit. Of rows with one target, the first is the usual one. */
typedef struct gpucaps__Core {
    char target[8];
    uint16_t architecture;
    uint8_t wave, fp32;                         /* its natural subgroup; multiply-adds a clock, as the maker rates them */
    uint16_t fp16, threads;                     /* multiply-adds a clock; resident threads */
    uint8_t fp64, workgroups;
    uint8_t registers, workgroup_registers;     /* in 1024s */
    uint8_t rules, matrix;
    uint16_t shared, workgroup_shared;          /* KiB */
} gpucaps__Core;
#define GPUCAPS__CORE_ROWS(X) \
    /* key, target, architecture, wave, FP32, FP16, FP64, threads, workgroups, registers and for one workgroup, \
       shared memory and for one workgroup, rules, matrix units */ \
    X(NO_CORE,      "",        UNKNOWN,    0,   0,   0,   0,    0,  0,   0,  0,   0,   0, NONE,    NONE) \
    X(SM30,         "sm_30",   KEPLER,    32, 192,   0,   8, 2048, 16,  64, 64,  48,  48, KEPLER1, NONE) \
    X(SM32,         "sm_32",   KEPLER,    32, 192,   0,   0, 2048, 16,   0,  0,   0,   0, CUDA3,   NONE) \
    X(SM35,         "sm_35",   KEPLER,    32, 192,   0,  64, 2048, 16,  64, 64,  48,  48, CUDA3,   NONE) \
    X(SM35_GEFORCE, "sm_35",   KEPLER,    32, 192,   0,   8, 2048, 16,  64, 64,  48,  48, CUDA3,   NONE) \
    X(SM37,         "sm_37",   KEPLER,    32, 192,   0,  64, 2048, 16, 128, 64, 112,  48, CUDA3,   NONE) \
    X(SM50,         "sm_50",   MAXWELL,   32, 128,   0,   4, 2048, 32,  64, 64,  64,  48, CUDA3,   NONE) \
    X(SM52,         "sm_52",   MAXWELL,   32, 128,   0,   4, 2048, 32,  64, 64,  96,  48, CUDA3,   NONE) \
    X(SM53,         "sm_53",   MAXWELL,   32, 128, 256,   0, 2048, 32,  64, 32,  64,  48, CUDA3,   NONE) \
    X(SM60,         "sm_60",   PASCAL,    32,  64, 128,  32, 2048, 32,  64, 64,  64,  48, GP100,   NONE) \
    X(SM60_PAIR,    "sm_60",   PASCAL,    32, 128, 256,  64, 4096, 64, 128, 64, 128,  48, CUDA3,   NONE) \
    X(SM61,         "sm_61",   PASCAL,    32, 128,   2,   4, 2048, 32,  64, 64,  96,  48, CUDA3,   NONE) \
    X(SM62,         "sm_62",   PASCAL,    32, 128, 256,   0, 2048, 32,  64, 32,  64,  48, CUDA3,   NONE) \
    X(SM70,         "sm_70",   VOLTA,     32,  64, 128,  32, 2048, 32,  64, 64,  96,  96, CUDA3,   VOLTA) \
    X(SM72,         "sm_72",   VOLTA,     32,  64, 128,   0, 2048, 32,   0,  0,   0,   0, CUDA3,   XAVIER) \
    X(SM75,         "sm_75",   TURING,    32,  64, 128,   2, 1024, 16,  64, 64,  64,  64, CUDA3,   TURING) \
    X(SM75_TU11X,   "sm_75",   TURING,    32,  64, 128,   2, 1024, 16,  64, 64,  64,  64, CUDA3,   NONE) \
    X(SM80,         "sm_80",   AMPERE,    32,  64, 256,  32, 2048, 32,  64, 64, 164, 163, CUDA8,   GA100) \
    X(SM86,         "sm_86",   AMPERE,    32, 128, 128,   2, 1536, 16,  64, 64, 100,  99, CUDA8,   GA10X) \
    X(SM87,         "sm_87",   AMPERE,    32, 128, 256,   2, 1536, 16,  64, 64, 164, 163, CUDA8,   ORIN) \
    X(SM89,         "sm_89",   ADA,       32, 128, 128,   2, 1536, 24,  64, 64, 100,  99, CUDA8,   ADA) \
    X(SM90,         "sm_90",   HOPPER,    32, 128, 256,  64, 2048, 32,  64, 64, 228, 227, CUDA8,   GH100) \
    X(SM90_H800,    "sm_90",   HOPPER,    32, 128, 256,   0, 2048, 32,  64, 64, 228, 227, CUDA8,   H800) \
    X(SM90_CUT,     "sm_90",   HOPPER,    32, 128, 256,   0, 2048, 32,  64, 64, 228, 227, CUDA8,   H20) \
    X(SM100,        "sm_100",  BLACKWELL, 32, 128, 128,  64, 2048, 32,  64, 64, 228, 227, CUDA8,   GB100) \
    X(SM103,        "sm_103",  BLACKWELL, 32, 128,   0,   2, 2048, 32,  64, 64, 228, 227, CUDA8,   GB110) \
    X(SM110,        "sm_110",  BLACKWELL, 32, 128,   0,   2, 1536, 24,  64, 64, 228, 227, CUDA8,   BLACKWELL) \
    X(SM120,        "sm_120",  BLACKWELL, 32, 128, 128,   2, 1536, 24,  64, 64, 100,  99, CUDA8,   GB20X) \
    X(SM121,        "sm_121",  BLACKWELL, 32, 128, 128,   2, 1536, 24,  64, 64, 100,  99, CUDA8,   BLACKWELL) \
    X(BLACKWELL,    "",        BLACKWELL, 32,   0,   0,   0,    0,  0,   0,  0,   0,   0, NONE,    BLACKWELL) \
    X(RUBIN,        "",        RUBIN,     32,   0,   0,   0,    0,  0,   0,  0,   0,   0, NONE,    BLACKWELL) \
    X(GFX600,       "gfx600",  GCN1,      64,  64,   0,  16, 2560, 16,  64,  0,  64,  32, GCN1,    NONE) \
    X(GFX601,       "gfx601",  GCN1,      64,  64,   0,   4, 2560, 16,  64,  0,  64,  32, GCN1,    NONE) \
    X(GFX602,       "gfx602",  GCN1,      64,  64,   0,   4, 2560, 16,  64,  0,  64,  32, GCN1,    NONE) \
    X(GFX700,       "gfx700",  GCN2,      64,  64,   0,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX701,       "gfx701",  GCN2,      64,  64,   0,  32, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX702,       "gfx702",  GCN2,      64,  64,   0,   8, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX703,       "gfx703",  GCN2,      64,  64,   0,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX704,       "gfx704",  GCN2,      64,  64,   0,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX801,       "gfx801",  GCN3,      64,  64,  64,  32, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX802,       "gfx802",  GCN3,      64,  64,  64,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX803_FIJI,  "gfx803",  GCN3,      64,  64,  64,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX803,       "gfx803",  GCN4,      64,  64,  64,   4, 2048, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX810,       "gfx810",  GCN3,      64,  64,  64,   0, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX900,       "gfx900",  GCN5,      64,  64, 128,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX902,       "gfx902",  GCN5,      64,  64, 128,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX904,       "gfx904",  GCN5,      64,  64, 128,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX906,       "gfx906",  GCN5,      64,  64, 128,  32, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX906_VII,   "gfx906",  GCN5,      64,  64, 128,  16, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX90C,       "gfx90c",  GCN5,      64,  64, 128,   4, 2560, 16,  64,  0,  64,  64, GCN2,    NONE) \
    X(GFX908,       "gfx908",  CDNA1,     64,  64,   0,  32, 2560, 16, 128,  0,  64,  64, GCN2,    CDNA1) \
    X(GFX90A,       "gfx90a",  CDNA2,     64,  64,   0,  64, 2048, 16, 128,  0,  64,  64, CDNA2,   CDNA2) \
    X(GFX942,       "gfx942",  CDNA3,     64, 128,   0,  64, 2048, 16, 128,  0,  64,  64, CDNA2,   CDNA3) \
    X(GFX950,       "gfx950",  CDNA4,     64, 128, 128,  64, 2048, 16, 128,  0, 160, 160, CDNA2,   CDNA4) \
    X(GFX1010,      "gfx1010", RDNA1,     32,  64, 128,   4, 1280, 16,  64,  0,  64,  64, RDNA1,   NONE) \
    X(GFX1011,      "gfx1011", RDNA1,     32,  64, 128,   4, 1280, 16,  64,  0,  64,  64, RDNA1,   NONE) \
    X(GFX1012,      "gfx1012", RDNA1,     32,  64, 128,   4, 1280, 16,  64,  0,  64,  64, RDNA1,   NONE) \
    X(GFX1013,      "gfx1013", RDNA1,     32,  64, 128,   4, 1280, 16,  64,  0,  64,  64, RDNA1,   NONE) \
    X(GFX1030,      "gfx1030", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1031,      "gfx1031", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1032,      "gfx1032", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1033,      "gfx1033", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1034,      "gfx1034", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1035,      "gfx1035", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1036,      "gfx1036", RDNA2,     32,  64, 128,   4, 1024, 16,  64,  0,  64,  64, RDNA2,   NONE) \
    X(GFX1100,      "gfx1100", RDNA3,     32, 128, 256,   2, 1024, 16,  96,  0,  64,  64, RDNA3,   RDNA3) \
    X(GFX1101,      "gfx1101", RDNA3,     32, 128, 256,   2, 1024, 16,  96,  0,  64,  64, RDNA3,   RDNA3) \
    X(GFX1102,      "gfx1102", RDNA3,     32, 128, 256,   2, 1024, 16,  64,  0,  64,  64, RDNA2,   RDNA3) \
    X(GFX1103,      "gfx1103", RDNA3,     32, 128, 256,   2, 1024, 16,  64,  0,  64,  64, RDNA2,   RDNA3) \
    X(GFX1150,      "gfx1150", RDNA3_5,   32, 128, 256,   2, 1024, 16,  64,  0,  64,  64, RDNA2,   RDNA3) \
    X(GFX1151,      "gfx1151", RDNA3_5,   32, 128, 256,   2, 1024, 16,  96,  0,  64,  64, RDNA3,   RDNA3) \
    X(GFX1152,      "gfx1152", RDNA3_5,   32, 128, 256,   2, 1024, 16,  64,  0,  64,  64, RDNA2,   RDNA3) \
    X(GFX1153,      "gfx1153", RDNA3_5,   32, 128, 256,   2, 1024, 16,  64,  0,  64,  64, RDNA2,   RDNA3) \
    X(GFX1200,      "gfx1200", RDNA4,     32, 128, 256,   2, 1024, 16,  96,  0,  64,  64, RDNA3,   RDNA4) \
    X(GFX1201,      "gfx1201", RDNA4,     32, 128, 256,   2, 1024, 16,  96,  0,  64,  64, RDNA3,   RDNA4) \
    X(GEN7,         "",        GEN7,      32,   8,   0,   0,    0,  0,   0,  0,   0,   0, NONE,    NONE) \
    X(GEN7_5,       "",        GEN7,      32,   8,   0,   2,  224,  0,   7,  0,   0,   0, NONE,    NONE) \
    X(GEN8,         "",        GEN8,      32,   8,   0,   2,  224,  0,   7,  0,   0,   0, NONE,    NONE) \
    X(GEN9,         "",        GEN9,      32,   8,  16,   2,  224,  0,   7,  0,   0,   0, NONE,    NONE) \
    X(GEN9LP,       "",        GEN9,      32,   8,  16,   0,  192,  0,   6,  0,   0,   0, NONE,    NONE) \
    X(GEN11,        "",        GEN11,     32,   8,  16,   0,  224,  0,   7,  0,   0,   0, NONE,    NONE) \
    X(XE_LP,        "",        XE_LP,     32,   8,  16,   0,  224,  0,   7,  0,   0,   0, NONE,    NONE) \
    X(XE_LPG,       "",        XE_LPG,    32, 128, 256,   0, 4096,  0, 128,  0,   0,  64, NONE,    NONE) \
    X(XE_LPG_XMX,   "",        XE_LPG,    32, 128, 256,   4, 4096,  0, 128,  0,   0,  64, NONE,    XMX) \
    X(XE_HPG,       "DG2",     XE_HPG,    32, 128, 256,   0, 4096,  0, 128,  0,   0,  64, NONE,    XE_HPG) \
    X(XE_HPC,       "PVC",     XE_HPC,    32, 128,   0, 128, 2048,  0, 128,  0,   0, 128, NONE,    XE_HPC) \
    X(XE2_LPG,      "",        XE2,       32, 128, 256,   0, 2048,  0, 128,  0,   0, 128, NONE,    XE2) \
    X(XE2_HPG,      "BMG",     XE2,       32, 128, 256,   8, 2048,  0, 128,  0, 128, 128, NONE,    XE2) \
    X(XE3,          "",        XE3,       32, 128,   0,   0, 2560,  0,   0,  0,   0, 128, NONE,    XE2) \
    X(XE3P,         "",        XE3,       32,   0,   0,   0,    0,  0,   0,  0,   0,   0, NONE,    XMX) \
    X(APPLE7,       "",        APPLE7,    32, 128, 128,   0, 3072,  0,  52,  0,   0,   0, NONE,    NONE) \
    X(APPLE9,       "",        APPLE9,    32, 128, 128,   0,    0,  0,   0,  0,   0,   0, NONE,    NONE) \
    X(MALI_G71,     "",        BIFROST,    4,  12,  24,   0,  384,  0,  24,  0,   0,   0, MALI,    NONE) \
    X(MALI_G76,     "",        BIFROST,    8,  24,  48,   0,  768,  0,  24,  0,   0,   0, MALI,    NONE) \
    X(MALI_G77,     "",        VALHALL,   16,  32,  64,   0, 1024,  0,  32,  0,   0,   0, MALI,    NONE) \
    X(MALI_G710,    "",        VALHALL,   16,  64, 128,   0, 2048,  0,  64,  0,   0,   0, MALI,    NONE) \
    X(MALI_G715,    "",        VALHALL,   16, 128, 256,   0, 2048,  0,  64,  0,   0,   0, MALI,    NONE)
#define GPUCAPS__CORE_KEY(key, ...) GPUCAPS__##key,
#define GPUCAPS__CORE_ROW(key, target, arch, wave, fp32, fp16, fp64, threads, groups, regs, group_regs, shared, group_shared, rules, matrix) \
    {target, GPUCAPS_ARCH_##arch, wave, fp32, fp16, threads, fp64, groups, regs, group_regs, GPUCAPS__RULES_##rules, GPUCAPS__MATRIX_##matrix, shared, group_shared},
enum { GPUCAPS__CORE_ROWS(GPUCAPS__CORE_KEY) GPUCAPS__CORE_COUNT };
static const gpucaps__Core gpucaps__cores[GPUCAPS__CORE_COUNT] = {GPUCAPS__CORE_ROWS(GPUCAPS__CORE_ROW)};
static const gpucaps__Core gpucaps__no_core = {"", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

/* PCI ids. The first row that holds an id wins, so exceptions come first. A range's ends are ids of real products. */
typedef struct gpucaps__Chip {
    uint16_t first, last;
    uint8_t core, integrated;
} gpucaps__Chip;
static const gpucaps__Chip gpucaps__nvidia_chips[] = {
    {0x1004, 0x1004, GPUCAPS__SM35_GEFORCE, 0},   /* GTX 780 */
    {0x1007, 0x100a, GPUCAPS__SM35_GEFORCE, 0},   /* GTX 780, 780 Ti */
    {0x230c, 0x230e, GPUCAPS__SM90_CUT, 0},       /* H20 */
    {0x2328, 0x232c, GPUCAPS__SM90_CUT, 0},       /* H20 */
    {0x2322, 0x2324, GPUCAPS__SM90_H800, 0},      /* H800 */
    {0x233a, 0x233a, GPUCAPS__SM90_H800, 0},      /* H800 */
    {0x0fc0, 0x0fff, GPUCAPS__SM30, 0},           /* GK107 */
    {0x1001, 0x1023, GPUCAPS__SM35, 0},           /* GK110 */
    {0x1024, 0x1024, GPUCAPS__SM35, 0},           /* GK180 */
    {0x1026, 0x102a, GPUCAPS__SM35, 0},           /* GK110 */
    {0x102d, 0x102d, GPUCAPS__SM37, 0},           /* GK210 */
    {0x102e, 0x103f, GPUCAPS__SM35, 0},           /* GK110 */
    {0x1180, 0x11bf, GPUCAPS__SM30, 0},           /* GK104 */
    {0x11c0, 0x11ff, GPUCAPS__SM30, 0},           /* GK106 */
    {0x1280, 0x12ba, GPUCAPS__SM35_GEFORCE, 0},   /* GK208 */
    {0x130b, 0x130b, GPUCAPS__SM35, 0},           /* GK110 */
    {0x1340, 0x137d, GPUCAPS__SM50, 0},           /* GM108 */
    {0x1380, 0x139d, GPUCAPS__SM50, 0},           /* GM107 */
    {0x13ad, 0x13ae, GPUCAPS__SM52, 0},           /* GM204 */
    {0x13b0, 0x13bd, GPUCAPS__SM50, 0},           /* GM107 */
    {0x13be, 0x13fb, GPUCAPS__SM52, 0},           /* GM204 */
    {0x1401, 0x1436, GPUCAPS__SM52, 0},           /* GM206 */
    {0x15c2, 0x15ff, GPUCAPS__SM60, 0},           /* GP100 */
    {0x1613, 0x1676, GPUCAPS__SM52, 0},           /* GM204 */
    {0x1725, 0x172f, GPUCAPS__SM60, 0},           /* GP100 */
    {0x174d, 0x174e, GPUCAPS__SM50, 0},           /* GM108 */
    {0x1789, 0x179c, GPUCAPS__SM50, 0},           /* GM107 */
    {0x17c2, 0x17fd, GPUCAPS__SM52, 0},           /* GM200 */
    {0x1b00, 0x1b78, GPUCAPS__SM61, 0},           /* GP102 */
    {0x1b80, 0x1be1, GPUCAPS__SM61, 0},           /* GP104 */
    {0x1c00, 0x1c70, GPUCAPS__SM61, 0},           /* GP106 */
    {0x1c81, 0x1cfb, GPUCAPS__SM61, 0},           /* GP107 */
    {0x1d01, 0x1d56, GPUCAPS__SM61, 0},           /* GP108 */
    {0x1d81, 0x1df6, GPUCAPS__SM70, 0},           /* GV100 */
    {0x1e02, 0x1e78, GPUCAPS__SM75, 0},           /* TU102 */
    {0x1e81, 0x1ef5, GPUCAPS__SM75, 0},           /* TU104 */
    {0x1f02, 0x1f76, GPUCAPS__SM75, 0},           /* TU106 */
    {0x1f81, 0x1ff9, GPUCAPS__SM75_TU11X, 0},     /* TU117 */
    {0x2080, 0x20ff, GPUCAPS__SM80, 0},           /* GA100 */
    {0x2182, 0x21d1, GPUCAPS__SM75_TU11X, 0},     /* TU116 */
    {0x2200, 0x223f, GPUCAPS__SM86, 0},           /* GA102 */
    {0x2302, 0x23f0, GPUCAPS__SM90, 0},           /* GH100 */
    {0x2414, 0x2460, GPUCAPS__SM86, 0},           /* GA103 */
    {0x2480, 0x24fa, GPUCAPS__SM86, 0},           /* GA104 */
    {0x2501, 0x2571, GPUCAPS__SM86, 0},           /* GA106 */
    {0x2582, 0x25fb, GPUCAPS__SM86, 0},           /* GA107 */
    {0x2681, 0x26f5, GPUCAPS__SM89, 0},           /* AD102 */
    {0x2702, 0x2770, GPUCAPS__SM89, 0},           /* AD103 */
    {0x2782, 0x27fb, GPUCAPS__SM89, 0},           /* AD104 */
    {0x2803, 0x2878, GPUCAPS__SM89, 0},           /* AD106 */
    {0x2882, 0x28f8, GPUCAPS__SM89, 0},           /* AD107 */
    {0x2900, 0x297e, GPUCAPS__SM100, 0},          /* GB100 */
    {0x2980, 0x29f1, GPUCAPS__SM100, 0},          /* GB102 */
    {0x2b00, 0x2b00, GPUCAPS__SM110, 1},          /* GB10B */
    {0x2b85, 0x2bbc, GPUCAPS__SM120, 0},          /* GB202 */
    {0x2c02, 0x2c79, GPUCAPS__SM120, 0},          /* GB203 */
    {0x2d04, 0x2d79, GPUCAPS__SM120, 0},          /* GB206 */
    {0x2d83, 0x2df9, GPUCAPS__SM120, 0},          /* GB207 */
    {0x2e03, 0x2e2a, GPUCAPS__SM121, 1},          /* GB20B */
    {0x2f04, 0x2f58, GPUCAPS__SM120, 0},          /* GB205 */
    {0x3000, 0x3040, GPUCAPS__RUBIN, 0},          /* GR100 */
    {0x30c0, 0x30c0, GPUCAPS__RUBIN, 0},          /* GR102 */
    {0x3180, 0x31fe, GPUCAPS__SM103, 0},          /* GB110 */
    {0x3200, 0x323e, GPUCAPS__BLACKWELL, 0},      /* GB112 */
    {0x3340, 0x3340, GPUCAPS__BLACKWELL, 0},      /* GB120 */
};
static const gpucaps__Chip gpucaps__amd_chips[] = {
    {0x66af, 0x66af, GPUCAPS__GFX906_VII, 0},     /* Radeon VII */
    {0x67b0, 0x67be, GPUCAPS__GFX702, 0},         /* Hawaii as a Radeon */
    {0x74a0, 0x74a0, GPUCAPS__GFX942, 1},         /* MI300A */
    {0x1114, 0x1114, GPUCAPS__GFX1152, 1},        /* Krackan */
    {0x1304, 0x131d, GPUCAPS__GFX700, 1},         /* Kaveri */
    {0x13c0, 0x13c0, GPUCAPS__GFX1036, 1},        /* Raphael/Mendocino */
    {0x13db, 0x13fe, GPUCAPS__GFX1013, 1},        /* Cyan Skillfish */
    {0x1435, 0x1435, GPUCAPS__GFX1033, 1},        /* Van Gogh */
    {0x1506, 0x1506, GPUCAPS__GFX1036, 1},        /* Raphael/Mendocino */
    {0x150e, 0x150e, GPUCAPS__GFX1150, 1},        /* Strix Point */
    {0x1586, 0x1586, GPUCAPS__GFX1151, 1},        /* Strix Halo */
    {0x15bf, 0x15c8, GPUCAPS__GFX1103, 1},        /* Phoenix */
    {0x15d8, 0x15dd, GPUCAPS__GFX902, 1},         /* Raven/Picasso/Raven2 */
    {0x15e7, 0x15e7, GPUCAPS__GFX90C, 1},         /* Renoir/Cezanne */
    {0x1636, 0x1638, GPUCAPS__GFX90C, 1},         /* Renoir/Cezanne */
    {0x163f, 0x163f, GPUCAPS__GFX1033, 1},        /* Van Gogh */
    {0x164c, 0x164c, GPUCAPS__GFX90C, 1},         /* Renoir/Cezanne */
    {0x164d, 0x164d, GPUCAPS__GFX1035, 1},        /* Rembrandt */
    {0x164e, 0x164e, GPUCAPS__GFX1036, 1},        /* Raphael/Mendocino */
    {0x164f, 0x164f, GPUCAPS__GFX1103, 1},        /* Phoenix */
    {0x1681, 0x1681, GPUCAPS__GFX1035, 1},        /* Rembrandt */
    {0x1900, 0x1901, GPUCAPS__GFX1103, 1},        /* Phoenix */
    {0x1902, 0x1902, GPUCAPS__GFX1153, 1},        /* Krackan2 */
    {0x6600, 0x6631, GPUCAPS__GFX602, 0},         /* Oland */
    {0x6640, 0x665f, GPUCAPS__GFX704, 0},         /* Bonaire */
    {0x6660, 0x666f, GPUCAPS__GFX602, 0},         /* Hainan */
    {0x66a0, 0x66af, GPUCAPS__GFX906, 0},         /* Vega20 */
    {0x6780, 0x679f, GPUCAPS__GFX600, 0},         /* Tahiti */
    {0x67a0, 0x67be, GPUCAPS__GFX701, 0},         /* Hawaii */
    {0x67c0, 0x67df, GPUCAPS__GFX803, 0},         /* Polaris10 */
    {0x67e0, 0x67ff, GPUCAPS__GFX803, 0},         /* Polaris11 */
    {0x6800, 0x6819, GPUCAPS__GFX601, 0},         /* Pitcairn */
    {0x6820, 0x683f, GPUCAPS__GFX601, 0},         /* Cape Verde */
    {0x684c, 0x684c, GPUCAPS__GFX601, 0},         /* Pitcairn */
    {0x6860, 0x687f, GPUCAPS__GFX900, 0},         /* Vega10 */
    {0x6900, 0x6907, GPUCAPS__GFX802, 0},         /* Iceland */
    {0x6920, 0x693b, GPUCAPS__GFX802, 0},         /* Tonga */
    {0x694c, 0x694f, GPUCAPS__GFX803, 0},         /* VegaM */
    {0x6980, 0x699f, GPUCAPS__GFX803, 0},         /* Polaris12 */
    {0x69a0, 0x69af, GPUCAPS__GFX904, 0},         /* Vega12 */
    {0x6fdf, 0x6fdf, GPUCAPS__GFX803, 0},         /* Polaris10 */
    {0x7300, 0x730f, GPUCAPS__GFX803_FIJI, 0},    /* Fiji */
    {0x7310, 0x731f, GPUCAPS__GFX1010, 0},        /* Navi10 */
    {0x7340, 0x734f, GPUCAPS__GFX1012, 0},        /* Navi14 */
    {0x7360, 0x7362, GPUCAPS__GFX1011, 0},        /* Navi12 */
    {0x7388, 0x738e, GPUCAPS__GFX908, 0},         /* Arcturus */
    {0x73a0, 0x73a5, GPUCAPS__GFX1030, 0},        /* Navi21 */
    {0x73a8, 0x73a8, GPUCAPS__GFX1100, 0},        /* Navi31 */
    {0x73ab, 0x73bf, GPUCAPS__GFX1030, 0},        /* Navi21 */
    {0x73c0, 0x73c3, GPUCAPS__GFX1031, 0},        /* Navi22 */
    {0x73c4, 0x73c8, GPUCAPS__GFX1101, 0},        /* Navi32 */
    {0x73ce, 0x73df, GPUCAPS__GFX1031, 0},        /* Navi22 */
    {0x73e0, 0x73ef, GPUCAPS__GFX1032, 0},        /* Navi23 */
    {0x73f0, 0x73f0, GPUCAPS__GFX1102, 0},        /* Navi33 */
    {0x73ff, 0x73ff, GPUCAPS__GFX1032, 0},        /* Navi23 */
    {0x7408, 0x740f, GPUCAPS__GFX90A, 0},         /* Aldebaran */
    {0x7420, 0x743f, GPUCAPS__GFX1034, 0},        /* Navi24 */
    {0x7448, 0x745e, GPUCAPS__GFX1100, 0},        /* Navi31 */
    {0x7460, 0x747e, GPUCAPS__GFX1101, 0},        /* Navi32 */
    {0x7480, 0x749f, GPUCAPS__GFX1102, 0},        /* Navi33 */
    {0x74a0, 0x74bd, GPUCAPS__GFX942, 0},         /* Aqua Vanjaram */
    {0x7550, 0x7551, GPUCAPS__GFX1201, 0},        /* Navi48 */
    {0x7590, 0x7590, GPUCAPS__GFX1200, 0},        /* Navi44 */
    {0x75a0, 0x75b3, GPUCAPS__GFX950, 0},         /* MI350 */
    {0x9830, 0x985f, GPUCAPS__GFX703, 1},         /* Kabini/Mullins */
    {0x9874, 0x9874, GPUCAPS__GFX801, 1},         /* Carrizo */
    {0x98e4, 0x98e4, GPUCAPS__GFX810, 1},         /* Stoney */
};
static const gpucaps__Chip gpucaps__intel_chips[] = {
    {0x0152, 0x0152, GPUCAPS__GEN7, 1},           /* ivb_gt1 */
    {0x0155, 0x0155, GPUCAPS__GEN7, 1},           /* byt */
    {0x0156, 0x0156, GPUCAPS__GEN7, 1},           /* ivb_gt1 */
    {0x0157, 0x0157, GPUCAPS__GEN7, 1},           /* byt */
    {0x015a, 0x015a, GPUCAPS__GEN7, 1},           /* ivb_gt1 */
    {0x0162, 0x016a, GPUCAPS__GEN7, 1},           /* ivb_gt2 */
    {0x0402, 0x040e, GPUCAPS__GEN7_5, 1},         /* hsw_gt1 */
    {0x0412, 0x041e, GPUCAPS__GEN7_5, 1},         /* hsw_gt2 */
    {0x0422, 0x042e, GPUCAPS__GEN7_5, 1},         /* hsw_gt3 */
    {0x0a02, 0x0a0e, GPUCAPS__GEN7_5, 1},         /* hsw_gt1 */
    {0x0a12, 0x0a1e, GPUCAPS__GEN7_5, 1},         /* hsw_gt2 */
    {0x0a22, 0x0a2e, GPUCAPS__GEN7_5, 1},         /* hsw_gt3 */
    {0x0a84, 0x0a84, GPUCAPS__GEN9LP, 1},         /* bxt */
    {0x0b69, 0x0bdb, GPUCAPS__XE_HPC, 0},         /* pvc */
    {0x0c02, 0x0c0e, GPUCAPS__GEN7_5, 1},         /* hsw_gt1 */
    {0x0c12, 0x0c1e, GPUCAPS__GEN7_5, 1},         /* hsw_gt2 */
    {0x0c22, 0x0c2e, GPUCAPS__GEN7_5, 1},         /* hsw_gt3 */
    {0x0d02, 0x0d0e, GPUCAPS__GEN7_5, 1},         /* hsw_gt1 */
    {0x0d12, 0x0d1e, GPUCAPS__GEN7_5, 1},         /* hsw_gt2 */
    {0x0d22, 0x0d2e, GPUCAPS__GEN7_5, 1},         /* hsw_gt3 */
    {0x0f31, 0x0f33, GPUCAPS__GEN7, 1},           /* byt */
    {0x1602, 0x160e, GPUCAPS__GEN8, 1},           /* bdw_gt1 */
    {0x1612, 0x161e, GPUCAPS__GEN8, 1},           /* bdw_gt2 */
    {0x1622, 0x162e, GPUCAPS__GEN8, 1},           /* bdw_gt3 */
    {0x1902, 0x190e, GPUCAPS__GEN9, 1},           /* skl_gt1 */
    {0x1912, 0x1921, GPUCAPS__GEN9, 1},           /* skl_gt2 */
    {0x1923, 0x1927, GPUCAPS__GEN9, 1},           /* skl_gt3 */
    {0x192a, 0x192a, GPUCAPS__GEN9, 1},           /* skl_gt4 */
    {0x192b, 0x192d, GPUCAPS__GEN9, 1},           /* skl_gt3 */
    {0x1932, 0x193d, GPUCAPS__GEN9, 1},           /* skl_gt4 */
    {0x1a84, 0x1a84, GPUCAPS__GEN9LP, 1},         /* bxt */
    {0x1a85, 0x1a85, GPUCAPS__GEN9LP, 1},         /* bxt_2x6 */
    {0x22b0, 0x22b3, GPUCAPS__GEN8, 1},           /* chv */
    {0x3184, 0x3184, GPUCAPS__GEN9LP, 1},         /* glk */
    {0x3185, 0x3185, GPUCAPS__GEN9LP, 1},         /* glk_2x6 */
    {0x3e90, 0x3e90, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3e91, 0x3e92, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x3e93, 0x3e93, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3e94, 0x3e98, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x3e99, 0x3e99, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3e9a, 0x3e9b, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x3e9c, 0x3e9c, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3ea0, 0x3ea0, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x3ea1, 0x3ea1, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3ea2, 0x3ea2, GPUCAPS__GEN9, 1},           /* cfl_gt3 */
    {0x3ea3, 0x3ea3, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x3ea4, 0x3ea4, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x3ea5, 0x3ea8, GPUCAPS__GEN9, 1},           /* cfl_gt3 */
    {0x3ea9, 0x3ea9, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x4541, 0x4541, GPUCAPS__GEN11, 1},          /* ehl_2x4 */
    {0x4551, 0x4551, GPUCAPS__GEN11, 1},          /* ehl_4x4 */
    {0x4555, 0x4555, GPUCAPS__GEN11, 1},          /* ehl_2x8 */
    {0x4557, 0x4557, GPUCAPS__GEN11, 1},          /* ehl_4x5 */
    {0x4570, 0x4571, GPUCAPS__GEN11, 1},          /* ehl_4x8 */
    {0x4626, 0x462a, GPUCAPS__XE_LP, 1},          /* adl_gt2 */
    {0x4680, 0x468a, GPUCAPS__XE_LP, 1},          /* adl_gt1 */
    {0x468b, 0x468b, GPUCAPS__XE_LP, 1},          /* adl_gt05 */
    {0x4690, 0x4693, GPUCAPS__XE_LP, 1},          /* adl_gt1 */
    {0x46a0, 0x46c3, GPUCAPS__XE_LP, 1},          /* adl_gt2 */
    {0x46d0, 0x46d1, GPUCAPS__XE_LP, 1},          /* adl_gt1 */
    {0x46d2, 0x46d2, GPUCAPS__XE_LP, 1},          /* adl_gt05 */
    {0x46d3, 0x46d4, GPUCAPS__XE_LP, 1},          /* adl_gt1 */
    {0x4905, 0x4906, GPUCAPS__XE_LP, 0},          /* dg1 */
    {0x4907, 0x4907, GPUCAPS__XE_LP, 0},          /* sg1 */
    {0x4908, 0x4909, GPUCAPS__XE_LP, 0},          /* dg1 */
    {0x4c80, 0x4c80, GPUCAPS__XE_LP, 1},          /* rkl */
    {0x4c8a, 0x4c8b, GPUCAPS__XE_LP, 1},          /* rkl_gt1 */
    {0x4c8c, 0x4c8c, GPUCAPS__XE_LP, 1},          /* rkl_gt05 */
    {0x4c90, 0x4c9a, GPUCAPS__XE_LP, 1},          /* rkl_gt1 */
    {0x4e51, 0x4e51, GPUCAPS__GEN11, 1},          /* ehl_4x4 */
    {0x4e55, 0x4e55, GPUCAPS__GEN11, 1},          /* ehl_2x8 */
    {0x4e57, 0x4e57, GPUCAPS__GEN11, 1},          /* ehl_4x5 */
    {0x4e61, 0x4e61, GPUCAPS__GEN11, 1},          /* ehl_4x6 */
    {0x4e71, 0x4e71, GPUCAPS__GEN11, 1},          /* ehl_4x8 */
    {0x4f80, 0x4f88, GPUCAPS__XE_HPG, 0},         /* dg2 */
    {0x5690, 0x5692, GPUCAPS__XE_HPG, 0},         /* dg2_g10 */
    {0x5693, 0x5695, GPUCAPS__XE_HPG, 0},         /* dg2_g11 */
    {0x5696, 0x5697, GPUCAPS__XE_HPG, 0},         /* dg2_g12 */
    {0x56a0, 0x56a2, GPUCAPS__XE_HPG, 0},         /* dg2_g10 */
    {0x56a3, 0x56a4, GPUCAPS__XE_HPG, 0},         /* dg2_g12 */
    {0x56a5, 0x56a6, GPUCAPS__XE_HPG, 0},         /* dg2_g11 */
    {0x56af, 0x56af, GPUCAPS__XE_HPG, 0},         /* dg2 */
    {0x56b0, 0x56b1, GPUCAPS__XE_HPG, 0},         /* dg2_g11 */
    {0x56b2, 0x56b3, GPUCAPS__XE_HPG, 0},         /* dg2_g12 */
    {0x56ba, 0x56bd, GPUCAPS__XE_HPG, 0},         /* dg2_g11 */
    {0x56be, 0x56bf, GPUCAPS__XE_HPG, 0},         /* dg2_g10 */
    {0x56c0, 0x56c0, GPUCAPS__XE_HPG, 0},         /* atsm_g10 */
    {0x56c1, 0x56c1, GPUCAPS__XE_HPG, 0},         /* atsm_g11 */
    {0x56c2, 0x56c2, GPUCAPS__XE_HPG, 0},         /* atsm_g10 */
    {0x5902, 0x590e, GPUCAPS__GEN9, 1},           /* kbl_gt1 */
    {0x5912, 0x5912, GPUCAPS__GEN9, 1},           /* kbl_gt2 */
    {0x5913, 0x5915, GPUCAPS__GEN9, 1},           /* kbl_gt1_5 */
    {0x5916, 0x5921, GPUCAPS__GEN9, 1},           /* kbl_gt2 */
    {0x5923, 0x5927, GPUCAPS__GEN9, 1},           /* kbl_gt3 */
    {0x593b, 0x593b, GPUCAPS__GEN9, 1},           /* kbl_gt4 */
    {0x5a84, 0x5a84, GPUCAPS__GEN9LP, 1},         /* bxt */
    {0x5a85, 0x5a85, GPUCAPS__GEN9LP, 1},         /* bxt_2x6 */
    {0x6420, 0x64b0, GPUCAPS__XE2_LPG, 1},        /* lnl */
    {0x674c, 0x6750, GPUCAPS__XE3P, 0},           /* cri */
    {0x7d40, 0x7d40, GPUCAPS__XE_LPG, 1},         /* mtl_u */
    {0x7d41, 0x7d41, GPUCAPS__XE_LPG, 1},         /* arl_u */
    {0x7d45, 0x7d45, GPUCAPS__XE_LPG, 1},         /* mtl_u */
    {0x7d51, 0x7d51, GPUCAPS__XE_LPG_XMX, 1},     /* arl_h */
    {0x7d55, 0x7d55, GPUCAPS__XE_LPG, 1},         /* mtl_h */
    {0x7d60, 0x7d60, GPUCAPS__XE_LPG, 1},         /* mtl_u */
    {0x7d67, 0x7d67, GPUCAPS__XE_LPG, 1},         /* arl_u */
    {0x7dd1, 0x7dd1, GPUCAPS__XE_LPG_XMX, 1},     /* arl_h */
    {0x7dd5, 0x7dd5, GPUCAPS__XE_LPG, 1},         /* mtl_h */
    {0x87c0, 0x87c0, GPUCAPS__GEN9, 1},           /* kbl_gt2 */
    {0x87ca, 0x87ca, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x8a50, 0x8a53, GPUCAPS__GEN11, 1},          /* icl_gt2 */
    {0x8a54, 0x8a54, GPUCAPS__GEN11, 1},          /* icl_gt1_5 */
    {0x8a56, 0x8a56, GPUCAPS__GEN11, 1},          /* icl_gt1 */
    {0x8a57, 0x8a57, GPUCAPS__GEN11, 1},          /* icl_gt1_5 */
    {0x8a58, 0x8a58, GPUCAPS__GEN11, 1},          /* icl_gt1 */
    {0x8a59, 0x8a5a, GPUCAPS__GEN11, 1},          /* icl_gt1_5 */
    {0x8a5b, 0x8a5b, GPUCAPS__GEN11, 1},          /* icl_gt1 */
    {0x8a5c, 0x8a5c, GPUCAPS__GEN11, 1},          /* icl_gt1_5 */
    {0x8a5d, 0x8a5d, GPUCAPS__GEN11, 1},          /* icl_gt1 */
    {0x8a71, 0x8a71, GPUCAPS__GEN11, 1},          /* icl_gt0_5 */
    {0x9a40, 0x9a59, GPUCAPS__XE_LP, 1},          /* tgl_gt2 */
    {0x9a60, 0x9a70, GPUCAPS__XE_LP, 1},          /* tgl_gt1 */
    {0x9a78, 0x9af8, GPUCAPS__XE_LP, 1},          /* tgl_gt2 */
    {0x9b21, 0x9b21, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x9b41, 0x9b41, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0x9ba0, 0x9bac, GPUCAPS__GEN9, 1},           /* cfl_gt1 */
    {0x9bc0, 0x9bf6, GPUCAPS__GEN9, 1},           /* cfl_gt2 */
    {0xa720, 0xa721, GPUCAPS__XE_LP, 1},          /* rpl_p */
    {0xa780, 0xa78b, GPUCAPS__XE_LP, 1},          /* rpl */
    {0xa7a0, 0xa7ad, GPUCAPS__XE_LP, 1},          /* rpl_p */
    {0xb080, 0xb0b0, GPUCAPS__XE3, 1},            /* ptl */
    {0xb640, 0xb640, GPUCAPS__XE_LPG, 1},         /* arl_u */
    {0xd740, 0xd740, GPUCAPS__XE3, 1},            /* nvl_s_hx_ul */
    {0xd741, 0xd742, GPUCAPS__XE3, 1},            /* nvl_u_h */
    {0xd743, 0xd745, GPUCAPS__XE3, 1},            /* nvl_s_hx_ul */
    {0xd74a, 0xd74b, GPUCAPS__XE3P, 1},           /* nvl */
    {0xd750, 0xd75f, GPUCAPS__XE3P, 1},           /* nvl_p */
    {0xe202, 0xe223, GPUCAPS__XE2_HPG, 0},        /* bmg */
    {0xfd80, 0xfd81, GPUCAPS__XE3, 1},            /* wcl */
};

/* GPUs without PCI ids, known by a word in their name or by id & mask. A row without a name is a whole family. */
typedef struct gpucaps__Model {
    uint32_t id, mask;
    uint16_t architecture;
    uint8_t core, units, lanes; /* lanes, where they are not the core's */
    char name[7];
} gpucaps__Model;
#define GPUCAPS__M(name, id, mask, arch, core, units, lanes) {id, mask, GPUCAPS_ARCH_##arch, GPUCAPS__##core, units, lanes, name}
static const gpucaps__Model gpucaps__models[] = {
    GPUCAPS__M("K1",     0x1e000000, 0xff000000, KEPLER,         SM32,      0, 0),
    GPUCAPS__M("X1",     0x92000000, 0xff000000, MAXWELL,        SM53,      0, 0),
    GPUCAPS__M("X2",     0x93000000, 0xff000000, PASCAL,         SM62,      0, 0),
    GPUCAPS__M("Xavier", 0xa5000000, 0xff000000, VOLTA,          SM72,      0, 0),
    GPUCAPS__M("Orin",   0x97000000, 0xff000000, AMPERE,         SM87,      0, 0),
    GPUCAPS__M("A8",     0x00000000, 0x00000000, APPLE2,         NO_CORE,   0, 0),
    GPUCAPS__M("A8X",    0x00000000, 0x00000000, APPLE2,         NO_CORE,   0, 0),
    GPUCAPS__M("A9",     0x00000000, 0x00000000, APPLE3,         NO_CORE,   0, 0),
    GPUCAPS__M("A9X",    0x00000000, 0x00000000, APPLE3,         NO_CORE,   0, 0),
    GPUCAPS__M("A10",    0x00000000, 0x00000000, APPLE3,         NO_CORE,   0, 0),
    GPUCAPS__M("A10X",   0x00000000, 0x00000000, APPLE3,         NO_CORE,   0, 0),
    GPUCAPS__M("A11",    0x00000000, 0x00000000, APPLE4,         NO_CORE,   0, 0),
    GPUCAPS__M("A12",    0x00000000, 0x00000000, APPLE5,         NO_CORE,   0, 0),
    GPUCAPS__M("A12X",   0x00000000, 0x00000000, APPLE5,         NO_CORE,   0, 0),
    GPUCAPS__M("A12Z",   0x00000000, 0x00000000, APPLE5,         NO_CORE,   0, 0),
    GPUCAPS__M("A13",    0x00000000, 0x00000000, APPLE6,         NO_CORE,   0, 0),
    GPUCAPS__M("A14",    0x00000000, 0x00000000, APPLE7,         APPLE7,    0, 64),
    GPUCAPS__M("M1",     0x00000000, 0x00000000, APPLE7,         APPLE7,    0, 0),
    GPUCAPS__M("A15",    0x00000000, 0x00000000, APPLE8,         APPLE7,    0, 0),
    GPUCAPS__M("A16",    0x00000000, 0x00000000, APPLE8,         APPLE7,    0, 0),
    GPUCAPS__M("M2",     0x00000000, 0x00000000, APPLE8,         APPLE7,    0, 0),
    GPUCAPS__M("A17",    0x00000000, 0x00000000, APPLE9,         APPLE9,    0, 0),
    GPUCAPS__M("A18",    0x00000000, 0x00000000, APPLE9,         APPLE9,    0, 0),
    GPUCAPS__M("M3",     0x00000000, 0x00000000, APPLE9,         APPLE9,    0, 0),
    GPUCAPS__M("M4",     0x00000000, 0x00000000, APPLE9,         APPLE9,    0, 0),
    GPUCAPS__M("A19",    0x00000000, 0x00000000, APPLE10,        NO_CORE,   0, 0),
    GPUCAPS__M("M5",     0x00000000, 0x00000000, APPLE10,        NO_CORE,   0, 128),
    GPUCAPS__M("505",    0x05000500, 0xffffff00, ADRENO5XX,      NO_CORE,   1, 0),
    GPUCAPS__M("506",    0x05000600, 0xffffff00, ADRENO5XX,      NO_CORE,   1, 0),
    GPUCAPS__M("508",    0x05000800, 0xffffff00, ADRENO5XX,      NO_CORE,   1, 0),
    GPUCAPS__M("509",    0x05000900, 0xffffff00, ADRENO5XX,      NO_CORE,   1, 0),
    GPUCAPS__M("510",    0x05010000, 0xffffff00, ADRENO5XX,      NO_CORE,   2, 0),
    GPUCAPS__M("512",    0x05010200, 0xffffff00, ADRENO5XX,      NO_CORE,   2, 0),
    GPUCAPS__M("530",    0x05030000, 0xffffff00, ADRENO5XX,      NO_CORE,   4, 0),
    GPUCAPS__M("540",    0x05040000, 0xffffff00, ADRENO5XX,      NO_CORE,   4, 0),
    GPUCAPS__M("605",    0x06000500, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("610",    0x06010000, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("608",    0x06000800, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("612",    0x06010200, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("613",    0x06010300, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("615",    0x06010500, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("616",    0x06010600, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("618",    0x06010800, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("619",    0x06010900, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("620",    0x06020000, 0xffffff00, ADRENO6XX,      NO_CORE,   1, 0),
    GPUCAPS__M("621",    0x06020100, 0xffffff00, ADRENO6XX,      NO_CORE,   2, 0),
    GPUCAPS__M("623",    0x06020300, 0xffffff00, ADRENO6XX,      NO_CORE,   2, 0),
    GPUCAPS__M("630",    0x06030000, 0xffffff00, ADRENO6XX,      NO_CORE,   2, 0),
    GPUCAPS__M("640",    0x06040000, 0xffffff00, ADRENO6XX,      NO_CORE,   2, 0),
    GPUCAPS__M("680",    0x06080000, 0xffffff00, ADRENO6XX,      NO_CORE,   4, 0),
    GPUCAPS__M("650",    0x06050000, 0xffffff00, ADRENO6XX,      NO_CORE,   3, 0),
    GPUCAPS__M("643",    0x06030500, 0xffffff00, ADRENO6XX,      NO_CORE,   2, 0),
    GPUCAPS__M("660",    0x06060000, 0xffffff00, ADRENO6XX,      NO_CORE,   3, 0),
    GPUCAPS__M("644",    0x06060200, 0xffffff00, ADRENO6XX,      NO_CORE,   3, 0),
    GPUCAPS__M("663",    0x06060300, 0xffffff00, ADRENO6XX,      NO_CORE,   3, 0),
    GPUCAPS__M("690",    0x06090000, 0xffffff00, ADRENO6XX,      NO_CORE,   8, 0),
    GPUCAPS__M("702",    0x07002000, 0xffffff00, ADRENO7XX,      NO_CORE,   1, 0),
    GPUCAPS__M("704",    0x07000400, 0xffffff00, ADRENO7XX,      NO_CORE,   1, 0),
    GPUCAPS__M("725",    0x07030000, 0xffffff00, ADRENO7XX,      NO_CORE,   4, 0),
    GPUCAPS__M("730",    0x07030000, 0xffffff00, ADRENO7XX,      NO_CORE,   4, 0),
    GPUCAPS__M("X1-45",  0x43030c00, 0xffffff00, ADRENO7XX,      NO_CORE,   3, 0),
    GPUCAPS__M("735",    0x43030b00, 0xffffff00, ADRENO7XX,      NO_CORE,   3, 0),
    GPUCAPS__M("740",    0x43050a00, 0xffffff00, ADRENO7XX,      NO_CORE,   6, 0),
    GPUCAPS__M("X1-85",  0x43050c00, 0xffffff00, ADRENO7XX,      NO_CORE,   6, 0),
    GPUCAPS__M("750",    0x43051400, 0xffffff00, ADRENO7XX,      NO_CORE,   6, 0),
    GPUCAPS__M("810",    0x44010000, 0xffffff00, ADRENO8XX,      NO_CORE,   1, 0),
    GPUCAPS__M("830",    0x44050000, 0xffffff00, ADRENO8XX,      NO_CORE,   6, 0),
    GPUCAPS__M("829",    0x44030a00, 0xffffff00, ADRENO8XX,      NO_CORE,   4, 0),
    GPUCAPS__M("840",    0x44050a00, 0xffffff00, ADRENO8XX,      NO_CORE,   6, 0),
    GPUCAPS__M("X2-85",  0x44070000, 0xffffff00, ADRENO8XX,      NO_CORE,   6, 0),
    GPUCAPS__M("X2-90",  0x44070000, 0xffffff00, ADRENO8XX,      NO_CORE,   8, 0),
    GPUCAPS__M("",       0x04000000, 0xff000000, ADRENO4XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x05000000, 0xff000000, ADRENO5XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x06000000, 0xff000000, ADRENO6XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x07000000, 0xff000000, ADRENO7XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x43000000, 0xff000000, ADRENO7XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x41333800, 0xffffff00, ADRENO6XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x36334100, 0xffffff00, ADRENO6XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x41333400, 0xffffff00, ADRENO6XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x36333600, 0xffffff00, ADRENO6XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x35464600, 0xffffff00, ADRENO8XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x36334600, 0xffffff00, ADRENO8XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x36000000, 0xff000000, ADRENO7XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x37000000, 0xff000000, ADRENO7XX,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x44000000, 0xff000000, ADRENO8XX,      NO_CORE,   0, 0),
    GPUCAPS__M("T600",   0x69560000, 0xffff0000, MIDGARD,        NO_CORE,   0, 8),
    GPUCAPS__M("T620",   0x06200000, 0xffff0000, MIDGARD,        NO_CORE,   0, 8),
    GPUCAPS__M("T720",   0x07200000, 0xffff0000, MIDGARD,        NO_CORE,   0, 4),
    GPUCAPS__M("T760",   0x07500000, 0xffff0000, MIDGARD,        NO_CORE,   0, 8),
    GPUCAPS__M("T820",   0x08200000, 0xffff0000, MIDGARD,        NO_CORE,   0, 4),
    GPUCAPS__M("T830",   0x08300000, 0xffff0000, MIDGARD,        NO_CORE,   0, 8),
    GPUCAPS__M("T860",   0x08600000, 0xffff0000, MIDGARD,        NO_CORE,   0, 8),
    GPUCAPS__M("T880",   0x08800000, 0xffff0000, MIDGARD,        NO_CORE,   0, 12),
    GPUCAPS__M("G71",    0x60000000, 0xf00f0000, BIFROST,        MALI_G71,  0, 0),
    GPUCAPS__M("G72",    0x60010000, 0xf00f0000, BIFROST,        MALI_G71,  0, 0),
    GPUCAPS__M("G51",    0x70000000, 0xf00f0000, BIFROST,        NO_CORE,   0, 0),
    GPUCAPS__M("G76",    0x70010000, 0xf00f0000, BIFROST,        MALI_G76,  0, 0),
    GPUCAPS__M("G52",    0x70020000, 0xf00f0000, BIFROST,        NO_CORE,   0, 0),
    GPUCAPS__M("G31",    0x70030000, 0xf00f0000, BIFROST,        NO_CORE,   0, 0),
    GPUCAPS__M("G77",    0x90000000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G57",    0x90010000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G57",    0x90030000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G68",    0x90040000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G78",    0x90020000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G78AE",  0x90050000, 0xf00f0000, VALHALL,        MALI_G77,  0, 0),
    GPUCAPS__M("G710",   0xa0020000, 0xf00f0000, VALHALL,        MALI_G710, 0, 0),
    GPUCAPS__M("G610",   0xa0070000, 0xf00f0000, VALHALL,        MALI_G710, 0, 0),
    GPUCAPS__M("G510",   0xa0030000, 0xf00f0000, VALHALL,        NO_CORE,   0, 0),
    GPUCAPS__M("G310",   0xa0040000, 0xf00f0000, VALHALL,        NO_CORE,   0, 0),
    GPUCAPS__M("G715",   0xb0020000, 0xf00f0000, VALHALL,        MALI_G715, 0, 0),
    GPUCAPS__M("G615",   0xb0020000, 0xf00f0000, VALHALL,        MALI_G715, 0, 0),
    GPUCAPS__M("G615",   0xb0030000, 0xf00f0000, VALHALL,        MALI_G715, 0, 0),
    GPUCAPS__M("G720",   0xc0000000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G620",   0xc0000000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G620",   0xc0010000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G925",   0xd0000000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G725",   0xd0000000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G625",   0xd0010000, 0xf00f0000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("G1",     0xe0000000, 0xf0000000, MALI5,          MALI_G715, 0, 0),
    GPUCAPS__M("",       0x00000000, 0xf0000000, MIDGARD,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0x60000000, 0xf0000000, BIFROST,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0x70000000, 0xf0000000, BIFROST,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0x90000000, 0xf0000000, VALHALL,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0xa0000000, 0xf0000000, VALHALL,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0xb0000000, 0xf0000000, VALHALL,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0xc0000000, 0xf0000000, MALI5,          NO_CORE,   0, 0),
    GPUCAPS__M("",       0xd0000000, 0xf0000000, MALI5,          NO_CORE,   0, 0),
    GPUCAPS__M("",       0xe0000000, 0xf0000000, MALI5,          NO_CORE,   0, 0),
    GPUCAPS__M("GX6250", 0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   2, 0),
    GPUCAPS__M("GX6650", 0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   6, 0),
    GPUCAPS__M("GX6110", 0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   1, 0),
    GPUCAPS__M("GE7800", 0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   1, 0),
    GPUCAPS__M("GE8300", 0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   1, 0),
    GPUCAPS__M("Rogue",  0x00000000, 0x00000000, POWERVR_ROGUE,  NO_CORE,   0, 0),
    GPUCAPS__M("AXE",    0x00000000, 0x00000000, POWERVR_A,      NO_CORE,   1, 0),
    GPUCAPS__M("AXM",    0x00000000, 0x00000000, POWERVR_A,      NO_CORE,   0, 0),
    GPUCAPS__M("AXT",    0x00000000, 0x00000000, POWERVR_A,      NO_CORE,   0, 0),
    GPUCAPS__M("BXE",    0x00000000, 0x00000000, POWERVR_B,      NO_CORE,   1, 0),
    GPUCAPS__M("BXS",    0x00000000, 0x00000000, POWERVR_B,      NO_CORE,   1, 0),
    GPUCAPS__M("BXM-4",  0x00000000, 0x00000000, POWERVR_B,      NO_CORE,   1, 0),
    GPUCAPS__M("BXM",    0x00000000, 0x00000000, POWERVR_B,      NO_CORE,   0, 0),
    GPUCAPS__M("BXT",    0x00000000, 0x00000000, POWERVR_B,      NO_CORE,   0, 0),
    GPUCAPS__M("CXM",    0x00000000, 0x00000000, POWERVR_C,      NO_CORE,   0, 0),
    GPUCAPS__M("CXT",    0x00000000, 0x00000000, POWERVR_C,      NO_CORE,   0, 0),
    GPUCAPS__M("DXT",    0x00000000, 0x00000000, POWERVR_D,      NO_CORE,   0, 0),
    GPUCAPS__M("DXS",    0x00000000, 0x00000000, POWERVR_D,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x22000000, 0xff000000, POWERVR_ROGUE,  NO_CORE,   0, 0),
    GPUCAPS__M("",       0x24000000, 0xff000000, POWERVR_ROGUE,  NO_CORE,   0, 0),
    GPUCAPS__M("",       0x1b000000, 0xff000000, POWERVR_FURIAN, NO_CORE,   0, 0),
    GPUCAPS__M("",       0x33000000, 0xff000000, POWERVR_A,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x35000000, 0xff000000, POWERVR_B,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x36000000, 0xff000000, POWERVR_B,      NO_CORE,   0, 0),
    GPUCAPS__M("",       0x71000000, 0xff000000, POWERVR_D,      NO_CORE,   0, 0),
    GPUCAPS__M("4.2",    0xbe485fd3, 0xffffffff, VIDEOCORE6,     NO_CORE,   0, 0),
    GPUCAPS__M("7.1",    0x55701c33, 0xffffffff, VIDEOCORE7,     NO_CORE,   0, 0),
    GPUCAPS__M("",       0x10000000, 0xf0000000, MALEOON,        NO_CORE,   0, 0),
    GPUCAPS__M("",       0x20000000, 0xf0000000, MALEOON,        NO_CORE,   0, 0),
    GPUCAPS__M("920",    0x00000000, 0x00000000, RDNA2,          NO_CORE,   0, 64),
    GPUCAPS__M("940",    0x02600000, 0xffff0000, RDNA3,          NO_CORE,   0, 64),
    GPUCAPS__M("",       0x01300000, 0xffff0000, RDNA2,          NO_CORE,   0, 64),
    GPUCAPS__M("",       0x01700000, 0xffff0000, RDNA2,          NO_CORE,   0, 64),
    GPUCAPS__M("",       0x02300000, 0xffff0000, RDNA2,          NO_CORE,   0, 64),
    GPUCAPS__M("",       0x03600000, 0xffff0000, RDNA3,          NO_CORE,   0, 64),
};

/* Vulkan's vendor ids; and for drivers that give their own id or none, a word in the device's name. */
static const struct { uint32_t id; uint8_t vendor; char word[7]; } gpucaps__vendors[] = {
    {0x10de,     GPUCAPS_VENDOR_NVIDIA,      ""},
    {0x1002,     GPUCAPS_VENDOR_AMD,         ""},
    {0x8086,     GPUCAPS_VENDOR_INTEL,       ""},
    {0x106b,     GPUCAPS_VENDOR_APPLE,       "Apple"},
    {0x5143,     GPUCAPS_VENDOR_QUALCOMM,    "Adreno"},
    {0x4d4f4351, GPUCAPS_VENDOR_QUALCOMM,    ""}, /* "QCOM", its ACPI id on Windows */
    {0x13b5,     GPUCAPS_VENDOR_ARM,         "Mali"},
    {0x1010,     GPUCAPS_VENDOR_IMAGINATION, ""},
    {0x14e4,     GPUCAPS_VENDOR_BROADCOM,    "V3D"},
    {0x19e5,     GPUCAPS_VENDOR_HUAWEI,      ""},
    {0x144d,     GPUCAPS_VENDOR_SAMSUNG,     ""},
};

/* ==== [PRODUCTS] ====================================================================================================
   Rows on one id are candidates, the likeliest first. A row's name is matched word by word against the device's, but
   words that start in lower case only describe it. Id 0 is matched by name alone. Laptops have their lowest rating. A
   board with two GPUs has the figures of one. */

typedef struct gpucaps__Product {
    uint16_t id, units, l2_64k, memory_512m;
    unsigned mhz : 12, bandwidth_100m : 20;
    char name[20];
} gpucaps__Product;

#if GPUCAPS__TABLES && !defined(GPUCAPS_NO_PRODUCT_TABLE)
#define GPUCAPS__PRODUCTS
/* PCI id, name, compute units, boost MHz, GB/s, L2 in KiB, memory in GiB */
#define GPUCAPS__P(id, name, units, mhz, gb_s, l2, memory) {id, units, (l2) / 64, (uint16_t)((memory) * 2), mhz, (unsigned)((gb_s) * 20 + 1) / 2, name}
static const gpucaps__Product gpucaps__nvidia_products[] = {
    GPUCAPS__P(0x0000, "Tegra K1",              1,  951,   14.9,    128,    0),
    GPUCAPS__P(0x0000, "Tegra X1",              2,  998,   25.6,    256,    0),
    GPUCAPS__P(0x0000, "Tegra X1",              1,  921,   25.6,    256,    0),
    GPUCAPS__P(0x0000, "Tegra X2",              2, 1300,   59.7,    512,    0),
    GPUCAPS__P(0x0000, "Tegra Xavier",          8, 1377,  136.5,    512,    0),
    GPUCAPS__P(0x0000, "Tegra Xavier",          6, 1100,   59.7,    256,    0),
    GPUCAPS__P(0x0000, "Tegra Orin",            8,  625,   68.2,      0,    8),
    GPUCAPS__P(0x0000, "Tegra Orin",            8,  765,  102.4,      0,    8),
    GPUCAPS__P(0x0000, "Tegra Orin",            8,  918,  102.4,      0,   16),
    GPUCAPS__P(0x0000, "Tegra Orin",            4,  625,   34.1,      0,    4),
    GPUCAPS__P(0x0000, "Tegra Orin",           14,  930,  204.8,      0,   32),
    GPUCAPS__P(0x0000, "Tegra Orin",           16, 1300,  204.8,      0,   64),
    GPUCAPS__P(0x0fc0, "GT 640 oem",            2,  797,   28.5,    256,    2),
    GPUCAPS__P(0x0fc1, "GT 640",                2,  902,   28.5,    256,    2),
    GPUCAPS__P(0x0fc2, "GT 630 oem",            1,  875,   28.5,    256,    1),
    GPUCAPS__P(0x0fc6, "GTX 650",               2, 1058,     80,    256,    1),
    GPUCAPS__P(0x0fc8, "GT 740",                2,  993,   80.2,    256,    1),
    GPUCAPS__P(0x0fcd, "GT 755M",               2, 1020,   86.4,    256,    2),
    GPUCAPS__P(0x0fd1, "GT 650M",               2,  950,   28.8,    256,    1),
    GPUCAPS__P(0x0fd2, "GT 640M",               2,  709,   28.8,    256,    2),
    GPUCAPS__P(0x0fd2, "GT 640M LE",            2,  570,   28.8,    256,    1),
    GPUCAPS__P(0x0fd3, "GT 640M",               2,  709,   28.8,    256,    2),
    GPUCAPS__P(0x0fd3, "GT 640M LE",            2,  570,   28.8,    256,    1),
    GPUCAPS__P(0x0fd4, "GTX 660M",              2,  950,     80,    256,    2),
    GPUCAPS__P(0x0fd5, "GT 650M mac",           2,  900,   80.3,    256,  0.5),
    GPUCAPS__P(0x0fd8, "GT 640M mac",           2,  745,     40,    128,  0.5),
    GPUCAPS__P(0x0fd9, "GT 645M",               2,  780,   28.8,    256,    2),
    GPUCAPS__P(0x0fdf, "GT 740M",               2,  895,   28.8,    256,    2),
    GPUCAPS__P(0x0fe1, "GT 730M",               2,  725,   28.8,    256,    2),
    GPUCAPS__P(0x0fe3, "GT 745M",               2,  915,   28.8,    256,    2),
    GPUCAPS__P(0x0fe4, "GT 750M",               2,  967,   64.2,    256,    2),
    GPUCAPS__P(0x0fe9, "GT 750M mac",           2,  926,   80.3,    256,    1),
    GPUCAPS__P(0x0fea, "GT 755M mac",           2, 1085,     80,    256,    1),
    GPUCAPS__P(0x0fee, "810M",                  2,  950,   14.4,    256,    2),
    GPUCAPS__P(0x0ff3, "Quadro K420",           1,  876,   28.5,    256,    1),
    GPUCAPS__P(0x0ff6, "Quadro K1100M",         2,  706,   44.8,    256,    2),
    GPUCAPS__P(0x0ffa, "Quadro K600",           1,  876,   28.5,    256,    1),
    GPUCAPS__P(0x0ffb, "Quadro K2000M",         2,  745,   28.8,    256,    2),
    GPUCAPS__P(0x0ffc, "Quadro K1000M",         1,  850,   28.8,    256,    2),
    GPUCAPS__P(0x0ffd, "NVS 510",               1,  797,   28.5,    256,    2),
    GPUCAPS__P(0x0ffe, "Quadro K2000",          2,  954,     64,    256,    2),
    GPUCAPS__P(0x0fff, "Quadro 410",            1,  706,   14.3,    128,  0.5),
    GPUCAPS__P(0x1001, "GTX TITAN Z",          15,  876,    336,   1536,    6),
    GPUCAPS__P(0x1004, "GTX 780",              12,  902,  288.4,   1536,    3),
    GPUCAPS__P(0x1004, "GTX 780",              12,  902,  288.4,   1536,    6),
    GPUCAPS__P(0x1005, "GTX TITAN",            14,  876,  288.4,   1536,    6),
    GPUCAPS__P(0x100a, "GTX 780 Ti",           15,  928,  336.6,   1536,    3),
    GPUCAPS__P(0x100c, "GTX TITAN BLACK",      15,  980,    336,   1536,    6),
    GPUCAPS__P(0x1023, "Tesla K40m",           15,  876,  288.4,   1536,   12),
    GPUCAPS__P(0x102d, "Tesla K80",            13,  824,  240.6,   1536,   12),
    GPUCAPS__P(0x103a, "Quadro K6000",         15,  902,  288.4,   1536,   12),
    GPUCAPS__P(0x103c, "Quadro K5200",         12,  771,  192.3,   1536,    8),
    GPUCAPS__P(0x1180, "GTX 680",               8, 1058,  192.3,    512,    2),
    GPUCAPS__P(0x1183, "GTX 660 Ti",            7,  980,  144.2,    384,    2),
    GPUCAPS__P(0x1184, "GTX 770",               8, 1085,  224.4,    512,    2),
    GPUCAPS__P(0x1185, "GTX 660 oem",           6,  888,  179.2,    512,    2),
    GPUCAPS__P(0x1187, "GTX 760",               6, 1032,  192.3,    512,    2),
    GPUCAPS__P(0x1188, "GTX 690",               8, 1019,  192.3,    512,    2),
    GPUCAPS__P(0x1189, "GTX 670",               7,  980,  192.3,    512,    2),
    GPUCAPS__P(0x118e, "GTX 760 oem",           7, 1046,  211.2,    512,    2),
    GPUCAPS__P(0x1198, "GTX 880M",              8,  993,    160,    512,    8),
    GPUCAPS__P(0x1199, "GTX 870M",              7,  967,    120,    384,    3),
    GPUCAPS__P(0x119d, "GTX 775M mac",          7,  797,    160,    512,    2),
    GPUCAPS__P(0x119e, "GTX 780M mac",          8,  784,    160,    512,    4),
    GPUCAPS__P(0x119f, "GTX 780M",              8,  797,    160,    512,    4),
    GPUCAPS__P(0x11a0, "GTX 680M",              7,  758,  115.2,    512,    4),
    GPUCAPS__P(0x11a1, "GTX 670MX",             5,  601,   67.2,    384,    3),
    GPUCAPS__P(0x11a7, "GTX 675MX",             5,  654,  115.2,    512,    2),
    GPUCAPS__P(0x11b4, "Quadro K4200",          7,  784,  172.8,    512,    4),
    GPUCAPS__P(0x11b6, "Quadro K3100M",         4,  706,  102.4,    512,    4),
    GPUCAPS__P(0x11b7, "Quadro K4100M",         6,  706,  102.4,    512,    4),
    GPUCAPS__P(0x11b8, "Quadro K5100M",         8,  771,  115.2,    512,    8),
    GPUCAPS__P(0x11bc, "Quadro K5000M",         7,  601,     96,    512,    4),
    GPUCAPS__P(0x11bd, "Quadro K4000M",         5,  601,   89.6,    512,    4),
    GPUCAPS__P(0x11be, "Quadro K3000M",         3,  654,   89.6,    512,    2),
    GPUCAPS__P(0x11c0, "GTX 660",               5, 1032,  144.2,    384,    2),
    GPUCAPS__P(0x11c2, "GTX 650 Ti Boost",      4, 1032,  144.2,    384,    2),
    GPUCAPS__P(0x11c4, "GTX 645 oem",           3,  824,     64,    256,    1),
    GPUCAPS__P(0x11c6, "GTX 650 Ti",            4,  928,   86.4,    256,    1),
    GPUCAPS__P(0x11c8, "GTX 650",               2, 1058,     80,    256,    1),
    GPUCAPS__P(0x11e0, "GTX 770M",              5,  797,   96.2,    384,    3),
    GPUCAPS__P(0x11e1, "GTX 765M",              4,  863,   64.1,    256,    2),
    GPUCAPS__P(0x11e2, "GTX 765M",              4,  863,   64.1,    256,    2),
    GPUCAPS__P(0x11e3, "GTX 760M",              4,  719,   64.1,    256,    2),
    GPUCAPS__P(0x11fa, "Quadro K4000",          4,  810,  134.8,    384,    3),
    GPUCAPS__P(0x11fc, "Quadro K2100M",         3,  667,   48.1,    256,    2),
    GPUCAPS__P(0x1280, "GT 635 oem",            2,  967,   14.4,    512,    1),
    GPUCAPS__P(0x1281, "GT 710 oem",            1,  797,   14.4,    512,    1),
    GPUCAPS__P(0x1282, "GT 640",                2, 1046,   40.1,    512,    1),
    GPUCAPS__P(0x1284, "GT 630",                2,  902,   14.4,    512,    2),
    GPUCAPS__P(0x1286, "GT 720",                1,  797,   14.4,    512,    2),
    GPUCAPS__P(0x1287, "GT 730",                2,  902,   40.1,    512,    2),
    GPUCAPS__P(0x1287, "GT 730",                2,  902,   14.4,    512,    2),
    GPUCAPS__P(0x1288, "GT 720",                1,  797,   14.4,    512,    2),
    GPUCAPS__P(0x128b, "GT 710",                1,  954,   14.4,    512,    2),
    GPUCAPS__P(0x1290, "GT 730M",               2,  758,   14.4,    512,    2),
    GPUCAPS__P(0x1292, "GT 740M",               2, 1033,   14.4,    512,    2),
    GPUCAPS__P(0x1299, "920M",                  2,  954,   14.4,    512,    2),
    GPUCAPS__P(0x129a, "910M",                  2,  641,     16,    512,    2),
    GPUCAPS__P(0x12b9, "Quadro K610M",          1,  954,   20.8,    512,    1),
    GPUCAPS__P(0x1340, "830M",                  2, 1150,   14.4,   1024,    2),
    GPUCAPS__P(0x1340, "830A",                  2, 1150,     16,   1024,    2),
    GPUCAPS__P(0x1341, "840M",                  3, 1124,     16,   1024,    2),
    GPUCAPS__P(0x1341, "840A",                  3, 1124,     16,   1024,    2),
    GPUCAPS__P(0x1344, "845M",                  3, 1150,   40.1,   1024,    2),
    GPUCAPS__P(0x1346, "930M",                  3,  941,   14.4,   1024,    2),
    GPUCAPS__P(0x1347, "940M",                  3, 1176,   14.4,   1024,    2),
    GPUCAPS__P(0x134b, "940MX",                 3,  993,   40.1,   1024,    1),
    GPUCAPS__P(0x134d, "940MX",                 3,  993,   40.1,   1024,    1),
    GPUCAPS__P(0x134e, "930MX",                 3, 1020,   14.4,   1024,    2),
    GPUCAPS__P(0x134f, "920MX",                 2,  993,   14.4,   1024,    2),
    GPUCAPS__P(0x137b, "Quadro M520 laptop",    3, 1176,   40.1,   1024,    2),
    GPUCAPS__P(0x1380, "GTX 750 Ti",            5, 1085,   86.4,   2048,    2),
    GPUCAPS__P(0x1381, "GTX 750",               4, 1085,   80.2,   2048,    1),
    GPUCAPS__P(0x1382, "GTX 745 oem",           3, 1033,   28.8,   2048,    4),
    GPUCAPS__P(0x1391, "GTX 850M",              5,  902,     32,   2048,    2),
    GPUCAPS__P(0x1391, "GTX 850A",              5,  902,   28.8,   2048,    2),
    GPUCAPS__P(0x1392, "GTX 860M",              5, 1020,   80.2,   2048,    2),
    GPUCAPS__P(0x139a, "GTX 950M",              5, 1124,   28.8,   2048,    4),
    GPUCAPS__P(0x139a, "GTX 950A",              5, 1124,     32,   2048,    2),
    GPUCAPS__P(0x139b, "GTX 960M",              5, 1176,   80.2,   2048,    4),
    GPUCAPS__P(0x139b, "GTX 860M",              5, 1020,   80.2,   2048,    2),
    GPUCAPS__P(0x139b, "GTX 960A",              5, 1176,   80.2,   2048,    2),
    GPUCAPS__P(0x139c, "940M",                  4, 1098,   14.4,   2048,    2),
    GPUCAPS__P(0x13b0, "Quadro M2000M",         5, 1137,   80.2,   2048,    4),
    GPUCAPS__P(0x13b1, "Quadro M1000M",         4, 1072,   80.2,   2048,    2),
    GPUCAPS__P(0x13b4, "Quadro M620 laptop",    4, 1018,   80.2,   2048,    2),
    GPUCAPS__P(0x13b6, "Quadro M1200 laptop",   5, 1148,   80.2,   2048,    4),
    GPUCAPS__P(0x13ba, "Quadro K2200",          5, 1124,   80.2,   2048,    4),
    GPUCAPS__P(0x13bb, "Quadro K620",           3, 1124,   28.8,   2048,    2),
    GPUCAPS__P(0x13bc, "Quadro K1200",          4, 1033,   80.2,   2048,    4),
    GPUCAPS__P(0x13c0, "GTX 980",              16, 1216,  224.4,   2048,    4),
    GPUCAPS__P(0x13c2, "GTX 970",              13, 1178,  224.4,   1792,    4),
    GPUCAPS__P(0x13d7, "GTX 980M",             12, 1127,  160.4,   2048,    8),
    GPUCAPS__P(0x13d8, "GTX 970M",             10, 1038,  120.3,   1536,    6),
    GPUCAPS__P(0x13d9, "GTX 965M",              8, 1150,   80.2,   1024,    4),
    GPUCAPS__P(0x13f1, "Quadro M4000",         13,  773,  192.3,   2048,    8),
    GPUCAPS__P(0x13f2, "Tesla M60",            16, 1178,  160.4,   2048,    8),
    GPUCAPS__P(0x13f8, "Quadro M5000M",        12, 1051,  160.4,   2048,    8),
    GPUCAPS__P(0x13f9, "Quadro M4000M",        10, 1013,  160.4,   2048,    4),
    GPUCAPS__P(0x13fa, "Quadro M3000M",         8,  924,  160.4,   2048,    4),
    GPUCAPS__P(0x1401, "GTX 960",               8, 1178,  112.2,   1024,    2),
    GPUCAPS__P(0x1402, "GTX 950",               6, 1188,  105.8,   1024,    2),
    GPUCAPS__P(0x1407, "GTX 750",               4, 1085,   80.2,   2048,    1),
    GPUCAPS__P(0x1427, "GTX 965M",              8, 1150,   80.2,   1024,    2),
    GPUCAPS__P(0x1430, "Quadro M2000",          6, 1163,  105.8,   1024,    4),
    GPUCAPS__P(0x1436, "Quadro M2200 laptop",   8, 1036,   88.1,   1024,    4),
    GPUCAPS__P(0x15f0, "Quadro GP100",         56, 1443,  732.2,   4096,   16),
    GPUCAPS__P(0x15f7, "Tesla P100 PCIe",      56, 1329,  549.1,   3072,   12),
    GPUCAPS__P(0x15f8, "Tesla P100 PCIe",      56, 1329,  732.2,   4096,   16),
    GPUCAPS__P(0x15f9, "Tesla P100 SXM2",      56, 1480,  732.2,   4096,   16),
    GPUCAPS__P(0x1617, "GTX 980M",             12, 1127,  160.4,   2048,    8),
    GPUCAPS__P(0x1618, "GTX 970M",             10, 1038,  120.3,   1536,    6),
    GPUCAPS__P(0x174d, "MX130",                 3, 1189,   40.1,   1024,    2),
    GPUCAPS__P(0x174e, "MX110",                 2, 1006,   40.1,   1024,    2),
    GPUCAPS__P(0x179c, "940MX",                 3,  993,   40.1,   1024,    1),
    GPUCAPS__P(0x17c2, "GTX TITAN X",          24, 1089,  336.6,   3072,   12),
    GPUCAPS__P(0x17c8, "GTX 980 Ti",           22, 1076,  336.6,   3072,    6),
    GPUCAPS__P(0x17f0, "Quadro M6000",         24, 1114,  317.4,   3072,   12),
    GPUCAPS__P(0x17f0, "Quadro M6000",         24, 1114,  317.4,   3072,   24),
    GPUCAPS__P(0x17f1, "Quadro M6000",         24, 1114,  317.4,   3072,   24),
    GPUCAPS__P(0x17fd, "Tesla M40",            24, 1112,  288.4,   3072,   12),
    GPUCAPS__P(0x17fd, "Tesla M40",            24, 1112,  288.4,   3072,   24),
    GPUCAPS__P(0x1b00, "TITAN X",              28, 1531,  480.4,   3072,   12),
    GPUCAPS__P(0x1b02, "TITAN Xp",             30, 1582,  547.6,   3072,   12),
    GPUCAPS__P(0x1b06, "GTX 1080 Ti",          28, 1582,  484.4,   2816,   11),
    GPUCAPS__P(0x1b30, "Quadro P6000",         30, 1645,  432.8,   3072,   24),
    GPUCAPS__P(0x1b38, "Tesla P40",            30, 1531,  347.1,   3072,   24),
    GPUCAPS__P(0x1b80, "GTX 1080",             20, 1733,  320.3,   2048,    8),
    GPUCAPS__P(0x1b81, "GTX 1070",             15, 1683,  256.3,   2048,    8),
    GPUCAPS__P(0x1b82, "GTX 1070 Ti",          19, 1683,  256.3,   2048,    8),
    GPUCAPS__P(0x1b83, "GTX 1060",             10, 1709,  192.2,   1536,    6),
    GPUCAPS__P(0x1b83, "GTX 1060",             10, 1708,  192.2,   1536,    6),
    GPUCAPS__P(0x1b84, "GTX 1060",              9, 1708,  192.2,   1536,    3),
    GPUCAPS__P(0x1ba0, "GTX 1080 laptop",      20, 1734,  320.3,   2048,    8),
    GPUCAPS__P(0x1ba0, "GTX 1080 Max-Q",       20, 1366,  320.3,   2048,    8),
    GPUCAPS__P(0x1ba1, "GTX 1070 laptop",      16, 1645,  256.3,   2048,    8),
    GPUCAPS__P(0x1ba1, "GTX 1070 Max-Q",       16, 1379,  256.3,   2048,    8),
    GPUCAPS__P(0x1bb0, "Quadro P5000",         20, 1733,  288.5,   2048,   16),
    GPUCAPS__P(0x1bb1, "Quadro P4000",         14, 1480,  243.3,   2048,    8),
    GPUCAPS__P(0x1bb3, "Tesla P4",             20, 1114,  192.3,   2048,    8),
    GPUCAPS__P(0x1bb5, "Quadro P5200 laptop",  20, 1759,  230.9,   2048,   16),
    GPUCAPS__P(0x1bb5, "Quadro P5200 Max-Q",   20, 1569,  230.9,   2048,   16),
    GPUCAPS__P(0x1bb6, "Quadro P5000 laptop",  16, 1506,    192,   2048,   16),
    GPUCAPS__P(0x1bb7, "Quadro P4000 laptop",  14, 1228,    192,   2048,    8),
    GPUCAPS__P(0x1bb7, "Quadro P4000 Max-Q",   14, 1228,  192.3,   2048,    8),
    GPUCAPS__P(0x1bb8, "Quadro P3000 laptop",  10, 1215,  168.2,   1536,    6),
    GPUCAPS__P(0x1bb9, "Quadro P4200 laptop",  18, 1594,  224.4,   2048,    8),
    GPUCAPS__P(0x1bb9, "Quadro P4200 Max-Q",   18, 1480,  224.4,   2048,    8),
    GPUCAPS__P(0x1bbb, "Quadro P3200 laptop",  14, 1543,  168.2,   1536,    6),
    GPUCAPS__P(0x1bbb, "Quadro P3200 Max-Q",   14, 1404,  168.3,   1536,    6),
    GPUCAPS__P(0x1be0, "GTX 1080 laptop",      20, 1734,  320.3,   2048,    8),
    GPUCAPS__P(0x1be0, "GTX 1080 Max-Q",       20, 1366,  320.3,   2048,    8),
    GPUCAPS__P(0x1be1, "GTX 1070 laptop",      16, 1645,  256.3,   2048,    8),
    GPUCAPS__P(0x1be1, "GTX 1070 Max-Q",       16, 1379,  256.3,   2048,    8),
    GPUCAPS__P(0x1c02, "GTX 1060",              9, 1708,  192.2,   1536,    3),
    GPUCAPS__P(0x1c03, "GTX 1060",             10, 1709,  192.2,   1536,    6),
    GPUCAPS__P(0x1c04, "GTX 1060",             10, 1709,  160.2,   1280,    5),
    GPUCAPS__P(0x1c06, "GTX 1060",             10, 1709,  192.2,   1536,    6),
    GPUCAPS__P(0x1c07, "P106-100",             10, 1709,  192.2,   1536,    6),
    GPUCAPS__P(0x1c09, "P106-090",              6, 1531,  192.2,   1536,    3),
    GPUCAPS__P(0x1c20, "GTX 1060 laptop",      10, 1671,  192.2,   1536,    6),
    GPUCAPS__P(0x1c20, "GTX 1060 Max-Q",       10, 1480,  192.2,   1536,    6),
    GPUCAPS__P(0x1c21, "GTX 1050 Ti laptop",    6, 1620,  112.1,   1024,    2),
    GPUCAPS__P(0x1c30, "Quadro P2000",          8, 1480,  140.2,   1280,    5),
    GPUCAPS__P(0x1c31, "Quadro P2200",         10, 1493,  200.2,   1280,    5),
    GPUCAPS__P(0x1c60, "GTX 1060 laptop",      10, 1671,  192.2,   1536,    6),
    GPUCAPS__P(0x1c60, "GTX 1060 Max-Q",       10, 1480,  192.2,   1536,    6),
    GPUCAPS__P(0x1c81, "GTX 1050",              5, 1455,  112.1,   1024,    2),
    GPUCAPS__P(0x1c81, "GTX 1050",              6, 1518,   84.1,    768,    3),
    GPUCAPS__P(0x1c82, "GTX 1050 Ti",           6, 1392,  112.1,   1024,    4),
    GPUCAPS__P(0x1c8c, "GTX 1050 Ti laptop",    6, 1620,  112.1,   1024,    4),
    GPUCAPS__P(0x1c8c, "GTX 1050 Ti Max-Q",     6, 1291,  112.1,   1024,    4),
    GPUCAPS__P(0x1c8d, "GTX 1050 laptop",       5, 1493,  112.1,   1024,    2),
    GPUCAPS__P(0x1c8d, "GTX 1050 laptop",       6, 1442,   84.1,    768,    3),
    GPUCAPS__P(0x1c8d, "GTX 1050 Max-Q",        5, 1139,  112.1,   1024,    4),
    GPUCAPS__P(0x1c8f, "GTX 1050 Ti laptop",    6, 1620,  112.1,   1024,    4),
    GPUCAPS__P(0x1c8f, "GTX 1050 Ti Max-Q",     6, 1291,  112.1,   1024,    4),
    GPUCAPS__P(0x1c90, "MX150",                 3, 1532,   48.1,    512,    2),
    GPUCAPS__P(0x1c91, "GTX 1050 laptop",       5, 1493,  112.1,   1024,    2),
    GPUCAPS__P(0x1c91, "GTX 1050 laptop",       6, 1442,   84.1,    768,    3),
    GPUCAPS__P(0x1c91, "GTX 1050 Max-Q",        5, 1139,  112.1,   1024,    4),
    GPUCAPS__P(0x1c92, "GTX 1050 laptop",       5, 1493,  112.1,   1024,    2),
    GPUCAPS__P(0x1c92, "GTX 1050 laptop",       6, 1442,   84.1,    768,    3),
    GPUCAPS__P(0x1c92, "GTX 1050 Max-Q",        5, 1139,  112.1,   1024,    4),
    GPUCAPS__P(0x1c94, "MX350",                 5,  937,   56.1,    512,    2),
    GPUCAPS__P(0x1c96, "MX350",                 5,  937,   56.1,    512,    2),
    GPUCAPS__P(0x1cb1, "Quadro P1000",          5, 1480,   80.2,   1024,    4),
    GPUCAPS__P(0x1cb2, "Quadro P600",           3, 1557,   64.1,   1024,    2),
    GPUCAPS__P(0x1cb3, "Quadro P400",           2, 1252,   32.1,    512,    2),
    GPUCAPS__P(0x1cb6, "Quadro P620",           4, 1354,   80.1,   1024,    2),
    GPUCAPS__P(0x1cba, "Quadro P2000 laptop",   6, 1607,   96.1,   1024,    4),
    GPUCAPS__P(0x1cbb, "Quadro P1000 laptop",   4, 1519,   96.1,   1024,    4),
    GPUCAPS__P(0x1cbc, "Quadro P600 laptop",    3, 1620,   80.1,   1024,    4),
    GPUCAPS__P(0x1cbd, "Quadro P620 laptop",    4, 1443,   96.1,   1024,    4),
    GPUCAPS__P(0x1d01, "GT 1030",               3, 1468,   48.1,    512,    2),
    GPUCAPS__P(0x1d01, "GT 1030",               3, 1379,   16.8,    512,    2),
    GPUCAPS__P(0x1d10, "MX150",                 3, 1532,   48.1,    512,    2),
    GPUCAPS__P(0x1d11, "MX230",                 2, 1531,   48.1,    512,    2),
    GPUCAPS__P(0x1d12, "MX150",                 3, 1532,   48.1,    512,    2),
    GPUCAPS__P(0x1d13, "MX250",                 3, 1582,   48.1,    512,    2),
    GPUCAPS__P(0x1d16, "MX330",                 3, 1594,   56.1,    512,    2),
    GPUCAPS__P(0x1d33, "Quadro P500 laptop",    2, 1519,   40.1,    512,    2),
    GPUCAPS__P(0x1d34, "Quadro P520 laptop",    3, 1493,   48.1,    512,    2),
    GPUCAPS__P(0x1d52, "MX250",                 3, 1582,   48.1,    512,    2),
    GPUCAPS__P(0x1d81, "TITAN V",              80, 1455,  651.3,   4608,   12),
    GPUCAPS__P(0x1db1, "Tesla V100 SXM2",      80, 1530,    898,   6144,   16),
    GPUCAPS__P(0x1db2, "Tesla V100 DGXS",      80, 1582,    897,   6144,   16),
    GPUCAPS__P(0x1db3, "Tesla V100 FHHL",      80, 1290,  827.4,   6144,   16),
    GPUCAPS__P(0x1db4, "Tesla V100 PCIe",      80, 1380,    897,   6144,   16),
    GPUCAPS__P(0x1db5, "Tesla V100 SXM2",      80, 1530,    898,   6144,   32),
    GPUCAPS__P(0x1db5, "Tesla V100 SXM3",      80, 1597,    981,   6144,   32),
    GPUCAPS__P(0x1db6, "Tesla V100 PCIe",      80, 1380,    897,   6144,   32),
    GPUCAPS__P(0x1db7, "Tesla V100 DGXS",      80, 1530,    897,   6144,   32),
    GPUCAPS__P(0x1db8, "Tesla V100 SXM2",      80, 1530,    898,   6144,   32),
    GPUCAPS__P(0x1db8, "Tesla V100 SXM3",      80, 1597,    981,   6144,   32),
    GPUCAPS__P(0x1dba, "Quadro GV100",         80, 1627,  868.4,   6144,   32),
    GPUCAPS__P(0x1dba, "TITAN V CEO",          80, 1455,  868.4,   6144,   32),
    GPUCAPS__P(0x1df0, "Tesla PG500-216",      80, 1380, 1132.5,   6144,   32),
    GPUCAPS__P(0x1df2, "Tesla PG503-216",      72, 1530, 1132.5,   6144,   32),
    GPUCAPS__P(0x1df5, "Tesla V100 SXM2",      80, 1530,    898,   6144,   16),
    GPUCAPS__P(0x1df6, "Tesla V100S PCIe",     80, 1597, 1133.6,   6144,   32),
    GPUCAPS__P(0x1e02, "TITAN RTX",            72, 1770,    672,   6144,   24),
    GPUCAPS__P(0x1e04, "RTX 2080 Ti",          68, 1545,    616,   5632,   11),
    GPUCAPS__P(0x1e07, "RTX 2080 Ti",          68, 1545,    616,   5632,   11),
    GPUCAPS__P(0x1e30, "RTX 6000",             72, 1770,    672,   6144,   24),
    GPUCAPS__P(0x1e30, "RTX 8000",             72, 1770,    672,   6144,   48),
    GPUCAPS__P(0x1e81, "RTX 2080 SUPER",       48, 1815,  495.9,   4096,    8),
    GPUCAPS__P(0x1e82, "RTX 2080",             46, 1710,    448,   4096,    8),
    GPUCAPS__P(0x1e84, "RTX 2070 SUPER",       40, 1770,    448,   4096,    8),
    GPUCAPS__P(0x1e87, "RTX 2080",             46, 1710,    448,   4096,    8),
    GPUCAPS__P(0x1e89, "RTX 2060",             30, 1680,    336,   3072,    6),
    GPUCAPS__P(0x1e90, "RTX 2080 laptop",      46, 1590,    448,   4096,    8),
    GPUCAPS__P(0x1e90, "RTX 2080 Max-Q",       46, 1095,    384,   4096,    8),
    GPUCAPS__P(0x1e91, "2070 SUPER laptop",    40, 1380,    448,   4096,    8),
    GPUCAPS__P(0x1e91, "2070 SUPER Max-Q",     40, 1155,    352,   4096,    8),
    GPUCAPS__P(0x1e93, "2080 SUPER laptop",    48, 1560,    448,   4096,    8),
    GPUCAPS__P(0x1e93, "2080 SUPER Max-Q",     48,  975,    352,   4096,    8),
    GPUCAPS__P(0x1eb0, "RTX 5000",             48, 1815,    448,   4096,   16),
    GPUCAPS__P(0x1eb1, "RTX 4000",             36, 1545,    416,   4096,    8),
    GPUCAPS__P(0x1eb5, "RTX 5000 laptop",      48, 1530,    448,   4096,   16),
    GPUCAPS__P(0x1eb5, "RTX 5000 Max-Q",       48, 1350,    384,   4096,   16),
    GPUCAPS__P(0x1eb6, "RTX 4000 laptop",      40, 1560,    448,   4096,    8),
    GPUCAPS__P(0x1eb6, "RTX 4000 Max-Q",       40, 1380,    384,   4096,    8),
    GPUCAPS__P(0x1eb8, "Tesla T4",             40, 1590,    320,   4096,   16),
    GPUCAPS__P(0x1ec2, "RTX 2070 SUPER",       40, 1770,    448,   4096,    8),
    GPUCAPS__P(0x1ec7, "RTX 2070 SUPER",       40, 1770,    448,   4096,    8),
    GPUCAPS__P(0x1ed0, "RTX 2080 laptop",      46, 1590,    448,   4096,    8),
    GPUCAPS__P(0x1ed0, "RTX 2080 Max-Q",       46, 1095,    384,   4096,    8),
    GPUCAPS__P(0x1ed1, "2070 SUPER laptop",    40, 1380,    448,   4096,    8),
    GPUCAPS__P(0x1ed1, "2070 SUPER Max-Q",     40, 1155,    352,   4096,    8),
    GPUCAPS__P(0x1ed3, "2080 SUPER laptop",    48, 1560,    448,   4096,    8),
    GPUCAPS__P(0x1ed3, "2080 SUPER Max-Q",     48,  975,    352,   4096,    8),
    GPUCAPS__P(0x1f02, "RTX 2070",             36, 1620,    448,   4096,    8),
    GPUCAPS__P(0x1f03, "RTX 2060",             34, 1650,    336,   3072,   12),
    GPUCAPS__P(0x1f06, "RTX 2060 SUPER",       34, 1650,    448,   4096,    8),
    GPUCAPS__P(0x1f07, "RTX 2070",             36, 1620,    448,   4096,    8),
    GPUCAPS__P(0x1f08, "RTX 2060",             30, 1680,    336,   3072,    6),
    GPUCAPS__P(0x1f0a, "GTX 1650",             14, 1590,    192,   1024,    4),
    GPUCAPS__P(0x1f0b, "CMP 40HX",             36, 1650,    448,   4096,    8),
    GPUCAPS__P(0x1f10, "RTX 2070 laptop",      36, 1440,    448,   4096,    8),
    GPUCAPS__P(0x1f10, "RTX 2070 laptop",      36, 1455,    352,   4096,    8),
    GPUCAPS__P(0x1f10, "RTX 2070 Max-Q",       36, 1185,    384,   4096,    8),
    GPUCAPS__P(0x1f10, "RTX 2070 Max-Q",       36, 1125,    352,   4096,    8),
    GPUCAPS__P(0x1f11, "RTX 2060 laptop",      30, 1200,    336,   3072,    6),
    GPUCAPS__P(0x1f11, "RTX 2060 laptop",      30, 1560,    264,   3072,    6),
    GPUCAPS__P(0x1f12, "RTX 2060 laptop",      30, 1200,    336,   3072,    6),
    GPUCAPS__P(0x1f12, "RTX 2060 laptop",      30, 1560,    264,   3072,    6),
    GPUCAPS__P(0x1f12, "RTX 2060 Max-Q",       30, 1200,  259.8,   3072,    6),
    GPUCAPS__P(0x1f12, "RTX 2060 Max-Q",       30, 1185,    264,   3072,    6),
    GPUCAPS__P(0x1f14, "RTX 2070 laptop",      36, 1455,    352,   4096,    8),
    GPUCAPS__P(0x1f14, "RTX 2070 Max-Q",       36, 1125,    352,   4096,    8),
    GPUCAPS__P(0x1f15, "RTX 2060 laptop",      30, 1200,    336,   3072,    6),
    GPUCAPS__P(0x1f15, "RTX 2060 laptop",      30, 1560,    264,   3072,    6),
    GPUCAPS__P(0x1f36, "RTX 3000 laptop",      30, 1380,    336,   3072,    6),
    GPUCAPS__P(0x1f36, "RTX 3000 laptop",      30, 1380,    336,   4096,    6),
    GPUCAPS__P(0x1f36, "RTX 3000 Max-Q",       30, 1215,    288,   3072,    6),
    GPUCAPS__P(0x1f42, "RTX 2060 SUPER",       34, 1650,    448,   4096,    8),
    GPUCAPS__P(0x1f47, "RTX 2060 SUPER",       34, 1650,    448,   4096,    8),
    GPUCAPS__P(0x1f50, "RTX 2070 laptop",      36, 1440,    448,   4096,    8),
    GPUCAPS__P(0x1f50, "RTX 2070 laptop",      36, 1455,    352,   4096,    8),
    GPUCAPS__P(0x1f50, "RTX 2070 Max-Q",       36, 1185,    384,   4096,    8),
    GPUCAPS__P(0x1f50, "RTX 2070 Max-Q",       36, 1125,    352,   4096,    8),
    GPUCAPS__P(0x1f51, "RTX 2060 laptop",      30, 1200,    336,   3072,    6),
    GPUCAPS__P(0x1f82, "GTX 1650",             14, 1665,  128.1,   1024,    4),
    GPUCAPS__P(0x1f82, "GTX 1650",             14, 1590,    192,   1024,    4),
    GPUCAPS__P(0x1f83, "GTX 1630",              8, 1785,     96,   1024,    4),
    GPUCAPS__P(0x1f91, "GTX 1650 laptop",      14, 1560,  128.1,   1024,    4),
    GPUCAPS__P(0x1f91, "GTX 1650 laptop",      16, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f91, "GTX 1650 Max-Q",       16, 1125,    160,   1024,    4),
    GPUCAPS__P(0x1f95, "GTX 1650 Ti laptop",   16, 1485,    192,   1024,    4),
    GPUCAPS__P(0x1f95, "GTX 1650 Ti Max-Q",    16, 1200,    160,   1024,    4),
    GPUCAPS__P(0x1f96, "GTX 1650 laptop",      16, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f96, "GTX 1650 Max-Q",       16, 1125,    160,   1024,    4),
    GPUCAPS__P(0x1f97, "MX450",                14,  930,     80,    512,    2),
    GPUCAPS__P(0x1f97, "MX450",                14, 1575,     80,    512,    2),
    GPUCAPS__P(0x1f97, "MX450",                14, 1275,     64,    512,    2),
    GPUCAPS__P(0x1f99, "GTX 1650 laptop",      14, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f99, "GTX 1650 laptop",      16, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f99, "GTX 1650 Max-Q",       16, 1125,    160,   1024,    4),
    GPUCAPS__P(0x1f9c, "MX450",                14,  930,     80,    512,    2),
    GPUCAPS__P(0x1f9c, "MX450",                14, 1575,     80,    512,    2),
    GPUCAPS__P(0x1f9c, "MX450",                14, 1275,     64,    512,    2),
    GPUCAPS__P(0x1f9d, "GTX 1650 laptop",      14, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f9d, "GTX 1650 laptop",      16, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1f9d, "GTX 1650 Max-Q",       16, 1125,    160,   1024,    4),
    GPUCAPS__P(0x1f9f, "MX550",                16, 1320,     96,   2048,    2),
    GPUCAPS__P(0x1fa0, "MX550",                16, 1320,     96,   2048,    2),
    GPUCAPS__P(0x1fb0, "T1000",                14, 1395,    160,   1024,    4),
    GPUCAPS__P(0x1fb1, "T600",                 10, 1335,    160,   1024,    4),
    GPUCAPS__P(0x1fb2, "T400",                  6, 1425,     80,   1024,    2),
    GPUCAPS__P(0x1fb2, "T400",                  6, 1425,     80,   1024,    4),
    GPUCAPS__P(0x1fb6, "T600 laptop",          14, 1410,    192,   1024,    4),
    GPUCAPS__P(0x1fb6, "T600 max-q",           14, 1395,    160,   1024,    4),
    GPUCAPS__P(0x1fb7, "T550 laptop",          16, 1665,     96,   1024,    4),
    GPUCAPS__P(0x1fb8, "Quadro T2000 laptop",  16, 1785,  128.1,   1024,    4),
    GPUCAPS__P(0x1fb8, "Quadro T2000 Max-Q",   16, 1395,     80,   1024,    4),
    GPUCAPS__P(0x1fb9, "Quadro T1000 laptop",  14, 1455,  128.1,   1024,    4),
    GPUCAPS__P(0x1fb9, "Quadro T1000 laptop",  14, 1650,    192,   1024,    4),
    GPUCAPS__P(0x1fb9, "Quadro T1000 Max-Q",   14, 1350,     80,   1024,    4),
    GPUCAPS__P(0x1fba, "T600 laptop",          14, 1410,    192,   1024,    4),
    GPUCAPS__P(0x1fba, "T600 max-q",           14, 1395,    160,   1024,    4),
    GPUCAPS__P(0x1fbb, "T500 laptop",          14, 1560,     80,   1024,    4),
    GPUCAPS__P(0x1fbc, "Quadro T1200 laptop",  16, 1785,    192,   1024,    4),
    GPUCAPS__P(0x1fbc, "Quadro T1200 max-q",   16, 1425,    160,   1024,    4),
    GPUCAPS__P(0x1fdd, "GTX 1650 laptop",      14, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1fdd, "GTX 1650 laptop",      16, 1515,    192,   1024,    4),
    GPUCAPS__P(0x1ff0, "T1000",                14, 1395,    160,   1024,    8),
    GPUCAPS__P(0x1ff2, "T400",                  6, 1425,     80,   1024,    4),
    GPUCAPS__P(0x2082, "CMP 170HX",            70, 1410, 1555.2,  10240,   10),
    GPUCAPS__P(0x2082, "CMP 170HX",            70, 1410,   1493,   8192,    8),
    GPUCAPS__P(0x20b0, "A100 SXM4",           108, 1410, 1555.2,  40960,   40),
    GPUCAPS__P(0x20b1, "A100 PCIe",           108, 1410, 1555.2,  40960,   40),
    GPUCAPS__P(0x20b2, "A100 SXM4",           108, 1410,   2039,  40960,   80),
    GPUCAPS__P(0x20b5, "A100 PCIe",           108, 1410, 1935.4,  40960,   80),
    GPUCAPS__P(0x20b6, "PG506-232",            56, 1440,  933.1,  24576,   24),
    GPUCAPS__P(0x20b7, "A30 PCIe",             56, 1440,  933.1,  24576,   24),
    GPUCAPS__P(0x20b8, "A100X",               108, 1440,   2039,  40960,   80),
    GPUCAPS__P(0x20b9, "A30X",                 56, 1440, 1223.4,  24576,   24),
    GPUCAPS__P(0x20bb, "DRIVE A100",          108, 1260, 1866.2,  32768,   32),
    GPUCAPS__P(0x20c2, "CMP 170HX",            70, 1410, 1555.2,  10240,   10),
    GPUCAPS__P(0x20c2, "CMP 170HX",            70, 1410,   1493,   8192,    8),
    GPUCAPS__P(0x20f1, "A100 PCIe",           108, 1410, 1555.2,  40960,   40),
    GPUCAPS__P(0x20f3, "A800 SXM4",           108, 1410,   2039,  40960,   80),
    GPUCAPS__P(0x20f5, "A800 PCIe",           108, 1410, 1935.4,  40960,   80),
    GPUCAPS__P(0x20f6, "A800 PCIe",           108, 1410, 1555.2,  40960,   40),
    GPUCAPS__P(0x2182, "GTX 1660 Ti",          24, 1770,    288,   1536,    6),
    GPUCAPS__P(0x2184, "GTX 1660",             22, 1785,  192.1,   1536,    6),
    GPUCAPS__P(0x2187, "GTX 1650 SUPER",       20, 1725,    192,   1024,    4),
    GPUCAPS__P(0x2188, "GTX 1650",             14, 1590,    192,   1024,    4),
    GPUCAPS__P(0x2191, "GTX 1660 Ti laptop",   24, 1590,    288,   1536,    6),
    GPUCAPS__P(0x2191, "GTX 1660 Ti Max-Q",    24, 1335,    288,   1536,    6),
    GPUCAPS__P(0x2192, "GTX 1650 Ti laptop",   16, 1485,    192,   1024,    4),
    GPUCAPS__P(0x21c4, "GTX 1660 SUPER",       22, 1785,    336,   1536,    6),
    GPUCAPS__P(0x2203, "RTX 3090 Ti",          84, 1860, 1008.4,   6144,   24),
    GPUCAPS__P(0x2204, "RTX 3090",             82, 1695,  936.2,   6144,   24),
    GPUCAPS__P(0x2206, "RTX 3080",             68, 1710,  760.3,   5120,   10),
    GPUCAPS__P(0x2207, "RTX 3070 Ti",          48, 1770,  608.3,   4096,    8),
    GPUCAPS__P(0x2208, "RTX 3080 Ti",          80, 1665,  912.4,   6144,   12),
    GPUCAPS__P(0x220a, "RTX 3080",             70, 1710,  912.4,   6144,   12),
    GPUCAPS__P(0x2216, "RTX 3080",             68, 1710,  760.3,   5120,   10),
    GPUCAPS__P(0x2230, "RTX A6000",            84, 1800,    768,   6144,   48),
    GPUCAPS__P(0x2231, "RTX A5000",            64, 1695,    768,   6144,   24),
    GPUCAPS__P(0x2232, "RTX A4500",            56, 1650,    640,   6144,   20),
    GPUCAPS__P(0x2235, "A40",                  84, 1740,    696,   6144,   48),
    GPUCAPS__P(0x2236, "A10",                  72, 1695,  600.2,   6144,   24),
    GPUCAPS__P(0x2237, "A10G",                 72, 1710,  600.2,   6144,   24),
    GPUCAPS__P(0x2313, "H100 CNX",            114, 1845,   2039,  51200,   80),
    GPUCAPS__P(0x2321, "H100 NVL",            132, 1785, 3940.5,      0,   94),
    GPUCAPS__P(0x2322, "H800 PCIe",           114, 1755,   2039,  51200,   80),
    GPUCAPS__P(0x2324, "H800 SXM5",           132, 1980, 3352.3,  51200,   80),
    GPUCAPS__P(0x2330, "H100 SXM5",           132, 1980, 3352.3,  51200,   80),
    GPUCAPS__P(0x2331, "H100 PCIe",           114, 1755,   2039,  51200,   80),
    GPUCAPS__P(0x2335, "H200 SXM",            132, 1980, 4814.3,  61440,  141),
    GPUCAPS__P(0x2337, "H100 SXM5",           132, 1980, 2016.8,  30720,   64),
    GPUCAPS__P(0x2338, "H100 SXM5",           132, 1980, 3352.3,  51200,   96),
    GPUCAPS__P(0x2339, "H100 SXM5",           132, 1980, 3352.3,  51200,   94),
    GPUCAPS__P(0x233b, "H200 NVL",            132, 1785, 4814.3,  61440,  141),
    GPUCAPS__P(0x2414, "RTX 3060 Ti",          38, 1665,    448,   4096,    8),
    GPUCAPS__P(0x2420, "RTX 3080 Ti laptop",   58, 1260,    512,   4096,   16),
    GPUCAPS__P(0x2420, "RTX 3080 Ti max-q",    58, 1125,    384,   4096,   16),
    GPUCAPS__P(0x2438, "RTX A5500 laptop",     58, 1500,    512,   4096,   16),
    GPUCAPS__P(0x2438, "RTX A5500 max-q",      58, 1260,    448,   4096,   16),
    GPUCAPS__P(0x2460, "RTX 3080 Ti laptop",   58, 1260,    512,   4096,   16),
    GPUCAPS__P(0x2460, "RTX 3080 Ti max-q",    58, 1125,    384,   4096,   16),
    GPUCAPS__P(0x2482, "RTX 3070 Ti",          48, 1770,  608.3,   4096,    8),
    GPUCAPS__P(0x2484, "RTX 3070",             46, 1725,    448,   4096,    8),
    GPUCAPS__P(0x2486, "RTX 3060 Ti",          38, 1665,    448,   4096,    8),
    GPUCAPS__P(0x2487, "RTX 3060",             28, 1777,    360,   3072,   12),
    GPUCAPS__P(0x2487, "RTX 3060",             28, 1777,    240,   3072,    8),
    GPUCAPS__P(0x2488, "RTX 3070",             46, 1725,    448,   4096,    8),
    GPUCAPS__P(0x2489, "RTX 3060 Ti",          38, 1665,    448,   4096,    8),
    GPUCAPS__P(0x249c, "RTX 3080 laptop",      48, 1545,    448,   4096,    8),
    GPUCAPS__P(0x249c, "RTX 3080 max-q",       48, 1245,    384,   4096,    8),
    GPUCAPS__P(0x249d, "RTX 3070 laptop",      40, 1560,    448,   4096,    8),
    GPUCAPS__P(0x249d, "RTX 3070 max-q",       40, 1290,    384,   4096,    8),
    GPUCAPS__P(0x24a0, "RTX 3070 Ti laptop",   46, 1410,    448,   4096,    8),
    GPUCAPS__P(0x24a0, "RTX 3070 Ti max-q",    46, 1035,    384,   4096,    8),
    GPUCAPS__P(0x24b0, "RTX A4000",            48, 1560,    448,   4096,   16),
    GPUCAPS__P(0x24b6, "RTX A5000 laptop",     48, 1575,    448,   4096,   16),
    GPUCAPS__P(0x24b6, "RTX A5000 max-q",      48, 1350,    384,   4096,   16),
    GPUCAPS__P(0x24b7, "RTX A4000 laptop",     40, 1680,    384,   4096,    8),
    GPUCAPS__P(0x24b7, "RTX A4000 max-q",      40, 1395,    352,   4096,    8),
    GPUCAPS__P(0x24b8, "RTX A3000 laptop",     32, 1230,    264,   4096,    6),
    GPUCAPS__P(0x24b8, "RTX A3000 laptop",     32, 1440,    336,   4096,   12),
    GPUCAPS__P(0x24b9, "RTX A3000 laptop",     32, 1440,    336,   4096,   12),
    GPUCAPS__P(0x24ba, "RTX A4500 laptop",     46, 1500,    512,   4096,   16),
    GPUCAPS__P(0x24ba, "RTX A4500 max-q",      46, 1215,    448,   4096,   16),
    GPUCAPS__P(0x24c9, "RTX 3060 Ti",          38, 1665,  608.3,   4096,    8),
    GPUCAPS__P(0x24dc, "RTX 3080 laptop",      48, 1545,    448,   4096,    8),
    GPUCAPS__P(0x24dc, "RTX 3080 max-q",       48, 1245,    384,   4096,    8),
    GPUCAPS__P(0x24dd, "RTX 3070 laptop",      40, 1560,    448,   4096,    8),
    GPUCAPS__P(0x24dd, "RTX 3070 max-q",       40, 1290,    384,   4096,    8),
    GPUCAPS__P(0x24e0, "RTX 3070 Ti laptop",   46, 1410,    448,   4096,    8),
    GPUCAPS__P(0x24e0, "RTX 3070 Ti max-q",    46, 1035,    384,   4096,    8),
    GPUCAPS__P(0x2503, "RTX 3060",             28, 1777,    360,   3072,   12),
    GPUCAPS__P(0x2503, "RTX 3060",             28, 1777,    240,   3072,    8),
    GPUCAPS__P(0x2504, "RTX 3060",             28, 1777,    360,   3072,   12),
    GPUCAPS__P(0x2504, "RTX 3060",             28, 1777,    240,   3072,    8),
    GPUCAPS__P(0x2507, "RTX 3050",             20, 1777,    224,   2048,    8),
    GPUCAPS__P(0x2508, "RTX 3050 oem",         18, 1755,    224,   2048,    8),
    GPUCAPS__P(0x2520, "RTX 3060 laptop",      30, 1425,    336,   3072,    6),
    GPUCAPS__P(0x2520, "RTX 3060 max-q",       30, 1282,    288,   3072,    6),
    GPUCAPS__P(0x2521, "RTX 3060 laptop",      30, 1425,    336,   3072,    6),
    GPUCAPS__P(0x2521, "RTX 3060 max-q",       30, 1282,    288,   3072,    6),
    GPUCAPS__P(0x2531, "RTX A2000",            26, 1200,    288,   3072,    6),
    GPUCAPS__P(0x2531, "RTX A2000",            26, 1200,    288,   3072,   12),
    GPUCAPS__P(0x2544, "RTX 3060",             28, 1777,    360,   3072,   12),
    GPUCAPS__P(0x2544, "RTX 3060",             28, 1777,    240,   3072,    8),
    GPUCAPS__P(0x2560, "RTX 3060 laptop",      30, 1425,    336,   3072,    6),
    GPUCAPS__P(0x2560, "RTX 3060 max-q",       30, 1282,    288,   3072,    6),
    GPUCAPS__P(0x2563, "RTX 3050 Ti laptop",   20, 1035,    192,   2048,    4),
    GPUCAPS__P(0x2571, "RTX A2000",            26, 1200,    288,   3072,   12),
    GPUCAPS__P(0x2582, "RTX 3050",             20, 1777,    224,   2048,    8),
    GPUCAPS__P(0x2584, "RTX 3050",             18, 1470,    168,   2048,    6),
    GPUCAPS__P(0x25a0, "RTX 3050 Ti laptop",   20, 1485,    192,   2048,    4),
    GPUCAPS__P(0x25a0, "RTX 3050 Ti max-q",    20, 1035,    176,   2048,    4),
    GPUCAPS__P(0x25a2, "RTX 3050 laptop",      16, 1343,    192,   2048,    4),
    GPUCAPS__P(0x25a2, "RTX 3050 laptop",      20, 1207,    224,   2048,    4),
    GPUCAPS__P(0x25a2, "RTX 3050 laptop",      20, 1492,    168,   2048,    6),
    GPUCAPS__P(0x25a2, "RTX 3050 max-q",       16, 1057,    176,   2048,    4),
    GPUCAPS__P(0x25a2, "RTX 3050 max-q",       16, 1125,    176,   2048,    4),
    GPUCAPS__P(0x25a2, "RTX 3050 max-q",       20,  990,    132,   2048,    6),
    GPUCAPS__P(0x25a2, "RTX 3050 Ti max-q",    20, 1035,    176,   2048,    4),
    GPUCAPS__P(0x25a5, "RTX 3050 laptop",      16, 1343,    192,   2048,    4),
    GPUCAPS__P(0x25a5, "RTX 3050 laptop",      20, 1207,    224,   2048,    4),
    GPUCAPS__P(0x25a5, "RTX 3050 laptop",      20, 1492,    168,   2048,    6),
    GPUCAPS__P(0x25a5, "RTX 3050 max-q",       16, 1057,    176,   2048,    4),
    GPUCAPS__P(0x25a5, "RTX 3050 max-q",       16, 1125,    176,   2048,    4),
    GPUCAPS__P(0x25a5, "RTX 3050 max-q",       20,  990,    132,   2048,    6),
    GPUCAPS__P(0x25a9, "RTX 2050 laptop",      16, 1245,    112,   2048,    4),
    GPUCAPS__P(0x25aa, "MX570 A",              16, 1155,     96,   2048,    2),
    GPUCAPS__P(0x25ac, "RTX 3050 laptop",      20, 1492,    168,   2048,    6),
    GPUCAPS__P(0x25ac, "RTX 3050 max-q",       20,  990,    132,   2048,    6),
    GPUCAPS__P(0x25ad, "RTX 2050 laptop",      16, 1245,    112,   2048,    4),
    GPUCAPS__P(0x25b0, "RTX A1000",            18, 1462,    192,   2048,    8),
    GPUCAPS__P(0x25b2, "RTX A400",              6, 1762,     96,   2048,    4),
    GPUCAPS__P(0x25b8, "RTX A2000 laptop",     20, 1687,    192,   2048,    4),
    GPUCAPS__P(0x25b8, "RTX A2000 laptop",     20, 1612,    224,   2048,    8),
    GPUCAPS__P(0x25b8, "RTX A2000 max-q",      20, 1207,    176,   2048,    4),
    GPUCAPS__P(0x25b8, "RTX A2000 max-q",      20, 1177,    176,   2048,    8),
    GPUCAPS__P(0x25b9, "RTX A1000 laptop",     16, 1140,    176,   2048,    4),
    GPUCAPS__P(0x25b9, "RTX A1000 laptop",     20, 1140,    132,   2048,    6),
    GPUCAPS__P(0x25ba, "RTX A2000 laptop",     20, 1612,    224,   2048,    8),
    GPUCAPS__P(0x25ba, "RTX A2000 max-q",      20, 1177,    176,   2048,    8),
    GPUCAPS__P(0x25bb, "RTX A500 laptop",      16, 1537,     96,   2048,    4),
    GPUCAPS__P(0x25bc, "RTX A1000 laptop",     20, 1140,    132,   2048,    6),
    GPUCAPS__P(0x25e0, "RTX 3050 Ti laptop",   20, 1485,    192,   2048,    4),
    GPUCAPS__P(0x25e0, "RTX 3050 Ti max-q",    20, 1035,    176,   2048,    4),
    GPUCAPS__P(0x25e2, "RTX 3050 laptop",      16, 1343,    192,   2048,    4),
    GPUCAPS__P(0x25e2, "RTX 3050 laptop",      20, 1207,    224,   2048,    4),
    GPUCAPS__P(0x25e2, "RTX 3050 laptop",      20, 1492,    168,   2048,    6),
    GPUCAPS__P(0x25e2, "RTX 3050 max-q",       16, 1057,    176,   2048,    4),
    GPUCAPS__P(0x25e2, "RTX 3050 max-q",       16, 1125,    176,   2048,    4),
    GPUCAPS__P(0x25e2, "RTX 3050 max-q",       20,  990,    132,   2048,    6),
    GPUCAPS__P(0x25ec, "RTX 3050 laptop",      20, 1492,    168,   2048,    6),
    GPUCAPS__P(0x25ec, "RTX 3050 max-q",       20,  990,    132,   2048,    6),
    GPUCAPS__P(0x2684, "RTX 4090",            128, 2520, 1008.4,  73728,   24),
    GPUCAPS__P(0x2689, "RTX 4070 Ti SUPER",    66, 2610,  672.3,  49152,   16),
    GPUCAPS__P(0x26b1, "RTX 6000 Ada",        142, 2505,    960,  98304,   48),
    GPUCAPS__P(0x26b3, "RTX 5880 Ada",        110, 2460,    864,  73728,   48),
    GPUCAPS__P(0x26b5, "L40",                 142, 2490,    864,  98304,   48),
    GPUCAPS__P(0x26b9, "L40S",                142, 2520,    864,  98304,   48),
    GPUCAPS__P(0x2702, "RTX 4080 SUPER",       80, 2550,  736.3,  65536,   16),
    GPUCAPS__P(0x2703, "RTX 4080 SUPER",       80, 2550,  736.3,  65536,   16),
    GPUCAPS__P(0x2704, "RTX 4080",             76, 2505,  716.8,  65536,   16),
    GPUCAPS__P(0x2705, "RTX 4070 Ti SUPER",    66, 2610,  672.3,  49152,   16),
    GPUCAPS__P(0x2709, "RTX 4070",             46, 2475,  504.2,  36864,   12),
    GPUCAPS__P(0x2717, "RTX 4090 laptop",      76, 1695,    576,  65536,   16),
    GPUCAPS__P(0x2717, "RTX 4090 max-q",       76, 1455,    576,  65536,   16),
    GPUCAPS__P(0x2730, "RTX 5000 laptop Ada",  76, 2115,    576,  65536,   16),
    GPUCAPS__P(0x2730, "RTX 5000 max-q Ada",   76, 1680,    576,  65536,   16),
    GPUCAPS__P(0x2757, "RTX 4090 laptop",      76, 1695,    576,  65536,   16),
    GPUCAPS__P(0x2757, "RTX 4090 max-q",       76, 1455,    576,  65536,   16),
    GPUCAPS__P(0x2782, "RTX 4070 Ti",          60, 2610,  504.2,  49152,   12),
    GPUCAPS__P(0x2783, "RTX 4070 SUPER",       56, 2475,  504.2,  49152,   12),
    GPUCAPS__P(0x2786, "RTX 4070",             46, 2475,  504.2,  36864,   12),
    GPUCAPS__P(0x2786, "RTX 4070",             46, 2475,    480,  36864,   12),
    GPUCAPS__P(0x2788, "RTX 4060 Ti",          34, 2535,    288,  32768,    8),
    GPUCAPS__P(0x27a0, "RTX 4080 laptop",      58, 1665,    432,  49152,   12),
    GPUCAPS__P(0x27a0, "RTX 4080 max-q",       58, 1350,    432,  49152,   12),
    GPUCAPS__P(0x27b0, "RTX 4000 SFF Ada",     48, 1560,    280,  49152,   20),
    GPUCAPS__P(0x27b2, "RTX 4000 Ada",         48, 2175,    360,  49152,   20),
    GPUCAPS__P(0x27b8, "L4",                   58, 2040,  300.1,  49152,   24),
    GPUCAPS__P(0x27ba, "RTX 4000 laptop Ada",  58, 1665,    432,  49152,   12),
    GPUCAPS__P(0x27bb, "RTX 3500 laptop Ada",  40, 1545,    432,  49152,   12),
    GPUCAPS__P(0x27e0, "RTX 4080 laptop",      58, 1665,    432,  49152,   12),
    GPUCAPS__P(0x27e0, "RTX 4080 max-q",       58, 1350,    432,  49152,   12),
    GPUCAPS__P(0x2803, "RTX 4060 Ti",          34, 2535,    288,  32768,    8),
    GPUCAPS__P(0x2805, "RTX 4060 Ti",          34, 2535,    288,  32768,   16),
    GPUCAPS__P(0x2808, "RTX 4060",             24, 2460,    272,  24576,    8),
    GPUCAPS__P(0x2820, "RTX 4070 laptop",      36, 1695,    256,  32768,    8),
    GPUCAPS__P(0x2820, "RTX 4070 max-q",       36, 1230,    256,  32768,    8),
    GPUCAPS__P(0x2838, "RTX 3000 laptop Ada",  36, 1695,    256,  32768,    8),
    GPUCAPS__P(0x2860, "RTX 4070 laptop",      36, 1695,    256,  32768,    8),
    GPUCAPS__P(0x2860, "RTX 4070 max-q",       36, 1230,    256,  32768,    8),
    GPUCAPS__P(0x2882, "RTX 4060",             24, 2460,    272,  24576,    8),
    GPUCAPS__P(0x28a0, "RTX 4060 laptop",      24, 1890,    256,  32768,    8),
    GPUCAPS__P(0x28a0, "RTX 4060 max-q",       24, 1470,    256,  32768,    8),
    GPUCAPS__P(0x28a1, "RTX 4050 laptop",      20, 1755,    192,  12288,    6),
    GPUCAPS__P(0x28a1, "RTX 4050 max-q",       20, 1605,    192,  12288,    6),
    GPUCAPS__P(0x28b0, "RTX 2000 Ada",         22, 2130,    224,  12288,   16),
    GPUCAPS__P(0x28b8, "RTX 2000 laptop Ada",  24, 2115,    256,  12288,    8),
    GPUCAPS__P(0x28b8, "RTX 2000 max-q Ada",   24, 1455,    256,  12288,    8),
    GPUCAPS__P(0x28b9, "RTX 1000 laptop Ada",  20, 2025,    192,  12288,    6),
    GPUCAPS__P(0x28ba, "RTX 500 laptop Ada",   16, 2025,    128,  12288,    4),
    GPUCAPS__P(0x28bb, "RTX 500 laptop Ada",   16, 2025,    128,  12288,    4),
    GPUCAPS__P(0x28e0, "RTX 4060 laptop",      24, 1890,    256,  32768,    8),
    GPUCAPS__P(0x28e0, "RTX 4060 max-q",       24, 1470,    256,  32768,    8),
    GPUCAPS__P(0x28e1, "RTX 4050 laptop",      20, 1755,    192,  12288,    6),
    GPUCAPS__P(0x28e1, "RTX 4050 max-q",       20, 1605,    192,  12288,    6),
    GPUCAPS__P(0x2901, "B200",                148, 1965,   8000,      0,  180),
    GPUCAPS__P(0x2b00, "Thor",                 20,    0,  273.2,      0,  128),
    GPUCAPS__P(0x2b00, "Thor",                 12,    0,  273.2,      0,   64),
    GPUCAPS__P(0x2b85, "RTX 5090",            170, 2407,   1792,  98304,   32),
    GPUCAPS__P(0x2b87, "RTX 5090 D",          170, 2407,   1792,  98304,   32),
    GPUCAPS__P(0x2b8c, "RTX 5090 D V2",       170, 2407,   1344,  98304,   24),
    GPUCAPS__P(0x2bb1, "RTX PRO 6000",        188, 2617,   1792, 131072,   96),
    GPUCAPS__P(0x2bb3, "RTX PRO 5000",        110, 2377,   1344,  98304,   72),
    GPUCAPS__P(0x2bb3, "RTX PRO 5000",        110, 2377,   1344,  98304,   48),
    GPUCAPS__P(0x2bb4, "RTX PRO 6000 Max-Q",  188, 2280,   1792, 131072,   96),
    GPUCAPS__P(0x2bb5, "RTX PRO 6000 Server", 188, 2617,   1792, 131072,   96),
    GPUCAPS__P(0x2bb9, "RTX 6000D",           156, 2430,   1568, 131072,   84),
    GPUCAPS__P(0x2bbc, "RTX PRO 6000D Max-Q", 188, 2288,   1792, 131072,   96),
    GPUCAPS__P(0x2c02, "RTX 5080",             84, 2617,    960,  65536,   16),
    GPUCAPS__P(0x2c05, "RTX 5070 Ti",          70, 2452,    896,  49152,   16),
    GPUCAPS__P(0x2c18, "RTX 5090 laptop",      82, 1515,    896,  65536,   24),
    GPUCAPS__P(0x2c19, "RTX 5080 laptop",      60, 1500,    896,  65536,   16),
    GPUCAPS__P(0x2c31, "RTX PRO 4500",         82, 2407,    896,  65536,   32),
    GPUCAPS__P(0x2c33, "RTX PRO 4000 SFF",     70, 1432,    432,  49152,   24),
    GPUCAPS__P(0x2c34, "RTX PRO 4000",         70, 2055,    672,  49152,   24),
    GPUCAPS__P(0x2c58, "RTX 5090 laptop",      82, 1515,    896,  65536,   24),
    GPUCAPS__P(0x2c59, "RTX 5080 laptop",      60, 1500,    896,  65536,   16),
    GPUCAPS__P(0x2d04, "RTX 5060 Ti",          36, 2572,    448,  32768,   16),
    GPUCAPS__P(0x2d04, "RTX 5060 Ti",          36, 2572,    448,  32768,    8),
    GPUCAPS__P(0x2d05, "RTX 5060",             30, 2497,    448,  32768,    8),
    GPUCAPS__P(0x2d18, "RTX 5070 laptop",      36, 1425,    384,  32768,    8),
    GPUCAPS__P(0x2d19, "RTX 5060 laptop",      26, 1455,    384,  32768,    8),
    GPUCAPS__P(0x2d30, "RTX PRO 2000",         34, 1957,    288,  32768,   16),
    GPUCAPS__P(0x2d58, "RTX 5070 laptop",      36, 1425,    384,  32768,    8),
    GPUCAPS__P(0x2d59, "RTX 5060 laptop",      26, 1455,    384,  32768,    8),
    GPUCAPS__P(0x2d83, "RTX 5050",             20, 2572,    320,  24576,    8),
    GPUCAPS__P(0x2d98, "RTX 5050 laptop",      20, 1500,    384,  32768,    8),
    GPUCAPS__P(0x2dd8, "RTX 5050 laptop",      20, 1500,    384,  32768,    8),
    GPUCAPS__P(0x2e12, "GB10",                 48, 2418,  273.2,      0,  128),
    GPUCAPS__P(0x2f04, "RTX 5070",             48, 2512,    672,  49152,   12),
    GPUCAPS__P(0x2f06, "RTX 5060",             30, 2497,    448,  32768,    8),
    GPUCAPS__P(0x2f18, "RTX 5070 Ti laptop",   46, 1447,    672,  49152,   12),
    GPUCAPS__P(0x2f58, "RTX 5070 Ti laptop",   46, 1447,    672,  49152,   12),
    GPUCAPS__P(0x3182, "B300",                148, 2032,   8000,      0,  288),
};
static const gpucaps__Product gpucaps__amd_products[] = {
    GPUCAPS__P(0x1114, "860M",                  8, 3000,      0,   1024,    0),
    GPUCAPS__P(0x1114, "840M",                  4, 2900,      0,   1024,    0),
    GPUCAPS__P(0x1309, "R7",                    6,  553,      0,      0,    0),
    GPUCAPS__P(0x1309, "R7",                    8,  686,      0,      0,    0),
    GPUCAPS__P(0x130a, "R6",                    6,  533,      0,      0,    0),
    GPUCAPS__P(0x130f, "R7",                    8,  720,      0,      0,    0),
    GPUCAPS__P(0x1313, "R7",                    6,  720,      0,      0,    0),
    GPUCAPS__P(0x1315, "R5",                    4,  720,      0,      0,    0),
    GPUCAPS__P(0x13c0, "Radeon",                2, 2200,      0,      0,    0),
    GPUCAPS__P(0x1435, "steam deck oled",       8, 1600,  102.4,   1024,    0),
    GPUCAPS__P(0x1506, "610M",                  2, 1900,      0,      0,    0),
    GPUCAPS__P(0x150e, "890M",                 16, 2900,      0,   2048,    0),
    GPUCAPS__P(0x150e, "880M",                 12, 2900,      0,   2048,    0),
    GPUCAPS__P(0x1586, "8060S",                40, 2900,      0,   2048,    0),
    GPUCAPS__P(0x1586, "8050S",                32, 2800,      0,   2048,    0),
    GPUCAPS__P(0x1586, "8040S",                16, 2800,      0,      0,    0),
    GPUCAPS__P(0x15bf, "780M",                 12, 2900,      0,   2048,    0),
    GPUCAPS__P(0x15bf, "760M",                  8, 2599,      0,   2048,    0),
    GPUCAPS__P(0x15bf, "740M",                  4, 2800,      0,   2048,    0),
    GPUCAPS__P(0x15c8, "740M",                  4, 2800,      0,   2048,    0),
    GPUCAPS__P(0x15d8, "Vega 8",                8, 1200,      0,      0,    0),
    GPUCAPS__P(0x15d8, "Vega 11",              11, 1400,      0,      0,    0),
    GPUCAPS__P(0x15d8, "Vega 10",              10, 1301,      0,      0,    0),
    GPUCAPS__P(0x15d8, "Vega 9",                9, 1300,      0,      0,    0),
    GPUCAPS__P(0x15d8, "Vega 6",                6, 1200,      0,      0,    0),
    GPUCAPS__P(0x15d8, "Vega 3",                3, 1100,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 8",                8, 1200,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 11",              11, 1400,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 10",              10, 1301,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 9",                9, 1300,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 6",                6, 1200,      0,      0,    0),
    GPUCAPS__P(0x15dd, "Vega 3",                3, 1100,      0,      0,    0),
    GPUCAPS__P(0x15e7, "Vega 8",                8, 2000,      0,   1024,    0),
    GPUCAPS__P(0x15e7, "Vega 7",                7, 1800,      0,   1024,    0),
    GPUCAPS__P(0x15e7, "Vega 6",                6, 1600,      0,   1024,    0),
    GPUCAPS__P(0x1636, "Vega 8",                8, 1750,      0,   1024,    0),
    GPUCAPS__P(0x1636, "Vega 7",                7, 1600,      0,   1024,    0),
    GPUCAPS__P(0x1636, "Vega 6",                6, 1500,      0,   1024,    0),
    GPUCAPS__P(0x1636, "Vega 5",                5, 1400,      0,   1024,    0),
    GPUCAPS__P(0x1638, "Vega 8",                8, 2000,      0,   1024,    0),
    GPUCAPS__P(0x1638, "Vega 7",                7, 1800,      0,   1024,    0),
    GPUCAPS__P(0x1638, "Vega 6",                6, 1600,      0,   1024,    0),
    GPUCAPS__P(0x163f, "steam deck",            8, 1600,     88,   1024,    0),
    GPUCAPS__P(0x164c, "Vega 8",                8, 1900,      0,   1024,    0),
    GPUCAPS__P(0x164c, "Vega 7",                7, 1800,      0,   1024,    0),
    GPUCAPS__P(0x164c, "Vega 6",                6, 1500,      0,   1024,    0),
    GPUCAPS__P(0x164e, "Radeon",                2, 2200,      0,      0,    0),
    GPUCAPS__P(0x1681, "680M",                 12, 2200,      0,   2048,    0),
    GPUCAPS__P(0x1681, "660M",                  6, 1900,      0,   2048,    0),
    GPUCAPS__P(0x1900, "780M",                 12, 2900,      0,   2048,    0),
    GPUCAPS__P(0x1900, "760M",                  8, 2599,      0,   2048,    0),
    GPUCAPS__P(0x1901, "740M",                  4, 2800,      0,   2048,    0),
    GPUCAPS__P(0x6600, "R7 M370",               6,  960,   57.6,    256,    2),
    GPUCAPS__P(0x6604, "R7 M265",               6,  825,   28.8,    256,    2),
    GPUCAPS__P(0x6604, "R7 M350",               6,  825,     64,    128,    2),
    GPUCAPS__P(0x6605, "R7 M260X",              6,  715,     64,    256,    1),
    GPUCAPS__P(0x6605, "R7 M340",               6,  715,     16,    256,    1),
    GPUCAPS__P(0x6606, "HD 8790M",              6,  900,     64,    256,    2),
    GPUCAPS__P(0x6608, "FirePro W2100",         5,  680,   28.8,    256,    2),
    GPUCAPS__P(0x6610, "R7 250",                6, 1050,   73.6,    256,    1),
    GPUCAPS__P(0x6610, "R7 250 oem",            6, 1050,     32,    256,    2),
    GPUCAPS__P(0x6610, "R7 350X",               6, 1050,     32,    256,    4),
    GPUCAPS__P(0x6611, "R7 240",                6,  780,   28.8,    256,    2),
    GPUCAPS__P(0x6611, "R5 430",                6,  780,   36.8,    256,    2),
    GPUCAPS__P(0x6613, "R7 240",                5,  780,   28.8,    256,    2),
    GPUCAPS__P(0x6613, "R7 240",                5,  700,   73.6,    256,    2),
    GPUCAPS__P(0x6617, "R7 240",                5,  780,   28.8,    256,    2),
    GPUCAPS__P(0x6617, "R7 240",                5,  700,   73.6,    256,    2),
    GPUCAPS__P(0x6640, "R9 M380",              12, 1000,     96,    256,    4),
    GPUCAPS__P(0x6646, "R9 M280X",             14, 1000,     88,    256,    4),
    GPUCAPS__P(0x6646, "R9 M385",              14, 1000,   76.8,    256,    4),
    GPUCAPS__P(0x6649, "FirePro W5100",        12,  930,     96,    256,    4),
    GPUCAPS__P(0x6658, "R7 260X",              14, 1100,    104,    256,    2),
    GPUCAPS__P(0x665c, "HD 7790",              14, 1000,     96,    256,    1),
    GPUCAPS__P(0x665c, "HD 8770 oem",          14, 1050,     96,    256,    1),
    GPUCAPS__P(0x665c, "R7 360",               12, 1050,     96,    256,    2),
    GPUCAPS__P(0x665c, "R9 360 oem",           12, 1050,    104,    256,    2),
    GPUCAPS__P(0x665f, "R7 360",               12, 1050,     96,    256,    2),
    GPUCAPS__P(0x6660, "HD 8670A",              6,  600,     16,    128,    1),
    GPUCAPS__P(0x6660, "HD 8670M",              5,  975,   14.4,    128,    1),
    GPUCAPS__P(0x6660, "HD 8690M",              5,  975,     32,    128,    2),
    GPUCAPS__P(0x6660, "R5 M330",               5, 1030,   14.4,    128,    2),
    GPUCAPS__P(0x6660, "R5 M430",               5,  855,     16,    128,    4),
    GPUCAPS__P(0x6660, "R5 M335",               5, 1030,   14.4,    128,    2),
    GPUCAPS__P(0x6663, "HD 8570A",              5,  825,     16,    128,    1),
    GPUCAPS__P(0x6663, "HD 8570M",              5,  825,     16,    128,    1),
    GPUCAPS__P(0x6663, "R5 M320",               5,  855,     16,    128,    4),
    GPUCAPS__P(0x6664, "R5 M240",               5, 1030,   14.4,    128,    1),
    GPUCAPS__P(0x6665, "R5 M230",               5,  610,     16,    128,    2),
    GPUCAPS__P(0x6665, "R5 M320",               5,  855,     16,    128,    4),
    GPUCAPS__P(0x6665, "R5 M435",               5, 1030,     36,    128,    2),
    GPUCAPS__P(0x66a1, "MI50",                 60, 1746,   1024,   4096,   16),
    GPUCAPS__P(0x66a1, "MI60",                 64, 1800,   1024,   4096,   32),
    GPUCAPS__P(0x66a1, "Pro VII",              60, 1700,   1024,   4096,   16),
    GPUCAPS__P(0x66a3, "Pro Vega II",          64, 1720,  825.3,   4096,   32),
    GPUCAPS__P(0x66a3, "Pro Vega II Duo",      64, 1720,   1024,   4096,   32),
    GPUCAPS__P(0x66af, "VII",                  60, 1750,   1024,   4096,   16),
    GPUCAPS__P(0x6798, "HD 7970",              32,  925,    264,    768,    3),
    GPUCAPS__P(0x6798, "R9 280X",              32, 1000,    288,    768,    3),
    GPUCAPS__P(0x6798, "FirePro D700",         32,  850,    263,    768,    6),
    GPUCAPS__P(0x679a, "HD 7950",              28,  800,    240,    768,    3),
    GPUCAPS__P(0x679a, "R9 280",               28,  933,    240,    768,    3),
    GPUCAPS__P(0x679b, "HD 7990",              32, 1000,    288,    768,    3),
    GPUCAPS__P(0x679b, "HD 8990 oem",          32, 1000,    288,    768,    3),
    GPUCAPS__P(0x679e, "HD 7870 XT",           24,  975,    192,    512,    2),
    GPUCAPS__P(0x67a0, "FirePro W9100",        44,  930,    320,   1024,   16),
    GPUCAPS__P(0x67a1, "FirePro W8100",        40,  824,    320,   1024,    8),
    GPUCAPS__P(0x67b0, "R9 290X",              44, 1000,    320,   1024,    4),
    GPUCAPS__P(0x67b0, "R9 390X",              44, 1050,    384,   1024,    8),
    GPUCAPS__P(0x67b1, "R9 290",               40,  947,    320,   1024,    4),
    GPUCAPS__P(0x67b1, "R9 390",               40, 1000,    384,   1024,    8),
    GPUCAPS__P(0x67c4, "Pro WX 7100",          36, 1243,    224,   2048,    8),
    GPUCAPS__P(0x67c4, "Pro WX 7100 laptop",   36, 1243,    160,   2048,    8),
    GPUCAPS__P(0x67c7, "Pro WX 5100",          28, 1086,    160,   2048,    8),
    GPUCAPS__P(0x67df, "RX 580",               36, 1340,    256,   2048,    8),
    GPUCAPS__P(0x67df, "RX 570",               32, 1244,    224,   2048,    4),
    GPUCAPS__P(0x67df, "RX 480",               36, 1266,    256,   2048,    8),
    GPUCAPS__P(0x67df, "RX 470",               32, 1206,  211.2,   2048,    4),
    GPUCAPS__P(0x67df, "RX 590",               36, 1545,    256,   2048,    8),
    GPUCAPS__P(0x67df, "Pro 580",              36, 1200,    217,   2048,    8),
    GPUCAPS__P(0x67df, "Pro 580X",             36, 1200,  218.9,   2048,    8),
    GPUCAPS__P(0x67df, "Pro 575",              32, 1096,    217,   2048,    4),
    GPUCAPS__P(0x67df, "Pro 570",              28, 1105,    217,   2048,    4),
    GPUCAPS__P(0x67e3, "Pro WX 4100",          16, 1201,     96,   1024,    4),
    GPUCAPS__P(0x67e8, "E9260",                14, 1053,    112,   1024,    4),
    GPUCAPS__P(0x67ef, "RX 560",               16, 1275,    112,   1024,    4),
    GPUCAPS__P(0x67ef, "RX 460",               14, 1200,    112,   1024,    2),
    GPUCAPS__P(0x67ef, "RX 460",               16, 1200,    112,   1024,    2),
    GPUCAPS__P(0x67ef, "RX 560D",              14, 1175,     96,   1024,    4),
    GPUCAPS__P(0x67ef, "Pro 450",              10,  800,   81.3,   1024,    2),
    GPUCAPS__P(0x67ef, "Pro 455",              12,  855,   81.3,   1024,    2),
    GPUCAPS__P(0x67ef, "Pro 460",              16,  907,   81.3,   1024,    4),
    GPUCAPS__P(0x67ef, "Pro 555",              12,  850,   81.6,   1024,    2),
    GPUCAPS__P(0x67ef, "Pro 555X",             12,  907,   94.1,   1024,    4),
    GPUCAPS__P(0x67ef, "Pro 560",              16,  907,   81.3,   1024,    4),
    GPUCAPS__P(0x67ef, "Pro 560X",             16, 1004,   94.1,   1024,    4),
    GPUCAPS__P(0x67ef, "RX 560",               14, 1175,    112,   1024,    4),
    GPUCAPS__P(0x67ef, "RX 560X",              16, 1275,    112,   1024,    4),
    GPUCAPS__P(0x67ff, "RX 560",               16, 1275,    112,   1024,    4),
    GPUCAPS__P(0x67ff, "RX 560",               14, 1175,    112,   1024,    4),
    GPUCAPS__P(0x67ff, "RX 550",               10, 1071,     96,   1024,    2),
    GPUCAPS__P(0x6800, "HD 7970M",             20,  850,  153.6,    512,    2),
    GPUCAPS__P(0x6801, "HD 8970M",             20,  900,  153.6,    512,    4),
    GPUCAPS__P(0x6808, "FirePro W7000",        20,  950,  153.6,    512,    4),
    GPUCAPS__P(0x6810, "R9 270X",              20, 1050,  179.2,    512,    2),
    GPUCAPS__P(0x6810, "R9 370X",              20, 1030,  179.2,    512,    2),
    GPUCAPS__P(0x6810, "FirePro D300",         20,  850,  162.6,    512,    2),
    GPUCAPS__P(0x6811, "R7 370",               16,  975,  179.2,    512,    2),
    GPUCAPS__P(0x6811, "R9 270",               20,  925,  179.2,    512,    2),
    GPUCAPS__P(0x6818, "HD 7870",              20, 1000,  153.6,    512,    2),
    GPUCAPS__P(0x6819, "HD 7850",              16,  860,  153.6,    512,    2),
    GPUCAPS__P(0x6819, "R7 265",               16,  925,  179.2,    512,    2),
    GPUCAPS__P(0x6819, "R9 270",               16,  925,  153.6,    512,    2),
    GPUCAPS__P(0x6820, "R9 M275X",             10,  925,     72,    256,    2),
    GPUCAPS__P(0x6820, "R9 M375",              10, 1015,   28.8,    256,    2),
    GPUCAPS__P(0x6820, "R9 M375X",             10, 1015,     72,    256,    2),
    GPUCAPS__P(0x6821, "HD 8870M",             10,  775,     72,    256,    2),
    GPUCAPS__P(0x6821, "R7 M380",              10,  915,     32,    256,    4),
    GPUCAPS__P(0x6823, "HD 8850M",             10,  625,     64,    256,    2),
    GPUCAPS__P(0x6823, "R9 M265X",             10,  625,     64,    256,    2),
    GPUCAPS__P(0x682b, "HD 8830M",             10,  625,     32,    256,    2),
    GPUCAPS__P(0x682b, "R7 250",                6, 1050,   73.6,    256,    1),
    GPUCAPS__P(0x682b, "R7 250 oem",            6, 1050,     32,    256,    2),
    GPUCAPS__P(0x682b, "R7 M465X",              8,  925,     72,    256,    2),
    GPUCAPS__P(0x682b, "R9 M360",               8,  925,     72,    256,    4),
    GPUCAPS__P(0x682c, "FirePro W4100",         8,  630,     64,    256,    2),
    GPUCAPS__P(0x682f, "HD 7730M",              8,  675,   28.8,    256,    2),
    GPUCAPS__P(0x6837, "HD 7730",               6,  800,     72,    256,    1),
    GPUCAPS__P(0x6837, "HD 8730 oem",           6,  800,     72,    256,    1),
    GPUCAPS__P(0x683d, "HD 7770",              10, 1000,     72,    256,    1),
    GPUCAPS__P(0x683d, "R7 250X",              10,  950,     72,    256,    1),
    GPUCAPS__P(0x683f, "HD 7750",               8,  800,     72,    256,    1),
    GPUCAPS__P(0x683f, "HD 8740 oem",           8,  800,     72,    256,    1),
    GPUCAPS__P(0x683f, "R7 250E",               8,  800,     72,    256,    1),
    GPUCAPS__P(0x6861, "Pro WX 9100",          64, 1500,  483.8,   4096,   16),
    GPUCAPS__P(0x6863, "Vega Frontier",        64, 1600,  483.8,   4096,   16),
    GPUCAPS__P(0x6867, "Pro Vega 56",          56, 1250,  402.4,   4096,    8),
    GPUCAPS__P(0x6869, "Pro Vega 48",          48, 1200,  402.4,   4096,    8),
    GPUCAPS__P(0x686b, "Pro Vega 64X",         64, 1468,    512,   4096,   16),
    GPUCAPS__P(0x686c, "MI25",                 64, 1500,  436.2,   4096,   16),
    GPUCAPS__P(0x686c, "Pro V340",             56, 1500,  483.8,   4096,   16),
    GPUCAPS__P(0x686c, "Pro V340",             56, 1500,  483.8,   4096,    8),
    GPUCAPS__P(0x687f, "RX Vega 56",           56, 1471,  409.6,   4096,    8),
    GPUCAPS__P(0x687f, "RX Vega 64",           64, 1546,  483.8,   4096,    8),
    GPUCAPS__P(0x6900, "R7 M340",               5, 1021,     16,    128,    4),
    GPUCAPS__P(0x6900, "R7 M260",               6,  980,   14.4,    128,    2),
    GPUCAPS__P(0x6900, "R7 M360",               6, 1125,   14.4,    128,    2),
    GPUCAPS__P(0x6900, "R5 M465",               6, 1015,     16,    128,    4),
    GPUCAPS__P(0x6900, "R5 M445",               6,  920,     32,    128,    4),
    GPUCAPS__P(0x6900, "530 laptop",            6, 1021,   14.4,    128,    2),
    GPUCAPS__P(0x6900, "530 laptop",            6,  891,   28.8,    128,    2),
    GPUCAPS__P(0x6901, "R5 M255",               6,  940,     32,    256,    2),
    GPUCAPS__P(0x6920, "R9 M395",              28,  834,  174.7,    512,    2),
    GPUCAPS__P(0x6920, "R9 M395X",             32,  723,    160,    512,    8),
    GPUCAPS__P(0x6920, "R9 M390X",             32,  723,    160,    512,    4),
    GPUCAPS__P(0x6929, "FirePro S7150",        32,  920,    160,    512,    8),
    GPUCAPS__P(0x6929, "FirePro S7100X",       32,  725,    160,    512,    8),
    GPUCAPS__P(0x692b, "FirePro W7100",        28,  920,    160,    512,    8),
    GPUCAPS__P(0x6938, "R9 380X",              32,  970,  182.4,    512,    4),
    GPUCAPS__P(0x6938, "R9 M295X",             32,  723,    160,    512,    4),
    GPUCAPS__P(0x6939, "R9 285",               28,  918,    176,    512,    2),
    GPUCAPS__P(0x6939, "R9 380",               28,  970,    176,    512,    2),
    GPUCAPS__P(0x6939, "R9 380 oem",           28,  918,    176,    512,    4),
    GPUCAPS__P(0x694c, "RX Vega M GH",         24, 1190,  204.8,   1024,    4),
    GPUCAPS__P(0x694e, "RX Vega M GL",         20, 1011,  179.2,   1024,    4),
    GPUCAPS__P(0x6981, "Pro WX 3200",          10, 1295,     96,    512,    4),
    GPUCAPS__P(0x6985, "Pro WX 3100",           8, 1219,     96,    512,    4),
    GPUCAPS__P(0x6987, "E9171",                 8, 1219,     96,    512,    4),
    GPUCAPS__P(0x6987, "550X",                  8, 1218,    112,    512,    2),
    GPUCAPS__P(0x6987, "550X",                 10, 1071,     48,    256,    4),
    GPUCAPS__P(0x6987, "RX 640 oem",           10, 1295,     96,    512,    4),
    GPUCAPS__P(0x6987, "540X laptop",           8, 1095,     32,    512,    2),
    GPUCAPS__P(0x6987, "540",                   6, 1183,     24,    512,    1),
    GPUCAPS__P(0x6995, "Pro WX 2100",           8, 1219,     48,    256,    2),
    GPUCAPS__P(0x699f, "RX 550",                8, 1183,    112,    512,    2),
    GPUCAPS__P(0x699f, "540",                   6, 1183,     24,    512,    1),
    GPUCAPS__P(0x69af, "Pro Vega 20",          20, 1283,  189.4,   1024,    4),
    GPUCAPS__P(0x69af, "Pro Vega 16",          16, 1190,  307.2,   1024,    4),
    GPUCAPS__P(0x6fdf, "RX 580 2048SP",        32, 1284,    224,   2048,    4),
    GPUCAPS__P(0x6fdf, "RX 590 GME",           36, 1420,    256,   2048,    8),
    GPUCAPS__P(0x7300, "R9 Fury",              56, 1000,    512,   2048,    4),
    GPUCAPS__P(0x7300, "R9 Fury X",            64, 1050,    512,   2048,    4),
    GPUCAPS__P(0x7300, "R9 Nano",              64, 1000,    512,   2048,    4),
    GPUCAPS__P(0x7300, "Pro Duo",              64, 1000,    512,   2048,    4),
    GPUCAPS__P(0x7310, "Pro W5700X",           40, 2040,    448,   4096,   16),
    GPUCAPS__P(0x7312, "Pro W5700",            36, 1880,    448,   4096,    8),
    GPUCAPS__P(0x7319, "Pro 5700 XT",          40, 1499,    384,   4096,   16),
    GPUCAPS__P(0x731f, "RX 5700 XT",           40, 1905,    448,   4096,    8),
    GPUCAPS__P(0x731f, "RX 5700",              36, 1725,    448,   4096,    8),
    GPUCAPS__P(0x731f, "RX 5600 XT",           36, 1560,    288,   3072,    6),
    GPUCAPS__P(0x731f, "RX 5700 XT 50th",      40, 1980,    448,   4096,    8),
    GPUCAPS__P(0x731f, "RX 5600M",             36, 1265,    288,   3072,    6),
    GPUCAPS__P(0x731f, "RX 5700M",             36, 1720,    384,   4096,    8),
    GPUCAPS__P(0x731f, "RX 5600 oem",          32, 1560,    288,   3072,    6),
    GPUCAPS__P(0x7340, "RX 5500 XT",           22, 1845,    224,   2048,    4),
    GPUCAPS__P(0x7340, "RX 5500 oem",          22, 1845,    224,   2048,    4),
    GPUCAPS__P(0x7340, "RX 5500M",             22, 1645,    224,   2048,    4),
    GPUCAPS__P(0x7340, "Pro W5500X",           24, 1757,    224,   2048,    8),
    GPUCAPS__P(0x7340, "Pro 5500 XT",          24, 1757,    224,   2048,    8),
    GPUCAPS__P(0x7340, "Pro 5300",             20, 1650,    224,   2048,    4),
    GPUCAPS__P(0x7340, "RX 5300M",             22, 1445,    168,   2048,    3),
    GPUCAPS__P(0x7340, "Pro 5300M",            20, 1250,    192,   2048,    4),
    GPUCAPS__P(0x7340, "Pro 5500M",            24, 1450,    192,   2048,    8),
    GPUCAPS__P(0x7340, "RX 5300 oem",          22, 1645,    168,   1536,    3),
    GPUCAPS__P(0x7341, "Pro W5500",            22, 1855,    224,   2048,    8),
    GPUCAPS__P(0x7360, "Pro 5600M",            40, 1144,  394.2,   4096,    8),
    GPUCAPS__P(0x7360, "Pro V520",             36, 1600,    512,   4096,    8),
    GPUCAPS__P(0x7362, "Pro V520",             36, 1600,    512,   4096,    8),
    GPUCAPS__P(0x738c, "MI100",               120, 1502, 1228.8,   8192,   32),
    GPUCAPS__P(0x738e, "MI100",               120, 1502, 1228.8,   8192,   32),
    GPUCAPS__P(0x73a3, "PRO W6800",            60, 2322,    512,   4096,   32),
    GPUCAPS__P(0x73a5, "RX 6950 XT",           80, 2310,    576,   4096,   16),
    GPUCAPS__P(0x73ab, "Pro W6800X",           60, 2087,    512,   4096,   32),
    GPUCAPS__P(0x73af, "RX 6900 XT",           80, 2250,    512,   4096,   16),
    GPUCAPS__P(0x73bf, "RX 6900 XT",           80, 2250,    512,   4096,   16),
    GPUCAPS__P(0x73bf, "RX 6800 XT",           72, 2250,    512,   4096,   16),
    GPUCAPS__P(0x73bf, "RX 6800",              60, 2105,    512,   4096,   16),
    GPUCAPS__P(0x73df, "RX 6700 XT",           40, 2581,    384,   3072,   12),
    GPUCAPS__P(0x73df, "RX 6700",              36, 2450,    320,   3072,   10),
    GPUCAPS__P(0x73df, "RX 6750 XT",           40, 2600,    432,   3072,   12),
    GPUCAPS__P(0x73df, "RX 6800M",             40, 2390,    384,   3072,   12),
    GPUCAPS__P(0x73df, "RX 6700M",             36, 2400,    320,   3072,   10),
    GPUCAPS__P(0x73df, "RX 6750 GRE",          40, 2581,    384,   3072,   12),
    GPUCAPS__P(0x73e3, "PRO W6600",            28, 2580,    224,   2048,    8),
    GPUCAPS__P(0x73ef, "RX 6650 XT",           32, 2635,  280.3,   2048,    8),
    GPUCAPS__P(0x73ef, "RX 6800S",             32, 2100,    256,   2048,    8),
    GPUCAPS__P(0x73ef, "RX 6700S",             28, 2000,    224,   2048,    8),
    GPUCAPS__P(0x73ef, "RX 6650M",             28, 2416,    224,   2048,    8),
    GPUCAPS__P(0x73ef, "RX 6650M XT",          32, 2416,    256,   2048,    8),
    GPUCAPS__P(0x73ff, "RX 6600 XT",           32, 2589,    256,   2048,    8),
    GPUCAPS__P(0x73ff, "RX 6600",              28, 2491,    224,   2048,    8),
    GPUCAPS__P(0x73ff, "RX 6600M",             28, 2416,    224,   2048,    8),
    GPUCAPS__P(0x73ff, "RX 6600 LE",           28, 2495,    224,   2048,    8),
    GPUCAPS__P(0x73ff, "RX 6600S",             28, 2000,    224,   2048,    4),
    GPUCAPS__P(0x73ff, "RX 6750 GRE",          36, 2450,    320,   3072,   10),
    GPUCAPS__P(0x7408, "MI250X",              110, 1700, 1638.4,   8192,   64),
    GPUCAPS__P(0x740c, "MI250X",              110, 1700, 1638.4,   8192,   64),
    GPUCAPS__P(0x740c, "MI250",               104, 1700, 1638.4,   8192,   64),
    GPUCAPS__P(0x740f, "MI210",               104, 1700, 1638.4,   8192,   64),
    GPUCAPS__P(0x7422, "PRO W6400",            12, 2321,    128,   1024,    4),
    GPUCAPS__P(0x743f, "RX 6500 XT",           16, 2815,  143.9,   1024,    4),
    GPUCAPS__P(0x743f, "RX 6500M",             16, 2400,    144,   1024,    4),
    GPUCAPS__P(0x743f, "RX 6400",              12, 2321,    128,   1024,    4),
    GPUCAPS__P(0x743f, "RX 6450M",             12, 2460,    128,   1024,    4),
    GPUCAPS__P(0x743f, "RX 6550M",             16, 2840,    144,   1024,    4),
    GPUCAPS__P(0x7448, "PRO W7900",            96, 2495,    864,   6144,   48),
    GPUCAPS__P(0x744b, "PRO W7900D",           96, 2156,    864,   6144,   48),
    GPUCAPS__P(0x744c, "RX 7900 XTX",          96, 2498,    960,   6144,   24),
    GPUCAPS__P(0x744c, "RX 7900 XT",           84, 2394,    800,   6144,   20),
    GPUCAPS__P(0x744c, "RX 7900 GRE",          80, 2245,    576,   6144,   16),
    GPUCAPS__P(0x744c, "RX 7900M",             72, 2090,    576,   6144,   16),
    GPUCAPS__P(0x745e, "PRO W7800",            70, 2525,    576,   6144,   32),
    GPUCAPS__P(0x7460, "PRO V710",             54, 2000,    504,   4096,   28),
    GPUCAPS__P(0x7461, "PRO V710",             54, 2000,    504,   4096,   28),
    GPUCAPS__P(0x747e, "RX 7800 XT",           60, 2430,  624.1,   4096,   16),
    GPUCAPS__P(0x747e, "RX 7800M",             60, 2335,    432,   4096,   12),
    GPUCAPS__P(0x747e, "RX 7700",              40, 2600,  622.1,   4096,   16),
    GPUCAPS__P(0x747e, "RX 7700 XT",           54, 2544,    432,   4096,   12),
    GPUCAPS__P(0x7480, "RX 7600",              32, 2655,    288,   2048,    8),
    GPUCAPS__P(0x7480, "RX 7600 XT",           32, 2755,    288,   2048,   16),
    GPUCAPS__P(0x7480, "PRO W7600",            32, 2440,    288,   2048,    8),
    GPUCAPS__P(0x7480, "RX 7700S",             32, 2500,    288,   2048,    8),
    GPUCAPS__P(0x7480, "RX 7650 GRE",          32, 2695,    288,   2048,    8),
    GPUCAPS__P(0x7480, "RX 7600S",             28, 2200,    256,   2048,    8),
    GPUCAPS__P(0x7480, "RX 7600M XT",          32, 2469,    288,   2048,    8),
    GPUCAPS__P(0x7499, "RX 7400",              28, 2300,    288,   2048,    8),
    GPUCAPS__P(0x74a0, "MI300A",              228, 2100,      0,  24576,  128),
    GPUCAPS__P(0x74a1, "MI300X",              304, 2100,   5300,  32768,  192),
    GPUCAPS__P(0x74a2, "MI308X",                0, 2100,      0,  16384,  192),
    GPUCAPS__P(0x74a5, "MI325X",              304, 2100,   6000,  32768,  256),
    GPUCAPS__P(0x74a8, "MI308X",                0, 2100,      0,  16384,  192),
    GPUCAPS__P(0x74a9, "MI300X",              304, 2100,   5300,  32768,  192),
    GPUCAPS__P(0x74b5, "MI300X",              304, 2100,   5300,  32768,  192),
    GPUCAPS__P(0x74b6, "MI308X",                0, 2100,      0,  16384,  192),
    GPUCAPS__P(0x74b9, "MI325X",              304, 2100,   6000,  32768,  256),
    GPUCAPS__P(0x74bd, "MI300X",              304, 2100,   5300,  32768,  192),
    GPUCAPS__P(0x7550, "RX 9070 XT",           64, 2970,  644.6,   8192,   16),
    GPUCAPS__P(0x7550, "RX 9070 GRE",          48, 2790,    432,   6144,   12),
    GPUCAPS__P(0x7550, "RX 9070 GRE",          48, 2790,    576,   6144,   16),
    GPUCAPS__P(0x7550, "RX 9070",              56, 2520,  644.6,   8192,   16),
    GPUCAPS__P(0x7551, "AI PRO R9700",         64, 2920,  644.6,   8192,   32),
    GPUCAPS__P(0x7551, "AI PRO 9600D",         48, 2020,    576,   8192,   32),
    GPUCAPS__P(0x7590, "RX 9060 XT",           32, 3130,    320,   4096,   16),
    GPUCAPS__P(0x7590, "RX 9060 XT",           32, 3130,    320,   4096,    8),
    GPUCAPS__P(0x7590, "RX 9060",              28, 2990,    320,   4096,    8),
    GPUCAPS__P(0x75a0, "MI350X",              256, 2200,   8000,  32768,  288),
    GPUCAPS__P(0x75a1, "MI355X",              256, 2400,   8000,  32768,  288),
    GPUCAPS__P(0x75a3, "MI355X",              256, 2400,   8000,  32768,  288),
    GPUCAPS__P(0x75b0, "MI350X",              256, 2200,   8000,  32768,  288),
    GPUCAPS__P(0x75b3, "MI355X",              256, 2400,   8000,  32768,  288),
    GPUCAPS__P(0x9830, "HD 8400",               2,  600,      0,      0,    0),
    GPUCAPS__P(0x9836, "HD 8280",               2,  450,      0,      0,    0),
    GPUCAPS__P(0x9837, "HD 8280E",              2,  450,      0,      0,    0),
    GPUCAPS__P(0x9850, "R3",                    2,  600,      0,      0,    0),
    GPUCAPS__P(0x9851, "R4",                    2,  800,      0,      0,    0),
    GPUCAPS__P(0x9851, "R5",                    2,  800,      0,      0,    0),
    GPUCAPS__P(0x9853, "R1E",                   1,  497,      0,      0,    0),
    GPUCAPS__P(0x9874, "R7",                    8,  800,      0,      0,    0),
    GPUCAPS__P(0x9874, "R7",                    6,  758,      0,      0,    0),
    GPUCAPS__P(0x9874, "R6",                    6,  720,      0,      0,    0),
    GPUCAPS__P(0x9874, "R5",                    6,  720,      0,      0,    0),
    GPUCAPS__P(0x9874, "R5",                    4,  800,      0,      0,    0),
    GPUCAPS__P(0x98e4, "R5",                    3,  847,      0,      0,    0),
    GPUCAPS__P(0x98e4, "R4",                    3,  655,      0,      0,    0),
    GPUCAPS__P(0x98e4, "R3",                    2,  655,      0,      0,    0),
    GPUCAPS__P(0x98e4, "R2",                    2,  600,      0,      0,    0),
};
static const gpucaps__Product gpucaps__intel_products[] = {
    GPUCAPS__P(0x0152, "HD 2500",               6, 1050,      0,      0,    0),
    GPUCAPS__P(0x0156, "HD 2500",               6, 1050,      0,      0,    0),
    GPUCAPS__P(0x015a, "HD 2500",               6, 1050,      0,      0,    0),
    GPUCAPS__P(0x0162, "HD 4000",              16, 1050,      0,      0,    0),
    GPUCAPS__P(0x0166, "HD 4000",              16, 1050,      0,      0,    0),
    GPUCAPS__P(0x016a, "HD P4000",             16, 1250,      0,      0,    0),
    GPUCAPS__P(0x0402, "HD",                   10, 1000,      0,      0,    0),
    GPUCAPS__P(0x0412, "HD 4600",              20, 1100,      0,      0,    0),
    GPUCAPS__P(0x0416, "HD 4600",              20, 1100,      0,      0,    0),
    GPUCAPS__P(0x041a, "HD P4600",             20, 1200,      0,      0,    0),
    GPUCAPS__P(0x041e, "HD 4400",              20, 1150,      0,      0,    0),
    GPUCAPS__P(0x0a06, "HD",                   10, 1000,      0,      0,    0),
    GPUCAPS__P(0x0a16, "HD 4400",              20, 1150,      0,      0,    0),
    GPUCAPS__P(0x0a1e, "HD 4200",              20,  850,      0,      0,    0),
    GPUCAPS__P(0x0a26, "HD 5000",              40, 1000,      0,      0,    0),
    GPUCAPS__P(0x0a2e, "Iris 5100",            40, 1100,      0,      0,    0),
    GPUCAPS__P(0x0d22, "Iris Pro 5200",        40, 1150,      0,      0,    0),
    GPUCAPS__P(0x0d26, "Iris Pro 5200",        40, 1200,      0,      0,    0),
    GPUCAPS__P(0x0f31, "HD",                    4,  646,      0,      0,    0),
    GPUCAPS__P(0x1606, "HD",                   12,  800,      0,      0,    0),
    GPUCAPS__P(0x1612, "HD 5600",              24, 1050,      0,      0,    0),
    GPUCAPS__P(0x1616, "HD 5500",              24,  850,      0,      0,    0),
    GPUCAPS__P(0x161e, "HD 5300",              24,  800,      0,      0,    0),
    GPUCAPS__P(0x1622, "Iris Pro 6200",        48, 1100,      0,      0,    0),
    GPUCAPS__P(0x1626, "HD 6000",              48,  950,      0,      0,    0),
    GPUCAPS__P(0x162b, "Iris 6100",            48, 1000,      0,      0,    0),
    GPUCAPS__P(0x1902, "HD 510",               12,  950,      0,      0,    0),
    GPUCAPS__P(0x1906, "HD 510",               12,  950,      0,      0,    0),
    GPUCAPS__P(0x1912, "HD 530",               24,  950,      0,      0,    0),
    GPUCAPS__P(0x1916, "HD 520",               24,  900,      0,      0,    0),
    GPUCAPS__P(0x191b, "HD 530",               24,  950,      0,      0,    0),
    GPUCAPS__P(0x191d, "HD P530",              24, 1000,      0,      0,    0),
    GPUCAPS__P(0x191e, "HD 515",               24,  800,      0,      0,    0),
    GPUCAPS__P(0x1921, "HD 520",               24,  900,      0,      0,    0),
    GPUCAPS__P(0x1926, "Iris 540",             48, 1000,      0,      0,    0),
    GPUCAPS__P(0x1927, "Iris 550",             48, 1000,      0,      0,    0),
    GPUCAPS__P(0x193b, "Iris Pro 580",         72,  950,      0,      0,    0),
    GPUCAPS__P(0x22b0, "HD 400",               12,  600,      0,      0,    0),
    GPUCAPS__P(0x22b0, "HD 405",               16,  700,      0,      0,    0),
    GPUCAPS__P(0x22b1, "HD 400",               12,  600,      0,      0,    0),
    GPUCAPS__P(0x22b1, "HD 405",               16,  700,      0,      0,    0),
    GPUCAPS__P(0x3184, "UHD 605",              18,  750,      0,      0,    0),
    GPUCAPS__P(0x3185, "UHD 600",              12,  650,      0,      0,    0),
    GPUCAPS__P(0x3e90, "UHD 610",              12, 1050,      0,      0,    0),
    GPUCAPS__P(0x3e91, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3e92, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3e93, "UHD 610",              12, 1050,      0,      0,    0),
    GPUCAPS__P(0x3e94, "UHD P630",             24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3e96, "UHD P630",             24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3e98, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3e9b, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x3ea0, "UHD 620",              24, 1000,      0,      0,    0),
    GPUCAPS__P(0x3ea1, "UHD 610",              12, 1050,      0,      0,    0),
    GPUCAPS__P(0x3ea5, "Iris Plus 655",        48, 1050,      0,      0,    0),
    GPUCAPS__P(0x3ea6, "Iris Plus 645",        48, 1050,      0,      0,    0),
    GPUCAPS__P(0x3ea9, "UHD",                  24, 1100,      0,      0,    0),
    GPUCAPS__P(0x4555, "UHD",                  16,  750,      0,      0,    0),
    GPUCAPS__P(0x4571, "UHD",                  32,  900,      0,      0,    0),
    GPUCAPS__P(0x4626, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0x4626, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0x4628, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0x4628, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0x4680, "UHD 770",              32, 1550,      0,      0,    0),
    GPUCAPS__P(0x4682, "UHD 730",              24, 1550,      0,      0,    0),
    GPUCAPS__P(0x4688, "UHD",                  32, 1550,      0,      0,    0),
    GPUCAPS__P(0x468b, "UHD",                  16, 1400,      0,      0,    0),
    GPUCAPS__P(0x4690, "UHD 770",              32, 1550,      0,      0,    0),
    GPUCAPS__P(0x4692, "UHD 730",              24, 1550,      0,      0,    0),
    GPUCAPS__P(0x4693, "UHD 710",              16, 1300,      0,      0,    0),
    GPUCAPS__P(0x46a3, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0x46a3, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0x46a6, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0x46a6, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0x46a8, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0x46a8, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0x46aa, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0x46aa, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0x46b3, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0x46b3, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0x46d0, "UHD",                  32, 1250,      0,      0,    0),
    GPUCAPS__P(0x46d1, "UHD",                  24,  750,      0,      0,    0),
    GPUCAPS__P(0x46d2, "UHD",                  16,  750,      0,      0,    0),
    GPUCAPS__P(0x46d3, "UHD",                  32, 1250,      0,      0,    0),
    GPUCAPS__P(0x46d4, "UHD",                  24,  750,      0,      0,    0),
    GPUCAPS__P(0x4905, "Iris Xe MAX",          96, 1650,   68.3,   1024,    4),
    GPUCAPS__P(0x4c8a, "UHD 750",              32, 1300,      0,      0,    0),
    GPUCAPS__P(0x4c8b, "UHD 730",              24, 1300,      0,      0,    0),
    GPUCAPS__P(0x4e55, "UHD",                  16,  750,      0,      0,    0),
    GPUCAPS__P(0x4e61, "UHD",                  24,  800,      0,      0,    0),
    GPUCAPS__P(0x4e71, "UHD",                  32,  900,      0,      0,    0),
    GPUCAPS__P(0x5690, "Arc A770M",            32, 2050,    512,  16384,   16),
    GPUCAPS__P(0x5691, "Arc A730M",            24, 2050,    336,  12288,   12),
    GPUCAPS__P(0x5692, "Arc A550M",            16, 2050,    224,   8192,    8),
    GPUCAPS__P(0x5693, "Arc A370M",             8, 2050,    112,   4096,    4),
    GPUCAPS__P(0x5694, "Arc A350M",             6, 2200,    112,   4096,    4),
    GPUCAPS__P(0x5696, "Arc A570M",            16, 1300,    224,   8192,    8),
    GPUCAPS__P(0x5697, "Arc A530M",            12, 1300,    224,   8192,    8),
    GPUCAPS__P(0x56a0, "Arc A770",             32, 2400,    560,  16384,   16),
    GPUCAPS__P(0x56a0, "Arc A770",             32, 2400,    512,  16384,    8),
    GPUCAPS__P(0x56a1, "Arc A750",             28, 2400,    512,  16384,    8),
    GPUCAPS__P(0x56a2, "Arc A580",             24, 2000,    512,   8192,    8),
    GPUCAPS__P(0x56a5, "Arc A380",              8, 2050,    186,   4096,    6),
    GPUCAPS__P(0x56a6, "Arc A310",              6, 1750,    124,   4096,    4),
    GPUCAPS__P(0x56b1, "Arc Pro A40",           8, 1700,    192,   4096,    6),
    GPUCAPS__P(0x56b1, "Arc Pro A50",           8, 2350,    192,   4096,    6),
    GPUCAPS__P(0x56b3, "Arc Pro A60",          16, 2050,    384,  12288,   12),
    GPUCAPS__P(0x56c1, "Flex 140",              8, 1950,    186,   4096,    6),
    GPUCAPS__P(0x5902, "HD 610",               12, 1050,      0,      0,    0),
    GPUCAPS__P(0x5906, "HD 610",               12, 1050,      0,      0,    0),
    GPUCAPS__P(0x5912, "HD 630",               24, 1000,      0,      0,    0),
    GPUCAPS__P(0x5916, "HD 620",               24, 1000,      0,      0,    0),
    GPUCAPS__P(0x5917, "UHD 620",              24, 1000,      0,      0,    0),
    GPUCAPS__P(0x591b, "HD 630",               24, 1000,      0,      0,    0),
    GPUCAPS__P(0x591c, "UHD 615",              24,  900,      0,      0,    0),
    GPUCAPS__P(0x591d, "HD P630",              24, 1100,      0,      0,    0),
    GPUCAPS__P(0x591e, "HD 615",               24,  850,      0,      0,    0),
    GPUCAPS__P(0x5921, "HD 620",               24, 1000,      0,      0,    0),
    GPUCAPS__P(0x5926, "Iris Plus 640",        48, 1100,      0,      0,    0),
    GPUCAPS__P(0x5927, "Iris Plus 650",        48, 1150,      0,      0,    0),
    GPUCAPS__P(0x5a84, "HD 505",               18,  650,      0,      0,    0),
    GPUCAPS__P(0x5a85, "HD 500",               12,  650,      0,      0,    0),
    GPUCAPS__P(0x64a0, "Arc 130V",              7, 1850,      0,   4096,    0),
    GPUCAPS__P(0x64a0, "Arc 140V",              8, 1950,      0,   4096,    0),
    GPUCAPS__P(0x7d41, "Xe-LPG",                4, 1950,      0,      0,    0),
    GPUCAPS__P(0x7d41, "Xe-LPG",                3, 1800,      0,      0,    0),
    GPUCAPS__P(0x7d45, "Xe-LPG",                4, 1950,      0,      0,    0),
    GPUCAPS__P(0x7d45, "Xe-LPG",                3, 1800,      0,      0,    0),
    GPUCAPS__P(0x7d51, "Arc 130T",              7, 2200,      0,   4096,    0),
    GPUCAPS__P(0x7d51, "Arc 140T",              8, 2350,      0,   4096,    0),
    GPUCAPS__P(0x7d55, "Arc",                   8, 2250,      0,      0,    0),
    GPUCAPS__P(0x7d55, "Arc",                   7, 2200,      0,      0,    0),
    GPUCAPS__P(0x7d67, "Xe-LPG",                4, 1900,      0,      0,    0),
    GPUCAPS__P(0x7d67, "Xe-LPG",                2, 1950,      0,      0,    0),
    GPUCAPS__P(0x7dd5, "Xe-LPG",                7, 2200,      0,      0,    0),
    GPUCAPS__P(0x7dd5, "Xe-LPG",                8, 2250,      0,      0,    0),
    GPUCAPS__P(0x87c0, "UHD 617",              24, 1050,      0,      0,    0),
    GPUCAPS__P(0x87ca, "UHD",                  24, 1000,      0,      0,    0),
    GPUCAPS__P(0x8a51, "Iris Plus",            64, 1050,      0,      0,    0),
    GPUCAPS__P(0x8a52, "Iris Plus",            64, 1050,      0,      0,    0),
    GPUCAPS__P(0x8a53, "Iris Plus",            64, 1050,      0,      0,    0),
    GPUCAPS__P(0x8a56, "UHD",                  32,  900,      0,      0,    0),
    GPUCAPS__P(0x8a58, "UHD",                  32,  900,      0,      0,    0),
    GPUCAPS__P(0x8a5a, "Iris Plus",            48, 1050,      0,      0,    0),
    GPUCAPS__P(0x8a5c, "Iris Plus",            48, 1050,      0,      0,    0),
    GPUCAPS__P(0x9a40, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0x9a40, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0x9a49, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0x9a49, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0x9a60, "UHD",                  32, 1350,      0,      0,    0),
    GPUCAPS__P(0x9a68, "UHD",                  16, 1450,      0,      0,    0),
    GPUCAPS__P(0x9a70, "UHD",                  32, 1350,      0,      0,    0),
    GPUCAPS__P(0x9a78, "UHD",                  48, 1250,      0,      0,    0),
    GPUCAPS__P(0x9b21, "UHD",                  12,  950,      0,      0,    0),
    GPUCAPS__P(0x9b41, "UHD",                  24, 1100,      0,      0,    0),
    GPUCAPS__P(0x9ba4, "UHD",                  12,  950,      0,      0,    0),
    GPUCAPS__P(0x9ba8, "UHD 610",              12, 1050,      0,      0,    0),
    GPUCAPS__P(0x9baa, "UHD",                  12,  950,      0,      0,    0),
    GPUCAPS__P(0x9bac, "UHD",                  12,  950,      0,      0,    0),
    GPUCAPS__P(0x9bc4, "UHD",                  24, 1150,      0,      0,    0),
    GPUCAPS__P(0x9bc5, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x9bc6, "UHD P630",             24, 1200,      0,      0,    0),
    GPUCAPS__P(0x9bc8, "UHD 630",              24, 1200,      0,      0,    0),
    GPUCAPS__P(0x9bca, "UHD",                  24, 1100,      0,      0,    0),
    GPUCAPS__P(0x9bcc, "UHD",                  24, 1100,      0,      0,    0),
    GPUCAPS__P(0x9bf6, "UHD P630",             24, 1200,      0,      0,    0),
    GPUCAPS__P(0xa720, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa720, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa721, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa721, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa780, "UHD 770",              32, 1550,      0,      0,    0),
    GPUCAPS__P(0xa782, "UHD 730",              24, 1550,      0,      0,    0),
    GPUCAPS__P(0xa788, "UHD",                  32, 1550,      0,      0,    0),
    GPUCAPS__P(0xa78b, "UHD",                  16, 1400,      0,      0,    0),
    GPUCAPS__P(0xa7a0, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0xa7a0, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0xa7a1, "Iris Xe",              96, 1300,      0,      0,    0),
    GPUCAPS__P(0xa7a1, "Iris Xe",              80, 1300,      0,      0,    0),
    GPUCAPS__P(0xa7a8, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7a8, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa7a9, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7a9, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa7aa, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7aa, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa7ab, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7ab, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa7ac, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7ac, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xa7ad, "UHD",                  48, 1200,      0,      0,    0),
    GPUCAPS__P(0xa7ad, "UHD",                  64, 1250,      0,      0,    0),
    GPUCAPS__P(0xe209, "Arc B580",             20, 2670,    456,  18432,   12),
    GPUCAPS__P(0xe20b, "Arc B580",             20, 2670,    456,  18432,   12),
    GPUCAPS__P(0xe20c, "Arc B570",             18, 2500,    380,  18432,   10),
    GPUCAPS__P(0xe211, "Arc Pro B60",          20, 2400,    456,      0,   24),
    GPUCAPS__P(0xe212, "Arc Pro B50",          16, 2600,    224,      0,   16),
};
static const gpucaps__Product gpucaps__apple_products[] = {
    GPUCAPS__P(0x0000, "M1",                    8, 1278,  68.25,    768,    0),
    GPUCAPS__P(0x0000, "M1",                    7, 1278,  68.25,    768,    0),
    GPUCAPS__P(0x0000, "M1 Max",               32, 1296,    400,    512,    0),
    GPUCAPS__P(0x0000, "M1 Max",               24, 1296,    400,    512,    0),
    GPUCAPS__P(0x0000, "M1 Pro",               16, 1296,    200,    256,    0),
    GPUCAPS__P(0x0000, "M1 Pro",               14, 1296,    200,    256,    0),
    GPUCAPS__P(0x0000, "M1 Ultra",             64, 1296,    800,   1024,    0),
    GPUCAPS__P(0x0000, "M1 Ultra",             48, 1296,    800,   1024,    0),
    GPUCAPS__P(0x0000, "M2",                   10, 1398,    100,      0,    0),
    GPUCAPS__P(0x0000, "M2",                    8, 1398,    100,      0,    0),
    GPUCAPS__P(0x0000, "M2 Max",               38, 1398,    400,      0,    0),
    GPUCAPS__P(0x0000, "M2 Max",               30, 1398,    400,      0,    0),
    GPUCAPS__P(0x0000, "M2 Pro",               19, 1398,    200,      0,    0),
    GPUCAPS__P(0x0000, "M2 Pro",               16, 1398,    200,      0,    0),
    GPUCAPS__P(0x0000, "M2 Ultra",             76, 1398,    800,      0,    0),
    GPUCAPS__P(0x0000, "M2 Ultra",             60, 1398,    800,      0,    0),
    GPUCAPS__P(0x0000, "M3",                   10,    0,    100,      0,    0),
    GPUCAPS__P(0x0000, "M3",                    8,    0,    100,      0,    0),
    GPUCAPS__P(0x0000, "M3 Max",               40,    0,    400,      0,    0),
    GPUCAPS__P(0x0000, "M3 Max",               30,    0,    300,      0,    0),
    GPUCAPS__P(0x0000, "M3 Pro",               18,    0,    150,      0,    0),
    GPUCAPS__P(0x0000, "M3 Pro",               14,    0,    150,      0,    0),
    GPUCAPS__P(0x0000, "M3 Ultra",             80,    0,    819,      0,    0),
    GPUCAPS__P(0x0000, "M3 Ultra",             60,    0,    819,      0,    0),
    GPUCAPS__P(0x0000, "M4",                   10, 1578,    120,      0,    0),
    GPUCAPS__P(0x0000, "M4",                    8, 1578,    120,      0,    0),
    GPUCAPS__P(0x0000, "M4 Max",               40, 1578,    546,      0,    0),
    GPUCAPS__P(0x0000, "M4 Max",               32, 1578,    410,      0,    0),
    GPUCAPS__P(0x0000, "M4 Pro",               20, 1578,    273,      0,    0),
    GPUCAPS__P(0x0000, "M4 Pro",               16, 1578,    273,      0,    0),
    GPUCAPS__P(0x0000, "M5",                   10, 1578,    153,      0,    0),
};
#endif
/* clang-format on */

/* ==== [HEAPS] =======================================================================================================
   Memory types say which heaps are local, since some drivers forget the heaps' own flags. */

enum {
    GPUCAPS__LOCAL = GPUCAPS__VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT,
    GPUCAPS__VISIBLE = GPUCAPS__VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT,
    GPUCAPS__COHERENT = GPUCAPS__VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
    GPUCAPS__CACHED = GPUCAPS__VK_MEMORY_PROPERTY_HOST_CACHED_BIT
};

/* A heap's size, or 0 if there is no such heap or its entry is garbage: drivers have claimed 70 TB and 2^64, and have
   left the size and flags uninitialised. */
GPUCAPS__OUTLINED uint64_t gpucaps__heap_size(const GpuReport *report, uint32_t heap) {
    if (heap >= gpucaps__min32(report->heap_count, GPUCAPS_MAX_HEAPS) || report->heaps[heap].flags >> 16) return 0;
    return report->heaps[heap].size < (uint64_t)32 << 40 ? report->heaps[heap].size : 0;
}

/* Whether a buffer can go in a memory type with no device feature enabled. */
GPUCAPS__OUTLINED bool gpucaps__usable_type(const GpuReport *report, uint32_t index) {
    const GpuMemoryType *type = &report->memory_types[index];
    uint32_t special = GPUCAPS__VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT | GPUCAPS__VK_MEMORY_PROPERTY_PROTECTED_BIT |
                       GPUCAPS__VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD;
    if (index >= report->memory_type_count || type->flags & special) return false;
    if (type->heap >= gpucaps__min32(report->heap_count, GPUCAPS_MAX_HEAPS)) return false;
    return (report->heaps[type->heap].flags & ~3u) != GPUCAPS__VK_MEMORY_HEAP_TILE_MEMORY_BIT_QCOM;
}

/* The set of heaps that have a usable type with all of `flags`. */
GPUCAPS__OUTLINED uint32_t gpucaps__heaps_with(const GpuReport *report, uint32_t flags) {
    uint32_t heaps = 0;
    for (uint32_t i = 0; i < GPUCAPS_MAX_MEMORY_TYPES; i++)
        if (gpucaps__usable_type(report, i) && (report->memory_types[i].flags & flags) == flags)
            heaps |= GPUCAPS__BIT32(report->memory_types[i].heap);
    return heaps;
}

GPUCAPS__OUTLINED uint32_t gpucaps__largest_heap(const GpuReport *report, uint32_t heaps) {
    uint32_t best = GPUCAPS_NO_INDEX;
    for (uint32_t i = 0; i < GPUCAPS_MAX_HEAPS; i++)
        if (GPUCAPS_HAS(heaps, i) && gpucaps__heap_size(report, i) > gpucaps__heap_size(report, best)) best = i;
    return best;
}

static uint64_t gpucaps__total_size(const GpuReport *report, uint32_t heaps) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < GPUCAPS_MAX_HEAPS; i++) total += GPUCAPS_HAS(heaps, i) ? gpucaps__heap_size(report, i) : 0;
    return total;
}

/* What is left in some heaps. A budget can exceed its heap, and usage its budget. */
static GpuFigure gpucaps__unused_memory(const GpuReport *report, uint32_t heaps) {
    GpuSource source = GPUCAPS_SOURCE_VULKAN;
    uint64_t total = 0;
    for (uint32_t i = 0; i < GPUCAPS_MAX_HEAPS; i++) {
        const GpuHeap *heap = &report->heaps[i];
        uint64_t size = GPUCAPS_HAS(heaps, i) ? gpucaps__heap_size(report, i) : 0;
        uint64_t budget = heap->budget ? gpucaps__min64(heap->budget, size) : size / 5 * 4;
        if (size && !heap->budget) source = GPUCAPS_SOURCE_INFERRED;
        total += budget - gpucaps__min64(heap->usage, budget);
    }
    return gpucaps__figure((double)total, source);
}

static void gpucaps__cap_figure(GpuFigure *figure, uint64_t limit) {
    if (figure->value > (double)limit)
        *figure = gpucaps__figure((double)limit, gpucaps__weaker(figure->source, GPUCAPS_SOURCE_NATIVE));
}

/* Heaps in system RAM can add up to more than there is. An AMD APU also has memory that the firmware hides from the
   OS; unless the kernel says how much, its local heaps are taken at their word. A quarter of RAM is left to the OS. */
static void gpucaps__cap_by_ram(GpuInfo *gpu) {
    const GpuNativeReport *native = &gpu->report.native;
    GpuMemory *memory = &gpu->memory;
    uint64_t hidden = native->device_memory;
    if (!native->system_memory) return;
    if (!hidden && gpu->vendor == GPUCAPS_VENDOR_AMD) hidden = gpucaps__to64(memory->size.value);
    gpucaps__cap_figure(&memory->size, gpucaps__add(hidden, native->system_memory));
    gpucaps__cap_figure(&memory->addressable, gpucaps__add(hidden, native->system_memory));
    gpucaps__cap_figure(&memory->available, gpucaps__add(hidden, native->system_memory - native->system_memory / 4));
}

static GpuTopology gpucaps__topology(const GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    uint32_t window = gpucaps__largest_heap(
        report, gpucaps__heaps_with(report, GPUCAPS__LOCAL | GPUCAPS__VISIBLE | GPUCAPS__COHERENT));
    if (gpu->memory.shares_system_ram) return GPUCAPS_TOPOLOGY_UNIFIED;
    if (gpu->memory.main_heap == GPUCAPS_NO_INDEX) return GPUCAPS_TOPOLOGY_UNKNOWN;
    if (window == GPUCAPS_NO_INDEX) return GPUCAPS_TOPOLOGY_DISCRETE;
    return window == gpu->memory.main_heap ? GPUCAPS_TOPOLOGY_REBAR : GPUCAPS_TOPOLOGY_SMALL_BAR;
}

/* Fills gpu->memory, whose shares_system_ram is set. `rated_size` stands in where a report has no heaps. */
static void gpucaps__describe_memory(GpuInfo *gpu, GpuFigure rated_size) {
    const GpuReport *report = &gpu->report;
    GpuMemory *memory = &gpu->memory;
    uint32_t local = gpucaps__heaps_with(report, GPUCAPS__LOCAL), usable;
    uint64_t largest = gpucaps__tighter(report->max_allocation_size, report->max_buffer_size);
    memory->main_heap = gpucaps__largest_heap(report, local);
    if (memory->main_heap != GPUCAPS_NO_INDEX) {
        /* NVIDIA's BAR window is a second view of the main heap. Other drivers carve theirs out of it. */
        if (gpu->vendor == GPUCAPS_VENDOR_NVIDIA) local = GPUCAPS__BIT32(memory->main_heap);
        memory->main_heap_mappable =
            GPUCAPS_HAS(gpucaps__heaps_with(report, GPUCAPS__LOCAL | GPUCAPS__VISIBLE), memory->main_heap);
    }
    usable = memory->shares_system_ram ? gpucaps__heaps_with(report, 0) : local;
    memory->topology = gpucaps__topology(gpu);
    memory->size = gpucaps__figure((double)gpucaps__total_size(report, local), GPUCAPS_SOURCE_VULKAN);
    memory->addressable = gpucaps__figure((double)gpucaps__total_size(report, usable), GPUCAPS_SOURCE_VULKAN);
    memory->available = gpucaps__unused_memory(report, usable);
    if (!report->heap_count && !memory->shares_system_ram) {
        uint64_t most = gpucaps__to64(rated_size.value) / 5 * 4;
        memory->size = memory->addressable = rated_size;
        memory->available = gpucaps__figure((double)most, GPUCAPS_SOURCE_INFERRED);
    }
    if (memory->shares_system_ram) gpucaps__cap_by_ram(gpu);
    largest = gpucaps__tighter(largest, report->max_storage_buffer_range);
    memory->largest_buffer = gpucaps__tighter(largest, gpucaps__heap_size(report, memory->main_heap));
}

/* ==== [MATCH] ===================================================================================================== */

/* The rows that describe a device. */
typedef struct gpucaps__Match {
    uint32_t id; /* the device's; or for a report without one, that of the product its name suggests */
    const gpucaps__Chip *chip;
    const gpucaps__Model *model;
    const gpucaps__Core *core; /* never NULL */
    GpuArchitecture architecture;
    GpuSource source; /* of all the above */
    const gpucaps__Product *product;
    GpuFigure units, mhz, bandwidth, l2, memory; /* the product's */
} gpucaps__Match;

/* Whether `text` has the first `length` characters of `word` as a whole word, in any case. */
GPUCAPS__OUTLINED bool gpucaps__has_word(const char *text, const char *word, size_t length) {
    for (size_t at = 0; length && text[at]; at++)
        if ((!at || !gpucaps__is_alnum(text[at - 1])) && gpucaps__starts(text + at, word, length) &&
            !gpucaps__is_alnum(text[at + length]))
            return true;
    return false;
}

GPUCAPS__OUTLINED bool gpucaps__named(const GpuReport *report, const char *word) {
    return gpucaps__has_word(report->name, word, strlen(word));
}

static GpuVendor gpucaps__match_vendor(const GpuReport *report) {
    bool anonymous = report->vendor_id == 0 || report->vendor_id == 0x10005; /* Mesa's own id */
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__vendors); i++)
        if (anonymous ? gpucaps__named(report, gpucaps__vendors[i].word) : gpucaps__vendors[i].id == report->vendor_id)
            return (GpuVendor)gpucaps__vendors[i].vendor;
    return GPUCAPS_VENDOR_UNKNOWN;
}

/* Under a virtual machine or a layer, a software renderer can have any type. */
static bool gpucaps__is_software(const GpuReport *report) {
    bool warp = report->vendor_id == 0x1414 && report->device_id == 0x8c;
    return report->type == GPUCAPS_TYPE_CPU || warp || gpucaps__named(report, "llvmpipe") ||
           gpucaps__named(report, "SwiftShader");
}

static const gpucaps__Chip *gpucaps__find_chip(GpuVendor vendor, uint32_t id) {
    const gpucaps__Chip *chips = gpucaps__nvidia_chips;
    uint32_t count = vendor == GPUCAPS_VENDOR_NVIDIA ? GPUCAPS__COUNT(gpucaps__nvidia_chips) : 0;
    if (vendor == GPUCAPS_VENDOR_AMD) chips = gpucaps__amd_chips, count = GPUCAPS__COUNT(gpucaps__amd_chips);
    if (vendor == GPUCAPS_VENDOR_INTEL) chips = gpucaps__intel_chips, count = GPUCAPS__COUNT(gpucaps__intel_chips);
    for (uint32_t i = 0; i < count; i++)
        if (id >= chips[i].first && id <= chips[i].last) return &chips[i];
    return NULL;
}

/* The name beats the id, and only both together are a fact. Arm's driver is named after its GPU, which helps where a
   report has the phone's name instead. */
static void gpucaps__match_model(gpucaps__Match *match, const GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    uint32_t designer = gpu->vendor == GPUCAPS_VENDOR_SAMSUNG ? GPUCAPS_VENDOR_AMD : gpu->vendor, best = 0;
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__models) && gpu->vendor != GPUCAPS_VENDOR_AMD; i++) {
        const gpucaps__Model *model = &gpucaps__models[i];
        bool by_name, by_id = model->mask && report->device_id && (report->device_id & model->mask) == model->id;
        if ((uint32_t)model->architecture >> 8 != designer) continue;
        by_name = gpucaps__named(report, model->name) ||
                  (designer == GPUCAPS_VENDOR_ARM &&
                   gpucaps__has_word(report->driver_name, model->name, strlen(model->name)));
        if (2u * by_name + by_id <= best) continue;
        best = 2u * by_name + by_id;
        match->model = model;
        match->core = &gpucaps__cores[model->core];
        match->architecture = (GpuArchitecture)model->architecture;
        match->source = by_name && (by_id || !model->mask) ? GPUCAPS_SOURCE_TABLE : GPUCAPS_SOURCE_INFERRED;
    }
}

/* An Adreno's family is the first digit of its number, also where no row has that number. */
static void gpucaps__match_adreno_family(gpucaps__Match *match, const GpuReport *report) {
    uint32_t family = gpucaps__leading_number(gpucaps__after(report->name, "Adreno (TM) ")) / 100;
    if (family < 4 || family > 8 || (uint32_t)match->architecture == GPUCAPS_ARCH_ADRENO4XX + family - 4) return;
    match->model = NULL;
    match->architecture = (GpuArchitecture)(GPUCAPS_ARCH_ADRENO4XX + family - 4);
    match->source = GPUCAPS_SOURCE_INFERRED;
}

/* Follows a target that the driver named: a CUDA capability, or RADV's "GFX1201". */
static void gpucaps__match_target(gpucaps__Match *match, const char *target, GpuSource source) {
    if (strcmp(match->core->target, target) != 0) match->core = &gpucaps__no_core;
    for (uint32_t i = 0; i < GPUCAPS__CORE_COUNT && !match->core->architecture; i++)
        if (!strcmp(gpucaps__cores[i].target, target)) match->core = &gpucaps__cores[i];
    if (!match->core->architecture) return;
    match->architecture = (GpuArchitecture)match->core->architecture;
    match->source = source;
}

/* What Vulkan's own properties suggest, for an id that no table lists. A sign says "this or later", so it names an
   architecture and brings none of its figures. */
static GpuArchitecture gpucaps__architecture_by_signs(const GpuReport *report, GpuVendor vendor) {
    bool fp8 = GPUCAPS_HAS(report->features, GPUCAPS_FEATURE_FP8);
    if (vendor == GPUCAPS_VENDOR_AMD && report->min_subgroup_size == 32) {
        if (report->amd_waves_per_simd == 20) return GPUCAPS_ARCH_RDNA1;
        return fp8 ? GPUCAPS_ARCH_RDNA4 : report->fast_mixed_dot ? GPUCAPS_ARCH_RDNA3 : GPUCAPS_ARCH_RDNA2;
    }
    if (vendor == GPUCAPS_VENDOR_INTEL && report->min_subgroup_size == 16 && report->fast_signed_dot)
        return GPUCAPS_ARCH_XE2;
    if (vendor == GPUCAPS_VENDOR_INTEL && report->min_subgroup_size == 8 && report->fast_signed_dot)
        return GPUCAPS_ARCH_XE_LP;
    if (vendor == GPUCAPS_VENDOR_NVIDIA && report->nvidia_warps_per_sm == 32 && !fp8) return GPUCAPS_ARCH_TURING;
    return GPUCAPS_ARCH_UNKNOWN;
}

/* The candidates among a vendor's products, and what is known to choose between them. */
typedef struct gpucaps__Shelf {
    const GpuReport *report;
    const gpucaps__Product *rows;
    uint32_t count;
    uint32_t id; /* GPUCAPS_NO_INDEX: any */
    uint32_t units;
    uint64_t memory;
} gpucaps__Shelf;

static gpucaps__Shelf gpucaps__shelf(const GpuInfo *gpu, uint32_t id, uint32_t units) {
    const GpuReport *report = &gpu->report;
    gpucaps__Shelf shelf = {report, NULL, 0, id, units, 0};
    shelf.memory =
        gpucaps__heap_size(report, gpucaps__largest_heap(report, gpucaps__heaps_with(report, GPUCAPS__LOCAL)));
#ifdef GPUCAPS__PRODUCTS
    if (gpu->vendor == GPUCAPS_VENDOR_NVIDIA)
        shelf.rows = gpucaps__nvidia_products, shelf.count = GPUCAPS__COUNT(gpucaps__nvidia_products);
    if (gpu->vendor == GPUCAPS_VENDOR_AMD)
        shelf.rows = gpucaps__amd_products, shelf.count = GPUCAPS__COUNT(gpucaps__amd_products);
    if (gpu->vendor == GPUCAPS_VENDOR_INTEL)
        shelf.rows = gpucaps__intel_products, shelf.count = GPUCAPS__COUNT(gpucaps__intel_products);
    if (gpu->vendor == GPUCAPS_VENDOR_APPLE)
        shelf.rows = gpucaps__apple_products, shelf.count = GPUCAPS__COUNT(gpucaps__apple_products);
#endif
    return shelf;
}

/* The number of words in a row's name if the device's name has them all, else 0. */
static uint32_t gpucaps__words_in_common(const gpucaps__Product *row, const GpuReport *report) {
    uint32_t words = 0;
    for (const char *word = row->name; *word; word += *word == ' ') {
        size_t length = strcspn(word, " ");
        if (*word < 'a' && !gpucaps__has_word(report->name, word, length)) return 0;
        words += *word < 'a';
        word += length;
    }
    return words;
}

/* With only a name to go by, an "M9 Max" must not pass for an "M9", nor a "Ti" for the plain card. */
static bool gpucaps__is_higher_tier(const gpucaps__Product *row, const GpuReport *report) {
    for (const char *tier = "Pro\0Max\0Ultra\0Ti\0SUPER\0XT\0XTX\0GRE\0"; *tier; tier += strlen(tier) + 1)
        if (gpucaps__named(report, tier) && !gpucaps__has_word(row->name, tier, strlen(tier))) return true;
    return false;
}

/* Drivers hold back part of a card's memory, and some also carve a 256 MiB window out of it. */
static bool gpucaps__memory_fits(const gpucaps__Product *row, uint64_t memory) {
    uint64_t rated = row->memory_512m * (512 * GPUCAPS__MIB);
    return memory && memory <= rated + rated / 16 && memory + rated / 8 + 256 * GPUCAPS__MIB >= rated;
}

/* 0 for a row that is no candidate. Otherwise the unit count outweighs the name, and the name the memory size. */
static uint32_t gpucaps__product_score(const gpucaps__Shelf *shelf, const gpucaps__Product *row) {
    bool by_name = shelf->id == 0 || shelf->id == GPUCAPS_NO_INDEX;
    uint32_t words;
    if (shelf->id != GPUCAPS_NO_INDEX && row->id != shelf->id) return 0;
    words = gpucaps__words_in_common(row, shelf->report);
    if (by_name && (!words || gpucaps__is_higher_tier(row, shelf->report))) return 0;
    return 1 + 2u * gpucaps__memory_fits(row, shelf->memory) + 4 * words +
           (shelf->units && row->units == shelf->units ? 64u : 0u);
}

GPUCAPS__OUTLINED const gpucaps__Product *gpucaps__best_product(const gpucaps__Shelf *shelf, uint32_t *best_score) {
    const gpucaps__Product *best = NULL;
    *best_score = 0;
    for (uint32_t i = 0; i < shelf->count; i++) {
        uint32_t score = gpucaps__product_score(shelf, &shelf->rows[i]);
        if (score > *best_score) *best_score = score, best = &shelf->rows[i];
    }
    return best;
}

/* Takes a figure from the first of several equal candidates. It is a guess if a later one differs. */
GPUCAPS__OUTLINED void gpucaps__weigh_figure(GpuFigure *figure, bool first, double value, GpuSource source) {
    if (first) *figure = gpucaps__figure(value, source);
    if (figure->value != value) figure->source = gpucaps__weaker(figure->source, GPUCAPS_SOURCE_INFERRED);
}

/* Whether the best row may still be another product: the id was guessed, the units differ, or the name does not agree
   and either the memory does not or the id is one of early GCN's, each sold under more names than any list has. */
static bool gpucaps__is_only_nearest(const gpucaps__Match *match, const gpucaps__Shelf *shelf) {
    const gpucaps__Product *row = match->product;
    bool rebranded = match->architecture >= GPUCAPS_ARCH_GCN1 && match->architecture <= GPUCAPS_ARCH_GCN4;
    if ((shelf->id && !shelf->report->device_id) || (shelf->units && row->units != shelf->units)) return true;
    if (gpucaps__words_in_common(row, shelf->report)) return false;
    return rebranded || (shelf->memory && row->memory_512m && !gpucaps__memory_fits(row, shelf->memory));
}

static void gpucaps__match_product(gpucaps__Match *match, const gpucaps__Shelf *shelf) {
    GpuSource source;
    uint32_t score;
    const gpucaps__Product *best = match->product = gpucaps__best_product(shelf, &score);
    if (!best) return;
    source = gpucaps__is_only_nearest(match, shelf) ? GPUCAPS_SOURCE_INFERRED : GPUCAPS_SOURCE_TABLE;
    for (const gpucaps__Product *row = best; row < shelf->rows + shelf->count; row++) {
        if (gpucaps__product_score(shelf, row) != score) continue;
        gpucaps__weigh_figure(&match->units, row == best, row->units, source);
        gpucaps__weigh_figure(&match->mhz, row == best, row->mhz, source);
        gpucaps__weigh_figure(&match->bandwidth, row == best, row->bandwidth_100m * 1e8, source);
        gpucaps__weigh_figure(&match->l2, row == best, row->l2_64k * 65536.0, source);
        gpucaps__weigh_figure(&match->memory, row == best, row->memory_512m * 536870912.0, source);
    }
}

static uint32_t gpucaps__vulkan_units(const GpuReport *report) {
    return gpucaps__max32(report->nvidia_sm_count, gpucaps__max32(report->amd_cu_count, report->arm_core_count));
}

/* An id inside a chip's range is only a guess, unless a product has it. */
static void gpucaps__match_chip(gpucaps__Match *match, const GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    gpucaps__Shelf shelf =
        gpucaps__shelf(gpu, report->device_id ? report->device_id : GPUCAPS_NO_INDEX, gpucaps__vulkan_units(report));
    uint32_t score;
    const gpucaps__Product *product = gpucaps__best_product(&shelf, &score);
    const gpucaps__Chip *chip;
    match->id = !report->device_id && product ? product->id : report->device_id;
    chip = match->chip = gpucaps__find_chip(gpu->vendor, match->id);
    if (!chip) return;
    match->core = &gpucaps__cores[chip->core];
    match->architecture = (GpuArchitecture)match->core->architecture;
    match->source = report->device_id && (product || match->id == chip->first || match->id == chip->last)
                        ? GPUCAPS_SOURCE_TABLE
                        : GPUCAPS_SOURCE_INFERRED;
}

/* On GP100 the driver's "SM" is two of CUDA's, with 128 warps. Its count stands, with figures for a pair to match,
   unless CUDA was asked. */
static bool gpucaps__counts_pairs(const GpuReport *report) { return report->nvidia_warps_per_sm == 128; }

/* Finds the architecture and its core, and sets gpu->target. */
static void gpucaps__match_architecture(gpucaps__Match *match, GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    uint32_t gfx = gpucaps__leading_number(gpucaps__after(report->name, "RADV GFX"));
    gpucaps__Out target = gpucaps__text_out(gpu->target, sizeof gpu->target);
    gpucaps__match_chip(match, gpu);
    if (!match->chip) gpucaps__match_model(match, gpu);
    if (gpu->vendor == GPUCAPS_VENDOR_QUALCOMM) gpucaps__match_adreno_family(match, report);
    if (gpu->vendor == GPUCAPS_VENDOR_NVIDIA && report->native.cuda_major) {
        gpucaps__put(&target, "sm_");
        gpucaps__put_unsigned(&target, report->native.cuda_major);
        gpucaps__put_unsigned(&target, report->native.cuda_minor);
        gpucaps__match_target(match, gpu->target, GPUCAPS_SOURCE_NATIVE);
    } else if (gpu->vendor == GPUCAPS_VENDOR_AMD && gfx >= 1000 && !match->chip) {
        gpucaps__put(&target, "gfx");
        gpucaps__put_unsigned(&target, gfx);
        gpucaps__match_target(match, gpu->target, GPUCAPS_SOURCE_INFERRED);
    } else {
        gpucaps__put(&target, match->core->target);
    }
    if (gpucaps__counts_pairs(report) && !report->native.compute_units && match->core == &gpucaps__cores[GPUCAPS__SM60])
        match->core = &gpucaps__cores[GPUCAPS__SM60_PAIR];
    if (match->architecture) return;
    match->architecture = gpucaps__architecture_by_signs(report, gpu->vendor);
    match->source = match->architecture ? GPUCAPS_SOURCE_INFERRED : GPUCAPS_SOURCE_UNKNOWN;
}

/* ==== [IDENTIFY] ================================================================================================== */

static bool gpucaps__is_rdna(GpuArchitecture architecture) {
    return architecture >= GPUCAPS_ARCH_RDNA1 && architecture < GPUCAPS_ARCH_CDNA1;
}

/* Drivers from before VK_KHR_driver_properties, where it matters which they are. */
static GpuDriver gpucaps__guess_driver(const GpuReport *report, GpuVendor vendor) {
    uint32_t version = report->driver_version;
    if (gpucaps__named(report, "Direct3D12")) return GPUCAPS_DRIVER_MESA_DOZEN;
    if (gpucaps__named(report, "Venus")) return GPUCAPS_DRIVER_MESA_VENUS;
    if (gpucaps__named(report, "RADV")) return GPUCAPS_DRIVER_MESA_RADV;
    if (vendor == GPUCAPS_VENDOR_APPLE && report->vendor_id != 0x10005) return GPUCAPS_DRIVER_MOLTENVK;
    if (vendor == GPUCAPS_VENDOR_NVIDIA && version >> 22 >= 30) return GPUCAPS_DRIVER_NVIDIA_PROPRIETARY;
    if (vendor == GPUCAPS_VENDOR_INTEL && version >> 22 == 0 && version >> 14)
        return GPUCAPS_DRIVER_INTEL_PROPRIETARY_WINDOWS;
    if (vendor == GPUCAPS_VENDOR_IMAGINATION && version >> 22 < 2) return GPUCAPS_DRIVER_IMAGINATION_PROPRIETARY;
    return GPUCAPS_DRIVER_UNKNOWN;
}

GPUCAPS__OUTLINED void gpucaps__put_version_part(gpucaps__Out *out, uint32_t part, uint32_t width) {
    if (out->length) gpucaps__put_char(out, '.');
    gpucaps__put_digits(out, part, 10, width);
}

static void gpucaps__put_driver_version(gpucaps__Out *out, GpuDriver driver, uint32_t version) {
    if (driver == GPUCAPS_DRIVER_NVIDIA_PROPRIETARY) {
        gpucaps__put_version_part(out, version >> 22, 1);
        gpucaps__put_version_part(out, version >> 14 & 0xff, 2);
        if (version >> 6 & 0xff) gpucaps__put_version_part(out, version >> 6 & 0xff, 2);
    } else if (driver == GPUCAPS_DRIVER_INTEL_PROPRIETARY_WINDOWS) {
        gpucaps__put_version_part(out, version >> 14, 1);
        gpucaps__put_version_part(out, version & 0x3fff, 1);
    } else if (driver == GPUCAPS_DRIVER_MOLTENVK || driver == GPUCAPS_DRIVER_BROADCOM_PROPRIETARY) {
        gpucaps__put_version_part(out, version / 10000, 1);
        gpucaps__put_version_part(out, version / 100 % 100, 1);
        gpucaps__put_version_part(out, version % 100, 1);
    } else if (driver == GPUCAPS_DRIVER_IMAGINATION_PROPRIETARY) {
        gpucaps__put_version_part(out, version, 1); /* a build number */
    } else {
        gpucaps__put_version_part(out, version >> 22, 1); /* ten bits: Adreno's starts at 512 */
        gpucaps__put_version_part(out, version >> 12 & 0x3ff, 1);
        gpucaps__put_version_part(out, version & 0xfff, 1);
    }
}

static void gpucaps__identify_driver(GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    gpucaps__Out out = gpucaps__text_out(gpu->driver_version, sizeof gpu->driver_version);
    GpuDriver driver = gpu->driver = report->driver ? report->driver : gpucaps__guess_driver(report, gpu->vendor);
    gpu->layered = driver == GPUCAPS_DRIVER_MESA_DOZEN || driver == GPUCAPS_DRIVER_MESA_VENUS ||
                   driver == GPUCAPS_DRIVER_MOLTENVK || driver == GPUCAPS_DRIVER_MESA_KOSMICKRISP ||
                   driver == GPUCAPS_DRIVER_JUICE_PROPRIETARY;
    if (report->driver_version) gpucaps__put_driver_version(&out, driver, report->driver_version);
}

/* What the hardware is beats what the driver calls it: an M1 has been "discrete", and a TITAN V "integrated". */
static void gpucaps__identify_type(GpuInfo *gpu, const gpucaps__Match *match) {
    GpuType hardware = gpu->report.type;
    if (match->model || gpu->vendor >= GPUCAPS_VENDOR_APPLE) hardware = GPUCAPS_TYPE_INTEGRATED;
    if (match->chip &&
        (match->source != GPUCAPS_SOURCE_INFERRED || !gpu->report.type || gpu->report.type == GPUCAPS_TYPE_VIRTUAL))
        hardware = match->chip->integrated ? GPUCAPS_TYPE_INTEGRATED : GPUCAPS_TYPE_DISCRETE;
    if (match->architecture == GPUCAPS_ARCH_SOFTWARE) hardware = GPUCAPS_TYPE_CPU;
    gpu->type =
        gpu->report.type == GPUCAPS_TYPE_VIRTUAL && hardware != GPUCAPS_TYPE_CPU ? GPUCAPS_TYPE_VIRTUAL : hardware;
    gpu->memory.shares_system_ram = hardware == GPUCAPS_TYPE_INTEGRATED || hardware == GPUCAPS_TYPE_CPU;
}

static GpuUnit gpucaps__unit_of(GpuVendor vendor, GpuArchitecture architecture) {
    static const uint8_t by_vendor[] = {GPUCAPS_UNIT_UNKNOWN, GPUCAPS_UNIT_SM,   GPUCAPS_UNIT_CU,
                                        GPUCAPS_UNIT_XE_CORE, GPUCAPS_UNIT_CORE, GPUCAPS_UNIT_SP,
                                        GPUCAPS_UNIT_CORE,    GPUCAPS_UNIT_USC,  GPUCAPS_UNIT_UNKNOWN,
                                        GPUCAPS_UNIT_UNKNOWN, GPUCAPS_UNIT_CU};
    return architecture >= GPUCAPS_ARCH_GEN7 && architecture <= GPUCAPS_ARCH_XE_LP ? GPUCAPS_UNIT_EU
                                                                                   : (GpuUnit)by_vendor[vendor];
}

/* RADV has miscounted: 26 to 28 CUs on APUs that have 8, and about half of them on CDNA2. */
static bool gpucaps__miscounts_units(const GpuInfo *gpu, const gpucaps__Match *match) {
    uint32_t count = gpu->report.amd_cu_count;
    if (!GPUCAPS__TABLES || gpu->driver != GPUCAPS_DRIVER_MESA_RADV) return false;
    return (match->core == &gpucaps__cores[GPUCAPS__GFX90C] && count > 8) ||
           (match->core == &gpucaps__cores[GPUCAPS__GFX90A] && count <= 64);
}

/* The number of compute units, short of asking the product table. */
static void gpucaps__count_units(GpuInfo *gpu, const gpucaps__Match *match) {
    const GpuReport *report = &gpu->report;
    const GpuNativeReport *native = &report->native;
    GpuFigure *units = &gpu->compute_units;
    uint32_t cores = gpucaps__leading_number(gpucaps__after(report->name, " MC")); /* "Mali-G57 MC2" */
    uint32_t per_core = match->model ? match->model->units : 0;
    if (!gpucaps__miscounts_units(gpu, match) && !(gpucaps__counts_pairs(report) && native->compute_units))
        gpucaps__offer(units, gpucaps__vulkan_units(report), GPUCAPS_SOURCE_VULKAN);
    gpucaps__offer(units, gpu->unit == GPUCAPS_UNIT_EU ? native->execution_units : native->compute_units,
                   GPUCAPS_SOURCE_NATIVE);
    if (match->core->fp32)
        gpucaps__offer(units, gpucaps__to32(native->total_lanes / match->core->fp32), GPUCAPS_SOURCE_NATIVE);
    if (gpu->vendor == GPUCAPS_VENDOR_ARM) {
        per_core = 1;
        if (!cores) cores = gpucaps__leading_number(gpucaps__after(report->name, " MP"));
    }
    gpucaps__offer(units, (double)cores * per_core, GPUCAPS_SOURCE_INFERRED);
    if (match->model) gpucaps__offer(units, match->model->units, match->source);
}

static void gpucaps__identify_product(GpuInfo *gpu, gpucaps__Match *match) {
    uint32_t units = gpucaps__whole(gpu->compute_units) * (match->core == &gpucaps__cores[GPUCAPS__SM60_PAIR] ? 2 : 1);
    gpucaps__Shelf shelf = gpucaps__shelf(gpu, match->model ? 0 : match->id, units);
    gpucaps__match_product(match, &shelf);
    if (match->product) memcpy(gpu->product, match->product->name, sizeof gpu->product);
    gpucaps__offer(&gpu->compute_units, match->units.value, match->units.source);
}

static bool gpucaps__is_subgroup_size(uint32_t size) { return size && size <= 128 && !(size & (size - 1)); }

static void gpucaps__identify_subgroup(GpuInfo *gpu, const gpucaps__Core *core) {
    const GpuReport *report = &gpu->report;
    GpuSubgroup *subgroup = &gpu->subgroup;
    bool sized = gpucaps__is_subgroup_size(report->subgroup_size), rdna = gpucaps__is_rdna(gpu->architecture);
    bool ranged = gpucaps__is_subgroup_size(report->min_subgroup_size) &&
                  gpucaps__is_subgroup_size(report->max_subgroup_size) &&
                  report->min_subgroup_size <= report->max_subgroup_size;
    uint32_t wave = subgroup->hardware_size = gpu->vendor == GPUCAPS_VENDOR_NVIDIA || rdna ? 32 : core->wave;
    uint32_t size = sized ? report->subgroup_size : ranged ? report->max_subgroup_size : wave ? wave : 32;
    uint32_t low = ranged ? report->min_subgroup_size : size, high = ranged ? report->max_subgroup_size : size;
    if (!sized && !ranged && !wave) low = 1, high = 128;
    if (!sized && !ranged && rdna) high = 64;
    /* Intel's compilers pick a width for each shader, also under drivers too old to say so. */
    if (gpu->vendor == GPUCAPS_VENDOR_INTEL && !ranged && size > 1)
        low = gpu->architecture >= GPUCAPS_ARCH_XE_HPC ? 16 : 8, high = 32;
    /* Metal runs RDNA in waves of 32 while MoltenVK says 64. */
    if (gpu->driver == GPUCAPS_DRIVER_MOLTENVK && rdna) low = gpucaps__min32(low, 32);
    subgroup->size = size;
    subgroup->min_size = gpucaps__min32(low, size);
    subgroup->max_size = gpucaps__max32(high, size);
    subgroup->source = sized ? GPUCAPS_SOURCE_VULKAN : GPUCAPS_SOURCE_INFERRED;
    subgroup->can_pin = ranged && size >= report->min_subgroup_size && size <= report->max_subgroup_size &&
                        report->max_workgroup_subgroups &&
                        GPUCAPS_HAS(report->features, GPUCAPS_FEATURE_SUBGROUP_SIZE_CONTROL) &&
                        report->subgroup_pin_stages & GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT;
    gpu->features = report->features & ~((uint64_t)0xff << GPUCAPS_FEATURE_SUBGROUP_BASIC);
    if (sized && report->subgroup_stages & GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT)
        gpu->features |= (uint64_t)(report->subgroup_operations & 0xff) << GPUCAPS_FEATURE_SUBGROUP_BASIC;
}

/* What one compute unit has. */
static void gpucaps__identify_unit(GpuInfo *gpu, const gpucaps__Match *match) {
    const GpuReport *report = &gpu->report;
    const GpuNativeReport *native = &report->native;
    const gpucaps__Core *core = match->core;
    GpuSource table = gpucaps__weaker(match->source, GPUCAPS_SOURCE_TABLE);
    double waves = (double)report->amd_simds_per_cu * report->amd_waves_per_simd;
    if (gpu->architecture == GPUCAPS_ARCH_CDNA2) waves = 0; /* RADV says GCN's 10 a SIMD, not 8 */
    if (report->nvidia_warps_per_sm <= 64) waves += report->nvidia_warps_per_sm;
    gpucaps__offer(&gpu->lanes_per_unit, report->arm_fma_rate, GPUCAPS_SOURCE_VULKAN);
    if (gpu->compute_units.source)
        gpucaps__offer(&gpu->lanes_per_unit, native->total_lanes / gpu->compute_units.value,
                       gpucaps__weaker(gpu->compute_units.source, GPUCAPS_SOURCE_NATIVE));
    gpucaps__offer(&gpu->lanes_per_unit, match->model && match->model->lanes ? match->model->lanes : core->fp32, table);
    gpucaps__offer(&gpu->threads_per_unit, waves * gpu->subgroup.hardware_size, GPUCAPS_SOURCE_VULKAN);
    gpucaps__offer(&gpu->threads_per_unit, (double)report->arm_warps_per_core * report->subgroup_size,
                   GPUCAPS_SOURCE_VULKAN);
    gpucaps__offer(&gpu->threads_per_unit, native->threads_per_unit, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->threads_per_unit, core->threads, table);
    gpucaps__offer(&gpu->workgroups_per_unit, native->workgroups_per_unit, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->workgroups_per_unit, core->workgroups, table);
    gpucaps__offer(&gpu->registers_per_unit, native->registers_per_unit, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->registers_per_unit, core->registers * 1024, table);
    gpucaps__offer(&gpu->registers_per_workgroup, native->registers_per_workgroup, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->registers_per_workgroup, core->workgroup_registers * 1024, table);
    gpucaps__offer(&gpu->shared_memory_per_unit, native->shared_memory_per_unit, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->shared_memory_per_unit, core->shared * 1024, table);
    gpucaps__offer(&gpu->shared_memory_per_workgroup, native->shared_memory_per_workgroup, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->shared_memory_per_workgroup, core->workgroup_shared * 1024, table);
    if (GPUCAPS__TABLES) gpu->unit_rules = gpucaps__rules[core->rules];
}

/* Transfers for each tick of the memory clock that the native source reports, or 0 where that is not known. */
static uint32_t gpucaps__memory_multiplier(const GpuInfo *gpu) {
    /* by AMDGPU_VRAM_TYPE_*: unknown, GDDR1, DDR2, GDDR3, GDDR4, GDDR5, HBM, DDR3, DDR4, GDDR6, DDR5, LPDDR4, LPDDR5 */
    static const uint8_t amd[] = {0, 0, 2, 0, 0, 4, 2, 2, 2, 16, 4, 2, 4};
    uint32_t type = gpu->report.native.amd_memory_type;
    if (gpu->vendor == GPUCAPS_VENDOR_NVIDIA) return 2;
    if (gpu->architecture >= GPUCAPS_ARCH_CDNA3) return 0; /* HBM3 has HBM's type and another multiplier */
    return type < GPUCAPS__COUNT(amd) ? amd[type] : 0;
}

/* Clocks and bandwidths. */
static void gpucaps__identify_speeds(GpuInfo *gpu, const gpucaps__Match *match) {
    const GpuNativeReport *native = &gpu->report.native;
    /* An integrated GPU's clock and RAM depend on the machine around it, except at Apple. */
    bool varies = gpu->memory.shares_system_ram && gpu->vendor != GPUCAPS_VENDOR_APPLE;
    GpuSource at_best = varies ? GPUCAPS_SOURCE_INFERRED : GPUCAPS_SOURCE_NATIVE;
    /* NVML's ceiling is the boost clock only on the data-centre chips, which are 6.0 to 10.x with a minor of 0. */
    bool ceiling_is_boost = native->cuda_major >= 6 && native->cuda_major <= 10 && !native->cuda_minor;
    uint32_t generation = gpucaps__min32(native->pcie_generation, 8);
    double lane = generation < 3 ? generation * 250e6 : (1u << generation) * 1e9 / 8 * 128 / 130;
    gpucaps__offer(&gpu->clock_mhz, native->clock_khz / 1000.0, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->clock_mhz, match->mhz.value, gpucaps__weaker(match->mhz.source, at_best));
    gpucaps__offer(&gpu->clock_mhz, native->max_clock_khz / 1000.0,
                   ceiling_is_boost ? GPUCAPS_SOURCE_NATIVE : GPUCAPS_SOURCE_INFERRED);
    gpucaps__offer(&gpu->memory_bandwidth,
                   native->memory_clock_khz * 125.0 * native->memory_bus_width * gpucaps__memory_multiplier(gpu),
                   at_best);
    gpucaps__offer(&gpu->memory_bandwidth, match->bandwidth.value, gpucaps__weaker(match->bandwidth.source, at_best));
    gpucaps__offer(&gpu->link_bandwidth, lane * native->pcie_lanes, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->l2_cache_size, native->l2_cache_size, GPUCAPS_SOURCE_NATIVE);
    gpucaps__offer(&gpu->l2_cache_size, match->l2.value, match->l2.source);
}

/* Besides every GeForce, these cards have their FP32 accumulation halved. */
static bool gpucaps__accumulates_slowly(const GpuReport *report) {
    for (const char *word = "GeForce\0A10G\0L40\0L20\0L2\0CMP\0"; *word; word += strlen(word) + 1)
        if (gpucaps__named(report, word)) return true;
    return false;
}

/* The precisions that the driver lets a shader compute in. */
static uint32_t gpucaps__vulkan_precisions(const GpuInfo *gpu) {
    static const uint8_t pairs[][2] = {{GPUCAPS_FEATURE_FLOAT16, GPUCAPS_PRECISION_FP16},
                                       {GPUCAPS_FEATURE_FLOAT64, GPUCAPS_PRECISION_FP64},
                                       {GPUCAPS_FEATURE_INT8, GPUCAPS_PRECISION_INT8},
                                       {GPUCAPS_FEATURE_BF16, GPUCAPS_PRECISION_BF16},
                                       {GPUCAPS_FEATURE_FP8, GPUCAPS_PRECISION_FP8}};
    uint32_t precisions = GPUCAPS__BIT32(GPUCAPS_PRECISION_FP32);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(pairs); i++)
        if (GPUCAPS_HAS(gpu->features, pairs[i][0])) precisions |= GPUCAPS__BIT32(pairs[i][1]);
    return precisions;
}

static void gpucaps__identify_peak(GpuInfo *gpu) {
    GpuSource source =
        gpucaps__weaker(gpu->compute_units.source, gpucaps__weaker(gpu->clock_mhz.source, gpu->lanes_per_unit.source));
    gpucaps__offer(&gpu->vector_rate[GPUCAPS_PRECISION_FP32],
                   2e6 * gpu->compute_units.value * gpu->clock_mhz.value * gpu->lanes_per_unit.value, source);
}

/* The rates besides FP32's, which only the tables know. */
static void gpucaps__identify_rates(GpuInfo *gpu, const gpucaps__Match *match) {
    const gpucaps__Core *core = match->core;
    const gpucaps__Matrix *matrix = &gpucaps__matrices[core->matrix];
    double ticks = gpu->compute_units.value * gpu->clock_mhz.value * 1e6,
           matrix_ticks = ticks * matrix->permille / 1000;
    double into_fp32 = matrix->halved && gpucaps__accumulates_slowly(&gpu->report) ? 0.5 : 1;
    GpuSource of_ticks = gpucaps__weaker(gpu->compute_units.source, gpu->clock_mhz.source);
    GpuSource source = gpucaps__weaker(of_ticks, gpucaps__weaker(match->source, GPUCAPS_SOURCE_TABLE));
    gpucaps__offer(&gpu->vector_rate[GPUCAPS_PRECISION_FP16], 2 * ticks * core->fp16, source);
    gpucaps__offer(&gpu->vector_rate[GPUCAPS_PRECISION_FP64], 2 * ticks * core->fp64, source);
    if (matrix->fp16_into_fp32 > 1)
        gpucaps__offer(&gpu->matrix_fp16_into_fp32_rate, matrix_ticks * matrix->fp16_into_fp32 * into_fp32, source);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(matrix->rate); i++) {
        bool only_into_fp32 = i == GPUCAPS_PRECISION_BF16 || i == GPUCAPS_PRECISION_TF32;
        if (matrix->rate[i] > 1)
            gpucaps__offer(&gpu->matrix_rate[i], matrix_ticks * matrix->rate[i] * (only_into_fp32 ? into_fp32 : 1),
                           source);
        if (matrix->rate[i]) gpu->precisions |= GPUCAPS__BIT32(i);
    }
}

/* Matrix units come from the table alone: drivers offer cooperative matrices, BF16 and FP8, and then emulate them. */
static void gpucaps__identify_precisions(GpuInfo *gpu, const gpucaps__Core *core) {
    uint32_t emulated = GPUCAPS__BIT32(GPUCAPS_PRECISION_BF16) | GPUCAPS__BIT32(GPUCAPS_PRECISION_FP8);
    bool desktop = gpu->vendor >= GPUCAPS_VENDOR_NVIDIA && gpu->vendor <= GPUCAPS_VENDOR_INTEL;
    bool known = desktop ? core->architecture != 0 : gpu->architecture != 0;
    if (known && GPUCAPS__TABLES) gpu->tensor_types = GPUCAPS__BIT32(gpucaps__matrices[core->matrix].type);
    gpu->precisions |= gpucaps__vulkan_precisions(gpu) & (desktop && known ? ~emulated : ~0u);
    if (core->fp16) gpu->precisions |= GPUCAPS__BIT32(GPUCAPS_PRECISION_FP16);
    if (core->fp64) gpu->precisions |= GPUCAPS__BIT32(GPUCAPS_PRECISION_FP64);
}

/* The figure that each metric measures, and how many of its units make one of the metric's. */
/* clang-format off */
#define GPUCAPS__RATE_OFFSET(array, precision) (offsetof(GpuInfo, array) + sizeof(GpuFigure) * GPUCAPS_PRECISION_##precision)
static const struct { uint32_t offset; float scale; } gpucaps__metric_figures[] = {
    {GPUCAPS__RATE_OFFSET(vector_rate, FP32), 1}, {GPUCAPS__RATE_OFFSET(vector_rate, FP16), 1}, {GPUCAPS__RATE_OFFSET(vector_rate, FP64), 1},
    {GPUCAPS__RATE_OFFSET(matrix_rate, FP16), 1}, {GPUCAPS__RATE_OFFSET(matrix_rate, BF16), 1}, {GPUCAPS__RATE_OFFSET(matrix_rate, INT8), 1},
    {offsetof(GpuInfo, memory_bandwidth), 1e9f},  {offsetof(GpuInfo, link_bandwidth), 1e9f},    {offsetof(GpuInfo, link_bandwidth), 1e9f}};
/* clang-format on */

GPUCAPS_API GpuFigure gpucaps_rated(const GpuInfo *gpu, GpuMetric metric) {
    GpuFigure figure = gpucaps__figure(0, GPUCAPS_SOURCE_UNKNOWN);
    if ((uint32_t)metric >= GPUCAPS__COUNT(gpucaps__metric_figures)) return figure;
    memcpy(&figure, (const char *)gpu + gpucaps__metric_figures[metric].offset, sizeof figure);
    return gpucaps__figure(
        figure.source == GPUCAPS_SOURCE_MEASURED ? 0 : figure.value / gpucaps__metric_figures[metric].scale,
        figure.source);
}

/* An emulated matrix multiply is a measurement, but no rate of matrix units. */
static void gpucaps__fill_from_measurements(GpuInfo *gpu) {
    for (uint32_t i = 0; i <= GPUCAPS_METRIC_MEMORY; i++) {
        bool matrix = i >= GPUCAPS_METRIC_MATRIX_FP16 && i <= GPUCAPS_METRIC_MATRIX_INT8;
        if (matrix && GPUCAPS_HAS(gpu->tensor_types, GPUCAPS_TENSOR_STANDARD_CORES)) continue;
        gpucaps__offer((GpuFigure *)(void *)((char *)gpu + gpucaps__metric_figures[i].offset),
                       (double)gpu->measured.metric[i].value * gpucaps__metric_figures[i].scale,
                       GPUCAPS_SOURCE_MEASURED);
    }
}

/* Makes a report that a caller filled safe to read. */
static void gpucaps__bound_report(GpuReport *report) {
    gpucaps__clean_text(report->name, sizeof report->name);
    gpucaps__clean_text(report->driver_name, sizeof report->driver_name);
    gpucaps__clean_text(report->driver_info, sizeof report->driver_info);
    report->heap_count = gpucaps__min32(report->heap_count, GPUCAPS_MAX_HEAPS);
    report->memory_type_count = gpucaps__min32(report->memory_type_count, GPUCAPS_MAX_MEMORY_TYPES);
    report->queue_family_count = gpucaps__min32(report->queue_family_count, GPUCAPS_MAX_QUEUE_FAMILIES);
    report->matrix_shape_count = gpucaps__min32(report->matrix_shape_count, GPUCAPS_MAX_MATRIX_SHAPES);
}

GPUCAPS_API GPUCAPS__COLD void gpucaps_identify(GpuInfo *gpu) {
    gpucaps__Match match;
    GPUCAPS__ZERO(match);
    memset((char *)gpu + offsetof(GpuInfo, vendor), 0, sizeof *gpu - offsetof(GpuInfo, vendor));
    gpucaps__bound_report(&gpu->report);
    match.core = &gpucaps__no_core;
    if (gpucaps__is_software(&gpu->report)) {
        match.architecture = GPUCAPS_ARCH_SOFTWARE;
        match.source = gpu->report.type == GPUCAPS_TYPE_CPU ? GPUCAPS_SOURCE_VULKAN : GPUCAPS_SOURCE_INFERRED;
    } else {
        gpu->vendor = gpucaps__match_vendor(&gpu->report);
        if (GPUCAPS__TABLES) gpucaps__match_architecture(&match, gpu);
    }
    gpu->architecture = match.architecture;
    gpu->architecture_source = match.source;
    gpu->unit = gpucaps__unit_of(gpu->vendor, gpu->architecture);
    gpucaps__identify_driver(gpu);
    gpucaps__identify_type(gpu, &match);
    gpucaps__identify_subgroup(gpu, match.core);
    gpucaps__count_units(gpu, &match);
    if (GPUCAPS__TABLES) gpucaps__identify_product(gpu, &match);
    gpucaps__identify_unit(gpu, &match);
    gpucaps__identify_speeds(gpu, &match);
    gpucaps__identify_peak(gpu);
    if (GPUCAPS__TABLES) gpucaps__identify_rates(gpu, &match);
    gpucaps__identify_precisions(gpu, match.core);
    gpucaps__describe_memory(gpu, match.memory);
    gpucaps__fill_from_measurements(gpu);
}

/* Whether two reports could be of one Vulkan device. What either leaves out, such as under Vulkan 1.0, cannot differ. */
GPUCAPS__OUTLINED bool gpucaps__same_device(const GpuReport *a, const GpuReport *b) {
    bool have_uuids = !gpucaps__all_zero(a->uuid, sizeof a->uuid) && !gpucaps__all_zero(b->uuid, sizeof b->uuid);
    if (a->vendor_id != b->vendor_id || a->device_id != b->device_id || a->driver_version != b->driver_version)
        return false;
    if (strncmp(a->name, b->name, sizeof a->name) != 0 || (a->driver && b->driver && a->driver != b->driver))
        return false;
    return !have_uuids || !memcmp(a->uuid, b->uuid, sizeof a->uuid);
}

/* LUIDs and PCI addresses are left out, since they can change at each boot. */
GPUCAPS_API bool gpucaps_still_describes(const GpuInfo *saved, const GpuInfo *live) {
    const GpuReport *a = &saved->report, *b = &live->report;
    double drift = saved->memory.size.value - live->memory.size.value; /* shared RAM's heaps vary a little */
    return gpucaps__same_device(a, b) && !strncmp(a->driver_info, b->driver_info, sizeof a->driver_info) &&
           !memcmp(a->driver_uuid, b->driver_uuid, sizeof a->driver_uuid) &&
           gpucaps__vulkan_units(a) == gpucaps__vulkan_units(b) &&
           (drift < 0 ? -drift : drift) <= live->memory.size.value / 50;
}

/* ==== [PROBE] ===================================================================================================== */

#ifndef GPUCAPS_NO_NATIVE
static void gpucaps__ask_native(GpuInfo *gpu, GpuNativeMode mode) {
    GpuReport *report = &gpu->report;
    bool nvidia =
        gpu->driver == GPUCAPS_DRIVER_NVIDIA_PROPRIETARY && !gpucaps__all_zero(report->uuid, sizeof report->uuid);
    if (mode == GPUCAPS_NATIVE_NONE) return;
    report->native.system_memory = gpucaps__system_memory();
    if (gpu->vendor == GPUCAPS_VENDOR_AMD || gpu->vendor == GPUCAPS_VENDOR_INTEL) gpucaps__ask_kernel(report);
    if (nvidia && (mode == GPUCAPS_NATIVE_ALL || !gpu->product[0])) gpucaps__ask_nvml(report);
    if (nvidia && mode == GPUCAPS_NATIVE_ALL) gpucaps__ask_cuda(report);
    gpucaps_identify(gpu);
}
#endif

static GpuResult gpucaps__probe_device(const gpucaps__Instance *instance, const gpucaps__List *devices, uint32_t index,
                                       const GpuProbeOptions *options, GpuInfo *gpu) {
    gpucaps__Physical device;
    GpuResult result = gpucaps__query_properties(&device, &gpu->report, instance, devices, index);
    if (!result) result = gpucaps__query_the_rest(&device, &gpu->report, !options->skip_matrix_shapes);
    if (result) return result;
    GPUCAPS__ZERO(gpu->measured);
    gpucaps_identify(gpu);
#ifndef GPUCAPS_NO_NATIVE
    gpucaps__ask_native(gpu, options->native);
#endif
    return result;
}

GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_probe(const GpuProbeOptions *options, GpuInfo *gpus, uint32_t capacity,
                                                  uint32_t *count) {
    GpuProbeOptions defaults;
    gpucaps__Instance instance;
    gpucaps__List devices;
    GpuResult result;
    GPUCAPS__ZERO(defaults);
    if (!options) options = &defaults;
    gpucaps__clear_error(options->error);
    if (count) *count = 0;
    if (!count || (capacity && !gpus)) return gpucaps__fail(options->error, GPUCAPS_ERROR_ARGUMENT, 0);
    result = gpucaps__enter(&instance, &devices, &options->vulkan, options->error);
    for (uint32_t i = 0; i < devices.count && i < capacity && !result; i++)
        result = gpucaps__probe_device(&instance, &devices, i, options, &gpus[i]);
    gpucaps__leave(&instance, &devices);
    if (result) return result;
    *count = devices.count;
    return *count > capacity ? gpucaps__fail(options->error, GPUCAPS_MORE_DEVICES, 0) : GPUCAPS_OK;
}

static bool gpucaps__same_luid(const GpuReport *a, const GpuReport *b) {
    return a->has_luid && b->has_luid && !memcmp(a->luid, b->luid, sizeof a->luid);
}

static bool gpucaps__same_pci_address(const GpuReport *a, const GpuReport *b) {
    return a->has_pci_address && b->has_pci_address && a->pci_domain == b->pci_domain && a->pci_bus == b->pci_bus &&
           a->pci_device == b->pci_device && a->pci_function == b->pci_function;
}

/* Finds the live device that `wanted` describes, and starts its report. */
GPUCAPS__OUTLINED GpuResult gpucaps__find_physical(gpucaps__Physical *device, GpuReport *live,
                                                   const gpucaps__Instance *instance, const gpucaps__List *devices,
                                                   const GpuReport *wanted) {
    uint32_t best = 0, index = 0;
    for (uint32_t i = 0; i < devices->count; i++) {
        GpuResult result = gpucaps__query_properties(device, live, instance, devices, i);
        uint32_t score = 1u + (i == wanted->index) + 2u * gpucaps__same_luid(live, wanted) +
                         4u * gpucaps__same_pci_address(live, wanted);
        if (result) return result;
        if (gpucaps__same_device(live, wanted) && score > best) best = score, index = i;
    }
    if (!best) return gpucaps__fail(instance->error, GPUCAPS_ERROR_NO_MATCH, 0);
    return index == live->index ? GPUCAPS_OK : gpucaps__query_properties(device, live, instance, devices, index);
}

GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_physical_device(const GpuVulkan *vulkan, const GpuInfo *gpu,
                                                            void **physical_device) {
    gpucaps__Instance instance;
    gpucaps__List devices;
    gpucaps__Physical device;
    GpuReport live;
    GpuResult result;
    if (!vulkan || !vulkan->instance || !gpu || !physical_device) return GPUCAPS_ERROR_ARGUMENT;
    GPUCAPS__ZERO(device);
    result = gpucaps__enter(&instance, &devices, vulkan, NULL);
    if (!result) result = gpucaps__find_physical(&device, &live, &instance, &devices, &gpu->report);
    gpucaps__leave(&instance, &devices);
    if (!result) *physical_device = device.handle;
    return result;
}

/* ==== [LAUNCH] ==================================================================================================== */

/* The threads that the hardware schedules together. A workgroup smaller than this leaves lanes idle. */
static uint32_t gpucaps__wave(const GpuInfo *gpu) {
    return gpucaps__max32(1, gpu->subgroup.hardware_size ? gpu->subgroup.hardware_size : gpu->subgroup.size);
}

/* Workgroups of `waves` that fit in a unit's registers. Each partition of the file holds whole waves. */
static uint64_t gpucaps__fit_in_registers(const GpuInfo *gpu, uint64_t waves, uint32_t registers) {
    const GpuUnitRules *rules = &gpu->unit_rules;
    uint64_t per_wave = gpucaps__round_up((uint64_t)registers * gpucaps__wave(gpu), rules->register_granule);
    uint64_t partitions = gpucaps__max32(rules->partitions, 1), limit = gpucaps__whole(gpu->registers_per_workgroup);
    /* NVIDIA checks a launch as though the waves filled four partitions evenly, even on GP100, which has two. */
    if (limit && gpucaps__mul(per_wave, gpucaps__round_up(waves, 4)) > limit) return 0;
    if (rules->registers_per_thread && registers > rules->registers_per_thread) return 0;
    if (!gpu->registers_per_unit.source) return UINT64_MAX;
    return gpucaps__whole(gpu->registers_per_unit) / partitions / per_wave * partitions / waves;
}

static uint64_t gpucaps__fit_in_shared_memory(const GpuInfo *gpu, uint32_t shared_memory) {
    uint64_t taken =
        gpucaps__round_up((uint64_t)shared_memory + gpu->unit_rules.shared_reserved, gpu->unit_rules.shared_granule);
    if (gpu->shared_memory_per_workgroup.source && shared_memory > gpu->shared_memory_per_workgroup.value) return 0;
    return taken && gpu->shared_memory_per_unit.source ? gpucaps__whole(gpu->shared_memory_per_unit) / taken
                                                       : UINT64_MAX;
}

static void gpucaps__limit_occupancy(GpuOccupancy *occupancy, uint64_t workgroups, GpuLimiter limiter,
                                     GpuSource source) {
    if (workgroups >= occupancy->workgroups) return;
    occupancy->workgroups = (uint32_t)workgroups;
    occupancy->limiter = limiter;
    if (source) occupancy->source = gpucaps__weaker(occupancy->source, source);
}

GPUCAPS_API GpuOccupancy gpucaps_occupancy(const GpuInfo *gpu, uint32_t threads, uint32_t shared_memory,
                                           uint32_t registers) {
    GpuOccupancy occupancy = {0, 0, GPUCAPS_LIMITER_UNKNOWN, GPUCAPS_SOURCE_UNKNOWN};
    uint32_t wave = gpucaps__wave(gpu), slots = gpucaps__whole(gpu->threads_per_unit) / wave;
    uint32_t waves = (uint32_t)gpucaps__div_up(threads, wave);
    /* AMD's limit is on barriers, which a lone wave does not need. */
    bool counts = gpu->workgroups_per_unit.source && !(gpu->unit == GPUCAPS_UNIT_CU && waves == 1);
    if (!threads || !slots || gpu->unit == GPUCAPS_UNIT_EU) return occupancy;
    occupancy.workgroups = threads <= gpu->report.max_workgroup_threads ? slots / waves : 0;
    occupancy.limiter = GPUCAPS_LIMITER_THREADS;
    occupancy.source = gpu->threads_per_unit.source;
    if (counts)
        gpucaps__limit_occupancy(&occupancy, gpucaps__whole(gpu->workgroups_per_unit), GPUCAPS_LIMITER_WORKGROUPS,
                                 gpu->workgroups_per_unit.source);
    if (registers)
        gpucaps__limit_occupancy(&occupancy, gpucaps__fit_in_registers(gpu, waves, registers),
                                 GPUCAPS_LIMITER_REGISTERS, gpu->registers_per_unit.source);
    gpucaps__limit_occupancy(&occupancy, gpucaps__fit_in_shared_memory(gpu, shared_memory),
                             GPUCAPS_LIMITER_SHARED_MEMORY, gpu->shared_memory_per_unit.source);
    occupancy.fraction = (float)(occupancy.workgroups * waves) / (float)slots;
    return occupancy;
}

/* A request, checked and with its defaults filled in. */
typedef struct gpucaps__Launch {
    const GpuInfo *gpu;
    GpuLaunchRequest request;
    uint64_t items;
    uint32_t min_threads, max_threads; /* powers of two: the useful and the legal bound on a workgroup */
    uint32_t units, unit_threads;      /* the machine to fill; a stand-in where it is not known */
    uint32_t pin;
} gpucaps__Launch;

static uint64_t gpucaps__shared_for(const GpuLaunchRequest *request, uint32_t threads) {
    return request->shared_memory_per_workgroup + (uint64_t)request->shared_memory_per_thread * threads;
}

/* Too many workgroups cost little and too few leave units idle, so an unknown GPU is taken to be large for its type. */
static void gpucaps__size_machine(gpucaps__Launch *launch) {
    const GpuInfo *gpu = launch->gpu;
    uint32_t eus = gpu->unit == GPUCAPS_UNIT_EU ? 8 : 1; /* a workgroup runs on a subslice of them */
    launch->units = gpucaps__min32(gpucaps__whole(gpu->compute_units), 1u << 16) / eus;
    launch->unit_threads = gpucaps__min32(gpucaps__whole(gpu->threads_per_unit), 1u << 16) * eus;
    if (!launch->units) launch->units = gpu->memory.shares_system_ram ? 16 : 128;
    if (!launch->unit_threads) launch->unit_threads = 2048;
}

/* The largest workgroup that the device and the kernel allow. */
static GpuResult gpucaps__bound_workgroup(gpucaps__Launch *launch) {
    const GpuInfo *gpu = launch->gpu;
    const GpuReport *report = &gpu->report;
    const GpuLaunchRequest *request = &launch->request;
    uint32_t threads =
        gpucaps__min32(gpucaps__min32(report->max_workgroup_threads, report->max_workgroup_size[0]), 1024);
    if (!threads || !report->max_workgroup_size[1] || !report->max_workgroup_size[2]) return GPUCAPS_ERROR_THREAD_LIMIT;
    if (!report->max_workgroup_count[0] || !report->max_workgroup_count[1] || !report->max_workgroup_count[2])
        return GPUCAPS_ERROR_GRID_LIMIT;
    if (launch->pin)
        threads = (uint32_t)gpucaps__min64(threads, (uint64_t)launch->pin * report->max_workgroup_subgroups);
    threads = gpucaps__floor_pow2(threads);
    while (threads && gpucaps__shared_for(request, threads) > report->max_shared_memory) threads /= 2;
    if (!threads) return GPUCAPS_ERROR_SHARED_LIMIT;
    while (threads && request->registers &&
           !gpucaps__fit_in_registers(gpu, gpucaps__div_up(threads, gpucaps__wave(gpu)), request->registers))
        threads /= 2;
    if (!threads) return GPUCAPS_ERROR_REGISTER_LIMIT;
    launch->max_threads = threads;
    launch->min_threads = gpucaps__min32(threads, gpucaps__max32(gpucaps__wave(gpu), gpu->subgroup.size));
    return GPUCAPS_OK;
}

static GpuResult gpucaps__start_launch(gpucaps__Launch *launch, const GpuInfo *gpu, const GpuLaunchRequest *given) {
    GpuLaunchRequest *request = &launch->request;
    if (!gpu || !given || given->dimensions > 3 || (uint32_t)given->kernel > GPUCAPS_KERNEL_COMPUTE)
        return GPUCAPS_ERROR_ARGUMENT;
    *request = *given;
    if (!request->dimensions) request->dimensions = request->size[2] ? 3 : request->size[1] ? 2 : 1;
    if (!request->item_bytes) request->item_bytes = 4;
    for (uint32_t axis = request->dimensions; axis < 3; axis++) request->size[axis] = 1;
    launch->gpu = gpu;
    launch->items = gpucaps__mul(gpucaps__mul(request->size[0], request->size[1]), request->size[2]);
    launch->pin = gpu->subgroup.can_pin && gpu->subgroup.min_size != gpu->subgroup.max_size ? gpu->subgroup.size : 0;
    gpucaps__size_machine(launch);
    return gpucaps__bound_workgroup(launch);
}

/* The threads that one unit holds at once, in workgroups of this size. */
GPUCAPS__OUTLINED uint32_t gpucaps__resident_threads(const gpucaps__Launch *launch, uint32_t threads) {
    const GpuLaunchRequest *request = &launch->request;
    GpuOccupancy occupancy =
        gpucaps_occupancy(launch->gpu, threads, (uint32_t)gpucaps__shared_for(request, threads), request->registers);
    return gpucaps__max32(occupancy.limiter ? occupancy.workgroups : launch->unit_threads / threads, 1) * threads;
}

/* Memory-bound work that fits in L2, read and written, is over so soon that starting workgroups is most of its cost. */
static bool gpucaps__fits_in_cache(const gpucaps__Launch *launch) {
    return 2.0 * (double)launch->items * launch->request.item_bytes <= launch->gpu->l2_cache_size.value;
}

/* A GPU starts workgroups at a fixed rate, so streaming ones need a few KiB each to do. Otherwise 256 threads hide
   latency without making barriers slow. */
static uint32_t gpucaps__preferred_threads(const gpucaps__Launch *launch) {
    const GpuLaunchRequest *request = &launch->request;
    bool brief =
        request->strides ? gpucaps__fits_in_cache(launch) : request->dimensions == 1 && request->item_bytes < 8;
    return request->kernel == GPUCAPS_KERNEL_STREAMING && brief && launch->unit_threads >= 1536 &&
                   !launch->gpu->memory.shares_system_ram
               ? 512
               : 256;
}

static uint32_t gpucaps__pick_threads(const gpucaps__Launch *launch) {
    uint32_t threads = gpucaps__min32(gpucaps__preferred_threads(launch), launch->max_threads), preferred = threads;
    uint32_t resident = gpucaps__resident_threads(launch, threads), smallest = gpucaps__max32(launch->min_threads, 64);
    /* Arithmetic needs several workgroups for each unit, or one that is left over doubles the time. */
    uint64_t wanted = (uint64_t)launch->units * (launch->request.kernel == GPUCAPS_KERNEL_COMPUTE ? 4 : 2);
    /* Registers or shared memory can make another size fit a unit much better. */
    for (uint32_t other = gpucaps__max32(preferred / 4, smallest);
         other <= launch->max_threads && resident < launch->unit_threads; other *= 2) {
        uint32_t fit = gpucaps__resident_threads(launch, other);
        if (fit >= resident + resident / 4) threads = other, resident = fit;
    }
    while (threads > smallest && launch->items / threads < wanted) threads /= 2;
    return threads;
}

/* How many workgroups a striding kernel gets. A "wave" of them is what the whole GPU holds at once. */
static uint64_t gpucaps__pick_groups(const gpucaps__Launch *launch, uint32_t threads) {
    const GpuLaunchRequest *request = &launch->request;
    uint64_t wave = (uint64_t)launch->units * gpucaps__resident_threads(launch, threads) / threads;
    /* Short-lived threads keep the GPU's accesses close together: 16 bytes each, and two items if indexing is costly. */
    uint64_t items_each = gpucaps__max64(gpucaps__div_up(16, request->item_bytes), request->dimensions > 1 ? 2 : 1),
             least = wave;
    if (request->kernel == GPUCAPS_KERNEL_REDUCTION) return wave; /* each further workgroup adds a combining step */
    if (request->kernel == GPUCAPS_KERNEL_STREAMING && gpucaps__fits_in_cache(launch)) return wave;
    if (request->kernel == GPUCAPS_KERNEL_COMPUTE) items_each = 4, least = 2 * wave;
    return gpucaps__min64(gpucaps__max64(gpucaps__div_up(launch->items, items_each * threads), least), 128 * wave);
}

/* The neighbours of the best guess, likeliest first. `threads` is the size of a workgroup and `all_threads` their number
   in all, both in eighths of the guess's; 0 threads in all is one wave. `even` rounds the count so that each thread
   gets the same number of items. A `row` other than the usual one only makes sense in two dimensions or more. BRIEF
   gives each thread 64 bytes, for reductions whose combining step is cheap enough that they behave like streams. */
enum { GPUCAPS__ROW = 32, GPUCAPS__BRIEF = 255 };
/* clang-format off */
static const struct { uint8_t threads, all_threads; bool even; uint16_t row; } gpucaps__variations[] = {
    {4, 8, false, 32}, {16, 8, true, 32}, {16, 8, false, 32}, {4, 16, false, 32}, {8, 0, false, 1024}, {16, 8, true, 4},
    {4, GPUCAPS__BRIEF, false, 32},
    {2, 8, false, 32}, {8, 4, true, 32},  {8, 32, false, 32}, {32, 8, true, 32},  {8, 16, false, 32},  {1, 8, false, 32}};
/* clang-format on */

/* Arranges `threads` threads: `row` along x, where memory is contiguous, and then each axis doubles in turn. */
static void gpucaps__shape_workgroup(const gpucaps__Launch *launch, uint32_t threads, uint32_t row, uint32_t size[3]) {
    const uint32_t *limit = launch->gpu->report.max_workgroup_size;
    const uint64_t *extent = launch->request.size;
    size[0] = size[1] = size[2] = 1;
    for (; threads > 1; threads /= 2) {
        uint32_t axis = 0, least = size[0] < extent[0] ? size[0] / row : UINT32_MAX;
        for (uint32_t other = 1; other < 3; other++)
            if (size[other] < extent[other] && size[other] <= limit[other] / 2 && size[other] <= least)
                axis = other, least = size[other];
        size[axis] *= 2;
    }
}

/* Thins a grid to about `groups` workgroups within the limits, from the outermost axis in. */
static void gpucaps__thin_grid(const gpucaps__Launch *launch, uint64_t groups, uint64_t grid[3]) {
    for (uint32_t axis = 0; axis < 3; axis++) {
        grid[axis] = gpucaps__min64(gpucaps__min64(grid[axis], groups), launch->gpu->report.max_workgroup_count[axis]);
        groups = gpucaps__max64(groups / grid[axis], 1);
    }
}

/* Spreads a grid that is over a limit evenly over the fewest rows and layers, which wastes less than one row. */
static bool gpucaps__fold_grid(const uint32_t limit[3], GpuLaunchPlan *plan) {
    uint64_t groups = gpucaps__mul(gpucaps__mul(plan->grid[0], plan->grid[1]), plan->grid[2]);
    uint64_t layers = gpucaps__div_up(groups, (uint64_t)limit[0] * limit[1]);
    uint64_t per_layer = gpucaps__div_up(groups, layers), rows = gpucaps__div_up(per_layer, limit[0]);
    plan->folded = true;
    plan->workgroup_count[0] = (uint32_t)gpucaps__div_up(per_layer, rows);
    plan->workgroup_count[1] = (uint32_t)rows;
    plan->workgroup_count[2] = (uint32_t)layers;
    return groups < UINT64_MAX && layers <= limit[2];
}

static uint32_t gpucaps__shared_budget(const gpucaps__Launch *launch, const GpuLaunchPlan *plan, uint32_t threads) {
    const GpuInfo *gpu = launch->gpu;
    uint32_t pool = gpu->shared_memory_per_unit.source ? gpucaps__whole(gpu->shared_memory_per_unit)
                                                       : gpu->report.max_shared_memory;
    uint32_t share = pool / (gpucaps__resident_threads(launch, threads) / threads);
    share -= share % gpucaps__max32(gpu->unit_rules.shared_granule, 16);
    share -= gpucaps__min32(share, gpu->unit_rules.shared_reserved);
    return gpucaps__max32(gpucaps__min32(share, gpu->report.max_shared_memory), plan->shared_memory_size);
}

/* The plan for workgroups of `threads` threads, and if the kernel strides, about `groups` of them. False if the grid
   cannot hold it. */
GPUCAPS__OUTLINED bool gpucaps__make_plan(const gpucaps__Launch *launch, uint32_t threads, uint32_t row,
                                          uint64_t groups, GpuLaunchPlan *plan) {
    const GpuLaunchRequest *request = &launch->request;
    const uint32_t *limit = launch->gpu->report.max_workgroup_count;
    bool fits = true;
    GPUCAPS__ZERO(*plan);
    gpucaps__shape_workgroup(launch, threads, row, plan->workgroup_size);
    plan->shared_memory_size = (uint32_t)gpucaps__shared_for(request, threads);
    plan->shared_memory_budget = gpucaps__shared_budget(launch, plan, threads);
    plan->subgroup_size = launch->pin;
    plan->occupancy = gpucaps_occupancy(launch->gpu, threads, plan->shared_memory_size, request->registers);
    if (!launch->items) return true;
    for (uint32_t axis = 0; axis < 3; axis++)
        plan->grid[axis] = gpucaps__div_up(request->size[axis], plan->workgroup_size[axis]);
    if (request->strides) gpucaps__thin_grid(launch, gpucaps__max64(groups, 1), plan->grid);
    for (uint32_t axis = 0; axis < 3; axis++) {
        plan->workgroup_count[axis] = (uint32_t)plan->grid[axis];
        fits = fits && plan->grid[axis] <= limit[axis];
    }
    return fits || gpucaps__fold_grid(limit, plan);
}

/* The best guess, with larger workgroups if the grid cannot hold so many. Returns their size, or 0. */
static uint32_t gpucaps__first_plan(const gpucaps__Launch *launch, GpuLaunchPlan *plan) {
    for (uint32_t threads = gpucaps__pick_threads(launch); threads <= launch->max_threads; threads *= 2)
        if (gpucaps__make_plan(launch, threads, GPUCAPS__ROW, gpucaps__pick_groups(launch, threads), plan))
            return threads;
    return 0;
}

GPUCAPS_API GpuResult gpucaps_plan_launch(const GpuInfo *gpu, const GpuLaunchRequest *request, GpuLaunchPlan *plan) {
    gpucaps__Launch launch;
    GpuLaunchPlan made;
    GpuResult result = plan ? gpucaps__start_launch(&launch, gpu, request) : GPUCAPS_ERROR_ARGUMENT;
    if (result) return result;
    if (!gpucaps__first_plan(&launch, &made)) return GPUCAPS_ERROR_GRID_LIMIT;
    *plan = made;
    return GPUCAPS_OK;
}

static bool gpucaps__is_new_plan(const GpuLaunchPlan *plans, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!memcmp(plans[i].workgroup_size, plans[count].workgroup_size, sizeof plans->workgroup_size) &&
            !memcmp(plans[i].workgroup_count, plans[count].workgroup_count, sizeof plans->workgroup_count))
            return false;
    return true;
}

GPUCAPS_API GpuResult gpucaps_launch_candidates(const GpuInfo *gpu, const GpuLaunchRequest *request,
                                                GpuLaunchPlan plans[GPUCAPS_MAX_CANDIDATES], uint32_t *count) {
    gpucaps__Launch launch;
    GpuResult result = plans && count ? gpucaps__start_launch(&launch, gpu, request) : GPUCAPS_ERROR_ARGUMENT;
    uint32_t first = result ? 0 : gpucaps__first_plan(&launch, plans);
    uint64_t planned = first ? gpucaps__min64(gpucaps__pick_groups(&launch, first) * first, launch.items) : 0;
    if (count) *count = first != 0;
    if (!first) return result ? result : GPUCAPS_ERROR_GRID_LIMIT;
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__variations) && *count < GPUCAPS_MAX_CANDIDATES && launch.items;
         i++) {
        uint32_t threads = first * gpucaps__variations[i].threads / 8;
        uint64_t all_threads = gpucaps__max64(planned * gpucaps__variations[i].all_threads / 8, 1);
        if (threads < launch.min_threads || threads > launch.max_threads) continue;
        if (gpucaps__variations[i].row != GPUCAPS__ROW && launch.request.dimensions == 1) continue;
        if (!gpucaps__variations[i].all_threads)
            all_threads = (uint64_t)launch.units * gpucaps__resident_threads(&launch, threads);
        if (gpucaps__variations[i].all_threads == GPUCAPS__BRIEF) {
            if (launch.request.kernel != GPUCAPS_KERNEL_REDUCTION) continue;
            all_threads = gpucaps__div_up(launch.items, gpucaps__div_up(64, launch.request.item_bytes));
        }
        if (gpucaps__variations[i].even)
            all_threads = gpucaps__div_up(launch.items, gpucaps__div_up(launch.items, all_threads));
        if (gpucaps__make_plan(&launch, threads, gpucaps__variations[i].row, gpucaps__div_up(all_threads, threads),
                               &plans[*count]) &&
            gpucaps__is_new_plan(plans, *count))
            ++*count;
    }
    return GPUCAPS_OK;
}

/* ==== [MEMORY] ==================================================================================================== */

/* The first family with `wanted` and none of `unwanted`, or GPUCAPS_NO_INDEX. */
GPUCAPS__OUTLINED uint32_t gpucaps__find_family(const GpuReport *report, uint32_t wanted, uint32_t unwanted) {
    for (uint32_t i = 0; i < report->queue_family_count; i++) {
        const GpuQueueFamily *family = &report->queue_families[i];
        if (family->count && family->flags & wanted && !(family->flags & unwanted)) return i;
    }
    return GPUCAPS_NO_INDEX;
}

static uint32_t gpucaps__compute_family(const GpuReport *report) {
    return gpucaps__find_family(report, GPUCAPS__VK_QUEUE_COMPUTE_BIT, 0);
}

/* A copy engine: not a family that merely can copy beside graphics, compute, video or optical flow. */
static uint32_t gpucaps__transfer_family(const GpuReport *report) {
    uint32_t harmless =
        GPUCAPS__VK_QUEUE_TRANSFER_BIT | GPUCAPS__VK_QUEUE_SPARSE_BINDING_BIT | GPUCAPS__VK_QUEUE_PROTECTED_BIT;
    return gpucaps__find_family(report, GPUCAPS__VK_QUEUE_TRANSFER_BIT, ~harmless);
}

static GpuTransferStrategy gpucaps__transfer_strategy(const GpuInfo *gpu) {
    if (gpu->memory.shares_system_ram)
        return gpu->memory.main_heap_mappable ? GPUCAPS_TRANSFER_ZERO_COPY : GPUCAPS_TRANSFER_UNIFIED;
    return gpucaps__transfer_family(&gpu->report) == GPUCAPS_NO_INDEX ? GPUCAPS_TRANSFER_STANDARD
                                                                      : GPUCAPS_TRANSFER_HIGH_BANDWIDTH;
}

/* How well a memory type suits a use, or 0 if it cannot serve. Each trait outweighs all those after it. */
static uint32_t gpucaps__memory_score(const GpuInfo *gpu, GpuMemoryUse use, const GpuMemoryType *type) {
    bool local = type->flags & GPUCAPS__LOCAL, visible = type->flags & GPUCAPS__VISIBLE;
    bool coherent = type->flags & GPUCAPS__COHERENT, cached = type->flags & GPUCAPS__CACHED;
    bool in_main = local && type->heap == gpu->memory.main_heap;
    bool zero_copy = gpu->memory.shares_system_ram && gpu->memory.main_heap_mappable;
    /* Even with resizable BAR, resident data has run slower in mappable memory. */
    if (use == GPUCAPS_USE_RESIDENT)
        return 1u + 16u * in_main + 8u * local + 4u * (visible == zero_copy) + 2u * !cached + coherent;
    if (!visible) return 0;
    /* Staging stays out of the BAR, which is scarce. The host writes fastest to uncached memory and reads it slowest. */
    if (use == GPUCAPS_USE_UPLOAD) return 1u + 4u * (zero_copy ? in_main : !local) + 2u * coherent + !cached;
    if (use == GPUCAPS_USE_PER_FRAME) return 1u + 8u * coherent + 4u * local + 2u * in_main + !cached;
    return 1u + 4u * cached + 2u * (gpu->memory.shares_system_ram || !local) + coherent;
}

static bool gpucaps__is_staged(const GpuInfo *gpu, GpuMemoryUse use, const GpuMemoryType *type) {
    if (use == GPUCAPS_USE_PER_FRAME) return false;
    if (use == GPUCAPS_USE_READBACK) return !gpu->memory.shares_system_ram;
    if (use == GPUCAPS_USE_UPLOAD) return !gpu->memory.shares_system_ram || type->heap != gpu->memory.main_heap;
    return !(type->flags & GPUCAPS__VISIBLE) || gpucaps__transfer_strategy(gpu) != GPUCAPS_TRANSFER_ZERO_COPY;
}

GPUCAPS_API GpuResult gpucaps_plan_memory(const GpuInfo *gpu, GpuMemoryUse use, uint32_t type_bits,
                                          GpuMemoryPlan *plan) {
    const GpuMemoryType *type = NULL;
    uint32_t best = 0;
    bool incoherent, copies;
    if (!gpu || !plan || (uint32_t)use > GPUCAPS_USE_READBACK) return GPUCAPS_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < gpu->report.memory_type_count; i++) {
        bool allowed = (!type_bits || GPUCAPS_HAS(type_bits, i)) && gpucaps__usable_type(&gpu->report, i);
        uint32_t score = allowed ? gpucaps__memory_score(gpu, use, &gpu->report.memory_types[i]) : 0;
        if (score && gpucaps__heap_size(&gpu->report, gpu->report.memory_types[i].heap))
            score += 64; /* else a last resort */
        if (score > best) best = score, type = &gpu->report.memory_types[i];
    }
    if (!type) return GPUCAPS_ERROR_NO_MEMORY_TYPE;
    incoherent = (type->flags & (GPUCAPS__VISIBLE | GPUCAPS__COHERENT)) == GPUCAPS__VISIBLE;
    plan->memory_type = (uint32_t)(type - gpu->report.memory_types);
    plan->heap = type->heap;
    plan->staged = gpucaps__is_staged(gpu, use, type);
    plan->flush = incoherent && use != GPUCAPS_USE_READBACK;
    plan->invalidate = incoherent && (use == GPUCAPS_USE_READBACK || use == GPUCAPS_USE_RESIDENT);
    copies = plan->staged && use != GPUCAPS_USE_RESIDENT &&
             gpucaps__transfer_strategy(gpu) == GPUCAPS_TRANSFER_HIGH_BANDWIDTH;
    plan->queue_family = copies ? gpucaps__transfer_family(&gpu->report) : gpucaps__compute_family(&gpu->report);
    return GPUCAPS_OK;
}

/* ==== [CHOICE] ======================================================================================================
   Each criterion in turn keeps the contenders that do best by it, and is skipped unless it is known for them all. So
   like is compared with like, and the order of the devices cannot matter. */

GPUCAPS_API bool gpucaps_same_gpu(const GpuInfo *a, const GpuInfo *b) {
    const GpuReport *x = &a->report, *y = &b->report;
    if (a->vendor != b->vendor) return false;
    if (gpucaps__same_luid(x, y) && (x->device_id == y->device_id || a->driver != b->driver)) return true;
    if (x->vendor_id != y->vendor_id || x->device_id != y->device_id) return false;
    if (x->has_pci_address && y->has_pci_address) return gpucaps__same_pci_address(x, y);
    /* MoltenVK gives both GPUs of a dual card one UUID. */
    if (a->driver == GPUCAPS_DRIVER_MOLTENVK && b->driver == GPUCAPS_DRIVER_MOLTENVK) return false;
    if (!gpucaps__all_zero(x->uuid, sizeof x->uuid) && !memcmp(x->uuid, y->uuid, sizeof x->uuid)) return true;
    /* A layer invents its UUID, so with no address to tell them apart it is taken to run on its namesake. */
    return a->layered != b->layered && !(x->has_luid && y->has_luid);
}

static bool gpucaps__can_compute(const GpuReport *report) {
    return report->max_workgroup_threads &&
           (!report->queue_family_count || gpucaps__compute_family(report) != GPUCAPS_NO_INDEX);
}

static GpuVerdict gpucaps__check_requirements(const GpuInfo *gpu, const GpuChoiceOptions *options) {
    bool forced = !gpucaps__all_zero(options->uuid, sizeof options->uuid);
    if (forced && memcmp(options->uuid, gpu->report.uuid, sizeof options->uuid) != 0) return GPUCAPS_VERDICT_OTHER_UUID;
    if (!gpucaps__can_compute(&gpu->report)) return GPUCAPS_VERDICT_NO_COMPUTE;
    if (gpu->report.api_version < options->min_api_version) return GPUCAPS_VERDICT_API_TOO_OLD;
    if (options->features & ~gpu->features) return GPUCAPS_VERDICT_LACKS_FEATURES;
    if (gpu->memory.addressable.value < (double)options->min_memory) return GPUCAPS_VERDICT_TOO_LITTLE_MEMORY;
    return GPUCAPS_VERDICT_CHOSEN;
}

/* Of two entries for one GPU the higher is kept: the native driver, then the newer Vulkan, then the driver's id. */
static uint64_t gpucaps__driver_rank(const GpuInfo *gpu) {
    return (uint64_t)!gpu->layered << 63 | (uint64_t)(gpu->report.api_version >> 12) << 32 | (uint32_t)gpu->driver;
}

/* Devices, and a GpuVerdict for each. Those still in contention are "chosen". */
typedef struct gpucaps__Contest {
    const GpuInfo *gpus;
    uint32_t count;
    uint8_t verdicts[GPUCAPS_MAX_DEVICES];
} gpucaps__Contest;

static void gpucaps__drop_duplicates(gpucaps__Contest *contest) {
    for (uint32_t i = 0; i < contest->count; i++) {
        for (uint32_t j = 0; j < i && !contest->verdicts[i]; j++) {
            const GpuInfo *earlier = &contest->gpus[j], *later = &contest->gpus[i];
            if (contest->verdicts[j] || !gpucaps_same_gpu(earlier, later)) continue;
            contest->verdicts[gpucaps__driver_rank(later) > gpucaps__driver_rank(earlier) ? j : i] =
                GPUCAPS_VERDICT_DUPLICATE;
        }
    }
}

/* clang-format off */
enum { GPUCAPS__BY_HARDWARE, GPUCAPS__BY_NATIVE, GPUCAPS__BY_MEASURED_FLOPS, GPUCAPS__BY_FLOPS, GPUCAPS__BY_MEASURED_BANDWIDTH,
       GPUCAPS__BY_BANDWIDTH, GPUCAPS__BY_MEMORY, GPUCAPS__BY_DISCRETE, GPUCAPS__BY_INTEGRATED, GPUCAPS__BY_LEAST_FLOPS };

/* By criterion: why its losers lost. */
static const uint8_t gpucaps__reasons[] = {
    GPUCAPS_VERDICT_SOFTWARE, GPUCAPS_VERDICT_LAYERED, GPUCAPS_VERDICT_LESS_THROUGHPUT, GPUCAPS_VERDICT_LESS_THROUGHPUT, GPUCAPS_VERDICT_LESS_BANDWIDTH,
    GPUCAPS_VERDICT_LESS_BANDWIDTH, GPUCAPS_VERDICT_LESS_MEMORY, GPUCAPS_VERDICT_NOT_DISCRETE, GPUCAPS_VERDICT_MORE_POWER, GPUCAPS_VERDICT_MORE_POWER};

/* By GpuPreference: its criteria. A figure is tried again once the integrated GPUs, which often lack it, are out. */
static const uint8_t gpucaps__criteria[4][6] = {
    {GPUCAPS__BY_MEASURED_FLOPS, GPUCAPS__BY_FLOPS, GPUCAPS__BY_DISCRETE, GPUCAPS__BY_MEASURED_FLOPS, GPUCAPS__BY_FLOPS, GPUCAPS__BY_MEMORY},
    {GPUCAPS__BY_MEASURED_BANDWIDTH, GPUCAPS__BY_BANDWIDTH, GPUCAPS__BY_DISCRETE, GPUCAPS__BY_MEASURED_BANDWIDTH, GPUCAPS__BY_BANDWIDTH, GPUCAPS__BY_MEMORY},
    {GPUCAPS__BY_MEMORY, GPUCAPS__BY_DISCRETE, GPUCAPS__BY_MEMORY, GPUCAPS__BY_MEASURED_FLOPS, GPUCAPS__BY_FLOPS, GPUCAPS__BY_BANDWIDTH},
    {GPUCAPS__BY_INTEGRATED, GPUCAPS__BY_LEAST_FLOPS, GPUCAPS__BY_MEMORY, GPUCAPS__BY_MEMORY, GPUCAPS__BY_MEMORY, GPUCAPS__BY_MEMORY}};
/* clang-format on */

/* How well a device does by a criterion: higher is better, and 0 is unknown. */
GPUCAPS__OUTLINED double gpucaps__merit(const GpuInfo *gpu, uint32_t criterion) {
    double flops = gpu->vector_rate[GPUCAPS_PRECISION_FP32].value;
    switch (criterion) {
    case GPUCAPS__BY_HARDWARE: return gpu->type == GPUCAPS_TYPE_CPU ? 1 : 2;
    case GPUCAPS__BY_NATIVE: return gpu->layered ? 1 : 2;
    case GPUCAPS__BY_MEASURED_FLOPS: return gpu->measured.metric[GPUCAPS_METRIC_FP32].value;
    case GPUCAPS__BY_FLOPS: return flops;
    case GPUCAPS__BY_MEASURED_BANDWIDTH: return gpu->measured.metric[GPUCAPS_METRIC_MEMORY].value;
    case GPUCAPS__BY_BANDWIDTH: return gpu->memory_bandwidth.value;
    case GPUCAPS__BY_MEMORY: return gpu->memory.size.value;
    case GPUCAPS__BY_DISCRETE: return gpu->type == GPUCAPS_TYPE_DISCRETE ? 3 : gpu->memory.shares_system_ram ? 1 : 2;
    case GPUCAPS__BY_INTEGRATED: return gpu->memory.shares_system_ram ? 2 : 1;
    default: return flops > 0 ? 1 / flops : 0;
    }
}

/* The range of the contenders' known merits. True if every contender's is known. */
GPUCAPS__OUTLINED bool gpucaps__merit_range(const gpucaps__Contest *contest, uint32_t criterion, double *least,
                                            double *most) {
    bool all_known = true;
    *least = *most = 0;
    for (uint32_t i = 0; i < contest->count; i++) {
        double merit = contest->verdicts[i] ? 0 : gpucaps__merit(&contest->gpus[i], criterion);
        all_known = all_known && (contest->verdicts[i] || merit > 0);
        if (merit > *most) *most = merit;
        if (merit > 0 && (merit < *least || *least == 0)) *least = merit;
    }
    return all_known;
}

GPUCAPS__OUTLINED void gpucaps__keep_best(gpucaps__Contest *contest, uint32_t criterion) {
    double least, most;
    if (!gpucaps__merit_range(contest, criterion, &least, &most)) return;
    for (uint32_t i = 0; i < contest->count; i++)
        if (!contest->verdicts[i] && gpucaps__merit(&contest->gpus[i], criterion) < most * (1 - 1e-9))
            contest->verdicts[i] = gpucaps__reasons[criterion];
}

/* Leaves in contention one entry for each GPU that meets the requirements, and software only if there is no other. */
static bool gpucaps__start_contest(gpucaps__Contest *contest, const GpuInfo *gpus, uint32_t count,
                                   const GpuChoiceOptions *options) {
    if ((count && !gpus) || count > GPUCAPS_MAX_DEVICES || (uint32_t)options->preference > GPUCAPS_PREFER_LOW_POWER)
        return false;
    contest->gpus = gpus;
    contest->count = count;
    for (uint32_t i = 0; i < count; i++) contest->verdicts[i] = (uint8_t)gpucaps__check_requirements(&gpus[i], options);
    gpucaps__drop_duplicates(contest);
    gpucaps__keep_best(contest, GPUCAPS__BY_HARDWARE);
    return true;
}

GPUCAPS_API GpuResult gpucaps_choose_device(const GpuInfo *gpus, uint32_t count, const GpuChoiceOptions *options,
                                            uint32_t *best, GpuVerdict *verdicts) {
    GpuChoiceOptions defaults;
    gpucaps__Contest contest;
    GPUCAPS__ZERO(defaults);
    if (!options) options = &defaults;
    if (!best || !gpucaps__start_contest(&contest, gpus, count, options)) return GPUCAPS_ERROR_ARGUMENT;
    gpucaps__keep_best(&contest, GPUCAPS__BY_NATIVE);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__criteria[0]); i++)
        gpucaps__keep_best(&contest, gpucaps__criteria[options->preference][i]);
    *best = GPUCAPS_NO_INDEX;
    for (uint32_t i = 0; i < count; i++) {
        if (!contest.verdicts[i] && *best != GPUCAPS_NO_INDEX) contest.verdicts[i] = GPUCAPS_VERDICT_TIED;
        if (!contest.verdicts[i]) *best = i;
        if (verdicts) verdicts[i] = (GpuVerdict)contest.verdicts[i];
    }
    return *best == GPUCAPS_NO_INDEX ? GPUCAPS_ERROR_NO_MATCH : GPUCAPS_OK;
}

static bool gpucaps__spells_uuid(const char *text, const uint8_t uuid[16]) {
    if (gpucaps__starts(text, "GPU-", 4)) text += 4;
    for (uint32_t i = 0; i < 32; i++) {
        text += *text == '-';
        if (gpucaps__hex_digit(*text++) != (uuid[i / 2] >> (i % 2 ? 0 : 4) & 0xf)) return false;
    }
    return !*text;
}

GPUCAPS_API uint32_t gpucaps_find_device(const GpuInfo *gpus, uint32_t count, const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (!length) return GPUCAPS_NO_INDEX;
    /* Up to two digits are an index, so "1" never finds an H100. Longer numbers, such as "4090", are names. */
    if (length <= 2 && strspn(text, "0123456789") == length)
        return gpucaps__leading_number(text) < count ? gpucaps__leading_number(text) : GPUCAPS_NO_INDEX;
    for (uint32_t i = 0; i < count; i++)
        if (gpucaps__spells_uuid(text, gpus[i].report.uuid) || gpucaps__after(gpus[i].report.name, text)) return i;
    return GPUCAPS_NO_INDEX;
}

/* A split in progress. A weight of 0 is a device that takes no part, or whose memory is full. */
typedef struct gpucaps__Split {
    const GpuInfo *gpus;
    uint32_t count;
    uint64_t item_bytes;
    uint32_t weights[GPUCAPS_MAX_DEVICES]; /* at most 2^24, so that their sum fits 32 bits */
} gpucaps__Split;

GPUCAPS__OUTLINED uint64_t gpucaps__room(const gpucaps__Split *split, uint32_t device) {
    return split->item_bytes ? gpucaps__to64(split->gpus[device].memory.available.value) / split->item_bytes
                             : UINT64_MAX;
}

/* Returns how many items the devices that take part can hold. */
static uint64_t gpucaps__weigh_devices(gpucaps__Split *split, const gpucaps__Contest *contest,
                                       GpuPreference preference) {
    uint32_t criterion = gpucaps__criteria[preference][0];
    uint64_t room = 0;
    double least, most;
    if (!gpucaps__merit_range(contest, criterion, &least, &most))
        gpucaps__merit_range(contest, criterion = gpucaps__criteria[preference][1], &least, &most);
    for (uint32_t i = 0; i < split->count; i++) {
        double merit = gpucaps__merit(&split->gpus[i], criterion);
        double part = most > 0 ? (merit > 0 ? merit : least) / most : 1;
        split->weights[i] = contest->verdicts[i] ? 0 : gpucaps__max32(gpucaps__to32(gpucaps__to64(part * 0xffffff)), 1);
        if (split->weights[i]) room = gpucaps__add(room, gpucaps__room(split, i));
    }
    return room;
}

/* Deals out `items` by weight and returns what is left: the remainders, and what did not fit. Rounding the running
   total, not each share, leaves nothing over when all of it fits. */
static uint64_t gpucaps__deal(gpucaps__Split *split, uint64_t items, uint64_t *shares) {
    uint64_t total = 0, running = 0, due = 0, left = items;
    for (uint32_t i = 0; i < split->count; i++) total += split->weights[i];
    for (uint32_t i = 0; i < split->count && total; i++) {
        uint64_t before = due, room = gpucaps__room(split, i) - shares[i], share;
        running += split->weights[i];
        due = items / total * running + items % total * running / total;
        share = gpucaps__min64(due - before, room);
        if (share == room) split->weights[i] = 0;
        shares[i] += share;
        left -= share;
    }
    return left;
}

GPUCAPS_API GpuResult gpucaps_split_work(const GpuInfo *gpus, uint32_t count, GpuPreference preference, uint64_t items,
                                         uint64_t item_bytes, uint64_t *shares) {
    GpuChoiceOptions none;
    gpucaps__Contest contest;
    gpucaps__Split split;
    GPUCAPS__ZERO(none);
    if (!shares || (uint32_t)preference > GPUCAPS_PREFER_BANDWIDTH ||
        !gpucaps__start_contest(&contest, gpus, count, &none))
        return GPUCAPS_ERROR_ARGUMENT;
    if (!memchr(contest.verdicts, GPUCAPS_VERDICT_CHOSEN, count)) return GPUCAPS_ERROR_NO_MATCH;
    split.gpus = gpus;
    split.count = count;
    split.item_bytes = item_bytes;
    if (gpucaps__weigh_devices(&split, &contest, preference) < items) return GPUCAPS_ERROR_MEMORY_LIMIT;
    memset(shares, 0, count * sizeof *shares);
    while (items) items = gpucaps__deal(&split, items, shares);
    return GPUCAPS_OK;
}

/* ==== [STRUCTS] =================================================================================================== */

GPUCAPS_API GpuDeviceCapabilities gpucaps_device_capabilities(const GpuInfo *gpu) {
    GpuDeviceCapabilities out;
    GPUCAPS__ZERO(out);
    out.compute_units = gpucaps__whole(gpu->compute_units);
    out.compute_units_source = gpu->compute_units.source;
    out.memory_bandwidth_gb_s = gpu->memory_bandwidth.value / 1e9;
    out.memory_bandwidth_source = gpu->memory_bandwidth.source;
    out.peak_flops = gpu->vector_rate[GPUCAPS_PRECISION_FP32].value;
    out.peak_flops_source = gpu->vector_rate[GPUCAPS_PRECISION_FP32].source;
    out.memory_size_gb = gpu->memory.size.value / (double)GPUCAPS__GIB;
    out.memory_size_source = gpu->memory.size.source;
    out.architecture = gpu->architecture;
    out.architecture_source = gpu->architecture_source;
    memcpy(out.max_workgroup_size, gpu->report.max_workgroup_size, sizeof out.max_workgroup_size);
    out.shared_memory_per_workgroup = gpu->report.max_shared_memory;
    return out;
}

GPUCAPS_API GpuTensorCoreCapabilities gpucaps_tensor_core_capabilities(const GpuInfo *gpu) {
    bool vector_only = GPUCAPS_HAS(gpu->tensor_types, GPUCAPS_TENSOR_STANDARD_CORES);
    GpuFigure peak = (vector_only ? gpu->vector_rate : gpu->matrix_rate)[GPUCAPS_PRECISION_FP16];
    GpuTensorCoreCapabilities out;
    GPUCAPS__ZERO(out);
    out.tensor_core_types = gpu->tensor_types;
    out.supported_precisions = gpu->precisions;
    out.vulkan_precisions = gpu->precisions & gpucaps__vulkan_precisions(gpu);
    for (uint32_t i = 0; i < gpu->report.matrix_shape_count; i++) {
        const GpuMatrixShape *shape = &gpu->report.matrix_shapes[i];
        out.max_tensor_size[0] = gpucaps__max32(out.max_tensor_size[0], shape->m);
        out.max_tensor_size[1] = gpucaps__max32(out.max_tensor_size[1], shape->n);
        out.max_tensor_size[2] = gpucaps__max32(out.max_tensor_size[2], shape->k);
    }
    out.peak_throughput_tops = peak.value / 1e12;
    out.peak_throughput_source = peak.source;
    out.memory_bandwidth_gbps = gpu->memory_bandwidth.value / 1e9;
    out.memory_bandwidth_source = gpu->memory_bandwidth.source;
    out.l2_cache_mb = gpu->l2_cache_size.value / (double)GPUCAPS__MIB;
    out.l2_cache_source = gpu->l2_cache_size.source;
    out.num_sms = gpucaps__whole(gpu->compute_units);
    out.num_sms_source = gpu->compute_units.source;
    out.architecture = gpu->architecture;
    out.architecture_source = gpu->architecture_source;
    return out;
}

GPUCAPS_API GpuParams gpucaps_params_from_gpu(const GpuInfo *gpu) {
    GpuLaunchRequest request = {{GPUCAPS__GIB, 0, 0}, 1, GPUCAPS_KERNEL_STREAMING, 0, 0, 0, 0, true};
    GpuLaunchPlan plan;
    GpuParams out;
    GPUCAPS__ZERO(out);
    if (gpucaps_plan_launch(gpu, &request, &plan) == GPUCAPS_OK) {
        out.workgroup_size = plan.workgroup_size[0];
        out.workgroup_count = plan.workgroup_count[0];
        out.shared_memory_size = plan.shared_memory_budget;
    }
    out.use_unified_memory = gpu->memory.shares_system_ram;
    out.transfer_strategy = gpucaps__transfer_strategy(gpu);
    return out;
}

GPUCAPS_API GpuDeviceInfo gpucaps_device_info(const GpuInfo *gpu) {
    GpuDeviceInfo out;
    GPUCAPS__ZERO(out);
    out.max_groups = gpu->report.max_workgroup_count[0];
    out.max_threads = gpucaps__min32(gpu->report.max_workgroup_threads, gpu->report.max_workgroup_size[0]);
    out.min_subgroup_threads = gpu->subgroup.min_size;
    out.max_subgroup_threads = gpu->subgroup.max_size;
    out.features = gpu->features;
    out.default_threads = gpucaps_params_from_gpu(gpu).workgroup_size;
    return out;
}

GPUCAPS__OUTLINED int64_t gpucaps__to_int64(double value) {
    return (int64_t)gpucaps__min64(gpucaps__to64(value + 0.5), INT64_MAX);
}
GPUCAPS__OUTLINED int32_t gpucaps__to_int32(double value) {
    return (int32_t)gpucaps__min64(gpucaps__to64(value + 0.5), INT32_MAX);
}

static void gpucaps__as_cuda_reports(const GpuInfo *gpu, GpuDeviceInfoProto *out) {
    uint32_t capability = gpucaps__leading_number(gpucaps__after(gpu->target, "sm_"));
    out->compute_capability = GPUCAPS_PLATFORM_CUDA;
    out->cuda_compute_capability.major = (int32_t)(capability / 10);
    out->cuda_compute_capability.minor = (int32_t)(capability % 10);
    out->shared_memory_per_block = 48 * 1024;
    out->shared_memory_per_block_optin = gpucaps__to_int32(gpu->shared_memory_per_workgroup.value);
    out->block_dim_limit_y = out->block_dim_limit_z = 65535;
    if (out->threads_per_core_limit != 4096) return;
    out->core_count = gpucaps__to_int32(2 * gpu->compute_units.value); /* GP100, whose Vulkan driver counts pairs */
    out->fpus_per_core /= 2;
    out->threads_per_core_limit /= 2;
    out->shared_memory_per_core /= 2;
    out->registers_per_core_limit /= 2;
}

/* HIP runs RDNA in waves of 32 and counts its pairs of CUs. XLA counts CDNA2's packed FP32, but not dual issue. */
static void gpucaps__as_rocm_reports(const GpuInfo *gpu, GpuDeviceInfoProto *out) {
    bool rdna = gpucaps__is_rdna(gpu->architecture);
    int32_t cus = rdna ? 2 : 1;
    out->compute_capability = GPUCAPS_PLATFORM_ROCM;
    memcpy(out->rocm_compute_capability.gcn_arch_name, gpu->target, sizeof gpu->target);
    out->core_count /= cus;
    out->threads_per_core_limit = gpucaps__to_int32(gpu->threads_per_unit.value * cus);
    out->registers_per_block_limit = out->registers_per_core_limit *= cus;
    if (out->fpus_per_core && (rdna || gpu->architecture == GPUCAPS_ARCH_CDNA2)) out->fpus_per_core = 128;
}

static void gpucaps__as_sycl_reports(const GpuInfo *gpu, GpuDeviceInfoProto *out) {
    out->compute_capability = GPUCAPS_PLATFORM_SYCL;
    memcpy(out->oneapi_compute_capability.architecture, gpu->target, sizeof gpu->target);
    out->shared_memory_per_core = out->shared_memory_per_block;
    out->threads_per_core_limit = out->threads_per_block_limit;
    out->registers_per_core_limit = out->registers_per_block_limit = -1;
}

/* Replaces the limits that depend on the Vulkan driver with those of the platform that XLA uses for this GPU. */
static void gpucaps__as_platform_reports(const GpuInfo *gpu, GpuDeviceInfoProto *out) {
    out->threads_per_block_limit = 1024;
    out->block_dim_limit_x = out->block_dim_limit_y = out->block_dim_limit_z = INT32_MAX;
    out->shared_memory_per_block = out->shared_memory_per_block_optin =
        gpucaps__to_int32(gpu->shared_memory_per_workgroup.value);
    if (gpu->vendor == GPUCAPS_VENDOR_NVIDIA) gpucaps__as_cuda_reports(gpu, out);
    if (gpu->vendor == GPUCAPS_VENDOR_AMD) gpucaps__as_rocm_reports(gpu, out);
    if (gpu->vendor == GPUCAPS_VENDOR_INTEL) gpucaps__as_sycl_reports(gpu, out);
}

GPUCAPS_API GpuDeviceInfoProto gpucaps_device_info_proto(const GpuInfo *gpu) {
    const GpuReport *report = &gpu->report;
    bool knows_wave = gpu->subgroup.hardware_size || gpu->subgroup.source == GPUCAPS_SOURCE_VULKAN;
    GpuDeviceInfoProto out;
    GPUCAPS__ZERO(out);
    out.threads_per_block_limit = gpucaps__to_int32(report->max_workgroup_threads);
    out.threads_per_warp = knows_wave ? (int32_t)gpucaps__wave(gpu) : 0;
    out.shared_memory_per_block = out.shared_memory_per_block_optin = gpucaps__to_int32(report->max_shared_memory);
    out.shared_memory_per_core = gpucaps__to_int32(gpu->shared_memory_per_unit.value);
    out.threads_per_core_limit = gpucaps__to_int32(gpu->threads_per_unit.value);
    out.core_count = gpucaps__to_int32(gpu->compute_units.value);
    out.fpus_per_core = gpucaps__to_int64(gpu->lanes_per_unit.value);
    out.block_dim_limit_x = gpucaps__to_int32(report->max_workgroup_count[0]);
    out.block_dim_limit_y = gpucaps__to_int32(report->max_workgroup_count[1]);
    out.block_dim_limit_z = gpucaps__to_int32(report->max_workgroup_count[2]);
    out.memory_bandwidth = gpucaps__to_int64(gpu->memory_bandwidth.value);
    out.l2_cache_size = gpucaps__to_int64(gpu->l2_cache_size.value);
    out.clock_rate_ghz = (float)(gpu->clock_mhz.value / 1000);
    out.device_memory_size = gpucaps__to_int64(gpu->memory.size.value);
    out.registers_per_core_limit = gpucaps__to_int64(gpu->registers_per_unit.value);
    out.registers_per_block_limit = gpucaps__to_int64(gpu->registers_per_workgroup.value);
    if (gpu->target[0]) gpucaps__as_platform_reports(gpu, &out);
    return out;
}

#ifndef GPUCAPS_NO_MEASURE
/* ==== [SHADERS] =====================================================================================================
   Compiled from tests/shaders by tests/tools/shaders.py. Each word is a varint, which halves their size. */

/* clang-format off */
/* BEGIN SPIR-V */
static const uint8_t gpucaps__fp32_spirv[] = {
    131,132,140,57,128,128,4,0,158,1,0,145,128,8,1,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,
    142,128,12,0,1,143,128,24,5,2,237,194,165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,3,200,128,20,4,0,35,0,200,
    128,20,4,1,35,4,199,128,16,5,33,0,199,128,16,5,34,0,199,128,16,3,11,27,199,128,12,6,2,200,128,20,6,0,35,0,200,
    128,20,6,1,35,4,200,128,20,6,2,35,8,200,128,20,6,3,35,12,200,128,20,6,4,35,16,199,128,16,7,1,1,199,128,16,8,1,0,
    199,128,16,9,11,25,147,128,8,10,161,128,12,11,10,148,128,8,12,160,128,16,13,7,12,161,128,16,14,10,13,149,128,16,15,
    32,0,158,128,16,4,15,15,160,128,16,16,2,4,187,128,16,16,5,2,149,128,16,17,32,1,171,128,16,17,18,1,160,128,16,19,2,
    15,171,128,16,15,20,1,171,128,16,15,21,0,151,128,16,22,15,3,160,128,16,23,1,22,187,128,16,23,3,1,160,128,16,24,1,
    15,171,128,16,17,25,0,150,128,12,26,32,151,128,16,27,26,4,160,128,16,28,7,27,171,128,16,26,29,128,128,128,164,12,
    171,128,16,26,30,128,128,255,163,12,171,128,16,26,31,128,128,254,163,12,171,128,16,26,32,128,128,253,163,12,172,128,
    28,27,33,29,30,31,32,171,128,16,15,34,15,158,128,28,6,15,15,15,15,15,160,128,16,35,9,6,187,128,16,35,36,9,160,128,
    16,37,9,15,160,128,16,38,7,15,171,128,16,17,39,2,178,128,16,15,7,16,171,128,16,15,40,4,151,128,16,41,12,4,178,128,
    16,15,8,1,179,128,24,22,9,8,20,20,182,128,20,10,2,0,11,248,129,8,42,187,128,16,28,43,7,187,128,16,28,44,7,187,128,
    16,28,45,7,187,128,16,28,46,7,187,128,16,28,47,7,187,128,16,38,48,7,187,128,16,38,49,7,187,128,16,13,50,7,193,128,
    20,24,51,3,21,189,128,16,15,52,51,199,129,20,15,53,52,34,240,128,16,26,54,53,208,128,28,27,55,54,54,54,54,129,129,
    20,27,56,33,55,190,128,12,43,56,193,128,20,37,57,36,18,189,128,16,15,58,57,240,128,16,26,59,58,208,128,28,27,60,59,
    59,59,59,190,128,12,44,60,193,128,20,37,61,36,25,189,128,16,15,62,61,240,128,16,26,63,62,208,128,28,27,64,63,63,63,
    63,190,128,12,45,64,189,128,16,27,65,43,190,128,12,46,65,193,128,20,37,66,36,18,189,128,16,15,67,66,240,128,16,26,
    68,67,189,128,16,27,69,43,193,128,20,37,70,36,25,189,128,16,15,71,70,240,128,16,26,72,71,142,129,20,27,73,69,72,208,
    128,28,27,74,68,68,68,68,129,129,20,27,75,74,73,190,128,12,47,75,190,128,12,48,21,249,129,8,76,248,129,8,76,246,129,
    16,77,78,2,249,129,8,79,248,129,8,79,189,128,16,15,80,48,193,128,20,37,81,36,39,189,128,16,15,82,81,176,129,20,12,
    83,80,82,250,129,16,83,84,77,248,129,8,84,190,128,12,49,21,249,129,8,85,248,129,8,85,246,129,16,86,87,1,249,129,8,
    88,248,129,8,88,189,128,16,15,89,49,176,129,20,12,90,89,7,250,129,16,90,91,86,248,129,8,91,189,128,16,27,92,46,189,
    128,16,27,93,47,189,128,16,27,94,44,140,128,32,27,95,1,50,92,93,94,190,128,12,46,95,189,128,16,27,96,47,189,128,16,
    27,97,47,189,128,16,27,98,45,140,128,32,27,99,1,50,96,97,98,190,128,12,47,99,189,128,16,27,100,46,189,128,16,27,101,
    47,189,128,16,27,102,44,140,128,32,27,103,1,50,100,101,102,190,128,12,46,103,189,128,16,27,104,47,189,128,16,27,105,
    47,189,128,16,27,106,45,140,128,32,27,107,1,50,104,105,106,190,128,12,47,107,189,128,16,27,108,46,189,128,16,27,109,
    47,189,128,16,27,110,44,140,128,32,27,111,1,50,108,109,110,190,128,12,46,111,189,128,16,27,112,47,189,128,16,27,113,
    47,189,128,16,27,114,45,140,128,32,27,115,1,50,112,113,114,190,128,12,47,115,189,128,16,27,116,46,189,128,16,27,117,
    47,189,128,16,27,118,44,140,128,32,27,119,1,50,116,117,118,190,128,12,46,119,189,128,16,27,120,47,189,128,16,27,121,
    47,189,128,16,27,122,45,140,128,32,27,123,1,50,120,121,122,190,128,12,47,123,249,129,8,87,248,129,8,87,189,128,16,15,
    124,49,128,129,20,15,125,124,18,190,128,12,49,125,249,129,8,85,248,129,8,86,249,129,8,78,248,129,8,78,189,128,16,15,
    126,48,128,129,20,15,127,126,18,190,128,12,48,127,249,129,8,76,248,129,8,77,189,128,16,27,128,1,46,189,128,16,27,129,
    1,47,133,129,20,27,130,1,128,1,129,1,189,128,16,27,131,1,43,193,128,20,37,132,1,36,39,189,128,16,15,133,1,132,1,
    132,129,20,15,134,1,133,1,40,132,129,20,15,135,1,134,1,7,240,128,16,26,136,1,135,1,208,128,28,27,137,1,136,1,136,1,
    136,1,136,1,129,129,20,27,138,1,131,1,137,1,180,129,20,41,139,1,130,1,138,1,155,129,16,12,140,1,139,1,190,128,12,
    50,140,1,185,128,20,10,141,1,142,1,50,253,129,4,184,128,4,182,128,20,10,142,1,0,14,183,128,12,13,143,1,248,129,8,
    144,1,189,128,16,12,145,1,143,1,168,129,16,12,146,1,145,1,247,129,12,147,1,0,250,129,16,146,1,148,1,147,1,248,129,
    8,148,1,193,128,20,19,149,1,5,18,234,129,28,15,150,1,149,1,20,21,20,249,129,8,147,1,248,129,8,147,1,193,128,20,24,
    151,1,3,21,189,128,16,15,152,1,151,1,170,129,20,12,153,1,152,1,21,247,129,12,154,1,0,250,129,16,153,1,155,1,154,1,
    248,129,8,155,1,193,128,20,19,156,1,5,25,234,129,28,15,157,1,156,1,20,21,20,249,129,8,154,1,248,129,8,154,1,253,
    129,4,184,128,4,
};
static const uint8_t gpucaps__fp16_spirv[] = {
    131,132,140,57,128,128,4,0,166,1,0,145,128,8,1,145,128,8,9,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,
    212,129,3,0,142,128,12,0,1,143,128,24,5,2,237,194,165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,3,200,128,20,
    4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,0,199,128,16,5,34,0,199,128,16,3,11,27,199,128,12,6,2,200,128,20,6,
    0,35,0,200,128,20,6,1,35,4,200,128,20,6,2,35,8,200,128,20,6,3,35,12,200,128,20,6,4,35,16,199,128,16,7,1,1,199,
    128,16,8,1,0,199,128,16,9,11,25,147,128,8,10,161,128,12,11,10,148,128,8,12,160,128,16,13,7,12,161,128,16,14,10,13,
    149,128,16,15,32,0,158,128,16,4,15,15,160,128,16,16,2,4,187,128,16,16,5,2,149,128,16,17,32,1,171,128,16,17,18,1,
    160,128,16,19,2,15,171,128,16,15,20,1,171,128,16,15,21,0,151,128,16,22,15,3,160,128,16,23,1,22,187,128,16,23,3,1,
    160,128,16,24,1,15,171,128,16,17,25,0,150,128,12,26,32,151,128,16,27,26,4,160,128,16,28,7,27,171,128,16,26,29,128,
    128,128,164,12,171,128,16,26,30,128,128,255,163,12,171,128,16,26,31,128,128,254,163,12,171,128,16,26,32,128,128,253,
    163,12,172,128,28,27,33,29,30,31,32,171,128,16,15,34,15,150,128,12,35,16,151,128,16,36,35,4,160,128,16,37,7,36,158,
    128,28,6,15,15,15,15,15,160,128,16,38,9,6,187,128,16,38,39,9,160,128,16,40,9,15,160,128,16,41,7,15,171,128,16,17,
    42,2,178,128,16,15,7,16,171,128,16,15,43,4,151,128,16,44,12,4,178,128,16,15,8,1,179,128,24,22,9,8,20,20,182,128,
    20,10,2,0,11,248,129,8,45,187,128,16,28,46,7,187,128,16,37,47,7,187,128,16,37,48,7,187,128,16,37,49,7,187,128,16,
    37,50,7,187,128,16,41,51,7,187,128,16,41,52,7,187,128,16,13,53,7,193,128,20,24,54,3,21,189,128,16,15,55,54,199,129,
    20,15,56,55,34,240,128,16,26,57,56,208,128,28,27,58,57,57,57,57,129,129,20,27,59,33,58,190,128,12,46,59,193,128,20,
    40,60,39,18,189,128,16,15,61,60,240,128,16,26,62,61,208,128,28,27,63,62,62,62,62,243,128,16,36,64,63,190,128,12,47,
    64,193,128,20,40,65,39,25,189,128,16,15,66,65,240,128,16,26,67,66,208,128,28,27,68,67,67,67,67,243,128,16,36,69,68,
    190,128,12,48,69,189,128,16,27,70,46,243,128,16,36,71,70,190,128,12,49,71,193,128,20,40,72,39,18,189,128,16,15,73,
    72,240,128,16,26,74,73,189,128,16,27,75,46,193,128,20,40,76,39,25,189,128,16,15,77,76,240,128,16,26,78,77,142,129,
    20,27,79,75,78,208,128,28,27,80,74,74,74,74,129,129,20,27,81,80,79,243,128,16,36,82,81,190,128,12,50,82,190,128,12,
    51,21,249,129,8,83,248,129,8,83,246,129,16,84,85,2,249,129,8,86,248,129,8,86,189,128,16,15,87,51,193,128,20,40,88,
    39,42,189,128,16,15,89,88,176,129,20,12,90,87,89,250,129,16,90,91,84,248,129,8,91,190,128,12,52,21,249,129,8,92,248,
    129,8,92,246,129,16,93,94,1,249,129,8,95,248,129,8,95,189,128,16,15,96,52,176,129,20,12,97,96,7,250,129,16,97,98,
    93,248,129,8,98,189,128,16,36,99,49,189,128,16,36,100,50,189,128,16,36,101,50,140,128,32,36,102,1,50,99,100,101,190,
    128,12,49,102,189,128,16,36,103,50,189,128,16,36,104,50,189,128,16,36,105,48,140,128,32,36,106,1,50,103,104,105,190,
    128,12,50,106,189,128,16,36,107,49,189,128,16,36,108,50,189,128,16,36,109,50,140,128,32,36,110,1,50,107,108,109,190,
    128,12,49,110,189,128,16,36,111,50,189,128,16,36,112,50,189,128,16,36,113,48,140,128,32,36,114,1,50,111,112,113,190,
    128,12,50,114,189,128,16,36,115,49,189,128,16,36,116,50,189,128,16,36,117,50,140,128,32,36,118,1,50,115,116,117,190,
    128,12,49,118,189,128,16,36,119,50,189,128,16,36,120,50,189,128,16,36,121,48,140,128,32,36,122,1,50,119,120,121,190,
    128,12,50,122,189,128,16,36,123,49,189,128,16,36,124,50,189,128,16,36,125,50,140,128,32,36,126,1,50,123,124,125,190,
    128,12,49,126,189,128,16,36,127,50,189,128,16,36,128,1,50,189,128,16,36,129,1,48,140,128,32,36,130,1,1,50,127,128,1,
    129,1,190,128,12,50,130,1,249,129,8,94,248,129,8,94,189,128,16,15,131,1,52,128,129,20,15,132,1,131,1,18,190,128,12,
    52,132,1,249,129,8,92,248,129,8,93,249,129,8,85,248,129,8,85,189,128,16,15,133,1,51,128,129,20,15,134,1,133,1,18,
    190,128,12,51,134,1,249,129,8,83,248,129,8,84,189,128,16,36,135,1,49,189,128,16,36,136,1,50,133,129,20,36,137,1,135,
    1,136,1,243,128,16,27,138,1,137,1,189,128,16,27,139,1,46,193,128,20,40,140,1,39,42,189,128,16,15,141,1,140,1,132,
    129,20,15,142,1,141,1,43,132,129,20,15,143,1,142,1,7,240,128,16,26,144,1,143,1,208,128,28,27,145,1,144,1,144,1,144,
    1,144,1,129,129,20,27,146,1,139,1,145,1,180,129,20,44,147,1,138,1,146,1,155,129,16,12,148,1,147,1,190,128,12,53,
    148,1,185,128,20,10,149,1,150,1,53,253,129,4,184,128,4,182,128,20,10,150,1,0,14,183,128,12,13,151,1,248,129,8,152,
    1,189,128,16,12,153,1,151,1,168,129,16,12,154,1,153,1,247,129,12,155,1,0,250,129,16,154,1,156,1,155,1,248,129,8,
    156,1,193,128,20,19,157,1,5,18,234,129,28,15,158,1,157,1,20,21,20,249,129,8,155,1,248,129,8,155,1,193,128,20,24,
    159,1,3,21,189,128,16,15,160,1,159,1,170,129,20,12,161,1,160,1,21,247,129,12,162,1,0,250,129,16,161,1,163,1,162,1,
    248,129,8,163,1,193,128,20,19,164,1,5,25,234,129,28,15,165,1,164,1,20,21,20,249,129,8,162,1,248,129,8,162,1,253,
    129,4,184,128,4,
};
static const uint8_t gpucaps__fp64_spirv[] = {
    131,132,140,57,128,128,4,0,166,1,0,145,128,8,1,145,128,8,10,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,
    232,212,129,3,0,142,128,12,0,1,143,128,24,5,2,237,194,165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,3,200,128,
    20,4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,0,199,128,16,5,34,0,199,128,16,3,11,27,199,128,12,6,2,200,128,20,
    6,0,35,0,200,128,20,6,1,35,4,200,128,20,6,2,35,8,200,128,20,6,3,35,12,200,128,20,6,4,35,16,199,128,16,7,1,1,199,
    128,16,8,1,0,199,128,16,9,11,25,147,128,8,10,161,128,12,11,10,148,128,8,12,160,128,16,13,7,12,161,128,16,14,10,13,
    149,128,16,15,32,0,158,128,16,4,15,15,160,128,16,16,2,4,187,128,16,16,5,2,149,128,16,17,32,1,171,128,16,17,18,1,
    160,128,16,19,2,15,171,128,16,15,20,1,171,128,16,15,21,0,151,128,16,22,15,3,160,128,16,23,1,22,187,128,16,23,3,1,
    160,128,16,24,1,15,171,128,16,17,25,0,150,128,12,26,32,151,128,16,27,26,4,160,128,16,28,7,27,171,128,16,26,29,128,
    128,128,164,12,171,128,16,26,30,128,128,255,163,12,171,128,16,26,31,128,128,254,163,12,171,128,16,26,32,128,128,253,
    163,12,172,128,28,27,33,29,30,31,32,171,128,16,15,34,15,150,128,12,35,64,151,128,16,36,35,4,160,128,16,37,7,36,158,
    128,28,6,15,15,15,15,15,160,128,16,38,9,6,187,128,16,38,39,9,160,128,16,40,9,15,160,128,16,41,7,15,171,128,16,17,
    42,2,178,128,16,15,7,16,171,128,16,15,43,4,151,128,16,44,12,4,178,128,16,15,8,1,179,128,24,22,9,8,20,20,182,128,
    20,10,2,0,11,248,129,8,45,187,128,16,28,46,7,187,128,16,37,47,7,187,128,16,37,48,7,187,128,16,37,49,7,187,128,16,
    37,50,7,187,128,16,41,51,7,187,128,16,41,52,7,187,128,16,13,53,7,193,128,20,24,54,3,21,189,128,16,15,55,54,199,129,
    20,15,56,55,34,240,128,16,26,57,56,208,128,28,27,58,57,57,57,57,129,129,20,27,59,33,58,190,128,12,46,59,193,128,20,
    40,60,39,18,189,128,16,15,61,60,240,128,16,26,62,61,208,128,28,27,63,62,62,62,62,243,128,16,36,64,63,190,128,12,47,
    64,193,128,20,40,65,39,25,189,128,16,15,66,65,240,128,16,26,67,66,208,128,28,27,68,67,67,67,67,243,128,16,36,69,68,
    190,128,12,48,69,189,128,16,27,70,46,243,128,16,36,71,70,190,128,12,49,71,193,128,20,40,72,39,18,189,128,16,15,73,
    72,240,128,16,26,74,73,189,128,16,27,75,46,193,128,20,40,76,39,25,189,128,16,15,77,76,240,128,16,26,78,77,142,129,
    20,27,79,75,78,208,128,28,27,80,74,74,74,74,129,129,20,27,81,80,79,243,128,16,36,82,81,190,128,12,50,82,190,128,12,
    51,21,249,129,8,83,248,129,8,83,246,129,16,84,85,2,249,129,8,86,248,129,8,86,189,128,16,15,87,51,193,128,20,40,88,
    39,42,189,128,16,15,89,88,176,129,20,12,90,87,89,250,129,16,90,91,84,248,129,8,91,190,128,12,52,21,249,129,8,92,248,
    129,8,92,246,129,16,93,94,1,249,129,8,95,248,129,8,95,189,128,16,15,96,52,176,129,20,12,97,96,7,250,129,16,97,98,
    93,248,129,8,98,189,128,16,36,99,49,189,128,16,36,100,50,189,128,16,36,101,47,140,128,32,36,102,1,50,99,100,101,190,
    128,12,49,102,189,128,16,36,103,50,189,128,16,36,104,50,189,128,16,36,105,48,140,128,32,36,106,1,50,103,104,105,190,
    128,12,50,106,189,128,16,36,107,49,189,128,16,36,108,50,189,128,16,36,109,47,140,128,32,36,110,1,50,107,108,109,190,
    128,12,49,110,189,128,16,36,111,50,189,128,16,36,112,50,189,128,16,36,113,48,140,128,32,36,114,1,50,111,112,113,190,
    128,12,50,114,189,128,16,36,115,49,189,128,16,36,116,50,189,128,16,36,117,47,140,128,32,36,118,1,50,115,116,117,190,
    128,12,49,118,189,128,16,36,119,50,189,128,16,36,120,50,189,128,16,36,121,48,140,128,32,36,122,1,50,119,120,121,190,
    128,12,50,122,189,128,16,36,123,49,189,128,16,36,124,50,189,128,16,36,125,47,140,128,32,36,126,1,50,123,124,125,190,
    128,12,49,126,189,128,16,36,127,50,189,128,16,36,128,1,50,189,128,16,36,129,1,48,140,128,32,36,130,1,1,50,127,128,1,
    129,1,190,128,12,50,130,1,249,129,8,94,248,129,8,94,189,128,16,15,131,1,52,128,129,20,15,132,1,131,1,18,190,128,12,
    52,132,1,249,129,8,92,248,129,8,93,249,129,8,85,248,129,8,85,189,128,16,15,133,1,51,128,129,20,15,134,1,133,1,18,
    190,128,12,51,134,1,249,129,8,83,248,129,8,84,189,128,16,36,135,1,49,189,128,16,36,136,1,50,133,129,20,36,137,1,135,
    1,136,1,243,128,16,27,138,1,137,1,189,128,16,27,139,1,46,193,128,20,40,140,1,39,42,189,128,16,15,141,1,140,1,132,
    129,20,15,142,1,141,1,43,132,129,20,15,143,1,142,1,7,240,128,16,26,144,1,143,1,208,128,28,27,145,1,144,1,144,1,144,
    1,144,1,129,129,20,27,146,1,139,1,145,1,180,129,20,44,147,1,138,1,146,1,155,129,16,12,148,1,147,1,190,128,12,53,
    148,1,185,128,20,10,149,1,150,1,53,253,129,4,184,128,4,182,128,20,10,150,1,0,14,183,128,12,13,151,1,248,129,8,152,
    1,189,128,16,12,153,1,151,1,168,129,16,12,154,1,153,1,247,129,12,155,1,0,250,129,16,154,1,156,1,155,1,248,129,8,
    156,1,193,128,20,19,157,1,5,18,234,129,28,15,158,1,157,1,20,21,20,249,129,8,155,1,248,129,8,155,1,193,128,20,24,
    159,1,3,21,189,128,16,15,160,1,159,1,170,129,20,12,161,1,160,1,21,247,129,12,162,1,0,250,129,16,161,1,163,1,162,1,
    248,129,8,163,1,193,128,20,19,164,1,5,25,234,129,28,15,165,1,164,1,20,21,20,249,129,8,162,1,248,129,8,162,1,253,
    129,4,184,128,4,
};
static const uint8_t gpucaps__memory_spirv[] = {
    131,132,140,57,128,128,4,0,190,1,0,145,128,8,1,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,
    142,128,12,0,1,143,128,28,5,2,237,194,165,243,6,0,3,4,144,128,24,2,17,1,1,1,199,128,12,5,3,200,128,20,5,0,35,0,
    200,128,20,5,1,35,4,199,128,16,6,33,0,199,128,16,6,34,0,199,128,16,3,11,27,199,128,16,7,1,0,199,128,16,8,11,25,
    199,128,12,9,2,200,128,20,9,0,35,0,200,128,20,9,1,35,4,200,128,20,9,2,35,8,200,128,20,9,3,35,12,200,128,20,9,4,
    35,16,199,128,16,4,11,26,199,128,16,10,1,1,199,128,16,11,6,16,199,128,12,12,3,200,128,16,12,0,19,200,128,20,12,0,
    35,0,199,128,12,13,19,199,128,16,13,33,1,199,128,16,13,34,0,147,128,8,14,161,128,12,15,14,148,128,8,16,160,128,16,
    17,7,16,161,128,16,18,14,17,149,128,16,19,32,0,160,128,16,20,7,19,151,128,16,21,19,4,161,128,16,22,21,20,158,128,
    16,5,19,19,160,128,16,23,2,5,187,128,16,23,6,2,149,128,16,24,32,1,171,128,16,24,25,1,160,128,16,26,2,19,171,128,
    16,19,27,1,171,128,16,19,28,0,151,128,16,29,19,3,160,128,16,30,1,29,187,128,16,30,3,1,160,128,16,31,1,19,171,128,
    16,24,32,0,160,128,16,33,7,29,171,128,16,19,34,177,243,221,241,9,171,128,16,19,35,235,148,175,175,8,171,128,16,19,
    36,181,220,202,149,12,172,128,24,29,37,34,35,36,171,128,16,19,38,15,171,128,16,19,39,237,248,236,224,2,171,128,16,19,
    40,2,178,128,16,19,7,1,179,128,24,29,8,7,27,27,158,128,28,9,19,19,19,19,19,160,128,16,41,9,9,187,128,16,41,42,9,
    171,128,16,24,43,3,160,128,16,44,9,19,187,128,16,30,4,1,171,128,16,24,45,4,178,128,16,19,10,8,171,128,16,24,46,2,
    157,128,12,11,21,158,128,12,12,11,160,128,16,47,2,12,187,128,16,47,13,2,160,128,16,48,2,21,169,128,12,16,49,160,128,
    16,50,7,21,172,128,28,21,51,28,28,28,28,171,128,16,19,52,3,180,128,24,19,53,130,1,10,27,180,128,24,19,54,132,1,10,
    53,180,128,24,19,55,134,1,54,40,182,128,20,14,2,0,15,248,129,8,56,187,128,16,20,57,7,187,128,16,20,58,7,187,128,16,
    20,59,7,187,128,16,20,60,7,187,128,16,17,61,7,187,128,16,50,62,7,187,128,16,20,63,7,187,128,16,17,64,7,209,128,20,
    19,65,8,0,190,128,12,57,65,193,128,20,44,66,42,43,189,128,16,19,67,66,193,128,20,31,68,4,28,189,128,16,19,69,68,
    128,129,20,19,70,67,69,193,128,20,44,71,42,45,189,128,16,19,72,71,199,129,20,19,73,70,72,189,128,16,19,74,57,132,
    129,20,19,75,73,74,132,129,20,19,76,75,10,193,128,20,31,77,3,28,189,128,16,19,78,77,128,129,20,19,79,76,78,190,128,
    12,58,79,193,128,20,44,80,42,46,189,128,16,19,81,80,170,129,20,16,82,81,28,247,129,12,83,0,250,129,16,82,84,85,248,
    129,8,84,190,128,12,59,28,249,129,8,86,248,129,8,86,246,129,16,87,88,0,249,129,8,89,248,129,8,89,189,128,16,19,90,
    59,176,129,20,16,91,90,10,250,129,16,91,92,87,248,129,8,92,189,128,16,19,93,58,189,128,16,19,94,59,189,128,16,19,95,
    57,132,129,20,19,96,94,95,128,129,20,19,97,93,96,189,128,16,19,98,58,189,128,16,19,99,59,189,128,16,19,100,57,132,
    129,20,19,101,99,100,128,129,20,19,102,98,101,190,128,12,60,102,185,128,20,21,103,104,60,193,128,24,48,105,13,32,97,
    190,128,12,105,103,249,129,8,88,248,129,8,88,189,128,16,19,106,59,128,129,20,19,107,106,25,190,128,12,59,107,249,129,
    8,86,248,129,8,87,190,128,12,61,49,185,128,20,14,108,109,61,249,129,8,83,248,129,8,85,190,128,12,62,51,190,128,12,
    63,28,249,129,8,110,248,129,8,110,246,129,16,111,112,1,249,129,8,113,248,129,8,113,189,128,16,19,114,63,176,129,20,
    16,115,114,10,250,129,16,115,116,111,248,129,8,116,189,128,16,19,117,58,189,128,16,19,118,63,189,128,16,19,119,57,132,
    129,20,19,120,118,119,128,129,20,19,121,117,120,193,128,24,48,122,13,32,121,189,128,16,21,123,122,189,128,16,21,124,
    62,128,129,20,21,125,124,123,190,128,12,62,125,249,129,8,112,248,129,8,112,189,128,16,19,126,63,128,129,20,19,127,126,
    25,190,128,12,63,127,249,129,8,110,248,129,8,111,193,128,20,20,128,1,62,28,189,128,16,19,129,1,128,1,193,128,20,20,
    130,1,62,27,189,128,16,19,131,1,130,1,128,129,20,19,132,1,129,1,131,1,193,128,20,20,133,1,62,40,189,128,16,19,134,
    1,133,1,128,129,20,19,135,1,132,1,134,1,193,128,20,20,136,1,62,52,189,128,16,19,137,1,136,1,128,129,20,19,138,1,
    135,1,137,1,189,128,16,19,139,1,58,132,129,20,19,140,1,139,1,10,189,128,16,19,141,1,57,132,129,20,19,142,1,141,1,
    55,128,129,20,19,143,1,140,1,142,1,170,129,20,16,144,1,138,1,143,1,190,128,12,64,144,1,185,128,20,14,145,1,109,64,
    249,129,8,83,248,129,8,83,253,129,4,184,128,4,182,128,20,14,109,0,18,183,128,12,17,146,1,248,129,8,147,1,189,128,16,
    16,148,1,146,1,168,129,16,16,149,1,148,1,247,129,12,150,1,0,250,129,16,149,1,151,1,150,1,248,129,8,151,1,193,128,
    20,26,152,1,6,25,234,129,28,19,153,1,152,1,27,28,27,249,129,8,150,1,248,129,8,150,1,193,128,20,31,154,1,3,28,189,
    128,16,19,155,1,154,1,170,129,20,16,156,1,155,1,28,247,129,12,157,1,0,250,129,16,156,1,158,1,157,1,248,129,8,158,1,
    193,128,20,26,159,1,6,32,234,129,28,19,160,1,159,1,27,28,27,249,129,8,157,1,248,129,8,157,1,253,129,4,184,128,4,
    182,128,20,21,104,0,22,183,128,12,20,161,1,248,129,8,162,1,187,128,16,33,163,1,7,189,128,16,19,164,1,161,1,128,129,
    20,19,165,1,164,1,27,208,128,24,29,166,1,165,1,165,1,165,1,132,129,20,29,167,1,166,1,37,190,128,12,163,1,167,1,189,
    128,16,29,168,1,163,1,189,128,16,29,169,1,163,1,208,128,24,29,170,1,38,38,38,194,129,20,29,171,1,169,1,170,1,198,
    129,20,29,172,1,168,1,171,1,208,128,24,29,173,1,39,39,39,132,129,20,29,174,1,172,1,173,1,190,128,12,163,1,174,1,
    189,128,16,29,175,1,163,1,189,128,16,19,176,1,161,1,193,128,20,20,177,1,163,1,28,189,128,16,19,178,1,177,1,130,129,
    20,19,179,1,176,1,178,1,193,128,20,20,180,1,163,1,27,189,128,16,19,181,1,180,1,130,129,20,19,182,1,179,1,181,1,193,
    128,20,20,183,1,163,1,40,189,128,16,19,184,1,183,1,130,129,20,19,185,1,182,1,184,1,209,128,20,19,186,1,175,1,0,209,
    128,20,19,187,1,175,1,1,209,128,20,19,188,1,175,1,2,208,128,28,21,189,1,186,1,187,1,188,1,185,1,254,129,8,189,1,
    184,128,4,
};
static const uint8_t gpucaps__matrix_fp16_spirv[] = {
    131,132,140,57,128,134,4,0,186,2,0,145,128,8,1,145,128,8,9,145,128,8,225,41,145,128,8,134,47,138,128,32,211,160,217,
    250,5,203,144,201,250,5,227,222,189,131,7,229,228,133,163,7,233,236,149,251,5,237,194,209,147,7,233,240,1,138,128,32,
    211,160,217,250,5,203,144,201,250,5,246,234,177,219,6,225,220,253,234,6,229,218,189,147,7,249,190,181,251,6,228,202,
    177,3,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,142,128,12,0,3,143,128,24,5,2,237,194,
    165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,2,200,128,20,4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,0,
    199,128,16,5,34,0,199,128,16,3,11,27,199,128,16,6,1,1,199,128,16,7,1,2,199,128,16,8,1,5,199,128,16,9,1,3,199,128,
    16,10,6,16,199,128,12,11,2,200,128,16,11,0,24,200,128,20,11,0,35,0,199,128,12,12,24,199,128,16,12,33,1,199,128,16,
    12,34,0,199,128,12,13,2,200,128,20,13,0,35,0,200,128,20,13,1,35,4,200,128,20,13,2,35,8,200,128,20,13,3,35,12,200,
    128,20,13,4,35,16,199,128,16,14,1,4,199,128,16,15,1,0,199,128,16,16,11,25,147,128,8,17,161,128,12,18,17,148,128,8,
    19,160,128,16,20,7,19,161,128,16,21,17,20,149,128,16,22,32,0,158,128,16,4,22,22,160,128,16,23,12,4,187,128,16,23,5,
    12,149,128,16,24,32,1,171,128,16,24,25,1,160,128,16,26,12,22,171,128,16,22,27,1,171,128,16,22,28,5,171,128,16,22,
    29,0,151,128,16,30,22,3,160,128,16,31,1,30,187,128,16,31,3,1,160,128,16,32,1,22,171,128,16,24,33,0,160,128,16,34,
    7,22,171,128,16,22,35,4,150,128,12,36,16,171,128,16,22,37,3,178,128,16,22,6,16,178,128,16,22,7,16,171,128,16,22,38,
    2,232,162,28,39,36,37,6,7,38,156,128,16,40,39,35,160,128,16,41,7,40,171,128,16,36,42,0,172,128,16,39,43,42,160,128,
    16,44,7,39,176,128,12,19,8,180,128,20,19,45,168,1,8,178,128,16,22,9,16,232,162,28,46,36,37,6,9,29,156,128,16,47,
    46,38,160,128,16,48,7,47,160,128,16,49,7,46,151,128,16,50,22,4,157,128,12,10,50,158,128,12,11,10,160,128,16,51,12,
    11,187,128,16,51,12,12,158,128,28,13,22,22,22,22,22,160,128,16,52,9,13,187,128,16,52,53,9,171,128,16,24,54,3,160,
    128,16,55,9,22,160,128,16,56,12,50,171,128,16,22,57,8,232,162,28,58,36,37,9,7,27,156,128,16,59,58,38,160,128,16,60,
    7,59,160,128,16,61,7,58,171,128,16,24,62,2,178,128,16,22,14,1,169,128,12,19,63,160,128,16,64,7,24,160,128,16,65,7,
    36,178,128,16,22,15,1,179,128,24,30,16,15,27,27,182,128,20,17,2,0,18,248,129,8,66,187,128,16,34,67,7,187,128,16,41,
    68,7,187,128,16,34,69,7,187,128,16,48,70,7,187,128,16,34,71,7,187,128,16,60,72,7,187,128,16,34,73,7,187,128,16,34,
    74,7,187,128,16,34,75,7,187,128,16,34,76,7,187,128,16,34,77,7,187,128,16,20,78,7,187,128,16,34,79,7,187,128,16,64,
    80,7,187,128,16,20,81,7,190,128,12,67,29,249,129,8,82,248,129,8,82,246,129,16,83,84,1,249,129,8,85,248,129,8,85,
    189,128,16,22,86,67,176,129,20,19,87,86,35,250,129,16,87,88,83,248,129,8,88,189,128,16,22,89,67,193,128,20,44,90,68,
    89,190,128,12,90,43,249,129,8,84,248,129,8,84,189,128,16,22,91,67,128,129,20,22,92,91,25,190,128,12,67,92,249,129,8,
    82,248,129,8,83,247,129,12,93,0,250,129,16,45,94,93,248,129,8,94,190,128,12,69,29,249,129,8,95,248,129,8,95,246,129,
    16,96,97,1,249,129,8,98,248,129,8,98,189,128,16,22,99,69,176,129,20,19,100,99,38,250,129,16,100,101,96,248,129,8,
    101,189,128,16,22,102,69,193,128,20,49,103,70,102,193,128,20,55,104,53,54,189,128,16,22,105,104,189,128,16,22,106,69,
    128,129,20,22,107,29,106,193,128,20,55,108,53,33,189,128,16,22,109,108,132,129,20,22,110,107,109,128,129,20,22,111,
    105,110,193,128,24,56,112,12,33,111,193,128,20,55,113,53,54,189,128,16,22,114,113,189,128,16,22,115,69,128,129,20,22,
    116,29,115,193,128,20,55,117,53,33,189,128,16,22,118,117,132,129,20,22,119,116,118,128,129,20,22,120,114,119,233,162,
    28,46,121,112,33,57,0,190,128,12,103,121,249,129,8,97,248,129,8,97,189,128,16,22,122,69,128,129,20,22,123,122,25,190,
    128,12,69,123,249,129,8,95,248,129,8,96,190,128,12,71,29,249,129,8,124,248,129,8,124,246,129,16,125,126,1,249,129,8,
    127,248,129,8,127,189,128,16,22,128,1,71,176,129,20,19,129,1,128,1,38,250,129,16,129,1,130,1,125,248,129,8,130,1,
    189,128,16,22,131,1,71,193,128,20,61,132,1,72,131,1,193,128,20,55,133,1,53,54,189,128,16,22,134,1,133,1,189,128,16,
    22,135,1,71,128,129,20,22,136,1,38,135,1,193,128,20,55,137,1,53,33,189,128,16,22,138,1,137,1,132,129,20,22,139,1,
    136,1,138,1,128,129,20,22,140,1,134,1,139,1,193,128,24,56,141,1,12,33,140,1,193,128,20,55,142,1,53,54,189,128,16,
    22,143,1,142,1,189,128,16,22,144,1,71,128,129,20,22,145,1,38,144,1,193,128,20,55,146,1,53,33,189,128,16,22,147,1,
    146,1,132,129,20,22,148,1,145,1,147,1,128,129,20,22,149,1,143,1,148,1,233,162,28,58,150,1,141,1,25,57,0,190,128,12,
    132,1,150,1,249,129,8,126,248,129,8,126,189,128,16,22,151,1,71,128,129,20,22,152,1,151,1,25,190,128,12,71,152,1,249,
    129,8,124,248,129,8,125,249,129,8,93,248,129,8,93,190,128,12,73,29,249,129,8,153,1,248,129,8,153,1,246,129,16,154,1,
    155,1,2,249,129,8,156,1,248,129,8,156,1,189,128,16,22,157,1,73,193,128,20,55,158,1,53,62,189,128,16,22,159,1,158,1,
    176,129,20,19,160,1,157,1,159,1,250,129,16,160,1,161,1,154,1,248,129,8,161,1,247,129,12,162,1,0,250,129,16,8,163,1,
    162,1,248,129,8,163,1,190,128,12,74,29,249,129,8,164,1,248,129,8,164,1,246,129,16,165,1,166,1,1,249,129,8,167,1,
    248,129,8,167,1,189,128,16,22,168,1,74,176,129,20,19,169,1,168,1,38,250,129,16,169,1,170,1,165,1,248,129,8,170,1,
    189,128,16,22,171,1,74,193,128,20,49,172,1,70,171,1,193,128,20,55,173,1,53,54,189,128,16,22,174,1,173,1,189,128,16,
    22,175,1,73,189,128,16,22,176,1,74,128,129,20,22,177,1,175,1,176,1,193,128,20,55,178,1,53,33,189,128,16,22,179,1,
    178,1,132,129,20,22,180,1,177,1,179,1,128,129,20,22,181,1,174,1,180,1,193,128,24,56,182,1,12,33,181,1,193,128,20,
    55,183,1,53,54,189,128,16,22,184,1,183,1,189,128,16,22,185,1,73,189,128,16,22,186,1,74,128,129,20,22,187,1,185,1,
    186,1,193,128,20,55,188,1,53,33,189,128,16,22,189,1,188,1,132,129,20,22,190,1,187,1,189,1,128,129,20,22,191,1,184,
    1,190,1,233,162,28,46,192,1,182,1,33,57,0,190,128,12,172,1,192,1,249,129,8,166,1,248,129,8,166,1,189,128,16,22,193,
    1,74,128,129,20,22,194,1,193,1,25,190,128,12,74,194,1,249,129,8,164,1,248,129,8,165,1,190,128,12,75,29,249,129,8,
    195,1,248,129,8,195,1,246,129,16,196,1,197,1,1,249,129,8,198,1,248,129,8,198,1,189,128,16,22,199,1,75,176,129,20,
    19,200,1,199,1,38,250,129,16,200,1,201,1,196,1,248,129,8,201,1,189,128,16,22,202,1,75,193,128,20,61,203,1,72,202,1,
    193,128,20,55,204,1,53,54,189,128,16,22,205,1,204,1,189,128,16,22,206,1,73,128,129,20,22,207,1,206,1,38,189,128,16,
    22,208,1,75,128,129,20,22,209,1,207,1,208,1,193,128,20,55,210,1,53,33,189,128,16,22,211,1,210,1,132,129,20,22,212,
    1,209,1,211,1,128,129,20,22,213,1,205,1,212,1,193,128,24,56,214,1,12,33,213,1,193,128,20,55,215,1,53,54,189,128,16,
    22,216,1,215,1,189,128,16,22,217,1,73,128,129,20,22,218,1,217,1,38,189,128,16,22,219,1,75,128,129,20,22,220,1,218,
    1,219,1,193,128,20,55,221,1,53,33,189,128,16,22,222,1,221,1,132,129,20,22,223,1,220,1,222,1,128,129,20,22,224,1,
    216,1,223,1,233,162,28,58,225,1,214,1,25,57,0,190,128,12,203,1,225,1,249,129,8,197,1,248,129,8,197,1,189,128,16,22,
    226,1,75,128,129,20,22,227,1,226,1,25,190,128,12,75,227,1,249,129,8,195,1,248,129,8,196,1,249,129,8,162,1,248,129,
    8,162,1,190,128,12,76,29,249,129,8,228,1,248,129,8,228,1,246,129,16,229,1,230,1,1,249,129,8,231,1,248,129,8,231,1,
    189,128,16,22,232,1,76,176,129,20,19,233,1,232,1,14,250,129,16,233,1,234,1,229,1,248,129,8,234,1,190,128,12,77,29,
    249,129,8,235,1,248,129,8,235,1,246,129,16,236,1,237,1,1,249,129,8,238,1,248,129,8,238,1,189,128,16,22,239,1,77,
    176,129,20,19,240,1,239,1,35,250,129,16,240,1,241,1,236,1,248,129,8,241,1,189,128,16,22,242,1,77,189,128,16,22,243,
    1,77,134,129,20,22,244,1,243,1,38,193,128,20,49,245,1,70,244,1,189,128,16,46,246,1,245,1,189,128,16,22,247,1,77,
    137,129,20,22,248,1,247,1,38,193,128,20,61,249,1,72,248,1,189,128,16,58,250,1,249,1,189,128,16,22,251,1,77,193,128,
    20,44,252,1,68,251,1,189,128,16,39,253,1,252,1,235,162,24,39,254,1,246,1,250,1,253,1,193,128,20,44,255,1,68,242,1,
    190,128,12,255,1,254,1,249,129,8,237,1,248,129,8,237,1,189,128,16,22,128,2,77,128,129,20,22,129,2,128,2,25,190,128,
    12,77,129,2,249,129,8,235,1,248,129,8,236,1,249,129,8,230,1,248,129,8,230,1,189,128,16,22,130,2,76,128,129,20,22,
    131,2,130,2,25,190,128,12,76,131,2,249,129,8,228,1,248,129,8,229,1,249,129,8,155,1,248,129,8,155,1,189,128,16,22,
    132,2,73,128,129,20,22,133,2,132,2,25,190,128,12,73,133,2,249,129,8,153,1,248,129,8,154,1,190,128,12,78,63,190,128,
    12,79,29,249,129,8,134,2,248,129,8,134,2,246,129,16,135,2,136,2,1,249,129,8,137,2,248,129,8,137,2,189,128,16,22,
    138,2,79,176,129,20,19,139,2,138,2,35,250,129,16,139,2,140,2,135,2,248,129,8,140,2,190,128,12,80,33,249,129,8,141,
    2,248,129,8,141,2,246,129,16,142,2,143,2,1,249,129,8,144,2,248,129,8,144,2,189,128,16,24,145,2,80,236,162,16,22,
    146,2,39,252,128,16,24,147,2,146,2,177,129,20,19,148,2,145,2,147,2,250,129,16,148,2,149,2,142,2,248,129,8,149,2,
    189,128,16,19,150,2,78,247,129,12,151,2,0,250,129,16,150,2,152,2,151,2,248,129,8,152,2,189,128,16,22,153,2,79,189,
    128,16,24,154,2,80,193,128,24,65,155,2,68,153,2,154,2,189,128,16,36,156,2,155,2,193,128,20,55,157,2,53,62,189,128,
    16,22,158,2,157,2,132,129,20,22,159,2,158,2,14,132,129,20,22,160,2,159,2,9,240,128,16,36,161,2,160,2,180,129,20,19,
    162,2,156,2,161,2,249,129,8,151,2,248,129,8,151,2,245,129,28,19,163,2,150,2,149,2,162,2,152,2,190,128,12,78,163,2,
    249,129,8,143,2,248,129,8,143,2,189,128,16,24,164,2,80,128,129,20,24,165,2,164,2,25,190,128,12,80,165,2,249,129,8,
    141,2,248,129,8,142,2,249,129,8,136,2,248,129,8,136,2,189,128,16,22,166,2,79,128,129,20,22,167,2,166,2,25,190,128,
    12,79,167,2,249,129,8,134,2,248,129,8,135,2,189,128,16,19,168,2,78,190,128,12,81,168,2,185,128,20,17,169,2,170,2,
    81,253,129,4,184,128,4,182,128,20,17,170,2,0,21,183,128,12,20,171,2,248,129,8,172,2,189,128,16,19,173,2,171,2,168,
    129,16,19,174,2,173,2,247,129,12,175,2,0,250,129,16,174,2,176,2,175,2,248,129,8,176,2,193,128,20,26,177,2,5,25,234,
    129,28,22,178,2,177,2,28,29,27,249,129,8,175,2,248,129,8,175,2,193,128,20,32,179,2,3,29,189,128,16,22,180,2,179,2,
    170,129,20,19,181,2,180,2,29,247,129,12,182,2,0,250,129,16,181,2,183,2,182,2,248,129,8,183,2,193,128,20,26,184,2,5,
    33,234,129,28,22,185,2,184,2,28,29,27,249,129,8,182,2,248,129,8,182,2,253,129,4,184,128,4,
};
static const uint8_t gpucaps__matrix_fp16_into_fp32_spirv[] = {
    131,132,140,57,128,134,4,0,187,2,0,145,128,8,1,145,128,8,9,145,128,8,225,41,145,128,8,134,47,138,128,32,211,160,217,
    250,5,203,144,201,250,5,227,222,189,131,7,229,228,133,163,7,233,236,149,251,5,237,194,209,147,7,233,240,1,138,128,32,
    211,160,217,250,5,203,144,201,250,5,246,234,177,219,6,225,220,253,234,6,229,218,189,147,7,249,190,181,251,6,228,202,
    177,3,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,142,128,12,0,3,143,128,24,5,2,237,194,
    165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,2,200,128,20,4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,0,
    199,128,16,5,34,0,199,128,16,3,11,27,199,128,16,6,1,1,199,128,16,7,1,2,199,128,16,8,1,5,199,128,16,9,1,3,199,128,
    16,10,6,16,199,128,12,11,2,200,128,16,11,0,24,200,128,20,11,0,35,0,199,128,12,12,24,199,128,16,12,33,1,199,128,16,
    12,34,0,199,128,12,13,2,200,128,20,13,0,35,0,200,128,20,13,1,35,4,200,128,20,13,2,35,8,200,128,20,13,3,35,12,200,
    128,20,13,4,35,16,199,128,16,14,1,4,199,128,16,15,1,0,199,128,16,16,11,25,147,128,8,17,161,128,12,18,17,148,128,8,
    19,160,128,16,20,7,19,161,128,16,21,17,20,149,128,16,22,32,0,158,128,16,4,22,22,160,128,16,23,12,4,187,128,16,23,5,
    12,149,128,16,24,32,1,171,128,16,24,25,1,160,128,16,26,12,22,171,128,16,22,27,1,171,128,16,22,28,5,171,128,16,22,
    29,0,151,128,16,30,22,3,160,128,16,31,1,30,187,128,16,31,3,1,160,128,16,32,1,22,171,128,16,24,33,0,160,128,16,34,
    7,22,171,128,16,22,35,4,150,128,12,36,32,171,128,16,22,37,3,178,128,16,22,6,16,178,128,16,22,7,16,171,128,16,22,38,
    2,232,162,28,39,36,37,6,7,38,156,128,16,40,39,35,160,128,16,41,7,40,171,128,16,36,42,0,172,128,16,39,43,42,160,128,
    16,44,7,39,176,128,12,19,8,180,128,20,19,45,168,1,8,150,128,12,46,16,178,128,16,22,9,16,232,162,28,47,46,37,6,9,
    29,156,128,16,48,47,38,160,128,16,49,7,48,160,128,16,50,7,47,151,128,16,51,22,4,157,128,12,10,51,158,128,12,11,10,
    160,128,16,52,12,11,187,128,16,52,12,12,158,128,28,13,22,22,22,22,22,160,128,16,53,9,13,187,128,16,53,54,9,171,128,
    16,24,55,3,160,128,16,56,9,22,160,128,16,57,12,51,171,128,16,22,58,8,232,162,28,59,46,37,9,7,27,156,128,16,60,59,
    38,160,128,16,61,7,60,160,128,16,62,7,59,171,128,16,24,63,2,178,128,16,22,14,1,169,128,12,19,64,160,128,16,65,7,24,
    160,128,16,66,7,36,178,128,16,22,15,1,179,128,24,30,16,15,27,27,182,128,20,17,2,0,18,248,129,8,67,187,128,16,34,68,
    7,187,128,16,41,69,7,187,128,16,34,70,7,187,128,16,49,71,7,187,128,16,34,72,7,187,128,16,61,73,7,187,128,16,34,74,
    7,187,128,16,34,75,7,187,128,16,34,76,7,187,128,16,34,77,7,187,128,16,34,78,7,187,128,16,20,79,7,187,128,16,34,80,
    7,187,128,16,65,81,7,187,128,16,20,82,7,190,128,12,68,29,249,129,8,83,248,129,8,83,246,129,16,84,85,1,249,129,8,86,
    248,129,8,86,189,128,16,22,87,68,176,129,20,19,88,87,35,250,129,16,88,89,84,248,129,8,89,189,128,16,22,90,68,193,
    128,20,44,91,69,90,190,128,12,91,43,249,129,8,85,248,129,8,85,189,128,16,22,92,68,128,129,20,22,93,92,25,190,128,12,
    68,93,249,129,8,83,248,129,8,84,247,129,12,94,0,250,129,16,45,95,94,248,129,8,95,190,128,12,70,29,249,129,8,96,248,
    129,8,96,246,129,16,97,98,1,249,129,8,99,248,129,8,99,189,128,16,22,100,70,176,129,20,19,101,100,38,250,129,16,101,
    102,97,248,129,8,102,189,128,16,22,103,70,193,128,20,50,104,71,103,193,128,20,56,105,54,55,189,128,16,22,106,105,189,
    128,16,22,107,70,128,129,20,22,108,29,107,193,128,20,56,109,54,33,189,128,16,22,110,109,132,129,20,22,111,108,110,128,
    129,20,22,112,106,111,193,128,24,57,113,12,33,112,193,128,20,56,114,54,55,189,128,16,22,115,114,189,128,16,22,116,70,
    128,129,20,22,117,29,116,193,128,20,56,118,54,33,189,128,16,22,119,118,132,129,20,22,120,117,119,128,129,20,22,121,
    115,120,233,162,28,47,122,113,33,58,0,190,128,12,104,122,249,129,8,98,248,129,8,98,189,128,16,22,123,70,128,129,20,
    22,124,123,25,190,128,12,70,124,249,129,8,96,248,129,8,97,190,128,12,72,29,249,129,8,125,248,129,8,125,246,129,16,
    126,127,1,249,129,8,128,1,248,129,8,128,1,189,128,16,22,129,1,72,176,129,20,19,130,1,129,1,38,250,129,16,130,1,131,
    1,126,248,129,8,131,1,189,128,16,22,132,1,72,193,128,20,62,133,1,73,132,1,193,128,20,56,134,1,54,55,189,128,16,22,
    135,1,134,1,189,128,16,22,136,1,72,128,129,20,22,137,1,38,136,1,193,128,20,56,138,1,54,33,189,128,16,22,139,1,138,
    1,132,129,20,22,140,1,137,1,139,1,128,129,20,22,141,1,135,1,140,1,193,128,24,57,142,1,12,33,141,1,193,128,20,56,
    143,1,54,55,189,128,16,22,144,1,143,1,189,128,16,22,145,1,72,128,129,20,22,146,1,38,145,1,193,128,20,56,147,1,54,
    33,189,128,16,22,148,1,147,1,132,129,20,22,149,1,146,1,148,1,128,129,20,22,150,1,144,1,149,1,233,162,28,59,151,1,
    142,1,25,58,0,190,128,12,133,1,151,1,249,129,8,127,248,129,8,127,189,128,16,22,152,1,72,128,129,20,22,153,1,152,1,
    25,190,128,12,72,153,1,249,129,8,125,248,129,8,126,249,129,8,94,248,129,8,94,190,128,12,74,29,249,129,8,154,1,248,
    129,8,154,1,246,129,16,155,1,156,1,2,249,129,8,157,1,248,129,8,157,1,189,128,16,22,158,1,74,193,128,20,56,159,1,54,
    63,189,128,16,22,160,1,159,1,176,129,20,19,161,1,158,1,160,1,250,129,16,161,1,162,1,155,1,248,129,8,162,1,247,129,
    12,163,1,0,250,129,16,8,164,1,163,1,248,129,8,164,1,190,128,12,75,29,249,129,8,165,1,248,129,8,165,1,246,129,16,
    166,1,167,1,1,249,129,8,168,1,248,129,8,168,1,189,128,16,22,169,1,75,176,129,20,19,170,1,169,1,38,250,129,16,170,1,
    171,1,166,1,248,129,8,171,1,189,128,16,22,172,1,75,193,128,20,50,173,1,71,172,1,193,128,20,56,174,1,54,55,189,128,
    16,22,175,1,174,1,189,128,16,22,176,1,74,189,128,16,22,177,1,75,128,129,20,22,178,1,176,1,177,1,193,128,20,56,179,
    1,54,33,189,128,16,22,180,1,179,1,132,129,20,22,181,1,178,1,180,1,128,129,20,22,182,1,175,1,181,1,193,128,24,57,
    183,1,12,33,182,1,193,128,20,56,184,1,54,55,189,128,16,22,185,1,184,1,189,128,16,22,186,1,74,189,128,16,22,187,1,
    75,128,129,20,22,188,1,186,1,187,1,193,128,20,56,189,1,54,33,189,128,16,22,190,1,189,1,132,129,20,22,191,1,188,1,
    190,1,128,129,20,22,192,1,185,1,191,1,233,162,28,47,193,1,183,1,33,58,0,190,128,12,173,1,193,1,249,129,8,167,1,248,
    129,8,167,1,189,128,16,22,194,1,75,128,129,20,22,195,1,194,1,25,190,128,12,75,195,1,249,129,8,165,1,248,129,8,166,
    1,190,128,12,76,29,249,129,8,196,1,248,129,8,196,1,246,129,16,197,1,198,1,1,249,129,8,199,1,248,129,8,199,1,189,
    128,16,22,200,1,76,176,129,20,19,201,1,200,1,38,250,129,16,201,1,202,1,197,1,248,129,8,202,1,189,128,16,22,203,1,
    76,193,128,20,62,204,1,73,203,1,193,128,20,56,205,1,54,55,189,128,16,22,206,1,205,1,189,128,16,22,207,1,74,128,129,
    20,22,208,1,207,1,38,189,128,16,22,209,1,76,128,129,20,22,210,1,208,1,209,1,193,128,20,56,211,1,54,33,189,128,16,
    22,212,1,211,1,132,129,20,22,213,1,210,1,212,1,128,129,20,22,214,1,206,1,213,1,193,128,24,57,215,1,12,33,214,1,193,
    128,20,56,216,1,54,55,189,128,16,22,217,1,216,1,189,128,16,22,218,1,74,128,129,20,22,219,1,218,1,38,189,128,16,22,
    220,1,76,128,129,20,22,221,1,219,1,220,1,193,128,20,56,222,1,54,33,189,128,16,22,223,1,222,1,132,129,20,22,224,1,
    221,1,223,1,128,129,20,22,225,1,217,1,224,1,233,162,28,59,226,1,215,1,25,58,0,190,128,12,204,1,226,1,249,129,8,198,
    1,248,129,8,198,1,189,128,16,22,227,1,76,128,129,20,22,228,1,227,1,25,190,128,12,76,228,1,249,129,8,196,1,248,129,
    8,197,1,249,129,8,163,1,248,129,8,163,1,190,128,12,77,29,249,129,8,229,1,248,129,8,229,1,246,129,16,230,1,231,1,1,
    249,129,8,232,1,248,129,8,232,1,189,128,16,22,233,1,77,176,129,20,19,234,1,233,1,14,250,129,16,234,1,235,1,230,1,
    248,129,8,235,1,190,128,12,78,29,249,129,8,236,1,248,129,8,236,1,246,129,16,237,1,238,1,1,249,129,8,239,1,248,129,
    8,239,1,189,128,16,22,240,1,78,176,129,20,19,241,1,240,1,35,250,129,16,241,1,242,1,237,1,248,129,8,242,1,189,128,
    16,22,243,1,78,189,128,16,22,244,1,78,134,129,20,22,245,1,244,1,38,193,128,20,50,246,1,71,245,1,189,128,16,47,247,
    1,246,1,189,128,16,22,248,1,78,137,129,20,22,249,1,248,1,38,193,128,20,62,250,1,73,249,1,189,128,16,59,251,1,250,1,
    189,128,16,22,252,1,78,193,128,20,44,253,1,69,252,1,189,128,16,39,254,1,253,1,235,162,24,39,255,1,247,1,251,1,254,
    1,193,128,20,44,128,2,69,243,1,190,128,12,128,2,255,1,249,129,8,238,1,248,129,8,238,1,189,128,16,22,129,2,78,128,
    129,20,22,130,2,129,2,25,190,128,12,78,130,2,249,129,8,236,1,248,129,8,237,1,249,129,8,231,1,248,129,8,231,1,189,
    128,16,22,131,2,77,128,129,20,22,132,2,131,2,25,190,128,12,77,132,2,249,129,8,229,1,248,129,8,230,1,249,129,8,156,
    1,248,129,8,156,1,189,128,16,22,133,2,74,128,129,20,22,134,2,133,2,25,190,128,12,74,134,2,249,129,8,154,1,248,129,
    8,155,1,190,128,12,79,64,190,128,12,80,29,249,129,8,135,2,248,129,8,135,2,246,129,16,136,2,137,2,1,249,129,8,138,2,
    248,129,8,138,2,189,128,16,22,139,2,80,176,129,20,19,140,2,139,2,35,250,129,16,140,2,141,2,136,2,248,129,8,141,2,
    190,128,12,81,33,249,129,8,142,2,248,129,8,142,2,246,129,16,143,2,144,2,1,249,129,8,145,2,248,129,8,145,2,189,128,
    16,24,146,2,81,236,162,16,22,147,2,39,252,128,16,24,148,2,147,2,177,129,20,19,149,2,146,2,148,2,250,129,16,149,2,
    150,2,143,2,248,129,8,150,2,189,128,16,19,151,2,79,247,129,12,152,2,0,250,129,16,151,2,153,2,152,2,248,129,8,153,2,
    189,128,16,22,154,2,80,189,128,16,24,155,2,81,193,128,24,66,156,2,69,154,2,155,2,189,128,16,36,157,2,156,2,193,128,
    20,56,158,2,54,63,189,128,16,22,159,2,158,2,132,129,20,22,160,2,159,2,14,132,129,20,22,161,2,160,2,9,240,128,16,36,
    162,2,161,2,180,129,20,19,163,2,157,2,162,2,249,129,8,152,2,248,129,8,152,2,245,129,28,19,164,2,151,2,150,2,163,2,
    153,2,190,128,12,79,164,2,249,129,8,144,2,248,129,8,144,2,189,128,16,24,165,2,81,128,129,20,24,166,2,165,2,25,190,
    128,12,81,166,2,249,129,8,142,2,248,129,8,143,2,249,129,8,137,2,248,129,8,137,2,189,128,16,22,167,2,80,128,129,20,
    22,168,2,167,2,25,190,128,12,80,168,2,249,129,8,135,2,248,129,8,136,2,189,128,16,19,169,2,79,190,128,12,82,169,2,
    185,128,20,17,170,2,171,2,82,253,129,4,184,128,4,182,128,20,17,171,2,0,21,183,128,12,20,172,2,248,129,8,173,2,189,
    128,16,19,174,2,172,2,168,129,16,19,175,2,174,2,247,129,12,176,2,0,250,129,16,175,2,177,2,176,2,248,129,8,177,2,
    193,128,20,26,178,2,5,25,234,129,28,22,179,2,178,2,28,29,27,249,129,8,176,2,248,129,8,176,2,193,128,20,32,180,2,3,
    29,189,128,16,22,181,2,180,2,170,129,20,19,182,2,181,2,29,247,129,12,183,2,0,250,129,16,182,2,184,2,183,2,248,129,
    8,184,2,193,128,20,26,185,2,5,33,234,129,28,22,186,2,185,2,28,29,27,249,129,8,183,2,248,129,8,183,2,253,129,4,184,
    128,4,
};
static const uint8_t gpucaps__matrix_bf16_spirv[] = {
    131,132,140,57,128,134,4,0,187,2,0,145,128,8,1,145,128,8,252,39,145,128,8,254,39,145,128,8,225,41,145,128,8,134,47,
    138,128,24,211,160,217,250,5,203,144,201,250,5,226,204,177,251,6,225,232,197,177,3,0,138,128,32,211,160,217,250,5,203,
    144,201,250,5,227,222,189,131,7,229,228,133,163,7,233,236,149,251,5,237,194,209,147,7,233,240,1,138,128,32,211,160,
    217,250,5,203,144,201,250,5,246,234,177,219,6,225,220,253,234,6,229,218,189,147,7,249,190,181,251,6,228,202,177,3,139,
    128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,142,128,12,0,3,143,128,24,5,2,237,194,165,243,6,0,
    3,144,128,24,2,17,1,1,1,199,128,12,4,2,200,128,20,4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,0,199,128,16,5,
    34,0,199,128,16,3,11,27,199,128,16,6,1,1,199,128,16,7,1,2,199,128,16,8,1,5,199,128,16,9,1,3,199,128,16,10,6,16,
    199,128,12,11,2,200,128,16,11,0,24,200,128,20,11,0,35,0,199,128,12,12,24,199,128,16,12,33,1,199,128,16,12,34,0,199,
    128,12,13,2,200,128,20,13,0,35,0,200,128,20,13,1,35,4,200,128,20,13,2,35,8,200,128,20,13,3,35,12,200,128,20,13,4,
    35,16,199,128,16,14,1,4,199,128,16,15,1,0,199,128,16,16,11,25,147,128,8,17,161,128,12,18,17,148,128,8,19,160,128,
    16,20,7,19,161,128,16,21,17,20,149,128,16,22,32,0,158,128,16,4,22,22,160,128,16,23,12,4,187,128,16,23,5,12,149,128,
    16,24,32,1,171,128,16,24,25,1,160,128,16,26,12,22,171,128,16,22,27,1,171,128,16,22,28,5,171,128,16,22,29,0,151,128,
    16,30,22,3,160,128,16,31,1,30,187,128,16,31,3,1,160,128,16,32,1,22,171,128,16,24,33,0,160,128,16,34,7,22,171,128,
    16,22,35,4,150,128,12,36,32,171,128,16,22,37,3,178,128,16,22,6,16,178,128,16,22,7,16,171,128,16,22,38,2,232,162,28,
    39,36,37,6,7,38,156,128,16,40,39,35,160,128,16,41,7,40,171,128,16,36,42,0,172,128,16,39,43,42,160,128,16,44,7,39,
    176,128,12,19,8,180,128,20,19,45,168,1,8,150,128,16,46,16,0,178,128,16,22,9,16,232,162,28,47,46,37,6,9,29,156,128,
    16,48,47,38,160,128,16,49,7,48,160,128,16,50,7,47,151,128,16,51,22,4,157,128,12,10,51,158,128,12,11,10,160,128,16,
    52,12,11,187,128,16,52,12,12,158,128,28,13,22,22,22,22,22,160,128,16,53,9,13,187,128,16,53,54,9,171,128,16,24,55,3,
    160,128,16,56,9,22,160,128,16,57,12,51,171,128,16,22,58,8,232,162,28,59,46,37,9,7,27,156,128,16,60,59,38,160,128,
    16,61,7,60,160,128,16,62,7,59,171,128,16,24,63,2,178,128,16,22,14,1,169,128,12,19,64,160,128,16,65,7,24,160,128,16,
    66,7,36,178,128,16,22,15,1,179,128,24,30,16,15,27,27,182,128,20,17,2,0,18,248,129,8,67,187,128,16,34,68,7,187,128,
    16,41,69,7,187,128,16,34,70,7,187,128,16,49,71,7,187,128,16,34,72,7,187,128,16,61,73,7,187,128,16,34,74,7,187,128,
    16,34,75,7,187,128,16,34,76,7,187,128,16,34,77,7,187,128,16,34,78,7,187,128,16,20,79,7,187,128,16,34,80,7,187,128,
    16,65,81,7,187,128,16,20,82,7,190,128,12,68,29,249,129,8,83,248,129,8,83,246,129,16,84,85,1,249,129,8,86,248,129,8,
    86,189,128,16,22,87,68,176,129,20,19,88,87,35,250,129,16,88,89,84,248,129,8,89,189,128,16,22,90,68,193,128,20,44,91,
    69,90,190,128,12,91,43,249,129,8,85,248,129,8,85,189,128,16,22,92,68,128,129,20,22,93,92,25,190,128,12,68,93,249,
    129,8,83,248,129,8,84,247,129,12,94,0,250,129,16,45,95,94,248,129,8,95,190,128,12,70,29,249,129,8,96,248,129,8,96,
    246,129,16,97,98,1,249,129,8,99,248,129,8,99,189,128,16,22,100,70,176,129,20,19,101,100,38,250,129,16,101,102,97,248,
    129,8,102,189,128,16,22,103,70,193,128,20,50,104,71,103,193,128,20,56,105,54,55,189,128,16,22,106,105,189,128,16,22,
    107,70,128,129,20,22,108,29,107,193,128,20,56,109,54,33,189,128,16,22,110,109,132,129,20,22,111,108,110,128,129,20,22,
    112,106,111,193,128,24,57,113,12,33,112,193,128,20,56,114,54,55,189,128,16,22,115,114,189,128,16,22,116,70,128,129,20,
    22,117,29,116,193,128,20,56,118,54,33,189,128,16,22,119,118,132,129,20,22,120,117,119,128,129,20,22,121,115,120,233,
    162,28,47,122,113,33,58,0,190,128,12,104,122,249,129,8,98,248,129,8,98,189,128,16,22,123,70,128,129,20,22,124,123,25,
    190,128,12,70,124,249,129,8,96,248,129,8,97,190,128,12,72,29,249,129,8,125,248,129,8,125,246,129,16,126,127,1,249,
    129,8,128,1,248,129,8,128,1,189,128,16,22,129,1,72,176,129,20,19,130,1,129,1,38,250,129,16,130,1,131,1,126,248,129,
    8,131,1,189,128,16,22,132,1,72,193,128,20,62,133,1,73,132,1,193,128,20,56,134,1,54,55,189,128,16,22,135,1,134,1,
    189,128,16,22,136,1,72,128,129,20,22,137,1,38,136,1,193,128,20,56,138,1,54,33,189,128,16,22,139,1,138,1,132,129,20,
    22,140,1,137,1,139,1,128,129,20,22,141,1,135,1,140,1,193,128,24,57,142,1,12,33,141,1,193,128,20,56,143,1,54,55,189,
    128,16,22,144,1,143,1,189,128,16,22,145,1,72,128,129,20,22,146,1,38,145,1,193,128,20,56,147,1,54,33,189,128,16,22,
    148,1,147,1,132,129,20,22,149,1,146,1,148,1,128,129,20,22,150,1,144,1,149,1,233,162,28,59,151,1,142,1,25,58,0,190,
    128,12,133,1,151,1,249,129,8,127,248,129,8,127,189,128,16,22,152,1,72,128,129,20,22,153,1,152,1,25,190,128,12,72,
    153,1,249,129,8,125,248,129,8,126,249,129,8,94,248,129,8,94,190,128,12,74,29,249,129,8,154,1,248,129,8,154,1,246,
    129,16,155,1,156,1,2,249,129,8,157,1,248,129,8,157,1,189,128,16,22,158,1,74,193,128,20,56,159,1,54,63,189,128,16,
    22,160,1,159,1,176,129,20,19,161,1,158,1,160,1,250,129,16,161,1,162,1,155,1,248,129,8,162,1,247,129,12,163,1,0,250,
    129,16,8,164,1,163,1,248,129,8,164,1,190,128,12,75,29,249,129,8,165,1,248,129,8,165,1,246,129,16,166,1,167,1,1,249,
    129,8,168,1,248,129,8,168,1,189,128,16,22,169,1,75,176,129,20,19,170,1,169,1,38,250,129,16,170,1,171,1,166,1,248,
    129,8,171,1,189,128,16,22,172,1,75,193,128,20,50,173,1,71,172,1,193,128,20,56,174,1,54,55,189,128,16,22,175,1,174,
    1,189,128,16,22,176,1,74,189,128,16,22,177,1,75,128,129,20,22,178,1,176,1,177,1,193,128,20,56,179,1,54,33,189,128,
    16,22,180,1,179,1,132,129,20,22,181,1,178,1,180,1,128,129,20,22,182,1,175,1,181,1,193,128,24,57,183,1,12,33,182,1,
    193,128,20,56,184,1,54,55,189,128,16,22,185,1,184,1,189,128,16,22,186,1,74,189,128,16,22,187,1,75,128,129,20,22,188,
    1,186,1,187,1,193,128,20,56,189,1,54,33,189,128,16,22,190,1,189,1,132,129,20,22,191,1,188,1,190,1,128,129,20,22,
    192,1,185,1,191,1,233,162,28,47,193,1,183,1,33,58,0,190,128,12,173,1,193,1,249,129,8,167,1,248,129,8,167,1,189,128,
    16,22,194,1,75,128,129,20,22,195,1,194,1,25,190,128,12,75,195,1,249,129,8,165,1,248,129,8,166,1,190,128,12,76,29,
    249,129,8,196,1,248,129,8,196,1,246,129,16,197,1,198,1,1,249,129,8,199,1,248,129,8,199,1,189,128,16,22,200,1,76,
    176,129,20,19,201,1,200,1,38,250,129,16,201,1,202,1,197,1,248,129,8,202,1,189,128,16,22,203,1,76,193,128,20,62,204,
    1,73,203,1,193,128,20,56,205,1,54,55,189,128,16,22,206,1,205,1,189,128,16,22,207,1,74,128,129,20,22,208,1,207,1,38,
    189,128,16,22,209,1,76,128,129,20,22,210,1,208,1,209,1,193,128,20,56,211,1,54,33,189,128,16,22,212,1,211,1,132,129,
    20,22,213,1,210,1,212,1,128,129,20,22,214,1,206,1,213,1,193,128,24,57,215,1,12,33,214,1,193,128,20,56,216,1,54,55,
    189,128,16,22,217,1,216,1,189,128,16,22,218,1,74,128,129,20,22,219,1,218,1,38,189,128,16,22,220,1,76,128,129,20,22,
    221,1,219,1,220,1,193,128,20,56,222,1,54,33,189,128,16,22,223,1,222,1,132,129,20,22,224,1,221,1,223,1,128,129,20,
    22,225,1,217,1,224,1,233,162,28,59,226,1,215,1,25,58,0,190,128,12,204,1,226,1,249,129,8,198,1,248,129,8,198,1,189,
    128,16,22,227,1,76,128,129,20,22,228,1,227,1,25,190,128,12,76,228,1,249,129,8,196,1,248,129,8,197,1,249,129,8,163,
    1,248,129,8,163,1,190,128,12,77,29,249,129,8,229,1,248,129,8,229,1,246,129,16,230,1,231,1,1,249,129,8,232,1,248,
    129,8,232,1,189,128,16,22,233,1,77,176,129,20,19,234,1,233,1,14,250,129,16,234,1,235,1,230,1,248,129,8,235,1,190,
    128,12,78,29,249,129,8,236,1,248,129,8,236,1,246,129,16,237,1,238,1,1,249,129,8,239,1,248,129,8,239,1,189,128,16,
    22,240,1,78,176,129,20,19,241,1,240,1,35,250,129,16,241,1,242,1,237,1,248,129,8,242,1,189,128,16,22,243,1,78,189,
    128,16,22,244,1,78,134,129,20,22,245,1,244,1,38,193,128,20,50,246,1,71,245,1,189,128,16,47,247,1,246,1,189,128,16,
    22,248,1,78,137,129,20,22,249,1,248,1,38,193,128,20,62,250,1,73,249,1,189,128,16,59,251,1,250,1,189,128,16,22,252,
    1,78,193,128,20,44,253,1,69,252,1,189,128,16,39,254,1,253,1,235,162,24,39,255,1,247,1,251,1,254,1,193,128,20,44,
    128,2,69,243,1,190,128,12,128,2,255,1,249,129,8,238,1,248,129,8,238,1,189,128,16,22,129,2,78,128,129,20,22,130,2,
    129,2,25,190,128,12,78,130,2,249,129,8,236,1,248,129,8,237,1,249,129,8,231,1,248,129,8,231,1,189,128,16,22,131,2,
    77,128,129,20,22,132,2,131,2,25,190,128,12,77,132,2,249,129,8,229,1,248,129,8,230,1,249,129,8,156,1,248,129,8,156,
    1,189,128,16,22,133,2,74,128,129,20,22,134,2,133,2,25,190,128,12,74,134,2,249,129,8,154,1,248,129,8,155,1,190,128,
    12,79,64,190,128,12,80,29,249,129,8,135,2,248,129,8,135,2,246,129,16,136,2,137,2,1,249,129,8,138,2,248,129,8,138,2,
    189,128,16,22,139,2,80,176,129,20,19,140,2,139,2,35,250,129,16,140,2,141,2,136,2,248,129,8,141,2,190,128,12,81,33,
    249,129,8,142,2,248,129,8,142,2,246,129,16,143,2,144,2,1,249,129,8,145,2,248,129,8,145,2,189,128,16,24,146,2,81,
    236,162,16,22,147,2,39,252,128,16,24,148,2,147,2,177,129,20,19,149,2,146,2,148,2,250,129,16,149,2,150,2,143,2,248,
    129,8,150,2,189,128,16,19,151,2,79,247,129,12,152,2,0,250,129,16,151,2,153,2,152,2,248,129,8,153,2,189,128,16,22,
    154,2,80,189,128,16,24,155,2,81,193,128,24,66,156,2,69,154,2,155,2,189,128,16,36,157,2,156,2,193,128,20,56,158,2,
    54,63,189,128,16,22,159,2,158,2,132,129,20,22,160,2,159,2,14,132,129,20,22,161,2,160,2,9,240,128,16,36,162,2,161,2,
    180,129,20,19,163,2,157,2,162,2,249,129,8,152,2,248,129,8,152,2,245,129,28,19,164,2,151,2,150,2,163,2,153,2,190,
    128,12,79,164,2,249,129,8,144,2,248,129,8,144,2,189,128,16,24,165,2,81,128,129,20,24,166,2,165,2,25,190,128,12,81,
    166,2,249,129,8,142,2,248,129,8,143,2,249,129,8,137,2,248,129,8,137,2,189,128,16,22,167,2,80,128,129,20,22,168,2,
    167,2,25,190,128,12,80,168,2,249,129,8,135,2,248,129,8,136,2,189,128,16,19,169,2,79,190,128,12,82,169,2,185,128,20,
    17,170,2,171,2,82,253,129,4,184,128,4,182,128,20,17,171,2,0,21,183,128,12,20,172,2,248,129,8,173,2,189,128,16,19,
    174,2,172,2,168,129,16,19,175,2,174,2,247,129,12,176,2,0,250,129,16,175,2,177,2,176,2,248,129,8,177,2,193,128,20,
    26,178,2,5,25,234,129,28,22,179,2,178,2,28,29,27,249,129,8,176,2,248,129,8,176,2,193,128,20,32,180,2,3,29,189,128,
    16,22,181,2,180,2,170,129,20,19,182,2,181,2,29,247,129,12,183,2,0,250,129,16,182,2,184,2,183,2,248,129,8,184,2,193,
    128,20,26,185,2,5,33,234,129,28,22,186,2,185,2,28,29,27,249,129,8,183,2,248,129,8,183,2,253,129,4,184,128,4,
};
static const uint8_t gpucaps__matrix_int8_spirv[] = {
    131,132,140,57,128,134,4,0,184,2,0,145,128,8,1,145,128,8,39,145,128,8,225,41,145,128,8,134,47,138,128,32,211,160,
    217,250,5,203,144,201,250,5,227,222,189,131,7,229,228,133,163,7,233,236,149,251,5,237,194,209,147,7,233,240,1,138,128,
    32,211,160,217,250,5,203,144,201,250,5,246,234,177,219,6,225,220,253,234,6,229,218,189,147,7,249,190,181,251,6,228,
    202,177,3,139,128,24,1,199,152,205,226,4,174,230,209,163,6,174,232,212,129,3,0,142,128,12,0,3,143,128,24,5,2,237,
    194,165,243,6,0,3,144,128,24,2,17,1,1,1,199,128,12,4,2,200,128,20,4,0,35,0,200,128,20,4,1,35,4,199,128,16,5,33,
    0,199,128,16,5,34,0,199,128,16,3,11,27,199,128,16,6,1,1,199,128,16,7,1,2,199,128,16,8,1,5,199,128,16,9,1,3,199,
    128,16,10,6,16,199,128,12,11,2,200,128,16,11,0,24,200,128,20,11,0,35,0,199,128,12,12,24,199,128,16,12,33,1,199,128,
    16,12,34,0,199,128,12,13,2,200,128,20,13,0,35,0,200,128,20,13,1,35,4,200,128,20,13,2,35,8,200,128,20,13,3,35,12,
    200,128,20,13,4,35,16,199,128,16,14,1,4,199,128,16,15,1,0,199,128,16,16,11,25,147,128,8,17,161,128,12,18,17,148,
    128,8,19,160,128,16,20,7,19,161,128,16,21,17,20,149,128,16,22,32,0,158,128,16,4,22,22,160,128,16,23,12,4,187,128,
    16,23,5,12,149,128,16,24,32,1,171,128,16,24,25,1,160,128,16,26,12,22,171,128,16,22,27,1,171,128,16,22,28,5,171,128,
    16,22,29,0,151,128,16,30,22,3,160,128,16,31,1,30,187,128,16,31,3,1,160,128,16,32,1,22,171,128,16,24,33,0,160,128,
    16,34,7,22,171,128,16,22,35,4,171,128,16,22,36,3,178,128,16,22,6,16,178,128,16,22,7,16,171,128,16,22,37,2,232,162,
    28,38,24,36,6,7,37,156,128,16,39,38,35,160,128,16,40,7,39,172,128,16,38,41,33,160,128,16,42,7,38,176,128,12,19,8,
    180,128,20,19,43,168,1,8,149,128,16,44,8,1,178,128,16,22,9,16,232,162,28,45,44,36,6,9,29,156,128,16,46,45,37,160,
    128,16,47,7,46,160,128,16,48,7,45,151,128,16,49,22,4,157,128,12,10,49,158,128,12,11,10,160,128,16,50,12,11,187,128,
    16,50,12,12,158,128,28,13,22,22,22,22,22,160,128,16,51,9,13,187,128,16,51,52,9,171,128,16,24,53,3,160,128,16,54,9,
    22,160,128,16,55,12,49,171,128,16,22,56,8,232,162,28,57,44,36,9,7,27,156,128,16,58,57,37,160,128,16,59,7,58,160,
    128,16,60,7,57,171,128,16,24,61,2,178,128,16,22,14,1,169,128,12,19,62,160,128,16,63,7,24,178,128,16,22,15,1,179,
    128,24,30,16,15,27,27,182,128,20,17,2,0,18,248,129,8,64,187,128,16,34,65,7,187,128,16,40,66,7,187,128,16,34,67,7,
    187,128,16,47,68,7,187,128,16,34,69,7,187,128,16,59,70,7,187,128,16,34,71,7,187,128,16,34,72,7,187,128,16,34,73,7,
    187,128,16,34,74,7,187,128,16,34,75,7,187,128,16,20,76,7,187,128,16,34,77,7,187,128,16,63,78,7,187,128,16,20,79,7,
    190,128,12,65,29,249,129,8,80,248,129,8,80,246,129,16,81,82,1,249,129,8,83,248,129,8,83,189,128,16,22,84,65,176,129,
    20,19,85,84,35,250,129,16,85,86,81,248,129,8,86,189,128,16,22,87,65,193,128,20,42,88,66,87,190,128,12,88,41,249,129,
    8,82,248,129,8,82,189,128,16,22,89,65,128,129,20,22,90,89,25,190,128,12,65,90,249,129,8,80,248,129,8,81,247,129,12,
    91,0,250,129,16,43,92,91,248,129,8,92,190,128,12,67,29,249,129,8,93,248,129,8,93,246,129,16,94,95,1,249,129,8,96,
    248,129,8,96,189,128,16,22,97,67,176,129,20,19,98,97,37,250,129,16,98,99,94,248,129,8,99,189,128,16,22,100,67,193,
    128,20,48,101,68,100,193,128,20,54,102,52,53,189,128,16,22,103,102,189,128,16,22,104,67,128,129,20,22,105,29,104,193,
    128,20,54,106,52,33,189,128,16,22,107,106,132,129,20,22,108,105,107,128,129,20,22,109,103,108,193,128,24,55,110,12,33,
    109,193,128,20,54,111,52,53,189,128,16,22,112,111,189,128,16,22,113,67,128,129,20,22,114,29,113,193,128,20,54,115,52,
    33,189,128,16,22,116,115,132,129,20,22,117,114,116,128,129,20,22,118,112,117,233,162,28,45,119,110,33,56,0,190,128,12,
    101,119,249,129,8,95,248,129,8,95,189,128,16,22,120,67,128,129,20,22,121,120,25,190,128,12,67,121,249,129,8,93,248,
    129,8,94,190,128,12,69,29,249,129,8,122,248,129,8,122,246,129,16,123,124,1,249,129,8,125,248,129,8,125,189,128,16,22,
    126,69,176,129,20,19,127,126,37,250,129,16,127,128,1,123,248,129,8,128,1,189,128,16,22,129,1,69,193,128,20,60,130,1,
    70,129,1,193,128,20,54,131,1,52,53,189,128,16,22,132,1,131,1,189,128,16,22,133,1,69,128,129,20,22,134,1,37,133,1,
    193,128,20,54,135,1,52,33,189,128,16,22,136,1,135,1,132,129,20,22,137,1,134,1,136,1,128,129,20,22,138,1,132,1,137,
    1,193,128,24,55,139,1,12,33,138,1,193,128,20,54,140,1,52,53,189,128,16,22,141,1,140,1,189,128,16,22,142,1,69,128,
    129,20,22,143,1,37,142,1,193,128,20,54,144,1,52,33,189,128,16,22,145,1,144,1,132,129,20,22,146,1,143,1,145,1,128,
    129,20,22,147,1,141,1,146,1,233,162,28,57,148,1,139,1,25,56,0,190,128,12,130,1,148,1,249,129,8,124,248,129,8,124,
    189,128,16,22,149,1,69,128,129,20,22,150,1,149,1,25,190,128,12,69,150,1,249,129,8,122,248,129,8,123,249,129,8,91,
    248,129,8,91,190,128,12,71,29,249,129,8,151,1,248,129,8,151,1,246,129,16,152,1,153,1,2,249,129,8,154,1,248,129,8,
    154,1,189,128,16,22,155,1,71,193,128,20,54,156,1,52,61,189,128,16,22,157,1,156,1,176,129,20,19,158,1,155,1,157,1,
    250,129,16,158,1,159,1,152,1,248,129,8,159,1,247,129,12,160,1,0,250,129,16,8,161,1,160,1,248,129,8,161,1,190,128,
    12,72,29,249,129,8,162,1,248,129,8,162,1,246,129,16,163,1,164,1,1,249,129,8,165,1,248,129,8,165,1,189,128,16,22,
    166,1,72,176,129,20,19,167,1,166,1,37,250,129,16,167,1,168,1,163,1,248,129,8,168,1,189,128,16,22,169,1,72,193,128,
    20,48,170,1,68,169,1,193,128,20,54,171,1,52,53,189,128,16,22,172,1,171,1,189,128,16,22,173,1,71,189,128,16,22,174,
    1,72,128,129,20,22,175,1,173,1,174,1,193,128,20,54,176,1,52,33,189,128,16,22,177,1,176,1,132,129,20,22,178,1,175,1,
    177,1,128,129,20,22,179,1,172,1,178,1,193,128,24,55,180,1,12,33,179,1,193,128,20,54,181,1,52,53,189,128,16,22,182,
    1,181,1,189,128,16,22,183,1,71,189,128,16,22,184,1,72,128,129,20,22,185,1,183,1,184,1,193,128,20,54,186,1,52,33,
    189,128,16,22,187,1,186,1,132,129,20,22,188,1,185,1,187,1,128,129,20,22,189,1,182,1,188,1,233,162,28,45,190,1,180,
    1,33,56,0,190,128,12,170,1,190,1,249,129,8,164,1,248,129,8,164,1,189,128,16,22,191,1,72,128,129,20,22,192,1,191,1,
    25,190,128,12,72,192,1,249,129,8,162,1,248,129,8,163,1,190,128,12,73,29,249,129,8,193,1,248,129,8,193,1,246,129,16,
    194,1,195,1,1,249,129,8,196,1,248,129,8,196,1,189,128,16,22,197,1,73,176,129,20,19,198,1,197,1,37,250,129,16,198,1,
    199,1,194,1,248,129,8,199,1,189,128,16,22,200,1,73,193,128,20,60,201,1,70,200,1,193,128,20,54,202,1,52,53,189,128,
    16,22,203,1,202,1,189,128,16,22,204,1,71,128,129,20,22,205,1,204,1,37,189,128,16,22,206,1,73,128,129,20,22,207,1,
    205,1,206,1,193,128,20,54,208,1,52,33,189,128,16,22,209,1,208,1,132,129,20,22,210,1,207,1,209,1,128,129,20,22,211,
    1,203,1,210,1,193,128,24,55,212,1,12,33,211,1,193,128,20,54,213,1,52,53,189,128,16,22,214,1,213,1,189,128,16,22,
    215,1,71,128,129,20,22,216,1,215,1,37,189,128,16,22,217,1,73,128,129,20,22,218,1,216,1,217,1,193,128,20,54,219,1,
    52,33,189,128,16,22,220,1,219,1,132,129,20,22,221,1,218,1,220,1,128,129,20,22,222,1,214,1,221,1,233,162,28,57,223,
    1,212,1,25,56,0,190,128,12,201,1,223,1,249,129,8,195,1,248,129,8,195,1,189,128,16,22,224,1,73,128,129,20,22,225,1,
    224,1,25,190,128,12,73,225,1,249,129,8,193,1,248,129,8,194,1,249,129,8,160,1,248,129,8,160,1,190,128,12,74,29,249,
    129,8,226,1,248,129,8,226,1,246,129,16,227,1,228,1,1,249,129,8,229,1,248,129,8,229,1,189,128,16,22,230,1,74,176,
    129,20,19,231,1,230,1,14,250,129,16,231,1,232,1,227,1,248,129,8,232,1,190,128,12,75,29,249,129,8,233,1,248,129,8,
    233,1,246,129,16,234,1,235,1,1,249,129,8,236,1,248,129,8,236,1,189,128,16,22,237,1,75,176,129,20,19,238,1,237,1,35,
    250,129,16,238,1,239,1,234,1,248,129,8,239,1,189,128,16,22,240,1,75,189,128,16,22,241,1,75,134,129,20,22,242,1,241,
    1,37,193,128,20,48,243,1,68,242,1,189,128,16,45,244,1,243,1,189,128,16,22,245,1,75,137,129,20,22,246,1,245,1,37,
    193,128,20,60,247,1,70,246,1,189,128,16,57,248,1,247,1,189,128,16,22,249,1,75,193,128,20,42,250,1,66,249,1,189,128,
    16,38,251,1,250,1,235,162,28,38,252,1,244,1,248,1,251,1,15,193,128,20,42,253,1,66,240,1,190,128,12,253,1,252,1,249,
    129,8,235,1,248,129,8,235,1,189,128,16,22,254,1,75,128,129,20,22,255,1,254,1,25,190,128,12,75,255,1,249,129,8,233,
    1,248,129,8,234,1,249,129,8,228,1,248,129,8,228,1,189,128,16,22,128,2,74,128,129,20,22,129,2,128,2,25,190,128,12,
    74,129,2,249,129,8,226,1,248,129,8,227,1,249,129,8,153,1,248,129,8,153,1,189,128,16,22,130,2,71,128,129,20,22,131,
    2,130,2,25,190,128,12,71,131,2,249,129,8,151,1,248,129,8,152,1,190,128,12,76,62,190,128,12,77,29,249,129,8,132,2,
    248,129,8,132,2,246,129,16,133,2,134,2,1,249,129,8,135,2,248,129,8,135,2,189,128,16,22,136,2,77,176,129,20,19,137,
    2,136,2,35,250,129,16,137,2,138,2,133,2,248,129,8,138,2,190,128,12,78,33,249,129,8,139,2,248,129,8,139,2,246,129,
    16,140,2,141,2,1,249,129,8,142,2,248,129,8,142,2,189,128,16,24,143,2,78,236,162,16,22,144,2,38,252,128,16,24,145,2,
    144,2,177,129,20,19,146,2,143,2,145,2,250,129,16,146,2,147,2,140,2,248,129,8,147,2,189,128,16,19,148,2,76,247,129,
    12,149,2,0,250,129,16,148,2,150,2,149,2,248,129,8,150,2,189,128,16,22,151,2,77,189,128,16,24,152,2,78,193,128,24,
    63,153,2,66,151,2,152,2,189,128,16,24,154,2,153,2,193,128,20,54,155,2,52,61,189,128,16,22,156,2,155,2,132,129,20,
    22,157,2,156,2,14,132,129,20,22,158,2,157,2,9,252,128,16,24,159,2,158,2,170,129,20,19,160,2,154,2,159,2,249,129,8,
    149,2,248,129,8,149,2,245,129,28,19,161,2,148,2,147,2,160,2,150,2,190,128,12,76,161,2,249,129,8,141,2,248,129,8,
    141,2,189,128,16,24,162,2,78,128,129,20,24,163,2,162,2,25,190,128,12,78,163,2,249,129,8,139,2,248,129,8,140,2,249,
    129,8,134,2,248,129,8,134,2,189,128,16,22,164,2,77,128,129,20,22,165,2,164,2,25,190,128,12,77,165,2,249,129,8,132,
    2,248,129,8,133,2,189,128,16,19,166,2,76,190,128,12,79,166,2,185,128,20,17,167,2,168,2,79,253,129,4,184,128,4,182,
    128,20,17,168,2,0,21,183,128,12,20,169,2,248,129,8,170,2,189,128,16,19,171,2,169,2,168,129,16,19,172,2,171,2,247,
    129,12,173,2,0,250,129,16,172,2,174,2,173,2,248,129,8,174,2,193,128,20,26,175,2,5,25,234,129,28,22,176,2,175,2,28,
    29,27,249,129,8,173,2,248,129,8,173,2,193,128,20,32,177,2,3,29,189,128,16,22,178,2,177,2,170,129,20,19,179,2,178,2,
    29,247,129,12,180,2,0,250,129,16,179,2,181,2,180,2,248,129,8,181,2,193,128,20,26,182,2,5,33,234,129,28,22,183,2,
    182,2,28,29,27,249,129,8,180,2,248,129,8,180,2,253,129,4,184,128,4,
};
/* END SPIR-V */
/* clang-format on */

/* ==== [RUNNER] ======================================================================================================
   A device with a compute queue, perhaps a transfer queue, two storage-buffer bindings and 32 bytes of push constants.
   The first failure sticks in runner->result and turns the calls after it into no-ops, so callers check once. */

/* clang-format off */
enum {
    GPUCAPS__VK_ERROR_DEVICE_LOST = -4,
    GPUCAPS__VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO = 2,
    GPUCAPS__VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO = 3,
    GPUCAPS__VK_STRUCTURE_TYPE_SUBMIT_INFO = 4,
    GPUCAPS__VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO = 5,
    GPUCAPS__VK_STRUCTURE_TYPE_MAPPED_MEMORY_RANGE = 6,
    GPUCAPS__VK_STRUCTURE_TYPE_FENCE_CREATE_INFO = 8,
    GPUCAPS__VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO = 11,
    GPUCAPS__VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO = 12,
    GPUCAPS__VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO = 16,
    GPUCAPS__VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO = 18,
    GPUCAPS__VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO = 29,
    GPUCAPS__VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO = 30,
    GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO = 32,
    GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO = 33,
    GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO = 34,
    GPUCAPS__VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET = 35,
    GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO = 39,
    GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO = 40,
    GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO = 42,
    GPUCAPS__VK_STRUCTURE_TYPE_MEMORY_BARRIER = 46,
    GPUCAPS__VK_BUFFER_USAGE_TRANSFER_SRC_BIT = 1,
    GPUCAPS__VK_BUFFER_USAGE_TRANSFER_DST_BIT = 2,
    GPUCAPS__VK_BUFFER_USAGE_STORAGE_BUFFER_BIT = 0x20,
    GPUCAPS__VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT = 2,
    GPUCAPS__VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT = 1,
    GPUCAPS__VK_DESCRIPTOR_TYPE_STORAGE_BUFFER = 7,
    GPUCAPS__VK_PIPELINE_BIND_POINT_COMPUTE = 1,
    GPUCAPS__VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT = 2,
    GPUCAPS__VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT = 1,
    GPUCAPS__VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT = 0x2000,
    GPUCAPS__VK_PIPELINE_STAGE_HOST_BIT = 0x4000,
    GPUCAPS__VK_PIPELINE_STAGE_ALL_COMMANDS_BIT = 0x10000,
    GPUCAPS__VK_ACCESS_HOST_READ_BIT = 0x2000,
    GPUCAPS__VK_ACCESS_MEMORY_READ_BIT = 0x8000,
    GPUCAPS__VK_ACCESS_MEMORY_WRITE_BIT = 0x10000,
    GPUCAPS__VK_QUERY_TYPE_TIMESTAMP = 2,
    GPUCAPS__VK_QUERY_RESULT_64_BIT = 1
};

typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, queueFamilyIndex, queueCount; const float *pQueuePriorities; } gpucaps__VkDeviceQueueCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, queueCreateInfoCount; const void *pQueueCreateInfos; uint32_t enabledLayerCount; const void *ppEnabledLayerNames; uint32_t enabledExtensionCount; const char *const *ppEnabledExtensionNames; const void *pEnabledFeatures; } gpucaps__VkDeviceCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, queueFamilyIndex; } gpucaps__VkCommandPoolCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint64_t commandPool; uint32_t level, commandBufferCount; } gpucaps__VkCommandBufferAllocateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; const void *pInheritanceInfo; } gpucaps__VkCommandBufferBeginInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; } gpucaps__VkFenceCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, queryType, queryCount, pipelineStatistics; } gpucaps__VkQueryPoolCreateInfo;
typedef struct { uint32_t binding, descriptorType, descriptorCount, stageFlags; const void *pImmutableSamplers; } gpucaps__VkDescriptorSetLayoutBinding;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, bindingCount; const void *pBindings; } gpucaps__VkDescriptorSetLayoutCreateInfo;
typedef struct { uint32_t stageFlags, offset, size; } gpucaps__VkPushConstantRange;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, setLayoutCount; const uint64_t *pSetLayouts; uint32_t pushConstantRangeCount; const void *pPushConstantRanges; } gpucaps__VkPipelineLayoutCreateInfo;
typedef struct { uint32_t type, descriptorCount; } gpucaps__VkDescriptorPoolSize;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, maxSets, poolSizeCount; const void *pPoolSizes; } gpucaps__VkDescriptorPoolCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint64_t descriptorPool; uint32_t descriptorSetCount; const uint64_t *pSetLayouts; } gpucaps__VkDescriptorSetAllocateInfo;
typedef struct { uint64_t buffer, offset, range; } gpucaps__VkDescriptorBufferInfo;
typedef struct { GPUCAPS__VK_HEAD; uint64_t dstSet; uint32_t dstBinding, dstArrayElement, descriptorCount, descriptorType; const void *pImageInfo, *pBufferInfo, *pTexelBufferView; } gpucaps__VkWriteDescriptorSet;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; uint64_t size; uint32_t usage, sharingMode, queueFamilyIndexCount; const void *pQueueFamilyIndices; } gpucaps__VkBufferCreateInfo;
typedef struct { uint64_t size, alignment; uint32_t memoryTypeBits; } gpucaps__VkMemoryRequirements;
typedef struct { GPUCAPS__VK_HEAD; uint64_t allocationSize; uint32_t memoryTypeIndex; } gpucaps__VkMemoryAllocateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint64_t memory, offset, size; } gpucaps__VkMappedMemoryRange;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; size_t codeSize; const uint32_t *pCode; } gpucaps__VkShaderModuleCreateInfo;
typedef struct { uint32_t constantID, offset; size_t size; } gpucaps__VkSpecializationMapEntry;
typedef struct { uint32_t mapEntryCount; const void *pMapEntries; size_t dataSize; const void *pData; } gpucaps__VkSpecializationInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags, stage; uint64_t module; const char *pName; const void *pSpecializationInfo; } gpucaps__VkPipelineShaderStageCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t flags; gpucaps__VkPipelineShaderStageCreateInfo stage; uint64_t layout, basePipelineHandle; int32_t basePipelineIndex; } gpucaps__VkComputePipelineCreateInfo;
typedef struct { GPUCAPS__VK_HEAD; uint32_t srcAccessMask, dstAccessMask; } gpucaps__VkMemoryBarrier;
typedef struct { uint64_t srcOffset, dstOffset, size; } gpucaps__VkBufferCopy;
typedef struct { GPUCAPS__VK_HEAD; uint32_t waitSemaphoreCount; const void *pWaitSemaphores, *pWaitDstStageMask; uint32_t commandBufferCount; void *const *pCommandBuffers; uint32_t signalSemaphoreCount; const void *pSignalSemaphores; } gpucaps__VkSubmitInfo;

#define GPUCAPS__OBJECT_FUNCTIONS(X, Object) \
    X(int32_t, Create##Object, (void *, const void *, const void *, uint64_t *)) \
    X(void, Destroy##Object, (void *, uint64_t, const void *))
#define GPUCAPS__DEVICE_FUNCTIONS(X) \
    GPUCAPS__OBJECT_FUNCTIONS(X, CommandPool) \
    GPUCAPS__OBJECT_FUNCTIONS(X, Fence) \
    GPUCAPS__OBJECT_FUNCTIONS(X, QueryPool) \
    GPUCAPS__OBJECT_FUNCTIONS(X, DescriptorSetLayout) \
    GPUCAPS__OBJECT_FUNCTIONS(X, PipelineLayout) \
    GPUCAPS__OBJECT_FUNCTIONS(X, DescriptorPool) \
    GPUCAPS__OBJECT_FUNCTIONS(X, Buffer) \
    GPUCAPS__OBJECT_FUNCTIONS(X, ShaderModule) \
    X(int32_t, CreateDevice, (void *, const void *, const void *, void **)) \
    X(void, DestroyDevice, (void *, const void *)) \
    X(int32_t, DeviceWaitIdle, (void *)) \
    X(void, GetDeviceQueue, (void *, uint32_t, uint32_t, void **)) \
    X(int32_t, AllocateCommandBuffers, (void *, const void *, void **)) \
    X(int32_t, AllocateDescriptorSets, (void *, const void *, uint64_t *)) \
    X(void, UpdateDescriptorSets, (void *, uint32_t, const void *, uint32_t, const void *)) \
    X(void, GetBufferMemoryRequirements, (void *, uint64_t, void *)) \
    X(int32_t, AllocateMemory, (void *, const void *, const void *, uint64_t *)) \
    X(void, FreeMemory, (void *, uint64_t, const void *)) \
    X(int32_t, BindBufferMemory, (void *, uint64_t, uint64_t, uint64_t)) \
    X(int32_t, MapMemory, (void *, uint64_t, uint64_t, uint64_t, uint32_t, void **)) \
    X(int32_t, FlushMappedMemoryRanges, (void *, uint32_t, const void *)) \
    X(int32_t, InvalidateMappedMemoryRanges, (void *, uint32_t, const void *)) \
    X(int32_t, CreateComputePipelines, (void *, uint64_t, uint32_t, const void *, const void *, uint64_t *)) \
    X(void, DestroyPipeline, (void *, uint64_t, const void *)) \
    X(int32_t, BeginCommandBuffer, (void *, const void *)) \
    X(int32_t, EndCommandBuffer, (void *)) \
    X(void, CmdBindPipeline, (void *, uint32_t, uint64_t)) \
    X(void, CmdBindDescriptorSets, (void *, uint32_t, uint64_t, uint32_t, uint32_t, const uint64_t *, uint32_t, const void *)) \
    X(void, CmdPushConstants, (void *, uint64_t, uint32_t, uint32_t, uint32_t, const void *)) \
    X(void, CmdDispatch, (void *, uint32_t, uint32_t, uint32_t)) \
    X(void, CmdFillBuffer, (void *, uint64_t, uint64_t, uint64_t, uint32_t)) \
    X(void, CmdCopyBuffer, (void *, uint64_t, uint64_t, uint32_t, const void *)) \
    X(void, CmdPipelineBarrier, (void *, uint32_t, uint32_t, uint32_t, uint32_t, const void *, uint32_t, const void *, uint32_t, const void *)) \
    X(void, CmdResetQueryPool, (void *, uint64_t, uint32_t, uint32_t)) \
    X(void, CmdWriteTimestamp, (void *, uint32_t, uint64_t, uint32_t)) \
    X(int32_t, QueueSubmit, (void *, uint32_t, const void *, uint64_t)) \
    X(int32_t, WaitForFences, (void *, uint32_t, const uint64_t *, uint32_t, uint64_t)) \
    X(int32_t, ResetFences, (void *, uint32_t, const uint64_t *)) \
    X(int32_t, GetQueryPoolResults, (void *, uint64_t, uint32_t, uint32_t, size_t, void *, uint64_t, uint32_t))
GPUCAPS__DEVICE_FUNCTIONS(GPUCAPS__FUNCTION_TYPE)
/* clang-format on */

typedef struct gpucaps__Buffer {
    uint64_t buffer, memory, size;
    uint32_t *words; /* mapped, unless it is resident */
} gpucaps__Buffer;

typedef struct gpucaps__Queue {
    void *queue, *commands;
    uint64_t command_pool;
    uint32_t family;
    uint32_t timestamp_bits; /* 0: use the host's clock */
} gpucaps__Queue;

typedef struct gpucaps__Runner {
    const GpuInfo *gpu;
    GpuError *error;
    GpuResult result;
    void *device;
    gpucaps__Queue compute, transfer; /* transfer.queue is NULL unless it was asked for and there is a copy engine */
    const gpucaps__Queue *queue;      /* the one being recorded for, */
    void *commands;                   /* and its command buffer */
    uint64_t fence, query_pool, set_layout, layout, descriptor_pool, set, pipeline;
    double round_trip; /* of the last submission, in seconds by the host's clock */
    struct {
        GPUCAPS__DEVICE_FUNCTIONS(GPUCAPS__FUNCTION_MEMBER)
    } vk;
} gpucaps__Runner;

GPUCAPS__OUTLINED void gpucaps__stop(gpucaps__Runner *runner, GpuResult result) {
    if (!runner->result) runner->result = gpucaps__fail(runner->error, result, 0);
}

GPUCAPS__OUTLINED bool gpucaps__check(gpucaps__Runner *runner, int32_t vk_result) {
    GpuResult result = vk_result == GPUCAPS__VK_ERROR_DEVICE_LOST ? GPUCAPS_ERROR_DEVICE_LOST : GPUCAPS_ERROR_VULKAN;
    if (vk_result < 0 && !runner->result) runner->result = gpucaps__fail_vulkan(runner->error, result, vk_result);
    return !runner->result;
}

#define GPUCAPS__CALL(runner, function, arguments)                                                                     \
    (!(runner)->result && gpucaps__check(runner, (runner)->vk.function arguments))

/* A failed call may leave anything in its output, so handles are taken only on success. */
GPUCAPS__OUTLINED uint64_t gpucaps__create(gpucaps__Runner *runner, gpucaps__PfnCreateFence create, const void *info) {
    uint64_t handle = 0;
    return !runner->result && gpucaps__check(runner, create(runner->device, info, NULL, &handle)) ? handle : 0;
}

GPUCAPS__OUTLINED void gpucaps__destroy(gpucaps__Runner *runner, gpucaps__PfnDestroyFence destroy, uint64_t *handle) {
    if (*handle) destroy(runner->device, *handle, NULL);
    *handle = 0;
}

/* Enables `features`, which the device has, and the extensions behind them. */
static void gpucaps__create_device(gpucaps__Runner *runner, const gpucaps__Physical *physical, uint64_t features) {
    const char *extensions[GPUCAPS__FEATURE_STRUCT_COUNT + 1];
    gpucaps__FeatureStruct structs[GPUCAPS__FEATURE_STRUCT_COUNT];
    gpucaps__VkPhysicalDeviceFeatures basic;
    float priority = 0.5f;
    gpucaps__VkDeviceQueueCreateInfo queues[2] = {
        {GPUCAPS__VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, NULL, 0, runner->compute.family, 1, &priority},
        {GPUCAPS__VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, NULL, 0, runner->transfer.family, 1, &priority}};
    gpucaps__VkDeviceCreateInfo info = {
        GPUCAPS__VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, NULL, 0, 1, queues, 0, NULL, 0, extensions, &basic};
    void *device = NULL;
    GPUCAPS__ZERO(structs);
    GPUCAPS__ZERO(basic);
    basic.shaderFloat64 = GPUCAPS_HAS(features, GPUCAPS_FEATURE_FLOAT64);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__feature_members); i++) {
        uint32_t owner = gpucaps__feature_members[i].owner;
        if (!GPUCAPS_HAS(features, gpucaps__feature_members[i].feature)) continue;
        structs[owner].flags[gpucaps__feature_members[i].place] = 1;
        if (structs[owner].sType) continue;
        gpucaps__chain(&info, &structs[owner], gpucaps__structs[owner].type);
        if (!gpucaps__in_core(owner, physical->api_version))
            extensions[info.enabledExtensionCount++] = gpucaps__structs[owner].extension;
    }
    if (physical->has_portability_subset) extensions[info.enabledExtensionCount++] = "VK_KHR_portability_subset";
    if (runner->transfer.family != GPUCAPS_NO_INDEX) info.queueCreateInfoCount = 2;
    if (GPUCAPS__CALL(runner, CreateDevice, (physical->handle, &info, NULL, &device))) runner->device = device;
}

GPUCAPS__OUTLINED void gpucaps__open_queue(gpucaps__Runner *runner, gpucaps__Queue *queue) {
    const GpuReport *report = &runner->gpu->report;
    gpucaps__VkCommandPoolCreateInfo pool = {GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, NULL,
                                             GPUCAPS__VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, queue->family};
    gpucaps__VkCommandBufferAllocateInfo commands = {GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, NULL, 0,
                                                     0, 1};
    if (queue->family == GPUCAPS_NO_INDEX) return;
    if (report->timestamp_period > 0)
        queue->timestamp_bits = gpucaps__min32(report->queue_families[queue->family].timestamp_bits, 64);
    commands.commandPool = queue->command_pool = gpucaps__create(runner, runner->vk.CreateCommandPool, &pool);
    if (GPUCAPS__CALL(runner, AllocateCommandBuffers, (runner->device, &commands, &queue->commands)))
        runner->vk.GetDeviceQueue(runner->device, queue->family, 0, &queue->queue);
}

static void gpucaps__create_layout(gpucaps__Runner *runner) {
    enum { STORAGE = GPUCAPS__VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, COMPUTE = GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT };
    gpucaps__VkDescriptorSetLayoutBinding bindings[2] = {{0, STORAGE, 1, COMPUTE, NULL},
                                                         {1, STORAGE, 1, COMPUTE, NULL}};
    gpucaps__VkDescriptorSetLayoutCreateInfo set_layout = {GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                           NULL, 0, 2, bindings};
    gpucaps__VkPushConstantRange push = {COMPUTE, 0, 32};
    gpucaps__VkPipelineLayoutCreateInfo layout = {
        GPUCAPS__VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, NULL, 0, 1, &runner->set_layout, 1, &push};
    gpucaps__VkDescriptorPoolSize size = {STORAGE, 2};
    gpucaps__VkDescriptorPoolCreateInfo pool = {
        GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, NULL, 0, 1, 1, &size};
    gpucaps__VkDescriptorSetAllocateInfo set = {GPUCAPS__VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL, 0, 1,
                                                &runner->set_layout};
    runner->set_layout = gpucaps__create(runner, runner->vk.CreateDescriptorSetLayout, &set_layout);
    runner->layout = gpucaps__create(runner, runner->vk.CreatePipelineLayout, &layout);
    set.descriptorPool = runner->descriptor_pool = gpucaps__create(runner, runner->vk.CreateDescriptorPool, &pool);
    (void)GPUCAPS__CALL(runner, AllocateDescriptorSets, (runner->device, &set, &runner->set));
}

/* `runner` is zeroed, and `gpu` describes `physical`. Call gpucaps__close_runner whatever happens. */
static void gpucaps__open_runner(gpucaps__Runner *runner, const gpucaps__Physical *physical, const GpuInfo *gpu,
                                 uint64_t features, bool copies) {
    gpucaps__VkFenceCreateInfo fence = {GPUCAPS__VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, NULL, 0};
    gpucaps__VkQueryPoolCreateInfo queries = {
        GPUCAPS__VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, NULL, 0, GPUCAPS__VK_QUERY_TYPE_TIMESTAMP, 2, 0};
    bool engine = copies && gpucaps__transfer_strategy(gpu) == GPUCAPS_TRANSFER_HIGH_BANDWIDTH;
    runner->gpu = gpu;
    runner->error = physical->instance->error;
    runner->compute.family = gpucaps__compute_family(&gpu->report);
    runner->transfer.family = engine ? gpucaps__transfer_family(&gpu->report) : GPUCAPS_NO_INDEX;
    if (runner->compute.family == GPUCAPS_NO_INDEX || !gpucaps_device_info(gpu).default_threads)
        gpucaps__stop(runner, GPUCAPS_ERROR_THREAD_LIMIT);
    if (!gpucaps__load_functions(&physical->instance->vulkan, GPUCAPS__DEVICE_FUNCTIONS(GPUCAPS__FUNCTION_NAME),
                                 &runner->vk))
        gpucaps__stop(runner, GPUCAPS_ERROR_VULKAN);
    gpucaps__create_device(runner, physical, features);
    gpucaps__open_queue(runner, &runner->compute);
    gpucaps__open_queue(runner, &runner->transfer);
    gpucaps__create_layout(runner);
    runner->fence = gpucaps__create(runner, runner->vk.CreateFence, &fence);
    runner->query_pool = gpucaps__create(runner, runner->vk.CreateQueryPool, &queries);
}

/* After a failure a submission may still be running, and nothing that it uses may be destroyed. */
static void gpucaps__settle(gpucaps__Runner *runner) {
    if (runner->device && runner->result) runner->vk.DeviceWaitIdle(runner->device);
}

static void gpucaps__close_runner(gpucaps__Runner *runner) {
    if (!runner->device) return;
    gpucaps__settle(runner);
    gpucaps__destroy(runner, runner->vk.DestroyCommandPool, &runner->compute.command_pool);
    gpucaps__destroy(runner, runner->vk.DestroyCommandPool, &runner->transfer.command_pool);
    gpucaps__destroy(runner, runner->vk.DestroyPipeline, &runner->pipeline);
    gpucaps__destroy(runner, runner->vk.DestroyDescriptorPool, &runner->descriptor_pool);
    gpucaps__destroy(runner, runner->vk.DestroyPipelineLayout, &runner->layout);
    gpucaps__destroy(runner, runner->vk.DestroyDescriptorSetLayout, &runner->set_layout);
    gpucaps__destroy(runner, runner->vk.DestroyQueryPool, &runner->query_pool);
    gpucaps__destroy(runner, runner->vk.DestroyFence, &runner->fence);
    runner->vk.DestroyDevice(runner->device, NULL);
}

GPUCAPS__OUTLINED void gpucaps__free_buffer(gpucaps__Runner *runner, gpucaps__Buffer *buffer) {
    if (buffer->buffer) gpucaps__settle(runner);
    gpucaps__destroy(runner, runner->vk.DestroyBuffer, &buffer->buffer);
    gpucaps__destroy(runner, runner->vk.FreeMemory, &buffer->memory);
    GPUCAPS__ZERO(*buffer);
}

/* A buffer in the memory that gpucaps_plan_memory advises. */
GPUCAPS__OUTLINED void gpucaps__make_buffer(gpucaps__Runner *runner, gpucaps__Buffer *buffer, GpuMemoryUse use,
                                            uint64_t size) {
    uint32_t usage = GPUCAPS__VK_BUFFER_USAGE_TRANSFER_SRC_BIT | GPUCAPS__VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                     GPUCAPS__VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    gpucaps__VkBufferCreateInfo info = {
        GPUCAPS__VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, NULL, 0, size, usage, 0, 0, NULL};
    gpucaps__VkMemoryAllocateInfo allocation = {GPUCAPS__VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, NULL, 0, 0};
    gpucaps__VkMemoryRequirements needs = {0, 0, 0};
    GpuMemoryPlan plan = {0, 0, false, false, false, 0};
    void *mapped = NULL;
    buffer->size = size;
    buffer->buffer = gpucaps__create(runner, runner->vk.CreateBuffer, &info);
    if (runner->result) return;
    runner->vk.GetBufferMemoryRequirements(runner->device, buffer->buffer, &needs);
    if (gpucaps_plan_memory(runner->gpu, use, needs.memoryTypeBits, &plan))
        gpucaps__stop(runner, GPUCAPS_ERROR_NO_MEMORY_TYPE);
    allocation.allocationSize = needs.size;
    allocation.memoryTypeIndex = plan.memory_type;
    buffer->memory = gpucaps__create(runner, runner->vk.AllocateMemory, &allocation);
    if (!GPUCAPS__CALL(runner, BindBufferMemory, (runner->device, buffer->buffer, buffer->memory, 0))) return;
    if (use != GPUCAPS_USE_RESIDENT &&
        GPUCAPS__CALL(runner, MapMemory, (runner->device, buffer->memory, 0, UINT64_MAX, 0, &mapped)))
        buffer->words = (uint32_t *)mapped;
}

/* Flushes or invalidates a mapped buffer, which is harmless where memory is coherent. */
GPUCAPS__OUTLINED bool gpucaps__sync_buffer(gpucaps__Runner *runner, const gpucaps__Buffer *buffer,
                                            gpucaps__PfnFlushMappedMemoryRanges sync) {
    gpucaps__VkMappedMemoryRange range = {GPUCAPS__VK_STRUCTURE_TYPE_MAPPED_MEMORY_RANGE, NULL, buffer->memory, 0,
                                          UINT64_MAX};
    return !runner->result && gpucaps__check(runner, sync(runner->device, 1, &range));
}

GPUCAPS__OUTLINED void gpucaps__bind_buffer(gpucaps__Runner *runner, uint32_t binding, const gpucaps__Buffer *buffer) {
    gpucaps__VkDescriptorBufferInfo info = {buffer->buffer, 0, buffer->size};
    gpucaps__VkWriteDescriptorSet write = {
        GPUCAPS__VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, NULL, runner->set, binding, 0, 1,
        GPUCAPS__VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,      NULL, &info,       NULL};
    if (!runner->result) runner->vk.UpdateDescriptorSets(runner->device, 1, &write, 0, NULL);
}

/* Replaces the pipeline. `constants` are specialisation constants 0 to 7. */
GPUCAPS__OUTLINED void gpucaps__load_kernel(gpucaps__Runner *runner, const uint32_t *code, size_t size,
                                            const uint32_t constants[8], uint32_t stage_flags) {
    gpucaps__VkShaderModuleCreateInfo source = {GPUCAPS__VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, NULL, 0, size,
                                                code};
    gpucaps__VkSpecializationMapEntry entries[8];
    gpucaps__VkSpecializationInfo special = {8, entries, 32, constants};
    gpucaps__VkComputePipelineCreateInfo info = {GPUCAPS__VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                                 NULL,
                                                 0,
                                                 {GPUCAPS__VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, NULL,
                                                  stage_flags, GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT, 0, "main",
                                                  &special},
                                                 runner->layout,
                                                 0,
                                                 -1};
    uint64_t pipeline = 0;
    if (runner->result) return;
    for (uint32_t i = 0; i < 8; i++) entries[i].constantID = i, entries[i].offset = 4 * i, entries[i].size = 4;
    gpucaps__destroy(runner, runner->vk.DestroyPipeline, &runner->pipeline);
    info.stage.module = gpucaps__create(runner, runner->vk.CreateShaderModule, &source);
    if (GPUCAPS__CALL(runner, CreateComputePipelines, (runner->device, 0, 1, &info, NULL, &pipeline)))
        runner->pipeline = pipeline;
    gpucaps__destroy(runner, runner->vk.DestroyShaderModule, &info.stage.module);
}

/* Everything before it happens before everything after it, the host's reads included. */
GPUCAPS__OUTLINED void gpucaps__barrier(gpucaps__Runner *runner) {
    enum { ALL = GPUCAPS__VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, WRITE = GPUCAPS__VK_ACCESS_MEMORY_WRITE_BIT };
    gpucaps__VkMemoryBarrier barrier = {GPUCAPS__VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, WRITE,
                                        (uint32_t)WRITE | GPUCAPS__VK_ACCESS_MEMORY_READ_BIT |
                                            GPUCAPS__VK_ACCESS_HOST_READ_BIT};
    runner->vk.CmdPipelineBarrier(runner->commands, ALL, (uint32_t)ALL | GPUCAPS__VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                                  &barrier, 0, NULL, 0, NULL);
}

GPUCAPS__OUTLINED void gpucaps__start_clock(gpucaps__Runner *runner) {
    gpucaps__barrier(runner);
    if (runner->queue->timestamp_bits)
        runner->vk.CmdWriteTimestamp(runner->commands, GPUCAPS__VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, runner->query_pool,
                                     0);
}

GPUCAPS__OUTLINED void gpucaps__stop_clock(gpucaps__Runner *runner) {
    if (runner->queue->timestamp_bits)
        runner->vk.CmdWriteTimestamp(runner->commands, GPUCAPS__VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                     runner->query_pool, 1);
    gpucaps__barrier(runner);
}

GPUCAPS__OUTLINED void gpucaps__dispatch(gpucaps__Runner *runner, const uint32_t push[8], uint32_t x, uint32_t y) {
    runner->vk.CmdBindPipeline(runner->commands, GPUCAPS__VK_PIPELINE_BIND_POINT_COMPUTE, runner->pipeline);
    runner->vk.CmdBindDescriptorSets(runner->commands, GPUCAPS__VK_PIPELINE_BIND_POINT_COMPUTE, runner->layout, 0, 1,
                                     &runner->set, 0, NULL);
    runner->vk.CmdPushConstants(runner->commands, runner->layout, GPUCAPS__VK_SHADER_STAGE_COMPUTE_BIT, 0, 32, push);
    runner->vk.CmdDispatch(runner->commands, x, y, 1);
}

GPUCAPS__OUTLINED void gpucaps__copy(gpucaps__Runner *runner, const gpucaps__Buffer *to, uint64_t to_offset,
                                     const gpucaps__Buffer *from, uint64_t from_offset, uint64_t size) {
    gpucaps__VkBufferCopy region = {from_offset, to_offset, size};
    runner->vk.CmdCopyBuffer(runner->commands, from->buffer, to->buffer, 1, &region);
}

/* The time between the two timestamps, or 0 if they are missing or unbelievable. Some drivers give a wrong period, so
   they must agree with the host's clock, which sees the same work and some overhead. */
static double gpucaps__device_time(gpucaps__Runner *runner) {
    uint64_t ticks[2] = {0, 0};
    int32_t result = runner->vk.GetQueryPoolResults(runner->device, runner->query_pool, 0, 2, sizeof ticks, ticks, 8,
                                                    GPUCAPS__VK_QUERY_RESULT_64_BIT);
    double seconds = (double)((ticks[1] - ticks[0]) & (UINT64_MAX >> (64 - runner->queue->timestamp_bits))) *
                     runner->gpu->report.timestamp_period * 1e-9;
    if (!gpucaps__check(runner, result) || result) return 0;
    return seconds <= runner->round_trip * 1.01 && seconds >= runner->round_trip * 0.8 - 500e-6 ? seconds : 0;
}

/* Runs what was recorded and waits for it. */
GPUCAPS__OUTLINED bool gpucaps__submit(gpucaps__Runner *runner) {
    gpucaps__VkSubmitInfo info = {
        GPUCAPS__VK_STRUCTURE_TYPE_SUBMIT_INFO, NULL, 0, NULL, NULL, 1, &runner->commands, 0, NULL};
    double start;
    if (!GPUCAPS__CALL(runner, EndCommandBuffer, (runner->commands))) return false;
    start = gpucaps__seconds();
    if (!GPUCAPS__CALL(runner, QueueSubmit, (runner->queue->queue, 1, &info, runner->fence))) return false;
    if (!GPUCAPS__CALL(runner, WaitForFences, (runner->device, 1, &runner->fence, 1, UINT64_MAX))) return false;
    runner->round_trip = gpucaps__seconds() - start;
    if (runner->round_trip < 1e-6) runner->round_trip = 1e-6;
    return GPUCAPS__CALL(runner, ResetFences, (runner->device, 1, &runner->fence));
}

GPUCAPS__OUTLINED bool gpucaps__record(gpucaps__Runner *runner, const gpucaps__Queue *queue) {
    gpucaps__VkCommandBufferBeginInfo info = {GPUCAPS__VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, NULL,
                                              GPUCAPS__VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT, NULL};
    runner->queue = queue;
    runner->commands = queue->commands;
    return GPUCAPS__CALL(runner, BeginCommandBuffer, (runner->commands, &info));
}

/* A timed submission is: begin_timed, any set-up, start_clock, the work, stop_clock, anything else, submit_timed.
   A transfer queue cannot reset its timestamps, so the compute queue does that first. */
GPUCAPS__OUTLINED bool gpucaps__begin_timed(gpucaps__Runner *runner, const gpucaps__Queue *queue) {
    if (!gpucaps__record(runner, &runner->compute)) return false;
    runner->vk.CmdResetQueryPool(runner->commands, runner->query_pool, 0, 2);
    return queue == &runner->compute || (gpucaps__submit(runner) && gpucaps__record(runner, queue));
}

/* Returns the seconds that the work took; 0 after a failure. */
GPUCAPS__OUTLINED double gpucaps__submit_timed(gpucaps__Runner *runner) {
    double seconds = gpucaps__submit(runner) && runner->queue->timestamp_bits ? gpucaps__device_time(runner) : 0;
    return runner->result ? 0 : seconds > 0 ? seconds : runner->round_trip;
}

/* ==== [MEASURE] =====================================================================================================
   A job does any amount of "work" in one submission. The work starts at 1 and grows until a submission takes about
   4 ms, far from any watchdog; then samples are taken until they agree or the metric's share of the budget is spent. */

#define GPUCAPS__SUBMISSION_SECONDS 0.004

/* A GPU can hold a lower clock for a while under load, and so look settled. Matrix units draw more, and an H100 takes
   two more steps of 0.1 s to bring its clock back up under them. */
#define GPUCAPS__WARM_UP_SECONDS 0.06
#define GPUCAPS__MATRIX_WARM_UP_SECONDS 0.2
#define GPUCAPS__OVERSHOOT_SECONDS 0.25

enum {
    GPUCAPS__VERDICT_BYTES = 256, /* at the start of the scratch buffer; the rest holds matrices of ones */
    GPUCAPS__SCRATCH_BYTES = 16384,
    GPUCAPS__COPY_UNIT = 65536,
    GPUCAPS__WINDOW = 5 /* samples that must agree */
};

typedef struct gpucaps__Bench gpucaps__Bench;

/* The metric in hand. */
typedef struct gpucaps__Job {
    GpuMetric metric;
    double (*run)(gpucaps__Bench *bench, uint64_t *work); /* may round the work down; returns seconds */
    double amount;                                        /* what one unit of work adds up to, in the metric's unit */
    uint64_t max_work;
    uint32_t max_steps;   /* a kernel's work is steps, up to this many, times workgroups */
    uint32_t first, mask; /* as the shaders' push constants; with a mask, `first` moves on through the blocks */
    uint32_t ones;        /* a word of matrix operands */
    bool writes;          /* the memory kernel is filling its buffer */
    bool on_copy_engine;
} gpucaps__Job;

struct gpucaps__Bench {
    gpucaps__Runner runner;
    GpuInfo live;
    GpuMeasureOptions options;
    GpuMeasurements results;
    gpucaps__Job job;
    gpucaps__Buffer scratch, answer, data, staging;
    uint64_t memory_limit; /* of data and staging together */
    uint32_t threads, stamp;
    uint32_t metrics_done, metric_count;
    double deadline;
    double busy, warm_at; /* seconds of work so far, and how many it takes before a figure can be settled */
    bool used_matrices;
    uint32_t code[4096];
};

/* Whether to go on: no failure, no cancelling, and time left. */
GPUCAPS__OUTLINED bool gpucaps__go_on(gpucaps__Bench *bench, double until) {
    float done = (float)bench->metrics_done / (float)bench->metric_count;
    if (!bench->runner.result && bench->options.progress &&
        !bench->options.progress(bench->options.user, bench->job.metric, done))
        gpucaps__stop(&bench->runner, GPUCAPS_ERROR_CANCELLED);
    return !bench->runner.result && gpucaps__seconds() < until;
}

static double gpucaps__run_kernel(gpucaps__Bench *bench, uint64_t *work) {
    gpucaps__Runner *runner = &bench->runner;
    gpucaps__Job *job = &bench->job;
    uint32_t steps = (uint32_t)gpucaps__min64(*work, job->max_steps), groups = (uint32_t)(*work / steps);
    uint32_t units = gpucaps__whole(bench->live.compute_units),
             push[8] = {0, 1, job->writes ? 0 : steps, job->first, job->mask};
    double seconds;
    if (units && groups / units >= 16 && !job->mask) groups -= groups % units; /* so that all units finish together */
    *work = (uint64_t)steps * groups;
    job->first += job->mask ? groups : 0;
    if (!gpucaps__begin_timed(runner, &runner->compute)) return 0;
    runner->vk.CmdFillBuffer(runner->commands, bench->scratch.buffer, 0, GPUCAPS__VERDICT_BYTES, 0);
    runner->vk.CmdFillBuffer(runner->commands, bench->scratch.buffer, GPUCAPS__VERDICT_BYTES, UINT64_MAX, job->ones);
    gpucaps__start_clock(runner);
    gpucaps__dispatch(runner, push, groups, 1);
    gpucaps__stop_clock(runner);
    gpucaps__copy(runner, &bench->answer, 0, &bench->scratch, 0, 8);
    gpucaps__barrier(runner);
    seconds = gpucaps__submit_timed(runner);
    if (gpucaps__sync_buffer(runner, &bench->answer, runner->vk.InvalidateMappedMemoryRanges) &&
        (bench->answer.words[0] != groups || bench->answer.words[1]))
        gpucaps__stop(runner, GPUCAPS_ERROR_WRONG_OUTPUT);
    return seconds;
}

/* One copy between host and device, with a new stamp in its last word. Repeating a copy within one submission would
   find the host's data in L2: 257 GB/s has been seen over a 63 GB/s link. */
static double gpucaps__run_copy(gpucaps__Bench *bench, uint64_t *work) {
    gpucaps__Runner *runner = &bench->runner;
    bool up = bench->job.metric == GPUCAPS_METRIC_UPLOAD;
    uint64_t size = *work * GPUCAPS__COPY_UNIT, last = size - 4;
    gpucaps__Buffer *source = up ? &bench->staging : &bench->answer, *sink = up ? &bench->answer : &bench->staging;
    double seconds;
    source->words[up ? last / 4 : 0] = ++bench->stamp;
    gpucaps__sync_buffer(runner, source, runner->vk.FlushMappedMemoryRanges);
    if (!gpucaps__begin_timed(runner, bench->job.on_copy_engine ? &runner->transfer : &runner->compute)) return 0;
    if (!up) gpucaps__copy(runner, &bench->data, last, source, 0, 4);
    gpucaps__start_clock(runner);
    gpucaps__copy(runner, up ? &bench->data : sink, 0, up ? source : &bench->data, 0, size);
    gpucaps__stop_clock(runner);
    if (up) gpucaps__copy(runner, sink, 0, &bench->data, last, 4);
    gpucaps__barrier(runner);
    seconds = gpucaps__submit_timed(runner);
    if (gpucaps__sync_buffer(runner, sink, runner->vk.InvalidateMappedMemoryRanges) &&
        sink->words[up ? 0 : last / 4] != bench->stamp)
        gpucaps__stop(runner, GPUCAPS_ERROR_WRONG_OUTPUT);
    return seconds;
}

/* The quickest of a few bare round trips, after one whose output is checked. */
static double gpucaps__run_round_trips(gpucaps__Bench *bench, uint64_t *work) {
    gpucaps__Runner *runner = &bench->runner;
    uint32_t push[8] = {0, 1};
    double quickest = gpucaps__run_kernel(bench, work) > 0 ? runner->round_trip : 0;
    for (uint32_t i = 0; i < 16 && quickest < GPUCAPS__SUBMISSION_SECONDS && gpucaps__record(runner, &runner->compute);
         i++) {
        gpucaps__dispatch(runner, push, 1, 1);
        gpucaps__barrier(runner);
        if (gpucaps__submit(runner) && runner->round_trip < quickest) quickest = runner->round_trip;
    }
    return quickest;
}

/* The work that should fill a submission, given that `work` took `seconds`. Time grows no faster than work does. */
static uint64_t gpucaps__next_work(uint64_t work, double seconds, uint64_t max_work) {
    double factor = GPUCAPS__SUBMISSION_SECONDS / seconds;
    if (factor > 0.5 && factor < 1.3) return work;
    return gpucaps__min64(gpucaps__max64(gpucaps__to64((double)work * (factor < 16 ? factor : 16)), 1), max_work);
}

/* The rates seen so far. */
typedef struct gpucaps__Samples {
    float last[GPUCAPS__WINDOW], best;
    GpuMeasurement result;
} gpucaps__Samples;

/* Takes in one more rate. Returns whether more would tell nothing. */
static bool gpucaps__add_sample(gpucaps__Samples *samples, float rate, bool warm) {
    GpuMeasurement *result = &samples->result;
    bool rising = rate > samples->best && rate > samples->last[(result->samples + 1) % GPUCAPS__WINDOW] * 1.005f;
    uint32_t count = gpucaps__min32(result->samples + 1, GPUCAPS__WINDOW);
    float sorted[GPUCAPS__WINDOW] = {0};
    samples->last[result->samples++ % GPUCAPS__WINDOW] = rate;
    samples->best = rate > samples->best ? rate : samples->best;
    for (uint32_t i = 0, at; i < count; i++) {
        for (at = i; at && sorted[at - 1] > samples->last[i]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = samples->last[i];
    }
    result->value = sorted[count / 2];
    result->spread = 1 - sorted[0] / sorted[count - 1];
    result->settled = count == GPUCAPS__WINDOW && warm && !rising && result->spread <= 0.03f;
    return result->settled && (result->spread <= 0.005f || result->samples >= 3 * GPUCAPS__WINDOW);
}

/* Whether the clock has had time to find its level. FP32 just under its rated peak shows that it has. FP32 above it may
   be a card that boosts further, or an overshoot left by earlier work, which only time tells apart. */
static bool gpucaps__is_warm(gpucaps__Bench *bench, const gpucaps__Samples *samples, double rate) {
    GpuFigure rated = gpucaps_rated(&bench->live, bench->job.metric);
    if (bench->job.metric != GPUCAPS_METRIC_FP32 || rated.source < GPUCAPS_SOURCE_TABLE)
        return bench->job.metric == GPUCAPS_METRIC_LATENCY || bench->busy >= bench->warm_at;
    if (rate > rated.value || samples->result.value > rated.value) return bench->busy >= GPUCAPS__OVERSHOOT_SECONDS;
    if (rate > 0.97 * rated.value) bench->warm_at = 0;
    return bench->busy >= bench->warm_at;
}

/* Runs the job until `until`, or if it lacks three samples by then, until the deadline. */
GPUCAPS__OUTLINED GpuMeasurement gpucaps__sample(gpucaps__Bench *bench, double until) {
    const gpucaps__Job *job = &bench->job;
    gpucaps__Samples samples = {{0}, 0, {0, 0, 0, false}};
    uint64_t work = 1;
    bool enough = false;
    for (uint32_t run = 0; !enough && gpucaps__go_on(bench, samples.result.samples >= 3 ? until : bench->deadline);
         run++) {
        bool full = work == job->max_work;
        double seconds = job->run(bench, &work), rate = seconds > 0 ? job->amount * (double)work / seconds : 0;
        if (bench->runner.result) break;
        bench->busy += seconds;
        /* The first run may include compiling, and a short one is mostly overhead. */
        if (run && (full || seconds >= GPUCAPS__SUBMISSION_SECONDS / 2))
            enough = gpucaps__add_sample(&samples, (float)rate, gpucaps__is_warm(bench, &samples, rate)) ||
                     samples.result.samples == 100;
        work = gpucaps__next_work(full ? job->max_work : work, seconds, job->max_work);
    }
    if (job->metric == GPUCAPS_METRIC_LATENCY && samples.result.samples)
        samples.result.value = 1 / samples.result.value;
    return samples.result;
}

/* Copies are tried on both queues, since either can be the faster. */
static void gpucaps__run_job(gpucaps__Bench *bench, double until) {
    bool twice = bench->job.run == gpucaps__run_copy && bench->runner.transfer.queue;
    GpuMeasurement best = gpucaps__sample(bench, twice ? (gpucaps__seconds() + until) / 2 : until), other = best;
    bench->job.on_copy_engine = twice;
    if (twice) other = gpucaps__sample(bench, until);
    if (best.samples) bench->results.metric[bench->job.metric] = other.value > best.value ? other : best;
}

/* Returns the size in bytes of the SPIR-V that it unpacks into bench->code. */
static size_t gpucaps__unpack_spirv(gpucaps__Bench *bench, const uint8_t *packed, size_t size) {
    size_t words = 0;
    GPUCAPS__ZERO(bench->code);
    for (uint32_t at = 0, shift = 0; at < size && words < GPUCAPS__COUNT(bench->code); at++) {
        bench->code[words] |= (uint32_t)(packed[at] & 0x7f) << shift;
        shift = packed[at] & 0x80 ? shift + 7 : 0;
        words += !shift;
    }
    return 4 * words;
}

GPUCAPS__OUTLINED void gpucaps__use_kernel(gpucaps__Bench *bench, const uint8_t *packed, size_t size,
                                           const uint32_t constants[8], uint32_t max_steps) {
    bool matrix = bench->job.ones != 0;
    gpucaps__load_kernel(&bench->runner, bench->code, gpucaps__unpack_spirv(bench, packed, size), constants,
                         matrix ? GPUCAPS__VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT : 0);
    gpucaps__bind_buffer(&bench->runner, 1, bench->data.buffer ? &bench->data : &bench->scratch);
    bench->job.run = gpucaps__run_kernel;
    bench->job.max_steps = max_steps;
    bench->job.max_work = (uint64_t)max_steps * gpucaps__min32(bench->live.report.max_workgroup_count[0], 1u << 24);
}

/* FP32 issues an instruction every clock, so its loop is unrolled further: the loop's own instructions cost 1%. */
static bool gpucaps__prepare_arithmetic(gpucaps__Bench *bench) {
    GpuMetric metric = bench->job.metric;
    uint32_t constants[8] = {bench->threads, metric == GPUCAPS_METRIC_FP32 ? 32u : 16u};
    bench->job.amount = 2.0 * 32 * constants[1] * bench->threads;
    if (metric == GPUCAPS_METRIC_FP32)
        gpucaps__use_kernel(bench, gpucaps__fp32_spirv, sizeof gpucaps__fp32_spirv, constants, 64);
    if (metric == GPUCAPS_METRIC_FP16)
        gpucaps__use_kernel(bench, gpucaps__fp16_spirv, sizeof gpucaps__fp16_spirv, constants, 32);
    if (metric == GPUCAPS_METRIC_FP64)
        gpucaps__use_kernel(bench, gpucaps__fp64_spirv, sizeof gpucaps__fp64_spirv, constants, 32);
    return true;
}

static bool gpucaps__prepare_latency(gpucaps__Bench *bench) {
    uint32_t constants[8] = {1, 1};
    gpucaps__use_kernel(bench, gpucaps__fp32_spirv, sizeof gpucaps__fp32_spirv, constants, 1);
    bench->job.run = gpucaps__run_round_trips;
    bench->job.max_work = 1;
    bench->job.amount = 1e-6;
    return true;
}

/* The largest shape that the driver offers for these types and that the scratch buffer can feed, or NULL. */
GPUCAPS__OUTLINED const GpuMatrixShape *gpucaps__find_shape(const GpuReport *report, uint32_t operand, uint32_t sum) {
    const GpuMatrixShape *best = NULL;
    for (const GpuMatrixShape *shape = report->matrix_shapes;
         shape < report->matrix_shapes + report->matrix_shape_count; shape++) {
        if (shape->scope != GPUCAPS__VK_SCOPE_SUBGROUP_KHR || shape->saturating) continue;
        if (shape->a_type != operand || shape->b_type != operand || shape->c_type != sum || shape->result_type != sum)
            continue;
        if (shape->m - 1u >= 64 || shape->n - 1u >= 64 || shape->k - 1u >= 64) continue;
        if (!best || shape->m * shape->n * shape->k > best->m * best->n * best->k) best = shape;
    }
    return best;
}

/* clang-format off */
static const struct { GpuMetric metric; uint32_t operand, sum, ones, size; const uint8_t *code; } gpucaps__matrix_kernels[] = {
    {GPUCAPS_METRIC_MATRIX_FP16, GPUCAPS__VK_COMPONENT_TYPE_FLOAT16_KHR, GPUCAPS__VK_COMPONENT_TYPE_FLOAT16_KHR, 0x3c003c00, sizeof gpucaps__matrix_fp16_spirv, gpucaps__matrix_fp16_spirv},
    {GPUCAPS_METRIC_MATRIX_FP16, GPUCAPS__VK_COMPONENT_TYPE_FLOAT16_KHR, GPUCAPS__VK_COMPONENT_TYPE_FLOAT32_KHR, 0x3c003c00, sizeof gpucaps__matrix_fp16_into_fp32_spirv, gpucaps__matrix_fp16_into_fp32_spirv},
    {GPUCAPS_METRIC_MATRIX_BF16, GPUCAPS__VK_COMPONENT_TYPE_BFLOAT16_KHR, GPUCAPS__VK_COMPONENT_TYPE_FLOAT32_KHR, 0x3f803f80, sizeof gpucaps__matrix_bf16_spirv, gpucaps__matrix_bf16_spirv},
    {GPUCAPS_METRIC_MATRIX_INT8, GPUCAPS__VK_COMPONENT_TYPE_SINT8_KHR, GPUCAPS__VK_COMPONENT_TYPE_SINT32_KHR, 0x01010101, sizeof gpucaps__matrix_int8_spirv, gpucaps__matrix_int8_spirv}};
/* clang-format on */

/* The row of that table for a metric, or GPUCAPS_NO_INDEX. FP16 sums into FP32 where that is known to be no slower. */
GPUCAPS__OUTLINED uint32_t gpucaps__find_matrix_kernel(const GpuInfo *gpu, GpuMetric metric) {
    double into_fp32 = gpu->matrix_fp16_into_fp32_rate.value;
    bool take_last = into_fp32 > 0 && into_fp32 >= gpu->matrix_rate[GPUCAPS_PRECISION_FP16].value;
    uint32_t found = GPUCAPS_NO_INDEX;
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__matrix_kernels) && (take_last || found == GPUCAPS_NO_INDEX); i++)
        if (gpucaps__matrix_kernels[i].metric == metric &&
            gpucaps__find_shape(&gpu->report, gpucaps__matrix_kernels[i].operand, gpucaps__matrix_kernels[i].sum))
            found = i;
    return found;
}

/* An FP16 sum is exact for 2048 additions of K while it stays under 65504, which bounds the steps. */
static bool gpucaps__prepare_matrix(gpucaps__Bench *bench) {
    const GpuInfo *gpu = &bench->live;
    uint32_t row = gpucaps__find_matrix_kernel(gpu, bench->job.metric), subgroups = bench->threads / gpu->subgroup.size;
    const GpuMatrixShape *shape =
        gpucaps__find_shape(&gpu->report, gpucaps__matrix_kernels[row].operand, gpucaps__matrix_kernels[row].sum);
    bool emulated = !gpu->tensor_types || GPUCAPS_HAS(gpu->tensor_types, GPUCAPS_TENSOR_STANDARD_CORES);
    bool in_doubt = emulated && gpu->vendor != GPUCAPS_VENDOR_NVIDIA; /* NVIDIA's drivers do not emulate */
    uint32_t repeats = in_doubt ? 1 : 8,
             constants[8] = {bench->threads, shape->m, shape->n, shape->k, repeats, in_doubt};
    if (!bench->used_matrices && !emulated) bench->warm_at = bench->busy + GPUCAPS__MATRIX_WARM_UP_SECONDS;
    bench->used_matrices = true;
    bench->job.ones = gpucaps__matrix_kernels[row].ones;
    bench->job.first = GPUCAPS__VERDICT_BYTES / 16;
    bench->job.amount = 2.0 * shape->m * shape->n * shape->k * 4 * repeats * subgroups;
    gpucaps__use_kernel(bench, gpucaps__matrix_kernels[row].code, gpucaps__matrix_kernels[row].size, constants,
                        in_doubt ? 256 : gpucaps__min32(2048, 32768u / shape->k) / repeats);
    return true;
}

/* Makes the data buffer, and for copies a staging buffer as large: a power of two up to `most`, halved while memory
   runs out. False if it would have to be smaller than `least`. */
static bool gpucaps__make_data(gpucaps__Bench *bench, uint64_t least, uint64_t most, GpuMemoryUse staging) {
    gpucaps__Runner *runner = &bench->runner;
    most = gpucaps__tighter(most, bench->live.memory.largest_buffer);
    most = gpucaps__min64(most, bench->memory_limit / (staging ? 2 : 1));
    for (uint64_t size = gpucaps__floor_pow2(gpucaps__to32(most)); size >= least && !runner->result; size /= 2) {
        gpucaps__make_buffer(runner, &bench->data, GPUCAPS_USE_RESIDENT, size);
        if (staging) gpucaps__make_buffer(runner, &bench->staging, staging, size);
        if (runner->result != GPUCAPS_ERROR_OUT_OF_MEMORY) return !runner->result;
        gpucaps__free_buffer(runner, &bench->data);
        gpucaps__free_buffer(runner, &bench->staging);
        runner->result = GPUCAPS_OK;
        gpucaps__clear_error(runner->error);
    }
    return false;
}

/* A buffer smaller than this would measure a cache. AMD's Infinity Cache, of up to 128 MiB, lies behind its L2. */
static uint64_t gpucaps__past_the_caches(const GpuInfo *gpu) {
    bool unknown =
        !gpu->l2_cache_size.source || (gpu->vendor == GPUCAPS_VENDOR_AMD && gpu->architecture >= GPUCAPS_ARCH_RDNA2);
    uint64_t least = (unknown ? (gpu->memory.shares_system_ram ? 128 : 512) : 32) * GPUCAPS__MIB;
    return gpucaps__max64(least, gpucaps__to64(4 * gpu->l2_cache_size.value));
}

static bool gpucaps__prepare_memory(gpucaps__Bench *bench) {
    gpucaps__Job *job = &bench->job;
    uint32_t constants[8] = {bench->threads, 8}, block = bench->threads * constants[1] * 16;
    uint64_t least = gpucaps__past_the_caches(&bench->live), work = 1;
    uint64_t most = gpucaps__min64(
        gpucaps__max64(bench->live.memory.shares_system_ram ? 2 * least : 4 * least, 256 * GPUCAPS__MIB), GPUCAPS__GIB);
    if (!gpucaps__make_data(bench, least, most, GPUCAPS_USE_RESIDENT)) return false;
    gpucaps__use_kernel(bench, gpucaps__memory_spirv, sizeof gpucaps__memory_spirv, constants, 1);
    job->amount = block * 1e-9;
    job->mask = (uint32_t)(bench->data.size / block - 1);
    for (job->writes = true; job->first <= job->mask && gpucaps__go_on(bench, bench->deadline);) {
        double seconds = gpucaps__run_kernel(bench, &work);
        if (seconds > 0)
            work =
                gpucaps__next_work(work, seconds, gpucaps__min64(job->max_work, (uint64_t)job->mask + 1 - job->first));
        work = gpucaps__min64(work, (uint64_t)job->mask + 1 - job->first);
    }
    job->writes = false;
    return job->first > job->mask;
}

static bool gpucaps__prepare_copy(gpucaps__Bench *bench) {
    bool up = bench->job.metric == GPUCAPS_METRIC_UPLOAD;
    if (!gpucaps__make_data(bench, 4 * GPUCAPS__MIB, 64 * GPUCAPS__MIB, up ? GPUCAPS_USE_UPLOAD : GPUCAPS_USE_READBACK))
        return false;
    /* Untouched pages can all be one page of zeros. */
    memset(bench->staging.words, 0xa5, (size_t)bench->staging.size);
    gpucaps__sync_buffer(&bench->runner, &bench->staging, bench->runner.vk.FlushMappedMemoryRanges);
    bench->job.run = gpucaps__run_copy;
    bench->job.amount = (double)GPUCAPS__COPY_UNIT * 1e-9;
    bench->job.max_work = bench->staging.size / GPUCAPS__COPY_UNIT;
    return true;
}

/* The metrics in their order, and the features that each needs. Matrices must be last: right after them an H100's clock
   overshoots, and FP32 has read 4% above its rated peak. */
/* clang-format off */
#define GPUCAPS__NEEDS(feature) GPUCAPS_BIT(GPUCAPS_FEATURE_##feature)
#define GPUCAPS__NEEDS_MATRICES (GPUCAPS__NEEDS(COOPERATIVE_MATRIX) | GPUCAPS__NEEDS(MEMORY_MODEL) | GPUCAPS__NEEDS(DEVICE_SCOPE) | GPUCAPS__NEEDS(FULL_SUBGROUPS))
static const struct { GpuMetric metric; bool (*prepare)(gpucaps__Bench *bench); uint64_t features; } gpucaps__metrics[] = {
    {GPUCAPS_METRIC_FP32,        gpucaps__prepare_arithmetic, 0},
    {GPUCAPS_METRIC_MEMORY,      gpucaps__prepare_memory,     0},
    {GPUCAPS_METRIC_FP16,        gpucaps__prepare_arithmetic, GPUCAPS__NEEDS(FLOAT16)},
    {GPUCAPS_METRIC_FP64,        gpucaps__prepare_arithmetic, GPUCAPS__NEEDS(FLOAT64)},
    {GPUCAPS_METRIC_UPLOAD,      gpucaps__prepare_copy,       0},
    {GPUCAPS_METRIC_READBACK,    gpucaps__prepare_copy,       0},
    {GPUCAPS_METRIC_LATENCY,     gpucaps__prepare_latency,    0},
    {GPUCAPS_METRIC_MATRIX_FP16, gpucaps__prepare_matrix,     GPUCAPS__NEEDS_MATRICES | GPUCAPS__NEEDS(FLOAT16)},
    {GPUCAPS_METRIC_MATRIX_BF16, gpucaps__prepare_matrix,     GPUCAPS__NEEDS_MATRICES | GPUCAPS__NEEDS(BF16) | GPUCAPS__NEEDS(BF16_MATRIX)},
    {GPUCAPS_METRIC_MATRIX_INT8, gpucaps__prepare_matrix,     GPUCAPS__NEEDS_MATRICES | GPUCAPS__NEEDS(INT8)}};
/* clang-format on */

/* Narrows options.metrics to what the device can do, and returns the features that those need. */
static uint64_t gpucaps__choose_metrics(gpucaps__Bench *bench) {
    const GpuInfo *gpu = &bench->live;
    uint32_t wanted = bench->options.metrics ? bench->options.metrics : UINT32_MAX;
    uint64_t features = 0;
    bench->options.metrics = 0;
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__metrics); i++) {
        GpuMetric metric = gpucaps__metrics[i].metric;
        if (!GPUCAPS_HAS(wanted, metric) || gpucaps__metrics[i].features & ~gpu->features) continue;
        if (gpucaps__metrics[i].prepare == gpucaps__prepare_matrix &&
            (gpucaps__find_matrix_kernel(gpu, metric) == GPUCAPS_NO_INDEX || bench->threads < gpu->subgroup.size))
            continue;
        bench->options.metrics |= GPUCAPS__BIT32(metric);
        bench->metric_count++;
        features |= gpucaps__metrics[i].features;
    }
    return features;
}

/* Most metrics finish early, so each may take up to twice its share of the time that is left. */
static void gpucaps__run_metrics(gpucaps__Bench *bench) {
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__metrics); i++) {
        double now = gpucaps__seconds();
        if (!GPUCAPS_HAS(bench->options.metrics, gpucaps__metrics[i].metric)) continue;
        GPUCAPS__ZERO(bench->job);
        bench->job.metric = gpucaps__metrics[i].metric;
        if (gpucaps__go_on(bench, bench->deadline) && gpucaps__metrics[i].prepare(bench))
            gpucaps__run_job(bench,
                             now + 2 * (bench->deadline - now) / (bench->metric_count - bench->metrics_done + 1));
        gpucaps__free_buffer(&bench->runner, &bench->data);
        gpucaps__free_buffer(&bench->runner, &bench->staging);
        bench->metrics_done++;
    }
}

static GpuResult gpucaps__measure_device(gpucaps__Bench *bench, const gpucaps__Physical *physical) {
    gpucaps__Runner *runner = &bench->runner;
    const GpuMemory *memory = &bench->live.memory;
    uint64_t limit = gpucaps__to64(bench->options.memory_limit ? memory->available.value : memory->available.value / 4),
             features;
    bench->threads = gpucaps__floor_pow2(gpucaps__min32(gpucaps_device_info(&bench->live).max_threads, 256));
    if (bench->options.memory_limit) limit = gpucaps__min64(limit, bench->options.memory_limit);
    if (limit < 2 * (uint64_t)GPUCAPS__SCRATCH_BYTES)
        return gpucaps__fail(bench->options.error, GPUCAPS_ERROR_OUT_OF_MEMORY, 0);
    bench->memory_limit = limit - 2 * (uint64_t)GPUCAPS__SCRATCH_BYTES;
    features = gpucaps__choose_metrics(bench);
    if (!bench->metric_count) return GPUCAPS_OK;
    gpucaps__open_runner(runner, physical, &bench->live, features,
                         bench->options.metrics &
                             (GPUCAPS__BIT32(GPUCAPS_METRIC_UPLOAD) | GPUCAPS__BIT32(GPUCAPS_METRIC_READBACK)));
    gpucaps__make_buffer(runner, &bench->scratch, GPUCAPS_USE_RESIDENT, GPUCAPS__SCRATCH_BYTES);
    gpucaps__make_buffer(runner, &bench->answer, GPUCAPS_USE_READBACK, GPUCAPS__VERDICT_BYTES);
    gpucaps__bind_buffer(runner, 0, &bench->scratch);
    gpucaps__run_metrics(bench);
    gpucaps__free_buffer(runner, &bench->scratch);
    gpucaps__free_buffer(runner, &bench->answer);
    gpucaps__close_runner(runner);
    return runner->result;
}

/* The device is probed afresh, since its budget has moved and this instance may allow less than the last one did. */
GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_measure(const GpuMeasureOptions *options, GpuInfo *gpu) {
    gpucaps__Bench *bench = gpu ? (gpucaps__Bench *)gpucaps__allocate(sizeof(gpucaps__Bench)) : NULL;
    GpuError *error = options ? options->error : NULL;
    gpucaps__Instance instance;
    gpucaps__List devices;
    gpucaps__Physical physical;
    GpuResult result;
    gpucaps__clear_error(error);
    if (!bench) return gpucaps__fail(error, gpu ? GPUCAPS_ERROR_OUT_OF_MEMORY : GPUCAPS_ERROR_ARGUMENT, 0);
    if (options) bench->options = *options;
    bench->results = gpu->measured;
    bench->warm_at = GPUCAPS__WARM_UP_SECONDS;
    bench->deadline = gpucaps__seconds() + (bench->options.budget_ms ? bench->options.budget_ms : 1200) * 1e-3;
    result = gpucaps__enter(&instance, &devices, &bench->options.vulkan, error);
    if (!result) result = gpucaps__find_physical(&physical, &bench->live.report, &instance, &devices, &gpu->report);
    if (!result) result = gpucaps__query_the_rest(&physical, &bench->live.report, gpu->report.matrix_shape_count != 0);
    if (!result) {
        bench->live.report.native = gpu->report.native;
        gpucaps_identify(&bench->live);
        result = gpucaps__measure_device(bench, &physical);
    }
    gpucaps__leave(&instance, &devices);
    if (!result) {
        gpu->measured = bench->results;
        gpucaps_identify(gpu);
    }
    gpucaps__release(bench);
    return result;
}
#endif /* GPUCAPS_NO_MEASURE */

#ifndef GPUCAPS_NO_SERIALIZE
/* ==== [JSON SCAN] ===================================================================================================
   A cursor over UTF-8 or UTF-16 that never allocates. The first error sticks and moves the cursor to the end, which
   stops every loop. */

typedef struct gpucaps__Scan {
    const uint8_t *data;
    size_t at, end; /* in code units */
    uint32_t wide;  /* 0 for UTF-8; else 1 + the place of a unit's high byte */
    GpuResult result;
    const char *problem;
    size_t problem_at;
} gpucaps__Scan;

/* The code unit at the cursor, or -1 at the end. */
static int32_t gpucaps__unit(const gpucaps__Scan *scan) {
    if (scan->at >= scan->end) return -1;
    if (!scan->wide) return scan->data[scan->at];
    return scan->data[2 * scan->at + scan->wide - 1] << 8 | scan->data[2 * scan->at + 2 - scan->wide];
}

GPUCAPS__OUTLINED void gpucaps__scan_error(gpucaps__Scan *scan, GpuResult result, const char *problem) {
    if (!scan->result) {
        scan->result = result == GPUCAPS_ERROR_SYNTAX && scan->at >= scan->end ? GPUCAPS_ERROR_TRUNCATED : result;
        scan->problem = problem;
        scan->problem_at = scan->at;
    }
    scan->at = scan->end;
}

/* Skips white space and returns what comes next. */
GPUCAPS__OUTLINED int32_t gpucaps__peek(gpucaps__Scan *scan) {
    int32_t c;
    while ((c = gpucaps__unit(scan)) == ' ' || c == '\n' || c == '\r' || c == '\t') scan->at++;
    return c;
}

GPUCAPS__OUTLINED bool gpucaps__accept(gpucaps__Scan *scan, int32_t c) {
    if (gpucaps__peek(scan) != c) return false;
    scan->at++;
    return true;
}

static void gpucaps__put_utf8(gpucaps__Out *out, uint32_t c) {
    uint32_t more = c >= 0x10000 ? 3 : c >= 0x800 ? 2 : c >= 0x80;
    gpucaps__put_char(out, (int32_t)(more ? (0xff80u >> more & 0xff) | c >> 6 * more : c));
    while (more--) gpucaps__put_char(out, (int32_t)(0x80 | (c >> 6 * more & 0x3f)));
}

/* What follows a backslash, as a UTF-16 code unit. */
static uint32_t gpucaps__scan_escape(gpucaps__Scan *scan) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    int32_t c = gpucaps__unit(scan);
    uint32_t value = 0;
    for (uint32_t i = 0; letters[i]; i++)
        if (c == letters[i]) return scan->at++, (uint32_t)meanings[i];
    for (uint32_t i = 0; i < 5; i++, scan->at++) {
        int32_t digit = i ? gpucaps__hex_digit(gpucaps__unit(scan)) : c == 'u' ? 0 : -1;
        if (digit < 0) return gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected an escape"), 0;
        value = value << 4 | (uint32_t)digit;
    }
    return value;
}

/* Takes the run of plain bytes at the cursor, which is most of most files. */
static void gpucaps__scan_plain_text(gpucaps__Scan *scan, gpucaps__Out *out) {
    const uint8_t *start = scan->data + scan->at, *end = scan->data + scan->end, *at = start;
    size_t room = out->length < out->capacity ? out->capacity - out->length : 0, length;
    while (at < end && *at != '"' && *at != '\\' && *at >= 0x20) at++;
    length = (size_t)(at - start);
    if (room) memcpy(out->data + out->length, start, length < room ? length : room);
    out->length += length;
    scan->at += length;
}

/* Reads a string into `text` as far as it fits, and returns its whole length in bytes. `size` may be 0. */
GPUCAPS__OUTLINED size_t gpucaps__scan_string(gpucaps__Scan *scan, char *text, size_t size) {
    gpucaps__Out out = {text, size ? size - 1 : 0, 0};
    uint32_t high = 0;
    if (!gpucaps__accept(scan, '"')) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected a string");
    while (!scan->result) {
        int32_t unit;
        uint32_t c;
        if (!scan->wide && !high) gpucaps__scan_plain_text(scan, &out);
        unit = gpucaps__unit(scan);
        if (unit < 0x20) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected the string's closing quote");
        if (unit < 0x20) break;
        scan->at++;
        c = unit == '\\' ? gpucaps__scan_escape(scan) : (uint32_t)unit;
        if (high && c >> 10 == 0x37) c = 0x10000 + ((high & 0x3ff) << 10 | (c & 0x3ff));
        else if (high) gpucaps__put_char(&out, '?'); /* half a surrogate pair */
        if (unit == '"') break;
        high = c >> 10 == 0x36 ? c : 0;
        if (!high && !scan->wide && unit != '\\') gpucaps__put_char(&out, unit);
        else if (!high) gpucaps__put_utf8(&out, !c || c >> 10 == 0x37 ? '?' : c);
    }
    if (size) text[out.length < out.capacity ? out.length : out.capacity] = 0;
    return out.length;
}

/* A number: exact where it is whole and fits, and as a double. */
typedef struct gpucaps__Number {
    uint64_t whole;
    double real;
} gpucaps__Number;

GPUCAPS__OUTLINED double gpucaps__scale10(double value, int32_t exponent) {
    double power = 1;
    for (int32_t i = 0; i < (exponent < 0 ? -exponent : exponent) && power < 1e290; i++) power *= 10;
    return exponent < 0 ? value / power : value * power;
}

/* Appends digits to `value`. Returns how many did not fit, and adds how many did to `taken`. */
GPUCAPS__OUTLINED int32_t gpucaps__scan_digits(gpucaps__Scan *scan, uint64_t *value, int32_t *taken) {
    int32_t dropped = 0, c = gpucaps__unit(scan);
    if (!gpucaps__is_digit(c)) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected a value");
    for (; gpucaps__is_digit(c); scan->at++, c = gpucaps__unit(scan)) {
        if (dropped || *value > (UINT64_MAX - (uint64_t)(c - '0')) / 10) dropped++;
        else *value = *value * 10 + (uint64_t)(c - '0'), ++*taken;
    }
    return dropped;
}

/* A negative whole number wraps, since some programs print Vulkan's unsigned values as signed. */
GPUCAPS__OUTLINED gpucaps__Number gpucaps__scan_number(gpucaps__Scan *scan) {
    gpucaps__Number number = {0, 0};
    bool negative = gpucaps__accept(scan, '-');
    int32_t unused = 0, decimals = 0, exponent = gpucaps__scan_digits(scan, &number.whole, &unused);
    if (gpucaps__unit(scan) == '.') scan->at++, gpucaps__scan_digits(scan, &number.whole, &decimals);
    if (gpucaps__lower(gpucaps__unit(scan)) == 'e') {
        uint64_t power = 0;
        int32_t sign = (scan->at++, gpucaps__unit(scan));
        scan->at += sign == '-' || sign == '+';
        gpucaps__scan_digits(scan, &power, &unused);
        exponent += (int32_t)gpucaps__min64(power, 400) * (sign == '-' ? -1 : 1);
    }
    number.real = gpucaps__scale10((double)number.whole, exponent - decimals);
    if (exponent != decimals) number.whole = gpucaps__to64(number.real);
    if (negative) number.whole = 0 - number.whole, number.real = -number.real;
    return number;
}

/* Steps to the next item of the array or object that `open` begins; `index` counts the calls. False at its end. */
GPUCAPS__OUTLINED bool gpucaps__next(gpucaps__Scan *scan, int32_t open, uint32_t index) {
    if (!index && !gpucaps__accept(scan, open))
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT, open == '[' ? "expected an array" : "expected an object");
    if (gpucaps__accept(scan, open + 2)) return false;
    if (index && !gpucaps__accept(scan, ','))
        gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, open == '[' ? "expected , or ]" : "expected , or }");
    return !scan->result;
}

/* A key. One too long to be ours is cut short, and so matches nothing. */
typedef struct gpucaps__Key {
    char text[72];
} gpucaps__Key;

/* The same for an object, leaving the cursor at the member's value. */
GPUCAPS__OUTLINED bool gpucaps__next_member(gpucaps__Scan *scan, uint32_t index, gpucaps__Key *key) {
    if (!gpucaps__next(scan, '{', index)) return false;
    gpucaps__scan_string(scan, key ? key->text : NULL, key ? sizeof key->text : 0);
    if (!gpucaps__accept(scan, ':')) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected :");
    return !scan->result;
}

GPUCAPS__OUTLINED bool gpucaps__is(const gpucaps__Key *key, const char *text) {
    return key->text[0] == text[0] && !strcmp(key->text, text);
}

/* Checks one value and steps over it. */
GPUCAPS__OUTLINED void gpucaps__skip_nested(gpucaps__Scan *scan, uint32_t depth) {
    int32_t c = gpucaps__peek(scan);
    const char *word = c == 't' ? "true" : c == 'f' ? "false" : c == 'n' ? "null" : NULL;
    if (c == '{' || c == '[') {
        if (depth == GPUCAPS_MAX_JSON_DEPTH)
            gpucaps__scan_error(scan, GPUCAPS_ERROR_INPUT_LIMIT, "the limit is 64 levels");
        for (uint32_t i = 0; c == '{' ? gpucaps__next_member(scan, i, NULL) : gpucaps__next(scan, '[', i); i++)
            gpucaps__skip_nested(scan, depth + 1);
    } else if (c == '"') {
        gpucaps__scan_string(scan, NULL, 0);
    } else if (word) {
        for (; *word && gpucaps__unit(scan) == *word; word++) scan->at++;
        if (*word) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected a value");
    } else {
        gpucaps__scan_number(scan);
    }
}

static void gpucaps__skip(gpucaps__Scan *scan) { gpucaps__skip_nested(scan, 1); }

/* A walk through an object's members and those of the objects that it enters. Its stack does not grow with depth. */
typedef struct gpucaps__Walk {
    uint32_t depth, member;
} gpucaps__Walk;

static void gpucaps__walk_into(gpucaps__Walk *walk) { walk->depth++, walk->member = 0; }

GPUCAPS__OUTLINED bool gpucaps__walk_on(gpucaps__Scan *scan, gpucaps__Walk *walk, gpucaps__Key *key) {
    while (walk->depth && !gpucaps__next_member(scan, walk->member++, key)) walk->depth--;
    return walk->depth != 0;
}

/* Moves to a place that an earlier pass noted. */
static bool gpucaps__seek(gpucaps__Scan *scan, size_t at) {
    if (at && !scan->result) scan->at = at;
    return at && !scan->result;
}

/* The encoding shows in a byte-order mark, or else in the zero beside the first character. */
static gpucaps__Scan gpucaps__start_scan(const uint8_t *data, size_t size) {
    gpucaps__Scan scan = {data, 0, size, 0, GPUCAPS_OK, NULL, 0};
    if (size >= 3 && !memcmp(data, "\xef\xbb\xbf", 3)) scan.data += 3, scan.end -= 3;
    if (size >= 2 && (!memcmp(data, "\xff\xfe", 2) || (data[0] && !data[1]))) scan.wide = 2;
    if (size >= 2 && (!memcmp(data, "\xfe\xff", 2) || (!data[0] && data[1]))) scan.wide = 1;
    if (scan.wide) scan.end /= 2;
    if (gpucaps__unit(&scan) == 0xfeff) scan.data += 2, scan.end--;
    return scan;
}

static GpuResult gpucaps__explain_scan(gpucaps__Scan *scan, GpuError *error) {
    gpucaps__Out out = gpucaps__explain(error, scan->result);
    gpucaps__put(&out, ": ");
    gpucaps__put(&out, scan->problem);
    if (!error || !scan->problem_at) return scan->result;
    error->line = error->column = 1;
    for (scan->at = 0; scan->at < scan->problem_at; scan->at++) {
        error->line += gpucaps__unit(scan) == '\n';
        error->column = gpucaps__unit(scan) == '\n' ? 1 : error->column + 1;
    }
    gpucaps__put(&out, " at line ");
    gpucaps__put_unsigned(&out, error->line);
    gpucaps__put(&out, ", column ");
    gpucaps__put_unsigned(&out, error->column);
    return scan->result;
}

/* ==== [JSON FIELDS] =================================================================================================
   One row for each member that a snapshot keeps, shared by the reader and the writer. Its key is the member's name.
   `vulkan` lists what Vulkan calls it, for other programs' reports. */

/* clang-format off */
enum { GPUCAPS__UINT, GPUCAPS__INT, GPUCAPS__BOOL, GPUCAPS__FLOAT, GPUCAPS__DOUBLE, GPUCAPS__TEXT, GPUCAPS__BYTES, GPUCAPS__TRIPLE, GPUCAPS__ENUM_NAME, GPUCAPS__SET, GPUCAPS__FIGURE };

typedef struct gpucaps__Field {
    const char *key; /* NULL ends a table; the Vulkan names follow its NUL, and an empty name ends them */
    uint16_t offset, size;
    uint8_t kind;
    uint8_t tag; /* of an enum or a set, its GPUCAPS__LIST_*; of a protobuf field, its number */
} gpucaps__Field;

#define GPUCAPS__NAME_LISTS(X) X(source) X(loader) X(type) X(vendor) X(driver) X(architecture) X(unit) X(feature) X(tensor_type) X(precision) X(topology) X(transfer_strategy) X(limiter)
#define GPUCAPS__LIST_INDEX(list) GPUCAPS__LIST_##list,
#define GPUCAPS__LIST_ADDRESS(list) &gpucaps__##list##_names,
enum { GPUCAPS__NAME_LISTS(GPUCAPS__LIST_INDEX) GPUCAPS__LIST_COUNT };
static const gpucaps__Names *const gpucaps__name_lists[GPUCAPS__LIST_COUNT] = {GPUCAPS__NAME_LISTS(GPUCAPS__LIST_ADDRESS)};

#define GPUCAPS__FIELD(Type, member, kind, list, vulkan) {#member "\0" vulkan "\0", offsetof(Type, member), sizeof(((Type *)0)->member), GPUCAPS__##kind, GPUCAPS__LIST_##list}
#define GPUCAPS__F(Type, member, kind, vulkan) GPUCAPS__FIELD(Type, member, kind, source, vulkan)
#define GPUCAPS__END {NULL, 0, 0, 0, 0}

static const gpucaps__Field gpucaps__report_fields[] = {
    GPUCAPS__F(GpuReport, name, TEXT, "deviceName"),
    GPUCAPS__F(GpuReport, vendor_id, UINT, "vendorID"),
    GPUCAPS__F(GpuReport, device_id, UINT, "deviceID"),
    GPUCAPS__FIELD(GpuReport, type, ENUM_NAME, type, "deviceType"),
    GPUCAPS__FIELD(GpuReport, loader, ENUM_NAME, loader, ""),
    GPUCAPS__F(GpuReport, index, UINT, ""),
    GPUCAPS__F(GpuReport, api_version, UINT, ""),
    GPUCAPS__F(GpuReport, device_api_version, UINT, "apiVersion"),
    GPUCAPS__FIELD(GpuReport, driver, ENUM_NAME, driver, "driverID"),
    GPUCAPS__F(GpuReport, driver_version, UINT, "driverVersion"),
    GPUCAPS__F(GpuReport, driver_name, TEXT, "driverName"),
    GPUCAPS__F(GpuReport, driver_info, TEXT, "driverInfo"),
    GPUCAPS__F(GpuReport, uuid, BYTES, "deviceUUID"),
    GPUCAPS__F(GpuReport, driver_uuid, BYTES, "driverUUID"),
    GPUCAPS__F(GpuReport, luid, BYTES, "deviceLUID"),
    GPUCAPS__F(GpuReport, has_luid, BOOL, "deviceLUIDValid"),
    GPUCAPS__F(GpuReport, has_pci_address, BOOL, ""),
    GPUCAPS__F(GpuReport, pci_domain, UINT, "pciDomain"),
    GPUCAPS__F(GpuReport, pci_bus, UINT, "pciBus"),
    GPUCAPS__F(GpuReport, pci_device, UINT, "pciDevice"),
    GPUCAPS__F(GpuReport, pci_function, UINT, "pciFunction"),
    GPUCAPS__F(GpuReport, drm_card, UINT, "primaryMinor"),
    GPUCAPS__F(GpuReport, drm_render_node, UINT, "renderMinor"),
    GPUCAPS__F(GpuReport, max_workgroup_count, TRIPLE, "maxComputeWorkGroupCount"),
    GPUCAPS__F(GpuReport, max_workgroup_size, TRIPLE, "maxComputeWorkGroupSize"),
    GPUCAPS__F(GpuReport, max_workgroup_threads, UINT, "maxComputeWorkGroupInvocations"),
    GPUCAPS__F(GpuReport, max_shared_memory, UINT, "maxComputeSharedMemorySize"),
    GPUCAPS__F(GpuReport, max_storage_buffer_range, UINT, "maxStorageBufferRange"),
    GPUCAPS__F(GpuReport, max_allocation_size, UINT, "maxMemoryAllocationSize"),
    GPUCAPS__F(GpuReport, max_buffer_size, UINT, "maxBufferSize"),
    GPUCAPS__F(GpuReport, non_coherent_atom_size, UINT, "nonCoherentAtomSize"),
    GPUCAPS__F(GpuReport, timestamp_period, FLOAT, "timestampPeriod"),
    GPUCAPS__F(GpuReport, subgroup_size, UINT, "subgroupSize"),
    GPUCAPS__F(GpuReport, min_subgroup_size, UINT, "minSubgroupSize"),
    GPUCAPS__F(GpuReport, max_subgroup_size, UINT, "maxSubgroupSize"),
    GPUCAPS__F(GpuReport, subgroup_operations, UINT, "subgroupSupportedOperations\0supportedOperations"),
    GPUCAPS__F(GpuReport, subgroup_stages, UINT, "subgroupSupportedStages\0supportedStages"),
    GPUCAPS__F(GpuReport, subgroup_pin_stages, UINT, "requiredSubgroupSizeStages"),
    GPUCAPS__F(GpuReport, max_workgroup_subgroups, UINT, "maxComputeWorkgroupSubgroups"),
    GPUCAPS__FIELD(GpuReport, features, SET, feature, ""),
    GPUCAPS__F(GpuReport, nvidia_sm_count, UINT, "shaderSMCount"),
    GPUCAPS__F(GpuReport, nvidia_warps_per_sm, UINT, "shaderWarpsPerSM"),
    GPUCAPS__F(GpuReport, amd_cu_count, UINT, "activeComputeUnitCount"),
    GPUCAPS__F(GpuReport, amd_simds_per_cu, UINT, "simdPerComputeUnit"),
    GPUCAPS__F(GpuReport, amd_waves_per_simd, UINT, "wavefrontsPerSimd"),
    GPUCAPS__F(GpuReport, arm_core_count, UINT, "shaderCoreCount"),
    GPUCAPS__F(GpuReport, arm_warps_per_core, UINT, "shaderWarpsPerCore"),
    GPUCAPS__F(GpuReport, arm_fma_rate, UINT, "fmaRate"),
    GPUCAPS__F(GpuReport, fast_signed_dot, BOOL, "integerDotProduct4x8BitPackedSignedAccelerated"),
    GPUCAPS__F(GpuReport, fast_mixed_dot, BOOL, "integerDotProduct4x8BitPackedMixedSignednessAccelerated"),
    GPUCAPS__END};
static const gpucaps__Field gpucaps__heap_fields[] = {
    GPUCAPS__F(GpuHeap, size, UINT, "size"), GPUCAPS__F(GpuHeap, budget, UINT, ""), GPUCAPS__F(GpuHeap, usage, UINT, ""),
    GPUCAPS__F(GpuHeap, flags, UINT, "flags"), GPUCAPS__END};
static const gpucaps__Field gpucaps__memory_type_fields[] = {
    GPUCAPS__F(GpuMemoryType, flags, UINT, "propertyFlags"), GPUCAPS__F(GpuMemoryType, heap, UINT, "heapIndex"), GPUCAPS__END};
static const gpucaps__Field gpucaps__queue_fields[] = {
    GPUCAPS__F(GpuQueueFamily, flags, UINT, "queueFlags"), GPUCAPS__F(GpuQueueFamily, count, UINT, "queueCount"),
    GPUCAPS__F(GpuQueueFamily, timestamp_bits, UINT, "timestampValidBits"), GPUCAPS__END};
static const gpucaps__Field gpucaps__shape_fields[] = {
    GPUCAPS__F(GpuMatrixShape, m, UINT, ""), GPUCAPS__F(GpuMatrixShape, n, UINT, ""), GPUCAPS__F(GpuMatrixShape, k, UINT, ""),
    GPUCAPS__F(GpuMatrixShape, a_type, UINT, ""), GPUCAPS__F(GpuMatrixShape, b_type, UINT, ""), GPUCAPS__F(GpuMatrixShape, c_type, UINT, ""),
    GPUCAPS__F(GpuMatrixShape, result_type, UINT, ""), GPUCAPS__F(GpuMatrixShape, scope, UINT, ""), GPUCAPS__F(GpuMatrixShape, saturating, BOOL, ""), GPUCAPS__END};
#define GPUCAPS__N(member) GPUCAPS__F(GpuNativeReport, member, UINT, "")
static const gpucaps__Field gpucaps__native_fields[] = {
    GPUCAPS__N(system_memory), GPUCAPS__N(device_memory), GPUCAPS__N(compute_units), GPUCAPS__N(execution_units), GPUCAPS__N(total_lanes),
    GPUCAPS__N(clock_khz), GPUCAPS__N(max_clock_khz), GPUCAPS__N(memory_clock_khz), GPUCAPS__N(memory_bus_width), GPUCAPS__N(amd_memory_type),
    GPUCAPS__N(l2_cache_size), GPUCAPS__N(cuda_major), GPUCAPS__N(cuda_minor), GPUCAPS__N(threads_per_unit), GPUCAPS__N(workgroups_per_unit),
    GPUCAPS__N(registers_per_unit), GPUCAPS__N(registers_per_workgroup), GPUCAPS__N(shared_memory_per_unit),
    GPUCAPS__N(shared_memory_per_workgroup), GPUCAPS__N(pcie_generation), GPUCAPS__N(pcie_lanes), GPUCAPS__END};
static const gpucaps__Field gpucaps__measurement_fields[] = {
    GPUCAPS__F(GpuMeasurement, value, FLOAT, ""), GPUCAPS__F(GpuMeasurement, spread, FLOAT, ""),
    GPUCAPS__F(GpuMeasurement, samples, UINT, ""), GPUCAPS__F(GpuMeasurement, settled, BOOL, ""), GPUCAPS__END};

/* A report's arrays: our key, then other programs'. */
#define GPUCAPS__ARRAY(member, count, fields, vulkan) {#member "\0" vulkan "\0", fields, offsetof(GpuReport, member), offsetof(GpuReport, count), sizeof(((GpuReport *)0)->member[0]), GPUCAPS__COUNT(((GpuReport *)0)->member)}
static const struct { const char *key; const gpucaps__Field *fields; uint16_t offset, count_offset, item_size, capacity; } gpucaps__arrays[] = {
    GPUCAPS__ARRAY(heaps, heap_count, gpucaps__heap_fields, "memoryHeaps"),
    GPUCAPS__ARRAY(memory_types, memory_type_count, gpucaps__memory_type_fields, "memoryTypes"),
    GPUCAPS__ARRAY(queue_families, queue_family_count, gpucaps__queue_fields, "queues\0queueFamiliesProperties"),
    GPUCAPS__ARRAY(matrix_shapes, matrix_shape_count, gpucaps__shape_fields, "")};
/* clang-format on */

/* An unsigned integer of 1, 2, 4 or 8 bytes. Storing saturates. */
GPUCAPS__OUTLINED uint64_t gpucaps__load(const void *from, size_t size) {
    uint64_t u64 = 0;
    uint32_t u32 = 0;
    uint16_t u16 = 0;
    if (size == 1) return *(const uint8_t *)from;
    memcpy(size == 8 ? (void *)&u64 : size == 4 ? (void *)&u32 : (void *)&u16, from, size);
    return u64 | u32 | u16;
}

GPUCAPS__OUTLINED void gpucaps__store(void *to, size_t size, uint64_t value) {
    uint32_t u32 = gpucaps__to32(value);
    uint16_t u16 = (uint16_t)gpucaps__min64(value, UINT16_MAX);
    uint8_t u8 = (uint8_t)gpucaps__min64(value, UINT8_MAX);
    memcpy(to, size == 8 ? (void *)&value : size == 4 ? (void *)&u32 : size == 2 ? (void *)&u16 : (void *)&u8, size);
}

/* ==== [JSON READ] ===================================================================================================
   Other programs state many values twice, in a core struct and in an extension's, and sometimes once as 0. Keeping the
   larger makes the order of keys irrelevant. */

/* The flags that a profile spells out, as far as we use them: "VK_" and any suffix are left off. */
/* clang-format off */
static const struct { char name[34]; uint16_t value; } gpucaps__flag_names[] = {
    {"QUEUE_GRAPHICS_BIT", 1}, {"QUEUE_COMPUTE_BIT", 2}, {"QUEUE_TRANSFER_BIT", 4}, {"QUEUE_SPARSE_BINDING_BIT", 8}, {"QUEUE_PROTECTED_BIT", 0x10},
    {"QUEUE_VIDEO_DECODE_BIT", 0x20}, {"QUEUE_VIDEO_ENCODE_BIT", 0x40}, {"QUEUE_OPTICAL_FLOW_BIT", 0x100}, {"QUEUE_DATA_GRAPH_BIT", 0x400},
    {"SHADER_STAGE_COMPUTE_BIT", 0x20}, {"SUBGROUP_FEATURE_BASIC_BIT", 1}, {"SUBGROUP_FEATURE_VOTE_BIT", 2}, {"SUBGROUP_FEATURE_ARITHMETIC_BIT", 4},
    {"SUBGROUP_FEATURE_BALLOT_BIT", 8}, {"SUBGROUP_FEATURE_SHUFFLE_BIT", 0x10}, {"SUBGROUP_FEATURE_SHUFFLE_RELATIVE", 0x20},
    {"SUBGROUP_FEATURE_CLUSTERED_BIT", 0x40}, {"SUBGROUP_FEATURE_QUAD_BIT", 0x80}};

/* Vulkan's feature members, and our features in the same order. */
#define GPUCAPS__MEMBER_NAME(feature, name, member, place) #member "\0"
#define GPUCAPS__MEMBER_FEATURE(feature, name, member, place) GPUCAPS_FEATURE_##feature,
static const uint16_t gpucaps__member_features[] = {GPUCAPS__FEATURE_MEMBERS(GPUCAPS__MEMBER_FEATURE) GPUCAPS_FEATURE_INT16, GPUCAPS_FEATURE_INT64, GPUCAPS_FEATURE_FLOAT64};
static const char gpucaps__member_names[] = GPUCAPS__FEATURE_MEMBERS(GPUCAPS__MEMBER_NAME) "shaderInt16\0shaderInt64\0shaderFloat64\0";

/* Extensions and structs whose members have the names of ours and mean something else; and large parts with none. */
static const char gpucaps__passed_over[] =
    "VK_NV_cooperative_matrix\0VK_NV_mesh_shader\0VK_EXT_buffer_device_address\0VK_KHR_ray_tracing\0VK_KHR_maintenance7\0"
    "VkPhysicalDeviceCooperativeMatrixFeaturesNV\0VkPhysicalDeviceMeshShaderFeaturesNV\0VkPhysicalDeviceBufferDeviceAddressFeaturesEXT\0"
    "VkPhysicalDeviceBufferAddressFeaturesEXT\0VkPhysicalDeviceLayeredApiPropertiesListKHR\0VkPhysicalDeviceLayeredApiPropertiesKHR\0"
    "formats\0extensions\0layers\0instance\0";
/* clang-format on */

/* The place of `text` in a list of strings that an empty one ends, or GPUCAPS_NO_INDEX. */
GPUCAPS__OUTLINED uint32_t gpucaps__place_in(const char *list, const char *text) {
    for (uint32_t i = 0; *list; i++, list += strlen(list) + 1)
        if (*list == *text && !strcmp(list, text)) return i;
    return GPUCAPS_NO_INDEX;
}

/* The value whose name is `text`, in any case and with or without Vulkan's trimmings; or GPUCAPS_NO_INDEX. */
GPUCAPS__OUTLINED uint32_t gpucaps__value_named(const gpucaps__Names *list, const char *text) {
    const char *name = list->names, *bare = gpucaps__after(text, "_ID_");
    if (!bare) bare = gpucaps__after(text, "_TYPE_");
    if (!bare) bare = text;
    for (uint32_t i = 0; i < list->count; i++, name += strlen(name) + 1) {
        size_t length = strlen(name);
        if (gpucaps__starts(bare, name, length) &&
            (!bare[length] || gpucaps__place_in("_KHR\0_GPU\0", bare + length) < 2))
            return list->values[i];
    }
    return GPUCAPS_NO_INDEX;
}

/* What a string stands for: decimal, hexadecimal, a truth value or a flag. False if it is none of them. */
static bool gpucaps__parse_word(const char *text, gpucaps__Number *number) {
    gpucaps__Scan scan = {(const uint8_t *)text, 0, strlen(text), 0, GPUCAPS_OK, NULL, 0};
    bool hex = text[0] == '0' && text[1] == 'x';
    if (!hex && (gpucaps__is_digit(*text) || *text == '-'))
        return *number = gpucaps__scan_number(&scan), !scan.result && scan.at == scan.end;
    number->whole = !strcmp(text, "true");
    for (text += hex ? 2 : 0; hex && gpucaps__hex_digit(*text) >= 0; text++)
        number->whole = gpucaps__add(gpucaps__mul(number->whole, 16), (uint64_t)gpucaps__hex_digit(*text));
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__flag_names) && gpucaps__starts(text, "VK_", 3); i++)
        if (gpucaps__starts(text + 3, gpucaps__flag_names[i].name, strlen(gpucaps__flag_names[i].name)))
            number->whole = gpucaps__flag_names[i].value;
    number->real = (double)number->whole;
    return !*text || gpucaps__starts(text, "VK_", 3) || gpucaps__place_in("true\0false\0", text) < 2;
}

/* A number, however it is spelled; null is 0. With `names`, a name that they lack is GPUCAPS_NO_INDEX. */
GPUCAPS__OUTLINED gpucaps__Number gpucaps__read_scalar(gpucaps__Scan *scan, const gpucaps__Names *names) {
    gpucaps__Number number = {0, 0};
    gpucaps__Key word;
    int32_t c = gpucaps__peek(scan);
    size_t start = scan->at;
    bool valid = c != '{' && c != '[';
    if (c == '"') {
        gpucaps__scan_string(scan, word.text, sizeof word.text);
        if (names && gpucaps__is_letter(word.text[0])) number.whole = gpucaps__value_named(names, word.text);
        else valid = gpucaps__parse_word(word.text, &number);
    } else if (gpucaps__is_letter(c)) {
        number.whole = c == 't';
        gpucaps__skip(scan);
    } else if (valid) {
        number = gpucaps__scan_number(scan);
    }
    if (!valid && gpucaps__seek(scan, start))
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT, "expected a number");
    return number;
}

/* A number, or an array of flags or, with `names`, of the members of a set. */
static uint64_t gpucaps__read_bits(gpucaps__Scan *scan, const gpucaps__Names *names, size_t size) {
    gpucaps__Number number = {0, 0};
    uint64_t bits = 0;
    if (gpucaps__peek(scan) != '[') number = gpucaps__read_scalar(scan, NULL);
    else
        for (uint32_t i = 0; gpucaps__next(scan, '[', i); i++) {
            uint64_t item = gpucaps__read_scalar(scan, names).whole;
            bits |= !names ? item : item < 64 ? GPUCAPS_BIT(item) : 0;
        }
    return bits | (number.real < 0 && size == 4 ? (uint32_t)number.whole : number.whole);
}

/* An array of numbers; or for bytes, hexadecimal text with any dashes. */
static void gpucaps__read_sequence(gpucaps__Scan *scan, uint8_t *to, size_t size, size_t item_size) {
    gpucaps__Key text;
    size_t digits = 0;
    if (gpucaps__peek(scan) != '"' || item_size != 1) {
        for (uint32_t i = 0; gpucaps__next(scan, '[', i); i++) {
            uint64_t item = gpucaps__read_bits(scan, NULL, 4);
            if (i < size / item_size)
                gpucaps__store(to + i * item_size, item_size,
                               gpucaps__max64(item, gpucaps__load(to + i * item_size, item_size)));
        }
        return;
    }
    gpucaps__scan_string(scan, text.text, sizeof text.text);
    for (const char *c = text.text; *c && digits < 2 * size; c++)
        if (gpucaps__hex_digit(*c) >= 0)
            to[digits / 2] = (uint8_t)(to[digits / 2] << 4 | gpucaps__hex_digit(*c)), digits++;
}

static void gpucaps__read_text(gpucaps__Scan *scan, char *to, size_t size) {
    char text[256];
    if (gpucaps__peek(scan) != '"') gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT, "expected a string");
    gpucaps__scan_string(scan, text, size);
    gpucaps__clean_text(text, size);
    if (strcmp(text, to) > 0) memcpy(to, text, size);
}

GPUCAPS__OUTLINED void gpucaps__read_field(gpucaps__Scan *scan, const gpucaps__Field *field, void *base) {
    const gpucaps__Names *names = gpucaps__name_lists[field->tag];
    uint8_t *to = (uint8_t *)base + field->offset;
    uint64_t value;
    if (gpucaps__peek(scan) == 'n') {
        gpucaps__skip(scan);
    } else if (field->kind == GPUCAPS__TEXT) {
        gpucaps__read_text(scan, (char *)to, field->size);
    } else if (field->kind == GPUCAPS__BYTES || field->kind == GPUCAPS__TRIPLE) {
        gpucaps__read_sequence(scan, to, field->size, field->kind == GPUCAPS__BYTES ? 1 : 4);
    } else if (field->kind == GPUCAPS__FLOAT) {
        double real = gpucaps__read_scalar(scan, NULL).real;
        float narrow = real > 1e-20 && real < 1e19 ? (float)real : 0;
        memcpy(to, &narrow, sizeof narrow);
    } else {
        value = field->kind == GPUCAPS__ENUM_NAME
                    ? gpucaps__read_scalar(scan, names).whole
                    : gpucaps__read_bits(scan, field->kind == GPUCAPS__SET ? names : NULL, field->size);
        if (field->kind == GPUCAPS__BOOL) value = value != 0;
        if (field->kind == GPUCAPS__ENUM_NAME && value > INT32_MAX) value = 0;
        gpucaps__store(to, field->size, gpucaps__max64(value, gpucaps__load(to, field->size)));
    }
}

/* Whether a row's key is `key`: ours in a snapshot, and one of Vulkan's elsewhere. */
static bool gpucaps__has_key(const char *row, const gpucaps__Key *key, bool foreign) {
    return foreign ? gpucaps__place_in(row + strlen(row) + 1, key->text) != GPUCAPS_NO_INDEX : gpucaps__is(key, row);
}

/* Reads the value at the cursor if `key` names one of `fields`. */
GPUCAPS__OUTLINED bool gpucaps__read_member(gpucaps__Scan *scan, const gpucaps__Key *key, const gpucaps__Field *fields,
                                            void *base, bool foreign) {
    while (fields->key && !gpucaps__has_key(fields->key, key, foreign)) fields++;
    if (fields->key) gpucaps__read_field(scan, fields, base);
    return fields->key != NULL;
}

/* A profile wraps each queue family in an object named after its struct. */
GPUCAPS__OUTLINED void gpucaps__read_struct(gpucaps__Scan *scan, const gpucaps__Field *fields, void *base,
                                            bool foreign) {
    gpucaps__Walk walk = {1, 0};
    gpucaps__Key key;
    while (gpucaps__walk_on(scan, &walk, &key)) {
        if (gpucaps__read_member(scan, &key, fields, base, foreign)) continue;
        if (foreign && gpucaps__is(&key, "VkQueueFamilyProperties")) gpucaps__walk_into(&walk);
        else gpucaps__skip(scan);
    }
}

/* Reads the value at the cursor if `key` names one of the report's members or arrays. */
GPUCAPS__OUTLINED bool gpucaps__read_report_member(gpucaps__Scan *scan, const gpucaps__Key *key, GpuReport *report,
                                                   bool foreign) {
    for (uint32_t array = 0; array < GPUCAPS__COUNT(gpucaps__arrays) && gpucaps__peek(scan) == '['; array++) {
        if (!gpucaps__has_key(gpucaps__arrays[array].key, key, foreign)) continue;
        for (uint32_t i = 0; gpucaps__next(scan, '[', i); i++) {
            char *item = (char *)report + gpucaps__arrays[array].offset;
            if (i >= gpucaps__arrays[array].capacity) {
                gpucaps__skip(scan);
                continue;
            }
            gpucaps__read_struct(scan, gpucaps__arrays[array].fields,
                                 item + (size_t)i * gpucaps__arrays[array].item_size, foreign);
            gpucaps__store((char *)report + gpucaps__arrays[array].count_offset, 4, i + 1);
        }
        return true;
    }
    return gpucaps__read_member(scan, key, gpucaps__report_fields, report, foreign);
}

/* Another program's report being read. Most keys are not ours, so a filter on length and last letter turns them away. */
typedef struct gpucaps__Foreign {
    gpucaps__Scan *scan;
    GpuReport *report;
    uint32_t filter[sizeof(gpucaps__Key)];
} gpucaps__Foreign;

GPUCAPS__OUTLINED void gpucaps__let_through(gpucaps__Foreign *foreign, const char *names) {
    for (size_t length; *names; names += length + 1) {
        length = strlen(names);
        foreign->filter[length] |= GPUCAPS__BIT32((names[0] + names[length - 1]) & 31);
    }
}

/* Reads the value at the cursor if `key` is a Vulkan member that we keep. */
GPUCAPS__OUTLINED bool gpucaps__read_vulkan_member(gpucaps__Foreign *foreign, const gpucaps__Key *key) {
    size_t length = strlen(key->text);
    uint32_t feature;
    if (!length || !GPUCAPS_HAS(foreign->filter[length], (key->text[0] + key->text[length - 1]) & 31)) return false;
    if (gpucaps__is(key, "pciBus")) foreign->report->has_pci_address = true;
    feature = gpucaps__place_in(gpucaps__member_names, key->text);
    if (feature == GPUCAPS_NO_INDEX) return gpucaps__read_report_member(foreign->scan, key, foreign->report, true);
    if (gpucaps__read_scalar(foreign->scan, NULL).whole)
        foreign->report->features |= GPUCAPS_BIT(gpucaps__member_features[feature]);
    return true;
}

/* vulkan.gpuinfo.org lists extensions' members as {"extension", "name", "value" or "supported"}, in any order. */
static void gpucaps__read_extension_entry(gpucaps__Foreign *foreign) {
    gpucaps__Scan *scan = foreign->scan;
    gpucaps__Key key, name, extension;
    size_t value = 0, after;
    name.text[0] = extension.text[0] = 0;
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        gpucaps__Key *text = gpucaps__is(&key, "name") ? &name : gpucaps__is(&key, "extension") ? &extension : NULL;
        if (!text && (gpucaps__is(&key, "value") || gpucaps__is(&key, "supported"))) value = scan->at;
        if (text && gpucaps__peek(scan) == '"') gpucaps__scan_string(scan, text->text, sizeof text->text);
        else gpucaps__skip(scan);
    }
    after = scan->at;
    if (gpucaps__place_in(gpucaps__passed_over, extension.text) == GPUCAPS_NO_INDEX && gpucaps__seek(scan, value))
        gpucaps__read_vulkan_member(foreign, &name);
    gpucaps__seek(scan, after);
}

/* Both formats keep Vulkan's member names, so the members are gathered from wherever they stand. */
static void gpucaps__gather(gpucaps__Foreign *foreign) {
    gpucaps__Scan *scan = foreign->scan;
    gpucaps__Walk walk = {1, 0};
    gpucaps__Key key;
    while (gpucaps__walk_on(scan, &walk, &key)) {
        int32_t c = gpucaps__peek(scan);
        if (gpucaps__read_vulkan_member(foreign, &key)) continue;
        if (c == '{' && gpucaps__place_in(gpucaps__passed_over, key.text) == GPUCAPS_NO_INDEX)
            gpucaps__walk_into(&walk);
        else if (c == '[' && gpucaps__place_in("deviceproperties2\0devicefeatures2\0", key.text) != GPUCAPS_NO_INDEX)
            for (uint32_t entry = 0; gpucaps__next(scan, '[', entry); entry++) gpucaps__read_extension_entry(foreign);
        else gpucaps__skip(scan);
    }
}

/* A profile from vulkan.gpuinfo.org has no device name, but its label starts with one: "NAME driver VERSION on OS". */
static void gpucaps__name_from_label(gpucaps__Scan *scan, GpuReport *report) {
    gpucaps__Key key;
    const char *rest;
    if (gpucaps__peek(scan) != '{' || !gpucaps__next_member(scan, 0, NULL) || gpucaps__peek(scan) != '{') return;
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        if (gpucaps__is(&key, "label")) gpucaps__read_text(scan, report->name, sizeof report->name);
        else gpucaps__skip(scan);
    }
    rest = gpucaps__after(report->name, " driver ");
    if (rest) report->name[(size_t)(rest - report->name) - strlen(" driver ")] = 0;
}

/* Where the top level's members are, or 0. The first five tell the formats apart. */
#define GPUCAPS__TOP_KEYS                                                                                              \
    "schema\0devices\0profiles\0capabilities\0properties\0features\0memory\0queues\0extended\0core11\0core12\0core13"  \
    "\0propertiesCore12\0"
enum {
    GPUCAPS__AT_SCHEMA,
    GPUCAPS__AT_DEVICES,
    GPUCAPS__AT_PROFILES,
    GPUCAPS__AT_CAPABILITIES,
    GPUCAPS__AT_PROPERTIES,
    GPUCAPS__AT_QUEUES = 7,
    GPUCAPS__TOP_COUNT = 13
};

/* Checks the syntax of the whole document while it finds them. */
static void gpucaps__survey(gpucaps__Scan *scan, size_t top[GPUCAPS__TOP_COUNT]) {
    gpucaps__Key key;
    int32_t first = gpucaps__peek(scan);
    bool text =
        first == '=' || first == 'W' || first == 'E' || first == 'V' || first == '\''; /* how vulkaninfo starts */
    if (first != '{') scan->at = 0;
    if (first < 0) gpucaps__scan_error(scan, GPUCAPS_ERROR_TRUNCATED, "it is empty");
    if (first != '{')
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT,
                            text ? "it is text, not JSON; if it came from vulkaninfo, run vulkaninfo --json and use "
                                   "the file that it writes"
                                 : "it is not a JSON object");
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        uint32_t place = gpucaps__place_in(GPUCAPS__TOP_KEYS, key.text);
        if (place != GPUCAPS_NO_INDEX && gpucaps__peek(scan) != 'n') top[place] = scan->at;
        gpucaps__skip(scan);
    }
    if (gpucaps__peek(scan) >= 0) gpucaps__scan_error(scan, GPUCAPS_ERROR_SYNTAX, "expected the end of the file");
}

static void gpucaps__read_foreign(gpucaps__Scan *scan, const size_t top[GPUCAPS__TOP_COUNT], GpuReport *report) {
    gpucaps__Foreign foreign = {scan, report, {0}};
    gpucaps__Key queues = {"queues"};
    for (const gpucaps__Field *field = gpucaps__report_fields; field->key; field++)
        gpucaps__let_through(&foreign, field->key + strlen(field->key) + 1);
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__arrays); i++)
        gpucaps__let_through(&foreign, gpucaps__arrays[i].key + strlen(gpucaps__arrays[i].key) + 1);
    gpucaps__let_through(&foreign, gpucaps__member_names);
    for (uint32_t i = GPUCAPS__AT_CAPABILITIES; i < GPUCAPS__TOP_COUNT; i++) {
        if (!gpucaps__seek(scan, top[i])) continue;
        if (i == GPUCAPS__AT_QUEUES) gpucaps__read_vulkan_member(&foreign, &queues);
        else if (gpucaps__peek(scan) == '{') gpucaps__gather(&foreign);
    }
    if (!report->name[0] && top[GPUCAPS__AT_CAPABILITIES] && gpucaps__seek(scan, top[GPUCAPS__AT_PROFILES]))
        gpucaps__name_from_label(scan, report);
    if (!report->has_luid) GPUCAPS__ZERO(report->luid);
    report->api_version = report->device_api_version;
    scan->at = 0;
    if (!report->api_version && !report->vendor_id)
        gpucaps__scan_error(
            scan, GPUCAPS_ERROR_NOT_A_REPORT,
            "it is JSON, but not a gpucaps snapshot, a vulkan.gpuinfo.org report or a device's Vulkan profile");
}

static void gpucaps__read_saved_report(gpucaps__Scan *scan, GpuReport *report) {
    gpucaps__Key key;
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        if (gpucaps__is(&key, "native")) gpucaps__read_struct(scan, gpucaps__native_fields, &report->native, false);
        else if (!gpucaps__read_report_member(scan, &key, report, false)) gpucaps__skip(scan);
    }
}

static void gpucaps__read_measurements(gpucaps__Scan *scan, GpuMeasurements *measured) {
    gpucaps__Key key;
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        uint32_t metric = gpucaps__value_named(&gpucaps__metric_names, key.text);
        if (metric == GPUCAPS_NO_INDEX) gpucaps__skip(scan);
        else gpucaps__read_struct(scan, gpucaps__measurement_fields, &measured->metric[metric], false);
    }
}

static void gpucaps__read_saved_device(gpucaps__Scan *scan, GpuInfo *gpu) {
    gpucaps__Key key;
    size_t start = (gpucaps__peek(scan), scan->at);
    bool has_report = false;
    for (uint32_t i = 0; gpucaps__next_member(scan, i, &key); i++) {
        has_report = has_report || gpucaps__is(&key, "report");
        if (gpucaps__is(&key, "report")) gpucaps__read_saved_report(scan, &gpu->report);
        else if (gpucaps__is(&key, "measurements")) gpucaps__read_measurements(scan, &gpu->measured);
        else gpucaps__skip(scan);
    }
    if (!has_report && gpucaps__seek(scan, start))
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT, "a device has no \"report\"");
}

static void gpucaps__deliver(GpuInfo *to, const GpuInfo *from) {
    *to = *from;
    if ((uint32_t)to->report.type > GPUCAPS_TYPE_CPU) to->report.type = GPUCAPS_TYPE_OTHER;
    gpucaps_identify(to);
}

/* Returns the number of devices. They are read twice, so that an error in the last leaves the first unwritten. */
static uint32_t gpucaps__read_snapshot(gpucaps__Scan *scan, const size_t top[GPUCAPS__TOP_COUNT], GpuInfo *scratch,
                                       GpuInfo *gpus, uint32_t capacity) {
    uint64_t schema = gpucaps__seek(scan, top[GPUCAPS__AT_SCHEMA]) ? gpucaps__read_scalar(scan, NULL).whole : 0;
    uint32_t count = 0;
    gpucaps__seek(scan, top[GPUCAPS__AT_SCHEMA]);
    if (schema > GPUCAPS_SCHEMA)
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NEWER_SCHEMA, "this version reads schema 1; see \"schema\"");
    if (!schema || !top[GPUCAPS__AT_DEVICES])
        gpucaps__scan_error(scan, GPUCAPS_ERROR_NOT_A_REPORT, "a snapshot needs a \"schema\" and \"devices\"");
    for (uint32_t pass = 0; pass < 2 && gpucaps__seek(scan, top[GPUCAPS__AT_DEVICES]); pass++) {
        for (count = 0; gpucaps__next(scan, '[', count); count++) {
            GPUCAPS__ZERO(*scratch);
            gpucaps__read_saved_device(scan, scratch);
            if (pass && count < capacity) gpucaps__deliver(&gpus[count], scratch);
        }
    }
    return count;
}

GPUCAPS_API GpuResult gpucaps_read_json(const void *data, size_t size, GpuInfo *gpus, uint32_t capacity,
                                        uint32_t *count, GpuError *error) {
    size_t top[GPUCAPS__TOP_COUNT] = {0};
    gpucaps__Scan scan;
    GpuInfo scratch;
    uint32_t found = 1;
    gpucaps__clear_error(error);
    if (count) *count = 0;
    if (!count || (size && !data) || (capacity && !gpus)) return gpucaps__fail(error, GPUCAPS_ERROR_ARGUMENT, 0);
    scan = gpucaps__start_scan((const uint8_t *)data, size);
    if (size > GPUCAPS_MAX_JSON_SIZE) gpucaps__scan_error(&scan, GPUCAPS_ERROR_INPUT_LIMIT, "the limit is 64 MiB");
    gpucaps__survey(&scan, top);
    if (top[GPUCAPS__AT_SCHEMA] && !top[GPUCAPS__AT_CAPABILITIES] && !top[GPUCAPS__AT_PROPERTIES]) {
        found = gpucaps__read_snapshot(&scan, top, &scratch, gpus, capacity);
    } else {
        GPUCAPS__ZERO(scratch);
        gpucaps__read_foreign(&scan, top, &scratch.report);
        if (!scan.result && capacity) gpucaps__deliver(gpus, &scratch);
    }
    if (scan.result) return gpucaps__explain_scan(&scan, error);
    *count = found;
    return found > capacity ? gpucaps__fail(error, GPUCAPS_MORE_DEVICES, 0) : GPUCAPS_OK;
}

/* ==== [JSON WRITE] ==================================================================================================
   Under "report" and "measurements" a number is what was said. Everywhere else, a figure of 0 is written as null. */

/* The fewest digits that read back as the same float; or for a double, nine at most. Whole from 2^24 up. */
GPUCAPS__OUTLINED void gpucaps__put_real(gpucaps__Out *out, double value, bool single) {
    int32_t decimals = 0;
    uint64_t digits = gpucaps__to64(value + 0.5), unit = 1;
    while (digits < 100000000 && decimals < 18) {
        double back = gpucaps__scale10((double)digits, -decimals);
        volatile float narrow = (float)back; /* x87 would compare it unrounded */
        if (!(value > 0) || (single ? narrow == value : back == value)) break;
        digits = gpucaps__to64(gpucaps__scale10(value, ++decimals) + 0.5);
        unit *= 10;
    }
    for (; decimals && digits % 10 == 0; decimals--) digits /= 10, unit /= 10;
    gpucaps__put_unsigned(out, digits / unit);
    if (decimals) gpucaps__put_char(out, '.'), gpucaps__put_digits(out, digits % unit, 10, (uint32_t)decimals);
}

/* Quoted text from an array of `size`, which need not be terminated. JSON escapes control characters; protobuf's text
   format escapes those and every byte beyond ASCII, in octal. */
GPUCAPS__OUTLINED void gpucaps__put_quoted(gpucaps__Out *out, const char *text, size_t size, bool json) {
    gpucaps__put_char(out, '"');
    for (size_t at = 0, length; at < size && text[at]; at += length ? length : 1) {
        length = gpucaps__utf8_length(text + at, size - at);
        for (size_t i = 0; i < length; i++) {
            uint8_t c = (uint8_t)text[at + i];
            bool c1 = json && c == 0xc2 && (uint8_t)text[at + 1] < 0xa0; /* a terminal may obey these too */
            if (c1) c = (uint8_t)text[at + ++i];
            if (c == '"' || c == '\\') gpucaps__put_char(out, '\\');
            if (c < 0x20 || c == 0x7f || c1 || (c > 0x7f && !json))
                gpucaps__put(out, json ? "\\u" : "\\"), gpucaps__put_digits(out, c, json ? 16 : 8, json ? 4 : 3);
            else gpucaps__put_char(out, c);
        }
        if (!length) gpucaps__put_char(out, '?');
    }
    gpucaps__put_char(out, '"');
}

typedef struct gpucaps__Json {
    gpucaps__Out out;
    uint32_t depth;
    uint32_t one_line; /* the depth from which members stay on one line, or 0 */
    bool first, raw;
} gpucaps__Json;

static void gpucaps__break_line(gpucaps__Json *json) {
    gpucaps__put_char(&json->out, '\n');
    for (uint32_t i = 0; i < json->depth; i++) gpucaps__put(&json->out, "  ");
}

/* Starts a member, or with NULL an item, and returns where its value goes. */
GPUCAPS__OUTLINED gpucaps__Out *gpucaps__member(gpucaps__Json *json, const char *key) {
    if (!json->first) gpucaps__put(&json->out, json->one_line ? ", " : ",");
    if (!json->one_line && json->depth) gpucaps__break_line(json);
    if (key) gpucaps__put_quoted(&json->out, key, SIZE_MAX, true), gpucaps__put(&json->out, ": ");
    json->first = false;
    return &json->out;
}

GPUCAPS__OUTLINED void gpucaps__open(gpucaps__Json *json, const char *key, int32_t bracket, bool one_line) {
    gpucaps__put_char(gpucaps__member(json, key), bracket);
    json->depth++;
    json->first = true;
    if (one_line && !json->one_line) json->one_line = json->depth;
}

GPUCAPS__OUTLINED void gpucaps__close(gpucaps__Json *json, int32_t bracket) {
    json->depth--;
    if (!json->one_line && !json->first) gpucaps__break_line(json);
    if (json->one_line > json->depth) json->one_line = 0;
    json->first = false;
    gpucaps__put_char(&json->out, bracket);
}

/* NULL is null. */
GPUCAPS__OUTLINED void gpucaps__write_text(gpucaps__Json *json, const char *key, const char *text) {
    if (text) gpucaps__put_quoted(gpucaps__member(json, key), text, SIZE_MAX, true);
    else gpucaps__put(gpucaps__member(json, key), "null");
}

GPUCAPS__OUTLINED void gpucaps__write_whole(gpucaps__Json *json, const char *key, uint64_t value, bool known) {
    if (known) gpucaps__put_unsigned(gpucaps__member(json, key), value);
    else gpucaps__write_text(json, key, NULL);
}

GPUCAPS__OUTLINED void gpucaps__write_real(gpucaps__Json *json, const char *key, double value, bool single) {
    if (value > 0 || json->raw) gpucaps__put_real(gpucaps__member(json, key), value, single);
    else gpucaps__write_text(json, key, NULL);
}

static void gpucaps__write_sequence(gpucaps__Json *json, const gpucaps__Field *field, const uint8_t *from) {
    const gpucaps__Names *names = gpucaps__name_lists[field->tag];
    gpucaps__open(json, field->key, '[', true);
    for (size_t i = 0; field->kind == GPUCAPS__TRIPLE && i < 3; i++) {
        uint64_t item = gpucaps__load(from + i * field->size / 3, field->size / 3u);
        gpucaps__write_whole(json, NULL, item, item || json->raw);
    }
    for (uint32_t i = 0; field->kind == GPUCAPS__SET && i < names->count; i++)
        if (GPUCAPS_HAS(gpucaps__load(from, field->size), names->values[i]))
            gpucaps__write_text(json, NULL, gpucaps__name(names, names->values[i]));
    gpucaps__close(json, ']');
}

static void gpucaps__write_bytes(gpucaps__Json *json, const gpucaps__Field *field, const uint8_t *from) {
    gpucaps__Out *out = gpucaps__member(json, field->key);
    gpucaps__put_char(out, '"');
    for (uint32_t i = 0; i < field->size; i++) {
        if (field->size == 16 && (i == 4 || i == 6 || i == 8 || i == 10)) gpucaps__put_char(out, '-');
        gpucaps__put_digits(out, from[i], 16, 2);
    }
    gpucaps__put_char(out, '"');
}

/* A value that has no name yet is written as a number, which a later version will know. */
static void gpucaps__write_enum(gpucaps__Json *json, const gpucaps__Field *field, uint32_t value) {
    const char *name = gpucaps__name(gpucaps__name_lists[field->tag], value);
    if (value && !strcmp(name, "unknown")) gpucaps__write_whole(json, field->key, value, true);
    else gpucaps__write_text(json, field->key, name);
}

static void gpucaps__write_field(gpucaps__Json *json, const gpucaps__Field *field, const uint8_t *from) {
    uint64_t value =
        field->kind <= GPUCAPS__BOOL || field->kind == GPUCAPS__ENUM_NAME ? gpucaps__load(from, field->size) : 0;
    double real = 0;
    float narrow = 0;
    switch (field->kind) {
    case GPUCAPS__UINT: gpucaps__write_whole(json, field->key, value, value || json->raw); break;
    case GPUCAPS__INT:
        gpucaps__write_whole(json, field->key, value, (value || json->raw) && !(value >> (8 * field->size - 1)));
        break;
    case GPUCAPS__BOOL: gpucaps__put(gpucaps__member(json, field->key), value ? "true" : "false"); break;
    case GPUCAPS__FLOAT:
        memcpy(&narrow, from, sizeof narrow), gpucaps__write_real(json, field->key, narrow, true);
        break;
    case GPUCAPS__TEXT: gpucaps__write_text(json, field->key, *from || json->raw ? (const char *)from : NULL); break;
    case GPUCAPS__BYTES: gpucaps__write_bytes(json, field, from); break;
    case GPUCAPS__ENUM_NAME: gpucaps__write_enum(json, field, (uint32_t)value); break;
    case GPUCAPS__TRIPLE:
    case GPUCAPS__SET: gpucaps__write_sequence(json, field, from); break;
    default:
        memcpy(&real, from, sizeof real), gpucaps__write_real(json, field->key, real, false);
        break; /* a figure starts with its value */
    }
}

GPUCAPS__OUTLINED void gpucaps__write_fields(gpucaps__Json *json, const gpucaps__Field *fields, const void *base) {
    for (; fields->key; fields++) gpucaps__write_field(json, fields, (const uint8_t *)base + fields->offset);
}

GPUCAPS__OUTLINED void gpucaps__write_struct(gpucaps__Json *json, const char *key, const gpucaps__Field *fields,
                                             const void *base, bool one_line) {
    gpucaps__open(json, key, '{', one_line);
    gpucaps__write_fields(json, fields, base);
    gpucaps__close(json, '}');
}

/* The answers, which are written and never read. */
/* clang-format off */
#define GPUCAPS__A(Type, member, kind) GPUCAPS__F(Type, member, kind, "")
#define GPUCAPS__AS(Type, member, kind, list) GPUCAPS__FIELD(Type, member, kind, list, "")
#define GPUCAPS__KEYED(key, member, kind, list) {key, offsetof(GpuInfo, member), sizeof(((GpuInfo *)0)->member), GPUCAPS__##kind, GPUCAPS__LIST_##list}
static const gpucaps__Field gpucaps__identity_fields[] = {
    GPUCAPS__KEYED("name", report.name, TEXT, source), GPUCAPS__KEYED("vendor_id", report.vendor_id, UINT, source),
    GPUCAPS__KEYED("device_id", report.device_id, UINT, source), GPUCAPS__END};
static const gpucaps__Field gpucaps__info_fields[] = {
    GPUCAPS__AS(GpuInfo, vendor, ENUM_NAME, vendor), GPUCAPS__AS(GpuInfo, type, ENUM_NAME, type), GPUCAPS__AS(GpuInfo, driver, ENUM_NAME, driver),
    GPUCAPS__A(GpuInfo, driver_version, TEXT), GPUCAPS__A(GpuInfo, layered, BOOL), GPUCAPS__AS(GpuInfo, architecture, ENUM_NAME, architecture),
    GPUCAPS__A(GpuInfo, target, TEXT), GPUCAPS__A(GpuInfo, product, TEXT), GPUCAPS__AS(GpuInfo, unit, ENUM_NAME, unit), GPUCAPS__END};
static const gpucaps__Field gpucaps__figure_fields[] = {
    GPUCAPS__A(GpuInfo, compute_units, FIGURE), GPUCAPS__KEYED("peak_flops", vector_rate[0], FIGURE, source), GPUCAPS__A(GpuInfo, memory_bandwidth, FIGURE),
    GPUCAPS__A(GpuInfo, l2_cache_size, FIGURE), GPUCAPS__KEYED("memory_size", memory.size, FIGURE, source),
    GPUCAPS__KEYED("addressable_memory", memory.addressable, FIGURE, source), GPUCAPS__KEYED("available_memory", memory.available, FIGURE, source),
    GPUCAPS__A(GpuInfo, lanes_per_unit, FIGURE), GPUCAPS__A(GpuInfo, clock_mhz, FIGURE), GPUCAPS__A(GpuInfo, link_bandwidth, FIGURE),
    GPUCAPS__A(GpuInfo, threads_per_unit, FIGURE), GPUCAPS__A(GpuInfo, workgroups_per_unit, FIGURE), GPUCAPS__A(GpuInfo, registers_per_unit, FIGURE),
    GPUCAPS__A(GpuInfo, registers_per_workgroup, FIGURE), GPUCAPS__A(GpuInfo, shared_memory_per_unit, FIGURE),
    GPUCAPS__A(GpuInfo, shared_memory_per_workgroup, FIGURE), GPUCAPS__A(GpuInfo, matrix_fp16_into_fp32_rate, FIGURE), GPUCAPS__END};
#define GPUCAPS__C(member, kind) GPUCAPS__A(GpuDeviceCapabilities, member, kind)
static const gpucaps__Field gpucaps__capability_fields[] = {
    GPUCAPS__C(compute_units, UINT), GPUCAPS__C(memory_bandwidth_gb_s, DOUBLE), GPUCAPS__C(peak_flops, DOUBLE), GPUCAPS__C(memory_size_gb, DOUBLE),
    GPUCAPS__AS(GpuDeviceCapabilities, architecture, ENUM_NAME, architecture), GPUCAPS__C(max_workgroup_size, TRIPLE),
    GPUCAPS__C(shared_memory_per_workgroup, UINT), GPUCAPS__END};
#define GPUCAPS__T(member, kind, list) GPUCAPS__AS(GpuTensorCoreCapabilities, member, kind, list)
static const gpucaps__Field gpucaps__tensor_fields[] = {
    GPUCAPS__T(tensor_core_types, SET, tensor_type), GPUCAPS__T(supported_precisions, SET, precision), GPUCAPS__T(vulkan_precisions, SET, precision),
    GPUCAPS__T(max_tensor_size, TRIPLE, source), GPUCAPS__T(peak_throughput_tops, DOUBLE, source), GPUCAPS__T(peak_throughput_source, ENUM_NAME, source),
    GPUCAPS__T(memory_bandwidth_gbps, DOUBLE, source), GPUCAPS__T(l2_cache_mb, DOUBLE, source), GPUCAPS__T(num_sms, UINT, source),
    GPUCAPS__T(architecture, ENUM_NAME, architecture), GPUCAPS__END};
static const gpucaps__Field gpucaps__params_fields[] = {
    GPUCAPS__A(GpuParams, workgroup_size, UINT), GPUCAPS__A(GpuParams, workgroup_count, UINT), GPUCAPS__A(GpuParams, shared_memory_size, UINT),
    GPUCAPS__A(GpuParams, use_unified_memory, BOOL), GPUCAPS__AS(GpuParams, transfer_strategy, ENUM_NAME, transfer_strategy), GPUCAPS__END};
static const gpucaps__Field gpucaps__device_info_fields[] = {
    GPUCAPS__A(GpuDeviceInfo, max_groups, UINT), GPUCAPS__A(GpuDeviceInfo, max_threads, UINT), GPUCAPS__A(GpuDeviceInfo, min_subgroup_threads, UINT),
    GPUCAPS__A(GpuDeviceInfo, max_subgroup_threads, UINT), GPUCAPS__AS(GpuDeviceInfo, features, SET, feature), GPUCAPS__A(GpuDeviceInfo, default_threads, UINT), GPUCAPS__END};
static const gpucaps__Field gpucaps__subgroup_fields[] = {
    GPUCAPS__A(GpuSubgroup, size, UINT), GPUCAPS__A(GpuSubgroup, min_size, UINT), GPUCAPS__A(GpuSubgroup, max_size, UINT), GPUCAPS__A(GpuSubgroup, hardware_size, UINT),
    GPUCAPS__A(GpuSubgroup, can_pin, BOOL), GPUCAPS__A(GpuSubgroup, source, ENUM_NAME), GPUCAPS__END};
static const gpucaps__Field gpucaps__memory_fields[] = {
    GPUCAPS__A(GpuMemory, shares_system_ram, BOOL), GPUCAPS__A(GpuMemory, main_heap_mappable, BOOL), GPUCAPS__A(GpuMemory, largest_buffer, UINT), GPUCAPS__END};
static const gpucaps__Field gpucaps__memory_plan_fields[] = {
    GPUCAPS__A(GpuMemoryPlan, memory_type, UINT), GPUCAPS__A(GpuMemoryPlan, heap, UINT), GPUCAPS__A(GpuMemoryPlan, staged, BOOL),
    GPUCAPS__A(GpuMemoryPlan, flush, BOOL), GPUCAPS__A(GpuMemoryPlan, invalidate, BOOL), GPUCAPS__END};
static const gpucaps__Field gpucaps__launch_fields[] = {
    GPUCAPS__A(GpuLaunchPlan, workgroup_size, TRIPLE), GPUCAPS__A(GpuLaunchPlan, workgroup_count, TRIPLE), GPUCAPS__A(GpuLaunchPlan, grid, TRIPLE),
    GPUCAPS__A(GpuLaunchPlan, folded, BOOL), GPUCAPS__A(GpuLaunchPlan, shared_memory_size, UINT), GPUCAPS__A(GpuLaunchPlan, shared_memory_budget, UINT), GPUCAPS__END};
static const gpucaps__Field gpucaps__occupancy_fields[] = {
    GPUCAPS__A(GpuOccupancy, workgroups, UINT), GPUCAPS__A(GpuOccupancy, fraction, FLOAT), GPUCAPS__AS(GpuOccupancy, limiter, ENUM_NAME, limiter),
    GPUCAPS__A(GpuOccupancy, source, ENUM_NAME), GPUCAPS__END};

/* GpuDeviceInfoProto's scalars, in the order of their numbers. */
#define GPUCAPS__X(number, member, kind) {#member, offsetof(GpuDeviceInfoProto, member), sizeof(((GpuDeviceInfoProto *)0)->member), GPUCAPS__##kind, number}
static const gpucaps__Field gpucaps__proto_fields[] = {
    GPUCAPS__X(1, threads_per_block_limit, INT), GPUCAPS__X(2, threads_per_warp, INT), GPUCAPS__X(3, shared_memory_per_block, INT),
    GPUCAPS__X(4, shared_memory_per_core, INT), GPUCAPS__X(5, threads_per_core_limit, INT), GPUCAPS__X(6, core_count, INT),
    GPUCAPS__X(7, fpus_per_core, INT), GPUCAPS__X(8, block_dim_limit_x, INT), GPUCAPS__X(9, block_dim_limit_y, INT),
    GPUCAPS__X(10, block_dim_limit_z, INT), GPUCAPS__X(11, memory_bandwidth, INT), GPUCAPS__X(12, l2_cache_size, INT),
    GPUCAPS__X(13, clock_rate_ghz, FLOAT), GPUCAPS__X(14, device_memory_size, INT), GPUCAPS__X(15, shared_memory_per_block_optin, INT),
    GPUCAPS__X(18, registers_per_core_limit, INT), GPUCAPS__X(19, registers_per_block_limit, INT), GPUCAPS__END};

/* The members of its oneof, each with its own fields. */
#define GPUCAPS__Y(number, owner, member, kind) {#member, offsetof(GpuDeviceInfoProto, owner.member), sizeof(((GpuDeviceInfoProto *)0)->owner.member), GPUCAPS__##kind, number}
typedef struct gpucaps__Oneof { GpuPlatform number; const char *key, *platform; gpucaps__Field fields[3]; } gpucaps__Oneof;
static const gpucaps__Oneof gpucaps__oneofs[] = {
    {GPUCAPS_PLATFORM_CUDA, "cuda_compute_capability", "CUDA", {GPUCAPS__Y(1, cuda_compute_capability, major, INT), GPUCAPS__Y(2, cuda_compute_capability, minor, INT), GPUCAPS__END}},
    {GPUCAPS_PLATFORM_ROCM, "rocm_compute_capability", "ROCM", {GPUCAPS__Y(1, rocm_compute_capability, gcn_arch_name, TEXT), GPUCAPS__END, GPUCAPS__END}},
    {GPUCAPS_PLATFORM_SYCL, "oneapi_compute_capability", "SYCL", {GPUCAPS__Y(1, oneapi_compute_capability, architecture, TEXT), GPUCAPS__END, GPUCAPS__END}}};
/* clang-format on */

GPUCAPS__OUTLINED const gpucaps__Oneof *gpucaps__find_oneof(uint64_t number) {
    for (uint32_t i = 0; i < GPUCAPS__COUNT(gpucaps__oneofs); i++)
        if ((uint64_t)gpucaps__oneofs[i].number == number) return &gpucaps__oneofs[i];
    return NULL;
}

static void gpucaps__write_five_structs(gpucaps__Json *json, const GpuInfo *gpu) {
    GpuDeviceCapabilities capabilities = gpucaps_device_capabilities(gpu);
    GpuTensorCoreCapabilities tensor = gpucaps_tensor_core_capabilities(gpu);
    GpuParams params = gpucaps_params_from_gpu(gpu);
    GpuDeviceInfoProto proto = gpucaps_device_info_proto(gpu);
    GpuDeviceInfo info = gpucaps_device_info(gpu);
    const gpucaps__Oneof *oneof = gpucaps__find_oneof(proto.compute_capability);
    gpucaps__write_struct(json, "device_capabilities", gpucaps__capability_fields, &capabilities, false);
    gpucaps__write_struct(json, "tensor_core_capabilities", gpucaps__tensor_fields, &tensor, false);
    json->raw = params.workgroup_size != 0; /* no shared memory to spare is an answer */
    gpucaps__write_struct(json, "params", gpucaps__params_fields, &params, false);
    json->raw = false;
    gpucaps__open(json, "device_info_proto", '{', false);
    gpucaps__write_fields(json, gpucaps__proto_fields, &proto);
    json->raw = true;
    if (oneof) gpucaps__write_struct(json, oneof->key, oneof->fields, &proto, true);
    json->raw = false;
    gpucaps__close(json, '}');
    gpucaps__write_struct(json, "device_info", gpucaps__device_info_fields, &info, false);
}

GPUCAPS__OUTLINED void gpucaps__write_figure(gpucaps__Json *json, const char *key, const GpuFigure *figure,
                                             bool source) {
    if (source) gpucaps__write_text(json, key, gpucaps_source_name(figure->source));
    else gpucaps__write_real(json, key, figure->value, false);
}

/* Every figure's value, or under the same keys its source. */
GPUCAPS__OUTLINED void gpucaps__write_figures(gpucaps__Json *json, const GpuInfo *gpu, bool sources) {
    gpucaps__open(json, sources ? "sources" : "figures", '{', false);
    if (sources) gpucaps__write_text(json, "architecture", gpucaps_source_name(gpu->architecture_source));
    for (const gpucaps__Field *field = gpucaps__figure_fields; field->key; field++)
        gpucaps__write_figure(json, field->key, (const GpuFigure *)(const void *)((const char *)gpu + field->offset),
                              sources);
    for (uint32_t matrix = 0; matrix < 2; matrix++) {
        gpucaps__open(json, matrix ? "matrix_rate" : "vector_rate", '{', true);
        for (uint32_t i = 0; i < gpucaps__precision_names.count; i++)
            gpucaps__write_figure(json, gpucaps_precision_name((GpuPrecision)i),
                                  (matrix ? gpu->matrix_rate : gpu->vector_rate) + i, sources);
        gpucaps__close(json, '}');
    }
    gpucaps__close(json, '}');
}

static void gpucaps__write_memory(gpucaps__Json *json, const GpuInfo *gpu) {
    static const char type_keys[][16] = {"device_type", "upload_type", "per_frame_type", "readback_type"};
    gpucaps__open(json, "memory", '{', false);
    gpucaps__write_text(json, "topology", gpu->memory.topology ? gpucaps_topology_name(gpu->memory.topology) : NULL);
    gpucaps__write_fields(json, gpucaps__memory_fields, &gpu->memory);
    gpucaps__write_whole(json, "main_heap", gpu->memory.main_heap, gpu->memory.main_heap != GPUCAPS_NO_INDEX);
    for (uint32_t use = 0; use < GPUCAPS__COUNT(type_keys); use++) {
        GpuMemoryPlan plan = {0, 0, false, false, false, 0};
        bool planned = gpucaps_plan_memory(gpu, (GpuMemoryUse)use, 0, &plan) == GPUCAPS_OK;
        gpucaps__write_whole(json, type_keys[use], plan.memory_type, planned);
        if (!planned) gpucaps__write_text(json, gpucaps_memory_use_name((GpuMemoryUse)use), NULL);
        if (!planned) continue;
        json->raw = true;
        gpucaps__open(json, gpucaps_memory_use_name((GpuMemoryUse)use), '{', true);
        gpucaps__write_fields(json, gpucaps__memory_plan_fields, &plan);
        gpucaps__write_whole(json, "queue_family", plan.queue_family, plan.queue_family != GPUCAPS_NO_INDEX);
        gpucaps__close(json, '}');
        json->raw = false;
    }
    gpucaps__close(json, '}');
}

/* A request that a device cannot meet gives "launch": null and "launch_error". */
static void gpucaps__write_launch(gpucaps__Json *json, const GpuInfo *gpu, const GpuLaunchRequest *request) {
    GpuLaunchPlan plan;
    GpuResult result = gpucaps_plan_launch(gpu, request, &plan);
    if (result) {
        gpucaps__write_text(json, "launch", NULL);
        gpucaps__write_text(json, "launch_error", gpucaps_result_message(result));
        return;
    }
    gpucaps__open(json, "launch", '{', false);
    json->raw = true;
    gpucaps__write_fields(json, gpucaps__launch_fields, &plan);
    json->raw = false;
    gpucaps__write_whole(json, "subgroup_size", plan.subgroup_size, plan.subgroup_size != 0);
    gpucaps__write_struct(json, "occupancy", gpucaps__occupancy_fields, &plan.occupancy, true);
    gpucaps__close(json, '}');
}

static void gpucaps__write_measurements(gpucaps__Json *json, const GpuMeasurements *measured) {
    gpucaps__open(json, "measured", '{', false);
    for (uint32_t i = 0; i < gpucaps__metric_names.count; i++)
        gpucaps__write_real(json, gpucaps_metric_name((GpuMetric)i), measured->metric[i].value, true);
    gpucaps__close(json, '}');
    json->raw = true;
    gpucaps__open(json, "measurements", '{', false);
    for (uint32_t i = 0; i < gpucaps__metric_names.count; i++)
        if (measured->metric[i].value > 0)
            gpucaps__write_struct(json, gpucaps_metric_name((GpuMetric)i), gpucaps__measurement_fields,
                                  &measured->metric[i], true);
    gpucaps__close(json, '}');
    json->raw = false;
}

static void gpucaps__write_report(gpucaps__Json *json, const GpuReport *report) {
    json->raw = true;
    gpucaps__open(json, "report", '{', false);
    gpucaps__write_fields(json, gpucaps__report_fields, report);
    for (uint32_t array = 0; array < GPUCAPS__COUNT(gpucaps__arrays); array++) {
        const char *item = (const char *)report + gpucaps__arrays[array].offset;
        uint64_t count = gpucaps__load((const char *)report + gpucaps__arrays[array].count_offset, 4);
        gpucaps__open(json, gpucaps__arrays[array].key, '[', false);
        for (; count; count--, item += gpucaps__arrays[array].item_size)
            gpucaps__write_struct(json, NULL, gpucaps__arrays[array].fields, item, true);
        gpucaps__close(json, ']');
    }
    gpucaps__write_struct(json, "native", gpucaps__native_fields, &report->native, false);
    gpucaps__close(json, '}');
    json->raw = false;
}

static void gpucaps__write_device(gpucaps__Json *json, const GpuInfo *gpu, const GpuLaunchRequest *launch) {
    gpucaps__open(json, NULL, '{', false);
    json->raw = true;
    gpucaps__write_fields(json, gpucaps__identity_fields, gpu);
    json->raw = false;
    gpucaps__write_fields(json, gpucaps__info_fields, gpu);
    gpucaps__write_five_structs(json, gpu);
    gpucaps__write_figures(json, gpu, false);
    gpucaps__write_figures(json, gpu, true);
    gpucaps__write_struct(json, "subgroup", gpucaps__subgroup_fields, &gpu->subgroup, true);
    gpucaps__write_memory(json, gpu);
    if (launch) gpucaps__write_launch(json, gpu, launch);
    gpucaps__write_measurements(json, &gpu->measured);
    gpucaps__write_report(json, &gpu->report);
    gpucaps__close(json, '}');
}

/* Every writer runs twice, first only to count, so that a short buffer stays untouched. This goes between the runs:
   it gives the length and points `out` at the buffer, if that has room for `extra` more bytes. */
GPUCAPS__OUTLINED bool gpucaps__make_room(gpucaps__Out *out, void *buffer, size_t capacity, size_t extra,
                                          size_t *length) {
    *length = out->length;
    out->data = (char *)buffer;
    out->capacity = out->length;
    out->length = 0;
    if (capacity < *length + extra || (!buffer && (*length || extra))) return false;
    if (extra) out->data[*length] = 0;
    return true;
}

GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_write_json(const GpuInfo *gpus, uint32_t count,
                                                       const GpuLaunchRequest *launch, char *buffer, size_t capacity,
                                                       size_t *length) {
    gpucaps__Json json;
    uint32_t best = GPUCAPS_NO_INDEX;
    GPUCAPS__ZERO(json);
    if (!length || gpucaps_choose_device(gpus, count, NULL, &best, NULL) == GPUCAPS_ERROR_ARGUMENT)
        return GPUCAPS_ERROR_ARGUMENT;
    for (uint32_t run = 0; run < 2; run++) {
        if (run && !gpucaps__make_room(&json.out, buffer, capacity, 1, length)) return GPUCAPS_ERROR_SHORT_BUFFER;
        json.first = true;
        gpucaps__open(&json, NULL, '{', false);
        gpucaps__write_whole(&json, "schema", GPUCAPS_SCHEMA, true);
        gpucaps__write_text(&json, "loader", gpucaps_loader_name(count ? gpus->report.loader : GPUCAPS_LOADER_NONE));
        gpucaps__write_whole(&json, "best", best, best != GPUCAPS_NO_INDEX);
        gpucaps__open(&json, "devices", '[', false);
        for (uint32_t i = 0; i < count; i++) gpucaps__write_device(&json, &gpus[i], launch);
        gpucaps__close(&json, ']');
        gpucaps__close(&json, '}');
        gpucaps__put_char(&json.out, '\n');
    }
    return GPUCAPS_OK;
}

/* ==== [PROTOBUF] ==================================================================================================== */

enum {
    GPUCAPS__VARINT,
    GPUCAPS__FIXED64,
    GPUCAPS__DELIMITED,
    GPUCAPS__GROUP_START,
    GPUCAPS__GROUP_END,
    GPUCAPS__FIXED32
};

static uint32_t gpucaps__wire_type(const gpucaps__Field *field) {
    return field->kind == GPUCAPS__TEXT    ? GPUCAPS__DELIMITED
           : field->kind == GPUCAPS__FLOAT ? GPUCAPS__FIXED32
                                           : GPUCAPS__VARINT;
}

/* A field as the wire has it: an integer sign-extended, a float's bits, or a string's length. 0 is the default. */
GPUCAPS__OUTLINED uint64_t gpucaps__wire_value(const gpucaps__Field *field, const GpuDeviceInfoProto *message) {
    const char *from = (const char *)message + field->offset;
    uint64_t value = 0;
    if (field->kind != GPUCAPS__TEXT) value = gpucaps__load(from, field->size);
    while (field->kind == GPUCAPS__TEXT && value < field->size && from[value]) value++;
    return field->kind == GPUCAPS__INT && field->size == 4 && value >> 31 ? value | (uint64_t)UINT32_MAX << 32 : value;
}

GPUCAPS__OUTLINED GpuResult gpucaps__check_string(const char *text, uint64_t length, size_t room) {
    if (length >= room) return GPUCAPS_ERROR_OVERLONG_STRING;
    for (size_t at = 0, step; at < length; at += step) {
        step = gpucaps__utf8_length(text + at, (size_t)length - at);
        if (!step) return GPUCAPS_ERROR_UTF8;
    }
    return GPUCAPS_OK;
}

GPUCAPS__OUTLINED void gpucaps__put_varint(gpucaps__Out *out, uint64_t value) {
    for (; value > 0x7f; value >>= 7) gpucaps__put_char(out, (int32_t)(value & 0x7f) | 0x80);
    gpucaps__put_char(out, (int32_t)value);
}

/* Those of `fields` that are numbered from `first` up to `end`. */
GPUCAPS__OUTLINED void gpucaps__encode_fields(gpucaps__Out *out, const gpucaps__Field *fields,
                                              const GpuDeviceInfoProto *message, uint32_t first, uint32_t end) {
    for (; fields->key; fields++) {
        uint64_t value = gpucaps__wire_value(fields, message);
        if (!value || fields->tag < first || fields->tag >= end) continue;
        gpucaps__put_varint(out, (uint64_t)fields->tag << 3 | gpucaps__wire_type(fields));
        if (fields->kind != GPUCAPS__FLOAT) gpucaps__put_varint(out, value);
        for (uint32_t i = 0; fields->kind == GPUCAPS__FLOAT && i < 4; i++)
            gpucaps__put_char(out, (int32_t)(value >> 8 * i & 0xff));
        for (size_t i = 0; fields->kind == GPUCAPS__TEXT && i < value; i++)
            gpucaps__put_char(out, ((const char *)message)[fields->offset + i]);
    }
}

/* In the order of the fields' numbers, as protoc writes. A member of the oneof is written even if it is empty. */
GPUCAPS__OUTLINED void gpucaps__encode(gpucaps__Out *out, const GpuDeviceInfoProto *message) {
    const gpucaps__Oneof *oneof = gpucaps__find_oneof(message->compute_capability);
    uint32_t number = oneof ? (uint32_t)oneof->number : 0;
    gpucaps__Out inner = {NULL, 0, 0};
    gpucaps__encode_fields(out, gpucaps__proto_fields, message, 0, number);
    if (oneof) {
        gpucaps__encode_fields(&inner, oneof->fields, message, 0, UINT32_MAX);
        gpucaps__put_varint(out, (uint64_t)number << 3 | GPUCAPS__DELIMITED);
        gpucaps__put_varint(out, inner.length);
        gpucaps__encode_fields(out, oneof->fields, message, 0, UINT32_MAX);
    }
    gpucaps__encode_fields(out, gpucaps__proto_fields, message, number, UINT32_MAX);
}

GPUCAPS_API void gpucaps_proto_clear(GpuDeviceInfoProto *message) { GPUCAPS__ZERO(*message); }

GPUCAPS_API size_t gpucaps_proto_length(const GpuDeviceInfoProto *message) {
    gpucaps__Out out = {NULL, 0, 0};
    gpucaps__encode(&out, message);
    return out.length;
}

GPUCAPS_API size_t gpucaps_proto_length_delimited(const GpuDeviceInfoProto *message) {
    size_t length = gpucaps_proto_length(message);
    gpucaps__Out out = {NULL, 0, length};
    gpucaps__put_varint(&out, length);
    return out.length;
}

GPUCAPS_API bool gpucaps_proto_equal(const GpuDeviceInfoProto *a, const GpuDeviceInfoProto *b) {
    char bytes[2][320]; /* 17 scalars of at most 12 bytes, and a string of 64 */
    gpucaps__Out x = {bytes[0], sizeof bytes[0], 0}, y = {bytes[1], sizeof bytes[1], 0};
    gpucaps__encode(&x, a);
    gpucaps__encode(&y, b);
    return x.length == y.length && !memcmp(x.data, y.data, x.length);
}

static GpuResult gpucaps__encode_message(const GpuDeviceInfoProto *message, bool delimited, void *buffer,
                                         size_t capacity, size_t *length) {
    const gpucaps__Oneof *oneof = message ? gpucaps__find_oneof(message->compute_capability) : NULL;
    gpucaps__Out out = {NULL, 0, 0};
    if (!message || !length || (message->compute_capability && !oneof)) return GPUCAPS_ERROR_ARGUMENT;
    if (oneof && oneof->fields->kind == GPUCAPS__TEXT) {
        GpuResult result = gpucaps__check_string((const char *)message + oneof->fields->offset,
                                                 gpucaps__wire_value(oneof->fields, message), oneof->fields->size);
        if (result) return result;
    }
    out.length = delimited ? gpucaps_proto_length_delimited(message) : gpucaps_proto_length(message);
    if (!gpucaps__make_room(&out, buffer, capacity, 0, length)) return GPUCAPS_ERROR_SHORT_BUFFER;
    if (delimited) gpucaps__put_varint(&out, gpucaps_proto_length(message));
    gpucaps__encode(&out, message);
    return GPUCAPS_OK;
}

GPUCAPS_API GpuResult gpucaps_proto_encode(const GpuDeviceInfoProto *message, void *buffer, size_t capacity,
                                           size_t *length) {
    return gpucaps__encode_message(message, false, buffer, capacity, length);
}

GPUCAPS_API GpuResult gpucaps_proto_encode_delimited(const GpuDeviceInfoProto *message, void *buffer, size_t capacity,
                                                     size_t *length) {
    return gpucaps__encode_message(message, true, buffer, capacity, length);
}

/* Bytes still to be decoded. */
typedef struct gpucaps__Wire {
    const uint8_t *data;
    size_t size;
} gpucaps__Wire;

/* One field from the wire. */
typedef struct gpucaps__Record {
    uint64_t number, value;
    uint32_t type;
    gpucaps__Wire payload; /* of a delimited or fixed-size field */
} gpucaps__Record;

GPUCAPS__OUTLINED GpuResult gpucaps__take_varint(gpucaps__Wire *wire, uint64_t *value) {
    *value = 0;
    for (uint32_t shift = 0; wire->size; shift += 7) {
        uint8_t byte = (wire->size--, *wire->data++);
        if (shift == 63 && byte > 1) return GPUCAPS_ERROR_OVERLONG_VARINT;
        *value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return GPUCAPS_OK;
    }
    return GPUCAPS_ERROR_TRUNCATED_VARINT;
}

GPUCAPS__OUTLINED GpuResult gpucaps__take_bytes(gpucaps__Wire *wire, uint64_t size, gpucaps__Wire *taken) {
    if (size > wire->size) return GPUCAPS_ERROR_TRUNCATED;
    taken->data = wire->data;
    taken->size = (size_t)size;
    wire->data += taken->size;
    wire->size -= taken->size;
    return GPUCAPS_OK;
}

/* Takes one field. A group, which old messages may hold, is taken whole. */
static GpuResult gpucaps__take_record(gpucaps__Wire *wire, gpucaps__Record *record, uint32_t depth) {
    gpucaps__Record inner;
    uint64_t tag;
    GpuResult result = gpucaps__take_varint(wire, &tag);
    GPUCAPS__ZERO(*record);
    record->number = tag >> 3;
    record->type = (uint32_t)tag & 7;
    if (result) return result;
    if (!record->number || tag > UINT32_MAX) return GPUCAPS_ERROR_SYNTAX;
    switch (record->type) {
    case GPUCAPS__VARINT: return gpucaps__take_varint(wire, &record->value);
    case GPUCAPS__FIXED64: return gpucaps__take_bytes(wire, 8, &record->payload);
    case GPUCAPS__FIXED32: return gpucaps__take_bytes(wire, 4, &record->payload);
    case GPUCAPS__DELIMITED:
        result = gpucaps__take_varint(wire, &record->value);
        return result ? result : gpucaps__take_bytes(wire, record->value, &record->payload);
    case GPUCAPS__GROUP_START:
        if (depth == 32) return GPUCAPS_ERROR_INPUT_LIMIT;
        do result = wire->size ? gpucaps__take_record(wire, &inner, depth + 1) : GPUCAPS_ERROR_TRUNCATED;
        while (!result && inner.type != GPUCAPS__GROUP_END);
        return result ? result : inner.number == record->number ? GPUCAPS_OK : GPUCAPS_ERROR_WIRE_TYPE;
    default: return record->type == GPUCAPS__GROUP_END && depth ? GPUCAPS_OK : GPUCAPS_ERROR_WIRE_TYPE;
    }
}

/* Stores a record in the one of `fields` that has its number, if any. */
GPUCAPS__OUTLINED GpuResult gpucaps__merge_field(GpuDeviceInfoProto *message, const gpucaps__Field *fields,
                                                 const gpucaps__Record *record) {
    uint64_t value = record->value;
    char *to;
    while (fields->key && fields->tag != record->number) fields++;
    if (!fields->key) return GPUCAPS_OK;
    if (record->type != gpucaps__wire_type(fields)) return GPUCAPS_ERROR_WIRE_TYPE;
    to = (char *)message + fields->offset;
    if (fields->kind == GPUCAPS__TEXT) {
        GpuResult result = gpucaps__check_string((const char *)record->payload.data, value, fields->size);
        if (!result) memset(to, 0, fields->size), memcpy(to, record->payload.data, record->payload.size);
        return result;
    }
    for (size_t i = 0; i < record->payload.size; i++) value |= (uint64_t)record->payload.data[i] << 8 * i;
    /* Newer XLA has the grid's limits as int64. Any other int32 is cut to its low bits, as protobuf does. */
    if (record->number >= 8 && record->number <= 10 && value + 0x80000000u > UINT32_MAX)
        value = value >> 63 ? 0x80000000u : INT32_MAX;
    gpucaps__store(to, fields->size, fields->size == 4 ? (uint32_t)value : value);
    return GPUCAPS_OK;
}

/* The same member again merges; another member replaces it. */
static GpuResult gpucaps__merge_oneof(GpuDeviceInfoProto *message, const gpucaps__Oneof *oneof,
                                      gpucaps__Record record) {
    gpucaps__Wire wire = record.payload;
    GpuResult result = record.type == GPUCAPS__DELIMITED ? GPUCAPS_OK : GPUCAPS_ERROR_WIRE_TYPE;
    if (message->compute_capability != oneof->number) {
        GPUCAPS__ZERO(message->cuda_compute_capability);
        GPUCAPS__ZERO(message->rocm_compute_capability);
        GPUCAPS__ZERO(message->oneapi_compute_capability);
    }
    message->compute_capability = oneof->number;
    while (!result && wire.size) {
        result = gpucaps__take_record(&wire, &record, 0);
        if (!result) result = gpucaps__merge_field(message, oneof->fields, &record);
    }
    return result;
}

/* Decodes over `start`, or over the defaults. With `consumed`, the message is delimited. */
static GpuResult gpucaps__decode(GpuDeviceInfoProto *message, const GpuDeviceInfoProto *start, const void *data,
                                 size_t size, size_t *consumed) {
    gpucaps__Wire rest = {(const uint8_t *)data, size}, wire = rest;
    gpucaps__Record record;
    GpuDeviceInfoProto merged;
    GpuResult result = message && (data || !size) ? GPUCAPS_OK : GPUCAPS_ERROR_ARGUMENT;
    GPUCAPS__ZERO(merged);
    if (start) merged = *start;
    if (!result && consumed) result = gpucaps__take_varint(&rest, &record.value);
    if (!result && consumed) result = gpucaps__take_bytes(&rest, record.value, &wire);
    while (!result && wire.size) {
        const gpucaps__Oneof *oneof;
        result = gpucaps__take_record(&wire, &record, 0);
        oneof = gpucaps__find_oneof(record.number);
        if (!result)
            result = oneof ? gpucaps__merge_oneof(&merged, oneof, record)
                           : gpucaps__merge_field(&merged, gpucaps__proto_fields, &record);
    }
    if (result) return result;
    *message = merged;
    if (consumed) *consumed = size - rest.size;
    return GPUCAPS_OK;
}

GPUCAPS_API GpuResult gpucaps_proto_decode(GpuDeviceInfoProto *message, const void *data, size_t size) {
    return gpucaps__decode(message, NULL, data, size, NULL);
}

GPUCAPS_API GpuResult gpucaps_proto_merge(GpuDeviceInfoProto *message, const void *data, size_t size) {
    return gpucaps__decode(message, message, data, size, NULL);
}

GPUCAPS_API GpuResult gpucaps_proto_decode_delimited(GpuDeviceInfoProto *message, const void *data, size_t size,
                                                     size_t *consumed) {
    return consumed ? gpucaps__decode(message, NULL, data, size, consumed) : GPUCAPS_ERROR_ARGUMENT;
}

GPUCAPS_API GpuResult gpucaps_proto_merge_delimited(GpuDeviceInfoProto *message, const void *data, size_t size,
                                                    size_t *consumed) {
    return consumed ? gpucaps__decode(message, message, data, size, consumed) : GPUCAPS_ERROR_ARGUMENT;
}

/* ==== [XLA] =========================================================================================================
   Only fields that every XLA knows are written, since jaxlib rejects a file with a name that it does not know. */

GPUCAPS__OUTLINED void gpucaps__put_text_fields(gpucaps__Out *out, const gpucaps__Field *fields,
                                                const GpuDeviceInfoProto *message, const char *indent) {
    for (; fields->key; fields++) {
        uint64_t value = gpucaps__wire_value(fields, message);
        if (!value) continue;
        gpucaps__put(out, indent);
        gpucaps__put(out, fields->key);
        gpucaps__put(out, ": ");
        if (fields->kind == GPUCAPS__TEXT)
            gpucaps__put_quoted(out, (const char *)message + fields->offset, fields->size, false);
        if (fields->kind == GPUCAPS__FLOAT) gpucaps__put_real(out, message->clock_rate_ghz, true);
        if (fields->kind == GPUCAPS__INT) gpucaps__put_signed(out, (int64_t)value);
        gpucaps__put_char(out, '\n');
    }
}

static void gpucaps__put_target(gpucaps__Out *out, const GpuInfo *gpu, const GpuDeviceInfoProto *message,
                                const gpucaps__Oneof *oneof) {
    gpucaps__put(out, "gpu_device_info {\n");
    gpucaps__put_text_fields(out, gpucaps__proto_fields, message, "  ");
    gpucaps__put(out, "  ");
    gpucaps__put(out, oneof->key);
    gpucaps__put(out, " {\n");
    gpucaps__put_text_fields(out, oneof->fields, message, "    ");
    gpucaps__put(out, "  }\n}\nplatform_name: \"");
    gpucaps__put(out, oneof->platform);
    gpucaps__put(out, "\"\ndevice_description_str: ");
    gpucaps__put_quoted(out, gpu->report.name, sizeof gpu->report.name, false);
    gpucaps__put_char(out, '\n');
}

/* Lists the fields that are unknown and that XLA crashes, fails or silently miscompiles without. Returns their set. */
static uint32_t gpucaps__put_missing(gpucaps__Out *out, const GpuDeviceInfoProto *message) {
    uint32_t needed = 1u << 2 | 1u << 6 | 1u << 7 | 1u << 8 | 1u << 11 | 1u << 13 | 1u << 15 | 1u << 19; /* by number */
    uint32_t missing = !message->compute_capability;
    if (missing) gpucaps__put(out, ": the compute capability");
    for (const gpucaps__Field *field = gpucaps__proto_fields; field->key; field++) {
        if (!GPUCAPS_HAS(needed, field->tag) || gpucaps__wire_value(field, message)) continue;
        gpucaps__put(out, missing ? ", " : ": ");
        gpucaps__put(out, field->key);
        missing |= GPUCAPS__BIT32(field->tag);
    }
    return missing;
}

static GpuResult gpucaps__check_target(const GpuInfo *gpu, const GpuDeviceInfoProto *message, GpuError *error) {
    enum { BANDWIDTH = 1u << 11 };
    gpucaps__Out out = gpucaps__explain(error, GPUCAPS_ERROR_UNKNOWN_FIGURE);
    uint32_t missing = gpucaps__put_missing(&out, message);
    if (!message->compute_capability && gpu->vendor != GPUCAPS_VENDOR_NVIDIA && gpu->vendor != GPUCAPS_VENDOR_AMD) {
        out = gpucaps__explain(error, GPUCAPS_ERROR_NO_PLATFORM);
        gpucaps__put(&out,
                     ": it has CUDA for NVIDIA, ROCm for AMD, and SYCL for Intel's discrete Xe-HPG, Xe-HPC and Xe2");
        return GPUCAPS_ERROR_NO_PLATFORM;
    }
    if (missing != BANDWIDTH || gpu->vendor != GPUCAPS_VENDOR_INTEL)
        gpucaps__put(&out, "; probing that GPU with native sources (--native) may help");
    if (missing & BANDWIDTH) gpucaps__put(&out, "; measuring it (--measure) gives the bandwidth");
    if (!missing) gpucaps__clear_error(error);
    return missing ? GPUCAPS_ERROR_UNKNOWN_FIGURE : GPUCAPS_OK;
}

GPUCAPS_API GPUCAPS__COLD GpuResult gpucaps_write_xla(const GpuInfo *gpu, char *buffer, size_t capacity, size_t *length,
                                                      GpuError *error) {
    gpucaps__Out out = {NULL, 0, 0};
    GpuDeviceInfoProto message;
    GpuResult result;
    gpucaps__clear_error(error);
    if (!gpu || !length) return gpucaps__fail(error, GPUCAPS_ERROR_ARGUMENT, 0);
    *length = 0;
    message = gpucaps_device_info_proto(gpu);
    result = gpucaps__check_target(gpu, &message, error);
    for (uint32_t run = 0; run < 2 && !result; run++) {
        if (run && !gpucaps__make_room(&out, buffer, capacity, 1, length))
            return gpucaps__fail(error, GPUCAPS_ERROR_SHORT_BUFFER, 0);
        gpucaps__put_target(&out, gpu, &message, gpucaps__find_oneof(message.compute_capability));
    }
    return result;
}
#endif /* GPUCAPS_NO_SERIALIZE */
#endif /* GPUCAPS_IMPLEMENTATION */

/*
MIT License

Copyright (c) 2026 The gpucaps authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
