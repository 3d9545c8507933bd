#include "reader_folder.hpp"

#include <mapsight/files.hpp>
#include <ostream>

#include "pipeline_file.hpp"

namespace mapsight::trained {
namespace {

namespace fs = std::filesystem;

fs::path unused_name(fs::path file, const std::string& ending) {
  while (exists(file)) file += ending;
  return file;
}

}  // namespace

// Two files cannot be replaced in one step. So the pipeline first changes to a copy of the new model under a spare
// name, and changes again once the usual name holds that model too.
void write_reader(const fs::path& folder, const std::string& model, const PipelineTextFor& pipeline_for,
                  const LoadOptions& options, std::ostream& out) {
  const fs::path model_file = folder / model_file_name;
  const fs::path pipeline_file = folder / pipeline_file_name;
  const std::string pipeline = pipeline_for(model_file_name);
  if (pipeline.empty()) {
    write_file(model_file, model);
    out << "wrote " << model_file.string() << '\n';
    return;
  }

  const fs::path spare_model = unused_name(fs::path(model_file) += ".new", ".new");
  const fs::path trial = unused_name(folder / "pipeline.new.yaml", ".yaml");
  const std::string interim = pipeline_for(spare_model.filename());
  std::error_code ignored;
  try {
    write_file(spare_model, model);
    write_file(trial, interim);
    Pipeline::load(trial, options);
    fs::remove(trial, ignored);
    if (exists(pipeline_file) && read_file(pipeline_file) != pipeline) {  // it may hold its owner's changes
      const fs::path kept = unused_name(pipeline_file, ".old");
      write_file(kept, read_file(pipeline_file));
      out << "kept the earlier pipeline as " << kept.string() << '\n';
    }
    write_file(pipeline_file, interim);
  } catch (const Error&) {
    fs::remove(trial, ignored);
    fs::remove(spare_model, ignored);
    throw;
  }
  write_file(model_file, model);
  write_file(pipeline_file, pipeline);
  fs::remove(spare_model, ignored);
  out << "wrote " << model_file.string() << "\nwrote " << pipeline_file.string() << '\n';
}

}  // namespace mapsight::trained
