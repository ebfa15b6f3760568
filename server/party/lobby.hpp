#pragma once

#include "server/party/party_context.hpp"
#include "server/party/player_slot_table.hpp"
#include "server/save/save_store.hpp"

namespace bk {

/// The settings that a party's players choose, before the run and during it.
class Lobby {
public:
    enum class Phase : std::uint8_t {
        Open,
        Starting, ///< Waiting for the first floor to be generated.
        Closed
    };

    /// For a new party.
    Lobby(const PartyContext& context, RunMetadata metadata, std::uint64_t seed, std::uint8_t difficulty);
    /// For a saved run. The lobby is already closed.
    Lobby(const PartyContext& context, RunMetadata metadata, std::uint8_t difficulty);

    /// Returns false, and changes nothing, if the member in `slot` may not issue `command` now.
    bool apply_command(const LobbyCommand& command, PlayerSlot slot, PlayerSlotTable& slot_table);
    Roster make_roster(const PlayerSlotTable& slot_table) const;

    /// Excludes the members and the run's progress.
    const RunMetadata& get_metadata() const { return metadata_; }
    std::uint64_t get_seed() const { return seed_; }
    std::uint8_t get_difficulty() const { return difficulty_; }

    Phase phase = Phase::Open;

private:
    void set_run_config(RunConfig::Mode mode, std::uint64_t seed);

    const PartyContext& context_;
    RunMetadata metadata_;
    std::uint64_t seed_ = 0;
    std::uint8_t difficulty_;
};

} // namespace bk
