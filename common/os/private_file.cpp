#include "common/os/private_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace bk {

namespace {

bool write_and_sync_file(const FileDescriptor& file, std::string_view bytes) {
    for (ssize_t written_bytes = 0; !bytes.empty(); bytes.remove_prefix(written_bytes)) {
        written_bytes = ::write(file.get_number(), bytes.data(), bytes.size());
        if (written_bytes <= 0) {
            return false;
        }
    }
    return fsync(file.get_number()) == 0;
}

void sync_path(const std::filesystem::path& path) {
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    // EINVAL means that the file system cannot synchronize a directory.
    if (!file.is_open() || (fsync(file.get_number()) != 0 && errno != EINVAL)) {
        throw std::system_error(errno, std::generic_category(), "Cannot write " + path.string());
    }
}

} // namespace

std::optional<PrivateFile> PrivateFile::try_lock_file(const std::filesystem::path& path) {
    FileDescriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (file.is_open() && flock(file.get_number(), LOCK_EX | LOCK_NB) == 0) {
        return PrivateFile(std::move(file));
    }
    if (errno != EWOULDBLOCK) {
        throw std::system_error(errno, std::generic_category(), "Cannot open " + path.string());
    }
    return std::nullopt;
}

std::string PrivateFile::read_text() const {
    std::string text(4096, '\0');
    const ssize_t size = pread(descriptor_.get_number(), text.data(), text.size(), 0);
    if (size < 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot read the profile");
    }
    text.resize(size);
    return text;
}

void PrivateFile::write_text(const std::string& text) const {
    if (!write_and_sync_file(descriptor_, text)) {
        throw std::system_error(errno, std::generic_category(), "Cannot write the profile");
    }
}

void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  std::filesystem::perms new_file_permissions) {
    namespace fs = std::filesystem;
    const fs::path target = fs::weakly_canonical(path);
    const fs::perms permissions = fs::exists(target) ? fs::status(target).permissions() : new_file_permissions;
    std::string temporary_path = target.parent_path() / ".new-XXXXXX";
    const FileDescriptor file(mkostemp(temporary_path.data(), O_CLOEXEC));
    if (!file.is_open() || fchmod(file.get_number(), static_cast<mode_t>(permissions)) != 0 ||
        !write_and_sync_file(file, bytes) || rename(temporary_path.c_str(), target.c_str()) != 0) {
        const int error_number = errno;
        unlink(temporary_path.c_str());
        throw std::system_error(error_number, std::generic_category(), "Cannot write " + path.string());
    }
    sync_path(fs::absolute(target).parent_path());
}

void rename_file_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
    sync_path(from);
    std::filesystem::rename(from, to);
    sync_path(std::filesystem::absolute(to).parent_path());
}

void copy_file_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::filesystem::path partial = std::filesystem::path(to) += ".partial";
    try {
        std::filesystem::copy_file(from, partial, std::filesystem::copy_options::overwrite_existing);
        rename_file_durably(partial, to);
    } catch (const std::system_error& error) {
        unlink(partial.c_str());
        throw std::system_error(error.code(), "Cannot copy " + from.string() + " to " + to.string());
    }
}

std::filesystem::path find_unused_path(const std::filesystem::path& path) {
    std::filesystem::path candidate = path;
    for (int number = 2; std::filesystem::exists(candidate); ++number) {
        candidate.replace_filename(path.stem().string() + "-" + std::to_string(number) + path.extension().string());
    }
    return candidate;
}

std::optional<std::filesystem::path> preserve_existing_file(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) {
        return std::nullopt;
    }
    std::filesystem::path copy = find_unused_path(std::filesystem::path(path) += ".bak");
    copy_file_durably(path, copy);
    return copy;
}

} // namespace bk
