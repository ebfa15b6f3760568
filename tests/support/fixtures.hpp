#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace bk {

/// Returns the path of a file that release 0.1.0 wrote. It must only be read.
std::filesystem::path get_fixture_path(const std::filesystem::path& name);

/// Copies a file or directory that release 0.1.0 wrote into `directory`, and returns the copy's path.
std::filesystem::path copy_fixture(const std::filesystem::path& name, const std::filesystem::path& directory);

/// Returns the bytes of a zip archive that contains `files`, a map from path to contents.
std::string create_zip_archive(const std::map<std::string, std::string>& files);

} // namespace bk
