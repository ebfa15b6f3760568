#include "server/party/lobby.hpp"

namespace bk {

Lobby::Lobby(const PartyContext& context, RunMetadata metadata, std::uint64_t seed, std::uint8_t difficulty)
    : context_(context), metadata_(std::move(metadata)), seed_(seed), difficulty_(difficulty) {
    set_run_config(context.settings.mode, 0);
}

Lobby::Lobby(const PartyContext& context, RunMetadata metadata, std::uint8_t difficulty)
    : phase(Phase::Closed), context_(context), metadata_(std::move(metadata)), difficulty_(difficulty) {}

bool Lobby::apply_command(const LobbyCommand& command, PlayerSlot slot, PlayerSlotTable& slot_table) {
    using Kind = LobbyCommand::Kind;
    const auto [is_leader_only, is_lobby_only] = LobbyCommand::get_permission(command.kind);
    // The run's settings are fixed once its first floor has been requested. A player's own are not.
    const Phase last_phase = !is_lobby_only ? Phase::Closed : is_leader_only ? Phase::Open : Phase::Starting;
    if (phase > last_phase || (is_leader_only && slot != slot_table.get_leader_slot())) {
        return false;
    }
    const Rules& rules = context_.data.content.rules;
    const auto [kind, value] = command;
    if (kind == Kind::Shell && value < rules.shells.size()) {
        slot_table.members[slot].shell = rules.shells[value];
    } else if (kind == Kind::Colour && value < SHELL_COLOUR_COUNT) {
        slot_table.members[slot].colour = static_cast<std::uint8_t>(value);
    } else if (kind == Kind::Companions) {
        metadata_.companion_count = static_cast<int>(std::min<std::uint64_t>(value, context_.settings.party_size - 1));
    } else if (kind == Kind::Open) {
        metadata_.is_open = value != 0;
    } else if (kind == Kind::Spectators) {
        metadata_.is_spectating_allowed = value != 0;
    } else if (kind == Kind::Difficulty && value < rules.difficulties.size()) {
        difficulty_ = static_cast<std::uint8_t>(value);
    } else if (kind == Kind::Mode && value < RunConfig::get_mode_names().size()) {
        set_run_config(static_cast<RunConfig::Mode>(value), 0);
    } else if (kind == Kind::Seed) {
        set_run_config(metadata_.run_config.mode, value);
    } else if (kind == Kind::Begin) {
        phase = Phase::Starting;
    }
    return true;
}

/// A `seed` of 0 selects the party's default seed.
void Lobby::set_run_config(RunConfig::Mode mode, std::uint64_t seed) {
    if (mode == RunConfig::Mode::Campaign || !context_.data.has_descent()) {
        metadata_.run_config = {};
    } else {
        metadata_.run_config = mode == RunConfig::Mode::Daily ? RunConfig::create_daily_config(context_.get_unix_time())
                                                              : RunConfig{mode, seed != 0 ? seed : seed_, seed != 0};
    }
}

Roster Lobby::make_roster(const PlayerSlotTable& slot_table) const {
    Roster roster{.run = metadata_.id,
                  .invite_code = metadata_.code,
                  .is_open = metadata_.is_open,
                  .is_in_lobby = phase != Phase::Closed,
                  .leader = slot_table.get_leader_slot(),
                  .difficulty = difficulty_,
                  .companion_count = static_cast<std::uint8_t>(metadata_.companion_count),
                  .max_size = static_cast<std::uint8_t>(context_.settings.party_size),
                  .run_config = metadata_.run_config,
                  .has_descent = context_.data.has_descent()};
    for (std::size_t slot = 0; slot < slot_table.members.size(); ++slot) {
        if (const Member& member = slot_table.members[slot]; member.is_present()) {
            roster.entries.push_back(
                {static_cast<PlayerSlot>(slot), member.name, member.companion != nullptr, member.shell, member.colour});
        }
    }
    return roster;
}

} // namespace bk
