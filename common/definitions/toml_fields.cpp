#include "common/definitions/toml_fields.hpp"

#include "common/definitions/mod_merge.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <ranges>

namespace bk {
namespace {

constexpr std::ptrdiff_t MAX_DOTS = 200;

/// toml++ bounds the nesting of brackets but recurses without limit over a.b.c..., which overflows the stack.
std::optional<int> find_line_over_dot_limit(std::string_view text) {
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find('\n'));
        if (std::ranges::count(row, '.') > MAX_DOTS) {
            return line;
        }
        text.remove_prefix(std::min(row.size() + 1, text.size()));
    }
    return std::nullopt;
}

std::string_view describe_node_type(const toml::node& node) {
    switch (node.type()) {
    case toml::node_type::table: return "a table";
    case toml::node_type::array: return "a list";
    case toml::node_type::string: return "text";
    case toml::node_type::integer:
    case toml::node_type::floating_point: return "a number";
    case toml::node_type::boolean: return "true or false";
    default: return "a date or time";
    }
}

} // namespace

std::optional<toml::table> parse_toml(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    if (const std::optional<int> line = find_line_over_dot_limit(text)) {
        diagnostics.add_error({file, *line}, fmt::format("a line may have at most {} dots", MAX_DOTS));
        return std::nullopt;
    }
    try {
        return toml::parse(text, std::string_view(file));
    } catch (const toml::parse_error& error) {
        diagnostics.add_error({file, static_cast<int>(error.source().begin.line)}, std::string(error.description()));
        return std::nullopt;
    }
}

SourceLocation get_node_location(const toml::node& node) {
    const toml::source_region& source = node.source();
    return {source.path ? *source.path : std::string(), static_cast<int>(source.begin.line)};
}

bool are_nodes_equal(const toml::node& first, const toml::node& second) {
    return first.visit([&]<class Node>(const Node& value) {
        const Node* other = second.as<Node>();
        return other != nullptr && value == *other;
    });
}

Fixed to_fixed(double value) {
    return Fixed::from_raw(std::llround(value * Fixed::ONE));
}

void ParseContext::report_unknown_keys() {
    for (const auto& [table, valid_keys] : requested_keys) {
        for (const auto& [key, node] : *table) {
            if (!valid_keys.contains(key.str())) {
                diagnostics.report_unknown_name(get_node_location(node), "key", key.str(),
                                                std::vector(valid_keys.begin(), valid_keys.end()));
            }
        }
    }
}

const toml::node* TomlFields::find_node(std::string_view key) const {
    const toml::node* found = nullptr;
    for (const FieldLayer& layer : layers_) {
        context_->requested_keys[layer.table].emplace(key);
        found = found != nullptr ? found : layer.table->get(key);
    }
    if (found != nullptr && found->is_value()) {
        warn_of_conflict(key);
    }
    return found;
}

/// Warns if the layer that supplies `key` overrides a different value from another mod.
void TomlFields::warn_of_conflict(std::string_view key) const {
    const std::size_t index = get_layer_index(key);
    const FieldLayer& later = layers_[index];
    const toml::node& value = *later.table->get(key);
    for (const FieldLayer& earlier : layers_ | std::views::drop(index + 1)) {
        if (const toml::node* other = earlier.table->get(key);
            other != nullptr && earlier.mod_index > 0 && earlier.ancestor_depth == later.ancestor_depth) {
            warn_of_overridden_option(key, value, *other, context_->diagnostics);
        }
    }
}

std::size_t TomlFields::get_layer_index(std::string_view key) const {
    const auto found =
        std::ranges::find_if(layers_, [&](const FieldLayer& layer) { return layer.table->contains(key); });
    return static_cast<std::size_t>(found - layers_.begin());
}

void TomlFields::mark_all_keys_requested() const {
    for (const FieldLayer& layer : layers_) {
        for (const auto& entry : *layer.table) {
            context_->requested_keys[layer.table].emplace(entry.first.str());
        }
    }
}

SourceLocation TomlFields::get_location(std::string_view key) const {
    const toml::node* node = find_node(key);
    return node != nullptr ? get_node_location(*node) : location_;
}

void TomlFields::report_error(std::string_view key, std::string message) const {
    context_->diagnostics.add_error(get_location(key), std::move(message));
}

void TomlFields::report_type_error(const toml::node& node, std::string_view key, std::string_view expected_type) const {
    context_->diagnostics.add_error(
        get_node_location(node), fmt::format("'{}' must be {}, not {}", key, expected_type, describe_node_type(node)));
}

std::optional<double> TomlFields::evaluate_number(const toml::node& node, std::string_view key,
                                                  const NumberRange& range) const {
    if (!node.is_number() && !node.is_string()) {
        report_type_error(node, key, "a number or an expression");
        return std::nullopt;
    }
    using Formula = Expressions::Formula;
    const Formula formula = node.is_string() ? Formula(node.as_string()->get()) : Formula(node.value_or(HUGE_VAL));
    const std::optional<double> value = context_->expressions.evaluate_formula(formula, get_node_location(node));
    if (value && (*value < range.min || *value > range.max)) {
        context_->diagnostics.add_error(get_node_location(node), fmt::format("'{}' is {}, but must be from {} to {}",
                                                                             key, *value, range.min, range.max));
        return std::nullopt;
    }
    return value;
}

double TomlFields::read_number(std::string_view key, const NumberRange& range) const {
    const double fallback_value = range.default_value.value_or(range.min);
    if (const toml::node* node = find_node(key)) {
        return evaluate_number(*node, key, range).value_or(fallback_value);
    }
    if (!range.default_value) {
        report_error(key, fmt::format("'{}' is missing", key));
    }
    return fallback_value;
}

int TomlFields::read_integer(std::string_view key, const NumberRange& range) const {
    const double value = read_number(key, range);
    if (value != std::round(value) && find_node(key)->is_number()) {
        report_error(key, fmt::format("'{}' must be a whole number, not {}", key, value));
    }
    return static_cast<int>(std::lround(value));
}

Fixed TomlFields::read_fixed(std::string_view key, const NumberRange& range) const {
    return to_fixed(read_number(key, range));
}

Fixed TomlFields::read_rate(std::string_view key, const NumberRange& range) const {
    return to_fixed(read_number(key, range) / TICKS_PER_SECOND);
}

Ticks TomlFields::read_duration(std::string_view key, const NumberRange& range) const {
    return static_cast<Ticks>(std::lround(read_number(key, range) * TICKS_PER_SECOND));
}

bool TomlFields::read_bool(std::string_view key, bool default_value) const {
    const toml::node* node = find_node(key);
    if (node == nullptr) {
        return default_value;
    }
    if (node->is_boolean()) {
        return node->as_boolean()->get();
    }
    if (!node->is_string()) {
        report_type_error(*node, key, "true, false or an expression");
        return default_value;
    }
    const std::optional<double> value =
        context_->expressions.evaluate_formula(node->as_string()->get(), get_node_location(*node));
    if (value && *value != 0 && *value != 1) {
        report_error(key, fmt::format("'{}' must evaluate to true or false, not {}", key, *value));
    }
    return value ? *value != 0 : default_value;
}

std::optional<NodeList> TomlFields::get_list(std::string_view key, ListMerge merge) const {
    if (find_node(key) == nullptr) {
        return std::nullopt;
    }
    NodeList entries;
    NodeList base_entries; // Before any mod.
    const FieldLayer* previous = nullptr;
    for (const FieldLayer& layer : layers_ | std::views::reverse) {
        const toml::node* node = layer.table->get(key);
        if (node == nullptr) {
            continue;
        }
        if (node->is_table()) {
            apply_list_edit(entries, *node->as_table(), merge, *context_);
        } else if (node->is_array()) {
            NodeList replacement;
            for (const toml::node& entry : *node->as_array()) {
                replacement.push_back(&entry);
            }
            const bool follows_mod =
                previous != nullptr && previous->mod_index > 0 && previous->ancestor_depth == layer.ancestor_depth;
            const std::optional<NodeList> merged = follows_mod && merge == ListMerge::Combine &&
                                                           std::max(entries.size(), replacement.size()) <= MAX_LIST_SIZE
                                                       ? merge_lists(base_entries, entries, replacement)
                                                       : std::nullopt;
            if (merged) {
                warn_of_restored_entries(base_entries, entries, replacement, context_->diagnostics);
            } else if (follows_mod) {
                TomlFields(*context_, {layer, *previous}, location_).warn_of_conflict(key);
            }
            entries = merged.value_or(replacement);
        } else if (&layer == &layers_[get_layer_index(key)]) {
            report_type_error(*node, key, "a list");
            return std::nullopt;
        }
        base_entries = layer.mod_index == 0 ? entries : base_entries;
        previous = &layer;
    }
    if (entries.size() > MAX_LIST_SIZE) {
        report_error(key, fmt::format("'{}' may list at most {} entries", key, MAX_LIST_SIZE));
        return std::nullopt;
    }
    return entries;
}

std::optional<std::array<double, 2>> TomlFields::read_pair(std::string_view key, const NumberRange& range) const {
    const std::optional<NodeList> values = get_list(key);
    if (!values) {
        return std::nullopt;
    }
    if (values->size() != 2) {
        report_error(key, fmt::format("'{}' must be two numbers, as in [1, 2]", key));
        return std::nullopt;
    }
    return std::array{evaluate_number(*values->front(), key, range).value_or(range.min),
                      evaluate_number(*values->back(), key, range).value_or(range.min)};
}

std::optional<NameReference> TomlFields::read_string(std::string_view key) const {
    const toml::node* node = find_node(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_string()) {
        report_type_error(*node, key, "text in quotes");
        return std::nullopt;
    }
    return NameReference{node->as_string()->get(), get_node_location(*node)};
}

std::optional<NameReference> TomlFields::read_required_string(std::string_view key) const {
    if (!has_key(key)) {
        report_error(key, fmt::format("'{}' is missing", key));
    }
    return read_string(key);
}

std::vector<NameReference> TomlFields::read_strings(std::string_view key, ListMerge merge) const {
    std::vector<NameReference> references;
    for (const toml::node* node : get_list(key, merge).value_or(NodeList())) {
        if (node->is_string()) {
            references.push_back({node->as_string()->get(), get_node_location(*node)});
        } else {
            report_type_error(*node, key, "a list of names in quotes");
        }
    }
    return references;
}

std::optional<std::size_t> TomlFields::resolve_index(const std::optional<NameReference>& reference,
                                                     std::string_view kind,
                                                     const std::vector<std::string>& names) const {
    if (!reference) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, reference->name);
    if (found == names.end()) {
        context_->diagnostics.report_unknown_name(reference->location, kind, reference->name, names);
        return std::nullopt;
    }
    return found - names.begin();
}

TomlFields TomlFields::get_table(std::string_view key) const {
    std::vector<FieldLayer> nested;
    for (const FieldLayer& layer : layers_) {
        const toml::node* node = layer.table->get(key);
        if (node != nullptr && node->is_table()) {
            nested.push_back({node->as_table(), layer.mod_index, layer.ancestor_depth});
        } else if (node != nullptr) {
            report_type_error(*node, key, "a table");
        }
    }
    return {*context_, std::move(nested), get_location(key)};
}

std::vector<TomlFields> TomlFields::get_tables(std::string_view key) const {
    std::vector<TomlFields> entries;
    for (const toml::node* node : get_list(key).value_or(NodeList())) {
        if (node->is_table()) {
            entries.emplace_back(*context_, std::vector<FieldLayer>{{node->as_table()}}, get_node_location(*node));
        } else {
            report_type_error(*node, key, "a list of tables");
        }
    }
    return entries;
}

} // namespace bk
