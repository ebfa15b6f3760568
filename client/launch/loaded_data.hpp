#pragma once

#include "client/profile/profile.hpp"
#include "client/session/client_session.hpp"
#include "common/content/game_data.hpp"

namespace bk {

/// The game data that the client has loaded from its own files.
struct LoadedData {
    LoadedData(DataFiles data_files, std::shared_ptr<const GameData> game_data, const Profile& profile)
        : files(std::move(data_files)), data(std::move(game_data)),
          local_content{{data, &data->content},
                        compute_definitions_hash(data->definitions),
                        AssetDirectories{files, profile.get_downloads_directory()}} {}

    DataFiles files;
    std::shared_ptr<const GameData> data;
    LocalContent local_content;
};

} // namespace bk
