// What a heading or a label says of the things under it.
#include "codec/text/line.hpp"

namespace haul::text {

void take_sort(Tokens heading, std::span<Entry> entries) {
  for (Entry& entry : entries) {
    if (entry.what.item != items::kUnknown ||
        (!is(heading, "spelled") && !is(heading, "word spelled")) || has(lex(entry.name), "noun"))
      continue;
    entry.what = {.item = item_of(heading.last(1))};
    if (entry.note.empty()) entry.note = lower_case(item_name(entry.what));
  }
}

Kept kept_under(Tokens title) {
  constexpr std::size_t kLongest = 60;
  title = head_of(title);
  if (title.empty() || text_of(title).size() > kLongest) return Kept::Carried;
  // "Used up" and "Things we need", but not "Lost treasure" or "Lost Caves".
  if ((is(title, "gone lower?") && !is(title, "nothing") &&
       title.back()["heading"] != kGearOrThing) ||
      (title.size() < 4 && is(title.last(1), "gone") && is(title.last(1), "lower")))
    return Kept::Not;
  if (is(title, "free|flag heading?") &&
      (title[0]["free"] != 0 || lower_case(title[0].text) == "petty"))
    return Kept::Free;
  return is_away(title) || (is(title, "flag heading?") && title[0]["flag"] == 2) ? Kept::Away
                                                                                 : Kept::Carried;
}

void keep_as(Kept kept, Tokens title, std::span<Entry> entries, const Rules& rules) {
  for (Entry& entry : entries) {
    if (kept == Kept::Free && !is_coin(entry) && entry.weights.empty())
      set_weight(entry, {.measure = {.preset = rules.preset}});
    if (kept != Kept::Away || entry.depth > 0) continue;
    entry.dropped = true;
    append(entry.note, ", ", words_of(head_of(title)));
    clip_note(entry.note);
  }
}

}  // namespace haul::text
