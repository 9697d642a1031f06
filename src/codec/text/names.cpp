#include "codec/text/names.hpp"
#include <algorithm>
#include "core/trade/trade.hpp"

namespace haul::text {

bool is_plural(Tokens name) {
  const std::string words = lower_case(spelt(name));
  return std::string_view(words)
      .substr(0, std::min(words.find(" of "), words.find(',')))
      .ends_with('s');
}

bool is_countable(Tokens name, const Entry& entry) {
  return entry.name.empty() && entry.what.item != items::kUnknown &&
         item_name(entry.what) != item_name(entry.what, true) && is_plural(name) &&
         !lower_case(item_name(entry.what)).ends_with('s');
}

bool is_arms(ItemId id) {
  return item(id).item_class >= ItemClass::SmallWeapon && item(id).item_class <= ItemClass::Armour;
}

bool is_kit(Tokens name) {
  take(name, "article");
  if (name.size() < 2 || name.back().text.size() > 4) return false;
  Entry kit;
  kit.name = spelt(name);
  return kit_named({}, kit).has_value();
}

ItemId item_turned(Tokens name) {
  const Tokens noun = take_part(name, ",");
  const ItemId id = name.empty()
                        ? items::kUnknown
                        : find_item(cat({spelt(name), " ", spelt(noun)})).value_or(ItemName{}).item;
  return id > items::kTreasure && item(id).item_class != ItemClass::Service ? id : items::kUnknown;
}

ItemId item_of(Tokens name) {
  const std::string words = words_of(name);
  const std::optional<ItemName> exact = find_item(words);
  return exact ? exact->item : item_within(words);
}

bool is_exact(Tokens name) { return find_item(spelt(name)).has_value(); }

bool is_eaten(Tokens name) {
  const ItemClass sort = item(item_of(name)).item_class;
  return sort == ItemClass::Food || sort == ItemClass::Water;
}

bool is_filled(Tokens name) {
  const std::string last = name.empty() ? "" : lower_case(name.back().text);
  return std::ranges::any_of(split("skin,skins,lantern,lamp,book,journal,jug", ','),
                             [&](std::string_view end) { return last.ends_with(end); });
}

bool comes_in_packs(Tokens name) {
  const Item& known = item(item_of(name));
  return known.item_class == ItemClass::Ammunition || known.item_class == ItemClass::Food ||
         (known.light && !is_filled(name)) || known.like == item_within("iron spikes");
}

bool is_away(Tokens words) {
  if (match(words, "away") == 0) take(words, "heading|place");
  if (match(words, "left where") != 0) return !has(words, "place");
  if (!words.empty() && words[0]["away"] == 1)
    return words.size() == 1 || match(words.subspan(1), "where|range|heading") != 0;
  return match(words, "where article? away") != 0 && words[0]["inner"] == 0;
}

}  // namespace haul::text
