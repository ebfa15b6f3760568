#include "common/net/fragment_sender.hpp"

#include "common/core/compression.hpp"
#include "common/core/little_endian.hpp"
#include "common/net/fragment.hpp"

#include <algorithm>

namespace bk {
namespace {

/// A peer whose queue is longer than this when another message is sent is not acknowledging.
constexpr std::size_t MAX_QUEUED_BYTES = std::size_t{4} << 20;
constexpr std::size_t QUEUE_ENTRY_OVERHEAD = 64;

} // namespace

/// Long enough for a retransmission, so that random loss does not shrink the window.
Time SendWindow::get_interval() const {
    return 3 * round_trip_.value_or(Time{}) + std::chrono::milliseconds(300);
}

void SendWindow::start_interval(std::uint32_t size, Time now) {
    size_ = std::clamp(size, MIN_SIZE, MAX_SIZE);
    interval_start_ = now;
    acknowledged_at_interval_start_ = acknowledged_count_;
}

void SendWindow::record_send(Time now) {
    if (sent_count_ == 0 || (sent_count_ == acknowledged_count_ && now - interval_start_ >= get_interval())) {
        start_interval(INITIAL_SIZE, now);
    }
    ++sent_count_;
}

bool SendWindow::record_acknowledgement(std::uint32_t count, Time now) {
    if (count <= acknowledged_count_ || count > sent_count_) {
        return false;
    }
    acknowledged_count_ = count;
    const Time elapsed = now - interval_start_;
    round_trip_ = round_trip_.value_or(elapsed);
    const std::uint32_t delivered_count = count - acknowledged_at_interval_start_;
    if (elapsed >= get_interval()) {
        start_interval(static_cast<std::uint32_t>(get_interval() * delivered_count / elapsed), now);
    } else {
        size_ = std::clamp(delivered_count, size_, MAX_SIZE);
    }
    return true;
}

std::optional<NetEvent> FragmentSender::poll_event() {
    if (!dropped_peers_.empty()) {
        const PeerId id = dropped_peers_.back();
        dropped_peers_.pop_back();
        return NetEvent{NetEvent::Kind::Disconnected, id};
    }
    std::optional<NetEvent> event = inner_.poll_event();
    if (!event) {
        return event;
    }
    if (event->kind == NetEvent::Kind::Connected) {
        peers_[event->peer] = {};
    } else if (event->kind == NetEvent::Kind::Disconnected) {
        peers_.erase(event->peer);
    } else if (event->channel == Channel::Control && event->bytes.size() == FRAGMENT_ACKNOWLEDGEMENT_BYTES &&
               has_fragment_marker(event->bytes)) {
        // An invalid acknowledgement is passed on, and is then rejected as any malformed message is.
        if (Peer& peer = peers_.at(event->peer);
            peer.window.record_acknowledgement(read_uint32(ByteView(event->bytes).subspan(1)), now_)) {
            send_queued_messages(event->peer, peer);
            event->kind = NetEvent::Kind::Acknowledged;
        }
    }
    return event;
}

void FragmentSender::send_message(PeerId id, Channel channel, ByteView bytes) {
    const auto found = peers_.find(id);
    if (found == peers_.end()) {
        return;
    }
    Peer& peer = found->second;
    const bool is_fragmented =
        is_reliable(channel) && (bytes.size() > FRAGMENT_PAYLOAD_BYTES || has_fragment_marker(bytes));
    if (peer.queue.empty() && !is_fragmented) {
        inner_.send_message(id, channel, bytes);
    } else if (peer.queued_bytes > MAX_QUEUED_BYTES) {
        drop_peer(id);
    } else if (is_reliable(channel)) {
        peer.queue.push_back(
            {channel, is_fragmented, is_fragmented ? compress_bytes(bytes) : Bytes(bytes.begin(), bytes.end())});
        peer.queued_bytes += peer.queue.back().bytes.size() + QUEUE_ENTRY_OVERHEAD;
        send_queued_messages(id, peer);
    }
}

void FragmentSender::send_queued_messages(PeerId id, Peer& peer, bool ignore_window) {
    for (; !peer.queue.empty(); peer.queue.pop_front()) {
        auto& [channel, is_fragmented, bytes, offset] = peer.queue.front();
        if (!is_fragmented) {
            inner_.send_message(id, channel, bytes);
        }
        for (; is_fragmented && offset < bytes.size(); offset += FRAGMENT_PAYLOAD_BYTES) {
            if (!ignore_window && !peer.window.can_send_fragment()) {
                return;
            }
            Bytes fragment{FRAGMENT_MARKER};
            append_uint32(fragment, bytes.size());
            append_uint32(fragment, offset);
            std::ranges::copy(ByteView(bytes).subspan(offset, std::min(FRAGMENT_PAYLOAD_BYTES, bytes.size() - offset)),
                              std::back_inserter(fragment));
            peer.window.record_send(now_);
            inner_.send_message(id, channel, fragment);
        }
        peer.queued_bytes -= bytes.size() + QUEUE_ENTRY_OVERHEAD;
    }
}

void FragmentSender::drop_peer(PeerId id) {
    peers_.erase(id);
    inner_.disconnect_peer(id);
    dropped_peers_.push_back(id);
}

void FragmentSender::disconnect_peer(PeerId id) {
    if (auto entry = peers_.extract(id); entry && !entry.mapped().queue.empty()) {
        Peer& peer = entry.mapped();
        peer.queue.erase(peer.queue.begin(), std::prev(peer.queue.end()));
        send_queued_messages(id, peer, true);
    }
    std::erase(dropped_peers_, id);
    inner_.disconnect_peer(id);
}

} // namespace bk
