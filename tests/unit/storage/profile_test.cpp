#include "client/profile/profile.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

TEST(Profile, PersistsIdentityWithOwnerOnlyPermissions) {
    const TemporaryDirectory directory;
    const Secret first = Profile(directory.get_path()).get_identity();
    EXPECT_EQ(Profile(directory.get_path()).get_identity(), first);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(directory.get_path() / "identity").permissions(),
              perms::owner_read | perms::owner_write);
}

TEST(Profile, ConcurrentInstancesGetDifferentIdentities) {
    const TemporaryDirectory directory;
    const Profile first(directory.get_path());
    EXPECT_NE(Profile(directory.get_path()).get_identity(), first.get_identity());
}

TEST(Profile, ReadsTheReleasedFormat) {
    const TemporaryDirectory directory;
    directory.write_file("identity", "01" + std::string(60, '0') + "Ff\r\n");
    const Secret identity = Profile(directory.get_path()).get_identity();
    EXPECT_EQ(identity.front(), 1);
    EXPECT_EQ(identity.back(), 255);
}

TEST(Profile, CorruptIdentityFileIsNotModified) {
    const TemporaryDirectory directory;
    const auto path = directory.write_file("identity", "0123");
    EXPECT_THROW(Profile{directory.get_path()}, std::runtime_error);
    EXPECT_EQ(read_file_or_empty(path), "0123");
}

TEST(Profile, EmptyIdentityFileIsNotRegenerated) {
    const TemporaryDirectory directory;
    directory.write_file("known_servers", "a.example:7440 0011\n");
    const auto path = directory.write_file("identity", "");
    EXPECT_TRUE(has_text(capture_error([&] { Profile{directory.get_path()}; }), path.string()));
    EXPECT_EQ(read_file_or_empty(path), "");
}

} // namespace
} // namespace bk
