#pragma once

#include <string>
#include <vector>

namespace bk {

/// Returns the name of each Pose in definitions and sound file names, in enumerator order.
const std::vector<std::string>& get_pose_names();

} // namespace bk
