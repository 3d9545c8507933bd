#pragma once

#include <mapsight/description.hpp>
#include <mapsight/html.hpp>

#include "report/gallery.hpp"

namespace mapsight::cli {

std::string in_ms(double milliseconds);
Html dimmed(const std::string& text);

/// Why a run ended early, or nothing.
Html stop_reason(const Result& result);

/// A card for each stage that ran, with its picture, outputs, parameters and time. The script paints each canvas from
/// its `data-figure`. Evidence has no picture of its own: it is boxes over the picture that the detectors saw.
Html stage_cards(const PipelineDescription& pipeline, const Result& result, const Image* backdrop, Gallery& gallery);

}  // namespace mapsight::cli
