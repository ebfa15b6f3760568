#include "client/session/download.hpp"

#include "common/core/text.hpp"
#include "common/os/private_file.hpp"
#include "common/serialization/archive.hpp"

#include <fmt/format.h>

namespace bk {

namespace fs = std::filesystem;

Download::Download(const AssetManifest& manifest, AssetDirectories directories) : directories_(std::move(directories)) {
    fs::create_directories(directories_.cache_directory);
    for (const AssetManifest::Entry& entry : manifest.entries) {
        request_.requested_flags.push_back(0);
        if (const std::optional<fs::path> local_path = directories_.local_files.find_file(entry.name);
            local_path && matches_manifest_entry(*local_path, entry)) {
            continue;
        }
        const fs::path cached_path = directories_.cache_directory / to_hex(entry.hash);
        files_[entry.name] = cached_path;
        if (matches_manifest_entry(cached_path, entry)) {
            fs::last_write_time(cached_path, fs::file_time_type::clock::now());
        } else {
            request_.requested_flags.back() = 1;
            pending_entries_.push_back(entry);
            requested_bytes_ += entry.size;
        }
    }
    evict_cached_files();
}

bool Download::matches_manifest_entry(const fs::path& path, const AssetManifest::Entry& entry) {
    Diagnostics ignored;
    const std::optional<std::string> bytes = directories_.local_files.read_file(path, entry.size, ignored);
    if (!bytes || compute_digest(to_byte_view(*bytes)) != entry.hash) {
        return false;
    }
    require_valid_asset(entry.name, *bytes);
    return true;
}

void Download::require_valid_asset(const std::string& name, std::string_view bytes) {
    if (const std::optional<std::string> error = validator_.validate_file(name, bytes)) {
        throw std::runtime_error(fmt::format("{}: {}", name, *error));
    }
}

/// Evicts the least recently used files first. Only files with a hash as their name are deleted.
void Download::evict_cached_files() const {
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> cached_files;
    std::uintmax_t total_bytes = requested_bytes_;
    for (const fs::directory_entry& file : fs::directory_iterator(directories_.cache_directory)) {
        if (parse_hex_key(file.path().filename().string()) && file.is_regular_file()) {
            total_bytes +=
                std::get<1>(cached_files.emplace_back(file.last_write_time(), file.file_size(), file.path()));
        }
    }
    std::ranges::sort(cached_files);
    for (const auto& [last_used_time, size, path] : cached_files) {
        if (total_bytes > MAX_CACHE_BYTES && fs::remove(path)) {
            total_bytes -= size;
        }
    }
}

void Download::receive_chunk(ByteView chunk) {
    BitReader::require_valid(!chunk.empty() && chunk.size() <= requested_bytes_ - received_bytes_,
                             "a download chunk is empty or exceeds the requested size");
    received_bytes_ += chunk.size();
    receive_buffer_.append(chunk.begin(), chunk.end());
    for (; !pending_entries_.empty() && receive_buffer_.size() >= pending_entries_.front().size;
         pending_entries_.pop_front()) {
        const auto& [name, size, hash] = pending_entries_.front();
        const std::string_view bytes = std::string_view(receive_buffer_).substr(0, size);
        BitReader::require_valid(compute_digest(to_byte_view(bytes)) == hash,
                                 "a file's hash does not match the manifest");
        require_valid_asset(name, bytes);
        replace_file(directories_.cache_directory / to_hex(hash), bytes);
        receive_buffer_.erase(0, size);
    }
}

} // namespace bk
