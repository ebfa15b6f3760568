#include "common/protocol/input_messages.hpp"

#include "common/serialization/archive.hpp"

namespace bk {

Bytes encode_message(const InputPacket& packet) {
    return encode_value(packet);
}

InputPacket decode_inputs(ByteView bytes) {
    return decode_value<InputPacket>(bytes);
}

} // namespace bk
