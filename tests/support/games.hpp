#pragma once

#include "common/content/game_data.hpp"

#include <filesystem>
#include <span>

namespace bk {

/// Returns the root directory of the source tree.
std::filesystem::path get_source_directory();

/// Parses a level from ASCII art, with one line per row.
///
///     #  wall        .  floor     "  window     ~  mud      _  ice     :  fog     ^  embers    %  cracked wall
///     @  start       >  stairs    +  door       L  locked door         G  stair gate           !  checkpoint
///     C  chest       o  barrel    *  brazier    k  iron key            $  coin    p  health potion
///     s  skeleton    d  drowned   W  warden     T  dummy               X  the creature called "subject"
///     l  lever       P  plate     B  crate      b  cold brazier        F  fountain             x  spikes
///     =  deep water  E  e  the two spellbooks   1  2  a pair of portals     u  a one-way portal to the spot, a
///     |  a gate linked to every lever, plate and cold brazier      A  a boss's door to the spot, for every monster
Level parse_ascii_level(const Content& content, std::string_view ascii_map);

/// Loads the tests' frozen definitions, overridden by the TOML in `patch`, with `ascii_map` as the only level. Throws
/// std::runtime_error on any error.
GameData load_frozen_game(std::string_view ascii_map, std::string_view patch = {});

/// Loads the shipped game data with `mods`, whose paths are relative to the source directory.
GameData load_shipped_game(const std::vector<std::string>& mods = {});

/// Loads the shipped definitions, with `ascii_map` as the only level.
GameData load_shipped_room(std::string_view ascii_map);

/// Makes each shell start with the relics and weapons `items` too.
void add_starting_items(Content& content, std::span<const std::string> items);

/// Returns the ASCII map of a walled room with a `width` by `height` interior and the start at its centre.
std::string make_ascii_room(int width, int height);

} // namespace bk
