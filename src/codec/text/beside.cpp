// Tables that stand side by side, and columns that are each a list.
#include <algorithm>
#include "codec/text/table.hpp"

namespace haul::text {
namespace {

// Who has the things under "Ada (thief)", "Party", "Mule" or "Stored"; else empty.
std::string keeper_of(std::string_view heading) {
  const std::string tidy = tidied(heading).value_or("");
  const std::vector<Token> words = lex(tidy);
  const Tokens name = head_of(words);
  if (name.empty() || names_person(name)) return words_of(name);
  if (is(name, "ours")) return std::string(kUnnamedHolder);
  return exact_item(name).item_class >= ItemClass::Animal || kept_under(name) == Kept::Away
             ? keeper_at(name, "")
             : "";
}

// Each column is a list of things: "Worn | Packed", "Ada | Bo".
bool are_lists(const Cells& headings, const std::vector<Cells>& rows) {
  std::size_t gear = 0;
  std::size_t people = 0;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const std::string tidy = tidied(headings[i]).value_or("");
    const std::vector<Token> title = lex(tidy);
    const Role role = Column(headings[i]).role;
    // Beside "Item" or "Weapon" is more about that one thing.
    if (title.empty() || role > Role::Item || !has_thing(rows, i) ||
        (role == Role::Item && is(title, "arms|heading") && !tidy.ends_with('s') &&
         !is(title, "sheet") && i == 0))
      return false;
    const bool own = is_gear(section_of(title)) && !is(title, "away");
    if (!own && keeper_of(headings[i]).empty()) return false;
    gear += own ? 1 : 0;
    people += names_person(head_of(title)) ? 1 : 0;
  }
  return headings.size() > 1 && (people == 0 ? gear > 0 : people > 1 && gear == 0);
}

}  // namespace

bool are_holders(const Cells& headings) {
  int people = 0;
  int others = 0;
  for (const std::string_view heading : headings) {
    if (heading.empty()) continue;
    ++(keeper_of(heading).empty() ? others : people);
  }
  return people > 1 && others <= people + 1;
}

// "Torches | 4 | 2", under "Ada" and "Bo".
void Tables::find_holders(const std::vector<Cells>& rows) {
  if (columns_.size() < 3 || columns_.size() > kMostBeside ||
      column(Role::Quantity) < columns_.size() || columns_[1].role != Role::None ||
      !has_thing(rows, 0) || (!is_numeric(rows, 1) && std::ranges::none_of(rows[0], is_figure)) ||
      !are_holders({headings_.begin(), headings_.end()}))
    return;
  offer(cat({"“", headings_[1], "” is the quantity"}), 1, "Quantity");
  columns_[0].role = Role::Item;
  for (std::size_t i = 1; i < columns_.size(); ++i) {
    const std::vector<Token> words = lex(headings_[i]);
    if (columns_[i].scope == For::All) {
      columns_[i].role = Role::None;
    } else if (columns_[i].role == Role::None && !words.empty() && !has(words, "sum|fact|rank")) {
      columns_[i].role = Role::Held;
    }
  }
}

void Tables::share_row(std::size_t line, const Cells& row) {
  for (std::size_t i = 0; i < std::min(row.size(), columns_.size()); ++i) {
    if (columns_[i].role != Role::Held || is_blank(row[i]) || row[i] == "0") continue;
    owner_ = keeper_of(headings_[i]);
    if (owner_.empty()) owner_ = headings_[i];
    columns_[i].role = Role::Quantity;
    thing(line, row);
    columns_[i].role = Role::Held;
  }
}

// Where a second table starts beside the first: after a blank column, or where the headings repeat.
void Tables::start_each(std::size_t line, const Cells& headings, std::vector<Cells> rows) {
  beside_.reset();
  to_ = SIZE_MAX;
  const bool listed = are_lists(headings, rows);
  for (std::size_t i = from_ + 1; i < std::min(headings.size(), kMostBeside) && !beside_; ++i) {
    const auto names = [&](std::size_t at) {
      return at < headings.size() && !headings[at].empty() &&
             Column(headings[at]).role <= Role::Name;
    };
    const bool parted = headings[i - 1].empty() && i > from_ + 1 && !headings[i].empty() &&
                        (names(i) || (Column(headings[i]).role != Role::Value &&
                                      (names(i + 1) || headings[i] == headings[from_]))) &&
                        std::ranges::all_of(rows, [&](const Cells& row) {
                          return i > row.size() || row[i - 1].empty();
                        });
    if (!parted && !listed && (headings[i] != headings[from_] || headings[i].empty())) continue;
    beside_ = std::make_unique<Tables>(blocks_);
    beside_->mark_ = mark_;
    beside_->from_ = to_ = i;
    beside_->start_each(line, headings, rows);
  }
  for (Cells& row : rows) row = own(std::move(row));
  start(line, listed ? Cells{"Item"} : own(headings), rows);
  if (beside_ || from_ > 0) blocks_.out.lines[line].others.clear();
  if (listed) owner_ = keeper_of(headings[from_]);
  blocks_.out.lines[line].guess |= !owner_.empty();
}

}  // namespace haul::text
