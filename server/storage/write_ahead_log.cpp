#include "server/storage/write_ahead_log.hpp"

#include <cstdint>
#include <fstream>
#include <sstream>

namespace bk {
namespace {

// The format is at https://www.sqlite.org/fileformat.html#the_write_ahead_log.
constexpr std::size_t HEADER_BYTES = 32;
constexpr std::size_t FRAME_HEADER_BYTES = 24;

std::uint32_t read_word(std::string_view bytes, std::size_t offset, bool is_big_endian = true) {
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < 4; ++index) {
        word = word << 8 | static_cast<std::uint8_t>(bytes[offset + (is_big_endian ? index : 3 - index)]);
    }
    return word;
}

/// The checksum is cumulative over the header and every frame.
struct Checksum {
    bool is_big_endian = false;
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    void add_bytes(std::string_view bytes) {
        for (std::size_t offset = 0; offset + 8 <= bytes.size(); offset += 8) {
            first += read_word(bytes, offset, is_big_endian) + second;
            second += read_word(bytes, offset + 4, is_big_endian) + first;
        }
    }

    bool is_equal_to(std::string_view stored) const {
        return first == read_word(stored, 0) && second == read_word(stored, 4);
    }
};

} // namespace

std::filesystem::path get_wal_path(const std::filesystem::path& database) {
    return std::filesystem::path(database) += "-wal";
}

bool has_unreachable_commits(std::string_view log) {
    if (log.size() <= HEADER_BYTES) {
        return false;
    }
    Checksum checksum{.is_big_endian = read_word(log, 0) % 2 == 1};
    checksum.add_bytes(log.substr(0, 24));
    if (read_word(log, 0) == 0 || !checksum.is_equal_to(log.substr(24))) {
        return true;
    }
    const std::string_view salt = log.substr(16, 8); // A frame with another salt is left from before a checkpoint.
    const std::size_t frame_bytes = FRAME_HEADER_BYTES + read_word(log, 8);
    bool is_reachable = true;
    int unreachable_count = 0;
    for (log.remove_prefix(HEADER_BYTES); log.size() >= frame_bytes; log.remove_prefix(frame_bytes)) {
        const std::string_view frame = log.substr(0, frame_bytes);
        const bool is_current = frame.substr(8, 8) == salt;
        checksum.add_bytes(frame.substr(0, 8));
        checksum.add_bytes(frame.substr(FRAME_HEADER_BYTES));
        is_reachable = is_reachable && is_current && checksum.is_equal_to(frame.substr(16));
        const bool is_commit = read_word(frame, 4) != 0;
        unreachable_count += !is_reachable && is_current && is_commit ? 1 : 0;
    }
    return unreachable_count > 1;
}

bool has_damaged_wal(const std::filesystem::path& database) {
    std::ostringstream log;
    log << std::ifstream(get_wal_path(database), std::ios::binary).rdbuf();
    return has_unreachable_commits(log.view());
}

} // namespace bk
