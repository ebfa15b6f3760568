#pragma once

#include "common/core/fixed.hpp"
#include "common/core/time.hpp"
#include "common/definitions/expressions.hpp"

#include <initializer_list>
#include <toml++/toml.h>

namespace bk {

/// Returns nullopt and reports an error if `text` is not valid TOML.
std::optional<toml::table> parse_toml(std::string_view text, const std::string& file, Diagnostics& diagnostics);
SourceLocation get_node_location(const toml::node& node);
/// Compares types and contents, at any depth.
bool are_nodes_equal(const toml::node& first, const toml::node& second);

/// The inclusive bounds of a number, and its value when omitted. The number is required if `default_value` is empty.
struct NumberRange {
    double min = 0;
    double max = 0;
    std::optional<double> default_value;
};

/// A name in a definition, with its source location.
struct NameReference {
    std::string name;
    SourceLocation location;
};

/// The state shared by every TomlFields of one load. A key is valid if and only if a reader requested it.
struct ParseContext {
    explicit ParseContext(Diagnostics& sink) : diagnostics(sink), expressions(sink) {}

    void report_unknown_keys();

    Diagnostics& diagnostics;
    Expressions expressions;
    std::map<const toml::table*, std::set<std::string, std::less<>>> requested_keys;
};

/// One of the tables that a definition is made of.
struct FieldLayer {
    const toml::table* table = nullptr;
    int mod_index = 0;      ///< The index of its data layer; 0 for the game's own.
    int ancestor_depth = 0; ///< 0 for the definition itself, 1 for the one that it extends, and so on.
};

using NodeList = std::vector<const toml::node*>;

/// How a list is merged when two mods both redefine it.
enum class ListMerge : std::uint8_t {
    Replace, ///< The later list wins, and the conflict is reported.
    Combine, ///< Both mods' changes to the game's list apply.
};

/// Typed access to a definition's table, including the tables that it patches or extends. An invalid value is reported
/// and replaced by a safe one, so that parsing continues and finds the remaining errors.
class TomlFields {
public:
    /// The first layer that has a key supplies it. Nested tables are layered in turn. A list is replaced, unless a
    /// layer edits it with "add" and "remove".
    TomlFields(ParseContext& context, std::vector<FieldLayer> layers, SourceLocation location)
        : context_(&context), layers_(std::move(layers)), location_(std::move(location)) {}

    bool has_key(std::string_view key) const { return find_node(key) != nullptr; }
    bool is_string(std::string_view key) const { return has_key(key) && find_node(key)->is_string(); }
    /// Returns the location of `key`, or of the table if `key` is missing.
    SourceLocation get_location(std::string_view key) const;
    void report_error(std::string_view key, std::string message) const;
    /// Returns the index of the layer that supplies `key`: 0 for the definition itself, or the layer count if `key` is
    /// missing.
    std::size_t get_layer_index(std::string_view key) const;

    double read_number(std::string_view key, const NumberRange& range) const;
    int read_integer(std::string_view key, const NumberRange& range) const;
    Fixed read_fixed(std::string_view key, const NumberRange& range) const;
    /// Reads a per-second value and returns it per tick.
    Fixed read_rate(std::string_view key, const NumberRange& range) const;
    Ticks read_duration(std::string_view key, const NumberRange& range) const;
    bool read_bool(std::string_view key, bool default_value) const;
    std::optional<std::array<double, 2>> read_pair(std::string_view key, const NumberRange& range) const;

    std::optional<NameReference> read_string(std::string_view key) const;
    std::optional<NameReference> read_required_string(std::string_view key) const;
    std::vector<NameReference> read_strings(std::string_view key, ListMerge merge = ListMerge::Replace) const;

    /// Returns the enumerator whose value is the index in `names` of the string at `key`.
    template <class Enum>
    std::optional<Enum> read_enum(std::string_view key, const std::vector<std::string>& names) const {
        const std::optional<std::size_t> index = resolve_index(read_string(key), key, names);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }
    std::optional<std::size_t> resolve_index(const std::optional<NameReference>& reference, std::string_view kind,
                                             const std::vector<std::string>& names) const;

    /// Returns an empty table if `key` is missing.
    TomlFields get_table(std::string_view key) const;
    std::vector<TomlFields> get_tables(std::string_view key) const;
    /// Suppresses unknown-key errors, for when an earlier error prevents the remaining keys from being read.
    void mark_all_keys_requested() const;

private:
    const toml::node* find_node(std::string_view key) const;
    void warn_of_conflict(std::string_view key) const;
    /// Returns nullopt if `key` is missing or invalid.
    std::optional<NodeList> get_list(std::string_view key, ListMerge merge = ListMerge::Replace) const;
    std::optional<double> evaluate_number(const toml::node& node, std::string_view key, const NumberRange& range) const;
    void report_type_error(const toml::node& node, std::string_view key, std::string_view expected_type) const;

    ParseContext* context_;
    std::vector<FieldLayer> layers_;
    SourceLocation location_;
};

Fixed to_fixed(double value);

} // namespace bk
