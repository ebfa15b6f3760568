#pragma once

#include "common/content/game_data.hpp"

namespace bk {

/// Hashes the resolved definitions, floors and room templates, as far as they affect the simulation. The files' layout
/// and comments, and all titles, descriptions, hints, poses, colours and sprites, are excluded.
std::uint64_t compute_content_hash(const GameData& data);

} // namespace bk
