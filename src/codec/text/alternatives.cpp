// The other readings of a text's lines, each as the text that says it.
#include <algorithm>
#include "codec/text/blocks.hpp"

namespace haul {
namespace {

// Which of the rows, things, values, typed weights, depths, sizes and charges go up, and which go
// down.
Shift shift_between(const Entries& one, const Entries& other) {
  std::array<Weight, 7> more{};
  for (const Entries* entries : {&one, &other}) {
    const int sign = entries == &other ? 1 : -1;
    for (const Entry& entry : *entries) {
      more[0] += sign;
      more[1] += Weight{sign} * entry.quantity;
      more[2] += Weight{sign} * entry.value.value_or(0);
      for (const TypedWeight& weight : entry.weights)
        more[3] += sign * weight.measure.amount / weight.per;
      more[4] += Weight{sign} * entry.depth;
      more[5] += entry.size ? sign : 0;
      more[6] += entry.charges ? sign : 0;
    }
  }
  Shift shift = 0;
  for (const Weight figure : more) shift = (3 * shift) + (figure > 0 ? 1 : figure < 0 ? 2 : 0);
  return shift;
}

}  // namespace

std::vector<Alternative> alternatives(std::string_view text, const ReadLine& line,
                                      const Reading& reading) {
  const Rules& rules = reading.rules;
  const std::string_view whole = text.substr(line.start, line.size);
  const bool cell = line.doubt_size < line.size;
  std::vector<Alternative> all = line.others;
  if (line.doubt_size == 0 || line.kind != LineKind::Items) return all;
  std::string doubt(whole.substr(line.doubt_start, line.doubt_size));
  std::ranges::replace_if(doubt, [](char c) { return c == '\r' || c == '\n'; }, ' ');
  const Entries taken =
      read_line(doubt, rules, {}, reading.names_rules).value_or(TypedLine{}).entries;
  for (const TypedLine& other : other_readings(doubt, rules, reading.names_rules)) {
    std::string written;
    for (const Entry& entry : other.entries) {
      const char* in_cell = entry.depth > 0 && (&entry - 1)->depth == 0 ? ": " : ", ";
      append(written, cell ? in_cell : "\n",
             cat({cell ? "" : text::indent_in(whole),
                  std::string(cell ? 0U : 2U * entry.depth, ' '), entry_line(rules, entry)}));
    }
    all.push_back({reading_text(rules, other.entries),
                   cat({whole.substr(0, line.doubt_start), written,
                        whole.substr(line.doubt_start + line.doubt_size)}),
                   shift_between(taken, other.entries)});
  }
  return all;
}

Mended mended_alike(std::string_view text, const Reading& reading, Shift shift) {
  constexpr int kMostTried = 300;
  Mended mended;
  std::size_t copied = 0;
  int tried = 0;
  for (const ReadLine& line : reading.lines) {
    if (shift == 0 || line.doubt_size == 0 || line.size > limits::kNoteLength ||
        ++tried > kMostTried)
      continue;
    const std::vector<Alternative> others = alternatives(text, line, reading);
    const auto same = std::ranges::find(others, shift, &Alternative::shift);
    if (same == others.end()) continue;
    mended.text += cat({text.substr(copied, line.start - copied), same->text});
    copied = line.start + line.size;
    ++mended.lines;
  }
  mended.text += text.substr(copied);
  return mended;
}

std::string reading_text(const Rules& rules, const Entries& entries) {
  std::string text;
  for (const Entry& entry : entries)
    append(text, entry.depth > 0 && (&entry - 1)->depth == 0 ? ", holding " : "; ",
           entry_line(rules, entry));
  return text;
}

}  // namespace haul
