#pragma once

#include <mapsight/frame.hpp>

namespace mapsight {

class Setup;

/// The name and one-line summary of a stage or command, held in its `static constexpr About about`.
struct About {
  std::string_view name;  ///< without the library's: "peaks", for `lines.peaks`
  std::string_view summary;
};

/// One step of a pipeline. Its members declare its ports and parameters.
class Stage : public Configurable {
 public:
  /// Called once, with every parameter set and in range: check what ranges cannot, and precompute.
  virtual void prepare(Setup& setup);

  /// Called for each frame, from any number of threads at once. It changes neither the stage nor its inputs.
  /// Throw NoResult when there is nothing to find, and Error when the input is bad.
  virtual void run(Frame& frame) const = 0;

  /// Whether the stage also runs on a frame in which an earlier one found nothing, and so without some of its inputs.
  /// The frame still has no result, but what the stage gives is among its outputs, and lasts to the next frame.
  [[nodiscard]] virtual bool runs_without_result() const { return false; }

  [[nodiscard]] const std::vector<const Port*>& input_ports() const { return input_ports_; }
  [[nodiscard]] const std::vector<const Port*>& output_ports() const { return output_ports_; }

 private:
  friend class Port;
  std::vector<const Port*> input_ports_;
  std::vector<const Port*> output_ports_;
};

/// What a stage may ask and say while its pipeline loads.
class Setup {
 public:
  /// A fault that keeps the pipeline from running. Report them all; a parameter's `where()` gives the place.
  virtual void error(const Location& where, std::string message) = 0;
  virtual void warn(const Location& where, std::string message) = 0;

  /// The names of the stages, or pipeline's inputs, that feed one of this stage's inputs.
  [[nodiscard]] virtual std::vector<std::string> sources(const Port& input) const = 0;

  /// The entry of `maps` whose parameters this stage holds, if any.
  [[nodiscard]] virtual const std::optional<std::string>& map() const = 0;

  /// The calling stage, of type `Self`, as prepared under each entry of `maps`. Empty when a map is chosen.
  template <std::derived_from<Stage> Self>
  Named<std::shared_ptr<const Self>> under_every_map() {
    return as<Self>(variants());
  }

  /// The same for up to `most` entries on each side of the chosen one. Empty when none is chosen.
  template <std::derived_from<Stage> Self>
  Named<std::shared_ptr<const Self>> under_nearby_maps(std::size_t most) {
    return as<Self>(neighbours(most));
  }

  /// By stage, the value of the parameter of this name in each stage of the pipeline that has one. A stage that refers
  /// to another's setting can check with it that the reference has an effect.
  [[nodiscard]] virtual Named<Node> values_of(const std::string& parameter) const = 0;
  /// The same for the parameters that have this `role`, whatever their names.
  [[nodiscard]] virtual Named<Node> values_in_role(std::string_view role) const = 0;

  /// A detector lists each NAME for which it may give the cue STAGE.NAME, and a stage that waits for such a cue says
  /// so. One that is not in its detector's list is warned of, once all stages are prepared.
  virtual void offer_cues(std::vector<std::string> names) = 0;
  virtual void expect_cue(const std::string& cue, const Location& where) = 0;

 protected:
  ~Setup() = default;

 private:
  using Stages = Named<std::shared_ptr<const Stage>>;

  template <class Self>
  static Named<std::shared_ptr<const Self>> as(const Stages& stages) {
    Named<std::shared_ptr<const Self>> all;
    for (const auto& [name, stage] : stages) all.emplace_back(name, std::static_pointer_cast<const Self>(stage));
    return all;
  }

  virtual Stages variants() = 0;
  virtual Stages neighbours(std::size_t most) = 0;
};

}  // namespace mapsight
