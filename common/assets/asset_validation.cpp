#include "common/assets/asset_validation.hpp"

#include "common/assets/sprite_sheets.hpp"
#include "common/assets/vorbis.hpp"
#include "common/core/text.hpp"

#include <fmt/format.h>
#include <zlib.h>

namespace bk {
namespace {

std::uint32_t read_big_endian_u32(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(0, 4)) {
        value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
}

/// The image library inflates all of a PNG's data, regardless of the declared `size`.
bool is_inflated_size_valid(std::string_view png, Cell size) {
    constexpr std::size_t CHUNK_OVERHEAD = 12; // A chunk's length, type and checksum.
    std::string compressed;
    for (png.remove_prefix(8); png.size() >= CHUNK_OVERHEAD;
         png.remove_prefix(std::min(CHUNK_OVERHEAD + read_big_endian_u32(png), png.size()))) {
        if (png.substr(4, 4) == "CgBI") {
            return false; // This chunk makes the library inflate the same bytes differently.
        }
        compressed += png.substr(4, 4) == "IDAT" ? png.substr(8, read_big_endian_u32(png)) : "";
    }
    uLongf buffer_size = (size.x * 8UL + 8) * (size.y + 8);
    std::vector<Bytef> decompressed(buffer_size);
    return uncompress(decompressed.data(), &buffer_size, reinterpret_cast<const Bytef*>(compressed.data()),
                      compressed.size()) == Z_OK;
}

/// Returns the reason that the client cannot play the file, or nullopt. Adds a sound's samples to `total_samples`.
std::optional<std::string> find_audio_error(std::string_view name, std::string_view bytes,
                                            std::int64_t& total_samples) {
    try {
        const VorbisInfo info = read_vorbis_info(bytes);
        if (name.starts_with("music/")) {
            return std::nullopt; // It is streamed, so its length is not limited.
        }
        if (info.seconds > MAX_SOUND_SECONDS) {
            return fmt::format("this sound lasts {:.1f} s; the limit is {} s", info.seconds, MAX_SOUND_SECONDS);
        }
        total_samples += info.sample_count;
        if (total_samples > MAX_MOD_SOUND_SAMPLES) {
            return fmt::format("with this file, the mods' sounds exceed the limit of {} million samples",
                               MAX_MOD_SOUND_SAMPLES / 1'000'000);
        }
        verify_vorbis_samples(bytes);
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace

std::optional<Cell> read_png_size(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG\r\n\x1a\n") || bytes.substr(12, 4) != "IHDR") {
        return std::nullopt;
    }
    return Cell{static_cast<int>(read_big_endian_u32(bytes.substr(16))),
                static_cast<int>(read_big_endian_u32(bytes.substr(20)))};
}

std::optional<std::string> AssetValidator::validate_file(std::string_view name, std::string_view bytes) {
    total_bytes_ += bytes.size();
    if (++file_count_ > AssetFile::MAX_COUNT || total_bytes_ > AssetFile::MAX_TOTAL_BYTES) {
        return fmt::format("mods may have at most {} images and sounds, totalling {} MiB", AssetFile::MAX_COUNT,
                           AssetFile::MAX_TOTAL_BYTES >> 20);
    }
    if (!is_valid_asset_name(name)) {
        return "its name is too long, hidden or unprintable";
    }
    if (name.ends_with(".ogg")) {
        return bytes.starts_with("OggS") ? std::nullopt : std::optional<std::string>("this is not an Ogg file");
    }
    const std::optional<Cell> size = read_png_size(bytes);
    if (!size) {
        return "this is not a PNG";
    }
    if (!CellRect{{1, 1}, {MAX_SPRITE_SHEET_SIDE, MAX_SPRITE_SHEET_SIDE}}.contains(*size)) {
        return fmt::format("art may be at most {0}x{0} pixels", MAX_SPRITE_SHEET_SIDE);
    }
    total_pixels_ += size->x * size->y;
    if (total_pixels_ > AssetFile::MAX_TOTAL_PIXELS) {
        return fmt::format("mods may have at most {} million pixels of art", AssetFile::MAX_TOTAL_PIXELS / 1'000'000);
    }
    return is_inflated_size_valid(bytes, *size) ? std::nullopt : std::optional<std::string>("this PNG is damaged");
}

std::vector<AssetFile> read_mod_assets(const DataFiles& files, Diagnostics& diagnostics) {
    std::vector<AssetFile> assets;
    AssetValidator validator;
    std::int64_t total_samples = 0;
    for (const auto& [directory, extension] : ASSET_DIRECTORIES) {
        for (const DataFiles::Entry& entry : files.list_files(directory, extension)) {
            std::optional<std::string> bytes =
                entry.layer > 0 ? files.read_file(entry.path, AssetFile::MAX_BYTES, diagnostics) : std::nullopt;
            if (!bytes) {
                continue;
            }
            std::optional<std::string> error = validator.validate_file(entry.name, *bytes);
            if (!error && extension == ".ogg") {
                error = find_audio_error(entry.name, *bytes, total_samples);
            }
            if (error) {
                diagnostics.add_error({entry.path.string()}, *error);
            } else {
                assets.push_back({entry.name, std::move(*bytes)});
            }
        }
    }
    return assets;
}

} // namespace bk
