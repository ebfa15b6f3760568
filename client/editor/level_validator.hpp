#pragma once

#include "client/editor/document.hpp"
#include "common/core/worker.hpp"

namespace bk {

/// An error or warning that the check command would report for a level.
struct ValidationIssue {
    std::string message;
    bool is_error = true;
    std::optional<Vec2> position; ///< Of the object that caused the issue.
};

/// Revalidates a document on a worker thread whenever it changes.
class LevelValidator {
public:
    /// `content` must outlive the validator.
    explicit LevelValidator(const Content& content) : content_(content) {}

    /// Call each frame.
    void sync_with_document(const Document& document);
    /// Call when the document has been replaced or saved.
    void invalidate_results() { validated_revision_.reset(); }

    const std::vector<ValidationIssue>& get_issues() const { return issues_; }

private:
    const Content& content_;
    std::optional<int> validated_revision_;
    std::future<std::vector<ValidationIssue>> pending_issues_;
    std::vector<ValidationIssue> issues_;
    Worker worker_;
};

} // namespace bk
