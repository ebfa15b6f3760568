#pragma once

#include "common/core/worker.hpp"
#include "server/procgen/descent.hpp"

namespace bk {

/// Generates a server's floors on a worker thread.
class AsyncFloorGenerator {
public:
    /// `data` must outlive this object.
    explicit AsyncFloorGenerator(const GameData& data) : data_(data) {}

    /// Returns a factory for ServerSettings, which must not outlive this object.
    auto make_floor_factory() {
        return [this](std::uint64_t seed, std::uint32_t index) {
            return worker_.post_job([this, seed, index] { return generate_descent_level(data_, seed, index); });
        };
    }

private:
    const GameData& data_;
    Worker worker_;
};

} // namespace bk
