#include "common/core/version.hpp"

namespace bk {

const char* const VERSION = BRINEKEEP_VERSION;

} // namespace bk
