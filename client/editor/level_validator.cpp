#include "client/editor/level_validator.hpp"

#include "common/core/text.hpp"
#include "common/solver/solvable.hpp"

namespace bk {
namespace {

std::vector<ValidationIssue> collect_issues(LevelSource level_source, const Content& content,
                                            const Diagnostics& file_diagnostics) {
    // A diagnostic identifies a line, so each object is assigned a unique line number.
    for (int line = 0; Placement & placement : level_source.placements) {
        placement.location = {"", ++line};
    }
    Diagnostics diagnostics;
    if (const Level level = resolve_level(level_source, content, {}, diagnostics); diagnostics.errors.empty()) {
        prove_floor_solvable(content, level, diagnostics);
    }

    std::vector<ValidationIssue> issues;
    for (const bool is_error : {true, false}) {
        for (const auto& [location, message] : is_error ? diagnostics.errors : diagnostics.warnings) {
            issues.push_back({escape_unprintable(message), is_error,
                              location.line > 0 ? std::optional(level_source.placements[location.line - 1].position)
                                                : std::nullopt});
        }
        for (const Diagnostic& diagnostic : is_error ? file_diagnostics.errors : file_diagnostics.warnings) {
            issues.push_back({diagnostic.to_string(), is_error});
        }
    }
    return issues;
}

} // namespace

void LevelValidator::sync_with_document(const Document& document) {
    if (is_ready(pending_issues_)) {
        issues_ = pending_issues_.get();
    }
    if (!pending_issues_.valid() &&
        std::exchange(validated_revision_, document.get_revision()) != document.get_revision()) {
        pending_issues_ = worker_.post_job(
            [this, level_source = document.get_level_source(), diagnostics = document.get_file_diagnostics()] {
                return collect_issues(level_source, content_, diagnostics);
            });
    }
}

} // namespace bk
