#pragma once

#include "common/content/content.hpp"

namespace bk {

/// Returns the item's own description, followed by sentences that are generated from its weapon ability and its traits.
std::string describe_item(const Content& content, const ItemDef& item);

/// Returns sentences about the ability's attacks and costs.
std::string describe_ability(const Content& content, const AbilityDef& ability);

} // namespace bk
