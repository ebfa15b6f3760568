#pragma once

#include "common/core/time.hpp"
#include "common/net/transport.hpp"

#include <list>
#include <unordered_map>

namespace bk {

/// Limits the fragments in flight to what the link has recently delivered, so that a slow link's queue stays short.
/// It follows the delivery rate and not packet loss, which on Wi-Fi seldom means congestion.
class SendWindow {
public:
    bool can_send_fragment() const { return sent_count_ - acknowledged_count_ < size_; }
    void record_send(Time now);
    /// Returns false if `count` is not a valid new total of acknowledged fragments.
    bool record_acknowledgement(std::uint32_t count, Time now);

private:
    static constexpr std::uint32_t MIN_SIZE = 4;
    static constexpr std::uint32_t INITIAL_SIZE = 8;
    static constexpr std::uint32_t MAX_SIZE = 64;

    Time get_interval() const;
    void start_interval(std::uint32_t size, Time now);

    std::uint32_t size_ = INITIAL_SIZE;
    std::uint32_t sent_count_ = 0;
    std::uint32_t acknowledged_count_ = 0;
    std::optional<Time> round_trip_; ///< Measured on the first fragment, without queueing delay.
    Time interval_start_{};
    std::uint32_t acknowledged_at_interval_start_ = 0;
};

/// The server side of the protocol in fragment.hpp, as a layer over another transport. Reliable messages stay in order.
/// While any is waiting for the window, unreliable messages to that peer are dropped.
class FragmentSender final : public Transport {
public:
    /// `inner` must outlive this object.
    explicit FragmentSender(Transport& inner) : inner_(inner) {}

    void set_time(Time now) { now_ = now; }

    std::optional<NetEvent> poll_event() override;
    void send_message(PeerId id, Channel channel, ByteView bytes) override;
    /// Of the messages that are still waiting, only the last is delivered.
    void disconnect_peer(PeerId id) override;
    void flush_messages() override { inner_.flush_messages(); }

private:
    struct QueuedMessage {
        Channel channel = Channel::Control;
        bool is_fragmented = false;
        Bytes bytes; ///< Compressed if it is fragmented.
        std::size_t offset = 0;
    };

    struct Peer {
        SendWindow window;
        std::list<QueuedMessage> queue;
        std::size_t queued_bytes = 0;
    };

    void send_queued_messages(PeerId id, Peer& peer, bool ignore_window = false);
    void drop_peer(PeerId id);

    Transport& inner_;
    Time now_{};
    std::unordered_map<PeerId, Peer> peers_;
    std::vector<PeerId> dropped_peers_; ///< Not yet reported as Disconnected.
};

} // namespace bk
