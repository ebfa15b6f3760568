#include "common/vfs/data_layer.hpp"

#include "common/core/text.hpp"
#include "common/vfs/data_files.hpp"
#include "common/vfs/zip_archive.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t MAX_DIRECTORY_ENTRIES = 100'000;

/// Includes the metadata that archivers and file managers add, and the "..data" links of a Kubernetes volume.
bool is_hidden(const fs::path& relative_path) {
    return std::ranges::any_of(relative_path, [](const fs::path& component) {
        const std::string name = to_lowercase(component.string());
        return name.starts_with('.') || name == "__macosx" || name == "thumbs.db" || name == "desktop.ini";
    });
}

/// Lists the files below a directory, by relative path.
struct DirectoryScanner {
    const fs::path& source;
    Diagnostics& diagnostics;
    std::vector<fs::path> files{};
    std::set<fs::path> ancestors{}; ///< Canonical, to detect a cycle of links.
    std::size_t entry_count = 0;

    void scan_directory(const fs::path& directory) {
        std::error_code error;
        const fs::path canonical = fs::canonical(source / directory, error);
        if (!ancestors.insert(canonical).second) {
            return;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(source / directory, error)) {
            if (++entry_count > MAX_DIRECTORY_ENTRIES) {
                throw std::runtime_error(fmt::format("it has more than {} files", MAX_DIRECTORY_ENTRIES));
            }
            if (!is_hidden(entry.path().filename())) {
                add_entry(entry, directory / entry.path().filename());
            }
        }
        if (error) {
            report_unreadable_file(directory, "cannot be read: " + error.message());
        }
        ancestors.erase(canonical);
    }

    void add_entry(const fs::directory_entry& entry, const fs::path& relative_path) {
        std::error_code error;
        if (entry.is_directory(error)) {
            scan_directory(relative_path);
        } else if (error) {
            report_unreadable_file(relative_path, "this link cannot be followed: " + error.message());
        } else {
            files.push_back(relative_path);
        }
    }

    /// Reports only the root and content directories. A volume's lost+found, for example, is unreadable but has no
    /// content.
    void report_unreadable_file(const fs::path& relative_path, const std::string& message) const {
        const auto is_content = [](const fs::path& part) { return find_content_directory(part.string()) != nullptr; };
        if (relative_path.empty() || std::ranges::any_of(relative_path, is_content)) {
            diagnostics.add_error({(source / relative_path).string()}, message);
        }
    }
};

std::vector<fs::path> list_directory(DataLayer& layer) {
    DirectoryScanner scanner{layer.source, layer.diagnostics};
    scanner.scan_directory({});
    return std::move(scanner.files);
}

std::vector<fs::path> load_archive(DataLayer& layer) {
    layer.archive_write_time = fs::last_write_time(layer.source);
    std::vector<fs::path> files;
    if (const std::optional<std::string> bytes = read_file(layer.source, MAX_ZIP_BYTES, layer.diagnostics)) {
        for (auto& [name, contents] : extract_zip_archive(*bytes)) {
            if (!is_hidden(name)) {
                files.emplace_back(name);
                layer.archived_contents[(layer.source / name).lexically_normal()] = std::move(contents);
            }
        }
    }
    return files;
}

/// Returns the outermost directory whose content directories hold a file to load. Throws std::runtime_error if there
/// are several.
fs::path find_mod_root(const std::vector<fs::path>& files) {
    std::map<std::ptrdiff_t, std::set<std::string>> roots_by_depth;
    for (const fs::path& file : files) {
        const auto loads_file = [&](const fs::path& component) {
            const ContentDirectory* directory = find_content_directory(component.string());
            return directory != nullptr && to_lowercase(file.extension().string()) == directory->extension;
        };
        fs::path root;
        for (auto component = file.begin(); std::next(component) != file.end(); root /= *component++) {
            // In music/music/boss.ogg, the first component is the mod's name.
            if (loads_file(*component) && !loads_file(*std::next(component))) {
                roots_by_depth[std::distance(root.begin(), root.end())].insert(root.generic_string());
                break;
            }
        }
    }
    if (roots_by_depth.empty()) {
        return {};
    }
    const std::set<std::string>& roots = roots_by_depth.begin()->second;
    if (roots.size() > 1) {
        throw std::runtime_error(
            fmt::format("it contains several mods ({}); give each its own --mod", fmt::join(roots, ", ")));
    }
    return *roots.begin();
}

void index_files(DataLayer& layer, const std::vector<fs::path>& files, const fs::path& root) {
    layer.root = root.empty() ? layer.source : layer.source / root;
    for (const fs::path& file : files) {
        // A file outside the root gets a name that starts with "..", which is reported and never loaded.
        const fs::path path = layer.source / file;
        const auto [entry, is_new] =
            layer.files.emplace(normalize_data_name(root.empty() ? file : file.lexically_relative(root)), path);
        if (!is_new) {
            layer.diagnostics.add_error({path.string()},
                                        fmt::format("its name differs only in case from {}", entry->second.string()));
        }
    }
}

} // namespace

const ContentDirectory* find_content_directory(std::string_view name) {
    const auto found =
        std::ranges::find(CONTENT_DIRECTORIES, to_lowercase(name.substr(0, name.find('/'))), &ContentDirectory::name);
    return found != CONTENT_DIRECTORIES.end() ? &*found : nullptr;
}

std::string normalize_data_name(const fs::path& relative_path) {
    fs::path path = relative_path.lexically_normal();
    std::string name = path.replace_extension(to_lowercase(path.extension().string())).generic_string();
    const ContentDirectory* directory = find_content_directory(name);
    return directory != nullptr ? name.replace(0, directory->name.size(), directory->name) : name;
}

DataLayer DataLayer::scan_source(const fs::path& source, bool is_mod) {
    DataLayer layer{.source = source, .root = source};
    try {
        if (!fs::exists(source)) {
            throw std::runtime_error("there is no such directory or zip file");
        }
        const std::vector<fs::path> files = fs::is_directory(source) ? list_directory(layer) : load_archive(layer);
        index_files(layer, files, is_mod ? find_mod_root(files) : fs::path());
    } catch (const std::runtime_error& error) {
        layer.diagnostics.add_error({source.string()}, error.what());
    }
    return layer;
}

} // namespace bk
