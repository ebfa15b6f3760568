#pragma once

#include "common/content/game_data.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

// The subcommands of brinekeep-server for replays and recordings. Each returns false if it could use only part of its
// input, and throws as `CommandLine::run_program` expects.

bool verify_replay(const GameData& data, const std::filesystem::path& replay, bool as_json);
/// An existing `output_path` is preserved as a .bak file.
bool export_replay_file(const GameData& data, const DataFiles& files, const std::filesystem::path& replay,
                        const std::filesystem::path& output_path);
bool inspect_recording(const std::filesystem::path& recording, bool as_json);

} // namespace bk
