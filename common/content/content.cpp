#include "common/content/content.hpp"

namespace bk {

std::optional<CreatureId> find_shell(const Content& content, std::string_view name) {
    const std::vector<CreatureId>& shells = content.rules.shells;
    const auto found =
        std::ranges::find_if(shells, [&](CreatureId shell) { return name.empty() || content[shell].name == name; });
    return found != shells.end() ? std::optional(*found) : std::nullopt;
}

std::vector<std::string> get_shell_names(const Content& content) {
    std::vector<std::string> names;
    names.reserve(content.rules.shells.size());
    for (const CreatureId shell : content.rules.shells) {
        names.push_back(content[shell].name);
    }
    return names;
}

std::optional<std::uint8_t> find_difficulty(const Content& content, std::string_view name) {
    const std::vector<Difficulty>& difficulties = content.rules.difficulties;
    const auto found = std::ranges::find(difficulties, name, &Difficulty::name);
    return found != difficulties.end() ? std::optional(static_cast<std::uint8_t>(found - difficulties.begin()))
                                       : std::nullopt;
}

} // namespace bk
