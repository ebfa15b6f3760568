#pragma once

#include "common/content/level_source.hpp"

namespace bk {

/// A link between two objects, identified by their indices in a LevelSource's placements.
struct ObjectLink {
    enum class Kind : std::uint8_t { Unlocks, Opens, LeadsTo };

    Kind kind = Kind::Unlocks;
    std::size_t from = 0;
    std::size_t to = 0;
};

std::vector<ObjectLink> find_links(const LevelSource& level_source, const Content& content);

/// Links two objects with the link kind that applies to them, or unlinks them if they are linked. Returns false if no
/// kind applies.
bool toggle_link(LevelSource& level_source, const Content& content, std::size_t first, std::size_t second);

/// Returns a name that no object uses.
std::string make_unique_name(const LevelSource& level_source, const std::string& type);

/// Replaces references to `old_name` with `name`, or removes them if `name` is empty.
void redirect_references(std::span<Placement> placements, const std::string& old_name, const std::string& name);

/// Also updates references to the object. Does nothing if `name` is in use, contains a comma, or is empty while the
/// object is referenced.
void rename_object(LevelSource& level_source, std::size_t index, std::string_view name);

} // namespace bk
