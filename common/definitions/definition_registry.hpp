#pragma once

#include "common/definitions/definitions.hpp"
#include "common/definitions/toml_fields.hpp"

#include <deque>

namespace bk {

/// Every definition in a set of files, by kind and name, with patches and "extends" resolved.
class DefinitionRegistry {
public:
    DefinitionRegistry(std::span<const DefinitionFile> files, ParseContext& context);

    /// Returns the sorted names of `kind`. A definition's index in the result is its id.
    const std::vector<std::string>& get_names(const std::string& kind) const { return kinds_.at(kind).names; }
    TomlFields get_definition(const std::string& kind, const std::string& name) const;
    TomlFields get_rules() const;

private:
    struct Entry {
        std::vector<FieldLayer> tables; ///< The latest layer first.
    };
    struct Kind {
        std::map<std::string, Entry> entries;
        std::vector<std::string> names;
    };

    void add_file(const DefinitionFile& file);
    void add_section(const std::string& section, const toml::table& table, int layer);
    void add_constant(const std::string& name, const toml::node& node, int layer);
    void add_definition(Entry& entry, const std::string& name, const toml::table& table, int layer);

    ParseContext& context_;
    std::deque<toml::table> documents_;
    std::map<std::string, Kind> kinds_;
    std::map<std::string, std::pair<int, const toml::node*>> constants_; ///< With the layer that last set each.
    Entry rules_;
};

} // namespace bk
