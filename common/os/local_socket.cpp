#include "common/os/local_socket.hpp"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <system_error>
#include <unistd.h>

namespace bk {

namespace {

constexpr std::size_t MAX_REQUEST_BYTES = 4096;

/// A socket path is limited to 107 bytes, so `path` is addressed through its directory's file descriptor.
bool attach_socket(const FileDescriptor& socket, const std::filesystem::path& path,
                   decltype(::connect) bind_or_connect) {
    const FileDescriptor directory(open(path.parent_path().c_str(), O_PATH | O_CLOEXEC));
    const std::string name = "/proc/self/fd/" + std::to_string(directory.get_number()) + "/" + path.filename().string();
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(address.sun_path, sizeof address.sun_path - 1);
    return directory.is_open() &&
           bind_or_connect(socket.get_number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
}

void set_socket_timeout(const FileDescriptor& socket, int seconds) {
    const timeval timeout{.tv_sec = seconds};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
        setsockopt(socket.get_number(), SOL_SOCKET, option, &timeout, sizeof timeout);
    }
}

std::string read_until_eof(const FileDescriptor& socket, std::size_t max_bytes) {
    std::string text;
    std::array<char, 4096> buffer{};
    while (text.size() <= max_bytes) {
        const ssize_t size = read(socket.get_number(), buffer.data(), buffer.size());
        if (size <= 0) {
            break;
        }
        text.append(buffer.data(), size);
    }
    return text;
}

void send_text_and_shut_down(const FileDescriptor& socket, const std::string& text) {
    // The socket's timeout applies to each call, so a large reply times out only when the reader stalls.
    for (std::string_view remaining = text; !remaining.empty();) {
        const ssize_t sent_bytes = send(socket.get_number(), remaining.data(), remaining.size(), MSG_NOSIGNAL);
        if (sent_bytes <= 0) {
            break;
        }
        remaining.remove_prefix(sent_bytes);
    }
    shutdown(socket.get_number(), SHUT_WR);
}

} // namespace

LocalSocket::LocalSocket(std::filesystem::path path)
    : path_(std::move(path)), socket_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    unlink(path_.c_str());
    // No client can connect before listen(), and by then the permissions are owner-only.
    if (!attach_socket(socket_, path_, ::bind) || chmod(path_.c_str(), S_IRUSR | S_IWUSR) != 0 ||
        listen(socket_.get_number(), 8) != 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot listen on " + path_.string());
    }
}

LocalSocket::~LocalSocket() {
    unlink(path_.c_str());
}

void LocalSocket::serve_requests(const std::function<std::string(const std::string&)>& handler) const {
    for (;;) {
        const FileDescriptor connection(accept4(socket_.get_number(), nullptr, nullptr, SOCK_CLOEXEC));
        if (connection.is_open()) {
            set_socket_timeout(connection, 1);
            send_text_and_shut_down(connection, handler(read_until_eof(connection, MAX_REQUEST_BYTES)));
        } else if (errno != EINTR && errno != ECONNABORTED) {
            return;
        }
    }
}

void LocalSocket::stop_serving() const {
    shutdown(socket_.get_number(), SHUT_RDWR);
}

std::string LocalSocket::send_request(const std::filesystem::path& path, const std::string& request) {
    const FileDescriptor connection(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (!attach_socket(connection, path, ::connect)) {
        throw std::system_error(errno, std::generic_category(), "No server answers at " + path.string());
    }
    set_socket_timeout(connection, 60);
    send_text_and_shut_down(connection, request);
    return read_until_eof(connection, SIZE_MAX);
}

} // namespace bk
