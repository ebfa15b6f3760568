#include "tests/support/loopback/relay.hpp"

#include <map>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace bk {
namespace {

sockaddr_in make_loopback_address(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

} // namespace

struct LoopbackSocket {
    int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    std::uint16_t port = 0;

    LoopbackSocket() {
        sockaddr_in local_address = make_loopback_address(0);
        socklen_t size = sizeof local_address;
        if (bind(descriptor, reinterpret_cast<sockaddr*>(&local_address), size) != 0 ||
            getsockname(descriptor, reinterpret_cast<sockaddr*>(&local_address), &size) != 0) {
            throw std::system_error(errno, std::generic_category(), "Cannot bind a socket on 127.0.0.1");
        }
        port = ntohs(local_address.sin_port);
    }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { close(descriptor); }

    void send_datagram(std::uint16_t destination_port, ByteView bytes) const {
        const sockaddr_in address = make_loopback_address(destination_port);
        sendto(descriptor, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&address), sizeof address);
    }

    /// Returns the source port and the payload, or nothing if no datagram is pending.
    std::optional<std::pair<std::uint16_t, Bytes>> receive_datagram() const {
        Bytes bytes(8192);
        sockaddr_in from{};
        socklen_t size = sizeof from;
        const ssize_t length =
            recvfrom(descriptor, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&from), &size);
        bytes.resize(std::max<ssize_t>(length, 0));
        return length < 0 ? std::nullopt : std::optional(std::pair(ntohs(from.sin_port), bytes));
    }
};

Relay::Relay(const std::string& server, const LinkQuality& quality, DatagramFilter packet_filter, std::uint64_t seed)
    : packet_filter_(std::move(packet_filter)), quality_(quality), random_{seed} {
    auto listen_socket = std::make_shared<LoopbackSocket>();
    address_ = "127.0.0.1:" + std::to_string(listen_socket->port);
    thread_ = std::jthread([this, listen_socket, port = Endpoint::parse_text(server).port](
                               const std::stop_token& stop) { run_relay_loop(stop, *listen_socket, port); });
}

void Relay::set_quality(const LinkQuality& quality) {
    const std::scoped_lock lock(quality_mutex_);
    quality_ = quality;
}

LinkQuality Relay::get_quality() {
    const std::scoped_lock lock(quality_mutex_);
    return quality_;
}

void Relay::run_relay_loop(const std::stop_token& stop, const LoopbackSocket& listen_socket,
                           std::uint16_t server_port) {
    struct QueuedDatagram {
        const LoopbackSocket* from;
        std::uint16_t destination_port;
        Bytes bytes;
    };
    std::map<std::uint16_t, LoopbackSocket> upstream_sockets; // One per client, so that each has its own source port.
    std::multimap<Time, QueuedDatagram> in_flight;
    std::map<const LoopbackSocket*, Time> last_departures;
    const auto forward_datagram = [&](const QueuedDatagram& queued) {
        const LinkQuality quality = get_quality();
        max_datagram_size_ = std::max(max_datagram_size_.load(), queued.bytes.size());
        if (quality.sample_loss(random_) || queued.bytes.size() > quality.max_datagram_bytes) {
            ++dropped_count_;
        } else {
            for (const Bytes& bytes :
                 packet_filter_ ? packet_filter_(queued.bytes) : std::vector<Bytes>{queued.bytes}) {
                Time& departure = last_departures[queued.from];
                departure = std::max(departure, get_steady_time()) + quality.get_transmission_time(bytes.size());
                in_flight.emplace(departure + quality.sample_delay(random_),
                                  QueuedDatagram{queued.from, queued.destination_port, bytes});
            }
        }
    };
    while (!stop.stop_requested()) {
        while (const auto datagram = listen_socket.receive_datagram()) {
            forward_datagram({&upstream_sockets[datagram->first], server_port, datagram->second});
        }
        for (const auto& [client_port, upstream_socket] : upstream_sockets) {
            while (const auto datagram = upstream_socket.receive_datagram()) {
                forward_datagram({&listen_socket, client_port, datagram->second});
            }
        }
        for (; !in_flight.empty() && in_flight.begin()->first <= get_steady_time();
             in_flight.erase(in_flight.begin())) {
            const QueuedDatagram& queued = in_flight.begin()->second;
            queued.from->send_datagram(queued.destination_port, queued.bytes);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

Bytes send_datagrams(const std::string& address, const std::vector<Bytes>& datagrams, bool wait_for_reply) {
    const LoopbackSocket socket;
    for (const Bytes& datagram : datagrams) {
        socket.send_datagram(Endpoint::parse_text(address).port, datagram);
    }
    std::optional<std::pair<std::uint16_t, Bytes>> reply;
    wait_until([&] { return !wait_for_reply || (reply = socket.receive_datagram()); });
    return reply ? reply->second : Bytes{};
}

} // namespace bk
