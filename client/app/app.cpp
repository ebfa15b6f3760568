#include "client/app/app.hpp"

#include "client/ui/lobby_panel.hpp"
#include "client/ui/title_art.hpp"
#include "common/core/log.hpp"
#include "common/os/signals.hpp"
#include "common/solver/solvable.hpp"

namespace bk {

namespace {

/// The previous floor stays on screen while a large floor downloads.
void draw_floor_download(Canvas& canvas, const Connection& connection) {
    constexpr std::size_t MIN_SHOWN_BYTES = 16 << 10;
    if (const std::optional<TransferProgress> progress = connection.get_transfer_progress();
        progress && progress->total_bytes >= MIN_SHOWN_BYTES) {
        const float bottom = draw_notice(canvas, "Loading the next floor", canvas.get_size().y / 3);
        canvas.draw_bar({canvas.get_size().x / 2 - 110, bottom}, 220, progress->get_fraction(), palette::GOLD);
    }
}

/// Makes the next game like the current one, as far as `new_content` still defines its shell and difficulty.
void copy_game_choices(const ClientSession& session, const Content& new_content, PlayerChoices& choices) {
    const Content& content = session.get_content();
    const Roster& roster = session.get_roster();
    const Roster::Entry* local_entry = roster.find_entry(session.get_local_slot());
    const std::string shell = local_entry != nullptr ? content[local_entry->shell].name : "";
    const std::string& difficulty = content.rules.difficulties[roster.difficulty].name;
    choices.shell = find_shell(new_content, shell) ? shell : "";
    choices.difficulty = find_difficulty(new_content, difficulty) ? difficulty : "";
    choices.mode = roster.run_config.get_mode_name();
    choices.companion_count = roster.companion_count;
}

} // namespace

App::App(const ClientOptions& options, const Profile& profile, SettingsFile& settings, LoadedData loaded)
    : context_(options, profile, settings, std::move(loaded)),
      graphics_(std::make_unique<GraphicsResources>(context_.loaded.local_content.content, context_.loaded.files)),
      mixer_(std::in_place, context_.loaded.files) {
    window_.apply_settings(context_.settings);
    pointer_ = sf::Mouse::getPosition(window_);
    std::string& warnings = context_.pending_warnings;
    if (!mixer_->has_device()) {
        warnings = "There is no sound device, so the game will be silent. " + warnings;
    }
    if (!warnings.empty()) {
        log::warning("{}", warnings);
    }
    if (const bool is_modded = context_.loaded.files.get_layers().size() > 1 || !options.floor_override.level.empty();
        is_modded) {
        warnings += log_unsolvable_floors(context_.loaded.data->content, context_.loaded.data->floors);
    }
    if (options.is_solo) {
        start_local_game(context_, options.is_trial);
    } else if (!options.replay_path.empty()) {
        open_in_viewer(context_, options.replay_path);
    } else if (!options.connect_address.empty()) {
        join_entered_address(context_,
                             options.is_spectator ? JoinRequest::Intent::Spectate : JoinRequest::Intent::Join);
    } else {
        show_title_screen(context_);
    }
}

// A screen's callback may destroy that screen, so each is called through a copy.

void App::handle_event(const sf::Event& raw_event) {
    Screen* screen = context_.screens.get_top_screen();
    Game* game = context_.launcher.get_game();
    is_focused_ = raw_event.type == sf::Event::GainedFocus || (is_focused_ && raw_event.type != sf::Event::LostFocus);
    const sf::Event event = is_focused_ ? menu_keys_.translate_event(raw_event, screen != nullptr) : raw_event;
    mouse_look_.handle_event(event);
    if (event.type == sf::Event::MouseMoved) {
        pointer_ = {event.mouseMove.x, event.mouseMove.y};
    }
    if (game != nullptr) {
        game->set_covered_by_menu(screen != nullptr);
    }
    if (event.type == sf::Event::Closed) {
        context_.should_quit = true;
    } else if (const auto capture_event = screen != nullptr ? screen->capture_event : nullptr) {
        capture_event(raw_event);
    } else if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape) {
        handle_escape();
    } else if (context_.viewer) {
        context_.viewer->handle_event(event, graphics_->canvas, pointer_);
    } else {
        if (game != nullptr) {
            game->handle_event(event, graphics_->canvas, pointer_);
        }
        if (const Menu::Response response =
                screen != nullptr ? screen->menu.handle_event(event, graphics_->canvas) : Menu::Response::None;
            response != Menu::Response::None) {
            mixer_->play_sound(response == Menu::Response::Activated ? "menu_choose" : "menu_move");
        }
    }
}

void App::handle_escape() {
    const Screen* screen = context_.screens.get_top_screen();
    if (const auto on_escape = screen != nullptr ? screen->on_escape : nullptr) {
        on_escape();
    } else if (context_.viewer) {
        if (!context_.viewer->handle_escape()) {
            show_replays_screen(context_);
        }
    } else if (screen == nullptr && !context_.launcher.get_game()->close_panel()) {
        show_pause_menu(context_);
    }
}

/// Reloads the textures and sounds if they differ from those of the current game or recording.
void App::load_assets(bool force_reload) {
    Game* game = context_.launcher.get_game();
    const RecordingPlayback* playback = context_.viewer ? &context_.viewer->get_playback() : nullptr;
    const auto& definitions = game != nullptr       ? game->get_session().get_shared_content()
                              : playback != nullptr ? playback->get_shared_content()
                                                    : context_.loaded.local_content.content;
    const DataFiles files =
        playback != nullptr ? playback->get_files()
                            : context_.loaded.files.copy_with_overlay(
                                  game != nullptr ? game->get_session().get_downloaded_files() : DataFiles::Overlay{});
    const bool have_files_changed = force_reload || graphics_->files != files;
    if (!have_files_changed && graphics_->content == definitions) {
        return;
    }
    try {
        graphics_ = std::make_unique<GraphicsResources>(definitions, files);
        if (game != nullptr) {
            game->reset_view();
        }
    } catch (const std::runtime_error& error) {
        log::warning("{}", error.what());
        if (game == nullptr && playback == nullptr) {
            throw;
        }
        game != nullptr ? show_title_screen(context_, error.what()) : show_replays_screen(context_, error.what());
        return;
    }
    if (have_files_changed) {
        mixer_.emplace(files);
    }
}

/// A solo game applies changed files by saving its run and continuing it, on the edited floor if that has changed. An
/// unsaved game restarts.
void App::reload_changed_files() {
    GameLauncher& launcher = context_.launcher;
    const std::optional<DataWatcher::ReloadResult> reload_result =
        launcher.is_solo() && launcher.has_scene() ? data_watcher_.poll_changes(get_steady_time()) : std::nullopt;
    if (!reload_result) {
        return;
    }
    data_error_ = reload_result->error;
    try {
        if (reload_result->data) {
            const Atlas probe_atlas(reload_result->data->content, *reload_result->files);
        }
    } catch (const std::runtime_error& error) {
        data_error_ = error.what();
    }
    if (!data_error_.empty()) {
        log::warning("The changed files were not loaded: {}", data_error_);
        data_error_ = "Your changes are not loaded. " + data_error_;
        return;
    }
    log::info("Reloading the changed files");
    const RunId run_id = context_.get_session().get_roster().run;
    copy_game_choices(context_.get_session(), reload_result->data->content, context_.choices);
    context_.choices.should_pause_on_join = context_.screens.get_top_screen() != nullptr;
    context_.end_game();
    context_.loaded = {*reload_result->files, reload_result->data, context_.profile};
    load_assets(true);

    const bool is_saved = !launcher.open_stores().saves->find_runs({.id = run_id}).get().empty();
    context_.choices.should_skip_lobby = !is_saved;
    context_.pending_warnings = "Your changes are loaded.";
    start_local_game(context_, false, is_saved ? run_id : 0, FloorPolicy::UseCurrent);
}

void App::update_game(Game& game, float delta_seconds) {
    if (mouse_look_.is_captured() && !context_.choices.is_first_person) {
        // Moves the pointer so that the lobster keeps aiming in the direction it faced.
        const sf::Vector2f size(window_.getSize());
        pointer_ = sf::Vector2i(size / 2.F + game.get_first_person_camera().get_forward_vector() * (size.y / 4));
        sf::Mouse::setPosition(pointer_, window_);
    }
    game.apply_mouse_look(mouse_look_.take_delta_x());
    const bool is_covered = context_.screens.get_top_screen() != nullptr;
    if (context_.launcher.is_solo()) {
        context_.launcher.get_local_server()->get_clock().set_pause_state(
            is_covered && game.get_session().get_phase() == ClientSession::Phase::Playing);
    }
    game.set_covered_by_menu(is_covered);
    game.update_game(context_.launcher.get_time(), pointer_, delta_seconds);
}

void App::update_viewer(float delta_seconds) {
    try {
        context_.viewer->update_viewer(delta_seconds);
    } catch (const std::runtime_error& error) {
        log::warning("{}", error.what());
        show_replays_screen(context_, error.what());
    }
}

void App::update_audio(float delta_seconds) {
    const Settings& settings = context_.settings;
    const auto to_gain = [&](int percent) { return static_cast<float>(percent * settings.volume) / 10'000; };
    mixer_->set_volumes(to_gain(settings.music), to_gain(settings.effects));
    mixer_->update_playback(context_.launcher.has_scene()
                                ? context_.launcher.get_game()->update_audio(*mixer_, delta_seconds)
                            : is_showing_recording() ? context_.viewer->update_audio(*mixer_, delta_seconds)
                                                     : Theme::Title,
                            delta_seconds);
}

void App::update_frame(float delta_seconds) {
    elapsed_seconds_ += delta_seconds;
    if (Game* game = context_.launcher.get_game()) {
        update_game(*game, delta_seconds);
        update_game_screens(context_);
        reload_changed_files();
    }
    if (context_.viewer) {
        update_viewer(delta_seconds);
    }
    if (const Screen* screen = context_.screens.get_top_screen(); screen != nullptr && screen->on_frame) {
        const std::function<void()> on_frame = screen->on_frame;
        on_frame();
    }
    load_assets(false);
    mouse_look_.update_capture(window_, is_focused_ && context_.launcher.has_scene() &&
                                            context_.screens.get_top_screen() == nullptr &&
                                            context_.launcher.get_game()->is_using_mouse_look());
    update_audio(delta_seconds);
}

void App::draw_screen(Screen& screen) {
    Canvas& canvas = graphics_->canvas;
    const float top = screen.heading.empty() ? draw_logo(canvas)
                                             : draw_heading(canvas, screen.heading, screen.menu.has_few_entries());
    const float center_x = canvas.get_size().x / 2;
    float bottom =
        screen.menu.draw_menu(canvas, {screen.shows_party ? center_x - 114 : center_x, top}, canvas.get_size().y - 50);
    if (screen.shows_party) {
        bottom = std::max(bottom, draw_party(canvas, context_.get_session(), {center_x + 4, top}, elapsed_seconds_));
    }
    bottom = draw_notice(canvas, screen.notice, bottom + 4);
    if (screen.progress) {
        canvas.draw_bar({center_x - 110, bottom}, 220, *screen.progress, palette::GOLD);
    }
    canvas.flush_batches();
}

void App::draw_frame(float delta_seconds) {
    Canvas& canvas = graphics_->canvas;
    const GameLauncher& launcher = context_.launcher;
    Game* game = launcher.get_game();
    Screen* screen = context_.screens.get_top_screen();
    window_.apply_settings(context_.settings);
    window_.clear(palette::NIGHT);
    window_.setKeyRepeatEnabled((screen != nullptr && !screen->capture_event) ||
                                (game != nullptr && game->is_typing()));
    canvas.begin_frame(window_, context_.settings.ui_scale);
    if (launcher.has_scene()) {
        game->draw_game(window_, *graphics_, pointer_, screen != nullptr && launcher.is_solo() ? 0 : delta_seconds);
    } else if (is_showing_recording()) {
        context_.viewer->draw_viewer(window_, *graphics_, pointer_, delta_seconds);
    } else {
        draw_backdrop(canvas);
    }
    if (screen != nullptr) {
        draw_screen(*screen);
    } else if (launcher.has_scene()) {
        draw_notice(canvas, launcher.is_solo() ? data_error_ : "", 44, palette::GOLD);
        draw_floor_download(canvas, game->get_session().get_connection());
    }
    if (!launcher.has_scene() || screen != nullptr || game->is_pointer_visible()) {
        canvas.draw_icon(canvas.get_atlas().get_sprite("hud_cursor"), canvas.to_canvas_units(sf::Vector2f(pointer_)));
    }
    canvas.flush_batches();
}

void App::run_main_loop() {
    for (Time last_frame_time = get_steady_time(); !was_stop_signalled();) {
        for (sf::Event event{}; window_.pollEvent(event);) {
            handle_event(event);
        }
        if (context_.should_quit) {
            break;
        }
        const Time now = get_steady_time();
        const float delta_seconds =
            std::min(std::chrono::duration<float>(now - std::exchange(last_frame_time, now)).count(), 0.25F);
        update_frame(delta_seconds);
        draw_frame(delta_seconds);
        window_.finish_frame(now);
    }
    window_.close();
    context_.end_game();
    context_.save_settings();
}

} // namespace bk
