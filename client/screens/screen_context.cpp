#include "client/screens/screen_context.hpp"

#include "common/core/log.hpp"

namespace bk {

void ScreenContext::save_settings() {
    try {
        settings_file.save_changes();
    } catch (const std::exception& error) {
        const std::string message = fmt::format("Your settings could not be saved. {}", error.what());
        log::warning("{}", message);
        (screens.get_top_screen() != nullptr ? screens.get_top_screen()->notice : pending_warnings) = message;
    }
}

} // namespace bk
