/* Any bytes, through the protobuf decoder and back out. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const GpuDeviceInfoProto before = {
        .core_count = 3, .compute_capability = GPUCAPS_PLATFORM_ROCM, .rocm_compute_capability = {"gfx"}};
    for (int delimited = 0; delimited < 2; delimited++) {
        GpuDeviceInfoProto message = before, again;
        uint8_t bytes[512];
        size_t length = 0, consumed = 0;
        if (delimited ? gpucaps_proto_merge_delimited(&message, data, size, &consumed)
                      : gpucaps_proto_merge(&message, data, size)) {
            require(gpucaps_proto_equal(&message, &before), "an error changes nothing");
            continue;
        }
        require(consumed <= size && !gpucaps_proto_encode(&message, bytes, sizeof bytes, &length),
                "what decodes, encodes");
        require(!gpucaps_proto_decode(&again, bytes, length) && gpucaps_proto_equal(&again, &message),
                "the round trip");
    }
    return 0;
}
