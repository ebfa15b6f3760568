#include "server/replay/replay_player.hpp"

#include "common/core/text.hpp"
#include "common/protocol/views.hpp"
#include "common/vfs/data_files.hpp"
#include "server/procgen/descent.hpp"
#include "server/replay/content_hash.hpp"
#include "server/replay/state_codec.hpp"
#include "server/save/run_format.hpp"
#include "server/tick/tick.hpp"

#include <fmt/core.h>
#include <fstream>

namespace bk {
namespace {

constexpr Ticks MAX_REPLAY_TICKS = 1000 * 3600 * TICKS_PER_SECOND;

/// Returns the chunks after `REPLAY_MAGIC`. Throws std::runtime_error if `file` does not start with it.
ByteView skip_replay_magic(ByteView file) {
    if (!std::ranges::equal(file.first(std::min(file.size(), REPLAY_MAGIC.size())), to_byte_view(REPLAY_MAGIC))) {
        throw std::runtime_error("It is not a Brinekeep replay.");
    }
    return file.subspan(REPLAY_MAGIC.size());
}

std::string quote_shell_argument(const std::string& text) {
    std::string quoted = "'";
    for (const char character : text) {
        quoted += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    }
    return quoted + "'";
}

auto translate_decode_errors(auto decode_step) {
    try {
        return decode_step();
    } catch (const MalformedDataError& error) {
        throw std::runtime_error(fmt::format("The replay is damaged: {}.", error.what()));
    }
}

void add_block_length(Ticks& length, ByteView body) {
    TickBlockHeader block_header;
    BitReader(body, {})(block_header);
    length += block_header.tick_count;
    BitReader::require_valid(length <= MAX_REPLAY_TICKS, "the tick count exceeds the maximum");
}

} // namespace

Bytes read_replay_file(const std::filesystem::path& path) {
    Diagnostics diagnostics;
    const std::optional<std::string> text = read_file(path, MAX_REPLAY_BYTES, diagnostics);
    if (!text) {
        throw std::runtime_error(diagnostics.errors.begin()->to_string());
    }
    skip_replay_magic(to_byte_view(*text));
    std::ifstream stream(path, std::ios::binary);
    if (const std::uint32_t version = read_rules_version(stream).value_or(RULES_VERSION); version != RULES_VERSION) {
        throw OtherRulesError(fmt::format(
            "The replay has rules version {}, and this release plays version {}. {}", version, RULES_VERSION,
            version > RULES_VERSION
                ? "It needs a newer Brinekeep."
                : "The file is unchanged. To convert it to a recording, run this in a full git clone of "
                  "Brinekeep, with any --mod and --level that it was played with: ./dev convert " +
                      quote_shell_argument(std::filesystem::absolute(path).string())));
    }
    return {text->begin(), text->end()};
}

ReplaySummary read_replay_summary(ByteView file) {
    return translate_decode_errors([remaining = skip_replay_magic(file)]() mutable {
        ReplaySummary summary;
        const std::optional<ReplayChunk> first_chunk = ReplayChunk::try_read_chunk(remaining);
        BitReader::require_valid(first_chunk && first_chunk->kind == ReplayChunk::Kind::SegmentHeader,
                                 "the segment header is missing");
        summary.header = read_segment_header(first_chunk->body);
        while (const std::optional<ReplayChunk> chunk = ReplayChunk::try_read_chunk(remaining)) {
            if (chunk->kind == ReplayChunk::Kind::TickBlock) {
                add_block_length(summary.length, chunk->body);
            }
        }
        return summary;
    });
}

ReplayPlayer::ReplayPlayer(Bytes file, const GameData& data) : file_(std::move(file)), data_(data) {
    translate_decode_errors([&] {
        build_index();
        begin_block(0);
    });
}

void ReplayPlayer::build_index() {
    const std::uint64_t content_hash = compute_content_hash(data_);
    ByteView remaining = skip_replay_magic(file_);
    std::optional<ByteView> header_bytes;
    const char* error = "The replay ends before its first tick.";
    bool is_compatible = false;
    while (const std::optional<ReplayChunk> chunk = ReplayChunk::try_read_chunk(remaining)) {
        if (chunk->kind == ReplayChunk::Kind::SegmentHeader) {
            const SegmentHeader header = read_segment_header(chunk->body);
            header_bytes = chunk->body;
            is_compatible = header.rules_version == RULES_VERSION && header.content_hash == content_hash;
            skipped_segment_count_ += is_compatible ? 0 : 1;
            resumed_segment_count_ += is_compatible && !header.save_text.empty() ? 1 : 0;
            error = is_compatible ? error
                    : header.rules_version != RULES_VERSION
                        ? "The replay was recorded under other rules. It needs the release of Brinekeep that made it."
                        : "The replay was recorded with other content. It needs the same release, and the same --mod "
                          "and --level.";
        } else if (is_compatible && chunk->kind == ReplayChunk::Kind::Roster) {
            BitReader::require_valid(
                rosters_.emplace_back(read_roster(chunk->body, data_.content.get_table_sizes())).difficulty <
                    data_.content.rules.difficulties.size(),
                "the roster's difficulty is out of range");
            // A segment's first roster is sent just after its first tick.
            if (!blocks_.empty() && blocks_.back().header_bytes && !header_bytes &&
                blocks_.back().first_tick + TICKS_PER_SNAPSHOT >= length_) {
                blocks_.back().roster_index = rosters_.size() - 1;
            }
        } else if (is_compatible) {
            blocks_.push_back({length_, chunk->body, rosters_.size() - 1, std::exchange(header_bytes, std::nullopt)});
            add_block_length(length_, chunk->body);
        }
    }
    is_truncated_ = !remaining.empty();
    damage_offset_ = is_truncated_chunk(remaining) ? std::nullopt : std::optional(file_.size() - remaining.size());
    if (blocks_.empty()) {
        throw std::runtime_error(damage_offset_ ? "The replay is damaged before its first tick." : error);
    }
}

void ReplayPlayer::open_segment(const SegmentHeader& header) {
    ++opened_segment_count_;
    surplus_steps_ = {};
    if (header.save_text.empty()) {
        BitReader::require_valid(header.difficulty < data_.content.rules.difficulties.size(),
                                 "the segment's difficulty is out of range");
        world_.emplace(data_, header.seed, header.difficulty, header.run_config,
                       header.run_config.is_generated() ? generate_descent_level(data_, header.run_config.seed, 0)
                                                        : nullptr);
        return;
    }
    try {
        SavedRun run = read_run({.members = std::vector<RunMetadata::Member>(MAX_PLAYER_SLOTS),
                                 .floor = header.floor_index,
                                 .run_config = header.run_config},
                                header.save_text, data_, FloorPolicy::Replay);
        world_.emplace(data_, std::move(run.state), std::move(run.generated_floor));
    } catch (const std::exception& error) {
        throw MalformedDataError(error.what());
    }
}

void ReplayPlayer::begin_block(std::size_t block_index) {
    const BlockEntry& block = blocks_[current_block_index_ = block_index];
    if (block.header_bytes) {
        open_segment(read_segment_header(*block.header_bytes));
    }
    reader_.emplace(block.body, data_.content.get_table_sizes())(block_header_);
    codec_ = {};
}

void ReplayPlayer::read_record() {
    codec_.read_record(*reader_, record_);
    const std::vector<CreatureId>& shells = data_.content.rules.shells;
    for (const PresenceEvent& presence_event : record_.presence_events) {
        BitReader::require_valid(std::ranges::count(shells, presence_event.shell.value_or(shells.front())) > 0,
                                 "a player's shell is not a playable creature");
    }
    BitReader::require_valid(is_valid_tick(world_->state.tick + 1), "the world tick exceeds the maximum");
    for (int& surplus : surplus_steps_) {
        surplus = std::max(0, surplus - 1);
    }
    for (const PlayerStep& step : record_.steps) {
        BitReader::require_valid(++surplus_steps_[step.slot] <= MAX_LATE_STEPS + 1,
                                 "a player takes more steps than time allows");
    }
    record_.floor = nullptr;
    if (record_.floor_seed && world_->state.pending_floor_index) {
        try {
            record_.floor = generate_descent_level(data_, *record_.floor_seed, *world_->state.pending_floor_index);
        } catch (const std::runtime_error&) {
            record_.floor = nullptr; // Generation also failed on the server.
        }
    }
}

bool ReplayPlayer::advance_tick() {
    if (position_ == length_) {
        return false;
    }
    translate_decode_errors([&] {
        if (position_ == blocks_[current_block_index_].first_tick + block_header_.tick_count) {
            begin_block(current_block_index_ + 1);
        }
        read_record();
    });
    world_->events.clear();
    run_tick(*world_, record_);
    if (++position_ == blocks_[current_block_index_].first_tick + block_header_.tick_count &&
        compute_state_hash(world_->state) != block_header_.state_hash) {
        throw std::runtime_error(
            fmt::format("At {} the state hash differs from the replay's. The file has been altered.",
                        format_minutes_seconds(position_)));
    }
    return true;
}

bool ReplayPlayer::try_advance_tick() {
    try {
        return error_.empty() && advance_tick();
    } catch (const std::runtime_error& error) {
        error_ = error.what();
        return false;
    }
}

void ReplayPlayer::play_to_end() {
    while (advance_tick()) {
    }
}

} // namespace bk
