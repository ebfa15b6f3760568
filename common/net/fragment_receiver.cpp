#include "common/net/fragment_receiver.hpp"

#include "common/core/compression.hpp"
#include "common/core/little_endian.hpp"
#include "common/net/fragment.hpp"

#include <algorithm>
#include <utility>

namespace bk {

FragmentReceiver::Result FragmentReceiver::receive_message(NetEvent& event) {
    if (!is_reliable(event.channel) || !has_fragment_marker(event.bytes)) {
        return Result::Complete;
    }
    const ByteView fragment = event.bytes;
    if (fragment.size() <= FRAGMENT_HEADER_BYTES) {
        return Result::Invalid;
    }
    const std::size_t total_bytes = read_uint32(fragment.subspan(1));
    const std::size_t offset = read_uint32(fragment.subspan(5));
    const ByteView payload = fragment.subspan(FRAGMENT_HEADER_BYTES);
    PartialMessage& message = partial_messages_[static_cast<std::size_t>(event.channel)];
    if (offset == 0) {
        message = {.total_bytes = total_bytes};
    }
    if (total_bytes > MAX_FRAGMENTED_MESSAGE_BYTES || total_bytes != message.total_bytes ||
        offset != message.compressed.size() || payload.size() > total_bytes - offset) {
        return Result::Invalid;
    }
    ++received_count_;
    std::ranges::copy(payload, std::back_inserter(message.compressed));
    if (message.compressed.size() < total_bytes) {
        return Result::Incomplete;
    }
    std::optional<Bytes> decompressed =
        decompress_bytes(std::exchange(message, {}).compressed, MAX_FRAGMENTED_MESSAGE_BYTES);
    if (!decompressed) {
        return Result::Invalid;
    }
    event.bytes = std::move(*decompressed);
    return Result::Complete;
}

std::optional<Bytes> FragmentReceiver::take_acknowledgement() {
    if (std::exchange(acknowledged_count_, received_count_) == received_count_) {
        return std::nullopt;
    }
    Bytes acknowledgement{FRAGMENT_MARKER};
    append_uint32(acknowledgement, received_count_);
    return acknowledgement;
}

std::optional<TransferProgress> FragmentReceiver::get_progress() const {
    const PartialMessage& message = partial_messages_[static_cast<std::size_t>(Channel::Control)];
    return message.compressed.empty() ? std::nullopt
                                      : std::optional(TransferProgress{message.compressed.size(), message.total_bytes});
}

} // namespace bk
