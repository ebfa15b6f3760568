#pragma once

#include "common/content/creature_def.hpp"
#include "common/content/descent_def.hpp"

namespace bk {

struct TileDef {
    enum class Kind : std::uint8_t { Floor, Wall, Window };

    /// A hit with one of `tags` turns the connected cells of this surface into `tile`, and causes `effects` once.
    struct Conversion {
        Tags tags = 0;
        TileId tile;
        std::vector<Effect> effects;
    };

    static constexpr int OPAQUE = 1'000'000;

    std::string name;
    Kind kind = Kind::Floor;
    bool is_solid = false;
    int absorption = 0; ///< Brightness lost by light that leaves the tile.
    LightDef light;
    Fixed speed = 1_fx;
    Fixed friction = 1_fx;
    Fixed damage; ///< Dealt to a player on the tile.
    std::optional<TileId> breaks_into;
    SpriteId sprite;
    SpriteId top_sprite;
    SpriteId face_sprite; ///< This and the next are for first person.
    SpriteId ceiling_sprite;
    std::optional<StatusId> status; ///< For a creature on the tile.
    bool spares_players = false;    ///< From `status`.
    /// If nonzero, it is a surface, which an attack spills over the floor for this long. `sprite` is then drawn over
    /// the floor, and `top_sprite`, if it differs, standing on it.
    Ticks lifetime = 0;
    std::vector<Conversion> conversions;

    bool is_surface() const { return lifetime > 0; }
};

/// A stationary object that a level places.
struct PropDef {
    enum class InteractionKind : std::uint8_t {
        None,
        Door,
        Chest,
        Exit,
        Checkpoint,
        Start,
        Hint,
        Lever,
        Plate,
        Crate,
        Brazier,
        Portal,
        Fountain,
        Trap,
        Breakable,
        Count
    };
    enum class Layer : std::uint8_t { Standing, Floor, Wall };

    std::string name;
    std::string title;
    std::optional<SpriteId> sprite;
    std::optional<SpriteId> face_sprite; ///< For a door or wall-mounted prop in first person.
    Shape shape;
    bool is_solid = false;
    InteractionKind use = InteractionKind::None;
    Layer layer = Layer::Standing;
    LightDef light;
    std::optional<ItemId> key;
    bool starts_open = false;        ///< A brazier is open while it burns.
    std::optional<AreaId> trap_area; ///< Activated once per `period`.
    Ticks period = 1;
    std::vector<Loot> loot;                ///< Of a chest, besides what its level gives it, or of a breakable.
    std::vector<Effect> break_effects;     ///< They belong to whoever breaks it.
    std::optional<SpriteId> break_sprite;  ///< Played once.
    std::optional<SpriteId> debris_sprite; ///< Lies on the floor afterwards.

    bool is_scenery() const { return use == InteractionKind::None || use == InteractionKind::Breakable; }
};

enum class Rarity : std::uint8_t { Common, Rare, Legendary, Cursed, Count };
constexpr auto RARITY_NAMES = std::to_array<std::string_view>({"common", "rare", "legendary", "cursed"});
/// Relative probabilities, indexed by Rarity.
using RarityWeights = std::array<int, static_cast<std::size_t>(Rarity::Count)>;

struct ItemDef {
    enum class Owner : std::uint8_t { None, Player, Party, Relics, Weapon };

    /// The item is a placeholder. When it drops, it becomes a random item with `owner`.
    struct Roll {
        Owner owner = Owner::Relics;
        RarityWeights weights{};
    };

    std::string name;
    std::string title;
    std::string description;
    SpriteId sprite;
    Owner owner = Owner::Player;
    bool is_collected_on_touch = false;
    bool is_consumable_key = true; ///< Unlocking consumes the item.
    int max_stack_size = 1;
    int score = 0;
    std::optional<StatusId> status; ///< Applied on pickup.
    int coin_value = 0;
    Traits traits;
    Rarity rarity = Rarity::Rare;
    std::optional<Roll> roll;
    // For a weapon.
    std::optional<AbilityId> ability; ///< Replaces the shell's abilities that have the same button.
    std::optional<SpriteId> held_sprite;
    std::optional<SpriteId> view_sprite; ///< For first person.
};

/// The multipliers of one difficulty level.
struct Difficulty {
    std::string name;
    Fixed damage_multiplier = 1_fx;          ///< To players.
    Fixed health_multiplier = 1_fx;          ///< Of monsters.
    Fixed attack_interval_multiplier = 1_fx; ///< Between monster attacks.
};

struct ShopEntry {
    ItemId item;
    int price = 0;
};

struct Rules {
    std::vector<CreatureId> shells;       ///< The playable creatures. Never empty; the first is the default.
    std::vector<Difficulty> difficulties; ///< Never empty.
    std::uint8_t default_difficulty = 0;
    std::vector<ShopEntry> shop;
    int relic_price = 0; ///< Of a rare one.
    int weapon_price = 0;
    int reroll_price = 0;  ///< Multiplied by the number of the reroll on this floor.
    int upgrade_price = 0; ///< Multiplied by the level that is bought.
    int curse_price = 0;
    RarityWeights relic_weights{}; ///< For offers and the shop.
    Fixed upgrade_damage;          ///< The fraction that each level adds.
    Fixed critical_factor = 1_fx;
    Fixed team_reaction_factor = 1_fx;
    TileId empty_tile; ///< Used for cells that have no tile.
    Ticks input_buffer_time = 0;
    Ticks hit_immunity = 0;
    Ticks spawn_immunity = 0;
    Ticks respawn_time = 0;
    Ticks revive_time = 0;
    Ticks exit_countdown = 0;
    Ticks idle_timeout = 0; ///< After this long without input, the party does not wait for a player.
    Fixed revived_health;
    Fixed crawl_speed;
    Fixed interaction_range;
    int detection_brightness = 0; ///< Monsters detect a player in this much light.
    Fixed monster_health_per_player;
    Fixed boss_health_per_player;
};

/// A level named by the definitions.
struct LevelReference {
    std::string path;
    SourceLocation location;
};

/// Every definition, resolved. Immutable after loading.
struct Content {
    Rules rules;
    std::vector<LevelReference> floors;
    LevelReference proving_ground;
    std::vector<ThemeDef> themes; ///< If empty, the Descent is unavailable.
    DescentRules descent;

    std::vector<SpriteDef> sprites;
    std::vector<TileDef> tiles;
    std::vector<PropDef> props;
    std::vector<ItemDef> items;
    std::vector<CreatureDef> creatures;
    std::vector<AbilityDef> abilities;
    std::vector<AreaDef> areas;
    std::vector<ProjectileDef> projectiles;
    std::vector<StatusDef> statuses; ///< The named ones come first.
    std::vector<ReactionDef> reactions;
    std::vector<TagDef> tags;
    std::uint16_t trigger_count = 0;

    const SpriteDef& operator[](SpriteId id) const { return sprites[id.index]; }
    const TileDef& operator[](TileId id) const { return tiles[id.index]; }
    const PropDef& operator[](PropId id) const { return props[id.index]; }
    const ItemDef& operator[](ItemId id) const { return items[id.index]; }
    const CreatureDef& operator[](CreatureId id) const { return creatures[id.index]; }
    const AbilityDef& operator[](AbilityId id) const { return abilities[id.index]; }
    const AreaDef& operator[](AreaId id) const { return areas[id.index]; }
    const ProjectileDef& operator[](ProjectileId id) const { return projectiles[id.index]; }
    const StatusDef& operator[](StatusId id) const { return statuses[id.index]; }
    const ReactionDef& operator[](ReactionId id) const { return reactions[id.index]; }

    Tags get_payload_tags(const HitPayload& payload) const {
        return payload.tags == 0 && payload.status ? (*this)[*payload.status].tags : payload.tags;
    }

    TableSizes get_table_sizes() const {
        return {sprites.size(),   tiles.size(), props.size(),       items.size(),    creatures.size(),
                abilities.size(), areas.size(), projectiles.size(), statuses.size(), reactions.size()};
    }
};

/// Returns the default shell if `name` is empty.
std::optional<CreatureId> find_shell(const Content& content, std::string_view name);
std::vector<std::string> get_shell_names(const Content& content);
std::optional<std::uint8_t> find_difficulty(const Content& content, std::string_view name);

template <class Definition>
std::vector<std::string> collect_names(const std::vector<Definition>& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const Definition& definition : table) {
        names.push_back(definition.name);
    }
    return names;
}

} // namespace bk
