#pragma once

#include "common/bot/bot_skill.hpp"
#include "common/replication/scene.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// Overrides `input` to avoid attack warnings and projectiles: by walking if there is time, otherwise by rolling.
void dodge_threats(const Terrain& terrain, const Scene& scene, const BotSkill& skill, Input& input);

} // namespace bk
