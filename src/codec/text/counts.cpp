#include "codec/text/counts.hpp"
#include <algorithm>
#include "codec/text/remarks.hpp"
#include "core/trade/trade.hpp"

namespace haul::text {
namespace {

// "Dagger: 12", as against "Dagger - 12".
bool follows_colon(const Seen& seen) { return seen.parted && (seen.words.data() - 1)->is(":"); }

// "Javelins (30/120)", but not "Javelins (3/4)".
bool is_range(const Seen& seen) {
  const std::string_view figure = seen.words[0].text;
  const std::int64_t near = read_whole(figure.substr(0, figure.find('/'))).value_or(0);
  return is_weapon(item_of(seen.name)) && near >= 20 &&
         read_whole(figure.substr(figure.find('/') + 1)).value_or(0) >= 3 * near;
}

bool is_size(Tokens after) {
  return starts(after, "size") || (starts(after, "dash") && after.front().glued);
}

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

std::int64_t spelt_number(Tokens words) {
  const int tens = meaning(take(words, "tens dash?"), "tens");
  const int small = meaning(take(words, "small"), "small");
  return std::max((tens != 0 ? 10 * (tens + 1) : 0) + small, 1) *
         std::array<std::int64_t, 4>{1, 12, 100, 1000}.at(
             static_cast<std::size_t>(meaning(words, "multiple")));
}

Tally tally_in(Tokens words) {
  std::string marks;
  for (const Token& word : words) marks += word.text;
  return tally_of(marks);
}

// Boxes or dots, as against letters.
bool is_drawing(Tokens tally) { return tally[0].text.starts_with('\xE2'); }

}  // namespace

bool seems_valuable(const Thing& thing) {
  return (class_of(thing.entry) == ItemClass::Trinket && is_precious(thing.entry)) ||
         (!is_coin(thing.entry) && !is_arms(thing.entry.what.item) &&
          has(lex(thing.name), "metal"));
}

// "gp" and "lb", but not the "gold" of "3 gold rings" or the "stone" of "3 stone jars".
bool is_measure(const Token& token) {
  return (token["coin"] != 0 && token["metal"] == 0) || token["unit"] == 1 || token["unit"] == 2;
}

bool is_plain_figure(const Seen& seen) {
  return !seen.words.front().is_signed() &&
         (!seen.words.front().text.contains('/') ||
          (is_plural(seen.name) && is_exact(seen.name) && !is_range(seen)));
}

void count(Thing& thing, const Seen& seen) {
  // "2 x 6 torches" are twelve.
  if (thing.counted && (!thing.times || seen.where != kFront))
    thing.steps.fail("This has two quantities. Give one, or put the name in quotes.");
  multiply(thing, quantity_in(thing, seen));
  thing.times = has(seen.words, "times");
}

// "2 Rations (7 days)" are 14, but "7 Rations (7 days)" says one thing twice.
void count_in_packs(Thing& thing, const Seen& seen) {
  const std::int64_t each = quantity_in(thing, seen) * (meaning(seen.words, "days") == 2 ? 7 : 1);
  std::int64_t& quantity = thing.entry.quantity;
  // "Rations (1 day)" only says what one is.
  if (each == 1 && !thing.counted) return;
  if (std::exchange(thing.in_parts, true) && each != quantity) {
    // "1 week, 3 days" are 10. Otherwise the smaller is what is left.
    const bool more =
        each < 7 && quantity % 7 == 0 && !has(seen.words, "left") && thing.steps.takes(Fit::Likely);
    quantity = more ? quantity + each : std::min(quantity, each);
  } else if (!thing.counted || thing.times || each >= quantity || each == 1 || each == 7 ||
             thing.steps.takes(Fit::Could)) {
    multiply(thing,
             each == quantity && !(thing.count_last && has(seen.words, "charge")) ? 1 : each);
  }
  if (thing.value_for == For::Unsaid) thing.value_for = For::All;
}

void count_spelt(Thing& thing, const Seen& seen) { multiply(thing, spelt_number(seen.words)); }

// "3 iron, 4 standard".
void count_by_kind(Thing& thing, const Seen& seen) {
  const std::int64_t many =
      has(lead(seen.words, 2), "#") ? quantity_in(thing, seen) : spelt_number(seen.words);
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
      (rest.empty() ? many.size() > 1
                    : !rest[0].glued && !starts(rest, "size|span|stat") &&
                          !starts(rest, "gone|attack|range") && !starts(rest, "days|per|charge") &&
                          !starts(rest, "bundle") && !is_measure(rest[0]));
  return counts && (thing.in_parts || !thing.counted) &&
                 (is_countable(seen.name, thing.entry) ||
                  (starts(rest, "vessel|sprig") && !is_filled(seen.name)))
             ? Fit::Likelier
             : Fit::No;
}

Fit spelt_fit(const Thing& thing, const Seen& seen) {
  const std::int64_t many = spelt_number(seen.words);
  if (thing.counted || seen.where == kBrackets) return sure_if(!thing.counted && many > 1);
  if (is_size(seen.name)) return Fit::No;
  const bool measured = starts(seen.name, "days|pair") || starts(seen.name, "# coin|unit rest") ||
                        starts(seen.name, "bundle of #");
  // "Four gloves of velvet", but not "Three Moon Necklace".
  const auto noun =
      std::ranges::adjacent_find(seen.name, [&](const Token& word, const Token& next) {
        return word.text.ends_with('s') &&
               (next.is(",") || next["of"] + next["remark"] > 0 ||
                (next["per"] + next["worth"] + next["#"] > 0 && !thing.steps.strict) ||
                next.text.ends_with("ed"));
      });
  const bool article =
      (is(seen.words, "article") ||
       (is(seen.words, "one") && !thing.steps.strict && !starts(seen.name, "of|size") &&
        !seen.name[0].text.ends_with("ed"))) &&
      (seen.name[0].text[0] >= 'a' || (seen.name[0].is_signed() && !thing.steps.strict));
  return sure_if(measured || article || is_exact(seen.name) ||
                 (many > 1 && (is_plural(seen.name) || seen.name.back().text.ends_with('s') ||
                               noun != seen.name.end())));
}

Fit front_count_fit(const Thing& thing, const Seen& seen) {
  const bool times = has(seen.words, "times");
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
  // "Daggers +1 3".
  const Tokens name = seen.name.first(
      seen.name.size() - (!thing.steps.strict && ends(seen.name, "word signed") ? 1 : 0));
  return sure_if(!figure.glued && !figure.is_signed() && !thing.counted && is_exact(name) &&
                 ((figure.text.size() == 1 && name.size() == seen.name.size()) || is_plural(name)));
}

Fit part_left_fit(const Thing& thing, const Seen& seen) {
  return !thing.counted && !seen.words[0].glued && is_digit(seen.words[0].text[0]) &&
                 seen.words[0].text.contains('/') && !seen.words[0].text.starts_with("1/") &&
                 is_exact(seen.name) && comes_in_packs(seen.name)
             ? Fit::Likely
             : Fit::No;
}

// "Sword - 60", "Ruby: 500" and "Chain mail 5" are as doubtful as they are in brackets.
Fit back_figure_fit(const Thing& thing, const Seen& seen) {
  const Item& known = item_for(seen.name);
  const std::string_view figure = seen.words[0].text;
  if (thing.bracketed && !follows_colon(seen) && is_plural(seen.name) && !seen.words[0].glued &&
      is_digit(figure[0]))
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

// A bare number in brackets can be a count, a value, a weight or anything else.
Fit bare_count_fit(const Thing& thing, const Seen& seen) {
  if (thing.counted || !is_plain_figure(seen)) return Fit::No;
  if (seen.square && !is_plural(seen.name) && !is_coin(thing.entry)) return Fit::Could;
  const Item& known = item(thing.entry.what.item);
  const bool short_figure = seen.words.front().text.size() < 2;
  if (is_coin(thing.entry) || comes_in_packs(seen.name)) return Fit::Sure;
  // The figure of "Thieves' tools (10)" and of "Cooking pots (100)" may be a weight.
  if (is_plural(seen.name) && !seems_valuable(thing))
    return short_figure || known.spent || seen.words[0].text.size() > 3 ||
                   (seen.words[0].text.size() < 3 &&
                    (!is_exact(seen.name) || is_countable(seen.name, thing.entry)))
               ? Fit::Sure
               : Fit::Likely;
  // "Bedroll (7)" has the weight that the rules give it.
  const std::string_view figure = seen.words.front().text;
  if (!is_plural(seen.name) && (figure == "0" || (!thing.steps.strict && has(seen.name, "sheet")) ||
                                (((figure > "4" && !is_arms(thing.entry.what.item)) ||
                                  known.item_class == ItemClass::Armour) &&
                                 read_weight(figure, thing.steps.rules) ==
                                     weight_rule(thing.steps.rules, thing.entry).weight)))
    return Fit::Could;
  // The figure of armour is its class, and that of a wand or a kit its uses.
  if (!is_plural(seen.name) && figure != "1" &&
      (known.item_class == ItemClass::Armour || known.like == items::kWand ||
       (!short_figure && thing.name.ends_with("kit"))))
    return Fit::Could;
  if (short_figure || is_plural(seen.name)) return known.spent ? Fit::Sure : Fit::Likely;
  const bool sized = known.container || known.like == items::kRope || known.like == items::kPole;
  const bool single = (is_arms(thing.entry.what.item) && known.like != items::kDart) ||
                      known.item_class == ItemClass::Magic ||
                      (known.item_class == ItemClass::Potion && seen.parted);
  const bool large = seen.words.front().text.size() > 2;
  return sized || (single && !follows_colon(seen)) || large || seems_valuable(thing) ? Fit::Could
                                                                                     : Fit::Likely;
}

// "Arrows (20) x2" are 40, but no pack is as large as in "Torches x6 (120)".
Fit pack_size_fit(const Thing& thing, const Seen& seen) {
  if (!thing.times || seen.square || !is_plain_figure(seen) || !comes_in_packs(seen.name))
    return Fit::No;
  // "Arrows (20) x17" are what is left of one.
  if (!thing.steps.strict && thing.entry.quantity > 7 &&
      read_whole(seen.words[0].text).value_or(0) > thing.entry.quantity)
    return Fit::Could;
  if (!thing.count_first) return Fit::Sure;
  const std::int64_t largest = class_of(thing.entry) == ItemClass::Ammunition ? 50 : 14;
  return read_whole(seen.words[0].text).value_or(0) <= largest ? Fit::Sure : Fit::Could;
}

Fit dice_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(seen.words[1].glued && seen.words[2].glued);
}

Fit counted_fit(const Thing& thing, const Seen& /*seen*/) { return sure_if(thing.counted); }

void count_pair(Thing& thing, const Seen& seen) {
  thing.counted = false;
  if (!starts(seen.name, "#")) multiply(thing, 2);
}

Fit pair_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(is_arms(item_of(seen.name)));
}

Fit noted_pair_fit(const Thing& thing, const Seen& seen) {
  return !thing.counted && is_weapon(thing.entry.what.item) && seen.words.back()["lot"] == 1
             ? Fit::Likelier
             : Fit::No;
}

void count_days(Thing& thing, const Seen& seen) {
  multiply(thing, seen.words[0]["days"] == 2 ? 7 : 1);
}

Fit front_days_fit(const Thing& thing, const Seen& seen) {
  return sure_if((thing.counted || (!thing.steps.strict && seen.words[0]["days"] == 2)) &&
                 is_eaten(seen.name));
}

void count_bundle(Thing& thing, const Seen& seen) {
  multiply(thing, quantity_in(thing, seen));
  add_note(thing, {.words = seen.words.first(1)});
}

Fit front_bundle_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!is_size(seen.name) && (thing.steps.strict || !is(seen.name, "coin each")));
}

Fit days_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(meaning(seen.words, "charge") != 1 &&
                 (seen.where == kAfterComma || (is_eaten(seen.name) && !is_filled(seen.name))));
}

void count_in_bundles(Thing& thing, const Seen& seen) {
  count_in_packs(thing, {.words = seen.words.last(1)});
  if (!number(seen.words, 1).empty()) multiply(thing, quantity_in(thing, seen));
  add_note(thing, {.words = seek(seen.words, "bundle").first(1)});
}

Fit bundles_fit(const Thing& thing, const Seen& seen) {
  return sure_if((!thing.counted || (thing.times && thing.entry.quantity < 6)) &&
                 is_plural(seen.name) && (comes_in_packs(seen.name) || item_for(seen.name).spent));
}

void count_tally(Thing& thing, const Seen& seen) {
  const Tally tally = tally_in(seen.words);
  multiply(thing, thing.steps.choose(2) == 0 ? tally.left : tally.all);
}

Fit tally_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.counted &&
                 (is_drawing(seen.words) || seen.where != kBack || seen.parted ||
                  is_exact(seen.name) || !has(seen.name, "of")) &&
                 tally_in(seen.words).all > (is_drawing(seen.words) ? 1 : 2) &&
                 is_known(seen.name) &&
                 (is_plural(seen.name) || comes_in_packs(seen.name) || item_for(seen.name).spent));
}

Fit drawing_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(is_drawing(seen.words));
}

Fit own_coin_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.counted && is_coin(thing.entry) &&
                 seen.words[1]["coin"] == thing.entry.what.item);
}

void count_spelt_days(Thing& thing, const Seen& seen) {
  multiply(thing, spelt_number(seen.words) * (seen.words[1]["days"] == 2 ? 7 : 1));
}

void count_and_note(Thing& thing, const Seen& seen) {
  count(thing, seen);
  read_note(thing, {.words = bare(seen.words.subspan(2), ",-:"), .name = seen.name});
}

void keep_figure(Thing& thing, const Seen& seen) { thing.figure = seen.words; }

Fit vessels_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.counted && (seen.words[1]["times"] != 0 || !is_filled(seen.name)));
}

void count_left(Thing& thing, const Seen& seen) {
  thing.entry.quantity = 1;
  multiply(thing, quantity_in(thing, seen));
}

Fit left_fit(const Thing& thing, const Seen& /*seen*/) {
  return sure_if(!thing.counted || (thing.in_parts && !thing.steps.strict));
}

void count_lengths(Thing& thing, const Seen& seen) {
  count(thing, seen);
  add_note(thing, {.words = seen.words.subspan(2)});
}

Fit lengths_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.counted && seen.words[0].text.size() == 1 &&
                 item(thing.entry.what.item).like == items::kRope);
}

void count_after_note(Thing& thing, const Seen& seen) {
  add_note(thing, {.words = seen.words.first(seen.words.size() - 2)});
  count(thing, {.words = seen.words.last(2)});
}

Fit after_note_fit(const Thing& thing, const Seen& seen) {
  return !thing.counted && seen.words.size() > 2 && seen.words.size() < 7 &&
                 !has(seen.words, "charge") && ends(seen.words, "times #") &&
                 (class_of(thing.entry) == ItemClass::Magic ||
                  class_of(thing.entry) == ItemClass::Potion)
             ? Fit::Likelier
             : Fit::No;
}

}  // namespace haul::text
