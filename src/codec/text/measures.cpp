#include "codec/text/measures.hpp"
#include <algorithm>
#include "codec/text/counts.hpp"
#include "codec/text/remarks.hpp"
#include "codec/text/things.hpp"
#include "core/change/change.hpp"

namespace haul::text {
namespace {

// A sum beside it may be what it holds.
bool is_bag(Tokens name) {
  return item_for(name).container && item_for(name).item_class != ItemClass::Bulky;
}

}  // namespace

void set_value(Thing& thing, const Seen& seen) {
  const Tokens words = seek(seen.words, "#");
  // "10 gp each (100 gp total)" says one thing twice.
  if (thing.entry.value && thing.value_for != static_cast<For>(meaning(words, "each")) &&
      thing.entry.quantity > 1)
    return;
  if (thing.entry.value && !thing.value_loose)
    thing.steps.fail("This has two values. Give one, as in 3 gp 5 sp.");
  // The least of a range is taken.
  const bool range = starts(words, "# range # coin");
  thing.value_loose = range;
  thing.value_bare = seen.where == kBack;
  if (thing.value_bare && !has(seen.words, "worth")) thing.sum = words;
  const std::string sum = range
                              ? cat({words[thing.steps.choose(2) * 2].text, " ", words[3].text})
                              : spelt(words.first(std::max<std::size_t>(match(words, "money"), 1)));
  thing.entry.value = thing.steps.value(read_money(sum, thing.steps.rules));
  thing.value_for = seen.where == kFront ? For::Each : static_cast<For>(meaning(words, "each"));
  // "2 tents @ 20 gp".
  if (thing.value_bare && thing.counted && thing.value_for == For::Unsaid &&
      (words.data() - 1)->text == "@" && !comes_in_packs(seen.name))
    thing.value_for = For::Each;
}

void set_value_of_all(Thing& thing, const Seen& seen) {
  set_value(thing, seen);
  thing.value_for = For::All;
}

void set_value_of_each(Thing& thing, const Seen& seen) {
  set_value(thing, seen);
  thing.value_for = For::Each;
}

void set_value_and_note(Thing& thing, const Seen& seen) {
  Tokens note = seen.words;
  set_value(thing, {.where = seen.where, .words = take(note, "worth money each?")});
  add_note(thing, {.words = note});
}

Fit placed_value_fit(const Thing& thing, const Seen& seen) {
  const Tokens place = seek(seen.words, "where");
  return sure_if(!thing.entry.value && !is_bag(seen.name) && !has(place, "#|joiner|coin"));
}

Fit price_of_one_fit(const Thing& /*thing*/, const Seen& seen) {
  Tokens rest = seen.words;
  take(rest, "worth? money");
  if (rest.empty() || rest.size() > 2 || is_bag(seen.name) ||
      (!starts(rest, "per|article") && !rest[0].is("/")))
    return Fit::No;
  const std::string one = lower_case(rest.back().text);
  return sure_if(
      rest.back()["scope"] == 1 ||
      (one.size() > 2 && lower_case(spelt(seen.name)).contains(one.substr(0, one.size() - 1))));
}

void set_weight_or_room(Thing& thing, const Seen& seen) {
  const TypedWeight typed = thing.steps.weight(seen.words);
  // "Backpack (400 cn)" and "Bag of holding (500 lb)" may give what they hold.
  const Rules& rules = thing.steps.rules;
  const bool room = !has(seen.words, "weighs") &&
                    (container_size(rules, thing.entry) == typed.measure.amount ||
                     (item(thing.entry.what.item).weightless &&
                      typed.measure.amount * preset_of(rules).millipounds >= units(100'000)));
  if (typed.per == 1 &&
      (meaning(seen.words, "weighs") == 2 || number(seen.words).starts_with('+') ||
       (room && thing.steps.takes(Fit::Could)))) {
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

void set_pounds(Thing& thing, const Seen& seen) {
  const std::string pounds = cat({seen.words[0].text, " lb"});
  set_weight_or_room(thing, {.where = seen.where, .words = lex(pounds)});
}

Fit pounds_fit(const Thing& thing, const Seen& seen) {
  return sure_if(seen.words[1].glued &&
                 read_weight(cat({seen.words[0].text, " lb"}), thing.steps.rules));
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
  const bool stones = seen.words.back()["shot"] == 1;
  return sure_if(!stones || (seen.where == kBrackets && !lower_case(thing.name).contains("sling")));
}

void refuse_range(Thing& thing, const Seen& seen) {
  thing.steps.fail(seen.where == kFront ? "Give the quantity as one number. Roll any dice first."
                                        : "Give the weight as one number and its unit.");
}

Fit bare_value_fit(const Thing& thing, const Seen& seen) {
  if (!is_plain_figure(seen) || seen.words[0].text.contains('/') || thing.entry.value ||
      thing.steps.rules.wealth != Wealth::Coins)
    return Fit::No;
  const std::size_t digits = seen.words.front().text.size();
  const bool magic = class_of(thing.entry) == ItemClass::Magic || seen.name.front().is_signed();
  return digits > (seems_valuable(thing) ? 1 : magic ? 2 : 3) ? Fit::Likely : Fit::Could;
}

// "Sword [60]": square brackets are where a sheet keeps weights.
Fit bare_weight_fit(const Thing& thing, const Seen& seen) {
  if (!is_plain_figure(seen) || seems_valuable(thing) || !thing.entry.weights.empty())
    return Fit::No;
  if ((seen.square && (thing.counted || !is_plural(seen.name))) ||
      (seen.parted && (seen.words[0].text != "2" || preset_of(thing.steps.rules).numbered) &&
       read_weight(seen.words[0].text, thing.steps.rules) ==
           weight_of(weight_rule(thing.steps.rules, thing.entry), thing.entry.quantity)))
    return Fit::Likelier;
  return preset_of(thing.steps.rules).numbered ? Fit::No : Fit::Could;
}

// Under rules with no pounds, "1 lb of comfrey" is a name.
Fit measure_fit(const Thing& thing, const Seen& seen) {
  const Token& unit = seen.words[1];
  return sure_if(is_measure(unit) && (thing.steps.strict || unit["unit"] == 0 ||
                                      read_weight(cat({"1 ", unit.text}), thing.steps.rules)));
}

void set_free(Thing& thing, const Seen& /*seen*/) { make_petty(thing.entry, thing.steps.rules); }

Fit free_fit(const Thing& thing, const Seen& /*seen*/) {
  return preset_of(thing.steps.rules).numbered ? Fit::Likelier : Fit::No;
}

void set_weight_of_each(Thing& thing, const Seen& seen) {
  set_weight_or_room(thing, seen);
  thing.weight_for = For::Each;
}

Fit at_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(seen.words[0]["priced"] == 2);
}

Fit unitless_fit(const Thing& thing, const Seen& seen) {
  return seen.words[0]["weighs"] != 1 || !thing.entry.weights.empty() ? Fit::No : Fit::Likely;
}

void set_syllables(Thing& thing, const Seen& seen) {
  thing.entry.syllables =
      static_cast<std::uint8_t>(thing.steps.whole(number(seen.words), 1, 99, Subject::Syllables));
}

Fit paid_fit(const Thing& /*thing*/, const Seen& seen) {
  return sure_if(seen.words[0].text[0] == '-' || seen.words[1]["metal"] == 0);
}

void set_paid(Thing& thing, const Seen& seen) {
  thing.entry.value = thing.steps.value(read_money(spelt(seen.words).substr(1), thing.steps.rules));
  thing.value_for = For::All;
}

Fit value_fit(const Thing& thing, const Seen& seen) {
  if (seen.where != kBrackets || !is(seen.words, "# metal") || !is_arms(thing.entry.what.item) ||
      !is_plural(seen.name))
    return Fit::Sure;
  // One of "3 daggers (1 silver)" is of silver.
  return read_whole(seen.words[0].text).value_or(0) < thing.entry.quantity ? Fit::Could
                                                                           : Fit::Likely;
}

Fit precious_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.entry.value && seen.words[1]["each"] == 1 && is_plain_figure(seen) &&
                 is_valuable(make_entry(item_of(seen.name))));
}

Fit unvalued_fit(const Thing& thing, const Seen& /*seen*/) { return sure_if(!thing.entry.value); }

// After a comma, a total may be that of a whole list, and that of a bag is what it holds.
Fit total_value_fit(const Thing& thing, const Seen& seen) {
  if (seen.where == kAfterComma)
    return sure_if(seen.words.back()["lot"] == 1 || seen.words.back()["lot"] == 2);
  return sure_if(seen.words[0]["sum"] != 2 && !thing.entry.value &&
                 (thing.entry.quantity > 1 || ends(seen.words, "lot")) && !is_bag(seen.name));
}

void set_field_value(Thing& thing, const Seen& seen) {
  thing.entry.value = thing.steps.value(
      read_money(cat({seen.words[2].text, " ", seen.words[0].text}), thing.steps.rules));
}

Fit field_value_fit(const Thing& thing, const Seen& seen) {
  return sure_if(seen.square && !thing.entry.value && !is_container(thing.entry));
}

void set_letter_value(Thing& thing, const Seen& seen) {
  thing.entry.value = thing.steps.value(read_money(
      cat({seen.words[0].text, " ", seen.words[1].text.substr(0, 1), "p"}), thing.steps.rules));
}

Fit letter_value_fit(const Thing& thing, const Seen& /*seen*/) {
  return thing.entry.value ? Fit::No : Fit::Likely;
}

void set_worth(Thing& thing, const Seen& seen) {
  thing.worth = number(seen.words);
  thing.treasure |= seen.words.back()["treasure"] != 0;
}

Fit usual_weight_fit(const Thing& thing, const Seen& seen) {
  return is_plain_figure(seen) && !seen.words[0].glued && is_exact(seen.name) &&
                 read_weight(seen.words[0].text, thing.steps.rules) ==
                     weight_rule(thing.steps.rules, make_entry(item_of(seen.name))).weight
             ? Fit::Likely
             : Fit::No;
}

void note_with_worth(Thing& thing, const Seen& seen) {
  add_note(thing, seen);
  set_value(thing, {.where = kBrackets, .words = worth_in(seen.words)});
  thing.value_loose = true;
}

Fit noted_worth_fit(const Thing& thing, const Seen& seen) {
  return sure_if(!thing.entry.value && !worth_in(seen.words).empty() &&
                 !(thing.steps.strict && has(worth_in(seen.words), "colon|range|sale")));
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

}  // namespace haul::text
