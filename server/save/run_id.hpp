#pragma once

#include "common/protocol/lobby_messages.hpp"

#include <fmt/format.h>

namespace bk {

/// Returns `id` as 16 hexadecimal digits, as it appears in the database and in admin replies.
inline std::string format_run_id(RunId id) {
    return fmt::format("{:016x}", id);
}

} // namespace bk
