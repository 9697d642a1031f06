#include "core/syllables.hpp"

#include <algorithm>
#include <string>

#include "core/words.hpp"

namespace haul {
namespace {

bool is_vowel(char c) { return std::string_view("aeiouy").contains(c); }

int syllables_in_word(std::string_view word) {
  int count = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (is_vowel(word[i]) && (i == 0 || !is_vowel(word[i - 1]))) ++count;
  }
  if (word.ends_with('s') || word.ends_with('d')) word.remove_suffix(1);
  const std::size_t size = word.size();
  if (size > 2 && word.ends_with('e') && !is_vowel(word[size - 2])) {
    const bool spoken = word[size - 2] == 'l' && !is_vowel(word[size - 3]) && word[size - 3] != 'l';
    if (!spoken) --count;
  }
  return std::max(count, 1);
}

}  // namespace

int count_syllables(std::string_view name) {
  int count = 0;
  std::string word;
  for (const char c : lower_case(name) + " ") {
    if (c >= 'a' && c <= 'z') {
      word += c;
    } else if (!word.empty() && c != '\'') {
      count += syllables_in_word(word);
      word.clear();
    }
  }
  return std::clamp(count, 1, 99);
}

}  // namespace haul
