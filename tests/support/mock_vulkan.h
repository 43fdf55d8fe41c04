/* A strict Vulkan loader and driver, written against the real headers and entered through mock_get_instance_proc_addr.
   Whatever the specification forbids, or the device does not offer, is recorded in mock.violation. */
#ifndef MOCK_VULKAN_H
#define MOCK_VULKAN_H

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include <stdbool.h>
#include <stddef.h>

/* The structs that extend a query: (member here, VkPhysicalDevice*, sType, core since 1.x or 0, extension). */
/* clang-format off */
#define MOCK_STRUCTS_1_3(X) \
    X(id, IDProperties, ID_PROPERTIES, 1, "") \
    X(subgroup, SubgroupProperties, SUBGROUP_PROPERTIES, 1, "") \
    X(maintenance3, Maintenance3Properties, MAINTENANCE_3_PROPERTIES, 1, VK_KHR_MAINTENANCE_3_EXTENSION_NAME) \
    X(maintenance4, Maintenance4Properties, MAINTENANCE_4_PROPERTIES, 3, VK_KHR_MAINTENANCE_4_EXTENSION_NAME) \
    X(driver, DriverProperties, DRIVER_PROPERTIES, 2, VK_KHR_DRIVER_PROPERTIES_EXTENSION_NAME) \
    X(sizes, SubgroupSizeControlProperties, SUBGROUP_SIZE_CONTROL_PROPERTIES, 3, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME) \
    X(dot, ShaderIntegerDotProductProperties, SHADER_INTEGER_DOT_PRODUCT_PROPERTIES, 3, VK_KHR_SHADER_INTEGER_DOT_PRODUCT_EXTENSION_NAME) \
    X(pci, PCIBusInfoPropertiesEXT, PCI_BUS_INFO_PROPERTIES_EXT, 0, VK_EXT_PCI_BUS_INFO_EXTENSION_NAME) \
    X(drm, DrmPropertiesEXT, DRM_PROPERTIES_EXT, 0, VK_EXT_PHYSICAL_DEVICE_DRM_EXTENSION_NAME) \
    X(sm, ShaderSMBuiltinsPropertiesNV, SHADER_SM_BUILTINS_PROPERTIES_NV, 0, VK_NV_SHADER_SM_BUILTINS_EXTENSION_NAME) \
    X(amd, ShaderCorePropertiesAMD, SHADER_CORE_PROPERTIES_AMD, 0, VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME) \
    X(amd2, ShaderCoreProperties2AMD, SHADER_CORE_PROPERTIES_2_AMD, 0, VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME) \
    X(arm, ShaderCoreBuiltinsPropertiesARM, SHADER_CORE_BUILTINS_PROPERTIES_ARM, 0, VK_ARM_SHADER_CORE_BUILTINS_EXTENSION_NAME) \
    X(budget, MemoryBudgetPropertiesEXT, MEMORY_BUDGET_PROPERTIES_EXT, 0, VK_EXT_MEMORY_BUDGET_EXTENSION_NAME) \
    X(storage16, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES, 1, VK_KHR_16BIT_STORAGE_EXTENSION_NAME) \
    X(storage8, 8BitStorageFeatures, 8BIT_STORAGE_FEATURES, 2, VK_KHR_8BIT_STORAGE_EXTENSION_NAME) \
    X(float16, ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES, 2, VK_KHR_SHADER_FLOAT16_INT8_EXTENSION_NAME) \
    X(atomic64, ShaderAtomicInt64Features, SHADER_ATOMIC_INT64_FEATURES, 2, VK_KHR_SHADER_ATOMIC_INT64_EXTENSION_NAME) \
    X(address, BufferDeviceAddressFeatures, BUFFER_DEVICE_ADDRESS_FEATURES, 2, VK_KHR_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME) \
    X(model, VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES, 2, VK_KHR_VULKAN_MEMORY_MODEL_EXTENSION_NAME) \
    X(size_control, SubgroupSizeControlFeatures, SUBGROUP_SIZE_CONTROL_FEATURES, 3, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME) \
    X(dot_feature, ShaderIntegerDotProductFeatures, SHADER_INTEGER_DOT_PRODUCT_FEATURES, 3, VK_KHR_SHADER_INTEGER_DOT_PRODUCT_EXTENSION_NAME) \
    X(atomic_float, ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT, 0, VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME) \
    X(ray_tracing, RayTracingPipelineFeaturesKHR, RAY_TRACING_PIPELINE_FEATURES_KHR, 0, VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME) \
    X(ray_query, RayQueryFeaturesKHR, RAY_QUERY_FEATURES_KHR, 0, VK_KHR_RAY_QUERY_EXTENSION_NAME) \
    X(mesh, MeshShaderFeaturesEXT, MESH_SHADER_FEATURES_EXT, 0, VK_EXT_MESH_SHADER_EXTENSION_NAME)
#ifdef VK_EXT_shader_float8
#define MOCK_HAS_1_4
#define MOCK_STRUCTS(X) MOCK_STRUCTS_1_3(X) \
    X(arm2, ShaderCorePropertiesARM, SHADER_CORE_PROPERTIES_ARM, 0, VK_ARM_SHADER_CORE_PROPERTIES_EXTENSION_NAME) \
    X(matrix, CooperativeMatrixFeaturesKHR, COOPERATIVE_MATRIX_FEATURES_KHR, 0, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME) \
    X(bfloat16, ShaderBfloat16FeaturesKHR, SHADER_BFLOAT16_FEATURES_KHR, 0, VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME) \
    X(float8, ShaderFloat8FeaturesEXT, SHADER_FLOAT8_FEATURES_EXT, 0, VK_EXT_SHADER_FLOAT8_EXTENSION_NAME)
#else
#define MOCK_STRUCTS(X) MOCK_STRUCTS_1_3(X)
#endif
#define MOCK_MEMBER(member, Type, type, core, extension) VkPhysicalDevice##Type member;
/* clang-format on */

typedef struct MockDevice {
    VkPhysicalDeviceProperties properties;
    VkPhysicalDeviceFeatures features;
    VkPhysicalDeviceMemoryProperties memory;
    uint32_t queue_count, shape_count;
    VkQueueFamilyProperties queues[20];
    uint32_t shapes[80][9]; /* the members of VkCooperativeMatrixPropertiesKHR */
    MOCK_STRUCTS(MOCK_MEMBER)
    char extensions[16384]; /* each followed by a space */
} MockDevice;

/* How the simulated GPU behaves. It runs no shader: a dispatch only takes time and counts its workgroups. */
typedef struct MockGpu {
    double step_seconds;       /* for one step of one workgroup */
    double bytes_a_second;     /* of copies */
    double ramp_seconds;       /* it starts at a quarter of its speed and takes this long to reach all of it */
    double timestamp_error;    /* timestamps run this many times too fast; 0 means 1 */
    uint64_t allocation_limit; /* larger allocations fail; 0 means none do */
    bool drops_work;
    double busy, longest_submission; /* what it has seen */
    uint64_t allocated, most_allocated;
    uint32_t submissions, transfer_submissions;
} MockGpu;

typedef struct Mock {
    uint32_t loader_version;
    bool offers_properties2, hides_portability_devices;
    VkResult create_result, enumerate_result;
    uint32_t device_count;
    uint32_t growth; /* this many times, a list is longer when it is filled than when it was counted */
    MockDevice devices[100];
    MockGpu gpu;
    double now; /* the clock, in seconds */

    uint32_t calls, fail_at; /* calls that can fail, and which of them (from 1) does */
    VkResult failure;
    const char *missing_function;

    int32_t live_handles;
    uint32_t instances_made, devices_made, shape_queries;
    char violation[256]; /* the first */
} Mock;

extern Mock mock;

/* A Vulkan 1.4 loader with no device. */
void mock_reset(void);
/* Adds a plain Vulkan 1.3 card with 8 GiB, a small BAR and a copy engine. */
MockDevice *mock_add_device(const char *name, uint32_t vendor_id, uint32_t device_id);
void mock_add_extension(MockDevice *device, const char *name);
/* Adds an H100 as its driver describes it. */
MockDevice *mock_add_h100(void);
VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL mock_get_instance_proc_addr(VkInstance instance, const char *name);

/* Between the two halves of the mock. */
void mock_require(bool condition, const char *what, const char *detail);
VkResult mock_next_call(void);
bool mock_lists(const MockDevice *device, const char *extension);
void mock_check_enabled(const MockDevice *device, const VkDeviceCreateInfo *info);
PFN_vkVoidFunction mock_device_function(const char *name);

#endif
