#pragma once

#include "common/tiled/tmx.hpp"

#include <deque>
#include <functional>

namespace bk {

/// A level that is being edited: its LevelSource, its undo history and its file.
class Document {
public:
    /// Creates a small room with a start. `content` and `files` must outlive the Document. `path` may be empty.
    Document(const Content& content, const DataFiles& files, std::filesystem::path path, Cell size);
    /// Throws std::runtime_error with the reason if the map cannot be opened. A map with validation errors can be
    /// opened.
    Document(const Content& content, const DataFiles& files, std::filesystem::path path);

    const LevelSource& get_level_source() const { return current_.level_source; }
    /// Unique for every state that the document has had.
    int get_revision() const { return current_.revision; }
    const std::filesystem::path& get_path() const { return path_; }
    bool is_modified() const { return current_.revision != saved_revision_; }
    /// Returns the file's diagnostics that the LevelSource does not reflect, such as a tile with no definition.
    const Diagnostics& get_file_diagnostics() const { return file_diagnostics_; }

    /// Consecutive edits with the same `gesture` are undone together. An edit that changes nothing is not recorded.
    void apply_edit(const std::function<void(LevelSource&)>& change, std::string_view gesture = {});
    void end_gesture() { gesture_.clear(); }

    void undo_edit();
    void redo_edit();

    /// Returns whether saving to `path` would replace file contents that the document has not read.
    bool would_overwrite_file(const std::filesystem::path& path) const;
    // On failure these throw std::runtime_error and leave the old file intact.
    void save_file(const std::filesystem::path& path);
    void write_copy(const LevelSource& level_source, const std::filesystem::path& path) const;

private:
    struct State {
        LevelSource level_source;
        int revision = 0;
    };

    void restore_state(std::deque<State>& from, std::deque<State>& to);

    const Content* content_;
    const DataFiles* files_;
    std::filesystem::path path_;
    OpenedTmx opened_tmx_; ///< Every save starts from this, so that undo can restore anything.
    std::string file_text_;
    Diagnostics file_diagnostics_;
    State current_;
    std::deque<State> undo_stack_;
    std::deque<State> redo_stack_;
    int last_revision_ = 0;
    int saved_revision_ = 0;
    std::string gesture_;
};

} // namespace bk
