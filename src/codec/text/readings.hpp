// The choice among the ways of writing that fit some words.
#pragma once

#include <algorithm>
#include <vector>
#include "codec/text/ways.hpp"

namespace haul::text {

// Every way that fits, the likeliest first; or just the first that is sure.
class Readings {
 public:
  void consider(const Thing& thing, const Way& way, const Seen& seen) {
    if ((way.where & kLoose) != 0 && thing.steps.strict) return;
    const Fit fit = way.fit != nullptr ? way.fit(thing, seen) : Fit::Sure;
    if (fit == Fit::No || is_sure()) return;
    if (fit == Fit::Sure) found_.clear();
    found_.insert(std::ranges::find_if(found_, [&](const Found& other) { return other.fit < fit; }),
                  {&way, seen, fit});
  }
  [[nodiscard]] bool is_sure() const { return !found_.empty() && found_.front().fit == Fit::Sure; }
  [[nodiscard]] bool empty() const { return found_.empty(); }
  // Returns what it leaves of the name.
  Tokens apply(Thing& thing) const {
    const Found& taken = found_[thing.steps.choose(found_.size())];
    taken.way->apply(thing, taken.seen);
    return taken.seen.name;
  }

 private:
  struct Found {
    const Way* way;
    Seen seen;
    Fit fit;
  };

  std::vector<Found> found_;
};

// Those that fit all of the words.
Readings readings_of(const Thing& thing, const Seen& seen);

}  // namespace haul::text
