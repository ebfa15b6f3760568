#include "common/recording/block_format.hpp"

#include "common/core/text.hpp"
#include "common/recording/format_codes.hpp"
#include "common/recording/object_mapper.hpp"

namespace bk {
namespace {

constexpr FieldMapper::Range TICK_RANGE{0, 1'999'999'999};
constexpr FieldMapper::Range SLOT_RANGE{0, MAX_PLAYER_SLOTS - 1};
constexpr int MAX_COORDINATE = Grid<TileId>::MAX_SIDE_LENGTH;
constexpr std::size_t MAX_HIGH_SCORES = 16;

void map_position(FieldMapper& row, Vec2& position, int max_coordinate = 2 * MAX_COORDINATE) {
    row.map_fixed("x", position.x, {-max_coordinate, max_coordinate}, 64);
    row.map_fixed("y", position.y, {-max_coordinate, max_coordinate}, 64);
}

void map_cell(FieldMapper& row, Cell& cell, const Layout& layout) {
    row.map_integer("x", cell.x, {0, layout.tiles.get_width() - 1});
    row.map_integer("y", cell.y, {0, layout.tiles.get_height() - 1});
}

/// Maps each kind of row.
struct RowFormat {
    FieldMapper& row;
    const Layout& layout;

    void map_view(CreatureView& view) const {
        row.map_id("creature", view.kind);
        Vec2 position = view.position.to_vec2();
        map_position(row, position, MAX_COORDINATE);
        view.position = WirePoint::from_vec2(position);
        Angle facing = view.get_aim();
        row.map_angle("facing", facing, 64);
        view.facing = static_cast<std::uint8_t>(facing.steps / CreatureView::AIM_STEP);
        row.map_code("pose", view.pose, POSE_CODES);
        row.map_integer("uses", view.use_count);
        row.map_integer("health", view.health);
        row.map_integer("awake", view.is_awake);
        row.map_integer("shuttered", view.is_shuttered);
        row.map_integer("revival", view.revival_progress);
        row.map_integer("respawn_seconds", view.respawn_seconds);
        row.map_id("aura", view.auras[0]);
        row.map_id("second_aura", view.auras[1]);
        row.map_id("primary", view.weapons[0]);
        row.map_id("secondary", view.weapons[1]);
        row.map_integer("light_tenths", view.light_tenths, {0, 63});
    }

    void map_view(ProjectileView& view) const {
        row.map_id("projectile", view.trajectory.kind);
        map_position(row, view.trajectory.origin);
        row.map_fixed("velocity_x", view.trajectory.velocity.x, {-8, 8}, 1024);
        row.map_fixed("velocity_y", view.trajectory.velocity.y, {-8, 8}, 1024);
        row.map_integer("spawn_tick", view.spawn_tick, TICK_RANGE);
        row.map_integer("lifetime", view.lifetime, TICK_RANGE);
        row.map_id("sprite", view.trajectory.sprite);
        row.map_integer("extra_scale", view.enlargement);
        bool is_hostile = view.is_hostile();
        row.map_integer("hostile", is_hostile);
        view.source = is_hostile ? ProjectileView::HOSTILE : ProjectileView::UNPREDICTED;
    }

    void map_view(WarningView& view) const {
        row.map_id("area", view.area);
        map_position(row, view.origin);
        row.map_angle("aim", view.aim);
        row.map_integer("impact_tick", view.impact_tick, TICK_RANGE);
    }

    void map_view(PickupView& view) const {
        row.map_id("item", view.item);
        map_position(row, view.position);
    }

    void map_view(FixtureState& state) const {
        row.map_integer("open", state.is_open);
        row.map_integer("unlocked", state.is_unlocked);
        row.map_integer("offset_x", state.offset.x, {-MAX_COORDINATE, MAX_COORDINATE});
        row.map_integer("offset_y", state.offset.y, {-MAX_COORDINATE, MAX_COORDINATE});
    }

    void map_view(TileChange& change) const {
        map_cell(row, change.cell, layout);
        row.map_id("tile", change.tile);
    }

    template <class View>
    void map_row(RecordedEntity<View>& entity) const {
        row.map_integer("key", entity.key);
        row.map_integer("stale", entity.is_stale);
        map_view(entity.view);
        if constexpr (std::same_as<View, PickupView>) {
            row.map_optional("owner", entity.owner, SLOT_RANGE.max);
            entity.view.is_personal = entity.owner.has_value();
        } else if constexpr (std::same_as<View, FixtureState>) {
            BitReader::require_valid(entity.key < layout.fixtures.size(), "the fixture {} is not in the floor",
                                     entity.key);
        }
    }

    void map_row(RecordedStatus& status) const {
        row.map_integer("player", status.player, SLOT_RANGE);
        row.map_id("creature", status.shell);
        row.map_angle("aim", status.aim, 512);
        row.map_integer("health", status.health, {0, 20'000});
        row.map_integer("stamina", status.stamina, {0, 20'000});
        row.map_integer("mana", status.mana, {0, 20'000});
        row.map_integer("immunity", status.immunity_ticks, TICK_RANGE);
        row.map_integer("coins", status.coins);
        row.map_integer("max_health", status.maxima[0], {0, 20'000});
        row.map_integer("max_stamina", status.maxima[1], {0, 20'000});
        row.map_integer("max_mana", status.maxima[2], {0, 20'000});
        row.map_id("primary", status.weapons[0].item);
        row.map_integer("primary_level", status.weapons[0].level, {0, MAX_WEAPON_LEVEL});
        row.map_id("secondary", status.weapons[1].item);
        row.map_integer("secondary_level", status.weapons[1].level, {0, MAX_WEAPON_LEVEL});
    }

    void map_row(RecordedActiveStatus& active) const {
        row.map_integer("player", active.player, SLOT_RANGE);
        row.map_integer("index", active.index, {0, MAX_ACTIVE_STATUSES - 1});
        row.map_id("status", active.value.status);
        row.map_integer("ticks", active.value.remaining_ticks, TICK_RANGE);
        row.map_integer("stacks", active.value.stack_count);
    }

    void map_row(RecordedAbility& ability) const {
        row.map_integer("player", ability.player, SLOT_RANGE);
        row.map_integer("index", ability.index, {0, MAX_ABILITY_SLOTS - 1});
        row.map_integer("cooldown", ability.cooldown, TICK_RANGE);
        row.map_integer("usable", ability.is_usable);
    }

    void map_row(RecordedItem& item) const {
        row.map_integer("player", item.player, SLOT_RANGE);
        row.map_integer("index", item.index, {0, MAX_RELICS - 1});
        row.map_id("item", item.stack.item);
        row.map_integer("count", item.stack.count);
    }

    void map_row(Event& event) const {
        row.map_code("kind", event.kind, EVENT_CODES);
        map_position(row, event.position);
        row.map_angle("angle", event.angle, 256);
        row.map_id("sprite", event.sprite);
        row.map_integer("extra_scale", event.extra_scale);
        row.map_id("item", event.item);
        row.map_integer("amount", event.amount);
        row.map_integer("subject", event.subject);
        row.map_optional("instigator", event.instigator, SLOT_RANGE.max);
        row.map_code("style", event.style, EVENT_STYLE_CODES);
        row.map_id("reaction", event.reaction);
    }

    void map_row(Ping& ping) const {
        row.map_integer("player", ping.sender_slot, SLOT_RANGE);
        map_position(row, ping.position);
    }
};

/// Calls `visit_table` with the name of each table of rows, the member of RecordedFrame that contains them, and the
/// maximum row count in one frame, which bounds the cost of drawing it.
void visit_row_tables(auto visit_table) {
    visit_table("players", &RecordedFrame::players, MAX_PLAYER_SLOTS);
    visit_table("monsters", &RecordedFrame::monsters, 4096);
    visit_table("projectiles", &RecordedFrame::projectiles, 2048);
    visit_table("warnings", &RecordedFrame::warnings, 1024);
    visit_table("pickups", &RecordedFrame::pickups, 8192);
    visit_table("fixtures", &RecordedFrame::fixtures, MAX_PLACEMENTS);
    visit_table("tiles", &RecordedFrame::tiles, MAX_PLACEMENTS);
    visit_table("statuses", &RecordedFrame::statuses, MAX_PLAYER_SLOTS);
    visit_table("abilities", &RecordedFrame::abilities, MAX_PLAYER_SLOTS * MAX_ABILITY_SLOTS);
    visit_table("active_statuses", &RecordedFrame::active_statuses, MAX_PLAYER_SLOTS * MAX_ACTIVE_STATUSES);
    visit_table("pack", &RecordedFrame::pack_items, MAX_PLAYER_SLOTS * MAX_STACKS);
    visit_table("relics", &RecordedFrame::relics, MAX_PLAYER_SLOTS * MAX_RELICS);
    visit_table("keys", &RecordedFrame::keys, MAX_STACKS);
    visit_table("events", &RecordedFrame::events, 1024);
    visit_table("pings", &RecordedFrame::pings, MAX_PLAYER_SLOTS);
}

template <class Row>
concept KeyedRow = requires(Row row) { row.get_key(); };

/// Rows are sorted by key and then by frame, so that each is delta-coded against its own previous state.
template <class Row>
void write_rows(ObjectMapper& fields, const char* name, std::vector<RecordedFrame>& frames,
                std::vector<Row> RecordedFrame::* rows) {
    std::vector<std::tuple<std::uint32_t, int, Row*>> sorted_rows;
    for (int frame_index = 0; RecordedFrame & frame : frames) {
        for (Row& row : frame.*rows) {
            if constexpr (KeyedRow<Row>) {
                sorted_rows.emplace_back(row.get_key(), frame_index, &row);
            } else {
                sorted_rows.emplace_back(0, frame_index, &row);
            }
        }
        ++frame_index;
    }
    std::sort(sorted_rows.begin(), sorted_rows.end());
    std::size_t row_count = sorted_rows.size();
    fields.map_table(name, row_count, MAX_BLOCK_ROWS, [&](FieldMapper& mapper, std::size_t index) {
        mapper.map_integer("frame", std::get<int>(sorted_rows[index]));
        RowFormat{mapper, frames.front().floor->layout}.map_row(*std::get<Row*>(sorted_rows[index]));
    });
}

/// Returns the number of rows read.
template <class Row>
std::size_t read_rows(ObjectMapper& fields, const char* name, std::vector<RecordedFrame>& frames,
                      std::vector<Row> RecordedFrame::* rows, std::size_t max_row_count) {
    std::size_t row_count = 0;
    fields.map_table(name, row_count, max_row_count, [&](FieldMapper& mapper, std::size_t) {
        int frame_index = 0;
        mapper.map_integer("frame", frame_index, {0, std::ssize(frames) - 1});
        std::vector<Row>& frame_rows = frames[frame_index].*rows;
        Row row;
        RowFormat{mapper, frames.front().floor->layout}.map_row(row);
        if constexpr (KeyedRow<Row>) {
            BitReader::require_valid(frame_rows.empty() || frame_rows.back().get_key() < row.get_key(),
                                     "the rows of the table '{}' are not in order of key", name);
        }
        frame_rows.push_back(row);
    });
    return row_count;
}

void map_frame_table(ObjectMapper& fields, std::vector<RecordedFrame>& frames) {
    std::size_t frame_count = frames.size();
    fields.map_table("frames", frame_count, RecordedBlock::MAX_TICKS, [&](FieldMapper& row, std::size_t index) {
        frames.resize(frame_count);
        RecordedFrame& frame = frames[index];
        row.map_integer("tick", frame.tick, TICK_RANGE);
        BitReader::require_valid(index == 0 || (frame.tick > frames[index - 1].tick &&
                                                frame.tick - frames.front().tick < RecordedBlock::MAX_TICKS),
                                 "the tick {} is out of order, or too late for its block", frame.tick);
        row.map_integer("score", frame.score);
        row.map_integer("won", frame.progress.has_won);
        row.map_integer("lost", frame.progress.has_lost);
        row.map_integer("countdown", frame.progress.countdown, TICK_RANGE);
        row.map_integer("at_boss_door", frame.progress.is_at_boss_door);
        row.map_integer("wipes", frame.progress.wipe_count);
    });
    BitReader::require_valid(!frames.empty(), "a block has no frames");
}

void map_party(ObjectMapper& fields, RecordedParty& party) {
    RunConfig& run_config = party.roster.run_config;
    fields.map_code("mode", run_config.mode, MODE_CODES);
    std::string seed = std::to_string(run_config.seed); // Many JSON parsers round large numbers.
    fields.map_text("seed", seed);
    BitReader::require_valid(parse_number<std::uint64_t>(seed).has_value(), "the seed is not a number");
    run_config.seed = *parse_number<std::uint64_t>(seed);
    fields.map_list("roster", party.roster.entries, MAX_PLAYER_SLOTS, [](ObjectMapper& row, Roster::Entry& entry) {
        row.map_integer("player", entry.slot, SLOT_RANGE);
        row.map_text("name", entry.name, MAX_NAME_BYTES);
        row.map_integer("companion", entry.is_companion);
        row.map_id("creature", entry.shell);
        row.map_integer("colour", entry.colour, {0, SHELL_COLOUR_COUNT - 1});
    });
    fields.map_integer("summary_ticks", party.scoreboard.time, TICK_RANGE);
    fields.map_list("summary", party.scoreboard.rows, MAX_PLAYER_SLOTS, [](ObjectMapper& row, Scoreboard::Row& entry) {
        row.map_integer("player", entry.slot, SLOT_RANGE);
        row.map_integer("score", entry.stats.score);
        row.map_integer("kills", entry.stats.kill_count);
        row.map_integer("dealt", entry.stats.damage_dealt);
        row.map_integer("taken", entry.stats.damage_taken);
        row.map_integer("revives", entry.stats.revive_count);
    });
    fields.map_list("high_scores", party.scoreboard.high_scores, MAX_HIGH_SCORES,
                    [](ObjectMapper& row, HighScore& entry) {
                        row.map_text("names", entry.names);
                        row.map_text("difficulty", entry.difficulty);
                        row.map_integer("floor", entry.floor);
                        row.map_integer("score", entry.score);
                        row.map_integer("ticks", entry.time, TICK_RANGE);
                    });
}

/// Stores the party at the first frame, and at each frame where it changes.
void map_party_changes(ObjectMapper& fields, std::vector<RecordedFrame>& frames) {
    std::vector<std::pair<int, RecordedParty>> changes;
    for (int index = 0; index < std::ssize(frames); ++index) {
        if (frames[index].party && (index == 0 || frames[index].party != frames[index - 1].party)) {
            changes.emplace_back(index, *frames[index].party);
        }
    }
    fields.map_list("party", changes, frames.size(), [&](ObjectMapper& row, std::pair<int, RecordedParty>& change) {
        row.map_integer("frame", change.first, {0, std::ssize(frames) - 1});
        map_party(row, change.second);
    });
    if (fields.is_reading()) {
        for (auto& [index, party] : changes) {
            frames[index].party = std::make_shared<const RecordedParty>(std::move(party));
        }
        BitReader::require_valid(frames.front().party != nullptr, "a block's first frame has no party");
        for (std::size_t index = 1; index < frames.size(); ++index) {
            frames[index].party = frames[index].party ? frames[index].party : frames[index - 1].party;
        }
    }
}

void map_visited_cells(ObjectMapper& fields, std::vector<Cell>& cells, const Layout& layout) {
    std::size_t cell_count = cells.size();
    fields.map_table("visited", cell_count, RecordedBlock::MAX_VISITED_CELLS, [&](FieldMapper& row, std::size_t index) {
        cells.resize(cell_count);
        map_cell(row, cells[index], layout);
    });
}

} // namespace

std::size_t count_frame_rows(const RecordedFrame& frame) {
    std::size_t row_count = 0;
    visit_row_tables([&](const char*, auto rows, std::size_t) { row_count += (frame.*rows).size(); });
    return row_count;
}

std::string write_block(RecordedBlock block, const TableSizes& table_sizes) {
    std::ranges::sort(block.visited_cells);
    return ObjectMapper::write_json(table_sizes, [&](ObjectMapper& fields) {
        map_frame_table(fields, block.frames);
        map_party_changes(fields, block.frames);
        map_visited_cells(fields, block.visited_cells, block.frames.front().floor->layout);
        visit_row_tables([&](const char* name, auto rows, std::size_t max_frame_rows) {
            for (RecordedFrame& frame : block.frames) {
                (frame.*rows).resize(std::min((frame.*rows).size(), max_frame_rows));
            }
            write_rows(fields, name, block.frames, rows);
        });
    });
}

RecordedBlock read_block(ByteView text, Ticks start, const std::shared_ptr<const NewFloor>& floor,
                         const TableSizes& table_sizes) {
    RecordedBlock block;
    ObjectMapper::read_json(text, table_sizes, [&](ObjectMapper& fields) {
        map_frame_table(fields, block.frames);
        for (RecordedFrame& frame : block.frames) {
            frame.position = start + (frame.tick - block.frames.front().tick);
            frame.floor = floor;
        }
        map_party_changes(fields, block.frames);
        map_visited_cells(fields, block.visited_cells, floor->layout);
        std::size_t remaining_row_count = MAX_BLOCK_ROWS;
        visit_row_tables([&](const char* name, auto rows, std::size_t max_frame_rows) {
            remaining_row_count -= read_rows(fields, name, block.frames, rows, remaining_row_count);
            for (const RecordedFrame& frame : block.frames) {
                BitReader::require_valid((frame.*rows).size() <= max_frame_rows, "a frame has {} {}; the maximum is {}",
                                         (frame.*rows).size(), name, max_frame_rows);
            }
        });
    });
    for (const RecordedFrame& frame : block.frames) {
        const auto is_within_inventory = [](const RecordedItem& item) { return item.index < MAX_STACKS; };
        BitReader::require_valid(std::ranges::all_of(frame.pack_items, is_within_inventory) &&
                                     std::ranges::all_of(frame.keys, is_within_inventory),
                                 "an inventory has more than {} stacks", MAX_STACKS);
        BitReader::require_valid(frame.players.empty() || frame.players.back().key < MAX_PLAYER_SLOTS,
                                 "a player's key is not a player slot");
    }
    return block;
}

} // namespace bk
