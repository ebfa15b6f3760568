#pragma once

#include <map>
#include <string>
#include <string_view>

namespace bk {

constexpr std::size_t MAX_ZIP_BYTES = std::size_t{128} << 20; ///< Both compressed and expanded.
constexpr std::size_t MAX_ZIP_ENTRIES = 10'000;
constexpr std::size_t MAX_ZIP_PATH_BYTES = 255;

/// Returns the files of a zip archive by relative path. Nothing is written to disk. Throws std::runtime_error if the
/// archive is damaged, encrypted or over a limit, or has a link or a path that leaves it.
std::map<std::string, std::string> extract_zip_archive(std::string_view bytes);

} // namespace bk
