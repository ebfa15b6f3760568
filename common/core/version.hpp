#pragma once

namespace bk {

/// The release version, such as 1.2.3.
extern const char* const VERSION;

} // namespace bk
