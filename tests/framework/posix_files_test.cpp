// Limits, links and devices that Windows does not have.
#ifndef _WIN32

#include <sys/resource.h>

#include <csignal>
#include <mapsight/files.hpp>

#include "fixture.hpp"

namespace mapsight::test {
namespace {

TEST(Files, AWriteThatRunsOutOfRoomLeavesTheEarlierFileWhole) {
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{1000, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string message = message_of([&] { write_file(file, std::string(5000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_THAT(message, HasSubstr("board.json: cannot be written"));
  EXPECT_EQ(read_file(file), "earlier");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, AKillDuringAWriteLeavesTheEarlierFileWhole) {
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  const auto die_writing = [&] {
    const rlimit small{1000, 1000};
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    setrlimit(RLIMIT_FSIZE, &small);
    write_file(file, std::string(5000, 'x'));
  };
  EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(file), "earlier");
}

TEST(Files, AWriteToADeviceDoesNotReplaceIt) {
  Scratch scratch;
  std::filesystem::create_symlink("/dev/null", scratch.path() / "sink");
  write_file(scratch.path() / "sink", "text");
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path() / "sink"));
}

TEST(Files, AWriteKeepsALinkAndThePermissions) {
  namespace fs = std::filesystem;
  Scratch scratch;
  const auto file = scratch.write("board.json", "earlier");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, scratch.path() / "link");
  write_file(scratch.path() / "link", "later");
  EXPECT_EQ(read_file(file), "later");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, AnEndlessDeviceIsReadOnlyToTheLimit) {
  EXPECT_THAT(message_of([] { read_file("/dev/zero", limits::mebibyte); }),
              HasSubstr("larger than the limit of 1 MiB"));
}

}  // namespace
}  // namespace mapsight::test

#endif
