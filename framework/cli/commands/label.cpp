#include <mapsight/files.hpp>
#include <mapsight/grid_text.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "batch/in_order.hpp"
#include "batch/out_folder.hpp"
#include "evaluate/suite.hpp"
#include "label/page.hpp"

namespace mapsight::cli {

struct LabelCommand : SuiteCommand {
  static constexpr About about{"label",
                               "Writes a page on which you correct a pipeline's reading of a folder of pictures.\n\n"
                               "Open the page in a browser. It saves the text files that eval, tune and train read.\n\n"
                               "Example:\n"
                               "  mapsight label boards/any screenshots/"};

  Parameter<std::optional<Path>> out{
      this, "out", {}, {.help = "Where to write the page; by default label.html in the folder.", .unit = "FILE.html"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const Pipeline pipeline = load(invocation);
    const std::vector<Case> all = cases(pipeline);
    const Path page_file = out->value_or(*folder / "label.html");
    check(pipeline, page_file);
    check_limits(all);

    ProgressBar progress(all.size());
    Json pictures = Json::array();
    std::vector<std::string> left_out;
    std::size_t cells = 0;
    const auto take = [&](const Json& entry) {
      if (entry.is_string()) {
        log_warning(left_out.emplace_back(entry.get<std::string>()));
      } else {
        check_limit(cells += entry.at("cells").size(), limits::labelled_cells, "cells");
        pictures.push_back(entry);
      }
      progress.advance();
    };
    auto next = all.begin();
    run_in_order(
        [&]() -> Task {
          if (next == all.end()) return {};
          return [&, &one = *next++]() -> Finish { return [&take, entry = read(pipeline, one)] { take(entry); }; };
        },
        *jobs);
    if (pictures.empty()) throw Error({folder->string()}, "no picture here can be labelled");

    const std::size_t count = pictures.size();
    if (page_file.has_parent_path()) make_folder(page_file.parent_path());
    write_file(page_file, label_page(*folder, std::move(pictures), left_out));
    print("Open " + page_file.string() + " in a browser to label " + counted(count, "picture") + ".\n");
    return exit_ok;
  }

 private:
  void check(const Pipeline& pipeline, const Path& page_file) const {
    const std::string name = output_name(pipeline);
    if (pipeline.inputs().front().type != Image::type_name)
      throw PipelineError({file->string()}, "its first input is not a picture, so there is nothing to label");
    if (pipeline.output_type(name)->name != View::type_name)
      throw PipelineError({"--output"}, quote(name) + " is not a view; name an output that is");
    if (page_file.extension() != ".html") throw PipelineError({"--out"}, "the page's name must end in .html");
  }

  void check_limit(std::size_t count, std::size_t most, const std::string& what) const {
    if (count > most)
      throw PipelineError({folder->string()},
                          "is past the limit of " + std::to_string(most) + ' ' + what + " on a page");
  }

  void check_limits(const std::vector<Case>& all) const {
    check_limit(all.size(), limits::page_pictures, "pictures");
    std::set<std::string> codes;
    for (const Case& one : all) {
      if (!one.expected) continue;
      for (const auto& row : one.expected->rows) codes.insert(row.begin(), row.end());
    }
    for (const std::string_view none : {any_code, no_cell_code, unknown_code}) codes.erase(std::string(none));
    check_limit(codes.size(), limits::labelled_codes, "different codes");
  }

  /// The picture as the page takes it, or a text that says why it is left out.
  [[nodiscard]] Json read(const Pipeline& pipeline, const Case& one) const {
    try {
      const std::string name = output_name(pipeline);
      const Value picture = read_input(pipeline.inputs().front(), one.picture);
      const Result result = pipeline.run({.inputs = {{pipeline.inputs().front().name, picture}}, .outputs = {name}});
      if (result.status != Status::ok) throw Error(result.reason);
      const View& view = result.get<View>(name);
      if (one.expected && !has_only_facts(*one.expected)) {
        if (const auto fault = misfit(*one.expected, one.text_file, view.columns, view.rows))
          throw Error(fault->where, fault->message + "; correct or delete that file");
      }
      return picture_for_page(one.picture, picture.as<Image>(), view, one.expected);
    } catch (const Error& fault) {
      return one.picture.filename().string() + " is left out: " + fault.what();
    }
  }

  /// The page adds a grid to such a file.
  static bool has_only_facts(const GridText& labels) {
    return labels.rows.empty() && std::ranges::all_of(labels.facts, [](const std::string& fact) {
             return fact.find(':') != std::string::npos;
           });
  }
};

MAPSIGHT_COMMAND(LabelCommand)

}  // namespace mapsight::cli
