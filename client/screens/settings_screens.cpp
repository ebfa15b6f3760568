#include "client/screens/screens.hpp"

#include <fmt/core.h>

namespace bk {

namespace {

Menu::Entry make_setting_entry(const IntegerSetting& setting, Settings& settings) {
    int& value = settings.*setting.value;
    return {.label = std::string(setting.title),
            .value =
                [&] {
                    return value == 0               ? std::string(setting.zero_label)
                           : setting.max_value == 1 ? std::string(setting.unit)
                                                    : fmt::format("{}{}", value, setting.unit);
                },
            .adjust_value =
                [&](int delta) {
                    value = setting.max_value == 1
                                ? 1 - value
                                : std::clamp(value + delta * setting.step, setting.min_value, setting.max_value);
                }};
}

void capture_control(ScreenContext& context, Action action, const sf::Event& event) {
    for (const auto& [control, value] : extract_signals(event)) {
        if (value >= ControlSignal::PRESS_THRESHOLD) {
            // Escape and Start always open and close the menu.
            if (control != Control::from_key(sf::Keyboard::Escape) && control != Control::from_pad_button(7)) {
                context.settings.bindings.rebind_action(action, control);
            }
            context.get_screen().capture_event = nullptr;
            context.get_screen().notice.clear();
            return;
        }
    }
}

void show_controls_screen(ScreenContext& context) {
    const auto go_back = [&context] { context.screens.pop_screen(); };
    const auto last_selected_action = std::make_shared<Action>();
    std::vector<Menu::Entry> entries;
    for (const ActionName& action_name : get_action_names()) {
        const auto start_rebinding = [&context, action_name, last_selected_action] {
            *last_selected_action = action_name.action;
            context.get_screen().capture_event = [&context, action = action_name.action](const sf::Event& event) {
                capture_control(context, action, event);
            };
            context.get_screen().notice =
                fmt::format("Press a key or button for '{}', or Esc to keep it.", action_name.title);
        };
        const auto format_binding = [&context, action = action_name.action, last_selected_action] {
            return context.get_screen().capture_event && *last_selected_action == action
                       ? "..."
                       : fmt::format("{} / {}", context.settings.bindings.get_control_name(action, false),
                                     context.settings.bindings.get_control_name(action, true));
        };
        entries.push_back(
            {.label = std::string(action_name.title), .action = start_rebinding, .value = format_binding});
    }
    entries.push_back(
        {"Reset all", [&context] { context.settings.bindings = context.settings_file.get_default_bindings(); }});
    entries.push_back({"Back", go_back});
    context.screens.push_screen({"Controls", Menu(std::move(entries)), go_back});
}

} // namespace

void show_settings_screen(ScreenContext& context) {
    const auto go_back = [&context] { context.screens.pop_screen(); };
    std::vector<Menu::Entry> entries{
        {"Controls", [&context] { show_controls_screen(context); }},
        {.label = "View",
         .value = [&context] { return context.choices.is_first_person ? "first person" : "from above"; },
         .adjust_value = [&context](int) { context.choices.is_first_person = !context.choices.is_first_person; }}};
    for (const IntegerSetting& setting : get_integer_settings()) {
        entries.push_back(make_setting_entry(setting, context.settings));
    }
    entries.push_back({"Back", go_back});
    context.screens.push_screen({"Settings", Menu(std::move(entries)), go_back});
}

} // namespace bk
