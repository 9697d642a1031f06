#include "codec/text/play_text.hpp"

#include "base/base.hpp"
#include "codec/text/numbers.hpp"
#include "codec/text/tokens.hpp"

namespace haul {
namespace {

using namespace text;

struct Throw {
  std::int64_t dice = 1;
  std::int64_t sides = 0;
  std::int64_t plus = 0;
  std::int64_t times = 1;
};

std::int64_t take_count(std::string_view& text) {
  std::int64_t number = 0;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
    number = std::min((number * 10) + (text.front() - '0'), limits::kCoins);
  return number;
}

// Takes one of these signs and a number, or else nothing.
std::optional<std::int64_t> take_term(std::string_view& text, std::string_view signs) {
  for (const std::string_view sign : split(signs, ' ')) {
    std::string_view rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    if (!rest.starts_with(sign)) continue;
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', sign.size()), rest.size()));
    const Result<std::int64_t> number =
        read_whole(rest.substr(0, number_size(rest)), 0, limits::kQuantity, Subject::Count);
    if (!number) break;
    text = rest.substr(number_size(rest));
    return *number;
  }
  return std::nullopt;
}

std::optional<Throw> take_throw(std::string_view& text) {
  Throw dice;
  if (is_digit(text.front())) dice.dice = take_count(text);
  if (text.size() < 2 || (text[0] != 'd' && text[0] != 'D') || !is_digit(text[1]))
    return std::nullopt;
  text.remove_prefix(1);
  dice.sides = take_count(text);
  dice.plus = take_term(text, "+").value_or(0);
  dice.times = take_term(text, "x X × *").value_or(1);
  if (text.starts_with(' ')) text.remove_prefix(1);
  return dice;
}

// Dice in brackets, or after a name, are damage: "Sword 1d8", "Potion (1d6+1)".
bool counts_things(std::string_view before, std::string_view after) {
  after = after.substr(0, limits::kNameLength);
  const std::string_view name = trimmed(after.substr(0, after.find_first_of("\r\n,(")));
  const std::vector<Token> words = lex(name);
  if (starts(words, "coin")) return true;
  const std::size_t last = before.find_last_not_of(" \t-*");
  if (last != std::string_view::npos && before[last] != '\n' && before[last] != ',') return false;
  return name.ends_with('s') && meaning(words, "span") + !has(words, "charge") &&
         !name.contains("round") && !name.contains("points");
}

}  // namespace

std::optional<Result<Entries>> read_spending(std::string_view line, const Rules& rules) {
  const std::string tidy = tidied(line).value_or("");
  if (tidy.size() < 2 || tidy.front() != '-' || !is_digit(tidy[1])) return std::nullopt;
  const std::vector<Token> tokens = lex(tidy);
  Entries things;
  for (Tokens rest = tokens; !rest.empty();) {
    const Result<TypedLine> part = read_line(words_of(take_part(rest, ",")), rules);
    if (!part) return refuse(part.error());
    things.insert(things.end(), part->entries.begin(), part->entries.end());
  }
  if (things.empty() || things.front().name.starts_with('-')) return std::nullopt;
  return things;
}

Result<Rolled> roll_dice(std::string_view text, RandomBits random) {
  constexpr std::int64_t kMost = 100;
  constexpr std::size_t kMostShown = 400;
  Rolled out;
  for (std::size_t at = 0; at < text.size();) {
    const bool starts = at == 0 || !(is_letter(text[at - 1]) || is_digit(text[at - 1]));
    std::string_view scan = text.substr(at);
    const std::optional<Throw> dice = starts ? take_throw(scan) : std::nullopt;
    if (!dice || !counts_things(text.substr(0, at), scan)) {
      // No throw starts inside a word.
      const std::size_t start = at++;
      while (at < text.size() && is_letter(text[at - 1]) && is_letter(text[at])) ++at;
      out.text += text.substr(start, at - start);
      continue;
    }
    if (std::min(dice->dice, dice->sides) < 1 || std::max(dice->dice, dice->sides) > kMost)
      return refuse(Cause::OutOfRange, {Subject::Dice, 1, kMost});
    std::string faces;
    std::int64_t sum = dice->plus;
    for (std::int64_t i = 0; i < dice->dice; ++i) {
      const int face = roll_die(static_cast<int>(dice->sides), random);
      append(faces, " + ", cat({face}));
      sum += face;
    }
    const std::size_t end = text.size() - scan.size();
    out.text += std::to_string(sum * dice->times) + " ";
    if (out.dice.size() < kMostShown)
      append(out.dice, " ",
             cat({trimmed(text.substr(at, end - at)), " rolled ", faces, ", which makes ",
                  sum * dice->times, "."}));
    at = end;
  }
  return out;
}

Result<SetTimer> read_timer(std::string_view typed) {
  std::string flat = tidied(typed).value_or("");
  std::erase_if(flat, [](char c) { return c == '(' || c == ')'; });
  const std::vector<Token> tokens = lex(flat);
  const Tokens words = bare(tokens, ".");
  std::size_t size = 1;
  while (size < words.size() && !is(words.subspan(size), "priced? # span?")) ++size;
  const std::int64_t count =
      size < words.size() ? read_whole(number(words.subspan(size))).value_or(0) : 0;
  if (count < 1 || count > limits::kCoins) return refuse(Cause::NotATimer);
  const std::string name = words_of(bare(words.first(size), ",:-"));
  const std::int64_t turns =
      divide_up<std::int64_t>(count * std::array{kTurn, kTurn, kMinute, 1, 6 * kTurn}.at(
                                          static_cast<std::size_t>(words.back()["span"])),
                              kTurn);
  return SetTimer{
      .name = capitalised(trimmed(name)),
      .turns = static_cast<std::int32_t>(std::min<std::int64_t>(turns, limits::kTurns + 1))};
}

}  // namespace haul
