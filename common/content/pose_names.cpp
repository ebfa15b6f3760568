#include "common/content/pose_names.hpp"

namespace bk {

const std::vector<std::string>& get_pose_names() {
    static const std::vector<std::string> names{"idle",  "walk", "windup", "attack", "hurt",  "death",
                                                "roll",  "dash", "spin",   "cast",   "guard", "drink",
                                                "heave", "slam", "roar",   "open",   "locked"};
    return names;
}

} // namespace bk
