#include "report/report_file.hpp"

#include <chrono>
#include <fstream>
#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>

namespace mapsight::cli {
namespace {

constexpr std::string_view report_style =
#include "report.css.inc"
    ;
constexpr std::string_view report_workspace =
#include "report.html.inc"
    ;
constexpr std::string_view report_script =
#include "report.js.inc"
    ;

}  // namespace

ReportFile::~ReportFile() {
  std::error_code ignored;
  if (live_ && written_ != 0) std::filesystem::remove(signal_path(), ignored);
}

std::filesystem::path ReportFile::signal_path() const {
  return path_.parent_path() / ('.' + path_.filename().string() + ".js");
}

std::string ReportFile::key_of(const std::filesystem::path& input) const {
  const auto folder_of = [](const std::filesystem::path& file) { return absolute(file).parent_path(); };
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::proximate(folder_of(input), folder_of(path_), ignored);
  const std::string key = (folder / input.filename()).lexically_normal().generic_string();
  return Json::parse(json_text(key));  // as it reads back, if it is not UTF-8
}

ReportFile::Readings ReportFile::earlier_readings() const {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path_, ignored)) return {};
  std::ifstream page(path_, std::ios::binary);
  std::string line;
  std::getline(std::getline(page, line), line);  // they are on the second
  const std::size_t start = line.find('{');
  const std::size_t end = line.rfind('}');
  if (start == std::string::npos || end == std::string::npos) return {};
  try {
    auto readings = Json::parse(line.substr(start, end + 1 - start)).at("readings").get<Readings>();
    std::erase_if(readings, [](const auto& one) {
      return std::ranges::adjacent_find(one.second, std::not_equal_to{}, &CodeRows::value_type::size) !=
             one.second.end();
    });
    return readings;
  } catch (const Json::exception&) {
    return {};  // it is some other page
  }
}

void ReportFile::write(const std::string& title, const Html& body, Json data, const Readings& readings) {
  written_ = std::max(written_ + 1, static_cast<std::int64_t>(std::chrono::system_clock::now().time_since_epoch() /
                                                              std::chrono::milliseconds(1)));
  data["written"] = written_;
  data["signal"] = live_ ? Json(signal_path().filename().string()) : Json();
  std::string page = "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">" +
                     data_element("readings", {{"readings", readings}}).source() +
                     "\n<meta name=\"viewport\" content=\"width=device-width\">"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                     "style-src 'unsafe-inline'; script-src 'unsafe-inline'" +
                     (live_ ? " 'self' file:" : "") + "\">" + element("title", {}, {title}).source();
  page.append("<style>").append(report_style).append("</style></head>\n<body>").append(body.source());
  page.append(report_workspace).append(data_element("data", data).source());
  // A URL of base64 needs no escape, and these are nearly all of the page.
  page += R"(<script id="pictures" type="text/plain">)";
  for (const std::string_view url : gallery.finish()) page.append(url).append("\n");
  page.append("</script>\n<script type=\"module\">").append(report_script).append("</script></body></html>\n");
  write_file(path_, page);
  signal("");
}

void ReportFile::show(const PipelineError& error) const { signal(error.what()); }

void ReportFile::signal(const std::string& faults) const {
  if (live_ && written_ != 0)
    write_file(signal_path(), "reportSignal(" + json_text(Json{{"written", written_}, {"faults", faults}}) + ");\n");
}

}  // namespace mapsight::cli
