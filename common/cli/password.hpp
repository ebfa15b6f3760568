#pragma once

#include <string>

namespace bk {

/// Returns the password from `password_file` or BRINEKEEP_PASSWORD, or an empty string if neither is given. Throws
/// std::exception, naming the source but never the password, if one is invalid or the two differ.
std::string read_password(const std::string& password_file);

/// Returns the path of the file named "password" in the directory of `config_file`, or an empty string if there is
/// none. The systemd unit supplies the byte 01 in place of a missing file, which also counts as none.
std::string find_default_password_file(const std::string& config_file);

} // namespace bk
