#pragma once

#include "common/definitions/toml_fields.hpp"

namespace bk {

constexpr std::size_t MAX_LIST_SIZE = 64;

/// Applies the "add" and "remove" keys of `edit` to `list`, and reports their errors.
void apply_list_edit(NodeList& list, const toml::table& edit, ListMerge merge, ParseContext& context);

/// Three-way merge of lists of strings: returns `later` with the entries that `earlier` added to `base`. Returns
/// nullopt if `later` was written as a replacement: it names an entry that `earlier` added, or none of `base`.
std::optional<NodeList> merge_lists(const NodeList& base, const NodeList& earlier, const NodeList& later);

/// Reports a conflict for each entry of `base` that `earlier` removed and `later` lists.
void warn_of_restored_entries(const NodeList& base, const NodeList& earlier, const NodeList& later,
                              Diagnostics& diagnostics);

/// Reports a conflict if two mods give `key` different values.
void warn_of_overridden_option(std::string_view key, const toml::node& later, const toml::node& earlier,
                               Diagnostics& diagnostics);

} // namespace bk
