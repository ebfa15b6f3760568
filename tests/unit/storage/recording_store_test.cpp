#include "client/recording/recording_store.hpp"
#include "common/os/private_file.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <set>

namespace bk {
namespace {

namespace fs = std::filesystem;
using Retention = RecordingStore::Retention;

struct RecordingStoreTest : testing::Test {
    const TemporaryDirectory directory;
    const RecordingStore store{directory.get_path()};
    int file_count = 0;

    /// Each file has 100 bytes, and is newer than the one before.
    fs::path add_file(const std::string& name) {
        fs::path path = directory.write_file(name, std::string(100, 'x'));
        fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(100 - ++file_count));
        return path;
    }

    std::set<std::string> list_names() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(directory.get_path())) {
            names.insert(entry.path().filename());
        }
        return names;
    }
};

TEST_F(RecordingStoreTest, DeletesTheOldestAutomaticFilesAndNeverAKeptOrRenamedOne) {
    store.toggle_retention(add_file("auto-20270101-120000.recording"));
    for (const char* name :
         {"auto-20270102-120000 the great escape.recording", "boss.recording", "auto-1.txt",
          "auto-20270103-120000.recording", "auto-20270104-120000.recording", "auto-20270105-120000.recording"}) {
        add_file(name);
    }
    store.evict_recordings(250);
    std::set<std::string> expected_names{"kept-20270101-120000.recording",
                                         "auto-20270102-120000 the great escape.recording", "boss.recording",
                                         "auto-1.txt"};
    const std::set<std::string> protected_names = expected_names;
    expected_names.insert({"auto-20270104-120000.recording", "auto-20270105-120000.recording"});
    EXPECT_EQ(list_names(), expected_names);
    store.evict_recordings(0);
    EXPECT_EQ(list_names(), protected_names);
}

TEST_F(RecordingStoreTest, NeverDeletesAFileThatIsBeingWritten) {
    const fs::path path = add_file("auto-20270101-120000.recording");
    const std::optional<PrivateFile> lock = PrivateFile::try_lock_file(path);
    store.evict_recordings(0);
    EXPECT_TRUE(fs::exists(path));
}

TEST_F(RecordingStoreTest, TogglingNeverOverwritesAnotherFile) {
    const fs::path kept_path = add_file("kept-20270101-120000.recording");
    const fs::path path = store.toggle_retention(add_file("auto-20270101-120000.recording"));
    EXPECT_NE(path, kept_path);
    EXPECT_EQ(store.get_retention(path), Retention::Kept);
    EXPECT_EQ(store.get_retention(store.toggle_retention(path)), Retention::Automatic);
    EXPECT_EQ(list_names().size(), 2U);
    EXPECT_EQ(store.get_retention(add_file("elsewhere/auto-20270101-120000.recording")), Retention::Unmanaged);
}

TEST_F(RecordingStoreTest, AClipIsKeptAndOnlyOneUnkeptExportIsCached) {
    EXPECT_EQ(store.get_retention(store.make_clip_path()), Retention::Kept);
    const fs::path kept_path = store.toggle_retention(add_file(store.make_export_path(1).filename()));
    add_file(store.make_export_path(2).filename());
    add_file(store.make_export_path(3).filename());
    EXPECT_EQ(list_names(), (std::set<std::string>{kept_path.filename(), "auto-export-3.recording"}));
    EXPECT_FALSE(RecordingStore::is_cached_export(store.toggle_retention(kept_path)));
    store.evict_recordings(100);
    EXPECT_EQ(list_names().size(), 2U) << "the cached export does not count towards the budget";
}

} // namespace
} // namespace bk
