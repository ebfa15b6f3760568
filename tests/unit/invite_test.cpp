#include "client/profile/known_servers.hpp"
#include "client/session/invite.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {

namespace {

const std::string INVITE =
    "brinekeep://example.org:7441/00112233445566778899aabbccddeeff/00000000000000a1/fedcba9876543211";

TEST(Invite, IsExtractedFromSurroundingText) {
    for (const std::string& pasted :
         {INVITE, " " + INVITE + "\r\n", "Come and play: <" + INVITE + ">.", "B" + INVITE.substr(1)}) {
        EXPECT_EQ(Invite::parse_text(pasted).to_string(), INVITE);
    }
    EXPECT_EQ(Invite::parse_text(INVITE).run_id, 0xa1U);
    EXPECT_EQ(Invite::parse_text(" Example.org ").server.to_string(), "example.org:7440");
}

TEST(Invite, InvisibleCharactersAndFollowingLinesAreIgnored) {
    const std::string with_zero_width_space = std::string(INVITE).insert(30, "\u200b");
    for (const std::string& pasted :
         {INVITE + "\nadd me as a friend", "\u200e" + INVITE + "\u200f", with_zero_width_space,
          "\ufeff" + INVITE +
              "\u00a0"
              "cafe"}) {
        EXPECT_EQ(Invite::parse_text(pasted).to_string(), INVITE);
    }
    EXPECT_EQ(Invite::parse_text("\u200eexample.org\u200b\n").server.to_string(), "example.org:7440");
}

TEST(Invite, ReachabilityIsDescribedFromTheAddress) {
    const auto describe_host = [](const char* host) {
        return describe_invite_reachability(Endpoint{host}.resolve_address(), true);
    };
    EXPECT_TRUE(has_text(describe_host("127.0.0.1"), "only on this computer"));
    for (const char* host : {"10.1.2.3", "172.31.0.1", "192.168.0.9", "100.64.0.1", "169.254.1.1"}) {
        EXPECT_TRUE(has_text(describe_host(host), "on your own network"));
    }
    EXPECT_TRUE(has_text(describe_host("172.32.0.1"), "Anyone who has it"));
}

TEST(Invite, TruncatedInviteIsRejected) {
    for (std::size_t size = 12; size < INVITE.size(); ++size) {
        EXPECT_THROW(Invite::parse_text(INVITE.substr(0, size)), std::invalid_argument) << size;
    }
}

TEST(KnownServers, ReadsTheReleasedFormatAndPreservesAMalformedLine) {
    const TemporaryDirectory directory;
    directory.write_file("known_servers", "\xef\xbb\xbf"
                                          "a.example:7440 0011\r\n\r\nb.example:7440\r\n");
    const KnownServers known_servers(directory.get_path());
    known_servers.store_fingerprint({"C.example"}, "2233");
    EXPECT_EQ(known_servers.find_fingerprint({"a.example"}), "0011");
    EXPECT_EQ(known_servers.find_fingerprint({"b.example"}), "?");
    EXPECT_EQ(known_servers.read_entries().at(0).address, "c.example:7440");
    EXPECT_EQ(known_servers.find_fingerprint({"c.example", 1}), "");
}

} // namespace

} // namespace bk
