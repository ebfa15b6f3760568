#include "common/vfs/data_files.hpp"

#include "common/vfs/data_layer.hpp"

#include <fmt/core.h>
#include <fstream>
#include <ranges>

namespace bk {

namespace fs = std::filesystem;

namespace {

std::string describe_size_limit(std::size_t max_bytes) {
    return fmt::format("is larger than the limit of {} KiB", max_bytes / 1024);
}

} // namespace

DataFiles::DataFiles(const std::vector<fs::path>& sources) {
    for (const fs::path& source : sources) {
        layers_.push_back(std::make_shared<const DataLayer>(DataLayer::scan_source(source, !layers_.empty())));
    }
}

DataFiles DataFiles::rescan_sources() const {
    DataFiles files = *this;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const DataLayer& layer = *layers_[index];
        std::error_code ignored;
        if (layer.archived_contents.empty() || fs::last_write_time(layer.source, ignored) != layer.archive_write_time) {
            files.layers_[index] = std::make_shared<const DataLayer>(DataLayer::scan_source(layer.source, index > 0));
        }
    }
    return files;
}

DataFiles DataFiles::copy_with_assets(const std::vector<AssetFile>& assets) const {
    if (assets.empty()) {
        return *this;
    }
    DataLayer layer{.root = "<memory>"};
    for (const auto& [name, bytes] : assets) {
        const fs::path path = (layer.root / name).lexically_normal();
        layer.files[name] = path;
        layer.archived_contents[path] = bytes;
    }
    DataFiles files = *this;
    files.layers_.push_back(std::make_shared<const DataLayer>(std::move(layer)));
    return files;
}

std::optional<fs::path> DataFiles::find_file(const fs::path& name) const {
    if (const auto overlay_entry = overlay_.find(name.generic_string()); overlay_entry != overlay_.end()) {
        return overlay_entry->second;
    }
    const std::string normalized = normalize_data_name(name);
    for (const std::shared_ptr<const DataLayer>& layer : layers_ | std::views::reverse) {
        if (const auto file = layer->files.find(normalized); file != layer->files.end()) {
            return file->second;
        }
        // A definition may name a level outside its mod, which the index does not cover.
        if (std::error_code ignored; fs::is_regular_file(layer->root / name, ignored)) {
            return layer->root / name;
        }
    }
    return std::nullopt;
}

std::vector<DataFiles::Entry> DataFiles::list_all_layers(std::string_view subdirectory,
                                                         std::string_view extension) const {
    const std::string prefix = std::string(subdirectory) + "/";
    std::vector<Entry> entries;
    for (int layer = 0; layer <= std::ssize(layers_); ++layer) {
        for (const auto& [name, path] : layer < std::ssize(layers_) ? layers_[layer]->files : overlay_) {
            if (name.starts_with(prefix) && name.ends_with(extension)) {
                entries.push_back({name, path, layer});
            }
        }
    }
    return entries;
}

std::vector<DataFiles::Entry> DataFiles::list_files(std::string_view subdirectory, std::string_view extension) const {
    std::map<std::string, Entry> by_name;
    for (const Entry& entry : list_all_layers(subdirectory, extension)) {
        by_name[entry.name] = entry;
    }
    const auto entries = by_name | std::views::values;
    return {entries.begin(), entries.end()};
}

const std::string* DataFiles::find_archived_contents(const fs::path& path) const {
    for (const std::shared_ptr<const DataLayer>& layer : layers_) {
        if (const auto file = layer->archived_contents.find(path.lexically_normal());
            file != layer->archived_contents.end()) {
            return &file->second;
        }
    }
    return nullptr;
}

bool DataFiles::has_file(const fs::path& path) const {
    std::error_code ignored;
    return find_archived_contents(path) != nullptr || fs::exists(path, ignored);
}

std::optional<std::string> DataFiles::read_file(const fs::path& path, std::size_t max_bytes,
                                                Diagnostics& diagnostics) const {
    const std::string* contents = find_archived_contents(path);
    if (contents == nullptr) {
        return bk::read_file(path, max_bytes, diagnostics);
    }
    if (contents->size() > max_bytes) {
        diagnostics.add_error({path.string()}, describe_size_limit(max_bytes));
        return std::nullopt;
    }
    return *contents;
}

std::optional<std::string> read_file(const fs::path& path, std::size_t max_bytes, Diagnostics& diagnostics) {
    const auto report_read_error = [&](std::string reason) {
        diagnostics.add_error({path.string()}, std::move(reason));
        return std::nullopt;
    };
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        return report_read_error("cannot be read: " + error.message());
    }
    if (size > max_bytes) {
        return report_read_error(describe_size_limit(max_bytes));
    }
    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
        return report_read_error("cannot be read: " + std::generic_category().message(errno));
    }
    return text;
}

} // namespace bk
