#include "common/definitions/definition_registry.hpp"

#include "common/definitions/mod_merge.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace bk {
namespace {

constexpr std::size_t MAX_ANCESTORS = 16;
constexpr std::size_t MAX_DEFINITIONS = 2000;

} // namespace

DefinitionRegistry::DefinitionRegistry(std::span<const DefinitionFile> files, ParseContext& context)
    : context_(context) {
    for (const char* kind :
         {"sprite", "tile", "prop", "item", "creature", "ability", "theme", "tag", "status", "reaction"}) {
        kinds_[kind];
    }
    for (const DefinitionFile& file : files) {
        add_file(file);
    }
    for (auto& [kind_name, kind] : kinds_) {
        for (const auto& entry : kind.entries) {
            kind.names.push_back(entry.first);
        }
    }
    context_.expressions.evaluate_constants();
}

void DefinitionRegistry::add_file(const DefinitionFile& file) {
    std::optional<toml::table> document = parse_toml(file.text, file.name, context_.diagnostics);
    if (!document) {
        return;
    }
    documents_.push_back(std::move(*document));
    std::vector<std::string> sections{"constants", "rules"};
    for (const auto& kind : kinds_) {
        sections.push_back(kind.first);
    }
    for (const auto& [key, node] : documents_.back()) {
        const std::string section(key.str());
        if (std::ranges::find(sections, section) == sections.end()) {
            context_.diagnostics.report_unknown_name(get_node_location(node), "section", section, sections);
        } else if (const toml::table* table = node.as_table()) {
            add_section(section, *table, file.layer);
        } else {
            context_.diagnostics.add_error(get_node_location(node),
                                           fmt::format("'{}' must be a table in single brackets", section));
        }
    }
}

void DefinitionRegistry::add_section(const std::string& section, const toml::table& table, int layer) {
    if (section == "rules") {
        add_definition(rules_, section, table, layer);
        return;
    }
    for (const auto& [key, node] : table) {
        const std::string name(key.str());
        if (section == "constants") {
            add_constant(name, node, layer);
        } else if (!node.is_table()) {
            context_.diagnostics.add_error(get_node_location(node),
                                           fmt::format("'{}' must be a table, as in [{}.NAME]", name, section));
        } else if (kinds_[section].entries.size() == MAX_DEFINITIONS) {
            context_.diagnostics.add_error(get_node_location(table),
                                           fmt::format("there are more than {} of [{}]", MAX_DEFINITIONS, section));
        } else {
            add_definition(kinds_[section].entries[name], name, *node.as_table(), layer);
        }
    }
}

void DefinitionRegistry::add_constant(const std::string& name, const toml::node& node, int layer) {
    const auto [earlier_layer, earlier_node] = std::exchange(constants_[name], {layer, &node});
    if (earlier_node != nullptr && earlier_layer == layer) {
        context_.diagnostics.add_error(get_node_location(node),
                                       fmt::format("the constant '{}' is defined twice", name));
    } else if (earlier_node != nullptr && earlier_layer > 0) {
        warn_of_overridden_option(name, node, *earlier_node, context_.diagnostics);
    }
    if (node.is_string()) {
        context_.expressions.define_constant(name, node.as_string()->get(), get_node_location(node));
    } else if (node.is_boolean()) {
        context_.expressions.define_constant(name, node.as_boolean()->get() ? 1.0 : 0.0, get_node_location(node));
    } else if (const std::optional<double> number = node.value<double>()) {
        context_.expressions.define_constant(name, *number, get_node_location(node));
    } else {
        context_.diagnostics.add_error(get_node_location(node),
                                       fmt::format("'{}' must be a number, true, false or an expression", name));
    }
}

void DefinitionRegistry::add_definition(Entry& entry, const std::string& name, const toml::table& table, int layer) {
    if (!entry.tables.empty() && entry.tables.front().mod_index == layer) {
        const SourceLocation first_location = get_node_location(*entry.tables.front().table);
        context_.diagnostics.add_error(get_node_location(table), fmt::format("'{}' is already defined at {}:{}", name,
                                                                             first_location.file, first_location.line));
    }
    entry.tables.insert(entry.tables.begin(), {&table, layer});
}

TomlFields DefinitionRegistry::get_definition(const std::string& kind, const std::string& name) const {
    const auto& [entries, names] = kinds_.at(kind);
    const SourceLocation location = get_node_location(*entries.at(name).tables.front().table);
    std::vector<FieldLayer> layers;
    for (std::vector<std::string> inheritance_chain{name};;) {
        const std::vector<FieldLayer>& own_layers = entries.at(inheritance_chain.back()).tables;
        for (const FieldLayer& layer : own_layers) {
            layers.push_back({layer.table, layer.mod_index, static_cast<int>(inheritance_chain.size()) - 1});
        }
        const TomlFields fields(context_, own_layers, location);
        const std::optional<std::size_t> parent = fields.resolve_index(fields.read_string("extends"), kind, names);
        if (!parent) {
            break;
        }
        if (std::ranges::find(inheritance_chain, names[*parent]) != inheritance_chain.end()) {
            fields.report_error("extends", fmt::format("'extends' forms a cycle: {} -> {}",
                                                       fmt::join(inheritance_chain, " -> "), names[*parent]));
            break;
        }
        if (inheritance_chain.size() > MAX_ANCESTORS) {
            fields.report_error("extends", fmt::format("'extends' exceeds the maximum depth of {}", MAX_ANCESTORS));
            break;
        }
        inheritance_chain.push_back(names[*parent]);
    }
    return {context_, std::move(layers), location};
}

TomlFields DefinitionRegistry::get_rules() const {
    return {context_, rules_.tables,
            rules_.tables.empty() ? SourceLocation{"[rules]"} : get_node_location(*rules_.tables.front().table)};
}

} // namespace bk
