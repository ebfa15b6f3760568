#include "client/input/controls.hpp"
#include "client/input/menu_keys.hpp"
#include "client/settings/settings.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

sf::Event make_key_event(sf::Keyboard::Key code, sf::Event::EventType type = sf::Event::KeyPressed) {
    sf::Event event{type};
    event.key = {.code = code};
    return event;
}

sf::Event make_axis_event(sf::Joystick::Axis axis, float position) {
    sf::Event event{sf::Event::JoystickMoved};
    event.joystickMove = {0, axis, position};
    return event;
}

struct ControlsTest : testing::Test {
    Bindings bindings;
    Controls controls{bindings};
};

TEST_F(ControlsTest, TwoKeysMoveDiagonallyAtFullStrength) {
    controls.handle_event(make_key_event(sf::Keyboard::W));
    controls.handle_event(make_key_event(sf::Keyboard::Right));
    EXPECT_EQ(controls.take_input({}).heading, Angle::from_degrees(315));
    EXPECT_EQ(controls.take_input({}).strength, Input::FULL_STRENGTH);
}

TEST_F(ControlsTest, ATapShorterThanAStepCountsOnce) {
    controls.handle_event(make_key_event(sf::Keyboard::Space));
    controls.handle_event(make_key_event(sf::Keyboard::Space, sf::Event::KeyReleased));
    EXPECT_TRUE(controls.take_input({}).buttons.has_button(Button::Roll));
    EXPECT_FALSE(controls.take_input({}).buttons.has_button(Button::Roll));
}

TEST_F(ControlsTest, FocusLossAndStickDriftProduceNoInput) {
    controls.handle_event(make_axis_event(sf::Joystick::X, 17));
    controls.handle_event(make_axis_event(sf::Joystick::Y, -15));
    controls.handle_event(make_axis_event(sf::Joystick::Z, -100));
    EXPECT_EQ(controls.take_input({}), Input{});
    controls.handle_event(make_key_event(sf::Keyboard::D));
    controls.handle_event({sf::Event::LostFocus});
    controls.handle_event(make_axis_event(sf::Joystick::X, 100));
    EXPECT_EQ(controls.take_input({}), Input{});
}

TEST_F(ControlsTest, SticksAreAnalogueAndPromptsFollowTheDeviceInUse) {
    EXPECT_EQ(controls.expand_placeholders("{move}, {interact}, {nothing}"), "W A S D, E, {nothing}");
    controls.handle_event(make_axis_event(sf::Joystick::Y, 60));
    controls.handle_event(make_axis_event(sf::Joystick::U, -100));
    controls.handle_event(make_axis_event(sf::Joystick::R, 90));
    const Input input = controls.take_input({});
    EXPECT_EQ(input.heading, Angle::from_degrees(90));
    EXPECT_EQ(input.strength, 8);
    EXPECT_TRUE(input.buttons.has_button(Button::Attack));
    EXPECT_EQ(controls.get_aim_tilt(), sf::Vector2f(-1, 0));
    EXPECT_EQ(controls.expand_placeholders("{interact}"), "(A)");
}

TEST_F(ControlsTest, RebindingToABoundKeySwapsTheBindings) {
    bindings.rebind_action(get_button_action(Button::Roll), Control::from_key(sf::Keyboard::E));
    EXPECT_EQ(bindings.get_control_name(get_button_action(Button::Interact), false), "Space");
    EXPECT_EQ(controls.handle_event(make_key_event(sf::Keyboard::E)), std::vector{get_button_action(Button::Roll)});
    EXPECT_EQ(Bindings({sf::Keyboard::Z, sf::Keyboard::Q, sf::Keyboard::S, sf::Keyboard::D})
                  .get_control_name(get_button_action(Button::Spin), false),
              "A")
        << "as on AZERTY";
}

TEST(MenuKeys, StickMovesTheSelectionOncePerDeflection) {
    MenuKeys keys;
    EXPECT_EQ(keys.translate_event(make_axis_event(sf::Joystick::Y, 70), true).key.code, sf::Keyboard::Down);
    EXPECT_EQ(keys.translate_event(make_axis_event(sf::Joystick::Y, 90), true).type, sf::Event::JoystickMoved);
    EXPECT_EQ(keys.translate_event(make_axis_event(sf::Joystick::Y, -90), false).type, sf::Event::JoystickMoved);
}

TEST(Control, EveryKeyNameRoundTrips) {
    for (int code = 0; code < sf::Keyboard::KeyCount; ++code) {
        const Control control{Control::Kind::Key, code};
        EXPECT_EQ(Control::from_name(control.get_name()), control) << control.get_name();
    }
    EXPECT_EQ(Control::from_key(sf::Keyboard::Down).get_name(), "Down");
}

TEST(SettingsFile, SettingsRoundTrip) {
    const TemporaryDirectory directory;
    SettingsFile file(directory.get_path(), Bindings());
    file.settings.music = 20;
    file.settings.fullscreen = 1;
    file.settings.bindings.rebind_action(Action::Up, Control::from_key(sf::Keyboard::Backslash));
    file.settings.bindings.rebind_action(Action::Chat, Control::from_pad_button(0));
    file.settings.bindings.rebind_action(Action::Network, Control::from_pad_button(1));
    file.settings.bindings.assign_controls(Action::Map, {});
    file.settings.name = "Zoë";
    file.settings.add_recent_server("a \"host\"\n");
    file.save_changes();
    const SettingsFile reloaded(directory.get_path(), Bindings());
    EXPECT_EQ(reloaded.get_load_error(), "");
    EXPECT_TRUE(reloaded.settings == file.settings);
}

TEST(SettingsFile, ReadsTheReleasedFormat) {
    const TemporaryDirectory directory;
    directory.write_file("settings.toml", "\xef\xbb\xbfvolume = 30\r\nfullscreen = true\r\nrecent_servers = "
                                          "['example.org']\r\n[controls]\r\nroll = ['left', 'LB']\r\n");
    const SettingsFile file(directory.get_path(), Bindings());
    EXPECT_EQ(file.get_load_error(), "");
    EXPECT_EQ(file.settings.volume, 30);
    EXPECT_EQ(file.settings.fullscreen, 1);
    EXPECT_EQ(file.settings.recent_servers.at(0), "example.org");
    EXPECT_EQ(file.settings.bindings[get_button_action(Button::Roll)],
              (std::vector{Control::from_key(sf::Keyboard::Left), Control::from_pad_button(4)}));
}

TEST(SettingsFile, InvalidValueIsReportedAndPreservedAndOtherValuesLoad) {
    const TemporaryDirectory directory;
    const std::string damaged = "music = 10\nvolume = 900 # Loud.\n";
    directory.write_file("settings.toml", damaged);
    SettingsFile file(directory.get_path(), Bindings());
    EXPECT_TRUE(has_text(file.get_load_error(), "settings.toml:2: 'volume' is 900"));
    EXPECT_EQ(file.settings.music, 10);
    EXPECT_EQ(file.settings.volume, Settings{}.volume);
    file.settings.shake = 0;
    file.save_changes();
    EXPECT_EQ(read_file_or_empty(directory.get_path() / "settings.toml.bak"), damaged)
        << "the backup includes the comment";
    EXPECT_TRUE(has_text(read_file_or_empty(directory.get_path() / "settings.toml"), "volume = 900"));
}

TEST(SettingsFile, ASingleKeyIsBoundAndARejectedValueIsNeverOverwritten) {
    const TemporaryDirectory directory;
    const auto path = directory.write_file("settings.toml", "[controls]\nroll = 'Q'\nmap = ['Tabb']\nchat = 5\n");
    SettingsFile file(directory.get_path(), Bindings());
    EXPECT_EQ(file.settings.bindings[get_button_action(Button::Roll)], std::vector{Control::from_key(sf::Keyboard::Q)});
    EXPECT_EQ(file.settings.bindings[Action::Chat], Bindings()[Action::Chat]);
    file.settings.bindings.rebind_action(Action::Up, Control::from_key(sf::Keyboard::I));
    file.save_changes();
    for (const char* line : {"roll = 'Q'", "map = [ 'Tabb' ]", "chat = 5", "up = [ 'I'"}) {
        EXPECT_TRUE(has_text(read_file_or_empty(path), line));
    }

    file.settings.bindings.rebind_action(Action::Map, Control::from_key(sf::Keyboard::K));
    file.save_changes();
    EXPECT_TRUE(has_text(read_file_or_empty(directory.get_path() / "settings.toml-2.bak"), "Tabb"));

    directory.write_file("settings.toml", "volume = = 3");
    file.settings.music = 10;
    EXPECT_TRUE(has_text(capture_error([&] { file.save_changes(); }), "settings.toml:1"));
    EXPECT_EQ(read_file_or_empty(path), "volume = = 3");
}

TEST(SettingsFile, ReadsTheFirstReleaseFixture) {
    const SettingsFile file(get_fixture_path("profile"), Bindings());
    EXPECT_EQ(file.get_load_error(), "");
    EXPECT_EQ(file.settings.name, "Ada");
    EXPECT_TRUE(file.settings.is_first_person);
    EXPECT_EQ(file.settings.recent_servers.at(0), "127.0.0.1:17441");
}

} // namespace
} // namespace bk
