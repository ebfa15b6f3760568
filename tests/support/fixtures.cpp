#include "tests/support/fixtures.hpp"

#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"

#include <zip.h>

namespace bk {

namespace fs = std::filesystem;

fs::path get_fixture_path(const fs::path& name) {
    return get_source_directory() / "tests/fixtures/release-0.1.0" / name;
}

fs::path copy_fixture(const fs::path& name, const fs::path& directory) {
    fs::path copy = directory / name.filename();
    fs::copy(get_fixture_path(name), copy, fs::copy_options::recursive);
    return copy;
}

std::string create_zip_archive(const std::map<std::string, std::string>& files) {
    const TemporaryDirectory directory;
    const fs::path path = directory.get_path() / "archive.zip";
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, contents] : files) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, contents.data(), contents.size(), 0), 0);
    }
    zip_close(archive);
    return read_file_or_empty(path);
}

} // namespace bk
