#include "common/vfs/zip_archive.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <memory>
#include <vector>
#include <zip.h>

namespace bk {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive open_archive(std::string_view bytes) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> error_owner(&error, &zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    Archive archive(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr, &zip_discard);
    if (!archive) {
        zip_source_free(source);
        throw std::runtime_error(fmt::format("it is not a valid zip archive ({})", zip_error_strerror(&error)));
    }
    return archive;
}

bool is_symbolic_link(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t UNIX_TYPE_MASK = 0170000;
    constexpr zip_uint32_t UNIX_LINK = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & UNIX_TYPE_MASK) == UNIX_LINK;
}

std::string normalize_entry_path(std::string name) {
    if (name.size() > MAX_ZIP_PATH_BYTES) {
        throw std::runtime_error(fmt::format("a path has {} bytes; the limit is {}", name.size(), MAX_ZIP_PATH_BYTES));
    }
    std::ranges::replace(name, '\\', '/'); // Some Windows archivers write backslashes.
    const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
    if (path.empty() || path.has_root_path() || *path.begin() == "..") {
        throw std::runtime_error(fmt::format("the path '{}' is outside the archive", name));
    }
    return path.generic_string();
}

std::string read_entry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                                  &zip_fclose);
    if (!file) {
        throw std::runtime_error(fmt::format("'{}' cannot be read ({})", entry.name, zip_strerror(archive)));
    }
    std::string contents(entry.size, '\0');
    char extra = 0;
    // libzip checks the CRC only when a read reaches the end of the entry.
    if (zip_fread(file.get(), contents.data(), contents.size()) != std::ssize(contents) ||
        zip_fread(file.get(), &extra, 1) != 0) {
        throw std::runtime_error(fmt::format("'{}' is damaged: its size or CRC is wrong", entry.name));
    }
    return contents;
}

} // namespace

std::map<std::string, std::string> extract_zip_archive(std::string_view bytes) {
    const Archive archive = open_archive(bytes);
    const auto entry_count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
    if (entry_count > MAX_ZIP_ENTRIES) {
        throw std::runtime_error(fmt::format("it has {} entries; the limit is {}", entry_count, MAX_ZIP_ENTRIES));
    }
    std::vector<zip_stat_t> entries(entry_count);
    std::size_t remaining_bytes = MAX_ZIP_BYTES;
    for (zip_uint64_t index = 0; index < entry_count; ++index) {
        if (zip_stat_index(archive.get(), index, 0, &entries[index]) != 0) {
            throw std::runtime_error(fmt::format("entry {} cannot be read ({})", index, zip_strerror(archive.get())));
        }
        if (entries[index].size > remaining_bytes) {
            throw std::runtime_error(fmt::format("it expands to more than the limit of {} MiB", MAX_ZIP_BYTES >> 20));
        }
        remaining_bytes -= entries[index].size;
    }
    std::map<std::string, std::string> files;
    for (const zip_stat_t& entry : entries) {
        const std::string path = normalize_entry_path(entry.name);
        if (is_symbolic_link(archive.get(), entry.index)) {
            throw std::runtime_error(fmt::format("'{}' is a symbolic link; archive the file itself", path));
        }
        if (!path.ends_with('/') && !files.emplace(path, read_entry(archive.get(), entry)).second) {
            throw std::runtime_error(fmt::format("it has two entries named '{}'", path));
        }
    }
    return files;
}

} // namespace bk
