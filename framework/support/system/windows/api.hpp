#pragma once

// The files of this folder are compiled apart from all others, so that the macros of windows.h reach no further.
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

#include <memory>
#include <string>

namespace mapsight::system {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null for INVALID_HANDLE_VALUE.
inline Handle own(HANDLE handle) { return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle}; }

inline HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// The text of a function that fills a buffer, and returns the size that it needs when the buffer is too small.
template <class Fill>
std::wstring text_from(Fill fill) {
  std::wstring text(fill(nullptr, 0), L'\0');
  const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
  text.resize(length < text.size() ? length : 0);
  return text;
}

}  // namespace mapsight::system
