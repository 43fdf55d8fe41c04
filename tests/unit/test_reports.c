/* Real reports, served by the mock driver to the probe, against the same reports read directly. GPUCAPS_FLAT_REPORTS
   names the output of tests/tools/flatten_reports.py, so the mock does not depend on the reader under test. */
#include "properties.h"
#include "testing.h"

typedef struct Member {
    const char *name;
    size_t offset, size;
} Member;

/* clang-format off */
#define M(path, name) {#name, offsetof(MockDevice, path.name), sizeof(((MockDevice *)0)->path.name)}
static const Member members[] = {
    M(properties, apiVersion), M(properties, driverVersion), M(properties, vendorID), M(properties, deviceID), M(properties, deviceType),
    M(properties, deviceName), M(properties.limits, maxComputeSharedMemorySize), M(properties.limits, maxComputeWorkGroupCount),
    M(properties.limits, maxComputeWorkGroupInvocations), M(properties.limits, maxComputeWorkGroupSize), M(properties.limits, maxStorageBufferRange),
    M(properties.limits, timestampPeriod), M(properties.limits, nonCoherentAtomSize), M(features, shaderInt16), M(features, shaderInt64),
    M(features, shaderFloat64), M(memory, memoryTypeCount), M(memory, memoryTypes), M(memory, memoryHeapCount), M(memory, memoryHeaps),
    M(id, deviceUUID), M(id, driverUUID), M(id, deviceLUID), M(id, deviceLUIDValid), M(subgroup, subgroupSize), M(subgroup, supportedStages),
    M(subgroup, supportedOperations), M(maintenance3, maxMemoryAllocationSize), M(maintenance4, maxBufferSize), M(driver, driverID),
    M(driver, driverName), M(driver, driverInfo), M(sizes, minSubgroupSize), M(sizes, maxSubgroupSize), M(sizes, maxComputeWorkgroupSubgroups),
    M(sizes, requiredSubgroupSizeStages), M(dot, integerDotProduct4x8BitPackedSignedAccelerated), M(dot, integerDotProduct4x8BitPackedMixedSignednessAccelerated),
    M(pci, pciDomain), M(pci, pciBus), M(pci, pciDevice), M(pci, pciFunction), M(drm, primaryMinor), M(drm, renderMinor), M(sm, shaderSMCount),
    M(sm, shaderWarpsPerSM), M(amd, simdPerComputeUnit), M(amd, wavefrontsPerSimd), M(amd2, activeComputeUnitCount), M(arm, shaderCoreCount),
    M(arm, shaderWarpsPerCore), M(storage16, storageBuffer16BitAccess), M(storage16, storagePushConstant16), M(storage8, storageBuffer8BitAccess),
    M(storage8, storagePushConstant8), M(float16, shaderFloat16), M(float16, shaderInt8), M(atomic64, shaderBufferInt64Atomics),
    M(address, bufferDeviceAddress), M(model, vulkanMemoryModel), M(model, vulkanMemoryModelDeviceScope),
    M(size_control, subgroupSizeControl), M(size_control, computeFullSubgroups),
    M(dot_feature, shaderIntegerDotProduct), M(atomic_float, shaderBufferFloat32AtomicAdd), M(ray_tracing, rayTracingPipeline), M(ray_query, rayQuery),
    M(mesh, meshShader),
#ifdef MOCK_HAS_1_4
    M(arm2, fmaRate), M(matrix, cooperativeMatrix), M(bfloat16, shaderBFloat16Type), M(bfloat16, shaderBFloat16CooperativeMatrix), M(float8, shaderFloat8),
#endif
    {"queueCount", offsetof(MockDevice, queue_count), 4}, {"queues", offsetof(MockDevice, queues), sizeof mock.devices->queues},
    {"extensions", offsetof(MockDevice, extensions), sizeof mock.devices->extensions}};
/* clang-format on */

/* The value is little-endian bytes in hexadecimal. */
static void set_member(const char *name, const char *hex) {
    for (const Member *member = members; member < members + COUNT(members); member++) {
        if (strcmp(member->name, name) != 0) continue;
        for (size_t i = 0; i < member->size && hex[2 * i]; i++) {
            char digits[3] = {hex[2 * i], hex[2 * i + 1], 0};
            ((uint8_t *)mock.devices)[member->offset + i] = (uint8_t)strtoul(digits, NULL, 16);
        }
    }
}

/* The answers come before the report, which may keep what the driver had no right to say. */
static char *answers(GpuInfo *gpu) {
    char *text;
    gpu->report.loader = GPUCAPS_LOADER_NONE;
    text = to_json(gpu, 1);
    *strstr(text, "\"report\": {") = 0;
    return text;
}

static bool replays_alike(const char *path, uint64_t seed) {
    GpuInfo direct;
    uint32_t count;
    size_t size, at = 0;
    char *data = read_file(path, &size), *expected, *probed;
    const char *broken;
    bool alike;
    assert_int_equal(gpucaps_read_json(data, size, &direct, 1, &count, NULL), GPUCAPS_OK);
    broken = broken_property(&direct, seed, 100);
    if (broken) print_error("%s: %s\n", path, broken);
    expected = answers(&direct), probed = answers(probe_mock(GPUCAPS_NATIVE_NONE));
    while (expected[at] && expected[at] == probed[at]) at++;
    alike = expected[at] == probed[at];
    if (!alike) print_error("%s: read \"%.70s\", probed \"%.70s\"\n", path, expected + at - 30, probed + at - 30);
    free(data), free(expected), free(probed);
    assert_clean();
    return alike && !broken;
}

TEST(the_probe_and_the_reader_agree_and_every_property_holds) {
    const char *path = getenv("GPUCAPS_FLAT_REPORTS");
    uint32_t reports = 0, failures = 0;
    size_t size;
    char *text;
#ifndef MOCK_HAS_1_4
    skip_without("Vulkan 1.4's headers");
#endif
    if (!path) print_message("skipped: this test needs the real reports in ../shared\n"), skip();
    text = read_file(path, &size);
    mock.device_count = 1;
    memset(mock.devices, 0, sizeof *mock.devices);
    for (char *name = strtok(text, "\t"); name; name = strtok(NULL, "\t")) {
        const char *value = strtok(NULL, "\n");
        set_member(name, value);
        if (strcmp(name, "end") != 0) continue;
        failures += !replays_alike(value, ++reports);
        memset(mock.devices, 0, sizeof *mock.devices);
    }
    free(text);
    print_message("%u reports\n", reports);
    assert_true(reports > 0 && failures == 0);
}

RUN(CASE(the_probe_and_the_reader_agree_and_every_property_holds))
