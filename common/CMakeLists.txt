add_layer(common/core PUBLIC fmt::fmt Threads::Threads PRIVATE spdlog::spdlog PkgConfig::utf8proc PkgConfig::zstd)
add_layer(common/os)
add_layer(common/cli USES common/core common/os PUBLIC nlohmann_json::nlohmann_json
          PRIVATE CLI11::CLI11 tomlplusplus::tomlplusplus)
add_layer(common/net USES common/core PRIVATE PkgConfig::enet PkgConfig::sodium)

add_layer(common/content USES common/core)
add_layer(common/vfs USES common/content PRIVATE PkgConfig::zip)
add_layer(common/assets USES common/vfs PRIVATE ZLIB::ZLIB PkgConfig::vorbisfile)
add_layer(common/definitions USES common/content PRIVATE tomlplusplus::tomlplusplus muparser::muparser tl::expected)
add_layer(common/tiled USES common/assets PRIVATE pugixml::pugixml tl::expected ZLIB::ZLIB PkgConfig::zstd PkgConfig::sodium)
add_layer(common/loader USES common/definitions common/tiled)

add_layer(common/sim NO_UNITY USES common/content)
add_layer(common/solver USES common/sim)
add_layer(common/serialization USES common/content PUBLIC cereal::cereal)
add_layer(common/protocol USES common/sim common/net common/serialization)
add_layer(common/replication USES common/protocol)
add_layer(common/recording USES common/replication common/assets common/os PRIVATE nlohmann_json::nlohmann_json)
add_layer(common/bot USES common/replication common/solver)

set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS BRINEKEEP_VERSION="${PROJECT_VERSION}")
