#include "codec/text/columns.hpp"
#include <algorithm>
#include <bit>
#include <utility>
#include "codec/text/blocks.hpp"

namespace haul::text {
namespace {

// A bar in quotes or brackets, or after a backslash, parts nothing.
std::size_t find_bar(std::string_view line) {
  bool quoted = false;
  int depth = 0;
  std::size_t hidden = std::string_view::npos;  // It does part cells, if they never close.
  for (std::size_t i = 0; i < line.size() && (i < hidden || i - hidden < limits::kNoteLength * 4);
       ++i) {
    const char mark = line[i];
    if (is_letter(mark) || mark == ' ') continue;
    if (mark == '"') quoted = !quoted && (i == 0 || std::string_view(" (\"").contains(line[i - 1]));
    if (!quoted && (mark == '(' || mark == '[')) ++depth;
    if (!quoted && depth > 0 && (mark == ')' || mark == ']')) --depth;
    if (mark == '|') hidden = std::min(hidden, i);
    if (mark == '\\' && line.substr(i).starts_with("\\|")) ++i;
    if (quoted || depth > 0) continue;
    if (mark == '|') return i;
    hidden = std::string_view::npos;
  }
  return hidden;
}

Role role_of(Tokens words) {
  if (is(words, "score group?")) return Role::Score;
  if (is(words, "column column") && words[1]["column"] == static_cast<int>(Role::Owner))
    return Role::Owner;
  Role first = Role::None;
  for (const Token& word : words) {
    const auto role = static_cast<Role>(word["column"]);
    if (role >= Role::Quantity && role <= Role::Value &&
        (first == Role::None || first == Role::Item))
      first = role;
    if (first == Role::None) first = word["coin"] != 0 ? Role::Coins : role;
    const bool qualifies = word["scope"] + word["coin"] + word["unit"] + word["of"] > 0 ||
                           word.kind != Token::Word || word["used"] != 0;
    if (role == Role::None && !qualifies) return Role::None;
  }
  return has(words, "#") ? Role::None : first;
}

}  // namespace

char mark_in(std::string_view line) {
  if (line.contains(kCellMark)) return kCellMark;
  if (line.contains('|') && find_bar(line) != std::string_view::npos &&
      (!line.contains('\t') || trimmed(line).starts_with('|')))
    return '|';
  return line.contains('\t') ? '\t' : '\0';
}

Cells cells_of(std::string_view line, char mark) {
  Cells cells;
  cells.reserve(8);
  for (std::size_t end = 0; end != std::string_view::npos;
       line.remove_prefix(std::min(end + 1, line.size()))) {
    end = mark == '|' ? find_bar(line) : line.find(mark);
    cells.push_back(trimmed(line.substr(0, end)));
  }
  return cells;
}

bool is_blank(std::string_view cell) {
  return cell.empty() || (cell.size() < 5 && !is_digit(cell[0]) && is_among(cell, kBlankCells));
}

bool is_ditto(std::string_view cell) {
  return !cell.empty() && !is_digit(cell[0]) && is_among(cell, kDittoCells);
}

bool is_figure(std::string_view cell) {
  return !cell.empty() && number_size(cell) > 0 && cell.size() - number_size(cell) <= 5;
}

Column::Column(std::string_view heading) {
  std::string tidy = heading.size() > 60 ? "" : tidied(heading).value_or("");
  std::erase_if(tidy, [](char c) { return c == kOpenQuote || c == kCloseQuote || c == '"'; });
  const std::vector<Token> words = lex(tidy);
  role = role_of(bare(words, ":."));
  numbers_rows = starts(words, "ordinal");
  std::ranges::replace_if(tidy, [](char c) { return std::string_view("()[]").contains(c); }, ' ');
  const std::vector<Token> all = lex(tidy);
  scope = tidy.contains('/') ? For::Each : static_cast<For>(meaning(all, "scope"));
  for (const Token& word : all) {
    const bool names = role == Role::Weight  ? word["unit"] != 0
                       : role == Role::Score ? word["score"] != 0
                                             : word["coin"] != 0;
    if (names && unit.empty()) unit = word.text;
    if (role == Role::Weight && word["cash"] == 1) unit = "cn";
  }
}

bool is_unit_of(Role figure, std::string_view cell) {
  const std::vector<Token> words = lex(cell);
  if (figure == Role::Quantity)
    return is(words, "unit|size|days") || is(words, "multiple|lot") || has(words, "of #") ||
           is_among(cell, kOddUnits) || is(words, "vessel|bundle|charge") ||
           (is(words, "coin") && !is(words, "metal"));
  return figure == Role::Weight ? is(words, "unit") : figure == Role::Value && is(words, "coin");
}

int known_in(const Columns& columns) {
  unsigned roles = 0;
  int across = 0;
  for (const Column& column : columns) {
    roles |= 1U << static_cast<unsigned>(column.role);
    across += column.role >= Role::Coins ? 1 : 0;
  }
  const int sorts = std::popcount(roles >> 1U);
  constexpr unsigned kNames = 0b1110;
  if (((roles & kNames) != 0 ||
       (across > 0 && (roles & (1U << static_cast<unsigned>(Role::Owner))) != 0)) &&
      sorts > 1)
    return sorts;
  // "Found | Qty | Value" has its things under a word of its own.
  const auto heads = [&](Role role) { return (roles & (1U << static_cast<unsigned>(role))) != 0; };
  if (heads(Role::None) && heads(Role::Quantity) && (heads(Role::Weight) || heads(Role::Value)))
    return sorts;
  return across > 2 && std::cmp_equal(across, columns.size()) ? across : 0;
}

}  // namespace haul::text

namespace haul {

char csv_mark(std::string_view text) {
  using namespace haul::text;
  constexpr int kLinesTried = 40;
  std::array<int, 2> figured{};
  int lines = 0;
  bool sheet = false;
  const bool quotes = text.contains("\t\"") || text.contains("\"\t");
  while (!text.empty() && lines < kLinesTried) {
    const std::string_view line = take_line(text).substr(0, 2000);
    if (line.find_first_not_of(" ,;") == std::string_view::npos) continue;
    ++lines;
    if (line.contains(kCellMark)) return 0;
    sheet |= lower_case(line.substr(0, 3)) == "str" || lower_case(line.substr(0, 6)) == "rules:";
    const auto known = [&](char mark) {
      const Cells cells = cells_of(line, mark);
      return known_in({cells.begin(), cells.end()});
    };
    if (const char mark = mark_in(line); mark != 0 && known(mark) > 0)
      return mark == '\t' && quotes ? mark : '\0';
    if (known(',') + known(';') > 0) return known(';') > known(',') ? ';' : ',';
    for (std::size_t i = 0; i < figured.size(); ++i) {
      const char mark = ",;"[i];
      const Cells cells = cells_of(line, mark);
      const auto figure = std::ranges::find_if(cells, [](std::string_view cell) {
        return !cell.empty() && number_size(cell) == cell.size();
      });
      const bool tight =
          figure != cells.end() && figure != cells.begin() && *(figure->data() - 1) == mark;
      figured.at(i) += tight && !(figure - 1)->empty() && !is_digit((figure - 1)->back()) ? 1 : 0;
    }
  }
  // With no headings, nearly every line has a cell of words and then one that is a number.
  const int most = std::max(figured[0], figured[1]);
  return sheet || most < 2 || most * 100 < lines * 65 ? '\0' : figured[1] == most ? ';' : ',';
}

}  // namespace haul
