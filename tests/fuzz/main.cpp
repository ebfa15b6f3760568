#include "common/core/log.hpp"
#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"
#include "tests/fuzz/target.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

/// Returns the target that BRINEKEEP_FUZZ names, after writing its samples to BRINEKEEP_CORPUS. If no target matches,
/// lists the targets and exits.
FuzzTarget select_fuzz_target() {
    log::set_threshold(log::Level::Error);
    const std::vector<FuzzTarget> targets = get_fuzz_targets();
    const auto target = std::ranges::find(targets, get_environment_variable("BRINEKEEP_FUZZ"), &FuzzTarget::name);
    if (target == targets.end()) {
        for (const FuzzTarget& candidate : targets) {
            fmt::print("{}\n", candidate.name);
        }
        std::exit(2); // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
    }
    const std::filesystem::path corpus = get_environment_variable("BRINEKEEP_CORPUS");
    for (int sample_number = 0; const Bytes& sample : corpus.empty() ? std::vector<Bytes>{} : target->make_samples()) {
        replace_file(corpus / fmt::format("sample-{}", ++sample_number), std::string(sample.begin(), sample.end()));
    }
    return *target;
}

const FuzzTarget& get_selected_target() {
    static const FuzzTarget selected_target = select_fuzz_target();
    return selected_target;
}

} // namespace

} // namespace bk

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's own names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    bk::get_selected_target();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bk::get_selected_target().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
