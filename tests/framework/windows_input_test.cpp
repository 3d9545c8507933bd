#ifdef _WIN32

#include <gtest/gtest.h>

#include <array>

#include "system/input.hpp"
#include "system/windows/api.hpp"

namespace mapsight::system {
namespace {

TEST(WindowsInput, AWriteOfNoBytesDoesNotEndAPipe) {
  const std::wstring name = LR"(\\.\pipe\mapsight-test-)" + std::to_wstring(GetCurrentProcessId());
  Handle pipe = own(CreateNamedPipeW(name.c_str(), PIPE_ACCESS_OUTBOUND, PIPE_TYPE_MESSAGE, 1, 64, 64, 0, nullptr));
  const Input input{std::filesystem::path(name)};
  for (const std::string_view message : {"ab", "", "cd"}) {
    DWORD written = 0;
    ASSERT_NE(WriteFile(pipe.get(), message.data(), message.size(), &written, nullptr), 0);
  }
  pipe.reset();
  std::array<char, 8> bytes{};
  EXPECT_EQ(std::string_view(bytes.data(), input.fill(bytes)), "abcd");
}

}  // namespace
}  // namespace mapsight::system

#endif
