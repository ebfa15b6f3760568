#pragma once

#include "common/content/game_data.hpp"
#include "server/save/save_store.hpp"

#include <nlohmann/json_fwd.hpp>

namespace bk {

/// The floor on which a saved run resumes.
struct SelectedFloor {
    std::uint32_t index = 0;
    std::shared_ptr<const Level> generated_floor; ///< Null for a campaign floor.
    bool is_as_saved = false;                     ///< Otherwise the party restarts it with the save's "carried_in".
};

/// Also adjusts `saved`, a run's JSON, so that reading it again with FloorPolicy::Replay selects the same floor and
/// produces the same state. Throws std::exception if there is no playable floor.
SelectedFloor select_floor(nlohmann::json& saved, const RunMetadata& metadata, const GameData& data,
                           FloorPolicy policy);

} // namespace bk
