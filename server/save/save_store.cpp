#include "server/save/save_store.hpp"

namespace bk {

bool RunQuery::matches_run(const RunMetadata& metadata) const {
    if (id != 0) {
        return metadata.id == id;
    }
    return !metadata.is_finished && (name.empty() || metadata.name == name) &&
           (!member || metadata.has_member(*member));
}

void sort_and_trim_metadata(std::vector<RunMetadata>& metadata_list) {
    std::ranges::sort(metadata_list, [](const RunMetadata& a, const RunMetadata& b) {
        return a.saved_at != b.saved_at ? a.saved_at > b.saved_at : a.id < b.id;
    });
    metadata_list.resize(std::min<std::size_t>(metadata_list.size(), RunQuery::MAX_RESULTS));
}

RunList make_run_list(const PublicKey& player, std::span<const RunMetadata> runs, std::int64_t unix_time) {
    RunList list;
    for (const RunMetadata& metadata : runs) {
        if (!metadata.has_member(player) || metadata.is_finished) {
            continue;
        }
        list.runs.push_back({metadata.id, metadata.floor_title, {}, metadata.score, unix_time - metadata.saved_at});
        for (const RunMetadata::Member& member : metadata.members) {
            if (member.key && member.key != player) {
                list.runs.back().members.push_back(member.name);
            }
        }
    }
    std::ranges::sort(list.runs, {}, &RunList::Entry::age_seconds);
    list.runs.resize(std::min<std::size_t>(list.runs.size(), RunQuery::MAX_RESULTS));
    return list;
}

void sort_and_trim_scores(std::vector<HighScore>& scores, std::size_t max_count) {
    std::ranges::sort(scores, {},
                      [](const HighScore& entry) { return std::tuple(~entry.floor, -entry.score, entry.time); });
    std::map<std::pair<RunConfig::Mode, std::uint64_t>, std::size_t> count_by_table;
    std::erase_if(scores, [&](const HighScore& entry) {
        return ++count_by_table[entry.run_config.get_leaderboard_key()] > max_count;
    });
}

} // namespace bk
