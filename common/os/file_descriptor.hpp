#pragma once

#include <utility>

namespace bk {

/// Owns an open file or socket, and closes it on destruction.
class FileDescriptor {
public:
    explicit FileDescriptor(int number = -1) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&&) = delete;
    ~FileDescriptor();

    int get_number() const { return number_; }
    bool is_open() const { return number_ >= 0; }

private:
    int number_;
};

} // namespace bk
