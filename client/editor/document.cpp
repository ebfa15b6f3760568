#include "client/editor/document.hpp"

#include "common/os/private_file.hpp"

namespace bk {
namespace {

constexpr std::size_t MAX_HISTORY = 200;

std::string read_level_text(const std::filesystem::path& path, Diagnostics& diagnostics) {
    return read_file(path, MAX_TILED_BYTES, diagnostics).value_or("");
}

} // namespace

Document::Document(const Content& content, const DataFiles& files, std::filesystem::path path, Cell size)
    : content_(&content), files_(&files), path_(std::move(path)) {
    LevelSource& level_source = current_.level_source;
    level_source.tiles = {size.x, size.y, content.rules.empty_tile};
    const auto first_passable_index =
        std::ranges::find(content.tiles, false, &TileDef::is_solid) - content.tiles.begin();
    const TileId floor_tile = content.themes.empty()
                                  ? TileId{static_cast<std::uint16_t>(first_passable_index % std::ssize(content.tiles))}
                                  : content.descent.floor;
    const Cell room_centre{std::min(5, size.x / 2), size.y / 2};
    for (const Cell cell :
         CellRect::make_rect_around_cell(room_centre, 3).get_intersection(level_source.tiles.get_bounds())) {
        level_source.tiles[cell] = floor_tile;
    }
    if (const auto start = std::ranges::find(content.props, PropDef::InteractionKind::Start, &PropDef::use);
        start != content.props.end()) {
        level_source.placements.push_back({start->name, {}, room_centre.get_centre()});
    }
}

Document::Document(const Content& content, const DataFiles& files, std::filesystem::path path)
    : content_(&content), files_(&files), path_(std::move(path)) {
    file_text_ = read_level_text(path_, file_diagnostics_);
    opened_tmx_.source = {std::filesystem::absolute(path_), file_text_};
    std::optional<LevelSource> level_source =
        file_diagnostics_.errors.empty() ? read_level_source(opened_tmx_.source, content, files, file_diagnostics_)
                                         : std::nullopt;
    if (!level_source) {
        throw std::runtime_error(file_diagnostics_.errors.begin()->to_string());
    }
    current_.level_source = opened_tmx_.level_source = std::move(*level_source);
}

void Document::apply_edit(const std::function<void(LevelSource&)>& change, std::string_view gesture) {
    State previous_state = current_;
    change(current_.level_source);
    if (current_.level_source == previous_state.level_source) {
        return;
    }
    current_.revision = ++last_revision_;
    redo_stack_.clear();
    if (std::exchange(gesture_, gesture) != gesture || gesture.empty()) {
        undo_stack_.push_back(std::move(previous_state));
    }
    if (undo_stack_.size() > MAX_HISTORY) {
        undo_stack_.pop_front();
    }
}

void Document::restore_state(std::deque<State>& from, std::deque<State>& to) {
    end_gesture();
    if (!from.empty()) {
        to.push_back(std::exchange(current_, std::move(from.back())));
        from.pop_back();
    }
}

void Document::undo_edit() {
    restore_state(undo_stack_, redo_stack_);
}

void Document::redo_edit() {
    restore_state(redo_stack_, undo_stack_);
}

bool Document::would_overwrite_file(const std::filesystem::path& path) const {
    Diagnostics ignored;
    return std::filesystem::exists(path) && (file_text_.empty() || read_level_text(path, ignored) != file_text_);
}

void Document::write_copy(const LevelSource& level_source, const std::filesystem::path& path) const {
    replace_file(path, write_tmx(level_source, opened_tmx_, path, *content_, *files_), READABLE_BY_ALL);
}

void Document::save_file(const std::filesystem::path& path) {
    write_copy(get_level_source(), path);
    path_ = path;
    saved_revision_ = current_.revision;
    end_gesture();
    file_diagnostics_ = {};
    file_text_ = read_level_text(path_, file_diagnostics_);
    read_level_source({path_, file_text_}, *content_, *files_, file_diagnostics_);
}

} // namespace bk
