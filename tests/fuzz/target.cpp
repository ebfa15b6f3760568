#include "tests/fuzz/target.hpp"

#include "tests/support/games.hpp"

namespace bk {

std::vector<FuzzTarget> get_fuzz_targets() {
    std::vector<FuzzTarget> targets = get_network_targets();
    std::ranges::move(get_file_targets(), std::back_inserter(targets));
    return targets;
}

const GameData& get_fuzz_game() {
    static const GameData data = load_frozen_game(FUZZ_FLOOR_MAP);
    return data;
}

const Presentation& get_fuzz_presentation() {
    static const Presentation presentation = Presentation::capture_from_files(get_fuzz_game().content, DataFiles({}));
    return presentation;
}

std::vector<FuzzFrame> split_fuzz_frames(ByteView input) {
    constexpr std::size_t FUZZ_FRAME_HEADER_BYTES = 3;
    constexpr std::size_t MAX_FRAME_COUNT = 40;
    std::vector<FuzzFrame> frames;
    while (input.size() >= FUZZ_FRAME_HEADER_BYTES && frames.size() < MAX_FRAME_COUNT) {
        const std::size_t size =
            std::min<std::size_t>(input[1] | input[2] << 8, input.size() - FUZZ_FRAME_HEADER_BYTES);
        frames.push_back({input[0], input.subspan(FUZZ_FRAME_HEADER_BYTES, size)});
        input = input.subspan(FUZZ_FRAME_HEADER_BYTES + size);
    }
    return frames;
}

} // namespace bk
