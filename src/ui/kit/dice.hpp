// Dice and their odds. These only draw: the screen says in a status what they show.
#pragma once

#include "ui/kit/widgets.hpp"

namespace haul::kit {

// One part of a sum of dice.
struct Term {
  enum Kind : std::uint8_t {
    Pips,    // A six-sided die showing `pips`; blank for 0.
    Number,  // Any other roll, as `text` in a die's outline.
    Hidden,  // A dashed die with a question mark.
    Words
  };
  Kind kind = Words;
  int pips = 0;
  std::string text;
};

// The terms side by side, in the middle of the column.
void dice(std::span<const Term> terms);

// A row of a card: a test, the score it is against, and its chance as a bar and a figure.
void odds_row(std::string_view title, std::string_view detail, float chance,
              std::string_view figure);

}  // namespace haul::kit
