#pragma once

#include "common/os/file_descriptor.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace bk {

/// A small file that only its owner can read, locked by one process at a time.
class PrivateFile {
public:
    /// Creates `path` if it is missing. Returns nullopt if it is already locked. Throws std::system_error if it cannot
    /// be opened.
    static std::optional<PrivateFile> try_lock_file(const std::filesystem::path& path);

    /// Returns at most the first 4 KiB of the file.
    std::string read_text() const;
    /// The file must be empty. Flushes `text` to disk before returning.
    void write_text(const std::string& text) const;

private:
    explicit PrivateFile(FileDescriptor descriptor) : descriptor_(std::move(descriptor)) {}

    FileDescriptor descriptor_;
};

constexpr auto OWNER_ONLY = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
constexpr auto READABLE_BY_ALL = OWNER_ONLY | std::filesystem::perms::group_read | std::filesystem::perms::others_read;

/// Atomically replaces the contents of `path` with `bytes`. An existing file keeps its permissions, and a symbolic link
/// is followed. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  std::filesystem::perms new_file_permissions = OWNER_ONLY);

/// Renames `from` to `to`, replacing it, and flushes both the file and its directory to disk. Throws std::system_error.
void rename_file_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Copies `from` to the new file `to` and flushes it to disk. Throws std::system_error, leaving no partial copy.
void copy_file_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns `path` if it does not exist, and otherwise the first unused one of STEM-2.EXTENSION, STEM-3.EXTENSION, ...
std::filesystem::path find_unused_path(const std::filesystem::path& path);

/// If `path` is a regular file, copies it to an unused PATH.bak and returns that path. Throws std::system_error.
std::optional<std::filesystem::path> preserve_existing_file(const std::filesystem::path& path);

} // namespace bk
