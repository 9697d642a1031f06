// The cells of a table's row, and what each column holds.
#pragma once

#include <string>
#include <vector>
#include "codec/text/ways.hpp"

namespace haul::text {

using Cells = std::vector<std::string_view>;

// The first of kCellMark, a tab and "|" that parts a line's cells; 0 if none does.
char mark_in(std::string_view line);
Cells cells_of(std::string_view line, char mark);
// "-", "n/a" and the like.
bool is_blank(std::string_view cell);
// It stands for the cell above.
bool is_ditto(std::string_view cell);
bool is_figure(std::string_view cell);

// Up to Sum, these are the meanings of the term "column".
enum class Role : std::uint8_t {
  None,
  Item,
  Name,
  Description,
  Quantity,
  Weight,
  Value,
  Owner,
  Bag,
  Note,
  Exact,
  Sheet,
  Sum,
  Unit,
  Held,  // How many its heading has.
  Coins,
  Score
};

struct Column {
  explicit Column(std::string_view heading);
  Role role = Role::None;
  For scope = For::Unsaid;
  Role spare = Role::None;             // It gives this figure where a better column is blank.
  std::string unit;                    // Of weight or money; or which score.
  std::size_t unit_column = SIZE_MAX;  // Where each row has a unit of its own.
  bool numbers_rows = false;           // It may only do that: "#", "No", "Slot".
};
using Columns = std::vector<Column>;

// Whether a cell can be the unit of such a figure.
bool is_unit_of(Role figure, std::string_view cell);

// How many sorts of column it names, if that is enough for a row of headings; else 0.
int known_in(const Columns& columns);

}  // namespace haul::text
