#include "common/solver/solvable.hpp"

#include "common/core/log.hpp"
#include "common/solver/reachability_solver.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

/// The search may visit every subset of the locks that consume a key.
constexpr std::size_t MAX_CONSUMING_LOCKS = 12;

struct SolvabilityProver {
    const Content& content;
    const Level& level;
    Diagnostics& diagnostics;
    std::vector<std::size_t> consuming_locks{};
    std::set<std::size_t> proved_portals{};

    std::string describe_fixture(std::size_t index) const {
        const Fixture& fixture = level.layout.fixtures[index];
        const Cell cell = Cell::from_point(fixture.position);
        return fmt::format("the {} at tile {}, {}", content[fixture.prop].name, cell.x, cell.y);
    }

    void report_unsolvable_floor(std::size_t fixture, const std::string& reason) const {
        diagnostics.add_error({level.file, level.layout.fixtures[fixture].line},
                              "the floor cannot be finished" + reason);
    }

    /// Reports each door that blocks the player.
    void report_blockers(const ReachabilitySolver& solver, const std::set<std::size_t>& unlocked,
                         const std::string& portal_context) const {
        std::vector<std::string> lock_descriptions;
        lock_descriptions.reserve(unlocked.size());
        for (const std::size_t lock : unlocked) {
            lock_descriptions.push_back(describe_fixture(lock));
        }
        const std::string context =
            portal_context + (lock_descriptions.empty()
                                  ? ""
                                  : fmt::format(" once keys are spent on {}", fmt::join(lock_descriptions, " and ")));
        const std::size_t previous_error_count = diagnostics.errors.size();
        for (const std::size_t door : solver.get_terrain().get_fixtures(InteractionKind::Door)) {
            if (const std::optional<ItemId> key = level.layout.fixtures[door].key;
                !solver.is_open(door) && solver.can_reach_fixture(door)) {
                report_unsolvable_floor(door, key ? fmt::format("{}: no '{}' is left for {}", context,
                                                                content[*key].name, describe_fixture(door))
                                                  : fmt::format("{}: one player cannot activate every trigger of {}",
                                                                context, describe_fixture(door)));
            }
        }
        for (const std::size_t crate : solver.get_terrain().get_fixtures(InteractionKind::Crate)) {
            if (diagnostics.errors.size() == previous_error_count && solver.can_reach_fixture(crate)) {
                report_unsolvable_floor(
                    crate,
                    fmt::format("{}: walls, props or {} block the path; a crate may press a plate, but must not block",
                                context, describe_fixture(crate)));
            }
        }
        if (diagnostics.errors.size() == previous_error_count) {
            diagnostics.add_error(
                {level.file},
                fmt::format("the floor cannot be finished{}: walls or props block the path to the exit", context));
        }
    }

    /// Returns the items that a player must have at `fixture`, because it is unreachable without them.
    std::set<ItemId> find_required_items(std::size_t fixture) const {
        std::set<ItemId> required_items;
        for (std::uint16_t index = 0; std::cmp_less(index, content.items.size()); ++index) {
            const ItemDef& item = content.items[index];
            const SolverAssumptions assumptions{{consuming_locks.begin(), consuming_locks.end()}, {}, ItemId{index}};
            if (item.owner == ItemDef::Owner::Party && !item.is_consumable_key &&
                !ReachabilitySolver(content, level, level.start, assumptions).can_reach_fixture(fixture)) {
                required_items.insert({index});
            }
        }
        return required_items;
    }

    /// A party cannot leave a boss arena, so `door` must be openable, or the floor winnable, from the inside.
    bool prove_arena(std::size_t door) const {
        const std::optional<Vec2>& arena_position = level.layout.fixtures[door].destination;
        if (!arena_position) {
            return true;
        }
        const ReachabilitySolver solver(content, level, *arena_position, {});
        if (!solver.is_open(door) && !solver.can_win()) {
            report_unsolvable_floor(door,
                                    fmt::format(": {} seals the party in, since not all of its triggers are inside",
                                                describe_fixture(door)));
        }
        return solver.is_open(door) || solver.can_win();
    }

    bool prove_from_position(Vec2 start, const std::set<ItemId>& owned_items, const std::string& portal_context) {
        std::set<std::set<std::size_t>> visited{{}};
        std::vector<std::size_t> portals;
        for (std::vector<std::set<std::size_t>> open{{}}; !open.empty();) {
            const std::set<std::size_t> unlocked = std::move(open.back());
            open.pop_back();
            const ReachabilitySolver solver(content, level, start, {unlocked, owned_items});
            portals.insert(portals.end(), solver.get_one_way_portals().begin(), solver.get_one_way_portals().end());
            bool can_progress = solver.can_win();
            for (const std::size_t lock : consuming_locks) {
                if (!solver.is_open(lock) && solver.can_reach_fixture(lock) &&
                    solver.count_item(*level.layout.fixtures[lock].key) > 0) {
                    can_progress = true;
                    std::set<std::size_t> next = unlocked;
                    if (next.insert(lock); visited.insert(next).second) {
                        open.push_back(std::move(next));
                    }
                }
            }
            if (!can_progress) {
                report_blockers(solver, unlocked, portal_context);
                return false;
            }
        }
        // A player may take a one-way portal first, so the floor must also be solvable from its destination.
        return std::ranges::all_of(portals, [&](std::size_t portal) {
            return !proved_portals.insert(portal).second ||
                   prove_from_position(*level.layout.fixtures[portal].destination, find_required_items(portal),
                                       " after taking " + describe_fixture(portal));
        });
    }
};

} // namespace

bool prove_floor_solvable(const Content& content, const Level& level, Diagnostics& diagnostics) {
    const std::vector<Fixture>& fixtures = level.layout.fixtures;
    if (std::ranges::none_of(
            fixtures, [&](const Fixture& fixture) { return content[fixture.prop].use == InteractionKind::Exit; }) &&
        std::ranges::none_of(level.monsters,
                             [&](const PlacedMonster& monster) { return content[monster.kind].is_final_boss; })) {
        diagnostics.add_warning({level.file}, "the floor has no exit, so it never ends");
        return false;
    }
    SolvabilityProver prover{content, level, diagnostics};
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (fixtures[index].key && content[*fixtures[index].key].is_consumable_key) {
            prover.consuming_locks.push_back(index);
        }
    }
    if (prover.consuming_locks.size() > MAX_CONSUMING_LOCKS) {
        diagnostics.add_error({level.file},
                              fmt::format("a floor may have at most {} locks that consume keys", MAX_CONSUMING_LOCKS));
        return false;
    }
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (content[fixtures[index].prop].use == InteractionKind::Door && !prover.prove_arena(index)) {
            return false;
        }
    }
    return prover.prove_from_position(level.start, {}, "");
}

std::string log_unsolvable_floors(const Content& content, std::span<const Level> floors) {
    Diagnostics diagnostics;
    for (const Level& floor : floors) {
        prove_floor_solvable(content, floor, diagnostics);
    }
    for (const std::set<Diagnostic>* diagnostic_set : {&diagnostics.errors, &diagnostics.warnings}) {
        for (const Diagnostic& diagnostic : *diagnostic_set) {
            log::warning("{}", diagnostic.to_string());
        }
    }
    return diagnostics.errors.empty() ? "" : diagnostics.errors.begin()->to_string();
}

} // namespace bk
