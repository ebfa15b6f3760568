#include "common/definitions/mod_merge.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace bk {
namespace {

/// Returns the name by which `remove` refers to an entry; empty if it has none.
std::string get_entry_name(const toml::node* entry) {
    for (const char* key : {"name", "item", "ability", "from"}) {
        if (const toml::node* name = entry->is_table() ? entry->as_table()->get(key) : nullptr) {
            return name->value_or(std::string());
        }
    }
    return entry->value_or(std::string());
}

bool contains_name(const NodeList& list, const toml::node* entry) {
    return std::ranges::count(list, get_entry_name(entry), get_entry_name) > 0;
}

NodeList get_operands(const toml::table& edit, const char* key, ParseContext& context) {
    context.requested_keys[&edit].emplace(key);
    NodeList operands;
    if (const toml::array* array = edit.get_as<toml::array>(key)) {
        for (const toml::node& entry : *array) {
            operands.push_back(&entry);
        }
    } else if (const toml::node* node = edit.get(key)) {
        context.diagnostics.add_error(get_node_location(*node),
                                      fmt::format("'{}' must be a list in square brackets", key));
    }
    return operands;
}

} // namespace

void apply_list_edit(NodeList& list, const toml::table& edit, ListMerge merge, ParseContext& context) {
    for (const toml::node* operand : get_operands(edit, "remove", context)) {
        const std::string name = get_entry_name(operand);
        if (name.empty()) {
            context.diagnostics.add_error(get_node_location(*operand), "'remove' must list names in quotes");
        } else if (std::erase_if(list, [&](const toml::node* entry) { return get_entry_name(entry) == name; }) == 0) {
            // Not an error, since two independent mods may remove the same entry.
            context.diagnostics.add_warning(get_node_location(*operand),
                                            fmt::format("'{}' cannot be removed: it is not listed", name));
        }
    }
    for (const toml::node* operand : get_operands(edit, "add", context)) {
        if (merge == ListMerge::Combine && list.size() <= MAX_LIST_SIZE && contains_name(list, operand)) {
            context.diagnostics.add_warning(
                get_node_location(*operand),
                fmt::format("'{}' is not added: it is listed already", get_entry_name(operand)));
        } else {
            list.push_back(operand);
        }
    }
}

std::optional<NodeList> merge_lists(const NodeList& base, const NodeList& earlier, const NodeList& later) {
    if (std::ranges::none_of(later, [&](const toml::node* entry) { return contains_name(base, entry); })) {
        return std::nullopt;
    }
    NodeList merged = later;
    auto insertion_point = merged.begin();
    for (const toml::node* entry : earlier) {
        if (contains_name(base, entry)) {
            const auto match = std::ranges::find(merged, get_entry_name(entry), get_entry_name);
            insertion_point = match != merged.end() ? match + 1 : insertion_point;
        } else if (contains_name(later, entry)) {
            return std::nullopt;
        } else {
            insertion_point = merged.insert(insertion_point, entry) + 1;
        }
    }
    return merged;
}

void warn_of_restored_entries(const NodeList& base, const NodeList& earlier, const NodeList& later,
                              Diagnostics& diagnostics) {
    for (const toml::node* entry : later) {
        if (contains_name(base, entry) && !contains_name(earlier, entry)) {
            diagnostics.add_warning(
                get_node_location(*entry),
                fmt::format("conflict: this lists '{}', which an earlier mod removes", get_entry_name(entry)));
        }
    }
}

void warn_of_overridden_option(std::string_view key, const toml::node& later, const toml::node& earlier,
                               Diagnostics& diagnostics) {
    if (!are_nodes_equal(later, earlier)) {
        const SourceLocation overridden_location = get_node_location(earlier);
        diagnostics.add_warning(get_node_location(later),
                                fmt::format("conflict: this '{}' replaces the one that an earlier mod sets at {}:{}",
                                            key, overridden_location.file, overridden_location.line));
    }
}

} // namespace bk
