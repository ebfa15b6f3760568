#include "server/save/memory_save_store.hpp"

namespace bk {
namespace {

template <class Value>
std::future<Value> make_ready_future(Value value) {
    std::promise<Value> promise;
    promise.set_value(std::move(value));
    return promise.get_future();
}

} // namespace

void MemorySaveStore::save_finished_run(SavedRun run, const HighScore& score) {
    save_run(std::move(run));
    persistent_state_.high_scores.push_back(score);
}

std::future<std::vector<RunMetadata>> MemorySaveStore::find_runs(RunQuery query) {
    std::vector<RunMetadata> metadata_list;
    for (const auto& [id, run] : runs_) {
        if (query.matches_run(run.metadata)) {
            metadata_list.push_back(run.metadata);
        }
    }
    sort_and_trim_metadata(metadata_list);
    return make_ready_future(std::move(metadata_list));
}

std::future<SavedRun> MemorySaveStore::load_run(RunId run) {
    return make_ready_future(on_load ? on_load(runs_.at(run)) : runs_.at(run));
}

void MemorySaveStore::delete_oldest_runs(int max_count, std::set<RunId> in_use) {
    for (const RunMetadata& metadata : find_runs({}).get()) {
        if (!in_use.contains(metadata.id) && --max_count < 0) {
            runs_.erase(metadata.id);
        }
    }
}

std::size_t MemorySaveStore::get_run_count() const {
    return std::ranges::count_if(runs_, [](const auto& entry) { return !entry.second.metadata.is_finished; });
}

} // namespace bk
