#pragma once

#include "common/content/game_data.hpp"
#include "common/core/bytes.hpp"
#include "common/recording/presentation.hpp"

#include <functional>

namespace bk {

/// A parser that is fed arbitrary bytes. It may reject them, but only with its documented error.
struct FuzzTarget {
    std::string_view name;
    std::function<void(ByteView)> run;
    std::function<std::vector<Bytes>()> make_samples; ///< Returns the well-formed seed inputs.
};

std::vector<FuzzTarget> get_network_targets();
std::vector<FuzzTarget> get_file_targets();
FuzzTarget make_recording_target();
std::vector<FuzzTarget> get_fuzz_targets();

/// Returns the frozen definitions, on a floor that has most object types.
const GameData& get_fuzz_game();
const Presentation& get_fuzz_presentation();

/// One message or chunk of a fuzz input: a 1-byte kind, a 2-byte length, and the payload.
struct FuzzFrame {
    std::uint8_t kind = 0;
    ByteView bytes;
};
std::vector<FuzzFrame> split_fuzz_frames(ByteView input);
void append_fuzz_frame(Bytes& input, auto kind, ByteView bytes) {
    input.insert(input.end(), {static_cast<std::uint8_t>(kind), static_cast<std::uint8_t>(bytes.size()),
                               static_cast<std::uint8_t>(bytes.size() >> 8)});
    input.insert(input.end(), bytes.begin(), bytes.end());
}

constexpr std::string_view FUZZ_FLOOR_MAP = "#@k$ps+.L.C# #1lPBb|d!x%# #2F~_=*oWT>#";

} // namespace bk
