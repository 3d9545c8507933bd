#include "camera/set_cover.hpp"

#include <algorithm>
#include <numeric>

namespace mapsight::board {
namespace {

constexpr int search_budget = 2000;  // branches: under a millisecond

/// The sets that no other contains, the largest first. Some smallest cover uses only these.
std::vector<std::size_t> maximal_sets(const std::vector<CellSet>& sets) {
  std::vector<std::size_t> sizes(sets.size());
  std::ranges::transform(sets, sizes.begin(), [](const CellSet& set) { return set.count(); });
  std::vector<std::size_t> order(sets.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return sizes[i]; });
  std::vector<std::size_t> kept;
  for (const std::size_t i : order) {
    const auto contains = [&](std::size_t other) { return (sets[i] & ~sets[other]).none(); };
    if (sizes[i] > 0 && std::ranges::none_of(kept, contains)) kept.push_back(i);
  }
  return kept;
}

class CoverSearch {
 public:
  explicit CoverSearch(const std::vector<CellSet>& sets) : sets_(sets), usable_(maximal_sets(sets)) {
    for (const std::size_t i : usable_) all_ |= sets[i];
    for (std::size_t bit = 0; bit < most_to_cover; ++bit) {
      if (!all_[bit]) continue;
      Element element{.bit = bit};
      for (const std::size_t i : usable_) {
        if (!sets[i][bit]) continue;
        ++element.holders;
        element.companions |= sets[i];
      }
      elements_.push_back(element);
    }
    std::ranges::stable_sort(elements_, {}, &Element::holders);
  }

  std::vector<std::size_t> solve() {
    for (CellSet left = all_; left.any(); left &= ~sets_[best_.back()]) {
      best_.push_back(std::ranges::max(usable_, {}, [&](std::size_t i) { return (sets_[i] & left).count(); }));
    }
    branch(all_);
    return best_;
  }

 private:
  struct Element {
    std::size_t bit = 0;
    int holders = 0;
    CellSet companions;  ///< all that shares a set with it
  };

  /// Elements of which no two share a set each need one of their own.
  [[nodiscard]] std::size_t lower_bound(CellSet left) const {
    std::size_t needed = 0;
    for (const Element& element : elements_) {
      if (!left[element.bit]) continue;
      ++needed;
      left &= ~element.companions;
    }
    return needed;
  }

  void branch(const CellSet& left) {
    if (--budget_ < 0 || chosen_.size() + lower_bound(left) >= best_.size()) return;
    const auto rarest = std::ranges::find_if(elements_, [&](const Element& element) { return left[element.bit]; });
    if (rarest == elements_.end()) {
      best_ = chosen_;
      return;
    }
    for (const std::size_t i : usable_) {
      if (!sets_[i][rarest->bit]) continue;
      chosen_.push_back(i);
      branch(left & ~sets_[i]);
      chosen_.pop_back();
    }
  }

  const std::vector<CellSet>& sets_;
  std::vector<std::size_t> usable_;
  CellSet all_;
  std::vector<Element> elements_;  ///< those in the fewest sets first
  std::vector<std::size_t> chosen_;
  std::vector<std::size_t> best_;
  int budget_ = search_budget;
};

}  // namespace

std::vector<std::size_t> smallest_cover(const std::vector<CellSet>& sets) { return CoverSearch(sets).solve(); }

}  // namespace mapsight::board
