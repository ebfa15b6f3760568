#include "common/core/log.hpp"

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    bk::log::set_threshold(bk::log::Level::Error);
    return RUN_ALL_TESTS();
}
