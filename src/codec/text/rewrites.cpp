#include "codec/text/rewrites.hpp"
#include <algorithm>
#include <ranges>
#include "wording/wording.hpp"

namespace haul::text {
namespace {

// Puts the parts of the latest line in its place.
void replace_last(Blocks& blocks, std::span<const std::string> texts) {
  const std::size_t shown = blocks.sources.back().shown;
  blocks.sources.pop_back();
  for (const std::string& text : texts) {
    if (Source* part = text.empty() ? nullptr : blocks.add(shown, text)) part->partial = true;
  }
  blocks.out.lines[shown].guess = true;
}

}  // namespace

void drop_row_numbers(Blocks& blocks) {
  std::deque<Source>& sources = blocks.sources;
  constexpr std::size_t kShortestRun = 4;
  std::vector<Tokens> names;
  for (std::size_t first = 0; first < sources.size(); ++first) {
    std::size_t count = 0;
    int singulars = 0;
    int dashes = 0;
    names.clear();
    for (std::size_t row = 1; first + count < sources.size() && !sources[first + count].in_table;
         ++count, ++row) {
      const Tokens body = sources[first + count].line.body;
      if (body.size() < 2) break;
      const std::string_view place = body[0].kind == Token::Group ? body[0].inside() : body[0].text;
      // A thing can fill two rows.
      row += count > 0 && place == cat({row + 1}) && preset_of(blocks.out.rules).numbered &&
                     body[1]["coin"] == 0 && !is_plural(head_of(body))
                 ? 1
                 : 0;
      if (place != cat({row})) break;
      const Tokens named = body.subspan(std::max<std::size_t>(
          match(body, "# dash #") != 0 && body[2].glued ? 3 : match(body, "# dash?"), 1));
      row += named.size() + 3 == body.size() && body[2].text == cat({row + 1}) ? 1 : 0;
      names.push_back(named.empty() ? body : named);
      singulars += body[0].kind == Token::Group ? 1 : 0;
      dashes += body[1].is("-") ? 1 : 0;
      const std::string name = lower_case(spelt(head_of(named)));
      const std::optional<ItemName> known = find_item(name);
      if (count > 0 && known && name != lower_case(item_name(*known, true)) && !name.ends_with('s'))
        ++singulars;
    }
    for (std::size_t i = 0; i < count && (count >= kShortestRun || dashes > 2) && singulars > 1;
         ++i) {
      Line& line = sources[first + i].line;
      line.body = names[i];
      line.numbered = true;
      blocks.out.lines[sources[first].shown].guess |= dashes > 0;
    }
  }
}

void pair_up(Blocks& blocks, Line& headings, const Source& figures) {
  const Tokens names = headings.body;
  if (names.size() < 3 || !is(names, "score|coin*") || blocks.out.names_rules) return;
  std::vector<Token> numbers(figures.line.body.begin(), figures.line.body.end());
  std::erase_if(numbers,
                [](const Token& token) { return token.kind == Token::Group || token.is_signed(); });
  if (numbers.size() != names.size() || !is(numbers, "#*")) return;
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (numbers[i].text != "0") append(text, ", ", cat({names[i].text, " ", numbers[i].text}));
  }
  headings.skip("The headings");
  const std::size_t shown = figures.shown;
  blocks.sources.pop_back();
  blocks.add(shown, text);
}

void part_stat_block(Blocks& blocks, bool on_a_sheet) {
  const Source& whole = blocks.sources.back();
  const Tokens body = whole.line.body;
  const Tokens first = seek(body, "score|initial colon? #");
  if (first.size() < 6 || whole.line.level > 0 || blocks.out.names_rules) return;
  std::string scores;
  int signs = 0;
  Tokens rest = first;
  for (Tokens one; !(one = take(rest, "score|initial colon? # group? comma?")).empty();) {
    if (!read_whole(number(one), limits::kLowestScore, limits::kHighestScore, Subject::Score) ||
        !is_digit(number(one)[0]))
      return;
    const auto index = static_cast<std::size_t>(std::max(one[0]["score"], one[0]["initial"]) - 1);
    append(scores, ", ", cat({kScoreNames.at(index), " ", number(one)}));
    signs += one[0]["score"] != 0 ? 2 : 1;
  }
  const Tokens before = bare({body.begin(), first.begin()}, ",;:.-");
  Tokens name = before;
  name = head_of(take_part(name, ",;:"));
  const Tokens after = rest;
  while (!rest.empty() && (rest[0].kind == Token::Mark || match(rest, "stat colon? #") != 0))
    rest = rest.subspan(std::max<std::size_t>(match(rest, "stat colon? # group?"), 1));
  const Tokens details = bare({after.begin(), rest.begin()}, ",;.");
  const bool geared = std::ranges::any_of(
      parts_of(rest), [&](Tokens part) { return find_item(spelt(head_of(part))).has_value(); });
  // One word before scores alone may be a label: "Rolled".
  const bool named = !on_a_sheet && is_proper(name) && !has(name, "heading|stat|label") &&
                     (geared || before.size() > name.size() || whole.shown == 0);
  if (signs < 6 || (whole.line.sort == Sort::Scores && !geared) || (!before.empty() && !named))
    return;
  const std::size_t shown = whole.shown;
  std::string skipped = words_of(bare(before.subspan(name.size()), ",;:"));
  append(skipped, " ", words_of(details));
  if (!geared) append(skipped, "; ", words_of(rest));
  const std::array texts{named ? "Name: " + quoted(words_of(name)) : "", scores,
                         geared ? "Gear: " + retyped(rest) : ""};
  replace_last(blocks, texts);
  if (!skipped.empty()) blocks.settle(shown, LineKind::Skipped, cat({"Skipped “", skipped, "”"}));
}

void part_gear(Blocks& blocks) {
  const Source& whole = blocks.sources.back();
  const Tokens body = whole.line.body;
  if ((whole.line.sort != Sort::Detail && whole.line.sort != Sort::Scores) || whole.partial ||
      blocks.out.names_rules || match(body, "#? stat|score") == 0)
    return;
  Tokens gear;
  bool counted = false;
  for (const Tokens part : parts_of(body) | std::views::drop(1) | std::views::reverse) {
    const Trial one(part, blocks.out.rules);
    if (!one.is_exact()) break;
    gear = {part.begin(), body.end()};
    counted |= one.entry.quantity > 1;
  }
  if (!counted) return;
  replace_last(blocks, std::array{retyped(bare({body.begin(), gear.begin()}, ",;|/")),
                                  "Items: " + retyped(gear)});
}

}  // namespace haul::text
