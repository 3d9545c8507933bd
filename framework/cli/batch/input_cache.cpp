#include "batch/input_cache.hpp"

#include <mapsight/limits.hpp>
#include <mapsight/types/image.hpp>

#include "system/files.hpp"

namespace mapsight::cli {

Value InputCache::fetch(const PipelineInput& input, const Job& job) {
  constexpr std::size_t most_bytes = 512 * limits::mebibyte;
  if (input.type != Image::type_name) return job.fetch();
  const std::pair key(job.label, input.alpha);
  const std::int64_t changed = system::change_time(job.label);
  const auto bytes_of = [](const Value& value) {
    return value.as<Image>().pixels.total() * value.as<Image>().pixels.elemSize();
  };
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = entries_.find(key); found != entries_.end()) {
      if (found->second.changed == changed) return found->second.picture;
      bytes_ -= bytes_of(found->second.picture);
      entries_.erase(found);
    }
  }
  Value picture = job.fetch();
  const std::scoped_lock lock(mutex_);
  if (bytes_ + bytes_of(picture) <= most_bytes && entries_.try_emplace(key, Entry{changed, picture}).second)
    bytes_ += bytes_of(picture);
  return picture;
}

}  // namespace mapsight::cli
