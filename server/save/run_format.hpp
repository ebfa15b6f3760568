#pragma once

#include "common/content/game_data.hpp"
#include "server/save/save_store.hpp"

namespace bk {

// A saved run is JSON that refers to content by name, so that it survives changed definitions. It stores persistent
// state, including the current floor, and omits projectiles, area attacks, statuses, surfaces, summoned monsters and AI
// state.

/// Increment on any change that an older release would misread, and continue to read the earlier formats. Format 2 adds
/// "level", "outcome" and weapons, and is compressed in the database.
constexpr int RUN_FORMAT = 2;

std::string write_run_metadata(const RunMetadata& metadata);

std::string write_run(const SavedRun& run, const GameData& data);

// These throw std::exception, naming the cause.
RunMetadata read_run_metadata(const std::string& text);
SavedRun read_run(RunMetadata metadata, const std::string& text, const GameData& data,
                  FloorPolicy policy = FloorPolicy::KeepSaved);

} // namespace bk
