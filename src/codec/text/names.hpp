// What the words of a name say of a thing.
#pragma once

#include "codec/text/tokens.hpp"

namespace haul::text {

// "Torches", "Flasks of oil".
bool is_plural(Tokens name);
// The plural of a catalogue name that has a singular: "Torches", but not "Boots".
bool is_countable(Tokens name, const Entry& entry);
bool is_weapon(ItemId id);
// Weapons, ammunition, shields and armour.
bool is_arms(ItemId id);
// One of the rulesets' own: "Explorer's pack".
bool is_kit(Tokens name);
// The item that a name is when turned round: "Rope, silk".
ItemId item_turned(Tokens name);
// The item that a name is, or is a sort of.
ItemId item_of(Tokens name);
inline const Item& item_for(Tokens name) { return item(item_of(name)); }
inline bool is_known(Tokens name) { return item_of(name) != items::kUnknown; }
// The catalogue has that very name.
bool is_exact(Tokens name);
// Its item, or else the unknown one.
const Item& exact_item(Tokens name);
bool is_eaten(Tokens name);
// "Waterskin (4 pints)" and "Lantern (3 flasks)" say what one holds.
bool is_filled(Tokens name);
// Ammunition, food, torches and spikes.
bool comes_in_packs(Tokens name);
// "Mule", "Biscuit the mule", "the cart".
bool names_beast(Tokens words);
// "At home", "left in town", "stored".
bool is_away(Tokens words);

}  // namespace haul::text
