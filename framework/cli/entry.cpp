#include "entry.hpp"

#include <mapsight/process.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "arguments.hpp"
#include "batch/watch.hpp"
#include "console.hpp"
#include "system/process.hpp"

int mapsight_main(int count, const char* const* arguments) {
  using namespace mapsight;
  system::start_console();
  const std::vector<std::string> words(arguments, arguments + count);
  if (serve_trial_load(words)) return cli::exit_ok;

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

void mapsight_watch_file(const char* file) { mapsight::cli::watch_file(file); }
