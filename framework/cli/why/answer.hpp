#pragma once

#include <map>
#include <mapsight/description.hpp>
#include <mapsight/result.hpp>
#include <mapsight/types/explainer.hpp>
#include <mapsight/types/view.hpp>

namespace mapsight::cli {

/// One line of the answer to "why was this cell read so?".
struct AnswerLine {
  std::string text;
  std::string place{};    ///< FILE:LINE of the setting that it speaks of
  std::string flags{};    ///< the --set flags that it offers, quoted for a shell
  std::string yaml{};     ///< the same change, as an entry of `section`
  std::string section{};  ///< "stages" or "maps"
};

/// Answers for the cells of one result, which was run with `keep_all` and outlives this.
class Answers {
 public:
  Answers(const Result& result, const PipelineDescription& pipeline);

  /// The first output that is a view, or else the last view that a stage gave. Null if there is none.
  [[nodiscard]] const View* view() const { return view_; }
  /// The stage that explains; empty if none does.
  [[nodiscard]] const std::string& stage() const { return stage_; }

  /// Why a cell of the view has its code or, if `code` is not empty, why it has not that one.
  [[nodiscard]] std::vector<AnswerLine> about(const ViewCell& cell, const std::string& code = {});
  /// Only the first and last lines of that: how it was read, and what was seen.
  [[nodiscard]] static std::vector<AnswerLine> in_brief(const ViewCell& cell);

 private:
  AnswerLine line_of(Remark remark);

  const View* view_ = nullptr;
  const View* explained_ = nullptr;  ///< as the stage that explains gave it
  const Explainer* explainer_ = nullptr;
  std::string stage_;
  std::optional<std::string> map_;  ///< the chosen one, if it sets that stage and so would undo a change under `stages`
  std::map<std::string, std::string> shown_files_;
};

std::string answer_text(std::span<const AnswerLine> answer, bool with_yaml);

}  // namespace mapsight::cli
