#include "common/os/file_descriptor.hpp"

#include <unistd.h>

namespace bk {

FileDescriptor::~FileDescriptor() {
    if (is_open()) {
        close(number_);
    }
}

} // namespace bk
