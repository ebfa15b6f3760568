#include "server/procgen/floor_plan.hpp"

namespace bk {
namespace {

using Role = FloorPlan::Role;
using ConnectionType = FloorPlan::ConnectionType;
using Zone = FloorPlan::Zone;

struct FloorPlanner {
    Random& random;
    FloorPlan plan{};
    bool has_failed = false;

    std::size_t pick_random_room() { return random.generate_integer_below(static_cast<int>(plan.rooms.size())); }
    ConnectionType pick_connection_type() {
        return random.sample_probability(0.4_fx) ? ConnectionType::Door : ConnectionType::Open;
    }

    /// Adds rooms clockwise from a corner, so the room at the middle index is the opposite corner.
    void add_room_ring(Cell size) {
        Cell slot;
        for (const Cell step : ORTHOGONAL_STEPS) {
            for (int count = 1; count < (step.x != 0 ? size.x : size.y); ++count) {
                plan.rooms.push_back({slot});
                slot = slot + step;
            }
        }
        const Cell mirror{random.generate_integer_below(2) * 2 - 1, random.generate_integer_below(2) * 2 - 1};
        for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
            plan.rooms[room].slot = {plan.rooms[room].slot.x * mirror.x, plan.rooms[room].slot.y * mirror.y};
            plan.corridors.push_back({room, (room + 1) % plan.rooms.size(), pick_connection_type()});
        }
    }

    std::vector<Cell> find_free_adjacent_slots(std::size_t room) const {
        std::vector<Cell> free_slots;
        for (const Cell step : ORTHOGONAL_STEPS) {
            if (const Cell slot = plan.rooms[room].slot + step;
                std::ranges::count(plan.rooms, slot, &FloorPlan::Room::slot) == 0) {
                free_slots.push_back(slot);
            }
        }
        return free_slots;
    }

    /// Adds a room adjacent to `from` and returns its index.
    std::size_t add_adjacent_room(std::size_t from, Role role, Zone zone, ConnectionType connection_type) {
        const std::vector<Cell> free_slots = find_free_adjacent_slots(from);
        if (free_slots.empty()) {
            has_failed = true;
            return from;
        }
        const std::size_t new_room = plan.rooms.size();
        plan.rooms.push_back({random.pick_element(free_slots), role, zone});
        plan.corridors.push_back(connection_type == ConnectionType::BossDoor
                                     ? FloorPlan::Corridor{new_room, from, connection_type}
                                     : FloorPlan::Corridor{from, new_room, connection_type});
        return new_room;
    }

    std::size_t add_room_chain(std::size_t last_room, int room_count) {
        for (; room_count > 0; --room_count) {
            last_room = add_adjacent_room(last_room, Role::Plain, plan.rooms[last_room].zone, pick_connection_type());
        }
        return last_room;
    }

    void add_wings(std::size_t hub, int depth, bool has_boss) {
        plan.rooms[hub].role = Role::Hub;
        std::size_t locked_room = add_adjacent_room(hub, Role::Plain, Zone::Locked, ConnectionType::Lock);
        const std::size_t key_wing = add_adjacent_room(hub, Role::Plain, Zone::KeyWing, ConnectionType::Open);
        if (has_boss) {
            plan.rooms[locked_room].role = Role::Rest;
            locked_room =
                add_adjacent_room(add_adjacent_room(locked_room, Role::Arena, Zone::Locked, ConnectionType::BossDoor),
                                  Role::Exit, Zone::Locked, ConnectionType::Gate);
        } else {
            locked_room = add_room_chain(locked_room, random.generate_integer_in_range(0, 1));
        }
        plan.rooms[locked_room].role = Role::Exit;
        plan.rooms[add_room_chain(key_wing, random.generate_integer_in_range(0, depth > 3 ? 2 : 1))].role = Role::Key;
    }

    /// Attaches each new room to a random plain room outside the locked zone.
    void add_branches(int branch_count, Role role, ConnectionType connection_type) {
        for (int attempt = 0; branch_count > 0 && attempt < 100; ++attempt) {
            if (const std::size_t room = pick_random_room(); plan.rooms[room].role == Role::Plain &&
                                                             plan.rooms[room].zone != Zone::Locked &&
                                                             !find_free_adjacent_slots(room).empty()) {
                add_adjacent_room(room, role, role == Role::Secret ? Zone::Hidden : plan.rooms[room].zone,
                                  connection_type);
                --branch_count;
            }
        }
        has_failed |= branch_count > 0;
    }

    void add_extra_loops() {
        for (std::size_t from = 0; from < plan.rooms.size(); ++from) {
            for (std::size_t to = 0; to < from; ++to) {
                const auto connects_pair = [&](const FloorPlan::Corridor& corridor) {
                    return std::minmax(corridor.from, corridor.to) == std::minmax(from, to);
                };
                const Zone zone = plan.rooms[from].zone;
                if (zone == plan.rooms[to].zone && zone < Zone::Locked &&
                    std::ranges::count(ORTHOGONAL_STEPS, plan.rooms[from].slot - plan.rooms[to].slot) > 0 &&
                    std::ranges::none_of(plan.corridors, connects_pair) && random.sample_probability(0.6_fx)) {
                    plan.corridors.push_back({from, to, pick_connection_type()});
                }
            }
        }
    }

    /// Darkens one room and those around it, with a larger radius at greater `depth`.
    void mark_dark_rooms(int depth) {
        const auto can_be_dark = [](const FloorPlan::Room& room) {
            return room.role == Role::Plain || room.role == Role::Key;
        };
        std::size_t source = pick_random_room();
        while (!can_be_dark(plan.rooms[source])) {
            source = pick_random_room();
        }
        for (FloorPlan::Room& room : plan.rooms) {
            const Cell offset = room.slot - plan.rooms[source].slot;
            room.is_dark = can_be_dark(room) && std::abs(offset.x) + std::abs(offset.y) <= (depth > 4 ? 2 : 1);
        }
    }
};

} // namespace

std::optional<FloorPlan> plan_floor(Random& random, int depth, bool has_boss) {
    const std::vector<Cell> ring_sizes = depth <= 3 ? std::vector<Cell>{{2, 2}, {3, 2}, {2, 3}}
                                                    : std::vector<Cell>{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}};
    FloorPlanner planner{random};
    planner.add_room_ring(random.pick_element(ring_sizes));
    planner.add_wings(planner.plan.rooms.size() / 2, depth, has_boss);
    planner.plan.rooms[planner.add_room_chain(0, random.generate_integer_in_range(0, 1))].role = Role::Start;
    if (planner.has_failed) {
        return std::nullopt;
    }
    planner.add_branches(random.generate_integer_in_range(0, std::min(1 + depth / 2, 4)), Role::Plain,
                         ConnectionType::Door);
    planner.add_branches(random.generate_integer_in_range(1, 2), Role::Secret, ConnectionType::FalseWall);
    planner.add_extra_loops();
    planner.mark_dark_rooms(depth);
    return planner.has_failed ? std::nullopt : std::optional(std::move(planner.plan));
}

} // namespace bk
