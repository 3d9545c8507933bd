#include "system/files.hpp"

#include <cerrno>

#include "api.hpp"

namespace mapsight::system {
namespace {

namespace fs = std::filesystem;

/// Windows refuses to open a file while it is being replaced, and to replace one while it is open, be it only to a
/// virus scanner. Both pass quickly, so this tries again for two seconds.
template <class Attempt>
bool patiently(Attempt attempt) {
  constexpr int attempts = 200;
  for (int left = attempts; !attempt(); Sleep(10)) {
    if (errno != EACCES || --left == 0) return false;
  }
  return true;
}

File open_as(const fs::path& file, const wchar_t* mode) {
  File opened(nullptr, std::fclose);
  if (std::error_code missing; !is_device(file) && fs::is_directory(file, missing)) {
    errno = EISDIR;
    return opened;
  }
  patiently([&] {
    opened.reset(_wfopen(file.c_str(), mode));
    return opened != nullptr;
  });
  return opened;
}

/// Empty unless it is a file or folder on a disk.
fs::path path_of(HANDLE handle) {
  if (handle == nullptr || GetFileType(handle) != FILE_TYPE_DISK) return {};
  const std::wstring name =
      text_from([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(handle, text, size, 0); });
  constexpr std::wstring_view share = LR"(\\?\UNC\)";
  constexpr std::wstring_view drive = LR"(\\?\)";
  if (name.starts_with(share)) return LR"(\\)" + name.substr(share.size());
  return name.substr(name.starts_with(drive) ? drive.size() : 0);
}

std::wstring full_name(const fs::path& file) {
  return text_from([&](wchar_t* text, DWORD size) { return GetFullPathNameW(file.c_str(), size, text, nullptr); });
}

}  // namespace

File open_to_read(const fs::path& file) { return open_as(file, L"rbN"); }
File open_to_write(const fs::path& file) { return open_as(file, L"wbN"); }
File open_to_append(const fs::path& file) { return open_as(file, L"abN"); }

bool sync(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool replace(const fs::path& draft, const fs::path& target) {
  return patiently([&] {
    if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return true;
    const DWORD cause = GetLastError();
    errno = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES : EINVAL;
    return false;
  });
}

// Told by its name, such as \\.\NUL or \\.\pipe\bot, since looking at a named pipe would use up its connection.
bool is_device(const fs::path& file) { return full_name(file).starts_with(LR"(\\.\)"); }

fs::path real_path(const fs::path& file) {
  if (file.empty() || is_device(file)) return {};
  const fs::path full = full_name(file);
  constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const Handle found =
      own(CreateFileW(full.c_str(), 0, sharing, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  if (fs::path real = path_of(found.get()); !real.empty()) return real;
  return full.has_filename() ? real_path(full.parent_path()) / full.filename() : full;
}

fs::path standard_input_file() { return path_of(GetStdHandle(STD_INPUT_HANDLE)); }

std::shared_ptr<void> lock_folder(const fs::path& folder) {
  const std::wstring name = L"mapsight-" + std::to_wstring(std::hash<std::wstring>{}(real_path(folder).wstring()));
  HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
  if (mutex == nullptr) return nullptr;
  WaitForSingleObject(mutex, INFINITE);
  return {mutex, [](HANDLE held) {
            ReleaseMutex(held);
            CloseHandle(held);
          }};
}

// The standard library gives whole seconds here, in which a file can be saved twice.
std::int64_t change_time(const fs::path& file) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0) return 0;
  return std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 | facts.ftLastWriteTime.dwLowDateTime;
}

}  // namespace mapsight::system
