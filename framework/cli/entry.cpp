#include "entry.hpp"

#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "arguments.hpp"
#include "console.hpp"
#include "loader/shared_library.hpp"
#include "runtime/crash.hpp"
#include "runtime/long_work.hpp"
#include "system/process.hpp"

namespace {

/// Only a crash counts here. A library that is refused with an error does no harm to the process that asked.
int trial_load(std::span<const std::string> files) {
  for (const std::string& file : files) {
    try {
      mapsight::load_plugin(file);
    } catch (const mapsight::Error&) {
      continue;
    }
  }
  return mapsight::cli::exit_ok;
}

}  // namespace

int mapsight_main(int count, const char* const* arguments) {
  using namespace mapsight;
  system::start_console();
  const std::vector<std::string> words(arguments, arguments + count);
  if (count > 0 && words.front() == trial_load_flag) return trial_load(std::span(words).subspan(1));

  cv::setNumThreads(0);  // frames run in parallel, each on one thread
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  report_crashes();
  try {
    return cli::dispatch(words);
  } catch (const cli::OutputClosed& closed) {
    return closed.after_failure ? cli::exit_failed : cli::exit_ok;
  } catch (const PipelineError& fault) {
    cli::log_faults(fault);
    return cli::exit_usage;
  } catch (const std::exception& fault) {
    cli::log_error(fault.what());
    return cli::exit_failed;
  }
}
