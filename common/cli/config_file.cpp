#include "common/cli/config_file.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <toml++/toml.h>

namespace bk {

namespace {

constexpr std::uintmax_t MAX_CONFIG_BYTES = 16'384;

toml::table parse_config_table(const std::string& path) {
    std::error_code size_error;
    if (const std::uintmax_t size = std::filesystem::file_size(path, size_error);
        size_error || size > MAX_CONFIG_BYTES) {
        throw std::invalid_argument(
            fmt::format("Cannot read {}: {}", path, size_error ? size_error.message() : "the file exceeds 16 KiB"));
    }
    try {
        return toml::parse_file(path);
    } catch (const toml::parse_error& error) {
        throw std::invalid_argument(fmt::format("{}:{}: invalid TOML (strings must be quoted): {}", path,
                                                error.source().begin.line, error.description()));
    }
}

void add_values(const toml::node& node, ConfigEntry& entry) {
    if (node.is_string()) {
        entry.values.push_back(node.as_string()->get());
    } else if (node.is_integer()) {
        entry.values.push_back(std::to_string(node.as_integer()->get()));
    } else if (node.is_array()) {
        for (const toml::node& item : *node.as_array()) {
            add_values(item, entry);
        }
    } else {
        throw std::invalid_argument(
            fmt::format("{}: '{}' must be a string or an integer", entry.source_location, entry.key));
    }
}

} // namespace

std::vector<ConfigEntry> read_config_file(const std::string& path, std::span<const std::string> keys) {
    std::vector<ConfigEntry> entries;
    const toml::table table = parse_config_table(path);
    for (const auto& [key, node] : table) {
        ConfigEntry entry{std::string(key.str()), {}, fmt::format("{}:{}", path, node.source().begin.line)};
        std::ranges::replace(entry.key, '_', '-');
        if (std::ranges::count(keys, entry.key) == 0) {
            throw std::invalid_argument(fmt::format(
                "{}: unknown key '{}'; did you mean '{}'?", entry.source_location, key.str(),
                find_nearest_name(entry.key == "password" ? "password-file" : entry.key, keys).value_or("")));
        }
        if (std::ranges::count(entries, entry.key, &ConfigEntry::key) > 0) {
            throw std::invalid_argument(fmt::format("{}: '{}' is set twice", entry.source_location, entry.key));
        }
        add_values(node, entry);
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace bk
