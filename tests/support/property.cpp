#include "tests/support/property.hpp"

#include <cstdlib>
#include <rapidcheck.h>

namespace bk {

bool check_property(const std::function<bool()>& property) {
    setenv("RC_PARAMS", "seed=7440 max_success=200", 0);
    return rc::check([&] { return property(); });
}

int pick_integer(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

} // namespace bk
