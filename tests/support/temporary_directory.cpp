#include "tests/support/temporary_directory.hpp"

#include "common/os/directories.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace bk {

TemporaryDirectory::TemporaryDirectory() : path_(create_temporary_directory()) {}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryDirectory::write_file(const std::filesystem::path& name, std::string_view text) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return path_ / name;
}

std::string read_file_or_empty(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

} // namespace bk
