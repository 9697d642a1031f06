// A text as blocks: front matter, tables, headings and the lines between them.
#pragma once

#include <deque>
#include <optional>
#include "codec/text/line.hpp"

namespace haul::text {

// A line to be read. A table's row is written out as one, or as several.
struct Source {
  Source(std::string tidy, const Rules& rules, std::size_t its_line)
      : line(std::move(tidy), rules), shown(its_line) {}

  Line line;
  std::size_t shown;  // Among Reading::lines.
  int indent = 0;
  bool gap = false;   // A blank line comes before it.
  bool bold = false;  // All of it; or it is in capitals.
  bool in_table = false;
  bool partial = false;  // It is not all of its line, so no other text can be offered for it.
  bool listed = false;   // Its table's headings say that it lists things,
  bool attack = false;   // or it gives an attack.
  int repeats = 0;       // How likely it is to name a thing a second time, up to 3.
  // Of the heading that it is under, which is null if there is none.
  Section section = kNoSection;
  const Source* heading = nullptr;
  Tokens place;       // A heading above it, such as "At home".
  std::string owner;  // These are a row's cells.
  std::string bag;
  // Only Haul's own CSV has these, which are taken as they stand.
  bool literal = false;
  std::string note;
  std::optional<Weight> each;
};

struct Blocks {
  // Lists the lines, and finds the rules.
  Result<> take_lines(std::string_view text);
  void make_sources();
  // Settles which plain lines are names and headings.
  void find_titles();
  // Settles which headings start a holder, and which section each line is in.
  void outline();
  // Gives a hireling the lines after its name.
  void find_followers();
  // Skips the lines that are no gear.
  void sift();
  // Gives a line to the character that it names.
  void find_owners();

  [[nodiscard]] bool gap_before(std::size_t shown) const {
    return shown == 0 || shown == typed.size() ||
           out.lines[shown].number > out.lines[shown - 1].number + 1;
  }
  [[nodiscard]] const Source* after(std::size_t source) const {
    return source + 1 < sources.size() ? &sources[source + 1] : nullptr;
  }
  // As `Steps::strict`.
  [[nodiscard]] bool strict() const { return out.names_rules; }
  void mark(const Source& source, bool doubtful = true) {
    out.lines[source.shown].guess |= doubtful;
  }
  // Null if it is not text.
  Source* add(std::size_t shown, std::string_view text);
  void settle(std::size_t shown, LineKind kind, std::string_view meaning);
  // Offers a text in the place of a line.
  void offer(const Source& source, std::string meaning, std::string text);
  // The same, with its indent and bullet kept, so that the lines around it read as before.
  void offer_body(const Source& source, std::string meaning, std::string_view body);
  void offer_thing(const Source& source);

  Reading& out;
  std::vector<std::string> typed;  // One for each of out.lines, as Markdown.
  std::deque<Source> sources;
  bool has_scores = false;
};

std::string_view take_line(std::string_view& text);

inline std::string_view indent_in(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace haul::text
