#pragma once

#include "client/screens/screen_context.hpp"

namespace bk {

// Each show_ function builds a screen and puts it on the stack.

void show_title_screen(ScreenContext& context, std::string notice = {});
void show_settings_screen(ScreenContext& context);

void show_join_screen(ScreenContext& context, std::string notice = {});
void show_continue_screen(ScreenContext& context);
void show_connecting_screen(ScreenContext& context);
void show_password_screen(ScreenContext& context, std::string notice);
void show_changed_key_screen(ScreenContext& context, const std::string& fingerprint, std::string notice);

void show_lobby_screen(ScreenContext& context);
void show_pause_menu(ScreenContext& context);
void show_replays_screen(ScreenContext& context, std::string notice = {});

// These start something, and show either its progress or its error.

/// `run_id` is the saved run to continue, or 0 for a new run.
void start_local_game(ScreenContext& context, bool is_hosting, RunId run_id = 0,
                      FloorPolicy floor_policy = FloorPolicy::KeepSaved);
void join_entered_address(ScreenContext& context, JoinRequest::Intent intent);
void join_server(ScreenContext& context, const Invite& invite, JoinRequest::Intent intent);
void begin_connection_attempt(ScreenContext& context);
void request_run_start(ScreenContext& context);
/// `path` is a recording, or a replay to export first.
void open_in_viewer(ScreenContext& context, const std::filesystem::path& path);

/// Throws std::runtime_error unless `path` is a recording, or a replay that `data` can play.
void require_viewable_file(const std::filesystem::path& path, const GameData& data);

/// Call once a frame while there is a game. Shows the screen for any new phase of its session.
void update_game_screens(ScreenContext& context);

} // namespace bk
