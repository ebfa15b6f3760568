#include "common/core/log.hpp"
#include "common/core/random.hpp"
#include "common/vfs/data_files.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"

#include <gtest/gtest.h>

namespace bk {
namespace {

struct FuzzTargetTest : testing::TestWithParam<FuzzTarget> {};

TEST_P(FuzzTargetTest, HandlesValidCorruptedAndRegressionInputs) {
    const FuzzTarget& target = GetParam();
    std::vector<Bytes> inputs = target.make_samples();
    ASSERT_FALSE(inputs.empty());
    Random random{1};
    for (int count = 0; count < 20; ++count) {
        Bytes corrupted = inputs[random.generate_integer_below(static_cast<int>(inputs.size()))];
        corrupted[random.generate_integer_below(static_cast<int>(corrupted.size()))] ^=
            static_cast<std::uint8_t>(1 << random.generate_integer_below(8));
        inputs.push_back(std::move(corrupted));
    }
    for (const DataFiles::Entry& entry :
         DataFiles({get_source_directory() / "tests/fuzz/found"}).list_files(target.name, ".input")) {
        const std::string bytes = read_file_or_empty(entry.path);
        inputs.emplace_back(bytes.begin(), bytes.end());
    }
    for (const Bytes& input : inputs) {
        EXPECT_NO_THROW(target.run(input));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTargetTest, testing::ValuesIn(get_fuzz_targets()),
                         [](const auto& target) { return std::string(target.param.name); });

} // namespace

} // namespace bk
