#include "server/party/player_slot_table.hpp"

#include "common/core/text.hpp"

#include <fmt/format.h>
#include <set>

namespace bk {

namespace {

bool is_connected(const Member& member) {
    return member.link != nullptr;
}

bool is_replaceable(const Member& member, std::size_t slot, std::span<const Player> players) {
    const bool has_progress =
        member.key && slot < players.size() && players[slot].stats.score + players[slot].stats.damage_dealt > 0;
    return !member.is_present() && !has_progress;
}

} // namespace

bool PlayerConnectionState::is_unresponsive() const {
    constexpr int MAX_UNACKNOWLEDGED_SNAPSHOTS = 37; // 1.25 s.
    return inputs.has_input_timed_out() ||
           (replication.unacknowledged_snapshot_count > MAX_UNACKNOWLEDGED_SNAPSHOTS && !inputs.is_loading());
}

int PlayerSlotTable::count_connected_players() const {
    return static_cast<int>(std::ranges::count_if(members, is_connected));
}

int PlayerSlotTable::count_occupied_slots(Time now, const PublicKey& excluded_key) const {
    return static_cast<int>(std::ranges::count_if(
        members, [&](const Member& member) { return member.key != excluded_key && member.has_slot(now); }));
}

int PlayerSlotTable::count_reserved_slots(std::uint32_t host, Time now) const {
    return static_cast<int>(std::ranges::count_if(members, [&](const Member& member) {
        return !member.link && member.reserved_until > now && member.host == host;
    }));
}

Time PlayerSlotTable::get_last_leave_time() const {
    return members.empty() ? Time{} : std::ranges::max_element(members, {}, &Member::leave_time)->leave_time;
}

std::optional<PlayerSlot> PlayerSlotTable::find_slot(const PublicKey& key) const {
    const auto member = std::ranges::find(members, key, &Member::key);
    return member == members.end() ? std::nullopt : std::optional(static_cast<PlayerSlot>(member - members.begin()));
}

PlayerSlot PlayerSlotTable::get_leader_slot() const {
    return static_cast<PlayerSlot>(std::ranges::find_if(members, is_connected) - members.begin());
}

bool PlayerSlotTable::can_add_member(std::span<const Player> players) const {
    return members.size() < MAX_PLAYER_SLOTS ||
           std::ranges::any_of(
               members,
               [&](const Member& member) { return is_replaceable(member, &member - members.data(), players); });
}

PlayerSlot PlayerSlotTable::allocate_slot(std::span<const Player> players) {
    const auto vacated =
        std::ranges::find_if(members, [](const Member& member) { return !member.key && !member.companion; });
    if (vacated != members.end()) {
        return static_cast<PlayerSlot>(vacated - members.begin());
    }
    if (members.size() < MAX_PLAYER_SLOTS) {
        members.emplace_back();
        return static_cast<PlayerSlot>(members.size() - 1);
    }
    const auto evicted =
        std::ranges::min_element(members, {}, [&, last_leave_time = get_last_leave_time()](const Member& member) {
            return std::tuple(!is_replaceable(member, &member - members.data(), players),
                              member.reserved_until > last_leave_time, member.leave_time);
        });
    return static_cast<PlayerSlot>(evicted - members.begin());
}

PlayerSlot PlayerSlotTable::add_member(Member member, std::span<const Player> players) {
    std::array<int, SHELL_COLOUR_COUNT> colour_weights{};
    for (const Member& other : members) {
        colour_weights[other.colour] += other.is_present() ? MAX_PLAYER_SLOTS : other.key ? 1 : 0;
    }
    member.colour = static_cast<std::uint8_t>(std::ranges::min_element(colour_weights) - colour_weights.begin());
    const PlayerSlot slot = allocate_slot(players);
    members[slot] = std::move(member);
    return slot;
}

std::string PlayerSlotTable::make_unique_name(const std::string& name, std::span<const std::string> other_names) const {
    std::set<std::string> skeletons;
    for (const std::string& other_name : other_names) {
        skeletons.insert(get_confusable_skeleton(other_name));
    }
    for (const Member& member : members) {
        if (member.key || member.companion) {
            skeletons.insert(get_confusable_skeleton(member.name));
        }
    }
    std::string candidate = name;
    for (int number = 2; skeletons.contains(get_confusable_skeleton(candidate)); ++number) {
        candidate = fmt::format("{} {}", name, number);
    }
    return candidate;
}

} // namespace bk
