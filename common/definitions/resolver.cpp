#include "common/definitions/resolver.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/core.h>

namespace bk {

std::optional<SpriteId> ReferenceResolver::resolve_sprite(const std::optional<NameReference>& reference) const {
    if (!reference) {
        return std::nullopt;
    }
    if (const auto existing_id = find_id_by_name<SpriteId>(content.sprites, reference->name)) {
        return existing_id;
    }
    content.sprites.push_back({.name = reference->name, .location = reference->location});
    return SpriteId{static_cast<std::uint16_t>(content.sprites.size() - 1)};
}

Tags ReferenceResolver::read_tags(const TomlFields& fields, std::string_view key) const {
    Tags tags = 0;
    for (const NameReference& reference : fields.read_strings(key)) {
        const std::optional<std::size_t> index = fields.resolve_index(reference, "tag", collect_names(content.tags));
        tags |= index ? Tags{1} << *index : 0;
    }
    return tags;
}

Loot ReferenceResolver::read_loot_entry(const TomlFields& fields) const {
    return {.item = resolve_id<ItemId>(fields, fields.read_required_string("item"), "item").value_or(ItemId{}),
            .count = fields.read_integer("count", {1, 99, 1}),
            .chance = fields.read_fixed("chance", {0, 1, 1})};
}

std::vector<Loot> ReferenceResolver::read_loot(const TomlFields& fields, std::string_view key) const {
    std::vector<Loot> entries;
    for (const TomlFields& entry : fields.get_tables(key)) {
        entries.push_back(read_loot_entry(entry));
    }
    return entries;
}

LightDef read_light(const TomlFields& parent) {
    const TomlFields fields = parent.get_table("light");
    LightDef light{.brightness = fields.read_integer("brightness", {0, 2000, 0})};
    if (const std::optional<NameReference> colour = fields.read_string("colour")) {
        const std::string digits = colour->name.substr(colour->name.starts_with('#') ? 1 : 0);
        const char* end = digits.data() + digits.size();
        if (digits.size() != 6 || std::from_chars(digits.data(), end, light.colour, 16).ptr != end) {
            fields.report_error(
                "colour", fmt::format("'colour' must be six hex digits such as \"ffb060\", not \"{}\"", colour->name));
        }
    }
    if (const auto offset = fields.read_pair("offset", {-8, 8})) {
        light.offset = {to_fixed((*offset)[0]), to_fixed((*offset)[1])};
    }
    return light;
}

Shape read_shape(const TomlFields& parent) {
    const TomlFields fields = parent.get_table("shape");
    const Fixed radius = fields.read_fixed("circle", {0.01, 16, 0.35});
    const auto box = fields.read_pair("box", {0.02, 32});
    if (box && fields.get_layer_index("box") == fields.get_layer_index("circle")) {
        fields.report_error("box", "a shape is a 'circle' or a 'box', not both");
    }
    return box && fields.get_layer_index("box") < fields.get_layer_index("circle")
               ? Shape::make_box(to_fixed((*box)[0]), to_fixed((*box)[1]))
               : Shape::make_circle(radius);
}

std::string read_title(const TomlFields& fields, const std::string& name) {
    if (const std::optional<NameReference> title = fields.read_string("title");
        title && fields.get_layer_index("title") <= fields.get_layer_index("extends")) {
        return title->name;
    }
    std::string title = name;
    std::ranges::replace(title, '_', ' ');
    if (!title.empty()) {
        title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    }
    return title;
}

} // namespace bk
