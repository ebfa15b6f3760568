#include "client/session/download.hpp"
#include "common/protocol/control_messages.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

namespace fs = std::filesystem;

struct DownloadTest : testing::Test {
    const TemporaryDirectory directory;
    AssetDirectories asset_directories{DataFiles({directory.get_path() / "own"}), directory.get_path() / "cache"};
    const std::string png = read_file_or_empty(get_source_directory() / "tests/window/green.png");

    static AssetManifest::Entry make_entry(std::string name, const std::string& bytes) {
        return {std::move(name), static_cast<std::uint32_t>(bytes.size()), compute_digest(to_byte_view(bytes))};
    }

    /// Returns the error from downloading `received_bytes` as the file that `manifest_entry` describes.
    std::string get_rejection_reason(const AssetManifest::Entry& manifest_entry,
                                     const std::string& received_bytes) const {
        try {
            Download({{manifest_entry}}, asset_directories).receive_chunk(to_byte_view(received_bytes));
        } catch (const std::runtime_error& error) {
            return fs::is_empty(asset_directories.cache_directory) ? error.what() : "the file was cached";
        }
        return "the file was accepted";
    }

    std::string make_png_with_header_size(int side_pixels) const {
        std::string bytes = png;
        for (const int offset : {18, 22}) {
            bytes.replace(offset, 2, {static_cast<char>(side_pixels >> 8), static_cast<char>(side_pixels)});
        }
        return bytes;
    }
};

TEST_F(DownloadTest, RequestsOnlyFilesThatAreNeitherInstalledNorCached) {
    directory.write_file("own/art/same.png", png);
    directory.write_file("own/sounds/other.ogg", "OggS old");
    asset_directories.local_files = asset_directories.local_files.rescan_sources();
    const AssetManifest manifest{{make_entry("art/same.png", png), make_entry("sounds/other.ogg", "OggS new"),
                                  make_entry("music/boss.ogg", "OggS tune")}};
    Download first_download(manifest, asset_directories);
    EXPECT_EQ(first_download.get_request().requested_flags, (Bytes{0, 1, 1}));
    first_download.receive_chunk(to_byte_view("OggS newOgg"));
    EXPECT_EQ(Download(manifest, asset_directories).get_request().requested_flags, (Bytes{0, 0, 1}))
        << "an aborted download retains its completed files";
    first_download.receive_chunk(to_byte_view("S tune"));
    ASSERT_TRUE(first_download.is_done());
    EXPECT_EQ(read_file_or_empty(asset_directories.local_files.copy_with_overlay(first_download.get_files())
                                     .list_files("sounds", ".ogg")
                                     .at(0)
                                     .path),
              "OggS new");

    directory.write_file(first_download.get_files().at("music/boss.ogg"), "OggS rott");
    EXPECT_EQ(Download(manifest, asset_directories).get_request().requested_flags, (Bytes{0, 0, 1}));
}

TEST_F(DownloadTest, ManifestOverALimitOrWithAnInvalidPathIsMalformed) {
    const auto is_rejected = [](const AssetManifest& manifest) {
        try {
            decode_server_message(encode_message(ServerMessage(manifest)), {});
        } catch (const MalformedDataError&) {
            return true;
        }
        return false;
    };
    EXPECT_FALSE(is_rejected({{make_entry("art/deep/rat.png", png)}}));
    for (const char* name : {"../identity", "/etc/x.png", "art/../../x.png", "art/x.sh", "defs/x.toml", "art/\n.png"}) {
        EXPECT_TRUE(is_rejected({{make_entry(name, png)}})) << name;
    }
    EXPECT_TRUE(is_rejected({{{"art/x.png", AssetFile::MAX_BYTES + 1}}}));
    EXPECT_TRUE(is_rejected({std::vector<AssetManifest::Entry>(9, {"art/x.png", AssetFile::MAX_BYTES})}));
    EXPECT_TRUE(is_rejected({std::vector<AssetManifest::Entry>(AssetFile::MAX_COUNT + 1, {"art/x.png", 1})}));
}

TEST_F(DownloadTest, MismatchedOrOversizedFileIsNeverCached) {
    EXPECT_TRUE(
        has_text(get_rejection_reason(make_entry("sounds/x.ogg", "OggS 1"), "OggS 2"), "does not match the manifest"));
    EXPECT_TRUE(has_text(get_rejection_reason(make_entry("sounds/x.ogg", "OggS"), "OggS and more"),
                         "exceeds the requested size"));
    EXPECT_TRUE(has_text(get_rejection_reason(make_entry("art/x.png", "GIF89a"), "GIF89a"), "not a PNG"));
    EXPECT_TRUE(has_text(
        get_rejection_reason(make_entry("art/x.png", make_png_with_header_size(2049)), make_png_with_header_size(2049)),
        "at most 2048x2048"));
    std::string decompression_bomb = read_file_or_empty(get_source_directory() / "data/art/title_backdrop.png");
    decompression_bomb.replace(16, 8, make_png_with_header_size(1).substr(16, 8));
    EXPECT_TRUE(
        has_text(get_rejection_reason(make_entry("art/x.png", decompression_bomb), decompression_bomb), "damaged"));
    const std::string cgbi_png = std::string(png).insert(33, std::string("\0\0\0\0CgBI\0\0\0\0", 12));
    EXPECT_TRUE(has_text(get_rejection_reason(make_entry("art/x.png", cgbi_png), cgbi_png), "damaged"));

    AssetValidator validator;
    EXPECT_FALSE(validator.validate_file("art/a.png", make_png_with_header_size(2048)));
    EXPECT_TRUE(has_text(validator.validate_file("art/b.png", make_png_with_header_size(2048)).value_or(""),
                         "8 million pixels"));
}

TEST_F(DownloadTest, FullCacheEvictsTheLeastRecentlyUsedFile) {
    const auto write_cache_file = [&](char digit, int age_hours) {
        const fs::path path = directory.write_file("cache/" + std::string(64, digit), "");
        fs::resize_file(path, Download::MAX_CACHE_BYTES / 2);
        fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(age_hours));
        return path;
    };
    const fs::path newer = write_cache_file('a', 1);
    const fs::path older = write_cache_file('b', 2);
    const Download download({{make_entry("art/x.png", png)}}, asset_directories);
    EXPECT_TRUE(fs::exists(newer));
    EXPECT_FALSE(fs::exists(older));
}

} // namespace

} // namespace bk
