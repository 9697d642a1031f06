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

bool is_weapon(ItemId id) { return is_arms(id) && item(id).item_class <= ItemClass::LargeWeapon; }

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

const Item& exact_item(Tokens name) {
  return item(find_item(spelt(name)).value_or(ItemName{}).item);
}

bool is_eaten(Tokens name) {
  const ItemClass sort = item_for(name).item_class;
  return sort == ItemClass::Food || sort == ItemClass::Water;
}

bool is_filled(Tokens name) {
  const std::string last = name.empty() ? "" : lower_case(name.back().text);
  return std::ranges::any_of(kFilled, [&](std::string_view end) { return last.ends_with(end); });
}

bool comes_in_packs(Tokens name) {
  const Item& known = item_for(name);
  return known.item_class == ItemClass::Ammunition || known.item_class == ItemClass::Food ||
         (known.light && !is_filled(name)) || known.like == items::kSpike;
}

bool names_beast(Tokens words) {
  return (is(words, "article? away") || is(words, "word article away")) &&
         words.back()["away"] == 2;
}

bool is_away(Tokens words) {
  if (!starts(words, "away")) take(words, "heading|place");
  if (starts(words, "left where")) return !has(words, "place");
  if (!words.empty() && words[0]["away"] == 1)
    return words.size() == 1 || starts(words.subspan(1), "where|range|heading");
  return starts(words, "where article? away") && words[0]["inner"] == 0;
}

}  // namespace haul::text
