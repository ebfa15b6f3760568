#pragma once

#include "common/content/asset_file.hpp"
#include "common/core/grid.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

constexpr int MAX_SOUND_SECONDS = 30;
/// The client decodes every sound into memory. Its budget is this for mods, plus an allowance for built-in sounds.
constexpr std::int64_t MAX_MOD_SOUND_SAMPLES = 60'000'000;

constexpr auto MUSIC_TRACK_NAMES =
    std::to_array<std::string_view>({"title", "explore", "explore_fight", "boss", "ending"});
/// The sounds that the client plays for events that no definition names.
constexpr auto BUILT_IN_SOUND_NAMES = std::to_array<std::string_view>(
    {"blocked", "chat",        "checkpoint", "closed",      "coin",     "deflected", "healed", "lantern",
     "locked",  "menu_choose", "menu_move",  "monster_hit", "opened",   "pack_full", "ping",   "player_hit",
     "revived", "step",        "took",       "triggered",   "unlocked", "wipe"});

/// Enforces the asset limits, which are the same on the sending server and the receiving client.
class AssetValidator {
public:
    /// Adds the file to the running totals. Returns an error message if it is invalid or exceeds a limit, otherwise
    /// nullopt.
    std::optional<std::string> validate_file(std::string_view name, std::string_view bytes);

private:
    std::size_t file_count_ = 0;
    std::size_t total_bytes_ = 0;
    std::int64_t total_pixels_ = 0;
};

/// Reads only the first 24 bytes, so that the server needs no image library. Returns nullopt if `bytes` is not a PNG.
std::optional<Cell> read_png_size(std::string_view bytes);

/// Returns the assets of all mods, sorted by name.
std::vector<AssetFile> read_mod_assets(const DataFiles& files, Diagnostics& diagnostics);

} // namespace bk
