#include "common/net/enet_transport.hpp"

#include "common/core/rate_limiter.hpp"
#include "common/net/enet_datagram.hpp"
#include "common/net/keys.hpp"
#include "common/net/query.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <enet/enet.h>
#include <fmt/core.h>
#include <stdexcept>
#include <system_error>
#include <unordered_map>
#include <utility>

namespace bk {
namespace {

constexpr auto CHANNEL_COUNT = static_cast<std::size_t>(Channel::Count);
constexpr std::size_t MAX_BYTES_TO_CLIENT = std::size_t{8} << 20;
constexpr std::size_t MAX_BYTES_TO_SERVER = 1024;
constexpr int EXTRA_SLOT_COUNT = 64; ///< Lets a full server send a refusal: ENet needs a free slot to respond.
constexpr Time LINGER_TIMEOUT = std::chrono::milliseconds(700);
constexpr int SERVER_BUFFER_BYTES = 4 << 20;
constexpr int EXTRA_PEERS_PER_ADDRESS = 24;
constexpr int MAX_SKIPPED_DATAGRAMS = 2000; ///< Between flushes, so that a flood cannot delay the tick.
/// A connection that is half-open or half-closed at two consecutive sweeps is dropped. By default, ENet keeps it for 31
/// seconds.
constexpr Time SWEEP_INTERVAL = std::chrono::milliseconds(1500);
/// Doubles for each retransmission of the connection request. ENet's default of 500 allows only four in the timeout.
constexpr enet_uint32 INITIAL_RETRANSMISSION_MS = 125;
constexpr Rate QUERY_RATE{std::chrono::milliseconds(2), 200};

class EnetTransport final : public UdpTransport {
public:
    EnetTransport(Address bind_address, std::size_t slot_count, std::size_t max_incoming_bytes) {
        static const int init_result = enet_initialize();
        const ENetAddress address{bind_address.host, bind_address.port};
        host_ = init_result == 0 ? enet_host_create(&address, slot_count, CHANNEL_COUNT, 0, 0) : nullptr;
        if (host_ == nullptr) {
            throw std::runtime_error(fmt::format("Cannot listen on {}: {}.", bind_address.to_string(),
                                                 std::generic_category().message(errno)));
        }
        // By default, any peer can make ENet allocate 32 MiB.
        host_->maximumPacketSize = max_incoming_bytes;
        host_->maximumWaitingData = std::max(max_incoming_bytes * 2, std::size_t{64} << 10);
        host_->mtu = static_cast<enet_uint32>(DatagramSize::Normal);
        host_->intercept = intercept_datagram;
        peer_ids_.resize(slot_count);
        half_open_ids_.resize(slot_count);
        host_->peerCount = 1;
    }

    ~EnetTransport() override {
        // A disconnect discards whatever the remote peer has not yet read, so allow time for the final messages to
        // arrive.
        const std::span active_peers(host_->peers, host_->peerCount);
        for (const Time deadline = get_steady_time() + LINGER_TIMEOUT;
             get_steady_time() < deadline &&
             std::ranges::count(active_peers, ENET_PEER_STATE_DISCONNECT_LATER, &ENetPeer::state) > 0;) {
            if (!poll_event()) {
                wait_for_datagram(std::chrono::milliseconds(5));
            }
        }
        for (ENetPeer& peer : active_peers) {
            enet_peer_disconnect_now(&peer, 0);
        }
        host_->peerCount = peer_ids_.size();
        enet_host_destroy(host_);
    }

    void configure_server(int max_per_address) {
        host_->duplicatePeers = 2 * max_per_address + EXTRA_PEERS_PER_ADDRESS; // Each may replace a stale connection.
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, SERVER_BUFFER_BYTES);
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_SNDBUF, SERVER_BUFFER_BYTES);
    }

    void start_connection(Address server, DatagramSize size) {
        const ENetAddress address{server.host, server.port};
        host_->peers[0].mtu = host_->mtu = static_cast<enet_uint32>(size); // The client sets the MTU for both sides.
        // The server keeps sending to a crashed client, and a new client may be assigned the same port. ENet would
        // accept those datagrams, so each connection asks to be addressed by a different slot number.
        static std::atomic<std::uint64_t> connection_counter = generate_random_uint64();
        slot_alias_ = static_cast<std::uint16_t>(connection_counter++ % ENET_PROTOCOL_MAXIMUM_PEER_ID);
        host_->peers[0].incomingPeerID = *slot_alias_;
        enet_host_connect(host_, &address, CHANNEL_COUNT, 0);
        host_->peers[0].roundTripTime = INITIAL_RETRANSMISSION_MS;
        host_->peers[0].incomingPeerID = 0;
    }

    std::optional<NetEvent> poll_event() override {
        polling_transport = this;
        for (;;) {
            ENetEvent event;
            if (enet_host_service(host_, &event, 0) > 0) {
                if (std::optional<NetEvent> translated = translate_event(event)) {
                    return translated;
                }
            } else if (!has_pending_datagram() || ++skipped_count_ > MAX_SKIPPED_DATAGRAMS) {
                return std::nullopt;
            }
        }
    }

    void send_message(PeerId peer, Channel channel, ByteView bytes) override {
        const auto found = peers_.find(peer);
        if (found == peers_.end()) {
            return;
        }
        // Without the second flag, ENet sends an unreliable message that exceeds the MTU as reliable fragments.
        ENetPacket* packet =
            enet_packet_create(bytes.data(), bytes.size(),
                               is_reliable(channel) ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        // ENet applies the incoming size limit to outgoing packets too.
        const std::size_t limit = std::exchange(host_->maximumPacketSize, MAX_BYTES_TO_CLIENT);
        if (enet_peer_send(found->second, static_cast<enet_uint8>(channel), packet) != 0) {
            enet_packet_destroy(packet);
        }
        host_->maximumPacketSize = limit;
    }

    void disconnect_peer(PeerId peer) override {
        if (const auto found = peers_.find(peer); found != peers_.end()) {
            enet_peer_disconnect_later(found->second, 0);
            get_peer_id(found->second) = 0;
            peers_.erase(found);
        }
    }

    void flush_messages() override {
        enet_host_flush(host_);
        skipped_count_ = 0;
        bytes_sent += std::exchange(host_->totalSentData, 0);
        bytes_received += std::exchange(host_->totalReceivedData, 0);
        if (const Time now = get_steady_time(); now - last_sweep_time_ >= SWEEP_INTERVAL) {
            last_sweep_time_ = now;
            drop_half_open_connections();
            release_free_slots();
        }
    }
    Address get_address() const override { return {host_->address.host, host_->address.port}; }

    void wait_for_datagram(Time timeout) override {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        enet_socket_wait(host_->socket, &condition,
                         static_cast<enet_uint32>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
    }

private:
    static int intercept_datagram(ENetHost* host, ENetEvent* /*event*/) {
        const std::span datagram(host->receivedData, host->receivedDataLength);
        if (polling_transport->slot_alias_ && !reset_datagram_peer_id(datagram, *polling_transport->slot_alias_)) {
            return 1;
        }
        if (!is_query_datagram(datagram)) {
            polling_transport->ensure_free_slot();
            return has_invalid_fragment_count(datagram) ? 1 : 0;
        }
        const bool should_respond = polling_transport->query_handler &&
                                    polling_transport->query_limiter_.try_consume_token(QUERY_RATE, get_steady_time());
        if (std::optional<Bytes> response =
                should_respond ? make_query_response(polling_transport->query_handler()) : std::nullopt) {
            const ENetBuffer buffer{response->data(), response->size()};
            host->totalSentData += std::max(0, enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1));
        }
        return 1;
    }

    /// ENet iterates over all its slots several times per tick, so `peerCount` covers only the slots in use and one
    /// more.
    void ensure_free_slot() {
        if (host_->peerCount < peer_ids_.size() &&
            host_->peers[host_->peerCount - 1].state != ENET_PEER_STATE_DISCONNECTED) {
            ++host_->peerCount;
        }
    }

    void release_free_slots() {
        const auto is_free = [&](std::size_t offset_from_end) {
            return host_->peers[host_->peerCount - offset_from_end].state == ENET_PEER_STATE_DISCONNECTED;
        };
        while (host_->peerCount > 1 && is_free(1) && is_free(2)) {
            --host_->peerCount;
        }
    }

    /// ENet stops reading at an empty or oversized datagram, as if the socket had no more data.
    bool has_pending_datagram() const {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        return enet_socket_wait(host_->socket, &condition, 0) == 0 && condition == ENET_SOCKET_WAIT_RECEIVE;
    }

    void drop_half_open_connections() {
        for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) {
            const bool is_half_open = peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT ||
                                      peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
                                      peer.state == ENET_PEER_STATE_DISCONNECTING;
            const auto connect_id = is_half_open ? std::optional(peer.connectID) : std::nullopt;
            if (std::exchange(half_open_ids_[peer.incomingPeerID], connect_id) == connect_id && connect_id) {
                enet_peer_reset(&peer);
            }
        }
    }

    PeerId& get_peer_id(const ENetPeer* peer) { return peer_ids_[peer->incomingPeerID]; }

    std::optional<NetEvent> translate_event(const ENetEvent& event) {
        PeerId& id = get_peer_id(event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            // By default, the throttle drops a third of the snapshots when the round-trip time rises.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
            enet_peer_timeout(event.peer, 0, 8000, 12'000);
            enet_peer_ping_interval(event.peer, 2000); // Each ping costs an extra datagram.
            id = ++last_id_;
            peers_[id] = event.peer;
            return NetEvent{.kind = NetEvent::Kind::Connected, .peer = id, .host = event.peer->address.host};
        }
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            const PeerId disconnected_id = std::exchange(id, 0);
            return peers_.erase(disconnected_id) > 0
                       ? std::optional(NetEvent{NetEvent::Kind::Disconnected, disconnected_id})
                       : std::nullopt;
        }
        NetEvent received{NetEvent::Kind::Received, id, static_cast<Channel>(event.channelID),
                          Bytes(event.packet->data, event.packet->data + event.packet->dataLength)};
        enet_packet_destroy(event.packet);
        return id != 0 ? std::optional(std::move(received)) : std::nullopt;
    }

    /// ENet passes no user data to its intercept callback, only the host.
    static inline thread_local EnetTransport* polling_transport = nullptr;

    ENetHost* host_ = nullptr;
    std::vector<PeerId> peer_ids_; ///< By ENet slot; 0 if the slot's events are not reported.
    std::unordered_map<PeerId, ENetPeer*> peers_;
    PeerId last_id_ = 0;
    std::optional<std::uint16_t> slot_alias_;               ///< Client only: the slot number that the server addresses.
    std::vector<std::optional<enet_uint32>> half_open_ids_; ///< By slot: the half-open connectID at the last sweep.
    Time last_sweep_time_{};
    RateLimiter query_limiter_;
    int skipped_count_ = 0;
};

} // namespace

std::unique_ptr<UdpTransport> create_server_transport(Address address, int max_players, int max_per_address) {
    const int slot_count = std::min<int>(max_players + EXTRA_SLOT_COUNT, ENET_PROTOCOL_MAXIMUM_PEER_ID);
    auto transport = std::make_unique<EnetTransport>(address, slot_count, MAX_BYTES_TO_SERVER);
    transport->configure_server(max_per_address);
    return transport;
}

std::unique_ptr<UdpTransport> create_client_transport(Address server, DatagramSize size) {
    // A connection to a local server binds to loopback, so no port is exposed to the network.
    const Address local_address = server.is_loopback() ? Address::make_loopback() : Address{};
    auto transport = std::make_unique<EnetTransport>(local_address, 1, MAX_BYTES_TO_CLIENT);
    transport->start_connection(server, size);
    return transport;
}

} // namespace bk
