#pragma once

#include "common/replication/scene.hpp"

namespace bk {

/// Returns a command to pick the best offered relic, or else to buy the dearest affordable thing that is needed.
std::optional<ItemCommand> choose_camp_command(const Content& content, const Scene& scene);

} // namespace bk
