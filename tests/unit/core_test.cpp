#include "common/core/random.hpp"
#include "common/core/shape.hpp"
#include "common/core/slot_array.hpp"
#include "common/core/text.hpp"
#include "common/net/address.hpp"
#include "tests/support/property.hpp"
#include "tests/support/testing.hpp"

#include <cmath>
#include <numbers>

namespace bk {
namespace {

TEST(Fixed, RoundsTowardZeroSymmetrically) {
    EXPECT_EQ(Fixed{3} * 0.5_fx, Fixed{1});
    EXPECT_EQ(Fixed{-3} * 0.5_fx, Fixed{-1});
    EXPECT_EQ((-0.25_fx).floor_to_int(), -1);
    EXPECT_EQ((2.25_fx).ceil_to_int(), 3);
}

TEST(Vec2, LengthIsTheFloorOfTheExactSquareRoot) {
    EXPECT_TRUE(check_property([] {
        const Vec2 vector{Fixed{pick_integer(-(1 << 26), 1 << 26)}, Fixed{pick_integer(-(1 << 26), 1 << 26)}};
        return compute_square(get_length(vector)) <= get_squared_length(vector) &&
               compute_square(get_length(vector) + Fixed{1}) > get_squared_length(vector);
    }));
}

TEST(Angle, EveryDirectionIsAccurateAndMapsBackToItsAngle) {
    for (int steps = 0; steps < Angle::STEPS_PER_TURN; ++steps) {
        const Vec2 unit_vector = to_unit_vector(Angle::from_steps(steps));
        ASSERT_NEAR(unit_vector.y.to_float(), std::sin(steps * 2 * std::numbers::pi / Angle::STEPS_PER_TURN), 1e-5);
        ASSERT_EQ(get_vector_angle(unit_vector * 3).steps, steps);
    }
}

TEST(Angle, VectorAngleRoundsToTheNearestStep) {
    Random random{1};
    for (int trial = 0; trial < 20'000; ++trial) {
        const int max_raw = 1 << random.generate_integer_in_range(1, 26);
        const Vec2 vector{{random.generate_integer_in_range(-max_raw, max_raw)},
                          {random.generate_integer_in_range(-max_raw, max_raw)}};
        const double steps = std::atan2(vector.y.raw, vector.x.raw) * Angle::STEPS_PER_TURN / (2 * std::numbers::pi);
        ASSERT_LT(std::abs(std::remainder(get_vector_angle(vector).steps - steps, Angle::STEPS_PER_TURN)), 0.51);
    }
}

TEST(Random, MatchesThePublishedSplitMixSequence) {
    Random random{1234567};
    EXPECT_EQ(random.generate_uint64(), 6457827717110365317U);
    EXPECT_EQ(random.generate_uint64(), 3203168211198807973U);
}

TEST(Shape, BodiesThatOnlyTouchDoNotOverlap) {
    const Body box{{}, Shape::make_box(2_fx, 2_fx)};
    EXPECT_FALSE(are_overlapping(box, {{2_fx, 0_fx}, Shape::make_circle(1_fx)}));
    EXPECT_TRUE(are_overlapping(box, {{1.99_fx, 0_fx}, Shape::make_circle(1_fx)}));
    EXPECT_FALSE(are_overlapping(box, {{1.8_fx, 1.8_fx}, Shape::make_circle(1_fx)}))
        << "a circle is round at a box's corner";
    EXPECT_TRUE(are_overlapping(box, {{1.8_fx, 1.8_fx}, Shape::make_box(2_fx, 2_fx)}));
}

TEST(SlotArray, StaleHandleDoesNotResolveAfterSlotReuse) {
    struct TestElement {
        Handle handle;
    };
    SlotArray<TestElement> elements;
    const Handle first = elements.add_item({}).handle;
    elements.remove_item(first);
    const Handle second = elements.add_item({}).handle;
    EXPECT_EQ(second.index, first.index);
    EXPECT_EQ(elements.find(first), nullptr);
    EXPECT_NE(elements.find(second), nullptr);
    EXPECT_EQ(elements.find({}), nullptr);
}

TEST(SlotArray, CapacityExceedsSizeByAtMostOneEighth) {
    struct TestElement {
        Handle handle;
    };
    SlotArray<TestElement> elements;
    for (std::size_t count = 1; count <= 200; ++count) {
        elements.add_item({});
        ASSERT_LE(elements.get_slots().capacity(), count + count / 8);
    }
}

TEST(Text, ControlCharactersAndInvalidBytesAreEscaped) {
    EXPECT_EQ(escape_unprintable("Zoë {} %s\n\x1b[2J\xff"), "Zoë {} %s\\x0a\\x1b[2J\\xff");
}

TEST(Text, NamesAreNormalizedOrRejected) {
    EXPECT_EQ(normalize_name("  Zoe\u0308 \t the\u200b Red\n"), "Zoë the Red");
    for (const char* name : {"", "   ", "\u200b\u3164\u2800", "\u0301", "\xff\xfe", "abcdefghijklmnopqrstuvwxy"}) {
        EXPECT_EQ(normalize_name(name), std::nullopt) << escape_unprintable(name);
    }
}

TEST(Endpoint, PortIsOptional) {
    EXPECT_EQ(Endpoint::parse_text(" example.org ").port, 7440);
    EXPECT_EQ(Endpoint::parse_text("example.org:81").host, "example.org");
    EXPECT_EQ(Endpoint::parse_text("127.0.0.1:81").resolve_address().to_string(), "127.0.0.1:81");
    for (const char* text : {"", ":7440", "host:", "host:0", "host:65536", "host:x", "::1"}) {
        EXPECT_THROW(Endpoint::parse_text(text), std::invalid_argument) << text;
    }
}

} // namespace
} // namespace bk
