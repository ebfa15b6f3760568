#include "client/ui/name_tag_layout.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

sf::FloatRect make_tag_rect(float left, float top) {
    return {left, top, 30, 8};
}

TEST(NameTags, NonOverlappingTagsAreNotMoved) {
    NameTagLayout layout;
    EXPECT_EQ(layout.place_tag(make_tag_rect(0, 100)), make_tag_rect(0, 100));
    EXPECT_EQ(layout.place_tag(make_tag_rect(30, 100)), make_tag_rect(30, 100));
    EXPECT_EQ(layout.place_tag(make_tag_rect(0, 108)), make_tag_rect(0, 108));
}

TEST(NameTags, OverlappingTagMovesAboveEarlierTags) {
    NameTagLayout layout;
    layout.place_tag(make_tag_rect(0, 88));
    layout.place_tag(make_tag_rect(0, 100));
    EXPECT_EQ(layout.place_tag(make_tag_rect(10, 102)), make_tag_rect(10, 80));
}

TEST(NameTags, AtMostFourTagsAreStacked) {
    NameTagLayout layout;
    for (const float top : {100.F, 92.F, 84.F, 76.F}) {
        EXPECT_EQ(layout.place_tag(make_tag_rect(0, 100)), make_tag_rect(0, top));
    }
    EXPECT_EQ(layout.place_tag(make_tag_rect(0, 100)), std::nullopt);
    EXPECT_EQ(layout.place_tag(make_tag_rect(50, 100)), make_tag_rect(50, 100));
}

TEST(NameTags, FourthTagIsShownWhenSlightlyLowerThanTheOthers) {
    NameTagLayout layout;
    for (const float top : {100.F, 101.F, 102.F}) {
        layout.place_tag(make_tag_rect(0, top));
    }
    EXPECT_EQ(layout.place_tag(make_tag_rect(0, 103)), make_tag_rect(0, 76));
}

} // namespace
} // namespace bk
