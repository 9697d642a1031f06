#include "codec/text/numbers.hpp"

#include <algorithm>

#include "base/base.hpp"
#include "codec/text/tokens.hpp"

namespace haul {
namespace {

using namespace text;

// Past every limit. Longer numbers stop here, so that no arithmetic overflows.
constexpr std::int64_t kHuge = 1'000'000'000'000'000;

// Meanings of the term "unit".
constexpr int kPounds = 1;
constexpr int kKilos = 2;

struct Fraction {
  Weight top = 0;
  std::int64_t bottom = 1;
};

// What a separator before a last group of three digits means.
enum class Thousands : std::uint8_t { AnyMark, Comma, Unsure };

std::unexpected<Refusal> not_a(Subject what, std::string_view typed) {
  if (typed.empty()) return refuse(Cause::NothingTyped, {what});
  if (typed.size() > 40) return refuse(Cause::NothingLike, {what});
  return refuse(Cause::NotA, {what, text::unquoted(typed)});
}

// Takes digits onto the end of `value`, and counts them.
std::size_t take_digits(std::string_view& text, std::int64_t& value) {
  std::size_t count = 0;
  for (; !text.empty() && text::is_digit(text.front()); text.remove_prefix(1), ++count) {
    value = std::min(value * 10 + (text.front() - '0'), kHuge);
  }
  return count;
}

// `number` is a whole token.
Result<Fraction> read_fraction(std::string_view number, Thousands thousands) {
  std::string_view rest = number;
  const int scale = is_letter(rest.back()) ? 1000 : 1;
  rest.remove_suffix(scale > 1 ? 1 : 0);
  const bool negative = rest.starts_with('-');
  if (negative || rest.starts_with('+')) rest.remove_prefix(1);
  std::int64_t whole = 0;
  const std::size_t first = take_digits(rest, whole);
  const char separator = first <= 3 && whole > 0 && !rest.empty() ? rest.front() : '/';
  const bool alone = rest.size() == 4;
  while (separator != '/' && rest.starts_with(separator)) {
    std::string_view after = rest.substr(1);
    std::int64_t longer = whole;
    if (take_digits(after, longer) != 3 || after.starts_with('/')) break;
    if (alone && separator == '.' && thousands != Thousands::AnyMark) break;
    if (alone && separator == ',' && thousands == Thousands::Unsure) {
      return refuse(
          Cause::AmbiguousComma,
          {number, std::to_string(longer), {Figure::Kind::Weight, longer * (kUnit / 1000)}});
    }
    whole = longer;
    rest = after;
  }
  std::int64_t top = 0;
  std::int64_t bottom = 1;
  if (rest.starts_with('.') || rest.starts_with(',')) {
    rest = rest.substr(1, rest.find_last_not_of('0'));
    for (std::size_t n = take_digits(rest, top); n > 0; --n) bottom = std::min(bottom * 10, kHuge);
  } else if (!rest.empty()) {
    if (rest.starts_with(' ')) {
      rest.remove_prefix(1);
      take_digits(rest, top);
    } else {
      std::swap(top, whole);
    }
    bottom = 0;
    if (rest.starts_with('/')) rest.remove_prefix(1);
    take_digits(rest, bottom);
  }
  if (!rest.empty() || bottom == 0 || bottom == kHuge) return not_a(Subject::AnyNumber, number);
  const Weight size = ((Weight{whole} * bottom) + top) * scale;
  return Fraction{negative ? -size : size, bottom};
}

Result<Fraction> read_only_number(std::string_view typed, Thousands thousands) {
  if (!typed.empty() && std::ranges::all_of(typed, is_digit))
    return read_fraction(typed, thousands);
  const Result<std::string> tidy = text::tidied(typed);
  if (!tidy) return refuse(tidy.error());
  if (tidy->empty() || number_size(*tidy) != tidy->size()) return not_a(Subject::AnyNumber, *tidy);
  return read_fraction(*tidy, thousands);
}

Result<Weight> in_ticks(const Result<Fraction>& amount) {
  if (!amount) return refuse(amount.error());
  const Weight whole = amount->top / amount->bottom;
  if (whole >= kHuge || whole <= -kHuge) return refuse(Cause::NumberTooLarge);
  const Weight part = amount->top % amount->bottom * kUnit;
  if (part % amount->bottom != 0) {
    return refuse(Cause::NumberTooFine);
  }
  return whole * kUnit + part / amount->bottom;
}

}  // namespace

Result<std::int64_t> read_whole(std::string_view text, std::int64_t least, std::int64_t most,
                                Subject what) {
  std::int64_t plain = 0;
  if (std::string_view rest = text;
      take_digits(rest, plain) > 0 && rest.empty() && plain >= least && plain <= most)
    return plain;
  const Result<Fraction> number = read_only_number(text, Thousands::AnyMark);
  if (!number) return refuse(number.error());
  if (number->top % number->bottom != 0) return refuse(Cause::NotWhole, {what});
  const Weight whole = number->top / number->bottom;
  if (whole < least || whole > most) {
    return refuse(Cause::OutOfRange, {what, least, most});
  }
  return static_cast<std::int64_t>(whole);
}

Result<std::int64_t> read_whole(std::string_view text) {
  return read_whole(text, 1 - kHuge, kHuge - 1, Subject::Typed);
}

Result<std::uint8_t> read_share(std::string_view text) {
  const Result<Fraction> share = read_only_number(text, Thousands::Comma);
  if (!share) return refuse(share.error());
  const Weight halves = 2 * share->top / share->bottom;
  if (halves * share->bottom != 2 * share->top || halves < 0 || halves > limits::kHalfShares)
    return refuse(Cause::ShareTooLarge);
  return static_cast<std::uint8_t>(halves);
}

Result<Weight> read_weight(std::string_view text, const Rules& rules) {
  const Result<std::string> tidy = text::tidied(text);
  if (!tidy) return refuse(tidy.error());
  const Preset& preset = preset_of(rules);
  const std::vector<Token> tokens = lex(*tidy, &rules);
  if (!is(tokens, "# unit?")) return not_a(Subject::AnyWeight, *tidy);
  const std::string_view number = tokens.front().text;
  const std::string_view unit_text = tokens.back().text;
  const int unit = tokens.back()["unit"];
  const int other = unit == kOwnUnit || unit == meaning(lex(preset.unit), "unit") ? 0 : unit;
  if (other > (preset.reads_pounds ? kKilos : 0)) {
    return refuse(Cause::OtherUnit, {rules.unit_plural, unit_text});
  }
  const bool light = other != 0 || (preset.millipounds <= 1000 && !preset.numbered);
  Result<Weight> amount =
      in_ticks(read_fraction(number, light ? Thousands::Comma : Thousands::Unsure));
  if (!amount || other == 0) return amount;
  Weight pounds = *amount < 0 ? -*amount : *amount;
  if (other != kPounds) {
    // A pound is 0.45359237 kg. The nearest thousandth of a pound above keeps the figure short.
    constexpr Weight kStep = kUnit / 1000;
    pounds = divide_up<Weight>(pounds * 100'000'000, kStep * 45'359'237) * kStep;
  }
  const auto size = divide_up<Weight>(pounds * 1000, preset.millipounds);
  return *amount < 0 ? -size : size;
}

Result<Copper> read_money(std::string_view text, const Rules& rules) {
  const Result<std::string> tidy = text::tidied(text);
  if (!tidy) return refuse(tidy.error());
  const std::vector<Token> tokens = lex(*tidy);
  Weight sum = 0;
  Tokens rest = tokens;
  do {
    const Tokens coins = is(tokens, "#") ? take(rest, "#") : take(rest, "# coin");
    if (coins.empty()) return not_a(Subject::AnyMoney, *tidy);
    const Result<Fraction> count = read_fraction(coins.front().text, Thousands::AnyMark);
    if (!count) return refuse(count.error());
    const Weight value =
        count->top * coin_value(rules, std::max<ItemId>(coins.back()["coin"], items::kGold));
    if (value < 0) return refuse(Cause::NegativeMoney);
    if (value % count->bottom != 0) return refuse(Cause::LessThanACoin);
    sum += value / count->bottom;
    if (sum >= kHuge) return refuse(Cause::MoneyTooLarge);
    rest = bare(rest, ",.");
    take(rest, "joiner");
  } while (!rest.empty());
  return static_cast<Copper>(sum);
}

}  // namespace haul
