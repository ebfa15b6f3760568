#include "tests/support/network/virtual_network.hpp"

#include <array>

namespace bk {

Time LinkQuality::get_transmission_time(std::size_t byte_count) const {
    return bits_per_second > 0 ? Time{std::chrono::seconds(8)} * static_cast<std::int64_t>(byte_count) / bits_per_second
                               : Time{};
}

Time LinkQuality::sample_delay(Random& random) const {
    const auto max_jitter = static_cast<int>(jitter.count());
    return std::max(Time{}, round_trip / 2 + Time{random.generate_integer_in_range(-max_jitter, max_jitter)});
}

class VirtualNetwork::VirtualTransport final : public Transport {
public:
    VirtualTransport(VirtualNetwork& network, PeerId id) : network_(network), id_(id) {}

    void open_link(PeerId peer, const LinkQuality& quality, Time connect_time, std::uint32_t host, DatagramSize size) {
        links_[peer] = {
            .quality = quality, .datagram_size = size, .reliable_arrival_time = connect_time - quality.round_trip};
        incoming_events_.emplace(connect_time,
                                 QueuedEvent{{.kind = NetEvent::Kind::Connected, .peer = peer, .host = host}});
    }

    void clear_links() { links_.clear(); }

    std::optional<NetEvent> poll_event() override {
        while (!incoming_events_.empty() && incoming_events_.begin()->first <= network_.now_) {
            QueuedEvent queued_event = std::move(incoming_events_.extract(incoming_events_.begin()).mapped());
            const auto link = links_.find(queued_event.event.peer);
            if (link == links_.end()) {
                continue;
            }
            if (queued_event.event.kind == NetEvent::Kind::Disconnected) {
                links_.erase(link);
            } else if (!is_reliable(queued_event.event.channel)) {
                std::uint64_t& newest_sequence =
                    link->second.newest_sequence[static_cast<std::size_t>(queued_event.event.channel)];
                if (queued_event.sequence_number < newest_sequence) {
                    continue;
                }
                newest_sequence = queued_event.sequence_number;
            }
            return std::move(queued_event.event);
        }
        return std::nullopt;
    }

    void send_message(PeerId peer, Channel channel, ByteView bytes) override {
        NetEvent event{NetEvent::Kind::Received, id_, channel, Bytes(bytes.begin(), bytes.end())};
        if (!network_.packet_filter) {
            enqueue_event(peer, std::move(event));
            return;
        }
        for (Bytes& filtered_bytes : network_.packet_filter(channel, event.bytes)) {
            enqueue_event(peer, {event.kind, id_, channel, std::move(filtered_bytes)});
        }
    }

    void disconnect_peer(PeerId peer) override {
        enqueue_event(peer, {NetEvent::Kind::Disconnected, id_});
        links_.erase(peer);
    }

    void flush_messages() override {}

private:
    struct Link {
        LinkQuality quality;
        DatagramSize datagram_size = DatagramSize::Normal;
        Time reliable_arrival_time{};
        Time busy_until{};
        std::array<std::uint64_t, static_cast<std::size_t>(Channel::Count)> newest_sequence{};
    };
    struct QueuedEvent {
        NetEvent event;
        std::uint64_t sequence_number = 0;
    };

    void enqueue_event(PeerId peer, NetEvent event) {
        const auto found = links_.find(peer);
        if (found == links_.end()) {
            return;
        }
        Link& link = found->second;
        Random& random = network_.random_;
        if (std::min(event.bytes.size(), static_cast<std::size_t>(link.datagram_size)) >
            link.quality.max_datagram_bytes) {
            // A reliable message is retransmitted indefinitely, and blocks every later reliable message.
            link.reliable_arrival_time = is_reliable(event.channel) ? Time::max() : link.reliable_arrival_time;
            return;
        }
        link.busy_until = std::max({network_.now_, network_.stalled_until_, link.busy_until}) +
                          link.quality.get_transmission_time(event.bytes.size());
        Time arrival_time = link.busy_until + link.quality.sample_delay(random);
        if (is_reliable(event.channel)) {
            constexpr int MAX_RESENDS = 100;
            for (int resend_count = 0; resend_count < MAX_RESENDS && link.quality.sample_loss(random); ++resend_count) {
                arrival_time += link.quality.round_trip + get_tick_start_time(2);
            }
            arrival_time = link.reliable_arrival_time = std::max(arrival_time, link.reliable_arrival_time);
        } else {
            network_.max_datagram_size_ = std::max(network_.max_datagram_size_, event.bytes.size());
            if (link.quality.sample_loss(random) ||
                (network_.stall_drops_messages_ && network_.now_ < network_.stalled_until_)) {
                return;
            }
        }
        network_.transports_[peer]->incoming_events_.emplace(arrival_time,
                                                             QueuedEvent{std::move(event), ++event_count_});
    }

    VirtualNetwork& network_;
    PeerId id_;
    std::map<PeerId, Link> links_;
    std::multimap<Time, QueuedEvent> incoming_events_;
    std::uint64_t event_count_ = 0;
};

VirtualNetwork::VirtualNetwork(std::uint64_t seed) : random_{seed} {
    transports_.push_back(std::make_shared<VirtualTransport>(*this, 0));
}

VirtualNetwork::~VirtualNetwork() = default;

Transport& VirtualNetwork::get_server_transport() {
    return *transports_.front();
}

std::shared_ptr<Transport> VirtualNetwork::connect_client(const LinkQuality& quality, std::uint32_t host,
                                                          DatagramSize size) {
    const auto id = static_cast<PeerId>(transports_.size());
    transports_.push_back(std::make_shared<VirtualTransport>(*this, id));
    const Time connect_time = std::max(now_, stalled_until_) + quality.round_trip;
    transports_.front()->open_link(id, quality, connect_time, host != 0 ? host : ~id, size);
    transports_.back()->open_link(0, quality, connect_time, 0, size);
    return transports_.back();
}

void VirtualNetwork::reset_server_connections() {
    transports_.front()->clear_links();
}

void VirtualNetwork::stall_links(Time end_time, bool drops_messages) {
    stalled_until_ = end_time;
    stall_drops_messages_ = drops_messages;
}

} // namespace bk
