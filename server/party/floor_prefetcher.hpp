#pragma once

#include "common/core/worker.hpp"
#include "server/party/server_settings.hpp"

namespace bk {

/// Generates a party's next floor in advance, so that players do not wait for it.
class FloorPrefetcher {
public:
    /// Requests the floor for `seed` and `index`, unless it is already requested. Returns null until it is generated.
    /// Throws std::runtime_error, once, if generation fails.
    std::shared_ptr<const Level> poll_floor(const FloorFactory& factory, std::uint64_t seed, std::uint32_t index) {
        if (const std::pair requested(seed, index); std::exchange(requested_, requested) != requested) {
            generated_floor_.reset();
            has_failed_ = false;
            pending_floor_ = factory(seed, index);
        }
        if (is_ready(pending_floor_)) {
            has_failed_ = true;
            generated_floor_ = pending_floor_.get();
            has_failed_ = false;
        }
        return generated_floor_;
    }

    bool has_failed() const { return has_failed_; }

private:
    std::optional<std::pair<std::uint64_t, std::uint32_t>> requested_;
    std::future<std::shared_ptr<const Level>> pending_floor_;
    std::shared_ptr<const Level> generated_floor_;
    bool has_failed_ = false;
};

} // namespace bk
