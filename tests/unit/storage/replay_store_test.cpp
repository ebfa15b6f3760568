#include "server/replay/replay_format.hpp"
#include "server/replay/replay_store.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

struct ReplayStoreTest : testing::Test {
    TemporaryDirectory directory;
    Bytes chunk = ReplayChunk{ReplayChunk::Kind::TickBlock, Bytes(87)}.encode_frame(); ///< 100 bytes.

    std::string get_replay_path(RunId run) const { return directory.get_path() / fmt::format("{:016x}.replay", run); }
    /// Returns the number of chunks in the replay of `run`, or -1 if the file does not exist.
    int count_chunks(RunId run) const {
        return std::filesystem::exists(get_replay_path(run))
                   ? static_cast<int>((std::filesystem::file_size(get_replay_path(run)) - REPLAY_MAGIC.size()) /
                                      chunk.size())
                   : -1;
    }
    void write_segment(const ReplayChunkSink& replay_sink, RunId run, int chunk_count,
                       bool should_finish = true) const {
        for (int index = 0; index < chunk_count; ++index) {
            replay_sink(run, index == 0 ? ChunkPosition::First : ChunkPosition::Middle, chunk);
        }
        if (should_finish) {
            replay_sink(run, ChunkPosition::Last, {});
        }
    }
};

TEST_F(ReplayStoreTest, EvictsOldestFinishedReplaysAndIgnoresOtherFiles) {
    const auto unrelated_file = directory.write_file("my best.replay", std::string(5000, 'x'));
    {
        ReplayStore replay_store(directory.get_path(), 1300);
        for (const RunId run : {1, 2, 3, 4, 5}) {
            write_segment(replay_store.make_sink(), run, 3, run != 1);
        }
    }
    EXPECT_EQ((std::array{count_chunks(1), count_chunks(2), count_chunks(3), count_chunks(5)}),
              (std::array{3, -1, 3, 3}));
    EXPECT_EQ(read_file_or_empty(unrelated_file).size(), 5000U);
}

TEST_F(ReplayStoreTest, RecordingIsTruncatedAtAQuarterOfTheBudgetWithoutEviction) {
    {
        ReplayStore replay_store(directory.get_path(), 4000);
        write_segment(replay_store.make_sink(), 1, 9);
        write_segment(replay_store.make_sink(), 2, 9);
        write_segment(replay_store.make_sink(), 3, 100, false);
    }
    EXPECT_EQ((std::array{count_chunks(1), count_chunks(2), count_chunks(3)}), (std::array{9, 9, 9}));
}

TEST_F(ReplayStoreTest, RunResumedAfterACrashLosesOnlyItsTornChunk) {
    write_segment(ReplayStore(directory.get_path(), 10'000).make_sink(), 1, 3, false);
    std::filesystem::resize_file(get_replay_path(1), std::filesystem::file_size(get_replay_path(1)) - 40);
    write_segment(ReplayStore(directory.get_path(), 10'000).make_sink(), 1, 2);
    EXPECT_EQ(std::filesystem::file_size(get_replay_path(1)), REPLAY_MAGIC.size() + 400);
}

TEST_F(ReplayStoreTest, LongReplayResumesWithAnyChunkSize) {
    for (const std::size_t size : {100, 65'536, 200'000}) {
        std::filesystem::remove_all(directory.get_path());
        chunk = ReplayChunk{ReplayChunk::Kind::TickBlock, Bytes(size - 13, 1)}.encode_frame();
        const int repeat_count = static_cast<int>(400'000 / size);
        write_segment(ReplayStore(directory.get_path(), 4'000'000).make_sink(), 1, repeat_count);
        std::filesystem::resize_file(get_replay_path(1), std::filesystem::file_size(get_replay_path(1)) - 1);
        write_segment(ReplayStore(directory.get_path(), 4'000'000).make_sink(), 1, 2);
        EXPECT_EQ(std::filesystem::file_size(get_replay_path(1)), REPLAY_MAGIC.size() + (repeat_count + 1) * size);
    }
}

TEST_F(ReplayStoreTest, TrailingZerosFromPowerLossAreRemoved) {
    write_segment(ReplayStore(directory.get_path(), 4'000'000).make_sink(), 1, 3, false);
    std::filesystem::resize_file(get_replay_path(1), 500'000);
    write_segment(ReplayStore(directory.get_path(), 4'000'000).make_sink(), 1, 2);
    EXPECT_EQ(std::filesystem::file_size(get_replay_path(1)), REPLAY_MAGIC.size() + 500);
}

TEST_F(ReplayStoreTest, CorruptReplayIsPreservedForAnyCorruptOffset) {
    for (const std::size_t offset : {0, 119, 122, 150, 316}) {
        std::filesystem::remove_all(directory.get_path());
        write_segment(ReplayStore(directory.get_path(), 10'000).make_sink(), 1, 3);
        std::string damaged = read_file_or_empty(get_replay_path(1));
        damaged.at(offset) ^= 16;
        directory.write_file(get_replay_path(1), damaged);
        write_segment(ReplayStore(directory.get_path(), 10'000).make_sink(), 1, 2);
        EXPECT_EQ(count_chunks(1), 2) << offset;
        EXPECT_EQ(std::ranges::count(ReplayStore::list_replays(directory.get_path()), damaged, read_file_or_empty), 1)
            << offset;
    }
}

TEST_F(ReplayStoreTest, TruncatedReplayIsNotEvictedWhileItsPartyIsActive) {
    {
        ReplayStore replay_store(directory.get_path(), 4000);
        write_segment(replay_store.make_sink(), 1, 30, false);
        for (RunId run = 2; run < 10; ++run) {
            write_segment(replay_store.make_sink(), run, 9);
        }
    }
    EXPECT_EQ(count_chunks(1), 9);
}

TEST_F(ReplayStoreTest, UnwritableDirectoryLosesOnlyTheReplay) {
    const auto blocking_file = directory.write_file("replays", "a file");
    write_segment(ReplayStore(blocking_file, 1000).make_sink(), 1, 3);
    EXPECT_EQ(read_file_or_empty(blocking_file), "a file");
}

} // namespace

} // namespace bk
