#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "arguments.hpp"
#include "console.hpp"
#include "runtime/crash.hpp"
#include "runtime/interrupt.hpp"
#include "system/process.hpp"

int main(int argc, char** argv) {
  using namespace mapsight;
  cv::setNumThreads(0);  // frames run in parallel, each on one thread
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  report_crashes();
  try {
    return cli::dispatch(system::start_console(argc, argv));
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
