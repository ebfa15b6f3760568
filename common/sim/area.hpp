#pragma once

#include "common/content/ability_modifier_def.hpp"
#include "common/core/shape.hpp"
#include "common/sim/event.hpp"

namespace bk {

/// Returns the apex of the area's sector, or the start of its line, when cast at `from`.
Vec2 get_area_origin(const AreaDef& area, Vec2 from, Angle aim);

/// Whether `area`, cast at `from`, overlaps `body`. Ignores walls.
bool overlaps_area(const AreaDef& area, Vec2 from, Angle aim, const Body& body);

/// Applies the modifiers that are not part of a hit.
AreaDef apply_area_modifiers(AreaDef area, const AbilityModifiers& modifiers);

/// Returns the visual effect event for the activation of `area`.
Event make_area_event(const AreaDef& area, Vec2 from, Angle aim, const AbilityModifiers& modifiers = {});

} // namespace bk
