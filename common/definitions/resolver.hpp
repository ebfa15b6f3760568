#pragma once

#include "common/content/pose_names.hpp"
#include "common/definitions/definition_registry.hpp"

namespace bk {

/// Builds Content: turns the names in definitions into ids, and reads the parts that several kinds share.
struct ReferenceResolver {
    const DefinitionRegistry& registry;
    Content& content;

    template <class IdType>
    std::optional<IdType> resolve_id(const TomlFields& fields, const std::optional<NameReference>& reference,
                                     const std::string& kind) const {
        const std::optional<std::size_t> index = fields.resolve_index(reference, kind, registry.get_names(kind));
        return index ? std::optional(IdType{static_cast<std::uint16_t>(*index)}) : std::nullopt;
    }

    /// Appends an inline `definition`, such as an effect, to `table` and returns its id.
    template <class IdType, class Definition>
    static IdType add_inline_definition(const TomlFields& fields, std::vector<Definition>& table,
                                        Definition definition) {
        if (table.size() > UINT16_MAX) {
            fields.report_error("type", "there are too many effects");
            return {};
        }
        table.push_back(std::move(definition));
        return {static_cast<std::uint16_t>(table.size() - 1)};
    }

    /// A sprite needs no definition: an undefined name refers to a whole PNG.
    std::optional<SpriteId> resolve_sprite(const std::optional<NameReference>& reference) const;
    /// Returns the status that `key` names, if it is set.
    std::optional<StatusId> resolve_status(const TomlFields& fields, std::string_view key) const {
        return resolve_id<StatusId>(fields, fields.read_string(key), "status");
    }
    /// Reads a table that either has the `name` of a status, or defines one inline.
    StatusId read_status(const TomlFields& fields) const;
    /// Requires the tags to have been read.
    Tags read_tags(const TomlFields& fields, std::string_view key = "tags") const;
    Loot read_loot_entry(const TomlFields& fields) const;
    std::vector<Loot> read_loot(const TomlFields& fields, std::string_view key) const;
};

LightDef read_light(const TomlFields& parent);
Shape read_shape(const TomlFields& parent);
/// Returns the "title" key, or else `name` capitalized and with spaces for underscores. A title is never inherited.
std::string read_title(const TomlFields& fields, const std::string& name);

/// Returns the `key` of each of `words`.
std::vector<std::string> collect_keys(const auto& words) {
    std::vector<std::string> keys;
    keys.reserve(words.size());
    for (const auto& word : words) {
        keys.emplace_back(word.key);
    }
    return keys;
}

/// Who may own an effect, and whether it has a target.
struct EffectUse {
    bool may_be_player = true;
    bool may_be_monster = true;
    bool has_target = false;
};

/// Reports each of the "effects" of `fields` that would do nothing in `use`.
void check_effects(const Content& content, const TomlFields& fields, std::span<const Effect> effects, EffectUse use);

void read_tag_definitions(const ReferenceResolver& resolver);
/// These three require the abilities to have been read.
Traits read_traits(const ReferenceResolver& resolver, const TomlFields& fields, EffectUse use);
StatusDef read_named_status(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
ReactionDef read_reaction(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
RarityWeights read_rarity_weights(const TomlFields& fields, const RarityWeights& default_weights);

AreaId read_area(const ReferenceResolver& resolver, const TomlFields& fields);
std::vector<Effect> read_effects(const ReferenceResolver& resolver, const TomlFields& parent);
int to_angle_steps(double degrees);

AbilityDef read_ability(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
/// These require the abilities to have been read.
ItemDef read_item(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
CreatureDef read_creature(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
/// Requires the tiles, abilities, items and creatures to have been read.
void read_rules(const ReferenceResolver& resolver, const TomlFields& fields);

ThemeDef read_theme(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name);
DescentRules read_descent_rules(const ReferenceResolver& resolver, const TomlFields& fields);

} // namespace bk
