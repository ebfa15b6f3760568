#include "server/save/floor_selection.hpp"

#include "common/core/log.hpp"
#include "server/procgen/descent.hpp"
#include "server/save/level_format.hpp"

#include <nlohmann/json.hpp>

namespace bk {
namespace {

using nlohmann::json;

/// A campaign may list one file twice, so `saved_index` is tried first.
std::optional<std::uint32_t> find_campaign_floor(const std::string& file_name, std::uint32_t saved_index,
                                                 const GameData& data) {
    const auto has_name = [&](const Level& level) { return std::filesystem::path(level.file).filename() == file_name; };
    if (saved_index < data.floors.size() && has_name(data.floors[saved_index])) {
        return saved_index;
    }
    const auto found = std::ranges::find_if(data.floors, has_name);
    return found != data.floors.end() ? std::optional(static_cast<std::uint32_t>(found - data.floors.begin()))
                                      : std::nullopt;
}

/// Returns null if the save has no floor, or the present definitions cannot rebuild it.
std::shared_ptr<const Level> load_saved_floor(const json& saved, RunId run, const Content& content) {
    try {
        return saved.contains("level")
                   ? std::make_shared<const Level>(read_saved_level(saved["level"], saved.at("floor_file"), content))
                   : nullptr;
    } catch (const std::exception& error) {
        log::warning("The floor saved in run {:016x} cannot be rebuilt: {}", run, error.what());
        return nullptr;
    }
}

void copy_inventory_to_floor_start(json& saved) {
    saved["carried_in"] = saved.at("goods");
    for (json& player : saved.at("players")) {
        player["carried_in"] = player.at("kit");
    }
}

SelectedFloor match_floor(json& saved, const RunMetadata& metadata, const GameData& data, FloorPolicy policy) {
    const bool is_generated = metadata.run_config.is_generated();
    const std::string file_name = saved.at("floor_file");
    const auto has_saved_hash = [&](const Level& level) {
        return saved.at("floor_hash") == compute_level_hash(data.content, level);
    };
    const std::optional<std::uint32_t> index =
        is_generated ? metadata.floor : find_campaign_floor(file_name, metadata.floor, data);
    SelectedFloor floor{.index = index.value_or(metadata.floor),
                        .is_as_saved = !is_generated && index && has_saved_hash(data.floors[*index])};
    // Leaving a floor that the campaign no longer has must not win the run, since a mod may have had more.
    const bool can_continue = index ? policy != FloorPolicy::UseCurrent : metadata.floor + 1 < data.floors.size();
    if (!floor.is_as_saved && can_continue) {
        if (std::shared_ptr<const Level> level = load_saved_floor(saved, metadata.id, data.content)) {
            if (!index) {
                log::warning("Run {:016x} continues on {}, which is no longer in the campaign", metadata.id, file_name);
            }
            return {floor.index, std::move(level), true};
        }
    }
    if (!index) {
        throw std::runtime_error(fmt::format("its floor, {}, is not in this game; it may need a mod", file_name));
    }
    if (is_generated) {
        floor.generated_floor = generate_descent_level(data, metadata.run_config.seed, metadata.floor);
        floor.is_as_saved = has_saved_hash(*floor.generated_floor);
    }
    saved.erase("level");
    if (!floor.is_as_saved) {
        log::info("Run {:016x} restarts its floor, which has changed, with its whole inventory", metadata.id);
        copy_inventory_to_floor_start(saved);
    }
    return floor;
}

/// The floors are not compared again, since a title or a file name may have changed, which does not affect play.
SelectedFloor repeat_selection(const json& saved, const RunMetadata& metadata, const GameData& data) {
    SelectedFloor floor{saved.at("selected_floor"), load_saved_floor(saved, metadata.id, data.content),
                        saved.at("is_floor_as_saved")};
    if (floor.index >= (metadata.run_config.is_generated() ? MAX_DEPTH : data.floors.size())) {
        throw std::runtime_error(fmt::format("the floor index {} is out of range", floor.index));
    }
    if (metadata.run_config.is_generated() && !floor.generated_floor) {
        floor.generated_floor = generate_descent_level(data, metadata.run_config.seed, floor.index);
    }
    return floor;
}

} // namespace

SelectedFloor select_floor(json& saved, const RunMetadata& metadata, const GameData& data, FloorPolicy policy) {
    if (metadata.run_config.is_generated() && !data.has_descent()) {
        throw std::runtime_error("this game has no Descent");
    }
    if (policy == FloorPolicy::Replay) {
        return repeat_selection(saved, metadata, data);
    }
    SelectedFloor floor = match_floor(saved, metadata, data, policy);
    saved["selected_floor"] = floor.index;
    saved["is_floor_as_saved"] = floor.is_as_saved;
    return floor;
}

} // namespace bk
