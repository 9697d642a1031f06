// One line, as a box takes it, and the other ways in which it could be read.
#include <algorithm>
#include "codec/text/blocks.hpp"
#include "codec/text/layout.hpp"
#include "wording/wording.hpp"

namespace haul {
namespace {

using namespace text;

Result<TypedLine> read_typed(std::string_view typed, Steps& steps) {
  if (typed.size() > limits::kTextBytes) return refuse(Cause::TextTooLarge);
  if (trimmed(typed).find_first_of("\r\n") != std::string_view::npos)
    return refuse(Cause::SeveralLines);
  const Result<std::string> tidy = tidied(steps.strict ? std::string(typed) : as_markdown(typed));
  if (!tidy) return refuse(tidy.error());
  if (tidy->empty()) return refuse(Cause::NoItemTyped);
  const Line line(*tidy, steps.rules);
  if (line.sort != Sort::Things) {
    const char* what = line.sort == Sort::Scores   ? "An ability score"
                       : line.sort == Sort::Holder ? "The start of another character"
                                                   : "A setting";
    return refuse(Cause::NotAnItem, {line.why.empty() ? std::string(what) : line.why});
  }
  return checked(steps, read_things_line(steps, line.body));
}

}  // namespace

Result<TypedLine> text::checked(const Steps& steps, TypedLine line) {
  if (line.entries.size() > limits::kEntries) return refuse(Cause::TooManyEntries);
  if (steps.failed()) return refuse(Cause::UnreadLine, {steps.problem});
  renumber(line.entries);
  return line;
}

Result<TypedLine> read_line(std::string_view line, const Rules& rules, const Listings& kits,
                            bool strict) {
  Steps steps(rules, &kits, strict);
  return read_typed(line, steps);
}

std::vector<TypedLine> other_readings(std::string_view line, const Rules& rules, bool strict) {
  constexpr std::size_t kMostDoubts = 6;
  const Listings kits;
  Steps first(rules, &kits, strict);
  std::vector<TypedLine> all{read_typed(line, first).value_or(TypedLine{})};
  for (std::size_t doubt = 0; doubt < std::min(first.doubts.size(), kMostDoubts); ++doubt) {
    for (std::size_t way = 1; way < first.doubts[doubt]; ++way) {
      Steps steps(rules, &kits, strict);
      steps.turned = doubt;
      steps.turned_to = way;
      Result<TypedLine> other = read_typed(line, steps);
      if (other && !std::ranges::contains(all, other->entries, &TypedLine::entries))
        all.push_back(std::move(*other));
    }
  }
  all.erase(all.begin());
  return all;
}

bool resembles(const Entry& entry) {
  if (entry.name.empty() || entry.what.item == items::kUnknown || is_treasure(entry) ||
      !entry.weights.empty() || entry.syllables != 0)
    return false;
  // A bonus, dice or a length makes it no other thing: "Mace +1", "Sword 1d8", "50' rope".
  std::vector<Token> words = lex(entry.name);
  // Its class settles what armour weighs, but "Pony in mail (AC 5)" may be no armour.
  if (entry.armour_bonus && !has(words, "in")) return false;
  if (item_turned(words) == entry.what.item) return false;
  const bool weapon = is_weapon(entry.what.item) && words.size() > 2 && !starts(words, "#|die") &&
                      !is_plural(lead(words, 1)) &&
                      (!has(words, "# die") || seek(words, "# die")[1].glued);
  std::erase_if(words, [&](const Token& word) {
    return word.kind != Token::Word || word["size"] + word["article"] > 0 ||
           (weapon && word["die"] != 0);
  });
  if (!words.empty() && words.front()["of"] != 0) words.erase(words.begin());
  for (Token& word : words) word.glued = false;
  // Nor does its spell, or what a jewel is made of: "Potion of flying", "Small gold ring".
  Tokens name = words;
  if (is_valuable(entry)) take(name, "adjective*");
  const bool magic = class_of(entry) == ItemClass::Potion || class_of(entry) == ItemClass::Magic ||
                     item(entry.what.item).like == items::kRing;
  if (magic && is(name, "word of word word? word?") && !has(name, "where|verb|gone") &&
      !has(name, "joiner|adjective"))
    name = name.first(1);
  if (find_item(spelt(name)).value_or(ItemName{}).item == entry.what.item) return false;
  return find_item(spelt(words)).value_or(ItemName{}).item != entry.what.item;
}

}  // namespace haul
