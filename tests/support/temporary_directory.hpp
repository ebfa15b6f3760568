#pragma once

#include <filesystem>
#include <string>

namespace bk {

/// A new, empty directory that the destructor deletes recursively.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

    const std::filesystem::path& get_path() const { return path_; }
    /// Writes `text` to the file `name`, creating its parent directories, and returns the file's path.
    std::filesystem::path write_file(const std::filesystem::path& name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

/// Returns the contents of the file at `path`, or an empty string if it does not exist.
std::string read_file_or_empty(const std::filesystem::path& path);

} // namespace bk
