#pragma once

#include <mapsight/typed_grid.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/types/view.hpp>

/// The page of `mapsight label`. It holds its pictures, fetches nothing, and needs no server.
namespace mapsight::cli {

/// All that the page needs of one picture. `labels` is its text file, if it has one, whose grid must fit the view.
Json picture_for_page(const std::filesystem::path& file, const Image& picture, const View& view,
                      const std::optional<GridText>& labels);

/// `left_out` says why each of the other pictures is not on the page.
std::string label_page(const std::filesystem::path& folder, Json pictures, const std::vector<std::string>& left_out);

}  // namespace mapsight::cli
