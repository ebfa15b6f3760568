#pragma once

#include "common/content/content.hpp"
#include "common/content/run_config.hpp"
#include "common/sim/event.hpp"

namespace bk {

// A recording stores an enumerator as its index in one of these lists. Released files depend on them, so only append.

constexpr auto POSE_CODES = [] {
    using enum Pose;
    return std::array{Idle, Walk,  Windup, Attack, Hurt, Death, Roll, Dash,  Spin,
                      Cast, Guard, Drink,  Heave,  Slam, Roar,  Open, Locked};
}();
static_assert(POSE_CODES.size() == static_cast<std::size_t>(Pose::Count));

constexpr auto EVENT_CODES = [] {
    using enum Event::Kind;
    return std::array{VisualEffect, MonsterHit,    PlayerHit, Blocked, Deflected, Healed,
                      ItemTaken,    InventoryFull, Opened,    Closed,  Unlocked,  Locked,
                      Triggered,    Checkpoint,    Revived,   Wipe,    Reaction};
}();
static_assert(EVENT_CODES.size() == static_cast<std::size_t>(Event::Kind::Count));

constexpr auto PROP_USE_CODES = [] {
    using enum PropDef::InteractionKind;
    return std::array{None,  Door,  Chest,   Exit,   Checkpoint, Start, Hint,     Lever,
                      Plate, Crate, Brazier, Portal, Fountain,   Trap,  Breakable};
}();
static_assert(PROP_USE_CODES.size() == static_cast<std::size_t>(PropDef::InteractionKind::Count));

constexpr auto BUTTON_CODES = [] {
    using enum Button;
    return std::array<std::optional<Button>, 12>{std::nullopt, Attack,       Cast,       Roll,    Guard,    Sprint,
                                                 Spin,         HealthPotion, ManaPotion, Lantern, Interact, Signature};
}();
static_assert(BUTTON_CODES.size() == static_cast<std::size_t>(Button::Count) + 1);

constexpr std::array MODE_CODES{RunConfig::Mode::Campaign, RunConfig::Mode::Descent, RunConfig::Mode::Daily};
static_assert(MODE_CODES.size() == static_cast<std::size_t>(RunConfig::Mode::Count));

constexpr std::array EVENT_STYLE_CODES{Event::Style::Normal, Event::Style::Critical, Event::Style::Periodic,
                                       Event::Style::Team};
static_assert(EVENT_STYLE_CODES.size() == static_cast<std::size_t>(Event::Style::Count));

constexpr std::array RARITY_CODES{Rarity::Common, Rarity::Rare, Rarity::Legendary, Rarity::Cursed};
static_assert(RARITY_CODES.size() == static_cast<std::size_t>(Rarity::Count));

constexpr std::array ITEM_OWNER_CODES{ItemDef::Owner::None, ItemDef::Owner::Player, ItemDef::Owner::Party,
                                      ItemDef::Owner::Relics, ItemDef::Owner::Weapon};
constexpr std::array TILE_KIND_CODES{TileDef::Kind::Floor, TileDef::Kind::Wall, TileDef::Kind::Window};
constexpr std::array PROP_LAYER_CODES{PropDef::Layer::Standing, PropDef::Layer::Floor, PropDef::Layer::Wall};
constexpr std::array AREA_FORM_CODES{AreaDef::ShapeKind::Sector, AreaDef::ShapeKind::Line};

} // namespace bk
