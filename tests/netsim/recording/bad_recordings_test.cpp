#include "common/core/compression.hpp"
#include "tests/netsim/recording/recording_fixture.hpp"

namespace bk {
namespace {

std::string encode_chunk(RecordingChunkKind kind, ByteView body) {
    const Bytes bytes = RecordingChunk{kind, body}.encode_frame();
    return {bytes.begin(), bytes.end()};
}

TEST_F(RecordingTest, ATruncatedRecordingPlaysUpToItsLastWholeBlock) {
    const std::string file = record_game(17s);
    const RecordingIndex index = open_reader(file).get_index();
    ASSERT_EQ(index.blocks.size(), 4U);
    EXPECT_FALSE(index.is_truncated);
    const auto get_block_end = [](const RecordingIndex::Block& block) {
        return block.chunk.offset + CHUNK_HEADER_BYTES + block.chunk.body_size + CHUNK_CHECKSUM_BYTES;
    };
    for (std::size_t size = RECORDING_MAGIC.size(); size < file.size(); size += 211) {
        const auto whole_count = std::ranges::upper_bound(index.blocks, size, {}, get_block_end) - index.blocks.begin();
        if (whole_count == 0) {
            EXPECT_EQ(capture_error([&] { open_reader(file.substr(0, size)); }),
                      "The recording ends before its first block.");
            continue;
        }
        RecordingPlayback playback = open_playback(file.substr(0, size));
        EXPECT_EQ(playback.get_length(), index.blocks[whole_count - 1].end);
        EXPECT_EQ(playback.get_index().is_truncated, size != get_block_end(index.blocks[whole_count - 1]));
        EXPECT_EQ(playback.get_index().damage, "");
        describe_position(playback, playback.get_length());
        EXPECT_EQ(playback.take_error(), std::nullopt);
    }
    const RecordingIndex padded_index = open_reader(file + std::string(4096, '\0')).get_index();
    EXPECT_EQ(std::tuple(padded_index.is_truncated, padded_index.damage), std::tuple(true, ""));
}

TEST_F(RecordingTest, ADamagedBlockIsReportedAndSkipped) {
    std::string file = record_game(17s);
    const std::vector<RecordingIndex::Block> blocks = open_reader(file).get_index().blocks;
    file[blocks[1].chunk.offset + 40] ^= 1;
    RecordingPlayback playback = open_playback(file);
    std::vector<std::string> errors;
    for (int update_count = 0; update_count < 100 && playback.get_position() < playback.get_length(); ++update_count) {
        playback.update_playback(0.25F);
        if (const std::optional<std::string> error = playback.take_error()) {
            errors.push_back(*error);
        }
    }
    EXPECT_EQ(playback.get_position(), blocks.back().end);
    EXPECT_EQ(errors, std::vector{fmt::format("The recording is damaged at byte {}: a chunk's checksum does not match.",
                                              blocks[1].chunk.offset)});

    file[blocks[2].chunk.offset] ^= 1;
    const RecordingIndex index = open_reader(file).get_index();
    EXPECT_EQ(index.blocks.size(), 2U);
    EXPECT_TRUE(has_text(index.damage, "a chunk's length is corrupt"));
}

TEST_F(RecordingTest, EveryFlippedByteIsDetected) {
    const std::string file = record_game(2s);
    for (std::size_t offset = 0; offset < file.size(); offset += 1 + offset / 40) {
        std::string damaged_file = file;
        damaged_file[offset] ^= 4;
        EXPECT_NE(capture_error([&] { open_reader(damaged_file).read_block(0); }), "") << offset;
    }
}

TEST_F(RecordingTest, ANewerOrForeignFileIsRefusedWithTheCause) {
    const auto get_open_error = [](const std::string& file) { return capture_error([&] { open_reader(file); }); };
    EXPECT_EQ(get_open_error(std::string(RECORDING_MAGIC) +
                             encode_chunk(RecordingChunkKind::Header, to_byte_view(R"({"version":999,"mode":"x"})"))),
              fmt::format("The recording has format version 999, and this release reads up to version {}. It needs a "
                          "newer Brinekeep.",
                          RECORDING_VERSION));
    EXPECT_EQ(get_open_error(""), "It is not a Brinekeep recording.");
    EXPECT_EQ(get_open_error(std::string(REPLAY_MAGIC)), "It is not a Brinekeep recording.");
    EXPECT_TRUE(has_text(capture_error([&] { RecordingReader{directory.get_path()}; }), "Is a directory"));
}

TEST_F(RecordingTest, AnOversizedFileChunkOrTableIsRefusedWithTheLimit) {
    const std::string file = record_game(2s);
    const std::string prefix = file.substr(0, open_reader(file).get_index().blocks[0].chunk.offset);
    const auto get_block_error = [&](const std::string& text) {
        return capture_error([&] {
            open_reader(prefix + encode_chunk(RecordingChunkKind::Block, compress_bytes(to_byte_view(text))))
                .read_block(0);
        });
    };
    EXPECT_TRUE(has_text(get_block_error(std::string(MAX_RECORDING_CHUNK_BYTES + 1, ' ')), "at most 16 MiB"));
    EXPECT_TRUE(has_text(get_block_error(std::string(2'000'000, '[')), "more than 1000000 arrays"));
    EXPECT_TRUE(has_text(get_block_error(R"({"frames":{"rows":1},"party":[{}],"events":{"rows":999999999}})"),
                         "the table 'events' has 999999999 rows"));
    EXPECT_TRUE(has_text(get_block_error(R"({"frames":{"rows":1,"tick":[[1,999999999]]}})"), "more than 1 rows"));
    EXPECT_TRUE(
        has_text(get_block_error(R"({"frames":{"rows":1},"party":[{}],"monsters":{"rows":1,"creature":[999]}})"),
                 "the field 'creature' is 999"));

    EXPECT_TRUE(has_text(get_block_error(R"({"frames":{"rows":1},"party":[{}],"events":{"rows":200000}})"),
                         "a frame has 200000 events; the maximum is 1024"));

    Bytes huge_header;
    append_uint32(huge_header, 1 << 30);
    append_uint32(huge_header, ~(1 << 30));
    EXPECT_TRUE(has_text(
        capture_error([&] { open_reader(prefix + std::string(huge_header.begin(), huge_header.end()) + "\5"); }),
        "the limit is 16 MiB"));
    std::filesystem::resize_file(path, MAX_RECORDING_BYTES + 1); // Sparse.
    EXPECT_TRUE(has_text(capture_error([&] { RecordingReader{path}; }), "exceeds the limit of 4 GiB"));
}

} // namespace
} // namespace bk
