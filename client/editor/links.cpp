#include "client/editor/links.hpp"

#include "client/editor/edits.hpp"
#include "common/content/object_placement.hpp"
#include "common/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bk {
namespace {

using Kind = ObjectLink::Kind;
using InteractionKind = PropDef::InteractionKind;

InteractionKind get_prop_use(const Content& content, const Placement& placement) {
    const PropDef* prop = find_prop_definition(content, placement.type);
    return prop != nullptr ? prop->use : InteractionKind::None;
}

std::string get_required_key(const Content& content, const Placement& lock) {
    const PropDef* prop = find_prop_definition(content, lock.type);
    const std::string_view key_property = lock.get_property("key");
    return key_property.empty() && prop != nullptr && prop->key ? content[*prop->key].name : std::string(key_property);
}

/// Returns the party-owned items that `placement` is or contains.
std::vector<std::string> list_provided_keys(const Content& content, const Placement& placement) {
    std::vector<std::string> items{placement.type};
    for (const std::string& entry : placement.get_list_property("loot")) {
        items.push_back(entry.substr(0, entry.rfind(" x")));
    }
    if (const auto creature = find_id_by_name<CreatureId>(content.creatures, placement.type)) {
        std::ranges::transform(content[*creature].loot, std::back_inserter(items),
                               [&](const Loot& loot) { return content[loot.item].name; });
    }
    std::erase_if(items, [&](const std::string& name) {
        const auto item = find_id_by_name<ItemId>(content.items, name);
        return !item || content[*item].owner != ItemDef::Owner::Party;
    });
    return items;
}

void set_list(Placement& placement, const std::string& key, const std::vector<std::string>& names) {
    set_property(placement.properties, key, fmt::format("{}", fmt::join(names, ", ")));
}

struct ObjectLinkEditor {
    LevelSource& level_source;
    const Content& content;

    const std::string& get_or_assign_name(Placement& placement) const {
        placement.name = placement.name.empty() ? make_unique_name(level_source, placement.type) : placement.name;
        return placement.name;
    }

    static void toggle_property(Placement& placement, const std::string& key, const std::string& value) {
        set_property(placement.properties, key, placement.get_property(key) == value ? "" : value);
    }

    bool try_link_objects(Placement& from, Placement& to) const {
        const InteractionKind source = get_prop_use(content, from);
        const InteractionKind target = get_prop_use(content, to);
        const bool is_monster = find_id_by_name<CreatureId>(content.creatures, from.type).has_value();
        const std::vector<std::string> keys = list_provided_keys(content, from);
        if (target == InteractionKind::Door &&
            (source == InteractionKind::Lever || source == InteractionKind::Plate ||
             source == InteractionKind::Brazier || (is_monster && get_required_key(content, to).empty()))) {
            std::vector<std::string> triggers = to.get_list_property("opened_by");
            if (std::erase(triggers, get_or_assign_name(from)) == 0) {
                triggers.push_back(from.name);
            }
            set_list(to, "opened_by", triggers);
        } else if ((target == InteractionKind::Door || target == InteractionKind::Chest) && !keys.empty()) {
            toggle_property(to, "key", keys.front());
        } else if (find_prop_definition(content, to.type) != nullptr &&
                   (source == InteractionKind::Portal ||
                    (source == InteractionKind::Door && target == InteractionKind::None))) {
            toggle_property(from, "to", get_or_assign_name(to));
            if (target == InteractionKind::Portal && to.get_property("to").empty() &&
                !from.get_property("to").empty()) {
                toggle_property(to, "to", get_or_assign_name(from));
            }
        } else {
            return false;
        }
        return true;
    }
};

} // namespace

std::vector<ObjectLink> find_links(const LevelSource& level_source, const Content& content) {
    std::multimap<std::string, std::size_t> indices_by_name;
    std::multimap<std::string, std::size_t> keys;
    for (std::size_t index = 0; index < level_source.placements.size(); ++index) {
        indices_by_name.emplace(level_source.placements[index].name, index);
        for (const std::string& key : list_provided_keys(content, level_source.placements[index])) {
            keys.emplace(key, index);
        }
    }
    std::vector<ObjectLink> links;
    for (std::size_t index = 0; index < level_source.placements.size(); ++index) {
        const auto add_links = [&](Kind kind, const auto& others, const std::string& name) {
            for (auto [other, end] = others.equal_range(name); other != end; ++other) {
                links.push_back(kind == Kind::LeadsTo ? ObjectLink{kind, index, other->second}
                                                      : ObjectLink{kind, other->second, index});
            }
        };
        const Placement& placement = level_source.placements[index];
        add_links(Kind::Unlocks, keys, get_required_key(content, placement));
        for (const auto& [kind, key] : {std::pair(Kind::Opens, "opened_by"), std::pair(Kind::LeadsTo, "to")}) {
            for (const std::string& name : placement.get_list_property(key)) {
                add_links(kind, indices_by_name, name);
            }
        }
    }
    return links;
}

bool toggle_link(LevelSource& level_source, const Content& content, std::size_t first, std::size_t second) {
    const ObjectLinkEditor linker{level_source, content};
    return first != second &&
           (linker.try_link_objects(level_source.placements[first], level_source.placements[second]) ||
            linker.try_link_objects(level_source.placements[second], level_source.placements[first]));
}

std::string make_unique_name(const LevelSource& level_source, const std::string& type) {
    for (int number = 1;; ++number) {
        if (std::string name = fmt::format("{}_{}", type, number);
            std::ranges::count(level_source.placements, name, &Placement::name) == 0) {
            return name;
        }
    }
}

void redirect_references(std::span<Placement> placements, const std::string& old_name, const std::string& name) {
    for (Placement& placement : placements) {
        for (const std::string key : {"opened_by", "to"}) {
            if (std::vector<std::string> names = placement.get_list_property(key);
                std::ranges::count(names, old_name) > 0) {
                std::ranges::replace(names, old_name, name);
                std::erase(names, "");
                set_list(placement, key, names);
            }
        }
    }
}

void rename_object(LevelSource& level_source, std::size_t index, std::string_view name) {
    const std::string old_name = level_source.placements[index].name;
    const std::string trimmed_name(trim_whitespace(name));
    const auto has_reference = [&](const Placement& other) {
        return other.get_property("to") == old_name ||
               std::ranges::count(other.get_list_property("opened_by"), old_name) > 0;
    };
    const auto count_objects_named = [&](const std::string& object_name) {
        return std::ranges::count(level_source.placements, object_name, &Placement::name);
    };
    if (trimmed_name.empty() ? !old_name.empty() && std::ranges::any_of(level_source.placements, has_reference)
                             : count_objects_named(trimmed_name) > 0 || trimmed_name.find(',') != std::string::npos) {
        return;
    }
    level_source.placements[index].name = trimmed_name;
    if (count_objects_named(old_name) == 0) {
        redirect_references(level_source.placements, old_name, trimmed_name);
    }
}

} // namespace bk
