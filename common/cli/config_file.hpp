#pragma once

#include <span>
#include <string>
#include <vector>

namespace bk {

/// One key of a config file, with its values as they would be typed on the command line.
struct ConfigEntry {
    std::string key;
    std::vector<std::string> values;
    std::string source_location; ///< Formatted as FILE:LINE.
};

/// Reads the TOML file at `path`. Each key must be in `keys`; _ is read as -. Throws std::invalid_argument, naming the
/// line.
std::vector<ConfigEntry> read_config_file(const std::string& path, std::span<const std::string> keys);

} // namespace bk
