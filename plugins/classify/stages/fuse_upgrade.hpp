#pragma once

#include <mapsight/node.hpp>

namespace mapsight::classify {

/// Rewrites the parameters of `classify.fuse` that stored pipelines may hold from before it had `readings`.
void upgrade_fuse_parameters(Node& values);

}  // namespace mapsight::classify
