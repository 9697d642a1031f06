#include "codec/text/tokens.hpp"
#include <algorithm>

namespace haul::text {
namespace {

constexpr std::string_view kTimesSign = "×";

char at(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}

bool is_times_sign(std::string_view text, std::size_t index) {
  return text[index] == kTimesSign[0] && at(text, index + 1) == kTimesSign[1];
}

std::size_t digits_at(std::string_view text, std::size_t start) {
  std::size_t end = start;
  while (is_digit(at(text, end))) ++end;
  return end - start;
}

std::size_t group_size(std::string_view text) {
  int open = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == kOpenQuote) i = std::min(text.find(kCloseQuote, i), text.size() - 1);
    if (text[i] == '(' || text[i] == '[') ++open;
    if ((text[i] == ')' || text[i] == ']') && --open == 0) return i + 1;
  }
  return text.size();
}

std::size_t word_size(std::string_view text, bool after_number) {
  std::size_t size = 1;
  while ((is_letter(at(text, size)) && !is_times_sign(text, size)) || at(text, size) == '\'')
    ++size;
  // The x of "Torchx3" and of "3xTorch".
  const std::string_view word = text.substr(0, size);
  if (size < 3) return size;
  if (word.ends_with('x') && is_digit(at(text, size)) && !find_item(word) &&
      find_item(word.substr(0, size - 1)))
    return size - 1;
  return after_number && word.starts_with('x') && find_item(word.substr(1)) ? 1 : size;
}

std::vector<Token> plain_tokens(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(std::min<std::size_t>((text.size() + 1) / 2, 24));
  for (bool glued = false; !text.empty();) {
    const char first = text.front();
    if (first == ' ') {
      text.remove_prefix(1);
      glued = false;
      continue;
    }
    // The dash of "GP-29" and of "2-3" is no minus, and the point of "No.5" no decimal one.
    const bool follows = glued && tokens.back().kind != Token::Mark;
    std::size_t size =
        first > '9' || (follows && (first == '-' || first == '.')) ? 0 : number_size(text);
    // A space parts no thousands in "Sword +1 600 gp", "x2 500 gp" or "AC 5 400 cn".
    if (const std::size_t space = size < 3 ? kNowhere : text.substr(0, size).find(' ');
        space != kNowhere && !tokens.empty() && text[space + 1] != '0' &&
        !text.substr(0, size).contains('/') &&
        (first == '+' || first == '-' || follows || tokens.back().text == kTimesSign ||
         lower_case(tokens.back().text) == "ac"))
      size = space;
    Token::Kind kind = Token::Number;
    if (first == kOpenQuote) {
      kind = Token::Quote;
      size = std::min(text.find(kCloseQuote), text.size() - 1) + 1;
    } else if (first == '(' || first == '[') {
      kind = Token::Group;
      size = group_size(text);
    } else if (size == 0) {
      const bool sign = is_times_sign(text, 0);
      kind = is_letter(first) && !sign ? Token::Word : Token::Mark;
      size = kind == Token::Word ? word_size(text, follows) : sign ? kTimesSign.size() : 1;
    }
    tokens.push_back(
        {.kind = kind, .glued = std::exchange(glued, true), .text = text.substr(0, size)});
    text.remove_prefix(size);
  }
  return tokens;
}

class Dictionary {
 public:
  Dictionary() {
    meanings_.resize(3);
    meanings_[0].at(Term("#").index) = meanings_[1].at(Term("group").index) = 1;
    meanings_[2].at(Term("unit").index) = kOwnUnit;
    for (std::size_t term = 0; term < kVocabulary.size(); ++term) {
      std::uint8_t meaning = 0;
      for (const std::string_view words : split(kVocabulary.at(term).words, '|')) {
        ++meaning;
        for (const std::string_view word : split(words, ',')) add(std::string(word), term, meaning);
      }
    }
    std::uint8_t form = 0;
    for (const Words& row : kShortForms) {
      ++form;
      for (const std::string_view word : split(row.words, ','))
        add(std::string(word), Term("brief").index, form);
    }
    for (const Preset& preset : presets())
      add(cat({"under ", preset.id}), Term("under").index, preset.number + 1);
  }

  // Gives the first token the meanings of the longest phrase that starts there, and counts its
  // tokens.
  std::size_t look_up(std::span<Token> tokens) const {
    Token& first = tokens.front();
    if (first.kind == Token::Number || first.kind == Token::Group)
      first.meanings = &meanings_[first.kind == Token::Group ? 1 : 0];
    if (first.kind != Token::Word && first.kind != Token::Mark) return 1;
    std::uint64_t key = 0;
    std::size_t longest = 1;
    for (std::size_t i = 0; i < tokens.size() && tokens[i].kind <= Token::Mark; ++i) {
      const Slot& slot = slots_[place_of(key = extended(key, tokens[i].text))];
      if (slot.key == 0) break;
      if (slot.meanings == 0) continue;
      first.meanings = &meanings_[slot.meanings];
      longest = i + 1;
    }
    return longest;
  }

  [[nodiscard]] const Meanings* own_unit() const { return &meanings_[2]; }

 private:
  // A phrase is known by its hash alone.
  struct Slot {
    std::uint64_t key = 0;
    std::size_t meanings = 0;  // In `meanings_`; 0 for the mere start of a phrase.
  };

  // FNV-1a, whatever the case.
  static std::uint64_t extended(std::uint64_t key, std::string_view word) {
    key = ~key;
    for (const char c : word)
      key = (key ^ static_cast<unsigned char>(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c)) *
            0x100000001B3;
    return key;
  }

  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    auto place = static_cast<std::size_t>(key % slots_.size());
    while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) % slots_.size();
    return place;
  }

  void add(std::string phrase, std::size_t term, std::uint8_t meaning) {
    if (const std::size_t plural = phrase.find('$'); plural != std::string::npos) {
      add(phrase.replace(plural, 1, "s"), term, meaning);
      phrase.erase(plural, 1);
    }
    std::uint64_t key = 0;
    for (const Token& token : plain_tokens(phrase)) {
      key = extended(key, token.text);
      slots_[place_of(key)].key = key;
    }
    std::size_t& place = slots_[place_of(key)].meanings;
    if (place == 0) {
      place = meanings_.size();
      meanings_.emplace_back();
    }
    meanings_[place].at(term) = meaning;
  }

  std::array<Slot, 8192> slots_;  // Over twice as many as the vocabulary fills.
  std::vector<Meanings> meanings_;
};

// How many tokens spell the name that a table has given its unit.
std::size_t own_unit_size(Tokens tokens, const Rules& rules) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(tokens.size(), 3); ++size) {
    const std::string words = lower_case(spelt(tokens.first(size)));
    if (words == lower_case(rules.unit) || words == lower_case(rules.unit_plural)) return size;
  }
  return 0;
}

// Whether a token has one of the shapes that no dictionary holds.
bool has_shape(const Token& token, std::uint8_t term) {
  switch (term) {
    case Term("word").index: return token.kind == Token::Word;
    case Term("lower").index: return token.kind == Token::Word && token.text.front() >= 'a';
    case Term("ed").index: return token.text.size() > 4 && token.text.ends_with("ed");
    case Term("tally").index: return token.kind == Token::Word && tally_of(token.text).all > 0;
    case Term("signed").index: return token.is_signed();
    default: return term == Term("comma").index && token.is(",");
  }
}

std::size_t money_size(Tokens tokens) {
  std::size_t size = 0;
  while (size + 1 < std::min(tokens.size(), 2 * items::kCoinsDearestFirst.size()) &&
         tokens[size].kind == Token::Number && tokens[size + 1]["coin"] != 0)
    size += 2;
  return size;
}

bool fits(const Token& token, const Pattern::Step& step) {
  const auto [one, two, three] = step.terms;
  const std::uint8_t* meanings = token.meanings != nullptr ? token.meanings->data() : nullptr;
  return (meanings != nullptr && (meanings[one] | meanings[two] | meanings[three]) != 0) ||
         (step.shaped &&
          (has_shape(token, one) || has_shape(token, two) || has_shape(token, three)));
}

}  // namespace

std::string_view Token::inside() const {
  if (kind == Aside) return text;
  return trimmed(text.substr(
      1, text.size() - (text.size() > 1 && (text.back() == ')' || text.back() == ']') ? 2 : 1)));
}

std::size_t number_size(std::string_view text) {
  std::size_t end = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
  if (at(text, end) == '.') ++end;
  if (digits_at(text, end) == 0) return 0;
  for (;; ++end) {
    end += digits_at(text, end);
    const char mark = at(text, end);
    const std::size_t digits = digits_at(text, end + 1);
    const bool joins = mark == ' ' ? digits == 3 || at(text, end + 1 + digits) == '/'
                                   : mark == '.' || mark == ',' || mark == '/';
    if (digits == 0 || !joins) break;
  }
  return (at(text, end) == 'k' || at(text, end) == 'K') && !is_letter(at(text, end + 1)) ? end + 1
                                                                                         : end;
}

Tally tally_of(std::string_view word) {
  // Beside filled marks, hollow ones have been used.
  const bool filled = word.contains("●") || word.contains("■");
  Tally tally;
  for (; !word.empty(); ++tally.all) {
    const char32_t mark = take_character(word);
    const bool hollow = std::u32string_view(U"○□☐oO").contains(mark);
    const bool crossed = std::u32string_view(U"☒☑xX").contains(mark);
    if (!hollow && !crossed && !std::u32string_view(U"●■I").contains(mark)) return {};
    tally.left += crossed || (hollow && filled) ? 0 : 1;
  }
  return tally;
}

std::vector<Token> lex(std::string_view tidy, const Rules* rules) {
  static const Dictionary dictionary;
  const bool renamed = rules != nullptr && (rules->unit != preset_of(*rules).unit ||
                                            rules->unit_plural != preset_of(*rules).unit_plural);
  std::vector<Token> tokens = plain_tokens(tidy);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < tokens.size(); ++kept) {
    const std::span<Token> rest = std::span(tokens).subspan(i);
    const bool measures =
        renamed && kept > 0 && tokens[kept - 1]["#"] + tokens[kept - 1]["per"] > 0;
    std::size_t size = measures ? own_unit_size(rest, *rules) : 0;
    if (size > 0) rest.front().meanings = dictionary.own_unit();
    if (size == 0) size = dictionary.look_up(rest);
    rest.front().text = {rest.front().text.begin(), rest[size - 1].text.end()};
    tokens[kept] = rest.front();
    i += size;
  }
  tokens.resize(kept);
  return tokens;
}

std::size_t match(Tokens tokens, const Pattern& pattern) {
  if (tokens.size() < pattern.least) return 0;
  const Token* next = tokens.data();
  const Token* const end = next + tokens.size();
  for (const Pattern::Step* step = pattern.steps.data(); step->terms[0] != 0; ++step) {
    const Token* const start = next;
    if (step->terms[0] == Term("rest").index) {
      next = end;
    } else if (step->terms[0] == Term("money").index) {
      next += money_size({next, end});
    }
    while (next != end && (next == start || step->repeats) && fits(*next, *step)) ++next;
    if (next == start && !step->optional) return 0;
  }
  return static_cast<std::size_t>(next - tokens.data());
}

Tokens seek(Tokens tokens, const Pattern& pattern) {
  for (; !tokens.empty() && tokens.size() >= pattern.least; tokens = tokens.subspan(1)) {
    if (match(tokens, pattern) != 0) return tokens;
  }
  return tokens.last(0);
}

Tokens take(Tokens& tokens, const Pattern& pattern) {
  const std::size_t size = match(tokens, pattern);
  return std::exchange(tokens, tokens.subspan(size)).first(size);
}

Tokens take_part(Tokens& tokens, const char* marks) {
  std::size_t size = 0;
  while (size < tokens.size() && !tokens[size].is(marks)) ++size;
  return std::exchange(tokens, tokens.subspan(std::min(size + 1, tokens.size()))).first(size);
}

Tokens bare(Tokens tokens, const char* marks) {
  while (!tokens.empty() && tokens.front().is(marks)) tokens = tokens.subspan(1);
  while (!tokens.empty() && tokens.back().is(marks)) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

int meaning(Tokens tokens, Term term) {
  for (const Token& token : tokens) {
    if (token[term] != 0) return token[term];
  }
  return 0;
}

std::string_view number(Tokens tokens, std::size_t index) {
  for (const Token& token : tokens) {
    if (token.kind == Token::Number && index-- == 0) return token.text;
  }
  return {};
}

std::string retyped(Tokens tokens) {
  std::string text;
  for (const char c : spelt(tokens)) text += c == kOpenQuote || c == kCloseQuote ? '"' : c;
  return text;
}

std::string spelt(Tokens tokens) {
  std::string out;
  std::size_t size = 0;
  for (const Token& token : tokens) size += token.text.size() + 1;
  out.reserve(size);
  for (const Token& token : tokens) {
    if (!token.glued && !out.empty()) out += ' ';
    out += token.text;
  }
  return out;
}

}  // namespace haul::text
