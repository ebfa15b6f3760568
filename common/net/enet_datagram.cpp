#include "common/net/enet_datagram.hpp"

#include <cstring>
#include <enet/enet.h>

namespace bk {

bool has_invalid_fragment_count(ByteView datagram) {
    const bool has_sent_time = !datagram.empty() && (datagram[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    for (std::size_t offset = has_sent_time ? 4 : 2; offset < datagram.size();) {
        const int kind = datagram[offset] & ENET_PROTOCOL_COMMAND_MASK;
        const std::size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(datagram[offset]) : 0;
        if (size == 0 || offset + size > datagram.size()) {
            break;
        }
        ENetProtocol command{};
        std::memcpy(&command, &datagram[offset], size);
        offset += size;
        if (kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT || kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) {
            if (ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount) >
                ENET_NET_TO_HOST_32(command.sendFragment.totalLength)) {
                return true;
            }
            offset += ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
        } else if (kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
            offset += ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
        } else if (kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE) {
            offset += ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
        } else if (kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
            offset += ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
        }
    }
    return false;
}

bool reset_datagram_peer_id(std::span<std::uint8_t> datagram, std::uint16_t expected_slot) {
    if (datagram.size() < 2 || ((datagram[0] << 8 | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) != expected_slot) {
        return false;
    }
    datagram[0] &= ~(ENET_PROTOCOL_MAXIMUM_PEER_ID >> 8);
    datagram[1] = 0;
    return true;
}

} // namespace bk
