#include "codec/text/ways.hpp"
#include <algorithm>
#include "core/trade/trade.hpp"

namespace haul::text {
namespace {

enum Flag : std::uint8_t {
  InHand = 1,
  Dropped,
  MustTake,
  Leave,
  Heavy,
  Treasure,
  Container,
  Weightless,
  NotWeightless,
  Uncatalogued,
  Petty,
  Total
};

Fit sure_if(bool holds) { return holds ? Fit::Sure : Fit::No; }
bool is_exact(Tokens name) { return find_item(spelt(name)).has_value(); }
ItemClass class_named(Tokens name) { return item(item_of(name)).item_class; }
bool is_eaten(Tokens name) {
  return class_named(name) == ItemClass::Food || class_named(name) == ItemClass::Water;
}

// "Waterskin (4 pints)" and "Lantern (3 flasks)" say what one holds.
bool is_filled(Tokens name) {
  const std::string last = name.empty() ? "" : lower_case(name.back().text);
  return std::ranges::any_of(split("skin,skins,lantern,lamp,book,journal,jug", ','),
                             [&](std::string_view end) { return last.ends_with(end); });
}

bool is_size(Tokens after) {
  return match(after, "size") != 0 || (match(after, "dash") != 0 && after.front().glued);
}
// "gp" and "lb", but not the "gold" of "3 gold rings" or the "stone" of "3 stone jars".
bool is_measure(const Token& token) {
  return (token["coin"] != 0 && token["metal"] == 0) || token["unit"] == 1 || token["unit"] == 2;
}

bool comes_in_packs(Tokens name) {
  const Item& known = item(item_of(name));
  return known.item_class == ItemClass::Ammunition || known.item_class == ItemClass::Food ||
         (known.light && !is_filled(name)) || known.like == item_within("iron spikes");
}

// Counts.

void multiply(Thing& thing, std::int64_t count) {
  // Coins have the highest limit, and validation names the one that applies.
  thing.entry.quantity = std::min(thing.entry.quantity * count, limits::kCoins + 1);
  thing.counted = true;
}

// The first figure of "18/20" is what is left.
std::int64_t quantity_in(Thing& thing, const Seen& seen) {
  const std::string_view typed = number(seen.words);
  if (is(seen.name, "coin")) return thing.steps.whole(typed, 0, limits::kCoins, Subject::CoinCount);
  return thing.steps.whole(typed.substr(0, seen.where == kFront ? typed.size() : typed.find('/')),
                           0, limits::kQuantity, Subject::Quantity);
}

void count(Thing& thing, const Seen& seen) {
  // "2 x 6 torches" are twelve.
  if (thing.counted && (!thing.times || seen.where != kFront))
    thing.steps.fail("This has two quantities. Give one, or put the name in quotes.");
  multiply(thing, quantity_in(thing, seen));
  thing.times = meaning(seen.words, "times") != 0;
}

// "2 Rations (7 days)" are 14, but "7 Rations (7 days)" says one thing twice.
void count_in_packs(Thing& thing, const Seen& seen) {
  const std::int64_t each = quantity_in(thing, seen) * (meaning(seen.words, "days") == 2 ? 7 : 1);
  std::int64_t& quantity = thing.entry.quantity;
  // "Rations (1 day)" only says what one is.
  if (each == 1 && !thing.counted) return;
  if (std::exchange(thing.in_parts, true) && each != quantity) {
    // "1 week, 3 days", and "7 days, 3 days left".
    quantity = each + (each < 7 && !has(seen.words, "left") ? quantity : 0);
  } else if (!thing.counted || thing.times || each >= quantity || each == 1 || each == 7 ||
             thing.steps.takes(Fit::Could)) {
    multiply(thing, each == quantity ? 1 : each);
  }
  if (thing.value_for == For::Unsaid) thing.value_for = For::All;
}

std::int64_t spelt_number(Tokens words) {
  const int tens = meaning(take(words, "tens dash?"), "tens");
  const int small = meaning(take(words, "small"), "small");
  return std::max((tens != 0 ? 10 * (tens + 1) : 0) + small, 1) *
         std::array<std::int64_t, 4>{1, 12, 100, 1000}.at(
             static_cast<std::size_t>(meaning(words, "multiple")));
}

void count_spelt(Thing& thing, const Seen& seen) { multiply(thing, spelt_number(seen.words)); }

// "3 iron, 4 standard".
void count_by_kind(Thing& thing, const Seen& seen) {
  const std::int64_t many = has(seen.words.first(std::min<std::size_t>(seen.words.size(), 2)), "#")
                                ? quantity_in(thing, seen)
                                : spelt_number(seen.words);
  thing.entry.quantity = many + (std::exchange(thing.in_parts, true) ? thing.entry.quantity : 0);
  thing.counted = true;
  append(thing.entry.note, ", ", words_of(seen.words));
}

Fit by_kind_fit(const Thing& thing, const Seen& seen) {
  Tokens rest = seen.words;
  const Tokens many = take(rest, "about? #|small");
  const bool counts =
      !many.back().is_signed() && many.back()["article"] == 0 && many.back().text.size() < 6 &&
      many.back().text.find_first_of("/.") == kNowhere &&
      (rest.empty()
           ? many.size() > 1
           : !rest[0].glued && match(rest, "size|span|stat") + match(rest, "gone|attack|range") +
                                       match(rest, "days|per|charge") + match(rest, "bundle") ==
                                   0);
  return counts && (thing.in_parts || !thing.counted) &&
                 (is_countable(seen.name, thing.entry) ||
                  (match(rest, "vessel|sprig") != 0 && !is_filled(seen.name)))
             ? Fit::Likelier
             : Fit::No;
}

Tally tally_in(Tokens words) {
  std::string marks;
  for (const Token& word : words) marks += word.text;
  return tally_of(marks);
}

Fit spelt_fit(const Thing& thing, const Seen& seen) {
  const std::int64_t many = spelt_number(seen.words);
  if (thing.counted || seen.where == kBrackets) return sure_if(!thing.counted && many > 1);
  if (is_size(seen.name)) return Fit::No;
  const bool measured = match(seen.name, "days|pair") != 0 ||
                        match(seen.name, "# coin|unit rest") != 0 ||
                        match(seen.name, "bundle of #") != 0;
  // "Four gloves of velvet", but not "Three Moon Necklace".
  const auto noun =
      std::ranges::adjacent_find(seen.name, [&](const Token& word, const Token& next) {
        return word.text.ends_with('s') &&
               (next.is(",") || next["of"] + next["remark"] > 0 ||
                (next["per"] != 0 && !thing.steps.strict) || next.text.ends_with("ed"));
      });
  const bool article =
      (is(seen.words, "article") ||
       (seen.words[0].text == "one" && !thing.steps.strict && match(seen.name, "of|size") == 0 &&
        !seen.name[0].text.ends_with("ed"))) &&
      (seen.name[0].text[0] >= 'a' || (seen.name[0].is_signed() && !thing.steps.strict));
  return sure_if(measured || article || is_exact(seen.name) ||
                 (many > 1 && (is_plural(seen.name) || seen.name.back().text.ends_with('s') ||
                               noun != seen.name.end())));
}

Fit front_count_fit(const Thing& thing, const Seen& seen) {
  const bool times = meaning(seen.words, "times") != 0;
  const Token& figure = seen.words[seen.words.front()["times"] != 0 ? 1 : 0];
  if (!times && (is_size(seen.name) || is_measure(seen.name.front()) || seen.words.back().glued))
    return Fit::No;
  if (thing.counted) return sure_if(!figure.is_signed() && is_exact(seen.name));
  if (times) return Fit::Sure;
  // "+1 Sword" and "-1 Sword" are weapons, but "+3 torches" are three.
  if (figure.is_signed() &&
      ((is_arms(item_of(seen.name)) && (figure.text.size() < 3 || thing.steps.strict)) ||
       (figure.text.front() == '+' && !(is_exact(seen.name) && is_plural(seen.name)))))
    return Fit::No;
  return sure_if(!seen.name.front().glued || is_exact(seen.name) ||
                 match(seen.name, "days of? rest") > 2);
}

// "Arrows 20" and "Torch 8" are quantities, but "Rope 50" is a length.
Fit back_count_fit(const Thing& thing, const Seen& seen) {
  const Token& figure = seen.words.front();
  if (figure.text.contains('/') && !is_plural(seen.name)) return Fit::No;
  if (seen.parted) return Fit::Sure;
  return sure_if(!figure.glued && !figure.is_signed() && !thing.counted && is_exact(seen.name) &&
                 (figure.text.size() == 1 || is_plural(seen.name)));
}

// "Sword - 60", "Ruby: 500" and "Chain mail 5" are as doubtful as they are in brackets.
Fit back_figure_fit(const Thing& thing, const Seen& seen) {
  const Item& known = item(item_of(seen.name));
  const std::string_view figure = seen.words[0].text;
  if (thing.bracketed && is_plural(seen.name) && !seen.words[0].glued && is_digit(figure[0]))
    return Fit::Sure;
  return sure_if(!thing.counted && known.item_class > ItemClass::Treasure &&
                 !is_plural(seen.name) && !comes_in_packs(seen.name) &&
                 back_count_fit(thing, seen) == Fit::Sure && is_digit(figure[0]) && figure != "1" &&
                 (figure == "0" ? known.container : !known.spent || figure.size() > 1));
}

// Neither "Tarp 10x10" nor "Rope x 50'" has a count.
Fit times_fit(const Thing& /*thing*/, const Seen& seen) {
  if (seen.name.back().kind == Token::Number && seen.words[0].glued) return Fit::No;
  return sure_if(seen.words.size() == 2 ||
                 (!seen.words[2].glued && !is_size(seen.words.subspan(2))));
}

Fit uncounted_fit(const Thing& thing, const Seen& /*seen*/) { return sure_if(!thing.counted); }

bool is_plain_figure(const Seen& seen) {
  return !seen.words.front().is_signed() &&
         (!seen.words.front().text.contains('/') || (is_plural(seen.name) && is_exact(seen.name)));
}

bool is_valuable(const Thing& thing) {
  return (class_of(thing.entry) == ItemClass::Trinket && is_precious(thing.entry)) ||
         (!is_coin(thing.entry) && !is_arms(thing.entry.what.item) &&
          meaning(lex(thing.name), "metal") != 0);
}

// A bare number in brackets can be a count, a value, a weight or anything else.
Fit bare_count_fit(const Thing& thing, const Seen& seen) {
  if (thing.counted || !is_plain_figure(seen)) return Fit::No;
  if (seen.square && !is_plural(seen.name) && !is_coin(thing.entry)) return Fit::Could;
  const Item& known = item(thing.entry.what.item);
  const bool short_figure = seen.words.front().text.size() < 2;
  if (is_coin(thing.entry) || (is_plural(seen.name) && !is_valuable(thing)) ||
      comes_in_packs(seen.name))
    return Fit::Sure;
  // "Bedroll (7)" has the weight that the rules give it.
  const std::string_view figure = seen.words.front().text;
  if (!is_plural(seen.name) &&
      (figure == "0" || (!thing.steps.strict && meaning(seen.name, "sheet") != 0) ||
       (((figure > "4" && !is_arms(thing.entry.what.item)) ||
         known.item_class == ItemClass::Armour) &&
        read_weight(figure, thing.steps.rules) ==
            weight_rule(thing.steps.rules, thing.entry).weight)))
    return Fit::Could;
  // The figure of armour is its class, and that of a wand or a kit its uses.
  if (!is_plural(seen.name) && figure != "1" &&
      (known.item_class == ItemClass::Armour || known.like == item_within("wand") ||
       (!short_figure && thing.name.ends_with("kit"))))
    return Fit::Could;
  if (short_figure || is_plural(seen.name)) return known.spent ? Fit::Sure : Fit::Likely;
  const bool sized =
      known.container || known.like == item_within("rope") || known.like == item_within("pole");
  const bool single = (is_arms(thing.entry.what.item) && known.like != item_within("dart")) ||
                      known.item_class == ItemClass::Magic ||
                      (known.item_class == ItemClass::Potion && seen.parted);
  const bool large = seen.words.front().text.size() > 2;
  return sized || single || large || is_valuable(thing) ? Fit::Could : Fit::Likely;
}

Fit bare_value_fit(const Thing& thing, const Seen& seen) {
  if (!is_plain_figure(seen) || thing.entry.value || thing.steps.rules.wealth != Wealth::Coins)
    return Fit::No;
  const std::size_t digits = seen.words.front().text.size();
  const bool magic = class_of(thing.entry) == ItemClass::Magic || seen.name.front().is_signed();
  return digits > (is_valuable(thing) ? 1 : magic ? 2 : 3) ? Fit::Likely : Fit::Could;
}

// "Sword [60]": square brackets are where a sheet keeps weights.
Fit bare_weight_fit(const Thing& thing, const Seen& seen) {
  if (!is_plain_figure(seen) || is_valuable(thing) || !thing.entry.weights.empty()) return Fit::No;
  if ((seen.square && (thing.counted || !is_plural(seen.name))) ||
      (seen.parted && (seen.words[0].text != "2" || preset_of(thing.steps.rules).numbered) &&
       read_weight(seen.words[0].text, thing.steps.rules) ==
           weight_of(weight_rule(thing.steps.rules, thing.entry), thing.entry.quantity)))
    return Fit::Likelier;
  return preset_of(thing.steps.rules).numbered ? Fit::No : Fit::Could;
}

// Weights, values and the rest.

void add_note(Thing& thing, const Seen& seen) {
  append(thing.entry.note, ", ", words_of(seen.words));
}

void set_value(Thing& thing, const Seen& seen) {
  const Tokens words = seek(seen.words, "#");
  // "10 gp each (100 gp total)" says one thing twice.
  if (thing.entry.value && thing.value_for != static_cast<For>(meaning(words, "each")) &&
      thing.entry.quantity > 1)
    return;
  if (thing.entry.value && !thing.value_loose)
    thing.steps.fail("This has two values. Give one, as in 3 gp 5 sp.");
  // The least of a range is taken.
  const bool range = match(words, "# range # coin") != 0;
  thing.value_loose = range;
  thing.value_bare = seen.where == kBack;
  if (thing.value_bare && !has(seen.words, "worth")) thing.sum = words;
  const std::string sum = range
                              ? cat({words[thing.steps.choose(2) * 2].text, " ", words[3].text})
                              : spelt(words.first(std::max<std::size_t>(match(words, "money"), 1)));
  thing.entry.value = thing.steps.value(read_money(sum, thing.steps.rules));
  thing.value_for = seen.where == kFront ? For::Each : static_cast<For>(meaning(words, "each"));
}

void set_weight_or_room(Thing& thing, const Seen& seen) {
  const TypedWeight typed = thing.steps.weight(seen.words);
  if ((meaning(seen.words, "weighs") == 2 || number(seen.words).starts_with('+')) &&
      typed.per == 1) {
    thing.entry.size = typed.measure;
    thing.entry.container = true;
    return;
  }
  if (!thing.entry.weights.empty() && meaning(seen.words, "each") == 2) return;
  const std::size_t before = thing.entry.weights.size();
  set_weight(thing.entry, typed);
  if (thing.entry.weights.size() == before) thing.steps.fail("This has two weights. Give one.");
  thing.weight_for = typed.per != 1 ? For::Each : static_cast<For>(meaning(seen.words, "each"));
  thing.weight_bare = seen.where == kBack;
}

void set_bare_weight(Thing& thing, const Seen& seen) {
  const Rules& rules = thing.steps.rules;
  set_weight(thing.entry, {.measure = {rules.preset,
                                       thing.steps.value(read_weight(number(seen.words), rules))}});
  // "12 spikes [60]" has the weight of its row.
  if (!thing.steps.strict && (seen.square || seen.parted) && thing.entry.quantity > 1 &&
      thing.steps.takes(Fit::Likely))
    thing.weight_for = For::All;
}

// Outside brackets, and in a sling, "3 stones" are three things.
Fit weight_fit(const Thing& thing, const Seen& seen) {
  const bool stones = lower_case(seen.words.back().text) == "stones";
  return sure_if(!stones || (seen.where == kBrackets && !lower_case(thing.name).contains("sling")));
}

void count_as(Thing& thing, ItemId id) {
  thing.entry.what = {.item = id};
  thing.entry.name = thing.name;
}

void set_flag(Thing& thing, const Seen& seen) {
  Entry& entry = thing.entry;
  const int flag = seen.words.front()["flag"];
  entry.in_hand |= flag == InHand;
  entry.dropped |= flag == Dropped;
  thing.heavy |= flag == Heavy;
  thing.treasure |= flag == Treasure;
  entry.container |= flag == Container;
  if (flag == MustTake || flag == Leave) entry.mark = flag == Leave ? Mark::Leave : Mark::MustTake;
  if (flag == Weightless || flag == NotWeightless) entry.weightless = flag == Weightless;
  if (flag == Uncatalogued) count_as(thing, items::kUnknown);
  if (flag == Petty) set_weight(entry, {.measure = {.preset = thing.steps.rules.preset}});
  if (flag == Total) thing.weight_for = For::All;
}

Fit flag_fit(const Thing& thing, const Seen& seen) {
  const int flag = seen.words.front()["flag"];
  // In "Maul (2d6, heavy)" it is only a property.
  if (flag == Heavy && is_arms(thing.entry.what.item) && !thing.entry.note.empty() &&
      seen.words[0].text.ends_with("vy"))
    return Fit::No;
  return sure_if(flag <= Leave || (seen.where == kBrackets && !is_coin(thing.entry) &&
                                   (flag != Total || !thing.entry.weights.empty())));
}

void set_charges(Thing& thing, const Seen& seen) {
  const std::string_view typed = number(seen.words);
  thing.entry.charges = static_cast<std::int32_t>(
      thing.steps.whole(typed.substr(0, typed.find('/')), 0, limits::kQuantity, Subject::Charges));
  thing.entry.uses = meaning(seen.words, "charge") == 2;
}

Fit charges_fit(const Thing& thing, const Seen& /*seen*/) { return sure_if(!thing.entry.charges); }

void set_burn(Thing& thing, const Seen& seen) {
  const std::int32_t seconds = std::array{0, kTurn, kMinute, 1, 6 * kTurn}.at(
      static_cast<std::size_t>(meaning(seen.words, "span")));
  thing.entry.burn = seconds * static_cast<std::int32_t>(thing.steps.whole(
                                   number(seen.words), 0,
                                   std::int64_t{limits::kTurns} * kTurn / seconds, Subject::Count));
}

Fit light_fit(const Thing& thing, const Seen& seen) {
  return sure_if(seen.where == kAfterComma ||
                 flame_of(seen.where == kBrackets ? thing.entry : make_entry(item_of(seen.name))) !=
                     Flame::None);
}

void set_armour(Thing& thing, const Seen& seen) {
  std::int64_t bonus =
      thing.steps.whole(number(seen.words), -limits::kArmourBonus, 99, Subject::ArmourClass);
  if (!number(seen.words).starts_with('+') && !preset_of(thing.steps.rules).class_is_bonus)
    bonus = bonus <= 9 ? 9 - bonus : bonus - 10;
  thing.entry.armour_bonus = static_cast<std::int8_t>(bonus);
}

// "Armour (plate)" and "Crossbow (heavy)" are catalogue names, turned round.
std::optional<ItemName> variety(const Thing& thing, const Seen& seen) {
  const bool flag = is(seen.words, "flag") && class_of(thing.entry) != ItemClass::Weapon;
  if (thing.name.empty() || !thing.entry.name.empty() || flag ||
      seen.name.front().kind == Token::Quote || seen.words.size() > 3 ||
      seen.words.front().kind != Token::Word)
    return std::nullopt;
  return find_item(cat({spelt(seen.words), " ", thing.name}));
}

ItemId counted_as(const Seen& seen) {
  const ItemId id = find_item(words_of(seen.words.subspan(1))).value_or(ItemName{}).item;
  return item(id).item_class == ItemClass::Coin ? items::kUnknown : id;
}

void refuse_range(Thing& thing, const Seen& seen) {
  thing.steps.fail(seen.where == kFront ? "Give the quantity as one number. Roll any dice first."
                                        : "Give the weight as one number and its unit.");
}

constexpr unsigned kAnywhere = kBack | kBrackets | kAfterComma;

// Of two that fit as well, the earlier is taken.
constexpr auto kWays = std::to_array<Way>({
  // "1d6 torches"
  {kFront, "# range #", refuse_range, [](auto&, auto& seen) { return sure_if(seen.words[1].glued && seen.words[2].glued); }},
  // "500 gp gem", "500 gp in gems", "5 lb of salt"
  {kFront, "# coin worth? of|in?", set_value, [](auto&, auto& seen) { return sure_if(is_measure(seen.words[1])); }},
  {kFront, "# metal worth? in", set_value},
  {kFront, "# unit of?", set_weight_or_room, [](auto&, auto& seen) { return sure_if(is_measure(seen.words[1])); }},
  // "3 torches", "3x torch", "x3 torch", "3 - torch"
  {kFront, "times? # times? dash?", count, front_count_fit},
  // "2 dozen arrows", "twenty-five arrows", "a sword"
  {kFront, "multiple", count_spelt, [](auto& thing, auto&) { return sure_if(thing.counted); }},
  {kFront | kBrackets, "tens dash? small? multiple?", count_spelt, spelt_fit},
  {kFront | kBrackets, "small multiple?", count_spelt, spelt_fit},
  // "a pair of daggers" is two, but a pair of boots is one. "brace of 4 axes"
  {kFront, "pair", [](auto& thing, auto& seen) { thing.counted = false; if (match(seen.name, "#") == 0) multiply(thing, 2); },
   [](auto&, auto& seen) { return sure_if(is_arms(item_of(seen.name))); }},
  // "Bought longsword"
  {kFront | kLoose, "finds", [](auto&, auto&) {}, [](auto&, auto& seen) { return sure_if(seen.words[0]["finds"] == 2 && (item_of(seen.name) != items::kUnknown || is_kit(seen.name) || has(seen.name, "times #"))); }},
  // "2 weeks of rations"
  {kFront, "days worth? of?", [](auto& thing, auto& seen) { multiply(thing, seen.words[0]["days"] == 2 ? 7 : 1); },
   [](auto& thing, auto& seen) { return sure_if((thing.counted || (!thing.steps.strict && seen.words[0]["days"] == 2)) && is_eaten(seen.name)); }},
  // "Quiver of 20 arrows" is 20 arrows, with the quiver as a note.
  {kFront, "bundle of #", [](auto& thing, auto& seen) { multiply(thing, quantity_in(thing, seen)); add_note(thing, {.words = seen.words.first(1)}); },
   [](auto&, auto& seen) { return sure_if(!is_size(seen.name)); }},
  // "3 vials of holy water", "2 flasks oil"
  {kFront, "vessel of?", [](auto& thing, auto& seen) { add_note(thing, {.words = seen.words.first(1)}); }, [](auto&, auto& seen) { return sure_if(is_exact(seen.name) && !is(seen.name, "coin") && (seen.words.size() > 1 || seen.words[0].text.ends_with('s'))); }},

  // "Dagger 1d4 piercing", "Sword, d8"
  {kBack | kAfterComma, "#? die # rest?", add_note, [](auto&, auto& seen) { return sure_if(!seen.words[0].glued && seen.words[1].glued && (seen.where != kBack || seen.words.size() > 3)); }},
  {kBrackets, "rest", [](auto& thing, auto& seen) { thing.entry.what = *variety(thing, seen); }, [](auto& thing, auto& seen) { return sure_if(variety(thing, seen).has_value()); }},
  {kBrackets | kAfterComma | kCoins, "flag", set_flag, flag_fit},
  // "Rations (5 days)", "Rations (3 uses)"
  {kAnywhere, "times|about? # days|charge worth? left?", count_in_packs,
   [](auto&, auto& seen) { return sure_if(meaning(seen.words, "charge") != 1 && (seen.where == kAfterComma || (is_eaten(seen.name) && !is_filled(seen.name)))); }},
  // "Arrows (quiver of 20)"
  {kBrackets | kAfterComma | kLoose, "in? article? #? bundle of #", [](auto& thing, auto& seen) { count_in_packs(thing, {.words = seen.words.last(1)}); if (!number(seen.words, 1).empty()) multiply(thing, quantity_in(thing, seen)); add_note(thing, {.words = seek(seen.words, "bundle").first(1)}); },
   [](auto& thing, auto& seen) { return sure_if((!thing.counted || (thing.times && thing.entry.quantity < 6)) && is_plural(seen.name) && (comes_in_packs(seen.name) || item(item_of(seen.name)).spent)); }},
  // "Torches: ||||", "Rations ●●●○○"
  {kBack | kBrackets | kLoose, "tally tally*", [](auto& thing, auto& seen) { const Tally tally = tally_in(seen.words); multiply(thing, thing.steps.choose(2) == 0 ? tally.left : tally.all); },
   [](auto& thing, auto& seen) { return sure_if(!thing.counted && tally_in(seen.words).all > 2 && (is_plural(seen.name) || comes_in_packs(seen.name))); }},
  // "Dagger (free to carry)", "Tent (left at camp)"
  {kBrackets | kLoose, "free", [](auto& thing, auto&) { set_weight(thing.entry, {.measure = {.preset = thing.steps.rules.preset}}); }, [](auto& thing, auto&) { return preset_of(thing.steps.rules).numbered ? Fit::Likelier : Fit::No; }},
  {kBrackets | kCoins | kLoose, "rest", [](auto& thing, auto& seen) { add_note(thing, seen); thing.entry.dropped = true; }, [](auto& thing, auto& seen) { return !thing.entry.dropped && is_away(seen.words) ? Fit::Could : Fit::No; }},
  // "Gold (50 gp)"
  {kBrackets | kCoins, "# coin", count, [](auto& thing, auto& seen) { return sure_if(!thing.counted && is_coin(thing.entry) && seen.words[1]["coin"] == thing.entry.what.item); }},
  // "Food for two days"
  {kBack | kLoose, "small days", [](auto& thing, auto& seen) { multiply(thing, spelt_number(seen.words) * (seen.words[1]["days"] == 2 ? 7 : 1)); },
   [](auto&, auto& seen) { return sure_if(is_eaten(seen.name)); }},
  // "Waterskin filled with wine"
  {kBack | kLoose, "ed joiner|remark rest", add_note, [](auto&, auto& seen) { return sure_if(seen.words[1]["joiner"] != 1 && !seen.words[0].glued && !has(seen.words, "money") && item_of(seen.name) != items::kUnknown); }},
  // "7 charges", "3/5 uses left", "charges: 7"
  {kAnywhere, "times? # charge left?", set_charges, charges_fit},
  {kBrackets, "charge colon? # left?", set_charges, charges_fit},
  {kBrackets | kAfterComma, "lit", [](auto& thing, auto&) { thing.entry.lit = true; }, light_fit},
  {kAnywhere, "# span left", set_burn, light_fit},
  // "2 st", "about 28 lb each", "20 to a slot", "holds 4 st", "+2 slots"
  {kAnywhere, "weighs? colon? about? # per? unit per? #? under? each?", set_weight_or_room, weight_fit},
  // "Rations 5 @ 2 lb"
  {kBack | kLoose, "priced # unit each?", [](auto& thing, auto& seen) { set_weight_or_room(thing, seen); thing.weight_for = For::Each; },
   [](auto&, auto& seen) { return sure_if(seen.words[0]["priced"] == 2); }},
  {kBrackets, "weighs? colon? # range? unit? # unit", refuse_range},
  {kBrackets | kLoose, "weighs colon? #", set_bare_weight, [](auto& thing, auto& seen) { return seen.words[0]["weighs"] != 1 || !thing.entry.weights.empty() ? Fit::No : Fit::Likely; }},
  {kBrackets, "# syllable", [](auto& thing, auto& seen) { thing.entry.syllables = static_cast<std::uint8_t>(thing.steps.whole(number(seen.words), 1, 99, Subject::Syllables)); }},
  // What was paid: "(-7 gp)"
  {kBrackets, "signed coin", [](auto& thing, auto& seen) { thing.entry.value = thing.steps.value(read_money(spelt(seen.words).substr(1), thing.steps.rules)); thing.value_for = For::All; }},
  // "500 gp", "worth 3 gp 5 sp each", "value 5", "worth 5 treasures"
  {kAnywhere, "worth? colon? about? money each? worth?", set_value,
   [](auto& thing, auto& seen) { return seen.where == kBrackets && is(seen.words, "# metal") && is_arms(thing.entry.what.item) && is_plural(seen.name) ? Fit::Likely : Fit::Sure; }},
  {kBrackets | kLoose, "worth? colon? about? # range # coin each?", set_value, [](auto& thing, auto&) { return sure_if(!thing.entry.value); }},
  {kBrackets, "# letter each?", [](auto& thing, auto& seen) { thing.entry.value = thing.steps.value(read_money(cat({seen.words[0].text, " ", seen.words[1].text, "p"}), thing.steps.rules)); }, [](auto& thing, auto&) { return thing.entry.value ? Fit::No : Fit::Likely; }},
  {kAnywhere, "worth colon? # treasure?", [](auto& thing, auto& seen) { thing.worth = number(seen.words); thing.treasure |= seen.words.back()["treasure"] != 0; }},
  // "AC 7 [12]", "+3 AC"
  {kBack | kBrackets, "ac colon? # group?", set_armour},
  {kBrackets, "# ac", set_armour},
  {kBrackets, "countsas rest", [](auto& thing, auto& seen) { count_as(thing, counted_as(seen)); }, [](auto&, auto& seen) { return sure_if(counted_as(seen) != 0); }},
  // "torch x8", "potion x 4 - heals", "Torches: 8", "Arrows 18/20", "Oil (3 flasks)"
  {kBack, "times # rest?", [](auto& thing, auto& seen) { count(thing, seen); read_note(thing, {.words = bare(seen.words.subspan(2), ",-:"), .name = seen.name}); },
   times_fit},
  {kBack, "# times", count},
  {kBack | kLoose, "qty colon? #", count, uncounted_fit},
  {kBack | kLoose, "#", [](auto& thing, auto& seen) { thing.figure = seen.words; }, back_figure_fit},
  {kBack, "# vessel|left?", count, back_count_fit},
  // "Shield 100", if that is what the rules say.
  {kBack, "#", set_bare_weight, [](auto& thing, auto& seen) { return is_plain_figure(seen) && !seen.words[0].glued && is_exact(seen.name) && read_weight(seen.words[0].text, thing.steps.rules) == weight_rule(thing.steps.rules, make_entry(item_of(seen.name))).weight ? Fit::Likely : Fit::No; }},
  {kBrackets | kAfterComma | kCoins, "times|qty colon? # left?", count, uncounted_fit},
  {kBrackets, "# times|vessel left?", count, [](auto& thing, auto& seen) { return sure_if(!thing.counted && (seen.words[1]["times"] != 0 || !is_filled(seen.name))); }},
  {kBrackets, "# left", [](auto& thing, auto& seen) { thing.entry.quantity = 1; multiply(thing, quantity_in(thing, seen)); }, [](auto& thing, auto&) { return sure_if(!thing.counted || (thing.in_parts && !thing.steps.strict)); }},
  // "Rope (2 x 50')"
  {kBrackets | kLoose, "# times # size", [](auto& thing, auto& seen) { count(thing, seen); add_note(thing, {.words = seen.words.subspan(2)}); },
   [](auto& thing, auto& seen) { return sure_if(!thing.counted && seen.words[0].text.size() == 1 && item(thing.entry.what.item).like == item_within("rope")); }},
  // "Arrows (20) x2" are 40.
  {kBrackets, "#", count_in_packs, [](auto& thing, auto& seen) { return sure_if(thing.times && !seen.square && is_plain_figure(seen) && comes_in_packs(seen.name)); }},
  // "Dagger (10)", "Ruby (500)", "Wand (12)"
  {kBrackets | kAfterComma | kCoins, "#", count, bare_count_fit},
  {kBrackets, "#", set_value, bare_value_fit},
  {kBrackets, "#", set_charges, [](auto& thing, auto& seen) { return class_of(thing.entry) == ItemClass::Magic && !seen.words[0].is_signed() ? Fit::Could : Fit::No; }},
  {kBrackets, "#", set_bare_weight,   bare_weight_fit},
  // "Torches (5 unlit)", "Rations (3 iron, 4 standard)"
  {kBrackets | kLoose, "about? #|small rest?", count_by_kind, by_kind_fit},
  // "Potion: healing x3"
  {kBrackets | kLoose, "word rest", [](auto& thing, auto& seen) { add_note(thing, {.words = seen.words.first(seen.words.size() - 2)}); count(thing, {.words = seen.words.last(2)}); },
   [](auto& thing, auto& seen) { return !thing.counted && seen.words.size() > 2 && seen.words.size() < 7 && !has(seen.words, "charge") && is(seen.words.last(2), "times #") && (class_of(thing.entry) == ItemClass::Magic || class_of(thing.entry) == ItemClass::Potion) ? Fit::Likelier : Fit::No; }},
  // "Gold (gp)" says nothing new. Whatever else it is, it is the player's own note.
  {kBrackets | kCoins, "coin", [](auto&, auto&) {}, [](auto& thing, auto&) { return sure_if(is_coin(thing.entry)); }},
  // "a ring that is worth 50 gp"
  {kBrackets, "rest", [](auto& thing, auto& seen) { add_note(thing, seen); set_value(thing, {.where = kBrackets, .words = worth_in(seen.words)}); thing.value_loose = true; },
[](auto& thing, auto& seen) { return sure_if(!thing.entry.value && !worth_in(seen.words).empty() && !(thing.steps.strict && has(worth_in(seen.words), "colon|range|sale"))); }},
  {kBrackets | kCoins, "rest", add_note, [](auto&, auto&) { return Fit::Likely; }},
});

}  // namespace

std::span<const Way> ways() { return kWays; }

bool is_plural(Tokens name) {
  const std::string words = lower_case(spelt(name));
  return std::string_view(words)
      .substr(0, std::min(words.find(" of "), words.find(',')))
      .ends_with('s');
}

bool is_away(Tokens words) {
  if (match(words, "away") == 0) take(words, "heading|place");
  if (match(words, "left where") != 0) return true;
  if (!words.empty() && words[0]["away"] == 1)
    return words.size() == 1 || match(words.subspan(1), "where|range|heading") != 0;
  return match(words, "where article? away") != 0 && words[0]["inner"] == 0;
}

bool is_countable(Tokens name, const Entry& entry) {
  return entry.name.empty() && entry.what.item != items::kUnknown &&
         item_name(entry.what) != item_name(entry.what, true) && is_plural(name) &&
         !lower_case(item_name(entry.what)).ends_with('s');
}

bool is_arms(ItemId id) {
  return item(id).item_class >= ItemClass::SmallWeapon && item(id).item_class <= ItemClass::Armour;
}

Tokens worth_in(Tokens words) {
  for (const Pattern& worth :
       {Pattern("worth colon? about? money each?"), Pattern("sale money each?"),
        Pattern("worth colon? about? # range # coin each?")}) {
    if (Tokens found = seek(words, worth); has(found.first(match(found, worth)), "#"))
      return take(found, worth);
  }
  return {};
}

void take_worth(Steps& steps, Tokens worth, Entry& entry) {
  Thing thing{.steps = steps};
  set_value(thing, {.words = worth});
  entry.value = *thing.entry.value /
                (thing.value_for == For::Each ? 1 : std::max<std::int64_t>(entry.quantity, 1));
  steps.check(validate(entry));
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

}  // namespace haul::text
