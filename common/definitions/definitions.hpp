#pragma once

#include "common/content/content.hpp"
#include "common/content/definition_file.hpp"

namespace bk {

/// Resolves TOML definitions and reports every error. The result is playable only if there were no errors.
Content read_definitions(std::span<const DefinitionFile> files, Diagnostics& diagnostics);

} // namespace bk
