#pragma once

#include <string>

namespace bk {

/// The maximum total size of the definition files, since they may be sent to a joining client.
constexpr std::size_t MAX_DEFINITION_BYTES = std::size_t{768} * 1024;

struct DefinitionFile {
    std::string name; ///< Used in error messages.
    int layer = 0;    ///< A definition in a later layer patches the one of that name in an earlier layer.
    std::string text;

    void serialize(auto& archive) { archive(name, layer, text); }
};

} // namespace bk
