#include "codec/text/people.hpp"
#include <algorithm>
#include "codec/text/things.hpp"

namespace haul::text {

bool is_small(const Token& word) {
  return word.text[0] >= 'a' && word["of"] + word["article"] == 0;
}

bool is_proper(Tokens title) {
  title = head_of(take_part(title, ","));
  for (const Token& word : title) {
    if (is_small(word) ||
        word["#"] + word["nobody"] + word["whose"] + word["fact"] + word["place"] > 0)
      return false;
  }
  return !title.empty() && title.size() < 5 && !starts(title, "article|where");
}

bool names_person(Tokens name) {
  return name.size() < 3 && is(name, "word*") && is_proper(name) && name[0].meanings == nullptr &&
         !name[0].text.ends_with("ing") && !name[0].text.ends_with("day") &&
         !has(name, "noun|heading|part") && !is_known(name) && !is_kit(name);
}

Tokens member_in(Tokens line) {
  constexpr Pattern kEnd = "calling|vital|servant";
  std::size_t size = 0;
  while (size < std::min<std::size_t>(line.size(), 3) && line[size].kind == Token::Word &&
         !is_small(line[size]) && !starts(line.subspan(size), kEnd) &&
         !starts(line.subspan(size), "class #"))
    ++size;
  Tokens rest = line.subspan(size);
  if (size == 0 || rest.empty() || rest.size() > 24 || has(rest, "money|noun")) return {};
  const std::vector<Token> inside =
      starts(rest, "group") ? lex(rest[0].inside()) : std::vector<Token>();
  const Tokens told = lead(inside.empty() ? bare(rest, ",-|") : inside, 6);
  const Tokens ranked = seek(told, "class #");
  const bool classed =
      meaning(told, "calling") == 1 || is_servant(line) || is(told, "class") ||
      (has(told, "vital colon? #") && told.size() > 2) ||
      (!ranked.empty() && ranked[1].text.size() < 3 && !has_small_letter(ranked[0].text));
  // "Ada the Bold".
  const Tokens name = line.first(size - (size > 1 && line[size - 1]["article"] != 0 ? 1 : 0));
  return classed &&
                 names_person(name.size() == 3 && name[1]["article"] != 0 ? name.first(1) : name) &&
                 std::ranges::none_of(parts_of(rest), is_known)
             ? name
             : Tokens();
}

bool may_name_owner(Tokens note, Tokens thing) {
  return is(note, "word") && names_person(note) && !is(note, "ed") &&
         has_small_letter(note[0].text) && !ends(thing, "noun") &&
         (has(thing, "of") || (item_for(thing).item_class != ItemClass::Potion &&
                               item_for(thing).item_class != ItemClass::Magic)) &&
         !find_item(cat({note[0].text, " ", spelt(thing)}));
}

bool is_servant(Tokens title) {
  const Tokens aside = seek(title, "group");
  const std::vector<Token> inside = lex(aside.empty() ? "" : aside[0].inside());
  const Tokens trade = seek(title, "comma|dash|article servant");
  return (!trade.empty() && (trade[0]["article"] == 0 || is_small(trade[1]))) ||
         has(inside, "servant") || meaning(inside, "kind") == 2 ||
         (ends(title, "comma kind") && title.back()["kind"] == 2);
}

bool is_group(Tokens title) {
  const std::string_view word = title.back().text;
  return word.size() > 1 && word.ends_with('s') &&
         !std::string_view("aisu").contains(word[word.size() - 2]);
}

}  // namespace haul::text
